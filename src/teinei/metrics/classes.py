"""Precision, recall and F1 of a classifier."""

from collections import Counter
from collections.abc import Hashable, Iterable
from statistics import fmean
from typing import NamedTuple


class ClassScores(NamedTuple):
    precision: float
    recall: float
    f1: float


def compute_class_scores(
    expected: Iterable[Hashable], predicted: Iterable[Hashable]
) -> dict[Hashable, ClassScores]:
    pairs = list(zip(expected, predicted, strict=True))
    correct_counts = Counter(
        expected_label for expected_label, predicted_label in pairs if expected_label == predicted_label
    )
    predicted_counts = Counter(predicted_label for _, predicted_label in pairs)
    return {
        label: ClassScores(
            precision=correct_counts[label] / (predicted_counts[label] or 1),
            recall=correct_counts[label] / support,
            f1=2 * correct_counts[label] / (predicted_counts[label] + support),
        )
        for label, support in Counter(expected_label for expected_label, _ in pairs).items()
    }


def compute_macro_f1(expected: Iterable[Hashable], predicted: Iterable[Hashable]) -> float:
    return fmean(scores.f1 for scores in compute_class_scores(expected, predicted).values())
