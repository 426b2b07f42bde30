"""Keigo frames: お or ご, a stem and an auxiliary, as in お読みになる and ご案内する."""

from dataclasses import dataclass

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.keigo import find_ordinary_verb, get_ordinary_benefactive
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.morphology.verbs import Verb, is_request
from teinei.languages.ja.rules.honorifics import markers
from teinei.languages.ja.rules.honorifics.markers import KeigoVerdict
from teinei.languages.ja.syntax.parse import Keigo
from teinei.languages.ja.syntax.sentences import has_modifier


@dataclass(slots=True)
class _Frame:
    """The prefix is at token index `first`, and `stem` ends at `last`."""

    tokens: list[Morpheme]
    first: int
    last: int
    stem: str
    auxiliary: Morpheme
    """The token after the stem."""
    second_auxiliary: Morpheme

    @property
    def ordinary_verb(self) -> Verb | None:
        if self.stem == "一緒":  # 一緒する is no verb, and only a destination shows what is done together
            has_destination = self.tokens[self.first - 1].text in ("まで", "へ")
            return Verb.parse_spelling("一緒に行く") if has_destination else None
        if self.stem == "伺い":
            sense = lexicon.UKAGAU_BY_PARTICLE.get(self.tokens[self.first - 1].text)
            return Verb.parse_spelling(sense) if sense else None
        return find_ordinary_verb(self.stem, self.tokens[self.last])

    @property
    def has_ni_naru(self) -> bool:
        return self.auxiliary.text == "に" and self.second_auxiliary.lemma == "成る"

    def create_verb(self, rule: Rule, ordinary_verb: Verb | str | None, auxiliary_count: int = 1) -> Keigo:
        return markers.create_verb_keigo(
            self.tokens, self.first, self.last + auxiliary_count, rule, ordinary_verb
        )

    def create_literal(self, rule: Rule, ordinary_text: str | None, auxiliary_count: int = 1) -> Keigo:
        return markers.create_literal_keigo(
            self.tokens, self.first, self.last + auxiliary_count, rule, ordinary_text
        )


def parse_frame(tokens: list[Morpheme], first: int, last: int, stem: str) -> Keigo | None:
    """The frame that has its prefix at index `first` and closes after `stem`, which ends at `last`."""
    frame = _Frame(tokens, first, last, stem, tokens[last + 1], tokens[last + 2])
    is_regular = frame.has_ni_naru or frame.auxiliary.lemma in lexicon.FRAME_AUXILIARIES
    return (_REGULAR_FRAME if is_regular else _IDIOMATIC_FRAME).find_value(frame) or None


@define_decision(
    "ja.honorific.frame-o-me",
    "お目にかかる is the humble 会う, and お目にかける the humble 見せる",
    Example("昨日お目にかかりました。", "informal", "昨日会った。"),
)
def _parse_o_me_ni(frame: _Frame) -> KeigoVerdict:
    lemma = frame.second_auxiliary.lemma
    if frame.stem == "目" and frame.auxiliary.text == "に" and lemma in ("掛かる", "掛ける"):
        return frame.create_verb(
            markers.HUMBLE_VERB, "会う" if lemma == "掛かる" else "見せる", auxiliary_count=2
        )
    return None


@define_decision(
    "ja.honorific.frame-o-ki",
    "the prefix of お気をつけください precedes the whole idiom",
    Example("車にお気をつけください。", "informal", "車に気をつけて。"),
)
def _parse_o_ki_wo(frame: _Frame) -> KeigoVerdict:
    is_idiom = (
        frame.stem == "気" and frame.auxiliary.text == "を" and frame.second_auxiliary.lemma == "付ける"
    )
    if not is_idiom or not is_request(frame.tokens, frame.last + 3):
        return None
    request = f"気を{frame.second_auxiliary.text}て{frame.tokens[frame.last + 3].text}"
    return frame.create_literal(markers.O_KUDASAI, request, auxiliary_count=3)


