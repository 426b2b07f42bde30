"""German verb forms, each with its counterpart in the other register."""

from collections.abc import Iterator, Mapping, Set
from functools import cache, lru_cache
from typing import NamedTuple

from teinei.grammar.conjugation import conjugate_verb
from teinei.grammar.word_tables import WordTable, load_cached_table, load_lemma_table
from teinei.languages.de import lexicon


class Verb(NamedTuple):
    """Every analysis of one written form. A field is empty if the form lacks that analysis."""

    lemma: str
    du_form: str = ""
    """Of a plural form: *geben* → *gibst*."""
    du_imperative: str = ""
    """Of a plural form: *geben* → *gib*."""
    ihr_form: str = ""
    """Of a plural form: *geben* → *gebt*."""
    sie_form: str = ""
    """Of a du form: *gibst* → *geben*."""
    sie_imperative: str = ""
    """Of an imperative: *gib* → *geben*."""
    sie_form_of_ihr: str = ""
    """Of an ihr form: *gebt* → *geben*."""
    first_person: str = ""
    third_person: str = ""
    past: str = ""
    participle: str = ""
    zu_infinitive: str = ""
    adjective: str = ""
    """It is also a declined adjective or determiner: *leeren*, *meinen*, *erstellten*."""

    @property
    def is_finite(self) -> bool:
        return bool(
            self.du_form or self.sie_form or self.first_person or self.third_person or self.sie_form_of_ihr
        )

    @property
    def is_second_person_only(self) -> bool:
        """*gibst*, but not *liest*."""
        return bool(self.sie_form and not self.third_person)


_TRUE = "y"


def _join_particle(form: str) -> str:
    """The clause-final spelling of a separable verb: *fängst an* → *anfängst*."""
    stem, _, particle = form.partition(" ")
    return particle.replace(" ", "") + stem


def _list_imperatives(lemma: str, first_person: str, conjugated_imperative: str) -> list[str]:
    """The usual imperative, then its variants."""
    if lemma == "sein":
        return ["sei"]
    stem = first_person.removesuffix("e")
    if lemma.endswith(("eln", "ern")):
        return [first_person, lemma[:-1] + "e"]
    if conjugated_imperative not in (first_person, stem):
        return [conjugated_imperative, first_person]  # gib, and the widespread gebe
    return [stem, first_person] if lemma in lexicon.SHORT_IMPERATIVES else [first_person, stem]


def _list_participles(participle: str) -> set[str]:
    """*senden* and *wenden* also have a regular participle: *verwandt* and *verwendet*."""
    return {participle, participle.replace("wandt", "wendet").replace("sandt", "sendet")}


def _iter_form_fields(lemma: str) -> Iterator[tuple[str, str, str]]:
    """Yield (form, field name of `Verb`, value)."""
    table = conjugate_verb(lemma, "de")
    if table is None:
        return
    particle = table.present[0].partition(" ")[2].replace(" ", "")
    for is_past, tense in enumerate((table.present, table.preterite, table.konjunktiv2)):
        first, du, third, _, ihr, plural = map(_join_particle, tense)
        if is_past:
            du = lexicon.CONTRACTED_SUBJUNCTIVES.get(du, du)
            yield plural, "past", _TRUE
        yield from ((plural, "du_form", du), (plural, "ihr_form", ihr), (du, "sie_form", plural))
        yield from ((first, "first_person", _TRUE), (third, "third_person", _TRUE))
        yield ihr, "sie_form_of_ihr", plural
    if table.imperative[0] and lemma != "wissen":
        plural = "seien" if lemma == "sein" else lemma
        imperatives = _list_imperatives(
            lemma, _join_particle(table.present[0]), _join_particle(table.imperative[0])
        )
        yield plural, "du_imperative", imperatives[0]
        if not particle or particle in lexicon.OPTIONALLY_SEPARABLE_PARTICLES:
            yield from ((imperative, "sie_imperative", plural) for imperative in imperatives)
    if lemma.endswith("schen"):
        yield lemma[:-2] + "t", "sie_form", lemma  # du löscht, as it is spoken
    if lemma not in lexicon.AUXILIARIES:
        yield _join_particle(table.konjunktiv1[1]), "sie_form", lemma
    for participle in _list_participles(table.past_participle):
        yield participle, "participle", _TRUE
    if particle:
        yield f"{particle}zu{lemma.removeprefix(particle)}", "zu_infinitive", _TRUE


def _list_diagnostic_forms(lemma: str) -> list[str]:
    """Forms that only a verb has. The dictionary gives no parts of speech."""
    stem = lemma[:-2] if lemma.endswith("en") else lemma[:-1]
    return [lemma + "d", *(stem + ending for ending in ("t", "et", "st", "est", "te", "ete"))]


def _build_entries(lemmas: Mapping[str, str], infinitives: Set[str]) -> dict[str, dict[str, str]]:
    """The fields of `Verb` for each form of `infinitives`. `lemmas` is the whole dictionary."""
    entries = {form: dict(fields) for form, fields in lexicon.IRREGULAR_FORMS.items()}
    for lemma in dict.fromkeys(
        [*lexicon.COMMON_VERBS, *sorted(infinitives, key=lambda verb: (len(verb), verb))]
    ):
        for form, name, value in _iter_form_fields(lemma):
            # A verb's present takes precedence over another's past: führen and führst are not from fahren.
            is_singular = name in ("first_person", "third_person") and form.endswith("e")
            plural = value if name in ("sie_form", "sie_form_of_ihr") else form + "n" * is_singular
            is_other_verb = plural != lemma and plural in infinitives
            if is_other_verb and lemma not in lexicon.COMMON_PAST_VERBS and name != "participle":
                continue
            if name == "sie_imperative" and lemmas.get(form, lemma) == form:
                continue  # The form is a lemma itself: bequem, schon.
            entries.setdefault(form, {"lemma": lemma}).setdefault(name, value)
    return entries


