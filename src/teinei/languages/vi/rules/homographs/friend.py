"""Whether *bạn* is "you" or the noun "friend"."""

from typing import NamedTuple

from teinei.english import persons
from teinei.english.analysis import SourceAnalysis
from teinei.english.word_cues import has_any_word, has_friend_noun
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.vi import lexicon
from teinei.languages.vi.morphology import collect_syllables
from teinei.languages.vi.rules.homographs.listener import Referent
from teinei.languages.vi.syntax import (
    MAX_NEIGHBOR_DISTANCE,
    Candidate,
    get_context,
    get_phrase_prefix,
    get_sentence_prefix,
    get_sentence_suffix,
)
from teinei.text.markup import PLACEHOLDER


def is_friend_compound(ban: Candidate) -> bool:
    is_indefinite = "một người" in ban.preceding and not ban.is_before(lexicon.PREDICATE_STARTS)
    return is_indefinite or ban.is_before(lexicon.FRIEND_AFTER) or ban.is_after(lexicon.FRIEND_BEFORE)


class _BanUse(NamedTuple):
    """An occurrence of *bạn*, with the cues that it may be the noun "friend"."""

    word: Candidate
    text: str
    source: SourceAnalysis | None
    has_classifier: bool
    has_modifier: bool


def resolve_ban(word: Candidate, text: str, source: SourceAnalysis | None) -> Referent:
    """`source` is the English of the sentence of `text` that has `word`, here and in the other resolvers."""
    has_classifier = word.is_after(lexicon.LIKELY_FRIEND_BEFORE) and not word.is_after(
        lexicon.STILL_YOU_BEFORE
    )
    is_recipient = word.is_after(lexicon.DITRANSITIVE_VERBS) and word.is_before(lexicon.SECOND_OBJECT_STARTS)
    has_modifier = word.is_before(lexicon.LIKELY_FRIEND_AFTER) and not (
        is_recipient or word.is_before(lexicon.STILL_YOU_AFTER)
    )
    has_modifier |= word.following == ("mới",)  # before a verb, mới is "just"
    has_modifier |= word.previous == "là" and word.is_before(lexicon.FRIEND_QUALITIES)
    return (
        _BAN_REFERENT.find_value(_BanUse(word, text, source, has_classifier, has_modifier))
        or Referent.LISTENER
    )


@define_decision(
    "vi.homograph.ban-compound",
    "bạn is “friend” in a compound or after a classifier that only a noun takes",
    Example("Họ đi chơi với bạn bè.", "formal"),
)
def _detect_friend_compound(ban: _BanUse) -> Referent | None:
    word = ban.word
    is_noun = (ban.has_classifier and word.previous == "một") or is_friend_compound(word)
    is_noun |= "danh sách" in word.preceding and not word.following
    is_noun |= word.is_sentence_start and lexicon.STAFF_TITLE.match(ban.text, word.end) is not None
    return Referent.OTHER if is_noun or lexicon.FRIEND_BY_ACTIVITY.match(ban.text, word.end) else None


@define_decision(
    "vi.homograph.ban-befriending",
    "bạn is “friend” in kết bạn, làm bạn với and là bạn của",
    Example("Lan thích kết bạn.", "formal"),
)
def _detect_befriending(ban: _BanUse) -> Referent | None:
    previous = ban.word.previous
    if previous == "kết":
        return Referent.OTHER if ban.has_classifier else None
    if previous == "làm" and ban.word.next in ("cho", "cùng"):
        return Referent.OTHER
    return (
        Referent.OTHER
        if previous in ("làm", "là", "thành") and ban.word.next in ("với", "của", "nhau")
        else None
    )


@define_decision(
    "vi.homograph.ban-counted",
    "a final bạn after a number or a placeholder is “friends”",
    Example("Nhóm có 12 bạn.", "formal"),
)
def _detect_counted_ban(ban: _BanUse) -> Referent | None:
    word = ban.word
    if word.following and word.following[0] != "mới":
        return None
    is_counted = word.previous.isdigit() or ban.text.endswith(PLACEHOLDER + " ", 0, word.start)
    has_friend = ban.source is None or has_friend_noun(ban.source)
    return Referent.OTHER if is_counted and has_friend else None


@define_decision(
    "vi.homograph.ban-companion",
    "without a source, the companion in a third person's pastime may be a friend",
    Example("Hoa đang chơi với bạn.", "formal", is_unresolved=True),
)
def _detect_companion(ban: _BanUse) -> Referent | None:
    if ban.source or ban.word.previous not in ("với", "cùng") or ban.has_modifier:
        return None
    prefix = get_phrase_prefix(ban.text, ban.word.start)
    has_speaker = not collect_syllables(prefix).isdisjoint(("tôi", "mình", "tớ", "tao"))
    return Referent.AMBIGUOUS if lexicon.PASTIME_WITH.search(prefix) and not has_speaker else None


