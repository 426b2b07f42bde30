"""Finding the files that `teinei check` looks at."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from teinei.config import Config
from teinei.errors import TeineiError
from teinei.formats.locales import parse_locale
from teinei.jobs.unsupported_catalogs import LOCALIZATION_DIRECTORIES
from teinei.storage.input import is_stdout_file

_IGNORED_DIRECTORIES = frozenset(["node_modules", "site-packages", "__pycache__"])


class DiscoveredFile(NamedTuple):
    path: Path
    is_linked: bool
    """The file is a symlink or below one, so it may be outside the searched directory."""


class FileFinder:
    """Applies the `exclude` setting, and passes the error of each unreadable directory to `on_error`."""

    def __init__(self, config: Config, on_error: Callable[[TeineiError], None]) -> None:
        self._matches_exclude = _compile_exclude(config)
        self._on_error = on_error

    def is_excluded(self, path: Path) -> bool:
        return self._matches_exclude(path)

    def walk_directory(self, root: Path, is_linked: bool = False) -> Iterator[DiscoveredFile]:
        """Yield the regular files and the broken symlinks below `root`, in sorted order."""
        for directory, directory_names, file_names in os.walk(root, onerror=self._report_os_error):
            subdirectories = self._select_paths(directory, set(directory_names) - _IGNORED_DIRECTORIES)
            directory_names[:] = [path.name for path in subdirectories]
            for path in filter(_is_input_file, self._select_paths(directory, set(file_names))):
                yield DiscoveredFile(path, is_linked or os.path.islink(path))
            for path in subdirectories:
                # Any other symlink may lead to a whole file system.
                has_catalog_name = parse_locale(path.name) or path.name.lower() in LOCALIZATION_DIRECTORIES
                if has_catalog_name and not is_linked and os.path.islink(path):
                    yield from self.walk_directory(path, is_linked=True)

    def _select_paths(self, directory: str, names: set[str]) -> list[Path]:
        paths = (Path(directory, name) for name in sorted(names) if not name.startswith("."))
        return [path for path in paths if not self.is_excluded(path)]

    def _report_os_error(self, error: OSError) -> None:
        self._on_error(TeineiError(f"{error.filename}: {error.strerror}"))


def _is_input_file(path: Path) -> bool:
    """Return False for a device, a pipe, and the empty file of `teinei check . > report.txt`."""
    if not os.path.exists(path):
        return True
    return path.is_file() and not (path.stat().st_size == 0 and is_stdout_file(path))


def _compile_exclude(config: Config) -> Callable[[Path], bool]:
    patterns = config.settings.get("exclude")
    if not patterns or config.path is None:
        return lambda path: False
    from pathspec import GitIgnoreSpec

    try:
        spec = GitIgnoreSpec.from_lines(patterns)
    except ValueError as error:
        raise TeineiError(f"{config.path}: exclude: {error}") from error
    root = config.path.absolute().parent
    return lambda path: spec.match_file(os.path.relpath(path, root) + "/" * os.path.isdir(path))
