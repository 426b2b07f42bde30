"""The base forms of English words."""

from functools import lru_cache

from teinei.english.slot_lexicon import CLOSED_CLASS_WORDS, IRREGULAR_VERBS


@lru_cache(maxsize=50_000)
def list_stems(word: str) -> frozenset[str]:
    """Every base form that an English word might have."""
    if word in IRREGULAR_VERBS:
        return frozenset((IRREGULAR_VERBS[word],))
    stems = {word}
    for ending in ("s", "es", "ed", "ing"):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            stems |= {stem, stem + "e", stem[:-1] + "y" if stem[-1] == "i" else stem}
            if stem[-1] == stem[-2]:
                stems.add(stem[:-1])
    return frozenset(stems)


def can_be_base_verb(word: str) -> bool:
    is_inflected = word.endswith(("s", "ed", "ing", "ly")) or word in IRREGULAR_VERBS
    return not is_inflected and word not in CLOSED_CLASS_WORDS
