"""Nested catalogs in JSON and YAML: locales as top-level keys, and plural forms as sibling keys."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from teinei.formats.base import Document, Entry, File, Key, Plan, Slot, Target, infer_source_from_key
from teinei.formats.locales import (
    PLURAL_CATEGORIES,
    create_plural_slot,
    find_missing_categories,
    is_english,
    parse_locale,
    select_singular_source,
)
from teinei.formats.outline import Outline
from teinei.languages import find_language
from teinei.types import Edit

_PLURAL_KEY = re.compile(rf"(.*[_.]|)({'|'.join(PLURAL_CATEGORIES)})", re.DOTALL)


@dataclass(frozen=True, slots=True)
class KeyToken:
    """A key and its span in the file, including its quotes."""

    text: str
    start: int
    end: int


DelimiterFormatter = Callable[[KeyToken, str], tuple[str, str]]
"""Returns the text before and after the value of a new key that is inserted before the given token."""


def create_tree_document(
    file: File,
    leaves: list[tuple[KeyToken | None, Entry]],
    top_level_keys: list[KeyToken],
    format_delimiters: DelimiterFormatter,
    read_outline: Callable[[File, str | None], Outline],
) -> Document:
    """Return the document for a nested catalog.

    Args:
        file: The parsed file.
        leaves: Each entry with its key token, which is None for a list item.
        top_level_keys: The key tokens of the root mapping.
        format_delimiters: Formats a key that is added for a plural form.
        read_outline: Receives `file` and the top-level language key, if the file has one.
    """
    entries = [entry for _, entry in leaves]
    locales = [parse_locale(key_token.text) or "" for key_token in top_level_keys]
    has_locale_keys = (
        all(locales)
        and any(is_english(locale) or find_language(locale) for locale in locales)
        and all(len(entry.key) > 1 for entry in entries)
    )
    for entry in entries:
        entry.source = infer_source_from_key(entry.key[-1]) if entry.key else None
        if has_locale_keys:
            entry.scope = entry.key[:1] if len(top_level_keys) > 1 else ()
            entry.locale, entry.key = parse_locale(entry.key[0]), entry.key[1:]
    english_texts = {entry.key: entry.segment.text for entry in entries if is_english(entry.locale or "")}
    for entry in entries if english_texts else ():
        entry.source = english_texts.get(entry.key, entry.source)

    def create_plan(target: Target) -> Plan:
        for key_token in top_level_keys if has_locale_keys else ():
            raw_key = file.raw[key_token.start : key_token.end]
            yield Edit(key_token.start, key_token.end, raw_key.replace(key_token.text, target.locale))
        yield from _create_slots(leaves, target, format_delimiters)

    locale = locales[0] if has_locale_keys else None
    language_key = top_level_keys[0].text if has_locale_keys and len(top_level_keys) == 1 else None
    return Document(
        file,
        entries,
        create_plan,
        locale,
        is_catalog=True,
        read_outline=partial(read_outline, file, language_key),
    )


def _create_slots(
    leaves: list[tuple[KeyToken | None, Entry]], target: Target, format_delimiters: DelimiterFormatter
) -> Iterator[Slot]:
    plurals: dict[Key, dict[str, tuple[KeyToken, Entry]]] = {}
    for key_token, entry in leaves:
        if key_token and (match := _PLURAL_KEY.fullmatch(key_token.text)):
            plurals.setdefault((*entry.key[:-1], match[1]), {})[match[2]] = key_token, entry
    singulars = {}
    for (*parents, stem), forms in plurals.items():
        if {"one", "other"} <= forms.keys():
            (_, singular_entry), (key_token, other_entry) = forms["one"], forms["other"]
            singulars[singular_entry.key] = select_singular_source(target.locale, singular_entry, other_entry)
            for category in find_missing_categories(target.locale, forms):
                yield create_plural_slot(
                    (*parents, stem + category),
                    other_entry,
                    key_token.start,
                    *format_delimiters(key_token, stem + category),
                )
    for _, entry in leaves:
        yield Slot(entry.key, singulars.get(entry.key, entry), entry.start, entry.end, scope=entry.scope)
