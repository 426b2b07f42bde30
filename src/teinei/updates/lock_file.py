"""`teinei.lock`: the records of every output file of a project, as JSON with one record per line."""

import json
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from teinei.errors import TeineiError
from teinei.storage import OutputFile, wrap_os_errors
from teinei.updates.records import ABSENT, BlockRecord, FileRecord, Record, State, compute_hash

LOCK_FILE_NAME = "teinei.lock"
FORMAT_VERSION = 1
_PROJECT_MARKERS = ("teinei.toml", ".git")
_HASH = re.compile(rf"[0-9a-f]+|{ABSENT}")


class LockFile:
    """The section of a lock file that describes `output_path`."""

    def __init__(self, output_path: Path) -> None:
        output_path = Path(os.path.realpath(output_path))
        self.path, files = _find_lock_file(output_path)
        self._key = output_path.relative_to(self.path.parent).as_posix()
        OutputFile(self.path)  # An unwritable lock file must fail the run before any work is done.
        with _wrap_format_errors(self.path):
            self.record = _parse_file_record(files[self._key]) if self._key in files else None

    @contextmanager
    def stage_record(self, record: FileRecord) -> Iterator[None]:
        """Write `record` if the block, which writes the output, succeeds.

        The new lock file is staged first, so a full disk cannot separate it from the output. A crash
        between the two leaves text that the lock file does not list, which counts as manual.
        """
        if record == self.record:
            yield
            return
        from filelock import FileLock

        # Runs for different outputs share the lock file, and may end at the same time.
        mutex_path = Path(
            tempfile.gettempdir(), f"teinei-{compute_hash(os.path.expanduser('~') + str(self.path))}"
        )
        with wrap_os_errors(mutex_path), FileLock(mutex_path), OutputFile(self.path).open() as writer:
            files = _read_files(self.path) | {self._key: _format_file_record(record)}
            content = {"version": FORMAT_VERSION, "files": dict(sorted(files.items()))}
            writer.write(json.dumps(content, ensure_ascii=False, indent=2).encode(errors="backslashreplace"))
            writer.write(b"\n")
            writer.flush()
            yield


def _find_lock_file(output_path: Path) -> tuple[Path, dict[str, Any]]:
    """Return the nearest lock file that lists `output_path`, else the project root's, and its sections."""
    root = next(
        (
            path
            for path in output_path.parents
            if any(os.path.exists(path / name) for name in _PROJECT_MARKERS)
        ),
        None,
    )
    if root is None:
        working_directory = Path(os.path.realpath(os.curdir))
        root = working_directory if working_directory in output_path.parents[:-1] else output_path.parent
    for directory in output_path.parents:
        files = _read_files(directory / LOCK_FILE_NAME)
        if output_path.relative_to(directory).as_posix() in files:
            return directory / LOCK_FILE_NAME, files
    return root / LOCK_FILE_NAME, {}


def _read_files(path: Path) -> dict[str, Any]:
    if not os.path.lexists(path):
        return {}
    with wrap_os_errors(path):
        data = path.read_bytes()
    with _wrap_format_errors(path):
        content = json.loads(data)
        if content["version"] != FORMAT_VERSION:
            raise TeineiError(
                f"{path}: format version is {content['version']!r}, but this release reads {FORMAT_VERSION}: "
                "upgrade teinei"
            )
        return {**content["files"]}


@contextmanager
def _wrap_format_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise TeineiError(
            f"{path}: not a valid lock file ({type(error).__name__}: {error}): "
            "resolve its merge conflict or restore it from version control"
        ) from error


def _parse_file_record(section: Any) -> FileRecord:
    entries = {key: _parse_record(value) for key, value in section.get("entries", {}).items()}
    rows = (value.split(" | ") for value in section.get("blocks", ()))
    blocks = [
        BlockRecord(_parse_record(text), _parse_record(markup), *sketches.split())
        for text, markup, sketches in rows
    ]
    if blocks and not (
        len(blocks) > 1 and blocks[0].text.source_hash == blocks[-1].text.source_hash != ABSENT
    ):
        raise ValueError("the first and the last block must be the header and the footer")
    return FileRecord(section["language"] + "", section["formality"], entries, blocks)


def _parse_record(value: str) -> Record:
    state, *hashes = value.split()
    if not all(map(_HASH.fullmatch, hashes)):
        raise ValueError(f"expected a state and hashes, got {value[:80]!r}")
    source_hash, target_hash, *previous_hash = hashes
    return Record(source_hash, target_hash, State(state), *previous_hash)


def _format_file_record(record: FileRecord) -> dict[str, Any]:
    section: dict[str, Any] = {"language": record.language, "formality": record.formality}
    if record.blocks:
        section["blocks"] = [
            f"{_format_record(block.text)} | {_format_record(block.markup)} | "
            f"{block.source_sketch} {block.target_sketch}"
            for block in record.blocks
        ]
    else:
        section["entries"] = {key: _format_record(value) for key, value in sorted(record.entries.items())}
    return section


def _format_record(record: Record) -> str:
    suffix = "" if record.previous_hash == ABSENT else f" {record.previous_hash}"
    return f"{record.state} {record.source_hash} {record.target_hash}{suffix}"
