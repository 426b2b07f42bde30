"""Splitting a document that has no keys into blocks: paragraphs, table cells or cues."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from teinei.formats.base import Document
from teinei.updates.base import SourceUnit
from teinei.updates.records import compute_hash

# The closing tag of a block, or else the rest of its line.
_SUFFIX = re.compile(r"[ \t\r\n]*+</[^<>]*+>|[^\r\n]*+")
_OPENING_TAG = re.compile(r"<[A-Za-z][^<>]*+>\s*+\Z")
_BLANK_LINE = re.compile(r"(?>\r\n?|\n){2}")
_LEADING_LINE_ENDS = re.compile(r"\A(?>\r\n?|\n){1,2}")
_CUE_NUMBER = re.compile(r"(?<![^\r\n\ufeff])\d++(?=[ \t]*+[\r\n]++[^\r\n]{0,40}?-->)")


class Block(NamedTuple):
    """A text with the markup around it."""

    prefix: str
    text: str
    suffix: str
    start: int
    """The offset of `text` in the document."""

    @property
    def follows_blank_line(self) -> bool:
        """Whether a blank line precedes the text. True for the footer."""
        return not self.text or _BLANK_LINE.match(self.prefix) is not None

    @property
    def text_hash(self) -> str:
        return compute_hash(self.text)

    @property
    def markup_hash(self) -> str:
        """Cue numbers do not count, because inserting one cue changes all that follow."""
        return compute_hash(f"{_CUE_NUMBER.sub('', self.prefix)}\0{self.suffix}")


def split_blocks(document: Document) -> list[Block]:
    """Return the blocks. The first and last have no text: their prefixes are the header and the footer."""
    raw, offset = document.file.raw, document.file.start
    spans = (
        document.read_cues()
        if document.read_cues
        else [(entry.start, entry.end) for entry in document.entries]
    )
    blocks = []
    for (start, end), (next_start, _) in zip(spans, [*spans[1:], (len(raw), 0)], strict=False):
        suffix = _SUFFIX.match(raw, end, next_start)
        assert suffix is not None
        shares_line = suffix.end() == next_start < len(raw) and not suffix[0].endswith(">")
        blocks.append(Block(raw[offset:start], raw[start:end], "" if shares_line else suffix[0], start))
        offset = end + len(blocks[-1].suffix)
    blocks.append(Block(raw[offset:], "", "", len(raw)))
    # With a blank line before it, the first text has the markup that it would have anywhere else.
    prefix = document.file.newline * 2 + blocks[0].prefix
    header_end = _find_header_end(prefix)
    return [
        Block(prefix[:header_end], "", "", 0),
        blocks[0]._replace(prefix=prefix[header_end:]),
        *blocks[1:],
    ]


def _find_header_end(prefix: str) -> int:
    """Return the offset of the whitespace before the last tag of `prefix`, or else of its last blank line."""
    if prefix.rstrip().endswith(">") and _OPENING_TAG.match(prefix, tag_start := prefix.rfind("<")):
        return len(prefix[:tag_start].rstrip())
    return max(blank_line.start() for blank_line in _BLANK_LINE.finditer(prefix))


def join_blocks(blocks: Iterable[Block]) -> str:
    """Invert `split_blocks`. The result has no BOM."""
    text = "".join(part for block in blocks for part in (block.prefix, block.text, block.suffix))
    return _LEADING_LINE_ENDS.sub("", text)


def find_units(blocks: Sequence[Block], units: Sequence[SourceUnit]) -> list[range]:
    """For each block, the indices of the units that overlap it. A sentence can span several cues."""
    starts, ends = [unit.entry.start for unit in units], [unit.entry.end for unit in units]
    return [
        range(bisect_right(ends, block.start), bisect_left(starts, block.start + len(block.text)))
        if block.text
        else range(0)
        for block in blocks
    ]


def group_blocks(unit_ranges: Sequence[range]) -> Iterator[range]:
    """Yield the runs of blocks that share units, and so can only be generated together."""
    start = 0
    for index in range(1, len(unit_ranges) + 1):
        if index == len(unit_ranges) or not set(unit_ranges[index][:1]) & set(unit_ranges[index - 1][-1:]):
            yield range(start, index)
            start = index


def renumber_cues(text: str) -> str:
    numbers = count(1)
    return _CUE_NUMBER.sub(lambda _: str(next(numbers)), text)
