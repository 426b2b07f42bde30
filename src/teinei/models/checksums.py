"""Detecting a cached model whose files were truncated, changed or deleted after the conversion."""

import json
import zlib
from pathlib import Path

from teinei.errors import TeineiError
from teinei.models.manifest import MANIFEST, load_manifest

CHECKSUMS = "checksums.json"
_READ_BYTES = 1 << 20


def write_checksums(model_directory: Path) -> None:
    """Record each file's size, modification time and CRC-32. Users may edit the manifest, so it has none."""
    paths = [path for path in sorted(model_directory.iterdir()) if path.name != MANIFEST]
    records = {
        path.name: [path.stat().st_size, path.stat().st_mtime_ns, _compute_crc(path)] for path in paths
    }
    (model_directory / CHECKSUMS).write_text(json.dumps(records))


def is_intact(model_directory: Path) -> bool:
    """A file is read only if its modification time has changed. Without checksums, it need only exist."""
    checksums_path = model_directory / CHECKSUMS
    try:
        records = json.loads(checksums_path.read_bytes()) if checksums_path.exists() else {}
        if not all((model_directory / name).is_file() for name in (MANIFEST, "model.bin")):
            return False
        load_manifest(model_directory)
        return all(_matches_record(model_directory / name, *record) for name, record in records.items())
    except (FileNotFoundError, ValueError, TypeError, AttributeError, TeineiError):
        return False


def _matches_record(path: Path, size: int, mtime_ns: int, crc: int) -> bool:
    status = path.stat()
    return status.st_size == size and (status.st_mtime_ns == mtime_ns or _compute_crc(path) == crc)


def _compute_crc(path: Path) -> int:
    crc = 0
    with path.open("rb") as file:
        while chunk := file.read(_READ_BYTES):
            crc = zlib.crc32(chunk, crc)
    return crc
