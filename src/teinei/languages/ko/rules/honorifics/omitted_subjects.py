"""Constructions inside a clause whose omitted subject is the listener, with or without a source."""

from typing import NamedTuple

from teinei.english.verb_actors import Participant
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.verbs import Verb
from teinei.languages.ko.syntax.predicates import (
    has_human_agent,
    is_subject_relative,
    parse_main_verb,
    parse_non_honorific_verb,
)
from teinei.languages.ko.syntax.sentences import Mood
from teinei.languages.ko.syntax.subjects import (
    find_agent,
    find_source_actor,
    find_stated_subject,
    has_third_person_antecedent,
)
from teinei.languages.ko.syntax.words import Word


class MainClause(NamedTuple):
    mood: Mood
    words: list[Word]
    """The whole sentence."""

    @property
    def is_offer(self) -> bool:
        return self.words[-1].text.endswith("줄게")


def classify_omitted_subject(word: Word, main_clause: MainClause, analysis_input: AnalysisInput) -> Ternary:
    """Whether the verb `word` has the listener as its omitted subject."""
    if not lexicon.OMITTED_SUBJECT_CONSTRUCTION.search(f"{word.text} {word.following}"):
        return False
    verb = parse_non_honorific_verb(word)
    if verb is None or has_third_person_antecedent(word):
        return False
    source = analysis_input.get_source_at(word.start)
    if source and (
        not source.addresses_listener
        or find_source_actor(verb.lemma, source) not in (None, Participant.LISTENER)
    ):
        return False
    return _HAS_LISTENER_SUBJECT.find_value(word, verb, main_clause) or False


def _is_subjectless_action(word: Word, verb: Verb) -> bool:
    return verb.is_action and has_human_agent(word, verb) and find_agent(word, verb) is None


@define_decision(
    "ko.honorific.listener-condition",
    "a person's action in the condition of an order, an offer or -면 되다 is the listener's",
    Example("표를 잃어버렸다면 알려 줘.", "formal", "표를 잃어버리셨다면 알려 주세요."),
)
def _classify_condition(word: Word, verb: Verb, main_clause: MainClause) -> Ternary | None:
    if not verb.ending.endswith("면"):
        return None
    is_advice = word.following in lexicon.PERMISSIONS and main_clause.mood is Mood.STATEMENT
    if not (is_advice or main_clause.is_offer or main_clause.mood is Mood.IMPERATIVE):
        return False
    if verb.lemma in ("필요하", "궁금하"):
        return word.previous.startswith("도움") or verb.lemma == "궁금하"
    return _is_subjectless_action(word, verb)


@define_decision(
    "ko.honorific.listener-permission",
    "a statement in -어도 되다 permits the listener's action",
    Example("걱정하지 않아도 돼.", "formal", "걱정하지 않으셔도 돼요."),
)
def _classify_permission(word: Word, verb: Verb, main_clause: MainClause) -> Ternary | None:
    if not word.text.endswith("도") or word.following not in lexicon.PERMISSIONS:
        return None
    if main_clause.mood is not Mood.STATEMENT:
        return False
    if verb.stem != "않":
        return _is_subjectless_action(word, verb) or (verb.lemma == "하" and find_agent(word, verb) is None)
    main_word, main_verb = word.previous_word, parse_main_verb(word)
    return main_word is not None and main_verb is not None and _is_subjectless_action(main_word, main_verb)


@define_decision(
    "ko.honorific.listener-intention",
    "a question in -ㄹ 거야 asks what the listener will do, and 올 수 있어? whether the listener can come",
    Example("내일 참석할 거야?", "formal", "내일 참석하실 거예요?"),
)
def _classify_intention(word: Word, verb: Verb, main_clause: MainClause) -> Ternary | None:
    if word.following == "수" and main_clause.mood is Mood.QUESTION:
        return find_agent(word, verb) is None and verb.lemma in ("오", "참석하")
    if not word.following.startswith(("거야", "거니", "거지")):
        return None
    return (
        main_clause.mood is Mood.QUESTION and verb.ending in ("ᆯ", "을") and _is_subjectless_action(word, verb)
    )


@define_decision(
    "ko.honorific.fulfilled-request",
    "what was ordered or asked was so by the listener, if the sentence fulfils the request",
    Example("요청한 자료를 첨부했어.", "formal", "요청하신 자료를 첨부했어요."),
)
def _classify_request(word: Word, verb: Verb, main_clause: MainClause) -> Ternary | None:
    if verb.lemma not in lexicon.ORDERING_VERBS or verb.ending != "ᆫ" or is_subject_relative(word):
        return None
    if find_stated_subject(word, include_topics=False) or word.following.startswith(
        lexicon.NON_AGENT_NOUNS + lexicon.PERSON_NOUNS
    ):
        return False
    is_fulfilled = main_clause.mood is Mood.STATEMENT and (
        main_clause.is_offer
        or any(
            other.text.startswith(lexicon.FULFILMENT_VERBS)
            and other.previous != "안"
            and not other.text.endswith("지")
            for other in main_clause.words[-2:]
        )
    )
    # In a question it is the customer who speaks of an order.
    return is_fulfilled or (main_clause.mood is not Mood.QUESTION and UNDECIDED)


@define_decision(
    "ko.honorific.listener-preference",
    "원하는 with no subject is the listener's wish in an order or an offer",
    Example("원하는 색을 골라.", "formal", "원하시는 색을 고르세요."),
)
def _classify_preference(word: Word, verb: Verb, main_clause: MainClause) -> Ternary | None:
    if word.text != "원하는":
        return None
    if is_subject_relative(word) or find_stated_subject(word, include_topics=False):
        return False
    return main_clause.is_offer or main_clause.mood is Mood.IMPERATIVE or UNDECIDED


_HAS_LISTENER_SUBJECT = DecisionChain[[Word, Verb, MainClause], Ternary](
    _classify_condition, _classify_permission, _classify_intention, _classify_request, _classify_preference
)
