"""What is recorded about each text of an output file, and how a record changes between runs."""

import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from teinei.formats.base import LINE_END

HASH_LENGTH = 12
_MAX_COLLAPSED_LENGTH = 100_000
ABSENT = "-"
"""The hash of a text that does not exist."""


class State(StrEnum):
    GENERATED = "generated"
    """teinei wrote the text from the recorded source."""
    PENDING = "pending"
    """teinei wrote the text, and must generate it again: it is untranslated or outdated."""
    MANUAL = "manual"
    """A person wrote or corrected the text."""
    STALE = "stale"
    """Manual text that may not match the source."""
    COPIED = "copied"
    """Text of unknown origin that is identical to the source."""
    OBSOLETE = "obsolete"
    """A manual block whose source block was deleted."""


class Record(NamedTuple):
    source_hash: str
    target_hash: str
    state: State
    previous_hash: str = ABSENT
    """For stale text, the source that it translates. For generated text, the text that it superseded."""

    @property
    def is_generated(self) -> bool:
        return self.state in (State.GENERATED, State.PENDING)

    @property
    def needs_review(self) -> bool:
        return self.state in (State.STALE, State.COPIED, State.OBSOLETE)


class BlockRecord(NamedTuple):
    text: Record
    markup: Record
    """For the markup, code or timing between the previous block and this one."""
    source_sketch: str = ABSENT
    target_sketch: str = ABSENT
    """Samples of the texts' word hashes, which identify the block after an edit."""


@dataclass
class FileRecord:
    """The records of one output file: `entries` for a catalog, `blocks` for any other format."""

    language: str
    formality: str | None
    entries: dict[str, Record] = field(default_factory=dict)
    blocks: list[BlockRecord] = field(default_factory=list)


def collapse_whitespace(text: str) -> str:
    """A text over _MAX_COLLAPSED_LENGTH is returned as it is: its words would take ten times its memory."""
    return " ".join(text.split()) if len(text) <= _MAX_COLLAPSED_LENGTH else text


def compute_hash(text: str) -> str:
    """Line ends and Unicode normalisation do not count, because editors and git convert them."""
    normalized = unicodedata.normalize("NFC", LINE_END.sub("\n", text))
    return sha256(normalized.encode(errors="surrogatepass")).hexdigest()[:HASH_LENGTH]


def advance_record(record: Record, source_hash: str, target_hash: str, *, regenerate: bool = False) -> Record:
    """Return the record of an existing text, given the current hashes of it and of its source.

    With `regenerate`, generated text becomes pending even if its source is unchanged.
    """
    is_source_changed, is_edited = source_hash != record.source_hash, target_hash != record.target_hash
    if record.is_generated and not is_edited:
        if is_source_changed:
            return Record(source_hash, target_hash, State.PENDING, target_hash)
        return record._replace(state=State.PENDING) if regenerate else record
    if is_source_changed:
        # An edit made in the same interval may precede the source change, so it does not clear it.
        is_stale = record.state is State.STALE and not is_edited
        translated_hash = record.previous_hash if is_stale else record.source_hash
        if translated_hash == source_hash:
            return Record(source_hash, target_hash, State.MANUAL)
        is_current = not is_edited and record.state in (State.MANUAL, State.STALE)
        return Record(source_hash, target_hash, State.STALE, translated_hash if is_current else ABSENT)
    if not is_edited:
        return record
    is_reverted = record.is_generated and target_hash == record.previous_hash
    return Record(source_hash, target_hash, State.STALE if is_reverted else State.MANUAL)


def mark_reviewed(record: Record) -> Record:
    return Record(record.source_hash, record.target_hash, State.MANUAL) if record.needs_review else record


def create_written_record(record: Record, target_hash: str, *, is_complete: bool) -> Record:
    """Return the record of a pending text, once this run has written it."""
    state = State.GENERATED if is_complete else State.PENDING
    return record._replace(target_hash=target_hash, state=state)
