"""Copying entries from a newly generated catalog into an existing one, keeping every other byte."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from teinei.formats.base import Document, Entry, Key, Slot, Target
from teinei.formats.outline import Member, MemberCopier, Outline
from teinei.text.edits import apply_edits
from teinei.types import Edit
from teinei.updates.base import parse_result


@dataclass(frozen=True)
class CatalogChanges:
    written_keys: Collection[Key]
    """The entries to take from the candidate."""
    stale_keys: Collection[Key]
    """The entries to mark for review."""
    untranslated_keys: Collection[Key]
    """The entries that have no text in the existing file or in the candidate."""
    is_machine_translation: bool


def index_entries(document: Document | None) -> dict[Key, Entry]:
    """Return the non-blank entries by scope and key. The last duplicate wins, as at run time."""
    entries = {(*entry.scope, *entry.key): entry for entry in document.entries} if document else {}
    return {key: entry for key, entry in entries.items() if entry.segment.text.strip()}


def index_slots(document: Document | None, target: Target) -> dict[Key, Slot]:
    """Return the slots of a bilingual catalog by scope and key."""
    plan = document.create_plan(target) if document and document.is_bilingual else ()
    return {(*step.scope, *step.key): step for step in plan if isinstance(step, Slot)}


def splice_monolingual(
    existing: Document,
    outline: Outline,
    candidate: Document,
    written_keys: Collection[Key],
    disposable: Collection[Member],
) -> str:
    assert candidate.read_outline is not None
    old_entries, new_entries = index_entries(existing), index_entries(candidate)
    edits = []
    new_offsets = []
    for key in new_entries.keys() & written_keys:
        if key not in old_entries:
            new_offsets.append(new_entries[key].start)
        elif (old_entry := old_entries[key]).segment.get_plain_text() != new_entries[
            key
        ].segment.get_plain_text():
            edits.append(
                Edit(
                    old_entry.start,
                    old_entry.end,
                    new_entries[key].format_text(new_entries[key].segment.text),
                )
            )
    entry_offsets = sorted(entry.start for entry in new_entries.values())
    copier = MemberCopier(outline, candidate.read_outline(), sorted(new_offsets), entry_offsets, disposable)
    return apply_edits(existing.file.raw, edits + copier.compute_edits())


def splice_bilingual(existing: Document, candidate: Document, target: Target, changes: CatalogChanges) -> str:
    assert existing.merge_template is not None
    target = replace(target, changes_language=False)
    text = apply_edits(existing.file.raw, existing.merge_template(candidate.file))
    merged = existing if text == existing.file.raw else parse_result(text, existing.file)
    plan = list(merged.create_plan(target))
    old_entries, new_entries = index_entries(merged), index_entries(candidate)
    candidate_slots = index_slots(candidate, target)
    edits: list[Edit] = []
    protected_edits: set[Edit] = set()
    for slot in (step for step in plan if isinstance(step, Slot)):
        assert slot.message is not None
        key = (*slot.scope, *slot.key)
        if key in changes.stale_keys:
            edits += slot.message.review_edits
            # Plural forms share their message's #| lines, which the stale form's reviewer needs.
            protected_edits.update(slot.message.write_edits)
        elif key in changes.written_keys and key in new_entries:
            marks_review = changes.is_machine_translation or _needs_review(candidate_slots, key)
            edits += _replace_text(slot, old_entries.get(key), new_entries[key], marks_review)
        elif key in changes.untranslated_keys:
            edits += slot.message.failure_edits
    if changes.written_keys and changes.is_machine_translation:
        edits += (step for step in plan if isinstance(step, Edit))
    return apply_edits(text, (edit for edit in edits if edit not in protected_edits))


def _needs_review(slots: Mapping[Key, Slot], key: Key) -> bool:
    message = slots[key].message if key in slots else None
    return message is not None and message.needs_review


def _replace_text(
    slot: Slot, old_entry: Entry | None, new_entry: Entry, marks_review: bool
) -> Iterator[Edit]:
    assert slot.message is not None
    if old_entry is None or old_entry.segment.get_plain_text() != new_entry.segment.get_plain_text():
        yield slot.create_edit(new_entry.format_text(new_entry.segment.text))
        yield from slot.message.write_edits
        yield from slot.message.review_edits if marks_review else ()
