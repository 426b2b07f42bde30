"""The spelling of Vietnamese words, which do not inflect."""

import re
import unicodedata

from teinei.types import Style

_SYLLABLE = re.compile(r"\w+")


def normalize_word(word: str) -> str:
    """Lower case, single spaces and one spelling of *quý*."""
    return " ".join(word.lower().replace("quí", "quý").split())


def collect_syllables(text: str) -> set[str]:
    return set(_SYLLABLE.findall(text.lower()))


def get_house_term(style: Style) -> str | None:
    """The normalised `formal_address` of `style`, if it has one."""
    return unicodedata.normalize("NFC", " ".join((style.formal_address or "").split())) or None
