"""gettext PO and POT. Unlike polib and Babel, this parser records the offsets of every string."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial

from teinei.errors import TeineiError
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
    filter_source_text,
)
from teinei.formats.locales import (
    COPIED_PLURAL_REASON,
    get_gettext_plural_rule,
    is_english,
    parse_declared_locale,
    select_singular_source,
)
from teinei.formats.segment import Segment, SegmentBuilder
from teinei.types import Edit

_STRING = r'"(?:[^"\\\r\n]++|\\[^\r\n])*+"'
_STRINGS = re.compile(_STRING)
_PREVIOUS_FIELD = re.compile(rf"(\w++)((?:\s*+{_STRING})++)")
_OBSOLETE_LINE = re.compile(r"[\r\n]#~(?!\|)([^\r\n]*)")
_TOKEN = re.compile(
    r"\s*+(?:(?P<comment>#[^\r\n]*)"
    r"|(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?: *+\[ *+\d{1,2} *+\])?)"
    rf"(?P<strings>(?:\s*+{_STRING})++)|domain\s+{_STRING}|(?P<stray>\S))"
)
_ESCAPED_CHARACTERS = dict(zip("ntrabfv", "\n\t\r\a\b\f\v", strict=True))
_ESCAPE_TABLE = str.maketrans(
    {"\\": "\\\\", '"': '\\"'} | {char: f"\\{key}" for key, char in _ESCAPED_CHARACTERS.items()}
)
_ALLOWED_PREDECESSORS = {
    "msgid": ("", "msgctxt"),
    "msgctxt": ("",),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid",),
}


def _decode_escape(escape: str) -> str:
    if escape[1] in "01234567":
        return chr(int(escape[1:], 8))
    return chr(int(escape[2:], 16)) if escape[2:] else _ESCAPED_CHARACTERS.get(escape[1], escape[1])


_ESCAPES = (re.compile(r"\\(?:[0-7]{1,3}|x[0-9A-Fa-f]{1,2}|.)"), _decode_escape)


def _escape_text(text: str) -> str:
    return text.translate(_ESCAPE_TABLE)


@dataclass(slots=True)
class _Field:
    start: int
    end: int
    segment: Segment


@dataclass(slots=True)
class _Message:
    start: int
    fields: dict[str, _Field] = field(default_factory=dict)
    flags: re.Match[str] | None = None
    previous_lines: list[re.Match[str]] = field(default_factory=list)
    """The #| lines, which contain the source that a fuzzy translation was made from."""
    flags_offset: int | None = None
    """The offset for a new flags line: before the previous msgid, or else before the first keyword."""

    def get_text(self, keyword: str) -> str:
        return self.fields[keyword].segment.text if keyword in self.fields else ""

    @property
    def key(self) -> Key:
        return self.get_text("msgctxt"), self.get_text("msgid")

    def get_source_text(self, index: int) -> str:
        """Return the source text of the plural form `index`."""
        return (
            self.get_previous("msgid") or (index and self.get_text("msgid_plural")) or self.get_text("msgid")
        )

    def get_previous(self, keyword: str) -> str | None:
        """Return the value of `keyword` in the #| lines."""
        lines = "".join(token["comment"][2:] for token in self.previous_lines)
        for match in _PREVIOUS_FIELD.finditer(lines) if lines else ():
            if match[1] == keyword:
                text = "".join(string[1:-1] for string in _STRINGS.findall(match[2]))
                return _ESCAPES[0].sub(lambda escape: _decode_escape(escape[0]), text)
        return None

    @property
    def is_fuzzy(self) -> bool:
        return self.flags is not None and "fuzzy" in self.flags["comment"]

    def get_form_key(self, index: int) -> Key:
        return (*self.key, str(index or ""))

    @property
    def forms(self) -> list[_Field]:
        return [value for keyword, value in self.fields.items() if keyword.startswith("msgstr")]


