"""Finding the predicates that carry a sentence's style.

Every です and ます does. A plain form does only at the end of a sentence or before が, けど and から:
everywhere else (買った本, 降ると思う) it is plain at every level.
"""

from typing import Literal

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import (
    FINITE_FORMS,
    POLITE_CONJUGATIONS,
    Inflection,
    PredicateKind,
    parse_plain_form,
    parse_polite_form,
)
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.morphology.verbs import Ending, can_conjugate, is_request
from teinei.languages.ja.rules.homographs.phrases import is_interjection
from teinei.languages.ja.rules.verbs.clause_ends import is_clause_end, is_sentence_end_at_pause
from teinei.languages.ja.syntax.predicates import Predicate, create_predicate
from teinei.languages.ja.syntax.sentences import Position, Sentence

REPORTED_SPEECH = Rule(
    "ja.verb.reported-speech",
    "speech that is reported with と keeps its style",
    Example("疲れた、休もう、と言った。", "formal", "疲れた、休もう、と言いました。"),
)
NOUN_MASU = Rule(
    "ja.verb.noun-masu", "ます with no verb before it is a noun", Example("ます寿司の店", "informal")
)

_InflectionVerdict = Inflection | Literal[False] | None


def find_predicates(sentence: Sentence, skipped_indices: set[int]) -> list[Predicate]:
    """The predicates of `sentence`, except for those at the tokens in `skipped_indices`."""
    tokens = sentence.tokens
    predicates: list[Predicate] = []
    index = sentence.first
    while index < sentence.stop:
        token = tokens[index]
        predicate = None
        if index in skipped_indices:
            pass
        elif token.conjugation in POLITE_CONJUGATIONS:
            predicate = _parse_polite_predicate(sentence, index)
        elif token.lemma == "下さる" and is_request(tokens, index):
            last = index + (tokens[index + 1].form == "命令形")
            request = Inflection(PredicateKind.REQUEST, Ending.PRESENT, index, last)
            predicate = create_predicate(sentence, request, is_polite=True)
        elif _can_end_clause(token, tokens[index + 1]):
            predicate = _parse_plain_predicate(sentence, index)
        if predicate and not _is_reported(sentence, predicate):
            predicates.append(predicate)
        index = predicate.stop if predicate else index + 1
    return predicates


def _is_reported(sentence: Sentence, predicate: Predicate) -> bool:
    if predicate.position is Position.QUOTED or (
        predicate.position is Position.PAUSE and sentence.is_inside_reported_speech(predicate.stop)
    ):
        REPORTED_SPEECH.record_use()
        return True
    return False


def _can_end_clause(token: Morpheme, following: Morpheme) -> bool:
    if token.form:
        return token.form.startswith(FINITE_FORMS) or _is_short_imperative(token, following)
    return (
        following.subpos == "終助詞"
        or following.pos in ("補助記号", "")
        or following.text == "か"
        or following.start > token.end
    )


def _is_short_imperative(token: Morpheme, following: Morpheme) -> bool:
    """寝な is short for 寝なさい."""
    return (
        following.text == "な"
        and following.subpos == "終助詞"
        and token.form == "連用形-一般"
        and token.pos == "動詞"
    )


def _parse_polite_predicate(sentence: Sentence, index: int) -> Predicate | None:
    tokens = sentence.tokens
    inflection = parse_polite_form(tokens, index)
    if inflection is None:
        return None
    if tokens[index].text == "ます" and (index == sentence.first or tokens[index - 1].text in ("の", "と")):
        NOUN_MASU.record_use()
        return None
    is_clipped = tokens[index].text in ("でしょ", "っす") and inflection.kind is PredicateKind.COLLOQUIAL
    return create_predicate(sentence, inflection, is_polite=not is_clipped)


