"""Dropping the sentence pairs with the lowest fast_align scores."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import regex
from thot.alignment import FastAlignModel

from teinei.train.corpus import Pair, read_pairs, sample_stream
from teinei.train.filters import FilterResult
from teinei.train.parallel import map_chunks
from teinei.train.recipe import Cleaning

# A word's prefix serves as its stem. Scripts without spaces are split into characters.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
_STEM = regex.compile(rf"([{_UNSPACED}])|(\p{{Hangul}}{{1,2}}|[^\W{_UNSPACED}]{{1,5}})[^\W{_UNSPACED}]*")
_MAX_WORDS = 200
_ITERATIONS = 5
_CALIBRATION_PAIRS = 10_000
_DIRECTIONS = {"forward": 1, "backward": -1}


def _extract_stems(text: str) -> list[str]:
    return ["".join(groups) for groups in _STEM.findall(text.lower())][:_MAX_WORDS] or ["."]


def _train_aligners(pairs: list[Pair], directory: Path) -> None:
    for name, step in _DIRECTIONS.items():
        model = FastAlignModel()
        for source, target in (pair[::step] for pair in pairs):
            model.add_sentence_pair(_extract_stems(source), _extract_stems(target))
        model.start_training()
        for _ in range(_ITERATIONS):
            model.train()
        model.end_training()
        model.print(str(directory / name))


@lru_cache(maxsize=len(_DIRECTIONS))
def _load_aligner(prefix: Path) -> Any:
    model = FastAlignModel()
    model.load(str(prefix))
    return model


def _score_pairs(directory: Path, pairs: list[Pair]) -> list[tuple[Pair, float]]:
    """Return each pair's best alignment's log-probability per word, averaged over both directions."""

    def score_pair(sides: list[list[str]]) -> float:
        return fmean(
            _load_aligner(directory / name).get_best_alignment(*sides[::step])[0] / len(sides[::step][1])
            for name, step in _DIRECTIONS.items()
        )

    return [(pair, score_pair([*map(_extract_stems, pair)])) for pair in pairs]


def filter_by_alignment(
    settings: Cleaning, bitext: Path, temporary_directory: Path, seed: int
) -> Iterator[FilterResult]:
    """Train on one sample of `bitext`, set the threshold on another, then score every pair."""
    if not (training_pairs := sample_stream(read_pairs(bitext), settings.alignment_sample, seed)):
        return
    _train_aligners(training_pairs, temporary_directory)
    calibration = _score_pairs(
        temporary_directory, sample_stream(read_pairs(bitext), _CALIBRATION_PAIRS, (seed, "threshold"))
    )
    threshold = np.quantile([score for _, score in calibration], settings.alignment, method="lower")
    for pair, score in chain.from_iterable(
        map_chunks(partial(_score_pairs, temporary_directory), read_pairs(bitext))
    ):
        yield pair, "alignment" if score < threshold else None
