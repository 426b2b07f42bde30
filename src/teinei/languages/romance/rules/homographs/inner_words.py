"""Homographs that do not start their clause. nouns.py describes the parameters."""

from teinei.grammar.decisions import define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    ALSO_NOUN,
    ARTICLE,
    COMPLEMENTIZER,
    EMBEDDING_KINDS,
    MOSTLY_NOUN,
    NOUN,
    OPEN,
    QUESTION_WORD,
)
from teinei.languages.romance.rules.homographs.category import (
    Category,
    is_before_genitive,
    is_before_governed_preposition,
    is_before_object,
    translates_address,
)
from teinei.languages.romance.rules.homographs.verbless import is_predicate_after_phrase
from teinei.languages.romance.syntax.model import ClauseState, RomanceAnalysis

_MAX_FOREIGN_WORD_LENGTH = 6
"""Few names and loanwords that are longer have the spelling of a verb."""


@define_decision(
    "romance.homograph.missing-verb",
    "in a clause that lacks a verb, a form that is no known noun or that has a verb's complement is the verb",
    Example("Nas definições toque em Geral.", "informal", "Nas definições toca em Geral.", lang="pt-PT"),
)
def match_missing_verb(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    entry = analysis.entries[index]
    if clause.is_initial or clause.verb or analysis.is_after_last_verb(index):
        return None
    if analysis.kinds[index + 1] == ARTICLE and is_before_object(analysis, index):
        has_subject = clause.subject == NOUN and not clause.is_governed
        if has_subject or entry.nominality != MOSTLY_NOUN:
            return Category.VERB
        return Category.POSSIBLE_VERB
    if is_before_governed_preposition(analysis, index) and not entry.is_adjective:
        return Category.VERB
    if _is_after_fronted_phrase(analysis, clause, index):
        return Category.VERB
    if _is_last_candidate(analysis, clause, index):
        return Category.POSSIBLE_VERB if entry.nominality == MOSTLY_NOUN else Category.VERB
    is_clause = clause.opener in EMBEDDING_KINDS or clause.previous is not None or clause.is_in_complement
    if not is_clause or entry.is_noun or entry.is_adjective:
        return None
    return Category.VERB if len(entry.host) > _MAX_FOREIGN_WORD_LENGTH else Category.POSSIBLE_VERB


def _is_after_fronted_phrase(analysis: RomanceAnalysis, clause: ClauseState, index: int) -> bool:
    """*En el cuadro Condición escriba 5*: a name or a number is adjacent, which no adjective modifies."""
    entry = analysis.entries[index]
    if not clause.is_governed or clause.subject or entry.nominality == MOSTLY_NOUN:
        return False
    is_before_name = analysis.is_proper_noun(index + 1)
    if analysis.is_proper_noun(index - 1):
        return analysis.kinds[index - 1] == OPEN and (is_before_name or not entry.is_noun)
    return is_before_name and not (entry.is_noun or entry.is_adjective)


def _is_last_candidate(analysis: RomanceAnalysis, clause: ClauseState, index: int) -> bool:
    """A question word and its noun need a verb, and none follows `index`: *a que horas chegas*."""
    return (
        clause.opener in (COMPLEMENTIZER, QUESTION_WORD)
        and clause.is_governed
        and analysis.kinds[index - 1] == OPEN
        and not analysis.entries[index].is_adjective
        and not analysis.is_before_finite_verb(index)
    )


@define_decision(
    "romance.homograph.inside-clause",
    "inside a clause, a homograph is a verb only before an object or where the clause lacks a verb",
    Example("Vendemos buen vino.", "formal", lang="es"),
)
def match_non_initial_form(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    if clause.is_initial:
        return None
    if analysis.entries[index].nominality == MOSTLY_NOUN and is_before_genitive(analysis, index):
        return Category.NOMINAL
    is_after_verb = clause.verb is not None and clause.verb.index == index - 1
    if (
        analysis.entries[index].nominality == ALSO_NOUN
        and not is_after_verb
        and is_before_object(analysis, index)
    ):
        is_certain = clause.verb is None and (clause.subject == NOUN or clause.is_in_complement)
        return Category.VERB if is_certain else Category.POSSIBLE_VERB
    lacks_verb = clause.verb is None and (
        clause.opener == QUESTION_WORD
        or clause.is_in_complement
        or translates_address(analysis, index)
        or (clause.previous is None and is_predicate_after_phrase(analysis, index))
    )
    return (
        Category.POSSIBLE_VERB if lacks_verb and not analysis.is_after_last_verb(index) else Category.NOMINAL
    )