def _iter_table_rows() -> Iterator[tuple[str, str]]:
    lemmas = dict(load_lemma_table("de").items())
    infinitives = {
        lemma
        for form, lemma in lemmas.items()
        if lemma.islower() and lemma.endswith("n") and form != lemma and form in _list_diagnostic_forms(lemma)
    } - lexicon.EXCLUDED_VERBS
    entries = _build_entries(lemmas, infinitives)
    past_forms = {form for form, entry in entries.items() if "past" in entry and form not in infinitives}
    for form, entry in entries.items():
        stem = form.removesuffix("n").removesuffix("e")
        is_adjective_stem = stem + "em" in lemmas or lemmas.get(stem) == stem
        if form.endswith(("e", "en")) and is_adjective_stem and stem not in lexicon.NON_ADJECTIVE_STEMS:
            entry["adjective"] = _TRUE
        is_other_word = (
            entry.get("sie_imperative") not in (entry["lemma"], "seien") or form in lexicon.FUNCTION_WORDS
        )
        is_indicative = "third_person" in entry and not form.endswith(("tritt", "sei"))
        if (
            is_other_word or is_indicative or form + "n" in past_forms
        ) and form not in lexicon.IRREGULAR_FORMS:
            entry.pop("sie_imperative", None)  # hat is not from haten, nor schoss from schossen
        yield form, "|".join(entry.get(name, "") for name in Verb._fields)


@cache
def _load_verb_table() -> WordTable:
    return load_cached_table("verbs-de", _iter_table_rows, lexicon.__name__)


def _find_listed_verb(form: str) -> Verb | None:
    rows = _load_verb_table().get(form)
    return Verb(*rows[0].split("|")) if rows else None


@lru_cache(maxsize=50_000)
def find_verb(form: str) -> Verb | None:
    """The analyses of the lower-case `form`, or None if it cannot be a verb."""
    if form in lexicon.NON_VERBS:
        return None
    if verb := _find_listed_verb(form):
        return verb
    if lexicon.LOAN_VERB.fullmatch(form):
        return guess_verb(form)
    match = lexicon.PARTICLE_PREFIX.match(form)
    if match is None or form in lexicon.FUNCTION_WORDS:
        return None
    return _find_separable_verb(match[0], form[match.end() :])


def _find_separable_verb(particle: str, base_form: str) -> Verb | None:
    if base_form.startswith("zu") and (base := _find_listed_verb(base_form[2:])) and base.du_form:
        return Verb(particle + base.lemma, zu_infinitive=_TRUE)
    if len(base_form) > 3 and (base := _find_listed_verb(base_form)):
        du, ihr, sie = (form and particle + form for form in (base.du_form, base.ihr_form, base.sie_form))
        return base._replace(
            lemma=particle + base.lemma,
            du_form=du,
            ihr_form=ihr,
            sie_form=sie,
            du_imperative="",
            sie_imperative="",
            adjective=_TRUE
            if particle + base_form.removesuffix("n") + "m" in load_lemma_table("de")
            else base.adjective,
        )
    return None


def guess_verb(form: str) -> Verb | None:
    """A form of address of a verb that the dictionary lacks, such as *swipen*. New verbs are regular."""
    if (
        not form.endswith(("en", "st", "e"))
        or len(form) < 6
        or not form.isalpha()
        or form in load_lemma_table("de")
    ):
        return None
    infinitive = form.removesuffix("st").removesuffix("en").removesuffix("e") + "en"
    fields = {name: value for candidate, name, value in _iter_form_fields(infinitive) if candidate == form}
    return Verb(infinitive, **fields) if fields else None


@lru_cache(maxsize=50_000)
def find_noun_lemma(word: str) -> str:
    """The singular of the lower-case `word` if it is a listed noun, else ""."""
    lemmas = load_lemma_table("de").get(word.title())
    return lemmas[0].lower() if lemmas and lemmas[0][0].isupper() else ""


def can_be_noun(word: str) -> bool:
    """Whether the lower-case `word` is a noun in ordinary text. The dictionary also lists rare ones."""
    return word not in lexicon.RARE_NOUN_HOMOGRAPHS and bool(find_noun_lemma(word))


def is_separable(verb: Verb) -> bool:
    """Whether a main clause splits the verb, whose imperative is then not one word: *anmelden*."""
    if not lexicon.PARTICLE_PREFIX.match(verb.lemma):
        return False
    infinitive = find_verb(verb.lemma)
    imperative = find_verb(infinitive.du_imperative) if infinitive is not None else None
    return imperative is None or not imperative.sie_imperative


@lru_cache(maxsize=50_000)
def is_adverb_or_adjective(word: str) -> bool:
    """The dictionary lists `word`, which is no verb, in lower case only: *deswegen*, *natürlich*."""
    return is_listed_word(word) and not find_noun_lemma(word)


@lru_cache(maxsize=50_000)
def can_be_imperative(form: str) -> bool:
    verb = find_verb(form)
    return verb is not None and bool(verb.sie_imperative)


@lru_cache(maxsize=10_000)
def is_listed_word(word: str) -> bool:
    return word in load_lemma_table("de")
