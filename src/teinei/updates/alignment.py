"""Matching the blocks of a document with those that the lock file recorded."""

import re
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from difflib import SequenceMatcher
from itertools import pairwise

from teinei.updates.records import ABSENT

_SKETCH_SIZE = 6
_MAX_SKETCHED_LENGTH = 5000
_MAX_SEARCH_DISTANCE = 50
_WORD = re.compile(r"\w+")

Similarity = Callable[[int, int], int]
"""Scores an old index against a new index."""


def align_blocks(old: Sequence[str], new: Sequence[str], similarity: Similarity) -> dict[int, int]:
    """Map old indices to new indices, in order. `old` and `new` are hashes.

    Equal blocks match, and so do blocks that replaced each other. A block that moved matches nothing.
    The first blocks always match, as do the last: they are the header and the footer.
    """
    old_counts, new_counts = Counter(old), Counter(new)
    unique_hashes = {value for value, count in old_counts.items() if count == new_counts[value] == 1}
    pairs = {0: 0, len(old) - 1: len(new) - 1}
    for tag, old_indices, new_indices in _compute_opcodes(old, new, unique_hashes):
        if tag == "equal":
            pairs.update(zip(old_indices, new_indices, strict=True))
            continue
        old_edited = [index for index in old_indices if old[index] not in unique_hashes]
        new_edited = [index for index in new_indices if new[index] not in unique_hashes]
        if len(old_edited) <= len(new_edited):
            pairs.update(_pair_most_similar(old_edited, new_edited, similarity))
        else:
            swapped = _pair_most_similar(
                new_edited, old_edited, lambda first, second: similarity(second, first)
            )
            pairs.update((old_index, new_index) for new_index, old_index in swapped)
    return pairs


def _compute_opcodes(
    old: Sequence[str], new: Sequence[str], unique_hashes: Set[str]
) -> Iterator[tuple[str, range, range]]:
    """A patience diff of all but the first and last blocks. difflib alone is quadratic in the changes."""
    new_indices = {value: index for index, value in enumerate(new)}
    matches = [(index, new_indices[value]) for index, value in enumerate(old) if value in unique_hashes]
    anchors = [(0, 0), *_find_increasing_matches(matches), (len(old) - 1, len(new) - 1)]
    for (old_start, new_start), (old_end, new_end) in pairwise(anchors):
        old_gap, new_gap = range(old_start + 1, old_end), range(new_start + 1, new_end)
        if old_gap and new_gap:
            matcher = SequenceMatcher(None, old[old_start + 1 : old_end], new[new_start + 1 : new_end])
            for tag, old_first, old_last, new_first, new_last in matcher.get_opcodes():
                yield tag, old_gap[old_first:old_last], new_gap[new_first:new_last]
        yield "equal", range(old_end, old_end + 1), range(new_end, new_end + 1)


def _find_increasing_matches(matches: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Return the longest subsequence of `matches` whose new indices increase."""
    tails: list[tuple[int, int]] = []
    predecessors: dict[tuple[int, int], tuple[int, int] | None] = {}
    for match in matches:
        length = bisect_left(tails, match[1], key=lambda tail: tail[1])
        predecessors[match] = tails[length - 1] if length else None
        tails[length : length + 1] = [match]
    subsequence = tails[-1:]
    while subsequence and (predecessor := predecessors[subsequence[-1]]):
        subsequence.append(predecessor)
    return subsequence[::-1]


def _pair_most_similar(
    shorter: list[int], longer: list[int], similarity: Similarity
) -> Iterator[tuple[int, int]]:
    start = 0
    for shorter_index, index in enumerate(shorter):
        end = min(len(longer) - len(shorter) + shorter_index + 1, start + _MAX_SEARCH_DISTANCE)
        scores = [similarity(index, candidate) for candidate in longer[start:end]] if end - start > 1 else [0]
        start += scores.index(max(scores)) + 1
        yield index, longer[start - 1]


def compute_sketch(text: str) -> str:
    """Return the smallest hashes of the words of `text`. Two versions of a text share most of them."""
    hashes = {
        f"{zlib.crc32(word.encode()) & 0xFFF:03x}"
        for word in _WORD.findall(text[:_MAX_SKETCHED_LENGTH].lower())
    }
    return "".join(sorted(hashes)[:_SKETCH_SIZE]) or ABSENT


def count_shared_words(first_sketch: str, second_sketch: str) -> int:
    return len(set(re.findall("...", first_sketch)) & set(re.findall("...", second_sketch)))
