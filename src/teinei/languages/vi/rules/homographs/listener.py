"""Whether *cậu*, *mày* or a kin term refers to the listener."""

from enum import Enum, auto

from teinei.english import persons
from teinei.english.analysis import SourceAnalysis
from teinei.english.word_cues import has_any_word, has_kin_term_gloss
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.vi import lexicon
from teinei.languages.vi.morphology import collect_syllables
from teinei.languages.vi.syntax import (
    Candidate,
    get_context,
    get_sentence_suffix,
)

AMBIGUOUS_REFERENT = Rule(
    "vi.homograph.ambiguous-referent",
    "may be “you” or someone else",
    Example("Cậu ngồi xuống ghế.", "formal", is_unresolved=True),
)

_NO_WORDS: frozenset[str] = frozenset()


class Referent(Enum):
    LISTENER = auto()
    OTHER = auto()
    AMBIGUOUS = auto()


def is_in_compound(word: Candidate) -> bool:
    return word.is_before(lexicon.NOT_YOU_AFTER.get(word.key, _NO_WORDS)) or word.is_after(
        lexicon.NOT_YOU_BEFORE.get(word.key, _NO_WORDS)
    )


def is_third_person(kin_term: Candidate) -> bool:
    """anh ấy, chị gái, ông Nam, tiếng Anh."""
    is_country = kin_term.text == "Anh" and not kin_term.is_sentence_start
    return (
        is_country
        or kin_term.is_before_name
        or kin_term.is_before(lexicon.NOT_KIN_ADDRESS_AFTER)
        or kin_term.is_after(lexicon.NOT_KIN_ADDRESS_BEFORE)
    )


def resolve_cau_or_may(word: Candidate, text: str, source: SourceAnalysis | None) -> Referent:
    return _CAU_OR_MAY_REFERENT.find_value(word, text, source) or Referent.AMBIGUOUS


@define_decision(
    "vi.homograph.cau-may-noun",
    "in a compound or before a name, cậu is “uncle” or “boy”, and mày is “eyebrow”",
    Example("Cậu bé nhíu mày.", "formal"),
)
def _detect_cau_or_may_noun(word: Candidate, text: str, source: SourceAnalysis | None) -> Referent | None:
    return Referent.OTHER if is_in_compound(word) or word.is_before_name else None


@define_decision(
    "vi.homograph.cau-may-in-source",
    "cậu and mày are “you” if the source addresses someone, but cậu may also translate a third person",
    Example("Tớ sẽ gọi cậu.", "formal", "Tôi sẽ gọi quý vị.", "I will call you."),
)
def _resolve_cau_or_may_by_source(
    word: Candidate, text: str, source: SourceAnalysis | None
) -> Referent | None:
    if source is None:
        return None
    if not source.addresses_listener:
        return Referent.OTHER
    return Referent.AMBIGUOUS if word.key == "cậu" and has_kin_term_gloss(source) else Referent.LISTENER


@define_decision(
    "vi.homograph.cau-may-in-conversation",
    "without a source, mày is “you”, and so is cậu in a conversation",
    Example("Cậu cần gì?", "formal", "Quý vị cần gì ạ?"),
)
def _detect_conversation(word: Candidate, text: str, source: SourceAnalysis | None) -> Referent | None:
    context = get_context(text, word)
    return (
        Referent.LISTENER
        if word.key == "mày" or any(cue in context for cue in lexicon.CONVERSATION_CUES)
        else None
    )


_CAU_OR_MAY_REFERENT = DecisionChain(
    _detect_cau_or_may_noun, _resolve_cau_or_may_by_source, _detect_conversation
)


def resolve_kin_term(word: Candidate, text: str, source: SourceAnalysis | None) -> Referent:
    """*anh*, *chị*, *ông* and *bà* can be any person, so only the English can make them "you"."""
    return _KIN_TERM_REFERENT.find_value(word, text, source) or Referent.LISTENER


@define_decision(
    "vi.homograph.kin-third-person",
    "a kin term in a compound or before a name is a third person",
    Example("Anh ấy học tiếng Anh.", "informal"),
)
def _detect_third_person(word: Candidate, text: str, source: SourceAnalysis | None) -> Referent | None:
    return Referent.OTHER if is_third_person(word) else None


@define_decision(
    "vi.homograph.kin-without-source",
    "without a source, a kin term may be “you” only at the start of a question or before ạ",
    Example("Chị uống gì?", "informal", is_unresolved=True),
)
def _resolve_kin_term_without_source(
    word: Candidate, text: str, source: SourceAnalysis | None
) -> Referent | None:
    if source is not None:
        return None
    starts_question = (
        word.is_sentence_start and "?" in get_context(text, word, lookbehind=0).partition(".")[0]
    )
    is_polite = "ạ" in collect_syllables(get_sentence_suffix(text, word.end))
    return Referent.AMBIGUOUS if starts_question or is_polite else Referent.OTHER


@define_decision(
    "vi.homograph.kin-other-in-source",
    "a kin term is a third person if the source has one, or has no “you”",
    Example("Bà đang ngủ.", "informal", source="She is sleeping."),
)
def _detect_third_person_in_source(
    word: Candidate, text: str, source: SourceAnalysis | None
) -> Referent | None:
    is_other = source and (
        not source.has_second_person
        or has_kin_term_gloss(source)
        or (word.previous == "các" and has_any_word(source, persons.THIRD_PLURAL))
    )
    return Referent.OTHER if is_other else None


@define_decision(
    "vi.homograph.kin-speaker",
    "between a couple or siblings, a kin term may be “I”",
    Example("Anh yêu em.", "informal", source="I love you.", is_unresolved=True),
)
def _detect_possible_speaker(word: Candidate, text: str, source: SourceAnalysis | None) -> Referent | None:
    has_speaker = source and has_any_word(source, persons.FIRST_SINGULAR)
    return Referent.AMBIGUOUS if has_speaker and "tôi" not in get_context(text, word) else None


_KIN_TERM_REFERENT = DecisionChain(
    _detect_third_person,
    _resolve_kin_term_without_source,
    _detect_third_person_in_source,
    _detect_possible_speaker,
)
