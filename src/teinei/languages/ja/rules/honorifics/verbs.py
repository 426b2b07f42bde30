"""Raising a polite verb to its respectful, humble or courteous form."""

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.keigo import add_honorific_prefix, can_take_prefix, find_respectful_verb
from teinei.languages.ja.morphology.verbs import Ending, Verb, replace_verb
from teinei.languages.ja.rules.honorifics import outcomes
from teinei.languages.ja.rules.honorifics.actors import find_actor
from teinei.languages.ja.rules.honorifics.impersonal import is_impersonal_verb
from teinei.languages.ja.rules.honorifics.outcomes import NO_FORM, RaisingResult
from teinei.languages.ja.rules.honorifics.potentials import raise_potential
from teinei.languages.ja.rules.honorifics.requests import raise_trial
from teinei.languages.ja.syntax.actors import Party, find_affected_party, find_personal_topic
from teinei.languages.ja.syntax.verb_phrases import VerbPhrase

_CONTEXT_TOKENS = 4
_GOZONJI_FORMS = {Ending.PRESENT: "ご存じです", Ending.PAST: "ご存じでした"}


def raise_verb(phrase: VerbPhrase, source: SourceAnalysis | None) -> RaisingResult:
    """`source` is the English of the sentence that has `phrase`."""
    result = (
        raise_potential(phrase, source)
        or _FORM_FOR_ANY_ACTOR.find_value(phrase)
        or _raise_for_actor(phrase, source)
    )
    return (
        outcomes.NO_FORM_NEEDED if isinstance(result, Rule) and is_impersonal_verb(phrase, source) else result
    )


def _raise_for_actor(phrase: VerbPhrase, source: SourceAnalysis | None) -> RaisingResult:
    match find_actor(phrase, source):
        case Party.SPEAKER:
            return (
                _HUMBLE_FORM.find_value(phrase, find_affected_party(phrase.sentence, phrase.main_index))
                or NO_FORM
            )
        case Party.RESPECTED:
            return write_respectful_form(phrase)
        case Party.UNKNOWN:
            return outcomes.UNKNOWN_ACTOR
    return outcomes.NOT_HONORED


def write_respectful_form(phrase: VerbPhrase) -> RaisingResult:
    if phrase.is_auxiliary and phrase.lemma == "見る":
        return raise_trial(phrase.tokens, phrase.head) or NO_FORM
    if phrase.main_verb != "知る":
        return _substitute_verb(
            phrase, find_respectful_verb(phrase.tokens, phrase.head), outcomes.RESPECTFUL_FORM
        )
    if phrase.ending not in _GOZONJI_FORMS or not phrase.is_auxiliary or phrase.predicate.head != phrase.head:
        return NO_FORM
    span = phrase.sentence.get_span(phrase.main_index, phrase.predicate.last)
    return outcomes.RESPECTFUL_FORM.create_edit(*span, _GOZONJI_FORMS[phrase.ending])


def _substitute_verb(
    phrase: VerbPhrase, keigo_verb: str | None, rule: Rule = outcomes.HUMBLE_FORM, first: int | None = None
) -> RaisingResult:
    """Write `keigo_verb` over the tokens from index `first`, by default the head, to the head."""
    if not keigo_verb:
        return NO_FORM
    first = phrase.head if first is None else first
    return replace_verb(phrase.tokens, first, phrase.head, Verb.parse_spelling(keigo_verb), rule) or NO_FORM


@define_decision(
    "ja.honorific.raise-aru",
    "ある becomes ござる, unless it is an auxiliary or an honoured person is the possessor",
    Example("地下に駐車場があります。", "honorific", "地下に駐車場がございます。"),
)
def _raise_aru(phrase: VerbPhrase) -> RaisingResult | None:
    if phrase.verb.base not in lexicon.ARU:
        return None
    is_possession = find_personal_topic(phrase.sentence, phrase.head) is Party.RESPECTED
    if (
        is_possession
        or phrase.is_auxiliary
        or phrase.previous.is_adjective
        or phrase.previous.lemma == "良く"
    ):
        return NO_FORM
    return _substitute_verb(phrase, "ござる", outcomes.COURTEOUS_FORM)


@define_decision(
    "ja.honorific.raise-wakarimashita",
    "分かりました as an answer becomes 承知いたしました",
    Example("はい、分かりました。", "honorific", "はい、承知いたしました。"),
)
def _raise_acknowledgement(phrase: VerbPhrase) -> RaisingResult | None:
    if (
        phrase.verb.base not in ("わかる", "分かる")
        or phrase.ending is not Ending.PAST
        or phrase.predicate.is_question
    ):
        return None
    is_answer = all(
        token.pos in ("感動詞", "補助記号") for token in phrase.sentence.get_preceding(phrase.head)
    )
    return _substitute_verb(phrase, "承知いたす") if is_answer else NO_FORM


@define_decision(
    "ja.honorific.shared-action",
    "a proposal, a passive and a causative involve two parties, so no form fits",
    Example("一緒に帰りましょう。", "honorific", is_unresolved=True),
)
def _reject_shared_action(phrase: VerbPhrase) -> RaisingResult | None:
    is_proposal = phrase.ending is Ending.VOLITIONAL and not phrase.predicate.is_question
    return NO_FORM if is_proposal or phrase.lemma in lexicon.VOICE_AUXILIARIES else None


_FORM_FOR_ANY_ACTOR = DecisionChain(_raise_aru, _raise_acknowledgement, _reject_shared_action)


