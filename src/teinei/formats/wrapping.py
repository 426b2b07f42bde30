"""Line wrapping of translations."""

import re
from bisect import bisect_left
from itertools import accumulate, pairwise

from teinei.formats.segment import MARKUP_PLACEHOLDER, UNSPACED_SCRIPT
from teinei.text.markup import MarkupKind, find_markup

_BREAK_OPPORTUNITY = re.compile(
    rf" +(?![ !?:;»])|(?<={UNSPACED_SCRIPT.pattern})(?=[\u30a1-\u30fa\u3400-\u9fff])(?<![\u30a1-\u9fff「])"
    r"|(?<=[、。])(?=\w)"
)


def find_break_spans(text: str) -> list[tuple[int, int]]:
    """Return the spaces, and Japanese word starts, that are outside markup and outside any pair of tags."""
    tags = [tag for tag in MARKUP_PLACEHOLDER.finditer(text) if not tag[0].endswith("/>")]
    depths = [0, *accumulate(-1 if tag[0].startswith("</") else 1 for tag in tags)]
    tag_starts = [tag.start() for tag in tags]
    markup_offsets = {
        offset
        for start, end, kind in find_markup(text)
        if kind is not MarkupKind.TAG
        for offset in range(start + 1, end)
    }
    return [
        match.span()
        for match in _BREAK_OPPORTUNITY.finditer(text.rstrip())
        if match.start()
        and match.start() not in markup_offsets
        and depths[bisect_left(tag_starts, match.start())] <= 0
    ]


def wrap_text(text: str, width: int) -> str:
    """Break the lines that are longer than `width`."""
    return "\n".join(_wrap_line(line, width) for line in text.split("\n"))


def _wrap_line(text: str, width: int) -> str:
    lines = []
    start = 0
    for (end, next_start), (next_end, _) in pairwise([*find_break_spans(text), (len(text), len(text))]):
        if next_end - start > width:
            lines.append(text[start:end])
            start = next_start
    return "\n".join([*lines, text[start:]])
