"""The mood of a clause, as its ending and punctuation show it."""

from teinei.english.word_cues import has_final_question_mark, has_proposal
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.verbs import Verb
from teinei.languages.ko.rules.imperatives.bare_verbs import can_be_imperative, classify_bare_verb
from teinei.languages.ko.rules.imperatives.predicate import Predicate
from teinei.languages.ko.syntax.predicates import parse_final_verb
from teinei.languages.ko.syntax.sentences import Ending, Mood
from teinei.languages.ko.syntax.subjects import find_stated_subject, has_honoured_third_person
from teinei.languages.ko.syntax.words import Break, Word


def classify_mood(ending: Ending, verb: Verb, analysis_input: AnalysisInput) -> Mood:
    """The mood of the clause that `ending` closes. `verb` is the predicate of `ending.word`."""
    predicate = Predicate(ending, ending.word, verb, analysis_input)
    return _MOOD_BY_ENDING.find_value(predicate) or classify_bare_verb(predicate)


def has_unknown_mood(ending: Ending, analysis_input: AnalysisInput) -> bool:
    verb = None if ending.is_fragment else parse_final_verb(ending.word)
    return verb is not None and classify_mood(ending, verb, analysis_input) is Mood.UNKNOWN


@define_decision(
    "ko.imperative.imperative-ending",
    "-어라 and -시오 are imperative",
    Example("여기 앉아라.", "formal", "여기 앉으세요."),
)
def _match_imperative_ending(predicate: Predicate) -> Mood | None:
    verb = predicate.verb
    is_plain_imperative = verb.ending in lexicon.IMPERATIVE_ENDINGS and not verb.is_copula
    return (
        Mood.IMPERATIVE if is_plain_imperative or predicate.word.text.endswith(("시오", "십시요")) else None
    )


@define_decision(
    "ko.imperative.proposal-ending",
    "-자 and -ㅂ시다 are proposals",
    Example("집에 가자.", "honorific", "집에 갑시다."),
)
def _match_proposal_ending(predicate: Predicate) -> Mood | None:
    return Mood.PROPOSAL if predicate.verb.ending in ("자", "ᆸ시다", "읍시다") else None


@define_decision(
    "ko.imperative.marked-question",
    "a question mark or an interrogative ending makes a question",
    Example("방이 넓어?", "honorific", "방이 넓습니까?"),
)
def _match_marked_question(predicate: Predicate) -> Mood | None:
    is_question = (
        predicate.word.next_break is Break.QUESTION or predicate.verb.ending in lexicon.INTERROGATIVE_ENDINGS
    )
    return Mood.QUESTION if is_question else None


@define_decision(
    "ko.imperative.unpunctuated-question",
    "a clause without punctuation is a question if its source is one, or else if it has a question word",
    Example("화장실이 어디 있어요", "honorific", "화장실이 어디 있습니까"),
)
def _match_unpunctuated_question(predicate: Predicate) -> Mood | None:
    verb = predicate.verb
    if predicate.ending.sentence[-1].next_break is not Break.END or predicate.word.next_break is Break.PAUSE:
        return None
    if verb.ending.startswith(("ᆯ래", "을래")) and (predicate.is_request_verb or verb.is_respectful):
        return Mood.QUESTION
    if verb.ending.endswith("다") or ((verb.stem == "말" or predicate.is_request_verb) and not verb.tenses):
        return None
    if source := predicate.source:
        is_last = predicate.word is predicate.ending.sentence[-1]
        return Mood.QUESTION if is_last and has_final_question_mark(source) else None
    return Mood.QUESTION if _has_direct_question_word(predicate.ending.clause) else None


def _has_direct_question_word(clause: list[Word]) -> bool:
    """False where the question word belongs to an indirect question: 어디 있는지 몰라."""
    for word in reversed(clause):
        if lexicon.QUESTION_WORD.match(word.text):
            return True
        if word is not clause[-1] and lexicon.INDIRECT_QUESTION.search(word.text):
            return False
    return False


