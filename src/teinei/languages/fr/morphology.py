"""Word classes, noun gender, and the analysis and inflection of verbs.

Classes come from a model of word endings, which `scripts/train_french_lexicon.py` trains. The longest listed
ending gives a word's classes, and a Bloom filter tells whether the word was in the training data, so an
unknown word gets none.
"""

import gzip
import json
import re
import unicodedata
from collections.abc import Iterator, Set
from enum import StrEnum
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from teinei.grammar.conjugation import conjugate_verb
from teinei.grammar.word_tables import WordTable, load_cached_table, load_lemma_table
from teinei.languages.fr import lexicon
from teinei.types import Gender

MODEL_PATH = Path(__file__).with_name("lexicon.json.gz")
FILTER_HASH_COUNT = 10


class WordClass(StrEnum):
    """The classes of the model. It knows singular forms only."""

    MASCULINE_NOUN = "m"
    FEMININE_NOUN = "f"
    MASCULINE_ADJECTIVE = "M"
    FEMININE_ADJECTIVE = "F"
    ADVERB = "d"
    INFINITIVE = "v"
    PRONOMINAL_VERB = "r"


def compute_filter_bits(word: str, size: int) -> Iterator[int]:
    digest = blake2b(word.encode(errors="replace"), digest_size=4 * FILTER_HASH_COUNT).digest()
    return (int.from_bytes(digest[start : start + 4]) % size for start in range(0, len(digest), 4))


def iter_endings(word: str) -> Iterator[str]:
    """Longest first, from the whole word, which "^" marks, down to nothing."""
    marked = f"^{word}"
    return (marked[start:] for start in range(len(marked) + 1))


@cache
def _load_model() -> tuple[dict[str, str], bytes]:
    model = json.loads(gzip.decompress(MODEL_PATH.read_bytes()))
    endings = {ending: classes for classes, group in model["endings"].items() for ending in group}
    return endings, bytes.fromhex(model["known"])


@lru_cache(maxsize=50_000)
def get_word_classes(word: str) -> str:
    """The letters of each `WordClass` that a lower-case word can be."""
    endings, bloom_filter = _load_model()
    if not all(
        bloom_filter[bit >> 3] >> (bit & 7) & 1 for bit in compute_filter_bits(word, len(bloom_filter) * 8)
    ):
        return ""
    return next(endings[ending] for ending in iter_endings(word) if ending in endings)


def get_singular_classes(word: str) -> str:
    """The classes of the singular, if the word is spelled as a plural."""
    if not word.endswith(("s", "x")):
        return ""
    return get_word_classes(word[:-1]) or (get_word_classes(f"{word[:-3]}al") if word.endswith("aux") else "")


def is_noun(word: str) -> bool:
    classes = get_word_classes(word) + get_singular_classes(word)
    return WordClass.MASCULINE_NOUN in classes or WordClass.FEMININE_NOUN in classes


def is_adjective(word: str) -> bool:
    classes = get_word_classes(word) + get_singular_classes(word)
    return WordClass.MASCULINE_ADJECTIVE in classes or WordClass.FEMININE_ADJECTIVE in classes


@lru_cache(maxsize=50_000)
def is_nominal(word: str) -> bool:
    return is_noun(word) or is_adjective(word)


@lru_cache(maxsize=50_000)
def is_adverb(word: str) -> bool:
    return word in lexicon.ADVERBS or (word.endswith("ment") and WordClass.ADVERB in get_word_classes(word))


def is_infinitive(word: str) -> bool:
    return WordClass.INFINITIVE in get_word_classes(word)


def has_initial_vowel(word: str) -> bool:
    """The word takes elision: l'ami, l'homme, but le héros, le yaourt."""
    if word.startswith("h"):
        return lexicon.ASPIRATED_H.match(word) is None
    return word in ("y", "yeux") or (
        word.startswith(tuple("aàâäæeéèêëiîïoôöœuùûü")) and not word.startswith(("onz", "oui-", "ouistiti"))
    )


def _select_gender(classes: str, masculine: WordClass, feminine: WordClass) -> Gender | None:
    if (masculine in classes) == (feminine in classes):
        return None
    return Gender.MASCULINE if masculine in classes else Gender.FEMININE


def get_adjective_gender(word: str) -> Gender | None:
    return _select_gender(get_word_classes(word), WordClass.MASCULINE_ADJECTIVE, WordClass.FEMININE_ADJECTIVE)


