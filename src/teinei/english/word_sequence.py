"""The words of an English text, and the questions that their neighbours answer."""

import re
from itertools import takewhile

from teinei.english.lexicon import (
    IMPERATIVE_VERBS,
    LIST_MARKER_PATTERN,
    NOUN_LIKE_VERBS,
    VERB_COMPLEMENT_WORDS,
)
from teinei.english.slot_lexicon import (
    ADVERBS,
    AUXILIARIES,
    CLAUSE_BREAKS,
    CLAUSE_OPENERS,
    DETERMINERS,
    FINITE_AUXILIARIES,
    HEADING_NOUNS,
    PERSONAL_OBJECT_VERBS,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    TIME_NOUNS,
    WISH_ADJECTIVES,
)
from teinei.english.stems import list_stems

_TOKEN = re.compile(r"won't|[-%]u\b|u[.-][a-z]+|[a-z]+|'(?:s|re|ve|ll|d|m)\b|[.!?:;,\n(\ufffc–—]|\d+| - ")
_LIST_MARKER = re.compile(rf"(?:^|(?<=[\n.:] )|(?<=\n))\W{{0,4}}{LIST_MARKER_PATTERN}", re.IGNORECASE)
_MOUSE_PREFIX = re.compile(r"\b(?:double|right|left|middle|long|re)-(?=click|tap|press|enter)")
MAX_VERB_GROUP_TOKENS = 7
MAX_CLAUSE_TOKENS = 20


def _blank_matches(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: " " * len(match[0]), text)


class WordSequence:
    def __init__(self, text: str, known_verbs: frozenset[str]) -> None:
        text = _blank_matches(_MOUSE_PREFIX, _blank_matches(_LIST_MARKER, text).lower())
        matches = list(_TOKEN.finditer(text.replace("’", "'").replace("´", "'")))
        self.words = [match[0] for match in matches] + [""] * MAX_VERB_GROUP_TOKENS
        self.offsets = [match.start() for match in matches]
        self.known_verbs = known_verbs
        self.question_flags = [False] * len(matches)
        is_question = False
        for index in reversed(range(len(matches))):
            if self.words[index] in ".!?\n":
                is_question = self.words[index] == "?"
            self.question_flags[index] = is_question

    def is_verb(self, word: str) -> bool:
        return not list_stems(word).isdisjoint(self.known_verbs)

    def is_base_verb(self, index: int) -> bool:
        word = self.words[index]
        return (
            word in self.known_verbs
            or word in IMPERATIVE_VERBS
            or (word in NOUN_LIKE_VERBS and self.words[index + 1] in VERB_COMPLEMENT_WORDS)
        )

    def is_subject_noun(self, index: int) -> bool:
        """As in "Access is denied", and in the heading "Note:"."""
        following = self.words[index + 1]
        return following in FINITE_AUXILIARIES or (following == ":" and self.words[index] in HEADING_NOUNS)

    def is_object(self, index: int) -> bool:
        preceding, following = self.words[index - 1], self.words[index + 1]
        if preceding in ("for", "to", "with", "of"):
            return True
        if self.words[index] == "you" and following in ("is", "was", "has", "does"):
            return preceding not in CLAUSE_OPENERS and preceding not in CLAUSE_BREAKS  # "seeing you is"
        if self.is_in_subject_position(index):
            return False
        if preceding in PREPOSITIONS:
            return True
        ends_phrase = (
            following in CLAUSE_BREAKS
            or (following in DETERMINERS and following != "no")
            or following in PREPOSITIONS
        )
        if preceding in CLAUSE_OPENERS:
            return ends_phrase and preceding not in ("and", "but", "so")
        if ends_phrase or not list_stems(preceding).isdisjoint(PERSONAL_OBJECT_VERBS):
            return True
        if self.words[index] == "it":
            return not following.endswith(("s", "ed"))
        return self.is_verb(preceding) and not (self.is_verb(following) or following in ADVERBS)

    def is_object_her(self, index: int) -> bool:
        following = self.words[index + 1]
        return self.words[index] == "her" and (
            following in CLAUSE_BREAKS or following in DETERMINERS or following in PREPOSITIONS
        )

    def is_in_subject_position(self, index: int) -> bool:
        preceding, following = self.words[index - 1], self.words[index + 1]
        return (
            preceding in CLAUSE_BREAKS
            or (preceding in AUXILIARIES and self.words[index - 2] not in SUBJECT_PRONOUNS)
            or following in AUXILIARIES
            or (following == "know" and preceding not in ("let", "letting"))
        )

    def is_wish(self, index: int) -> bool:
        """A "have a nice day" is a wish in any position, unless it has a subject or an auxiliary."""
        verb, article, adjective, noun = self.words[index : index + 4]
        preceding = self.words[index - 1]
        if verb != "have" or article != "a" or adjective not in WISH_ADJECTIVES or noun not in TIME_NOUNS:
            return False
        if preceding == "you":
            return self.words[index - 2] not in AUXILIARIES and self.words[index - 2] != "hope"
        return preceding not in SUBJECT_PRONOUNS and preceding not in AUXILIARIES and preceding != "to"

    def get_word_after_negation(self, index: int) -> str:
        return self.words[index + 1 + (self.words[index + 1] in ("t", "not"))]

    def list_clause_words(self, index: int) -> list[str]:
        words = self.words[index : index + MAX_CLAUSE_TOKENS]
        return list(takewhile(lambda word: word not in CLAUSE_BREAKS, words))

    def is_question_clause(self, index: int) -> bool:
        """The question mark ends this clause, unlike the first of "Tell me, is it far?"."""
        rest = self.words[index : index + MAX_CLAUSE_TOKENS]
        return (
            self.question_flags[index] and next((word for word in rest if word in CLAUSE_BREAKS), "?") == "?"
        )
