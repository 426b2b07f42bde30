"""Words that only look like a sentence ending."""

import re

from teinei.english.sentence_mood import is_sentence
from teinei.english.word_cues import has_any_word
from teinei.grammar.analysis import Ambiguity, AnalysisInput
from teinei.grammar.decisions import define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.kiwi import analyze_word
from teinei.languages.ko.morphology.verbs import Verb
from teinei.languages.ko.syntax.predicates import is_verb_nada
from teinei.languages.ko.syntax.words import STOP_OR_QUESTION, Break, Word
from teinei.types import Formality

_LIKE_LABEL = Rule(
    "ko.homograph.unexplained-like-label",
    "this may be the label “Like” or a reply",
    Example("좋아요", "informal", is_unresolved=True),
)
_LIKE_WORDS = frozenset({"like", "likes", "liked", "dislike", "dislikes"})
_COUNT = re.compile(r"[ :(]+[\d,.\ufffc]+[) ]*")


@define_decision(
    "ko.homograph.telephone-greeting",
    "여보세요 is said to anyone, and has no speech level",
    Example("여보세요?", "informal"),
)
def exclude_telephone_greeting(word: Word) -> bool | None:
    return False if word.text == "여보세요" else None


@define_decision(
    "ko.homograph.like-button",
    "좋아요 before a count, 버튼 or a similar word, or after a modifier, is the noun “like”",
    Example("좋아요 버튼", "informal"),
)
def exclude_like_button(word: Word) -> bool | None:
    if word.text not in ("좋아요", "싫어요"):
        return None
    is_counted = _COUNT.fullmatch(word.gap) is not None and not word.previous.endswith(("이", "가"))
    is_noun = (
        is_counted
        or word.following in ("수", "순", "수가", "수를", "수는")
        or word.following.startswith(lexicon.AFTER_LIKE_BUTTON)
        or word.previous.endswith(lexicon.BEFORE_LIKE_BUTTON)
    )
    return False if is_noun else None


def is_like_in_label(word: Word, words: list[Word]) -> bool:
    """Whether 좋아요, the only ending of `words`, starts a phrase with no punctuation: 좋아요 많은 순."""
    return (
        word.text == "좋아요"
        and word is words[0]
        and word.following != ""
        and words[-1].next_break is Break.END
    )


def report_like_label(analysis_input: AnalysisInput) -> list[Ambiguity] | None:
    """The ambiguities of a text that is only the label 좋아요, or None for any other text."""
    text, source = analysis_input.text, analysis_input.source
    if text.strip() not in ("좋아요", "싫어요"):
        return None
    if source is None:
        return [Ambiguity(0, len(text), _LIKE_LABEL, Formality.FORMAL)]
    return [] if has_any_word(source, _LIKE_WORDS) and not is_sentence(source) else None


@define_decision(
    "ko.homograph.noun-in-yo",
    "the 요 of a noun such as 필요 is no ending",
    Example("로그인 필요", "informal"),
)
def exclude_noun_in_yo(word: Word) -> bool | None:
    is_noun = word.text.endswith(lexicon.NOUNS_IN_YO) or (word.text == "요" and not word.is_attached)
    return False if is_noun else None


@define_decision(
    "ko.homograph.function-word",
    "a conjunction, interjection or pronoun that is spelled like a verb form is no ending",
    Example("자, 시작해요.", "formal"),
)
def exclude_function_word(word: Word) -> bool | None:
    return False if word.text in lexicon.ENDING_HOMOGRAPHS and not _is_short_verb(word) else None


def _is_short_verb(word: Word) -> bool:
    """와, 나, 내 and 자 are verbs after one of their arguments: 비가 와, 기억이 나."""
    if word.text not in ("와", "나", "내", "자") or not word.previous:
        return False
    if word.text == "나":
        return is_verb_nada(word) or word.previous == "안"
    return word.previous.endswith(lexicon.BEFORE_SHORT_VERB) or word.next_break in STOP_OR_QUESTION


@define_decision(
    "ko.homograph.noun", "a noun or a nominalised verb is no ending", Example("여름 휴가지", "formal")
)
def exclude_noun(word: Word, verb: Verb) -> bool | None:
    return False if verb.tail or verb.ending in lexicon.NOMINAL_ENDINGS or can_be_noun(word, verb) else None


def can_be_noun(word: Word, verb: Verb) -> bool:
    """Kiwi analyses an unknown name as a noun with an unwritten copula: 플로리-다."""
    if verb.is_copula and not verb.tenses and verb.ending in lexicon.NOUN_FINAL_SYLLABLES:
        if verb.head in lexicon.COMMON_PREDICATE_NOUNS or word.text.endswith("이" + verb.ending):
            return verb.ending in ("라", "나", "자") and word.next_break is not Break.QUESTION
        return word.next_break not in STOP_OR_QUESTION or verb.ending in ("라", "자")
    if word.next_break in STOP_OR_QUESTION:
        return False
    morphemes = analyze_word(word.left_context, word.text, "")
    return bool(morphemes) and morphemes[-1].tag.startswith(("N", "J", "XSN"))


def is_postposition(word: Word) -> bool:
    """Verb forms that have become postpositions: 에 대해, 를 위해, 예를 들어."""
    particles = lexicon.POSTPOSITIONS.get(word.text)
    return (
        particles is not None
        and word.next_break is not Break.STOP
        and (word.previous.endswith(particles) or not word.previous)
    )
