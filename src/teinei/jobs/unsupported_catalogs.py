"""Recognising localisation files in formats that teinei does not read, without parsing them."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from teinei.formats.locales import find_path_locale, parse_locale
from teinei.grammar.language import LanguageSpec
from teinei.jobs.language_evidence import STRONG_SCORE, score_language
from teinei.languages import find_language
from teinei.storage import open_input

LOCALIZATION_DIRECTORIES = frozenset(
    "i18n intl l10n lang langs language languages locale locales localisation localization "
    "messages nls strings translation translations".split()
)
# A locale in the path is enough for these.
_DEDICATED_EXTENSIONS = frozenset(
    ".ass .dfxp .resjson .resw .resx .sbv .ssa .stringsdict .tmx .ttml .xcstrings .xtb".split()
)
# These need a locale in the file's own name, a localisation directory, or text in the language.
_DATA_EXTENSIONS = frozenset(
    ".csv .ftl .hjson .ini .json .json5 .jsonc .lang .neon .properties .toml .tsv .xml .yaml .yml".split()
)
# These need text in the language.
_DOCUMENT_EXTENSIONS = frozenset(".adoc .mdx .rst".split())
_CODE_EXTENSIONS = frozenset(".cjs .js .lua .mjs .mts .php .ts".split())
_EXTENSIONS = _DEDICATED_EXTENSIONS | _DATA_EXTENSIONS | _DOCUMENT_EXTENSIONS | _CODE_EXTENSIONS

_JSON_LOCALE = re.compile(r'"@@locale"\s*:\s*"([\w-]+)"|"([\w-]{2,10})"\s*:\s*\{')
_DECLARED_LOCALES = {
    ".ts": re.compile(r'\A\W*(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE TS>\s*)?<TS\s(?:[^>]*\s)?language="([\w@-]+)"'),
    ".xcstrings": re.compile(
        r'"([\w-]{2,10})"\s*:\s*\{\s*"(?:stringUnit|stringSet|variations|substitutions)"'
    ),
    ".tmx": re.compile(r'<tuv\s+(?:xml:)?lang="([\w-]+)"'),
    ".xtb": re.compile(r'<translationbundle\s+lang="([\w-]+)"'),
}
_STRING_LITERAL = re.compile(r"""(["'`])((?:\\.|(?!\1)[^\\\n]){1,2000})\1""")
_FIELD = re.compile(r"""[^\n\t=:;"<>]+""")
_COLUMN_SEPARATOR = re.compile(r'[,;\t"]')
_UNICODE_ESCAPE = re.compile(r"\\u([0-9A-Fa-f]{4})")
_MAX_READ_BYTES = 1_000_000
_MAX_SCORED_TEXTS = 2000


def _is_catalog_candidate(path: Path) -> bool:
    """Return whether `find_catalog_languages` can find a language in a file with this name."""
    extension = path.suffix.lower()
    return extension in _EXTENSIONS and bool(
        extension in (*_DECLARED_LOCALES, ".csv", ".tsv")
        or _is_in_localization_directory(path)
        or find_language(find_path_locale(str(path)) or "")
    )


def find_catalog_languages(path: Path) -> set[LanguageSpec]:
    """Return the supported languages that `path` holds translations in. Ordinary source code has none."""
    if not _is_catalog_candidate(path):
        return set()
    with open_input(path) as file:
        data = file.read(_MAX_READ_BYTES)
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", errors="replace")
    path_locale = find_path_locale(str(path))
    if locales := _find_declared_locales(path, text, path_locale):
        return {language for locale in locales if (language := find_language(locale))}
    language = find_language(path_locale or "")
    return {language} if language and _has_translations(path, text, language) else set()


def _is_in_localization_directory(path: Path) -> bool:
    return any(name.lower() in LOCALIZATION_DIRECTORIES for name in path.parent.parts[-3:])


def _find_declared_locales(path: Path, text: str, path_locale: str | None) -> set[str]:
    extension = path.suffix.lower()
    if pattern := _DECLARED_LOCALES.get(extension):
        return set(pattern.findall(text))
    if extension in (".csv", ".tsv"):
        names = _COLUMN_SEPARATOR.split(text.partition("\n")[0][:1000])
    elif extension.startswith(".json") and not path_locale:
        names = [declared or key for declared, key in _JSON_LOCALE.findall(text)]
    else:
        return set()
    # A column or key such as "it" names a language only beside an English one.
    locales = set(filter(None, map(parse_locale, names)))
    return locales if "@@locale" in text or any(locale.startswith("en") for locale in locales) else set()


def _has_translations(path: Path, text: str, language: LanguageSpec) -> bool:
    extension = path.suffix.lower()
    has_catalog_path = bool(find_path_locale(path.name)) or _is_in_localization_directory(path)
    if extension in _DEDICATED_EXTENSIONS or (has_catalog_path and extension in _DATA_EXTENSIONS):
        return True
    if extension == ".ts" and "<!DOCTYPE TS>" in text[:200]:
        return True
    text = _UNICODE_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    texts = _iter_messages(text) if extension in _CODE_EXTENSIONS else _FIELD.findall(text)
    min_score = 1 if has_catalog_path else STRONG_SCORE
    return any(score_language(item, language) >= min_score for item in islice(texts, _MAX_SCORED_TEXTS))


def _iter_messages(code: str) -> Iterator[str]:
    """Yield the string literals that look like text, not like identifiers or module paths."""
    for match in _STRING_LITERAL.finditer(code):
        literal = match[2]
        if " " in literal or literal.istitle() or not literal.isascii():
            yield literal
