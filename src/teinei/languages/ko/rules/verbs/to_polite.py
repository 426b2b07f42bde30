"""Converting an ending to 해요체."""

from dataclasses import replace

from teinei.english.verb_actors import Participant
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import has_final_vowel
from teinei.languages.ko.morphology.verbs import Verb, find_tensed_stem
from teinei.languages.ko.rules.honorifics.questions import is_question_about_listener
from teinei.languages.ko.rules.honorifics.statements import raise_statement
from teinei.languages.ko.rules.honorifics.verb_forms import add_honorific, make_humble
from teinei.languages.ko.rules.imperatives.moods import classify_mood
from teinei.languages.ko.rules.verbs.to_plain import is_negative_answer, is_promise
from teinei.languages.ko.syntax.predicates import parse_final_verb
from teinei.languages.ko.syntax.sentences import Ending, Mood
from teinei.languages.ko.syntax.subjects import find_stated_subject
from teinei.languages.ko.syntax.words import Break, Word


def convert_deferential_to_polite(word: Word) -> str | None:
    """갑니다 → 가요, 가십시오 → 가세요. None if `word` cannot be parsed."""
    stem = find_tensed_stem(word.text)
    if stem and not stem.endswith("겠"):
        return stem + "어요"
    if is_negative_answer(word):
        return "아니요"
    if word.text == "뵙겠습니다" and word.previous == "처음":  # 해요체 uses this greeting too
        return word.text
    verb = parse_final_verb(word)
    if verb is None or verb.tail not in ("", "만"):
        return stem and stem + "어요"
    if is_promise(word, verb):
        return replace(verb, tenses=()).conjugate("을게") + "요"
    return verb.conjugate("지만", "EC") if word.text.endswith("니다만") else verb.conjugate("어요")


def convert_plain_to_polite(ending: Ending, analysis_input: AnalysisInput) -> str | None:
    """추워 → 추워요, 하지 마 → 하지 마세요. None if no rule gives a form."""
    if raised_verb := raise_statement(ending.word, analysis_input):
        return raised_verb.conjugate("어요")
    if form := _BY_SPELLING.find_value(ending):
        return form
    word, text = ending.word, ending.word.text
    verb = parse_final_verb(word)
    if text.endswith("야") and (verb is None or verb.tag in ("VCP", "VCN")):
        if (
            verb
            and word.next_break is Break.QUESTION
            and is_question_about_listener(word, verb, analysis_input)
        ):
            return verb.add_si().conjugate("어요")
        return text[:-1] + ("에요" if _has_copula_stem(text, verb) else "예요")
    if verb is None:
        stem = find_tensed_stem(text)
        return text + "요" if text.endswith("게") else stem and stem + "어요"
    mood = classify_mood(ending, verb, analysis_input)
    return _WITH_HONORIFIC.find_value(word, verb, mood, analysis_input) or _WITHOUT_HONORIFIC.find_value(
        word, verb
    )


def find_set_phrase(word: Word, phrases: dict[str, str]) -> str | None:
    """The value of `word` in `phrases`. After another word, 아니 and 알았어 are verbs and no set phrases."""
    is_verb = word.text in ("아니", "알았어") and word.previous not in ("", "응", "그래")
    return None if is_verb else phrases.get(word.text)


def _has_copula_stem(text: str, verb: Verb | None) -> bool:
    """The 이 of 학생이야 is the copula, but that of 고양이야 belongs to the noun."""
    if verb is not None and verb.is_copula:
        return verb.head != text[:-1] or not (has_final_vowel(verb.head) or not verb.head)
    return text.endswith(("이야", "아니야"))


@define_decision(
    "ko.verb.polite-set-phrase",
    "a set phrase has a fixed 해요체 form",
    Example("미안.", "formal", "미안해요."),
)
def _raise_set_phrase(ending: Ending) -> str | None:
    return find_set_phrase(ending.word, lexicon.RAISED_PHRASES)


@define_decision(
    "ko.verb.polite-invariant",
    "a fragment, -잖아, -ㄹ걸 and -는데 only add 요",
    Example("잠깐만.", "formal", "잠깐만요."),
)
def _raise_invariant_form(ending: Ending) -> str | None:
    text = ending.word.text
    return text + "요" if ending.is_fragment or text.endswith(lexicon.ENDINGS_WITH_INVARIANT_YO) else None


@define_decision(
    "ko.verb.polite-tensed-statement",
    "a tensed statement takes -어요",
    Example("기차가 떠났다.", "formal", "기차가 떠났어요."),
)
def _raise_tensed_statement(ending: Ending) -> str | None:
    stem = find_tensed_stem(ending.word.text)
    return stem + "어요" if stem and stem != "있" and ending.word.next_break is not Break.QUESTION else None


