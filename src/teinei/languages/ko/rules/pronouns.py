"""나/저, 우리/저희, 너/당신, the titles of the listener, and 응/네."""

from collections.abc import Iterator
from functools import cache

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import has_inclusive_we, has_second_person_possessive
from teinei.english.referents import has_your
from teinei.english.word_cues import has_affirmation, has_any_word
from teinei.grammar.analysis import Ambiguity, AnalysisInput
from teinei.grammar.decisions import UNDECIDED, Ternary
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import (
    AFTER_CONSONANT,
    AFTER_VOWEL,
    attach_particle,
    has_final_vowel,
)
from teinei.languages.ko.rules.homographs.pronouns import (
    classify_homograph,
    has_following_noun,
    is_listener_title,
    is_numeral_four,
)
from teinei.languages.ko.syntax.predicates import has_object, parse_final_verb
from teinei.languages.ko.syntax.sentences import Pronoun
from teinei.languages.ko.syntax.words import Break, Word
from teinei.types import Edit, Formality, Style

_MAX_SCANNED_WORDS = 40
_MARKER_RULES = {
    ("I", True): Rule(
        "ko.pronoun.plain-first-person",
        "plain “I”",
        Example("내가 했어.", "formal", "제가 했어요."),
        feature_name="plain “I”",
    ),
    ("I", False): Rule(
        "ko.pronoun.polite-first-person",
        "polite “I”",
        Example("제가 했어요.", "informal", "내가 했어."),
        feature_name="polite “I”",
    ),
    ("you", True): Rule(
        "ko.pronoun.plain-second-person",
        "plain “you”",
        Example("너를 기다렸어.", "formal", "당신을 기다렸어요."),
        feature_name="plain “you”",
    ),
    ("you", False): Rule(
        "ko.pronoun.polite-second-person",
        "polite “you”",
        Example("당신을 기다렸어요.", "informal", "너를 기다렸어."),
        feature_name="polite “you”",
    ),
    ("your", True): Rule(
        "ko.pronoun.plain-possessive",
        "plain “your”",
        Example("이건 네 가방이야.", "formal", "이건 당신의 가방이에요."),
        feature_name="plain “your”",
    ),
    ("yes", True): Rule(
        "ko.pronoun.plain-yes",
        "plain “yes”",
        Example("응, 맞아.", "formal", "네, 맞아요."),
        feature_name="plain “yes”",
    ),
    ("yes", False): Rule(
        "ko.pronoun.polite-yes",
        "polite “yes”",
        Example("예, 맞아요.", "informal", "응, 맞아."),
        feature_name="polite “yes”",
    ),
}
_COUNTERPART = Rule(
    "ko.pronoun.counterpart",
    "“{gloss}” in {speech_level}",
    Example("나는 학생이야.", "honorific", "저는 학생입니다."),
)
_HUMBLE_WE = Rule(
    "ko.pronoun.humble-we", "humble “we”", Example("우리 회사는 작아.", "formal", "저희 회사는 작아요.")
)
_UNEXPLAINED_WE = Rule(
    "ko.pronoun.unexplained-we",
    "우리 becomes 저희 if it excludes the listener",
    Example("우리는 늦었어.", "honorific", "우리는 늦었습니다.", is_unresolved=True),
)
_VOCATIVE_TITLE = Rule(
    "ko.pronoun.vocative-title",
    "반말 has no such title",
    Example("고객님, 준비됐습니다.", "informal", "고객님, 준비됐어.", is_unresolved=True),
)
_HOUSE_ADDRESS = Rule(
    "ko.pronoun.house-address",
    "the house style's “you”",
    Example("당신을 기다렸어요.", "formal", "고객님을 기다렸어요.", style=Style(formal_address="고객님")),
)
_VOCATIVE_NAME = Rule(
    "ko.pronoun.vocative-name",
    "the vocative 아 or 야 is 반말, and its polite form depends on the listener's title",
    Example("민수야, 비가 와.", "formal", "민수야, 비가 와요.", is_unresolved=True),
)


def get_marker_rule(pronoun: Pronoun) -> Rule:
    return _MARKER_RULES[pronoun.gloss, pronoun.is_plain]


@cache
def get_edit_rule(gloss: str, target: Formality) -> Rule:
    return _COUNTERPART.bind(gloss=gloss, speech_level=lexicon.SPEECH_LEVEL_NAMES[target])


def find_pronouns(words: list[Word], is_polite: bool, analysis_input: AnalysisInput) -> Iterator[Pronoun]:
    """The pronouns and answer words of the sentence `words`, which has a polite ending if `is_polite`."""
    for word in words:
        if word.text[0] not in lexicon.PRONOUN_INITIALS or word.is_attached:
            continue
        if word.text in ("응", "응응", "예", "네", "넵", "네네"):
            if answer := _parse_answer(word, is_polite, analysis_input):
                yield answer
        elif pronoun := _parse_pronoun(word, words, analysis_input):
            verdict = classify_homograph(word, analysis_input)
            if verdict is not False:
                pronoun.is_certain = verdict is True
                yield pronoun


