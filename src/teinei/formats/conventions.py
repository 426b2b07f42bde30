"""Catalog conventions, common to all formats, that obscure a sentence from the grammar and the model.

These are access keys (`_Save`, `E&xit`), doubled apostrophes (`n''avez`), line breaks in mid-sentence, and
plural forms separated by pipes (`one file | {n} files`).
"""

import re
from collections.abc import Callable, Iterable, Sequence

from teinei.formats.segment import Piece, Role, Segment, SegmentBuilder
from teinei.formats.wrapping import wrap_text
from teinei.text.edits import apply_ordered_edits
from teinei.text.markup import find_markup
from teinei.types import Edit

_LETTER = r"[^\W\d_]"
_DOUBLED_APOSTROPHE = re.compile(rf"(?<={_LETTER})''(?={_LETTER})")
_APOSTROPHE = re.compile(rf"(?<={_LETTER})'(?={_LETTER})")
_MID_SENTENCE_BREAK = re.compile(rf"(?<={_LETTER}|,) ?\n(?={_LETTER})")
_SYNTAX = re.compile(rf"{_DOUBLED_APOSTROPHE.pattern}|{_MID_SENTENCE_BREAK.pattern}|[_&]")
_MIN_WRAPPED_LINE_LENGTH = 50
_WORD_JOINER = "\u2060"
_ACCESS_KEY = re.compile(rf"(?<![\w&%$/.-])[_&]{_LETTER}|\b[A-ZÀ-Þ][a-zß-ÿ]*+[_&][a-zß-ÿ]")
# Symfony prefixes a form with its number range: {0} none|]1,Inf[ many.
_PLURAL_SEPARATOR = re.compile(r"((?<! ) *+\|(?![^{}]{0,200}\}) *+(?:[][][-\w* ]{1,9},[-\w* ]{1,9}[][] *+)?)")
# With no space between them, these are paragraphs: <0>Why?</0><1>Because.</1>
_BLOCK_BOUNDARY = re.compile(r"(?:(?<=[.!?]</\d>)|(?<=[.!?]</\d\d>))(?=<\d+>)")
_DATE_PATTERN = re.compile(r"(?=.*(?:yy|dd|mm))(?:([ymdhsea])\1*+(?:[-/.:, ]++|\Z))++", re.IGNORECASE)

Translate = Callable[[str], str]


def normalize_string(text: str, pieces: Sequence[Piece] | None = None) -> Segment | None:
    """Return `text`, or `pieces` of it, without catalog conventions. Return None if `text` has none."""
    if pieces is None and "\n" not in text and "''" not in text and _find_access_key(text) is None:
        return None
    return build_variants(text, [[Piece(text, 0, len(text), Role.TEXT)] if pieces is None else pieces])[0]


def build_variants(text: str, variants: Iterable[Sequence[Piece]]) -> list[Segment]:
    """Apply `normalize_string` to each list of pieces in `variants`, with one scan of `text`."""
    key_offset, escape = _find_access_key(text), _escape_apostrophes if has_doubled_apostrophes(text) else str
    return [_build_variant(SegmentBuilder(text, escape), pieces, key_offset) for pieces in variants]


def _build_variant(builder: SegmentBuilder, pieces: Sequence[Piece], key_offset: int | None) -> Segment:
    text = builder.raw
    for piece in pieces:
        if piece.role is not Role.TEXT:
            builder.add_piece(*piece)
            continue
        for match in builder.iter_matches(_SYNTAX, piece.start, piece.end):
            if match.start() == key_offset:
                builder.add_piece(_WORD_JOINER, *match.span(), Role.MARKUP)
            elif match[0] == "''":
                builder.add_piece("'", *match.span())
            elif "\n" in match[0] and (text[match.end()].islower() or _is_wrapped_line_end(match)):
                builder.add_wrap(*match.span(), Role.FIXED_WRAP)
            else:
                builder.add_text(*match.span())
    return builder.build_segment()


def has_doubled_apostrophes(text: str) -> bool:
    return "''" in text and _DOUBLED_APOSTROPHE.search(text) is not None


def double_apostrophes(translation: str) -> str:
    return _APOSTROPHE.sub("''", translation)


def translate_string(text: str, translate: Translate) -> str:
    """Translate the sentences of `text`, and restore its pipes, line breaks and access key."""
    if _DATE_PATTERN.fullmatch(text):
        return text
    parts = _PLURAL_SEPARATOR.split(_DOUBLED_APOSTROPHE.sub("'", text))
    if any("|" in text[start:end] for start, end, _ in find_markup(text)):
        parts = ["".join(parts)]
    for index in range(0, len(parts), 2):
        blocks = _BLOCK_BOUNDARY.split(parts[index])
        parts[index] = "".join(_translate_form(block, translate) for block in blocks)
    return "".join(parts)


def _translate_form(text: str, translate: Translate) -> str:
    if (key_offset := _find_access_key(text)) is not None and len(text) <= _MIN_WRAPPED_LINE_LENGTH:
        return _insert_access_key(translate(text[:key_offset] + text[key_offset + 1 :]), text, key_offset)
    unwrapped_text = _MID_SENTENCE_BREAK.sub(
        lambda match: " " if _is_wrapped_line_end(match) else match[0], text
    )
    return (
        translate(text)
        if unwrapped_text == text
        else wrap_text(translate(unwrapped_text), max(map(len, text.split("\n"))))
    )


def _escape_apostrophes(text: str) -> str:
    return text.replace("'", "''")


def _is_wrapped_line_end(match: re.Match[str]) -> bool:
    """Email templates and terminal messages wrap long lines. Short lines are more often list items."""
    line = match.string[max(match.start() - _MIN_WRAPPED_LINE_LENGTH, 0) : match.start()]
    next_character = match.string[match.end()]
    return (
        len(line) == _MIN_WRAPPED_LINE_LENGTH
        and "\n" not in line
        and (next_character.islower() or next_character.isupper())
    )


def _find_access_key(text: str) -> int | None:
    """Return the offset of GTK's _ or Qt's &. Two of them are not an access key, but _italics_ or such."""
    if ("_" not in text and "&" not in text) or not _ACCESS_KEY.search(text):
        return None
    masked_text = _mask_markup(text)
    match = _ACCESS_KEY.search(masked_text)
    return match.end() - 2 if match and masked_text.count(match[0][-2]) == 1 else None


def _insert_access_key(text: str, source_text: str, key_offset: int) -> str:
    """Insert the access key of `source_text` into `text`.

    It marks the same word if that is untranslated, else the same letter, else the first letter. Without any
    letter, the key is appended in parentheses.
    """
    marker, letter = source_text[key_offset], source_text[key_offset + 1]
    word_prefix, word_suffix = (
        re.split(r"\W", source_text[:key_offset])[-1],
        re.split(r"\W", source_text[key_offset + 1 :])[0],
    )
    masked_text = _mask_markup(text)
    patterns = (rf"(?<=\b{word_prefix}){word_suffix}\b", rf"\b{letter}", letter, r"[A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ]")
    match = next(filter(None, (re.search(pattern, masked_text, re.IGNORECASE) for pattern in patterns)), None)
    if match is None:
        return f"{text}({marker}{letter.upper()})"
    return text[: match.start()] + marker + text[match.start() :]


def _mask_markup(text: str) -> str:
    masks = (Edit(start, end, "$" * (end - start)) for start, end, _ in find_markup(text))
    return apply_ordered_edits(text, masks)
