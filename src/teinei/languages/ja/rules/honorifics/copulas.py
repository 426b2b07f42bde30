"""Raising a predicate in です to keigo."""

from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import PredicateKind, parse_plain_form
from teinei.languages.ja.morphology.keigo import add_honorific_prefix, can_take_prefix
from teinei.languages.ja.morphology.verbs import Ending
from teinei.languages.ja.rules.honorifics import outcomes
from teinei.languages.ja.rules.honorifics.actors import find_actor
from teinei.languages.ja.rules.honorifics.impersonal import is_impersonal_description
from teinei.languages.ja.rules.honorifics.markers import RESPECTFUL_ADJECTIVE
from teinei.languages.ja.rules.honorifics.outcomes import NO_FORM, RaisingResult
from teinei.languages.ja.rules.honorifics.verbs import write_respectful_form
from teinei.languages.ja.syntax.actors import (
    Party,
    Subject,
    classify_party,
    find_personal_topic,
    find_subject,
)
from teinei.languages.ja.syntax.predicates import Predicate
from teinei.languages.ja.syntax.sentences import Sentence
from teinei.languages.ja.syntax.verb_phrases import VerbPhrase


def raise_desu(sentence: Sentence, predicate: Predicate, analysis_input: AnalysisInput) -> RaisingResult:
    if result := _DESU_FORM.find_value(sentence, predicate, analysis_input):
        return result
    if is_impersonal_description(sentence, predicate):
        return outcomes.NO_FORM_NEEDED
    return _raise_copula(sentence, predicate)


@define_decision(
    "ja.honorific.raise-no-desu",
    "the verb before のです can take only a respectful form, since a courteous verb needs ます",
    Example("何を読むのですか。", "honorific", "何をお読みになるのですか。"),
)
def _raise_nominalized_verb(
    sentence: Sentence, predicate: Predicate, analysis_input: AnalysisInput
) -> RaisingResult | None:
    tokens = sentence.tokens
    previous = tokens[predicate.head - 1]
    if previous.lemma != "の" or previous.subpos != "準体助詞":
        return None
    inflection = parse_plain_form(tokens, predicate.head - 2)
    if (
        inflection is None
        or inflection.kind is not PredicateKind.VERB
        or tokens[inflection.head].lemma == "有る"
    ):
        return NO_FORM
    phrase = VerbPhrase(sentence, predicate, inflection.head, inflection.ending)
    actor = find_actor(phrase, analysis_input.get_source_at(tokens[inflection.head].start))
    return write_respectful_form(phrase) if actor is Party.RESPECTED else NO_FORM


@define_decision(
    "ja.honorific.raise-dou-ii",
    "in a question, どう becomes いかが and いい becomes よろしい",
    Example("紅茶はどうですか。", "honorific", "紅茶はいかがですか。"),
)
def _raise_question_word(
    sentence: Sentence, predicate: Predicate, analysis_input: AnalysisInput
) -> RaisingResult | None:
    word = sentence.tokens[predicate.head - 1]
    if not predicate.is_question or word.text not in lexicon.HONORIFIC_ADJECTIVES:
        return None
    if sentence.tokens[predicate.head - 2].text in ("が", "と"):
        return None
    return outcomes.COURTEOUS_FORM.create_edit(word.start, word.end, lexicon.HONORIFIC_ADJECTIVES[word.text])


@define_decision(
    "ja.honorific.raise-quality",
    "an honoured person's quality takes お",
    Example("先生は絵が上手です。", "honorific", "先生は絵がお上手です。"),
)
def _raise_quality(
    sentence: Sentence, predicate: Predicate, analysis_input: AnalysisInput
) -> RaisingResult | None:
    word = sentence.tokens[predicate.head - 1]
    if word.text not in lexicon.PERSONAL_QUALITIES:
        return None
    possessor = _find_quality_possessor(sentence, predicate.head)
    if possessor is Party.SPEAKER and predicate.kind is PredicateKind.COPULA:
        return None
    if possessor is Party.RESPECTED or (possessor is None and predicate.is_question):
        if word.text not in lexicon.O_NOUNS or not can_take_prefix(sentence.tokens, predicate.head - 1):
            return NO_FORM
        return RESPECTFUL_ADJECTIVE.create_edit(word.start, word.end, add_honorific_prefix(word.text))
    return outcomes.NOT_HONORED if possessor else outcomes.UNKNOWN_ACTOR


