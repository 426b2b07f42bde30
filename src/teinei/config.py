"""Project settings, from `teinei.toml` or `[tool.teinei]` in `pyproject.toml`."""

import os
import tomllib
from collections.abc import Iterable, Mapping
from contextlib import chdir
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from teinei.errors import TeineiError
from teinei.languages import get_language, parse_formality
from teinei.storage import BOM, decode_utf8, wrap_os_errors
from teinei.types import Formality, Style

_STYLE_KEYS = {
    "exact": bool,
    "listener-gender": str,
    "capitalize": bool,
    "formal-address": str,
    "edit-quotations": bool,
    "keep": list,
}
_LANGUAGE_KEYS = {"formality": str, **_STYLE_KEYS}
_TOP_LEVEL_KEYS = {**_LANGUAGE_KEYS, "languages": dict, "exclude": list, "ignore": list}
_TYPE_NAMES = {bool: "true or false", str: "a string", list: "a list of strings", dict: "a table"}


@dataclass(frozen=True)
class Config:
    path: Path | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    languages: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def get_formality(self, lang: str) -> Formality | None:
        name = self._merge_settings(lang).get("formality")
        return None if name is None else parse_formality(get_language(lang), name)

    def get_style(self, lang: str, keep: str | Iterable[str] = (), **overrides: Any) -> Style:
        """Return the style of `lang`. Each of `overrides` wins unless it is None, and `keep` adds terms."""
        values = {
            key.replace("-", "_"): value
            for key, value in self._merge_settings(lang).items()
            if key in _STYLE_KEYS
        }
        style = Style(**values | {key: value for key, value in overrides.items() if value is not None})
        terms = [*self.settings.get("keep", ()), *style.keep, *([keep] if isinstance(keep, str) else keep)]
        if style.formal_address and any(
            "\ud800" <= character <= "\udfff" for character in style.formal_address
        ):
            raise TeineiError(f"formal-address {style.formal_address!r} is not valid UTF-8")
        return replace(style, keep=tuple(dict.fromkeys(terms)))

    def _merge_settings(self, lang: str) -> dict[str, Any]:
        return {**self.settings, **self.languages.get(get_language(lang).code, {})}


def read_toml(path: Path) -> dict[str, Any]:
    with wrap_os_errors(path):
        text = decode_utf8(path.read_bytes(), str(path)).removeprefix(BOM)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:  # TOMLDecodeError, or an integer with too many digits
        raise TeineiError(f"{path}: not valid TOML: {error}") from error


def load_config(path: Path | None = None) -> Config:
    """Read the given file, or else the nearest settings at or above the working directory."""
    for candidate in [path] if path else _find_config_files():
        table: Any = read_toml(candidate)
        if candidate.name == "pyproject.toml":
            tools = table.get("tool")
            if not isinstance(tools, dict) or (table := tools.get("teinei")) is None:
                continue
        try:
            _validate_table(table, _TOP_LEVEL_KEYS)
            languages = {
                get_language(code).code: language_table
                for code, language_table in table.get("languages", {}).items()
            }
            for language_table in languages.values():
                _validate_table(language_table, _LANGUAGE_KEYS)
        except TeineiError as error:
            raise TeineiError(f"{candidate}: {error}") from error
        return Config(candidate, table, languages)
    return Config()


def load_project_config(path: Path | None, project_path: Path) -> Config:
    """Like `load_config`, but if that finds no settings, search at and above `project_path` too."""
    config = load_config(path)
    directory = project_path if os.path.isdir(project_path) else project_path.parent
    if config.path is None and os.access(directory, os.X_OK) and os.path.isdir(directory):
        with chdir(directory):
            return load_config()
    return config


def _find_config_files() -> list[Path]:
    """Return the candidates, nearest first. A broken symlink is one, so that it is reported, not ignored."""
    try:
        working_directory = Path.cwd()
    except FileNotFoundError:  # it has been deleted
        return []
    directories = [working_directory, *working_directory.parents]
    paths = (directory / name for directory in directories for name in ("teinei.toml", "pyproject.toml"))
    return [path for path in paths if os.path.lexists(path) and not os.path.isdir(path)]


def _validate_table(table: object, keys: Mapping[str, type]) -> None:
    if not isinstance(table, dict):
        raise TeineiError(f"expected a table of settings, got {table!r}")
    for key, value in table.items():
        if key not in keys:
            raise TeineiError(f"unknown setting {key!r}: use {', '.join(keys)}")
        items = value if isinstance(value, list) else []
        if not isinstance(value, keys[key]) or not all(isinstance(item, str) for item in items):
            raise TeineiError(f"{key} must be {_TYPE_NAMES[keys[key]]}, got {value!r}")
    Style(listener_gender=table.get("listener-gender"))
    Formality.parse(table.get("formality", Formality.FORMAL))
