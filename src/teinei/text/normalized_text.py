"""The text that the grammar analyses, with a mapping of its offsets to the original.

Inline tags are removed, line breaks become "\\n", entities and decomposed accents become plain characters,
and each placeholder, quotation or lone surrogate becomes one U+FFFC. Rules therefore neither handle markup
nor modify it.
"""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain
from sys import intern

from teinei.text.edits import sort_edits
from teinei.text.markup import PLACEHOLDER, MarkupKind, find_markup
from teinei.text.offsets import OffsetMap, Span, Substitution
from teinei.text.quotes import find_quotations
from teinei.types import Edit, Marker

_MARKUP_REPLACEMENTS = {MarkupKind.TAG: "", MarkupKind.BREAK: "\n", MarkupKind.TOKEN: PLACEHOLDER}
_SURROGATE = re.compile("[\ud800-\udfff]")  # not encodable in UTF-8, which the analysers require


class NormalizedText:
    """`original` without markup, as the attribute `text`.

    Args:
        original: The text to normalise.
        keep: Terms to replace with U+FFFC, like placeholders.
        hide_quotes: Replace the content of each quotation with U+FFFC.
    """

    def __init__(self, original: str, keep: tuple[str, ...] = (), hide_quotes: bool = True) -> None:
        self.original = self.text = original
        self.has_quotation = self.has_unclosed_quotation = False
        """Whether a quotation was replaced, and whether one extends to the end of `original`."""
        self._offset_maps: list[OffsetMap] = []  # the latest substitution first
        self._crop_start = 0
        self._is_decomposed = False
        self._apply_substitutions(self._find_markup_substitutions(keep))
        if _SURROGATE.search(self.text):
            self._apply_substitutions(
                (*match.span(), PLACEHOLDER) for match in _SURROGATE.finditer(self.text)
            )
        if not unicodedata.is_normalized("NFC", self.text):
            self._is_decomposed = unicodedata.is_normalized("NFD", self.text)
            self._apply_substitutions(_find_compositions(self.text))
        if hide_quotes:
            self._apply_substitutions(self._find_quotation_substitutions())

    def crop_to_span(self, start: int, end: int) -> "NormalizedText":
        """Return a copy restricted to `text[start:end]`. Its offsets still map to the whole original."""
        cropped = copy(self)
        cropped.text, cropped._crop_start = self.text[start:end], self._crop_start + start
        return cropped

    def get_original_span(self, start: int, end: int) -> Span:
        """Return the span in `original` that corresponds to `text[start:end]`."""
        if not self._offset_maps:
            return self._crop_start + start, self._crop_start + end
        if start == end:  # an insertion attaches to the preceding character
            original_offset = (
                self._get_character_span(start - 1)[1] if start else self._get_character_span(0)[0]
            )
            return original_offset, original_offset
        return self._get_character_span(start)[0], self._get_character_span(end - 1)[1]

    def restore_markers(self, markers: Iterable[Marker]) -> tuple[Marker, ...]:
        """Map `markers` from `text` to `original`, sorted and without duplicates."""
        sorted_markers = sorted(set(markers), key=lambda marker: (marker.start, marker.end, marker.reason))
        if self.text is self.original:
            return tuple(sorted_markers)
        spans = (self.get_original_span(marker.start, marker.end) for marker in sorted_markers)
        # A long segment repeats the same few words and reasons, which then share their memory.
        return tuple(
            Marker(
                start,
                end,
                intern(self.original[start:end]),
                marker.formality,
                intern(marker.reason),
                marker.rule,
            )
            for marker, (start, end) in zip(sorted_markers, spans, strict=True)
        )

    def restore_edits(self, edits: Iterable[Edit]) -> tuple[Edit, ...]:
        """Map `edits` from `text` to `original`, preserving all markup."""
        restored_edits = (part for edit in sort_edits(edits) for part in self._restore_edit(edit))
        return tuple(
            edit for edit in restored_edits if self.original[edit.start : edit.end] != edit.replacement
        )

    def _restore_edit(self, edit: Edit) -> Iterator[Edit]:
        start, end, new_text = edit.start, edit.end, edit.replacement
        old_text = self.text[start:end]
        if old_text == new_text:
            return
        if PLACEHOLDER in old_text or PLACEHOLDER in new_text:
            yield from self._restore_around_placeholders(edit)
            return
        if self.text is self.original:
            yield edit
            return
        if (word_start := self._find_host_word(edit)) is not None:
            yield from self._restore_edit(Edit(start, word_start, "", edit.reason, edit.rule))
            yield from self._restore_edit(Edit(word_start, end, new_text, edit.reason, edit.rule))
            return
        if self._offset_maps and self.original[slice(*self.get_original_span(start, end))] != old_text:
            prefix_length = _get_common_prefix_length(old_text, new_text)
            suffix_length = _get_common_prefix_length(
                old_text[prefix_length:][::-1], new_text[prefix_length:][::-1]
            )
            start, end, new_text = (
                start + prefix_length,
                end - suffix_length,
                new_text[prefix_length : len(new_text) - suffix_length],
            )
        if self._offset_maps and start < end:
            # One original character can normalise to several, as Devanagari nukta letters do.
            while start and self._is_inside_character(start):
                start, new_text = start - 1, self.text[start - 1] + new_text
            while end < len(self.text) and self._is_inside_character(end):
                end, new_text = end + 1, new_text + self.text[end]
        if self._is_decomposed:
            new_text = unicodedata.normalize("NFD", new_text)
        for span_start, span_end in self._find_original_spans(start, end):
            yield Edit(span_start, span_end, intern(new_text), intern(edit.reason), edit.rule)
            new_text = ""

    def _find_host_word(self, edit: Edit) -> int | None:
        """The offset of the last word, if `edit` fuses others into it across a tag: "Si <a>registri</a>"."""
        head, _, last_word = self.text[edit.start : edit.end].rpartition(" ")
        is_fusion = (
            head and " " not in edit.replacement and edit.replacement[:1].lower() == last_word[:1].lower()
        )
        if is_fusion and last_word and len(self._find_original_spans(edit.start, edit.end)) > 1:
            return edit.end - len(last_word)
        return None

    def _restore_around_placeholders(self, edit: Edit) -> Iterator[Edit]:
        """Edit only the text between placeholders. An edit that would add or remove one is discarded."""
        old_parts = self.text[edit.start : edit.end].split(PLACEHOLDER)
        new_parts = edit.replacement.split(PLACEHOLDER)
        if len(old_parts) == len(new_parts):
            start = edit.start
            for old_text, new_text in zip(old_parts, new_parts, strict=True):
                yield from self._restore_edit(
                    Edit(start, start + len(old_text), new_text, edit.reason, edit.rule)
                )
                start += len(old_text) + 1

    def _find_original_spans(self, start: int, end: int) -> list[Span]:
        """Return the spans of `original` that `text[start:end]` covers, without the markup between them."""
        if not self._offset_maps or start == end:
            return [self.get_original_span(start, end)]
        spans: list[Span] = []
        for offset in range(start, end):
            if self.text[offset] == "\n":
                continue
            span_start, span_end = self._get_character_span(offset)
            if spans and span_start <= spans[-1][1]:
                span_start = spans.pop()[0]
            spans.append((span_start, span_end))
        return spans

    def _get_character_span(self, offset: int) -> Span:
        start = self._crop_start + offset
        end = start + 1
        for offset_map in self._offset_maps:
            old_start, old_end = offset_map.get_old_span(start)
            start, end = old_start, old_end if end == start + 1 else offset_map.get_old_span(end - 1)[1]
        return start, end

    def _is_inside_character(self, offset: int) -> bool:
        return self._get_character_span(offset - 1) == self._get_character_span(offset)

    def _find_quotation_substitutions(self) -> Iterator[Substitution]:
        for start, end in find_quotations(self.text):
            self.has_quotation = True
            self.has_unclosed_quotation = self.get_original_span(start, end)[1] == len(self.original)
            yield start, end, PLACEHOLDER

    def _find_markup_substitutions(self, keep: tuple[str, ...]) -> Iterator[Substitution]:
        for start, end, kind in find_markup(self.original, keep):
            if kind is MarkupKind.ENTITY:
                character = html.unescape(self.original[start:end])
                yield start, end, character if len(character) == 1 else PLACEHOLDER
            else:
                yield start, end, _MARKUP_REPLACEMENTS[kind]

    def _apply_substitutions(self, substitutions: Iterator[Substitution]) -> None:
        if first_substitution := next(substitutions, None):
            offset_map = OffsetMap()
            self.text = offset_map.apply_substitutions(self.text, chain([first_substitution], substitutions))
            self._offset_maps.insert(0, offset_map)


def _get_common_prefix_length(first: str, second: str) -> int:
    mismatch_indices = (
        index
        for index, (first_character, second_character) in enumerate(zip(first, second, strict=False))
        if first_character != second_character
    )
    return next(mismatch_indices, min(len(first), len(second)))


def _find_compositions(text: str) -> Iterator[Substitution]:
    """Yield the NFC form of each decomposed letter and of each Hangul syllable written in jamo."""
    start = 0
    for end in range(1, len(text) + 1):
        if end == len(text) or not (unicodedata.combining(text[end]) or "\u1160" <= text[end] <= "\u11ff"):
            composed = unicodedata.normalize("NFC", text[start:end])
            if composed != text[start:end]:
                yield start, end, composed
            start = end
