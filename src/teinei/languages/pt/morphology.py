"""Portuguese conjugation, and the spelling of clitics: *dá-lo*, *fazem-no*, *dar-te-ei*, *disse-lho*."""

from collections.abc import Iterator

from teinei.languages.pt.lexicon import (
    FUSED_CLITICS,
    FUTURE_ENDINGS,
    OBJECT_CLITICS,
    SIMPLE_CLITICS,
    VERBS_WITHOUT_IMPERATIVE,
)
from teinei.languages.romance.lexicon import (
    FUTURE_SUBJUNCTIVE,
    IMPERATIVE,
    PAST_SUBJUNCTIVE,
    PERSONAL_INFINITIVE,
    PRESENT,
    SUBJUNCTIVE,
)
from teinei.languages.romance.morphology import Morphology, Paradigm, VerbForm

_FUSION_BY_PAIR = {pair: fused for fused, pair in FUSED_CLITICS.items()}
_ACCENTED = {"a": "á", "e": "ê", "o": "ô"}
_UNACCENTED = str.maketrans("áêôí", "aeoi")


class PortugueseMorphology(Morphology):
    lang = "pt"
    tenses = (
        *(PRESENT, "preterite", "imperfect", "future", "conditional"),
        *(SUBJUNCTIVE, PAST_SUBJUNCTIVE, FUTURE_SUBJUNCTIVE, PERSONAL_INFINITIVE),
    )

    def correct_paradigm(self, lemma: str, paradigm: Paradigm) -> None:
        if lemma.endswith(("construir", "destruir")):
            stem = lemma[:-3]
            paradigm[PRESENT, 2] = stem + "óis"
            paradigm[PRESENT, 3] = paradigm[IMPERATIVE, 2] = stem + "ói"
        elif lemma in VERBS_WITHOUT_IMPERATIVE:
            del paradigm[IMPERATIVE, 2]
        elif lemma == "premir":
            paradigm[PRESENT, 2] = "primes"
            paradigm[PRESENT, 3] = paradigm[IMPERATIVE, 2] = "prime"
        elif lemma == "ser":
            paradigm[IMPERATIVE, 2] = "sê"

    def list_variants(self, lemma: str, paradigm: Paradigm) -> Iterator[tuple[str, str, int]]:
        if lemma.endswith(("zer", "uzir")):
            yield lemma[:-2] + "e", IMPERATIVE, 2
        if lemma == "premir":
            yield from (("premes", PRESENT, 2), ("preme", PRESENT, 3), ("preme", IMPERATIVE, 2))
        if lemma == "estar":
            yield from (("tás", PRESENT, 2), ("tá", PRESENT, 3), ("tô", PRESENT, 1))
        if lemma.endswith("ar"):
            yield lemma[:-2] + "ámos", "preterite", 4

    def split_enclitics(self, word: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        host, *parts = word.split("-")
        ending = parts.pop() if len(parts) > 1 and parts[-1] in FUTURE_ENDINGS else ""
        hosts = [host + ending, host + "s"] if host.endswith("mo") else [host + ending]
        clitics: list[str] = []
        for part in parts:
            if part in FUSED_CLITICS:
                clitics += FUSED_CLITICS[part]
            elif part in SIMPLE_CLITICS:
                clitics.append(part)
            elif part[1:] in OBJECT_CLITICS and part[0] in "ln":
                clitics.append(part[1:])
                if part[0] == "l" and len(clitics) == 1:
                    hosts = [full_host + ending for full_host in _restore_final_consonant(host)]
            else:
                return
        if clitics:
            yield from ((full_host, tuple(clitics)) for full_host in hosts)

    def can_host_enclitics(self, form: VerbForm) -> bool:
        return True


def _restore_final_consonant(host: str) -> list[str]:
    """The forms that become `host` before -lo."""
    unaccented = host[:-1] + host[-1:].translate(_UNACCENTED)
    if host == "tem":
        return ["tens"]
    if host == "pô":
        return ["pôr"]
    if host.endswith(("a", "e", "o")):
        return [host + "s"]
    return [unaccented + "r", unaccented + "z", host + "s"]


def attach_enclitics(host: str, clitics: list[str], tense: str) -> str:
    """In the future and the conditional, the clitics precede the ending (mesoclisis)."""
    if not clitics:
        return host
    endings = FUTURE_ENDINGS if tense in ("future", "conditional") else ()
    ending = next((ending for ending in endings if host.endswith("r" + ending)), "")
    host = host.removesuffix(ending)
    parts = [_FUSION_BY_PAIR[clitics[0], clitics[1]]] if tuple(clitics) in _FUSION_BY_PAIR else list(clitics)
    if parts[0] in OBJECT_CLITICS:
        host, parts[0] = _assimilate_object(host, parts[0])
    return "-".join([host, *parts, *filter(None, [ending])])


def _assimilate_object(host: str, clitic: str) -> tuple[str, str]:
    if host.endswith("ns"):
        return host[:-2] + "m", "l" + clitic
    if host.endswith(("r", "z")):
        vowel = "í" if host.endswith(("air", "uir")) and not host.endswith("guir") else host[-2]
        return host[:-2] + _ACCENTED.get(vowel, vowel), "l" + clitic
    if host.endswith("s"):
        return host[:-1], "l" + clitic
    return host, "n" + clitic if host.endswith(("m", "ão", "õe")) else clitic
