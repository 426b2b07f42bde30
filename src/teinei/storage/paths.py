"""File identity, descriptor paths, and file names in error messages."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from teinei.errors import TeineiError

STDIN = Path("-")
_MAX_SYMLINK_DEPTH = 40
_DESCRIPTOR_PATH = re.compile(r"(?:/dev|/proc/(?P<pid>\d+)(?:/task/\d+)?)/fd/(?P<descriptor>\d{1,9})")


def get_display_name(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


@contextmanager
def wrap_os_errors(path: Path) -> Iterator[None]:
    """Convert an OSError inside the block, except BrokenPipeError, to a TeineiError that names `path`."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise TeineiError(f"{get_display_name(path)}: {error.strerror or error}") from error


def get_file_id(file: Path | int) -> tuple[int, int] | None:
    """Return the device and inode of a path or descriptor, or None unless it is a regular file."""
    try:
        status = os.stat(file)
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def is_descriptor_path(path: Path) -> bool:
    """Return whether `path` names a file descriptor of any process, directly or through symlinks."""
    return _match_descriptor_path(path) is not None


def find_descriptor(path: Path) -> int | None:
    """Return the descriptor of this process that `path` names, such as 1 for /dev/stdout."""
    match = _match_descriptor_path(path)
    if match is None or match["pid"] not in (None, os.path.basename(os.path.realpath("/proc/self"))):
        return None
    return int(match["descriptor"])


def _match_descriptor_path(path: Path) -> re.Match[str] | None:
    # One symlink at a time: realpath(path) would continue to the file that the descriptor has open.
    for _ in range(_MAX_SYMLINK_DEPTH):
        path = Path(os.path.realpath(path.parent), path.name)
        match = _DESCRIPTOR_PATH.fullmatch(str(path))
        if match or not os.path.islink(path):
            return match
        path = path.parent / path.readlink()
    return None
