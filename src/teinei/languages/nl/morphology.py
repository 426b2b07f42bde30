"""The analyses of a Dutch word. The dictionary has no parts of speech, so inflection implies them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from teinei.grammar.conjugation import conjugate_verb
from teinei.grammar.word_tables import WordTable, load_cached_table, load_lemma_table
from teinei.languages.nl import lexicon


class Entry(NamedTuple):
    """Every analysis of one written form. A field is empty if the form lacks that analysis."""

    infinitive: str = ""
    u_form: str = ""
    """Of a form that precedes *je*: *werk* → *werkt*."""
    inverted_je_form: str = ""
    """Of a form that agrees with *u*: *werkt* → *werk*."""
    third_person: str = ""
    past: str = ""
    plural_verb: str = ""
    """Of a plural form, its singular where that is known: *werken* → *werkt*."""
    participle: str = ""
    noun: str = ""
    plural_noun: str = ""
    adjective: str = ""
    inflected_adjective: str = ""
    """An adjective with its -e, which occurs only before a noun."""

    @property
    def is_singular_verb(self) -> bool:
        return bool(self.u_form or self.inverted_je_form or self.third_person)

    @property
    def is_second_person_only(self) -> bool:
        """*bent*, *hebt*, *kunt*: no third person has this form."""
        return bool(self.inverted_je_form and not self.third_person)


EMPTY_ENTRY = Entry()
_TRUE = "y"
_MIN_COMPOUND_PART_LENGTH = 3
_MAX_MODIFIER_LENGTH = 30
_FormFields = Iterator[tuple[str, str, str]]
"""(form, field name of `Entry`, value)."""


def _find_present_forms(lemma: str, forms: set[str]) -> tuple[str, str] | None:
    """A verb's stem and its form with -t. The listed `forms` override the conjugator, as for *updaten*."""
    if lemma.endswith(("gaan", "staan", "slaan")):
        return lemma[:-2], lemma[:-1] + "t"
    table = conjugate_verb(lemma, "nl")
    if table is not None and table.present[1] in forms:
        stem, t_form = table.present[:2]
        return (stem if t_form in (stem, stem + "t") else t_form[:-1]), t_form
    for form in sorted(forms):
        if (
            form.endswith("t")
            and form[:-1] in forms
            and form[:2] == lemma[:2]
            and len(form) >= len(lemma) - 2
        ):
            return form[:-1], form
    # The conjugator stresses the last syllable of these stems: filteer for filter.
    if lemma.endswith(("eren", "elen", "igen")) and lemma[:-2] + "t" in forms:
        return lemma[:-2], lemma[:-2] + "t"
    if table is not None and (lemma + "d" in forms or not forms.isdisjoint(table.past)):
        return table.present[0], table.present[1]
    return None


def _iter_verb_fields(lemma: str, forms: set[str]) -> _FormFields:
    if (present_forms := _find_present_forms(lemma, forms)) is None:
        return
    stem, t_form = present_forms
    yield from ((stem, "u_form", t_form), (t_form, "inverted_je_form", stem), (t_form, "third_person", _TRUE))
    yield lemma, "plural_verb", t_form
    table = conjugate_verb(lemma, "nl")
    pasts, participle = (table.past, table.past_participle) if table is not None else ([], "")
    if participle:
        yield participle, "participle", _TRUE
    for form in sorted({*forms, *pasts} - {stem, t_form, participle}):
        if form not in pasts and (form.startswith(lemma) or form == lemma[:-1]):
            continue  # lopend, leve
        if form not in pasts and form.count("ge") > lemma[:-2].count("ge"):
            yield form, "inflected_adjective" if form.endswith("e") else "participle", _TRUE
        elif form.endswith("en"):
            yield form, "plural_verb", pasts[0] if form in pasts and pasts[0] in forms else _TRUE
        elif form in pasts or not form.startswith(stem) or form.endswith(("de", "te")):
            yield from ((form, "u_form", form), (form, "inverted_je_form", form))
            yield from ((form, "third_person", _TRUE), (form, "past", _TRUE))


