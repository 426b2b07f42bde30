"""Imperatives with *hãy* and *đừng*, requests with *vui lòng*, and the courtesy words *xin* and *kính*."""

import re
from collections.abc import Iterator

from teinei.grammar.casing import match_case
from teinei.grammar.rule import Example, Rule
from teinei.languages.vi import lexicon
from teinei.languages.vi.morphology import collect_syllables
from teinei.languages.vi.syntax import Candidate, Deletion, get_phrase_prefix, get_sentence_suffix
from teinei.types import Edit

POLITE_REQUEST = Rule(
    "vi.imperative.polite-request",
    "polite request",
    Example("Hãy giữ vé của bạn.", "formal", "Xin hãy giữ vé của quý vị."),
    feature_name="polite request",
)
COURTESY_WORD = Rule(
    "vi.imperative.courtesy-word",
    "courtesy word",
    Example("Kính chào quý khách.", "informal", "Chào bạn."),
    feature_name="courtesy word",
)
PLAIN_REQUEST = Rule(
    "vi.imperative.plain-request",
    "plain request",
    Example("Quý khách vui lòng đóng cửa.", "informal", "Bạn hãy đóng cửa."),
)
DROPPED_COURTESY = Rule(
    "vi.imperative.drop-courtesy",
    "no courtesy word",
    Example("Xin cảm ơn quý vị.", "informal", "Cảm ơn bạn."),
)
STANDARD_COURTESY = Rule(
    "vi.imperative.standard-courtesy",
    "vui lòng, xin chào and xin cảm ơn are said at every level, so alone they show none",
    Example("Vui lòng thử lại.", "informal"),
)

_IMPERATIVE_START = re.compile(r"(?:^|(?<=[^\w\s] )|(?<=\n))(?:Hãy|Đừng)\b")


def is_bare_imperative(text: str) -> bool:
    """An imperative needs no pronoun, and without one it has no register."""
    syllables = collect_syllables(text)
    is_imperative = not syllables.isdisjoint(lexicon.IMPERATIVE_PARTICLES) or "vui lòng" in text.lower()
    return is_imperative and syllables.isdisjoint(lexicon.OTHER_WORDS_FOR_YOU)


def is_standard_courtesy(word: Candidate) -> bool:
    return word.key == "vui lòng" or (word.key == "xin" and word.is_before(lexicon.AFTER_STANDARD_XIN))


def _can_start_request(word: Candidate) -> bool:
    return not word.preceding or word.is_after(lexicon.BEFORE_REQUEST)


def is_polite_request(word: Candidate) -> bool:
    """*vui lòng* is also "pleased"."""
    is_adjective = word.is_before(lexicon.AFTER_PLEASED) or (
        not _can_start_request(word) and word.is_after(lexicon.BEFORE_PLEASED)
    )
    return bool(word.following) and not is_adjective


def is_courtesy_word(word: Candidate) -> bool:
    """*xin* is also "to ask for", *kính* "glass", and *hân hạnh* the noun "honour": niềm hân hạnh."""
    if word.key == "hân hạnh":
        return word.previous == "rất"
    is_initial = _can_start_request(word) or word.previous == "tôi"
    if word.key == "kính":
        is_greeting = word.is_before(lexicon.AFTER_COURTEOUS_KINH) or word.next == "thưa"
        return is_greeting and (is_initial or word.previous in ("xin", "trọng"))
    return is_initial and (
        word.is_before(lexicon.AFTER_COURTEOUS_XIN)
        or word.next in ("quý", "quí")
        or "vui lòng" in word.following
    )


def raise_imperatives(text: str) -> Iterator[Edit]:
    for match in _IMPERATIVE_START.finditer(text):
        yield POLITE_REQUEST.create_edit(*match.span(), f"Xin {match[0].lower()}")


def lower_request(word: Candidate, text: str) -> Edit | Deletion:
    """Vui lòng chờ → Hãy chờ; vui lòng không hút thuốc → đừng hút thuốc."""
    if word.next == "không" and word.previous != "hãy":
        return PLAIN_REQUEST.create_edit(
            word.start, word.end + 1 + len(word.next), match_case("đừng", word.text)
        )
    if (
        word.next in lexicon.IMPERATIVE_PARTICLES
        or "có thể" in word.preceding
        or word.previous in ("và", "hãy")
        or get_phrase_prefix(text, word.start).startswith(("mong ", "kính mong ", "rất mong "))
        or get_sentence_suffix(text, word.end).endswith(("không?", "không ạ?"))
    ):
        return Deletion(word.start, word.end, PLAIN_REQUEST, is_leading=True)
    return word.create_edit(PLAIN_REQUEST, "hãy")


def lower_courtesy_word(word: Candidate) -> Edit | Deletion | None:
    if word.key == "hân hạnh":
        return word.create_edit(DROPPED_COURTESY, "vui")
    return None if word.next == "thưa" else Deletion(word.start, word.end, DROPPED_COURTESY, is_leading=True)
