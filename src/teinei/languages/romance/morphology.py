"""From a word to its kind, lemma, tense, person and enclitics, and from a lemma to its forms."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from teinei.grammar.conjugation import conjugate_verb
from teinei.grammar.word_tables import WordTable, load_cached_table, load_lemma_table
from teinei.languages.romance.lexicon import (
    ADVERB,
    ALSO_NOUN,
    IMPERATIVE,
    INFINITIVE,
    MOSTLY_NOUN,
    NAME,
    NON_FINITE_TENSES,
    ONLY_VERB,
    OPEN,
    PARTICIPLE,
    PRESENT,
    SEPARATOR,
    SHORT_TENSES,
    TERMINATOR,
    VerbClasses,
    WordClasses,
    WordSet,
)
from teinei.text.markup import PLACEHOLDER

# The dictionary lists more forms than this of a verb, and fewer of a noun that has a verb's ending.
_MAX_NOUN_FORMS = 12
_MAX_WORD_LENGTH = 40
_PREFIXED_WORD = re.compile(r"(re|ri|des|dis|pre|auto|sobre|sovra)(\w{4,})")
_INFLECTED_PARTICIPLE = re.compile(r"(.+(?:[dts]|ch|g))(?:[ao]s?|[ie])")


class VerbForm(NamedTuple):
    lemma: str
    tense: str
    person: int
    """1 to 3 in the singular, 4 to 6 in the plural, 0 where there is none."""


get_tense: Callable[[VerbForm], str] = attrgetter("tense")
get_person: Callable[[VerbForm], int] = attrgetter("person")


class Entry(NamedTuple):
    """What a word can be, without context."""

    kind: str
    forms: tuple[VerbForm, ...] = ()
    """The forms of the most frequent verb come first."""
    nominality: int = ONLY_VERB
    host: str = ""
    """The verb without its enclitics."""
    enclitics: tuple[str, ...] = ()
    is_noun: bool = False
    """A noun or an adjective of this spelling is listed. Otherwise `nominality` only allows for a name."""
    is_adjective: bool = False
    """It has the ending of an inflected adjective whose masculine is listed: *vazias*, *attivi*."""
    participle_lemma: str = ""
    """The verb of which it is a participle, in any gender and number."""

    def has_tense(self, tense: str) -> bool:
        return tense in map(get_tense, self.forms)


Paradigm = dict[tuple[str, int], str]
"""The forms of a verb by tense and person."""
Segmentation = tuple[str, tuple[str, ...], list[VerbForm]]
"""A host, its enclitics, and the forms that the host can be."""


class Morphology(ABC):
    lang: str
    tenses: tuple[str, ...]

    def __init__(self, verb_classes: VerbClasses, word_classes: WordClasses) -> None:
        self.verb_classes, self.word_classes = verb_classes, word_classes
        self.get_entry = lru_cache(maxsize=100_000)(self._create_entry)
        self._is_noun_lemma = lru_cache(maxsize=50_000)(self._check_noun_lemma)
        self.inflect_verb = lru_cache(maxsize=20_000)(self._inflect_verb)
        self._ranks = {lemma: rank for rank, lemma in enumerate(verb_classes.glosses)}

    @abstractmethod
    def correct_paradigm(self, lemma: str, paradigm: Paradigm) -> None:
        """Correct the conjugator's errors by mutating `paradigm`."""

    @abstractmethod
    def list_variants(self, lemma: str, paradigm: Paradigm) -> Iterator[tuple[str, str, int]]:
        """Forms that are recognised but never written, each with its tense and person."""

    @abstractmethod
    def split_enclitics(self, word: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each way in which the spelling of `word` can be a host and its enclitics."""

    @abstractmethod
    def can_host_enclitics(self, form: VerbForm) -> bool: ...

    def list_plurals(self, word: str) -> tuple[str, ...]:
        return (word + "s",)

    def list_forms(self, word: str) -> list[VerbForm]:
        rows = self._form_table.get(word)
        if not rows:
            return self._derive_forms(word)
        return [VerbForm(lemma, tense, int(person)) for lemma, tense, person in map(str.split, rows)]

    def _derive_forms(self, word: str) -> list[VerbForm]:
        """The forms of a verb that the dictionary lacks, from a listed verb and a prefix: *reagendar*."""
        match = _PREFIXED_WORD.fullmatch(word)
        if match is None or word in self.dictionary:
            return []
        rows = (row.split() for row in self._form_table.get(match[2]))
        forms = (VerbForm(match[1] + lemma, tense, int(person)) for lemma, tense, person in rows)
        return [form for form in forms if self.inflect_verb(*form) == word]

    def list_segmentations(self, word: str) -> Iterator[Segmentation]:
        for host, clitics in self.split_enclitics(word):
            yield host, clitics, list(filter(self.can_host_enclitics, self.list_forms(host)))

    def create_verb_entry(self, word: str) -> Entry:
        """The entry of the common verb that is a homograph of the function word `word`."""
        forms = tuple(form for form in self.list_forms(word) if form.lemma in self._ranks)
        return Entry(OPEN, forms, ONLY_VERB, word)

    @cached_property
    def dictionary(self) -> WordTable:
        return load_lemma_table(self.lang)

    @cached_property
    def english_verbs(self) -> WordSet:
        return frozenset().union(*self.verb_classes.glosses.values())

    def _inflect_verb(self, lemma: str, tense: str, person: int) -> str | None:
        return self._build_paradigm(lemma).get((tense, person))

    def _build_paradigm(self, lemma: str) -> Paradigm:
        verb = conjugate_verb(lemma, self.lang)
        if verb is None:
            return {}
        paradigm = {(tense, 0): getattr(verb, tense) for tense in NON_FINITE_TENSES}
        for tense in self.tenses:
            paradigm.update(((tense, person), word) for person, word in enumerate(getattr(verb, tense), 1))
        # The imperative of the other persons is the subjunctive.
        paradigm[IMPERATIVE, 2] = verb.imperative[0]
        self.correct_paradigm(lemma, paradigm)
        return {cell: word for cell, word in paradigm.items() if word and word != "—"}

    @cached_property
    def _form_table(self) -> WordTable:
        modules = (type(self).__module__, f"teinei.languages.{self.lang}.lexicon")
        return load_cached_table(f"verbs-{self.lang}", self._list_table_rows, *modules)

    def _list_table_rows(self) -> Iterator[tuple[str, str]]:
        counts = Counter(lemma for _, lemma in self.dictionary.items())
        lemmas = {lemma.removesuffix("se") for lemma, count in counts.items() if count > _MAX_NOUN_FORMS}
        for lemma in sorted(lemmas | set(self._ranks)):
            paradigm = self._build_paradigm(lemma) if lemma.islower() and lemma.isalpha() else {}
            # The conjugator treats a rare irregular verb as regular, so the dictionary must confirm it.
            if lemma in self._ranks or paradigm.get((PRESENT, 2), "") in self.dictionary:
                cells = ((word, *cell) for cell, word in paradigm.items())
                for word, tense, person in (*cells, *self.list_variants(lemma, paradigm)):
                    yield word, f"{lemma} {tense} {person}"

    def _create_entry(self, word: str) -> Entry:
        if not word[0].isalpha():
            if word[0].isdigit() or word == PLACEHOLDER:
                return Entry(NAME)
            return Entry(TERMINATOR if word in ".!?…:;\n" else SEPARATOR)
        if len(word) > _MAX_WORD_LENGTH:
            return Entry(OPEN)
        word = word.replace("’", "'")
        if kind := self.word_classes.kinds.get(word):
            return Entry(kind)
        host, clitics, forms = self._select_segmentation(word)
        participle_lemma = self._find_participle_lemma(word)
        if not forms:
            kind = ADVERB if word.endswith("mente") and len(word) > 7 else OPEN
            return Entry(kind, participle_lemma=participle_lemma)
        if len(forms) > 1:
            forms = [form for form in forms if form.lemma in self._ranks] or forms
            forms.sort(key=lambda form: (self._get_rank(form), form))
        nominality = self._estimate_nominality(word, forms[0], bool(clitics))
        if clitics and nominality == MOSTLY_NOUN and forms[0].lemma not in self._ranks:
            return Entry(OPEN)  # *diplomatici* is no rare verb with *ti* and *ci*
        is_noun = nominality == MOSTLY_NOUN or (nominality == ALSO_NOUN and forms[0].lemma in self._ranks)
        is_adjective = not clitics and self._is_adjective(word)
        return Entry(OPEN, tuple(forms), nominality, host, clitics, is_noun, is_adjective, participle_lemma)

    def _select_segmentation(self, word: str) -> Segmentation:
        """The segmentation with the most frequent verb. On a tie, `word` has no enclitics."""
        unsplit: Segmentation = (word, (), self.list_forms(word))
        segmentations = [segmentation for segmentation in self.list_segmentations(word) if segmentation[2]]
        if not segmentations:
            return unsplit
        return min(
            unsplit, *segmentations, key=lambda item: min(map(self._get_rank, item[2]), default=(2, 0))
        )

    def _find_participle_lemma(self, word: str) -> str:
        match = _INFLECTED_PARTICIPLE.fullmatch(word)
        if match is None:
            return ""
        return next((form.lemma for form in self.list_forms(match[1] + "o") if form.tense == PARTICIPLE), "")

    def _is_adjective(self, word: str) -> bool:
        """No verb has a form in -os on this stem, and an Italian adjective in -i has a singular in -o."""
        if word.endswith("i"):
            return word[:-1] + "o" in self.dictionary.get(word[:-1] + "e")
        return word.endswith(("a", "as")) and word.removesuffix("s")[:-1] + "os" in self.dictionary

    def _get_rank(self, form: VerbForm) -> tuple[int, int]:
        return (0, self._ranks[form.lemma]) if form.lemma in self._ranks else (1, 0)

    def _estimate_nominality(self, word: str, form: VerbForm, has_clitics: bool) -> int:
        if word in self.word_classes.noun_homographs:
            return MOSTLY_NOUN
        if word in self.word_classes.verb_homographs:
            return ONLY_VERB
        if has_clitics and self._is_noun(word):
            return MOSTLY_NOUN
        if form.lemma in self.verb_classes.core:
            return ONLY_VERB
        if form.lemma in self._ranks:
            return ALSO_NOUN if self._is_noun(word) else ONLY_VERB
        if self._is_noun(word) or word.capitalize() in self.dictionary:
            return MOSTLY_NOUN
        # A rare verb's short forms collide with names and foreign words.
        is_short = form.tense in SHORT_TENSES or len(word) < 6
        return ALSO_NOUN if is_short and not has_clitics else ONLY_VERB

    def _is_noun(self, word: str) -> bool:
        return any(
            self._is_noun_lemma(lemma)
            for spelling in (word, *self.list_plurals(word))
            for lemma in self.dictionary.get(spelling)
            # *Acciones* is the plural of *acción*, and shows no noun *accione*.
            if spelling == word or len(lemma) >= len(word) or not word.endswith("e")
        )

    def _check_noun_lemma(self, lemma: str) -> bool:
        return (
            lemma.islower()
            and not lemma.endswith(("rse", "rsi"))
            and INFINITIVE not in map(get_tense, self.list_forms(lemma))
        )
