"""The Judge protocol, and helpers for its implementations."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from teinei.types import Detection, Formality, Label


class Judge(Protocol):
    """Labels texts of one language."""

    name: str

    def judge(self, texts: Sequence[str], sources: Sequence[str | None] | None = None) -> list[Detection]:
        """Return one detection per text. `sources` has each text's English source, or None."""
        ...


def build_failed_detection(levels: Iterable[Formality], reason: str) -> Detection:
    return Detection(Label.UNKNOWN, dict.fromkeys(levels, 0.0), error=reason)


def select_label(scores: Mapping[Formality, float]) -> Label:
    """Informal needs a majority, because formal and honorific split the probability of polite text."""
    if scores[Formality.INFORMAL] > 0.5:
        return Label.INFORMAL
    return Label(max(sorted(scores.keys() - {Formality.INFORMAL}), key=scores.__getitem__))
