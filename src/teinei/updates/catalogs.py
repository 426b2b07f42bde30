"""Updating a catalog, whose entries are matched by key."""

from collections.abc import Collection
from dataclasses import replace

from teinei.formats.base import Document, Entry, Key, MessageState, Slot, format_key_name
from teinei.formats.locales import get_fallback_key
from teinei.text.edits import apply_edits
from teinei.updates.base import (
    SOURCE_CHANGED,
    SOURCE_COPIED,
    SOURCE_DELETED,
    Notice,
    SourceUnit,
    UpdateRequest,
    UpdateResult,
    create_broken_result_error,
    create_initial_record,
    is_copy,
    parse_result,
)
from teinei.updates.catalog_keys import compute_entry_hash, format_key
from teinei.updates.catalog_splicing import (
    CatalogChanges,
    index_entries,
    index_slots,
    splice_bilingual,
    splice_monolingual,
)
from teinei.updates.records import (
    ABSENT,
    Record,
    State,
    advance_record,
    compute_hash,
    create_written_record,
    mark_reviewed,
)
from teinei.updates.values import ValueTracker


class CatalogUpdate:
    def __init__(self, request: UpdateRequest) -> None:
        self.request = request
        source, target = request.source, request.target
        self._source_entries = {unit.key: unit.entry for unit in request.units}
        self._source_slots = index_slots(source, target)
        has_translations = source.is_bilingual and not (target.changes_language or request.rewritten)
        self._input_translations = index_entries(source) if has_translations else {}
        self._existing = request.existing or (source if self._input_translations else None)
        self._entries = index_entries(self._existing)
        self._slots = index_slots(self._existing, replace(target, changes_language=False))
        self._rewritten_entries = index_entries(request.rewritten)
        self._old_records = request.record.entries if request.record else {}
        records_manual_last = sorted(self._old_records.values(), key=lambda record: not record.is_generated)
        self._records_by_text = {record.target_hash: record for record in records_manual_last}
        text_keys = {key for key, entry in self._source_entries.items() if entry.segment.text.strip()}
        self._values = ValueTracker(request, self._entries, text_keys) if source.read_outline else None
        self._imported_keys: set[Key] = set()
        self._is_copy = self._is_copy_of_source()

        self._records = {key: self._resolve_record(key, self._source_entries[key]) for key in text_keys}
        self._track_extra_plural_forms()
        self.required_indices = [index for index, unit in enumerate(request.units) if self._is_required(unit)]

    def _is_required(self, unit: SourceUnit) -> bool:
        if self._existing is None or unit.key not in self._records:
            return self._existing is None
        is_overwritten = self.request.overwrite and unit.key in self._entries
        return is_overwritten or self._records[unit.key].state is State.PENDING

    def _is_copy_of_source(self) -> bool:
        """Return whether the output only repeats the source, in which case it contains no manual text."""
        source_texts = {key: entry.segment.get_plain_text() for key, entry in self._source_entries.items()}
        entry_count = len(
            {id(entry.segment) for entry in self._source_entries.values() if entry.segment.text}
        )
        return (
            self.request.record is None
            and len(self._entries) >= entry_count
            and all(
                entry.segment.get_plain_text() == source_texts.get(key)
                for key, entry in self._entries.items()
            )
            and any(is_copy(text, text) for text in source_texts.values())
        )

    def _resolve_record(self, key: Key, source: Entry) -> Record:
        """Return the record of `key` before generation. A pending record requires generation."""
        source_hash = compute_hash(source.segment.get_plain_text())
        old_record = self._old_records.get(format_key(key))
        if key in self._entries:
            record = self._resolve_entry(key, source, self._entries[key], old_record, self._slots.get(key))
        elif self._values:
            record = self._values.resolve_key(key, source_hash)
        else:
            record = Record(source_hash, ABSENT, State.PENDING)
        if record.is_generated and self.request.existing and key in self._input_translations:
            translation = self._input_translations[key]
            if not (self.request.overwrite or compute_entry_hash(translation) == record.target_hash):
                self._imported_keys.add(key)
                record = self._resolve_entry(key, source, translation, None, self._source_slots.get(key))
        return mark_reviewed(record) if self.request.tracking.mark_reviewed else record

    def _resolve_entry(
        self, key: Key, source: Entry, entry: Entry, record: Record | None, slot: Slot | None
    ) -> Record:
        source_hash, target_hash = compute_hash(source.segment.get_plain_text()), compute_entry_hash(entry)
        if self._is_copy:
            return Record(source_hash, target_hash, State.PENDING)
        message = slot.message if slot else None
        if record and message and record.state is State.STALE and not message.needs_review:
            record = mark_reviewed(record)  # A reviewer has removed the mark.
        rewritten = self._rewritten_entries.get(key)
        is_reproducible = (
            rewritten is not None and rewritten.segment.get_plain_text() == entry.segment.get_plain_text()
        )
        if record is None and is_reproducible:
            record = Record(source_hash, target_hash, State.GENERATED)
        record = record or self._infer_record(key, target_hash, message)
        if record is None:
            return create_initial_record(
                source_hash, target_hash, source.segment.get_plain_text(), entry.segment.get_plain_text()
            )
        record = advance_record(record, source_hash, target_hash, regenerate=self.request.should_regenerate)
        return mark_reviewed(record) if is_reproducible else record

    def _infer_record(self, key: Key, target_hash: str, message: MessageState | None) -> Record | None:
        """Return the record of an unlisted entry, from what a bilingual file states about its source."""
        source_message = self._source_slots[key].message if key in self._source_slots else None
        if message is None or source_message is None:
            return None
        # msgmerge moves a translation to the changed msgid, and marks it fuzzy.
        if message.needs_review and target_hash in self._records_by_text:
            return self._records_by_text[target_hash]
        if (message.previous_source or message.source_text) != source_message.source_text:
            return Record(ABSENT, target_hash, State.MANUAL)
        return None

    def _track_extra_plural_forms(self) -> None:
        """A form that only the output has, such as `zero`, is stale when the source's `other` changes."""
        for key, entry in self._entries.items():
            if (
                key not in self._records
                and key
                and (source := self._source_entries.get(get_fallback_key(key)))
            ):
                hashes = compute_hash(source.segment.get_plain_text()), compute_entry_hash(entry)
                record = self._old_records.get(format_key(key))
                record = record if record and not record.is_generated else Record(*hashes, State.MANUAL)
                record = advance_record(record, *hashes)
                self._records[key] = mark_reviewed(record) if self.request.tracking.mark_reviewed else record

    def apply_candidate(self, candidate: Document, failed: Collection[int]) -> UpdateResult:
        units = self.request.units
        failed_keys = {units[index].key for index in failed}
        # A failed run must not replace an outdated translation with the source text.
        written_keys = {units[index].key for index in self.required_indices} - (
            failed_keys & self._entries.keys()
        )
        document = (
            candidate
            if self._existing is None
            else self._splice_candidate(candidate, written_keys, failed_keys)
        )
        entries = index_entries(document)
        disposable_keys = self._values.disposable.values() if self._values else ()
        self._verify_unchanged(entries, {*written_keys, *self._imported_keys, *disposable_keys})

        result = UpdateResult(document.file.raw, self.request.create_record())
        records = dict(self._records)
        for key in written_keys & entries.keys() & records.keys():
            is_complete = key not in failed_keys
            records[key] = create_written_record(
                records[key], compute_entry_hash(entries[key]), is_complete=is_complete
            )
        if self._values and document.read_outline:
            outline = document.read_outline()
            records.update(self._values.list_records(outline))
            result.stale += self._values.list_notices(outline, records)
        result.record.entries = {
            format_key(key): record for key, record in records.items() if record.target_hash != ABSENT
        }
        uninserted_keys = (index_entries(candidate).keys() & written_keys) - entries.keys()
        result.uninserted_indices = {
            index for index in self.required_indices if units[index].key in uninserted_keys
        }
        result.kept_count = len((self._entries.keys() & entries.keys()) - written_keys - failed_keys)
        self._add_notices(result, document, entries, records)
        return result

    def _splice_candidate(
        self, candidate: Document, written_keys: set[Key], failed_keys: set[Key]
    ) -> Document:
        existing = self._existing
        assert existing is not None
        if self._values and self._values.outline:
            text = splice_monolingual(
                existing, self._values.outline, candidate, written_keys, self._values.disposable
            )
        else:
            changes = CatalogChanges(
                written_keys=(written_keys - failed_keys) | self._imported_keys,
                stale_keys={key for key, record in self._records.items() if record.state is State.STALE}
                - written_keys,
                untranslated_keys=failed_keys - self._entries.keys(),
                is_machine_translation=self.request.rewritten is None,
            )
            text = splice_bilingual(existing, candidate, self.request.target, changes)
        if text == existing.file.raw:
            return existing
        document = parse_result(text, existing.file)
        edits = list(document.copy_declarations(candidate.file)) if document.copy_declarations else []
        return parse_result(apply_edits(text, edits), existing.file) if edits else document

    def _verify_unchanged(self, entries: dict[Key, Entry], changed_keys: set[Key]) -> None:
        for key in self._entries.keys() - changed_keys:
            if (
                key not in entries
                or entries[key].segment.get_plain_text() != self._entries[key].segment.get_plain_text()
            ):
                assert self._existing is not None
                raise create_broken_result_error(self._existing.file, f"{format_key_name(key)} would change")

    def _add_notices(
        self, result: UpdateResult, document: Document, entries: dict[Key, Entry], records: dict[Key, Record]
    ) -> None:
        for key, entry in entries.items():
            line, record = document.file.get_line_number(entry.get_file_offset()), records.get(key)
            if record is None:
                result.obsolete.append(Notice(line, entry.name, SOURCE_DELETED))
                if old_record := self._old_records.get(format_key(key)):
                    result.record.entries[format_key(key)] = old_record
            elif record.needs_review:
                reason = SOURCE_COPIED if record.state is State.COPIED else SOURCE_CHANGED
                result.stale.append(Notice(line, entry.name, reason))
