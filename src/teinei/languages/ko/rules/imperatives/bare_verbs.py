"""The mood of -어 or -어요 on a bare action verb, which may be a statement, an order or a proposal."""

import re

from teinei.english.persons import has_first_person_subject, has_third_person_participant
from teinei.english.sentence_mood import is_subjectless_description
from teinei.english.verb_actors import Participant
from teinei.english.word_cues import has_any_word, has_please, has_proposal
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.verbs import Verb
from teinei.languages.ko.rules.imperatives.predicate import Predicate
from teinei.languages.ko.syntax.predicates import has_human_agent, has_object, is_conjectural_boda, is_meeting
from teinei.languages.ko.syntax.sentences import Mood
from teinei.languages.ko.syntax.subjects import (
    find_agent,
    find_stated_subject,
    has_nominative,
    has_third_person_antecedent,
    is_speaker_sole_benefactor,
    iter_preceding_in_clause,
)
from teinei.languages.ko.syntax.words import iter_preceding_words
from teinei.types import Formality

_LIST_NUMBER = re.compile(r"(?:^|\s)(?:\d{1,2}[.)]|[①-⑨])\s*$")
_MAX_LIST_NUMBER_LENGTH = 8
_REQUEST_MODALS = frozenset("can could would will need like want".split())


def classify_bare_verb(predicate: Predicate) -> Mood:
    return (
        _MOOD_OF_BARE_VERB.find_value(predicate, find_agent(predicate.word, predicate.verb)) or Mood.UNKNOWN
    )


def can_be_imperative(verb: Verb) -> bool:
    return verb.stem not in lexicon.NON_IMPERATIVE_VERBS and verb.lemma not in lexicon.NON_IMPERATIVE_VERBS


@define_decision(
    "ko.imperative.prohibition", "-지 마 is a prohibition", Example("뛰지 마.", "formal", "뛰지 마세요.")
)
def _match_prohibition(predicate: Predicate, subject: Participant | None) -> Mood | None:
    word, verb = predicate.word, predicate.verb
    is_prohibition = verb.stem == "말" and (
        word.previous.endswith("지") or verb.head.endswith(("지", "걱정")) or word.text == "마"
    )
    return Mood.IMPERATIVE if is_prohibition else None


@define_decision(
    "ko.imperative.wish-with-adjective",
    "a wish with 좋은 or a similar adjective is imperative",
    Example("좋은 주말 보내!", "formal", "좋은 주말 보내세요!"),
)
def _match_wish_with_adjective(predicate: Predicate, subject: Participant | None) -> Mood | None:
    is_wish = _is_wish(predicate) and any(
        word.text in lexicon.WISH_ADJECTIVES for word in predicate.ending.clause[-3:]
    )
    return Mood.IMPERATIVE if is_wish else None


@define_decision(
    "ko.imperative.declarative-construction",
    "the speaker's action, a negation, an obligation or a conjecture is a statement",
    Example("이제 가야 해.", "honorific", "이제 가야 합니다."),
)
def _match_declarative_construction(predicate: Predicate, subject: Participant | None) -> Mood | None:
    word, verb = predicate.word, predicate.verb
    complement = verb.head or word.previous
    is_statement = (
        subject is Participant.SPEAKER
        or word.previous in ("안", "못")
        or (verb.stem == "하" and complement.endswith(lexicon.BEFORE_AUXILIARY_HADA))
        or is_conjectural_boda(word, verb)
        or (verb.lemma == "보" and not verb.is_auxiliary and is_meeting(word))
        or (verb.lemma in ("연락하", "문의하") and word.previous.endswith(lexicon.REASONS_FOR_CONTACT))
    )
    return Mood.STATEMENT if is_statement else None


@define_decision(
    "ko.imperative.wish",
    "a wish or farewell with no subject is imperative",
    Example("조심해서 잘 가.", "formal", "조심해서 잘 가세요."),
)
def _match_wish(predicate: Predicate, subject: Participant | None) -> Mood | None:
    return Mood.IMPERATIVE if subject is None and _is_wish(predicate) else None


def _is_wish(predicate: Predicate) -> bool:
    """좋은 하루 보내, 잘 가."""
    lemma, previous = predicate.verb.lemma, predicate.word.previous
    if (previous, lemma) in lexicon.WISH_COLLOCATIONS:
        return not predicate.has_any_word(lexicon.HABITUAL_ADVERBS)
    if lemma == "받":
        return previous == "많이" and any(word.text == "복" for word in predicate.ending.clause)
    if lemma in ("보내", "되"):
        return previous in lexicon.WISH_COMPLEMENTS
    return previous == "잘" and lemma in ("가", "자") and len(predicate.ending.clause) < 4