@define_decision(
    "vi.homograph.ban-imperative-object",
    "bạn is “friend” as the object of an imperative, but a subject may be omitted too",
    Example("Thêm bạn", "formal"),
    Example("Rủ bạn đi xem phim.", "formal", is_unresolved=True),
)
def _resolve_imperative_object(ban: _BanUse) -> Referent | None:
    if not ban.word.is_after(lexicon.BEFRIENDING_VERBS) or ban.has_modifier:
        return None
    if (
        get_phrase_prefix(ban.text, ban.word.start).strip().removeprefix("hãy ")
        not in lexicon.BEFRIENDING_VERBS
    ):
        return None
    if ban.source:
        return Referent.OTHER if has_friend_noun(ban.source) else None
    return Referent.AMBIGUOUS if ban.word.following else Referent.OTHER


@define_decision(
    "vi.homograph.ban-named-listener",
    "hai bạn at the start of a question, and bạn with a name after a greeting, may be the listener",
    Example("Chào bạn Lan.", "formal", is_unresolved=True),
)
def _detect_possible_listener(ban: _BanUse) -> Referent | None:
    word = ban.word
    if ban.source and not ban.source.addresses_listener:
        return None
    is_counted = word.preceding in (("hai",), ("mấy",)) and get_sentence_suffix(ban.text, word.end).endswith(
        "?"
    )
    is_named = word.is_before_name and word.is_after(lexicon.BEFORE_NAMED_LISTENER)
    return Referent.AMBIGUOUS if is_counted or is_named else None


@define_decision(
    "vi.homograph.ban-anaphor",
    "after young people were named, các bạn may be “they”",
    Example("Nhiều sinh viên đến sớm vì các bạn ở gần.", "formal", is_unresolved=True),
)
def _detect_anaphoric_ban(ban: _BanUse) -> Referent | None:
    if ban.word.previous != "các" or ban.has_modifier or (ban.source and ban.source.addresses_listener):
        return None
    if ban.source and has_any_word(ban.source, persons.THIRD_PLURAL):
        return Referent.OTHER
    prefix = get_sentence_prefix(ban.text, ban.word.start).lower()
    return Referent.AMBIGUOUS if lexicon.YOUNG_PEOPLE.search(prefix) else None


@define_decision(
    "vi.homograph.ban-friend-in-source",
    "bạn is “friend” if the source has a friend and addresses no one",
    Example("Nam đang đợi bạn.", "formal", source="Nam is waiting for a friend."),
)
def _detect_friend_in_source(ban: _BanUse) -> Referent | None:
    source = ban.source
    return Referent.OTHER if source and has_friend_noun(source) and not source.addresses_listener else None


@define_decision(
    "vi.homograph.ban-only-gloss",
    "the only bạn of a sentence translates the friend in its source, or else may be “you”",
    Example("Mời bạn, nhận quà.", "formal", source="Invite friends, get rewards."),
)
def _resolve_only_ban(ban: _BanUse) -> Referent | None:
    word = ban.word
    if ban.source is None or not has_friend_noun(ban.source) or not word.preceding:
        return None
    if ban.has_classifier or ban.has_modifier or word.previous == "các" or _has_other_ban(ban):
        return None
    return Referent.AMBIGUOUS if ban.source.has_second_person else Referent.OTHER


@define_decision(
    "vi.homograph.ban-in-narrative",
    "without a source, bạn after a third-person subject may be that person's friend",
    Example("Nó bị bạn đánh.", "formal", is_unresolved=True),
)
def _detect_narrative(ban: _BanUse) -> Referent | None:
    word = ban.word
    if ban.source or ban.has_classifier or ban.has_modifier or word.previous in ("của", "các", "có"):
        return None
    if _has_name_in_apposition(word):
        return None
    prefix = get_phrase_prefix(ban.text, word.start)
    if not lexicon.NARRATIVE_SUBJECT.match(prefix) or lexicon.MESSAGE_CUE.search(prefix):
        return None
    return None if _has_other_ban(ban) else Referent.AMBIGUOUS


def _has_other_ban(ban: _BanUse) -> bool:
    prefix = get_sentence_prefix(ban.text, ban.word.start).lower()
    return "bạn" in prefix or "bạn" in get_sentence_suffix(ban.text, ban.word.end)


