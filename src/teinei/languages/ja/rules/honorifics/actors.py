"""Who performs the action of a verb, which decides between its respectful and humble forms."""

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import Person, find_subject_person, has_participant_pronoun
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.verbs import Ending
from teinei.languages.ja.syntax.actors import Party, Subject, find_affected_party, find_subject
from teinei.languages.ja.syntax.verb_phrases import VerbPhrase


def find_actor(phrase: VerbPhrase, source: SourceAnalysis | None) -> Party:
    """`source` is the English of the sentence that has `phrase`."""
    subject = find_subject(phrase.sentence, phrase.main_index)
    return (
        _EXPLICIT_ACTOR.find_value(phrase, subject, source)
        or _IMPLIED_ACTOR.find_value(phrase)
        or Party.UNKNOWN
    )


@define_decision(
    "ja.honorific.actor-morau",
    "the speaker is the one who benefits from てもらう",
    Example("確認してもらえますか。", "honorific", "確認していただけますか。"),
)
def _find_beneficiary(
    phrase: VerbPhrase, subject: Subject | None, source: SourceAnalysis | None
) -> Party | None:
    if phrase.lemma != "貰う" or (subject and subject.party is not Party.THING):
        return None
    if phrase.predicate.is_question and not phrase.verb.base.endswith("える"):
        return None
    return Party.SPEAKER if phrase.is_auxiliary else Party.UNKNOWN


@define_decision(
    "ja.honorific.actor-omou",
    "思います is the speaker's opinion, since a third person's is 思っています",
    Example("難しいと思います。", "honorific", "難しいと存じます。"),
)
def _find_opinion_holder(
    phrase: VerbPhrase, subject: Subject | None, source: SourceAnalysis | None
) -> Party | None:
    is_opinion = (
        phrase.lemma == "思う" and phrase.ending is Ending.PRESENT and not phrase.predicate.is_question
    )
    return Party.SPEAKER if is_opinion else None


@define_decision(
    "ja.honorific.actor-subject",
    "the subject acts, but a thing with は is the object of a verb that needs a person",
    Example("社長が来ました。", "honorific", "社長がいらっしゃいました。"),
)
def _find_stated_actor(
    phrase: VerbPhrase, subject: Subject | None, source: SourceAnalysis | None
) -> Party | None:
    if subject is None:
        return None
    if subject.party is not Party.THING or subject.particle == "が":
        return subject.party
    has_object = any(token.text == "を" for token in phrase.sentence.get_preceding(phrase.main_index))
    is_business_act = _is_service(phrase) or phrase.verbal_noun in lexicon.SPEAKERS_NOUNS
    is_object = (
        phrase.main_verb in lexicon.HUMAN_SUBJECT_VERBS
        or (is_business_act and not has_object)
        or (source and find_subject_person(source) is Person.FIRST)
    )
    return None if is_object else Party.THING


@define_decision(
    "ja.honorific.actor-in-source",
    "the subject of the source acts, and a source with no first or second person is about neither",
    Example("来週行きます。", "honorific", "来週参ります。", "I will go next week."),
)
def _find_source_actor(
    phrase: VerbPhrase, subject: Subject | None, source: SourceAnalysis | None
) -> Party | None:
    if source is None:
        return None
    person = find_subject_person(source)
    if person is Person.FIRST:
        return Party.SPEAKER
    if person is Person.SECOND:
        return Party.RESPECTED if _is_personal_action(phrase) else Party.UNKNOWN
    return None if phrase.predicate.is_question or has_participant_pronoun(source) else Party.UNKNOWN


_EXPLICIT_ACTOR = DecisionChain(
    _find_beneficiary, _find_opinion_holder, _find_stated_actor, _find_source_actor
)


@define_decision(
    "ja.honorific.actor-offer",
    "ましょうか offers a service, and with any other verb it is an invitation",
    Example("手伝いましょうか。", "honorific", "お手伝いしましょうか。"),
)
def _find_offer_actor(phrase: VerbPhrase) -> Party | None:
    if not phrase.predicate.is_question or phrase.ending is not Ending.VOLITIONAL:
        return None
    return Party.SPEAKER if _is_service(phrase) or phrase.main_verb == "持つ" else Party.UNKNOWN


