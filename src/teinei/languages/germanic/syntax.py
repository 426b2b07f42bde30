"""Splitting a text into sentences and flat clauses at punctuation and conjunctions."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from teinei.grammar.clauses import Clause, Sentence
from teinei.grammar.segmenter import Boundary, Segmenter
from teinei.grammar.tokens import Token, tokenize_text
from teinei.languages.germanic import lexicon
from teinei.text.markup import PLACEHOLDER

MAX_CLAUSE_TOKENS = 48
"""Bounds every search in a clause, so that time stays linear in text that has no punctuation."""
_PUNCTUATION_BOUNDARIES = dict.fromkeys(lexicon.SEPARATORS, Boundary.SEPARATOR) | {
    "(": Boundary.OPENING_BRACKET,
    ")": Boundary.CLOSING_BRACKET,
}


class Location(NamedTuple):
    """A token, by its clause and its index in that clause."""

    clause: Clause
    token_index: int

    @property
    def token(self) -> Token:
        return self.clause.tokens[self.token_index]


class Role(Enum):
    """The grammatical role of a pronoun in its clause."""

    SUBJECT = auto()
    OBJECT = auto()
    POSSESSIVE = auto()
    AMBIGUOUS = auto()


def compile_token_pattern(abbreviations: str) -> re.Pattern[str]:
    """Hyphenated compounds and abbreviations are one token, so that their parts are never parsed as words.

    `abbreviations` is a regular expression for the abbreviations, without their final full stop.
    """
    letter = r"[^\W\d_]"
    # The leading (?! ) rejects a space without trying every alternative.
    return re.compile(
        rf"(?! )(?:\w++(?=[ ?!]|, )"
        rf"|(?:(?:{abbreviations})\.|\w+(?:(?:[-‑]|\.(?=[a-z\d])|(?<=\d)[,:](?=\d))\w+)*"
        rf"(?:-(?=[ ,])|(?<={letter})[*:]in(?:nen)?\b)?)|(?<={letter})['’]s\b|\n\s*\n|[.!?]+|[\S\n])"
    )


class GermanicSegmenter(Segmenter[Sentence[Clause], Clause]):
    """An instance has state, and splits one text."""

    token_pattern: ClassVar[re.Pattern[str]]
    coordinators: ClassVar[frozenset[str]]
    """Conjunctions that always separate two clauses or phrases."""
    initial_coordinators: ClassVar[frozenset[str]]
    """Words that are conjunctions only at the start of a clause."""
    clause_start_candidates: ClassVar[frozenset[str]]
    """The words for which `is_clause_start` is called."""

    max_unclassified_tokens = MAX_CLAUSE_TOKENS

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.boundary_words = cls.coordinators | cls.initial_coordinators | cls.clause_start_candidates

    def __init__(self) -> None:
        super().__init__(Sentence, Clause)
        self._terminated_sentence: Sentence[Clause]

    @abstractmethod
    def is_clause_start(self, clause: Clause, token: Token, next_token: Token) -> bool:
        """Whether `token` ends the non-empty `clause` and starts another, although no comma precedes it."""

    @abstractmethod
    def is_line_continuation(self, previous_token: Token, next_token: Token) -> bool:
        """Whether the sentence continues over a line break between the two tokens, as in subtitles."""

    def split_clauses(self, text: str) -> list[Clause]:
        """The clauses of all sentences, sorted by their start offset."""
        sentences = self.split_sentences(tokenize_text(text, self.token_pattern))
        clauses = [clause for sentence in sentences for clause in sentence.clauses]
        if "(" in text:  # A closing bracket can resume an earlier sentence.
            clauses.sort(key=lambda clause: clause.tokens[0].start)
        return clauses

    def classify_token(self, tokens: Sequence[Token], index: int, clause: Clause) -> Boundary | None:
        key = tokens[index].key
        if not (key[0].isalnum() or key == PLACEHOLDER or key[1:] == "s"):
            return _PUNCTUATION_BOUNDARIES.get(key) or self._classify_symbol(tokens, index, clause)
        if key in self.coordinators:
            return Boundary.CONJUNCTION
        if not clause.keys:
            return Boundary.CONJUNCTION if key in self.initial_coordinators else None
        if len(clause.keys) >= MAX_CLAUSE_TOKENS or (
            key in self.clause_start_candidates
            and self.is_clause_start(clause, tokens[index], tokens[min(index + 1, len(tokens) - 1)])
        ):
            return Boundary.STARTS_CLAUSE
        return None

    def _classify_symbol(self, tokens: Sequence[Token], index: int, clause: Clause) -> Boundary:
        if not (clause.sentence.clauses and self._is_terminator(tokens, index)):
            return Boundary.IGNORED
        self._terminated_sentence = clause.sentence
        return Boundary.TERMINATOR

    def _is_terminator(self, tokens: Sequence[Token], index: int) -> bool:
        text = tokens[index].text
        if text == "\n":
            is_inner = 0 < index < len(tokens) - 1
            return not (is_inner and self.is_line_continuation(tokens[index - 1], tokens[index + 1]))
        is_emoji_or_arrow = text[0] > "\u2100"
        return text[0] in lexicon.TERMINATORS or text[0] == "\n" or is_emoji_or_arrow

    def _end_sentence(self, sentences: list[Sentence[Clause]], terminator: Token) -> Clause:
        """End the sentence of the current clause, which after a closing bracket may not be the last one."""
        self._terminated_sentence.terminator = terminator.key
        sentences.append(Sentence(self._terminated_sentence))
        return Clause(sentences[-1])