def _parse_answer(word: Word, is_polite: bool, analysis_input: AnalysisInput) -> Pronoun | None:
    is_isolated = word.next_break is not Break.SPACE and not word.gap.startswith((":", ")"))
    if word.text == "네" and word.next_break is Break.LINE and word.previous:  # a wrapped line
        is_isolated = False
    if word.text[0] == "응":
        return Pronoun(word, True, "네" if is_isolated else "네,", "yes")
    if word.text in ("넵", "네네"):
        return Pronoun(word, False, "응", "yes")
    if word.text == "예":  # also "example"
        is_bracketed = analysis_input.text[word.start - 1 : word.start] == "("
        is_answer = is_isolated and not word.left_context and not is_bracketed
        return Pronoun(word, False, "응", "yes") if is_answer else None
    return (
        Pronoun(word, False, "응", "yes")
        if is_isolated
        else _parse_unpunctuated_ne(word, is_polite, analysis_input)
    )


def _parse_unpunctuated_ne(word: Word, is_polite: bool, analysis_input: AnalysisInput) -> Pronoun | None:
    """네 with no punctuation after it is "four", "yes" or "your"."""
    source = analysis_input.get_source_at(word.start)
    if is_numeral_four(word, source):
        return None
    if _is_unpunctuated_yes(word, is_polite, source):
        can_be_numeral = (
            source is None and word.following[-1:] in tuple("이가을를의") and has_following_noun(word)
        )
        return Pronoun(word, False, "응", "yes", is_certain=not can_be_numeral)
    if not has_following_noun(word) or (is_polite and not (source and has_your(source))):
        return None
    particle = "" if word.following in lexicon.BOUND_NOUNS_AFTER_POSSESSOR else "의"
    return Pronoun(word, True, _get_formal_address(analysis_input) + particle, "your")


def _is_unpunctuated_yes(word: Word, is_polite: bool, source: SourceAnalysis | None) -> bool:
    """Whether 네 with no punctuation after it is "yes" rather than "your"."""
    if word.previous and word.previous not in lexicon.INTERJECTIONS:
        return False
    is_answered = word.previous_word is not None and word.previous_word.text in ("응", "그래", "알았어")
    if word.following.startswith(lexicon.AFTER_YES) or (
        source and has_affirmation(source) and not is_answered
    ):
        return True
    if source and has_your(source):
        return False
    return is_polite or not has_following_noun(word)


def _parse_pronoun(word: Word, words: list[Word], analysis_input: AnalysisInput) -> Pronoun | None:
    text = word.text
    if text in lexicon.PLAIN_FIRST_PERSON_FORMS:
        return Pronoun(word, True, lexicon.PLAIN_FIRST_PERSON_FORMS[text], "I")
    if text in lexicon.POLITE_FIRST_PERSON_FORMS:
        return Pronoun(word, False, lexicon.POLITE_FIRST_PERSON_FORMS[text], "I")
    if text in lexicon.PLAIN_SECOND_PERSON_FORMS:
        particle = lexicon.PLAIN_SECOND_PERSON_FORMS[text].removeprefix("당신")
        return Pronoun(word, True, attach_particle(_get_formal_address(analysis_input), particle), "you")
    if not (match := lexicon.PRONOUN.fullmatch(text)):
        return None
    stem, particle, yo = match.groups()
    is_plain = stem in lexicon.PLAIN_PRONOUN_STEMS
    if (yo and (is_plain or not particle)) or (stem.startswith("여러분") and not particle):
        return None
    if not _can_take_particle(stem, particle):
        return None
    if stem[-1] == "님" and not is_listener_title(word, words, analysis_input):
        return None
    counterpart = lexicon.PRONOUN_COUNTERPARTS.get(stem, "여러분" if is_plain else "너희")
    if counterpart == "당신":
        counterpart = _get_formal_address(analysis_input)
    if counterpart == "너" and not particle and _is_possessive(word, words, analysis_input):
        counterpart = "네"
    return Pronoun(
        word, is_plain, _decline_pronoun(counterpart, particle), "I" if stem[0] in "나저" else "you"
    )


def _get_formal_address(analysis_input: AnalysisInput) -> str:
    return analysis_input.style.formal_address or "당신"


def convert_predicate_pronoun(form: str, is_lowering: bool, analysis_input: AnalysisInput) -> str:
    """Switch a pronoun before the copula of the converted ending `form`: 나예요 → 저예요."""
    match = lexicon.PREDICATE_PRONOUN.fullmatch(form)
    if match is None or (match[1] in lexicon.PLAIN_PRONOUN_STEMS) == is_lowering:
        return form
    stem, present, deferential, past = match.groups()
    stem = _get_formal_address(analysis_input) if stem == "너" else lexicon.PRONOUN_COUNTERPARTS[stem]
    if present and not is_lowering:
        return stem + ("예요" if has_final_vowel(stem) else "이에요")
    return stem + (present or deferential or ("였" if has_final_vowel(stem) else "이었") + past)


