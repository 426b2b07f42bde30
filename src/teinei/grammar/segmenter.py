"""Splitting tokens into sentences and clauses. A language only says what each token is."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, ClassVar, Generic, TypeVar

from teinei.grammar.clauses import C, Clause, Sentence
from teinei.grammar.tokens import Token

S = TypeVar("S", bound=Sentence[Any])


class Boundary(Enum):
    """What a token does to the current clause. Only the first two kinds of token become part of a clause."""

    STARTS_CLAUSE = auto()
    ENDS_CLAUSE = auto()
    SEPARATOR = auto()
    CONJUNCTION = auto()
    OPENING_BRACKET = auto()
    CLOSING_BRACKET = auto()
    """The clause that was interrupted by the opening bracket resumes."""
    TERMINATOR = auto()
    IGNORED = auto()


class Segmenter(ABC, Generic[S, C]):
    boundary_words: ClassVar[frozenset[str]] = frozenset()
    max_unclassified_tokens: ClassVar[int] = 0
    """For speed: below this clause length, only `boundary_words` and non-alphabetic tokens are classified."""

    def __init__(self, sentence_class: type[S], clause_class: type[C]) -> None:
        self._sentence_class, self._clause_class = sentence_class, clause_class

    @abstractmethod
    def classify_token(self, tokens: Sequence[Token], index: int, clause: C) -> Boundary | None:
        """The boundary at `tokens[index]`, or None if the token continues `clause`, which may be empty."""

    def split_sentences(self, tokens: Sequence[Token]) -> list[S]:
        """The sentences that have at least one clause. No clause is empty."""
        sentences = [self._sentence_class()]
        clause = self._clause_class(sentences[0])
        interrupted_clause: C | None = None
        boundary_words, max_unclassified_tokens = self.boundary_words, self.max_unclassified_tokens
        for index, token in enumerate(tokens):
            key = token.key
            is_plain = (
                len(clause.keys) < max_unclassified_tokens and key not in boundary_words and key.isalpha()
            )
            if is_plain or (boundary := self.classify_token(tokens, index, clause)) is None:
                if not clause.keys:
                    _register_clause(clause)
                clause.tokens.append(token)
                clause.keys.append(key)
            elif boundary is Boundary.TERMINATOR:
                clause = self._end_sentence(sentences, token)
            elif boundary is Boundary.OPENING_BRACKET:
                interrupted_clause, clause = clause, self._clause_class(clause.sentence, token.key)
            elif boundary is Boundary.CLOSING_BRACKET:
                clause, interrupted_clause = interrupted_clause or clause, None
            else:
                clause = self._cross_boundary(clause, token, boundary)
        return sentences if sentences[-1].clauses else sentences[:-1]

    def _end_sentence(self, sentences: list[S], terminator: Token) -> C:
        if sentences[-1].clauses:
            sentences[-1].terminator = terminator.key
            sentences.append(self._sentence_class(sentences[-1]))
        return self._clause_class(sentences[-1])

    def _cross_boundary(self, clause: C, token: Token, boundary: Boundary) -> C:
        """Return the clause that receives the next token."""
        sentence = clause.sentence
        if boundary is Boundary.IGNORED:
            return clause
        if boundary is Boundary.SEPARATOR:
            return self._clause_class(sentence, token.key, "" if clause.keys else clause.conjunction)
        if boundary is Boundary.CONJUNCTION:
            return self._clause_class(sentence, "" if clause.keys else clause.separator, token.key)
        if boundary is Boundary.STARTS_CLAUSE and clause.keys:
            clause = self._clause_class(sentence)
        if not clause.keys:
            _register_clause(clause)
        clause.tokens.append(token)
        clause.keys.append(token.key)
        return self._clause_class(sentence) if boundary is Boundary.ENDS_CLAUSE else clause


def _register_clause(clause: Clause) -> None:
    """A clause joins its sentence with its first token, so that no clause is empty."""
    clause.index = len(clause.sentence.clauses)
    clause.sentence.clauses.append(clause)


class SentenceRanges:
    """The sentences of a flat token list, for a grammar that walks across clause boundaries."""

    def __init__(self, terminator_indices: Iterable[int], token_count: int) -> None:
        self._bounds = [-1, *terminator_indices, token_count]

    def find_range(self, index: int) -> range:
        """The token indices of the sentence around `index`, without its terminator."""
        position = bisect_left(self._bounds, index)
        return range(self._bounds[position - 1] + 1, self._bounds[position])
