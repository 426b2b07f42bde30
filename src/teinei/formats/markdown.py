"""CommonMark with tables. Each paragraph, heading and cell is one entry."""

import re
from collections.abc import Container, Iterator
from functools import partial

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference

from teinei.formats import html
from teinei.formats.base import (
    LINE_END,
    MAX_DEPTH,
    Document,
    Entry,
    File,
    Plan,
    Target,
    create_in_place_slots,
)
from teinei.formats.segment import Role, Segment, SegmentBuilder
from teinei.types import Edit

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=[\w#\"']).*?[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|\Z)", re.DOTALL
)
_LANGUAGE = re.compile(
    r"""[\r\n](?:lang|language|locale)[ \t]*[:=][ \t]*["']?([A-Za-z][\w-]*)""", re.IGNORECASE
)
_DESTINATION = r"\((?:[^()]|\([^()]{0,500}+\)){0,2000}+\)|\[[^\[\]]{0,200}+\]"
_LABEL = r"(?:[^\[\]]|\[[^\[\]]{0,500}+\]){0,1000}+"
# The line that opens or closes an admonition in GitHub, MkDocs and Docusaurus.
_ADMONITION_LINE = r"(?:\[![\w-]++\][ \t]*+|(?::::|!!! |\?\?\?\+? )[^\n]*+)"
# A block quotation that starts with a label is an admonition, not a quotation.
_NOTE_LABEL = re.compile(r"\[!|\*\*|__|\S{1,20}\s?[:：]|[\u2139-\u2bff\U0001f300-\U0001faff]")
_INLINE_SYNTAX = re.compile(
    "|".join(
        [
            rf"(?P<hard_break>(?:\A|(?<![ \t])[ \t]*+\n)(?:{_ADMONITION_LINE}(?:\n|\Z))++"
            r"|(?:(?<! ) {2,}+|\\)\n)",
            r"(?P<wrap>(?<![ \t])[ \t]*+\n)",
            r"(?P<line_break>(?i:<br\s*/?>))",
            r"(?P<token>\\[!-/:-@\[-`{-~]|(?<!`)(?P<ticks>`++).{1,2000}?(?<!`)(?P=ticks)(?!`)"
            rf"|!\[{_LABEL}\](?:{_DESTINATION})|\[[\^!][\w-]+\]:?|\A\[[ xX]\]"
            r"|\$\$.{1,2000}?\$\$|\{\{[^{}]{1,500}\}\}|\{[%#:][^{}]{1,500}\}|<!--.{0,2000}?-->"
            r"|<[A-Za-z][\w+.-]{0,64}[:@][^\s<>]*+>|<img\s[^<>]*+>|<[A-Za-z][^<>]{0,2000}/>"
            r"|(?<![A-Za-z])https?://[^\s<>\[\]()]*[^\s<>\[\]().,;:!?*_\"'“”»]"
            rf"|(?i:<(?P<verbatim>{'|'.join(sorted(html.VERBATIM_INLINE_TAGS))})\b[^<>]*+>"
            r".{0,2000}?</(?P=verbatim)>))",
            r"(?P<tag></?(?P<name>[A-Za-z][\w-]*+)(?:\s[^<>]*+)?>)",
            rf"(?P<link>\[(?={_LABEL}\](?!\[\])(?:{_DESTINATION})))",
            r"(?P<shortcut>\[(?P<label>[^\[\]]{1,200})\](?:\[\])?)",
            rf"(?P<link_end>\](?:{_DESTINATION}))",
            r"(?P<emphasis>\*++|_++|~~)",
        ]
    ),
    re.DOTALL,
)
_BLOCK_START = re.compile(r"\A(\d{1,9})(?=[.)](?: |$))|\A(?=[-+*] |#+ |>|```|~~~)")


def parse_file(file: File) -> Document:
    front_matter = _FRONT_MATTER.match(file.raw, file.start)
    language = _LANGUAGE.search(file.raw, *front_matter.span()) if front_matter else None
    body_start = front_matter.end() if front_matter else file.start
    entries = list(
        _parse_entries(file, "\n" * (file.get_line_number(body_start) - 1) + file.raw[body_start:])
    )

    def create_plan(target: Target) -> Plan:
        if language:
            yield Edit(*language.span(1), target.locale)
        yield from create_in_place_slots(entries)

    return Document(file, entries, create_plan, language[1] if language else None)


