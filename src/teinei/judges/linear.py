"""The shipped logistic models: a judge that always returns a level, and the n-gram classifier."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from teinei.english.analysis import analyze_source
from teinei.errors import TeineiError
from teinei.grammar.chunks import analyze_chunks
from teinei.grammar.failures import handle_segment_error
from teinei.grammar.language import LanguageSpec
from teinei.judges.base import build_failed_detection, select_label
from teinei.judges.features import Indices, extract_grammar_features, extract_ngram_features
from teinei.types import DEFAULT_STYLE, Detection, Label, Marker, Style

WEIGHTS_DIRECTORY = Path(__file__).with_name("weights")
GRAMMAR_VALUE = 0.25
"""The value of a grammar feature. A text's n-gram features have unit L2 norm."""
NGRAM_CLASSIFIER_SUFFIX = "witness"
"""The n-gram classifier's weights are in LANG.witness.npz."""


@dataclass(frozen=True)
class LinearModel:
    labels: tuple[Label, ...]
    weights: NDArray[np.float32]
    bias: NDArray[np.float32]

    def predict_probabilities(self, ngrams: Indices, grammar: Indices | None = None) -> dict[Label, float]:
        logits = self.bias + self.weights.take(ngrams, axis=1).sum(axis=1) / len(ngrams) ** 0.5
        if grammar is not None:
            logits += self.weights.take(grammar, axis=1).sum(axis=1) * GRAMMAR_VALUE
        odds = np.exp(logits - logits.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))

    def save(self, path: Path) -> None:
        """Write plain arrays, so that loading executes no code. Weights are quantized to int8."""
        scale = np.abs(self.weights).max() / 127
        quantized_weights = np.rint(self.weights / scale).astype(np.int8)
        np.savez_compressed(
            path, labels=list(map(str, self.labels)), steps=quantized_weights, scale=scale, bias=self.bias
        )


@cache
def load_shipped_model(name: str) -> LinearModel | None:
    path = WEIGHTS_DIRECTORY / f"{name}.npz"
    if not path.is_file():
        return None
    with np.load(path, allow_pickle=False) as arrays:
        weights = arrays["steps"] * np.float32(arrays["scale"])
        return LinearModel(tuple(map(Label, arrays["labels"].tolist())), weights, arrays["bias"])


class LinearJudge:
    name = "linear"

    def __init__(
        self, language: LanguageSpec, style: Style = DEFAULT_STYLE, model: LinearModel | None = None
    ) -> None:
        if not (model or load_shipped_model(f"{language.code}.judge")):
            raise TeineiError(f"{language.name} has no linear judge: use `judge='rules'`")
        self.language = language
        self.style = style
        self._model = model

    def judge(self, texts: Sequence[str], sources: Sequence[str | None] | None = None) -> list[Detection]:
        return list(map(self._judge_text, texts, sources or [None] * len(texts)))

    def _judge_text(self, text: str, source: str | None) -> Detection:
        try:
            return self._score_chunks(text, source)
        except Exception as error:
            return build_failed_detection(self.language.levels, handle_segment_error(error))

    def _score_chunks(self, text: str, source: str | None) -> Detection:
        """The scores of a long segment are the mean over its chunks, weighted by length."""
        # A shipped model is looked up each time, so that pickling the judge for a worker omits the weights.
        model = self._model or load_shipped_model(f"{self.language.code}.judge")
        assert model is not None
        scores = dict.fromkeys(self.language.levels, 0.0)
        markers: list[Marker] = []
        total_length = 0
        for chunk in analyze_chunks(text, self.language, analyze_source(source), self.style):
            markers += chunk.restore_markers()
            length = len(chunk.core) if chunk.core else 1
            total_length += length
            features = extract_ngram_features(chunk.normalized.text), extract_grammar_features(chunk.analysis)
            probabilities = model.predict_probabilities(*features)
            for formality in scores:
                scores[formality] += probabilities[Label(formality)] * length
        scores = {formality: score / total_length for formality, score in scores.items()}
        return Detection(select_label(scores), scores, tuple(markers))


def classify_ngrams(text: str, language: LanguageSpec) -> dict[Label, float]:
    """Return the n-gram classifier's probabilities of informal, formal (any polite level) and neutral."""
    model = load_shipped_model(f"{language.code}.{NGRAM_CLASSIFIER_SUFFIX}")
    return model.predict_probabilities(extract_ngram_features(text)) if model else {}