@define_decision(
    "ko.imperative.non-volitional-verb",
    "a verb of state or perception has no imperative",
    Example("잘 몰라.", "honorific", "잘 모릅니다."),
)
def _match_non_volitional_verb(predicate: Predicate, subject: Participant | None) -> Mood | None:
    if can_be_imperative(predicate.verb):
        return None
    is_ordered = predicate.source and predicate.source.has_imperative and predicate.verb.stem == "하"
    is_plain = predicate.ending.formality is Formality.INFORMAL
    return None if is_ordered and is_plain and subject is None else Mood.STATEMENT


@define_decision(
    "ko.imperative.possible-proposal",
    "-어 is a proposal for “let's” or after 우리 같이, and may be one after 같이",
    Example("같이 가요.", "honorific", is_unresolved=True),
)
def _match_possible_proposal(predicate: Predicate, subject: Participant | None) -> Mood | None:
    if subject is not None or predicate.verb.stem in lexicon.BENEFACTIVE_VERBS:
        return None
    if source := predicate.source:
        if has_proposal(source):
            return Mood.PROPOSAL
        if source.has_imperative or has_first_person_subject(source):
            return None
    clause = predicate.ending.clause
    is_joint = predicate.verb.lemma == "함께하" or any(
        word.text in lexicon.JOINT_ADVERBS and not word.previous.endswith(("와", "과", "랑", "하고"))
        for word in clause
    )
    if not is_joint or predicate.has_any_word(lexicon.HABITUAL_ADVERBS):
        return None
    return Mood.PROPOSAL if clause[0].text == "우리" else Mood.UNKNOWN


@define_decision(
    "ko.imperative.bare-haeyo",
    "a polite imperative has -세요, so -어요 is a statement unless it is a request or the invitation 해 봐요",
    Example("좀 도와줘요.", "honorific", "좀 도와주십시오."),
)
def _classify_bare_haeyo(predicate: Predicate, subject: Participant | None) -> Mood | None:
    if predicate.ending.formality is not Formality.FORMAL:
        return None
    if subject is Participant.OTHER:
        return Mood.STATEMENT
    source, lemma = predicate.source, predicate.verb.lemma
    if predicate.is_attemptive:
        return Mood.IMPERATIVE if source and source.has_imperative else Mood.UNKNOWN
    is_personal = lemma in lexicon.PERSONAL_ORDER_VERBS
    if source and source.has_imperative and (is_personal or has_please(source)):
        return Mood.IMPERATIVE
    is_plea = predicate.is_request_verb and (predicate.word.previous == "좀" or lemma == "도와주")
    is_urged = is_personal and not source and predicate.has_any_word(lexicon.URGING_ADVERBS)
    if is_plea or lemma in lexicon.WISH_VERBS:
        return Mood.IMPERATIVE
    return Mood.UNKNOWN if is_urged else Mood.STATEMENT


@define_decision(
    "ko.imperative.source-mood",
    "a bare action verb has the mood of its source",
    Example("여기 앉아.", "formal", "여기 앉으세요.", source="Sit here."),
)
def _classify_by_source(predicate: Predicate, subject: Participant | None) -> Mood | None:
    if (source := predicate.source) is None:
        return None
    if source.has_imperative:
        is_nominative = find_stated_subject(predicate.word, include_topics=False) is Participant.OTHER
        return Mood.UNKNOWN if is_nominative and not predicate.is_request_verb else Mood.IMPERATIVE
    if predicate.is_request_verb and subject is None and source.has_second_person:
        is_description = (
            not predicate.is_attemptive
            and has_any_word(source, {"it", "this"})
            and not has_any_word(source, _REQUEST_MODALS)
        )
        return Mood.STATEMENT if is_description else None
    # An English imperative with a rare verb is not recognised, so a statement needs its own evidence.
    is_statement = (
        has_first_person_subject(source)
        or has_third_person_participant(source)
        or is_subjectless_description(source)
    )
    return Mood.STATEMENT if is_statement else None


@define_decision(
    "ko.imperative.third-person-subject",
    "a verb with a third-person subject is a statement, unless it can be a request",
    Example("비가 내려.", "honorific", "비가 내립니다."),
)
def _classify_third_person(predicate: Predicate, subject: Participant | None) -> Mood | None:
    if subject is not Participant.OTHER:
        return None
    is_plea = predicate.is_request_verb and predicate.has_any_word(lexicon.URGING_ADVERBS | {"좀"})
    return Mood.UNKNOWN if is_plea else Mood.STATEMENT


