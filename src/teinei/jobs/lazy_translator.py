"""A translator with the options of one run, whose model is loaded on first use."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from teinei.jobs.translate import Reranking, Translator, validate_beam_size
from teinei.metrics.matched import parse_phrases
from teinei.storage import read_lines
from teinei.types import Control, Result


class LazyTranslator:
    """Lets a job reject bad input, or find that nothing needs translating, before a model is downloaded.

    Args:
        beam: The draft's beam size or, if `control` is rerank, the length of the list to rerank.
        judge: The judge of `Reranking`.
        phrases: The file of `Reranking`'s phrases.
        translator_options: The other keyword arguments of `Translator`.
    """

    def __init__(
        self,
        to: str,
        *,
        control: str = Control.AUTO,
        beam: int | None = None,
        judge: str = "rules",
        phrases: Path | None = None,
        n_best: int = 0,
        **translator_options: Any,
    ) -> None:
        self._control = Control.parse(control)
        validate_beam_size("beam", beam or 1)
        self._n_best = n_best
        phrase_set = parse_phrases(read_lines(phrases)) if phrases else ()
        self._reranking = Reranking(judge, phrase_set, beam or Reranking.size)
        draft_beam = None if self._control is Control.RERANK else beam
        self._create_translator = partial(Translator, to, beam=draft_beam, **translator_options)
        self._translator: Translator | None = None

    def load_translator(self) -> Translator:
        self._translator = self._translator or self._create_translator()
        return self._translator

    def translate(self, texts: Sequence[str], formality: str) -> list[Result]:
        return self.load_translator().translate(
            texts, formality, control=self._control, reranking=self._reranking, n_best=self._n_best
        )
