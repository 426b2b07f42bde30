"""The data model that all formats share: files, entries, slots and documents."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from teinei.errors import TeineiError
from teinei.formats.segment import Segment
from teinei.storage import BOM
from teinei.types import Edit

if TYPE_CHECKING:
    from teinei.formats.outline import Outline

MAX_DEPTH = 100
_MAX_PARENT_KEY_LENGTH = 1000
LINE_END = re.compile(r"\r\n?|\n")
REST_OF_LINE = re.compile(r"[^\r\n]*")
_IDENTIFIER = re.compile(r"[\w-]*[^\W_][._:/]+\w\S*")

Key = tuple[str, ...]


class UnsupportedFileError(TeineiError):
    """The file's format is not supported, such as XML that is neither Android strings nor XLIFF."""


class Source(NamedTuple):
    """A file's text, its name, and a format that overrides its extension, as `read_document` takes them."""

    text: str
    name: str
    file_format: str | None = None


@dataclass
class File:
    """A file's name, and its text with any BOM and line ends as they were saved."""

    name: str
    raw: str
    extension: str = ""
    """The lower-case extension that selects the reader. It may differ from that of `name`."""

    @property
    def file_format(self) -> str:
        return self.extension.removeprefix(".")

    @property
    def start(self) -> int:
        return int(self.raw.startswith(BOM))

    @cached_property
    def newline(self) -> str:
        match = LINE_END.search(self.raw)
        return match[0] if match else "\n"

    @cached_property
    def line_starts(self) -> list[int]:
        return [self.start, *(match.end() for match in LINE_END.finditer(self.raw))]

    def iter_line_spans(self) -> Iterator[tuple[int, int]]:
        """Yield the span of each line, without its line end."""
        start = self.start
        for match in LINE_END.finditer(self.raw):
            yield start, match.start()
            start = match.end()
        if start < len(self.raw):
            yield start, len(self.raw)

    def get_line_number(self, offset: int) -> int:
        return max(bisect_right(self.line_starts, offset), 1)

    def get_separator_before(self, offset: int) -> str:
        """Return the whitespace that puts a new item before the one at `offset`, at the same indentation."""
        start = self.line_starts[self.get_line_number(offset) - 1]
        indentation = self.raw[max(start, offset - 200) : offset]
        return " " if indentation.strip() else self.newline + indentation

    def skip_pattern(self, pattern: re.Pattern[str], offset: int) -> int:
        """Return the end of the match of `pattern` at `offset`, or `offset` if there is none."""
        match = pattern.match(self.raw, offset)
        return match.end() if match else offset

    def create_error(self, offset: int, message: str) -> TeineiError:
        return TeineiError(f"{self.name}:{self.get_line_number(offset)}: {message}")

    def check_depth(self, depth: int, offset: int) -> None:
        if depth > MAX_DEPTH:
            raise self.create_error(offset, f"nesting depth exceeds the limit of {MAX_DEPTH}")


@dataclass(slots=True)
class Entry:
    """One string, paragraph or run of cues."""

    key: Key
    """Identifies the entry across languages. Empty if entries are matched by index."""
    segment: Segment
    start: int
    end: int
    """The span of the file that a translation replaces."""
    source: str | None = None
    locale: str | None = None
    """The locale that the file declares for this entry."""
    formatter: Callable[[str], str] | None = None
    """Formats a translation for the span, if `segment.render_text` is insufficient."""
    is_quoted: bool = False
    """Whether the entry is a block quotation, which keeps its register."""
    scope: Key = ()
    """Distinguishes entries that have the same `key`, such as those in two <file> elements of XLIFF."""

    @property
    def name(self) -> str:
        return format_key_name(self.key)

    def get_file_offset(self, offset: int = 0) -> int:
        """Return the offset in the file of the character at `offset` in the segment's text."""
        return self.segment.get_raw_span(offset, offset)[0] if self.segment.pieces else self.start

    def format_text(self, text: str) -> str:
        """Return `text`, which uses this entry's markup placeholders, in the file's syntax."""
        return (self.formatter or self.segment.render_text)(text)

    @classmethod
    def from_segment(cls, segment: Segment, key: Key = ()) -> "Entry":
        return cls(key, segment, segment.pieces[0].start, segment.pieces[-1].end)


