"""Converting an ending to 합쇼체, in its four moods: 갑니다, 갑니까, 가십시오, 갑시다."""

from dataclasses import replace
from typing import NamedTuple

from teinei.english.verb_actors import Participant
from teinei.english.word_cues import has_any_word
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.verbs import Verb, find_tensed_stem
from teinei.languages.ko.rules.honorifics.questions import is_question_about_listener
from teinei.languages.ko.rules.honorifics.statements import raise_statement
from teinei.languages.ko.rules.honorifics.verb_forms import add_honorific, make_humble
from teinei.languages.ko.rules.imperatives.moods import classify_mood
from teinei.languages.ko.rules.verbs.to_polite import find_set_phrase
from teinei.languages.ko.syntax.predicates import is_meeting, parse_final_verb
from teinei.languages.ko.syntax.sentences import Ending, Mood
from teinei.languages.ko.syntax.subjects import find_stated_subject, iter_preceding_in_clause
from teinei.languages.ko.syntax.words import Break, Word


class _Predicate(NamedTuple):
    word: Word
    verb: Verb
    mood: Mood
    plain_ending: str
    """The verb's ending without 요."""
    analysis_input: AnalysisInput

    @property
    def is_question(self) -> bool:
        return self.mood is Mood.QUESTION

    @property
    def deferential_ending(self) -> str:
        return "습니까" if self.is_question else "습니다"


def convert_to_deferential(ending: Ending, analysis_input: AnalysisInput) -> str | None:
    """The 합쇼체 form of `ending.word`, or None if it has none or its mood is unknown."""
    word = ending.word
    if raised_verb := raise_statement(word, analysis_input):
        return raised_verb.conjugate("습니다")
    if form := _BY_SPELLING.find_value(word):
        return form
    verb = None if ending.is_fragment else parse_final_verb(word)
    if verb is None or verb.tail not in ("", "요"):
        stem = find_tensed_stem(word.text)
        is_question = word.next_break is Break.QUESTION or word.text.endswith(("니", "냐"))
        return stem and stem + ("습니까" if is_question else "습니다")
    mood = classify_mood(ending, verb, analysis_input)
    if mood is Mood.UNKNOWN:
        return None
    plain_ending = verb.ending.removesuffix("요").replace("죠", "지")
    return _BY_ANALYSIS.find_value(_Predicate(word, verb, mood, plain_ending, analysis_input))


@define_decision(
    "ko.verb.deferential-set-phrase",
    "a set phrase has a fixed 합쇼체 form",
    Example("고마워.", "honorific", "감사합니다."),
)
def _raise_set_phrase(word: Word) -> str | None:
    if word.text in ("그래", "그래요"):
        if word.next_break is Break.PAUSE and not word.previous:
            return "네"
        return "그렇습니까" if word.next_break is Break.QUESTION else "그렇습니다"
    if word.text == "아니요" and word.next_break is Break.END:  # the label of a button
        return word.text
    return find_set_phrase(word, lexicon.DEFERENTIAL_PHRASES)


@define_decision(
    "ko.verb.deferential-tensed",
    "a stem in ㅆ before a full stop takes -습니다",
    Example("기차가 떠났어.", "honorific", "기차가 떠났습니다."),
)
def _raise_tensed_statement(word: Word) -> str | None:
    stem = find_tensed_stem(word.text)
    return (
        stem + "습니다" if stem and word.next_break is Break.STOP and not word.text.endswith("니") else None
    )


@define_decision(
    "ko.verb.deferential-farewell",
    "the farewell 봐 or 보자 after a time becomes 뵙겠습니다",
    Example("내일 봐요.", "honorific", "내일 뵙겠습니다."),
)
def _raise_farewell(word: Word) -> str | None:
    if word.text not in ("봐", "봐요", "보자", "봬요") or word.next_break is Break.QUESTION:
        return None
    return "뵙겠습니다" if is_meeting(word) else None


_BY_SPELLING = DecisionChain(_raise_set_phrase, _raise_tensed_statement, _raise_farewell)


@define_decision(
    "ko.verb.deferential-imperative",
    "an imperative takes -십시오",
    Example("뛰지 마.", "honorific", "뛰지 마십시오."),
)
def _raise_imperative(predicate: _Predicate) -> str | None:
    if predicate.mood is not Mood.IMPERATIVE:
        return None
    return add_honorific(predicate.verb, predicate.word).conjugate("ᆸ시오")


