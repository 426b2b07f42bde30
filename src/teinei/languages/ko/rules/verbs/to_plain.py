"""Converting an ending to 반말: 추워요 → 추워, 춥습니다 → 추워."""

from dataclasses import replace

from teinei.english.verb_actors import Participant
from teinei.english.word_cues import has_proposal
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import get_final_consonant
from teinei.languages.ko.morphology.verbs import Verb, find_tensed_stem
from teinei.languages.ko.rules.honorifics.verb_forms import remove_honorifics
from teinei.languages.ko.rules.imperatives.bare_verbs import can_be_imperative
from teinei.languages.ko.rules.imperatives.moods import classify_mood
from teinei.languages.ko.syntax.predicates import has_human_agent, parse_final_verb, parse_main_verb
from teinei.languages.ko.syntax.sentences import Ending, Mood
from teinei.languages.ko.syntax.subjects import find_agent, find_stated_subject
from teinei.languages.ko.syntax.words import Break, Word
from teinei.types import Formality


def convert_to_plain(ending: Ending, analysis_input: AnalysisInput) -> str | None:
    """The 반말 form of `ending.word`, or None if no rule gives one."""
    if (form := _BY_MOOD.find_value(ending, analysis_input) or _BY_SPELLING.find_value(ending)) is not None:
        return form
    word = ending.word
    verb = parse_final_verb(word)
    if verb is None or verb.tail not in ("", "요", "만"):
        tensed_stem = find_tensed_stem(word.text)
        return _remove_yo(word.text) if _has_removable_yo(ending) else tensed_stem and tensed_stem + "어"
    is_imperative = (
        word.text.endswith(("시오", "세요"))
        and classify_mood(ending, verb, analysis_input) is Mood.IMPERATIVE
    )
    plain_verb = remove_honorifics(verb, word, analysis_input, is_imperative)
    return _BY_ANALYSIS.find_value(ending, verb, plain_verb)


def is_promise(word: Word, verb: Verb) -> bool:
    """The speaker's -겠습니다 is -ㄹ게 at the lower levels: 확인하겠습니다 → 확인할게."""
    if (
        word.text in ("않겠습니다", "있겠습니다")
        and word.previous.endswith(("지", "고"))
        and word.previous_word
    ):
        main_verb = parse_main_verb(word)
        return (
            main_verb is not None
            and main_verb.is_action
            and can_be_imperative(main_verb)
            and _is_speaker_action(word.previous_word, main_verb)
        )
    return (
        word.text.endswith("겠습니다")
        and verb.tenses == ("겠",)
        and verb.is_action
        and not verb.is_respectful
        and (
            can_be_imperative(verb)
            or verb.stem in lexicon.SPEAKER_ATTITUDES
            or verb.lemma in lexicon.SPEAKER_ATTITUDES
        )
        and not word.text.endswith("야겠습니다")
        and word.previous != "못"
        and not word.previous.endswith("야")
        and _is_speaker_action(word, verb)
    )


def is_negative_answer(word: Word) -> bool:
    return word.text == "아닙니다" and not word.left_context and word.next_break is Break.PAUSE


def _is_speaker_action(word: Word, verb: Verb) -> bool:
    """A topic does not exclude the speaker from a person's action: 결과는 메일로 안내하겠습니다."""
    if verb.stem.endswith("드리") or verb.stem in lexicon.HUMBLE_VERBS:
        return True
    is_personal = has_human_agent(word, verb) or (verb.stem == "하" and verb.head != "발생")
    return find_stated_subject(word, include_topics=not is_personal) in (None, Participant.SPEAKER)


def _has_removable_yo(ending: Ending) -> bool:
    return ending.formality is Formality.FORMAL and not ending.word.text.endswith(("오", "소", "세요"))


def _remove_yo(text: str) -> str:
    if text.endswith("죠"):
        return text[:-1] + "지"
    if lexicon.POLITE_COPULA.search(text):
        return text[:-2] + "야"
    if text.endswith("되요"):  # a common misspelling of 돼요
        return text[:-2] + "돼"
    return _contract_prohibition(text.removesuffix("요"))


def _contract_prohibition(text: str) -> str:
    return text[:-2] + "마" if text == "말아" or text.endswith(("지말아", "걱정말아")) else text