def _parse_entries(file: File, text: str) -> Iterator[Entry]:
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH + 5}).enable("table").disable("inline")
    environment: dict[str, dict[str, object]] = {}
    tokens = parser.parse(text, environment)
    line_starts = [*file.line_starts, len(file.raw)]
    offset = 0
    # For each open block: whether it is a quotation, or None before its first text.
    quotations: list[bool | None] = []
    for previous_token, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "blockquote_open":
            quotations.append(None)
        elif token.type == "blockquote_close":
            quotations.pop()
        if token.map is None:
            continue
        first_line, end_line = token.map
        file.check_depth(token.level, line_starts[first_line])
        if token.type == "html_block":
            start = file.raw.index("<", line_starts[first_line])
            if (
                ">" not in file.raw[line_starts[first_line] : start]
            ):  # in a quotation, each line starts with a marker
                yield from html.parse_blocks(file, start, line_starts[end_line])
        elif token.type == "inline" and token.content.strip():
            in_table = previous_token is not None and previous_token.type in ("th_open", "td_open")
            builder = SegmentBuilder(file.raw)
            for line_index, line in enumerate(token.content.split("\n"), first_line):
                content = line.lstrip(" \t").replace("|", "\\|") if in_table else line.lstrip(" \t")
                search_start, search_end = max(line_starts[line_index], offset), line_starts[line_index + 1]
                # Markers such as "1." start a line, so a paragraph's content is searched from the end.
                start = (file.raw.find if in_table else file.raw.rfind)(content, search_start, search_end)
                if start < 0:
                    raise file.create_error(
                        search_start, "cannot parse this line: remove its control characters"
                    )
                if line_index > first_line:
                    builder.add_piece("\n", offset, start)
                offset = start + len(content)
                builder.add_text(start, offset)
            entry = Entry.from_segment(
                segment := _parse_inline(builder.build_segment(), environment.get("references", {}))
            )
            entry.formatter = partial(_format_text, segment, in_table)
            if quotations and quotations[-1] is None:
                quotations[-1] = not _NOTE_LABEL.match(token.content)
            entry.is_quoted = any(quotations)
            yield entry


def _parse_inline(lines: Segment, references: Container[str]) -> Segment:
    """Parse the inline markup of a block's joined `lines` into a segment of the file."""
    builder = SegmentBuilder(lines.raw)
    offset = 0
    for match in _INLINE_SYNTAX.finditer(lines.text):
        kind, (match_start, match_end) = match.lastgroup, match.span()
        if kind == "emphasis":
            kind = _classify_emphasis(builder, match)
        elif kind == "shortcut":  # its text is also the label of its link definition
            kind = "token" if normalizeReference(match["label"]) in references else None
        if kind is None or (kind == "link_end" and not builder.is_tag_open("[")):
            continue
        _add_text(builder, lines, offset, match_start)
        offset = match_end
        span = lines.get_raw_span(match_start, match_end)
        if kind == "wrap":
            builder.add_wrap(*span)
        elif kind in ("hard_break", "line_break"):
            builder.add_line_break(*span)
        elif kind == "token":
            builder.add_token(*span)
        elif kind in ("link", "link_end"):
            (builder.open_tag if kind == "link" else builder.close_tag)("[", *span)
        elif kind == "tag":
            (builder.close_tag if match[0][1] == "/" else builder.open_tag)(match["name"].lower(), *span)
        else:
            (builder.open_tag if kind == "opens" else builder.close_tag)(match[0], *span)
    _add_text(builder, lines, offset, len(lines.text))
    return builder.build_segment()


def _add_text(builder: SegmentBuilder, lines: Segment, start: int, end: int) -> None:
    for index, line in enumerate(lines.text[start:end].split("\n")):
        if index:
            builder.add_piece(" ", *lines.get_raw_span(start - 1, start), Role.WRAP)
        if line:
            builder.add_text(*lines.get_raw_span(start, start + len(line)))
        start += len(line) + 1


def _classify_emphasis(builder: SegmentBuilder, match: re.Match[str]) -> str | None:
    previous_character = match.string[match.start() - 1 : match.start()] or " "
    next_character = match.string[match.end() : match.end() + 1] or " "
    if (previous_character.isspace() and next_character.isspace()) or (
        match[0][0] == "_" and (previous_character + next_character).isalnum()
    ):
        return None
    ends_word = previous_character.isalnum() and not next_character.isalnum()
    is_closing = not previous_character.isspace() and (builder.is_tag_open(match[0]) or ends_word)
    return "closes" if is_closing or next_character.isspace() else "opens"


def _format_text(segment: Segment, in_table: bool, text: str) -> str:
    """Escape `text` so that it cannot start a list or a heading, or end a table cell."""
    text = _BLOCK_START.sub(lambda match: (match[1] or "") + "\\", LINE_END.sub(" ", text), count=1)
    return segment.render_text(re.sub(r"(?<!\\)\|", r"\\|", text) if in_table else text)
