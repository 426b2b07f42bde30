"""Reflexive imperatives that have the spelling of a plural participle."""

from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.it.lexicon import (
    CAUSATIVE_IMPERATIVES,
    CLAUSAL_VERBS,
    PARTICIPLE_COMPLEMENTS,
    PLURAL_DETERMINERS,
    SINGULAR_ARTICLES,
)
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    COORDINATOR,
    IMPERATIVE,
    INFINITIVE,
    MOSTLY_NOUN,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    PARTICIPLE,
    PREPOSITION,
    SEPARATOR,
    TERMINATOR,
)
from teinei.languages.romance.morphology import Entry
from teinei.languages.romance.pronoun_lexicon import get_pronoun_tables
from teinei.languages.romance.syntax.model import RomanceAnalysis
from teinei.types import Formality

CLAUSE_STARTS = (TERMINATOR, SEPARATOR, COORDINATOR)
_MAX_LOOKAROUND_TOKENS = 20
_MAX_SERIES_DISTANCE = 5

_POSSIBLE_IMPERATIVE = Rule(
    "it.imperative.unexplained-participle",
    "may be a reflexive imperative or a participle",
    Example("Registrati gratis.", "formal", is_unresolved=True),
)


def retag_reflexive_imperative(analysis: RomanceAnalysis, index: int) -> None:
    """Give the open-class word at `index` the entry of an imperative if it is one."""
    if not analysis.entries[index].has_tense(PARTICIPLE) or not analysis.get_key(index).endswith("ti"):
        return
    previous_index = analysis.skip_kinds(index - 1, (ADVERB,), -1)
    if analysis.kinds[previous_index] not in CLAUSE_STARTS and analysis.get_key(previous_index) != "tu":
        return
    morphology = analysis.profile.morphology
    tables = get_pronoun_tables(morphology)
    has_singular_object = (
        analysis.get_key(index + 1) in SINGULAR_ARTICLES and analysis.kinds[index - 1] == TERMINATOR
    )
    for host, clitics, forms in morphology.list_segmentations(analysis.tokens[index].key):
        for form in forms:
            is_pronominal = form.lemma in tables.reflexive or form.lemma in tables.reversible
            if form.tense == IMPERATIVE and (is_pronominal or has_singular_object):
                verdict = _IS_IMPERATIVE.find_value(analysis, index, form.lemma)
                if verdict is UNDECIDED:
                    analysis.add_ambiguity(_POSSIBLE_IMPERATIVE, index, Formality.INFORMAL)
                elif verdict:
                    analysis.entries[index] = Entry(OPEN, (form,), ONLY_VERB, host, clitics)
                return


@define_decision(
    "it.imperative.participle-in-series",
    "a form in -ti is a participle after another one, and before its agent",
    Example("I tuoi dati sono raccolti e registrati.", "formal", "I suoi dati sono raccolti e registrati."),
)
def _reject_participle(analysis: RomanceAnalysis, index: int, lemma: str) -> Ternary | None:
    if analysis.get_key(index + 1) in PARTICIPLE_COMPLEMENTS and lemma not in ("godere", "allontanare"):
        return False
    for other in range(index - 1, max(index - _MAX_SERIES_DISTANCE, -1), -1):
        if analysis.kinds[other] == TERMINATOR:
            break
        entry, key = analysis.entries[other], analysis.get_key(other)
        is_noun = analysis.kinds[other - 1] in (*NOUN_OPENERS, PREPOSITION)
        if key.endswith("i") and entry.has_tense(PARTICIPLE) and not is_noun:
            return False
    return None


@define_decision(
    "it.imperative.participle-before-subject",
    "a form in -ti is a participle if its phrase ends before a plural subject",
    Example("Preparati con cura, i nostri piatti arrivano caldi.", "formal"),
)
def _reject_fronted_participle(analysis: RomanceAnalysis, index: int, lemma: str) -> Ternary | None:
    if analysis.kinds[index + 1] != PREPOSITION:
        return None
    indices = range(index + 2, min(index + _MAX_LOOKAROUND_TOKENS, len(analysis.tokens)))
    end = next((other for other in indices if analysis.kinds[other] in (TERMINATOR, SEPARATOR)), index)
    return False if analysis.get_key(end) == "," and analysis.get_key(end + 1) in PLURAL_DETERMINERS else None