def get_noun_gender(word: str) -> Gender | None:
    """None for an unknown word, and for one that has both genders."""
    if word in lexicon.USUALLY_MASCULINE or word in ("1er", "2nd"):
        return Gender.MASCULINE
    if word in lexicon.USUALLY_FEMININE or word in ("1re", "1ère", "2nde"):
        return Gender.FEMININE
    classes = get_word_classes(word)
    if not classes and "-" in word:
        head, *_, tail = word.split("-")
        return get_noun_gender(tail if head in lexicon.GENDERLESS_PREFIXES else head)
    if not classes and word.endswith(lexicon.MASCULINE_ENDINGS + lexicon.FEMININE_ENDINGS):
        # géoréplication, onboarding
        return Gender.MASCULINE if word.endswith(lexicon.MASCULINE_ENDINGS) else Gender.FEMININE
    return _select_gender(classes, WordClass.MASCULINE_NOUN, WordClass.FEMININE_NOUN) or get_adjective_gender(
        word
    )


class Tense(StrEnum):
    """Named as the conjugator names them. A form that fits several is read as the first."""

    PRESENT = "present"
    IMPERFECT = "imperfect"
    FUTURE = "future"
    CONDITIONAL = "conditional"
    SUBJUNCTIVE = "subjunctive_present"
    PAST_HISTORIC = "past_historic"
    IMPERATIVE = "imperative"
    PRESENT_PARTICIPLE = "present_participle"
    PAST_PARTICIPLE = "past_participle"


JE, TU, IL, NOUS, VOUS, ILS = range(6)
NO_PERSON = -1
_TENSES = tuple(Tense)
_FINITE_TENSES = _TENSES[: _TENSES.index(Tense.IMPERATIVE)]
_MAX_VERB_LENGTH = 30
_DERIVED_SINGULAR = re.compile(r"-|\w{3}es?$")
_IMPERATIVE_PERSONS = (TU, NOUS, VOUS)


class VerbForm(NamedTuple):
    infinitive: str
    tense: Tense
    person: int

    def inflect_person(self, person: int) -> str:
        index = _IMPERATIVE_PERSONS.index(person) if self.tense is Tense.IMPERATIVE else person
        parts = re.split("(?<=er)-", self.infinitive)  # glisser-déposer
        return "-".join(getattr(conjugate_verb(part, "fr"), self.tense)[index] for part in parts)


def _iter_verb_forms(infinitive: str) -> Iterator[tuple[str, Tense, int]]:
    if (table := conjugate_verb(infinitive, "fr")) is None:
        return
    for tense in _FINITE_TENSES:
        yield from ((form, tense, person) for person, form in enumerate(getattr(table, tense)))
    for person, form in zip(_IMPERATIVE_PERSONS, table.imperative, strict=True):
        yield form, Tense.IMPERATIVE, person
    for tense in (Tense.PRESENT_PARTICIPLE, Tense.PAST_PARTICIPLE):
        yield getattr(table, tense), tense, NO_PERSON


def _list_spellings(form: str, infinitive: str) -> set[str]:
    """The accepted variants: paie and paye, assieds and assois, plaît and plait, céderas and cèderas."""
    spellings = {form}
    if infinitive.endswith("ayer"):
        spellings.add(re.sub("ai(?=e)", "ay", form))
    elif infinitive.endswith("asseoir"):
        spellings.add(form.replace("ssieds", "ssois").replace("sseyez", "ssoyez").replace("ssiér", "ssoir"))
    elif infinitive.endswith(("aître", "plaire")):
        spellings.add(form.replace("î", "i"))
    elif infinitive.endswith("er"):
        spellings.add(re.sub("é(?=[^aeiouéè]+er(?:a|ez|i|on))", "è", form))
    return spellings


def _iter_table_rows() -> Iterator[tuple[str, str]]:
    for infinitive in {
        word for word, _ in load_lemma_table("fr").items() if word.endswith(("er", "ir", "ïr", "re"))
    }:
        if is_infinitive(infinitive):
            for form, tense, person in _iter_verb_forms(infinitive):
                if form and form[0].isalpha():
                    for spelling in _list_spellings(form, infinitive):
                        row = f"{infinitive} {_TENSES.index(tense)} {person}"
                        yield spelling, row
                        if person in (TU, VOUS) and not spelling.isascii():
                            yield _create_accentless_key(spelling), row


def _create_accentless_key(word: str) -> str:
    return "~" + unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()


def _look_up_forms(key: str) -> list[VerbForm]:
    rows = map(str.split, _load_verb_table().get(key))
    return [VerbForm(infinitive, _TENSES[int(tense)], int(person)) for infinitive, tense, person in rows]


