"""Splitting a segment into sentences for the model and text that is copied verbatim."""

import html
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import regex

from teinei.text.blocks import Block
from teinei.text.markup import PLACEHOLDER, MarkupKind
from teinei.text.quotes import find_quotations
from teinei.text.sentences import find_sentence_spans

_PICTOGRAPH = (
    r"\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\u200d\ufe0f\U000e0020-\U000e007f"
)
_EMOTICON = r"(?<!\S)[:;]-?[()DP](?!\w)"
_CONTROL_OR_EMOTICON = re.compile(rf"[\x00-\x1f\x7f]|{_EMOTICON}")
_WORD_OR_SYMBOL = regex.compile(
    r"(?P<control>[\p{Cc}\u2028\u2029]+)"
    rf"|(?P<emoji>(?:[#*0-9]\ufe0f?\u20e3|[{_PICTOGRAPH}])+|{_EMOTICON})|[\p{{L}}\p{{M}}]+|."
)
_ASCII_PUNCTUATION = str.maketrans("‘’“”„«»–—", '\'\'"""""--')
_LIST_MARKER = re.compile(r"(?:[-*+•>#]+|\d{1,3}[.)])\s+")
_SPLIT_PATTERNS = (
    re.compile(r"[.!?]\s+|[。！？]"),
    re.compile(r"[;:,、，]\s+|\s[-–—]\s"),
    re.compile(r"\s+"),
)


class Tag(NamedTuple):
    offset: int
    text: str


