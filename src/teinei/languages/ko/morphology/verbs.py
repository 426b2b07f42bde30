"""Parsing a predicate into its morphemes, and conjugating it with another ending."""

import re
from dataclasses import dataclass, replace

from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import get_final_consonant, has_final_vowel
from teinei.languages.ko.morphology.kiwi import Morpheme, join_morphemes

_STEM_TAGS = {"VV": "VV", "VX": "VV", "XSV": "VV", "VA": "VA", "XSA": "VA", "VCP": "VCP", "VCN": "VCN"}
_AFTER_TENSE = re.compile("(?<=.)(?:습니[다까]|어요?|[다니냐소])$")
_FUSES_WITH_COPULA = re.compile("(?:^|[는은을한할된될올갈볼줄온간본준꾼산살일인])거$|^뭐$")


@dataclass(frozen=True, slots=True)
class Verb:
    """공부하셨어 is 공부, the stem 하, -시-, the tense -었- and the ending -어."""

    head: str
    stem: str
    tag: str
    has_si: bool
    tenses: tuple[str, ...]
    ending: str
    ending_tag: str
    tail: str
    """What follows the ending in the same word."""
    is_auxiliary: bool
    host: str = ""
    """The number or foreign word to which a copula with no `head` is attached: the PDF of PDF입니다."""

    @property
    def lemma(self) -> str:
        return self.head + self.stem

    @property
    def is_copula(self) -> bool:
        return self.tag == "VCP"

    @property
    def is_action(self) -> bool:
        return self.tag.startswith("VV") and self.stem not in ("있", "계시")

    @property
    def is_respectful(self) -> bool:
        return self.has_si or self.stem in lexicon.RESPECTFUL_STEMS

    def add_si(self) -> "Verb":
        return replace(self, has_si=self.stem not in lexicon.RESPECTFUL_STEMS)

    def conjugate(self, ending: str, tag: str = "EF") -> str:
        if ending == "니" and tag == "EF":  # Kiwi's -니 is the connective -으니
            return self.conjugate("네")[:-1] + "니"
        if self.tag in ("VCP", "VCN") and not self.has_si:
            return self._conjugate_copula(ending, tag)
        suffixes = [("으시", "EP")] * self.has_si + [(tense, "EP") for tense in self.tenses]
        if self.is_copula:
            stem = "" if has_final_vowel(self.head or self.host) else "이"
            text = stem + join_morphemes(("하", "VV"), *suffixes, (ending, tag))[1:]
        elif self.stem in lexicon.FULL_STEMS and (suffixes or [(ending, tag)])[0][0][0] in "어었으을":
            text = join_morphemes((lexicon.FULL_STEMS[self.stem], "VV"), *suffixes, (ending, tag))
        elif self.stem in lexicon.DEFERENTIAL_STEMS and suffixes[:1] == [("겠", "EP")]:
            text = join_morphemes((lexicon.DEFERENTIAL_STEMS[self.stem], "VV-I"), *suffixes, (ending, tag))
        else:
            stem = "그렇" if self.stem == "그러" and not self.has_si and ending[0] == "어" else self.stem
            text = join_morphemes((stem, self.tag if stem == self.stem else "VA-I"), *suffixes, (ending, tag))
        if self.is_respectful and text.endswith("셔요"):
            text = text[:-2] + "세요"
        return self.head + text

    def spell_word(self) -> str:
        return self.conjugate(self.ending, self.ending_tag) + self.tail

    def _conjugate_copula(self, ending: str, tag: str) -> str:
        """After a vowel the copula contracts: 학생이야 but 의사야, 학생이었어 but 의사였어."""
        is_contracted = self.is_copula and has_final_vowel(self.head or self.host)
        stem = self.stem
        if not self.tenses and tag == "EF" and ending in ("어", "어요"):
            if is_contracted or self.head in lexicon.CONTRACTED_NOUNS:
                head = lexicon.CONTRACTED_NOUNS.get(self.head, self.head)
                return head + ("야" if ending == "어" else "예요")
            return self.head + stem + ("야" if ending == "어" else "에요")
        if not self.tenses and ending.startswith("습") and _FUSES_WITH_COPULA.search(self.head):
            return self.head[:-1] + {"거": "겁", "뭐": "뭡"}[self.head[-1]] + ending[1:]
        if self.tenses:
            tenses = "".join(self.tenses)
            if is_contracted:
                stem, tenses = "", re.sub("^었", "였", tenses)
            return self.head + stem + tenses + join_morphemes(("있", "VA"), (ending, tag))[1:]
        return self.head + stem[:-1] + join_morphemes((stem[-1], "VV"), (ending, tag))


def find_tensed_stem(text: str) -> str | None:
    """The part of `text` up to a final ㅆ, after which endings are invariant: 먹었-습니다, 있-어요."""
    ending = _AFTER_TENSE.search(text)
    if ending is None or get_final_consonant(text[ending.start() - 1]) != "ㅆ":
        return None
    return re.sub("하였$", "했", text[: ending.start()])


def parse_verb(text: str, morphemes: tuple[Morpheme, ...]) -> Verb | None:
    """The last predicate in the word `text`, whose analysis is `morphemes`."""
    if text.startswith(lexicon.RESPECTFUL_FORMS_OF_ALDA) and morphemes[1:] and morphemes[0].tag == "IC":
        suffix, *others = morphemes[1:]  # 알다 loses its ㄹ before -시-, and Kiwi then tags it as "ah"
        morphemes = (Morpheme("알", "VV", 0, 1), suffix._replace(tag="EP"), *others)
    stem_indices = [
        index for index, morpheme in enumerate(morphemes) if morpheme.tag.split("-")[0] in _STEM_TAGS
    ]
    if not stem_indices:
        return None
    index = stem_indices[-1]
    stem, *rest = morphemes[index:]
    suffixes = [morpheme.form for morpheme in rest if morpheme.tag == "EP"]
    ending = rest[len(suffixes)] if len(rest) > len(suffixes) else None
    if ending is None or not ending.tag.startswith("E"):
        return None
    head = text[: stem.start]
    if index and (before := morphemes[index - 1]).end > stem.start:
        if stem.tag != "VCP":
            return None
        head = text[: before.start] + before.form  # 겁니다 is 거 + 이 + ㅂ니다
    part_of_speech, dash, conjugation = stem.tag.partition("-")
    tag = (
        "VA"
        if part_of_speech == "VX" and stem.form in lexicon.ADJECTIVE_AUXILIARIES
        else _STEM_TAGS[part_of_speech]
    )
    tenses = tuple(suffix for suffix in suffixes if suffix not in ("시", "으시"))
    if any(get_final_consonant(tense[-1]) != "ㅆ" for tense in tenses):
        return None
    has_si = len(tenses) < len(suffixes)
    tail = text[ending.end :]
    if ending.form == "기":  # a particle may be fused into it: 하길, 하긴
        ending = ending._replace(form=text[ending.start : ending.end])
    return Verb(
        head,
        stem.form,
        tag + dash + conjugation,
        has_si,
        tenses,
        ending.form,
        ending.tag,
        tail,
        part_of_speech == "VX",
    )
