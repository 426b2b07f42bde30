"""Shortening the variants of an ICU message, so that text which they share is not analysed once for each."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain

from teinei.formats.segment import Piece, Role, Segment
from teinei.text.markup import PLACEHOLDER
from teinei.text.normalized_text import NormalizedText
from teinei.text.offsets import Span
from teinei.text.windows import find_boundaries

_CONTEXT_LENGTH = 100
_MAX_SENTENCE_LENGTH = 300


def excerpt_variants(text: str, variants: Sequence[list[Piece]]) -> Iterator[list[Piece]]:
    """Yield each variant of `text` as the sentences around the pieces that no earlier variant has.

    The first variant is therefore whole. A line break replaces each omission.
    """
    seen_pieces: set[Piece] = set()
    split_offsets = [0, len(text)]
    for pieces in _mask_shared_quotations(text, variants):
        spans = _find_context(Segment(text, pieces), seen_pieces, split_offsets)
        seen_pieces.update(pieces)
        excerpt = list(_clip_pieces(pieces, spans, "\n"))
        split_offsets = sorted({*split_offsets, *_find_split_offsets(Segment(text, excerpt))})
        yield excerpt


def _mask_shared_quotations(text: str, variants: Sequence[list[Piece]]) -> Iterator[list[Piece]]:
    """Replace the long quotations and tokens that all variants share, which have no split offsets."""
    shared_pieces = set(variants[0]).intersection(*variants)
    shared = Segment(text, [piece for piece in variants[0] if piece in shared_pieces])
    normalized = NormalizedText(shared.text)
    hidden_spans = [
        normalized.get_original_span(*match.span()) for match in re.finditer(PLACEHOLDER, normalized.text)
    ]
    if normalized.has_unclosed_quotation:  # a branch may close it
        hidden_spans.pop()
    long_spans = [shared.get_raw_span(*span) for span in hidden_spans if span[1] - span[0] > _CONTEXT_LENGTH]
    boundaries = [0, *chain.from_iterable(long_spans), len(text)]
    visible_spans = list(zip(boundaries[::2], boundaries[1::2], strict=True))
    masked = {piece: list(_clip_pieces([piece], visible_spans, PLACEHOLDER)) for piece in shared_pieces}
    for pieces in variants:
        yield [part for piece in pieces for part in masked.get(piece, (piece,))]


def _find_split_offsets(excerpt: Segment) -> Iterator[int]:
    """Yield the sentence starts outside quotations and markup, as offsets in the message."""
    normalized = NormalizedText(excerpt.text)
    for boundary in find_boundaries(normalized.text, "en", _MAX_SENTENCE_LENGTH)[1:-1]:
        offset = normalized.get_original_span(boundary, boundary)[0]
        yield excerpt.get_raw_span(offset, offset)[0]


def _find_context(variant: Segment, seen_pieces: set[Piece], split_offsets: list[int]) -> list[Span]:
    """Return disjoint spans that cover each unseen piece and its context, extended to `split_offsets`."""
    spans: list[Span] = []
    for index, piece in enumerate(variant.pieces):
        if piece in seen_pieces:
            continue
        start, end = variant.get_raw_span(
            max(variant.offsets[index] - _CONTEXT_LENGTH, 0),
            min(variant.offsets[index + 1] + _CONTEXT_LENGTH, len(variant.text)),
        )
        start, end = (
            split_offsets[bisect_right(split_offsets, start) - 1],
            split_offsets[bisect_left(split_offsets, end)],
        )
        if spans and start <= spans[-1][1]:
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _clip_pieces(pieces: list[Piece], spans: list[Span], separator: str) -> Iterator[Piece]:
    """Yield the parts of `pieces` inside `spans`, with `separator` wherever a span starts inside them."""
    for span_index, (span_start, span_end) in enumerate(spans):
        if span_index and pieces[0].start < span_start <= pieces[-1].end:
            yield Piece(separator, span_start, span_start, Role.MARKUP)
        first_index = bisect_right(pieces, span_start, key=lambda piece: piece.end)
        for piece in pieces[first_index : bisect_left(pieces, span_end, key=lambda piece: piece.start)]:
            if piece.role is Role.TEXT:
                start, end = max(piece.start, span_start), min(piece.end, span_end)
                yield Piece(piece.text[start - piece.start : end - piece.start], start, end, Role.TEXT)
            else:
                yield piece
