"""Adding -시- and the respectful and humble words inside a clause."""

from collections.abc import Iterator
from functools import lru_cache

from teinei.english.analysis import SourceAnalysis
from teinei.english.verb_actors import (
    Modal,
    Participant,
    is_listener_modal_subject,
    is_listener_sole_actor,
)
from teinei.grammar.analysis import Ambiguity, AnalysisInput
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Undecided, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import can_be_form_of, get_final_consonant
from teinei.languages.ko.morphology.verbs import Verb
from teinei.languages.ko.rules.honorifics.benefactives import raise_benefactive
from teinei.languages.ko.rules.honorifics.omitted_subjects import MainClause, classify_omitted_subject
from teinei.languages.ko.rules.honorifics.verb_forms import add_honorific, has_other_recipient
from teinei.languages.ko.syntax.predicates import (
    has_human_agent,
    has_object,
    is_subject_relative,
    parse_non_honorific_verb,
)
from teinei.languages.ko.syntax.sentences import Mood
from teinei.languages.ko.syntax.subjects import find_listener_lemmas, find_source_actor, find_stated_subject
from teinei.languages.ko.syntax.words import Break, Word
from teinei.types import Edit, Formality

_RESPECTFUL_VERB = Rule(
    "ko.honorific.respectful-verb",
    "respectful verb for the listener",
    Example("다시 말해 줘.", "formal", "다시 말씀해 주세요."),
)
_RESPECTFUL_NOUN = Rule(
    "ko.honorific.respectful-noun",
    "respectful noun for the listener",
    Example("너의 말이 맞아.", "formal", "당신의 말씀이 맞아요."),
)
_LISTENER_SI = Rule(
    "ko.honorific.listener-si",
    "-시- for the listener",
    Example("와 줘서 고마워.", "formal", "와 주셔서 고마워요."),
)
_UNEXPLAINED_SUBJECT = Rule(
    "ko.honorific.unexplained-subject",
    "this verb needs an honorific form if its omitted subject is the listener",
    Example("주문한 책이 두꺼워.", "honorific", "주문한 책이 두껍습니다.", is_unresolved=True),
)
_FORMAL_CONNECTIVE = Rule(
    "ko.honorific.formal-connective",
    "the form of this connective in 합쇼체",
    Example("근데 방이 좁아요.", "honorific", "그런데 방이 좁습니다."),
)
_FORMAL_FAREWELL = Rule(
    "ko.honorific.formal-farewell",
    "the farewell of 합쇼체",
    Example("잘 가.", "honorific", "안녕히 가십시오."),
)
_HUMBLE_VERB = Rule(
    "ko.honorific.humble-verb",
    "humble verb for the speaker",
    Example(
        "지도를 보내 줄 수 있어.", "formal", "지도를 보내 드릴 수 있어요.", source="I can send you a map."
    ),
)


def raise_non_final_words(
    words: list[Word], main_clause: MainClause, target: Formality, analysis_input: AnalysisInput
) -> Iterator[Edit | Ambiguity]:
    """좋아하는 영화가 뭐야? → 좋아하시는 영화가 뭐예요? `words` are those of `main_clause` with no ending."""
    names_listener = any(word.text in lexicon.LISTENER_SUBJECTS for word in main_clause.words)
    mood = main_clause.mood
    # In a chain of steps only the last verb takes -시-: 열고 선택하세요.
    is_instruction = mood is Mood.IMPERATIVE and not main_clause.words[-1].text.endswith("줘")
    for word in words:
        if word.text == "말해" and _is_courteous_auxiliary(word, main_clause):
            yield _RESPECTFUL_VERB.create_edit(word.start, word.end, "말씀해")
        elif word.previous in lexicon.LISTENER_POSSESSIVES and (
            match := lexicon.SPEECH_NOUN.fullmatch(word.text)
        ):
            yield _RESPECTFUL_NOUN.create_edit(word.start, word.end, "말씀" + match[1])
        elif word.text == "끼쳐서" and lexicon.APOLOGY.match(analysis_input.text, word.end):
            yield _HUMBLE_VERB.create_edit(word.start, word.end, "끼쳐 드려서")
        elif _can_be_verb(word.text) and not (is_instruction and _is_earlier_step(word)):
            verb = _raise_verb(word, mood, names_listener, analysis_input) or _raise_subjectless_verb(
                word, main_clause, analysis_input
            )
            if isinstance(verb, Verb):
                rule = _LISTENER_SI if verb.is_respectful else _HUMBLE_VERB
                yield rule.create_edit(word.start, word.end, verb.spell_word())
            elif verb is UNDECIDED and target is Formality.HONORIFIC:  # -시- is optional in 해요체
                yield Ambiguity(word.start, word.end, _UNEXPLAINED_SUBJECT)