def _iter_nominal_fields(lemma: str, forms: set[str]) -> _FormFields:
    inflected_forms = {form for form in forms if form.endswith("e") and not form.endswith(("je", "ke", "ie"))}
    inflected_forms |= forms & {lemma + "e"}
    is_gradable = any(form.endswith(("ste", "ere")) and form != lemma + "e" for form in forms)
    is_adjective = is_gradable or (bool(inflected_forms) and lemma.endswith(lexicon.ADJECTIVE_ENDINGS))
    if is_adjective:
        yield from ((form, "adjective", _TRUE) for form in (lemma, *forms) if form.endswith((lemma, "er")))
        yield from ((form, "inflected_adjective", _TRUE) for form in inflected_forms)
    plurals = {form for form in forms if form.endswith("en" if is_adjective else ("n", "s", "a"))}
    if (
        not is_adjective
        or lemma.endswith("e")
        or (plurals and any(lemma + ending in forms for ending in lexicon.DIMINUTIVE_ENDINGS))
    ):
        yield lemma, "noun", _TRUE
        yield from ((form, "plural_noun", _TRUE) for form in plurals)


def _group_forms_by_lemma() -> dict[str, set[str]]:
    paradigms: dict[str, set[str]] = defaultdict(set)
    for form, lemma in load_lemma_table("nl").items():
        if form.islower():
            paradigms[lemma.replace("_", "")].add(form)
    return paradigms


def _build_entries(paradigms: dict[str, set[str]]) -> defaultdict[str, dict[str, str]]:
    """The fields of `Entry` for each form."""
    entries: defaultdict[str, dict[str, str]] = defaultdict(dict)
    participles = []
    # Where two verbs share a form, it belongs to the one with more listed forms.
    for lemma in sorted(
        paradigms, key=lambda word: (word not in lexicon.STATIVE_VERBS, -len(paradigms[word]), word)
    ):
        forms = paradigms[lemma] - {lemma}
        verb_fields = list(_iter_verb_fields(lemma, forms)) if lemma.endswith("n") and forms else []
        for form, name, value in verb_fields:
            if name == "participle":
                participles.append((form, lemma))
            elif entries[form].setdefault("infinitive", lemma) == lemma:
                entries[form].setdefault(name, value)
        for form, name, value in () if verb_fields else _iter_nominal_fields(lemma, forms):
            entries[form][name] = value
    for form, lemma in participles:
        entries[form].setdefault("infinitive", lemma)
        entries[form]["participle"] = _TRUE
    return entries


def _iter_table_rows() -> Iterator[tuple[str, str]]:
    entries = _build_entries(_group_forms_by_lemma())
    for form, entry in entries.items():
        if form in lexicon.NON_NOUNS:
            entry.pop("noun", None)
        elif "u_form" in entry and "noun" in entry and "past" not in entry:
            entries[entry["infinitive"]]["plural_noun"] = _TRUE  # vraag, vragen
        elif "noun" in entry and "infinitive" not in entry and "infinitive" in entries.get(form + "en", ()):
            entries[form + "en"]["plural_noun"] = _TRUE  # veld, velden
    for form, entry in entries.items():
        yield form, "|".join(entry.get(name, "") for name in Entry._fields)


@cache
def _load_word_table() -> WordTable:
    return load_cached_table("words-nl", _iter_table_rows, lexicon.__name__)


def _find_listed_entry(word: str) -> Entry:
    rows = _load_word_table().get(word)
    return Entry(*rows[0].split("|")) if rows else EMPTY_ENTRY


@lru_cache(maxsize=50_000)
def analyze_word(word: str) -> Entry:
    """The analyses of the lower-case `word`. A function word has none, and an unknown word is a noun."""
    if word in lexicon.IRREGULAR_FORMS:
        return Entry(*lexicon.IRREGULAR_FORMS[word])
    if word in lexicon.IRREGULAR_PASTS:
        return Entry(lexicon.IRREGULAR_PASTS[word], word, word, _TRUE, _TRUE)
    if word in lexicon.VERB_HOMOGRAPHS:
        return _find_listed_entry(word)._replace(noun="", plural_noun="", adjective="")
    if word in lexicon.FUNCTION_WORDS or lexicon.PRONOMINAL_ADVERB.fullmatch(word):
        return EMPTY_ENTRY
    return (
        Entry(inflected_adjective=_TRUE)
        if word in lexicon.UNLISTED_ATTRIBUTES
        else _analyze_content_word(word)
    )


