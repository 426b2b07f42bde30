"""Which ordinary verb an irregular keigo verb stands for. A decision returns "" if that is not certain."""

from collections.abc import Set
from typing import NamedTuple

from teinei.english.word_cues import find_motion_verb
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.keigo import get_ordinary_benefactive
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.syntax.sentences import Sentence

_CONTEXT_TOKENS = 6
_STEM_FINAL_KANA = "いきぎしちびみりえけせめれ"


class _KeigoVerb(NamedTuple):
    sentence: Sentence
    token_index: int
    analysis_input: AnalysisInput
    previous: Morpheme
    token: Morpheme
    following: Morpheme

    @property
    def second_previous(self) -> Morpheme:
        return self.sentence.tokens[self.token_index - 2]

    def has_nearby(self, words: Set[str]) -> bool:
        return any(
            token.text in words for token in self.sentence.get_preceding(self.token_index)[-_CONTEXT_TOKENS:]
        )

    def find_source_motion(self) -> str:
        """行く or 来る, as the English has it, or else ""."""
        source = self.analysis_input.get_source_at(self.token.start)
        english_verb = find_motion_verb(source) if source else None
        return lexicon.MOTION_VERBS_BY_ENGLISH[english_verb] if english_verb else ""


def find_ordinary_sense(sentence: Sentence, index: int, analysis_input: AnalysisInput) -> str | None:
    """The dictionary form for the keigo verb at `index`. It is empty or None if it is not certain."""
    tokens = sentence.tokens
    sense = _ORDINARY_SENSE.find_value(
        _KeigoVerb(sentence, index, analysis_input, tokens[index - 1], tokens[index], tokens[index + 1])
    )
    if sense is not None:
        return sense
    return lexicon.RESPECTFUL_VERBS.get(tokens[index].lemma) or lexicon.HUMBLE_VERBS.get(tokens[index].lemma)


@define_decision(
    "ja.honorific.sense-irassharu",
    "いらっしゃる is いる after て, 来る after から, and else the motion verb of the source",
    Example("大阪からいらっしゃいました。", "informal", "大阪から来た。"),
)
def _resolve_irassharu(verb: _KeigoVerb) -> str | None:
    if verb.token.lemma not in ("いらっしゃる", "らっしゃる"):
        return None
    if verb.previous.is_te:
        return "" if verb.second_previous.is_adjective else "いる"
    return verb.find_source_motion() or ("来る" if verb.previous.text == "から" else "")


@define_decision(
    "ja.honorific.sense-mairu",
    "て参る is てくる in the past tense and else ていく, and 参る is the motion verb of the source",
    Example("明日参ります。", "informal", "明日行く。", "I will go tomorrow."),
)
def _resolve_mairu(verb: _KeigoVerb) -> str | None:
    if verb.token.lemma != "参る":
        return None
    if verb.previous.is_te:
        return "くる" if verb.following.text == "まし" else "いく"
    return verb.find_source_motion()


@define_decision(
    "ja.honorific.sense-ukagau",
    "伺う is 聞く with something that is heard, and 行く with a destination",
    Example("話を伺いました。", "informal", "話を聞いた。"),
)
def _resolve_ukagau(verb: _KeigoVerb) -> str | None:
    if verb.token.lemma != "伺う":
        return None
    if verb.token.base.endswith("える"):
        return ""
    particle = verb.previous.text
    if particle == "と" or (particle == "を" and verb.has_nearby(lexicon.INQUIRY_OBJECTS)):
        return "聞く"
    is_visit = particle in ("へ", "まで") or verb.has_nearby(lexicon.VISIT_WORDS)
    return "行く" if is_visit else verb.find_source_motion()


@define_decision(
    "ja.honorific.sense-zonjiru",
    "存じる is 思う after と or an adjective, and 知る before て or a negation",
    Example("難しいと存じます。", "informal", "難しいと思う。"),
)
def _resolve_zonjiru(verb: _KeigoVerb) -> str | None:
    if verb.token.lemma != "存ずる":
        return None
    if verb.previous.text == "と" or verb.previous.is_adjective:
        return "思う"
    return "知る" if verb.following.is_te or verb.following.text == "ませ" else ""


@define_decision(
    "ja.honorific.sense-itadaku",
    "いただく is もらう, but with food or drink it may be 食べる or 飲む",
    Example("先生に本をいただきました。", "informal", "先生に本をもらった。"),
)
def _resolve_itadaku(verb: _KeigoVerb) -> str | None:
    if verb.token.lemma != "頂く":
        return None
    previous, benefactive = verb.previous, get_ordinary_benefactive(verb.token)
    if previous.is_nominal and previous.usage.startswith("サ変"):
        return "して" + benefactive
    if previous.pos in ("動詞", "名詞") and previous.text[-1] in _STEM_FINAL_KANA:
        return ""  # the stem of a verb that was not recognised
    return "" if not previous.is_te and verb.has_nearby(lexicon.FOOD_WORDS) else benefactive


@define_decision(
    "ja.honorific.sense-light-verb",
    "after a verbal noun, 賜る, くださる, 申し上げる and 差し上げる include する",
    Example("心から感謝申し上げます。", "informal", "心から感謝する。"),
)
def _resolve_light_verb(verb: _KeigoVerb) -> str | None:
    has_verbal_noun = verb.previous.usage.startswith("サ変")
    match verb.token.lemma:
        case "賜る" | "賜わる" if verb.previous.is_nominal and verb.second_previous.lemma == "御":
            return "してもらう"
        case "下さる" if has_verbal_noun:
            return "してくれる"
        case "申し上げる" | "差し上げる" if has_verbal_noun or verb.has_nearby({"連絡", "電話"}):
            return "する"
    return None


@define_decision(
    "ja.honorific.sense-meshiagaru",
    "召し上がる is 飲む with a drink",
    Example("紅茶を召し上がりますか。", "informal", "紅茶を飲む？"),
)
def _resolve_meshiagaru(verb: _KeigoVerb) -> str | None:
    return "飲む" if verb.token.lemma == "召し上がる" and verb.has_nearby(lexicon.DRINKS) else None


@define_decision(
    "ja.honorific.sense-itashikaneru",
    "いたしかねる is a refusal with no ordinary form",
    Example("返品はいたしかねます。", "honorific"),
)
def _resolve_itashikaneru(verb: _KeigoVerb) -> str | None:
    return "" if verb.token.lemma == "致す" and verb.following.lemma == "兼ねる" else None


_ORDINARY_SENSE = DecisionChain(
    _resolve_irassharu,
    _resolve_mairu,
    _resolve_ukagau,
    _resolve_zonjiru,
    _resolve_itadaku,
    _resolve_light_verb,
    _resolve_meshiagaru,
    _resolve_itashikaneru,
)
