"""Recognising 반말 endings, most of which are also connectives."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import get_final_consonant, has_fused_eo
from teinei.languages.ko.morphology.verbs import Verb, parse_verb
from teinei.languages.ko.rules.homographs.endings import (
    can_be_noun,
    exclude_function_word,
    exclude_noun,
    is_postposition,
)
from teinei.languages.ko.syntax.predicates import is_noun_like_predicate
from teinei.languages.ko.syntax.words import SENTENCE_BREAKS, STOP_OR_QUESTION, Break, Word


def is_plain_ending(word: Word, is_prose: bool) -> bool:
    """`is_prose` says that the sentence ends in a polite or written form."""
    if word.next_break is Break.SPACE and not _can_end_mid_line(word):
        return False
    if (verdict := _BY_SPELLING.find_value(word)) is not None:
        return verdict
    if word.effective_break is Break.SPACE:
        return not is_prose and bool(_MID_LINE.find_value(word))
    if (verdict := _BEFORE_PUNCTUATION.find_value(word)) is not None:
        return verdict
    verb = parse_verb(word.text, word.analyze_as_final())
    if verb is None or verb.ending_tag not in ("EF", "EC") or is_postposition(word):
        return _is_detached_conjecture(word) or (verb is None and _is_contracted_ending(word))
    verdict = _BY_ANALYSIS.find_value(word, verb)
    return _is_final_before_pause(word, verb, is_prose) if verdict is None else verdict


def _can_end_mid_line(word: Word) -> bool:
    """A prefilter that keeps most words out of the decision chains."""
    return (
        word.text[-1] in lexicon.MID_LINE_FINAL_SYLLABLES
        or word.following in lexicon.LAUGHTER
        or word.following == "아니면"
    )


@define_decision(
    "ko.verb.tensed-eo",
    "-어 after a tense suffix is final, unless a quotative or 보이다 follows",
    Example("어제 다 끝냈어.", "formal", "어제 다 끝냈어요."),
)
def _classify_tensed_eo(word: Word) -> bool | None:
    text = word.text
    if text[-1] == "어" and len(text) > 1 and get_final_consonant(text[-2]) == "ㅆ" and text[-2] != "있":
        return not word.following.startswith(("라고", "하고", "보이", "보여"))
    return None


@define_decision(
    "ko.verb.always-final",
    "-잖아, 거야, 뭐야 and 아니야 are always final",
    Example("밖이 춥잖아.", "formal", "밖이 춥잖아요."),
)
def _accept_always_final(word: Word) -> bool | None:
    return (word.text[-1] in "아야" and bool(lexicon.UNAMBIGUOUS_PLAIN_ENDING.search(word.text))) or None


@define_decision(
    "ko.verb.detached-copula",
    "이야 written apart from its noun is final before punctuation",
    Example("이건 선물 이야.", "formal", "이건 선물 이에요."),
)
def _accept_detached_copula(word: Word) -> bool | None:
    if word.text == "야":  # before a comma it may be a vocative
        return (word.is_attached and word.next_break in SENTENCE_BREAKS) or None
    return (word.text == "이야" and word.left_context != "" and word.next_break is not Break.SPACE) or None


@define_decision(
    "ko.verb.noun-like-final",
    "있어, 가 and -겠다 close a sentence, and so does a name with 야 after a topic",
    Example("나는 민수야.", "formal", "저는 민수예요."),
)
def _accept_noun_like_final(word: Word) -> bool | None:
    if word.next_break not in SENTENCE_BREAKS:
        return None
    return word.text in ("있어", "없어") or word.text.endswith("겠다") or is_noun_like_predicate(word) or None


@define_decision(
    "ko.verb.promise-or-question",
    "할게 and 있니 are final: unlike 할 게 and 있으니, they join no clauses",
    Example("내가 확인할게.", "formal", "제가 확인할게요."),
)
def _accept_promise_or_question(word: Word) -> bool | None:
    text = word.text
    if word.next_break is Break.SPACE:
        return None
    return _is_tensed_question(text) or text.endswith(lexicon.PROMISE_FORMS) or None


def _starts_sentence(word: Word) -> bool:
    return word.previous_word is None or word.previous_word.next_break in SENTENCE_BREAKS


def _is_tensed_question(text: str) -> bool:
    return text[-1] == "니" and get_final_consonant(text[-2:-1] or " ") in ("ㅆ", "ㅄ")


@define_decision(
    "ko.verb.trailing-de",
    "-는데 before a full stop is final",
    Example("비가 오는데.", "formal", "비가 오는데요."),
)
def _accept_trailing_de(word: Word) -> bool | None:
    return (word.text.endswith(lexicon.TRAILING_CONNECTIVES) and word.effective_break is Break.STOP) or None


@define_decision(
    "ko.verb.plain-greeting",
    "안녕 and 이봐 are 반말 at the start of a sentence",
    Example("안녕!", "formal", "안녕하세요!"),
)
def _accept_greeting(word: Word) -> bool | None:
    return (word.text in lexicon.GREETINGS and _starts_sentence(word)) or None


_BY_SPELLING = DecisionChain(
    _classify_tensed_eo,
    _accept_always_final,
    _accept_detached_copula,
    _accept_noun_like_final,
    _accept_promise_or_question,
    _accept_trailing_de,
    _accept_greeting,
)


@define_decision(
    "ko.verb.geureom-reply",
    "그럼 alone is “of course”, and otherwise mostly “then”",
    Example("그럼!", "formal", "그럼요!"),
)
def _classify_geureom(word: Word) -> bool | None:
    return word.effective_break is Break.STOP and not word.previous if word.text == "그럼" else None


@define_decision(
    "ko.verb.plain-set-phrase",
    "a set phrase is 반말; 아니 after another word is so only as “do you know”",
    Example("글쎄.", "formal", "글쎄요."),
    Example("누군지 아니?", "formal", "누군지 아세요?"),
)
def _classify_set_phrase(word: Word) -> bool | None:
    if word.text not in lexicon.RAISED_PHRASES:
        return None
    if word.text != "아니" or not word.previous:
        return True
    return word.next_break is Break.QUESTION and word.previous.endswith(("지", "을", "를", "줄"))


@define_decision(
    "ko.verb.non-final-syllable",
    "a word is no ending if no ending has its last syllable",
    Example("새 폴더 만들기", "formal"),
)
def _exclude_by_last_syllable(word: Word) -> bool | None:
    text = word.text
    if word.effective_break in SENTENCE_BREAKS:
        can_be_ending = has_fused_eo(text[-1]) or text[-1] in "야지냐니군든걸고구만면며이렴먼소오"
    else:
        can_be_ending = (
            text[-1] in "야지냐군"
            or text.endswith("거든")
            or (has_fused_eo(text[-1]) and not text.endswith(("서", "에", "니까", "데", "과")))
        )
    return None if can_be_ending else False


@define_decision(
    "ko.verb.wrapped-auxiliary",
    "a verb at a line break is not final if its auxiliary follows",
    Example("문을 열어\n주세요.", "informal", "문을 열어\n줘."),
)
def _exclude_wrapped_auxiliary(word: Word) -> bool | None:
    return False if word.effective_break is Break.LINE and lexicon.AUXILIARY.match(word.following) else None


_BEFORE_PUNCTUATION = DecisionChain(
    _classify_geureom,
    _classify_set_phrase,
    _exclude_by_last_syllable,
    exclude_function_word,
    _exclude_wrapped_auxiliary,
)


@define_decision(
    "ko.verb.final-connective",
    "a connective is final only before a full stop or a question mark",
    Example("길이 막혀서.", "formal", "길이 막혀서요."),
)
def _classify_connective(word: Word, verb: Verb) -> bool | None:
    if not verb.ending.endswith(lexicon.CONNECTIVES) or verb.ending in lexicon.FINAL_ONLY:
        return None
    next_break = word.effective_break
    return next_break in STOP_OR_QUESTION or (next_break is Break.END and verb.ending.endswith("데"))


@define_decision(
    "ko.verb.sentence-final",
    "a final ending at the end of a sentence is 반말, except the written 하여 and 되어",
    Example("바람이 분다.", "formal", "바람이 불어요."),
)
def _classify_sentence_final(word: Word, verb: Verb) -> bool | None:
    next_break = word.effective_break
    if next_break not in SENTENCE_BREAKS:
        return None
    is_final = verb.ending_tag == "EF" or (
        next_break is not Break.ELLIPSIS and verb.ending in lexicon.MISREAD_AS_CONNECTIVE
    )
    return is_final and not (verb.ending == "어" and word.text.endswith(lexicon.UNCONTRACTED))


_BY_ANALYSIS = DecisionChain(exclude_noun, _classify_connective, _classify_sentence_final)


def _is_final_before_pause(word: Word, verb: Verb, is_prose: bool) -> bool:
    if verb.ending not in lexicon.FINAL_BEFORE_PAUSE and word.text not in lexicon.REPLIES:
        return False
    if verb.ending == "어":
        return word.text in lexicon.REPLIES or not (is_prose or word.text.endswith(lexicon.UNCONTRACTED))
    if verb.ending.endswith("다"):
        return word.next_break is Break.LINE or word.gap.startswith(("(", ":")) or not is_prose
    return True


def _is_contracted_ending(word: Word) -> bool:
    """An ending that is fused with a quotative has no single stem: 쉽단다 is 쉽다고 한다."""
    return word.next_break in STOP_OR_QUESTION and any(
        last.tag == "EF" for last in word.analyze_as_final()[-1:]
    )


def _is_detached_conjecture(word: Word) -> bool:
    """-을걸 is often written apart, and is then tagged as a noun: 했을 걸."""
    return (
        word.text == "걸"
        and word.next_break in SENTENCE_BREAKS
        and word.previous != ""
        and get_final_consonant(word.previous[-1]) in ("ㄴ", "ㄹ")
    )


# Chat omits full stops: 밥 먹었니 나는 아직이야.


@define_decision(
    "ko.verb.alternative-question",
    "-어 before 아니면 closes the first of two questions",
    Example("버스로 가 아니면 걸어서 가?", "formal", "버스로 가요 아니면 걸어서 가요?"),
)
def _classify_alternative_question(word: Word) -> bool | None:
    if word.following != "아니면" or not has_fused_eo(word.text[-1]):
        return None
    verb = parse_verb(word.text, word.analyze_as_final())
    return verb is not None and verb.ending_tag == "EF" and not verb.is_copula and not verb.tail


@define_decision(
    "ko.verb.initial-reply",
    "아니 and 그래 at the start of a sentence are replies, unless they belong to the next verb",
    Example("그래 알았어.", "formal", "그래요 알았어요."),
)
def _classify_initial_reply(word: Word) -> bool | None:
    if not _starts_sentence(word) or word.text not in ("아니", "그래"):
        return None
    continuations = lexicon.AFTER_NEGATIVE_ADVERB if word.text == "아니" else lexicon.AFTER_CONNECTIVE_GEURAE
    return not word.following.startswith(continuations)


@define_decision(
    "ko.verb.mid-line-request",
    "a request, or a tensed question in -니, is final without punctuation",
    Example("불 좀 꺼줘 아홉 시에", "formal", "불 좀 꺼주세요 아홉 시에"),
)
def _accept_mid_line_request(word: Word) -> bool | None:
    if lexicon.AUXILIARY.match(word.following) or word.following.startswith(("고마", "고맙", "감사")):
        return None
    return lexicon.MID_LINE_REQUEST.search(word.text) is not None or _is_tensed_question(word.text) or None


@define_decision(
    "ko.verb.mid-line-connective",
    "without punctuation, a rare ending, a postposition or a verb before its auxiliary is not final",
    Example("문을 열어 줘.", "formal", "문을 열어 주세요."),
)
def _exclude_mid_line_connective(word: Word) -> bool | None:
    is_common = lexicon.MID_LINE_ENDING.search(word.text) and word.text not in lexicon.ENDING_HOMOGRAPHS
    return (
        False if not is_common or is_postposition(word) or lexicon.AUXILIARY.match(word.following) else None
    )


@define_decision(
    "ko.verb.mid-line-eo",
    "-어 is final before a pronoun that starts a clause, and in 것 같아",
    Example("시간이 없어 나는 바빠.", "formal", "시간이 없어요 저는 바빠요."),
)
def _accept_mid_line_eo(word: Word) -> bool | None:
    precedes_clause = word.following in lexicon.CLAUSE_INITIAL_PRONOUNS and word.text[-1] in "어아"
    return precedes_clause or (word.text == "같아" and word.previous in ("것", "거")) or None


@define_decision(
    "ko.verb.mid-line-final",
    "a common ending without punctuation is final if it is tagged so",
    Example("날씨 좋네 기분도 좋아.", "formal", "날씨 좋네요 기분도 좋아요."),
)
def _classify_mid_line_by_tag(word: Word) -> bool:
    verb = parse_verb(word.text, word.analyze_in_context())
    return verb is not None and verb.ending_tag == "EF" and not verb.tail and not can_be_noun(word, verb)


_MID_LINE = DecisionChain(
    _classify_alternative_question,
    _classify_initial_reply,
    _accept_mid_line_request,
    _exclude_mid_line_connective,
    _accept_mid_line_eo,
    _classify_mid_line_by_tag,
)
