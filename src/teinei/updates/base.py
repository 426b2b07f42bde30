"""The input and the result of an update, for every format."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from teinei.errors import TeineiError
from teinei.formats import read_document
from teinei.formats.base import Document, Entry, File, Key, Target
from teinei.formats.translation import Translation
from teinei.text.normalized_text import NormalizedText
from teinei.updates.records import FileRecord, Record, State, collapse_whitespace

_TWO_WORDS = re.compile(r"[^\W\d_]{2}\W+[^\W\d_]{2}")
SOURCE_CHANGED = "the source changed, and this text was written or corrected by hand"
SOURCE_COPIED = "the text is identical to the source, and may be untranslated"
SOURCE_DELETED = "the source no longer has this entry"


class SourceUnit(NamedTuple):
    """A text to translate or rewrite. `key` is that of its entry in the output, including the scope."""

    key: Key
    entry: Entry


@dataclass(frozen=True)
class Tracking:
    """The lock file's record and the options that control how it is used."""

    record: FileRecord | None = None
    """The record that the previous run returned for the same output."""
    formality: str | None = None
    """If it differs from the recorded one, all generated text is generated again."""
    mark_reviewed: bool = False
    """Accept the text that would be reported as stale."""


@dataclass(frozen=True)
class UpdateRequest:
    source: Document
    target: Target
    existing: Document | None = None
    tracking: Tracking = Tracking()
    overwrite: bool = False
    rewritten: Document | None = None
    """For a rewrite: the complete result, which is cheap enough to compute before the update."""

    @cached_property
    def translation(self) -> Translation:
        return Translation(self.source, self.target)

    @cached_property
    def units(self) -> list[SourceUnit]:
        """A rewrite's units are the source's entries, and a translation's are `translation.slots`."""
        if self.rewritten:
            return [SourceUnit((*entry.scope, *entry.key), entry) for entry in self.source.entries]
        return [SourceUnit((*slot.scope, *slot.key), slot.source_entry) for slot in self.translation.slots]

    @property
    def record(self) -> FileRecord | None:
        return self.tracking.record if self.existing else None

    @property
    def should_regenerate(self) -> bool:
        """Whether generated text is outdated even if its source is unchanged."""
        settings = self.target.locale, self.tracking.formality
        record = self.record
        return self.rewritten is not None or (
            record is not None and (record.language, record.formality) != settings
        )

    def create_record(self) -> FileRecord:
        return FileRecord(self.target.locale, self.tracking.formality)


class Notice(NamedTuple):
    """Existing text that was kept and needs review. `line` is a line number in the new output."""

    line: int
    key: str
    reason: str


@dataclass
class UpdateResult:
    text: str
    record: FileRecord
    kept_count: int = 0
    stale: list[Notice] = field(default_factory=list)
    obsolete: list[Notice] = field(default_factory=list)
    uninserted_indices: set[int] = field(default_factory=set)
    """The indices of the units that need an entry which could not be inserted."""


class Update(Protocol):
    request: UpdateRequest
    required_indices: list[int]
    """The indices of the units to generate, in ascending order."""

    def apply_candidate(self, candidate: Document, failed: Collection[int]) -> UpdateResult:
        """`candidate` is the source with the required units generated, except those in `failed`."""
        ...


def create_initial_record(source_hash: str, target_hash: str, source_text: str, target_text: str) -> Record:
    """Return the record of existing text that the lock file does not list."""
    return Record(
        source_hash, target_hash, State.COPIED if is_copy(source_text, target_text) else State.MANUAL
    )


def is_copy(source_text: str, target_text: str) -> bool:
    """Return whether the texts are equal and have two or more words: "OK" is often its own translation."""
    is_same = collapse_whitespace(source_text) == collapse_whitespace(target_text)
    return is_same and _TWO_WORDS.search(NormalizedText(source_text, hide_quotes=False).text) is not None


def parse_result(text: str, original: File) -> Document:
    """Parse a new text of `original`, or raise TeineiError if it is invalid."""
    try:
        return read_document(text, original.name, original.file_format)
    except TeineiError as error:
        raise create_broken_result_error(original, str(error)) from error


def create_broken_result_error(original: File, cause: str) -> TeineiError:
    return TeineiError(f"{original.name} is unchanged, because the result would be broken ({cause})")
