"""Whether grammar alone shows a certain verb that has an imperative form to be an imperative."""

from teinei.english.slot_lexicon import IMPERATIVE_SUBJECT
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    COMPLEMENTIZER,
    COORDINATOR,
    CORRELATIVES,
    DETERMINER,
    DISJUNCTIONS,
    DISTANT_NOUN,
    OPEN,
    SEPARATOR,
    SUBJUNCTIVE,
    TERMINATOR,
)
from teinei.languages.romance.rules.verbs.clauses import follows_only_dependent_clauses
from teinei.languages.romance.rules.verbs.lexicon import (
    APOLOGY_VERBS,
    DISCOURSE_IMPERATIVES,
    IMPERATIVE_IDIOMS,
)
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import is_initial_action

_MAX_CORRELATIVE_DISTANCE = 4


@define_decision(
    "romance.imperative.negated-infinitive",
    "a negated infinitive that is not tagged as a prohibition may be a notice",
    Example("Non fumare.", "formal", lang="it"),
)
def _match_negated_infinitive(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    return None if verb.is_finite or verb.clitics else False


@define_decision(
    "romance.imperative.with-please",
    "a clause-initial verb with “please” is an imperative",
    Example("Por favor, espera...", "formal", "Por favor, espere...", lang="es"),
)
def _match_please(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    if not analysis.please_indices or not is_initial_action(analysis, verb):
        return None
    is_only_verb = len(analysis.verbs) == 1 and verb.opener == TERMINATOR
    return ((verb.has_please or is_only_verb) and verb.source_person in (None, IMPERATIVE_SUBJECT)) or None


@define_decision(
    "romance.imperative.interjection",
    "an apology or a call for attention is an imperative at the start of a sentence",
    Example("Oye, mañana no hay clase.", "formal", "Oiga, mañana no hay clase.", lang="es"),
)
def match_interjection(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    is_call = (
        analysis.get_key(verb.index) in DISCOURSE_IMPERATIVES and analysis.get_key(verb.index + 1) == ","
    )
    phrase = f"{analysis.get_key(verb.index)} {analysis.get_key(verb.index + 1)}"
    is_call |= phrase in IMPERATIVE_IDIOMS and not verb.is_question
    is_apology = verb.lemma in APOLOGY_VERBS and not (verb.clitics or verb.is_negated)
    return ((is_call or is_apology) and verb.is_sentence_initial and verb.imperative_form is not None) or None


@define_decision(
    "romance.imperative.pronominal",
    "a form that is also a statement is an imperative only as a sentence-initial reflexive",
    Example("Afasta-te da porta!", "formal", "Afaste-se da porta!", lang="pt-PT"),
)
def _match_pronominal_verb(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    """Portuguese *afasta-te* is also "it moves you away"; Italian *si preoccupi* cannot be "you worry"."""
    if not verb.forms:
        return None
    is_formal_reflexive = (
        verb.statement_form is None
        and verb.has_clitic(analysis.word_classes.reflexives)
        and analysis.kinds[verb.index + 1] not in (ARTICLE, DETERMINER)  # si prenda un numero is impersonal
    )
    return (
        verb.lemma in analysis.verb_classes.pronominal
        and (is_formal_reflexive or "te" in verb.entry.enclitics)
        and verb.is_initial
        and (verb.opener == TERMINATOR or follows_only_dependent_clauses(verb) or verb.previous is None)
        and not verb.is_question
        and verb.source_person in (None, IMPERATIVE_SUBJECT)
    )


@define_decision(
    "romance.imperative.unambiguous-form",
    "an imperative form with no other interpretation is an imperative",
    Example("Dime la hora.", "formal", "Dígame la hora.", lang="es"),
)
def _match_unambiguous_form(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    assert verb.imperative_form is not None
    if verb.imperative_form.tense == SUBJUNCTIVE and not verb.entry.enclitics:
        return None
    return verb.is_finite or verb.has_clitic(analysis.word_classes.informal)


@define_decision(
    "romance.imperative.copula",
    "a copula in the subjunctive is an imperative before a predicate, but not in a correlative",
    Example("Sea breve.", "informal", "Sé breve.", lang="es"),
)
def _match_copula(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    """Not *sia Kim che Trump*, *seja por horas ou dias* or *sea bueno o malo*."""
    if verb.lemma not in analysis.verb_classes.copulas:
        return None
    index = verb.index + 1 + (analysis.kinds[verb.index + 1] == ARTICLE)
    has_predicate = analysis.kinds[index] in (OPEN, ADVERB) and analysis.tokens[index].text.islower()
    is_correlative = any(
        analysis.get_key(index + offset) in CORRELATIVES for offset in range(1, _MAX_CORRELATIVE_DISTANCE)
    )
    return verb.is_sentence_initial and has_predicate and not is_correlative


@define_decision(
    "romance.imperative.main-subjunctive",
    "a main clause in the subjunctive is an imperative",
    Example("Seleccione una carpeta.", "informal", "Selecciona una carpeta.", lang="es"),
)
def _match_main_clause(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    if verb.opener != TERMINATOR:
        return None
    return verb.is_initial or verb.subject is None or verb.source_person is None


@define_decision(
    "romance.imperative.later-subjunctive",
    "a subjunctive in a later clause is an imperative unless it continues a dependent clause",
    Example("Si hay viento, abra la ventana.", "informal", "Si hay viento, abre la ventana.", lang="es"),
)
def _match_later_clause(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    previous, source = verb.previous, analysis.input.source
    if previous and previous.is_imperative:
        return True
    if verb.opener == SEPARATOR and verb.is_initial and follows_only_dependent_clauses(verb):
        # The sentence needs a main verb, unlike the list in *aunque llueva, truene o nieve*.
        return analysis.get_key(verb.index + 1) not in DISJUNCTIONS and not verb.has_other_source_subject
    if previous and (verb.subject == DISTANT_NOUN or (source and not source.addresses_listener)):
        return verb.source_person == IMPERATIVE_SUBJECT
    # A complementizer after the previous verb opens a clause whose own verb was taken for a noun.
    is_dependent = (
        previous is not None
        and previous.address_form is None
        and (
            previous.is_subjunctive
            or (verb.opener == COORDINATOR and COMPLEMENTIZER in analysis.kinds[previous.index : verb.index])
        )
    )
    return not is_dependent and not verb.has_other_source_subject


IS_IMPERATIVE_BY_GRAMMAR = DecisionChain(
    _match_negated_infinitive,
    _match_please,
    _match_pronominal_verb,
    _match_unambiguous_form,
    _match_copula,
    _match_main_clause,
    _match_later_clause,
)
