"""Streaming sentence pairs from plain or compressed files."""

import heapq
import random
import unicodedata
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import TypeVar

from xopen import xopen

from teinei.errors import TeineiError
from teinei.storage import MAX_LINE_BYTES, decode_utf8, strip_line

Pair = tuple[str, str]
T = TypeVar("T")


def _read_raw_lines(path: Path) -> Iterator[bytes]:
    try:
        with xopen(path, "rb", threads=0) as file:
            for line_number, line in enumerate(iter(partial(file.readline, MAX_LINE_BYTES + 1), b""), 1):
                if len(line) > MAX_LINE_BYTES:
                    raise TeineiError(
                        f"{path}:{line_number}: a line is over {MAX_LINE_BYTES:,} bytes: split it"
                    )
                yield line
    except TeineiError:
        raise
    except Exception as error:  # each decompressor has its own exception classes
        raise TeineiError(f"{path}: cannot be read ({error}): replace the file") from error


def _read_lines(path: Path, lenient: bool) -> Iterator[str]:
    for line_number, line in enumerate(_read_raw_lines(path), 1):
        yield strip_line(
            line.decode("utf-8", "replace") if lenient else decode_utf8(line, str(path), line_number)
        )


def read_pairs(source: Path, target: Path | None = None, lenient: bool = False) -> Iterator[Pair]:
    """Yield the first two columns of the TSV `source`, or the lines of `source` and `target`.

    Whitespace is collapsed and text is NFC-normalised. With `lenient`, a malformed line is yielded for a
    filter to drop and report.
    """
    rows: Iterator[list[str]]
    if target is None:
        rows = (line.split("\t", 2)[:2] for line in _read_lines(source, lenient))
    else:
        rows = _zip_files(source, target, lenient)
    for line_number, (english, *rest) in enumerate(rows, 1):
        if not rest and english.strip() and not lenient:
            raise TeineiError(f"{source}:{line_number}: no tab: expected English, a tab and the translation")
        yield _normalize_text(english), _normalize_text("".join(rest))


def _normalize_text(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _zip_files(source: Path, target: Path, lenient: bool) -> Iterator[list[str]]:
    for count, (source_line, target_line) in enumerate(
        zip_longest(_read_lines(source, lenient), _read_lines(target, lenient))
    ):
        if source_line is None or target_line is None:
            shorter_path, longer_path = (source, target) if source_line is None else (target, source)
            raise TeineiError(
                f"{shorter_path} ends after {count} lines but {longer_path} has more: align them by line"
            )
        yield [source_line, target_line]


def write_pairs(path: Path, pairs: Iterable[Pair]) -> int:
    """Write `pairs` as TSV, and return their count."""
    count = 0
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for source, target in pairs:
            file.write(f"{source}\t{target}\n")
            count += 1
    return count


def sample_stream(items: Iterable[T], count: int, seed: object) -> list[T]:
    """Return up to `count` random items in random order, with at most `count` in memory."""
    rng = random.Random(str(seed))
    return heapq.nsmallest(count, items, key=lambda _: rng.random())
