"""Edits as a unified diff. The changed lines are known, and difflib's search for them is quadratic."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate

from teinei.formats.base import File
from teinei.text.edits import apply_edits, sort_edits
from teinei.types import Edit

_CONTEXT_LINE_COUNT = 3
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


@dataclass
class _Change:
    start: int
    end: int
    """The range of line indices that `edits` modify."""
    edits: list[Edit]


def create_patch(file: File, edits: Iterable[Edit]) -> str:
    lines = _LINE.findall(file.raw)
    line_starts = [0, *accumulate(map(len, lines))]
    output = []
    line_count_delta = 0
    for hunk in _group_hunks(line_starts[:-1], edits):
        start, end = (
            max(hunk[0].start - _CONTEXT_LINE_COUNT, 0),
            min(hunk[-1].end + _CONTEXT_LINE_COUNT, len(lines)),
        )
        body = []
        line_index, new_line_count = start, end - start
        for change in hunk:
            old_lines, offset = lines[change.start : change.end], line_starts[change.start]
            shifted_edits = (
                replace(edit, start=edit.start - offset, end=edit.end - offset) for edit in change.edits
            )
            new_lines = _LINE.findall(apply_edits("".join(old_lines), shifted_edits))
            body += (
                _prefix_lines(" ", lines[line_index : change.start])
                + _prefix_lines("-", old_lines)
                + _prefix_lines("+", new_lines)
            )
            line_index, new_line_count = change.end, new_line_count + len(new_lines) - len(old_lines)
        output += [
            f"@@ -{start + 1},{end - start} +{start + 1 + line_count_delta},{new_line_count} @@\n",
            *body,
        ]
        output += _prefix_lines(" ", lines[line_index:end])
        line_count_delta += new_line_count - (end - start)
    # The tab tells `patch` where a name with spaces ends.
    name = file.name + "\t" * (" " in file.name)
    return "".join([f"--- {name}\n+++ {name}\n", *output]) if output else ""


def _group_hunks(line_starts: list[int], edits: Iterable[Edit]) -> list[list[_Change]]:
    hunks: list[list[_Change]] = []
    for edit in sort_edits(edits):
        start, end = bisect_right(line_starts, edit.start) - 1, bisect_right(line_starts, edit.end)
        last_change = hunks[-1][-1] if hunks else None
        if last_change and start <= last_change.end:
            last_change.end = end
            last_change.edits.append(edit)
        elif last_change and start <= last_change.end + 2 * _CONTEXT_LINE_COUNT:
            hunks[-1].append(_Change(start, end, [edit]))
        else:
            hunks.append([_Change(start, end, [edit])])
    return hunks


def _prefix_lines(prefix: str, lines: list[str]) -> list[str]:
    return [prefix + line + "\n\\ No newline at end of file\n" * (not line.endswith("\n")) for line in lines]