@define_decision(
    "ko.verb.lower-polite-proposal",
    "a proposal in 해요체 becomes -자",
    Example("우리 같이 걸어요.", "informal", "우리 같이 걷자."),
)
def _lower_polite_proposal(ending: Ending, analysis_input: AnalysisInput) -> str | None:
    word, source = ending.word, analysis_input.get_source_at(ending.word.start)
    has_cue = (
        word.text.endswith("시죠") or ending.clause[0].text == "우리" or (source and has_proposal(source))
    )
    verb = parse_final_verb(word) if has_cue and ending.formality is Formality.FORMAL else None
    if verb is None or classify_mood(ending, verb, analysis_input) is not Mood.PROPOSAL:
        return None
    return remove_honorifics(verb, word, analysis_input, is_imperative=True).conjugate("자")


_BY_MOOD = DecisionChain(_lower_polite_proposal)


@define_decision(
    "ko.verb.lower-set-phrase",
    "a set phrase has a fixed 반말 form",
    Example("감사합니다.", "informal", "고마워."),
)
def _lower_set_phrase(ending: Ending) -> str | None:
    if ending.word.text == "아니오" and ending.word.previous.endswith(("이", "가")):  # the copula of 하오체
        return "아니야"
    if is_negative_answer(ending.word):
        return "아니"
    form = lexicon.LOWERED_PHRASES.get(ending.word.text)
    # Unlike 감사하다, 고맙다 takes no complement in 에.
    return (
        "감사해"
        if form == "고마워" and ending.word.previous.endswith("에") and ending.word.previous != "덕분에"
        else form
    )


@define_decision(
    "ko.verb.lower-hao-copula",
    "the copula of 하오체 becomes 야",
    Example("곧 알게 될 거요.", "informal", "곧 알게 될 거야."),
)
def _lower_hao_copula(ending: Ending) -> str | None:
    text = ending.word.text
    return text[:-1] + "야" if text.endswith(("것이오", "말이오", "거요")) else None


@define_decision(
    "ko.verb.remove-yo",
    "해요체 without an honorific loses its 요",
    Example("날씨가 좋죠.", "informal", "날씨가 좋지."),
)
def _lower_non_honorific_yo(ending: Ending) -> str | None:
    text = ending.word.text
    if (
        not _has_removable_yo(ending)
        or lexicon.HONORIFIC_SPELLING.search(text)
        or text.endswith(("나요", "가요"))
    ):
        return None
    return _remove_yo(text)


@define_decision(
    "ko.verb.lower-tensed",
    "a past stem without an honorific takes -어",
    Example("기차가 떠났습니다.", "informal", "기차가 떠났어."),
)
def _lower_tensed_stem(ending: Ending) -> str | None:
    stem = find_tensed_stem(ending.word.text)
    if not stem or stem.endswith("겠") or lexicon.HONORIFIC_SPELLING.search(ending.word.text):
        return None
    return stem + "어"


_BY_SPELLING = DecisionChain(
    _lower_set_phrase, _lower_hao_copula, _lower_non_honorific_yo, _lower_tensed_stem
)


@define_decision(
    "ko.verb.lower-proposal", "-ㅂ시다 becomes -자", Example("같이 갑시다.", "informal", "같이 가자.")
)
def _lower_proposal(ending: Ending, verb: Verb, plain_verb: Verb) -> str | None:
    is_proposal = verb.ending.removesuffix("요") in ("ᆸ시다", "읍시다")
    return replace(plain_verb, has_si=False).conjugate("자") if is_proposal else None


@define_decision(
    "ko.verb.lower-concessive",
    "-ㅂ니다만 becomes -지만",
    Example("실례합니다만, 길을 잃었습니다.", "informal", "실례하지만, 길을 잃었어."),
)
def _lower_concessive(ending: Ending, verb: Verb, plain_verb: Verb) -> str | None:
    return plain_verb.conjugate("지만", "EC") if ending.word.text.endswith("니다만") else None


