"""Looking up the Korean equivalents of an English verb."""

from teinei.languages.ko import lexicon


def _index_glosses() -> dict[str, list[str]]:
    lemmas_by_prefix: dict[str, list[str]] = {}
    for entry in lexicon.VERB_GLOSSES.strip().replace("\n", "|").split("|"):
        lemma, prefixes = entry.split(":")
        for prefix in prefixes.split():
            lemmas_by_prefix.setdefault(prefix, []).append(lemma.strip())
    return lemmas_by_prefix


_LEMMAS_BY_PREFIX = _index_glosses()
_MAX_PREFIX_LENGTH = max(map(len, _LEMMAS_BY_PREFIX))


def find_korean_lemmas(english_word: str) -> list[str]:
    return [
        lemma
        for end in range(2, min(len(english_word), _MAX_PREFIX_LENGTH) + 1)
        for lemma in _LEMMAS_BY_PREFIX.get(english_word[:end], ())
    ]
