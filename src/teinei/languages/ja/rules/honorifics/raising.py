"""Raising the predicates and set phrases of a polite sentence to keigo."""

from collections.abc import Iterator

from teinei.grammar.analysis import Ambiguity, AnalysisInput
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.inflections import PredicateKind
from teinei.languages.ja.morphology.keigo import add_honorific_prefix, can_take_prefix
from teinei.languages.ja.morphology.morphemes import join_tokens
from teinei.languages.ja.morphology.verbs import can_conjugate, identify_verb
from teinei.languages.ja.rules import pronouns
from teinei.languages.ja.rules.honorifics.copulas import raise_desu
from teinei.languages.ja.rules.honorifics.outcomes import NO_FORM_NEEDED, RaisingResult
from teinei.languages.ja.rules.honorifics.requests import raise_request
from teinei.languages.ja.rules.honorifics.verbs import raise_verb
from teinei.languages.ja.syntax.actors import Party, find_affected_party
from teinei.languages.ja.syntax.parse import SentenceParse, SetPhrase
from teinei.languages.ja.syntax.predicates import Predicate
from teinei.languages.ja.syntax.sentences import Sentence
from teinei.languages.ja.syntax.verb_phrases import VerbPhrase
from teinei.types import Edit

HUMBLE_THANKS = Rule(
    "ja.honorific.raise-thanks",
    "thanks are for …いただき",
    Example("参加してくれてありがとう。", "honorific", "ご参加いただきありがとうございます。"),
)
HUMBLE_FAVOR = Rule(
    "ja.honorific.raise-favor",
    "a favour is asked with ていただける",
    Example("返信してもらえると助かります。", "honorific", "返信していただけると助かります。"),
)

_MAX_THANKS_DISTANCE = 6


def raise_sentence(parse: SentenceParse, analysis_input: AnalysisInput) -> Iterator[Edit | Ambiguity]:
    """A result for each phrase and polite predicate, unless it needs no honorific form."""
    for phrase in parse.phrases:
        if phrase.forms.honorific != phrase.forms.formal:
            yield pronouns.raise_polite_phrase(parse, phrase)
        elif edit := _raise_thanks(parse.sentence, phrase):
            yield edit
    yield from _raise_favors(parse)
    for predicate in parse.predicates:
        if predicate.is_polite:
            result = _raise_predicate(parse.sentence, predicate, analysis_input)
            if isinstance(result, Edit):
                yield result
            elif result is NO_FORM_NEEDED:
                result.record_use()
            else:
                yield Ambiguity(*parse.sentence.get_span(predicate.head, predicate.last), result)


def _raise_predicate(
    sentence: Sentence, predicate: Predicate, analysis_input: AnalysisInput
) -> RaisingResult:
    if predicate.kind is PredicateKind.REQUEST:
        return raise_request(sentence.tokens, predicate.head)
    if predicate.kind is PredicateKind.VERB:
        source = analysis_input.get_source_at(sentence.tokens[predicate.head].start)
        return raise_verb(VerbPhrase(sentence, predicate, predicate.head, predicate.ending), source)
    return raise_desu(sentence, predicate, analysis_input)


def _raise_favors(parse: SentenceParse) -> Iterator[Edit]:
    """The edits for each てもらえる that asks a favour and has no ます of its own."""
    sentence, tokens = parse.sentence, parse.sentence.tokens
    for index in range(sentence.first, sentence.stop):
        if (
            tokens[index].base in ("もらえる", "貰える")
            and tokens[index - 1].is_te
            and tokens[index + 1].lemma != "ます"
            and lexicon.FAVOR_PATTERN.match(join_tokens(tokens[index + 1 : index + 6]))
            and find_affected_party(sentence, index) is not Party.OTHER
        ):
            yield HUMBLE_FAVOR.create_edit(
                tokens[index].start, tokens[index].end, "いただけ" + tokens[index].text.partition("え")[2]
            )


def _raise_thanks(sentence: Sentence, phrase: SetPhrase) -> Edit | None:
    """The edit for the てくれて or てもらって that `phrase` thanks for."""
    tokens = sentence.tokens
    for index in sentence.get_lookbehind_range(phrase.first)[:_MAX_THANKS_DISTANCE]:
        last = index + tokens[index + 1].is_te
        if (
            tokens[index].lemma in ("呉れる", "貰う")
            and tokens[index - 1].is_te
            and can_conjugate(tokens[index - 2])
            and lexicon.THANKS_PATTERN.match(join_tokens(tokens[last + 1 : phrase.last + 1]))
        ):
            verb = identify_verb(tokens, index - 2)
            noun = tokens[index - 3].text
            if verb.base == "する" and noun in lexicon.PREFIXED_ACTS and can_take_prefix(tokens, index - 3):
                first, act = index - 3, add_honorific_prefix(noun)
            elif verb.base == "来る" and can_take_prefix(tokens, index - 2) and not tokens[index - 3].is_te:
                first, act = index - 2, "お越し"
            elif verb.forms.stem in lexicon.CUSTOMER_O_WORDS and can_take_prefix(tokens, index - 2):
                first, act = index - 2, "お" + verb.forms.stem
            else:
                first, act = index, ""
            return HUMBLE_THANKS.create_edit(*sentence.get_span(first, last), act + "いただき")
    return None
