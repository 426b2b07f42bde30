"""Italian conjugation, and the spelling of clitics: *dimmi*, *dirtelo*, *me lo*, *glielo*."""

import re
from collections.abc import Iterator

from teinei.languages.it.lexicon import (
    APOCOPATED_INFINITIVES,
    CLUSTER_FORMS,
    ENCLITICS,
    ENDINGS_WITH_GLIDE,
    ENDINGS_WITHOUT_ISC,
    PARTICIPLES,
    REORDERED_CLUSTERS,
    SECOND_CLITICS,
    SHORT_IMPERATIVES,
    THIRD_PERSON_VARIANTS,
    UNELIDED_CLITICS,
    VERBS_WITH_ISC,
    VERBS_WITH_STRESSED_I,
    VERBS_WITHOUT_IMPERATIVE,
)
from teinei.languages.romance.lexicon import (
    GERUND,
    IMPERATIVE,
    INFINITIVE,
    PARTICIPLE,
    PAST_SUBJUNCTIVE,
    PRESENT,
    SUBJUNCTIVE,
)
from teinei.languages.romance.morphology import Morphology, Paradigm, Segmentation, VerbForm

_FULL_IMPERATIVES = {short: short + ("'" if short == "di" else "i") for short in SHORT_IMPERATIVES.values()}
_SHORT_HOSTS = {full: short for short, full in _FULL_IMPERATIVES.items()} | {
    f"{short}'": short for short in _FULL_IMPERATIVES
}
_FORM_OF_AVERE = re.compile(r"ho|ha|hanno|abbia(?:mo|no)?|av(?:ev|ess|r)\w+")


class ItalianMorphology(Morphology):
    lang = "it"
    tenses = (PRESENT, "imperfect", "future", "conditional", "past_historic", SUBJUNCTIVE, PAST_SUBJUNCTIVE)

    def correct_paradigm(self, lemma: str, paradigm: Paradigm) -> None:
        if lemma in PARTICIPLES:
            paradigm[PARTICIPLE, 0] = PARTICIPLES[lemma]
        elif lemma in VERBS_WITH_STRESSED_I:
            cells = [(PRESENT, 2), *((SUBJUNCTIVE, person) for person in (1, 2, 3))]
            paradigm.update(dict.fromkeys(cells, lemma.removesuffix("are") + "i"))
        elif lemma in VERBS_WITHOUT_IMPERATIVE:
            del paradigm[IMPERATIVE, 2]
        elif lemma.endswith(ENDINGS_WITHOUT_ISC) and lemma not in VERBS_WITH_ISC:
            paradigm.update({cell: word.replace("isc", "") for cell, word in paradigm.items()})
        elif lemma.endswith(ENDINGS_WITH_GLIDE):
            paradigm.update(
                {
                    cell: re.sub("risc(?=[ao])", "i", word).replace("isc", "")
                    for cell, word in paradigm.items()
                }
            )
            paradigm[PARTICIPLE, 0] = lemma.removesuffix("ire") + "so"

    def list_variants(self, lemma: str, paradigm: Paradigm) -> Iterator[tuple[str, str, int]]:
        if lemma in SHORT_IMPERATIVES and lemma != "dire":
            yield SHORT_IMPERATIVES[lemma] + "'", IMPERATIVE, 2
        if lemma in APOCOPATED_INFINITIVES:
            yield lemma[:-1], INFINITIVE, 0
        if lemma in THIRD_PERSON_VARIANTS:
            yield THIRD_PERSON_VARIANTS[lemma], PRESENT, 3
        yield from ((paradigm[PARTICIPLE, 0][:-1] + ending, PARTICIPLE, 0) for ending in "aie")

    def split_enclitics(self, word: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        for end in range(max(len(word) - 6, 2), len(word) - 1):
            if match := ENCLITICS.fullmatch(word, end):
                host, clitics = word[:end], tuple(filter(None, match.groups()))
                short_host = host if clitics[0].startswith("gl") else host.removesuffix(clitics[0][0])
                if short_host in _FULL_IMPERATIVES and (short_host != host or clitics[0].startswith("gl")):
                    yield _FULL_IMPERATIVES[short_host], clitics
                elif host.endswith("r"):
                    yield from ((host + ending, clitics) for ending in ("e", "re"))
                elif host not in _SHORT_HOSTS:
                    yield host, clitics

    def can_host_enclitics(self, form: VerbForm) -> bool:
        return form.tense in (INFINITIVE, GERUND, IMPERATIVE)

    def list_plurals(self, word: str) -> tuple[str, ...]:
        """The dictionary lists *posizioni* only as a verb, so its singular is looked up too."""
        return (word[:-1] + "e",) if word.endswith(("a", "ioni")) else ()

    def list_segmentations(self, word: str) -> Iterator[Segmentation]:
        """*Parlatene* is *parlate* with *ne*, since only a pronominal verb is likely to host *te*."""
        pronominal = self.verb_classes.pronominal
        if word.endswith("ati") and self._find_participle_lemma(word) and not self.list_forms(word):
            return  # the participle of a derived verb, such as *preinstallati*
        for host, clitics, forms in super().list_segmentations(word):
            is_plural = word.startswith(host + "te") and any(
                form.person == 5 for form in self.list_forms(host + "te")
            )
            yield host, clitics, [form for form in forms if not is_plural or form.lemma in pronominal]


def _build_cluster(clitics: list[str]) -> list[str]:
    """*Ti* and *lo* become *te lo*, and *le* and *lo* become *glielo*. `clitics` is not empty."""
    if len(clitics) == 2 and clitics[1] in SECOND_CLITICS:
        first = CLUSTER_FORMS.get(clitics[0], clitics[0])
        return [first + clitics[1]] if first == "glie" else [first, clitics[1]]
    return REORDERED_CLUSTERS.get((clitics[0], clitics[-1]), clitics)


def attach_enclitics(host: str, clitics: list[str]) -> str:
    ending = "".join(_build_cluster([UNELIDED_CLITICS.get(clitic, clitic) for clitic in clitics]))
    if host in _SHORT_HOSTS:
        return _SHORT_HOSTS[host] + ("" if ending.startswith("gl") else ending[0]) + ending
    return re.sub("r?re$", "r", host) + ending


def attach_proclitics(host: str, clitics: list[str]) -> str:
    if clitics == ["la"] and _FORM_OF_AVERE.fullmatch(host):
        return f"l'{host}"
    return " ".join([*_build_cluster(clitics), host]).replace("' ", "'")
