"""Verbs that are honorific in themselves: おっしゃる, 伺う, 拝見する, ございます."""

from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.keigo import get_ordinary_benefactive
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.morphology.verbs import can_conjugate, identify_verb, is_request
from teinei.languages.ja.rules.honorifics import markers
from teinei.languages.ja.rules.honorifics.markers import KeigoVerdict, create_literal_keigo, create_verb_keigo
from teinei.languages.ja.rules.honorifics.senses import find_ordinary_sense
from teinei.languages.ja.syntax.parse import Keigo
from teinei.languages.ja.syntax.sentences import Sentence

_COPULA_BY_MASU_FORM = {"ます": "です", "まし": "でし", "ましょう": "でしょう"}


def parse_irregular_verb(sentence: Sentence, index: int, analysis_input: AnalysisInput) -> Keigo | None:
    tokens = sentence.tokens
    verdict = _SPECIAL_USE.find_value(tokens, index)
    if verdict is not None:
        return verdict or None
    rule = markers.RESPECTFUL_VERB if tokens[index].lemma in lexicon.RESPECTFUL_VERBS else markers.HUMBLE_VERB
    return create_verb_keigo(tokens, index, index, rule, find_ordinary_sense(sentence, index, analysis_input))


@define_decision(
    "ja.honorific.oru",
    "おる is keigo only before ます or れる, since written Japanese links clauses with ており at any level",
    Example("駅で待っております。", "informal", "駅で待っている。"),
)
def _parse_oru(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    token = tokens[index]
    if token.lemma != "居る":
        return None
    if token.base != "おる" or not token.is_verb or tokens[index + 1].lemma not in ("ます", "れる"):
        return False
    rule = markers.COURTEOUS_VERB if tokens[index + 1].lemma == "ます" else markers.RESPECTFUL_VERB
    return create_verb_keigo(tokens, index, index, rule, "いる")


@define_decision(
    "ja.honorific.humble-noun",
    "a humble noun such as 拝見 is a verb before する or いたす",
    Example("手紙を拝読しました。", "informal", "手紙を読んだ。"),
)
def _parse_humble_noun(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    ordinary_verb = lexicon.HUMBLE_NOUNS.get(tokens[index].lemma)
    if ordinary_verb is None:
        return None
    if tokens[index + 1].lemma not in ("為る", "致す"):
        return False
    return create_verb_keigo(tokens, index, index + 1, markers.HUMBLE_VERB, ordinary_verb)


@define_decision(
    "ja.honorific.ordinary-imperative",
    "the imperatives ください and なさい are no keigo",
    Example("早く寝なさい。", "informal"),
)
def _reject_imperative(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    token = tokens[index]
    is_imperative = is_request(tokens, index) or (token.lemma == "為さる" and token.form == "命令形")
    return False if is_imperative or not token.is_verb else None


@define_decision(
    "ja.honorific.keigo-copula",
    "でございます and でいらっしゃいます stand for です",
    Example("昨日は休業でございました。", "informal", "昨日は休業だった。"),
)
def _parse_copula(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    previous, lemma, following = tokens[index - 1], tokens[index].lemma, tokens[index + 1]
    if lemma not in ("御座る", "いらっしゃる") or previous.text != "で" or previous.is_te:
        return None
    rule = markers.DE_GOZAIMASU if lemma == "御座る" else markers.DE_IRASSHARU
    if following.text == "ませ":
        return create_literal_keigo(tokens, index - 1, index, rule, "ではあり")
    copula = _COPULA_BY_MASU_FORM.get(following.text)
    return create_literal_keigo(tokens, index - 1, index + bool(copula), rule, copula)


@define_decision(
    "ja.honorific.gozaru",
    "ございます stands for ある, except after an adjective",
    Example("質問がございます。", "informal", "質問がある。"),
)
def _parse_gozaru(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    if tokens[index].lemma != "御座る":
        return None
    is_after_adjective = tokens[index - 1].form == "連用形-ウ音便" or tokens[index - 1].pos == "感動詞"
    return create_verb_keigo(tokens, index, index, markers.GOZAIMASU, None if is_after_adjective else "ある")


@define_decision(
    "ja.honorific.courtesy-permission",
    "させていただく is a courtesy, unless permission is really requested",
    Example("先に帰らせていただきます。", "informal", "先に帰る。"),
)
def _parse_sasete_itadaku(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    token = tokens[index]
    if (
        token.lemma == "頂く"
        and tokens[index - 1].is_te
        and tokens[index - 2].lemma in ("せる", "させる")
        and get_ordinary_benefactive(token) == "もらう"
        and can_conjugate(tokens[index - 3])
        and tokens[index + 1].lemma in ("ます", "て")
    ):
        return create_verb_keigo(
            tokens, index - 3, index, markers.SASETE_ITADAKU, identify_verb(tokens, index - 3)
        )
    return None


@define_decision(
    "ja.honorific.te-itadaki-thanks",
    "ていただき before thanks is the ordinary てくれて",
    Example("来ていただき、ありがとうございます。", "informal", "来てくれて、ありがとう。"),
)
def _parse_thanks(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    previous, last = tokens[index - 1], markers.find_thanked_end(tokens, index)
    if last and (previous.is_te or previous.usage.startswith("サ変")):
        ordinary_text = "くれて" if previous.is_te else "してくれて"
        return create_literal_keigo(tokens, index, last, markers.HUMBLE_VERB, ordinary_text)
    return None


@define_decision(
    "ja.honorific.te-itadakeru",
    "ていただけます states what the listener can do",
    Example("いつでも解約していただけます。", "informal", "いつでも解約できる。"),
)
def _parse_ability(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    if not markers.is_stated_ability(tokens, index) or tokens[index + 1].text not in ("ます", "ませ"):
        return None
    if tokens[index - 1].usage.startswith("サ変"):
        return create_verb_keigo(tokens, index, index, markers.HUMBLE_VERB, "できる")
    if not tokens[index - 1].is_te or tokens[index - 2].pos != "動詞" or not can_conjugate(tokens[index - 2]):
        return None
    verb = identify_verb(tokens, index - 2).potential
    return create_verb_keigo(tokens, index - 2, index, markers.HUMBLE_VERB, verb)


@define_decision(
    "ja.honorific.osoreirimasu",
    "恐れ入りますが is the humble すみませんが",
    Example("恐れ入りますが、お待ちください。", "informal", "悪いけど、待って。"),
)
def _parse_apology(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    if tokens[index].lemma == "恐れ入る" and tokens[index + 1].text + tokens[index + 2].text == "ますが":
        return create_literal_keigo(tokens, index, index + 1, markers.HUMBLE_VERB, "すみません")
    return None


@define_decision(
    "ja.honorific.plain-mairu",
    "参る without ます means “to give up”",
    Example("この暑さには参った。", "informal"),
)
def _reject_plain_mairu(tokens: list[Morpheme], index: int) -> KeigoVerdict:
    is_plain = tokens[index + 1].lemma != "ます" and not tokens[index - 1].is_te
    return False if tokens[index].lemma == "参る" and is_plain else None


_SPECIAL_USE = DecisionChain(
    _parse_oru,
    _parse_humble_noun,
    _reject_imperative,
    _parse_copula,
    _parse_gozaru,
    _parse_sasete_itadaku,
    _parse_thanks,
    _parse_ability,
    _parse_apology,
    _reject_plain_mairu,
)
