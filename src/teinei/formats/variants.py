"""The variants of an entry: usually one text, or one for each branch of an ICU message."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from teinei.formats import icu
from teinei.formats.base import Document, Entry
from teinei.formats.conventions import build_variants, normalize_string
from teinei.formats.excerpts import excerpt_variants
from teinei.formats.segment import Piece, Role, Segment
from teinei.formats.tag_edits import SpliceError
from teinei.text.edits import sort_edits
from teinei.types import Edit

_EditKey = tuple[int, int, str]


class MessageVariant(NamedTuple):
    text: str
    source: str | None
    segment: Segment | None = None
    """Maps offsets in `text` to the entry's text, if the two differ."""

    def get_entry_span(self, start: int, end: int) -> tuple[int, int]:
        return self.segment.get_raw_span(start, end) if self.segment else (start, end)


def parse_entry_message(document: Document, entry: Entry) -> icu.Message | None:
    try:
        return icu.parse_message(entry.segment.text) if document.is_catalog else None
    except icu.IcuError as error:
        raise document.file.create_error(entry.start, f"not a valid ICU message: {error}") from error


def list_variants(document: Document, entry: Entry) -> list[MessageVariant]:
    text = entry.segment.text
    segments: Sequence[Segment | None] = [None]
    if message := parse_entry_message(document, entry):
        segments = _read_variants(text, message)
    elif document.is_catalog:
        segments = [normalize_string(text)]
    elif entry.is_quoted:
        segments = [_wrap_in_quotes(text)]
    sources = _align_sources(entry.source, len(segments))
    return [
        MessageVariant(segment.text if segment else text, source, segment)
        for segment, source in zip(segments, sources, strict=True)
    ]


def merge_variant_edits(
    variants: Sequence[MessageVariant], edits: Sequence[Sequence[Edit]]
) -> Iterable[Edit]:
    """Map each variant's `edits` to sorted edits of the entry.

    Raises:
        SpliceError: Two variants edit their shared text differently.
    """
    if len(variants) == 1:  # lazily, since a long text has too many edits to copy
        return _map_edits(variants[0].segment, edits[0])
    edits_by_variant = [
        {
            (edit.start, edit.end, edit.replacement): edit
            for edit in _map_edits(variant.segment, variant_edits)
        }
        for variant, variant_edits in zip(variants, edits, strict=True)
    ]
    merged = {key: edit for variant_edits in edits_by_variant for key, edit in variant_edits.items()}
    keys = sorted(merged)
    for variant, variant_edits in zip(variants, edits_by_variant, strict=True):
        if variant.segment and any(key not in variant_edits for key in _select_inside(variant.segment, keys)):
            raise SpliceError("its branches need different edits to the words that they share")
    return sort_edits(merged.values())


def _map_edits(segment: Segment | None, edits: Sequence[Edit]) -> Iterable[Edit]:
    sorted_edits = sort_edits(edits)
    return segment.iter_spliced_edits(segment.iter_fitted_edits(sorted_edits)) if segment else sorted_edits


def _select_inside(segment: Segment, keys: list[_EditKey]) -> Iterator[_EditKey]:
    """Yield those of the sorted `keys` whose span is within one piece of `segment`."""
    for piece in segment.pieces:
        candidates = keys[bisect_left(keys, (piece.start,)) : bisect_left(keys, (piece.end + 1,))]
        yield from (key for key in candidates if key[1] <= piece.end)


def _read_variants(text: str, message: icu.Message) -> list[Segment]:
    variants = icu.expand_variants(message)
    expanded_length = sum(len(piece.text) for pieces in variants for piece in pieces)
    is_repetitive = icu.is_repetitive(expanded_length, len(text))
    return build_variants(text, excerpt_variants(text, variants) if is_repetitive else variants)


def _align_sources(source: str | None, variant_count: int) -> Sequence[str | None]:
    if not source:
        return [None] * variant_count
    try:
        message = icu.parse_message(source)
    except icu.IcuError:
        return [None] * variant_count
    segments: Sequence[Segment | None] = (
        _read_variants(source, message) if message else [normalize_string(source)]
    )
    texts = [segment.text if segment else source for segment in segments]
    if len(texts) == variant_count:
        return texts
    joined_text = " ".join(texts)
    if icu.is_repetitive(len(joined_text) * variant_count, len(joined_text)):
        return [joined_text, *[None] * (variant_count - 1)]
    return [joined_text] * variant_count


def _wrap_in_quotes(text: str) -> Segment:
    """Enclose `text` in 『』, which also mask any quotation marks inside it."""
    end = len(text)
    marks = Piece("『", 0, 0, Role.MARKUP), Piece("』", end, end, Role.MARKUP)
    return Segment(text, [marks[0], Piece(text, 0, end, Role.TEXT), marks[1]])
