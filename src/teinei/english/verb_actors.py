"""Which participant performs each verb of an English source, for languages that omit their subjects."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from teinei.english.analysis import SourceAnalysis


class Participant(Enum):
    SPEAKER = auto()
    LISTENER = auto()
    OTHER = auto()


class Modal(Enum):
    """A modality. The value is the pattern of its English forms."""

    MUST = r"(?:should|must|gotta|(?:have|has|had|got|needs?) to)\b"
    CAN = r"(?:can|cannot|could|able)\b"
    WILL = r"(?:ll|will|would|gonna|going to)\b"


_PARTICIPANT_BY_PRONOUN = (
    dict.fromkeys(("i", "we", "me", "im"), Participant.SPEAKER)
    | dict.fromkeys(("you", "u", "ya", "youre", "please"), Participant.LISTENER)
    | dict.fromkeys(("he", "she", "they", "who", "people", "someone", "everyone"), Participant.OTHER)
)
_PREVERBAL_WORDS = frozenset(
    """m re ve ll d s t am are is was were be been have has had do did don dont didn haven aren can
    cannot could couldn will won would wouldn should shouldn must may might to not gonna going gotta
    got wanna want wanted need like able try trying just also really actually ever never already still
    only usually first then now even simply always probably definitely all guys""".split()
)
_TOKEN = re.compile(r"[a-z]+|[,.;:?!]")
_OTHER_SUBJECTS = frozenset("he she they we who someone somebody anyone everyone".split())
_SPEAKER_ACTION = re.compile(
    r"\bI\b(?!(?: also| just| really| don['’]t)? (?:think|guess|mean|see|wonder|hope|bet|agree|know))",
    re.IGNORECASE,
)
_BENEFACTIVE_VERBS = (
    "help|assist|give|giving|gave|send|sending|sent|tell|told|let|get|offer|provide|show|call|transfer|ask"
)
_BENEFITS_LISTENER = re.compile(
    rf"\b(?:(?:{_BENEFACTIVE_VERBS}|for|to) you|your)\b(?! know)|\blet you know", re.IGNORECASE
)
_BENEFITS_SPEAKER = re.compile(
    rf"\b(?:(?:can|could|would|will) you|thanks? (?:you )?for|"
    rf"(?:{_BENEFACTIVE_VERBS}|for)(?<!let) (?:me|us)|let (?:me|us) know)\b",
    re.IGNORECASE,
)
_ANY_SUBJECT = (
    r"\b(\w+)(?:['’](?:re|ve|m))?(?: (?:are|am|do|don['’]t|just|also|really|only|still|will|be))*[ '’]"
)
_SUBJECT_PATTERN_BY_MODAL = {modal: re.compile(_ANY_SUBJECT + modal.value + r"( you\b)?") for modal in Modal}

# Callers repeat these queries for each word of a sentence.
_cache_by_source = lru_cache(maxsize=64)


def iter_governed_words(source: SourceAnalysis) -> Iterator[tuple[str, Participant]]:
    """Each word that follows a pronoun across only auxiliaries and adverbs, with that pronoun's referent."""
    actor = None
    for token in _TOKEN.findall(source.text.lower()):
        if token in _PARTICIPANT_BY_PRONOUN:
            actor = _PARTICIPANT_BY_PRONOUN[token]
        elif actor:
            yield token, actor
            actor = actor if token in _PREVERBAL_WORDS else None


@_cache_by_source
def is_listener_modal_subject(modal: Modal, source: SourceAnalysis) -> bool:
    """Whether `modal` occurs, and has the subject "you" each time."""
    if not source.has_second_person:
        return False
    matches = _SUBJECT_PATTERN_BY_MODAL[modal].finditer(source.text.lower())
    return {"you" if match[2] else match[1] for match in matches} == {"you"}


@_cache_by_source
def is_listener_sole_actor(source: SourceAnalysis) -> bool:
    return (
        source.has_second_person
        and _OTHER_SUBJECTS.isdisjoint(source.words)
        and not _SPEAKER_ACTION.search(source.text)
    )


@_cache_by_source
def find_benefactors(source: SourceAnalysis) -> frozenset[Participant]:
    """Who acts for the other's benefit: the speaker in "I can help you", the listener in "tell me"."""
    benefactors = set()
    if source.words & {"i", "we", "me"} and _BENEFITS_LISTENER.search(source.text):
        benefactors.add(Participant.SPEAKER)
    if _BENEFITS_SPEAKER.search(source.text):
        benefactors.add(Participant.LISTENER)
    return frozenset(benefactors)
