"""The member tree of a YAML catalog, built from the parser's events."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any

import yaml

from teinei.formats.base import File
from teinei.formats.outline import InsertionSite, Member, Outline, Reference

_TRAILING_COMMENT = re.compile(r"[ \t]*+(?:#[^\r\n]*+)?")
_COLON = re.compile(r"[ \t]*+:")
_KEEPS_BLANK_LINES = re.compile(r"(?:[&!]\S*\s+)*[|>]\d?\+")
_NULLS = ("", "~", "null", "Null", "NULL")


def build_outline(file: File, events: Iterable[Any], language_key: str | None) -> Outline:
    """Return an outline whose root is the member of `language_key`, or else the top-level node."""
    documents: dict[str, Member] = {}
    stack = [Member(0, 0, 0, documents, is_sequence=True, is_comma_separated=True)]
    references = []
    key_event = None
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            _close_container(file, stack.pop(), event)
        if not isinstance(event, yaml.NodeEvent):
            continue
        start = _get_start(file, event)
        if event.anchor:
            references.append(Reference(start, event.anchor, isinstance(event, yaml.AliasEvent)))
        if stack[-1].is_sequence or key_event:
            member = _add_member(file, stack[-1], key_event, event)
            stack += [member] * (member.children is not None)
            key_event = None
        elif isinstance(event, yaml.CollectionStartEvent):
            raise file.create_error(start, "cannot update a YAML file that has a collection as a key")
        else:
            key_event = event
    if len(documents) > 1:
        raise file.create_error(
            documents["1"].start, "cannot update a YAML file with several documents: split it"
        )
    root = _find_root(file, documents.get("0"), language_key)
    outer_root = documents["0"] if language_key else None
    return Outline(
        file,
        root,
        partial(file.skip_pattern, _TRAILING_COMMENT),
        references=references,
        outer_root=outer_root,
    )


def _get_start(file: File, event: Any) -> int:
    return file.start + int(event.start_mark.index)


def _add_member(file: File, parent: Member, key_event: Any, event: Any) -> Member:
    assert parent.children is not None
    start = _get_start(file, key_event or event)
    value_start = file.skip_pattern(_COLON, file.start + key_event.end_mark.index) if key_event else start
    member = Member(start, value_start, max(file.start + event.end_mark.index, value_start))
    if isinstance(event, yaml.CollectionStartEvent):
        member.children, member.is_sequence = {}, isinstance(event, yaml.SequenceStartEvent)
        member.is_comma_separated, member.is_block_style = bool(event.flow_style), not event.flow_style
        member.is_empty = not (event.anchor or event.tag)
    elif isinstance(event, yaml.ScalarEvent):
        is_blank = not event.value.strip() if event.style else event.value in _NULLS
        member.is_empty = is_blank and not (event.anchor or event.tag)
        if event.style in ("|", ">"):
            member.is_block_style, member.end = True, _find_block_scalar_end(file, event)
    if member.is_empty and member.children is None and "#" in file.raw[value_start : _get_start(file, event)]:
        member.value_start = _get_start(file, event)  # A comment precedes the value, and must stay.
    if not parent.children and not parent.is_comma_separated:
        first_column = file.raw.rindex("-", 0, start) if parent.is_sequence else start
        width = first_column - file.line_starts[file.get_line_number(first_column) - 1]
        parent.child_prefix = " " * width + "- " * parent.is_sequence
    parent.children[getattr(key_event, "value", "") if key_event else str(len(parent.children))] = member
    return member


def _find_block_scalar_end(file: File, event: Any) -> int:
    """Return the scalar's end, without the trailing line breaks that the parser's end mark includes."""
    start = _get_start(file, event)
    text = file.raw[start : file.start + event.end_mark.index].rstrip(" ")
    if _KEEPS_BLANK_LINES.match(text):
        return start + len(text.removesuffix("\n").removesuffix("\r"))
    return start + len(text.rstrip("\r\n"))


def _close_container(file: File, container: Member, event: Any) -> None:
    if container.children and container.is_block_style:
        container.end = max(child.end for child in container.children.values())
    else:
        container.end = file.start + event.end_mark.index
    if container.children or "#" in file.raw[container.value_start : container.end]:
        container.is_empty = False


def _find_root(file: File, top_level: Member | None, language_key: str | None) -> Member:
    end = len(file.raw.rstrip())
    root = top_level or Member(end, end, end, is_empty=True)
    if language_key is not None and root.children:
        root = root.children[language_key]
    if root.is_empty and not root.is_sequence:  # Null or {} becomes a block mapping.
        start, end = min(root.value_start, end), min(root.end, end)
        site = InsertionSite(start, end)
        child_prefix = "  " if language_key else ""
        return Member(
            root.start, start, end, {}, is_empty=True, child_prefix=child_prefix, insertion_site=site
        )
    return root