@define_decision(
    "ja.honorific.frame-desu",
    "お…です describes a lasting state, unless a modifier makes the stem a noun",
    Example("何をお探しですか。", "informal", "何を探している？"),
)
def _parse_o_desu(frame: _Frame) -> KeigoVerdict:
    copula = frame.auxiliary
    if (
        frame.stem not in lexicon.STATIVE_STEMS
        or copula.lemma != "です"
        or has_modifier(frame.tokens, frame.first)
    ):
        return None
    te_form = Verb.parse_spelling(lexicon.STATIVE_STEMS[frame.stem]).forms.te
    progressive = {"です": "います", "でし": "いまし"}.get(copula.text, "いる" + copula.text)
    return frame.create_literal(markers.O_DESU, te_form + progressive)


@define_decision(
    "ja.honorific.frame-naku",
    "お…なく at the end of a sentence is the respectful ないでください",
    Example("傘をお忘れなく。", "informal", "傘を忘れないで。"),
)
def _parse_o_naku(frame: _Frame) -> KeigoVerdict:
    if frame.auxiliary.text != "なく" or frame.second_auxiliary.text[:1] not in ("", *lexicon.TERMINATORS):
        return None
    verb = frame.ordinary_verb
    if verb is None or (verb.base not in lexicon.PERSONAL_VERBS and frame.stem != "心配"):
        return None
    return frame.create_literal(markers.O_KUDASAI, verb.forms.negative + "ないでください")


_IDIOMATIC_FRAME = DecisionChain(_parse_o_me_ni, _parse_o_ki_wo, _parse_o_desu, _parse_o_naku)


@define_decision(
    "ja.honorific.frame-nasaimase",
    "ませ makes a greeting in なさい honorific",
    Example("おかえりなさいませ。", "informal", "おかえり。"),
)
def _parse_greeting(frame: _Frame) -> KeigoVerdict:
    if frame.auxiliary.text + frame.second_auxiliary.text != "なさいませ":
        return None
    greeting = f"お{frame.stem}なさい" if frame.stem in lexicon.GREETINGS_IN_NASAI else None
    return frame.create_literal(markers.O_NASARU, greeting, auxiliary_count=2)


@define_decision(
    "ja.honorific.frame-lexicalized",
    "お願いする and お邪魔する are ordinary verbs, and only いたす or 申す makes them humble",
    Example("明日お邪魔いたします。", "informal", "明日お邪魔する。"),
)
def _parse_lexicalized_stem(frame: _Frame) -> KeigoVerdict:
    if frame.stem not in lexicon.LEXICALIZED_STEMS:
        return None
    if frame.auxiliary.lemma not in ("致す", "申し上げる", "申す"):
        return False
    return markers.create_verb_keigo(
        frame.tokens, frame.last + 1, frame.last + 1, markers.HUMBLE_VERB, "する"
    )


@define_decision(
    "ja.honorific.frame-beautified",
    "a beautified noun with する or になる is no keigo",
    Example("駅前でお茶しました。", "informal", "駅前でお茶した。"),
)
def _reject_beautified_noun(frame: _Frame) -> KeigoVerdict:
    has_light_verb = frame.has_ni_naru or frame.auxiliary.lemma in ("為る", "出来る")
    return False if has_light_verb and frame.stem in lexicon.NOT_ACTS else None


@define_decision(
    "ja.honorific.frame-ni-naru",
    "お…になる is respectful, unless の makes the stem a noun, as in 三千円のお支払いになります",
    Example("もうお帰りになりますか。", "informal", "もう帰る？"),
)
def _parse_o_ni_naru(frame: _Frame) -> KeigoVerdict:
    if not frame.has_ni_naru:
        return None
    verb = frame.ordinary_verb
    if frame.tokens[frame.first - 1].text == "の" or not (verb or frame.stem in lexicon.IRREGULAR_STEMS):
        return False
    if verb and frame.second_auxiliary.base.endswith("れる"):
        verb = verb.potential
    return frame.create_verb(markers.O_NI_NARU, verb, auxiliary_count=2)


@define_decision(
    "ja.honorific.frame-kudasai",
    "お…ください is the respectful てください",
    Example("ご記入ください。", "informal", "記入して。"),
)
def _parse_o_kudasai(frame: _Frame) -> KeigoVerdict:
    if not is_request(frame.tokens, frame.last + 1):
        return None
    verb = frame.ordinary_verb
    if verb and frame.stem == "持ち":  # it asks to bring something, or offers to take it
        is_offer = frame.tokens[frame.first - 2].text == "自由"
        verb = verb.append_auxiliary("いく" if is_offer else "くる")
    return frame.create_literal(markers.O_KUDASAI, verb and verb.forms.te + frame.auxiliary.text)


