"""Running the grammar in worker processes, once the input is large enough."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from typing import Self, TypeVar

from teinei.cpu import get_cpu_count
from teinei.processes import initialize_worker, wrap_worker_errors

T = TypeVar("T")
Sources = Sequence[str | None]

MIN_PARALLEL_CHARACTERS = 100_000
"""Below this, starting processes takes longer than they save."""
_CHUNK_SIZE = 100
_MAX_WORKERS = 4  # each holds its own copy of a language's analyser


class WorkerPool:
    """Only commands use several workers: a library must not start processes in its caller's program."""

    def __init__(self, max_workers: int = _MAX_WORKERS) -> None:
        self._worker_count = min(max_workers, get_cpu_count())
        self._character_count = 0
        self._pool: Executor | None = None

    def map(
        self, function: Callable[[str, str | None], T], texts: Sequence[str], sources: Sources
    ) -> Iterator[T]:
        """Yield `function(text, source)` for each text, in the order of `texts`."""
        self._character_count += sum(map(len, texts))
        if (
            self._worker_count == 1
            or self._character_count < MIN_PARALLEL_CHARACTERS
            or len(texts) <= _CHUNK_SIZE
        ):
            return map(function, texts, sources)
        return self._map_in_pool(function, texts, sources)

    def _map_in_pool(
        self, function: Callable[[str, str | None], T], texts: Sequence[str], sources: Sources
    ) -> Iterator[T]:
        first_results: list[T] = []
        if self._pool is None:
            from concurrent.futures import ProcessPoolExecutor

            # Running one chunk here loads the analyser and its word tables, which forked workers share.
            first_results = list(map(function, texts[:_CHUNK_SIZE], sources[:_CHUNK_SIZE]))
            self._pool = ProcessPoolExecutor(
                self._worker_count, initializer=initialize_worker, initargs=(os.getpid(),)
            )
        yield from first_results
        with wrap_worker_errors():
            yield from self._pool.map(
                function, texts[len(first_results) :], sources[len(first_results) :], chunksize=_CHUNK_SIZE
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
