"""Objections to a plan of edits, from readers that do not share the rules' syntax."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from teinei.grammar.analysis import Analysis
from teinei.types import Edit, Formality

_MIN_MISSED_PROBABILITY = 0.9


class Objection(NamedTuple):
    """A span that makes the segment unresolved."""

    start: int
    end: int
    reason: str


def find_missed_words(analysis: Analysis, edits: Iterable[Edit], target: Formality) -> Iterator[Objection]:
    """Yield each word outside `edits` that the tagger reads as address in the other register."""
    tags, source = analysis.input.tags, analysis.input.source
    if (source is not None and not source.addresses_listener) or not tags.words:
        return
    edited_starts = {word.start for edit in edits for word in tags.list_words(edit.start, edit.end)}
    opposite = Formality.FORMAL if target is Formality.INFORMAL else Formality.INFORMAL
    for word in tags.words:
        if word.start not in edited_starts and word.get_probability(opposite) >= _MIN_MISSED_PROBABILITY:
            yield Objection(
                word.start, word.end, f"no rule edits it, but the tagger reads {opposite} address"
            )


def remove_objected_edits(
    analysis: Analysis, edits: Sequence[Edit], objections: Sequence[Objection]
) -> list[Edit]:
    """Return the edits outside the sentences of `objections`."""
    find_sentence = analysis.input.find_sentence_index
    blocked_indices = {find_sentence(objection.start) for objection in objections}
    return [edit for edit in edits if find_sentence(edit.start) not in blocked_indices]
