"""Apple .strings files."""

import re
from collections.abc import Iterator
from functools import partial

from teinei.formats.base import Document, Entry, File, create_in_place_slots, infer_source_from_key
from teinei.formats.outline import InsertionSite, Member, Outline
from teinei.formats.segment import Segment, SegmentBuilder

_SPACE = r"(?:\s++|//[^\r\n]*+|/\*.*?\*/)*+"
_STRING_CONTENT = r'(?:[^"\\]++|\\.)*+'
_WHITESPACE_AND_COMMENTS = re.compile(_SPACE, re.DOTALL)
_TRAILING_COMMENT = re.compile(r"(?:[ \t]*+(?://[^\r\n]*+|/\*.*?\*/))*+[ \t]*+", re.DOTALL)
_PAIR = re.compile(
    rf'(?:"(?P<key>{_STRING_CONTENT})"|(?P<bare>[\w.$:/-]++)){_SPACE}'
    rf'(?:={_SPACE}(?:"(?P<value>{_STRING_CONTENT})"|[\w.$:/-]++){_SPACE})?;',
    re.DOTALL,
)
_SYNTAX = re.compile(
    r"(?P<plural>%(?:\d+\$)?#@\w+@)|(?P<code>(?:\\[uU][0-9A-Fa-f]{4})+)|\\(?P<letter>.)", re.DOTALL
)
_ESCAPED_CHARACTERS = {"n": "\n", "t": "\t", "r": "\r"}
_ESCAPE_TABLE = str.maketrans(
    {"\\": "\\\\", '"': '\\"'} | {char: f"\\{key}" for key, char in _ESCAPED_CHARACTERS.items()}
)


def parse_file(file: File) -> Document:
    entries = [
        Entry(
            (key,), _build_segment(file, *pair.span("value")), *pair.span("value"), infer_source_from_key(key)
        )
        for key, pair in _find_pairs(file)
        if pair["value"]
    ]
    return Document(
        file,
        entries,
        lambda _: create_in_place_slots(entries),
        is_catalog=True,
        read_outline=partial(_read_outline, file),
    )


def _find_pairs(file: File) -> Iterator[tuple[str, re.Match[str]]]:
    offset = file.start
    while (skipped := _WHITESPACE_AND_COMMENTS.match(file.raw, offset)) and skipped.end() < len(file.raw):
        pair = _PAIR.match(file.raw, skipped.end())
        if pair is None:
            raise file.create_error(skipped.end(), 'not a valid .strings file: expected "key" = "text";')
        yield pair["bare"] or _build_segment(file, *pair.span("key")).text, pair
        offset = pair.end()


def _read_outline(file: File) -> Outline:
    members = {}
    for key, pair in _find_pairs(file):
        key_end = pair.end("bare") if pair["bare"] else pair.end("key") + 1
        is_empty = pair["value"] is not None and not _build_segment(file, *pair.span("value")).text.strip()
        members[key] = Member(pair.start(), key_end, pair.end(), is_empty=is_empty)
    end = len(file.raw.rstrip())
    root = Member(
        file.start, file.start, end, members, child_prefix="", insertion_site=InsertionSite(end, end)
    )
    return Outline(file, root, partial(file.skip_pattern, _TRAILING_COMMENT))


def _build_segment(file: File, start: int, end: int) -> Segment:
    builder = SegmentBuilder(file.raw, lambda text: text.translate(_ESCAPE_TABLE))
    for match in builder.iter_matches(_SYNTAX, start, end):
        if match["plural"]:
            builder.add_token(*match.span())
        elif match["letter"]:
            builder.add_piece(_ESCAPED_CHARACTERS.get(match["letter"], match["letter"]), *match.span())
        else:
            offset = match.start()
            for character in bytes.fromhex(re.sub(r"\\.", "", match[0])).decode("utf-16-be", "replace"):
                width = len(r"\U0000") * (2 if character > "\uffff" else 1)
                builder.add_piece(character, offset, offset + width)
                offset += width
    return builder.build_segment()
