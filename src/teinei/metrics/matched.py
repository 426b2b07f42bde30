"""Matched accuracy (M-Acc) exactly as the IWSLT formality task defines it, with its coverage."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from teinei.types import Formality, Label

_PHRASE = re.compile(r"\[F\](.*?)\[/F\]")


def extract_annotated_phrases(reference: str) -> list[str]:
    return _PHRASE.findall(reference)


def strip_annotation(reference: str) -> str:
    return reference.replace("[F]", "").replace("[/F]", "")


def match_references(hypothesis: str, formal: str, informal: str, is_spaced: bool = True) -> Label:
    """Return which reference's annotated phrases `hypothesis` contains: mixed for both, neutral for none.

    A phrase matches as a set of space-separated tokens, so "Sie," is not "Sie"; without spaces it
    matches as a substring.
    """
    hypothesis = hypothesis.strip()
    tokens = set(hypothesis.split(" "))

    def matches_reference(reference: str) -> bool:
        phrases = extract_annotated_phrases(reference)
        return any(
            tokens.issuperset(phrase.split(" ")) if is_spaced else phrase in hypothesis for phrase in phrases
        )

    if matches_reference(formal):
        return Label.MIXED if matches_reference(informal) else Label.FORMAL
    return Label.INFORMAL if matches_reference(informal) else Label.NEUTRAL


@dataclass(frozen=True)
class MatchCounts:
    formal: int
    informal: int
    both: int
    neither: int

    @classmethod
    def from_labels(cls, matches: Iterable[Label]) -> "MatchCounts":
        labels = list(matches)
        return cls(*map(labels.count, (Label.FORMAL, Label.INFORMAL, Label.MIXED, Label.NEUTRAL)))

    @property
    def coverage(self) -> float:
        """The share of segments that match exactly one reference, and so count towards M-Acc."""
        matched_count = self.formal + self.informal
        return matched_count / (matched_count + self.both + self.neither or 1)

    def compute_accuracy(self, expected: Formality) -> float:
        correct_count = self.informal if expected is Formality.INFORMAL else self.formal
        return correct_count / (self.formal + self.informal or 1)


def parse_phrases(lines: Sequence[str]) -> tuple[str, ...]:
    """Return the annotated phrases in `lines`, or each line as a phrase if none is annotated."""
    phrases = [phrase for line in lines for phrase in extract_annotated_phrases(line)] or lines
    return tuple(dict.fromkeys(filter(None, map(str.strip, phrases))))
