"""Splitting text into words and sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import lru_cache

from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import get_final_consonant
from teinei.languages.ko.morphology.kiwi import Morpheme, analyze_word

# No real word is longer, and the analyser is slow on a run of letters without a space.
_MAX_WORD_LENGTH = 24
_MAX_LOOKBEHIND_WORDS = 14
# Neighbours double the analyser's time and defeat its cache, so only short, ambiguous words get them.
_MIN_UNAMBIGUOUS_LENGTH = 4
_UNAMBIGUOUS_STEMS = frozenset("같있없좋맞않싶많했됐봤몰뭐합됩")
_WORD_AND_GAP = re.compile(r"([가-힣]+)([^가-힣]*)")
_SIGNS = re.compile(r"[^0-9A-Za-z\ufffc]*")
_STOP = re.compile(r"[.!~。！]|[ㄱ-ㅣ\u1100-\u11ff\u2600-\u27bf\U0001f300-\U0001faff]|\^\^|[:;]-?[()]")
_PAUSE = re.compile(r"[,;:/()\[\]，]| [-–—]")
_STOP_AFTER_FOREIGN_WORD = re.compile(r"[.!?]\s")
_CONTEXT = re.compile(r"[0-9A-Za-z\ufffc%]{0,8}\s?$")


class Break(IntEnum):
    """What follows a word."""

    SPACE = auto()
    LINE = auto()
    PAUSE = auto()
    ELLIPSIS = auto()
    END = auto()
    """The text ends without punctuation."""
    STOP = auto()
    QUESTION = auto()


SENTENCE_BREAKS = frozenset({Break.ELLIPSIS, Break.END, Break.STOP, Break.QUESTION})
STOP_OR_QUESTION = (Break.STOP, Break.QUESTION)


@dataclass(slots=True, eq=False)
class Word:
    start: int
    text: str
    gap: str
    """Everything up to the next Hangul."""
    next_break: Break
    left_context: str
    """The text that leads up to the word, for the analyser. Empty at the start of a clause."""
    previous: str
    following: str = ""
    """The Korean words on each side, where only a space lies between."""
    previous_word: "Word | None" = field(default=None, repr=False)

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_attached(self) -> bool:
        """It is the suffix of a longer word: 3개, PDF예요."""
        return self.left_context != "" and not self.left_context[-1].isspace()

    @property
    def effective_break(self) -> Break:
        """`next_break`, except that laughter counts as a full stop."""
        return Break.STOP if self.following in lexicon.LAUGHTER else self.next_break

    def analyze_in_context(self) -> tuple[Morpheme, ...]:
        if len(self.text) >= _MIN_UNAMBIGUOUS_LENGTH and not self.is_attached and self.following:
            return analyze_word(
                "", self.text, " 것" if get_final_consonant(self.text[-1]) in ("ㄴ", "ㄹ") else " "
            )
        return analyze_word(
            self.left_context, self.text, f" {self.following[:3]}" if self.following else self.gap[:1]
        )

    def analyze_as_final(self, spelling: str = "") -> tuple[Morpheme, ...]:
        """The morphemes that the word has if it closes a sentence."""
        text = spelling or self.text
        stem = text.removesuffix("요").removesuffix("니다").removesuffix("니까")
        is_unambiguous = not self.is_attached and (len(stem) >= 3 or stem[:1] in _UNAMBIGUOUS_STEMS)
        return analyze_word(
            "" if is_unambiguous else self.left_context,
            text,
            "?" if self.next_break is Break.QUESTION else ".",
        )


def iter_preceding_words(word: Word) -> Iterator[Word]:
    """The words before `word`, nearest first, across sentences."""
    for _ in range(_MAX_LOOKBEHIND_WORDS):
        if word.previous_word is None:
            return
        yield (word := word.previous_word)


def iter_preceding_in_sentence(word: Word) -> Iterator[Word]:
    for other in iter_preceding_words(word):
        if other.next_break in SENTENCE_BREAKS:
            return
        yield other


def split_sentences(text: str) -> Iterator[list[Word]]:
    words: list[Word] = []
    last = None
    for match in _WORD_AND_GAP.finditer(text):
        letters, gap = match.groups()
        letters = letters[-_MAX_WORD_LENGTH:]
        start = match.end(1) - len(letters)
        next_break = Break.SPACE if gap == " " else _classify_gap(gap[:40])
        if match.end() == len(text) and next_break in (Break.SPACE, Break.LINE) and _SIGNS.fullmatch(gap):
            next_break = Break.END
        if last and last.gap.isspace() and len(last.gap) < 3:
            last.following = letters
            word = Word(start, letters, gap, next_break, f"{last.text} ", last.text)
        else:
            word = Word(
                start, letters, gap, next_break, _extract_left_context(text[max(start - 9, 0) : start]), ""
            )
        word.previous_word = last
        words.append(last := word)
        if next_break in SENTENCE_BREAKS or (len(gap) > 2 and _STOP_AFTER_FOREIGN_WORD.search(gap)):
            yield words
            words = []
    if words:
        yield words


@lru_cache(maxsize=1024)
def _classify_gap(gap: str) -> Break:
    signs = gap[: _SIGNS.match(gap).end()]  # type: ignore[union-attr]
    if "?" in signs or "？" in signs:
        return Break.QUESTION
    if ".." in signs or "…" in signs:
        return Break.ELLIPSIS
    is_file_extension = signs.endswith(" .") and signs != gap
    if _STOP.search(signs) and not is_file_extension:
        return Break.STOP
    if _PAUSE.search(signs):
        return Break.PAUSE
    return Break.LINE if "\n" in signs else Break.SPACE


def _extract_left_context(text: str) -> str:
    context = _CONTEXT.search(text)[0]  # type: ignore[index]
    if text.endswith((")", '"', "'", "”", "’", "」", "]")):
        return "\ufffc"
    return "" if context.isspace() else context
