"""Deciding which files of a check are added to the checker, skipped or reported as errors."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from teinei.errors import TeineiError
from teinei.formats import is_document, read_document_bytes
from teinei.formats.base import Document, UnsupportedFileError
from teinei.formats.locales import find_path_locale
from teinei.formats.metadata import group_by_locale
from teinei.jobs.check import Checker, parse_document
from teinei.jobs.file_discovery import FileFinder
from teinei.jobs.language_evidence import GENERAL_PURPOSE_EXTENSIONS
from teinei.jobs.unsupported_catalogs import find_catalog_languages
from teinei.storage import STDIN
from teinei.storage.paths import get_file_id

_UNKNOWN_LANGUAGE = "unknown language"


class FileCollector:
    """Adds each file to `checker` once.

    Args:
        source: The English file. It is evidence, and is not checked itself.
        skipped_counts: Receives the number of skipped files, by language.
        on_error: Receives the error of each file that cannot be checked.
    """

    def __init__(
        self,
        checker: Checker,
        source: Path | None,
        skipped_counts: Counter[str],
        on_error: Callable[[TeineiError], None],
    ) -> None:
        self._checker = checker
        self._skipped_counts = skipped_counts
        self._on_error = on_error
        self._english = _read_file(source) if source else None
        self.visited_files = {_get_file_key(source)} if source else set()

    def add_paths(self, paths: Iterable[Path], finder: FileFinder, skip_unknown: bool) -> bool:
        """Return whether a path is a directory or a named file, in which the user expects strings."""
        requires_strings = False
        linked_paths = []
        for path in paths:
            if os.path.isdir(path):
                requires_strings = True
                for file in finder.walk_directory(path):
                    if file.is_linked:
                        linked_paths.append(file.path)
                    else:
                        self._visit_file(file.path, self._add_discovered_file)
            elif not finder.is_excluded(path):
                is_named = not skip_unknown or path == STDIN or not os.path.exists(path)
                requires_strings |= is_named
                self._visit_file(path, self._add_named_file if is_named else self._add_discovered_file)
        # Last, so that a symlink to a file that has been checked is skipped.
        for path in linked_paths:
            self._visit_file(path, self._reject_linked_catalog)
        return requires_strings

    def _visit_file(self, path: Path, add_file: Callable[[Path], bool]) -> None:
        """Call `add_file`, which returns False if it skipped `path`, unless that file has been checked."""
        file_key = _get_file_key(path)
        try:
            if file_key not in self.visited_files and add_file(path):
                self.visited_files.add(file_key)
        except TeineiError as error:
            self.visited_files.add(file_key)
            self._on_error(error)

    def _add_named_file(self, path: Path) -> bool:
        data = read_document_bytes(path)
        return self._add_document(parse_document(data, str(path)), data, is_named=True)

    def _add_discovered_file(self, path: Path) -> bool:
        if not _has_supported_extension(path):
            self._reject_unsupported_catalog(path)
            return False
        try:
            data = read_document_bytes(path)
            document = parse_document(data, str(path))
        except TeineiError as error:
            if isinstance(error, UnsupportedFileError):
                self._reject_unsupported_catalog(path)
            elif self._has_catalog_name(path) or self._list_catalog_languages(path):
                raise
            self._skipped_counts[find_path_locale(str(path)) or _UNKNOWN_LANGUAGE] += 1
            return False
        return self._add_document(document, data, is_named=False)

    def _add_document(self, document: Document, data: bytes, is_named: bool) -> bool:
        if self._checker.add_document(document, data, self._english, is_named=is_named):
            return True
        locales = group_by_locale(document)
        if is_named and None in locales:
            raise TeineiError(f"{document.file.name}: its language is unknown: pass `lang`")
        # A selected locale is skipped only if the text is English.
        locale = "en" if any(map(self._checker.select_language, locales)) else next(iter(locales))
        self._skipped_counts[locale or _UNKNOWN_LANGUAGE] += 1
        return False

    def _has_catalog_name(self, path: Path) -> bool:
        """Return whether the name alone makes an unreadable file an error."""
        if locale := find_path_locale(str(path)):
            return self._checker.select_language(locale) is not None
        return is_document(path) and path.suffix.lower() not in GENERAL_PURPOSE_EXTENSIONS

    def _list_catalog_languages(self, path: Path) -> list[str]:
        """Return the selected languages of a file that teinei cannot parse."""
        try:
            codes: Iterable[str | None] = [language.code for language in find_catalog_languages(path)]
        except TeineiError:
            codes = [find_path_locale(str(path))]
        return sorted(code for code in codes if code and self._checker.select_language(code))

    def _reject_unsupported_catalog(self, path: Path) -> None:
        if codes := self._list_catalog_languages(path):
            raise TeineiError(
                f"{path}: not checked: its translations ({', '.join(codes)}) are in an unsupported format: "
                "convert the file, or add it to `exclude`"
            )

    def _reject_linked_catalog(self, path: Path) -> bool:
        """A symlink may lead out of the searched directory, where no fix may be written."""
        if _has_supported_extension(path):
            is_catalog = self._has_catalog_name(path)
            with suppress(TeineiError):
                is_catalog = bool(self._checker.select_entries(_read_file(path)))
        else:
            is_catalog = bool(self._list_catalog_languages(path))
        if is_catalog:
            raise TeineiError(
                f"{path}: not checked: symlinks in a directory are not followed: "
                "pass it as an argument, or add it to `exclude`"
            )
        return False


def _has_supported_extension(path: Path) -> bool:
    return is_document(path) or path.suffix.lower() == ".txt"


def _get_file_key(path: Path) -> object:
    """Return a key that is equal for all symlinks and hard links to one file."""
    return get_file_id(path) or os.path.realpath(path)


def _read_file(path: Path) -> Document:
    return parse_document(read_document_bytes(path), str(path))
