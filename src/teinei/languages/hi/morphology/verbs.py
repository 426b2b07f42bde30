"""Parsing and inflecting Hindi verb forms."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from teinei.grammar.word_tables import WordTable, load_cached_table, load_lemma_table
from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.spelling import normalize_spelling


class Ending(Enum):
    POLITE = auto()  # बैठिए
    POLITE_DEFERRED = auto()  # बैठिएगा
    SUBJUNCTIVE = auto()  # बैठें
    FAMILIAR = auto()  # बैठो
    FUTURE_PLURAL = auto()  # बैठेंगे
    FUTURE_FAMILIAR = auto()  # बैठोगे
    FUTURE_SINGULAR = auto()  # बैठेगा, बैठूँगा
    INFINITIVE = auto()  # बैठना
    PARTICIPLE = auto()  # बैठते, बैठी


POLITE_IMPERATIVE_ENDINGS = (Ending.POLITE, Ending.POLITE_DEFERRED)
IMPERATIVE_ENDINGS = (*POLITE_IMPERATIVE_ENDINGS, Ending.SUBJUNCTIVE, Ending.FAMILIAR)


class Verb(NamedTuple):
    stem: str
    """As the word spells it."""
    ending: Ending
    is_feminine: bool = False


_NASAL = "[ंँ]+"
_E = "(?:े|ए|ये)"
_ENDINGS = [
    (ending, re.compile(f"(.+?)(?:{pattern})"))
    for ending, pattern in [
        (Ending.POLITE_DEFERRED, "[िइ](?:ए|ये)गा"),
        (Ending.POLITE, "[िइ](?:ए|ये)"),
        (Ending.FUTURE_PLURAL, f"{_E}{_NASAL}ग[ेी]ं?"),
        (Ending.FUTURE_FAMILIAR, "(?:ो|ओ|(?<=[िा])यो)ग[ेी]"),
        (Ending.FUTURE_SINGULAR, f"(?:{_E}|[ूऊु]{_NASAL})ग[ाी]"),
        (Ending.SUBJUNCTIVE, f"{_E}{_NASAL}"),
        (Ending.FAMILIAR, "ो|ओ|(?<=ि)यो"),
        (Ending.INFINITIVE, "ना"),
        (Ending.PARTICIPLE, "त[ाेी]ं?|[ाेीएई]ं?|य[ाेी]ं?"),
    ]
]
_FORMS_OF_HONA = {
    "होंगे": Verb("हो", Ending.FUTURE_PLURAL),
    "होंगी": Verb("हो", Ending.FUTURE_PLURAL, is_feminine=True),
    "होगे": Verb("हो", Ending.FUTURE_FAMILIAR),
    "होगा": Verb("हो", Ending.FUTURE_SINGULAR),
    "होगी": Verb("हो", Ending.FUTURE_SINGULAR, is_feminine=True),
    "हों": Verb("हो", Ending.SUBJUNCTIVE),
}
_MAX_VERB_LENGTH = 30


def _iter_stem_rows() -> Iterator[tuple[str, str]]:
    for form, lemma in load_lemma_table("hi").items():
        if lemma.endswith("ना") and form in (lemma[:-2] + "ता", lemma[:-2] + "ते", lemma[:-2] + "कर"):
            yield normalize_spelling(lemma[:-2]), ""


@cache
def _load_stem_table() -> WordTable:
    return load_cached_table("verb-stems-hi", _iter_stem_rows, "teinei.languages.hi.morphology.spelling")


@lru_cache(maxsize=100_000)
def is_stem(word: str) -> bool:
    """The causative in -वा is productive, so the dictionary need not list it."""
    key, stems = normalize_spelling(word), _load_stem_table()
    is_causative = len(key) > 3 and key.endswith("वा") and key[:-2] in stems
    return is_causative or key in lexicon.ADDITIONAL_STEMS or key in stems


@lru_cache(maxsize=100_000)
def parse_verb(word: str) -> Verb | None:
    key = normalize_spelling(word)
    if key in _FORMS_OF_HONA or key in lexicon.VERB_HOMOGRAPHS or len(key) > _MAX_VERB_LENGTH:
        return _FORMS_OF_HONA.get(key)
    word = word.replace("\u200d", "").replace("\u200c", "")
    for ending, pattern in _ENDINGS:
        if match := pattern.fullmatch(word):
            stem = match[1]
            if ending in POLITE_IMPERATIVE_ENDINGS:
                stem = lexicon.POLITE_STEMS.get(stem, stem)
            elif ending is Ending.PARTICIPLE:
                stem = lexicon.PERFECTIVE_STEMS.get(stem, stem)
            stem = stem if ending is Ending.INFINITIVE else lexicon.SHORT_STEMS.get(stem, stem)
            if is_stem(stem) or lexicon.UNAMBIGUOUS_VERB_ENDING.search(key):
                return Verb(stem, ending, key.rstrip("ं").endswith(("ी", "ई")))
    return None


def inflect_verb(verb: Verb, ending: Ending) -> str:
    """The second-person form of `verb` that has `ending`."""
    stem = verb.stem
    future = "गी" if verb.is_feminine else "गे"
    match ending:
        case Ending.POLITE:
            return lexicon.POLITE_IMPERATIVE.get(stem) or _attach_ending(stem, "िए", "इए")
        case Ending.POLITE_DEFERRED:
            return inflect_verb(verb, Ending.POLITE) + "गा"
        case Ending.SUBJUNCTIVE:
            return "हों" if stem == "हो" else _attach_ending(stem, "ें", "एँ")
        case Ending.FAMILIAR:
            return "हो" if stem == "हो" else _attach_ending(stem, "ो", "यो" if stem.endswith("ी") else "ओ")
        case Ending.FUTURE_PLURAL:
            return inflect_verb(verb, Ending.SUBJUNCTIVE) + future
        case Ending.FUTURE_FAMILIAR:
            return inflect_verb(verb, Ending.FAMILIAR) + future
        case _:
            return stem + "ना"


def _attach_ending(stem: str, after_consonant: str, after_vowel: str) -> str:
    """दे and ले lose their vowel before an ending, and a long ī or ū shortens."""
    if stem in ("दे", "ले"):
        return stem[0] + after_consonant
    if stem[-1] in "ीू":
        return stem[:-1] + {"ी": "ि", "ू": "ु"}[stem[-1]] + after_vowel
    return stem + (after_vowel if stem[-1] in "ाोेआ" else after_consonant)


def is_participle(word: str) -> bool:
    verb = parse_verb(word)
    return verb is not None and verb.ending is Ending.PARTICIPLE


def pluralize_masculine(word: str) -> str:
    """रहा → रहे, गया → गए."""
    return re.sub("ा$", "े", re.sub("(?:या|आ)$", "ए", word))
