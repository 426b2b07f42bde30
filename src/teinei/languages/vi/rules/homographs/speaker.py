"""Whether *tớ*, *tao* or *mình* is "I". *mình* is also "oneself", "we" and a salesperson's "you"."""

from teinei.english import persons
from teinei.english.analysis import SourceAnalysis
from teinei.english.word_cues import has_any_word, has_proposal, has_proximity_word
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.vi import lexicon
from teinei.languages.vi.morphology import collect_syllables
from teinei.languages.vi.syntax import (
    Candidate,
    get_clause_prefix,
    get_phrase_prefix,
    get_sentence_prefix,
    get_sentence_suffix,
)

AMBIGUOUS_MINH = Rule(
    "vi.homograph.unexplained-minh",
    "may be “I”, “we” or “oneself”",
    Example("Mình cùng đi thôi.", "formal", is_unresolved=True),
)

_MAX_SUBJECT_SYLLABLES = 5
_OTHER_POSSESSIVES = frozenset({"own", "your", "his", "her"})
_SPEAKER_PRONOUNS = persons.FIRST_SINGULAR | persons.FIRST_SINGULAR_PERSONAL


def is_familiar_i(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary:
    """*mình* is "oneself" wherever it can refer back."""
    return _IS_FAMILIAR_I.find_value(word, text, source) or False


def is_inclusive_we(word: Candidate, source: SourceAnalysis | None) -> bool:
    """A lone *mình* translates the "us" of "let's"."""
    if source is None or word.key != "mình" or word.previous in lexicon.PLURAL_MARKERS:
        return False
    return has_proposal(source) and not has_any_word(source, _SPEAKER_PRONOUNS)


def _is_subject(word: Candidate, text: str) -> bool:
    """Only adverbials and conjunctions precede `word` in its phrase, so it has no antecedent there."""
    prefix = get_phrase_prefix(text, word.start)
    if lexicon.CLAUSE_OPENING.fullmatch(prefix):
        return True
    return bool(word.following) and word.is_after(lexicon.BEFORE_NEW_SUBJECT)


def _has_chat_cue(word: Candidate, text: str) -> bool:
    suffix = get_sentence_suffix(text, word.end).partition(",")[0]
    return any(cue in suffix for cue in lexicon.REQUEST_CUES)


@define_decision(
    "vi.homograph.i-compound",
    "tớ, tao and mình are no pronouns in a compound, a name or chỉ mình tôi",
    Example("Cảnh vật rất thanh tao.", "formal"),
)
def _reject_compound_or_name(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    pairs = (f"{word.previous} {word.key}", f"{word.key} {word.next}")
    is_name = word.text.istitle() and word.preceding
    is_alone = (
        word.key == "mình" and word.previous in ("chỉ", "có", "riêng") and word.next in lexicon.ANTECEDENTS
    )
    return False if is_name or is_alone or not lexicon.FAMILIAR_I_COMPOUNDS.isdisjoint(pairs) else None


@define_decision(
    "vi.homograph.i-pronoun",
    "tớ and tao are “I”, and so is mình after a plural marker or in cho mình hỏi",
    Example("Cho mình hỏi một câu.", "formal", "Cho tôi hỏi một câu."),
)
def _accept_first_person(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    is_request = word.previous == "cho" and (
        word.next in ("hỏi", "biết", "xin")
        or (word.is_before(lexicon.AFTER_LET_ME) and word.preceding[-1] in ("cho", "bạn cho", "cậu cho"))
    )
    return True if word.key != "mình" or word.previous in ("bọn", "tụi", "chúng") or is_request else None


@define_decision(
    "vi.homograph.minh-inclusive",
    "as the subject of a proposal mình may be “we”, and of a question with ạ the customer",
    Example("Mình dùng gì ạ?", "formal", is_unresolved=True),
    Example("Mai mình gặp nhau nhé.", "formal", "Mai chúng ta gặp nhau nhé.", "Let's meet tomorrow."),
)
def _detect_inclusive_minh(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    if not _is_subject(word, text) or (source and has_any_word(source, _SPEAKER_PRONOUNS)):
        return None
    if is_inclusive_we(word, source):
        return True
    return UNDECIDED if lexicon.INCLUSIVE_CUE.match(get_sentence_suffix(text, word.end)) else None


@define_decision(
    "vi.homograph.minh-subject",
    "mình at the start of a clause is “I”, unless the source suggests another person",
    Example("Mình đang ở ga.", "formal", "Tôi đang ở ga."),
    Example("Chiều mai mình sẽ ghé.", "formal", "Chiều mai tôi sẽ ghé."),
)
def _decide_clause_initial_minh(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    if word.previous not in lexicon.BEFORE_FAMILIAR_I and not _is_subject(word, text):
        return None
    is_fragment = word.text == "mình" and not word.following and not text[: word.start].strip()
    if is_fragment or source is None:
        return not is_fragment
    has_other_subject = source.has_second_person or has_any_word(source, persons.FIRST_PLURAL_SUBJECT)
    return (word.is_sentence_start and not has_other_subject) or has_any_word(source, _SPEAKER_PRONOUNS)


@define_decision(
    "vi.homograph.minh-firm-subject",
    "without a source, bên mình at the start of a clause is “our firm”",
    Example("Bên mình đã nhận đơn.", "formal", "Chúng tôi đã nhận đơn."),
)
def _accept_firm_subject(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    if source or word.previous != "bên" or not word.following:
        return None
    prefix = get_phrase_prefix(text, word.start).rstrip().removesuffix("bên")
    return True if lexicon.CLAUSE_OPENING.fullmatch(prefix) else None


@define_decision(
    "vi.homograph.minh-addressee",
    "whom the listener is asked to call, write to or wait for is the speaker",
    Example("Bạn gọi lại cho mình nhé.", "formal", "Quý vị gọi lại cho tôi nhé."),
)
def _decide_addressee_minh(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    prefix = get_phrase_prefix(text, word.start)
    if not lexicon.BEFORE_ADDRESSEE.search(prefix) or not collect_syllables(prefix).isdisjoint(
        ("tự", "chính")
    ):
        return None
    if source:
        return True if has_any_word(source, {"me"}) else None
    is_request = lexicon.REQUEST_OPENING.match(prefix) or _has_chat_cue(word, text)
    if is_request or prefix.startswith("cảm ơn"):
        return True
    return UNDECIDED if "bạn" in collect_syllables(prefix) else None


@define_decision(
    "vi.homograph.minh-possessor",
    "của mình with no antecedent is “my” if the source says so, and may be in a conversation",
    Example("Xe của mình bị hỏng.", "formal", "Xe của tôi bị hỏng.", "My car broke down."),
)
def _decide_possessor_minh(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    if word.previous != "của":
        return None
    prefix = get_sentence_prefix(text, word.start).lower()
    syllables = collect_syllables(prefix)
    if "mình" in syllables or not lexicon.ANTECEDENTS.isdisjoint(syllables):
        return None
    if source:
        is_speakers = has_any_word(source, {"my", "mine"}) and not has_any_word(source, _OTHER_POSSESSIVES)
        return True if is_speakers else None
    is_in_subject = len(prefix.split()) <= _MAX_SUBJECT_SYLLABLES and word.is_before(lexicon.SUBJECT_ENDS)
    return UNDECIDED if is_in_subject or prefix.strip().startswith("đây là") else None


@define_decision(
    "vi.homograph.minh-object",
    "as the last object in a sentence about bạn, mình is “me” if the source has that, and else may be",
    Example("Bạn còn nhớ mình không?", "formal", "Quý vị còn nhớ tôi không ạ?", "Do you remember me?"),
)
def _decide_object_minh(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    syllables = collect_syllables(get_phrase_prefix(text, word.start))
    if "bạn" not in syllables or "tôi" in syllables or word.is_after(lexicon.BEFORE_REFLEXIVE):
        return None
    if source:
        return True if has_any_word(source, {"me"}) and not has_any_word(source, {"yourself"}) else None
    is_final = len(word.following) == 1 and word.is_before(lexicon.AFTER_FINAL_OBJECT)
    return UNDECIDED if is_final and word.is_after(lexicon.PERSON_OBJECT_VERBS) else None


@define_decision(
    "vi.homograph.minh-reflexive",
    "inside a clause mình is “oneself”, unless the source has the speaker and no other antecedent",
    Example("Bà cụ sống một mình.", "formal"),
)
def _reject_reflexive_minh(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    if source is None or word.is_after(lexicon.BEFORE_REFLEXIVE):
        return False
    has_speaker = has_any_word(
        source, persons.FIRST_PLURAL if word.previous == "bên" else persons.FIRST_SINGULAR_PERSONAL
    )
    return None if has_speaker and not has_any_word(source, persons.REFLEXIVES_AND_THIRD_SUBJECTS) else False


@define_decision(
    "vi.homograph.ben-minh",
    "bên mình is “our firm”, unless it means “by one's side”",
    Example("Bên mình sẽ gửi hàng.", "formal", "Chúng tôi sẽ gửi hàng.", "We will send the goods."),
)
def _decide_ben_minh(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    return not has_proximity_word(source) if source and word.previous == "bên" else None


@define_decision(
    "vi.homograph.minh-antecedent",
    "mình is “I” if it starts a clause after và, or its clause has no antecedent for it",
    Example("Ở công ty mình rất bận.", "formal", "Ở công ty tôi rất bận.", "I am busy at work."),
)
def _decide_minh_by_antecedent(word: Candidate, text: str, source: SourceAnalysis | None) -> Ternary | None:
    if word.previous == "và" and word.is_before(lexicon.PREDICATE_STARTS):
        return True
    return lexicon.ANTECEDENTS.isdisjoint(collect_syllables(get_clause_prefix(text, word.start)))


_IS_FAMILIAR_I = DecisionChain(
    _reject_compound_or_name,
    _accept_first_person,
    _detect_inclusive_minh,
    _decide_clause_initial_minh,
    _accept_firm_subject,
    _decide_addressee_minh,
    _decide_possessor_minh,
    _decide_object_minh,
    _reject_reflexive_minh,
    _decide_ben_minh,
    _decide_minh_by_antecedent,
)
