"""Applying a language's rules for the function words that have several kinds."""

from teinei.grammar.decisions import DecisionChain
from teinei.languages.romance.lexicon import SEPARATOR, TERMINATOR, WordSet
from teinei.languages.romance.syntax.model import RomanceAnalysis

KindChain = DecisionChain[[RomanceAnalysis, int], str]
"""Gives the kind of the token at an index. With no verdict, the token keeps the kind in the lexicon."""
VERB_KIND = "verb"
"""A verdict: the function word is the common verb of the same spelling."""


def apply_kind_chain(analysis: RomanceAnalysis, index: int, chain: KindChain) -> None:
    kind = chain.find_value(analysis, index)
    if kind == VERB_KIND:
        analysis.retag_as_verb(index)
    elif kind:
        analysis.kinds[index] = kind


def match_verb_before(analysis: RomanceAnalysis, index: int, complements: WordSet) -> str | None:
    """A preposition is a verb before punctuation or one of `complements`, where it would lack its noun."""
    is_verb = analysis.get_key(index + 1) in complements or analysis.kinds[index + 1] in (
        TERMINATOR,
        SEPARATOR,
    )
    return VERB_KIND if is_verb else None
