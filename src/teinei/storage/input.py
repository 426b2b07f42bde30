"""Reading input files and standard input as UTF-8 lines."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from io import BufferedReader
from itertools import chain
from pathlib import Path

from teinei.errors import TeineiError
from teinei.storage.descriptors import get_stdin_reader
from teinei.storage.paths import STDIN, find_descriptor, get_display_name, get_file_id, wrap_os_errors

BOM = "\ufeff"
MAX_LINE_BYTES = 10_000_000
_CHUNK_BYTES = 1 << 18


@contextmanager
def open_input(path: Path) -> Iterator[BufferedReader]:
    """Open `path`, or standard input for "-", and convert each OSError to a TeineiError.

    The file that standard output is redirected to is rejected: `>` has truncated it, and with `>>` the
    command would read its own output.
    """
    with wrap_os_errors(path):
        if sys.stdin is None and (path == STDIN or find_descriptor(path) == 0):
            raise TeineiError("standard input is closed: pass an input file")
        if is_stdout_file(path):
            raise TeineiError(
                f"{get_display_name(path)}: input file is also standard output: use another file"
            )
        with nullcontext(get_stdin_reader()) if path == STDIN else path.open("rb") as file:
            yield file


def is_stdout_file(path: Path) -> bool:
    """Return whether the input `path` is the regular file that standard output is redirected to."""
    file_id = get_file_id(0 if path == STDIN else path)
    return file_id is not None and file_id == get_file_id(1)


def decode_utf8(data: bytes, name: str, first_line: int = 1) -> str:
    """Decode `data`, or raise TeineiError with `name` and the line number, counted from `first_line`."""
    try:
        # UTF-16 without a BOM is valid UTF-8 that contains NULs, and must be rejected.
        error_offset = data.find(b"\0")
        if error_offset < 0:
            return data.decode("utf-8")
    except UnicodeDecodeError as error:
        error_offset = error.start
    line_number = first_line + data.count(b"\n", 0, error_offset)
    raise TeineiError(f"{name}:{line_number}: not UTF-8 text: save it as UTF-8")


def read_line_batches(path: Path) -> Iterator[list[str]]:
    """Stream a file's lines, or standard input's for "-", with their line ends and BOM.

    A batch is the complete lines of one read, so that a slow writer's lines are not delayed.
    """
    name = get_display_name(path)
    line_number = 1
    partial_line = bytearray()
    with open_input(path) as file:
        while chunk := file.read1(_CHUNK_BYTES):
            complete_lines, newline, remainder = chunk.rpartition(b"\n")
            if newline:
                text = decode_utf8(bytes(partial_line) + complete_lines, name, line_number)
                partial_line.clear()
                lines = [line + "\n" for line in text.split("\n")]
                line_number += len(lines)
                yield lines
            partial_line += remainder
            if len(partial_line) > MAX_LINE_BYTES:
                raise TeineiError(
                    f"{name}:{line_number}: line length exceeds the limit of {MAX_LINE_BYTES:,} bytes"
                )
    if partial_line:
        yield [decode_utf8(bytes(partial_line), name, line_number)]


def read_raw_lines(path: Path) -> Iterator[str]:
    return chain.from_iterable(read_line_batches(path))


def strip_line(raw_line: str) -> str:
    return raw_line.removeprefix(BOM).rstrip("\r\n")


def read_lines(path: Path) -> list[str]:
    return [strip_line(line) for line in read_raw_lines(path)]


def require_same_length(columns: Iterable[tuple[str, int]]) -> None:
    """Raise TeineiError unless all (name, line count) pairs in `columns` have the same count."""
    (first_name, expected_count), *other_columns = columns
    for name, line_count in other_columns:
        if line_count != expected_count:
            raise TeineiError(
                f"{name} has {line_count} lines but {first_name} has {expected_count}: align them by line"
            )
