"""Android string resources: strings, string arrays and plurals."""

import re
from collections.abc import Iterator
from functools import partial

from teinei.formats import xliff, xml
from teinei.formats.base import (
    Document,
    Entry,
    File,
    Key,
    Plan,
    Slot,
    Target,
    UnsupportedFileError,
    create_in_place_slots,
)
from teinei.formats.locales import create_plural_slot, find_missing_categories, select_singular_source
from teinei.formats.outline import InsertionSite, Member, Outline
from teinei.formats.segment import SegmentBuilder
from teinei.formats.xml import Element, Text
from teinei.types import Edit

_ANDROID_SYNTAX = r"""(?P<escape>\\(?:u[0-9A-Fa-f]{4}|[^&]))|(?P<quote>")|(?P<space>[ \t\r\n]{2,}|[\t\r\n])"""
_SYNTAX = {
    False: re.compile(rf"{_ANDROID_SYNTAX}|\\?&(?:quot|apos);|{xml.REFERENCE}"),
    True: re.compile(_ANDROID_SYNTAX),
}
_RESOURCE_REFERENCE = re.compile(r"\s*[@?][\w:.+/]+\s*")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_TRAILING_COMMENT = re.compile(r"(?:[ \t]*+<!--.*?-->)*+[ \t]*+", re.DOTALL)
_ESCAPE_TABLE = str.maketrans({"\\": "\\\\", "'": "\\'", '"': '\\"', "\n": "\\n", "\t": "\\t"})


def parse_file(file: File) -> Document:
    root = xml.parse_root(file)
    if root.name == "xliff":
        return xliff.create_document(file, root)
    if root.name != "resources":
        raise UnsupportedFileError(
            f"{file.name}: not Android strings or XLIFF: its root element is <{root.name}>"
        )
    resources = list(root.iter_children("string", "string-array", "plurals"))
    resource_items = [(resource, list(_parse_items(file, resource))) for resource in resources]

    def create_plan(target: Target) -> Plan:
        if root.get_attribute("tools:locale"):
            yield root.set_attribute("tools:locale", target.locale[:2])
        for resource, items in resource_items:
            if _is_untranslatable(resource):  # Android allows these only in the default file
                separator = file.get_separator_before(resource.start)
                starts_line = file.raw.endswith(separator, 0, resource.start)
                yield Edit(resource.start - len(separator) * starts_line, resource.end, "")
            elif resource.name == "plurals":
                yield from _create_plural_slots(file, items, target)
            else:
                yield from create_in_place_slots(entry for _, entry in items)

    entries = [entry for _, items in resource_items for _, entry in items]
    read_outline = partial(_read_outline, file, root, resources)
    return Document(
        file,
        entries,
        create_plan,
        root.get_attribute("tools:locale"),
        is_catalog=True,
        read_outline=read_outline,
        copy_declarations=partial(_copy_declarations, file, root),
    )


def _read_outline(file: File, root: Element, resources: list[Element]) -> Outline:
    members = {}
    for resource in resources:
        items = {
            item.get_attribute("quantity") or str(index): _create_member(file, item)
            for index, item in enumerate(resource.iter_children("item"))
        }
        member = _create_member(file, resource, None if resource.name == "string" else items)
        member.is_optional = True  # Android falls back to the default file's resource.
        member.is_empty = member.is_empty and not _is_untranslatable(resource)
        name, product = resource.get_attribute("name") or "", resource.get_attribute("product") or ""
        members[f"{resource.name} {name} {product}"] = member
    return Outline(
        file,
        _create_member(file, root, members),
        partial(file.skip_pattern, _TRAILING_COMMENT),
        _get_path,
        _get_key,
    )


def _get_path(key: Key) -> Key:
    name, product, item = key
    tag = "string" if not item else "string-array" if item.isdecimal() else "plurals"
    return (f"{tag} {name} {product}", item) if item else (f"{tag} {name} {product}",)


def _get_key(path: Key) -> Key:
    _, name, product = path[0].split(" ", 2)
    return name, product, "".join(path[1:])


def _copy_declarations(file: File, root: Element, template: File) -> Iterator[Edit]:
    """Without `formatted="false"`, Android reads the percent signs of a copied string as placeholders."""
    yield from xml.declare_namespaces(file, root, template)
    resources = xml.parse_root(template).iter_children("string") if "formatted" in template.raw else ()
    contents = {
        resource.get_attribute("name"): template.raw[resource.inner_start : resource.inner_end]
        for resource in resources
        if resource.get_attribute("formatted") == "false"
    }
    for resource in root.iter_children("string") if contents else ():
        is_copy = (
            contents.get(resource.get_attribute("name"))
            == file.raw[resource.inner_start : resource.inner_end]
        )
        if is_copy and resource.get_attribute("formatted") is None:
            yield resource.set_attribute("formatted", "false")