@cache
def _load_verb_table() -> WordTable:
    return load_cached_table("verbs-fr", _iter_table_rows, "simplemma", "ablaut")


def _rank_form(verb: VerbForm) -> tuple[bool, bool, int, str]:
    """The sort key. Irregular verbs are more frequent: *alliez* is aller before it is allier."""
    is_frequent = verb.infinitive in lexicon.PREFERRED_INFINITIVES or not verb.infinitive.endswith("er")
    return verb.tense is Tense.PAST_HISTORIC, not is_frequent, _TENSES.index(verb.tense), verb.infinitive


@lru_cache(maxsize=50_000)
def analyze_verb(word: str) -> tuple[VerbForm, ...]:
    """Every verb that a lower-case word can be, likeliest first."""
    analyses = _look_up_forms(word) if word.replace("-", "").isalpha() else []
    if (
        not analyses
        and (
            word.endswith("ez")
            or (_DERIVED_SINGULAR.search(word) and (word in ("like", "précommande") or not is_nominal(word)))
        )
        and len(word) < _MAX_VERB_LENGTH
    ):
        analyses = _analyze_derived_verb(word)
    return tuple(sorted(analyses, key=_rank_form))


def _analyze_derived_verb(word: str) -> list[VerbForm]:
    """A verb that the table lacks: rare, paired (copiez-collez) or prefixed (re-téléchargez)."""
    infinitive = re.sub("e[sz]?$", "er", word)
    if is_infinitive(infinitive) or infinitive in lexicon.LOAN_VERBS:
        return _match_conjugation(word, infinitive)
    first, _, second = word.partition("-")
    pairs = [
        verb._replace(infinitive=f"{verb.infinitive}-{other.infinitive}")
        for other in analyze_verb(second)
        for verb in analyze_verb(first)
        if verb[1:] == other[1:] and verb.infinitive.endswith("er") and first != "double"
    ]
    if pairs or not (prefix := lexicon.VERB_PREFIX.match(word)):
        return pairs
    stems = {verb.infinitive for verb in analyze_verb(word[prefix.end() :])}
    return [verb for stem in stems for verb in _match_conjugation(word, prefix[0] + stem)]


def _match_conjugation(word: str, infinitive: str) -> list[VerbForm]:
    return [
        VerbForm(infinitive, tense, person)
        for form, tense, person in _iter_verb_forms(infinitive)
        if form == word
    ]


@lru_cache(maxsize=50_000)
def find_finite_forms(word: str, *persons: int) -> tuple[VerbForm, ...]:
    """The analyses that take a subject, in any of these persons or in any at all."""
    return tuple(
        verb
        for verb in analyze_verb(word)
        if verb.tense in _FINITE_TENSES and (not persons or verb.person in persons)
    )


@lru_cache(maxsize=50_000)
def find_verb_form(word: str, tense: Tense, person: int = NO_PERSON) -> VerbForm | None:
    return next((verb for verb in analyze_verb(word) if verb.tense is tense and verb.person == person), None)


def find_imperative(word: str, person: int) -> VerbForm | None:
    return find_verb_form(word, Tense.IMPERATIVE, person)


def is_past_participle(word: str) -> bool:
    return find_verb_form(word, Tense.PAST_PARTICIPLE) is not None


def is_present_participle(word: str) -> bool:
    return find_verb_form(word, Tense.PRESENT_PARTICIPLE) is not None


def has_infinitive(word: str, infinitives: Set[str]) -> bool:
    """Whether `word` can be a form of one of `infinitives`."""
    return any(verb.infinitive in infinitives for verb in analyze_verb(word))


def guess_finite_forms(word: str, person: int) -> tuple[VerbForm, ...]:
    """A word that no dictionary has lacks its accents (vous etes), or is a new verb in -er (tu likes)."""
    if get_word_classes(word) or not word.isalpha() or len(word) > _MAX_VERB_LENGTH:
        return ()
    key = _create_accentless_key(word)
    analyses = sorted(_look_up_forms(key) + _look_up_forms(f"{key}s"), key=_rank_form)
    ending = re.search("(?:er)?(?:iez|ez|ais|as|es)$", word)
    if not analyses and ending and ending.start() > 2:
        analyses = _match_conjugation(word, f"{word[: ending.start()]}er")
    return tuple(verb for verb in analyses if verb.person == person and verb.tense in _FINITE_TENSES)


@lru_cache(maxsize=50_000)
def has_second_singular_form(word: str) -> bool:
    return any(verb.person == TU for verb in analyze_verb(word))
