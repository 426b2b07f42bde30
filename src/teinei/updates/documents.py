"""Updating a document that has no keys: Markdown, HTML, subtitles or plain text."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from teinei.errors import IncompatibleOutputError, TeineiError
from teinei.formats.base import LINE_END, Document, File
from teinei.formats.translation import is_same_language
from teinei.updates.alignment import compute_sketch
from teinei.updates.base import (
    SOURCE_CHANGED,
    SOURCE_COPIED,
    SOURCE_DELETED,
    Notice,
    UpdateRequest,
    UpdateResult,
    create_broken_result_error,
    create_initial_record,
    is_copy,
    parse_result,
)
from teinei.updates.block_merge import NO_RECORD, Action, BlockMerger, Row, SourceBlocks
from teinei.updates.blocks import Block, find_units, group_blocks, join_blocks, renumber_cues, split_blocks
from teinei.updates.records import (
    ABSENT,
    BlockRecord,
    Record,
    State,
    collapse_whitespace,
    compute_hash,
    create_written_record,
    mark_reviewed,
)

_MARKUP_CHANGED = (
    "the source's markup, code or timing changed here, and could not be merged with a manual edit"
)
_BLOCK_OMITTED = "the output has no counterpart of this source block"
_BLOCK_ADDED = "this text was added or moved by hand, and may duplicate or outlive a source block"


class DocumentUpdate:
    def __init__(self, request: UpdateRequest) -> None:
        self.request = request
        blocks = split_blocks(request.source)
        self._unit_ranges = find_units(blocks, request.units)
        hashes = list(map(self._compute_source_hash, blocks, self._unit_ranges))
        self._source = SourceBlocks(blocks, hashes)
        self._target = split_blocks(request.existing) if request.existing else []
        self._groups = list(group_blocks(self._unit_ranges))
        self._rows = self._merge_blocks() if request.existing else []
        if request.overwrite or request.existing is None:
            self._rows = self._create_replacement_rows()
        self._rows_by_source = {row.source_index: row for row in self._rows}
        self._written_indices = {
            index for group in self._groups for index in self._select_written_indices(group)
        }
        self._uninserted_indices = {
            unit
            for row in self._rows
            if row.action is Action.OMIT and row.text.state is State.PENDING and row.source_index is not None
            for unit in self._unit_ranges[row.source_index]
        }
        written_units = {unit for index in self._written_indices for unit in self._unit_ranges[index]}
        self.required_indices = sorted(written_units | self._uninserted_indices)

    def _compute_source_hash(self, block: Block, unit_indices: range) -> str:
        """Hash `block` without its line wrapping. A cue's hash includes every sentence that overlaps it."""
        sentences = (self.request.units[index].entry.segment.get_plain_text() for index in unit_indices)
        return compute_hash(" ".join([collapse_whitespace(block.text), *sentences]))

    def _merge_blocks(self) -> list[Row]:
        request, existing = self.request, self.request.existing
        assert existing is not None
        records = (
            request.record.blocks
            if request.record and request.record.blocks
            else self._create_initial_records()
        )
        merger = BlockMerger(self._source, self._target, records, request.should_regenerate)
        rows = merger.merge_blocks()
        language = request.record.language if request.record else request.target.locale
        has_manual_text = not all(row.text.is_generated and row.markup.is_generated for row in rows)
        if has_manual_text and not is_same_language(language, request.target.locale):
            raise IncompatibleOutputError(
                f"{existing.file.name} is in {language}, not {request.target.locale}"
            )
        if not all(row.is_paired for row in rows):
            # Beside manual blocks, the source's markup may join two blocks or hide one.
            blocks = [self._select_block(row, self._source.blocks, False) for row in _list_output_rows(rows)]
            if self._parse_blocks(blocks, rows) is None:
                rows = merger.merge_blocks(changes_structure=False)
        for row in rows if request.tracking.mark_reviewed else ():
            # An obsolete block that is accepted belongs to the output alone.
            text = Record(ABSENT, row.text.target_hash, State.MANUAL) if row.is_obsolete else row.text
            text = text._replace(state=State.MANUAL) if row.action is Action.OMIT else text
            row.text, row.markup = mark_reviewed(text), mark_reviewed(row.markup)
        return rows

    def _create_initial_records(self) -> list[BlockRecord]:
        """Return records for an output that the lock file does not list, matching its blocks by index."""
        request, source = self.request, self._source
        assert request.existing is not None
        if len(self._target) != len(source.blocks):
            raise IncompatibleOutputError(
                f"{request.existing.file.name} has {len(self._target) - 2} blocks but "
                f"{request.source.file.name} has {len(source.blocks) - 2}, "
                "and no lock file records how they correspond"
            )
        texts = [block.text for block in self._target]
        is_file_copy = texts == [block.text for block in source.blocks] and any(map(is_copy, texts, texts))
        rewritten = [block.text for block in split_blocks(request.rewritten)] if request.rewritten else []
        records = []
        for index, (target_block, source_block) in enumerate(zip(self._target, source.blocks, strict=True)):
            text = create_initial_record(
                source.hashes[index], target_block.text_hash, source_block.text, target_block.text
            )
            markup = Record(source_block.markup_hash, target_block.markup_hash, State.MANUAL)
            if is_file_copy or rewritten[index : index + 1] == [target_block.text]:
                text = text._replace(state=State.PENDING)
                markup = (
                    markup._replace(state=State.PENDING)
                    if target_block.markup_hash == source_block.markup_hash
                    else markup
                )
            records.append(BlockRecord(text, markup))
        return records

    def _create_replacement_rows(self) -> list[Row]:
        """Return a row for each source block. Existing text is only a fallback for a failed translation."""
        old_rows = {row.source_index: row for row in self._rows if row.existing_index is not None}
        rows = []
        for index, block in enumerate(self._source.blocks):
            old_row = old_rows.get(index)
            text = old_row.text if old_row else NO_RECORD._replace(source_hash=self._source.hashes[index])
            markup = NO_RECORD._replace(source_hash=block.markup_hash)
            rows.append(
                Row(index, None, text, markup, Action.INSERT, old_row.existing_index if old_row else None)
            )
        return rows

    def _select_written_indices(self, group: range) -> list[int]:
        """Return the source blocks to write, of a group that shares sentences."""
        rows = [self._rows_by_source[index] for index in group]
        if not self.request.overwrite:
            if not any(row.text.state is State.PENDING and row.action is not Action.OMIT for row in rows):
                return []
            if not all(row.text.is_generated for row in rows):
                # Half of a new translation must not be joined to half of a manual one.
                for row in rows:
                    if row.existing_index is not None and row.text.state is State.PENDING:
                        row.text = Record(row.text.source_hash, row.text.target_hash, State.STALE)
                return [
                    index for index, row in zip(group, rows, strict=True) if row.text.state is State.PENDING
                ]
        return [index for index, row in zip(group, rows, strict=True) if row.action is not Action.OMIT]

    def apply_candidate(self, candidate: Document, failed: Collection[int]) -> UpdateResult:
        request = self.request
        file = (request.existing or candidate).file
        result = UpdateResult(file.raw, request.create_record(), uninserted_indices=self._uninserted_indices)
        if request.existing and request.overwrite and failed and len(failed) == len(self.required_indices):
            return replace(result, record=request.record or result.record)
        new_blocks = split_blocks(candidate)
        if len(new_blocks) != len(self._source.blocks):
            if request.existing is None:
                return result
            raise create_broken_result_error(file, "a new text would change the number of blocks")

        incomplete_indices = {
            index
            for group in self._groups
            if any(unit in failed for index in group for unit in self._unit_ranges[index])
            for index in group
        }
        rows = _list_output_rows(self._rows)
        # A failed run must not replace an outdated translation with the source text.
        written_indices = self._written_indices - {
            index for index in incomplete_indices if self._rows_by_source[index].existing_index is not None
        }
        blocks = [self._select_block(row, new_blocks, row.source_index in written_indices) for row in rows]
        document = self._parse_blocks(blocks, self._rows) if request.existing else candidate
        if document is None:
            raise create_broken_result_error(file, "the source's new markup would change a manual block")

        final_blocks = split_blocks(document) if request.existing else new_blocks
        for row, block in zip(rows, final_blocks, strict=True):
            if row.source_index in written_indices:
                is_complete = row.source_index not in incomplete_indices
                row.text = create_written_record(row.text, block.text_hash, is_complete=is_complete)
            state = State.GENERATED if row.markup.is_generated else row.markup.state
            row.markup = row.markup._replace(target_hash=block.markup_hash, state=state)
        result.text = document.file.raw
        result.kept_count = sum(row.source_index not in self._written_indices for row in rows[1:-1])
        self._report_rows(result, document.file, final_blocks)
        return result

    def _select_block(self, row: Row, new_blocks: Sequence[Block], takes_new_text: bool) -> Block:
        """Return the markup and the text of `row`, each from the existing output or from `new_blocks`."""
        if row.source_index is None:
            assert row.target_index is not None
            return self._target[row.target_index]
        new_block = new_blocks[row.source_index]
        if self.request.existing:
            parts = (LINE_END.sub(self.request.existing.file.newline, part) for part in new_block[:3])
            new_block = Block._make([*parts, new_block.start])
        old_block = new_block if row.existing_index is None else self._target[row.existing_index]
        # Equal markup is not replaced, because its cue number may differ.
        is_markup_outdated = (
            row.markup.state is State.PENDING and new_block.markup_hash != old_block.markup_hash
        )
        markup = new_block if row.action is Action.INSERT or is_markup_outdated else old_block
        markup = markup if row.markup_from is None else self._target[row.markup_from]
        return markup._replace(text=new_block.text if takes_new_text else old_block.text)

    def _parse_blocks(self, blocks: list[Block], rows: list[Row]) -> Document | None:
        """Return the document that `blocks` form, or None if it does not split into the same texts."""
        existing = self.request.existing
        assert existing is not None
        file = existing.file
        text = join_blocks(blocks)
        is_structural = any(row.action in (Action.INSERT, Action.DELETE) for row in rows)
        if existing.read_cues and is_structural and renumber_cues(file.raw) == file.raw:
            text = renumber_cues(text)
        try:
            document = parse_result(file.raw[: file.start] + text, file)
        except TeineiError:
            return None
        is_intact = [block.text for block in split_blocks(document)] == [block.text for block in blocks]
        return document if is_intact else None

    def _report_rows(self, result: UpdateResult, file: File, blocks: list[Block]) -> None:
        """Add the records and the notices. `file` and `blocks` are the new output's."""
        block_index = 0
        for row in self._rows:
            if row.action is Action.DELETE:
                continue
            block, is_present = blocks[block_index], row.action is not Action.OMIT
            block_index += is_present
            source_text = "" if row.source_index is None else self._source.blocks[row.source_index].text
            sketches = compute_sketch(source_text), compute_sketch(block.text * is_present)
            result.record.blocks.append(BlockRecord(row.text, row.markup, *sketches))
            notices = result.obsolete if row.is_obsolete else result.stale
            notices += (
                Notice(file.get_line_number(block.start), "", reason) for reason in self._list_reasons(row)
            )

    def _list_reasons(self, row: Row) -> Iterator[str]:
        if row.source_index is None:
            if row.is_obsolete or row.text.needs_review:
                yield SOURCE_DELETED if row.is_obsolete else _BLOCK_ADDED
            return
        file = self.request.source.file
        location = f"{file.name}:{file.get_line_number(self._source.blocks[row.source_index].start)}"
        if row.text.needs_review:
            reason = SOURCE_COPIED if row.text.state is State.COPIED else SOURCE_CHANGED
            yield f"{_BLOCK_OMITTED if row.action is Action.OMIT else reason} ({location})"
        if row.markup.needs_review:
            yield f"{_MARKUP_CHANGED} ({location})"


def _list_output_rows(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.action in (Action.KEEP, Action.INSERT)]