@define_decision(
    "vi.homograph.ban-pronoun",
    "bạn with no sign of a noun is “you”, but a speaker who says tao calls the listener mày",
    Example("Tôi đang đợi bạn.", "formal", "Tôi đang đợi quý vị."),
)
def _detect_bare_pronoun(ban: _BanUse) -> Referent | None:
    word = ban.word
    may_be_complement = word.previous in lexicon.LINKING_WORDS and not word.is_before(
        lexicon.PREDICATE_STARTS
    )
    if ban.has_classifier or ban.has_modifier or may_be_complement or _has_name_in_apposition(word):
        return None
    has_tao = ban.source is None and lexicon.PRONOUN_TAO.search(get_context(ban.text, word))
    return Referent.AMBIGUOUS if has_tao else Referent.LISTENER


@define_decision(
    "vi.homograph.ban-you-in-source",
    "bạn is “you” if the source has “you” and no friend",
    Example(
        "Đây là người bạn cần gặp.",
        "formal",
        "Đây là người quý vị cần gặp.",
        "This is the person you need to meet.",
    ),
)
def _detect_you_in_source(ban: _BanUse) -> Referent | None:
    if ban.source is None or (ban.has_classifier and ban.has_modifier):
        return None
    return Referent.LISTENER if ban.source.has_second_person and not has_friend_noun(ban.source) else None


@define_decision(
    "vi.homograph.ban-classifier",
    "after a classifier bạn is “friend”, unless it may be the subject of a relative clause",
    Example("Đây là người bạn muốn mời.", "formal", is_unresolved=True),
)
def _resolve_ban_with_classifier(ban: _BanUse) -> Referent | None:
    if not ban.has_classifier:
        return None
    word = ban.word
    may_be_subject = word.is_before(lexicon.PREDICATE_STARTS) and not word.preceding[-1].startswith(
        ("một ", "tình")
    )
    if may_be_subject and word.previous == "số":  # the number that you dialled
        return Referent.LISTENER
    return Referent.AMBIGUOUS if may_be_subject else Referent.OTHER


@define_decision(
    "vi.homograph.ban-modifier",
    "before a modifier, a possessor or a name, bạn is “friend”, unless the modifier may be its predicate",
    Example("Xe của bạn tôi bị hỏng.", "formal"),
    Example("Khi bạn già, con cháu sẽ lo.", "formal", is_unresolved=True),
)
def _resolve_ban_with_modifier(ban: _BanUse) -> Referent | None:
    if ban.word.previous in lexicon.CLAUSE_GOVERNORS and ban.word.next in lexicon.PREDICATIVE_MODIFIERS:
        return Referent.AMBIGUOUS
    return Referent.OTHER if ban.has_modifier or _has_name_in_apposition(ban.word) else None


@define_decision(
    "vi.homograph.ban-predicate",
    "a final là bạn or làm bạn is “be friends” after a plural subject, and làm bạn is ambiguous otherwise",
    Example("Chúng tôi là bạn.", "formal"),
)
def _resolve_predicative_ban(ban: _BanUse) -> Referent | None:
    word = ban.word
    if word.previous not in ("là", "làm") or word.next not in ("", "từ", "lâu", "mà"):
        return None
    prefix = ban.text[max(word.start - MAX_NEIGHBOR_DISTANCE, 0) : word.start].lower()
    if any(f"{subject} {word.previous} " in prefix for subject in lexicon.BEFORE_BEING_FRIENDS):
        return Referent.OTHER
    return Referent.AMBIGUOUS if word.previous == "làm" else None


@define_decision(
    "vi.homograph.ban-possession",
    "after a subject, có bạn may be “has friends” or “has you”",
    Example("Lan đã có bạn.", "formal", is_unresolved=True),
)
def _resolve_possessed_ban(ban: _BanUse) -> Referent | None:
    word = ban.word
    return (
        Referent.AMBIGUOUS
        if word.previous == "có" and word.preceding[-1] not in lexicon.EXISTENTIAL_CO
        else None
    )


_BAN_REFERENT = DecisionChain(
    _detect_friend_compound,
    _detect_befriending,
    _detect_friend_in_source,
    _detect_counted_ban,
    _detect_companion,
    _resolve_imperative_object,
    _detect_anaphoric_ban,
    _resolve_only_ban,
    _detect_narrative,
    _detect_bare_pronoun,
    _detect_you_in_source,
    _detect_possible_listener,
    _resolve_ban_with_classifier,
    _resolve_ban_with_modifier,
    _resolve_predicative_ban,
    _resolve_possessed_ban,
)


def _has_name_in_apposition(word: Candidate) -> bool:
    return word.is_before_name and word.previous not in lexicon.PREPOSITIONS
