"""Tracking the values of a monolingual catalog that are not text: numbers, references and containers."""

from collections.abc import Collection, Iterator, Mapping

from teinei.formats.base import Entry, Key, format_key_name
from teinei.formats.outline import Member, Outline
from teinei.updates.base import SOURCE_CHANGED, Notice, UpdateRequest
from teinei.updates.catalog_keys import compute_entry_hash, format_key
from teinei.updates.records import ABSENT, Record, State, advance_record, compute_hash, mark_reviewed

_STRUCTURE_DIFFERS = "the source has another structure here, so its text was not inserted"


class ValueTracker:
    """A value that teinei copied follows the source. Any other is kept, and reported if the source changes.

    `entries` are the existing output's texts, and `text_keys` the keys that have text in the source.
    """

    def __init__(
        self, request: UpdateRequest, entries: Mapping[Key, Entry], text_keys: Collection[Key]
    ) -> None:
        assert request.source.read_outline is not None
        self._request, self._entries = request, entries
        self._source = request.source.read_outline()
        self.outline = (
            request.existing.read_outline() if request.existing and request.existing.read_outline else None
        )
        self._old_records = request.record.entries if request.record else {}
        self._existing_keys: set[Key] = set()
        self.disposable: dict[Member, Key] = {}
        """The output's members that teinei wrote, and that may be replaced or dropped from a sequence."""
        for key, member in self.outline.iter_leaves() if self.outline else ():
            if not (key in text_keys and key in entries) and self._is_generated(key, member):
                self.disposable[member] = key
        self._source_hashes = {
            key: _compute_value_hash(self._source, member)
            for key, member in self._source.iter_leaves()
            if key not in text_keys
        }
        self.records = {key: self.resolve_key(key, value) for key, value in self._source_hashes.items()}

    def _is_generated(self, key: Key, member: Member) -> bool:
        if self._request.overwrite and key in self._entries:
            return True
        record = self._old_records.get(format_key(key))
        return (
            record is not None
            and record.is_generated
            and record.target_hash == self._compute_hash(key, member)
        )

    def _compute_hash(self, key: Key, member: Member) -> str:
        assert self.outline is not None
        return (
            compute_entry_hash(self._entries[key])
            if key in self._entries
            else _compute_value_hash(self.outline, member)
        )

    def resolve_key(self, key: Key, source_hash: str) -> Record:
        """Return the record of a key that lacks text in the source, in the output or in both."""
        existing_value = self.outline.find_value(key, self._source) if self.outline else None
        if existing_value is None or existing_value.member in self.disposable:
            return Record(source_hash, ABSENT, State.PENDING)
        self._existing_keys.add(key)
        record, target_hash = (
            self._old_records.get(format_key(key)),
            self._compute_hash(key, existing_value.member),
        )
        if record is None or (existing_value.has_other_structure and record.target_hash != target_hash):
            lacks_text = existing_value.has_other_structure and key not in self._source_hashes
            record = Record(source_hash, target_hash, State.STALE if lacks_text else State.MANUAL)
        record = advance_record(record, source_hash, target_hash)
        return mark_reviewed(record) if self._request.tracking.mark_reviewed else record

    def list_records(self, outline: Outline) -> Iterator[tuple[Key, Record]]:
        """Yield the records of the source's other values, given the `outline` of the new output."""
        for key, member in outline.iter_leaves():
            if (record := self.records.get(key)) and record.state is State.PENDING:
                yield key, Record(record.source_hash, _compute_value_hash(outline, member), State.GENERATED)
            elif record:
                yield key, record

    def list_notices(self, outline: Outline, records: Mapping[Key, Record]) -> Iterator[Notice]:
        for key in sorted(self._existing_keys - self._entries.keys()):
            if (
                key in records
                and records[key].needs_review
                and (existing_value := outline.find_value(key, self._source))
            ):
                reason = _STRUCTURE_DIFFERS if existing_value.has_other_structure else SOURCE_CHANGED
                yield Notice(
                    outline.file.get_line_number(existing_value.member.start), format_key_name(key), reason
                )


def _compute_value_hash(outline: Outline, member: Member) -> str:
    """A container's content changes with every entry in it, so only its presence counts."""
    text = outline.file.raw[member.value_start : member.end] if member.children is None else ""
    return compute_hash(" ".join(text.split()))
