"""XML elements with their offsets in the file. Expat validates the file, and no entity is expanded."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from teinei.formats.base import File
from teinei.formats.segment import SegmentBuilder
from teinei.types import Edit

_MAX_ENTITY_LENGTH = 1000
_QUOTED = r""""[^"]*+"|'[^']*+'"""
_TOKEN = re.compile(
    r"<!\[CDATA\[(?P<cdata>.*?)\]\]>|<!--.*?-->|<\?.*?\?>"
    rf"|<!(?:{_QUOTED}|[^>\[])*+[>\[]"
    rf"|<(?P<closing>/)?(?P<name>[^\s/>]+)(?:{_QUOTED}|[^>])*+>",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(rf"\s([^\s=]++)\s*+=\s*+({_QUOTED})")
_NAMESPACE = re.compile(rf"\sxmlns:([\w.-]++)\s*+=\s*+({_QUOTED})")
REFERENCE = r"(?P<character>&(?:#\w+|amp|lt|gt|quot|apos);)|(?P<entity>&[^;]+;)"


@dataclass(slots=True)
class Text:
    start: int
    end: int
    is_cdata: bool = False


@dataclass(slots=True)
class Element:
    tag: str
    """The start tag, as written."""
    qualified_name: str
    start: int
    inner_end: int = 0
    end: int = 0
    content: list["Element | Text"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.qualified_name.rpartition(":")[2]

    @property
    def inner_start(self) -> int:
        return self.start + len(self.tag)

    def iter_children(self, *names: str) -> Iterator["Element"]:
        return (child for child in self.content if isinstance(child, Element) and child.name in names)

    def find_child(self, name: str) -> "Element | None":
        return next(self.iter_children(name), None)

    def get_attribute(self, attribute: str) -> str | None:
        match = self._find_attribute(attribute)
        return html.unescape(match[2][1:-1]) if match else None

    def set_attribute(self, attribute: str, value: str) -> Edit:
        if match := self._find_attribute(attribute):
            return Edit(self.start + match.start(2) + 1, self.start + match.end(2) - 1, value)
        offset = self.start + len(self.tag.rstrip("/> \t\r\n"))
        return Edit(offset, offset, f' {attribute}="{value}"')

    def _find_attribute(self, attribute: str) -> re.Match[str] | None:
        matches = _ATTRIBUTE.finditer(self.tag) if attribute in self.tag else ()
        return next((match for match in matches if match[1] == attribute), None)


def parse_root(file: File) -> Element:
    """Return the root element."""
    _validate_xml(file)
    stack = [Element("", "", 0)]
    offset = 0
    for token in _TOKEN.finditer(file.raw):
        parent = stack[-1]
        if offset < token.start():
            parent.content.append(Text(offset, token.start()))
        offset = token.end()
        if token["cdata"]:
            parent.content.append(Text(*token.span("cdata"), is_cdata=True))
        elif token["closing"]:
            parent.inner_end, parent.end = token.span()
            stack.pop()
        elif token["name"]:
            element = Element(token[0], token["name"], token.start(), offset, offset)
            parent.content.append(element)
            if not token[0].endswith("/>"):
                stack.append(element)
                file.check_depth(len(stack) - 1, element.start)
    return next(node for node in stack[0].content if isinstance(node, Element))


def _validate_xml(file: File) -> None:
    parser = expat.ParserCreate()

    def raise_error(message: str) -> None:
        raise file.create_error(file.line_starts[parser.CurrentLineNumber - 1], message)

    def check_entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if is_parameter or value is None or "&" in value or len(value) > _MAX_ENTITY_LENGTH:
            raise_error(
                f"the entity {name!r} is external, nested or longer than {_MAX_ENTITY_LENGTH:,} characters: "
                "replace it with its text"
            )

    parser.EntityDeclHandler = check_entity
    parser.DefaultHandler = lambda _: None  # with one set, Expat leaves entities in text unexpanded
    try:
        parser.Parse(file.raw[file.start :].encode(errors="replace").decode(), True)
    except expat.ExpatError as error:
        raise_error(f"not valid XML: {expat.ErrorString(error.code)}")


def declare_namespaces(file: File, root: Element, template: File) -> Iterator[Edit]:
    """Declare on `root` each prefix that `file` uses and that only `template` declares."""
    for prefix, value in dict(_NAMESPACE.findall(template.raw)).items():
        if not root.get_attribute(f"xmlns:{prefix}") and re.search(
            rf"<{re.escape(prefix)}:|\s{re.escape(prefix)}:[\w.-]++\s*=", file.raw
        ):
            yield root.set_attribute(f"xmlns:{prefix}", value[1:-1])


def add_reference(builder: SegmentBuilder, match: re.Match[str]) -> None:
    """Add a match of `REFERENCE`. An entity that the file declares becomes a token."""
    if match["character"]:
        builder.add_piece(html.unescape(match[0]), *match.span())
    else:
        builder.add_token(*match.span())


def escape_text(text: str) -> str:
    return html.escape(text, quote=False)
