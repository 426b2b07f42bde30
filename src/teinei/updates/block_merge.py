"""The three-way merge of a source's blocks, an output's blocks and their records from the last run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from teinei.updates.alignment import align_blocks, compute_sketch, count_shared_words
from teinei.updates.blocks import Block
from teinei.updates.records import ABSENT, BlockRecord, Record, State, advance_record, mark_reviewed

NO_RECORD = Record(ABSENT, ABSENT, State.PENDING)


class Action(Enum):
    KEEP = auto()
    """The output has the block. Its pending text or markup is replaced."""
    INSERT = auto()
    DELETE = auto()
    OMIT = auto()
    """Only the source has the block: a person deleted it, or it cannot be inserted."""


@dataclass(slots=True, eq=False)
class Row:
    """A block of the source, of the output, or of both."""

    source_index: int | None
    target_index: int | None
    text: Record
    markup: Record
    action: Action = Action.KEEP
    moved_from: int | None = None
    """For a block that moved in the source: the index of its text in the output."""
    is_new: bool = False
    """A person has added the block since the last run."""
    was_insertion_blocked: bool = False
    """An earlier run could not insert the block."""
    markup_from: int | None = None
    """For an inserted block: the index in the output of the manual markup that it takes over."""
    old_markup_hash: str = ABSENT
    """For a paired block: the hash of the source's markup at the last run."""

    @property
    def is_markup_changed(self) -> bool:
        return self.old_markup_hash != self.markup.source_hash

    @property
    def existing_index(self) -> int | None:
        return self.moved_from if self.target_index is None else self.target_index

    @property
    def has_lost_source(self) -> bool:
        return self.source_index is None and self.text.source_hash != ABSENT

    @property
    def is_obsolete(self) -> bool:
        return self.has_lost_source and self.action is Action.KEEP

    @property
    def is_paired(self) -> bool:
        return self.source_index is not None and self.target_index is not None


@dataclass(frozen=True)
class SourceBlocks:
    blocks: Sequence[Block]
    hashes: Sequence[str]


@dataclass(frozen=True)
class BlockMerger:
    source: SourceBlocks
    target: Sequence[Block]
    records: Sequence[BlockRecord]
    regenerate: bool

    def merge_blocks(self, *, changes_structure: bool = True, moves_blocks: bool = True) -> list[Row]:
        """Return the rows in the order of the new output.

        Args:
            changes_structure: If false, no block is added or removed, and no markup changes beside a block
                that only one side has.
            moves_blocks: If false, a block that moved in the source counts as deleted and inserted.
        """
        regions = list(self._split_regions())
        moved_rows = self._link_moves(regions) if changes_structure and moves_blocks else set()
        rows: list[Row] = []
        for *unpaired, anchor in regions:
            _transfer_markup(unpaired, anchor)
            self._keep_dependent_blocks([row for row in unpaired if row not in moved_rows])
            if _has_conflict(unpaired, anchor) or (unpaired and not changes_structure):
                if moved_rows.intersection(unpaired):
                    return self.merge_blocks(moves_blocks=False)
                # The markup of a table row's last cell changes only when a cell is appended.
                _freeze_region(unpaired, [anchor, *rows[-1:] * bool(unpaired)])
            self._flag_unpaired_text(unpaired)
            # A new block follows its predecessor, unless the anchor's new markup closes an element for it.
            unpaired.sort(key=lambda row: (row.source_index is None) != anchor.is_markup_changed)
            rows += [*unpaired, anchor]
        return rows

    def _flag_unpaired_text(self, unpaired: list[Row]) -> None:
        has_insertion = any(row.action is Action.INSERT for row in unpaired)
        for row in unpaired:
            if row.is_obsolete and not row.text.is_generated:
                row.text = row.text._replace(state=State.OBSOLETE)
            elif row.is_new and (has_insertion or row.text.target_hash in self._recorded_hashes):
                # It may translate the inserted block, or be a translation that a person moved.
                row.text = row.text._replace(state=State.STALE)

    @cached_property
    def _recorded_hashes(self) -> set[str]:
        return {record.text.target_hash for record in self.records if record.text.source_hash != ABSENT}

    def _keep_dependent_blocks(self, rows: list[Row]) -> None:
        """Beside a block that must stay, delete only blocks between blank lines, and no cell or list item."""
        if any(row.is_obsolete for row in rows):
            for row in rows:
                if row.action is Action.DELETE and (index := row.target_index) is not None:
                    is_standalone = all(block.follows_blank_line for block in self.target[index : index + 2])
                    row.action = Action.DELETE if is_standalone else Action.KEEP

    def _split_regions(self) -> Iterator[list[Row]]:
        """Yield regions: the rows that only one side has, then the next row that both have (the anchor)."""
        source_indices, target_indices = self._align_source(), self._align_target()
        region: list[Row] = []
        next_source = next_target = 0
        for index, record in enumerate(self.records):
            source_index, target_index = source_indices.get(index), target_indices.get(index)
            if source_index is not None:
                region += (self._create_row(None, new, None) for new in range(next_source, source_index))
                next_source = source_index + 1
            if target_index is not None:
                region += (self._create_row(None, None, new) for new in range(next_target, target_index))
                next_target = target_index + 1
            if source_index is not None or target_index is not None:
                region.append(self._create_row(record, source_index, target_index))
                if region[-1].is_paired:
                    yield region
                    region = []

    def _align_source(self) -> dict[int, int]:
        indices = [
            index
            for index, record in enumerate(self.records)
            if record.text.source_hash != ABSENT and record.text.state is not State.OBSOLETE
        ]

        def compute_similarity(old: int, new: int) -> int:
            record, block = self.records[indices[old]], self.source.blocks[new]
            has_same_markup = record.markup.source_hash == block.markup_hash
            return 2 * count_shared_words(record.source_sketch, compute_sketch(block.text)) + has_same_markup

        old_hashes = [self.records[index].text.source_hash for index in indices]
        pairs = align_blocks(old_hashes, self.source.hashes, compute_similarity)
        return {indices[old]: new for old, new in pairs.items()}

    def _align_target(self) -> dict[int, int]:
        def compute_similarity(old: int, new: int) -> int:
            record, block = self.records[old], self.target[new]
            shared_count = count_shared_words(record.target_sketch, compute_sketch(block.text))
            has_same_markup = record.markup.target_hash == block.markup_hash
            return 2 * (shared_count + (record.text.target_hash != ABSENT)) + has_same_markup

        old_hashes = [record.text.target_hash for record in self.records]
        return align_blocks(old_hashes, [block.text_hash for block in self.target], compute_similarity)

    def _create_row(
        self, record: BlockRecord | None, source_index: int | None, target_index: int | None
    ) -> Row:
        if target_index is None:
            assert source_index is not None
            return self._create_source_row(record, source_index)
        block = self.target[target_index]
        if source_index is None:
            return _create_target_row(record, target_index, block)
        assert record is not None
        source_markup_hash = self.source.blocks[source_index].markup_hash
        text = advance_record(
            record.text, self.source.hashes[source_index], block.text_hash, regenerate=self.regenerate
        )
        markup = advance_record(
            record.markup, source_markup_hash, block.markup_hash, regenerate=self.regenerate
        )
        if block.markup_hash == source_markup_hash and not markup.is_generated:
            markup = Record(source_markup_hash, source_markup_hash, State.GENERATED)
        return Row(source_index, target_index, text, markup, old_markup_hash=record.markup.source_hash)

    def _create_source_row(self, record: BlockRecord | None, source_index: int) -> Row:
        source_hash = self.source.hashes[source_index]
        markup = NO_RECORD._replace(source_hash=self.source.blocks[source_index].markup_hash)
        text = record.text if record else NO_RECORD
        was_present = text.target_hash != ABSENT
        # Deleting a reported block asks for a new translation. Deleting any other block is a correction.
        if text.state is State.PENDING or (was_present and text.needs_review):
            text = NO_RECORD._replace(source_hash=source_hash)
            return Row(
                source_index,
                None,
                text,
                markup,
                Action.INSERT,
                was_insertion_blocked=bool(record) and not was_present,
            )
        text = (
            Record(source_hash, ABSENT, State.STALE)
            if was_present
            else advance_record(text, source_hash, ABSENT)
        )
        return Row(source_index, None, text, markup, Action.OMIT)

    def _link_moves(self, regions: list[list[Row]]) -> set[Row]:
        """Give each block that moved in the source its existing text, and return the rows at both ends."""
        rows = [row for region in regions for row in region]
        origins = {
            row.text.source_hash: row for row in rows if row.has_lost_source and row.markup.is_generated
        }
        moved_rows = set()
        for row in rows:
            if row.action is Action.INSERT and (origin := origins.pop(row.text.source_hash, None)):
                text = mark_reviewed(origin.text) if origin.text.state is State.OBSOLETE else origin.text
                row.text = advance_record(
                    text, text.source_hash, text.target_hash, regenerate=self.regenerate
                )
                row.moved_from, origin.action = origin.target_index, Action.DELETE
                moved_rows |= {row, origin}
        return moved_rows


