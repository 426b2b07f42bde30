"""Sentences and their flat clauses. A language subclasses them to add what its rules ask."""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from teinei.grammar.tokens import Token

MAX_LOOKAROUND_CLAUSES = 8
"""Bounds every search, so that time stays linear in a sentence that never ends."""


@dataclass(eq=False, slots=True)
class Clause:
    """The tokens between two punctuation marks or conjunctions. It may be a mere phrase."""

    sentence: "Sentence[Any]"
    separator: str = ""
    """The punctuation mark before it."""
    conjunction: str = ""
    """The coordinating conjunction before it."""
    index: int = 0
    """Its index in the sentence."""
    tokens: list[Token] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    """The key of each token."""

    def get_key(self, index: int) -> str:
        """The key of the token at `index`, or "" outside the clause."""
        return self.keys[index] if 0 <= index < len(self.keys) else ""

    def has_any(self, keys: Set[str]) -> bool:
        return not keys.isdisjoint(self.keys)

    def get_following(self) -> list[Self]:
        """The next clauses of the sentence."""
        return self.sentence.clauses[self.index + 1 : self.index + 1 + MAX_LOOKAROUND_CLAUSES]

    def get_preceding(self) -> list[Self]:
        """The previous clauses of the sentence, nearest first."""
        return self.sentence.clauses[max(self.index - MAX_LOOKAROUND_CLAUSES, 0) : self.index][::-1]

    def is_sentence_start(self, index: int) -> bool:
        """Whether the token at `index` would have a capital letter whatever it is."""
        if self.index or self.conjunction:
            return False
        return index == 0 or (index == 1 and not self.keys[0][0].isalpha())


C = TypeVar("C", bound=Clause)


@dataclass(eq=False, slots=True)
class Sentence(Generic[C]):
    previous: Self | None = None
    clauses: list[C] = field(default_factory=list)
    terminator: str = ""
    """The punctuation that ends it. A label or a heading has none."""

    @property
    def is_question(self) -> bool:
        return "?" in self.terminator

    @property
    def start(self) -> int:
        return self.clauses[0].tokens[0].start
