"""The people that an English source refers to: their number and their gender."""

import re

from teinei.english.analysis import SourceAnalysis
from teinei.types import Gender

_GROUP_WORD = re.compile(
    r"(?<!your )\b(?:guys|both|all|two|three|everyone|everybody|folks|together|each|kids|children|boys|girls"
    r"|people|friends|ladies|gentlemen|team)\b",
    re.IGNORECASE,
)
_YOU = re.compile(r"\byou\b", re.IGNORECASE)
_JOINT_SUBJECT = re.compile(r"\byou and\b|\band you\b(?!\W*$)|\btogether\b|\beach other\b", re.IGNORECASE)
_OTHER_AGENT = re.compile(r"\b(?:they|he|she|we|(?:was|were|been|got) \w+(?:ed|en|t))\b", re.IGNORECASE)
_PARTITIVE_WORDS = frozenset(["of", "among", "anyone", "who", "either"])
_OTHER_SUBJECT_PRONOUNS = frozenset(["i", "we", "he", "she", "it", "they"])
_MASCULINE_PRONOUNS = frozenset(["he", "him", "his"])
_FEMININE_PRONOUNS = frozenset(["she", "her"])


def has_group_word(source: SourceAnalysis) -> bool:
    """Whether a word suggests several listeners. It is weaker evidence than `has_plural_second_person`."""
    return _GROUP_WORD.search(source.text) is not None


def find_third_person_gender(source: SourceAnalysis) -> Gender | None:
    """The gender of the third-person pronouns, or None if there are none or they have both genders."""
    is_masculine = not source.words.isdisjoint(_MASCULINE_PRONOUNS)
    is_feminine = not source.words.isdisjoint(_FEMININE_PRONOUNS)
    if is_masculine == is_feminine:
        return None
    return Gender.MASCULINE if is_masculine else Gender.FEMININE


def has_joint_subject(source: SourceAnalysis) -> bool:
    """Whether the listener acts with someone else: "you and Anna", "together"."""
    return _JOINT_SUBJECT.search(source.text) is not None


def has_partitive_word(source: SourceAnalysis) -> bool:
    """Whether a word may select among several people: "which of you", "anyone"."""
    return not source.words.isdisjoint(_PARTITIVE_WORDS)


def count_you_pronouns(source: SourceAnalysis) -> int:
    return len(_YOU.findall(source.text))


def has_other_agent(source: SourceAnalysis) -> bool:
    """Whether it has "they", "he", "she", "we" or a passive, and so an agent other than the listener."""
    return _OTHER_AGENT.search(source.text) is not None


def has_other_subject_pronoun(source: SourceAnalysis) -> bool:
    return not source.words.isdisjoint(_OTHER_SUBJECT_PRONOUNS)
