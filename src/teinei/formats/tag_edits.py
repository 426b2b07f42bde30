"""Adjusting edits next to inline tags, so that the tags still enclose their words."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace

from teinei.text.markup import MarkupKind, find_markup
from teinei.types import Edit


class SpliceError(Exception):
    """An edit would corrupt the file. The message gives the reason."""


class _TagRuns:
    """The spans of a text that consist of adjacent tags."""

    def __init__(self, text: str) -> None:
        self._starts, self._ends = array("I"), array("I")
        for start, end, kind in find_markup(text):
            if kind is not MarkupKind.TAG:
                continue
            if self._ends and self._ends[-1] == start:
                self._ends[-1] = end
            else:
                self._starts.append(start)
                self._ends.append(end)

    def has_run_at(self, offset: int) -> bool:
        index = bisect_left(self._starts, offset)
        return index < len(self._starts) and self._starts[index] == offset

    def find_start(self, end: int) -> int | None:
        """Return the start of the run that ends at `end`, if there is one."""
        index = bisect_left(self._ends, end)
        return self._starts[index] if index < len(self._ends) and self._ends[index] == end else None


def adjust_edits_at_tags(text: str, edits: Iterable[Edit]) -> Iterator[Edit]:
    """Yield `edits`, which must be sorted and not adjacent, with each space kept on its side of a tag.

    Klicken **Sie hier** → Klicke **hier**: with the space inside, Markdown would render the asterisks.
    """
    tag_runs = None
    previous_edit, previous_end = None, -1
    for edit in edits:
        tag_runs = tag_runs or _TagRuns(text)
        run_start, adjusted_edit = tag_runs.find_start(edit.start), edit
        deletes_words = not edit.replacement and text[edit.start : edit.end].strip()
        if run_start is not None and deletes_words and tag_runs.has_run_at(edit.end):
            raise SpliceError("an edit would leave a pair of tags empty")
        if previous_edit:
            if run_start == previous_end:
                previous_edit, adjusted_edit = _preserve_space_side(text, previous_edit, run_start, edit)
            yield previous_edit
        previous_edit, previous_end = adjusted_edit, edit.end
    if previous_edit:
        yield previous_edit


def _preserve_space_side(text: str, left: Edit, run_start: int, right: Edit) -> tuple[Edit, Edit]:
    """Adjust the edits on both sides of a run of tags, so that a space stays on its side of the run."""
    old_spaces = text[run_start - 1] == " ", text[right.start] == " "
    new_spaces = (
        (left.replacement[-1:] or text[left.start - 1 : left.start]) == " ",
        (right.replacement[:1] or text[right.end : right.end + 1]) == " ",
    )
    if (old_spaces, new_spaces) == ((True, False), (False, True)):
        left = replace(left, replacement=left.replacement + " ")
        right = replace(right, end=right.end + (not right.replacement), replacement=right.replacement[1:])
    elif (old_spaces, new_spaces) == ((False, True), (True, False)):
        left = replace(left, start=left.start - (not left.replacement), replacement=left.replacement[:-1])
        right = replace(right, replacement=" " + right.replacement)
    return left, right
