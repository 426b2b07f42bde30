"""Predicates of two words that become one word at a lower level."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.syntax.words import Word
from teinei.types import Edit, Formality

_WRITTEN_REQUEST = Rule(
    "ko.verb.written-request",
    "the request -시기 바랍니다 is an imperative outside 합쇼체",
    Example("확인해 주시기 바랍니다.", "informal", "확인해 줘."),
)
_JOINED_HADA = Rule(
    "ko.verb.joined-hada",
    "하다 is written together with its noun",
    Example("확인 부탁 드립니다.", "informal", "확인 부탁해."),
)


def merge_predicate(word: Word, form: str, target: Formality) -> Edit | None:
    """An edit of `word` and the word before it, or None if `form` replaces `word` alone."""
    first_word = word.previous_word
    if first_word is None or first_word.gap != " ":
        return None
    if word.text == "바랍니다" and (imperative := _find_imperative(first_word, target)):
        return _WRITTEN_REQUEST.create_edit(first_word.start, word.end, imperative)
    if word.text[0] == "드" and form[0] in "해했할" and first_word.text in lexicon.NOUNS_WITH_DEURIDA:
        return _JOINED_HADA.create_edit(
            first_word.start, word.end, first_word.text.replace("말씀", "말") + form
        )
    return None


def _find_imperative(word: Word, target: Formality) -> str | None:
    """The imperative of the request `word`, which ends in -시기. None for a wish: 쾌유하시기 바랍니다."""
    if not word.text.endswith("시기"):
        return None
    stem = word.text[:-2]
    if stem == "마" and word.previous.endswith("지"):
        plain_form = "마"
    elif stem.endswith("주"):
        plain_form = stem[:-1].replace("말씀", "말") + "줘"
    elif stem.endswith("하") and stem in lexicon.INSTRUCTION_VERBS:
        plain_form = stem[:-1] + "해"
    else:
        return None
    return stem + "세요" if target is Formality.FORMAL else plain_form
