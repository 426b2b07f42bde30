"""Recognising the inflection of a plain or polite predicate."""

from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.morphology.verbs import Ending, can_conjugate

FINITE_FORMS = ("終止形", "連体形", "意志推量形", "命令形", "仮定形-融合")
POLITE_CONJUGATIONS = ("助動詞-マス", "助動詞-デス")
_MASU_ENDINGS = {ending.value: ending for ending in Ending}
_DESU_ENDINGS = {
    "でしたら": Ending.CONDITIONAL,
    "でしょう": Ending.VOLITIONAL,
    "でした": Ending.PAST,
    "でして": Ending.TE,
    "です": Ending.PRESENT,
}
_MAX_ENDING_TOKENS = 5


class PredicateKind(Enum):
    """The value is the term that messages use."""

    VERB = "verb"
    ADJECTIVE = "adjective"
    COPULA = "copula"
    NEGATIVE_COPULA = "negative"
    """ない by itself, as in 時間がない and 学生ではない."""
    BARE = "predicate with no copula"
    REQUEST = "request"
    COMMAND = "command"
    PROHIBITION = "prohibition"
    COLLOQUIAL = "colloquial ending"


class Inflection(NamedTuple):
    """`head` is the index of the token that conjugates, and `last` of the one that ends the conjugation."""

    kind: PredicateKind
    ending: Ending
    head: int
    last: int


def parse_polite_form(tokens: list[Morpheme], index: int) -> Inflection | None:
    """Parse the form whose です or ます is at `index`."""
    previous = tokens[index - 1]
    is_masu = tokens[index].conjugation == "助動詞-マス"
    endings = _MASU_ENDINGS if is_masu else _DESU_ENDINGS
    spellings = accumulate([token.text for token in tokens[index : index + _MAX_ENDING_TOKENS] if token.text])
    matches = [
        (last, endings[spelling]) for last, spelling in enumerate(spellings, index) if spelling in endings
    ]
    if not matches or (is_masu and not can_conjugate(previous)):
        return Inflection(PredicateKind.COLLOQUIAL, Ending.PRESENT, index, index)
    last, ending = matches[-1]
    if is_masu:
        return Inflection(PredicateKind.VERB, ending, index - 1, last)
    if ending is Ending.TE and tokens[last + 1].subpos == "非自立可能":
        return None  # そこでしている has する, not です
    is_tensed = previous.form.startswith(FINITE_FORMS) and previous.lemma not in ("べし", "だ")
    return Inflection(PredicateKind.ADJECTIVE if is_tensed else PredicateKind.COPULA, ending, index, last)


def parse_plain_form(tokens: list[Morpheme], last: int) -> Inflection | None:
    """Parse a plain form backwards from the index of its `last` token."""
    is_past = tokens[last].conjugation == "助動詞-タ"
    index = last - is_past
    token = tokens[index]
    ending = Ending.VOLITIONAL if token.form == "意志推量形" else Ending.PAST if is_past else Ending.PRESENT
    if tokens[last].form == "仮定形-融合" or (is_past and tokens[last].form == "意志推量形"):
        return Inflection(PredicateKind.COLLOQUIAL, ending, last, last)
    if token.conjugation == "助動詞-ダ":
        return None if token.text == "な" else Inflection(PredicateKind.COPULA, ending, index, last)
    if token.lemma == "つう":
        return Inflection(PredicateKind.COLLOQUIAL, ending, last, last)
    if token.lemma in ("ない", "無い", "ず") and (negative := _parse_negative(tokens, index, last)):
        return negative
    if token.is_adjective and ending is not Ending.VOLITIONAL:
        return Inflection(PredicateKind.ADJECTIVE, ending, index, last)
    if can_conjugate(token):
        return _parse_verb(tokens, index, last, ending)
    if token.text == "べき":
        return Inflection(PredicateKind.BARE, ending, index, last)
    is_colloquial = token.lemma in ("まい", "じゃ", "や")
    return Inflection(PredicateKind.COLLOQUIAL, ending, last, last) if is_colloquial else None


def _parse_negative(tokens: list[Morpheme], index: int, last: int) -> Inflection | None:
    token, previous = tokens[index], tokens[index - 1]
    ending = Ending.NEGATIVE if index == last else Ending.NEGATIVE_PAST
    if token.lemma == "ない" and tokens[index - 2].text + previous.text == "なんて":
        # The analyser takes this て for ている.
        return Inflection(PredicateKind.NEGATIVE_COPULA, ending, index, last)
    if token.lemma != "無い" and can_conjugate(previous) and previous.text not in lexicon.ADJECTIVES_IN_NAI:
        return Inflection(PredicateKind.VERB, ending, index - 1, last)
    if token.lemma != "ず" and token.text in ("ない", "なかっ", "無い", "無かっ") and not previous.is_verb:
        return Inflection(PredicateKind.NEGATIVE_COPULA, ending, index, last)
    return None


def _parse_verb(tokens: list[Morpheme], index: int, last: int, ending: Ending) -> Inflection | None:
    token, previous = tokens[index], tokens[index - 1]
    is_imperative = token.form == "命令形"
    if token.lemma == "有る" and previous.text == "で" and not previous.is_te:
        # 何であれ is a concession.
        return None if is_imperative else Inflection(PredicateKind.COPULA, ending, index - 1, last)
    if token.lemma == "為さる" and is_imperative and can_conjugate(previous):
        return Inflection(PredicateKind.COMMAND, ending, index - 1, last)
    return Inflection(PredicateKind.COMMAND if is_imperative else PredicateKind.VERB, ending, index, last)
