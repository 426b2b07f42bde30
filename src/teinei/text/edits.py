"""Applying edits to a text."""

from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import islice
from operator import attrgetter

from teinei.types import Edit

_BATCH_SIZE = 1000
_get_start, _get_end = attrgetter("start"), attrgetter("end")


def sort_edits(edits: Iterable[Edit]) -> list[Edit]:
    """Sort `edits` by offset. Duplicates, and edits that overlap an earlier one, are dropped."""
    # Two stable sorts, since a tuple key for each edit would take as much memory again as the edits.
    sorted_edits = sorted(edits, key=_get_end)
    sorted_edits.sort(key=_get_start)
    disjoint_edits: list[Edit] = []
    for edit in sorted_edits:
        if not disjoint_edits or (edit.start >= disjoint_edits[-1].end and edit != disjoint_edits[-1]):
            disjoint_edits.append(edit)
    return disjoint_edits


def batch_edits(edits: Iterable[Edit]) -> Iterator[list[Edit]]:
    edit_iterator = iter(edits)
    while batch := list(islice(edit_iterator, _BATCH_SIZE)):
        yield batch


def coalesce_batch(text: str, batch: list[Edit]) -> list[Edit]:
    """Replace a full batch of ordered edits with one edit that has the same effect, to save memory."""
    if len(batch) < _BATCH_SIZE:
        return batch
    start, end = batch[0].start, batch[-1].end
    shifted_edits = (Edit(edit.start - start, edit.end - start, edit.replacement) for edit in batch)
    return [Edit(start, end, apply_edits(text[start:end], shifted_edits))]


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    sorted_edits = sort_edits(edits)
    return apply_ordered_edits(text, sorted_edits) if sorted_edits else text


def apply_ordered_edits(text: str, edits: Iterable[Edit]) -> str:
    """Apply `edits`, which must be sorted and disjoint, so that they can be consumed lazily."""
    output = StringIO()  # a list of the pieces would take 60 bytes for each
    offset = 0
    for edit in edits:
        output.write(text[offset : edit.start])
        output.write(edit.replacement)
        offset = edit.end
    output.write(text[offset:])
    return output.getvalue()