@define_decision(
    "ja.honorific.humble-ordinary-giver",
    "いただく would honour the giver, who is no one to honour",
    Example("私は弟に本をもらいました。", "honorific", is_unresolved=True),
)
def _reject_ordinary_giver(phrase: VerbPhrase, affected_party: Party | None) -> RaisingResult | None:
    return NO_FORM if phrase.lemma == "貰う" and affected_party is Party.OTHER else None


@define_decision(
    "ja.honorific.humble-auxiliary",
    "after a て-form, the auxiliary takes the humble form",
    Example("私は京都に住んでいます。", "honorific", "私は京都に住んでおります。"),
)
def _raise_auxiliary(phrase: VerbPhrase, affected_party: Party | None) -> RaisingResult | None:
    if not phrase.is_auxiliary:
        return None
    base = phrase.verb.base
    if base == "いる" and phrase.main_verb == "知る":
        return _substitute_verb(phrase, "存じておる", first=phrase.main_index)
    noun_index = phrase.main_index - 1
    is_service = phrase.tokens[noun_index].text in lexicon.SERVICE_NOUNS and phrase.main_verb == "する"
    if base == "いる" and is_service and not affected_party and can_take_prefix(phrase.tokens, noun_index):
        return _substitute_verb(
            phrase, add_honorific_prefix(phrase.verbal_noun) + "しておる", first=noun_index
        )
    if base == "いる" and phrase.main_verb == "待つ" and affected_party is not Party.OTHER:
        return _substitute_verb(phrase, "お待ちしておる", first=phrase.main_index)
    return _substitute_verb(
        phrase, "まいる" if base in ("いく", "くる") else lexicon.COURTEOUS_FORMS.get(base)
    )


@define_decision(
    "ja.honorific.humble-service-noun",
    "a service with する becomes ご…いたす",
    Example("私が案内します。", "honorific", "私がご案内いたします。"),
)
def _raise_service_noun(phrase: VerbPhrase, affected_party: Party | None) -> RaisingResult | None:
    noun = phrase.previous.text
    is_service = (
        phrase.verb.base == "する" and noun in lexicon.SERVICE_NOUNS and affected_party is not Party.OTHER
    )
    if is_service and can_take_prefix(phrase.tokens, phrase.head - 1):
        return _substitute_verb(phrase, add_honorific_prefix(noun) + "いたす", first=phrase.head - 1)
    return None


@define_decision(
    "ja.honorific.humble-compound",
    "the last part of a compound or an idiom has no humble form",
    Example("私は気に入りました。", "honorific", is_unresolved=True),
)
def _reject_compound(phrase: VerbPhrase, affected_party: Party | None) -> RaisingResult | None:
    return None if phrase.verb.base == "する" or can_take_prefix(phrase.tokens, phrase.head) else NO_FORM


@define_decision(
    "ja.honorific.humble-toward-respected",
    "an action that affects an honoured person or their correspondence takes a humble verb",
    Example("私は先生に会いました。", "honorific", "私は先生にお目にかかりました。"),
)
def _raise_directed_action(phrase: VerbPhrase, affected_party: Party | None) -> RaisingResult | None:
    base = phrase.verb.base
    if base not in lexicon.HUMBLE_FORMS:
        return None
    nearby_words = _list_nearby_words(phrase)
    is_correspondence = base in ("見る", "読む", "受け取る") and not lexicon.CORRESPONDENCE.isdisjoint(
        nearby_words
    )
    if affected_party is Party.RESPECTED or (is_correspondence and not affected_party):
        is_accompanying = base == "行く" and "と" in nearby_words
        return _substitute_verb(phrase, "参る" if is_accompanying else lexicon.HUMBLE_FORMS[base])
    return None


@define_decision(
    "ja.honorific.humble-service-verb",
    "a service for the listener becomes お…する",
    Example("荷物を届けます。", "honorific", "荷物をお届けします。"),
)
def _raise_service_verb(phrase: VerbPhrase, affected_party: Party | None) -> RaisingResult | None:
    if phrase.verb.base not in lexicon.SERVICE_VERBS:
        return None
    # バスを待つ and 生活を送る serve no one.
    has_awaited_object = phrase.verb.base == "待つ" and phrase.previous.text == "を"
    is_for_listener = affected_party is Party.RESPECTED or (not affected_party and not has_awaited_object)
    if not is_for_listener or "生活" in _list_nearby_words(phrase):
        return NO_FORM
    return _substitute_verb(phrase, f"お{phrase.verb.forms.stem}する")


@define_decision(
    "ja.honorific.humble-courteous-verb",
    "a courteous verb lowers the speaker before any listener",
    Example("私は林と言います。", "honorific", "私は林と申します。"),
)
def _raise_to_courteous_verb(phrase: VerbPhrase, affected_party: Party | None) -> RaisingResult | None:
    match phrase.lemma:
        case "思う" if phrase.previous.text == "と" and phrase.ending is Ending.PRESENT:
            return _substitute_verb(phrase, "存じる")
        case "知る" if phrase.ending in (Ending.NEGATIVE, Ending.NEGATIVE_PAST):
            return _substitute_verb(phrase, "存じる")
        case "言う":
            return _substitute_verb(phrase, "申す")
        case "食べる" | "飲む":
            return _substitute_verb(phrase, "いただく")
    return _substitute_verb(phrase, lexicon.COURTEOUS_FORMS.get(phrase.verb.base))


_HUMBLE_FORM = DecisionChain(
    _reject_ordinary_giver,
    _raise_auxiliary,
    _raise_service_noun,
    _reject_compound,
    _raise_directed_action,
    _raise_service_verb,
    _raise_to_courteous_verb,
)


def _list_nearby_words(phrase: VerbPhrase) -> list[str]:
    return [token.text for token in phrase.sentence.get_preceding(phrase.head)[-_CONTEXT_TOKENS:]]
