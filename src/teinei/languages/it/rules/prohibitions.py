"""*Non* with an infinitive: the negative imperative of *tu*, or an instruction that addresses no one.

Each decision receives the index of the infinitive.
"""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.it.lexicon import ADMONITIONS
from teinei.languages.it.rules.imperatives import CLAUSE_STARTS, has_informal_neighbour
from teinei.languages.romance.lexicon import (
    ADVERB,
    EMBEDDING_KINDS,
    IMPERATIVE,
    INFINITIVE,
    NEGATION,
    ONLY_VERB,
    OPEN,
    PREPOSITION,
    SUBORDINATOR,
    TERMINATOR,
)
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.syntax.model import RomanceAnalysis

_MAX_DISTANCE = 30
_NOTICE_TOKEN_COUNT = 3


def retag_prohibition(analysis: RomanceAnalysis, negation_index: int) -> None:
    """Give the infinitive after the *non* at `negation_index` the entry of an imperative if it is one."""
    index = negation_index + 1
    previous_index = analysis.skip_kinds(negation_index - 1, (ADVERB,), -1)
    starts_clause = (
        analysis.kinds[previous_index] in CLAUSE_STARTS or analysis.get_key(previous_index) == "tu"
    )
    if not (starts_clause and _is_infinitive(analysis, index)) or "si" in analysis.entries[index].enclitics:
        return
    entry = analysis.entries[index]
    if _IS_PROHIBITION.find_value(analysis, index):
        lemma = next(form.lemma for form in entry.forms if form.tense == INFINITIVE)
        analysis.entries[index] = entry._replace(
            forms=(VerbForm(lemma, IMPERATIVE, 2),), nominality=ONLY_VERB, host=lemma
        )


def _is_infinitive(analysis: RomanceAnalysis, index: int) -> bool:
    return analysis.kinds[index] == OPEN and analysis.entries[index].has_tense(INFINITIVE)


def _find_boundary(analysis: RomanceAnalysis, index: int, kinds: tuple[str, ...], step: int) -> int:
    """The nearest token of `kinds` from `index` in the direction of `step`, within _MAX_DISTANCE."""
    for _ in range(_MAX_DISTANCE):
        index += step
        if analysis.kinds[index] in kinds:
            break
    return index


@define_decision(
    "it.imperative.infinitive-instruction",
    "among affirmative infinitives, a negated one is an instruction without a register",
    Example(
        "Agitare bene e non superare la dose.", "formal", source="Shake well and do not exceed the dose."
    ),
)
def _reject_instruction(analysis: RomanceAnalysis, index: int) -> bool | None:
    indices = range(max(index - _MAX_DISTANCE, 0), min(index + _MAX_DISTANCE, len(analysis.tokens)))
    has_instruction = any(
        _is_infinitive(analysis, other)
        and (analysis.kinds[other - 1] == TERMINATOR or analysis.get_key(other - 1) == ",")
        for other in indices
    )
    if not has_instruction or has_informal_neighbour(analysis, index):
        return None
    analysis.kinds[index - 1], analysis.has_neutral_address = ADVERB, True
    return False


@define_decision(
    "it.imperative.infinitive-clause",
    "a negated infinitive is no imperative as a subject, in a question, or as a second complement",
    Example("Non sapere la verità è peggio.", "formal"),
)
def _reject_clause(analysis: RomanceAnalysis, index: int) -> bool | None:
    clause_end = _find_boundary(analysis, index, (*CLAUSE_STARTS, *EMBEDDING_KINDS), 1)
    is_subject = any(
        analysis.kinds[other] == OPEN
        and analysis.is_before_finite_verb(other - 1)
        and any(form.person == 3 for form in analysis.entries[other].forms)
        for other in range(index + 1, clause_end)
    )
    sentence_start = _find_boundary(analysis, index, (TERMINATOR,), -1)
    is_conjunct = analysis.get_key(index - 2) != "," and any(
        _is_infinitive(analysis, other) and analysis.kinds[other - 1] != NEGATION
        for other in range(sentence_start + 1, index)
    )
    is_question = analysis.get_key(clause_end) == "?"
    if not (is_subject or is_question or (is_conjunct and not _is_admonition(analysis, index))):
        return None
    analysis.kinds[index - 1] = ADVERB  # so that the English cannot make it an imperative
    return False


def _is_admonition(analysis: RomanceAnalysis, index: int) -> bool:
    return analysis.entries[index].forms[0].lemma in ADMONITIONS


@define_decision(
    "it.imperative.prohibition",
    "a negated infinitive is an imperative in informal text, and as a main clause with a complement",
    Example("Non usare solventi. Non aprire la base.", "formal", "Non usi solventi. Non apra la base."),
)
def _match_prohibition(analysis: RomanceAnalysis, index: int) -> bool | None:
    source = analysis.get_source(index)
    if source and not source.has_imperative:
        return None
    mark = analysis.get_key(_find_boundary(analysis, index, (TERMINATOR,), 1))
    if has_informal_neighbour(analysis, index) or mark == "!":
        return True
    # A label has no final mark (*Non mostrare più*), and a notice no complement (*Non fumare.*).
    if not mark or (len(analysis.tokens) == _NOTICE_TOKEN_COUNT and not analysis.entries[index].enclitics):
        return None
    first_kind = analysis.kinds[_find_boundary(analysis, index, (TERMINATOR,), -1) + 1]
    follows_adjunct = analysis.get_key(index - 2) == "," and first_kind in (SUBORDINATOR, PREPOSITION)
    return (
        analysis.kinds[index - 2] == TERMINATOR or follows_adjunct or _is_admonition(analysis, index) or None
    )


_IS_PROHIBITION = DecisionChain(_reject_instruction, _reject_clause, _match_prohibition)
