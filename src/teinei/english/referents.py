"""The persons that an English source refers to, which identify an ambiguous pronoun in its translation."""

import re

from teinei.english.analysis import SourceAnalysis
from teinei.english.pronoun_roles import search_source

_PERSONAL_YOU = frozenset(["you", "youre", "ya"])
_PLURAL_SUBJECTS = frozenset(["they", "these", "those"])
_PLURAL_PRONOUNS = _PLURAL_SUBJECTS | {"them"}
_THIRD_PERSON_POSSESSIVES = frozenset("her their its hers theirs".split())
_THIRD_PERSONS = (
    _PLURAL_PRONOUNS | _THIRD_PERSON_POSSESSIVES | frozenset("she it he his him people everyone".split())
)
_SHE_OR_THEIR = frozenset(["she", "her", "their"])
_THIRD_PERSON_REFLEXIVES = frozenset("himself herself itself oneself themselves".split())
_SECOND_OR_THIRD_PERSON = re.compile(r"\b(?:(?P<you>your?)|they|their|her|its)\b", re.IGNORECASE)
_MIN_SENTENCE_WORD_COUNT = 8
_FEMININE_PRONOUNS = frozenset(("she", "her", "herself"))
_GENDERED_SUBJECTS = frozenset(("he", "she"))
_GENDERED_PRONOUNS = _GENDERED_SUBJECTS | {"him", "his", "her", "hers"}
_THIRD_PERSON_PRONOUNS = _GENDERED_PRONOUNS | {"they", "them", "their", "its"}
_PERSON_NOUNS = frozenset(("lady", "gentleman", "man", "woman", "lord", "mr", "mrs"))


def has_i(source: SourceAnalysis) -> bool:
    return "i" in source.words


def has_you(source: SourceAnalysis) -> bool:
    return "you" in source.words


def has_your(source: SourceAnalysis) -> bool:
    return "your" in source.words


def has_personal_you(source: SourceAnalysis) -> bool:
    """Like `has_you`, but also true for the chat spellings *youre* and *ya*."""
    return not _PERSONAL_YOU.isdisjoint(source.words)


def has_you_without_your(source: SourceAnalysis | None) -> bool:
    """The text addresses someone, but with no possessive."""
    return source is not None and has_you(source) and not has_your(source)


def has_only_second_person_reflexive(source: SourceAnalysis) -> bool:
    """It has "yourself", and no third-person reflexive."""
    return "yourself" in source.words and _THIRD_PERSON_REFLEXIVES.isdisjoint(source.words)


def has_third_person(source: SourceAnalysis) -> bool:
    return not _THIRD_PERSONS.isdisjoint(source.words)


def has_third_person_plural(source: SourceAnalysis, *, includes_object: bool) -> bool:
    """It has "they", "these" or "those", or with `includes_object` also "them"."""
    return not (_PLURAL_PRONOUNS if includes_object else _PLURAL_SUBJECTS).isdisjoint(source.words)


def has_third_person_possessive(source: SourceAnalysis) -> bool:
    """It has a feminine, neuter or plural possessive. "His" does not count."""
    return not _THIRD_PERSON_POSSESSIVES.isdisjoint(source.words)


def has_she_or_their(source: SourceAnalysis) -> bool:
    """It has "she", "her" or "their"."""
    return not _SHE_OR_THEIR.isdisjoint(source.words)


def has_she_or_they(source: SourceAnalysis) -> bool:
    """It has "she", "her", "they" or "their"."""
    return has_she_or_their(source) or "they" in source.words


def is_second_person_first(source: SourceAnalysis) -> bool | None:
    """Whether "you" or "your" precedes every "they", "their", "her" and "its". None if none occurs."""
    match = search_source(_SECOND_OR_THIRD_PERSON, source)
    return None if match is None else bool(match["you"])


def is_fragment(source: SourceAnalysis) -> bool:
    """The text is short or has no final punctuation, like a label, which may omit its "you"."""
    return not source.text.rstrip().endswith((".", "?", "!")) or len(source.words) < _MIN_SENTENCE_WORD_COUNT


def has_feminine_pronoun(source: SourceAnalysis) -> bool:
    return not _FEMININE_PRONOUNS.isdisjoint(source.words)


def has_gendered_subject(source: SourceAnalysis) -> bool:
    return not _GENDERED_SUBJECTS.isdisjoint(source.words)


def has_gendered_pronoun(source: SourceAnalysis) -> bool:
    return not _GENDERED_PRONOUNS.isdisjoint(source.words)


def has_third_person_pronoun(source: SourceAnalysis) -> bool:
    """Any but "it", which is often expletive."""
    return not _THIRD_PERSON_PRONOUNS.isdisjoint(source.words)


def has_neuter_pronoun(source: SourceAnalysis) -> bool:
    return "it" in source.words


def has_plural_object(source: SourceAnalysis) -> bool:
    return "them" in source.words


def has_person_noun(source: SourceAnalysis) -> bool:
    """A noun that translates like an honorific: "the gentleman"."""
    return not _PERSON_NOUNS.isdisjoint(source.words)


def has_listener_reflexive(source: SourceAnalysis) -> bool:
    return "yourself" in source.words


def has_thanks(source: SourceAnalysis) -> bool:
    return "thank" in source.words
