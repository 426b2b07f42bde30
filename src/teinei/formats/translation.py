"""Inserting translations into a document."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from teinei.errors import TeineiError
from teinei.formats import icu
from teinei.formats.base import Document, Slot, Target
from teinei.formats.conventions import (
    Translate,
    double_apostrophes,
    has_doubled_apostrophes,
    translate_string,
)
from teinei.formats.locales import COPIED_PLURAL_REASON
from teinei.formats.metadata import group_by_locale
from teinei.formats.segment import MARKUP_PLACEHOLDER
from teinei.formats.variants import parse_entry_message
from teinei.languages import find_language
from teinei.text.edits import apply_edits
from teinei.text.markup import MarkupKind, find_markup
from teinei.types import Edit

# In an ICU message, l'{name} would quote the brace.
_QUOTING_APOSTROPHE = re.compile(r"(?<=[^\W\d_])'(?=\{)")
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(slots=True)
class TranslationUnit:
    """A slot that needs a translation, and the texts that make it up."""

    slot: Slot
    message: icu.Message | None
    texts: list[str]
    review_reason: str | None


class Translation:
    """Translates a document: call `create_unit` and `fill_slot` for each slot, then `render_text`."""

    def __init__(self, document: Document, target: Target) -> None:
        self.document = document
        self.target = target
        plan = list(document.create_plan(self.target))
        self.slots = sorted((step for step in plan if isinstance(step, Slot)), key=lambda slot: slot.start)
        self._edits = [step for step in plan if isinstance(step, Edit)]

    def create_unit(self, slot: Slot) -> TranslationUnit:
        source_locale = slot.message and slot.message.source_locale
        if source_locale and not self.target.is_source_locale(source_locale):
            error_message = (
                f"the source text is in {source_locale!r}, but `source_lang` is {self.target.source_lang!r}"
            )
            raise self.document.file.create_error(slot.source_entry.start, error_message)
        message = parse_entry_message(self.document, slot.source_entry)
        unit = TranslationUnit(slot, message, [], slot.review_reason)
        try:
            if message and icu.add_plural_forms(message, self.target.locale):
                unit.review_reason = COPIED_PLURAL_REASON
        except icu.IcuError as error:
            raise self.document.file.create_error(
                slot.start, f"cannot translate this ICU message: {error}"
            ) from error

        def collect_text(text: str) -> str:
            unit.texts.append(text)
            return text

        self._compose_text(unit, collect_text)
        return unit

    def _compose_text(self, unit: TranslationUnit, translate: Translate) -> str:
        source_text = unit.slot.source_entry.segment.literal_text
        if not self.document.is_catalog:
            return translate(source_text)
        translate_sentences = partial(translate_string, translate=translate)
        text = (
            icu.translate_message(unit.message, translate_sentences)
            if unit.message
            else translate_sentences(source_text)
        )
        return double_apostrophes(text) if has_doubled_apostrophes(source_text) else text

    def fill_slot(self, unit: TranslationUnit, translations: Mapping[str, str], *, is_complete: bool) -> str:
        """Write the translation of `unit` and return its text. A bilingual file takes only a complete one."""
        is_icu = unit.message is not None or self.document.file.extension == ".arb"

        def get_translation(source_text: str) -> str:
            text = translations[source_text]
            return _QUOTING_APOSTROPHE.sub("’", text) if is_icu else text

        text, slot = self._compose_text(unit, get_translation), unit.slot
        if slot.message and not is_complete:
            self._edits += slot.message.failure_edits
            return text
        self._edits.append(slot.create_edit(slot.source_entry.format_text(text)))
        if slot.message:
            self._edits += [*slot.message.review_edits, *slot.message.write_edits]
        return text

    def render_text(self) -> str:
        return apply_edits(self.document.file.raw, self._edits)


def is_markup_preserved(source_text: str, translation: str) -> bool:
    """Return whether `translation` keeps the markup and nesting, and adds no control character."""
    source_tags, translation_tags = (
        MARKUP_PLACEHOLDER.findall(source_text),
        MARKUP_PLACEHOLDER.findall(translation),
    )
    has_valid_characters = (
        not _CONTROL_CHARACTER.search(translation) or _CONTROL_CHARACTER.search(source_text) is not None
    )
    has_same_tags = Counter(source_tags) == Counter(translation_tags) and _count_literal_tags(
        source_text
    ) == _count_literal_tags(translation)
    return (
        has_valid_characters
        and has_same_tags
        and _count_unpaired_tags(translation_tags) <= _count_unpaired_tags(source_tags)
    )


def _count_literal_tags(text: str) -> Counter[str]:
    """Count the tags that a catalog stores as text, such as <0> and <b>."""
    spans = ((start, end) for start, end, kind in find_markup(text) if kind is MarkupKind.TAG)
    return Counter(text[start:end] for start, end in spans if text[start] == "<")


def _count_unpaired_tags(tags: list[str]) -> int:
    stack: list[str] = []
    for tag in tags:
        if stack and tag == stack[-1].replace("<", "</"):
            stack.pop()
        elif not tag.endswith("/>"):
            stack.append(tag)
    return len(stack)


def resolve_target(document: Document, target: Target) -> Target:
    """Return `target`, with `changes_language` set if `document` has translations in another language.

    Raises:
        TeineiError: `document` has several languages, or is not in `target.source_lang`.
    """
    groups = group_by_locale(document)
    name = document.file.name
    if len(groups) > 1:
        locales = ", ".join(str(locale or "undeclared") for locale in groups)
        raise TeineiError(
            f"{name} contains several languages ({locales}): translate a file that has only one"
        )
    (locale,) = groups
    if document.is_bilingual:
        return replace(target, changes_language=bool(locale) and not is_same_language(locale, target.locale))
    if document.locale and not target.is_source_locale(document.locale):
        raise TeineiError(
            f"{name} is in {document.locale!r}, but `source_lang` is {target.source_lang!r}: "
            "translate the original file, or change `source_lang`"
        )
    return target


def is_same_language(first_locale: str | None, second_locale: str) -> bool:
    return find_language(first_locale or "") is find_language(second_locale)
