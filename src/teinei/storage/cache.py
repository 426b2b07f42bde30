"""The cache directory, and entries that are built once across processes."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from teinei.storage.paths import wrap_os_errors


def get_cache_directory() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("TEINEI_CACHE") or user_cache_path("teinei"))


def build_once(
    path: Path, build: Callable[[Path], object], is_valid: Callable[[Path], bool] = os.path.exists
) -> Path:
    """Call `build` to create the file or directory `path`, unless an earlier or concurrent run has.

    An existing file for which `is_valid` returns False is replaced.
    """
    if is_valid(path):
        return path
    from filelock import FileLock

    with wrap_os_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            if not is_valid(path):
                staging_directory = Path(f"{path}.partial")
                shutil.rmtree(staging_directory, ignore_errors=True)  # left by a killed run
                staging_directory.mkdir()
                try:
                    build(staging_directory / path.name)
                    (staging_directory / path.name).replace(path)
                finally:
                    shutil.rmtree(staging_directory, ignore_errors=True)
    return path