@define_decision(
    "ja.honorific.frame-thanks",
    "お…いただき before thanks is the ordinary てくれて",
    Example("お招きいただき、ありがとうございます。", "informal", "招いてくれて、ありがとう。"),
)
def _parse_thanks(frame: _Frame) -> KeigoVerdict:
    last = markers.find_thanked_end(frame.tokens, frame.last + 1)
    if last and (verb := frame.ordinary_verb):
        return frame.create_literal(markers.O_ITADAKU, verb.forms.te + "くれて", last - frame.last)
    return None


@define_decision(
    "ja.honorific.frame-potential",
    "お…いただけます states what the listener can do, where the question asks a favour",
    Example("無料でご利用いただけます。", "informal", "無料で利用できる。"),
)
def _parse_potential(frame: _Frame) -> KeigoVerdict:
    if not markers.is_stated_ability(frame.tokens, frame.last + 1) or not (verb := frame.ordinary_verb):
        return None
    # ご連絡いただけない場合 is about a favour that the speaker does not get.
    is_offered = verb.base.removesuffix("する") in lexicon.OFFERED_ACTS
    if is_offered or frame.second_auxiliary.text in ("ます", "ませ"):
        return frame.create_verb(markers.O_ITADAKU, verb.potential)
    return None


@define_decision(
    "ja.honorific.frame-benefactive",
    "お…くださる is the ordinary てくれる, and お…いただく the ordinary てもらう",
    Example("お待ちいただけますか。", "informal", "待ってもらえる？"),
)
def _parse_benefactive(frame: _Frame) -> KeigoVerdict:
    if frame.auxiliary.lemma not in ("下さる", "頂く"):
        return None
    rule = markers.O_KUDASARU if frame.auxiliary.lemma == "下さる" else markers.O_ITADAKU
    verb = frame.ordinary_verb
    return frame.create_verb(rule, verb and verb.append_auxiliary(get_ordinary_benefactive(frame.auxiliary)))


@define_decision(
    "ja.honorific.frame-dekiru",
    "お…できる is the humble potential, and お…願う has no ordinary form",
    Example("明日お届けできます。", "informal", "明日届けられる。"),
)
def _parse_o_dekiru(frame: _Frame) -> KeigoVerdict:
    if frame.auxiliary.lemma not in ("出来る", "願う"):
        return None
    verb = frame.ordinary_verb if frame.auxiliary.lemma == "出来る" else None
    return frame.create_verb(markers.O_SURU, verb and verb.potential)


@define_decision(
    "ja.honorific.frame-causative",
    "ご…させていただく is humble, but another causative such as お電話させます is not",
    Example("明日ご連絡させていただきます。", "informal", "明日連絡する。"),
)
def _parse_causative(frame: _Frame) -> KeigoVerdict:
    if frame.second_auxiliary.lemma != "せる":
        return None
    benefactive = frame.tokens[frame.last + 4]
    if benefactive.lemma != "頂く" or not benefactive.base.endswith("く"):
        return False
    return frame.create_verb(markers.SASETE_ITADAKU, frame.ordinary_verb, auxiliary_count=4)


@define_decision(
    "ja.honorific.frame-suru",
    "お…なさる and お…される are respectful, and お…する is humble",
    Example("私がご案内します。", "informal", "私が案内する。"),
)
def _parse_o_suru(frame: _Frame) -> KeigoVerdict:
    is_respectful = frame.auxiliary.lemma == "為さる" or frame.second_auxiliary.lemma == "れる"
    return frame.create_verb(markers.O_NASARU if is_respectful else markers.O_SURU, frame.ordinary_verb)


_REGULAR_FRAME = DecisionChain(
    _parse_greeting,
    _parse_lexicalized_stem,
    _reject_beautified_noun,
    _parse_o_ni_naru,
    _parse_o_kudasai,
    _parse_thanks,
    _parse_potential,
    _parse_benefactive,
    _parse_o_dekiru,
    _parse_causative,
    _parse_o_suru,
)
