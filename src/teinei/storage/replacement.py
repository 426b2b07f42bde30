"""Replacing a regular file's content completely or not at all, with its metadata preserved."""

import errno
import os
import shutil
import stat
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from teinei.errors import TeineiError
from teinei.storage.descriptors import DescriptorWriter
from teinei.storage.paths import wrap_os_errors

_TEMPORARY_PREFIX = ".teinei-"


@contextmanager
def open_atomic_writer(path: Path, before_commit: Callable[[], object] | None = None) -> Iterator[BinaryIO]:
    """Yield a temporary file whose content replaces that of `path` when the block ends without an error.

    Symlinks are followed. An existing file keeps its owner, group, mode, extended attributes and hard
    links. `before_commit` runs just before `path` is modified, and may raise to prevent that.
    """
    with wrap_os_errors(path):
        require_writable(path)
        target = Path(os.path.realpath(path))
        parent = target.parent if os.access(target.parent, os.W_OK) else None
        with tempfile.TemporaryDirectory(dir=parent, prefix=_TEMPORARY_PREFIX) as staging_directory:
            staged_path = Path(staging_directory, "partial")
            with staged_path.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if before_commit:
                before_commit()
            require_writable(path)
            if parent is None or not _try_rename(staged_path, target):
                _overwrite_in_place(staged_path, target, parent)


def require_writable(path: Path) -> None:
    """Raise TeineiError or OSError unless `path` is a writable regular file or can be created."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        directory = Path(os.path.realpath(path)).parent
        if not directory.is_dir():
            raise TeineiError(f"{path}: directory {directory} does not exist: create it") from None
        if not os.access(directory, os.W_OK):
            raise TeineiError(f"{path}: directory {directory} is not writable") from None
        return
    if not stat.S_ISREG(mode):
        problem = "is a directory" if stat.S_ISDIR(mode) else "is not a regular file"
        raise TeineiError(f"{path}: {problem}: pass a file name")
    # os.access is true for root regardless of the permission bits.
    if not mode & stat.S_IWUSR or not os.access(path, os.W_OK):
        raise TeineiError(f"{path}: file is read-only: make it writable")


def _try_rename(staged_path: Path, target: Path) -> bool:
    """Rename `staged_path` to `target`. Return False if that would lose hard links or metadata."""
    if target.exists():
        if target.stat().st_nlink > 1:
            return False
        try:
            _copy_metadata(target, staged_path)
        except OSError:
            return False
    try:
        staged_path.replace(target)
    except OSError as error:
        if error.errno in (errno.EBUSY, errno.EXDEV):  # `target` is a bind mount
            return False
        raise
    return True


def _copy_metadata(source: Path, destination: Path) -> None:
    """Unlike shutil.copystat, copy the owner, leave the times, and raise if anything cannot be copied."""
    expected, actual = source.stat(), destination.stat()
    if (expected.st_uid, expected.st_gid) != (actual.st_uid, actual.st_gid):
        os.chown(destination, expected.st_uid, expected.st_gid)
    attributes, inherited_attributes = _read_xattrs(source), _read_xattrs(destination)
    for name in inherited_attributes.keys() - attributes.keys():
        os.removexattr(destination, name)
    for name, value in attributes.items() - inherited_attributes.items():
        os.setxattr(destination, name, value)
    shutil.copymode(source, destination)


def _read_xattrs(path: Path) -> dict[str, bytes]:
    try:
        names = os.listxattr(path) if hasattr(os, "listxattr") else []
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise
        return {}
    return {name: os.getxattr(path, name) for name in names}


def _overwrite_in_place(staged_path: Path, target: Path, backup_directory: Path | None) -> None:
    """Write into the inode of `target`, and restore its content from a backup on any failure."""
    descriptor, backup_name = tempfile.mkstemp(".backup", _TEMPORARY_PREFIX, backup_directory)
    os.close(descriptor)
    backup_path = Path(backup_name)
    is_backup_needed = False
    try:
        _copy_content(target, backup_path)
        is_backup_needed = True
        _copy_content(staged_path, target)
        is_backup_needed = False
    except BaseException as error:
        if is_backup_needed:
            with suppress(OSError, TeineiError):
                _copy_content(backup_path, target)
                is_backup_needed = False
        if is_backup_needed:
            raise TeineiError(f"{target}: write failed: its previous content is in {backup_path}") from error
        raise
    finally:
        if not is_backup_needed:
            backup_path.unlink()


def _copy_content(source: Path, destination: Path) -> None:
    # Truncating last keeps the blocks allocated, so that a restore succeeds on a full disk.
    with source.open("rb") as reader, destination.open("r+b", buffering=0) as file:
        shutil.copyfileobj(reader, DescriptorWriter(file.fileno(), str(destination)))
        file.truncate()
        os.fsync(file.fileno())
