"""Finding the words that close a clause with a speech level."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import get_final_consonant
from teinei.languages.ko.rules.homographs.endings import (
    exclude_like_button,
    exclude_noun_in_yo,
    exclude_telephone_greeting,
    is_like_in_label,
)
from teinei.languages.ko.rules.verbs.plain_endings import is_plain_ending
from teinei.languages.ko.syntax.predicates import parse_final_verb
from teinei.languages.ko.syntax.sentences import Ending
from teinei.languages.ko.syntax.words import STOP_OR_QUESTION, Break, Word
from teinei.types import Formality

ENDING_RULES = {
    Formality.INFORMAL: Rule(
        "ko.verb.plain-ending",
        "반말 ending",
        Example("날씨가 추워요.", "informal", "날씨가 추워."),
        feature_name="반말 ending",
    ),
    Formality.FORMAL: Rule(
        "ko.verb.polite-ending",
        "해요체 ending",
        Example("날씨가 추워.", "formal", "날씨가 추워요."),
        feature_name="해요체 ending",
    ),
    Formality.HONORIFIC: Rule(
        "ko.verb.deferential-ending",
        "합쇼체 ending",
        Example("날씨가 추워.", "honorific", "날씨가 춥습니다."),
        feature_name="합쇼체 ending",
    ),
}
"""The rule of the markers that have each level, and of the edits that write it."""


def find_endings(words: list[Word]) -> list[Ending]:
    """The endings of the sentence `words`."""
    final_formality = _find_polite_formality(words[-1])
    # In polite or written prose, -어 before a comma joins two clauses.
    is_prose = final_formality is not None or words[-1].text.endswith("다")
    endings = []
    clause_start = 0
    for index, word in enumerate(words):
        formality = final_formality if word is words[-1] else _find_polite_formality(word)
        is_fragment = False
        if formality is None and (is_plain_ending(word, is_prose) or (is_fragment := _is_fragment(word))):
            formality = Formality.INFORMAL
        if formality:
            endings.append(Ending(word, formality, words[clause_start : index + 1], words, is_fragment))
            clause_start = index + 1
    return [] if len(endings) == 1 and is_like_in_label(endings[0].word, words) else endings


def _find_polite_formality(word: Word) -> Formality | None:
    last_syllable = word.text[-1]
    if last_syllable in "다까만오요" and (match := lexicon.DEFERENTIAL_ENDING.search(word.text)):
        is_deferential = not match[1] or get_final_consonant(match[1]) == "ㅂ"
        return Formality.HONORIFIC if is_deferential else None
    if last_syllable in "요죠":
        return Formality.FORMAL if _IS_HAEYO_ENDING.find_value(word) else None
    return Formality.FORMAL if last_syllable in "오소뇨" and _is_hao_ending(word) else None


@define_decision(
    "ko.verb.unambiguous-yo",
    "요 after a common verb ending is 해요체",
    Example("정말 예쁘네요.", "informal", "정말 예쁘네."),
)
def _accept_unambiguous_yo(word: Word) -> bool | None:
    return (
        bool(lexicon.UNAMBIGUOUS_POLITE_ENDING.search(word.text))
        or word.text in lexicon.LOWERED_PHRASES
        or None
    )


@define_decision(
    "ko.verb.analysed-yo",
    "any other 요 is 해요체 if it is tagged as an ending or a particle",
    Example("가방이 비싸요.", "informal", "가방이 비싸."),
)
def _classify_yo_by_tag(word: Word) -> bool:
    return any(last.tag in ("EF", "EC", "JX") for last in word.analyze_in_context()[-1:])


_IS_HAEYO_ENDING = DecisionChain(
    exclude_telephone_greeting,
    exclude_like_button,
    _accept_unambiguous_yo,
    exclude_noun_in_yo,
    _classify_yo_by_tag,
)


def _is_hao_ending(word: Word) -> bool:
    """하오체, the polite level of fiction and old signs: 그런 적이 있소, 무슨 말이오?"""
    text = word.text
    if text in ("아뇨", "아니오"):
        return True
    if text.endswith("시오"):
        return word.next_break is not Break.SPACE and len(text) > 2 and parse_final_verb(word) is not None
    if word.next_break not in STOP_OR_QUESTION or len(text) < 2:
        return False
    if text[-1] == "소":
        return get_final_consonant(text[-2]) in ("ㅆ", "ㅄ")
    return text.endswith(("것이오", "말이오"))


def _is_fragment(word: Word) -> bool:
    """A reply or question without a predicate takes 요 too: 너는? → 당신은요?"""
    if word.next_break is Break.QUESTION:
        return word.text in lexicon.FRAGMENT_QUESTIONS or (
            word.text[-1] in "은는도이가"
            and any(last.tag in ("JX", "JKS") for last in word.analyze_as_final()[-1:])
        )
    return word.next_break is Break.STOP and word.text in lexicon.FRAGMENT_REPLIES
