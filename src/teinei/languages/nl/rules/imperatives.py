"""Imperatives: the plain one, which has no register, and the polite one with *u*."""

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.nl import lexicon
from teinei.languages.nl.syntax.clauses import (
    find_finite_index,
    get_entries,
    get_entry,
    is_clause_initial,
    is_subordinate,
)


def has_plain_imperative(clause: Clause) -> bool:
    """*Klik hier* and *Even wachten* suit both registers."""
    first_index = next(
        (index for index in range(len(clause.keys)) if not is_clause_initial(clause, index + 1)), 0
    )
    entry = get_entry(clause, first_index)
    is_infinitive = (
        get_entries(clause)[-1].infinitive == clause.keys[-1] and find_finite_index(clause) is None
    )
    return (
        bool(entry.u_form and not entry.past)
        or (is_infinitive and not clause.index)
        or "gelieve" in clause.keys
    )


def is_polite_imperative(clause: Clause, index: int, source: SourceAnalysis | None) -> bool:
    """Whether the verb at `index`, before *u*, is an imperative. Its informal form has no pronoun."""
    return bool(_IS_IMPERATIVE.find_value(clause, index, source))


@define_decision(
    "nl.imperative.weest",
    "weest is always an imperative",
    Example("Weest u voorzichtig!", "informal", "Wees voorzichtig!"),
)
def _check_weest(clause: Clause, index: int, source: SourceAnalysis | None) -> bool | None:
    return clause.keys[index] == "weest" or None


@define_decision(
    "nl.imperative.indicative",
    "a verb is indicative in a question, after an initial phrase, in the past, or as an auxiliary",
    Example("Gaat u weg?", "informal", "Ga je weg?"),
)
def _check_indicative(clause: Clause, index: int, source: SourceAnalysis | None) -> bool | None:
    verb = get_entry(clause, index)
    is_indicative = clause.sentence.is_question or verb.past or verb.infinitive in lexicon.AUXILIARIES
    return False if is_indicative or not is_clause_initial(clause, index) else None


@define_decision(
    "nl.imperative.softener",
    "a clause with a softener such as alstublieft or gerust is a request",
    Example("Neemt u gerust contact op.", "informal", "Neem gerust contact op."),
)
def _check_softener(clause: Clause, index: int, source: SourceAnalysis | None) -> bool | None:
    return clause.has_any(lexicon.SOFTENERS) or None


@define_decision(
    "nl.imperative.after-clause",
    "a verb after another clause is inverted, not imperative",
    Example("Als u betaalt, krijgt u korting.", "informal", "Als je betaalt, krijg je korting."),
)
def _check_preceding_clause(clause: Clause, index: int, source: SourceAnalysis | None) -> bool | None:
    has_clause = any(
        earlier.keys[0] not in lexicon.LEAD_INS or len(earlier.keys) > 1 for earlier in clause.get_preceding()
    )
    return False if has_clause else None


@define_decision(
    "nl.imperative.condition",
    "the initial verb of a condition without a conjunction is not an imperative",
    Example("Gaat u weg, sluit dan de deur.", "informal", "Ga je weg, sluit dan de deur."),
)
def _check_condition(clause: Clause, index: int, source: SourceAnalysis | None) -> bool | None:
    is_condition = any(
        later.separator == "," and ("dan" in later.keys[:3] or get_entry(later, 0).is_singular_verb)
        for later in [later for later in clause.get_following() if not is_subordinate(later)][:1]
    )
    return False if is_condition else None


@define_decision(
    "nl.imperative.stative",
    "an initial stative verb starts a question, even without a question mark",
    Example("Woont u hier", "informal", "Woon je hier"),
)
def _check_stative_verb(clause: Clause, index: int, source: SourceAnalysis | None) -> bool | None:
    if "rekening" in clause.keys:  # houdt u er rekening mee
        return None
    return False if get_entry(clause, index).infinitive in lexicon.STATIVE_VERBS else None


@define_decision(
    "nl.imperative.from-source",
    "an initial verb is an imperative if the English has one, or has no “you”",
    Example("Komt u binnen", "informal", "Kom binnen", "Come in"),
)
def _check_source(clause: Clause, index: int, source: SourceAnalysis | None) -> bool | None:
    return None if source is None else source.has_imperative or not source.has_second_person


@define_decision(
    "nl.imperative.polite",
    "an initial verb is an imperative in a complete sentence or with a modal particle",
    Example("Gaat u zitten.", "informal", "Ga zitten."),
)
def _check_complete_sentence(clause: Clause, index: int, source: SourceAnalysis | None) -> bool | None:
    return clause.sentence.terminator[:1] in (".", "!") or clause.has_any(lexicon.MODAL_PARTICLES) or None


_IS_IMPERATIVE = DecisionChain(
    _check_weest,
    _check_indicative,
    _check_softener,
    _check_preceding_clause,
    _check_condition,
    _check_stative_verb,
    _check_source,
    _check_complete_sentence,
)