def parse_file(file: File) -> Document:
    messages = list(_parse_messages(file))
    header = next((message for message in messages if message.key == ("", "")), None)
    messages = [message for message in messages if message is not header]
    headers = header.get_text("msgstr") if header else ""
    locale = parse_declared_locale(_get_header(headers, "Language"))
    source_locale = _get_header(headers, "X-Source-Language")
    is_source_english = is_english(source_locale or "en")
    entries = []
    for message in messages:
        for index, form in enumerate(message.forms):
            if form.segment.text:
                source = filter_source_text(message.get_source_text(index)) if is_source_english else None
                entries.append(Entry(message.get_form_key(index), form.segment, form.start, form.end, source))

    declared_rule = _get_header(headers, "Plural-Forms") or ""
    plural_rule = declared_rule if locale and re.match(r"nplurals\s*=\s*[1-6]\s*;", declared_rule) else None

    def create_plan(target: Target) -> Plan:
        rule = target.plural_rule or (None if target.changes_language else plural_rule)
        rule = rule or get_gettext_plural_rule(target.locale)
        yield from _update_header(file, header, headers, target, rule)
        form_count = int(re.findall(r"\d+", rule)[0])
        is_in_source_language = target.is_source_locale(locale)
        for message in messages:
            yield from _create_slots(file, message, target, form_count, is_in_source_language, source_locale)

    return Document(
        file, entries, create_plan, locale, True, partial(_merge_template, file, messages), plural_rule
    )


def _merge_template(file: File, messages: list[_Message], template: File) -> Iterator[Edit]:
    existing = {message.key: message for message in messages}
    new_messages = []
    for message in _parse_messages(template):
        if message.key in existing:
            yield from _update_plural_source(file, existing[message.key], template, message)
        elif any(message.key):
            new_messages.append(message)
    if not new_messages:
        return
    # gettext rejects a duplicate message, even if one of the two is obsolete.
    obsolete = File(file.name, "\n".join(_OBSOLETE_LINE.findall(file.raw)))
    if {message.key for message in _parse_messages(obsolete)} & {message.key for message in new_messages}:
        raise TeineiError(
            f"{template.name} brings back obsolete messages of {file.name}: run msgmerge -U first"
        )
    texts = (template.raw[message.start : message.forms[-1].end].lstrip() for message in new_messages)
    end = len(file.raw.rstrip())
    yield Edit(end, end, LINE_END.sub(file.newline, "".join(f"\n\n{text}" for text in texts)))


def _update_plural_source(
    file: File, old_message: _Message, template: File, new_message: _Message
) -> Iterator[Edit]:
    new_field, old_field = new_message.fields.get("msgid_plural"), old_message.fields.get("msgid_plural")
    if new_field is None or new_message.get_text("msgid_plural") == old_message.get_text("msgid_plural"):
        return
    text = LINE_END.sub(file.newline, template.raw[new_field.start : new_field.end])
    if old_field:
        yield Edit(old_field.start, old_field.end, text)
    else:
        start = old_message.forms[0].start
        yield Edit(start, start + len("msgstr"), f"{text}{file.newline}msgstr[0]")


def _parse_messages(file: File) -> Iterator[_Message]:
    message = _Message(file.start)
    last_keyword = ""
    for token in _TOKEN.finditer(file.raw, file.start, len(file.raw.rstrip())):
        kind, keyword = token.lastgroup, (token["keyword"] or "").replace(" ", "")
        if kind == "stray":
            raise file.create_error(
                token.end() - 1, "not valid PO: expected a keyword and a string in closed quotes"
            )
        if last_keyword and last_keyword.startswith("msgstr") and not keyword.startswith("msgstr"):
            yield message
            message, last_keyword = _Message(token.start()), ""
        if keyword:
            if last_keyword not in _get_allowed_predecessors(keyword):
                predecessor = last_keyword or "a finished entry"
                raise file.create_error(
                    token.start("keyword"), f"not valid PO: {keyword} cannot follow {predecessor}"
                )
            _add_field(file, message, keyword, token)
            last_keyword = keyword
        elif kind == "comment" and not last_keyword:
            message = _add_comment(message, token)
    if last_keyword.startswith("msgstr"):
        yield message
    elif last_keyword:
        raise file.create_error(
            message.fields[last_keyword].start, f"not valid PO: {last_keyword} has no msgstr"
        )


@cache
def _get_allowed_predecessors(keyword: str) -> tuple[str, ...]:
    """Return the keywords that may precede `keyword`. The empty string is the start of a message."""
    if keyword in _ALLOWED_PREDECESSORS:
        return _ALLOWED_PREDECESSORS[keyword]
    index = int(keyword[len("msgstr[") : -1])
    return (f"msgstr[{index - 1}]" if index else "msgid_plural",)


def _add_field(file: File, message: _Message, keyword: str, token: re.Match[str]) -> None:
    builder = SegmentBuilder(file.raw, _escape_text)
    for string in _STRINGS.finditer(file.raw, *token.span("strings")):
        builder.add_text(string.start() + 1, string.end() - 1, _ESCAPES if "\\" in string[0] else None)
    start = token.start("keyword")
    message.fields[keyword] = _Field(start, token.end(), builder.build_segment())
    if message.flags_offset is None:
        message.flags_offset = start


