"""The grammatical persons in an English source, and its subjects."""

import re
from enum import Enum, auto
from functools import lru_cache

from teinei.english.analysis import SourceAnalysis
from teinei.english.word_cues import has_any_word

_SENTENCE_OPENING = (
    r"^\W*(?:(?:yes|no|well|so|and|but|oh|okay|ok|then|now|also|today|yesterday|tomorrow)\W+)*"
)
# After "I think" and the like, the subject that matters is the one of the embedded clause.
_FIRST_PERSON_SUBJECT = re.compile(
    _SENTENCE_OPENING + r"(?:I|we)\b(?! (?:think|guess|hope|heard?|know|believe|mean)\b)", re.IGNORECASE
)
_INITIAL_YOU = re.compile(_SENTENCE_OPENING + r"you\b", re.IGNORECASE)
_PARTICIPANT_PRONOUNS = frozenset({"i", "we", "me", "us", "you", "your"})
# Pronoun classes for `has_any_word`.
FIRST_SINGULAR = frozenset({"i", "me", "my"})
FIRST_SINGULAR_PERSONAL = frozenset({"i", "im", "me"})
"""No possessive, but the chat spelling of "I'm"."""
FIRST_PLURAL = frozenset({"we", "our", "us"})
FIRST_PLURAL_SUBJECT = frozenset({"we"})
THIRD_SINGULAR = frozenset({"he", "him", "his", "she", "her"})
THIRD_PLURAL = frozenset({"they", "them", "their"})
REFLEXIVES_AND_THIRD_SUBJECTS = frozenset(
    {"yourself", "himself", "herself", "itself", "themselves", "he", "she"}
)
"""What a reflexive of the translation may stand for or refer to, other than the speaker."""
_INCLUSIVE_WE = re.compile(
    r"\b(?:let['’]?s|let us|together|both|each other|we(?: are|['’]re)? all|of us|you and (?:i|me)|humans?"
    r"|(?:shall|should|can|could|do|did|are|will|have) we"
    r"|we (?:should|could|met|meet|talk|chat)\w*)\b",
    re.IGNORECASE,
)
_YOU = re.compile(r"\byou\b", re.IGNORECASE)
_NEW_SUBJECT = re.compile(
    r"\b(?:and|or|but) (?:the|my|our|his|her|their|i|he|she|\w+[^s\W]s)\b", re.IGNORECASE
)


class Person(Enum):
    FIRST = auto()
    SECOND = auto()


def has_second_person_subject(source: SourceAnalysis) -> bool:
    """The text starts with "you", or asks the listener a question with an auxiliary ("did you")."""
    return source.has_question_to_listener or _INITIAL_YOU.search(source.text) is not None


def find_subject_person(source: SourceAnalysis) -> Person | None:
    """The person of the subject. None for a third person, for both persons and for several sentences."""
    if len(source.sentences) > 1:
        return None
    is_first_person = _FIRST_PERSON_SUBJECT.search(source.text) is not None
    if is_first_person == has_second_person_subject(source):
        return None
    return Person.FIRST if is_first_person else Person.SECOND


def has_participant_pronoun(source: SourceAnalysis) -> bool:
    """A pronoun refers to the speaker or the listener."""
    return has_any_word(source, _PARTICIPANT_PRONOUNS)


def has_first_person_singular(source: SourceAnalysis) -> bool:
    return not source.words.isdisjoint(("i", "my", "me", "mine", "im"))


def has_first_person_subject(source: SourceAnalysis) -> bool:
    return not source.words.isdisjoint(("i", "we"))


def has_third_person_participant(source: SourceAnalysis) -> bool:
    return not source.words.isdisjoint(("he", "she", "they", "him", "her"))


def has_second_person_possessive(source: SourceAnalysis) -> bool:
    return not source.words.isdisjoint(("your", "yours"))


def has_customer_noun(source: SourceAnalysis) -> bool:
    """Whether a customer or member is referred to by a noun, and so may be a third person."""
    return not source.words.isdisjoint(("customer", "member"))


@lru_cache(maxsize=64)
def has_inclusive_we(source: SourceAnalysis) -> bool:
    """Whether "we" may mean "you and I"."""
    return _INCLUSIVE_WE.search(source.text) is not None


def has_repeated_you(source: SourceAnalysis) -> bool:
    return len(_YOU.findall(source.text)) > 1


def has_other_plural_subject(source: SourceAnalysis) -> bool:
    return not source.words.isdisjoint(("they", "we", "people"))


def has_new_subject(source: SourceAnalysis) -> bool:
    """Whether a noun phrase that is not "you" follows "and", "or" or "but"."""
    return _NEW_SUBJECT.search(source.text) is not None
