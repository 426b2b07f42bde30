"""Resolving the locale and the source text of a document's entries."""

from teinei.errors import TeineiError
from teinei.formats.base import Document, Entry
from teinei.formats.locales import find_path_locale, get_fallback_key, is_english, parse_declared_locale


def group_by_locale(document: Document) -> dict[str | None, list[Entry]]:
    """Group the entries by the locale that the file, or else its path, declares. Most files have one."""
    default_locale = parse_declared_locale(document.locale) or find_path_locale(document.file.name)
    groups: dict[str | None, list[Entry]] = {}
    for entry in document.entries:
        groups.setdefault(entry.locale or default_locale, []).append(entry)
    return groups or {default_locale: []}


def add_sources(document: Document, source_document: Document) -> None:
    """Set each entry's `source` to the text of the corresponding entry in `source_document`."""
    source_entries = [
        entry for entry in source_document.entries if not entry.locale or is_english(entry.locale)
    ]
    if all(entry.key for entry in document.entries):
        texts_by_key = {entry.key: entry.segment.text for entry in source_entries}
        source_texts = [
            texts_by_key.get(entry.key) or texts_by_key.get(get_fallback_key(entry.key))
            for entry in document.entries
        ]
        # A bilingual template has no translations, and `document` already contains its source texts.
        if source_texts and not any(source_texts) and not source_document.is_bilingual:
            raise TeineiError(
                f"{source_document.file.name} shares no key with {document.file.name}: "
                "pass its original as `source`"
            )
    elif len(source_entries) == len(document.entries):
        source_texts = [entry.segment.text for entry in source_entries]
    else:
        raise TeineiError(
            f"{source_document.file.name} has {len(source_entries)} blocks but {document.file.name} has "
            f"{len(document.entries)}: align them, or omit `source`"
        )
    for entry, source_text in zip(document.entries, source_texts, strict=True):
        entry.source = source_text or entry.source