def _add_comment(message: _Message, token: re.Match[str]) -> _Message:
    """Record the comment `token` in `message`, and return the message that the next token belongs to."""
    prefix = token["comment"][:2]
    if prefix == "#~":  # the preceding comments belong to an obsolete entry
        return _Message(token.end())
    if prefix == "#,":
        message.flags = token
    elif prefix == "#|":
        message.previous_lines.append(token)
        if message.flags_offset is None:
            message.flags_offset = token.start("comment")
    return message


def _get_header(headers: str, name: str) -> str | None:
    match = re.search(rf"^{name}:(.*)", headers, re.IGNORECASE | re.MULTILINE)
    return (match and match[1].strip()) or None


def _update_header(file: File, header: _Message | None, headers: str, target: Target, rule: str) -> Plan:
    declared_language = None if target.changes_language else _get_header(headers, "Language")
    expected_headers = {
        "Language": declared_language or target.locale.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": rule,
    }
    changed_headers = {
        name: value
        for name, value in expected_headers.items()
        if (_get_header(headers, name) or "").lower() != value.lower()
    }
    if changed_headers.keys() <= {"MIME-Version", "Content-Transfer-Encoding"}:  # gettext reads neither.
        return
    pending_lines = {name.lower(): f"{name}: {value}" for name, value in changed_headers.items()}
    lines = [pending_lines.pop(line.partition(":")[0].lower(), line) for line in headers.split("\n") if line]
    strings = (f'"{_escape_text(line)}\\n"' for line in [*lines, *pending_lines.values()])
    text = file.newline.join(['msgstr ""', *strings])
    if header:
        yield Edit(header.forms[0].start, header.forms[-1].end, text)
    else:
        yield Edit(file.start, file.start, file.newline.join(['msgid ""', text, "", ""]))


def _create_slots(
    file: File,
    message: _Message,
    target: Target,
    form_count: int,
    is_in_source_language: bool,
    source_locale: str | None,
) -> Iterator[Slot]:
    forms = message.forms
    is_plural = "msgid_plural" in message.fields
    source_fields = [message.fields["msgid"], message.fields["msgid_plural" if is_plural else "msgid"]]
    if is_in_source_language and all(form.segment.text for form in forms):
        source_fields, source_locale = [forms[0], forms[-1]], None
    singular_entry, other_entry = (
        Entry((), source_field.segment, source_field.start, source_field.end)
        for source_field in source_fields
    )
    form_count = form_count if is_plural else 1
    state = _create_state(file, message, target, form_count, source_locale)
    for index in range(form_count):
        source_entry = (
            select_singular_source(target.locale, singular_entry, other_entry)
            if index == 0 and form_count > 1
            else other_entry
        )
        prefix = f'msgstr[{index}] "' if is_plural else 'msgstr "'
        if index < len(forms):
            span = forms[index].start, forms[index].end
        else:
            span, prefix = (forms[-1].end, forms[-1].end), file.newline + prefix
        review_reason = COPIED_PLURAL_REASON if form_count > 2 and source_entry is other_entry else None
        keyword = "msgid_plural" if is_plural and source_entry is other_entry else "msgid"
        form_state = replace(
            state,
            failure_edits=[Edit(*span, prefix + '"'), *state.failure_edits],
            source_text=message.get_text(keyword),
            previous_source=message.get_previous(keyword),
        )
        yield Slot(
            message.get_form_key(index), source_entry, *span, prefix, '"', review_reason, message=form_state
        )


def _create_state(
    file: File, message: _Message, target: Target, form_count: int, source_locale: str | None
) -> MessageState:
    excess_forms = message.forms[form_count:]
    removals = []
    if excess_forms and (target.changes_language or not any(form.segment.text for form in excess_forms)):
        removals.append(Edit(message.forms[form_count - 1].end, excess_forms[-1].end, ""))
    previous_lines = [
        Edit(token.start("comment"), file.skip_pattern(LINE_END, token.end()), "")
        for token in message.previous_lines
    ]
    review_edits = list(_mark_fuzzy(file, message))
    return MessageState(source_locale, message.is_fuzzy, review_edits, removals + previous_lines, removals)


def _mark_fuzzy(file: File, message: _Message) -> Iterator[Edit]:
    if message.flags is None:
        offset = message.flags_offset or 0
        yield Edit(offset, offset, f"#, fuzzy{file.newline}")
    elif not message.is_fuzzy:
        offset = message.flags.start("comment") + len("#,")
        yield Edit(offset, offset, " fuzzy,")
