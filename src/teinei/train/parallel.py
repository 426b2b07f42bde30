"""Processing a stream on all CPUs, in bounded memory."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from joblib import Parallel, cpu_count, delayed

from teinei.processes import initialize_worker, wrap_worker_errors

T = TypeVar("T")
R = TypeVar("R")
_CHUNKS_PER_CPU = 8


def split_into_chunks(items: Iterable[T], size: int) -> Iterator[list[T]]:
    stream = iter(items)
    return iter(lambda: list(islice(stream, size)), [])


def map_chunks(function: Callable[[list[T]], R], items: Iterable[T], size: int = 2000) -> Iterator[R]:
    """Yield `function(chunk)` for each chunk of `size` items, in order. Read-ahead is bounded per CPU."""
    for index, chunks in enumerate(
        split_into_chunks(split_into_chunks(items, size), _CHUNKS_PER_CPU * cpu_count())
    ):
        if index == 0 and len(chunks) < 4:  # starting the workers would take longer
            yield from map(function, chunks)
        else:
            pool = Parallel(n_jobs=-1, batch_size=1, initializer=initialize_worker, initargs=(os.getpid(),))
            with wrap_worker_errors():
                results = pool(delayed(function)(chunk) for chunk in chunks)
            yield from results