@define_decision(
    "ko.verb.lower-promise",
    "the speaker's -겠습니다 becomes -ㄹ게",
    Example("곧 확인하겠습니다.", "informal", "곧 확인할게."),
)
def _lower_promise(ending: Ending, verb: Verb, plain_verb: Verb) -> str | None:
    return replace(plain_verb, tenses=()).conjugate("을게") if is_promise(ending.word, verb) else None


@define_decision(
    "ko.verb.lower-farewell",
    "the farewell 뵙겠습니다 becomes 보자, and the greeting 처음 뵙겠습니다 has no 반말 form",
    Example("내일 뵙겠습니다.", "informal", "내일 보자."),
)
def _lower_farewell(ending: Ending, verb: Verb, plain_verb: Verb) -> str | None:
    word = ending.word
    if word.text not in ("뵙겠습니다", "뵐게요") or plain_verb == verb:
        return None
    return word.text if word.previous == "처음" else "보자"


@define_decision(
    "ko.verb.lower-offer",
    "the speaker's 드립니다 becomes 줄게, because 줘 with no subject is a request",
    Example("무료로 바꿔 드립니다.", "informal", "무료로 바꿔 줄게."),
)
def _lower_offer(ending: Ending, verb: Verb, plain_verb: Verb) -> str | None:
    word = ending.word
    if not word.text.endswith(("드립니다", "드려요")) or word.next_break is Break.QUESTION:
        return None
    if plain_verb.stem not in lexicon.BENEFACTIVE_VERBS or word.previous == "권해":
        return None
    return None if find_agent(word, plain_verb) is Participant.OTHER else plain_verb.conjugate("을게")


@define_decision(
    "ko.verb.lower-volition-question",
    "-시겠습니까 on a volitional verb becomes -ㄹ래",
    Example("삭제하시겠습니까?", "informal", "삭제할래?"),
)
def _lower_volition_question(ending: Ending, verb: Verb, plain_verb: Verb) -> str | None:
    is_volitional = (
        ending.word.text.endswith(("시겠습니까", "시겠어요"))
        and plain_verb.is_action
        and not plain_verb.has_si
        and plain_verb.stem not in lexicon.NON_IMPERATIVE_VERBS
        and ending.word.previous != "못"
    )
    return replace(plain_verb, tenses=()).conjugate("을래") if is_volitional else None


@define_decision(
    "ko.verb.lower-nayo",
    "-나요 becomes -니, except in a marked question about the past or a procedure",
    Example("비가 오나요", "informal", "비가 오니"),
)
def _lower_nayo(ending: Ending, verb: Verb, plain_verb: Verb) -> str | None:
    if verb.ending.removesuffix("요") != "나" or plain_verb.is_copula:
        return None
    is_impersonal = ending.word.previous == "수" or any(
        word.text in lexicon.PROCEDURE_WORDS for word in ending.clause
    )
    if ending.word.next_break is Break.QUESTION and (verb.tenses or is_impersonal):
        return None
    return None if get_final_consonant(plain_verb.stem[-1]) == "ㄹ" else plain_verb.conjugate("니")


@define_decision(
    "ko.verb.lower-honorific-yo",
    "해요체 keeps its ending, and loses 요 and the listener's honorific",
    Example("일찍 오셨네요.", "informal", "일찍 왔네."),
)
def _lower_honorific_yo(ending: Ending, verb: Verb, plain_verb: Verb) -> str | None:
    if not _has_removable_yo(ending) or verb.ending.removesuffix("요") in lexicon.INTERROGATIVE_ENDINGS:
        return None
    return _remove_yo(ending.word.text if plain_verb == verb else plain_verb.spell_word())


@define_decision(
    "ko.verb.lower-to-eo",
    "any other ending becomes -어",
    Example("날씨가 춥습니다.", "informal", "날씨가 추워."),
)
def _lower_to_eo(ending: Ending, verb: Verb, plain_verb: Verb) -> str:
    stem = find_tensed_stem(ending.word.text)
    return stem + "어" if stem and plain_verb == verb else _contract_prohibition(plain_verb.conjugate("어"))


_BY_ANALYSIS = DecisionChain(
    _lower_proposal,
    _lower_concessive,
    _lower_farewell,
    _lower_promise,
    _lower_offer,
    _lower_volition_question,
    _lower_nayo,
    _lower_honorific_yo,
    _lower_to_eo,
)