def _create_member(file: File, element: Element, children: dict[str, Member] | None = None) -> Member:
    content = file.raw[element.inner_start : element.inner_end].rstrip()
    value_start = element.start + len(element.tag.removesuffix(">").removesuffix("/"))
    content_end = element.inner_start + len(content)
    if element.tag.endswith("/>"):
        site = InsertionSite(value_start, element.end, ">", f"{file.newline}</{element.qualified_name}>")
    else:
        site = InsertionSite(
            content_end, content_end, suffix=file.newline * (content_end == element.inner_end)
        )
    is_sequence, is_empty = element.name == "string-array", not _COMMENT.sub("", content).strip('" \t\r\n')
    return Member(
        element.start,
        value_start,
        element.end,
        children,
        is_sequence,
        is_empty,
        comments="".join(_COMMENT.findall(content)) if is_empty else "",
        insertion_site=site,
    )


def _is_untranslatable(resource: Element) -> bool:
    return (resource.get_attribute("translatable") or "").strip().lower() == "false"


def _parse_items(file: File, resource: Element) -> Iterator[tuple[Element, Entry]]:
    if _is_untranslatable(resource):
        return
    name = (resource.get_attribute("name") or "", resource.get_attribute("product") or "")
    for index, item in enumerate([resource] if resource.name == "string" else resource.iter_children("item")):
        if item.content and not _RESOURCE_REFERENCE.fullmatch(file.raw, item.inner_start, item.inner_end):
            item_key = "" if item is resource else item.get_attribute("quantity") or str(index)
            yield item, _create_entry(file, (*name, item_key), item)


def _create_entry(file: File, key: Key, element: Element) -> Entry:
    builder = SegmentBuilder(file.raw, _escape_text)
    _add_content(builder, element)
    content = file.raw[element.inner_start : element.inner_end].strip()
    is_quoted = len(content) > 1 and content[0] == content[-1] == '"'
    segment = builder.build_segment(trim=not is_quoted and "\\u0020" not in content)

    def format_text(text: str) -> str:
        escaped_text = segment.render_text(text)
        # Outside quotes, Android drops space at the ends and reads a leading @ or ? as a reference.
        if is_quoted or text != text.strip(" ") or "  " in text:
            return f'"{escaped_text}"'
        return "\\" * escaped_text.startswith(("@", "?")) + escaped_text

    return Entry(key, segment, element.inner_start, element.inner_end, formatter=format_text)


def _add_content(builder: SegmentBuilder, element: Element) -> None:
    for node in element.content:
        if isinstance(node, Text):
            for match in builder.iter_matches(_SYNTAX[node.is_cdata], node.start, node.end):
                _add_syntax(builder, match)
        elif node.name == "br":
            builder.add_line_break(node.start, node.end)
        elif node.name == "g" or not node.content:  # <xliff:g> contains untranslatable text
            builder.add_token(node.start, node.end)
        else:
            builder.open_tag("", node.start, node.inner_start)
            _add_content(builder, node)
            builder.close_tag("", node.inner_end, node.end)


def _add_syntax(builder: SegmentBuilder, match: re.Match[str]) -> None:
    if escape := match["escape"]:
        character = (
            chr(int(escape[2:], 16)) if escape[2:] else {"n": "\n", "t": "\t"}.get(escape[1], escape[1])
        )
        if "\ud800" <= character <= "\udfff":
            builder.add_token(*match.span())
        else:
            builder.add_piece(character, *match.span())
    elif match["space"]:
        builder.add_wrap(*match.span())
    elif match.lastgroup is None:
        builder.add_piece('"' if "quot" in match[0] else "'", *match.span())
    elif not match["quote"]:  # an unescaped quotation mark only preserves whitespace
        xml.add_reference(builder, match)


def _escape_text(text: str) -> str:
    return xml.escape_text(text.translate(_ESCAPE_TABLE))


def _create_plural_slots(file: File, items: list[tuple[Element, Entry]], target: Target) -> Iterator[Slot]:
    forms = {entry.key[-1]: (item, entry) for item, entry in items}
    for category in find_missing_categories(target.locale, forms):
        item, other_entry = forms["other"]
        delimiters = f'<item quantity="{category}">', "</item>" + file.get_separator_before(item.start)
        yield create_plural_slot((*other_entry.key[:-1], category), other_entry, item.start, *delimiters)
    for slot in create_in_place_slots(entry for _, entry in items):
        if slot.key[-1] == "one" and "other" in forms:
            slot.source_entry = select_singular_source(target.locale, slot.source_entry, forms["other"][1])
        yield slot
