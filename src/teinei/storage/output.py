"""A command's output destination, validated before the work and again before it is replaced."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from teinei.errors import TeineiError
from teinei.storage.descriptors import STDOUT_NAME, DescriptorWriter, open_stdout
from teinei.storage.paths import (
    STDIN,
    find_descriptor,
    get_display_name,
    get_file_id,
    is_descriptor_path,
    wrap_os_errors,
)
from teinei.storage.replacement import open_atomic_writer, require_writable


class OutputFile:
    """A regular file that is replaced completely or not at all, or a stream that is appended to.

    Construct it before reading any input, so that every later change to the file is detected.

    Args:
        path: The destination. "-" is standard output.
        inputs: Files that must not be written to. `STDIN` is the file that standard input is redirected from.
        replaceable_inputs: Files that may be replaced, as by an in-place rewrite, but not appended to.

    Raises:
        TeineiError: `path` is one of the inputs, a directory or read-only, or its directory is missing.
    """

    def __init__(
        self, path: Path, inputs: Iterable[Path] = (), replaceable_inputs: Iterable[Path] = ()
    ) -> None:
        self.path = path
        self._name = STDOUT_NAME if path == STDIN else str(path)
        with wrap_os_errors(Path(self._name)):
            self._descriptor = 1 if path == STDIN else find_descriptor(path)
            self.is_stream = path == STDIN or is_descriptor_path(path) or _is_special_file(path)
            self._reject_inputs([*inputs, *(replaceable_inputs if self.is_stream else ())])
            if not self.is_stream:
                require_writable(path)
            elif path != STDIN:
                path.stat()  # A closed descriptor's number could be reused for another file before open().
            self._fingerprint = None if self.is_stream else _read_fingerprint(path)

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """Yield a binary writer. A stream is written at once, a regular file when the block ends.

        Raises:
            TeineiError: The write failed, or another process changed the file. The file is left as it is.
        """
        if self.path == STDIN:
            with open_stdout() as writer:
                yield writer
        elif self._descriptor is not None:
            yield cast(BinaryIO, DescriptorWriter(self._descriptor, self._name))
        elif self.is_stream:
            with wrap_os_errors(self.path), self.path.open("ab", buffering=0) as stream:
                yield cast(BinaryIO, DescriptorWriter(stream.fileno(), self._name))
        else:
            with open_atomic_writer(self.path, self.require_unchanged) as writer:
                yield writer
            with wrap_os_errors(self.path):
                self._fingerprint = _read_fingerprint(self.path)

    def write(self, data: bytes) -> None:
        """Write `data` as the whole output."""
        with self.open() as writer:
            writer.write(data)

    def has_content(self) -> bool:
        """Return whether writing the output would replace any bytes."""
        return not self.is_stream and self.path.exists() and self.path.stat().st_size > 0

    def is_same_file(self, input_path: Path) -> bool:
        """Return whether writing the output would replace `input_path`."""
        file_id = None if self.is_stream else get_file_id(self.path)
        return file_id is not None and file_id == get_file_id(0 if input_path == STDIN else input_path)

    def require_unchanged(self) -> None:
        """Raise TeineiError if another process has modified, replaced, created or deleted the file."""
        with wrap_os_errors(self.path):
            if not self.is_stream and _read_fingerprint(self.path) != self._fingerprint:
                raise TeineiError(f"{self.path}: file changed during the run and was not written: run again")

    def _reject_inputs(self, inputs: Iterable[Path]) -> None:
        file_id = get_file_id(self.path if self._descriptor is None else self._descriptor)
        for input_path in inputs:
            if file_id and file_id == get_file_id(0 if input_path == STDIN else input_path):
                raise TeineiError(
                    f"{self._name}: output is the same file as the input {get_display_name(input_path)}: "
                    "write to another file"
                )


def _is_special_file(path: Path) -> bool:
    return path.exists() and not path.is_file() and not path.is_dir()


def _read_fingerprint(path: Path) -> tuple[object, ...] | None:
    """Return the file's identity and content hash, or None if it is absent.

    A modification time would miss a same-size edit within the file system's timestamp resolution.
    """
    if not path.exists():
        return None
    if not path.is_file():
        return ()
    from hashlib import file_digest

    with path.open("rb") as file:
        return os.path.realpath(path), get_file_id(file.fileno()), file_digest(file, "sha256").digest()