@define_decision(
    "it.imperative.reflexive-before-clause",
    "a form in -ti is an imperative before a clause or an infinitive that only its reflexive takes",
    Example("Lasciati guidare.", "formal", "Si lasci guidare."),
)
def _match_complement(analysis: RomanceAnalysis, index: int, lemma: str) -> Ternary | None:
    next_index = analysis.skip_kinds(index + 1, (ADVERB,))
    if analysis.get_key(index) in CAUSATIVE_IMPERATIVES and analysis.kinds[next_index] == OPEN:
        return analysis.entries[next_index].has_tense(INFINITIVE) or None
    return (lemma in CLAUSAL_VERBS and analysis.get_key(next_index) in ("che", "di", "d'", "d’")) or None


@define_decision(
    "it.imperative.reflexive-before-singular",
    "a form in -ti is no plural participle before a singular predicate",
    Example("Sentiti libero di scrivere.", "formal", "Si senta libero di scrivere."),
)
def _match_singular(analysis: RomanceAnalysis, index: int, lemma: str) -> Ternary | None:
    is_singular = analysis.kinds[index + 1] == OPEN and analysis.get_key(index + 1).endswith(("o", "a"))
    return (is_singular and analysis.kinds[index - 1] == TERMINATOR) or None


@define_decision(
    "it.imperative.participle-homograph",
    "a form in -ti is a reflexive imperative where it starts a clause like one",
    Example("Registrati subito!", "formal", "Si registri subito!"),
)
def _match_context(analysis: RomanceAnalysis, index: int, lemma: str) -> Ternary | None:
    if analysis.get_key(index) == "fatti" and analysis.kinds[index + 1] != ARTICLE:
        return False  # "facts"
    if has_informal_neighbour(analysis, index):
        return True
    if source := analysis.get_source(index):
        return source.has_imperative
    return (analysis.tokens[index].text.istitle() and analysis.kinds[index + 1] != OPEN) or None


def has_informal_neighbour(analysis: RomanceAnalysis, index: int) -> bool:
    """An informal pronoun is near the token at `index`, or an informal verb precedes it."""
    start = max(index - _MAX_LOOKAROUND_TOKENS, 0)
    neighbours = analysis.tokens[start : index + _MAX_LOOKAROUND_TOKENS]
    return not analysis.word_classes.informal.isdisjoint(token.key for token in neighbours) or any(
        _is_informal_verb(analysis, other) for other in range(start, index)
    )


def _is_informal_verb(analysis: RomanceAnalysis, index: int) -> bool:
    """The token starts a sentence as a common informal imperative, or can only be a second person."""
    entry = analysis.entries[index]
    if analysis.kinds[index] != OPEN or not entry.forms:
        return False
    if entry.forms[0].lemma not in analysis.verb_classes.glosses and "ti" not in entry.enclitics:
        return False
    if entry.nominality == ONLY_VERB and all(form.person == 2 for form in entry.forms):
        return True
    is_initial = analysis.kinds[index - 1] == TERMINATOR and entry.nominality != MOSTLY_NOUN
    return is_initial and entry.has_tense(IMPERATIVE)


@define_decision(
    "it.imperative.participle-position",
    "a form in -ti is a participle inside a sentence that addresses no one",
    Example("I ladri, allontanati con la forza, sono fuggiti.", "formal"),
)
def _match_position(analysis: RomanceAnalysis, index: int, lemma: str) -> Ternary | None:
    return UNDECIDED if analysis.kinds[index - 1] == TERMINATOR else False


_IS_IMPERATIVE = DecisionChain(
    _reject_participle,
    _reject_fronted_participle,
    _match_complement,
    _match_singular,
    _match_context,
    _match_position,
)
