"""One bounded queue, in which the requests that wait for a model are translated together."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from itertools import islice
from typing import NamedTuple

from teinei.jobs.translate import Translator
from teinei.server.options import HttpError
from teinei.types import Control, Formality, Result, Style

_MAX_BATCH_CHARACTERS = 30_000
_WAIT_SECONDS_PER_REQUEST = 0.002
_MAX_WAIT_SECONDS = 0.1


class BatchKey(NamedTuple):
    """Requests with equal keys share a batch."""

    translator: Translator
    formality: Formality
    control: Control
    style: Style
    split: bool = True


class _PendingRequest(NamedTuple):
    key: BatchKey
    texts: list[str]
    size: int
    future: Future[list[Result]]


class Batcher:
    def __init__(self, max_characters: int, on_batch: Callable[[int], None]) -> None:
        self.queued_characters = 0
        self._max_characters = max_characters
        self._on_batch = on_batch
        self._queue: list[_PendingRequest] = []
        self._condition = threading.Condition()
        self._is_closed = False
        self._worker = threading.Thread(target=self._process_queue, daemon=True)
        self._worker.start()

    def submit(self, key: BatchKey, texts: list[str], *, is_admitted: bool = False) -> Future[list[Result]]:
        """The queue's limit does not apply if `is_admitted`, as for the next chunk of a document."""
        request = _PendingRequest(key, texts, sum(map(len, texts)) + len(texts), Future())
        with self._condition:
            if self._is_closed:
                raise HttpError(503, "the server is shutting down")
            if (
                self.queued_characters
                and self.queued_characters + request.size > self._max_characters
                and not is_admitted
            ):
                raise HttpError(429, f"the queue is full ({self._max_characters} characters): retry later")
            self.queued_characters += request.size
            self._queue.append(request)
            self._condition.notify()
        return request.future

    def close(self) -> None:
        """Returns once every queued request is translated."""
        with self._condition:
            self._is_closed = True
            self._condition.notify()
        self._worker.join()

    def _process_queue(self) -> None:
        while batch := self._take_batch():
            self._translate_batch(
                [request for request in batch if request.future.set_running_or_notify_cancel()]
            )
            with self._condition:
                self.queued_characters -= sum(request.size for request in batch)
                completed_count = len(batch)
                del batch  # or an idle worker keeps an evicted model in memory
                self._wait_for_batch(completed_count)

    def _wait_for_batch(self, completed_count: int) -> None:
        """Clients that just got a response soon send another request, and one batch is faster than two."""
        expected_count = len(self._queue) + completed_count
        if expected_count > 1:
            timeout = min(expected_count * _WAIT_SECONDS_PER_REQUEST, _MAX_WAIT_SECONDS)
            self._condition.wait_for(lambda: len(self._queue) >= expected_count or self._is_closed, timeout)

    def _take_batch(self) -> list[_PendingRequest]:
        with self._condition:
            self._condition.wait_for(lambda: self._queue or self._is_closed)
            batch: list[_PendingRequest] = []
            remaining: list[_PendingRequest] = []
            size = 0
            for request in self._queue:
                fits_batch = not batch or (
                    request.key == batch[0].key and size + request.size <= _MAX_BATCH_CHARACTERS
                )
                (batch if fits_batch else remaining).append(request)
                size += request.size * fits_batch
            self._queue = remaining
            return batch

    def _translate_batch(self, batch: list[_PendingRequest]) -> None:
        if not batch:
            return
        translator, formality, control, style, split = batch[0].key
        self._on_batch(len(batch))
        try:
            texts = [text for request in batch for text in request.texts]
            results = iter(translator.translate(texts, formality, control=control, style=style, split=split))
        except Exception as error:
            if len(batch) == 1:
                batch[0].future.set_exception(error)
                return
            for request in batch:  # one client's text must not fail another's
                self._translate_batch([request])
            return
        for request in batch:
            request.future.set_result(list(islice(results, len(request.texts))))