@define_decision(
    "ko.verb.deferential-proposal",
    "a proposal takes -ㅂ시다",
    Example("이제 시작하자.", "honorific", "이제 시작합시다."),
)
def _raise_proposal(predicate: _Predicate) -> str | None:
    return predicate.verb.conjugate("읍시다") if predicate.mood is Mood.PROPOSAL else None


@define_decision(
    "ko.verb.deferential-volition",
    "-ㄹ게 and -ㄹ래 become -겠-",
    Example("내가 확인할게.", "honorific", "제가 확인하겠습니다."),
)
def _raise_volition(predicate: _Predicate) -> str | None:
    if predicate.plain_ending not in ("ᆯ게", "을게", "ᆯ래", "을래"):
        return None
    source = predicate.analysis_input.get_source_at(predicate.word.start)
    if (
        predicate.word.text == "볼게"
        and source
        and has_any_word(source, {"see"})
        and is_meeting(predicate.word)
    ):
        return "뵙겠습니다"
    raise_verb = add_honorific if predicate.is_question else make_humble
    return replace(raise_verb(predicate.verb, predicate.word), tenses=("겠",)).conjugate(
        predicate.deferential_ending
    )


@define_decision(
    "ko.verb.deferential-conjecture",
    "-ㄹ까 on a state becomes -겠습니까",
    Example("무엇이 좋을까?", "honorific", "무엇이 좋겠습니까?"),
)
def _raise_conjecture(predicate: _Predicate) -> str | None:
    verb = predicate.verb
    if predicate.plain_ending not in ("ᆯ까", "을까") or verb.is_action or verb.tenses:
        return None
    # With -시- or a copula, -ㄹ까요 only softens a question, and -겠습니까 would be rhetorical.
    return (verb if verb.is_respectful or verb.is_copula else replace(verb, tenses=("겠",))).conjugate(
        "습니까"
    )


@define_decision(
    "ko.verb.deferential-hearsay",
    "the hearsay endings -대 and -래 become -답니다 and -랍니다",
    Example("내일 비가 온대요.", "honorific", "내일 비가 온답니다."),
)
def _raise_hearsay(predicate: _Predicate) -> str | None:
    if predicate.plain_ending not in ("대", "ᆫ대", "는대", "래") or predicate.is_question:
        return None
    text = predicate.word.text.removesuffix("요")
    return text[:-1] + lexicon.DEFERENTIAL_HEARSAY[text[-1]] + "니다"


@define_decision(
    "ko.verb.deferential-equivalent",
    "an ending with an equivalent becomes -습니다 or -습니까, with -시- in a question about the listener",
    Example("재즈 좋아해?", "honorific", "재즈 좋아하십니까?"),
)
def _raise_to_equivalent(predicate: _Predicate) -> str | None:
    if predicate.plain_ending not in lexicon.ENDINGS_WITH_DEFERENTIAL_FORM:
        return None
    if predicate.is_question and predicate.plain_ending == "지" and not _has_question_word(predicate.word):
        return None  # 그렇죠? asks for agreement, which 그렇습니까? does not.
    if predicate.verb.stem == "그렇" and predicate.plain_ending in ("구나", "군", "네"):
        return None  # 그렇군요 acknowledges, and 그렇습니다 confirms.
    word, verb, ending = predicate.word, predicate.verb, predicate.deferential_ending
    if predicate.is_question and (
        _is_listener_volition(word, verb) or is_question_about_listener(word, verb, predicate.analysis_input)
    ):
        return add_honorific(verb, word).conjugate(ending)
    stem = find_tensed_stem(word.text)
    return stem + ending if stem else verb.conjugate(ending)


def _has_question_word(word: Word) -> bool:
    return any(lexicon.QUESTION_WORD.match(other.text) for other in (word, *iter_preceding_in_clause(word)))


def _is_listener_volition(word: Word, verb: Verb) -> bool:
    return (
        verb.tenses == ("겠",)
        and verb.is_action
        and verb.stem not in lexicon.NEVER_RESPECTFUL
        and find_stated_subject(word) is not Participant.SPEAKER
    )


_BY_ANALYSIS = DecisionChain(
    _raise_imperative,
    _raise_proposal,
    _raise_volition,
    _raise_conjecture,
    _raise_hearsay,
    _raise_to_equivalent,
)
