"""The markers of keigo, each created with the edit that makes it ordinary."""

import re
from typing import Literal

from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.morphemes import Morpheme, join_tokens
from teinei.languages.ja.morphology.verbs import Verb, replace_verb
from teinei.languages.ja.syntax.parse import Keigo

KeigoVerdict = Keigo | Literal[False] | None
"""False says that the form is no keigo, and None leaves the question to the next decision."""

RESPECTFUL_VERB = Rule(
    "ja.honorific.respectful-verb",
    "respectful verb",
    Example("先生がおっしゃいました。", "informal", "先生が言った。"),
    feature_name="respectful verb",
)
HUMBLE_VERB = Rule(
    "ja.honorific.humble-verb",
    "humble verb",
    Example("私は林と申します。", "informal", "私は林と言う。"),
    feature_name="humble verb",
)
COURTEOUS_VERB = Rule(
    "ja.honorific.courteous-verb",
    "courteous verb",
    Example("駅におります。", "informal", "駅にいる。"),
    feature_name="courteous verb",
)
HONORIFIC_WORD = Rule(
    "ja.honorific.word",
    "honorific word",
    Example("どなたですか。", "informal", "誰？"),
    feature_name="honorific word",
)
RESPECTFUL_ADJECTIVE = Rule(
    "ja.honorific.respectful-adjective",
    "respectful adjective",
    Example("お元気ですか。", "informal", "元気？"),
    feature_name="respectful adjective",
)
NOUN_WITH_O = Rule(
    "ja.honorific.noun-with-o",
    "noun with honorific お",
    Example("お名前を書きました。", "informal", "名前を書いた。"),
    feature_name="noun with honorific お",
)
NOUN_WITH_GO = Rule(
    "ja.honorific.noun-with-go",
    "noun with honorific ご",
    Example("ご住所を書きました。", "informal", "住所を書いた。"),
    feature_name="noun with honorific ご",
)
O_KUDASAI = Rule(
    "ja.honorific.o-kudasai",
    "respectful お…ください",
    Example("お座りください。", "informal", "座って。"),
    feature_name="respectful お…ください",
)
O_DESU = Rule(
    "ja.honorific.o-desu",
    "respectful お…です",
    Example("切符をお持ちですか。", "informal", "切符を持っている？"),
    feature_name="respectful お…です",
)
O_NI_NARU = Rule(
    "ja.honorific.o-ni-naru",
    "respectful お…になる",
    Example("先生がお書きになりました。", "informal", "先生が書いた。"),
    feature_name="respectful お…になる",
)
O_KUDASARU = Rule(
    "ja.honorific.o-kudasaru",
    "respectful お…くださる",
    Example("先生がお教えくださいました。", "informal", "先生が教えてくれた。"),
    feature_name="respectful お…くださる",
)
O_NASARU = Rule(
    "ja.honorific.o-nasaru",
    "respectful お…なさる",
    Example("先生がご出席なさいました。", "informal", "先生が出席した。"),
    feature_name="respectful お…なさる",
)
O_ITADAKU = Rule(
    "ja.honorific.o-itadaku",
    "humble お…いただく",
    Example("先生にお教えいただきました。", "informal", "先生に教えてもらった。"),
    feature_name="humble お…いただく",
)
O_SURU = Rule(
    "ja.honorific.o-suru",
    "humble お…する",
    Example("荷物をお届けします。", "informal", "荷物を届ける。"),
    feature_name="humble お…する",
)
SASETE_ITADAKU = Rule(
    "ja.honorific.sasete-itadaku",
    "humble させていただく",
    Example("明日は休ませていただきます。", "informal", "明日は休む。"),
    feature_name="humble させていただく",
)
DE_GOZAIMASU = Rule(
    "ja.honorific.de-gozaimasu",
    "courteous でございます",
    Example("受付は二階でございます。", "informal", "受付は二階だ。"),
    feature_name="courteous でございます",
)
DE_IRASSHARU = Rule(
    "ja.honorific.de-irassharu",
    "respectful でいらっしゃる",
    Example("林様でいらっしゃいますか。", "informal", "林様？"),
    feature_name="respectful でいらっしゃる",
)
GOZAIMASU = Rule(
    "ja.honorific.gozaimasu",
    "courteous ございます",
    Example("空席がございます。", "informal", "空席がある。"),
    feature_name="courteous ございます",
)
TO_ORDINARY = Rule(
    "ja.honorific.to-ordinary",
    "ordinary word for an honorific one",
    Example("写真を拝見しました。", "informal", "写真を見た。"),
)
UNCERTAIN_VERB = Rule(
    "ja.honorific.uncertain-verb",
    "the ordinary verb for this honorific one is not certain",
    Example("いらっしゃいませ。", "informal", is_unresolved=True),
)