def _can_take_particle(stem: str, particle: str) -> bool:
    """나이 and 저가 are nouns: those particles do not follow these stems."""
    if stem[-1] in "신분님들":
        return not particle.startswith(tuple(AFTER_CONSONANT))
    return not particle.startswith(tuple(AFTER_VOWEL)) and stem + particle not in lexicon.NON_PRONOUNS


def _decline_pronoun(stem: str, particle: str) -> str:
    particle = particle.replace("께서", "" if particle != "께서" else "가").replace("께", "에게")
    form = attach_particle(stem, particle)
    return "네가" if form == "너가" else form


def _is_possessive(word: Word, words: list[Word], analysis_input: AnalysisInput) -> bool:
    """당신 가방 is 네 가방, but 당신 영화 봤어요? is 너 영화 봤어?"""
    if word.next_break is not Break.SPACE or word.following.startswith(lexicon.AFTER_NON_POSSESSIVE):
        return False
    if source := analysis_input.get_source_at(word.start):
        has_possessor = has_second_person_possessive(source) or word.following.startswith(("말", "생각"))
        return has_possessor and has_following_noun(word)
    return has_following_noun(word) and (
        word.following[-1:] in "이가은는을를에의도" or words[-1].next_break is not Break.QUESTION
    )


def report_vocative_titles(words: list[Word]) -> Iterator[Ambiguity]:
    for word in words:
        if word.text in ("고객님", "회원님") and word.next_break is not Break.SPACE:
            yield Ambiguity(word.start, word.end, _VOCATIVE_TITLE)


def report_vocative_names(words: list[Word]) -> Iterator[Ambiguity]:
    for word in words:
        is_isolated = not word.left_context and word.next_break is not Break.SPACE
        if (
            is_isolated
            and lexicon.VOCATIVE_NAME.fullmatch(word.text)
            and any(last.tag in ("JKV", "IC") for last in word.analyze_in_context()[-1:])
        ):
            yield Ambiguity(word.start, word.end, _VOCATIVE_NAME)


def raise_exclusive_we(
    words: list[Word], target: Formality, analysis_input: AnalysisInput
) -> Iterator[Edit | Ambiguity]:
    """저희 excludes the listener, so 우리 changes only where it does too: 우리 가족, 우리가 너를 도울게."""
    for word in words:
        if not lexicon.PLAIN_WE.fullmatch(word.text) or word.following.startswith(lexicon.INCLUSIVE_WE_NOUNS):
            continue
        is_speaker_group = word.text in ("우리", "우리의") and word.following.startswith(
            lexicon.SPEAKER_GROUP_NOUNS
        )
        verdict = is_speaker_group or _is_listener_excluded(word, words[:_MAX_SCANNED_WORDS], analysis_input)
        if verdict is True:
            particle = "는" if word.text == "우린" else word.text[2:]
            yield _HUMBLE_WE.create_edit(word.start, word.end, "저희" + particle)
        elif verdict is UNDECIDED and target is Formality.HONORIFIC:  # 해요체 tolerates 우리
            yield Ambiguity(word.start, word.end, _UNEXPLAINED_WE)


def _is_self_description(words: list[Word]) -> bool:
    """A statement of what the speaker's group does to an object, and no obligation or plan."""
    verb = parse_final_verb(words[-1])
    return (
        verb is not None
        and verb.is_action
        and not verb.tenses
        and words[-1].next_break is not Break.QUESTION
        and not words[-1].previous.endswith("야")
        and any(map(has_object, words))
    )


def use_formal_address(pronouns: list[Pronoun], analysis_input: AnalysisInput) -> Iterator[Edit]:
    """Replace 당신 with the house style's term."""
    for word in (pronoun.word for pronoun in pronouns):
        match = lexicon.PRONOUN.fullmatch(word.text)
        if (
            match
            and match[1] == "당신"
            and not match[3]
            and (term := _get_formal_address(analysis_input)) != "당신"
        ):
            yield _HOUSE_ADDRESS.create_edit(word.start, word.end, attach_particle(term, match[2]))


def _is_listener_excluded(word: Word, words: list[Word], analysis_input: AnalysisInput) -> Ternary:
    if any(
        other.text in lexicon.INCLUSIVE_WORDS
        or other.text.endswith(("자", "까", "잖아", "해야", "어야", "아야"))
        for other in words
    ):
        return False
    # A request or a promise sets the speaker's group against the listener.
    if words[-1].text.endswith(("줘", "줄래", *lexicon.PROMISE_FORMS)) and word.text != "우리":
        return True
    if word.text == "우리는" and _is_self_description(words):
        return not (analysis_input.source and has_inclusive_we(analysis_input.source))
    if source := analysis_input.get_source_at(word.start):
        assert analysis_input.source is not None
        if has_inclusive_we(source) or not has_any_word(source, {"we", "our", "us"}):
            return False
        return analysis_input.source.addresses_listener or UNDECIDED
    return any(other.text in lexicon.LISTENER_AS_OTHER_PARTY for other in words) or UNDECIDED
