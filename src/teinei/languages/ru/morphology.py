"""Word analysis and inflection: the only caller of pymorphy3, and the endings that need no dictionary."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from pymorphy3 import MorphAnalyzer

from teinei.languages.ru import lexicon
from teinei.types import Gender

_ANALYZER = MorphAnalyzer()
_RUSSIAN_WORD = re.compile("[а-яё-]{1,40}")
_PROPER_NOUN_TAGS = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
_RARE_FORM_TAGS = frozenset({"Infr", "Arch", "Dist", "Erro", "Slng"})
GENDER_TAG = {Gender.MASCULINE: "masc", Gender.FEMININE: "femn"}


class WordAnalysis(NamedTuple):
    lemma: str
    tags: frozenset[str]
    """OpenCorpora grammemes, with the part of speech."""
    score: float
    parse: Any

    @property
    def is_name(self) -> bool:
        return not _PROPER_NOUN_TAGS.isdisjoint(self.tags)


@lru_cache(maxsize=100_000)
def analyze_word(word: str) -> tuple[WordAnalysis, ...]:
    """Every analysis of a word, the likeliest first."""
    if not _RUSSIAN_WORD.fullmatch(word):
        return ()
    return tuple(
        WordAnalysis(parse.normal_form.replace("ё", "е"), parse.tag.grammemes, parse.score, parse)
        for parse in _ANALYZER.parse(word)
    )


@lru_cache(maxsize=200_000)
def find_analysis(word: str, *tags: str) -> WordAnalysis | None:
    """The likeliest analysis that has all these grammemes."""
    return next((analysis for analysis in analyze_word(word) if analysis.tags.issuperset(tags)), None)


@lru_cache(maxsize=200_000)
def get_probability(word: str, *tags: str) -> float:
    """The probability of these grammemes. A name counts only where the word can be nothing else."""
    return sum([weight for grammemes, weight in _compute_weights(word) if grammemes.issuperset(tags)])


@lru_cache(maxsize=100_000)
def _compute_weights(word: str) -> list[tuple[frozenset[str], float]]:
    word_analyses = [analysis for analysis in analyze_word(word) if not analysis.is_name] or analyze_word(
        word
    )
    total = sum(analysis.score for analysis in word_analyses) or 1
    return [(analysis.tags, analysis.score / total) for analysis in word_analyses]


@lru_cache(maxsize=100_000)
def get_lemmas(word: str) -> frozenset[str]:
    return frozenset(analysis.lemma for analysis in analyze_word(word))


@lru_cache(maxsize=20_000)
def is_known_word(word: str) -> bool:
    return bool(_ANALYZER.word_is_known(word))


@lru_cache(maxsize=100_000)
def is_verb(word: str) -> bool:
    """Whether it is most likely a finite verb."""
    if word in lexicon.NEVER_IMPERATIVES:
        return get_probability(word, "VERB", "past") >= 0.5
    return word in lexicon.USUAL_IMPERATIVES or get_probability(word, "VERB") >= 0.5


@lru_cache(maxsize=100_000)
def is_predicate(word: str) -> bool:
    """Whether it is most likely a finite verb, a short adjective or a short participle."""
    if len(word) < 2:  # the dictionary reads some letters as abbreviated verbs
        return False
    if word in lexicon.COMMON_SHORT_FORMS or is_verb(word):
        return True
    # The neuter of a short adjective is also an adverb.
    return (
        get_probability(word, "PRTS")
        + (get_probability(word, "ADJS") - get_probability(word, "ADJS", "neut"))
        >= 0.4
    )


def is_infinitive(word: str) -> bool:
    return get_probability(word, "INFN") > 0.5


def can_be_name(word: str) -> bool:
    return any(analysis.is_name for analysis in analyze_word(word))


@lru_cache(maxsize=20_000)
def inflect_word(word: str, tags: tuple[str, ...], gender: Gender | None) -> str | None:
    """The form with these grammemes in the singular of a gender, or for None in the plural."""
    analysis = find_analysis(word, *tags)
    if analysis is None:
        return None
    retained_tags = analysis.tags & {"past", "pres", "pssv", "actv", "Supr"}
    target_tags = {*tags, *retained_tags, *(("sing", GENDER_TAG[gender]) if gender else ("plur",))} - {"inan"}
    forms = [form for form in analysis.parse.lexeme if target_tags <= form.tag.grammemes]
    forms = [form for form in forms if ("Supr" in form.tag) == ("Supr" in retained_tags)]
    best_form = min(forms, key=lambda form: len(_RARE_FORM_TAGS & form.tag.grammemes), default=None)
    return best_form and str(best_form.word)


@lru_cache(maxsize=100_000)
def classify_ending(word: str) -> str | None:
    """The kind of second-person ending that `word` has: "plural", "singular", "imperative" or None."""
    ending = lexicon.SECOND_PERSON_ENDING.search(word)
    return ending.lastgroup if ending else None


def _split_reflexive(verb: str) -> tuple[str, bool]:
    is_reflexive = verb.endswith(("ся", "ись", "тесь"))
    return (verb[:-2] if is_reflexive else verb), is_reflexive


def _join_reflexive(verb: str, is_reflexive: bool) -> str:
    """The particle is -сь after a vowel and -ся elsewhere."""
    return verb + ("сь" if verb[-1] in "еи" else "ся") if is_reflexive else verb


def _list_personal_endings(verb: str) -> tuple[tuple[str, str], ...]:
    """Pairs of singular and plural endings, the irregular first. Съешь and съедите go with съесть."""
    infinitive = re.sub("(?:шь|дите)(?=(?:с[яь])?$)", "сть", verb).replace("стьсь", "сться")
    return (
        (("шь", "дите"),)
        if "есть" in infinitive and is_known_word(verb) and infinitive in get_lemmas(verb)
        else (*lexicon.IRREGULAR_ENDINGS, ("шь", "те"))
    )


def pluralize_verb(verb: str, is_imperative: bool) -> str:
    """A second-person verb for вы: знаешь → знаете, садись → садитесь."""
    stem, is_reflexive = _split_reflexive(verb)
    if is_imperative:
        return _join_reflexive(stem + "те", is_reflexive)
    old_ending, new_ending = next(pair for pair in _list_personal_endings(verb) if stem.endswith(pair[0]))
    return _join_reflexive(stem.removesuffix(old_ending) + new_ending, is_reflexive)


def singularize_verb(verb: str, is_imperative: bool) -> str:
    """A second-person verb for ты: знаете → знаешь, садитесь → садись."""
    stem, is_reflexive = _split_reflexive(verb)
    if is_imperative:
        return _join_reflexive(stem.removesuffix("те"), is_reflexive)
    new_ending, old_ending = next(pair for pair in _list_personal_endings(verb) if stem.endswith(pair[1]))
    return _join_reflexive(stem.removesuffix(old_ending) + new_ending, is_reflexive)
