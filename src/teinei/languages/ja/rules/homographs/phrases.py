"""Set phrases: fixed expressions, and greetings that are used as ordinary words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.syntax.parse import SetPhrase
from teinei.languages.ja.syntax.predicates import Predicate, is_question_mark
from teinei.languages.ja.syntax.sentences import Position, Sentence, has_modifier
from teinei.types import Formality

FIXED_EXPRESSION = Rule(
    "ja.homograph.fixed-expression",
    "a fixed expression is the same at every level",
    Example("はじめまして。", "informal"),
)
QUOTED_PHRASE = Rule(
    "ja.homograph.quoted-phrase",
    "a reported greeting keeps its level",
    Example("母にありがとうと言った。", "formal", "母にありがとうと言いました。"),
)
WISH = Rule(
    "ja.homograph.wish",
    "a wish in ますように has ます at every level",
    Example("合格しますように。", "informal"),
)
INTERJECTION = Rule(
    "ja.homograph.shimatta", "しまった by itself is an interjection", Example("しまった！", "formal")
)

# The first row that has a spelling gives its other levels.
_PHRASES_BY_SPELLING = {
    spelling: (formality, forms)
    for forms in reversed(lexicon.PHRASES)
    for formality, spelling in ((Formality.INFORMAL, forms.informal), (Formality.FORMAL, forms.formal))
    if spelling not in lexicon.POLYSEMOUS_PHRASES
}
_SPELLINGS = {*_PHRASES_BY_SPELLING, *lexicon.FIXED_EXPRESSIONS, lexicon.MEAL_GREETING}
_SPELLING_PATTERN = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)))


def is_wish(tokens: list[Morpheme], predicate: Predicate) -> bool:
    if not predicate.is_polite or tokens[predicate.stop].text != "よう":
        return False
    following = tokens[predicate.stop + 2].text
    if tokens[predicate.stop + 1].text != "に" or following.isalpha() or following in lexicon.COMMAS:
        return False
    WISH.record_use()
    return True


def is_interjection(tokens: list[Morpheme], head: int) -> bool:
    if tokens[head].text != "しまっ" or tokens[head].lemma != "仕舞う" or tokens[head - 1].text.isalpha():
        return False
    INTERJECTION.record_use()
    return True


class _PhraseMatch(NamedTuple):
    """The spelling of a set phrase, from token index `first` to `last`."""

    sentence: Sentence
    first: int
    last: int
    spelling: str

    @property
    def previous(self) -> Morpheme:
        return self.sentence.tokens[self.first - 1]

    @property
    def following(self) -> Morpheme:
        return self.sentence.tokens[self.last + 1]

    @property
    def has_particle(self) -> bool:
        return self.following.text in ("ね", "な", "よ")


@define_decision(
    "ja.homograph.modified-phrase",
    "after a topic or a modifier, a greeting is an ordinary word",
    Example("私のお願い。", "formal"),
)
def _reject_modified_phrase(match: _PhraseMatch, position: Position) -> bool | None:
    is_modified = match.previous.text in ("は", "じゃ") or has_modifier(match.sentence.tokens, match.first)
    return False if is_modified and match.spelling.startswith(lexicon.STANDALONE_PHRASES) else None


@define_decision(
    "ja.homograph.inner-phrase",
    "inside a clause, a greeting is an ordinary word",
    Example("お願いがある。", "formal", "お願いがあります。"),
)
def _reject_inner_phrase(match: _PhraseMatch, position: Position) -> bool | None:
    return None if position in (Position.END, Position.PAUSE) or match.spelling.endswith("が") else False


@define_decision(
    "ja.homograph.questioned-phrase",
    "before a question mark, a polite formula is an ordinary predicate",
    Example("田中さんにお願いします？", "informal", "田中さんにお願いする？"),
)
def _reject_questioned_phrase(match: _PhraseMatch, position: Position) -> bool | None:
    is_polite = _PHRASES_BY_SPELLING[match.spelling][0] is Formality.FORMAL
    return False if is_polite and is_question_mark(match.following) else None


@define_decision(
    "ja.homograph.onegai-heading",
    "お願い with no object and no terminator is a heading or an adverb",
    Example("お願い", "formal"),
)
def _reject_onegai_heading(match: _PhraseMatch, position: Position) -> bool | None:
    is_unterminated = match.following.text[:1] in ("", *lexicon.COMMAS)
    return False if match.spelling == "お願い" and is_unterminated and match.previous.text != "を" else None


@define_decision(
    "ja.homograph.onegai-complement",
    "after a clause in よう, お願いします is an ordinary verb",
    Example("遅れないようお願いします。", "informal", "遅れないようお願いする。"),
)
def _reject_onegai_with_complement(match: _PhraseMatch, position: Position) -> bool | None:
    return False if match.spelling == "お願いします" and match.previous.text == "よう" else None


@define_decision(
    "ja.homograph.yoroshiku-adverb",
    "before a pause, よろしく is an adverb",
    Example("よろしく、頼む。", "formal", "よろしく、頼みます。"),
)
def _reject_adverbial_yoroshiku(match: _PhraseMatch, position: Position) -> bool | None:
    return False if match.spelling == "よろしく" and position is Position.PAUSE else None


_IS_GREETING = DecisionChain(
    _reject_modified_phrase,
    _reject_inner_phrase,
    _reject_questioned_phrase,
    _reject_onegai_heading,
    _reject_onegai_with_complement,
    _reject_adverbial_yoroshiku,
)


def find_set_phrases(text: str, sentence: Sentence) -> tuple[list[SetPhrase], set[int]]:
    """The phrases that show a level, and the token indices of all set phrases, with or without a level."""
    phrases: list[SetPhrase] = []
    indices: set[int] = set()
    for match in _iter_phrase_matches(text, sentence):
        first, last = match.first, match.last
        is_meal_greeting = match.spelling == lexicon.MEAL_GREETING
        if is_meal_greeting and first != sentence.first:
            continue
        position = sentence.classify_position(last + 1 + match.has_particle)
        if is_meal_greeting or match.spelling in lexicon.FIXED_EXPRESSIONS:
            FIXED_EXPRESSION.record_use()
        elif position is Position.QUOTED:
            QUOTED_PHRASE.record_use()
        elif _IS_GREETING.find_value(match, position) is False:
            continue
        else:
            formality, forms = _PHRASES_BY_SPELLING[match.spelling]
            last += match.has_particle and formality is Formality.INFORMAL
            phrases.append(SetPhrase(first, last, formality, forms))
        indices.update(range(first, last + 1))
    return phrases, indices


def _iter_phrase_matches(text: str, sentence: Sentence) -> Iterator[_PhraseMatch]:
    """The spellings that start and end at token boundaries."""
    tokens = sentence.tokens
    last = sentence.first
    for match in _SPELLING_PATTERN.finditer(text, *sentence.get_span(sentence.first, sentence.stop - 1)):
        first = last
        while tokens[first].end <= match.start():
            first += 1
        last = first
        while tokens[last].end < match.end():
            last += 1
        if sentence.get_span(first, last) == match.span():
            yield _PhraseMatch(sentence, first, last, match[0])