@dataclass(slots=True)
class Slot:
    """A span of the file to replace with a translation, and the source entry to translate."""

    key: Key
    source_entry: Entry
    start: int
    end: int
    prefix: str = ""
    suffix: str = ""
    review_reason: str | None = None
    """Why the translation must be reported as unresolved, if it must."""
    scope: Key = ()
    message: "MessageState | None" = None
    """Set in a bilingual file only."""

    def create_edit(self, formatted_text: str) -> Edit:
        return Edit(self.start, self.end, self.prefix + formatted_text + self.suffix)


@dataclass(slots=True)
class MessageState:
    """The review state of a slot in a bilingual file, and the edits that change it."""

    source_locale: str | None
    """The language of the slot's source text, if the file states it."""
    needs_review: bool
    review_edits: Sequence[Edit]
    """Mark the translation for review."""
    write_edits: Sequence[Edit]
    """Accompany a new translation, in addition to `review_edits`."""
    failure_edits: Sequence[Edit]
    """Leave the slot valid and untranslated."""
    source_text: str = ""
    """The msgid, msgid_plural or <source> that the slot translates."""
    previous_source: str | None = None
    """The earlier source text that the translation was made from: PO's `#|` lines."""


@dataclass(frozen=True)
class Target:
    locale: str
    source_lang: str = "en"
    changes_language: bool = False
    """The file is bilingual, and its own translations are in another language than `locale`."""
    plural_rule: str | None = None
    """The Plural-Forms of an existing PO output."""

    def is_source_locale(self, locale: str | None) -> bool:
        """Return whether `locale` has the language `source_lang`."""
        return (locale or "").strip()[:2].lower() == self.source_lang[:2].lower()


Plan = Iterable[Slot | Edit]
"""The steps that translate a file: slots to fill, and edits to its header and flags."""


def create_in_place_slots(entries: Iterable[Entry]) -> Iterator[Slot]:
    return (Slot(entry.key, entry, entry.start, entry.end) for entry in entries)


@dataclass
class Document:
    file: File
    entries: Sequence[Entry]
    create_plan: Callable[[Target], Plan]
    locale: str | None = None
    """The locale that the file declares."""
    is_catalog: bool = False
    """Whether the entries have stable keys and may contain ICU messages."""
    merge_template: Callable[[File], Iterable[Edit]] | None = None
    """In a bilingual catalog: adds the new messages of another file, and copies its source texts."""
    plural_rule: str | None = None
    """The Plural-Forms of a PO file that states its language."""
    read_outline: "Callable[[], Outline] | None" = None
    """In a monolingual catalog: parses the member tree."""
    copy_declarations: Callable[[File], Iterable[Edit]] | None = None
    """In XML: adds the namespaces and attributes that text copied from another file depends on."""
    read_cues: Callable[[], list[tuple[int, int]]] | None = None
    """In subtitles: returns the span of each cue's text."""

    @property
    def is_bilingual(self) -> bool:
        return self.merge_template is not None


class Format(Protocol):
    """A module of this package."""

    def parse_file(self, file: File) -> Document: ...


def format_key_name(key: Key) -> str:
    """Join the steps of `key`. Parent steps are truncated, since each of their entries repeats them."""
    return ".".join(filter(None, [*(step[:_MAX_PARENT_KEY_LENGTH] for step in key[:-1]), *key[-1:]]))


def filter_source_text(text: str) -> str | None:
    """Return `text`, or None if it is an identifier (`error.not_found`) rather than source text."""
    return None if " " not in text and _IDENTIFIER.fullmatch(text[:200]) else text


def infer_source_from_key(key: str) -> str | None:
    """Return `key` if it is a sentence, in which case it is the source text."""
    space_count = key.count(" ")
    return key if space_count >= 3 or (space_count and key[-1] in ".?!") else None
