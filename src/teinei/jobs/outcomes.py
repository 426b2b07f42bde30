"""Counting the outcomes of a rewrite or a translation."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from teinei.errors import TeineiError
from teinei.types import Outcome, Result

DEFAULT_MAX_LISTED = 20


class UnresolvedSegment(NamedTuple):
    line: int
    reasons: tuple[str, ...]
    alternatives: tuple[str, ...]


class OutcomeCounter:
    """Counts the outcomes of the file `name`. Lists up to `max_listed` unresolved segments (None: all)."""

    def __init__(self, name: str, max_listed: int | None = DEFAULT_MAX_LISTED) -> None:
        self.name = name
        self.counts: Counter[Outcome] = Counter()
        self.unresolved_segments: list[UnresolvedSegment] = []
        self._max_listed = max_listed
        self._missing_ranges: list[list[int]] = []
        self._first_cause = ""
        self._has_translation = False

    def add_result(self, result: Result, line: int | None = None) -> None:
        """By default, `line` is the number of results so far."""
        self.counts[result.outcome] += 1
        line = line or self.counts.total()
        self._has_translation |= not result.missing and any(map(str.isalpha, result.text))
        if result.missing:
            self._first_cause = self._first_cause or result.reasons[0]
            if self._missing_ranges and line - self._missing_ranges[-1][1] <= 1:
                self._missing_ranges[-1][1] = line
            else:
                self._missing_ranges.append([line, line])
        if result.outcome is Outcome.UNRESOLVED and len(self.unresolved_segments) != self._max_listed:
            self.unresolved_segments.append(UnresolvedSegment(line, result.reasons, result.alternatives))

    def require_any_translation(self, output_path: Path) -> None:
        """Raise TeineiError if the run would replace `output_path` with nothing but source text."""
        if self._missing_ranges and not self._has_translation:
            raise TeineiError(
                f"{output_path} is unchanged, because no line was translated ({self._first_cause})"
            )

    def require_complete_translation(self) -> None:
        """Raise TeineiError if any segment is untranslated. Call it after the output is written."""
        if self._missing_ranges:
            lines = ", ".join(
                str(first) + f"-{last}" * (last > first) for first, last in self._missing_ranges
            )
            raise TeineiError(
                f"{self.name}: untranslated text at line {lines} ({self._first_cause}): "
                "the rest is written, so translate these again"
            )