def _analyze_content_word(word: str) -> Entry:
    entry = _find_listed_entry(word)
    if not entry.infinitive and (loan_verb := _find_loan_verb(word, entry)):
        return loan_verb
    if "-" in word and not entry.infinitive:
        return Entry(noun=_TRUE, plural_noun=_find_listed_entry(word.rpartition("-")[2]).plural_noun)
    if not entry.infinitive and (participle := _find_separable_participle(word)):
        return participle
    if entry == EMPTY_ENTRY:
        return _guess_entry(word)
    if word in lexicon.CLIPPED_STEMS:
        return entry._replace(infinitive=word + "den", u_form=word + "dt")
    if word in lexicon.UNLISTED_ADJECTIVES:
        return Entry(adjective=_TRUE)
    if word in lexicon.UNLISTED_PLURAL_NOUNS:
        return entry._replace(plural_noun=_TRUE)
    if word in lexicon.NOUNS_LIKE_INFINITIVES or word in lexicon.MASS_NOUNS or word in lexicon.UNLISTED_NOUNS:
        return entry._replace(noun=_TRUE)
    return entry._replace(noun="", plural_noun="") if entry.infinitive in lexicon.NON_NOUN_VERBS else entry


def _find_loan_verb(word: str, entry: Entry) -> Entry | None:
    """*stream* and *streamt*. The stem is also a noun."""
    if word in lexicon.LOAN_STEMS:
        t_form = word.removesuffix("t") + "t"
        is_shared = t_form == word
        return Entry(word + "en", t_form, word if is_shared else "", _TRUE if is_shared else "", noun=_TRUE)
    if word.endswith("t") and word[:-1] in lexicon.LOAN_STEMS and not entry.noun:
        return Entry(word[:-1] + "en", "", word[:-1], _TRUE)
    return None


def _find_separable_participle(word: str) -> Entry | None:
    """*ingevoerd* is *in* and *gevoerd*."""
    particle = lexicon.PARTICLE_PREFIX.match(word)
    if particle is None or not word.startswith("ge", particle.end()):
        return None
    base = _find_listed_entry(word[particle.end() :])
    return Entry(particle[0] + base.infinitive, participle=_TRUE) if base.participle else None


def _guess_entry(word: str) -> Entry:
    if word.endswith(("de", "te")) and (
        word.endswith("ende")
        or _find_listed_entry(word[:-1]).participle
        or _find_separable_participle(word[:-1])
    ):
        return Entry(inflected_adjective=_TRUE)  # lopende, gewijzigde
    if word.endswith("t") and (match := lexicon.VERB_MODIFIER.match(word)):  # rondsurft, rechtsklikt
        verb = _find_listed_entry(word[match.end() :])
        if verb.inverted_je_form and not verb.noun:
            return Entry(match[0] + verb.infinitive, "", match[0] + verb.inverted_je_form, _TRUE)
    is_plural = word.endswith(("en", "s")) and not _has_singular_head(word)
    return Entry(plural_noun=_TRUE) if is_plural else Entry(noun=_TRUE)


def _has_singular_head(compound: str) -> bool:
    """The longest listed word that ends `compound` decides its number: *bezorgadres*."""
    for start in range(
        _MIN_COMPOUND_PART_LENGTH, min(len(compound) - _MIN_COMPOUND_PART_LENGTH, _MAX_MODIFIER_LENGTH)
    ):
        if (head := _find_listed_entry(compound[start:])) != EMPTY_ENTRY:
            return compound.endswith(lexicon.SINGULAR_HEADS) or bool(head.noun and not head.plural_noun)
    return False


def find_singular_form(plural_verb: str) -> str:
    """The form of `plural_verb` that agrees with *u*, or "" if it is unknown."""
    singular = lexicon.IRREGULAR_SINGULARS.get(plural_verb) or analyze_word(plural_verb).plural_verb
    return "" if singular == _TRUE else singular
