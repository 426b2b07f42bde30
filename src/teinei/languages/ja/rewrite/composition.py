"""Composing two passes of edits into one pass on the original text."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import accumulate

from teinei.grammar.analysis import EditPlan
from teinei.text.edits import apply_edits, sort_edits
from teinei.types import Edit


def compose_plans(earlier: EditPlan, later: EditPlan, intermediate_text: str) -> EditPlan:
    """`earlier` produced `intermediate_text`, and `later` edits that.

    Edits that touch are merged. The merged edit has the messages of all, and the rule of the leftmost.
    """
    earlier_edits = sort_edits(earlier.edits)
    if not earlier_edits:
        return EditPlan(later.edits, earlier.ambiguities + later.ambiguities)
    shifts = [0, *accumulate(len(edit.replacement) - (edit.end - edit.start) for edit in earlier_edits)]
    # The earlier edits, with the offsets that their replacements have in `intermediate_text`.
    applied_edits = [
        Edit(
            edit.start + shifts[index], edit.end + shifts[index + 1], edit.replacement, edit.reason, edit.rule
        )
        for index, edit in enumerate(earlier_edits)
    ]

    def restore_span(start: int, end: int) -> tuple[int, int]:
        """The original span of a span of `intermediate_text`, widened to the edits that it touches."""
        first = bisect_left(applied_edits, start, key=lambda edit: edit.end)
        stop = bisect_right(applied_edits, end, key=lambda edit: edit.start)
        if first < stop:
            start, end = min(start, applied_edits[first].start), max(end, applied_edits[stop - 1].end)
        return start - shifts[first], end - shifts[stop]

    later_edits = sort_edits(later.edits)
    later_edit_set = set(later_edits)
    plan = EditPlan([], list(earlier.ambiguities))
    for group in _group_touching_edits(sorted([*applied_edits, *later_edits], key=lambda edit: edit.start)):
        start, end = group[0].start, max(edit.end for edit in group)
        inner_edits = (
            Edit(edit.start - start, edit.end - start, edit.replacement)
            for edit in group
            if edit in later_edit_set
        )
        replacement = apply_edits(intermediate_text[start:end], inner_edits)
        reason = "; ".join(dict.fromkeys(edit.reason for edit in group))
        plan.edits.append(Edit(*restore_span(start, end), replacement, reason, group[0].rule))
    for ambiguity in later.ambiguities:
        start, end = restore_span(ambiguity.start, ambiguity.end)
        plan.ambiguities.append(replace(ambiguity, start=start, end=end))
    return plan


def _group_touching_edits(edits: list[Edit]) -> list[list[Edit]]:
    groups: list[list[Edit]] = []
    end = -1
    for edit in edits:
        if edit.start > end:
            groups.append([])
        groups[-1].append(edit)
        end = max(end, edit.end)
    return groups