@define_decision(
    "ko.imperative.habitual-statement",
    "an adverb such as 요즘 or 주로 describes a habit",
    Example("주로 집에서 요리해.", "honorific", "주로 집에서 요리합니다."),
)
def _match_habitual_statement(predicate: Predicate, subject: Participant | None) -> Mood | None:
    words_of_verb = iter_preceding_in_clause(predicate.word)
    return Mood.STATEMENT if any(word.text in lexicon.HABITUAL_ADVERBS for word in words_of_verb) else None


@define_decision(
    "ko.imperative.request",
    "-어 줘, -어 봐, -도록 해 and a verb after an adverb such as 빨리 are imperative",
    Example("빨리 앉아.", "formal", "빨리 앉으세요."),
)
def _match_request(predicate: Predicate, subject: Participant | None) -> Mood | None:
    verb, source = predicate.verb, predicate.source
    if verb.stem in lexicon.BENEFACTIVE_VERBS and source and is_speaker_sole_benefactor(source):
        return Mood.STATEMENT
    is_request = (
        predicate.is_request_verb
        or predicate.has_any_word(lexicon.URGING_ADVERBS)
        or verb.lemma in lexicon.WISH_VERBS
        or (verb.lemma == "하" and predicate.word.previous.endswith("도록"))
    )
    return Mood.IMPERATIVE if is_request else None


@define_decision(
    "ko.imperative.continued-subject",
    "the subject 나 or 그 of the previous sentence carries over, except to an instruction",
    Example(
        "나는 음악을 좋아해. 그래서 기타를 쳐.", "honorific", "저는 음악을 좋아합니다. 그래서 기타를 칩니다."
    ),
)
def _match_continued_subject(predicate: Predicate, subject: Participant | None) -> Mood | None:
    word = predicate.word
    has_antecedent = has_third_person_antecedent(word) or any(
        other.text in lexicon.SPEAKER_TOPICS for other in iter_preceding_words(word)
    )
    is_statement = (
        has_antecedent and subject is None and predicate.verb.lemma not in lexicon.INSTRUCTION_VERBS
    )
    return Mood.STATEMENT if is_statement else None


@define_decision(
    "ko.imperative.instruction",
    "a verb of manuals, a numbered step, or a person's action after a premise or a step is imperative",
    Example("코드를 입력해.", "formal", "코드를 입력하세요."),
)
def _match_instruction(predicate: Predicate, subject: Participant | None) -> Mood | None:
    word, verb, clause = predicate.word, predicate.verb, predicate.ending.clause
    is_opening_hours = word.previous == "문을" and verb.lemma in ("열", "닫")
    if (is_opening_hours or predicate.has_any_word(lexicon.FREQUENCY_ADVERBS)) and not predicate.source:
        return Mood.UNKNOWN
    if has_object(word) and has_nominative(word):  # 앱이 삭제된 파일을 복구해
        return Mood.UNKNOWN
    start = clause[0].start
    is_step = _LIST_NUMBER.search(
        predicate.analysis_input.text[max(start - _MAX_LIST_NUMBER_LENGTH, 0) : start]
    )
    is_personal = has_human_agent(word, verb) or verb.lemma in lexicon.PERSONAL_ORDER_VERBS
    is_advice = is_personal and any(
        other.text.endswith(("려면", "다면", "니까")) or other.text in lexicon.STEP_NOUNS for other in clause
    )
    return Mood.IMPERATIVE if verb.lemma in lexicon.INSTRUCTION_VERBS or is_step or is_advice else None


@define_decision(
    "ko.imperative.performative",
    "a verb such as 초대하다 or 안내하다 with no subject is the speaker's announcement",
    Example("새 메뉴를 소개해.", "honorific", "새 메뉴를 소개합니다."),
)
def _match_performative(predicate: Predicate, subject: Participant | None) -> Mood | None:
    return Mood.STATEMENT if predicate.verb.lemma in lexicon.PERFORMATIVE_VERBS else None


@define_decision(
    "ko.imperative.declarative-source",
    "with no cue of an order, a verb whose source has no imperative is a statement",
    Example("매주 서울에 가.", "honorific", "매주 서울에 갑니다.", source="The bus goes to Seoul weekly."),
)
def _match_declarative_source(predicate: Predicate, subject: Participant | None) -> Mood | None:
    return Mood.STATEMENT if predicate.source and not has_object(predicate.word) else None


_MOOD_OF_BARE_VERB = DecisionChain(
    _match_prohibition,
    _match_wish_with_adjective,
    _match_declarative_construction,
    _match_wish,
    _match_non_volitional_verb,
    _match_possible_proposal,
    _classify_bare_haeyo,
    _classify_by_source,
    _classify_third_person,
    _match_habitual_statement,
    _match_request,
    _match_continued_subject,
    _match_instruction,
    _match_performative,
    _match_declarative_source,
)
