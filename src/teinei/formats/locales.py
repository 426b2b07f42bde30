"""Locale names in paths and headers, and the plural forms that a locale needs."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import PurePath

from teinei.formats.base import Entry, Key, Slot
from teinei.languages import find_language, get_language, list_languages
from teinei.text.markup import find_markup

PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
COPIED_PLURAL_REASON = "English has no such plural form: check the endings"

_LOCALE = (
    r"(?P<language>[a-z]{2})(?:[-_+](?:hans|hant|latn|cyrl))?(?:[-_+]r?(?P<region>[a-z]{2}|\d{3}))?"
    r"(?:[-_@](?:x[-_])?(?P<variant>formal|informal|tu|du|sie))?"
)
_LOCALE_NAME = re.compile(
    rf"(?:values-(?:b\+)?)?{_LOCALE}(?:\.lproj|\.utf-?8|(?<=\w)-(?:v\d+|land|night))?", re.IGNORECASE
)
_LANGUAGE_TAG = re.compile(r"(?!ll\b|ll_|und\b)[a-z]{2,3}(?:[-_@.].*)?", re.IGNORECASE)
_LOCALE_SUFFIX = re.compile(
    r"(?<=[-_])(?:[a-z]{2}|[A-Z]{2})(?:[-_](?:[A-Z]{2}|br|pt|\d{3}))?(?:[-_@](?:in)?formal)?$"
)
# After a hyphen these end a title (how-to-use-it.md) more often than they name a language.
_ENGLISH_WORDS = frozenset("am an as be he hi id is it me my no or os pa so to".split())


@lru_cache(maxsize=4096)
def parse_locale(name: str) -> str | None:
    """Return `pt-BR` for pt_br, values-pt-rBR or pt-BR.lproj, and None if `name` is not a locale."""
    match = _LOCALE_NAME.fullmatch(name.strip())
    if match is None:
        return _get_codes_by_english_name().get(name.strip().lower().removesuffix(".lproj"))
    if not _is_language(match["language"].lower()):
        return None
    parts = [match["language"].lower(), (match["region"] or "").upper(), (match["variant"] or "").lower()]
    return "-".join(filter(None, parts))


def parse_declared_locale(value: str | None) -> str | None:
    """Parse a header's `value`: a locale, a language name, or a template placeholder such as LANGUAGE."""
    value = (value or "").strip()
    return value if _LANGUAGE_TAG.fullmatch(value) else parse_locale(value)


@cache
def _get_codes_by_english_name() -> dict[str, str]:
    names = {language.name.partition(" ")[0].lower(): language.code[:2] for language in list_languages()}
    return names | {"english": "en"}


def _is_language(code: str) -> bool:
    if code == "en" or find_language(code):
        return True
    from babel.localedata import exists

    return exists(code)


def is_english(locale: str) -> bool:
    return re.split("[-_]", locale.strip().lower())[0] in ("en", "english")


def find_path_locale(name: str) -> str | None:
    """Return the locale in a file name (de.json, app_de.arb, README-de.md) or else its nearest directory."""
    path = PurePath(name)
    fields = path.name.split(".")
    if len(fields) > 1 and not find_language(fields[-1]):
        fields.pop()
    tags = [field for field in fields[1:] if not (len(field) == 2 and field.istitle())]  # not Say.It.srt
    if path.suffix.lower() in (".srt", ".vtt"):
        tags = _normalize_subtitle_tags(tags)
    names = [*reversed(tags), *_find_locale_suffix(fields[-1]), fields[0], *reversed(path.parent.parts)]
    return next(filter(None, map(parse_locale, names)), None)


def _normalize_subtitle_tags(tags: list[str]) -> list[str]:
    """Players also accept film.ger.srt, and read the "hi" of film.de.hi.srt as "hearing impaired"."""
    from langcodes import standardize_tag

    codes = [standardize_tag(tag) if re.fullmatch("[a-z]{3}", tag) else tag for tag in tags]
    return sorted(codes, key=lambda code: code.lower() != "hi")


def _find_locale_suffix(stem: str) -> Iterator[str]:
    match = None if parse_locale(stem) else _LOCALE_SUFFIX.search(stem)
    if match:
        prefix = stem[: match.start()]
        is_word = match[0].lower() in _ENGLISH_WORDS and not prefix.isupper()
        # In capitals, most other codes are abbreviations: setup-CA.md.
        is_abbreviation = match[0][:2].isupper() and not find_language(match[0])
        if not is_abbreviation and (not is_word or re.fullmatch("[A-Za-z]+_", prefix)):
            yield match[0]


@cache
def _list_plural_categories(locale: str) -> list[str]:
    """Return the category of each number below 200. Those for millions always fall back to `other`."""
    from babel import Locale

    rule = Locale.parse(get_language(locale).code, sep="-").plural_form
    return [rule(number) for number in range(200)]


def get_gettext_plural_rule(locale: str) -> str:
    """Return Plural-Forms as `msginit` does: without Babel's form for millions in Romance languages."""
    from babel.messages.plurals import get_plural

    categories = _list_plural_categories(locale)
    rule = get_plural(locale[:2])
    if rule.num_plurals > len(set(categories)):
        return f"nplurals=2; plural=(n {'>' if categories[0] == 'one' else '!='} 1);"
    return rule.plural_forms


def find_missing_categories(locale: str, existing_forms: Mapping[str, object]) -> list[str]:
    """Return the plural categories that `locale` needs and `existing_forms` lacks."""
    missing_categories = set(_list_plural_categories(locale)) - existing_forms.keys()
    if "=1" in existing_forms and not has_repeating_singular(locale):
        missing_categories.discard("one")
    return (
        [category for category in PLURAL_CATEGORIES if category in missing_categories]
        if "other" in existing_forms
        else []
    )


def has_repeating_singular(locale: str) -> bool:
    """Return whether the category `one` includes numbers above 1, such as 21 in Russian."""
    return "one" in _list_plural_categories(locale)[2:]


def select_singular_source(locale: str, singular_entry: Entry, other_entry: Entry) -> Entry:
    """Return the entry to translate for the category `one`.

    "One file" is wrong for 21, so a locale whose singular repeats uses the entry that contains the number.
    """

    def count_placeholders(entry: Entry) -> int:
        return sum(1 for _ in find_markup(entry.segment.text))

    return (
        other_entry
        if has_repeating_singular(locale)
        and count_placeholders(singular_entry) < count_placeholders(other_entry)
        else singular_entry
    )


def create_plural_slot(key: Key, other_entry: Entry, offset: int, prefix: str, suffix: str) -> Slot:
    return Slot(key, other_entry, offset, offset, prefix, suffix, COPIED_PLURAL_REASON)


def get_fallback_key(key: Key) -> Key:
    """Return the key of the source entry for a plural form that English lacks."""
    return (*key[:-1], re.sub(r"(?<![a-z])(?:zero|two|few|many)$", "other", key[-1]))
