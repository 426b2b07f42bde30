"""Raising a request to keigo: 待ってください → お待ちください, 確認してください → ご確認ください."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.keigo import add_honorific_prefix, can_take_prefix, find_respectful_verb
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.morphology.verbs import Verb, can_conjugate, identify_verb, replace_verb
from teinei.languages.ja.rules.honorifics.outcomes import NO_FORM, RESPECTFUL_FORM, RaisingResult
from teinei.types import Edit


def raise_request(tokens: list[Morpheme], head: int) -> RaisingResult:
    """`head` is the index of ください."""
    previous = tokens[head - 1]
    if previous.usage.startswith("サ変") and previous.text in lexicon.PREFIXED_ACTS:
        if not can_take_prefix(tokens, head - 1):
            return NO_FORM
        return RESPECTFUL_FORM.create_edit(previous.start, previous.end, add_honorific_prefix(previous.text))
    index = head - 2 - (tokens[head - 2].lemma == "ない")
    if not previous.is_te or not can_conjugate(tokens[index]):
        return NO_FORM
    return _TE_REQUEST_FORM.find_value(tokens, index, identify_verb(tokens, index)) or NO_FORM


@define_decision(
    "ja.honorific.request-negative",
    "a negative request takes the respectful verb before ないでください",
    Example("忘れないでください。", "honorific", "お忘れにならないでください。"),
)
def _raise_negative_request(tokens: list[Morpheme], index: int, verb: Verb) -> RaisingResult | None:
    if tokens[index + 1].lemma != "ない":
        return None
    respectful_verb = find_respectful_verb(tokens, index)
    if not respectful_verb:
        return NO_FORM
    return (
        replace_verb(tokens, index, index, Verb.parse_spelling(respectful_verb), RESPECTFUL_FORM) or NO_FORM
    )


@define_decision(
    "ja.honorific.request-verbal-noun",
    "a verbal noun with してください becomes ご…ください",
    Example("足元に注意してください。", "honorific", "足元にご注意ください。"),
)
def _raise_verbal_noun_request(tokens: list[Morpheme], index: int, verb: Verb) -> RaisingResult | None:
    noun_index = index - 1 - (tokens[index - 1].text == "を" and tokens[index - 3].pos in ("補助記号", ""))
    noun = tokens[noun_index]
    if verb.base == "する" and noun.text in lexicon.PREFIXED_ACTS and can_take_prefix(tokens, noun_index):
        return RESPECTFUL_FORM.create_edit(noun.start, tokens[index + 1].end, add_honorific_prefix(noun.text))
    return None


@define_decision(
    "ja.honorific.request-ki-wo-tsukeru",
    "気をつける takes its prefix before the whole idiom",
    Example("車に気をつけてください。", "honorific", "車にお気をつけください。"),
)
def _raise_idiom_request(tokens: list[Morpheme], index: int, verb: Verb) -> RaisingResult | None:
    if (
        tokens[index - 2].text != "気"
        or tokens[index - 1].text != "を"
        or verb.forms.stem not in ("つけ", "付け")
    ):
        return None
    first = index - 2 - (tokens[index - 3].lemma == "御")
    return RESPECTFUL_FORM.create_edit(tokens[first].start, tokens[index + 1].end, "お気を" + verb.forms.stem)


@define_decision(
    "ja.honorific.request-verb",
    "a main verb with てください becomes お…ください, or takes its irregular respectful form",
    Example("こちらを見てください。", "honorific", "こちらをご覧ください。"),
)
def _raise_verb_request(tokens: list[Morpheme], index: int, verb: Verb) -> RaisingResult | None:
    if tokens[index - 1].is_te or (verb.base != "する" and not can_take_prefix(tokens, index)):
        return None
    regular_form = "お" + verb.forms.stem if verb.base in lexicon.PERSONAL_VERBS else None
    replacement = lexicon.RESPECTFUL_REQUESTS.get(verb.base, regular_form)
    return (
        RESPECTFUL_FORM.create_edit(tokens[index].start, tokens[index + 1].end, replacement)
        if replacement
        else None
    )


@define_decision(
    "ja.honorific.request-bring",
    "持ってきてください becomes お持ちください",
    Example("傘を持ってきてください。", "honorific", "傘をお持ちください。"),
)
def _raise_bring_request(tokens: list[Morpheme], index: int, verb: Verb) -> RaisingResult | None:
    if tokens[index].lemma != "来る" or tokens[index - 2].lemma != "持つ":
        return None
    return RESPECTFUL_FORM.create_edit(tokens[index - 2].start, tokens[index + 1].end, "お持ち")


@define_decision(
    "ja.honorific.request-trial",
    "in てみてください, the main verb takes the respectful form",
    Example("読んでみてください。", "honorific", "お読みになってみてください。"),
)
def _raise_trial_request(tokens: list[Morpheme], index: int, verb: Verb) -> RaisingResult | None:
    is_trial = tokens[index].lemma == "見る" and tokens[index - 1].is_te and can_conjugate(tokens[index - 2])
    return raise_trial(tokens, index) if is_trial else None


def raise_trial(tokens: list[Morpheme], index: int) -> Edit | None:
    """Raise the verb before the みる of てみる, which is at `index`."""
    respectful_verb = find_respectful_verb(tokens, index - 2)
    if not respectful_verb:
        return None
    return replace_verb(tokens, index - 2, index - 2, Verb.parse_spelling(respectful_verb), RESPECTFUL_FORM)


_TE_REQUEST_FORM = DecisionChain(
    _raise_negative_request,
    _raise_verbal_noun_request,
    _raise_idiom_request,
    _raise_verb_request,
    _raise_bring_request,
    _raise_trial_request,
)
