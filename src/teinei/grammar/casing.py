"""The letter case of a replacement."""

from enum import Enum, auto


class Casing(Enum):
    """When a replacement starts with a capital. Text in all capitals always stays so."""

    INHERITED = auto()
    """If the replaced word does."""
    POSITIONAL = auto()
    """If the replaced word does because it starts a sentence: *Sie* → *du*, *Вы* → *ты*."""
    CAPITALIZED = auto()
    """Always: *Sie*, *Lei*."""


def capitalize_word(word: str) -> str:
    """Unlike `str.capitalize`, leave the other letters as they are."""
    return word[:1].upper() + word[1:]


def is_all_capitals(word: str) -> bool:
    return len(word) > 1 and word.isupper()


def apply_casing(
    replacement: str,
    original: str,
    casing: Casing,
    *,
    is_sentence_start: bool = False,
    is_upper_case: bool | None = None,
) -> str:
    """Give `replacement` the letter case that it needs in the position of `original`.

    `is_upper_case` says whether the text is in all capitals there, which one letter (*U*, *T'*) cannot show.
    """
    if is_all_capitals(original) if is_upper_case is None else is_upper_case:
        return replacement.upper()
    inherits_capital = original[:1].isupper() and (casing is Casing.INHERITED or is_sentence_start)
    return capitalize_word(replacement) if inherits_capital or casing is Casing.CAPITALIZED else replacement


def match_case(replacement: str, original: str) -> str:
    return apply_casing(replacement, original, Casing.INHERITED)
