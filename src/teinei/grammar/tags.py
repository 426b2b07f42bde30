"""The neural tagger's opinion of each word, as evidence for the rules."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

from teinei.types import Formality

MIN_CONFIDENCE = 0.9
"""The probability from which a tag may settle an ambiguity."""


class Tag(IntEnum):
    """Whether a word changes with the register. The values index the tagger's output layer."""

    NO_ADDRESS = 0
    INFORMAL = 1
    FORMAL = 2
    INFORMAL_IMPERATIVE = 3
    FORMAL_IMPERATIVE = 4

    @classmethod
    def from_formality(cls, formality: Formality, is_imperative: bool) -> "Tag":
        return cls((1 if formality is Formality.INFORMAL else 2) + 2 * is_imperative)

    @property
    def formality(self) -> Formality | None:
        return None if self is Tag.NO_ADDRESS else Formality.INFORMAL if self % 2 else Formality.FORMAL

    @property
    def is_imperative(self) -> bool:
        return self >= Tag.INFORMAL_IMPERATIVE


class TaggedWord(NamedTuple):
    """A run of letters. A hyphen or an apostrophe separates two words."""

    start: int
    end: int
    probabilities: Sequence[float]
    """Indexed by `Tag`."""

    def get_probability(self, formality: Formality) -> float:
        """The probability that the word is address in `formality`, in any mood."""
        index = Tag.from_formality(formality, is_imperative=False)
        return self.probabilities[index] + self.probabilities[index + 2]


class WordTags:
    """The tagged words of one text. Tagging costs more than all rules, so it runs only on first use."""

    def __init__(self, tag_text: Callable[[], Sequence[TaggedWord]]) -> None:
        self._tag_text = tag_text
        self._words: Sequence[TaggedWord] | None = None

    @property
    def words(self) -> Sequence[TaggedWord]:
        """Sorted by offset."""
        if self._words is None:
            self._words = self._tag_text()
        return self._words

    def find_word(self, offset: int) -> TaggedWord | None:
        return next(iter(self.list_words(offset, offset + 1)), None)

    def list_words(self, start: int, end: int) -> Sequence[TaggedWord]:
        """The words that overlap a span."""
        first = bisect_right(self.words, start, key=lambda word: word.end)
        return self.words[first : bisect_left(self.words, end, key=lambda word: word.start)]

    def find_tag(self, offset: int, min_confidence: float = MIN_CONFIDENCE) -> Tag | None:
        """The tag of the word at `offset`. None if the tagger did not run, or is below `min_confidence`."""
        word = self.find_word(offset)
        if word is None:
            return None
        tag = max(Tag, key=word.probabilities.__getitem__)
        return tag if word.probabilities[tag] >= min_confidence else None


NO_TAGS = WordTags(tuple)
