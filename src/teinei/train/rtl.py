"""Reranking-based transductive learning: training on the model's own reranked translations.

This module reads only English sources, never their references.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from teinei.corpora.cocoa import REGISTERS
from teinei.engines.load import load_engine
from teinei.errors import TeineiError
from teinei.judges.load import load_judge
from teinei.judges.rerank import find_first_acceptable
from teinei.languages import get_language
from teinei.storage import read_lines
from teinei.train.examples import Example, split_sentences
from teinei.train.recipe import Rtl
from teinei.train.synthetic import can_mark_register
from teinei.types import Formality

_NARROW_BEAMS = (4, 16)


def read_sources(path: Path) -> list[str]:
    sentences = dict.fromkeys(sentence for line in read_lines(path) for sentence in split_sentences(line))
    if not sentences:
        raise TeineiError(f"{path}: no text: expected English sentences, one per line")
    return list(sentences)


@dataclass
class HypothesisSelector:
    """Selects and scores one model's translations of one language's sources."""

    stage: Rtl
    model: Path
    lang: str
    phrases: Mapping[Formality, Collection[str]]
    """The annotated phrases of the training data. If empty (zero-shot), only the judge decides."""

    def __post_init__(self) -> None:
        self.sources = read_sources(self.stage.sources[self.lang])
        self.engine = load_engine(self.model, "en", self.lang)
        self.judge = load_judge(self.stage.judge, get_language(self.lang))

    def compute_accuracy(self) -> float:
        """Return the share of tagged translations that the judge labels with the tag's formality."""
        return fmean(
            detection.label.formality is not None and detection.label.formality.satisfies(formality)
            for formality in REGISTERS
            for detection in self.judge.judge(self.engine.draft(self.sources, formality), self.sources)
        )

    def select_examples(self) -> Iterator[Example]:
        for formality in REGISTERS:
            selected = self._select_translations(formality)
            yield from (Example(self.lang, source, text, formality) for source, text in selected.items())

    def _select_translations(self, formality: Formality) -> dict[str, str]:
        stage = self.stage
        narrow_beams = [] if stage.exact else [beam for beam in _NARROW_BEAMS if beam < stage.n_best]
        selected = {}
        pending_sources = self.sources
        for beam in (*narrow_beams, stage.n_best):
            for source, hypotheses in zip(
                pending_sources, self.engine.n_best(pending_sources, formality, beam), strict=True
            ):
                texts = [hypothesis.text for hypothesis in hypotheses]
                rank = find_first_acceptable(texts, formality, self.judge, self.phrases[formality], source)
                if rank is not None or (stage.exact and texts):
                    selected[source] = texts[rank or 0]
            # A sentence that does not address the listener has no marked hypothesis at any beam size.
            pending_sources = [
                text
                for text in pending_sources
                if text not in selected and can_mark_register(self.lang, text)
            ]
        return selected
