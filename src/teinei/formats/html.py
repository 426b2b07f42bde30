"""HTML. Each block is one entry, including its inline tags.

Tokenisation follows the HTML specification, which accepts any input. `html.parser` takes quadratic time on
unclosed tags, and lxml does not report offsets.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from teinei.formats.base import Document, Entry, File, Plan, Target, create_in_place_slots
from teinei.formats.segment import Role, SegmentBuilder
from teinei.types import Edit

_TOKEN = re.compile(
    r"<!--.*?(?:-->|\Z)|(?P<template><\?.*?(?:>|\Z)(?<=\?>)|<\?.*|<%.*?(?:%>|\Z))|(?P<declaration><![^>]*+>?)"
    r"""|<(?P<closing>/)?(?P<name>[A-Za-z][^\s/>]*+)(?:=\s*+(?:"[^"]*+"|'[^']*+')|[^>])*+>?""",
    re.DOTALL,
)
_SPACE = re.compile(r"[ \t\r\n]{2,}|[\t\r\n]")
_INLINE_TAGS = frozenset(
    "a abbr b bdi bdo big cite data del dfn em font i ins mark q ruby s small span strike strong sub sup "
    "time u wbr".split()
)
VERBATIM_INLINE_TAGS = frozenset("code kbd samp tt var svg math rt".split())
_VERBATIM_TAGS = VERBATIM_INLINE_TAGS | {"script", "style", "pre", "textarea", "xmp"}
_VOID_TAGS = frozenset("area base br col embed hr img input link meta source track wbr".split())
_IMPLICITLY_CLOSED_TAGS = frozenset("p li dt dd td th tr option".split())
_NO_TRANSLATION = re.compile(r"""\stranslate\s*=\s*["']?no\b|\bnotranslate\b""", re.IGNORECASE)
_LANGUAGE = re.compile(r"""\s(?:xml:)?lang\s*=\s*["']?([A-Za-z][\w-]*)""", re.IGNORECASE)
_ROOT = re.compile(r"<html\s[^<>]*", re.IGNORECASE)
_UNESCAPED_CHARACTER = re.compile(r"<|&(?!#?\w+;)")


def parse_file(file: File) -> Document:
    root = _ROOT.search(file.raw)
    lang_attributes = list(_LANGUAGE.finditer(file.raw, *root.span())) if root else []
    locale = lang_attributes[0][1] if lang_attributes else None
    entries = list(parse_blocks(file, file.start, len(file.raw), locale))

    def create_plan(target: Target) -> Plan:
        yield from (Edit(*attribute.span(1), target.locale) for attribute in lang_attributes)
        yield from create_in_place_slots(entries)

    return Document(file, entries, create_plan, locale)


def escape_text(text: str) -> str:
    """Escape bare & and <. Existing entities are part of `text` and stay unchanged."""
    return _UNESCAPED_CHARACTER.sub(lambda match: "&lt;" if match[0] == "<" else "&amp;", text)


def parse_blocks(file: File, offset: int, end: int, locale: str | None = None) -> Iterator[Entry]:
    raw = file.raw
    builder = SegmentBuilder(raw, escape_text)
    quotation_depth = 0
    while True:
        tag = _TOKEN.search(raw, offset, end)
        for space in builder.iter_matches(_SPACE, offset, tag.start() if tag else end):
            builder.add_wrap(*space.span())
        if tag:
            name = (tag["name"] or "").lower()
            is_skipped = not tag["closing"] and _is_skipped(name, tag[0], locale)
            offset = _find_element_end(raw, name, tag, end) if is_skipped else tag.end()
            if _add_inline_tag(builder, name, tag, offset):
                continue
        segment = builder.build_segment(trim=True)
        if any(piece.role is Role.TEXT and piece.text.strip() for piece in segment.pieces):
            yield replace(Entry.from_segment(segment), is_quoted=quotation_depth > 0)
        if tag is None:
            return
        if name == "blockquote" and not is_skipped:
            quotation_depth = max(quotation_depth + (-1 if tag["closing"] else 1), 0)
        builder = SegmentBuilder(raw, escape_text)


def _is_skipped(name: str, tag: str, locale: str | None) -> bool:
    if name in ("", "html") or name in _VOID_TAGS or tag.endswith("/>"):
        return False
    lang_attribute = _LANGUAGE.search(tag) if locale else None
    is_foreign = (
        lang_attribute is not None
        and locale is not None
        and lang_attribute[1][:2].lower() != locale[:2].lower()
    )
    return name in _VERBATIM_TAGS or is_foreign or _NO_TRANSLATION.search(tag) is not None


def _find_element_end(raw: str, name: str, tag: re.Match[str], end: int) -> int:
    depth = 1
    for next_tag in re.compile(rf"<(/?){re.escape(name)}(?![\w:-])[^<>]*>", re.I).finditer(
        raw, tag.end(), end
    ):
        if not next_tag[1] and name in _IMPLICITLY_CLOSED_TAGS:
            return next_tag.start()
        depth += -1 if next_tag[1] else name not in ("script", "style")
        if depth == 0:
            return next_tag.end()
    return end


def _add_inline_tag(builder: SegmentBuilder, name: str, tag: re.Match[str], end: int) -> bool:
    """Add `tag`, or the skipped element that it starts. Return False if it ends the block instead."""
    start = tag.start()
    if name == "br":
        builder.add_line_break(start, end)
    elif name in VERBATIM_INLINE_TAGS or name in ("img", "input") or tag["template"]:
        builder.add_token(start, end)
    elif name not in _INLINE_TAGS and (name or tag["declaration"]):
        return False
    elif end > tag.end():
        builder.add_token(start, end)
    elif tag["closing"]:
        if name == "q":
            builder.add_piece("”", start, start, Role.MARKUP)
        builder.close_tag(name, start, end)
    else:
        builder.open_tag(name, start, end)
        if name == "q":  # the browser renders the quotation marks
            builder.add_piece("“", end, end, Role.MARKUP)
    return True
