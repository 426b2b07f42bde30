"""XLIFF 1.2 and 2.0."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from teinei.errors import TeineiError
from teinei.formats import xml
from teinei.formats.base import (
    LINE_END,
    Document,
    Entry,
    File,
    Key,
    MessageState,
    Plan,
    Slot,
    Target,
    UnsupportedFileError,
    filter_source_text,
)
from teinei.formats.locales import is_english, parse_declared_locale
from teinei.formats.segment import Segment, SegmentBuilder
from teinei.formats.xml import Element, Text
from teinei.types import Edit

# A line break followed by indentation is an editor's soft wrap. Any other is part of the text.
_LINE_BREAK = r"(?P<wrap>(?<=\S)[ \t]*+\r?\n[ \t]++(?=\S))|(?P<newline>\r\n?)"
_SYNTAX = {False: re.compile(f"{xml.REFERENCE}|{_LINE_BREAK}"), True: re.compile(_LINE_BREAK)}
_PAIRED_ELEMENTS = ("g", "pc", "mrk")
_BLOCK_CODE = re.compile(
    r"LINE_BREAK|(?:START|CLOSE)_(?:PARAGRAPH|LIST_ITEM|\w*ORDERED_LIST|HEADING|TAG_DIV)"
)
_PAIRED_CODE = re.compile(r"(START|CLOSE)_(.*?)(?:_\d+)?")
_NEEDS_REVIEW = "needs-review-translation"
_UNTRANSLATED_STATES = ("new", "needs-translation", "initial")


@dataclass(slots=True)
class _Unit:
    key: Key
    element: Element
    container: Element
    """The <trans-unit> or <segment>."""
    source: Element
    source_segment: Segment
    target: Element | None
    target_segment: Segment | None
    languages: tuple[str, str | None]
    scope: Key = ()
    """The name of the <file>, if there are several, and the repetition number of a repeated id."""


def parse_file(file: File) -> Document:
    root = xml.parse_root(file)
    if root.name != "xliff":
        raise UnsupportedFileError(f"{file.name}: not XLIFF: its root element is <{root.name}>")
    return create_document(file, root)


def _parse_all_units(file: File, root: Element) -> list[_Unit]:
    units: list[_Unit] = []
    source, target = root.get_attribute("srcLang") or "en", root.get_attribute("trgLang")
    file_elements = list(root.iter_children("file"))
    occurrences: Counter[Key] = Counter()
    for file_element in file_elements:
        languages = (
            file_element.get_attribute("source-language") or source,
            parse_declared_locale(file_element.get_attribute("target-language") or target),
        )
        file_name = (
            (file_element.get_attribute("original") or file_element.get_attribute("id") or "")
            if len(file_elements) > 1
            else ""
        )
        for unit in _parse_units(file, file_element, languages):
            unit.scope = (file_name, str(occurrences[file_name, *unit.key] or ""))
            occurrences[file_name, *unit.key] += 1
            units.append(unit)
    return units


def create_document(file: File, root: Element) -> Document:
    units = _parse_all_units(file, root)
    entries = []
    for unit in units:
        if unit.target and unit.target_segment:
            source = filter_source_text(unit.source_segment.text) if is_english(unit.languages[0]) else None
            locale = unit.languages[1] or unit.target.get_attribute("xml:lang")
            span = unit.target.inner_start, unit.target.inner_end
            entries.append(Entry(unit.key, unit.target_segment, *span, source, locale, scope=unit.scope))
    is_version_2 = (root.get_attribute("version") or "").startswith("2")

    def create_plan(target: Target) -> Plan:
        attribute = "trgLang" if is_version_2 else "target-language"
        for element in [root] if is_version_2 else root.iter_children("file"):
            if target.changes_language or not element.get_attribute(attribute):
                yield element.set_attribute(attribute, target.locale)
        for unit in units:
            yield _create_slot(file, unit, target, is_version_2)

    locale = next((unit.languages[1] for unit in units), None) or next(
        (entry.locale for entry in entries), None
    )
    merge_template, copy_declarations = (
        partial(_merge_template, file, root, units),
        partial(xml.declare_namespaces, file, root),
    )
    return Document(
        file, entries, create_plan, locale, True, merge_template, copy_declarations=copy_declarations
    )


def _merge_template(file: File, root: Element, units: list[_Unit], template: File) -> Iterator[Edit]:
    template_root = xml.parse_root(template)
    if (root.get_attribute("version") or "")[:1] != (template_root.get_attribute("version") or "")[:1]:
        raise TeineiError(
            f"{file.name} and {template.name} have different XLIFF versions: convert one of them"
        )
    existing = {(unit.scope, unit.key): unit for unit in units}
    last_elements = {unit.scope[0]: unit.element for unit in units}
    for unit in _parse_all_units(template, template_root):
        if (
            old_unit := existing.get((unit.scope, unit.key))
        ) and old_unit.source_segment.get_plain_text() != unit.source_segment.get_plain_text():
            name = old_unit.source.qualified_name
            tag = old_unit.source.tag.replace("/>", ">")
            content = template.raw[unit.source.inner_start : unit.source.inner_end]
            yield Edit(
                old_unit.source.start,
                old_unit.source.end,
                LINE_END.sub(file.newline, f"{tag}{content}</{name}>"),
            )
        elif old_unit is None and not unit.key[1] and (last_element := last_elements.get(unit.scope[0])):
            text = (
                file.get_separator_before(last_element.start)
                + template.raw[unit.element.start : unit.element.end]
            )
            yield Edit(last_element.end, last_element.end, LINE_END.sub(file.newline, text))


def _parse_units(
    file: File, parent: Element, languages: tuple[str, str | None], inherited_attribute: str | None = None
) -> Iterator[_Unit]:
    translate_attribute = parent.get_attribute("translate") or inherited_attribute
    for element in parent.iter_children("body", "group", "trans-unit", "unit"):
        if element.name in ("body", "group"):
            yield from _parse_units(file, element, languages, translate_attribute)
            continue
        if (element.get_attribute("translate") or translate_attribute) == "no":
            continue
        for index, container in enumerate(
            element.iter_children("segment") if element.name == "unit" else [element]
        ):
            if (source := container.find_child("source")) is None:
                raise file.create_error(
                    container.start, f"not valid XLIFF: <{container.name}> has no <source>"
                )
            source_segment, target = _build_segment(file, source), container.find_child("target")
            target_segment = _build_segment(file, target) if target else None
            if target and target_segment:
                state = target.get_attribute("state") or container.get_attribute("state")
                is_copy = state in _UNTRANSLATED_STATES and target_segment.text == source_segment.text
                target_segment = None if is_copy or not target_segment.text.strip() else target_segment
            key = (element.get_attribute("id") or "", str(index or ""))
            yield _Unit(key, element, container, source, source_segment, target, target_segment, languages)


def _build_segment(file: File, element: Element) -> Segment:
    builder = SegmentBuilder(file.raw, xml.escape_text)
    _add_content(builder, element)
    return builder.build_segment()


def _add_content(builder: SegmentBuilder, element: Element) -> None:
    for node in element.content:
        if isinstance(node, Text):
            for match in builder.iter_matches(_SYNTAX[node.is_cdata], node.start, node.end):
                if match["wrap"]:
                    builder.add_wrap(*match.span())
                elif match["newline"]:
                    builder.add_piece("\n", *match.span())
                else:
                    xml.add_reference(builder, match)
        elif node.name in _PAIRED_ELEMENTS and node.content and not _is_protected(node):
            builder.open_tag("", node.start, node.inner_start)
            _add_content(builder, node)
            builder.close_tag("", node.inner_end, node.end)
        else:
            _add_code(builder, node)


def _is_protected(element: Element) -> bool:
    return element.get_attribute("translate") == "no" or element.get_attribute("mtype") == "protected"


def _add_code(builder: SegmentBuilder, code: Element) -> None:
    """Add an inline code, which represents a tag or a variable. Angular's names distinguish the two."""
    name = code.get_attribute("equiv") or code.get_attribute("id") or ""
    paired = _PAIRED_CODE.fullmatch(name)
    if _BLOCK_CODE.match(name) or code.get_attribute("ctype") == "lb":
        builder.add_line_break(code.start, code.end)
    elif paired:
        (builder.open_tag if paired[1] == "START" else builder.close_tag)(paired[2], code.start, code.end)
    elif code.name in ("bx", "bpt", "sc", "sm"):
        builder.open_tag("code", code.start, code.end)
    elif code.name in ("ex", "ept", "ec", "em"):
        builder.close_tag("code", code.start, code.end)
    else:
        builder.add_token(code.start, code.end)


