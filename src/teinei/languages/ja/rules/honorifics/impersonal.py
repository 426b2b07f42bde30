"""Predicates about things, which need no honorific form: です and ます are right in keigo too."""

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import has_participant_pronoun
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import PredicateKind
from teinei.languages.ja.morphology.verbs import Ending, is_stative
from teinei.languages.ja.syntax.actors import Party, Subject, find_personal_topic, find_subject
from teinei.languages.ja.syntax.predicates import Predicate
from teinei.languages.ja.syntax.sentences import Sentence
from teinei.languages.ja.syntax.verb_phrases import VerbPhrase


def is_impersonal_verb(phrase: VerbPhrase, source: SourceAnalysis | None) -> bool:
    subject = find_subject(phrase.sentence, phrase.main_index)
    if (subject and subject.party is not Party.THING) or find_personal_topic(phrase.sentence, phrase.head):
        return False
    return bool(_IS_IMPERSONAL.find_value(phrase, subject, source))


@define_decision(
    "ja.honorific.impersonal-event",
    "an event or a passive with no person as its subject needs no honorific form",
    Example("すぐ届きますので、待ってください。", "honorific", "すぐ届きますので、お待ちください。"),
)
def _accept_event(phrase: VerbPhrase, subject: Subject | None, source: SourceAnalysis | None) -> bool | None:
    main_lemma = phrase.tokens[phrase.main_index].lemma
    is_event = main_lemma in lexicon.EVENT_VERBS or phrase.verbal_noun in lexicon.EVENT_NOUNS
    if not is_event and main_lemma not in ("れる", "られる"):
        return None
    # 疲れていますか and 参加されますか are about the listener.
    return phrase.ending is not Ending.VOLITIONAL and (
        subject is not None or not phrase.predicate.is_question
    )


@define_decision(
    "ja.honorific.impersonal-subject",
    "a thing that acts needs no honorific form, but a thing with は may be the object of a person's act",
    Example(
        "端末は音を出しますが、安心してください。", "honorific", "端末は音を出しますが、ご安心ください。"
    ),
    Example("宿題は明日やります。", "honorific", is_unresolved=True),
)
def _decide_thing_subject(
    phrase: VerbPhrase, subject: Subject | None, source: SourceAnalysis | None
) -> bool | None:
    if subject is None:
        return None
    if phrase.predicate.is_question or phrase.ending is Ending.VOLITIONAL:
        return False
    if subject.particle == "が":
        return (
            phrase.main_verb not in lexicon.SERVICE_VERBS and phrase.verbal_noun not in lexicon.SERVICE_NOUNS
        )
    if source:
        return not has_participant_pronoun(source) or is_stative(phrase.tokens[phrase.head])
    words = [token.text for token in phrase.sentence.get_preceding(phrase.main_index)]
    return "を" in words[-4:] or is_stative(phrase.tokens[phrase.head])


_IS_IMPERSONAL = DecisionChain(_accept_event, _decide_thing_subject)


def is_impersonal_description(sentence: Sentence, predicate: Predicate) -> bool:
    """An adjective or a conjecture in です that states something about a thing: 高いです, 故障のようです."""
    word = sentence.tokens[predicate.head - 1]
    is_description = (
        predicate.kind is PredicateKind.ADJECTIVE
        or word.subpos == "助動詞語幹"
        or word.lemma in lexicon.MODAL_NOUNS
    )
    is_personal = word.lemma in lexicon.PERSONAL_ADJECTIVES or word.text in lexicon.PERSONAL_QUALITIES
    if not is_description or is_personal or predicate.is_question:
        return False
    subject = find_subject(sentence, predicate.head)
    if subject is None:  # 通学したそうです is about a person
        return not any(token.is_verb for token in sentence.get_preceding(predicate.head)[-3:])
    return subject.party is Party.THING and not find_personal_topic(sentence, predicate.head)
