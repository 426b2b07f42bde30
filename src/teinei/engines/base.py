"""The Engine protocol, and the types that engines share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self

from teinei.errors import TeineiError
from teinei.types import Choice, Control, Formality


class Prompt(Choice):
    DEFAULT = "default"
    ZERO_SHOT = "zero-shot"
    ONE_SHOT = "one-shot"
    PREFIX = "prefix"
    """The paper's `[formal] …` baseline, for translation models."""


@dataclass(frozen=True)
class Endpoint:
    """An OpenAI-compatible server. Its key, if it needs one, is read from TEINEI_ENDPOINT_KEY."""

    url: str
    concurrency: int = 4
    timeout: float = 60
    """The deadline of one request in seconds, from connecting to the last byte of the response."""
    retries: int = 3
    max_tokens: int | None = None
    """The answer's token limit. The default scales with the sentence, and is too low for reasoning."""

    def __post_init__(self) -> None:
        if not 1 <= self.concurrency <= 64:
            raise TeineiError(f"concurrency must be 1 to 64, got {self.concurrency}")
        if not self.timeout > 0:
            raise TeineiError(f"timeout must be > 0, got {self.timeout}")
        if self.retries < 0:
            raise TeineiError(f"retries must be >= 0, got {self.retries}")


class Draft(str):
    """A translation that records why it is empty or unreliable. An engine may return plain `str`."""

    problem: str | None

    def __new__(cls, text: str, problem: str | None = None) -> Self:
        draft = super().__new__(cls, text)
        draft.problem = problem
        return draft


class Hypothesis(NamedTuple):
    text: str
    score: float
    """The mean log-probability of its tokens."""


class Engine(Protocol):
    """Translates plain sentences in one direction. See docs/models.md."""

    name: str
    steering: Control | None
    """`tag` or `prompt`, if the engine follows `formality`; otherwise None."""
    max_characters: int
    """Longer sentences must be split first."""
    failure: str | None
    """Why the last empty draft was empty, if the engine knows."""

    def knows(self, character: str) -> bool:
        """Whether the model's vocabulary covers `character`."""
        ...

    def draft(self, sentences: Sequence[str], formality: Formality | None, /) -> list[str]:
        """Return one translation per sentence: an empty string if there is no complete one."""
        ...

    def n_best(
        self, sentences: Sequence[str], formality: Formality | None, size: int, /
    ) -> list[list[Hypothesis]]:
        """Return up to `size` complete translations per sentence, best first; empty lists if unsupported."""
        ...

    def score(self, sentences: Sequence[str], translations: Sequence[str]) -> list[float]:
        """Return the log-probability of each translation; zeros if unsupported."""
        ...
