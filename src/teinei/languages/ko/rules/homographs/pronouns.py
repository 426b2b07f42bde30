"""Words that only look like a pronoun of the speaker or the listener."""

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import has_customer_noun, has_first_person_singular, has_second_person_possessive
from teinei.english.word_cues import has_any_word
from teinei.grammar.analysis import Ambiguity, AnalysisInput
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.kiwi import analyze_word
from teinei.languages.ko.morphology.verbs import find_tensed_stem
from teinei.languages.ko.syntax.predicates import is_verb_nada
from teinei.languages.ko.syntax.sentences import Pronoun
from teinei.languages.ko.syntax.words import SENTENCE_BREAKS, Break, Word, iter_preceding_in_sentence
from teinei.types import Formality

_MAX_LABEL_WORDS = 5
_DEMONSTRATIVES = frozenset({"that", "those"})
_UNEXPLAINED_NE = Rule(
    "ko.homograph.unexplained-ne",
    "네 may be “yes”, “your” or “four”",
    Example("네 회사가 참여해요.", "informal", "네 회사가 참여해.", is_unresolved=True),
)
_UNEXPLAINED_JEO = Rule(
    "ko.homograph.unexplained-jeo",
    "저 may be “I” or “that”",
    Example("저 학교에 가요.", "informal", "저 학교에 가.", is_unresolved=True),
)


def classify_homograph(word: Word, analysis_input: AnalysisInput) -> Ternary:
    """Whether `word`, which is spelled like a pronoun, is one."""
    if word.text not in lexicon.PRONOUN_HOMOGRAPHS:
        return True
    if (verdict := _IS_PRONOUN.find_value(word)) is not None:
        return verdict
    if word.text == "저" and word.following:
        return _IS_JEO_PRONOUN.find_value(word, analysis_input.get_source_at(word.start)) or False
    return _has_pronoun_tag(word)


def report_uncertain_pronoun(word: Word, formality: Formality) -> Ambiguity:
    return Ambiguity(
        word.start, word.end, _UNEXPLAINED_JEO if word.text == "저" else _UNEXPLAINED_NE, formality
    )


def _has_pronoun_tag(word: Word) -> bool:
    return any(first.tag == "NP" for first in word.analyze_in_context()[:1])


@define_decision(
    "ko.homograph.determiner",
    "전 is “whole” or “former” before certain nouns, and 제 is “proper”",
    Example("전 세계가 놀랐어요.", "informal", "전 세계가 놀랐어."),
)
def _exclude_determiner(word: Word) -> bool | None:
    return False if word.following.startswith(lexicon.NOT_AFTER_PRONOUN.get(word.text, ())) else None


@define_decision(
    "ko.homograph.possessive-without-noun",
    "내, 제 and 니 are no possessives before punctuation or a number",
    Example("제 3장을 읽었어요.", "informal", "제 3장을 읽었어."),
)
def _exclude_possessive_without_noun(word: Word) -> bool | None:
    lacks_noun = word.text in ("내", "제", "니") and (
        word.next_break is not Break.SPACE or word.gap.lstrip()[:1].isdigit()
    )
    return False if lacks_noun else None


@define_decision(
    "ko.homograph.verb-nada",
    "나 and 난 after a subject of 나다 are forms of that verb",
    Example("화가 나 있었어.", "formal", "화가 나 있었어요."),
)
def _exclude_verb_nada(word: Word) -> bool | None:
    return False if word.text[0] in "나난" and is_verb_nada(word) else None


@define_decision(
    "ko.homograph.particle-na",
    "나 between two foreign words is the particle “or”",
    Example("PDF 나 PNG", "formal"),
)
def _exclude_particle_na(word: Word) -> bool | None:
    is_particle = (
        word.text == "나" and not (word.previous or word.following) and word.next_break is Break.SPACE
    )
    return False if is_particle else None


@define_decision(
    "ko.homograph.clause-initial-pronoun",
    "at the start of a clause, 나, 내 and 제 are pronouns",
    Example("난 괜찮아.", "formal", "전 괜찮아요."),
)
def _accept_clause_initial_pronoun(word: Word) -> bool | None:
    return (not word.left_context and word.text in lexicon.PRONOUNS_AT_CLAUSE_START) or None


