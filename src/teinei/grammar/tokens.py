"""Tokens with their offsets."""

import re
from itertools import repeat
from typing import NamedTuple

# Letters with Devanagari's vowel signs, which \w lacks; else a number, a line break or one other sign.
_TOKEN = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963])+|\d+(?:[.,:]\d+)*|[\S\n]")


class Token(NamedTuple):
    start: int
    end: int
    text: str
    key: str
    """The spelling that the lexicon uses: lower case, and normalised as the language requires."""


def tokenize_text(text: str, pattern: re.Pattern[str] = _TOKEN) -> list[Token]:
    """Words and punctuation. By default a hyphen or an apostrophe is a token of its own."""
    matches = list(pattern.finditer(text))
    words = list(map(re.Match.group, matches))
    starts, ends = map(re.Match.start, matches), map(re.Match.end, matches)
    # Token's own constructor is a Python function, and twice as slow.
    return list(
        map(tuple.__new__, repeat(Token), zip(starts, ends, words, map(str.lower, words), strict=True))
    )


def parse_word_set(words: str) -> frozenset[str]:
    """The whitespace-separated words of a lexicon table."""
    return frozenset(words.split())
