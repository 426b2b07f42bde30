"""The batch sequence. It depends only on the seed, so a resumed run can skip to its batch index."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, count

import numpy as np
from numpy.typing import NDArray

IntegerArray = NDArray[np.integer]
_SORT_WINDOW_ROWS = 100_000


def batch_by_length(rows: IntegerArray, lengths: IntegerArray, batch_tokens: int) -> list[IntegerArray]:
    """Group `rows` into batches of similar length, each at most `batch_tokens` when padded."""
    rows = rows[np.argsort(-lengths[rows], kind="stable")]
    batches, start = [], 0
    while start < len(rows):
        size = max(batch_tokens // int(lengths[rows[start]]), 1)
        batches.append(rows[start : start + size])
        start += size
    return batches


def compute_language_quotas(sizes: Sequence[int], temperature: float) -> list[int]:
    """Return each language's pairs per epoch: proportional to `sizes` at temperature 1, flatter above."""
    weights = (np.array(sizes) / max(sizes)) ** (1 / temperature)
    return [round(quota) for quota in weights / weights.sum() * sum(sizes)]


@dataclass(frozen=True)
class BatchSchedule:
    lengths: IntegerArray
    sizes: Sequence[int]
    """The row count of each language. A language's rows are contiguous."""
    temperature: float
    batch_tokens: int
    seed: int

    def iter_epoch(self, epoch: int) -> Iterator[IntegerArray]:
        rng = np.random.default_rng([self.seed, epoch])
        starts = accumulate(self.sizes, initial=0)
        quotas = compute_language_quotas(self.sizes, self.temperature)
        rows = np.concatenate(
            [
                np.resize(rng.permutation(np.arange(start, start + size, dtype=np.uint32)), quota)
                for start, size, quota in zip(starts, self.sizes, quotas, strict=False)
            ]
        )
        rng.shuffle(rows)
        for start in range(0, len(rows), _SORT_WINDOW_ROWS):
            batches = batch_by_length(
                rows[start : start + _SORT_WINDOW_ROWS], self.lengths, self.batch_tokens
            )
            yield from (batches[index] for index in rng.permutation(len(batches)))

    def __iter__(self) -> Iterator[IntegerArray]:
        return (batch for epoch in count() for batch in self.iter_epoch(epoch))
