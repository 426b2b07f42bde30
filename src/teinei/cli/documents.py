"""Printing the results of `rewrite`, `translate` and `detect` for a document."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from teinei.cli.flags import substitute_flags
from teinei.cli.json_lines import iter_json_line
from teinei.cli.summaries import format_count, print_outcomes
from teinei.diagnostics import escape_control_characters, print_diagnostic
from teinei.jobs.documents import DocumentResult, LocatedResult
from teinei.jobs.text_output import open_text_output, write_blocks
from teinei.storage import OutputFile
from teinei.text.json_blocks import get_fields
from teinei.types import Detection, Label


def print_detections(
    detections: list[LocatedResult[Detection]], name: str, output: OutputFile, as_json: bool
) -> None:
    with open_text_output(output) as write:
        if as_json:
            write_blocks(write, _iter_json_lines(detections))
        else:
            name = escape_control_characters(name)
            write("".join(f"{name}:{entry.line}: {entry.result.label}\n" for entry in detections))
    label_counts = Counter(entry.result.label for entry in detections)
    counts = ", ".join(f"{label_counts[label]} {label}" for label in Label if label_counts[label])
    print_diagnostic(f"{format_count(len(detections), 'segment')}: {counts or 'nothing to label'}")


def print_document_result(result: DocumentResult, output: OutputFile, as_json: bool) -> None:
    """Print the notices and the summary, and with `as_json` the segments. Raises if text is untranslated."""
    if as_json:
        with open_text_output(output) as write:
            write_blocks(write, _iter_json_lines(result.segments))
    output_name = result.name if output.is_stream or as_json else output.path
    for kind, notices in (("stale", result.stale), ("obsolete", result.obsolete)):
        for line, key, reason in notices:
            print_diagnostic(f"{output_name}:{line}: {kind}: {key and f'{key}: '}{substitute_flags(reason)}")
    if result.stale:
        count = len(result.stale)
        print_diagnostic(f"{count} stale: correct the text, or pass --mark-reviewed to accept it as it is")
    if result.kept:
        print_diagnostic(f"{result.kept} existing translations kept; --overwrite replaces them")
    print_outcomes(result.count_outcomes())


def _iter_json_lines(segments: Iterable[LocatedResult[Any]]) -> Iterator[str]:
    for segment in segments:
        location = {"line": segment.line, "key": segment.key, "text": segment.text}
        yield from iter_json_line(location | get_fields(segment.result))