_BY_SPELLING = DecisionChain(_raise_set_phrase, _raise_invariant_form, _raise_tensed_statement)


@define_decision(
    "ko.verb.polite-listener-action",
    "an imperative, or a question about the listener, takes -세요",
    Example("재즈 좋아해?", "formal", "재즈 좋아하세요?"),
)
def _raise_listener_action(word: Word, verb: Verb, mood: Mood, analysis_input: AnalysisInput) -> str | None:
    is_listener_action = mood is Mood.IMPERATIVE or (
        mood is Mood.QUESTION
        and (verb.ending == "어" or verb.ending in lexicon.HAERA_REPLACEMENTS)
        and is_question_about_listener(word, verb, analysis_input)
    )
    return add_honorific(verb, word).conjugate("어요") if is_listener_action else None


@define_decision(
    "ko.verb.polite-offer",
    "the speaker's -ㄹ게 or -ㄹ까 takes 요, and 주다 becomes 드리다",
    Example("택시를 불러 줄게.", "formal", "택시를 불러 드릴게요."),
)
def _raise_offer(word: Word, verb: Verb, mood: Mood, analysis_input: AnalysisInput) -> str | None:
    is_offer = verb.ending in ("을게", "ᆯ게") or (
        verb.ending in ("을까", "ᆯ까") and find_stated_subject(word) in (None, Participant.SPEAKER)
    )
    return make_humble(verb, word).spell_word() + "요" if is_offer else None


@define_decision(
    "ko.verb.polite-volition-question",
    "-ㄹ래 in a question becomes -실래요",
    Example("문 좀 열어 줄래?", "formal", "문 좀 열어 주실래요?"),
)
def _raise_volition_question(word: Word, verb: Verb, mood: Mood, analysis_input: AnalysisInput) -> str | None:
    if verb.ending not in ("을래", "ᆯ래") or mood is not Mood.QUESTION:
        return None
    return (
        None
        if find_stated_subject(word) is Participant.SPEAKER
        else add_honorific(verb, word).spell_word() + "요"
    )


_WITH_HONORIFIC = DecisionChain(_raise_listener_action, _raise_offer, _raise_volition_question)


@define_decision(
    "ko.verb.polite-tensed",
    "a stem in ㅆ takes -어요",
    Example("기차가 떠났니?", "formal", "기차가 떠났어요?"),
)
def _raise_tensed_stem(word: Word, verb: Verb) -> str | None:
    stem = find_tensed_stem(word.text)
    return stem and stem + "어요"


@define_decision(
    "ko.verb.polite-haera",
    "a 해라체 ending, or -셔, cannot take 요 and is replaced",
    Example("많이 머니?", "formal", "많이 멀어요?"),
)
def _replace_haera_ending(word: Word, verb: Verb) -> str | None:
    if verb.ending in lexicon.HAERA_REPLACEMENTS or (verb.ending == "어" and verb.is_respectful):
        return verb.conjugate(lexicon.HAERA_REPLACEMENTS.get(verb.ending, "어요"))
    return None


@define_decision(
    "ko.verb.polite-jyo",
    "-지 becomes -죠, except in an indirect question",
    Example("날씨가 좋지.", "formal", "날씨가 좋죠."),
)
def _raise_ji(word: Word, verb: Verb) -> str | None:
    is_final_ji = word.text.endswith("지") and not verb.ending.endswith(lexicon.INDIRECT_QUESTION_ENDINGS)
    return word.text[:-1] + "죠" if is_final_ji else None


@define_decision(
    "ko.verb.polite-equivalent",
    "-구나 and -더라 have separate polite forms",
    Example("방이 넓구나.", "formal", "방이 넓군요."),
)
def _raise_to_equivalent(word: Word, verb: Verb) -> str | None:
    for plain, polite in lexicon.POLITE_EQUIVALENTS.items():
        if word.text.endswith(plain):
            return word.text.removesuffix(plain) + polite
    return None


@define_decision(
    "ko.verb.append-yo", "the other 해체 endings add 요", Example("정말 예쁘네.", "formal", "정말 예쁘네요.")
)
def _append_yo(word: Word, verb: Verb) -> str | None:
    return word.text + "요" if verb.ending[-1] in lexicon.SYLLABLES_BEFORE_YO else None


_WITHOUT_HONORIFIC = DecisionChain(
    _raise_tensed_stem, _replace_haera_ending, _raise_ji, _raise_to_equivalent, _append_yo
)