@define_decision(
    "ko.homograph.sentence-initial-jeon",
    "전 after a full stop is a pronoun if a word follows it",
    Example("고마워요. 전 괜찮아요.", "informal", "고마워. 난 괜찮아."),
)
def _classify_sentence_initial_jeon(word: Word) -> bool | None:
    if word.text != "전" or word.previous_word is None or word.following.startswith("날"):
        return None
    return word.next_break is Break.SPACE if word.previous_word.next_break in SENTENCE_BREAKS else None


@define_decision(
    "ko.homograph.object-without-verb",
    "날 and 절 are nouns if no word follows them",
    Example("비 오는 날", "formal"),
)
def _exclude_object_without_verb(word: Word) -> bool | None:
    return False if word.text in ("날", "절") and not word.following else None


@define_decision(
    "ko.homograph.possessive-after-particle",
    "내 after a particle is “my”, because 내 “within” follows a bare noun",
    Example("형이랑 내 친구가 왔어.", "formal", "형이랑 제 친구가 왔어요."),
)
def _accept_possessive_after_particle(word: Word) -> bool | None:
    follows_particle = word.text == "내" and word.previous.endswith(("랑", "는", "에서", "하고", "에게"))
    return (follows_particle and has_following_noun(word)) or None


_IS_PRONOUN = DecisionChain(
    _exclude_determiner,
    _exclude_possessive_without_noun,
    _exclude_verb_nada,
    _exclude_particle_na,
    _accept_clause_initial_pronoun,
    _classify_sentence_initial_jeon,
    _exclude_object_without_verb,
    _accept_possessive_after_particle,
)


@define_decision(
    "ko.homograph.demonstrative",
    "저 before a word other than a noun is “I”, unless that word modifies a noun or names a direction",
    Example("저 멀리 산이 있어요.", "informal", "저 멀리 산이 있어."),
)
def _classify_demonstrative(word: Word, source: SourceAnalysis | None) -> Ternary | None:
    if word.following.startswith(lexicon.AFTER_DEMONSTRATIVE) or word.next_break is not Break.SPACE:
        return False
    if word.following.startswith(lexicon.AFTER_SPEAKER_JEO):
        return True
    if has_following_noun(word, ("NN", "NR", "MM", "XPN")):
        return None
    # An adjective may stand between "that" and its noun (저 큰 집), but nothing else may.
    morphemes = analyze_word("", word.following, "")
    is_tensed = any(morpheme.tag == "EP" for morpheme in morphemes)
    return is_tensed or not any(last.tag == "ETM" for last in morphemes[-1:]) or _has_pronoun_tag(word)


@define_decision(
    "ko.homograph.jeo-by-source",
    "저 before a noun is “I” or “that”, whichever its source has",
    Example("저 회의 들어가요.", "informal", "나 회의 들어가.", source="I am going into a meeting."),
)
def _classify_jeo_by_source(word: Word, source: SourceAnalysis | None) -> Ternary | None:
    if source is None:
        return None
    if not has_first_person_singular(source):
        return False
    return None if has_any_word(source, _DEMONSTRATIVES) else True


@define_decision(
    "ko.homograph.jeo-before-noun",
    "저 is “that” before a subject, an object or something visible, and “I” before a name",
    Example("저 건물 높아요.", "informal", "저 건물 높아."),
)
def _classify_jeo_before_noun(word: Word, source: SourceAnalysis | None) -> Ternary:
    noun = word.following
    if (noun.startswith(lexicon.AFTER_DEMONSTRATIVE_JEO) and noun != "집에") or noun[
        -1
    ] in "은는이가을를의도":
        return False
    return noun.endswith(("입니다", "인데요")) or UNDECIDED


_IS_JEO_PRONOUN = DecisionChain[[Word, SourceAnalysis | None], Ternary](
    _classify_demonstrative, _classify_jeo_by_source, _classify_jeo_before_noun
)


def has_following_noun(word: Word, tags: tuple[str, ...] = ("NN", "XPN", "VA", "MM")) -> bool:
    """Whether the next word is foreign, or starts with a morpheme whose tag starts with one of `tags`."""
    if not word.following:
        return word.next_break is Break.SPACE
    return any(first.tag.startswith(tags) for first in analyze_word("내 ", word.following, "")[:1])


