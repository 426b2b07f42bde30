"""Conjugating verbs, and substituting one verb for another."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from teinei.grammar.rule import Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.morphemes import PADDING_COUNT, Morpheme, tokenize_morphemes
from teinei.types import Edit


class Ending(Enum):
    """The inflection of a predicate. The value is its polite form."""

    PRESENT = "ます"
    PAST = "ました"
    NEGATIVE = "ません"
    NEGATIVE_PAST = "ませんでした"
    VOLITIONAL = "ましょう"
    TE = "まして"
    NEGATIVE_TE = "ませんで"
    CONDITIONAL = "ましたら"
    NEGATIVE_CONDITIONAL = "ませんでしたら"


class VerbClass(Enum):
    GODAN = auto()
    ICHIDAN = auto()
    SURU = auto()
    KURU = auto()


# A godan verb's last kana before ない, ます, ば and う, and its て-form.
_GODAN_ROWS = {
    "う": ("わ", "い", "え", "お", "って"),
    "く": ("か", "き", "け", "こ", "いて"),
    "ぐ": ("が", "ぎ", "げ", "ご", "いで"),
    "す": ("さ", "し", "せ", "そ", "して"),
    "つ": ("た", "ち", "て", "と", "って"),
    "ぬ": ("な", "に", "ね", "の", "んで"),
    "ぶ": ("ば", "び", "べ", "ぼ", "んで"),
    "む": ("ま", "み", "め", "も", "んで"),
    "る": ("ら", "り", "れ", "ろ", "って"),
}
_OTHER_ROWS = {
    VerbClass.ICHIDAN: ("", "", "れ", "よ", "て"),
    VerbClass.SURU: ("し", "し", "すれ", "しよ", "して"),
    VerbClass.KURU: ("こ", "き", "くれ", "こよ", "きて"),
}
_NEGATIVE_SUFFIXES = {
    Ending.NEGATIVE: "ない",
    Ending.NEGATIVE_PAST: "なかった",
    Ending.NEGATIVE_TE: "なくて",
    Ending.NEGATIVE_CONDITIONAL: "なかったら",
}
_ICHIDAN_SPELLING = re.compile("(?:(?<!ま)い|[きじりえけげせてねべめれ見])る$")
_ERU_ENDINGS = tuple(kana + "る" for kana in "えけげせぜてでねべめれ出寝得経")
_IKU = re.compile("(?:行|逝|^[いゆ]|[てで][いゆ]?)く$")


class VerbForms(NamedTuple):
    negative: str
    stem: str
    conditional: str
    volitional: str
    te: str


class Verb(NamedTuple):
    base: str
    verb_class: VerbClass

    @classmethod
    def parse_spelling(cls, base: str) -> "Verb":
        """A verb of the word tables, whose spelling shows its class."""
        if base.endswith("する"):
            return cls(base, VerbClass.SURU)
        if base.endswith("くる"):
            return cls(base, VerbClass.KURU)
        return cls(
            base, VerbClass.ICHIDAN if base == "来る" or _ICHIDAN_SPELLING.search(base) else VerbClass.GODAN
        )

    @property
    def forms(self) -> VerbForms:
        if self.verb_class is VerbClass.GODAN:
            root, row = self.base[:-1], _GODAN_ROWS[self.base[-1]]
        else:
            root, row = (
                self.base[: -1 if self.verb_class is VerbClass.ICHIDAN else -2],
                _OTHER_ROWS[self.verb_class],
            )
        forms = VerbForms(*(root + kana for kana in row))
        if _IKU.search(self.base):
            return forms._replace(te=root + "って")
        if self.base.endswith(("問う", "請う", "乞う")):
            return forms._replace(te=self.base + "て")
        if self.base in lexicon.SURU_WITH_SA:
            return forms._replace(negative=root + "さ")
        return forms

    @property
    def past(self) -> str:
        te = self.forms.te
        return te[:-1] + ("た" if te[-1] == "て" else "だ")

    @property
    def masu_stem(self) -> str:
        return self.base[:-1] + "い" if self.base.endswith(lexicon.I_STEM_VERBS) else self.forms.stem

    def conjugate_polite(self, ending: Ending) -> str:
        return self.masu_stem + ending.value

    def conjugate_plain(self, ending: Ending) -> str:
        if ending in _NEGATIVE_SUFFIXES:
            return ("" if self.base in lexicon.ARU else self.forms.negative) + _NEGATIVE_SUFFIXES[ending]
        match ending:
            case Ending.PAST:
                return self.past
            case Ending.CONDITIONAL:
                return self.past + "ら"
            case Ending.VOLITIONAL:
                return self.forms.volitional + "う"
            case Ending.TE:
                return self.forms.te
        return self.base

    @property
    def potential(self) -> "Verb":
        if self.verb_class is VerbClass.SURU:
            return Verb(self.base[:-2] + "できる", VerbClass.ICHIDAN)
        base = (
            self.forms.conditional + "る"
            if self.verb_class is VerbClass.GODAN
            else self.forms.negative + "られる"
        )
        return Verb(base, VerbClass.ICHIDAN)

    def find_potential_base(self) -> "Verb | None":
        """The godan verb whose potential this is: 選ぶ for 選べる."""
        kana = next((kana for kana, row in _GODAN_ROWS.items() if row[2] == self.base[-2:-1]), None)
        return Verb(self.base[:-2] + kana, VerbClass.GODAN) if kana else None

    def append_auxiliary(self, auxiliary: str) -> "Verb":
        """読む and いる make 読んでいる."""
        return Verb(self.forms.te + auxiliary, Verb.parse_spelling(auxiliary).verb_class)


def identify_verb(tokens: list[Morpheme], index: int) -> Verb:
    """The verb of a token. The particle before it tells apart the verbs that share a form."""
    token = tokens[index]
    base = token.base
    if verbs_by_particle := lexicon.HOMOGRAPHS.get(token.text):
        preceding = reversed(tokens[max(index - 4, 0) : index])
        particle = next((other.text for other in preceding if other.pos == "助詞"), "")
        if particle in verbs_by_particle:
            base = verbs_by_particle[particle]
            return Verb(base, VerbClass.ICHIDAN if base == token.text + "る" else VerbClass.GODAN)
    if token.conjugation.startswith("五段"):
        return Verb(base, VerbClass.GODAN)
    if base.endswith("ずる"):
        return Verb(base[:-2] + "じる", VerbClass.ICHIDAN)
    if token.conjugation == "サ行変格":
        return Verb(base if base.endswith("する") else "する", VerbClass.SURU)
    # Written with its kanji, 来る hides its changes of vowel.
    return Verb(
        base, VerbClass.KURU if token.conjugation == "カ行変格" and "く" in base else VerbClass.ICHIDAN
    )


def can_conjugate(token: Morpheme) -> bool:
    """The token is a verb, and not in an irregular spelling that has no row in the kana table."""
    return token.is_verb and token.base[-1:] in _GODAN_ROWS


@lru_cache(maxsize=4096)
def find_verb_by_stem(stem: str) -> Verb | None:
    """The verb inside お読み or お問い合わせ, which the analyser often takes for a noun."""
    stem = lexicon.STEM_SPELLINGS.get(stem, stem)
    tokens = tokenize_morphemes(f"を{stem}ます")
    last = len(tokens) - PADDING_COUNT - 2
    if last < 1 or tokens[last + 1].text != "ます" or not all(map(can_conjugate, tokens[1 : last + 1])):
        return None
    verb = identify_verb(tokens, last)
    return Verb(stem[: tokens[last].start - 1] + verb.base, verb.verb_class)


def replace_verb(tokens: list[Morpheme], first: int, last: int, verb: Verb, rule: Rule) -> Edit | None:
    """Replace the tokens from index `first` to `last` with `verb`, inflected like the last.

    おっしゃって becomes 言って. Returns None if `verb` has no such form.
    """
    token, following = tokens[last], tokens[last + 1]
    end = token.end
    text: str | None
    if following.conjugation == "助動詞-マス":
        text = verb.masu_stem
    elif not token.form.startswith("連用形"):
        text = _inflect_verb(verb, token.form, following)
    elif following.lemma in ("ちゃう", "とく"):
        return None
    elif following.is_te or following.lemma == "てる":
        text, end = verb.forms.te, following.start + 1
    elif following.lemma in ("た", "たり"):
        text, end = verb.past, following.start + 1
    else:
        text = verb.forms.stem
    return None if text is None else rule.create_edit(tokens[first].start, end, text)


def _inflect_verb(verb: Verb, form: str, following: Morpheme) -> str | None:
    """`verb` in the UniDic `form`, which is not the continuative."""
    if form.startswith("未然形") and following.lemma == "ない" and verb.base not in lexicon.ARU:
        return verb.forms.negative
    if form.startswith("未然形") and following.text == "ず":
        return verb.base[:-2] + "せ" if verb.verb_class is VerbClass.SURU else verb.forms.negative
    if form.startswith(("終止形", "連体形")):
        return verb.base
    if form == "仮定形-一般":
        return verb.forms.conditional
    if form == "意志推量形" and following.text not in ("も", "が", "の"):  # not 申し上げようもない
        return verb.conjugate_plain(Ending.VOLITIONAL)
    return None


def is_stative(token: Morpheme) -> bool:
    """A state, an accident or a potential."""
    return token.lemma in lexicon.STATIVE_VERBS or is_potential(token)


def is_potential(token: Morpheme) -> bool:
    """The potential of a godan verb: 行ける, whose lemma is 行く."""
    return token.conjugation.startswith("下一段") and not token.lemma.endswith(_ERU_ENDINGS)


def is_request(tokens: list[Morpheme], index: int) -> bool:
    """ください or くださいませ, and no other form of くださる."""
    return tokens[index].lemma == "下さる" and "命令形" in (tokens[index].form, tokens[index + 1].form)
