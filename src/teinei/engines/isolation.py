"""Confining an engine's exception to the sentence that causes it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from teinei.engines.base import Engine, Hypothesis
from teinei.types import Formality

T = TypeVar("T")
_PROBE_SENTENCE = "Hello."
# An engine that has raised for this many sentences, and returned for none, is probed before it gets more.
_MAX_FAILURES_BEFORE_PROBE = 8


class FaultIsolator:
    """Calls an engine for one job. A sentence that the engine raises for gets the exception as its result."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._has_succeeded = False
        self._first_error: Exception | None = None
        self._failure_count = 0

    def draft(self, sentences: Sequence[str], formality: Formality | None) -> list[str | Exception]:
        return self._bisect(lambda batch: self._engine.draft(batch, formality), sentences)

    def n_best(
        self, sentences: Sequence[str], formality: Formality | None, size: int
    ) -> list[list[Hypothesis] | Exception]:
        return self._bisect(lambda batch: self._engine.n_best(batch, formality, size), sentences)

    def raise_if_broken(self) -> None:
        """Raise the engine's first exception if it has failed for every sentence and for a trivial one."""
        if self._first_error is None or self._has_succeeded:
            return
        try:
            (_,) = self._engine.draft([_PROBE_SENTENCE], None)
        except Exception:
            raise self._first_error from self._first_error.__cause__
        self._has_succeeded = True

    def _bisect(
        self, call: Callable[[Sequence[str]], list[T]], sentences: Sequence[str]
    ) -> list[T | Exception]:
        if not sentences:
            return []
        try:
            results: list[T | Exception] = list(call(sentences))
            if len(results) != len(sentences):
                raise ValueError(f"expected {len(sentences)} results from the engine, got {len(results)}")
        except Exception as error:
            if len(sentences) == 1:
                self._record_failure(error)
                return [error]
        else:
            self._has_succeeded = True
            return results
        middle = len(sentences) // 2
        return self._bisect(call, sentences[:middle]) + self._bisect(call, sentences[middle:])

    def _record_failure(self, error: Exception) -> None:
        self._first_error = self._first_error or error
        self._failure_count += 1
        if self._failure_count == _MAX_FAILURES_BEFORE_PROBE:
            self.raise_if_broken()
