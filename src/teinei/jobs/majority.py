"""Deriving the expected formality of a group of files from the markers of its strings."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from teinei.grammar.language import LanguageSpec
from teinei.types import Formality, Marker

MarkersByEntry = Sequence[Sequence[Marker]]


class Majority(NamedTuple):
    formality: Formality
    string_count: int
    """The number of strings that have a marker of `formality`."""
    total_count: int
    """The number of strings that have any marker."""
    is_tied: bool


def find_majority(markers_by_entry: MarkersByEntry, exact: bool) -> Majority | None:
    """Return the formality of the most strings, then of the most markers, or None if there is no marker.

    Honorific markers count as formal unless `exact` is set.
    """
    votes_by_entry = [
        [_get_vote(marker.formality, exact) for marker in markers] for markers in markers_by_entry if markers
    ]
    if not votes_by_entry:
        return None
    string_counts = Counter(vote for votes in votes_by_entry for vote in set(votes))
    marker_counts = Counter(vote for votes in votes_by_entry for vote in votes)
    ranking = sorted(
        ((count, marker_counts[vote], vote) for vote, count in string_counts.items()), reverse=True
    )
    is_tied = len(ranking) > 1 and ranking[0][:2] == ranking[1][:2]
    string_count, _, formality = ranking[0]
    return Majority(formality, string_count, len(votes_by_entry), is_tied)


def select_suggested_formality(
    expected: Formality, markers_by_entry: MarkersByEntry, language: LanguageSpec, exact: bool
) -> Formality:
    """Return honorific if it satisfies `expected` and more strings are honorific than formal."""
    # In Japanese, an honorific suggestion would also reword the polite sentences of the same string.
    if expected is not Formality.FORMAL or exact or not language.is_spaced:
        return expected
    string_counts = Counter(
        formality for markers in markers_by_entry for formality in {marker.formality for marker in markers}
    )
    return Formality.HONORIFIC if string_counts[Formality.HONORIFIC] > string_counts[expected] else expected


def _get_vote(formality: Formality, exact: bool) -> Formality:
    return Formality.FORMAL if formality.satisfies(Formality.FORMAL, exact) else formality
