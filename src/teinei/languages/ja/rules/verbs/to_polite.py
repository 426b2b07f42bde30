"""From the plain style to です and ます.

A decision here takes a predicate and its `plain_text` without particles. It returns the polite text, or ""
where the polite style has no counterpart.
"""

from dataclasses import replace

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import PredicateKind, parse_plain_form
from teinei.languages.ja.morphology.morphemes import Morpheme, join_tokens
from teinei.languages.ja.morphology.verbs import Ending, Verb, identify_verb
from teinei.languages.ja.rules.imperatives import TO_POLITE_REQUEST, convert_command, convert_written_request
from teinei.languages.ja.syntax.predicates import SENTENCE_FINAL_KINDS, Predicate
from teinei.languages.ja.syntax.sentences import Position, Sentence
from teinei.types import Edit

TO_POLITE = Rule(
    "ja.verb.to-polite",
    "polite form of a plain {kind}",
    Example("もう食べた？", "formal", "もう食べましたか？"),
)

_IMPERATIVE_KINDS = (PredicateKind.REQUEST, PredicateKind.COMMAND, PredicateKind.PROHIBITION)
_RULES_BY_KIND = {
    kind: (TO_POLITE_REQUEST if kind in _IMPERATIVE_KINDS else TO_POLITE).bind(kind=kind.value)
    for kind in PredicateKind
}
_COPULA_FORMS = {Ending.PRESENT: "です", Ending.PAST: "でした", Ending.VOLITIONAL: "でしょう"}


def create_polite_edit(sentence: Sentence, predicate: Predicate) -> Edit | None:
    """The edit that makes the plain `predicate` and its particles polite, if it has a polite form."""
    tokens = sentence.tokens
    if edit := convert_written_request(tokens, predicate):
        return edit
    predicate = _drop_final_no(sentence, predicate)
    replacement = _convert_predicate(sentence, predicate)
    if not replacement:
        return None
    last_token = tokens[predicate.stop - 1]
    end = last_token.end
    if predicate.particles:
        end -= len(last_token.text) - len(last_token.text.rstrip(lexicon.LENGTHENING_MARKS))
    start, previous = tokens[predicate.head].start, tokens[predicate.head - 1]
    if previous.text == "なきゃ" and predicate.kind is PredicateKind.VERB:
        start, replacement = previous.start, "なければ" + replacement
    return _RULES_BY_KIND[predicate.kind].create_edit(start, end, replacement)


def _drop_final_no(sentence: Sentence, predicate: Predicate) -> Predicate:
    """A final の only softens a plain verb: 行くの？ → 行きますか？ After "why" it stays, as んですか."""
    tokens = sentence.tokens
    if tokens[predicate.head].text != "の" or predicate.kind is not PredicateKind.BARE or predicate.particles:
        return predicate
    inflection = parse_plain_form(tokens, predicate.head - 1)
    if (
        inflection is None
        or inflection.kind not in (PredicateKind.VERB, PredicateKind.NEGATIVE_COPULA)
        or lexicon.WHY_PATTERN.search(join_tokens(sentence.get_preceding(predicate.head)))
    ):
        return predicate
    return replace(predicate, **inflection._asdict())


def _convert_predicate(sentence: Sentence, predicate: Predicate) -> str | None:
    tokens, particles = sentence.tokens, predicate.particles
    plain_text = join_tokens(tokens[predicate.head : predicate.last + 1])
    if tokens[predicate.head].lemma == "やがる":  # contempt has no polite form
        return None
    if _is_exclamation(sentence, predicate):
        return plain_text + "んでしょう"
    if predicate.kind is PredicateKind.PROHIBITION:
        return identify_verb(tokens, predicate.head).conjugate_plain(Ending.NEGATIVE) + "でください"
    polite_particles = lexicon.POLITE_PARTICLES.get(particles)
    if polite_particles is None:
        return (
            None
            if predicate.kind in SENTENCE_FINAL_KINDS
            else _MODAL_FORM.find_value(tokens, predicate, plain_text)
        )
    if predicate.is_question and not particles:
        return _conjugate_with_suffix(
            tokens, predicate, plain_text, "か", unless=("でしょう", "ください", "って")
        )
    return _conjugate_with_suffix(tokens, predicate, plain_text, polite_particles)


def _is_exclamation(sentence: Sentence, predicate: Predicate) -> bool:
    """なんて cannot go with a bare です: なんて広い！ → なんて広いんでしょう！"""
    if (
        predicate.kind is not PredicateKind.ADJECTIVE
        or predicate.particles
        or predicate.position is not Position.END
    ):
        return False
    return join_tokens(sentence.get_preceding(predicate.head)).rpartition("、")[2] in ("なんて", "何て")


def _conjugate_with_suffix(
    tokens: list[Morpheme], predicate: Predicate, plain_text: str, suffix: str, unless: tuple[str, ...] = ()
) -> str:
    """The polite form and `suffix`, which is omitted after an ending in `unless`."""
    polite_text = _conjugate_polite(tokens, predicate, plain_text)
    if not polite_text:
        return ""
    return polite_text if polite_text.endswith(unless) else polite_text + suffix


def _conjugate_polite(tokens: list[Morpheme], predicate: Predicate, plain_text: str) -> str | None:
    match predicate.kind:
        case PredicateKind.VERB:
            return _conjugate_verb(tokens, predicate.head, predicate.ending)
        case PredicateKind.ADJECTIVE:
            return plain_text + "です" if plain_text.endswith(("い", "た")) else None  # not the slang すげえ
        case PredicateKind.COPULA:
            return "でした" if predicate.particles == "っけ" else _COPULA_FORMS[predicate.ending]
        case PredicateKind.NEGATIVE_COPULA:
            return _NEGATIVE_FORM.find_value(tokens, predicate, plain_text)
        case PredicateKind.BARE:
            is_explanation = plain_text == "の" and predicate.particles != "か"
            return "んです" if is_explanation else plain_text + "です"
        case PredicateKind.REQUEST:
            return plain_text + "ください"
        case PredicateKind.COMMAND:
            return convert_command(tokens, predicate.head)
    return lexicon.POLITE_BY_COLLOQUIAL_ENDING.get(plain_text)


