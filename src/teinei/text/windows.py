"""Dividing a long text into windows of whole sentences, so that its analysis takes bounded memory."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from teinei.text.sentences import iter_sentence_spans

MAX_UNSPLIT_LENGTH = 10_000
"""A text of up to this many characters is analysed whole."""
MIN_CORE_LENGTH = 3_000
MIN_CONTEXT_LENGTH = 200
MAX_SENTENCE_LENGTH = 1_000
"""A longer sentence is split at spaces. Each window's context then includes the words across the split."""


class Window(NamedTuple):
    """A core and the context on both sides, as indices into a list of boundaries. Cores do not overlap."""

    start: int
    core_start: int
    core_end: int
    end: int


def find_boundaries(text: str, lang: str, max_length: int = MAX_SENTENCE_LENGTH) -> Sequence[int]:
    """Return 0, the start of each later sentence, and `len(text)`, at most `max_length` apart."""
    boundaries = array("I", [0])
    sentence_starts = (start for start, _ in iter_sentence_spans(text, lang))
    next(sentence_starts, None)
    for boundary in chain(sentence_starts, [len(text)]):
        while boundary - boundaries[-1] > max_length:
            limit = boundaries[-1] + max_length
            boundaries.append(text.rfind(" ", limit - max_length // 2, limit) + 1 or limit)
        boundaries.append(boundary)
    return boundaries


def iter_windows(boundaries: Sequence[int]) -> Iterator[Window]:
    core_start, last_index = 0, len(boundaries) - 1
    while core_start < last_index:
        core_end = min(bisect_left(boundaries, boundaries[core_start] + MIN_CORE_LENGTH), last_index)
        start = max(bisect_right(boundaries, boundaries[core_start] - MIN_CONTEXT_LENGTH) - 1, 0)
        end = min(bisect_left(boundaries, boundaries[core_end] + MIN_CONTEXT_LENGTH), last_index)
        yield Window(start, core_start, core_end, end)
        core_start = core_end


def align_window(window: Window, boundaries: Sequence[int], source_boundaries: Sequence[int]) -> slice:
    """Return the part of the source that `window` translates.

    Sentences are aligned by index if both texts have the same count, and otherwise by relative offset.
    """
    if len(boundaries) == len(source_boundaries):
        return slice(source_boundaries[window.start], source_boundaries[window.end])
    start = boundaries[window.start] * source_boundaries[-1] // boundaries[-1]
    end = boundaries[window.end] * source_boundaries[-1] // boundaries[-1]
    first_index, last_index = bisect_right(source_boundaries, start) - 1, bisect_left(source_boundaries, end)
    return slice(source_boundaries[first_index], source_boundaries[last_index])