_DESU_FORM = DecisionChain(_raise_nominalized_verb, _raise_question_word, _raise_quality)


def _find_quality_possessor(sentence: Sentence, head: int) -> Party | None:
    """The topic has the quality, and が may mark what is liked: 私は先生が好きです."""
    if topic := find_personal_topic(sentence, head):
        return topic
    subject = find_subject(sentence, head)
    if subject is None or subject.party is Party.THING:
        return None
    return (
        None
        if subject.particle == "が" and sentence.tokens[head - 1].text in ("好き", "嫌い")
        else subject.party
    )


class _CopulaClause:
    """A noun with です.

    Attributes:
        subject: The nearest subject or topic.
        described_party: Its referent, or the personal topic above a subject with が: 先生は絵が上手です.
        noun_party: The referent of the noun.
    """

    def __init__(self, sentence: Sentence, predicate: Predicate) -> None:
        self.sentence, self.predicate = sentence, predicate
        self.noun = sentence.tokens[predicate.head - 1]
        self.noun_party = classify_party(sentence.tokens, predicate.head - 1)
        self.subject = subject = find_subject(sentence, predicate.head)
        topic = (
            find_personal_topic(sentence, predicate.head) if subject and subject.particle == "が" else None
        )
        self.described_party = topic or (subject.party if subject else None)

    @property
    def span(self) -> tuple[int, int]:
        return self.sentence.get_span(self.predicate.head, self.predicate.last)


def _raise_copula(sentence: Sentence, predicate: Predicate) -> RaisingResult:
    """です is でいらっしゃいます of an honoured person, and でございます of oneself and of things."""
    noun = sentence.tokens[predicate.head - 1]
    if (
        predicate.kind is not PredicateKind.COPULA
        or predicate.ending not in (Ending.PRESENT, Ending.PAST)
        or noun.subpos == "助動詞語幹"
        or sentence.tokens[predicate.last + 1].text == "って"
        or noun.lemma in lexicon.MODAL_NOUNS
        or not (noun.is_nominal or noun.subpos == "括弧閉")
    ):
        return NO_FORM
    clause = _CopulaClause(sentence, predicate)
    if clause.described_party is not Party.SPEAKER and (result := _COPULA_FORM.find_value(clause)):
        return result
    return outcomes.COURTEOUS_COPULA.create_edit(*clause.span, "でござい" + predicate.ending.value)


@define_decision(
    "ja.honorific.copula-respected",
    "です about an honoured person becomes でいらっしゃいます",
    Example("先生は医者です。", "honorific", "先生は医者でいらっしゃいます。"),
)
def _raise_respected_copula(clause: _CopulaClause) -> RaisingResult | None:
    if Party.RESPECTED not in (clause.described_party, clause.noun_party):
        return None
    has_thing_subject = clause.subject is not None and clause.subject.party is Party.THING
    if clause.described_party is Party.RESPECTED and has_thing_subject and not clause.noun.is_adjectival_noun:
        return NO_FORM
    return outcomes.RESPECTFUL_COPULA.create_edit(
        *clause.span, "でいらっしゃい" + clause.predicate.ending.value
    )


@define_decision(
    "ja.honorific.copula-third-person",
    "です about any other person stays polite",
    Example("弟は学生です。", "honorific", is_unresolved=True),
)
def _reject_third_person_copula(clause: _CopulaClause) -> RaisingResult | None:
    is_person_noun = clause.noun_party is Party.OTHER and clause.noun.usage != "人名"
    return outcomes.NOT_HONORED if clause.described_party is Party.OTHER or is_person_noun else None


@define_decision(
    "ja.honorific.copula-maybe-listener",
    "です that may describe the listener cannot become でございます",
    Example("出張ですか。", "honorific", is_unresolved=True),
)
def _reject_possible_listener(clause: _CopulaClause) -> RaisingResult | None:
    predicate = clause.predicate
    has_prefix = clause.sentence.tokens[predicate.head - 2].lemma == "御"
    may_describe_person = (
        clause.subject in (None, Subject(Party.THING, "が")) or clause.noun.text in lexicon.KINDS_OF_PERSON
    )
    is_addressed = predicate.is_question or predicate.particles or has_prefix
    return outcomes.UNKNOWN_ACTOR if is_addressed and may_describe_person else None


_COPULA_FORM = DecisionChain(_raise_respected_copula, _reject_third_person_copula, _reject_possible_listener)
