"""The pronouns that are left alone because the verb that they depend on is reported."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import COORDINATOR, EMBEDDING_KINDS, POSSESSIVE, SEPARATOR, TERMINATOR
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.types import Formality

_MAX_CLAUSE_TOKENS = 30
_CLAUSE_BOUNDARIES = (TERMINATOR, SEPARATOR, COORDINATOR, *EMBEDDING_KINDS)

_BLOCKED_CLAUSE = Rule(
    "romance.pronoun.blocked-by-verb",
    "a clause whose verb may be address keeps its pronouns, since editing only those changes its meaning",
    Example(
        "Usted manda. Lava su cuenta.",
        "informal",
        "Tú mandas. Lava su cuenta.",
        is_unresolved=True,
        lang="es",
    ),
)


def find_dependent_indices(analysis: RomanceAnalysis, target: Formality) -> set[int]:
    """The tokens of each clause whose verb is reported: *lo ha encontrado* is not *te ha encontrado*."""
    reported_offsets = {
        ambiguity.start
        for ambiguity in analysis.ambiguities
        if ambiguity.formality is not target and ".pronoun." not in ambiguity.rule.id
    }
    indices: set[int] = set()
    for verb in analysis.verbs if reported_offsets else ():
        if verb.formality is None and analysis.tokens[verb.index].start in reported_offsets:
            _BLOCKED_CLAUSE.record_use()
            indices.update(range(verb.start, _find_clause_end(analysis, verb)))
            if verb.subject_index is not None:
                indices.add(verb.subject_index)
    if analysis.input.source is None:
        return indices
    # An English "your" holds whoever the subject is.
    return {index for index in indices if analysis.kinds[index] != POSSESSIVE}


def _find_clause_end(analysis: RomanceAnalysis, verb: Verb) -> int:
    limit = min(verb.index + _MAX_CLAUSE_TOKENS, len(analysis.tokens))
    for index in range(verb.index + 1, limit):
        other = analysis.verb_by_index.get(index)
        if analysis.kinds[index] in _CLAUSE_BOUNDARIES or (other and other.is_finite and other.is_certain):
            return index
    return limit