@define_decision(
    "ja.honorific.actor-question",
    "a question with no subject is about the listener, unless it may offer a service",
    Example("何を飲みますか。", "honorific", "何をお飲みになりますか。"),
)
def _find_question_actor(phrase: VerbPhrase) -> Party | None:
    if not phrase.predicate.is_question:
        return None
    may_be_offer = _is_service(phrase) and phrase.ending is Ending.PRESENT and not phrase.is_auxiliary
    is_listener = phrase.lemma == "呉れる" or (_is_personal_action(phrase) and not may_be_offer)
    return Party.RESPECTED if is_listener else Party.UNKNOWN


@define_decision(
    "ja.honorific.actor-service",
    "a service or a promise with no subject is the speaker's",
    Example("明日連絡します。", "honorific", "明日ご連絡いたします。"),
)
def _find_service_actor(phrase: VerbPhrase) -> Party | None:
    particles = phrase.predicate.particles
    if particles and (particles != "ね" or phrase.ending is not Ending.PRESENT):
        return None
    if lexicon.PROGRAM_ACTIONS.isdisjoint((phrase.main_verb, phrase.verbal_noun)):
        is_service = _is_service(phrase)
    else:
        is_service = find_affected_party(phrase.sentence, phrase.main_index) is Party.RESPECTED
    is_promise = any(
        token.text in lexicon.PROMISE_ADVERBS for token in phrase.sentence.get_preceding(phrase.head)
    )
    return Party.SPEAKER if is_service or is_promise or phrase.verbal_noun in lexicon.SPEAKERS_NOUNS else None


@define_decision(
    "ja.honorific.actor-visit",
    "who goes to the listener, or has read their correspondence, is the speaker",
    Example("三時にそちらへ行きます。", "honorific", "三時にそちらへ伺います。"),
    Example("資料を見ました。", "honorific", "資料を拝見しました。"),
)
def _find_visitor(phrase: VerbPhrase) -> Party | None:
    words = {token.text for token in phrase.sentence.get_preceding(phrase.head)}
    is_visit = phrase.verb.base in ("行く", "訪ねる") and not words.isdisjoint(("そちら", "御社", "貴社"))
    is_receipt = (
        phrase.verb.base in ("見る", "読む", "受け取る")
        and phrase.ending is Ending.PAST
        and not words.isdisjoint(lexicon.CORRESPONDENCE)
    )
    return Party.SPEAKER if is_visit or is_receipt else None


@define_decision(
    "ja.honorific.actor-state",
    "a statement in います with no subject is the speaker's, since only a question asks about the listener",
    Example("原因を探しています。", "honorific", "原因を探しております。"),
)
def _find_state_holder(phrase: VerbPhrase) -> Party | None:
    is_statement = phrase.predicate.particles in ("", "よ") and phrase.ending is Ending.PRESENT
    is_active = phrase.tokens[phrase.main_index].lemma not in lexicon.VOICE_AUXILIARIES
    is_located = phrase.is_auxiliary or phrase.previous.text == "に"
    return Party.SPEAKER if phrase.lemma == "居る" and is_statement and is_active and is_located else None


_IMPLIED_ACTOR = DecisionChain(
    _find_offer_actor, _find_question_actor, _find_service_actor, _find_visitor, _find_state_holder
)


def _is_service(phrase: VerbPhrase) -> bool:
    return phrase.main_verb in lexicon.SERVICE_VERBS or phrase.verbal_noun in lexicon.SERVICE_NOUNS


def _is_personal_action(phrase: VerbPhrase) -> bool:
    if phrase.main_verb == "する":
        is_confirmation = phrase.tokens[phrase.sentence.first].text == "本当" and phrase.predicate.is_question
        return (
            phrase.verbal_noun in lexicon.PERSONAL_ACTS
            or phrase.verbal_noun in ("どう", "何", "に")
            or (is_confirmation and phrase.verbal_noun not in lexicon.EVENT_NOUNS)
        )
    if phrase.main_verb in lexicon.PERSONAL_VERBS or phrase.main_verb in ("知る", "働く", "困る", "悩む"):
        return True
    main_lemma = phrase.tokens[phrase.main_index].lemma
    is_naming = main_lemma == "言う" and phrase.ending is Ending.PRESENT and not phrase.is_auxiliary
    if main_lemma == "居る":  # 何人いますか is about others
        return phrase.previous.text == "に" and phrase.tokens[phrase.head - 2].text in ("どこ", "どちら")
    return phrase.main_verb in lexicon.RESPECTFUL_FORMS and not is_naming
