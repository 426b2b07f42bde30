import errno
import os
import re
import shutil
from pathlib import Path

import pytest

from teinei.errors import TeineiError
from teinei.storage import OutputFile


@pytest.fixture
def path(tmp_path):
    (tmp_path / "out.txt").write_text("old")
    return tmp_path / "out.txt"


def read_directory(directory):
    return {path.name: path.read_text() for path in directory.iterdir()}


@pytest.mark.parametrize("create_link", [Path.symlink_to, Path.hardlink_to])
def test_input_is_rejected_under_any_name(path, create_link):
    create_link(link := path.with_name("link"), path)
    with pytest.raises(TeineiError, match="same file as the input"):
        OutputFile(link, [path])


def test_replaceable_input_may_be_replaced_but_not_appended_to(path):
    OutputFile(path, replaceable_inputs=[path]).write(b"new")
    with path.open("ab") as file, pytest.raises(TeineiError, match="same file as the input"):
        OutputFile(Path(f"/dev/fd/{file.fileno()}"), replaceable_inputs=[path])
    assert path.read_text() == "new"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (".", "is a directory"),
        ("out.txt", "read-only"),
        ("a/b", "does not exist"),
        ("loop", "symbolic links"),
    ],
)
def test_unusable_path_is_rejected_at_construction(path, name, message):
    path.chmod(0o444)
    path.with_name("loop").symlink_to("loop")
    with pytest.raises(TeineiError, match=message):
        OutputFile(path.parent / name)


def test_edit_with_equal_size_and_mtime_is_detected(path):
    output, status = OutputFile(path), path.stat()
    path.write_text("odd")
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    with pytest.raises(TeineiError, match="changed during the run"):
        output.write(b"new")
    assert read_directory(path.parent) == {"out.txt": "odd"}


def test_created_file_is_not_replaced(tmp_path):
    with pytest.raises(TeineiError, match="changed during the run"), OutputFile(tmp_path / "a").open():
        (tmp_path / "a").write_text("other")
    assert read_directory(tmp_path) == {"a": "other"}


def test_repeated_write_is_not_an_external_change(path):
    output = OutputFile(path)
    output.write(b"first")
    output.write(b"second")
    assert path.read_text() == "second"


def test_write_follows_a_symlink_and_preserves_metadata(path):
    path.chmod(0o640)
    try:
        os.setxattr(path, "user.origin", b"translator")
    except (AttributeError, OSError):
        pytest.skip("needs extended attributes")
    (link := path.with_name("link")).symlink_to(path)
    OutputFile(link).write(b"new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (True, "new", 0o640)
    assert os.getxattr(path, "user.origin") == b"translator"


@pytest.mark.parametrize("content", ["n", "longer than before"])
def test_write_preserves_hard_links(path, content):
    path.with_name("link").hardlink_to(path)
    OutputFile(path).write(content.encode())
    assert read_directory(path.parent) == {"out.txt": content, "link": content}


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_write_is_in_place_if_the_owner_cannot_be_set(path, monkeypatch):
    def deny_chown(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    os.chown(path, 1234, 5678)
    monkeypatch.setattr("os.chown", deny_chown)
    OutputFile(path).write(b"new")
    assert (path.read_text(), path.stat().st_uid, path.stat().st_gid) == ("new", 1234, 5678)


def inject_copy_errors(monkeypatch, failing_calls, error):
    """Call 0 makes the backup, call 1 writes the new content, and call 2 restores the backup."""
    copy_file, call_indexes = shutil.copyfileobj, iter(range(3))

    def copy_or_fail(reader, writer):
        if next(call_indexes) in failing_calls:
            writer.write(b"partial content")
            raise error
        copy_file(reader, writer)

    monkeypatch.setattr("shutil.copyfileobj", copy_or_fail)


@pytest.mark.parametrize("failing_call", [0, 1])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_failed_in_place_write_is_rolled_back(path, monkeypatch, failing_call, error):
    path.with_name("link").hardlink_to(path)
    inject_copy_errors(monkeypatch, {failing_call}, error)
    with pytest.raises((TeineiError, KeyboardInterrupt)):
        OutputFile(path).write(b"new")
    assert read_directory(path.parent) == {"out.txt": "old", "link": "old"}


def test_failed_rollback_keeps_and_names_the_backup(path, monkeypatch):
    path.with_name("link").hardlink_to(path)
    inject_copy_errors(monkeypatch, {1, 2}, OSError(errno.EIO, "Input/output error"))
    with pytest.raises(TeineiError) as raised:
        OutputFile(path).write(b"new")
    assert Path(re.search(r"content is in (.+)", str(raised.value))[1]).read_text() == "old"