_MAX_ENTREATY_TOKENS = 13
_BENEFACTIVE = re.compile("(?:くれる|もらう|もらえる)$")
_RESPECTFUL_RULES = frozenset({RESPECTFUL_VERB, O_NI_NARU, O_KUDASARU, O_NASARU})


def create_verb_keigo(
    tokens: list[Morpheme], first: int, last: int, rule: Rule, ordinary_verb: Verb | str | None
) -> Keigo:
    """A keigo verb from token index `first` to `last`. `ordinary_verb` is falsy if it is not certain."""
    if tokens[last + 1].lemma in ("れる", "られる") and rule in _RESPECTFUL_RULES:
        last += 1  # double keigo: おっしゃられる
    if not ordinary_verb:
        return Keigo(first, last, rule, None)
    verb = Verb.parse_spelling(ordinary_verb) if isinstance(ordinary_verb, str) else ordinary_verb
    if tokens[last].lemma in ("下さる", "頂く", "賜る") and tokens[last + 2].text == "よう":
        return _create_entreaty(tokens, first, last, rule, verb)
    return Keigo(first, last, rule, replace_verb(tokens, first, last, verb, TO_ORDINARY))


def create_literal_keigo(
    tokens: list[Morpheme], first: int, last: int, rule: Rule, ordinary_text: str | None
) -> Keigo:
    """As `create_verb_keigo`, for an `ordinary_text` that needs no inflection."""
    edit = (
        TO_ORDINARY.create_edit(tokens[first].start, tokens[last].end, ordinary_text)
        if ordinary_text
        else None
    )
    return Keigo(first, last, rule, edit)


def _create_entreaty(tokens: list[Morpheme], first: int, last: int, rule: Rule, verb: Verb) -> Keigo:
    """くださいますようお願いします has no form with くれる or もらう, so all of it becomes ください."""
    for stop in range(last + 1, last + _MAX_ENTREATY_TOKENS):
        if lexicon.ENTREATY_PATTERN.fullmatch(join_tokens(tokens[last + 1 : stop])):
            request = _BENEFACTIVE.sub("ください", verb.base)
            return create_literal_keigo(tokens, first, stop - 1, rule, request)
    return Keigo(first, last, rule, None)


def find_thanked_end(tokens: list[Morpheme], index: int) -> int | None:
    """The last index of the いただき, いただいて or いただきまして at `index`, if thanks follow it.

    Thanks are for …ていただき in keigo, but for …てくれて in ordinary speech.
    """
    last = index + (tokens[index + 1].text == "まし")
    last += tokens[last + 1].is_te
    is_thanked = lexicon.THANKS_PATTERN.match(join_tokens(tokens[last + 1 : last + 5]))
    return last if is_thanked and tokens[index].lemma == "頂く" else None


def is_stated_ability(tokens: list[Morpheme], index: int) -> bool:
    """The いただける at `index` says what the listener can do, and asks no favour."""
    is_favor = lexicon.FAVOR_PATTERN.match(join_tokens(tokens[index + 1 : index + 6]))
    return tokens[index].lemma == "頂く" and tokens[index].base.endswith("ける") and not is_favor
