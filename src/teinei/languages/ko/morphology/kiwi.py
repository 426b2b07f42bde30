"""Morphological analysis and generation with Kiwi, one word at a time.

Whole sentences take five times as long as the few words that carry a speech level.
"""

from functools import cache, lru_cache
from threading import Lock
from typing import NamedTuple

from kiwipiepy import Kiwi

_LOCK = Lock()


class Morpheme(NamedTuple):
    form: str
    tag: str
    start: int
    """Offsets in the word. Morphemes that are fused into one syllable overlap."""
    end: int


@cache
def _load_kiwi() -> Kiwi:
    # The optional dictionaries hold names and typos, and would make start-up five times as slow.
    return Kiwi(num_workers=1, load_default_dict=False, load_typo_dict=False, load_multi_dict=False)


@lru_cache(maxsize=1 << 16)
def analyze_word(left_context: str, word: str, right_context: str) -> tuple[Morpheme, ...]:
    """The morphemes of `word`, analysed between its neighbouring text."""
    offset = len(left_context)
    with _LOCK:
        tokens = _load_kiwi().tokenize(left_context + word + right_context)
    return tuple(
        Morpheme(token.form, token.tag, token.start - offset, token.end - offset)
        for token in tokens
        if offset <= token.start < offset + len(word)
    )


@lru_cache(maxsize=1 << 14)
def join_morphemes(*morphemes: tuple[str, str]) -> str:
    """Conjugate: 춥 + 어 → 추워."""
    with _LOCK:
        return str(_load_kiwi().join([(form, tag, False) for form, tag in morphemes]))
