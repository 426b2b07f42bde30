"""Scores as sums over segments, so that one bootstrap gives every metric intervals and paired tests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

RESAMPLES = 1000
SEED = 0


@dataclass(frozen=True)
class Measure:
    counts: NDArray[np.float64]
    """One row per segment."""
    compute: Callable[[list[float]], float]
    """Maps the column sums to the score."""

    @classmethod
    def from_counts(cls, counts: ArrayLike, compute: Callable[[list[float]], float]) -> "Measure":
        return cls(np.asarray(counts, np.float64), compute)

    @classmethod
    def from_ratio(
        cls, numerators: Sequence[float], denominators: Sequence[float] | None = None
    ) -> "Measure":
        counts = np.column_stack([numerators, denominators or np.ones(len(numerators))])
        return cls.from_counts(counts, lambda sums: sums[0] / (sums[1] or 1))

    def __add__(self, other: "Measure") -> "Measure":
        """Pool two registers of the same segments, so that the bootstrap resamples them together."""
        return Measure(self.counts + other.counts, self.compute)

    @property
    def value(self) -> float:
        return self.compute(self.counts.sum(axis=0).tolist())

    @cached_property
    def _resampled_values(self) -> NDArray[np.float64]:
        # The fixed seed gives every measure the same resamples, which makes comparisons paired.
        rng, size = np.random.default_rng(SEED), len(self.counts)
        draws = (np.bincount(rng.integers(size, size=size), minlength=size) for _ in range(RESAMPLES))
        return np.array([self.compute((draw @ self.counts).tolist()) for draw in draws])

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% percentile interval."""
        low, high = np.percentile(self._resampled_values, [2.5, 97.5])
        return float(low), float(high)

    def compute_p_value(self, other: "Measure") -> float:
        """Return the two-sided p-value of the difference from `other`, by the paired bootstrap."""
        difference = self.value - other.value
        is_as_extreme = np.abs(self._resampled_values - other._resampled_values - difference) >= abs(
            difference
        )
        return (int(is_as_extreme.sum()) + 1) / (RESAMPLES + 1)