def is_numeral_four(word: Word, source: SourceAnalysis | None) -> bool:
    """Whether 네 is "four"."""
    if word.following in lexicon.AFTER_FOUR or word.following.startswith(lexicon.COUNTERS):
        return True
    if source and has_any_word(source, {"four"}) and not has_second_person_possessive(source):
        return True
    return word.previous.endswith("의") or word.previous in ("총", "이", "그", "모두")


def is_uncertain_label_possessive(
    pronoun: Pronoun, formalities: set[Formality], analysis_input: AnalysisInput
) -> bool:
    """With no 반말 ending around it, 네 is "your" only if the source has that word."""
    source = analysis_input.source
    return (
        pronoun.gloss == "your" and not formalities and not (source and has_second_person_possessive(source))
    )


def is_listener_title(word: Word, words: list[Word], analysis_input: AnalysisInput) -> bool:
    """False after a name, a modifier or a name's placeholder: 민수 님, 다른 고객님, 님이 초대했습니다."""
    source = analysis_input.get_source_at(word.start)
    if word.next_break is not Break.SPACE and word.text.endswith("님"):
        return False
    if word.previous and any(
        last.tag.startswith(("NNP", "NNG", "MM", "ETM"))
        for last in analyze_word("", word.previous, " 것")[-1:]
    ):
        return False
    if word.text[0] != "님":
        return source is None or (source.addresses_listener and not has_customer_noun(source))
    follows_symbol = not word.previous and analysis_input.text[: word.start][-3:].strip()[-1:] not in ".,?!"
    is_chat = not words[-1].text.endswith(("니다", "니까", "시오"))
    return is_chat and not follows_symbol and (source.has_second_person if source else word.start > 0)


def is_interface_first_person(
    pronoun: Pronoun, words: list[Word], formalities: set[Formality], analysis_input: AnalysisInput
) -> bool:
    """Software calls the user 나 at every level: 내 파일, 나와 공유된 항목을 확인하세요.

    `words` is the sentence of `pronoun`, and `formalities` has the levels of the endings around it.
    """
    word = pronoun.word
    if not pronoun.is_plain or word.text[0] not in "나내":
        return False
    if _is_screen_name(word, words, analysis_input) or _is_notification(word):
        return True
    is_advertised = lexicon.ADVERTISED_FIRST_PERSON.match(analysis_input.text, word.start)
    if is_advertised and words[-1].text.endswith(("봐", "보세요", "십시오")):
        return True
    if Formality.INFORMAL in formalities:
        source = analysis_input.get_source_at(word.start)
        return source is not None and source.addresses_listener and _is_listener_possession(word, source)
    if word.text in ("나는", "나도"):
        return False
    if not formalities:
        return len(words) <= _MAX_LABEL_WORDS
    if source := analysis_input.get_source_at(word.start):
        return not has_first_person_singular(source)
    return Formality.HONORIFIC in formalities or words[-1].text.endswith("세요")


def _is_listener_possession(word: Word, source: SourceAnalysis) -> bool:
    """Advertisements write 내 for "your": 내 피부에 맞는 크림을 찾아봐."""
    return (
        word.text != "내가" and has_second_person_possessive(source) and not has_first_person_singular(source)
    )


def _is_notification(word: Word) -> bool:
    """A placeholder's name acts on the user: {name}님이 나를 언급했어."""
    return word.text not in ("나는", "난", "나도") and any(
        other.text in ("님이", "님께서") and not other.previous for other in iter_preceding_in_sentence(word)
    )


def _is_screen_name(word: Word, words: list[Word], analysis_input: AnalysisInput) -> bool:
    """내 정보에서 and 내 계정 메뉴 name a screen, unless the sentence asks or requests something."""
    if word.text != "내" or not lexicon.INTERFACE_POSSESSION.fullmatch(word.following):
        return False
    last_word = words[-1]
    if last_word.next_break is Break.QUESTION or last_word.text.endswith(("줘", "줘요")):
        return False
    noun_end = word.end + len(word.gap) + len(word.following)
    is_menu = (
        analysis_input.text[noun_end : noun_end + 6].lstrip().startswith((">", "→", *lexicon.INTERFACE_PARTS))
    )
    return (
        is_menu
        or word.following.startswith(lexicon.INTERFACE_ONLY_NOUNS)
        or (word.following.endswith("에서") and find_tensed_stem(last_word.text) in (None, "있"))
    )
