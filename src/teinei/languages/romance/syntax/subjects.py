"""Subjects that do not stand before their verb, and nouns before a verb that are not its subject."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    ASPECTUAL_VERBS,
    COMPLEMENTIZER,
    COORDINATOR,
    DETERMINER,
    DISTANT_NOUN,
    GERUND,
    INFINITIVE,
    LINKING_VERBS,
    MEASURE_NOUNS,
    NOUN,
    NOUN_OPENERS,
    OPEN,
    PASSIVE_AUXILIARIES,
    PREPOSITION,
    PRESENT,
    PRESENTATIONAL_VERBS,
    PRONOUN,
    QUESTION_WORD,
    SEPARATOR,
    TERMINATOR,
)
from teinei.languages.romance.morphology import get_person
from teinei.languages.romance.syntax.model import ClauseState, RomanceAnalysis, Verb

_MAX_AUXILIARIES = 3

_OBJECT_RELATIVE = Rule(
    "romance.verb.object-relative",
    "a plural antecedent is not the subject of a singular verb",
    Example("Apague as fotos que não quer.", "informal", "Apaga as fotos que não queres.", lang="pt-PT"),
)


def is_object_relative(analysis: RomanceAnalysis, clause: ClauseState, index: int) -> bool:
    """The relative pronoun that opens `clause` cannot be the subject of the verb at `index`."""
    noun_index = clause.antecedent_index
    if noun_index is None or not clause.is_initial:
        return False
    opener_index = noun_index - 1 - (analysis.kinds[noun_index - 1] == OPEN)
    is_object = (
        analysis.kinds[opener_index] in (*NOUN_OPENERS, PREPOSITION)
        and _is_plural(analysis, opener_index)
        and all(form.person < 4 for form in analysis.entries[index].forms)
    )
    if is_object:
        _OBJECT_RELATIVE.record_use()
    return is_object


def _is_plural(analysis: RomanceAnalysis, index: int) -> bool:
    """The number of the article, determiner, possessive or contraction at `index`."""
    key = analysis.get_key(index)
    return key not in ("di", "tras", "após", "ogni", "qualsiasi") and (
        key.endswith(("s", "i", "le")) or key in ("queste", "sue", "tue")
    )


def infer_subjects(analysis: RomanceAnalysis) -> None:
    """Set `passive_lemma` on each finite verb, and `subject` on those that have none before them."""
    for verb in analysis.verbs:
        if verb.is_finite:
            end = _parse_verb_group(analysis, verb)
            if verb.subject in (None, DISTANT_NOUN) and 3 in map(get_person, verb.forms):
                verb.subject = _SUBJECT.find_value(analysis, verb, end) or verb.subject


def _parse_verb_group(analysis: RomanceAnalysis, verb: Verb) -> int:
    """The index of the last verb of the group that `verb` starts: *pode ser pedida*, *è stato aperto*."""
    index, lemma = verb.index, verb.lemma
    for _ in range(_MAX_AUXILIARIES):
        if lemma not in analysis.verb_classes.auxiliaries and lemma not in PASSIVE_AUXILIARIES:
            break
        next_index = analysis.skip_kinds(index + 1, (ADVERB,))
        if analysis.kinds[next_index] != OPEN:
            break
        entry = analysis.entries[next_index]
        if entry.participle_lemma in LINKING_VERBS and lemma in PASSIVE_AUXILIARIES:
            pass  # è stato
        elif entry.participle_lemma:
            verb.passive_lemma = entry.participle_lemma if lemma in PASSIVE_AUXILIARIES else ""
            lemma = entry.participle_lemma
        elif entry.has_tense(INFINITIVE) and lemma not in PASSIVE_AUXILIARIES:
            lemma = entry.forms[0].lemma
        else:
            break
        index = next_index
    return index


def _is_before_singular_noun(analysis: RomanceAnalysis, index: int) -> bool:
    index = analysis.skip_kinds(index + 1, (ADVERB,))
    if analysis.kinds[index] not in NOUN_OPENERS or _is_plural(analysis, index):
        return False
    noun_index = analysis.skip_kinds(index, NOUN_OPENERS)
    key = analysis.get_key(noun_index)
    return (
        analysis.kinds[noun_index] == OPEN
        and key not in MEASURE_NOUNS
        and key not in analysis.word_classes.time_nouns
    )


@define_decision(
    "romance.verb.inverted-passive",
    "a passive has no object, so a noun phrase after it is its subject",
    Example("Verrà richiesta una firma.", "informal", source="You will be asked for a signature.", lang="it"),
)
def _match_inverted_passive(analysis: RomanceAnalysis, verb: Verb, end: int) -> str | None:
    classes = analysis.word_classes
    if not verb.passive_lemma or verb.has_clitic(classes.reflexives):
        return None
    # "Ser-lhe-á pedido que" has a clause as subject.
    has_recipient = verb.has_clitic(classes.datives) or verb.has_clitic(classes.informal)
    return (
        NOUN
        if _is_before_singular_noun(analysis, end)
        or (has_recipient and analysis.kinds[end + 1] == COMPLEMENTIZER)
        else None
    )


@define_decision(
    "romance.verb.inverted-predicate",
    "a noun phrase after a copula and its adjective is the subject",
    Example(
        "Abra a loja: está disponível uma nova versão.",
        "informal",
        "Abre a loja: está disponível uma nova versão.",
        lang="pt-PT",
    ),
)
def _match_inverted_predicate(analysis: RomanceAnalysis, verb: Verb, end: int) -> str | None:
    if verb.lemma not in analysis.verb_classes.copulas or verb.clitics:
        return None
    index = analysis.skip_kinds(verb.index + 1, (ADVERB,))
    if analysis.kinds[index] != OPEN:
        return None
    entry = analysis.entries[index]
    is_predicate = not (entry.has_tense(GERUND) or entry.has_tense(INFINITIVE))
    has_article = analysis.kinds[index + 1] in (ARTICLE, DETERMINER)
    return NOUN if is_predicate and has_article and _is_before_singular_noun(analysis, index) else None


@define_decision(
    "romance.verb.presentational",
    "a noun phrase after a verb of appearing or happening is its subject",
    Example(
        "Quando terminares, aparece uma janela.",
        "formal",
        "Quando terminar, aparece uma janela.",
        lang="pt-PT",
    ),
)
def _match_presentational_verb(analysis: RomanceAnalysis, verb: Verb, end: int) -> str | None:
    entry = analysis.entries[end]
    lemma = verb.lemma if end == verb.index else entry.participle_lemma or entry.forms[0].lemma
    if lemma in ASPECTUAL_VERBS and verb.opener == QUESTION_WORD:
        subject = DISTANT_NOUN  # cuándo empieza la reunión
    elif lemma in PRESENTATIONAL_VERBS:
        subject = NOUN
    else:
        return None
    return subject if _is_before_singular_noun(analysis, end) else None


@define_decision(
    "romance.verb.coordinated-predicate",
    "a present tense that is coordinated with the action of a noun probably has that subject",
    Example("O sistema guarda o ficheiro e fecha a janela.", "formal", lang="pt-PT"),
)
def _match_coordinated_predicate(analysis: RomanceAnalysis, verb: Verb, end: int) -> str | None:
    previous, classes = verb.previous, analysis.verb_classes
    if verb.opener != COORDINATOR or previous is None or previous.subject not in (NOUN, PRONOUN):
        return None
    is_shared = (
        previous.opener in (TERMINATOR, SEPARATOR)
        and previous.lemma not in classes.copulas
        and verb.lemma not in classes.personal
        and all(conjunct.entry.has_tense(PRESENT) for conjunct in (previous, verb))
    )
    return DISTANT_NOUN if is_shared else None


_SUBJECT = DecisionChain(
    _match_inverted_passive,
    _match_inverted_predicate,
    _match_presentational_verb,
    _match_coordinated_predicate,
)
