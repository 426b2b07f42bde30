"""Rails and Symfony YAML. Only the parser's events are read, so no tag runs and no alias is expanded."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from teinei.formats.base import LINE_END, Document, Entry, File
from teinei.formats.outline import Outline
from teinei.formats.segment import Segment, SegmentBuilder
from teinei.formats.tree import KeyToken, create_tree_document
from teinei.formats.yaml_outline import build_outline

_FOLD = r"(?P<fold>(?<![ \t])[ \t]*+[\r\n][ \t\r\n]*+|[\r\n][ \t\r\n]*+)"
_SYNTAX = {
    '"': re.compile(rf"(?P<joined>\\(?:\r\n?|\n)[ \t]*)|\\(?:x..|u.{{4}}|U.{{8}}|.)|{_FOLD}"),
    "'": re.compile(rf"''|{_FOLD}"),
}
_FOLDS = re.compile(_FOLD)
_PROPERTIES = re.compile(r"(?:[&!]\S*\s+(?:#.*\s+)*)*")
_BLOCK_HEADER = re.compile(r"[^\r\n]*\s*")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_PROSE = re.compile(r":\w+|(?=.*%-?[bBeHmMY](?![a-z{])).*", re.DOTALL)  # Ruby symbols, date formats
_RESOLVER = yaml.resolver.Resolver()
_STRING_TAG = "tag:yaml.org,2002:str"


def parse_file(file: File) -> Document:
    leaves: list[tuple[KeyToken | None, Entry]] = []
    top_level_keys = []
    flow_key_offsets = set()
    # For each open collection: its current key, None if a mapping expects a key, or a sequence index.
    path: list[KeyToken | int | None] = []
    is_flow_stack: list[bool] = []
    for event in _parse_events(file):
        start, end = file.start + event.start_mark.index, file.start + event.end_mark.index
        if isinstance(event, yaml.CollectionStartEvent):
            path.append(None if isinstance(event, yaml.MappingStartEvent) else 0)
            is_flow_stack.append(bool(event.flow_style))
            file.check_depth(len(path), start)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            del path[-1], is_flow_stack[-1]
        elif not isinstance(event, yaml.NodeEvent):
            continue
        if not path:
            continue
        step = path[-1]
        if step is None:
            path[-1] = key_token = KeyToken(getattr(event, "value", ""), start, end)
            top_level_keys += [key_token] * (len(path) == 1)
            flow_key_offsets.update([start] * is_flow_stack[-1])
            continue
        if isinstance(event, yaml.ScalarEvent) and _is_text(event) and None not in path:
            key = tuple(part.text if isinstance(part, KeyToken) else str(part) for part in path)
            leaves.append(
                (step if isinstance(step, KeyToken) else None, _create_entry(file, key, event, start, end))
            )
        path[-1] = step + 1 if isinstance(step, int) else None

    def format_delimiters(key_token: KeyToken, key: str) -> tuple[str, str]:
        raw_key = key if re.fullmatch(r"[\w.]+", key) else _quote_text(key)
        return f"{raw_key}: ", "," * (key_token.start in flow_key_offsets) + file.get_separator_before(
            key_token.start
        )

    def read_outline(file: File, language_key: str | None) -> Outline:
        return build_outline(file, _parse_events(file), language_key)

    return create_tree_document(file, leaves, top_level_keys, format_delimiters, read_outline)


def _parse_events(file: File) -> Iterator[Any]:
    text = file.raw[file.start :]
    if invalid_character := yaml.reader.Reader.NON_PRINTABLE.search(text):
        raise file.create_error(
            file.start + invalid_character.start(),
            f"not valid YAML: remove the character {invalid_character[0]!r}",
        )
    try:
        yield from yaml.parse(text, Loader=yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        # An unclosed quote is detected at the end of the file, so the error reports its start.
        mark = error.context_mark if "quoted scalar" in (error.context or "") else error.problem_mark
        raise file.create_error(
            file.start + (mark.index if mark else 0), f"not valid YAML: {error.problem}"
        ) from error


def _is_text(event: Any) -> bool:
    if (
        event.tag not in (None, "!", _STRING_TAG)
        or not event.value.strip()
        or _NOT_PROSE.fullmatch(event.value)
    ):
        return False
    return bool(event.style) or _RESOLVER.resolve(yaml.ScalarNode, event.value, (True, False)) == _STRING_TAG


def _create_entry(file: File, key: tuple[str, ...], event: Any, start: int, end: int) -> Entry:
    start = file.skip_pattern(_PROPERTIES, start)
    style = event.style or ""
    builder = SegmentBuilder(file.raw, _ESCAPE_FUNCTIONS.get(style, str))
    trailing_newlines = ""
    if style in _SYNTAX:
        content_start, content_end = start + 1, end - 1
    elif style:
        content_start = file.skip_pattern(_BLOCK_HEADER, start)
        end = content_end = start + len(file.raw[start:end].rstrip(" \t\r\n"))
        trailing_newlines = event.value[len(event.value.rstrip("\n")) :]
    else:
        content_start, content_end = start, end
    indentation = len(file.get_separator_before(content_start)) - len(file.newline)
    for match in builder.iter_matches(_SYNTAX.get(style, _FOLDS), content_start, content_end):
        if match["fold"]:
            *_, last_line = lines = LINE_END.split(match[0])
            if style == "|" or (style == ">" and len(last_line) > indentation):
                builder.add_piece("\n" * (len(lines) - 1) + last_line[indentation:], *match.span())
            elif len(lines) > 2:
                builder.add_piece("\n" * (len(lines) - 2), *match.span())
            else:
                builder.add_wrap(*match.span())
        elif match.lastgroup != "joined":
            builder.add_piece(yaml.load(style + match[0] + style, yaml.CBaseLoader), *match.span())
    segment = builder.build_segment()
    quoted_segment = Segment(file.raw, segment.pieces, _escape_text)
    return Entry(
        key,
        segment,
        start,
        end,
        formatter=lambda text: f'"{quoted_segment.render_text(text + trailing_newlines)}"',
    )


def _escape_text(text: str) -> str:
    return _UNPRINTABLE.sub(
        lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False)[1:-1]
    )


def _quote_text(text: str) -> str:
    return f'"{_escape_text(text)}"'


_ESCAPE_FUNCTIONS: dict[str, Any] = {'"': _escape_text, "'": lambda text: text.replace("'", "''")}
