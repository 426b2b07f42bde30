"""Whether a plain form ends a clause that shows the style of its sentence."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import PredicateKind
from teinei.languages.ja.morphology.verbs import Ending
from teinei.languages.ja.rules.imperatives import is_te_request
from teinei.languages.ja.syntax.actors import Party, classify_party
from teinei.languages.ja.syntax.predicates import (
    SENTENCE_FINAL_KINDS,
    Predicate,
    can_modify_noun,
    has_alternative_question,
    is_question_mark,
)
from teinei.languages.ja.syntax.sentences import Position, Sentence

AMBIGUOUS_PAUSE = Rule(
    "ja.verb.ambiguous-pause",
    "may end a sentence or describe the noun after it",
    Example("昨日買った、赤い傘", "formal", is_unresolved=True),
)


def is_clause_end(sentence: Sentence, predicate: Predicate) -> bool:
    """Tell a plain predicate from the words that only look like one in its position."""
    if predicate.kind is PredicateKind.BARE:
        return predicate.position is Position.END and bool(_IS_BARE_PREDICATE.find_value(sentence, predicate))
    return _IS_CLAUSE_END.find_value(sentence, predicate) is not False


@define_decision(
    "ja.verb.sentence-final-form",
    "a request, a command or a colloquial ending counts only at the end of a sentence",
    Example("手を洗って、座って。", "formal", "手を洗って、座ってください。"),
)
def _decide_sentence_final_form(sentence: Sentence, predicate: Predicate) -> bool | None:
    if predicate.kind not in SENTENCE_FINAL_KINDS:
        return None
    is_te_form = predicate.kind is PredicateKind.REQUEST and predicate.ending is Ending.PRESENT
    return predicate.position is Position.END and (not is_te_form or is_te_request(sentence, predicate))


@define_decision(
    "ja.verb.typographic-space",
    "the space before a Latin word, a number or a placeholder is no pause",
    Example("新しい URL を追加する。", "formal", "新しい URL を追加します。"),
)
def _reject_typographic_space(sentence: Sentence, predicate: Predicate) -> bool | None:
    last, following = sentence.tokens[predicate.stop - 1 : predicate.stop + 1]
    is_typographic = following.start == last.end + 1 and following.text.isascii()
    is_same_line = predicate.stop < sentence.stop
    return False if predicate.position is Position.PAUSE and is_typographic and is_same_line else None


@define_decision(
    "ja.verb.before-pause",
    "before a pause, a form that can modify a noun may end a clause",
    Example("昨日借りた、古い本", "formal", is_unresolved=True),
)
def _decide_form_before_pause(sentence: Sentence, predicate: Predicate) -> bool | None:
    if predicate.position is not Position.PAUSE:
        return None
    return not predicate.particles and can_modify_noun(sentence.tokens, predicate)


@define_decision(
    "ja.verb.before-link",
    "が, けど and から end a clause, except in an initial だから or だけど and the concessive あろうが",
    Example("だから、家に帰った。", "formal", "だから、家に帰りました。"),
    Example("だが、雨はやんだ。", "formal", "ですが、雨はやみました。"),
)
def _decide_form_before_link(sentence: Sentence, predicate: Predicate) -> bool | None:
    if predicate.position is not Position.LINK:
        return None
    tokens, head = sentence.tokens, predicate.head
    is_initial = head == sentence.first or tokens[head - 1].text in lexicon.COMMAS
    is_conjunction = tokens[head].lemma == "だ" and is_initial and tokens[predicate.stop].text != "が"
    return not predicate.particles and predicate.ending is not Ending.VOLITIONAL and not is_conjunction


_IS_CLAUSE_END = DecisionChain(
    _decide_sentence_final_form,
    _reject_typographic_space,
    _decide_form_before_pause,
    _decide_form_before_link,
)


def is_sentence_end_at_pause(sentence: Sentence, predicate: Predicate) -> bool:
    """A comma or a space stands for a full stop after a form that no noun can follow."""
    return bool(_IS_SENTENCE_END.find_value(sentence, predicate))


@define_decision(
    "ja.verb.pause-before-alternative",
    "a question ends before 、それとも",
    Example("歩く、それとも乗る？", "formal", "歩きますか、それとも乗りますか？"),
)
def _decide_alternative_question(sentence: Sentence, predicate: Predicate) -> bool | None:
    if not has_alternative_question(sentence.tokens, predicate.stop):
        return None
    is_noun = predicate.kind is PredicateKind.BARE and sentence.tokens[predicate.head].text != "の"
    return predicate.kind not in SENTENCE_FINAL_KINDS and not predicate.particles and not is_noun


@define_decision(
    "ja.verb.pause-after-nominal",
    "そうね and のよ end a sentence before a pause, while 昨日ね is a filler",
    Example("そうね、行こう。", "formal", "そうですね、行きましょう。"),
)
def _decide_nominal_before_pause(sentence: Sentence, predicate: Predicate) -> bool | None:
    if predicate.kind is not PredicateKind.BARE:
        return None
    return predicate.particles in ("ね", "よ", "よね") and sentence.tokens[predicate.head].text in (
        "そう",
        "の",
    )


@define_decision(
    "ja.verb.pause-after-command",
    "でしょ and なさい end a sentence before a pause, and くれ does before a name",
    Example("待ってくれ、ケン。", "formal", "待ってください、ケン。"),
)
def _decide_command_before_pause(sentence: Sentence, predicate: Predicate) -> bool | None:
    if predicate.kind not in SENTENCE_FINAL_KINDS:
        return None
    tokens, head = sentence.tokens, sentence.tokens[predicate.head]
    # くれ also links clauses: 手伝ってくれ、助かった.
    has_vocative = (
        tokens[predicate.stop + 1].is_nominal and tokens[predicate.stop + 2].text[:1] in lexicon.TERMINATORS
    )
    is_imperative = head.lemma == "為さる" or (head.lemma == "呉れる" and has_vocative)
    return head.text == "でしょ" or (predicate.kind is PredicateKind.COMMAND and is_imperative)


@define_decision(
    "ja.verb.pause-after-ka",
    "か before a pause lists alternatives, except in じゃないか",
    Example("行くか、残るか決めた。", "formal", "行くか、残るか決めました。"),
)
def _decide_ka_before_pause(sentence: Sentence, predicate: Predicate) -> bool | None:
    return sentence.tokens[predicate.head - 1].text == "じゃ" if predicate.particles == "か" else None


@define_decision(
    "ja.verb.pause-after-copula",
    "だ and だろう end a sentence before a pause, except in the interjection そうだ",
    Example("雨だ、帰ろう。", "formal", "雨です、帰りましょう。"),
)
def _decide_copula_before_pause(sentence: Sentence, predicate: Predicate) -> bool | None:
    tokens, head = sentence.tokens, predicate.head
    if can_modify_noun(tokens, predicate):
        return None
    return (
        bool(predicate.particles)
        or tokens[head - 1].text != "そう"
        or tokens[head - 2].pos not in ("", "補助記号")
    )


@define_decision(
    "ja.verb.pause-before-sentence",
    "a sentence ends after a final particle, と思う or 分かった, and before a word that starts a new one",
    Example("頭が痛い、でも行く。", "formal", "頭が痛いです、でも行きます。"),
)
def _detect_new_sentence(sentence: Sentence, predicate: Predicate) -> bool | None:
    previous, head = sentence.tokens[predicate.head - 1], sentence.tokens[predicate.head]
    is_opinion = head.lemma == "思う" and previous.text == "と" and predicate.ending is Ending.PRESENT
    is_answer = (
        predicate.head == sentence.first and head.lemma == "分かる" and predicate.ending is Ending.PAST
    )
    if predicate.particles or is_opinion or is_answer:
        return True
    return (
        True
        if sentence.is_new_sentence_at(predicate.stop) and not previous.form.startswith("終止形")
        else None
    )


_IS_SENTENCE_END = DecisionChain(
    _decide_alternative_question,
    _decide_nominal_before_pause,
    _decide_command_before_pause,
    _decide_ka_before_pause,
    _decide_copula_before_pause,
    _detect_new_sentence,
)


@define_decision(
    "ja.verb.ascii-nominal",
    "an ASCII word with no particle before it is no predicate",
    Example("OK？", "formal"),
)
def _reject_ascii_word(sentence: Sentence, predicate: Predicate) -> bool | None:
    if not sentence.tokens[predicate.head].text.isascii():
        return None
    return None if any(token.pos == "助詞" for token in sentence.get_preceding(predicate.head)) else False


@define_decision(
    "ja.verb.nominal-with-ka",
    "a noun with か is a predicate only before a question mark, and not in かどうか",
    Example("本当か？", "formal", "本当ですか？"),
)
def _decide_nominal_with_ka(sentence: Sentence, predicate: Predicate) -> bool | None:
    tokens = sentence.tokens
    if predicate.particles != "か" or tokens[predicate.head].text in ("そう", "の"):
        return None
    return is_question_mark(tokens[predicate.stop]) and tokens[predicate.head - 1].text != "か"


@define_decision(
    "ja.verb.nominal-with-sa",
    "さ after an adjectival noun makes a noun, except in 本当さ",
    Example("必要なのは正直さ。", "formal"),
)
def _decide_nominal_with_sa(sentence: Sentence, predicate: Predicate) -> bool | None:
    head = sentence.tokens[predicate.head]
    return head.text == "本当" if predicate.particles == "さ" and head.is_adjectival_noun else None


@define_decision(
    "ja.verb.vocative-yo", "よ after a person is a vocative", Example("さらば、友よ。", "formal")
)
def _reject_vocative(sentence: Sentence, predicate: Predicate) -> bool | None:
    tokens, head = sentence.tokens, predicate.head
    if predicate.particles != "よ" or classify_party(tokens, head) not in (Party.RESPECTED, Party.OTHER):
        return None
    is_detached = tokens[head - 1].text in lexicon.COMMAS or tokens[head - 1].text in ("我が", "わが")
    return False if is_detached or not _has_subject(sentence, head) else None


@define_decision(
    "ja.verb.nominal-with-particle",
    "a noun with a final particle or a question mark is a predicate",
    Example("雨ね。", "formal", "雨ですね。"),
)
def _accept_nominal_with_particle(sentence: Sentence, predicate: Predicate) -> bool | None:
    return (
        True
        if predicate.particles or predicate.is_question or sentence.tokens[predicate.head].text == "の"
        else None
    )


@define_decision(
    "ja.verb.terminated-nominal",
    "before a terminator, べき and だめ are predicates, and so is an adjectival noun with a subject",
    Example("猫が好き。", "formal", "猫が好きです。"),
)
def _accept_terminated_nominal(sentence: Sentence, predicate: Predicate) -> bool | None:
    head = sentence.tokens[predicate.head]
    is_predicative = (
        head.text == "べき"
        or head.text in lexicon.VERDICT_NOUNS
        or (head.pos == "形状詞" and _has_subject(sentence, predicate.head))
    )
    return (
        True if is_predicative and sentence.tokens[predicate.stop].text[:1] in lexicon.TERMINATORS else None
    )


# A noun that none of these accepts is a label.
_IS_BARE_PREDICATE = DecisionChain(
    _reject_ascii_word,
    _decide_nominal_with_ka,
    _decide_nominal_with_sa,
    _reject_vocative,
    _accept_nominal_with_particle,
    _accept_terminated_nominal,
)


def _has_subject(sentence: Sentence, head: int) -> bool:
    return any(token.text in lexicon.SUBJECT_PARTICLES for token in sentence.get_preceding(head))


def is_style_bearing_link(sentence: Sentence, predicate: Predicate, *, has_polite_end: bool) -> bool:
    """Whether the plain form before が, けど or から shows the style of the sentence."""
    tokens, link = sentence.tokens, predicate.stop
    stop = link + 1 + (tokens[link + 1].text == "も")
    stop += tokens[stop].subpos == "終助詞"
    return bool(_IS_STYLE_BEARING.find_value(sentence, tokens[link].text, stop, has_polite_end))


@define_decision(
    "ja.verb.final-link",
    "a clause whose が, けど or から ends the sentence shows its style",
    Example("明日も来るから。", "formal", "明日も来ますから。"),
)
def _accept_final_link(sentence: Sentence, particle: str, stop: int, has_polite_end: bool) -> bool | None:
    return True if sentence.classify_position(stop) is Position.END else None


@define_decision(
    "ja.verb.link-in-polite-sentence",
    "polite speech has plain forms before から and けど too",
    Example("寒いけど、行きます。", "formal"),
)
def _reject_link_in_polite_sentence(
    sentence: Sentence, particle: str, stop: int, has_polite_end: bool
) -> bool | None:
    return False if has_polite_end and particle != "が" else None


@define_decision(
    "ja.verb.reported-link",
    "a clause inside reported speech keeps its style",
    Example("寒いけど行くと言った。", "formal", "寒いけど行くと言いました。"),
)
def _reject_reported_link(sentence: Sentence, particle: str, stop: int, has_polite_end: bool) -> bool | None:
    return (
        False
        if sentence.has_quotative_after(stop) or sentence.classify_position(stop) is Position.QUOTED
        else None
    )


@define_decision(
    "ja.verb.kara-link",
    "から needs a pause, and before a clause in と it gives the reason for the embedded verb",
    Example("疲れたから、寝ると決めた。", "formal", "疲れたから、寝ると決めました。"),
)
def _decide_kara_link(sentence: Sentence, particle: str, stop: int, has_polite_end: bool) -> bool | None:
    if particle != "から":
        return None
    tokens = sentence.tokens
    return sentence.classify_position(stop) is Position.PAUSE and not any(
        tokens[index].form and tokens[index + 1].text == "と" for index in sentence.get_lookahead_range(stop)
    )


@define_decision(
    "ja.verb.concessive-link",
    "が and けど show the style, unless they may be inside a relative clause",
    Example("狭いけど明るい部屋に住む。", "formal", "狭いけど明るい部屋に住みます。"),
)
def _decide_concessive_link(
    sentence: Sentence, particle: str, stop: int, has_polite_end: bool
) -> bool | None:
    tokens = sentence.tokens
    return sentence.classify_position(stop) is Position.PAUSE or not any(
        tokens[index].form.startswith("連体形") and tokens[index + 1].pos == "名詞"
        for index in sentence.get_lookahead_range(stop)
    )


_IS_STYLE_BEARING = DecisionChain(
    _accept_final_link,
    _reject_link_in_polite_sentence,
    _reject_reported_link,
    _decide_kara_link,
    _decide_concessive_link,
)