@dataclass(frozen=True)
class Sentence:
    text: str
    """Plain text, with U+FFFC for each token."""
    tokens: tuple[str, ...] = ()
    tags: tuple[Tag, ...] = ()
    entities: tuple[tuple[str, str], ...] = ()
    """Pairs of a character and the entity that the source uses for it."""
    reserved_characters: str = ""
    """Characters that are syntax in the sentence's segment, so that a translation must not add them."""

    def restore_markup(self) -> str:
        return self.insert_markup(self.text, self.tokens, self.tags)

    def insert_markup(self, text: str, tokens: tuple[str, ...], tags: tuple[Tag, ...]) -> str:
        """Insert `tokens`, `tags` and entities into `text`, which is this sentence or its translation."""
        if not (tokens or tags or self.entities):
            return text
        token_iterator = iter(tokens)
        entities = dict(self.entities)
        pieces = [
            next(token_iterator) if character == PLACEHOLDER else entities.get(character, character)
            for character in text
        ] + [""]
        for offset, tag in reversed(tags):
            pieces[offset] = tag + pieces[offset]
        return "".join(pieces)

    def split_at_spans(self, spans: list[tuple[int, int]]) -> list["Sentence | str"]:
        """Return each of `spans` as a sentence, and the text between them as strings with their markup."""
        token_offsets = [match.start() for match in re.finditer(PLACEHOLDER, self.text)]
        tag_offsets = [tag.offset for tag in self.tags]
        bounds = [0, *(bound for span in spans for bound in span), len(self.text)]
        pieces: list[Sentence | str] = []
        tag_start = 0
        for index, (start, end) in enumerate(pairwise(bounds)):
            is_sentence = index % 2 == 1
            # A tag at a sentence boundary belongs to the sentence.
            tag_end = bisect_left(tag_offsets, end + (is_sentence or index == len(bounds) - 2))
            tags = tuple(Tag(offset - start, tag) for offset, tag in self.tags[tag_start:tag_end])
            tag_start = tag_end
            tokens = self.tokens[bisect_left(token_offsets, start) : bisect_left(token_offsets, end)]
            piece = Sentence(self.text[start:end], tokens, tags, self.entities, self.reserved_characters)
            pieces.append(piece if is_sentence else piece.restore_markup())
        return [piece for piece in pieces if piece != ""]

    def split_in_half(self) -> list["Sentence | str"]:
        return self.split_at_spans(
            list(
                _select_alphabetic_spans(
                    self.text, _split_long_span(self.text, 0, len(self.text), len(self.text) * 2 // 3)
                )
            )
        )

    def split_at_tokens(self) -> list["Sentence | str"]:
        """Split at each token, for a model that does not preserve masks."""
        spans = (match.span() for match in re.finditer(rf"\w[^{PLACEHOLDER}]*", self.text))
        return self.split_at_spans(list(_select_alphabetic_spans(self.text, spans)))


def segment_block(
    block: Block,
    lang: str,
    is_supported: Callable[[str], bool],
    max_characters: int,
    split_sentences: bool,
    reserved_characters: str,
) -> list[Sentence | str]:
    """Return the sentences to translate and the strings to copy, in order.

    Args:
        block: The text and its markup.
        lang: The language of `block`.
        is_supported: Whether a character is in the model's vocabulary.
        max_characters: The maximum length of a sentence. A longer one is split.
        split_sentences: Split each line into sentences.
        reserved_characters: The result of `find_reserved_characters` for the whole segment.
    """
    pieces: list[Sentence | str] = []
    line_parts: list[_Part] = []
    for part in [*_split_block(block, is_supported), _Part("", MarkupKind.BREAK)]:
        if part.kind is not MarkupKind.BREAK:
            line_parts.append(part)
            continue
        line_sentence, symbol_offsets = _extract_markup(line_parts, is_supported, reserved_characters)
        sentence_spans = (
            _find_sentences(line_sentence.text, lang) if split_sentences else [(0, len(line_sentence.text))]
        )
        trimmed_spans = (_trim_symbols(line_sentence.text, *span, symbol_offsets) for span in sentence_spans)
        spans = (
            span
            for start, end in trimmed_spans
            for span in _split_long_span(line_sentence.text, start, end, max_characters)
        )
        pieces += [
            *line_sentence.split_at_spans(list(_select_alphabetic_spans(line_sentence.text, spans))),
            part.text,
        ]
        line_parts = []
    return pieces[:-1]


class _Part(NamedTuple):
    text: str
    kind: MarkupKind | None
    is_symbol: bool = False
    """Whether this is a token outside the sentence's syntax, such as an emoji."""


def _split_block(block: Block, is_supported: Callable[[str], bool]) -> Iterator[_Part]:
    offset = 0
    for start, end, kind in block.markup:
        yield from _split_plain_text(block.text[offset:start], is_supported)
        yield _Part(block.text[start:end], kind)
        offset = end
    yield from _split_plain_text(block.text[offset:], is_supported)


def _split_plain_text(text: str, is_supported: Callable[[str], bool]) -> Iterator[_Part]:
    """Yield the parts of `text`. Emoji and words with unsupported characters become tokens."""
    if text.isascii() and not _CONTROL_OR_EMOTICON.search(text) and all(map(is_supported, set(text))):
        yield _Part(text, None)
        return
    for match in _WORD_OR_SYMBOL.finditer(text):
        word = unicodedata.normalize("NFC", match[0])
        if match.lastgroup == "control":
            yield _Part(match[0], MarkupKind.BREAK)
        elif match.lastgroup == "emoji":
            yield _Part(match[0], MarkupKind.TOKEN, is_symbol=True)
        elif word.isspace() or all(map(is_supported, word)):
            yield _Part(word, None)
        elif all(map(is_supported, ascii_word := word.translate(_ASCII_PUNCTUATION))):
            yield _Part(ascii_word, None)
        else:
            yield _Part(match[0], MarkupKind.TOKEN, is_symbol=not word[0].isalpha())


def _extract_markup(
    parts: list[_Part], is_supported: Callable[[str], bool], reserved_characters: str
) -> tuple[Sentence, set[int]]:
    """Return the line that `parts` form as one sentence, and the offsets of its symbols."""
    pieces: list[str] = []
    tokens: list[str] = []
    tags: list[Tag] = []
    entities: dict[str, str] = {}
    symbol_offsets: set[int] = set()
    length = 0
    for raw, kind, is_symbol in parts:
        if kind is MarkupKind.TAG:
            tags.append(Tag(length, raw))
            continue
        if kind is None:
            pieces.append(raw)
        elif (
            kind is MarkupKind.ENTITY
            and len(character := html.unescape(raw)) == 1
            and character.strip()
            and is_supported(character)
        ):
            pieces.append(character)
            entities[character] = raw
        else:
            pieces.append(PLACEHOLDER)
            tokens.append(raw)
            if is_symbol or kind is MarkupKind.ENTITY:
                symbol_offsets.add(length)
        length += len(pieces[-1])
    text = "".join(pieces)
    return Sentence(
        text, tuple(tokens), tuple(tags), tuple(entities.items()), reserved_characters
    ), symbol_offsets


def _find_sentences(text: str, lang: str) -> Iterator[tuple[int, int]]:
    """Yield sentence spans. A quotation is split too, since models drop all but one of its sentences."""
    for start, end in find_sentence_spans(text, lang):
        offset = start
        for quote_start, quote_end in find_quotations(text[start:end]):
            quoted_spans = find_sentence_spans(text[start + quote_start : start + quote_end], lang)
            if len(quoted_spans) > 1:
                yield offset, start + quote_start - 1
                yield from (
                    (start + quote_start + span_start, start + quote_start + span_end)
                    for span_start, span_end in quoted_spans
                )
                offset = start + quote_end + 1
        yield offset, end


def _trim_symbols(text: str, start: int, end: int, symbol_offsets: set[int]) -> tuple[int, int]:
    if list_marker := _LIST_MARKER.match(text, start, end):
        start = list_marker.end()
    while start < end and (start in symbol_offsets or text[start].isspace() or text[start] == ","):
        start += 1
    while start < end and (end - 1 in symbol_offsets or text[end - 1].isspace()):
        end -= 1
    return start, end


def _split_long_span(text: str, start: int, end: int, max_length: int) -> Iterator[tuple[int, int]]:
    """Split a span longer than `max_length` at the strongest boundary after a third of that length."""
    max_length = max(max_length, 1)
    while end - start > max_length:
        matches_by_pattern = (
            list(pattern.finditer(text, start + max_length // 3, start + max_length))
            for pattern in _SPLIT_PATTERNS
        )
        split_offset = next(
            (matches[-1].end() for matches in matches_by_pattern if matches), start + max_length
        )
        yield start, split_offset
        start = split_offset
    yield start, end


def _select_alphabetic_spans(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Yield the `spans` that contain a letter, without surrounding whitespace."""
    for start, end in spans:
        span_text = text[start:end]
        if any(map(str.isalpha, span_text)):
            yield end - len(span_text.lstrip()), start + len(span_text.rstrip())
