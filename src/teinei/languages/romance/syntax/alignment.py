"""Monotonic alignment of a translation's verbs, possessives and clitics with the English slots."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from teinei.english.analysis import SourceAnalysis
from teinei.english.clause_slots import Slot, Slots, find_slots
from teinei.languages.romance.lexicon import WordSet
from teinei.languages.romance.syntax.model import Profile, RomanceAnalysis

Item = TypeVar("Item")

# Up to this length a segment is aligned whole, which tolerates sentences that were split or joined.
_MAX_WHOLE_SEGMENT_LENGTH = 700
_MAX_SENTENCE_LENGTH = 3000
_COGNATE_PREFIX_LENGTH = 4


@dataclass(frozen=True)
class AlignedSpan:
    """The tokens from `start` to `end` with the slots of their English."""

    analysis: RomanceAnalysis
    start: int
    end: int
    source_length: int
    slots: Slots

    def compute_distances(self, index: int, slots: Sequence[Slot]) -> list[float]:
        """The distance of the token at `index` from the expected position of each slot. 1 is far."""
        tokens = self.analysis.tokens
        start = tokens[self.start].start
        expected_offset = (
            (tokens[index].start - start) * self.source_length / (tokens[self.end - 1].end - start)
        )
        scale = 22 + self.source_length / 8
        return [abs(expected_offset - slot.offset) / scale for slot in slots]

    def select_items(self, items: Sequence[Item], get_index: Callable[[Item], int]) -> Sequence[Item]:
        """The `items` in this span. They are sorted by `get_index`."""
        return items[
            bisect_left(items, self.start, key=get_index) : bisect_left(items, self.end, key=get_index)
        ]


def list_aligned_spans(analysis: RomanceAnalysis) -> Iterator[AlignedSpan]:
    segment = analysis.input
    if segment.source is None:
        return
    spans = [(0, len(segment.text))] if len(segment.text) <= _MAX_WHOLE_SEGMENT_LENGTH else segment.sentences
    for start, end in spans:
        source = segment.source if len(spans) == 1 else segment.get_source_at(start)
        if source and max(end - start, len(source.original)) <= _MAX_SENTENCE_LENGTH:
            start_index, end_index = (bisect_left(analysis.tokens, (offset,)) for offset in (start, end))
            if start_index < end_index:
                slots = find_slots(source, analysis.profile.morphology.english_verbs)
                yield AlignedSpan(analysis, start_index, end_index, len(source.text), slots)


def list_source_clauses(analysis: RomanceAnalysis, source: SourceAnalysis) -> list[Slot]:
    if len(source.original) > _MAX_SENTENCE_LENGTH:
        return []
    return find_slots(source, analysis.profile.morphology.english_verbs).clauses


def find_best_pairs(scores: list[list[float]]) -> dict[int, int]:
    """The pairs of row and column, both ascending, with the highest sum of positive scores."""
    if not scores or not scores[0]:
        return {}
    totals = [[0.0] * (len(scores[0]) + 1)]
    for row in scores:
        above, current = totals[-1], [0.0]
        for column, score in enumerate(row):
            current.append(max(current[column], above[column + 1], above[column] + score))
        totals.append(current)
    pairs = {}
    row_count, column_count = len(scores), len(scores[0])
    while row_count and column_count:
        if totals[row_count][column_count] == totals[row_count][column_count - 1]:
            column_count -= 1
        elif totals[row_count][column_count] == totals[row_count - 1][column_count]:
            row_count -= 1
        else:
            row_count, column_count = row_count - 1, column_count - 1
            pairs[row_count] = column_count
    return pairs


@lru_cache(maxsize=50_000)
def get_translations(profile: Profile, lemma: str) -> WordSet:
    """The English glosses of `lemma`, and the prefix that matches its cognates (*configurar*, configure)."""
    return profile.morphology.verb_classes.glosses.get(lemma, frozenset()) | _list_prefixes((lemma,))


@lru_cache(maxsize=50_000)
def add_cognate_prefixes(english_verbs: WordSet) -> WordSet:
    return english_verbs | _list_prefixes(english_verbs)


def _list_prefixes(words: Iterable[str]) -> WordSet:
    ascii_words = (unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode() for word in words)
    return frozenset(
        word[:_COGNATE_PREFIX_LENGTH] + "-" for word in ascii_words if len(word) > _COGNATE_PREFIX_LENGTH
    )
