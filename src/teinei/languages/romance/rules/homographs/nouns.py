"""Whether a word that has the spelling of a finite verb is one.

Each decision receives the clause so far, the index `start` of the first possible proclitic, and the word's
`index`.
"""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    ADVERB,
    ALSO_NOUN,
    ARTICLE,
    CLITIC,
    COMPARATIVES,
    COMPLEMENTIZER,
    COORDINATOR,
    DETERMINER,
    EMBEDDING_KINDS,
    IMPERATIVE,
    MOSTLY_NOUN,
    NAME,
    NEGATION,
    NEGATIVE_COORDINATORS,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    QUESTION_WORD,
    SEPARATOR,
    SUBJUNCTIVE,
    SUBORDINATOR,
    TERMINATOR,
    YOU,
)
from teinei.languages.romance.rules.homographs.adjectives import (
    match_agreeing_adjective,
    match_coordinated_adjective,
    match_plural_in_res,
    match_predicate,
)
from teinei.languages.romance.rules.homographs.category import (
    Category,
    is_before_genitive,
    is_before_infinitive,
    is_before_object,
    translates_address,
)
from teinei.languages.romance.rules.homographs.conjuncts import (
    match_compound_label,
    match_first_conjunct,
    match_listed_noun,
    match_main_clause_verb,
    match_parallel_verb,
)
from teinei.languages.romance.rules.homographs.inner_words import match_missing_verb, match_non_initial_form
from teinei.languages.romance.syntax.model import ClauseState, RomanceAnalysis


@define_decision(
    "romance.homograph.capitalized-name",
    "a verb form with a capital that its position does not explain is a name",
    Example("Firmó el secretario, Charles Dale.", "formal", lang="es"),
)
def _match_name(analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int) -> Category | None:
    word, entry, kinds = analysis.tokens[index].text, analysis.entries[index], analysis.kinds
    if not word[0].isupper():
        return None
    is_core_verb = entry.nominality == ONLY_VERB and entry.forms[0].lemma in analysis.verb_classes.core
    if kinds[index - 1] == TERMINATOR or (
        kinds[index - 1] == SEPARATOR and analysis.get_key(index - 1) != ","
    ):
        starts_full_name = kinds[index + 1] == OPEN and analysis.is_name(index + 1) and not is_core_verb
        is_subject = (
            entry.forms[0].tense != IMPERATIVE and not is_core_verb and analysis.is_before_finite_verb(index)
        )
        is_name = (starts_full_name or is_subject) and word in analysis.profile.morphology.dictionary
    else:
        # el archivo Léeme, il gesto Vai alla schermata
        is_label = bool(entry.enclitics) or (kinds[index - 2] == ARTICLE and entry.has_tense(IMPERATIVE))
        is_name = not word.isupper() and (not is_core_verb or is_label)
    return Category.NOMINAL if is_name else None