def _create_target_row(record: BlockRecord | None, target_index: int, block: Block) -> Row:
    if record is None:
        text, markup = (Record(ABSENT, value, State.MANUAL) for value in (block.text_hash, block.markup_hash))
        return Row(None, target_index, text, markup, is_new=True)
    text = advance_record(record.text, record.text.source_hash, block.text_hash)
    markup = advance_record(record.markup, record.markup.source_hash, block.markup_hash)
    action = Action.DELETE if text.is_generated and markup.is_generated else Action.KEEP
    return Row(None, target_index, text, markup, action)


def _has_conflict(unpaired: list[Row], anchor: Row) -> bool:
    """Return whether the source changed manually edited markup, or markup around a block that is kept."""
    keeps_deleted_block = any(row.is_obsolete and row.text.state is not State.OBSOLETE for row in unpaired)
    # Manual markup may still include what belongs to a block that was left out.
    repeats_markup = not anchor.markup.is_generated and any(row.was_insertion_blocked for row in unpaired)
    is_stale = anchor.markup.state is State.STALE
    return is_stale or repeats_markup or (anchor.is_markup_changed and keeps_deleted_block)


def _transfer_markup(unpaired: list[Row], anchor: Row) -> None:
    """Move manual markup (a code block, an opening tag) from `anchor` to a block inserted after it."""
    if not (unpaired and anchor.markup.state is State.STALE and anchor.is_markup_changed):
        return
    first_row = unpaired[0]
    if (
        all(row.action is Action.INSERT for row in unpaired)
        and first_row.markup.source_hash == anchor.old_markup_hash
    ):
        first_row.markup = Record(first_row.markup.source_hash, anchor.markup.target_hash, State.MANUAL)
        first_row.markup_from = anchor.target_index
        anchor.markup = Record(anchor.markup.source_hash, anchor.markup.target_hash, State.PENDING)


def _freeze_region(unpaired: list[Row], anchors: list[Row]) -> None:
    for row in unpaired:
        row.action = Action.KEEP if row.source_index is None else Action.OMIT
    for anchor in anchors:
        if anchor.is_markup_changed and anchor.markup.state is State.PENDING:
            anchor.markup = Record(anchor.markup.source_hash, anchor.markup.target_hash, State.STALE)