def _is_courteous_auxiliary(word: Word, main_clause: MainClause) -> bool:
    """Whether the auxiliary after `word` becomes 주세요, 보세요, 주실래요 or 드릴게요."""
    if word.following in ("줄게", "줄래"):
        return word.following == "줄래" or not has_other_recipient(word)
    return main_clause.mood is Mood.IMPERATIVE and word.following.startswith(("줘", "봐"))


def _is_earlier_step(word: Word) -> bool:
    return word.text.endswith("고") or word.following in lexicon.STEP_NOUNS


def raise_to_deferential_words(words: list[Word], is_order: bool) -> Iterator[Edit]:
    for word in words:
        if (
            word.text == "잘"
            and word.following in ("가", "가요", "가세요", "자", "자요")
            and not word.previous
            and is_order
        ):
            yield _FORMAL_FAREWELL.create_edit(word.start, word.end, "안녕히")
        elif form := lexicon.DEFERENTIAL_CONNECTIVES.get(word.text):
            yield _FORMAL_CONNECTIVE.create_edit(word.start, word.end, form)


def _raise_subjectless_verb(
    word: Word, main_clause: MainClause, analysis_input: AnalysisInput
) -> Verb | Undecided | None:
    if lexicon.BENEFACTIVE_FORM.search(word.text):
        return None
    verdict = classify_omitted_subject(word, main_clause, analysis_input)
    verb = parse_non_honorific_verb(word) if verdict is True else None
    return add_honorific(verb, word) if verb else UNDECIDED if verdict is UNDECIDED else None


@lru_cache(maxsize=1 << 14)
def _can_be_verb(text: str) -> bool:
    """A prefilter by spelling, which avoids most calls to Kiwi."""
    has_ending = lexicon.NON_FINAL_ENDING.search(text) is not None or get_final_consonant(text[-1]) in (
        "ㄴ",
        "ㄹ",
    )
    return has_ending and text not in lexicon.VERB_HOMOGRAPHS and not lexicon.NOUN_WITH_PARTICLE.search(text)


def _raise_verb(
    word: Word, mood: Mood, names_listener: bool, analysis_input: AnalysisInput
) -> Verb | Undecided | None:
    is_question = mood is Mood.QUESTION
    if lexicon.BENEFACTIVE_FORM.search(word.text):
        return raise_benefactive(word, mood, analysis_input)
    source = analysis_input.get_source_at(word.start)
    is_about_listener = _is_listener_expression(word, is_question) and (
        source is None or source.addresses_listener
    )
    if is_about_listener and find_stated_subject(word) in (None, Participant.LISTENER):
        verb = parse_non_honorific_verb(word)
        needs_si = True
    elif mood is Mood.IMPERATIVE and word.text.endswith("려면"):  # 계속하시려면 누르세요
        verb = parse_non_honorific_verb(word)
        needs_si = verb is not None and _can_take_si(word, verb) and find_stated_subject(word) is None
    elif names_listener or _can_be_listener_action(word, is_question, source):
        verb = parse_non_honorific_verb(word)
        needs_si = (
            verb is not None
            and _can_take_si(word, verb)
            and _is_listener_action(word, verb, is_question, source)
        )
    else:
        return None
    return add_honorific(verb, word) if verb and needs_si else None


def _is_listener_expression(word: Word, is_question: bool) -> bool:
    """A set clause, a wish, or a question about tastes or experience that names no one else."""
    if word.text in lexicon.LISTENER_SET_CLAUSES or (
        word.text == "바쁜" and word.following in ("중에도", "와중에도")
    ):
        return True
    if word.text[-1] in "기길" and word.following.startswith(("바라", "바래", "바란")):
        is_nominal = any(morpheme.tag == "ETN" for morpheme in word.analyze_in_context())
        return is_nominal and "되" not in word.text and "좋" not in word.text
    is_experience = word.following in ("적", "적이", "적은") and get_final_consonant(word.text[-1]) == "ㄴ"
    return (
        is_question
        and (is_experience or word.text in lexicon.PREFERENCE_MODIFIERS)
        and not is_subject_relative(word)
    )


def _can_be_listener_action(word: Word, is_question: bool, source: SourceAnalysis | None) -> bool:
    """A prefilter by spelling and `source`, which avoids most calls to Kiwi."""
    if source is None or not source.addresses_listener:
        return False
    if can_be_form_of(word.text, find_listener_lemmas(source)):
        return True
    modal = _find_modal(word)
    return _has_listener_construction(word, modal, is_question, source) or (
        is_listener_sole_actor(source)
        and (modal is not None or has_object(word) or can_be_form_of(word.text, lexicon.HUMAN_AGENT_VERBS))
    )


