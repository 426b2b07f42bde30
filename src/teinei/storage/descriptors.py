"""Complete reads and writes on open file descriptors."""

import io
import os
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO, cast

from teinei.errors import ClosedPipeError, TeineiError

STDOUT_NAME = "standard output"


class DescriptorWriter(io.BufferedIOBase):
    """An unbuffered writer that writes all data or raises TeineiError. It never closes `descriptor`."""

    def __init__(self, descriptor: int, name: str) -> None:
        self._descriptor = descriptor
        self.name = name

    def write(self, data: Any) -> int:
        remaining = memoryview(data).cast("B")
        byte_count = len(remaining)
        while remaining:
            try:
                remaining = remaining[os.write(self._descriptor, remaining) :]
            except BlockingIOError:
                select.select([], [self._descriptor], [])
            except OSError as error:
                error_type = ClosedPipeError if isinstance(error, BrokenPipeError) else TeineiError
                raise error_type(f"{self.name}: {error.strerror}") from error
        return byte_count

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def isatty(self) -> bool:
        return os.isatty(self._descriptor)


class _BlockingReader(io.FileIO):
    """Waits for data on a non-blocking descriptor, where BufferedReader would report end of file."""

    def readinto(self, buffer: Any) -> int:
        while (byte_count := super().readinto(buffer)) is None:
            select.select([self], [], [])
        return byte_count

    # FileIO's own versions bypass readinto().
    read = io.RawIOBase.read  # type: ignore[assignment]
    readall = io.RawIOBase.readall


def get_stdin_reader() -> io.BufferedReader:
    """Return a binary reader for `sys.stdin`, which the caller's program may have replaced."""
    if sys.stdin is sys.__stdin__ and os.name == "posix" and not os.get_blocking(0):
        return io.BufferedReader(_BlockingReader(0, closefd=False))
    return cast(io.BufferedReader, sys.stdin.buffer)


@contextmanager
def open_stdout() -> Iterator[BinaryIO]:
    """Yield a binary writer for `sys.stdout`, which the caller's program may have replaced."""
    if sys.stdout is None:
        raise TeineiError(f"{STDOUT_NAME} is closed")
    sys.stdout.flush()
    if sys.stdout is sys.__stdout__:
        # With PYTHONUNBUFFERED=1, sys.stdout.buffer is a raw file that may write only part of its data.
        yield cast(BinaryIO, DescriptorWriter(1, STDOUT_NAME))
    else:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
