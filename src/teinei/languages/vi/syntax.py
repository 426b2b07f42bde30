"""The words that may carry a register, each with its neighbours."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from teinei.grammar.casing import match_case
from teinei.grammar.rule import Rule
from teinei.languages.vi import lexicon
from teinei.languages.vi.morphology import normalize_word
from teinei.types import Edit, Formality

MAX_NEIGHBOR_DISTANCE = 30
"""In characters, like the other distances. They bound every search, which keeps the time linear."""
MAX_CONTEXT_DISTANCE = 200
_MAX_CLAUSE_LENGTH = 120
_MAX_SENTENCE_LENGTH = 400
_SYLLABLE = r"[^\W_]+"
_PRECEDING_SYLLABLES = re.compile(rf"(?<![^\W_])(?:({_SYLLABLE})[ \u00a0])?({_SYLLABLE})[ \u00a0]+$")
_FOLLOWING_SYLLABLES = re.compile(rf"[ \u00a0]+({_SYLLABLE})(?:[ \u00a0]({_SYLLABLE}))?")
_SENTENCE_START = re.compile(r"(?:^|[.!?…\n])[\s\-–—•*(\[\"“'‘]*$")
_SENTENCE_END = re.compile(r"[.!?…\n]")
_CLAUSE_END = re.compile(r"[.!?;\n]|\bnhưng\b")
_PUNCTUATION = re.compile(r"[^\w \u00a0]")
_GAP_BEFORE_WORD = re.compile(r",?[ \u00a0]+(?=[^\W_])")


class Role(Enum):
    """The function of a word that carries a register."""

    FAMILIAR_YOU = auto()
    FAMILIAR_I = auto()
    FAMILIAR_WE = auto()
    FAMILIAR_YES = auto()
    FAMILIAR_TITLE = auto()
    RESPECTFUL_TITLE = auto()
    RESPECTFUL_YOU = auto()
    KIN_YOU = auto()
    CEREMONIAL_ADDRESS = auto()
    POLITE_YES = auto()
    PARTICLE = auto()
    VOCATIVE = auto()
    COURTESY = auto()
    REQUEST = auto()

    @property
    def formality(self) -> Formality:
        return Formality.INFORMAL if self in _INFORMAL_ROLES else Formality.FORMAL


_INFORMAL_ROLES = (
    Role.FAMILIAR_YOU,
    Role.FAMILIAR_I,
    Role.FAMILIAR_WE,
    Role.FAMILIAR_YES,
    Role.FAMILIAR_TITLE,
)


class Candidate(NamedTuple):
    """A word that may carry a register. Its neighbours are in lower case, and in the same clause."""

    start: int
    end: int
    text: str
    key: str
    """The spelling that the lexicon uses."""
    preceding: tuple[str, ...]
    """The last syllable before it, then the last two together."""
    following: tuple[str, ...]
    """The first syllable after it, then the first two together."""
    is_sentence_start: bool
    is_before_name: bool

    def is_after(self, phrases: frozenset[str]) -> bool:
        return not phrases.isdisjoint(self.preceding)

    def is_before(self, phrases: frozenset[str]) -> bool:
        return not phrases.isdisjoint(self.following)

    @property
    def previous(self) -> str:
        return self.preceding[0] if self.preceding else ""

    @property
    def next(self) -> str:
        return self.following[0] if self.following else ""

    def create_edit(self, rule: Rule, replacement: str) -> Edit:
        """A capital inside a sentence is a courtesy of the old word, and does not pass to `replacement`."""
        if self.is_sentence_start or self.text.isupper() or not self.preceding:
            replacement = match_case(replacement, self.text)
        return rule.create_edit(self.start, self.end, replacement)


class Deletion(NamedTuple):
    """A span to delete together with the space and comma on one side of it."""

    start: int
    end: int
    rule: Rule
    is_leading: bool
    """The span belongs to the words after it, and not to those before it."""


@lru_cache(maxsize=32)
def _compile_candidate_pattern(house_term: str | None) -> re.Pattern[str]:
    # The house term has priority, unless it is only the start of a longer term.
    house_pattern = f"{re.escape(house_term)}(?!\\s?/|\\shàng\\b)|" if house_term else ""
    return re.compile(rf"\b(?=\w)(?:{house_pattern}{lexicon.CANDIDATE_PATTERN})\b", re.IGNORECASE)


def find_candidates(text: str, house_term: str | None) -> Iterator[Candidate]:
    for match in _compile_candidate_pattern(house_term).finditer(text):
        start, end = match.span()
        prefix = text[max(start - MAX_NEIGHBOR_DISTANCE, 0) : start]
        preceding: tuple[str, ...] = ()
        if syllables := _PRECEDING_SYLLABLES.search(prefix.lower()):
            preceding = (syllables[2], f"{syllables[1]} {syllables[2]}") if syllables[1] else (syllables[2],)
        following: tuple[str, ...] = ()
        is_before_name = False
        if syllables := _FOLLOWING_SYLLABLES.match(text, end, end + MAX_NEIGHBOR_DISTANCE):
            first = syllables[1].lower()
            following = (first, f"{first} {syllables[2].lower()}") if syllables[2] else (first,)
            is_before_name = syllables[1].istitle() and len(syllables[1]) > 1
        is_sentence_start = not preceding and _SENTENCE_START.search(prefix) is not None
        yield Candidate(
            start,
            end,
            match[0],
            normalize_word(match[0]),
            preceding,
            following,
            is_sentence_start,
            is_before_name,
        )


def get_context(text: str, candidate: Candidate, lookbehind: int = MAX_CONTEXT_DISTANCE) -> str:
    """The lower-case text around `candidate`, from `lookbehind` characters before it."""
    return text[max(candidate.start - lookbehind, 0) : candidate.end + MAX_CONTEXT_DISTANCE].lower()


def get_clause_prefix(text: str, offset: int) -> str:
    """The part of the clause that precedes `offset`, in lower case."""
    return _CLAUSE_END.split(text[max(offset - _MAX_CLAUSE_LENGTH, 0) : offset].lower())[-1]


def get_phrase_prefix(text: str, offset: int) -> str:
    """The words between the last punctuation and `offset`, in lower case."""
    return _PUNCTUATION.split(text[max(offset - _MAX_CLAUSE_LENGTH, 0) : offset].lower())[-1].lstrip()


def get_sentence_suffix(text: str, offset: int) -> str:
    """The part of the sentence that follows `offset`, with its terminator and in lower case."""
    suffix = text[offset : offset + _MAX_SENTENCE_LENGTH].lower()
    end = _SENTENCE_END.search(suffix)
    return suffix[: end.end()] if end else suffix


def get_sentence_prefix(text: str, offset: int) -> str:
    """The part of the sentence that precedes `offset`."""
    return _SENTENCE_END.split(text[max(offset - _MAX_SENTENCE_LENGTH, 0) : offset])[-1]


def find_next_word(text: str, offset: int) -> int | None:
    """The offset of the word that follows `offset` after spaces and at most one comma."""
    gap = _GAP_BEFORE_WORD.match(text, offset)
    return gap.end() if gap else None