def _is_listener_action(word: Word, verb: Verb, is_question: bool, source: SourceAnalysis | None) -> bool:
    modal = _find_modal(word)
    if source and (actor := find_source_actor(verb.lemma, source)):
        subject = find_stated_subject(word, include_topics=verb.ending_tag != "ETM" or modal is not None)
        return actor is Participant.LISTENER and subject in (None, Participant.LISTENER)
    subject = find_stated_subject(word)
    is_personal = has_human_agent(word, verb)
    if subject or source is None:
        return subject is Participant.LISTENER and (
            is_personal or word.following.startswith(lexicon.NON_AGENT_NOUNS)
        )
    return _has_listener_construction(word, modal, is_question, source) or (
        (is_personal or (is_question and modal is not None)) and is_listener_sole_actor(source)
    )


def _has_listener_construction(
    word: Word, modal: Modal | None, is_question: bool, source: SourceAnalysis
) -> bool:
    """Whether `source` has the construction of `word` with the subject "you".

    That is `modal`, or -ㄴ 거야?, which asks about the verb before it: 거기 간 거야? is "did you go there?".
    """
    if modal and is_listener_modal_subject(modal, source):
        return True
    return is_question and word.following in ("거야", "거니", "건가") and source.has_question_to_listener


def _find_modal(word: Word) -> Modal | None:
    if word.text.endswith("야") or word.following.startswith("필요"):
        return Modal.MUST
    if get_final_consonant(word.text[-1]) != "ㄹ":
        return None
    if word.following in ("수", "수도", "수가", "수는"):
        return Modal.CAN
    return Modal.WILL if word.following.startswith(("거", "것", "겁", "건")) else None


def _can_take_si(word: Word, verb: Verb) -> bool:
    """Whether `verb` is an action, in a form whose subject is that of a clause and not the noun after it."""
    verdict = _CAN_TAKE_SI.find_value(word, verb)
    if verdict is None:
        return verb.ending in lexicon.CONNECTIVES_WITH_SI and not word.following.startswith("위")  # -기 위해
    return verdict


@define_decision(
    "ko.honorific.non-agentive-verb",
    "a state or a verb without an agent takes no -시- inside a clause",
    Example("너는 좋겠지만 나는 싫어.", "formal", "당신은 좋겠지만 저는 싫어요."),
)
def _exclude_non_agentive_verb(word: Word, verb: Verb) -> bool | None:
    is_action = verb.is_action or verb.stem == "싶"
    is_excluded = (
        not is_action or verb.stem in lexicon.NEVER_RESPECTFUL or verb.lemma in lexicon.NON_AGENTIVE_VERBS
    )
    return False if is_excluded else None


@define_decision(
    "ko.honorific.auxiliary",
    "the auxiliaries of -다 보면 and -어야 하다 take no -시-, which belongs to the verb before them",
    Example("하다 보면 쉬워.", "formal", "하다 보면 쉬워요.", source="You will see that it gets easy."),
)
def _exclude_auxiliary(word: Word, verb: Verb) -> bool | None:
    complement = verb.head or word.previous
    is_auxiliary = (verb.stem == "보" and complement.endswith(("다", "고"))) or (
        verb.stem == "하" and complement.endswith(("야", "려고", "려"))
    )
    return False if is_auxiliary else None


@define_decision(
    "ko.honorific.adnominal",
    "an adnominal verb takes -시- unless the noun after it is its subject or marks a conjecture",
    Example(
        "주문한 책이 도착했어.",
        "formal",
        "주문하신 책이 도착했어요.",
        source="The book you ordered has arrived.",
    ),
)
def _classify_adnominal(word: Word, verb: Verb) -> bool | None:
    if verb.ending_tag != "ETM":
        return None
    return (
        verb.ending in lexicon.ADNOMINAL_ENDINGS
        and not word.following.startswith(lexicon.CONJECTURE_HEADS + lexicon.PERSON_NOUNS)
        and word.next_break is Break.SPACE
        and not is_subject_relative(word)
    )


@define_decision(
    "ko.honorific.connective-go",
    "-고 takes -시- unless an auxiliary follows it",
    Example(
        "책을 읽고 알려 줘.",
        "formal",
        "책을 읽으시고 알려 주세요.",
        source="Please read the book and tell me.",
    ),
)
def _classify_connective_go(word: Word, verb: Verb) -> bool | None:
    if verb.ending != "고":
        return None
    return not word.following.startswith(lexicon.AUXILIARIES_AFTER_GO) and verb.stem != "말"


_CAN_TAKE_SI = DecisionChain(
    _exclude_non_agentive_verb, _exclude_auxiliary, _classify_adnominal, _classify_connective_go
)