@define_decision(
    "romance.homograph.after-proclitic",
    "a clitic precedes a verb, and an article a noun",
    Example("No te preocupes.", "formal", "No se preocupe.", lang="es"),
)
def _match_proclitic(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    if start == index:
        return None
    if CLITIC in analysis.kinds[start:index]:
        return Category.VERB
    previous_kind, nominality = analysis.kinds[start - 1], analysis.entries[index].nominality
    if previous_kind == PREPOSITION:
        return Category.NOMINAL
    if nominality == MOSTLY_NOUN:
        return (
            Category.VERB if clause.is_initial and _differs_in_number(analysis, index) else Category.NOMINAL
        )
    verbal_endings = analysis.word_classes.article_clitics[analysis.tokens[index - 1].key]
    is_verb = (
        nominality == ONLY_VERB
        or previous_kind in (NEGATION, YOU)
        or (analysis.get_key(start - 1) in NEGATIVE_COORDINATORS and not analysis.entries[index].is_noun)
        or (analysis.tokens[index].key.endswith(verbal_endings) and not _is_plural_in_i(analysis, index))
    )
    return Category.VERB if is_verb else Category.NOMINAL


def _is_plural_in_i(analysis: RomanceAnalysis, index: int) -> bool:
    """*Le immagini*: the plural of an Italian feminine noun in -e."""
    key = analysis.get_key(index)
    singular = key[:-1] + "e"
    return (
        key.endswith("i")
        and analysis.get_key(index - 1) == "le"
        and singular in analysis.profile.morphology.dictionary.get(singular)
    )


def _differs_in_number(analysis: RomanceAnalysis, index: int) -> bool:
    """The word at `index` cannot be the noun of the article before it: *los ayuda*, *lo controlli*."""
    article, word = analysis.get_key(index - 1), analysis.get_key(index)
    if word.endswith("i"):
        return article in ("lo", "la", "l'", "l’")
    return article.endswith("s") != word.endswith("s")


@define_decision(
    "romance.homograph.after-preposition",
    "no finite verb follows an article or a preposition",
    Example("Llegaron sin ayudas.", "formal", lang="es"),
)
def _match_governed_noun(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    return Category.NOMINAL if analysis.kinds[index - 1] in (ARTICLE, PREPOSITION) else None


@define_decision(
    "romance.homograph.heading",
    "a noun alone before a colon is a heading",
    Example("Nota: puedes salir.", "formal", "Nota: puede salir.", lang="es"),
)
def _match_heading(analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int) -> Category | None:
    is_heading = (
        analysis.get_key(index + 1) == ":"
        and analysis.entries[index].is_noun
        and analysis.kinds[index - 1] in (TERMINATOR, SEPARATOR)
        and analysis.get_key(index - 1) != ","
    )
    return Category.NOMINAL if is_heading else None


@define_decision(
    "romance.homograph.unambiguous-verb",
    "a form with no nominal homograph, or beside “please”, is a verb",
    Example("Tienes razón.", "formal", "Tiene razón.", lang="es"),
)
def _match_unambiguous_verb(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    is_verb = analysis.entries[index].nominality == ONLY_VERB or (
        clause.is_initial and analysis.is_beside_please(index, index)
    )
    return Category.VERB if is_verb else None


@define_decision(
    "romance.homograph.after-determiner",
    "a homograph after a determiner or a possessive is a noun",
    Example("Vendimos estas casas.", "formal", lang="es"),
)
def _match_determined_noun(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    return Category.NOMINAL if analysis.kinds[index - 1] in (DETERMINER, POSSESSIVE) else None


@define_decision(
    "romance.homograph.after-subject-pronoun",
    "a homograph after a subject pronoun is its verb",
    Example("Tú cocinas bien.", "formal", "Usted cocina bien.", lang="es"),
)
def _match_verb_of_pronoun(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    is_verb = clause.verb is None and clause.subject in (YOU, PRONOUN) and analysis.kinds[index - 1] != OPEN
    return Category.VERB if is_verb else None


@define_decision(
    "romance.homograph.after-negation",
    "a homograph after a negation is a verb",
    Example("No toques el cable.", "formal", "No toque el cable.", lang="es"),
)
def _match_negated_verb(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    is_verb = analysis.kinds[index - 1] == NEGATION and (
        analysis.entries[index].nominality == ALSO_NOUN or (clause.is_initial and clause.opener == TERMINATOR)
    )
    return Category.VERB if is_verb else None


@define_decision(
    "romance.homograph.before-verb",
    "a homograph before a finite verb is its subject",
    Example("Ayudas hubo pocas.", "formal", lang="es"),
)
def _match_subject_noun(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    if analysis.kinds[index + 1] != OPEN or not analysis.is_before_finite_verb(index):
        return (
            Category.NOMINAL
            if clause.opener in (TERMINATOR, COMPLEMENTIZER)
            and clause.antecedent_index is None
            and _heads_subject(analysis, index)
            else None
        )
    # *Le modifiche che apporti valgono*: the second verb belongs to the antecedent.
    has_subject_antecedent = clause.antecedent_index is not None and (
        analysis.kinds[clause.antecedent_index - 1] in NOUN_OPENERS
    )
    return Category.VERB if has_subject_antecedent else Category.NOMINAL


def _heads_subject(analysis: RomanceAnalysis, index: int) -> bool:
    """*Immagini sui social hanno mostrato*: only modifiers separate the word from a plural verb."""
    if not analysis.entries[index].is_noun or analysis.kinds[index + 1] not in (OPEN, PREPOSITION):
        return False
    end = analysis.skip_kinds(index + 1, (OPEN, PREPOSITION, NAME))
    return any(
        analysis.is_before_finite_verb(other_index - 1)
        and all(form.person == 6 for form in analysis.entries[other_index].forms)
        for other_index in range(index + 2, end)
    )


@define_decision(
    "romance.homograph.tagged-verb",
    "a clause-initial homograph is a verb if the tagger reads it as address and the English allows it",
    Example("Dove lavori?", "formal", "Dove lavora?", lang="it"),
)
def _match_tagged_verb(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    tag = analysis.input.tags.find_tag(analysis.tokens[index].start)
    source = analysis.get_source(index)
    is_address = (
        tag is not None and tag.formality is not None and (source is None or source.addresses_listener)
    )
    # *Entrega gratuita*: the next word has the ending of an agreeing adjective.
    has_modifier = is_before_genitive(analysis, index) or (
        analysis.kinds[index + 1] == OPEN and analysis.get_key(index + 1)[-1] == analysis.get_key(index)[-1]
    )
    return Category.VERB if is_address and not has_modifier else None


@define_decision(
    "romance.homograph.frequent-noun",
    "a form that is mostly a noun may be a verb only if the clause continues like one",
    Example("Consultas frecuentes", "formal", lang="es"),
)
def _match_frequent_noun(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    if analysis.entries[index].nominality != MOSTLY_NOUN:
        return None
    if clause.opener in EMBEDDING_KINDS:
        is_before_verb = analysis.kinds[index + 1] == OPEN and bool(analysis.entries[index + 1].forms)
        is_comparison = clause.compared_clause is not None or clause.opener_word in COMPARATIVES
        starts_noun_phrase = analysis.kinds[index + 1] in (OPEN, NEGATION) or is_before_genitive(
            analysis, index
        )
        can_lack_verb = clause.opener == QUESTION_WORD and not is_before_object(analysis, index)  # tra cui
        if not (clause.is_governed or is_comparison or starts_noun_phrase or can_lack_verb):
            return Category.VERB
        can_be_verb = not (clause.is_governed and (clause.opener == QUESTION_WORD or is_before_verb))
    else:
        can_be_verb = analysis.kinds[index + 1] in (
            COMPLEMENTIZER,
            QUESTION_WORD,
            ADVERB,
            PREPOSITION,
            SUBORDINATOR,
        ) or analysis.is_proper_noun(index + 1)
    can_be_verb = can_be_verb or is_before_object(analysis, index) or translates_address(analysis, index)
    return Category.POSSIBLE_VERB if can_be_verb else Category.NOMINAL


@define_decision(
    "romance.homograph.initial-verb",
    "a clause-initial homograph is a verb before an object or an infinitive, or after a subordinator",
    Example("Si compras dos, ahorras.", "formal", "Si compra dos, ahorra.", lang="es"),
)
def _match_initial_verb(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    is_verb = (
        is_before_object(analysis, index)
        or (
            clause.opener in EMBEDDING_KINDS
            and not clause.is_governed
            and clause.opener_word not in COMPARATIVES
        )
        or is_before_infinitive(analysis, index)
    )
    return Category.VERB if is_verb else None


@define_decision(
    "romance.homograph.sentence-initial-verb",
    "a sentence-initial homograph is a verb before a clause, and as a subjunctive before an adverb",
    Example("Note que es tarde.", "informal", "Nota que es tarde.", lang="es"),
)
def _match_sentence_initial_verb(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    form, next_kind = analysis.entries[index].forms[0], analysis.kinds[index + 1]
    is_verb = clause.opener == TERMINATOR and (
        next_kind in (COMPLEMENTIZER, QUESTION_WORD)
        or (next_kind == ADVERB and form.tense == SUBJUNCTIVE and form.lemma in analysis.verb_classes.glosses)
    )
    return Category.VERB if is_verb else None


_CATEGORY = DecisionChain(
    _match_name,
    match_plural_in_res,
    _match_proclitic,
    _match_governed_noun,
    _match_heading,
    match_compound_label,
    match_predicate,
    match_coordinated_adjective,
    match_agreeing_adjective,
    _match_unambiguous_verb,
    _match_determined_noun,
    _match_verb_of_pronoun,
    _match_negated_verb,
    match_missing_verb,
    match_non_initial_form,
    _match_subject_noun,
    match_listed_noun,
    match_parallel_verb,
    match_main_clause_verb,
    match_first_conjunct,
    _match_tagged_verb,
    _match_frequent_noun,
    _match_initial_verb,
    _match_sentence_initial_verb,
)
_PLAIN_CATEGORY = DecisionChain(_match_name, _match_proclitic, _match_governed_noun, _match_unambiguous_verb)
"""The rules of _CATEGORY that can apply to most words, which is faster."""
_BARE_WORD_CATEGORY = DecisionChain(_match_governed_noun, _match_unambiguous_verb)
"""The rules of _PLAIN_CATEGORY that can apply to a lower-case word without proclitics."""


def classify_finite_form(analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int) -> Category:
    entry = analysis.entries[index]
    is_plain_verb = (
        entry.nominality == ONLY_VERB
        and not (entry.is_adjective or entry.participle_lemma or entry.host.endswith("res"))
        and clause.opener != COORDINATOR
    )
    if not (is_plain_verb or analysis.kinds[index - 1] == PREPOSITION):
        chain = _CATEGORY
    elif start == index and analysis.tokens[index].text.islower():
        chain = _BARE_WORD_CATEGORY
    else:
        chain = _PLAIN_CATEGORY
    return chain.find_value(analysis, clause, start, index) or Category.POSSIBLE_VERB