@define_decision(
    "ko.imperative.alternative-question",
    "both sides of 아니면 are questions, unless the sentence has a full stop",
    Example("버스가 빨라, 아니면 기차가 빨라?", "honorific", "버스가 빠릅니까, 아니면 기차가 빠릅니까?"),
)
def _match_alternative_question(predicate: Predicate) -> Mood | None:
    word, sentence = predicate.word, predicate.ending.sentence
    if sentence[-1].next_break not in (Break.QUESTION, Break.END) or predicate.is_request_verb:
        return None
    is_first = any(other.text == "아니면" and other.previous_word is word for other in sentence)
    first_word = predicate.ending.clause[0]
    is_second = first_word.text == "아니면" and first_word is not sentence[0]
    return Mood.QUESTION if is_first or is_second else None


@define_decision(
    "ko.imperative.suggestion",
    "-시죠 on an action verb is a proposal, and -죠 with no subject may be one",
    Example("이제 가시죠.", "informal", "이제 가자."),
)
def _classify_suggestion(predicate: Predicate) -> Mood | None:
    word, verb = predicate.word, predicate.verb
    if verb.ending not in ("지", "죠", "지요") or verb.tenses or not verb.is_action:
        return None
    if not can_be_imperative(verb) or find_stated_subject(word) or word.previous.endswith(("야", "안", "못")):
        return None
    if predicate.source and not verb.is_respectful:
        return Mood.PROPOSAL if has_proposal(predicate.source) else None
    return Mood.PROPOSAL if verb.is_respectful else Mood.UNKNOWN


@define_decision(
    "ko.imperative.seyo",
    "-세요 is imperative in a wish, or on an action verb with no honoured subject",
    Example("여기 앉으세요.", "honorific", "여기 앉으십시오."),
)
def _classify_seyo(predicate: Predicate) -> Mood | None:
    word, verb = predicate.word, predicate.verb
    if not word.text.endswith(("세요", "셔요")) or not verb.is_respectful:
        return None
    if verb.lemma in lexicon.WISH_VERBS or (
        verb.stem == "계시"
        and (word.previous == "안녕히" or (predicate.source and predicate.source.has_imperative))
    ):
        return Mood.IMPERATIVE
    is_ordered = predicate.source is not None and predicate.source.has_imperative
    if not verb.is_action and not (verb.stem == "하" and is_ordered):
        return Mood.STATEMENT
    is_request = verb.stem == "말" or (predicate.is_request_verb and word.previous == "좀")
    if is_ordered or is_request or _has_no_honoured_main_subject(predicate.ending.clause):
        return Mood.IMPERATIVE
    return Mood.STATEMENT if has_honoured_third_person(word, predicate.analysis_input) else Mood.IMPERATIVE


def _has_no_honoured_main_subject(clause: list[Word]) -> bool:
    """True if an honoured subject is that of a premise, or selects among the listeners.

    사장님이 오시면 알려 주세요 and 원하시는 분은 신청하세요 are orders.
    """
    is_premise = False
    for word in reversed(clause):
        is_premise = is_premise or lexicon.PREMISE.search(word.text) is not None
        if lexicon.HONOURED_SUBJECT.search(word.text):
            if word.text.startswith("분"):
                return word.previous not in ("이", "그", "저", "두")
            return is_premise and word.text[-1] not in "은는"
    return is_premise


@define_decision(
    "ko.imperative.adjective-wish",
    "건강해 and 행복해 with no subject are wishes after an adverb such as 늘",
    Example("늘 건강해.", "formal", "늘 건강하세요."),
)
def _match_adjective_wish(predicate: Predicate) -> Mood | None:
    word, source = predicate.word, predicate.source
    if word.text not in ("건강해", "행복해") or find_stated_subject(word):
        return None
    is_wish = source.has_imperative if source else word.previous in lexicon.WISH_ADVERBS
    return Mood.IMPERATIVE if is_wish else None


@define_decision(
    "ko.imperative.declarative-form",
    "any form except -어 on a bare action verb is a statement",
    Example("방이 넓어.", "honorific", "방이 넓습니다."),
)
def _match_declarative_form(predicate: Predicate) -> Mood | None:
    verb = predicate.verb
    is_bare = verb.ending in ("어", "어요") and not verb.tenses and not verb.is_respectful and verb.is_action
    return None if is_bare else Mood.STATEMENT


_MOOD_BY_ENDING = DecisionChain(
    _match_imperative_ending,
    _match_proposal_ending,
    _match_marked_question,
    _match_alternative_question,
    _match_unpunctuated_question,
    _classify_suggestion,
    _classify_seyo,
    _match_adjective_wish,
    _match_declarative_form,
)