def _create_slot(file: File, unit: _Unit, target: Target, is_version_2: bool) -> Slot:
    source_locale, target_locale = unit.languages
    source_segment = unit.source_segment
    if unit.target_segment and target.is_source_locale(target_locale):
        source_segment, source_locale = unit.target_segment, target.source_lang
    entry = Entry(unit.key, source_segment, unit.source.inner_start, unit.source.inner_end)
    review_state = (
        (unit.target and unit.target.get_attribute("state")) or unit.container.get_attribute("subState") or ""
    )
    review_edits = list(_mark_for_review(unit, is_version_2))
    state = MessageState(
        source_locale, "needs-" in review_state, review_edits, [], [], unit.source_segment.get_plain_text()
    )
    name = unit.source.qualified_name.removesuffix("source") + "target"
    if unit.target is None:
        start = end = (unit.container.find_child("seg-source") or unit.source).end
        tag = f"<{name}>" if is_version_2 else f'<{name} state="{_NEEDS_REVIEW}">'
        prefix = file.get_separator_before(unit.source.start).lstrip(" ") + tag
    else:
        start = unit.target.inner_start - (2 if unit.target.tag.endswith("/>") else 1)
        end, prefix = unit.target.end, ">"
        if unit.target.get_attribute("xml:lang"):
            state.write_edits = [unit.target.set_attribute("xml:lang", target.locale)]
        if target.changes_language:
            state.failure_edits = [Edit(unit.target.start, end, "")]
    return Slot(unit.key, entry, start, end, prefix, f"</{name}>", scope=unit.scope, message=state)


def _mark_for_review(unit: _Unit, is_version_2: bool) -> Iterator[Edit]:
    if is_version_2:
        yield unit.container.set_attribute("state", "translated")
        yield unit.container.set_attribute("subState", "teinei:needs-review")
        return
    if unit.container.get_attribute("approved"):
        yield unit.container.set_attribute("approved", "no")
    if unit.target:
        yield unit.target.set_attribute("state", _NEEDS_REVIEW)
