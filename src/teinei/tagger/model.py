"""Running the tagger on CTranslate2's `Encoder`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray

from teinei.errors import TeineiError
from teinei.grammar.tags import Tag, TaggedWord
from teinei.process_local import ProcessLocal, load_in_thread
from teinei.tagger.encoding import MAX_SEQUENCE_LENGTH, TOKEN_PATTERN, Vocabulary
from teinei.types import Formality

HEAD_FILE = "head.npy"
"""The output layer: a row for each hidden unit, and then the bias."""
_TERMINATORS = frozenset(".!?।")
# Half of the training text is in each register, so knowing the register doubles the odds of its tags. Those
# of the other register stay above zero, since a document may have a stray.
_LOG_PRIORS = {None: np.zeros(len(Tag))} | {
    formality: np.log([{None: 1.0, formality: 2.0}.get(tag.formality, 0.2) for tag in Tag])
    for formality in (Formality.INFORMAL, Formality.FORMAL)
}
_Word = tuple[re.Match[str], tuple[int, ...]]


class Tagger:
    """It is safe in threads and after `fork`. A text's tags never depend on the other texts."""

    def __init__(self, model_directory: Path) -> None:
        self._model_directory = model_directory
        try:
            self._vocabulary = Vocabulary.load(model_directory)
            self._head = np.load(model_directory / HEAD_FILE, allow_pickle=False)
        except (OSError, ValueError) as error:
            raise self._create_load_error(error) from error
        self._encoder = ProcessLocal(self._load_encoder)
        # Catalogs repeat their strings, and `translate` verifies a sentence more than once.
        self._compute_cached_logits = lru_cache(maxsize=1024)(self._compute_logits)

    def tag_words(
        self, lang: str, text: str, document_formality: Formality | None = None
    ) -> list[TaggedWord]:
        """`document_formality` is the register of the rest of the document, which shifts the prior."""
        bias = self._head[-1] + _LOG_PRIORS[document_formality]
        words = [(match, self._vocabulary.encode_word(match[0])) for match in TOKEN_PATTERN.finditer(text)]
        return [word for window in _split_windows(words) for word in self._tag_window(lang, window, bias)]

    def _tag_window(self, lang: str, words: Sequence[_Word], bias: NDArray[Any]) -> Iterator[TaggedWord]:
        matches, pieces = zip(*words, strict=True)
        logits = self._compute_cached_logits(lang, pieces) + bias
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        for match, probabilities in zip(matches, (odds / odds.sum(1, keepdims=True)).tolist(), strict=True):
            if match[0][0].isalpha():
                yield TaggedWord(match.start(), match.end(), probabilities)

    def _compute_logits(self, lang: str, pieces: tuple[tuple[int, ...], ...]) -> NDArray[Any]:
        """A row for each word: the mean over its pieces, without the bias."""
        ids = [self._vocabulary.get_language_id(lang), *chain.from_iterable(pieces)]
        states = np.asarray(self._encoder.get().forward_batch([ids]).last_hidden_state)[0]
        lengths = list(map(len, pieces))
        sums = np.add.reduceat(states @ self._head[:-1], list(accumulate(lengths[:-1], initial=1)))
        logits: NDArray[Any] = sums / np.array(lengths)[:, None]
        return logits

    def _load_encoder(self) -> Any:
        try:
            return load_in_thread(
                lambda: ctranslate2.Encoder(str(self._model_directory), compute_type="int8", intra_threads=1)
            )
        except Exception as error:  # a corrupt model.bin raises any of the C++ exceptions that pybind11 maps
            raise self._create_load_error(error) from error

    def _create_load_error(self, error: Exception) -> TeineiError:
        return TeineiError(f"cannot load the tagger from {self._model_directory} ({error}): reinstall teinei")


def _split_windows(words: Sequence[_Word]) -> Iterator[Sequence[_Word]]:
    """Yield runs of words that fit one sequence. Each ends at a sentence end if it has one."""
    start = sentence_end = 0
    piece_counts = list(accumulate((len(pieces) for _, pieces in words), initial=0))
    for index, (match, _) in enumerate(words):
        while piece_counts[index + 1] - piece_counts[start] >= MAX_SEQUENCE_LENGTH:
            end = sentence_end if sentence_end > start else index
            yield words[start:end]
            start = end
        if match[0] in _TERMINATORS:
            sentence_end = index + 1
    if start < len(words):
        yield words[start:]
