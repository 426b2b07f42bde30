"""Whether the listener is the subject of a question, whose final verb then takes -시-."""

from collections.abc import Iterator

from teinei.english.persons import has_first_person_subject, has_third_person_participant
from teinei.english.verb_actors import Participant
from teinei.grammar.analysis import Ambiguity, AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.verbs import Verb
from teinei.languages.ko.syntax.predicates import (
    has_human_agent,
    is_conjectural_boda,
    parse_final_verb,
    parse_main_verb,
)
from teinei.languages.ko.syntax.sentences import Ending
from teinei.languages.ko.syntax.subjects import (
    find_agent,
    find_source_actor,
    find_stated_subject,
    has_third_person_antecedent,
    is_listener_subject,
)
from teinei.languages.ko.syntax.words import Word, iter_preceding_in_sentence
from teinei.types import Formality

_AUXILIARIES = frozenset({("있", "고"), ("싶", "고"), ("못하", "지"), ("않", "지")})
_UNEXPLAINED_QUESTION = Rule(
    "ko.honorific.unexplained-question",
    "this question needs -시- if its omitted subject is the listener",
    Example("벌써 도착했어?", "honorific", "벌써 도착했습니까?", is_unresolved=True),
)


def report_unknown_actor(ending: Ending, form: str, analysis_input: AnalysisInput) -> Iterator[Ambiguity]:
    """Report a 반말 question about a past action with no subject, whose 합쇼체 `form` gained no -시-."""
    word = ending.word
    if ending.formality is not Formality.INFORMAL or not form.endswith("습니까") or form.endswith("셨습니까"):
        return
    verb = parse_final_verb(word)
    if verb is None or not verb.tenses or not verb.is_action or verb.stem in lexicon.NEVER_RESPECTFUL:
        return
    if (
        analysis_input.source is None
        and not find_stated_subject(word)
        and not has_third_person_antecedent(word)
    ):
        yield Ambiguity(word.start, word.end, _UNEXPLAINED_QUESTION)