def _parse_plain_predicate(sentence: Sentence, last: int) -> Predicate | None:
    tokens = sentence.tokens
    inflection: _InflectionVerdict
    if not tokens[last].form:
        inflection = _UNINFLECTED_ENDING.find_value(tokens, last)
    elif _is_short_imperative(tokens[last], tokens[last + 1]):
        inflection = _create_colloquial(last, last)
    else:
        inflection = parse_plain_form(tokens, last)
    if not inflection:
        return None
    predicate = create_predicate(sentence, inflection, is_polite=False)
    if (
        predicate.position is Position.INNER
        or _is_reported(sentence, predicate)
        or is_interjection(tokens, predicate.head)
    ):
        return None
    if predicate.position is Position.PAUSE and is_sentence_end_at_pause(sentence, predicate):
        predicate.position = Position.END
    return predicate if is_clause_end(sentence, predicate) else None


def _create_colloquial(head: int, last: int) -> Inflection:
    return Inflection(PredicateKind.COLLOQUIAL, Ending.PRESENT, head, last)


def _is_plain_finite(token: Morpheme) -> bool:
    return (
        token.form.startswith(FINITE_FORMS)
        and token.conjugation not in POLITE_CONJUGATIONS
        and token.lemma != "ず"
    )


@define_decision(
    "ja.verb.final-te",
    "a final て-form is a request, except in なくちゃ and てて",
    Example("まだ見ないで。", "formal", "まだ見ないでください。"),
    Example("ずっと寝てて。", "formal", is_unresolved=True),
)
def _parse_te_form(tokens: list[Morpheme], index: int) -> _InflectionVerdict:
    token, previous = tokens[index], tokens[index - 1]
    if not token.is_te:
        return None
    if token.text == "ちゃ" and previous.text == "なく":
        return _create_colloquial(index - 1, index)
    if previous.lemma == "てる":  # 待ってて requests, and 寝てて may explain
        return _create_colloquial(index - 2, index)
    if previous.lemma == "ない" and token.text == "で":
        return Inflection(PredicateKind.REQUEST, Ending.NEGATIVE, index - 2, index)
    return (
        Inflection(PredicateKind.REQUEST, Ending.PRESENT, index - 1, index)
        if can_conjugate(previous)
        else False
    )


@define_decision(
    "ja.verb.final-no",
    "の after a plain form is a predicate with no copula",
    Example("どこへ行くの？", "formal", "どこへ行きますか？"),
)
def _parse_final_no(tokens: list[Morpheme], index: int) -> _InflectionVerdict:
    if tokens[index].text != "の":
        return None
    return (
        Inflection(PredicateKind.BARE, Ending.PRESENT, index, index)
        if _is_plain_finite(tokens[index - 1])
        else False
    )


@define_decision(
    "ja.verb.colloquial-particle",
    "hearsay って, ってば, ないと and ちょうだい are colloquial endings",
    Example("明日は雨だって。", "formal", "明日は雨ですって。"),
    Example("もう寝ないと。", "formal", is_unresolved=True),
)
def _parse_colloquial_particle(tokens: list[Morpheme], index: int) -> _InflectionVerdict:
    text, previous = tokens[index].text, tokens[index - 1]
    if text == "って" and _is_plain_finite(previous):
        return _create_colloquial(index - (previous.text == "だ"), index)
    if (text == "と" and previous.lemma == "ない") or (text == "ば" and previous.text == "って"):
        return _create_colloquial(index - 1, index)
    return _create_colloquial(index, index) if text in ("ちょうだい", "頂戴", "そっ") else None


@define_decision(
    "ja.verb.final-nominal",
    "a noun or an adverb can be a predicate with no copula",
    Example("いい天気ね。", "formal", "いい天気ですね。"),
)
def _parse_final_nominal(tokens: list[Morpheme], index: int) -> _InflectionVerdict:
    token = tokens[index]
    if (token.is_nominal and token.text not in lexicon.LAUGHTER) or token.text in lexicon.PREDICATIVE_ADVERBS:
        return Inflection(PredicateKind.BARE, Ending.PRESENT, index, index)
    return None


_UNINFLECTED_ENDING = DecisionChain(
    _parse_te_form, _parse_final_no, _parse_colloquial_particle, _parse_final_nominal
)
