"""Dividing a long segment into blocks that can be translated one after another, in bounded memory."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from teinei.text.markup import Markup, MarkupKind, find_markup

BLOCK_LENGTH = 50_000
"""A block ends at the first sentence end after this many characters, or else at twice as many."""
_SENTENCE_END = re.compile(r"(?<=[.!?])(?=\s)|(?<=[。！？])|(?=\n)")


class Block(NamedTuple):
    text: str
    markup: list[Markup]
    """The markup of the whole segment, in which an ICU message may span blocks. Offsets are into `text`."""


def split_blocks(segment: str, keep: tuple[str, ...] = ()) -> Iterator[Block]:
    """Yield at least one block. Their texts concatenate to `segment`, and none ends inside markup."""
    block_start = text_start = 0
    block_markup: list[Markup] = []
    for markup in chain(find_markup(segment, keep), [None]):
        text_end = markup.start if markup else len(segment)
        is_before_break = markup is not None and markup.kind is MarkupKind.BREAK
        while block_end := _find_block_end(segment, block_start, text_start, text_end, is_before_break):
            yield Block(segment[block_start:block_end], block_markup)
            block_start, block_markup = block_end, []
        if markup:
            block_markup.append(Markup(markup.start - block_start, markup.end - block_start, markup.kind))
            text_start = markup.end
    yield Block(segment[block_start:], block_markup)


def _find_block_end(
    segment: str, block_start: int, text_start: int, text_end: int, is_before_break: bool
) -> int | None:
    """Return the block's end if it is in the plain text `segment[text_start:text_end]`, else None."""
    min_end = max(block_start + BLOCK_LENGTH, text_start)
    max_end = max(block_start + 2 * BLOCK_LENGTH, text_start)
    if text_end < min_end:
        return None
    if sentence_end := _SENTENCE_END.search(segment, min_end, min(max_end, text_end)):
        return sentence_end.start()
    if text_end < max_end:
        return text_end if is_before_break else None
    space_index = segment.find(" ", max_end, min(max_end + BLOCK_LENGTH, text_end))
    return max(space_index, max_end)