def _conjugate_verb(tokens: list[Morpheme], head: int, ending: Ending) -> str:
    verb = identify_verb(tokens, head)
    if tokens[head].pos == "助動詞" and verb.base in lexicon.CONTRACTIONS:
        verb = Verb.parse_spelling(lexicon.CONTRACTIONS[verb.base])
    if ending is Ending.VOLITIONAL and tokens[head].lemma in ("有る", "れる", "られる"):
        return verb.base + "でしょう"  # あろう is a conjecture, where 行こう is a proposal
    return verb.conjugate_polite(ending)


@define_decision(
    "ja.verb.modal-kana",
    "かな and かしら become でしょうか",
    Example("明日は晴れるかな。", "formal", "明日は晴れるでしょうか。"),
)
def _convert_kana(tokens: list[Morpheme], predicate: Predicate, plain_text: str) -> str | None:
    if predicate.particles not in lexicon.WONDERING_PARTICLES:
        return None
    if predicate.ending is Ending.VOLITIONAL:
        return _conjugate_with_suffix(tokens, predicate, plain_text, "か")
    return (
        plain_text.removesuffix("だ") if predicate.kind is PredicateKind.COPULA else plain_text
    ) + "でしょうか"


@define_decision(
    "ja.verb.modal-kamo",
    "かも becomes かもしれません",
    Example("少し遅れるかも。", "formal", "少し遅れるかもしれません。"),
)
def _convert_kamo(tokens: list[Morpheme], predicate: Predicate, plain_text: str) -> str | None:
    particles = predicate.particles
    if particles.startswith("かも") and particles[2:] in lexicon.POLITE_PARTICLES:
        return plain_text + "かもしれません" + lexicon.POLITE_PARTICLES[particles[2:]]
    return None


@define_decision(
    "ja.verb.modal-jan",
    "じゃん becomes じゃないですか",
    Example("安いじゃん。", "formal", "安いじゃないですか。"),
)
def _convert_jan(tokens: list[Morpheme], predicate: Predicate, plain_text: str) -> str | None:
    return plain_text + "じゃないですか" if predicate.particles == "じゃん" else None


@define_decision(
    "ja.verb.modal-mon",
    "もん and もの, which give a reason, become から",
    Example("まだ子供だもん。", "formal", "まだ子供ですから。"),
)
def _convert_mon(tokens: list[Morpheme], predicate: Predicate, plain_text: str) -> str | None:
    if predicate.particles in ("もん", "もの") and predicate.kind is not PredicateKind.BARE:
        return _conjugate_with_suffix(tokens, predicate, plain_text, "から")
    return None


_MODAL_FORM = DecisionChain(_convert_kana, _convert_kamo, _convert_jan, _convert_mon)


@define_decision(
    "ja.verb.negative-progressive",
    "てない is short for ていない",
    Example("まだ読んでない。", "formal", "まだ読んでいません。"),
)
def _convert_negative_progressive(
    tokens: list[Morpheme], predicate: Predicate, plain_text: str
) -> str | None:
    return "い" + predicate.ending.value if tokens[predicate.head - 1].is_te else None


@define_decision(
    "ja.verb.negative-tag",
    "in a question or after a finite form, じゃない seeks agreement and negates nothing",
    Example("安いじゃない。", "formal", "安いじゃないですか。"),
)
def _convert_tag_question(tokens: list[Morpheme], predicate: Predicate, plain_text: str) -> str | None:
    if tokens[predicate.head - 1].text != "じゃ":
        return None
    if predicate.is_question:
        return plain_text + "です"
    if tokens[predicate.head - 2].form.startswith(("終止形", "連体形")):
        return "" if predicate.particles else plain_text + "ですか"
    return None


@define_decision(
    "ja.verb.negative-compound",
    "ない directly after a noun may be part of an adjective, so it takes です",
    Example("もったいない。", "formal", "もったいないです。"),
)
def _convert_compound_adjective(tokens: list[Morpheme], predicate: Predicate, plain_text: str) -> str | None:
    previous = tokens[predicate.head - 1]
    is_compound = previous.is_nominal and previous.text not in lexicon.NOUNS_WITH_ARIMASEN
    return plain_text + "です" if is_compound or previous.text == "とんでも" else None


@define_decision(
    "ja.verb.negative-conjecture",
    "のではないか is a conjecture, and takes でしょう",
    Example("遅いのではないか。", "formal", "遅いのではないでしょうか。"),
)
def _convert_negative_conjecture(tokens: list[Morpheme], predicate: Predicate, plain_text: str) -> str | None:
    preceding_texts = [token.text for token in tokens[predicate.head - 3 : predicate.head]]
    return (
        plain_text + "でしょう"
        if predicate.particles == "か" and preceding_texts == ["の", "で", "は"]
        else None
    )


@define_decision(
    "ja.verb.negative-aru",
    "ない by itself is the negative of ある",
    Example("傘がなかった。", "formal", "傘がありませんでした。"),
)
def _convert_negative_aru(tokens: list[Morpheme], predicate: Predicate, plain_text: str) -> str | None:
    return "あり" + predicate.ending.value


_NEGATIVE_FORM = DecisionChain(
    _convert_negative_progressive,
    _convert_tag_question,
    _convert_compound_adjective,
    _convert_negative_conjecture,
    _convert_negative_aru,
)
