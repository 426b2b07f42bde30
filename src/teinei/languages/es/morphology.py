"""Spanish conjugation, and the spelling of enclitics, which preserves the stress: *diga*, *dígame*."""

import re
from collections.abc import Iterator, Sequence

from teinei.languages.es.lexicon import ENCLITICS, VERBS_WITHOUT_IMPERATIVE, VOSEO_VOWELS
from teinei.languages.romance.lexicon import (
    GERUND,
    IMPERATIVE,
    INFINITIVE,
    PAST_SUBJUNCTIVE,
    PRESENT,
    SUBJUNCTIVE,
)
from teinei.languages.romance.morphology import Morphology, Paradigm, VerbForm

_UNACCENTED = str.maketrans("áéíóú", "aeiou")
_ACCENTED = str.maketrans("aeiou", "áéíóú")
# One strong vowel with the weak ones around it, or weak vowels alone. The u of que and gui is silent.
_NUCLEUS = re.compile(r"(?:[qg]u(?=[eiéí]))?([iuü]?[aeoáéó][iu]?(?![aeoáéó])|[iuü]?[aeoáéó]|[íú]|[iuü]{1,2})")
_ACCENT = re.compile("[áéíóú]")
_HIATUS = re.compile("[aeo]h?[íú]|[íú][aeo]")
_LAST_VOWEL = re.compile("[aeio]n?$")


class SpanishMorphology(Morphology):
    lang = "es"
    tenses = (PRESENT, "preterite", "imperfect", "future", "conditional", SUBJUNCTIVE, PAST_SUBJUNCTIVE)

    def correct_paradigm(self, lemma: str, paradigm: Paradigm) -> None:
        if lemma in VERBS_WITHOUT_IMPERATIVE:
            del paradigm[IMPERATIVE, 2]

    def list_variants(self, lemma: str, paradigm: Paradigm) -> Iterator[tuple[str, str, int]]:
        """The forms of *vos*, and the past subjunctive in -se."""
        if lemma == "ser":
            yield "sos", PRESENT, 2
        elif len(lemma) > 3 and (vowel := VOSEO_VOWELS.get(lemma[-2:])) and lemma not in ("estar", "haber"):
            yield f"{lemma[:-2]}{vowel}s", PRESENT, 2
            # In -ir it is spelled like the first person preterite (*viví*), except where that is irregular.
            if vowel != "í" or paradigm.get(("preterite", 1)) != lemma[:-2] + vowel:
                yield lemma[:-2] + vowel, IMPERATIVE, 2
        if stem := paradigm.get((PAST_SUBJUNCTIVE, 3), "")[:-2]:
            for person, ending in enumerate(("se", "ses", "se"), 1):
                yield stem + ending, PAST_SUBJUNCTIVE, person

    def split_enclitics(self, word: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        for end in range(max(len(word) - 8, 2), len(word) - 1):
            if match := ENCLITICS.fullmatch(word, end):
                clitics = tuple(filter(None, match.groups()))
                unaccented = word[:end].translate(_UNACCENTED)
                # A stressed last syllable loses its accent: mantente, and the sentate of vos.
                oxytone = _LAST_VOWEL.sub(lambda vowel: vowel[0].translate(_ACCENTED), unaccented)
                for host in dict.fromkeys((unaccented, word[:end], oxytone)):
                    if attach_enclitics(host, clitics) == word:
                        yield host, clitics

    def can_host_enclitics(self, form: VerbForm) -> bool:
        return form.tense in (INFINITIVE, GERUND, IMPERATIVE) or (
            form.tense == SUBJUNCTIVE and form.person in (3, 4, 6)
        )


def attach_enclitics(host: str, clitics: Sequence[str]) -> str:
    if not clitics:
        return host
    nuclei = [match.span(1) for match in _NUCLEUS.finditer(host)]
    if _HIATUS.search(host) or not nuclei:
        return host + "".join(clitics)
    if accent := _ACCENT.search(host):
        stress_index = next(index for index, (_, end) in enumerate(nuclei) if end > accent.start())
    else:
        stress_index = max(len(nuclei) - (2 if host[-1] in "aeiouns" else 1), 0)
    host = host.translate(_UNACCENTED)
    if len(nuclei) - stress_index + len(clitics) > 2:
        start, end = nuclei[stress_index]
        vowel_index = next((index for index in range(start, end) if host[index] in "aeo"), end - 1)
        host = host[:vowel_index] + host[vowel_index].translate(_ACCENTED) + host[vowel_index + 1 :]
    return host + "".join(clitics)
