"""Raising a potential verb: 利用できます → ご利用いただけます, 選べます → お選びいただけます."""

from typing import NamedTuple

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import Person, find_subject_person
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.keigo import add_honorific_prefix, can_take_prefix
from teinei.languages.ja.morphology.morphemes import join_tokens
from teinei.languages.ja.morphology.verbs import Ending, can_conjugate, identify_verb, is_potential
from teinei.languages.ja.rules.honorifics import outcomes
from teinei.languages.ja.rules.honorifics.outcomes import RaisingResult
from teinei.languages.ja.syntax.actors import Party, find_subject
from teinei.languages.ja.syntax.verb_phrases import VerbPhrase


class _Ability(NamedTuple):
    """`act` is a verbal noun or the dictionary form of a verb, and starts at token index `first`."""

    phrase: VerbPhrase
    first: int
    act: str
    stem: str
    """Empty for a verbal noun."""
    party: Party | None


def raise_potential(phrase: VerbPhrase, source: SourceAnalysis | None) -> RaisingResult | None:
    """None unless `phrase` states that the speaker or the listener is able to do something."""
    parsed_act = _parse_act(phrase)
    if parsed_act is None or phrase.predicate.is_question:
        return None
    first, act, stem = parsed_act
    subject = find_subject(phrase.sentence, first)
    party = subject.party if subject and subject.party is not Party.THING else None
    if source and find_subject_person(source) is Person.FIRST:
        party = party or Party.SPEAKER
    return _POTENTIAL_FORM.find_value(_Ability(phrase, first, act, stem, party))


def _parse_act(phrase: VerbPhrase) -> tuple[int, str, str] | None:
    """The `first`, `act` and `stem` of 利用できる, 選べる, 見られる and 選ぶことができる."""
    tokens, head = phrase.tokens, phrase.head
    if phrase.lemma == "出来る" and join_tokens(tokens[head - 2 : head]) not in ("ことが", "事が"):
        return (head - 1, phrase.previous.text, "") if phrase.previous.is_nominal else None
    if is_potential(tokens[head]):
        verb = phrase.verb.find_potential_base()
        return (head, verb.base, verb.forms.stem) if verb else None
    index = {"出来る": head - 3, "られる": head - 1}.get(phrase.lemma)
    if index is None or not can_conjugate(tokens[index]):
        return None
    verb = identify_verb(tokens, index)
    return (
        (index - 1, tokens[index - 1].text, "")
        if verb.base == "する"
        else (index, verb.base, verb.forms.stem)
    )


@define_decision(
    "ja.honorific.potential-speaker",
    "a service that the speaker can do becomes お…できる",
    Example("私が案内できます。", "honorific", "私がご案内できます。"),
)
def _raise_speaker_ability(ability: _Ability) -> RaisingResult | None:
    if ability.party is not Party.SPEAKER:
        return None
    phrase = ability.phrase
    is_service = ability.act in lexicon.SERVICE_NOUNS or ability.act in lexicon.SERVICE_VERBS
    if not is_service or not can_take_prefix(phrase.tokens, ability.first):
        return outcomes.NO_FORM
    prefixed = "お" + ability.stem if ability.stem else add_honorific_prefix(ability.act)
    span = phrase.sentence.get_span(ability.first, phrase.head)
    return outcomes.HUMBLE_FORM.create_edit(*span, prefixed + "でき")


@define_decision(
    "ja.honorific.potential-customer",
    "what a customer can do becomes お…いただける",
    Example("席を選べます。", "honorific", "席をお選びいただけます。"),
    Example("設定から再登録できます。", "honorific", "設定から再登録していただけます。"),
)
def _raise_customer_ability(ability: _Ability) -> RaisingResult | None:
    phrase, act = ability.phrase, ability.act
    # 確認できません and 保存できません may report a failure of the speaker or of a program.
    is_offer = phrase.ending is Ending.PRESENT and act in lexicon.OFFERED_ACTS
    is_restriction = phrase.ending is Ending.NEGATIVE and act in lexicon.CUSTOMER_ACTS
    if not (is_offer or is_restriction) or ability.party is Party.OTHER or phrase.lemma == "られる":
        return None
    has_prefix = can_take_prefix(phrase.tokens, ability.first)
    if not ability.stem:
        prefixed = add_honorific_prefix(act) if has_prefix and act in lexicon.PREFIXED_ACTS else act + "して"
    elif has_prefix:
        prefixed = "ご覧" if act == "見る" else "お" + ability.stem
    else:
        return None
    span = phrase.sentence.get_span(ability.first, phrase.head)
    return outcomes.RESPECTFUL_FORM.create_edit(*span, prefixed + "いただけ")


_POTENTIAL_FORM = DecisionChain(_raise_speaker_ability, _raise_customer_ability)
