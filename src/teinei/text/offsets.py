"""Substituting spans of a text, and mapping offsets in the result back to that text."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable
from io import StringIO

Span = tuple[int, int]
Substitution = tuple[int, int, str]
"""A start, an end and the replacement."""


class OffsetMap:
    """The offsets of one `apply_substitutions` call: 16 bytes per substitution, none per character."""

    def __init__(self) -> None:
        self._old_starts, self._old_ends = array("I"), array("I")
        self._new_starts, self._new_ends = array("I"), array("I")

    def apply_substitutions(self, text: str, substitutions: Iterable[Substitution]) -> str:
        """Apply `substitutions`, which are in order and do not overlap."""
        output = StringIO()
        offset = length = 0
        for start, end, replacement in substitutions:
            length += output.write(text[offset:start])
            self._new_starts.append(length)
            length += output.write(replacement)
            self._new_ends.append(length)
            self._old_starts.append(start)
            self._old_ends.append(end)
            offset = end
        output.write(text[offset:])
        return output.getvalue()

    def get_old_span(self, offset: int) -> Span:
        """Return the span in the input of the character that is at `offset` in the output."""
        index = bisect_right(self._new_starts, offset) - 1
        if index >= 0:
            if offset < self._new_ends[index]:
                return self._old_starts[index], self._old_ends[index]
            offset += self._old_ends[index] - self._new_ends[index]
        return offset, offset + 1
