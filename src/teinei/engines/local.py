"""Translating locally, with CTranslate2."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import ctranslate2

from teinei.cpu import get_cpu_count
from teinei.engines.base import Hypothesis
from teinei.engines.interrupts import abandon_batches, wait_for_result
from teinei.engines.unknown_tokens import repair_unknown_tokens
from teinei.errors import TeineiError
from teinei.models.codec import END, UNKNOWN_SYMBOL, Codec
from teinei.models.store import Model
from teinei.process_local import ProcessLocal, load_in_thread
from teinei.types import Control, Formality

DEFAULT_BEAM = 2
_BATCH_TOKENS = 4096  # the maximum of source tokens times beam size in one batch
# For a draft that had an unknown token or no end token.
_RETRY_OPTIONS = {"disable_unk": True, "no_repeat_ngram_size": 4}
# The directions of one model share its weights.
_LOADED: WeakValueDictionary[object, ProcessLocal[Any]] = WeakValueDictionary()
# The process that initialised CUDA. Its forked children inherit the entry.
_CUDA_PIDS: set[int] = set()
# CTranslate2 cannot cancel a queued batch, so this bounds the work that an interrupted call leaves behind.
_QUEUED_BATCHES_PER_WORKER = 2


def _load_translator(model: Model, on_gpu: bool, worker_count: int) -> Any:
    if on_gpu:
        if _CUDA_PIDS - {os.getpid()}:
            raise TeineiError(
                f"cannot run {model.name} on CUDA in a forked process: use the 'spawn' start method, "
                "or create the first Translator after the fork"
            )
        _CUDA_PIDS.add(os.getpid())
    try:
        return load_in_thread(
            lambda: ctranslate2.Translator(
                str(model.directory),
                device="cuda" if on_gpu else "cpu",
                compute_type="auto" if on_gpu else "int8",
                inter_threads=worker_count,
                intra_threads=1,
                max_queued_batches=-1,
            )
        )
    except Exception as error:  # a corrupt model.bin raises any of the C++ exceptions that pybind11 maps
        hint = f"delete {model.directory} and download the model again" + ", or try `device='cpu'`" * on_gpu
        raise TeineiError(f"cannot load {model.name} ({error}): {hint}") from error


class LocalEngine:
    failure: str | None = None

    def __init__(
        self, model: Model, source: str, target: str, beam: int | None = None, device: str = "auto"
    ) -> None:
        self.name = model.name
        self.model = model
        self.codec = Codec(model.directory, model.manifest, source, target, model.name)
        self.steering = Control.TAG if model.manifest.tags else None
        self.max_characters = model.manifest.max_tokens
        self._beam = beam
        self._target = target
        if device not in ("auto", "cpu", "cuda"):
            raise TeineiError(f"`device` must be auto, cpu or cuda, got {device!r}")
        # A single-threaded worker per CPU is faster than one multi-threaded worker. A GPU needs one.
        on_gpu = device == "cuda" or (device == "auto" and ctranslate2.get_cuda_device_count() > 0)
        self._worker_count = 1 if on_gpu else get_cpu_count()
        key = (model.directory.resolve(), (model.directory / "model.bin").stat().st_mtime_ns, on_gpu)
        load = partial(_load_translator, model, on_gpu, self._worker_count)
        self._translator = _LOADED.setdefault(key, ProcessLocal(load))
        self._translator.get()

    def knows(self, character: str) -> bool:
        return self.codec.knows(character)

    def draft(self, sentences: Sequence[str], formality: Formality | None) -> list[str]:
        n_best_lists = self._decode_sentences(sentences, formality, self._beam or DEFAULT_BEAM, 1)
        failed_indices = [index for index, hypotheses in enumerate(n_best_lists) if not hypotheses]
        retried_lists = self._decode_sentences(
            [sentences[index] for index in failed_indices], formality, 4, 1, **_RETRY_OPTIONS
        )
        for index, hypotheses in zip(failed_indices, retried_lists, strict=True):
            n_best_lists[index] = hypotheses
        return [hypotheses[0].text if hypotheses else "" for hypotheses in n_best_lists]

    def n_best(
        self, sentences: Sequence[str], formality: Formality | None, size: int
    ) -> list[list[Hypothesis]]:
        return self._decode_sentences(sentences, formality, size, size)

    def score(self, sentences: Sequence[str], translations: Sequence[str]) -> list[float]:
        results = self._translator.get().score_batch(
            [self.codec.encode_source(sentence) for sentence in sentences],
            [self.codec.encode_target(translation) for translation in translations],
            max_batch_size=_BATCH_TOKENS,
            batch_type="tokens",
            max_input_length=self.model.manifest.max_tokens,
        )
        return [sum(result.log_probs) for result in results]

    def _decode_sentences(
        self, sentences: Sequence[str], formality: Formality | None, beam: int, size: int, **options: Any
    ) -> list[list[Hypothesis]]:
        sources = [self.codec.encode_source(sentence, formality) for sentence in sentences]
        n_best_lists: list[list[Hypothesis]] = [[] for _ in sources]
        try:
            results = self._translate_batches(sources, beam, num_hypotheses=size, **options)
        except RuntimeError as error:
            raise TeineiError(f"{self.name} failed to decode: {error}") from error
        for index, result in results:
            max_length = self._get_max_output_length(sources[index])
            n_best_lists[index] = [
                Hypothesis(text, score)
                for tokens, score in zip(result.hypotheses, result.scores, strict=True)
                if tokens[-1:] == [END] and len(tokens) <= max_length  # else truncated or looping
                if (text := repair_unknown_tokens(self.codec.decode_tokens(tokens), self._target))
                and UNKNOWN_SYMBOL not in text
            ]
        return n_best_lists

    def _translate_batches(
        self, sources: list[list[str]], beam: int, **options: Any
    ) -> list[tuple[int, Any]]:
        """Return each source's index and CTranslate2's result."""
        translator = self._translator.get()
        batches: list[list[tuple[int, Any]]] = []
        max_queued_count = _QUEUED_BATCHES_PER_WORKER * self._worker_count
        try:
            for batch in self._split_batches(sources, beam):
                futures = translator.translate_batch(
                    [sources[index] for index in batch],
                    [self.codec.target_prefix] * len(batch) if self.codec.target_prefix else None,
                    asynchronous=True,
                    beam_size=beam,
                    max_input_length=0,
                    max_decoding_length=self._get_max_output_length(sources[batch[0]]),
                    return_scores=True,
                    return_end_token=True,
                    **options,
                )
                batches.append(list(zip(batch, futures, strict=True)))
                if len(batches) > max_queued_count:
                    _, oldest_future = batches[-max_queued_count - 1][-1]
                    wait_for_result(oldest_future)
            return [(index, wait_for_result(future)) for entries in batches for index, future in entries]
        except (KeyboardInterrupt, SystemExit):
            abandon_batches(translator, (future for entries in batches for _, future in entries))
            raise

    def _get_max_output_length(self, source: list[str]) -> int:
        return min(3 * (len(source) - len(self.codec.source_prefix)) + 16, self.model.manifest.max_tokens)

    def _split_batches(self, sources: list[list[str]], beam: int) -> Iterator[list[int]]:
        """Yield indexes in batches of similar length, longest first, with a batch for every worker."""
        valid_indices = (
            index for index, source in enumerate(sources) if len(source) <= self.model.manifest.max_tokens
        )
        sorted_indices = sorted(valid_indices, key=lambda index: -len(sources[index]))
        max_batch_tokens = min(_BATCH_TOKENS // beam, sum(map(len, sources)) // self._worker_count + 1)
        start = 0
        while start < len(sorted_indices):
            size = max(max_batch_tokens // len(sources[sorted_indices[start]]), 1)
            yield sorted_indices[start : start + size]
            start += size
