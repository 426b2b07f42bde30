"""Validating the input format and the output file, so that no user text is lost."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from teinei.errors import IncompatibleOutputError, TeineiError
from teinei.formats import is_document, is_plain_text
from teinei.storage import STDIN, OutputFile, open_input


def _require_known_format(path: Path, file_format: str | None) -> None:
    """Raise TeineiError if `path` would be edited as plain text only because its extension is unknown."""
    if not (is_document(path, file_format) or is_plain_text(path, file_format)):
        raise TeineiError(
            f"{path}: unknown extension {path.suffix!r}: pass `file_format='text'` if every line is prose, "
            "or `file_format` with the name of its format"
        )


def open_report_output(path: Path | None, inputs: Iterable[Path | None]) -> OutputFile:
    """Return the destination of labels or JSON Lines, which never replace an input or a document."""
    output = OutputFile(path or STDIN, filter(None, inputs))
    if _is_existing_document(output):
        raise TeineiError(f"{path} exists, and a report would replace its text: write to another file")
    return output


def open_result_output(
    path: Path | None,
    input_path: Path,
    other_inputs: Iterable[Path | None],
    *,
    file_format: str | None,
    is_report: bool,
    overwrite: bool,
    allows_in_place: bool,
) -> OutputFile:
    """Return the destination of a translation or a rewrite of `input_path`.

    Plain text may replace `input_path` only with `allows_in_place` or `overwrite`, and an existing document
    only with `overwrite`. A document's own job decides what it may replace.
    """
    _require_known_format(input_path, file_format)
    if is_report:
        return open_report_output(path, [input_path, *other_inputs])
    output = OutputFile(path or STDIN, filter(None, other_inputs), [input_path])
    if overwrite or is_document(input_path, file_format):
        return output
    if output.is_same_file(input_path):
        if not allows_in_place:
            raise IncompatibleOutputError(f"{path} is the input file, so its text would be lost")
    elif _is_existing_document(output):
        raise IncompatibleOutputError(f"{path} exists, and plain text cannot be merged into it")
    return output


def _is_existing_document(output: OutputFile) -> bool:
    if not (is_document(output.path) and output.has_content()):
        return False
    with open_input(output.path) as file:
        first_line = next((line for line in file if line.strip()), None)
    return first_line is not None and not _is_report_line(first_line)


def _is_report_line(line: bytes) -> bool:
    with suppress(ValueError, RecursionError):
        fields = json.loads(line)
        if isinstance(fields, dict) and "label" in fields:
            return isinstance(fields.get("edits", fields.get("markers")), list)
    return False
