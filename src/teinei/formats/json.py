"""Nested JSON (i18next, FormatJS, vue-i18n, browser extensions) and Flutter's ARB."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import PurePath

from teinei.formats.base import Document, Entry, File, Key, Plan, Target
from teinei.formats.outline import InsertionSite, Member, Outline
from teinei.formats.segment import Segment, SegmentBuilder
from teinei.formats.tree import KeyToken, create_tree_document
from teinei.types import Edit

_TOKEN = re.compile(r'(?P<string>"(?:[^"\\]++|\\.)*+"?)(?P<colon>\s*+:)?|[][{},]', re.DOTALL)
_OUTLINE_TOKEN = re.compile(rf"{_TOKEN.pattern}|[\w.+-]++", re.DOTALL)
_SYNTAX = re.compile(
    r"(?P<link>@(?:\.\w{1,20})?:[\w.]*\w)"  # a reference to another string's key
    r"|(?i:\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|\\u.{4}|\\."
)
_ESCAPED_LETTER = re.compile(r"\\u(?!00[0-7])")
_LOCALE_KEY = ("@@locale",)


def parse_file(file: File) -> Document:
    strings, top_level_keys = _parse_strings(file)
    is_ascii = file.raw[file.start :].isascii() and _ESCAPED_LETTER.search(file.raw) is not None

    def escape_text(text: str) -> str:
        return json.dumps(text, ensure_ascii=is_ascii)[1:-1]

    def format_delimiters(key_token: KeyToken, key: str) -> tuple[str, str]:
        return f'"{escape_text(key)}": "', '",' + file.get_separator_before(key_token.start)

    leaves = [
        (key_token, Entry(key, _build_segment(file, *span, escape_text), *span))
        for key, key_token, span in strings
    ]
    document = create_tree_document(
        file, list(_select_messages(file, leaves)), top_level_keys, format_delimiters, _read_outline
    )
    locale_entry = next((entry for _, entry in leaves if entry.key == _LOCALE_KEY), None)
    create_tree_plan = document.create_plan

    def create_plan(target: Target) -> Plan:
        locale = target.locale.replace("-", "_")
        if locale_entry:
            yield Edit(locale_entry.start, locale_entry.end, locale)
        elif top_level_keys and file.extension == ".arb":
            yield Edit(
                top_level_keys[0].start,
                top_level_keys[0].start,
                locale.join(format_delimiters(top_level_keys[0], _LOCALE_KEY[0])),
            )
        yield from create_tree_plan(target)

    document.create_plan = create_plan
    document.locale = locale_entry.segment.text if locale_entry else document.locale
    return document


def _parse_strings(file: File) -> tuple[list[tuple[Key, KeyToken | None, tuple[int, int]]], list[KeyToken]]:
    """Return the path, key token and span of each string value, and the top-level keys."""
    depth = 0
    for token in _TOKEN.finditer(file.raw):
        if not token["string"]:
            depth += (token[0] in "[{") - (token[0] in "]}")
            file.check_depth(depth, token.start())
    try:
        json.loads(file.raw[file.start :], parse_int=str)
    except json.JSONDecodeError as error:
        message = error.msg.removesuffix(" at").removesuffix(" starting")
        raise file.create_error(file.start + error.pos, f"not valid JSON: {message}") from error

    strings = []
    top_level_keys = []
    path: list[KeyToken | int] = []
    for token in _TOKEN.finditer(file.raw):
        if token["colon"]:
            path[-1] = key_token = KeyToken(json.loads(token["string"]), *token.span("string"))
            top_level_keys += [key_token] * (len(path) == 1)
        elif token["string"]:
            key = tuple(step.text if isinstance(step, KeyToken) else str(step) for step in path)
            leaf_key = path[-1] if path and isinstance(path[-1], KeyToken) else None
            strings.append((key, leaf_key, (token.start() + 1, token.end() - 1)))
        elif token[0] in "[{":
            path.append(0)
        elif token[0] in "]}":
            path.pop()
        elif isinstance(path[-1], int):
            path[-1] += 1
    return strings, top_level_keys


def _build_segment(file: File, start: int, end: int, escape: Callable[[str], str]) -> Segment:
    builder = SegmentBuilder(file.raw, escape)
    for match in builder.iter_matches(_SYNTAX, start, end):
        character = "" if match["link"] else json.loads(f'"{match[0]}"')
        if not character or "\ud800" <= character <= "\udfff":  # a lone surrogate is not encodable
            builder.add_token(*match.span())
        else:
            builder.add_piece(character, *match.span())
    return builder.build_segment()


def _select_messages(
    file: File, leaves: list[tuple[KeyToken | None, Entry]]
) -> Iterator[tuple[KeyToken | None, Entry]]:
    """Yield `leaves` except metadata and the notes beside a FormatJS or browser-extension message."""
    text_keys = {"defaultMessage", *(["message"] if PurePath(file.name).name == "messages.json" else [])}
    message_keys = {entry.key[0] for _, entry in leaves if len(entry.key) == 2 and entry.key[1] in text_keys}
    for key_token, entry in leaves:
        key = entry.key
        is_note = len(key) > 1 and key[0] in message_keys and key[1] not in text_keys
        if not is_note and not any(map(_is_metadata_key, key)):
            yield key_token, entry


def _is_metadata_key(name: str) -> bool:
    return name.startswith("@") or name == "$schema"


def _read_outline(file: File, language_key: str | None) -> Outline:
    """Return the member tree of `file`, which must be valid JSON."""
    top_level: dict[str, Member] = {}
    stack = [Member(0, 0, 0, top_level)]
    key_token = None
    for token in _OUTLINE_TOKEN.finditer(file.raw):
        if token["colon"]:
            key_token = token
        elif token[0] in ("]", "}"):
            container = stack.pop()
            container.end, container.is_empty = token.end(), not container.children
        elif token[0] != ",":
            siblings = stack[-1].children
            assert siblings is not None
            name = json.loads(key_token["string"]) if key_token else str(len(siblings))
            start, value_start = key_token.span("string") if key_token else (token.start(), token.start())
            siblings[name] = member = Member(start, value_start, token.end())
            member.is_metadata = _is_metadata_key(name)
            member.is_optional = member.is_metadata or name == "description"
            if token[0] in ("[", "{"):
                member.children, member.is_sequence, member.is_comma_separated = {}, token[0] == "[", True
                stack.append(member)
            else:
                member.is_empty = token[0] == "null" or bool(
                    token["string"] and not json.loads(token[0]).strip()
                )
            key_token = None
    root, outer_root = top_level["0"], None
    if language_key is not None and root.children:
        root, outer_root = root.children[language_key], root
    if root.children == {}:
        after_bracket = len(file.raw[: root.end - 1].rstrip())
        closing = file.get_separator_before(root.start) if language_key else file.newline
        root.insertion_site = InsertionSite(after_bracket, root.end - 1, suffix=closing)
    return Outline(file, root, outer_root=outer_root)