def is_question_about_listener(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool:
    return bool(_IS_ABOUT_LISTENER.find_value(word, verb, analysis_input))


def _may_be_listener(word: Word, subject: Participant | None, analysis_input: AnalysisInput) -> bool:
    """Whether nothing contradicts the default, that a question's omitted subject is the listener."""
    if subject:
        return subject is Participant.LISTENER
    if source := analysis_input.get_source_at(word.start):
        return source.has_second_person or not (
            has_first_person_subject(source) or has_third_person_participant(source) or "it" in source.words
        )
    return not has_third_person_antecedent(word)


@define_decision(
    "ko.honorific.copula-question",
    "a copula is about the listener after 처음, 회원 or a similar noun",
    Example("여기는 처음이야?", "formal", "여기는 처음이세요?"),
)
def _classify_copula(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    if not verb.is_copula:
        return None
    noun = word.previous if verb.head == "중" else verb.head
    if noun == "누구":
        return not word.left_context and _may_be_listener(word, None, analysis_input)
    if noun not in lexicon.LISTENER_PREDICATE_NOUNS:
        return False
    subject = find_stated_subject(word)
    is_theme = subject is Participant.OTHER and noun != "회원"
    return _may_be_listener(word, None if is_theme else subject, analysis_input)


@define_decision(
    "ko.honorific.personal-idiom-question",
    "마음에 들다, 걱정되다, 준비되다 and 나이가 어떻게 되다 ask about the listener",
    Example("색이 마음에 들어?", "formal", "색이 마음에 드세요?"),
)
def _classify_personal_idiom(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    previous_word = word.previous_word
    is_idiom = (
        (verb.lemma == "들" and word.previous in ("마음에", "맘에"))
        or verb.lemma in ("걱정되", "고민되")
        or (verb.lemma == "준비되" and find_stated_subject(word) is None)
        or (
            word.previous == "어떻게"
            and previous_word is not None
            and previous_word.previous in lexicon.PERSONAL_DETAILS
        )
    )
    return _may_be_listener(word, None, analysis_input) if is_idiom else None


@define_decision(
    "ko.honorific.non-agentive-question",
    "a verb without an agent takes no -시-",
    Example("이거 얼마나 걸려?", "formal", "이거 얼마나 걸려요?"),
)
def _exclude_non_agentive_verb(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    is_excluded = verb.stem in lexicon.NEVER_RESPECTFUL or verb.lemma in lexicon.NON_AGENTIVE_VERBS
    return False if is_excluded else None


@define_decision(
    "ko.honorific.auxiliary-question",
    "-고 있다, -고 싶다, -지 않다 and -지 못하다 take -시- for the listener's action",
    Example("선물을 찾고 있어?", "formal", "선물을 찾고 계세요?"),
)
def _classify_auxiliary(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    if (verb.lemma, word.previous[-1:]) not in _AUXILIARIES:
        return None
    main_word, main_verb = word.previous_word, parse_main_verb(word)
    if main_word is None or main_verb is None or main_verb.is_respectful or main_verb.stem == "되":
        return False
    subject = find_agent(main_word, main_verb)
    is_personal = verb.lemma == "싶" or subject is not None or has_human_agent(main_word, main_verb)
    return is_personal and _may_be_listener(word, subject, analysis_input)


@define_decision(
    "ko.honorific.possession-question",
    "있다 and 없다 are about the listener after 적, 시간 or a similar noun",
    Example("시간 있어?", "formal", "시간 있으세요?"),
)
def _classify_possession(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    if verb.lemma not in ("있", "없"):
        return None
    source = analysis_input.get_source_at(word.start)
    is_possession = lexicon.LISTENER_POSSESSED_NOUNS.fullmatch(word.previous) is not None or (
        (
            word.previous in ("거", "게")
            or (word.previous in lexicon.LISTENER_LOCATIONS and not find_stated_subject(word))
        )
        and source is not None
        and source.has_question_to_listener
    )
    is_speaker = find_stated_subject(word) is Participant.SPEAKER
    return is_possession and not is_speaker and _may_be_listener(word, None, analysis_input)


@define_decision(
    "ko.honorific.feeling-question",
    "a question about a feeling or a need is about the listener by default",
    Example("많이 피곤해?", "formal", "많이 피곤하세요?"),
)
def _classify_feeling(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    source = analysis_input.get_source_at(word.start)
    is_need = verb.lemma == "필요하" and (
        word.previous.startswith("도움") or (source is not None and source.has_question_to_listener)
    )
    if not is_need and verb.lemma not in lexicon.EXPERIENCER_ADJECTIVES:
        return None
    if word.previous.endswith(("도", "면")) and verb.lemma == "괜찮":  # asks for permission
        return False
    subject = find_stated_subject(word)
    is_theme = subject is Participant.OTHER and (
        is_need or verb.lemma == "궁금하" or lexicon.LISTENER_POSSESSED_NOUNS.fullmatch(word.previous)
    )
    return _may_be_listener(word, None if is_theme else subject, analysis_input)


@define_decision(
    "ko.honorific.mental-state-question",
    "a question about knowledge, taste or opinion is about the listener by default",
    Example("어떻게 생각해?", "formal", "어떻게 생각하세요?"),
)
def _classify_mental_state(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    is_opinion = verb.lemma == "생각하" and lexicon.BEFORE_THINK.search(word.previous)
    if not is_opinion and verb.lemma not in lexicon.MENTAL_VERBS:
        return None
    source = analysis_input.get_source_at(word.start)
    return source.has_second_person if source else find_agent(word, verb) in (None, Participant.LISTENER)


@define_decision(
    "ko.honorific.conjecture-question",
    "-나 봐 is a conjecture, and no action of the listener",
    Example("비가 오나 봐?", "formal", "비가 오나 봐요?"),
)
def _exclude_conjecture(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    return False if is_conjectural_boda(word, verb) else None


@define_decision(
    "ko.honorific.action-question",
    "an action verb takes -시- if the sentence or its source makes the listener its subject",
    Example("어디 가?", "formal", "어디 가세요?", source="Where are you going?"),
)
def _classify_action(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    return verb.is_action and (is_listener_subject(word, verb, analysis_input) or None)


@define_decision(
    "ko.honorific.procedure-question",
    "a question about a procedure or an obligation is about the speaker",
    Example("암호는 어떻게 바꿔?", "formal", "암호는 어떻게 바꿔요?"),
)
def _exclude_procedure(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool | None:
    if verb.stem == "하" and (verb.head or word.previous).endswith(lexicon.BEFORE_AUXILIARY_HADA):
        return False
    if verb.tenses or verb.lemma in lexicon.DAILY_LIFE_VERBS:
        return None
    asks_how = any(other.text in lexicon.PROCEDURE_WORDS for other in iter_preceding_in_sentence(word))
    return False if asks_how or verb.lemma in lexicon.INSTRUCTION_VERBS else None


@define_decision(
    "ko.honorific.omitted-subject-question",
    "a question about a person's action with no subject is about the listener",
    Example("메일 확인했어?", "formal", "메일 확인하셨어요?"),
)
def _classify_omitted_subject(word: Word, verb: Verb, analysis_input: AnalysisInput) -> bool:
    is_personal = (
        has_human_agent(word, verb)
        or verb.stem in lexicon.BENEFACTIVE_VERBS
        or (verb.lemma in lexicon.MOTION_VERBS and word.previous in lexicon.BEFORE_LISTENER_MOTION)
    )
    source = analysis_input.get_source_at(word.start)
    if not is_personal or (source and find_source_actor(verb.lemma, source)):
        return False
    return _may_be_listener(word, find_agent(word, verb), analysis_input)


_IS_ABOUT_LISTENER = DecisionChain(
    _classify_copula,
    _classify_personal_idiom,
    _classify_auxiliary,
    _exclude_non_agentive_verb,
    _classify_possession,
    _classify_feeling,
    _classify_mental_state,
    _exclude_conjecture,
    _classify_action,
    _exclude_procedure,
    _classify_omitted_subject,
)
