"""Algorithm 1 of Wu et al.: choosing from an n-best list by a judge and a list of phrases."""

from collections.abc import Collection, Sequence

from teinei.judges.base import Judge
from teinei.types import Formality

_JUDGE_BATCH_SIZE = 8


def find_first_acceptable(
    hypotheses: Sequence[str],
    formality: Formality,
    judge: Judge,
    phrases: Collection[str] = (),
    source: str | None = None,
    exact: bool = False,
) -> int | None:
    """Return the index of the first hypothesis that has one of `phrases` and is judged as `formality`.

    Without `phrases` (the paper's zero-shot case), only `judge` decides. `source` is the English sentence.
    With `exact`, honorific does not satisfy formal. Return None if no hypothesis is acceptable; the paper
    then keeps the first.
    """
    ranks = [
        rank
        for rank, text in enumerate(hypotheses)
        if not phrases or any(phrase in text for phrase in phrases)
    ]
    for start in range(0, len(ranks), _JUDGE_BATCH_SIZE):
        batch = ranks[start : start + _JUDGE_BATCH_SIZE]
        detections = judge.judge([hypotheses[rank] for rank in batch], [source] * len(batch))
        for rank, detection in zip(batch, detections, strict=True):
            if (detected := detection.label.formality) and detected.satisfies(formality, exact):
                return rank
    return None
