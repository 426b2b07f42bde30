"""Respect that です and ます tolerate but a plain ending does not: お座席, お使いの, 御社, 来られた.

These forms are no markers, since ordinary polite text has them. A decision takes the index of a token.
"""

from collections.abc import Iterator

from teinei.grammar.analysis import Ambiguity
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.morphemes import join_tokens
from teinei.languages.ja.morphology.verbs import Ending, Verb, can_conjugate, identify_verb, replace_verb
from teinei.languages.ja.rules.honorifics.markers import TO_ORDINARY
from teinei.languages.ja.syntax.actors import Party, find_subject
from teinei.languages.ja.syntax.parse import SentenceParse
from teinei.languages.ja.syntax.sentences import Position
from teinei.types import Edit

AMBIGUOUS_RERU = Rule(
    "ja.honorific.unexplained-reru",
    "may be a passive, or a respectful form that does not fit a plain ending",
    Example("もう試されましたか。", "informal", "もう試された？", is_unresolved=True),
)


def lower_residual_keigo(parse: SentenceParse) -> Iterator[Edit | Ambiguity]:
    if parse.phrases or any(predicate.is_polite for predicate in parse.predicates):
        for index in range(parse.sentence.first, parse.sentence.stop):
            if result := _RESIDUAL_KEIGO.find_value(parse, index):
                yield result


@define_decision(
    "ja.honorific.plain-attributive",
    "お and a stem before の describe the listener's state or act",
    Example("お使いの機種を選んでください。", "informal", "使っている機種を選んで。"),
)
def _lower_attributive(parse: SentenceParse, index: int) -> Edit | Ambiguity | None:
    tokens = parse.sentence.tokens
    if tokens[index].lemma != "御" or tokens[index + 2].text != "の":
        return None
    stem, span = tokens[index + 1].text, parse.sentence.get_span(index, index + 2)
    if stem in lexicon.STATIVE_STEMS and stem not in lexicon.O_NOUNS:
        verb = Verb.parse_spelling(lexicon.STATIVE_STEMS[stem])
        return TO_ORDINARY.create_edit(*span, verb.forms.te + "いる")
    if stem in lexicon.PERFECTIVE_STEMS:
        return TO_ORDINARY.create_edit(*span, Verb.parse_spelling(lexicon.PERFECTIVE_STEMS[stem]).past)
    return None


@define_decision(
    "ja.honorific.plain-prefix",
    "the customer's nouns lose お",
    Example("お座席を選んでください。", "informal", "座席を選んで。"),
)
def _drop_prefix(parse: SentenceParse, index: int) -> Edit | Ambiguity | None:
    prefix, noun, following = parse.sentence.tokens[index : index + 3]
    if prefix.lemma != "御" or noun.text not in lexicon.CUSTOMER_O_WORDS or following.is_verb:
        return None
    return TO_ORDINARY.create_edit(prefix.start, noun.end, noun.text)


@define_decision(
    "ja.honorific.plain-business-word",
    "御社, 貴社, 少々 and 誠に are words of business",
    Example("貴社の製品を使っています。", "informal", "そちらの製品を使っている。"),
)
def _lower_business_word(parse: SentenceParse, index: int) -> Edit | Ambiguity | None:
    tokens = parse.sentence.tokens
    last = index + (tokens[index].text in ("御", "誠"))  # UniDic splits 御社 and 誠に
    word = lexicon.PLAIN_BY_BUSINESS_WORD.get(join_tokens(tokens[index : last + 1]))
    if word is None or (word == "少し" and tokens[last + 1].lemma not in ("待つ", "時間")):
        return None
    is_compound = word == "そちら" and tokens[last + 1].pos == "名詞"
    return TO_ORDINARY.create_edit(*parse.sentence.get_span(index, last), word + "の" * is_compound)


@define_decision(
    "ja.honorific.plain-appeal",
    "an appeal for understanding with お願いします is a wish in てほしい",
    Example("ご了承をお願いします。", "informal", "了承してほしい。"),
)
def _lower_appeal(parse: SentenceParse, index: int) -> Edit | Ambiguity | None:
    tokens = parse.sentence.tokens
    if tokens[index].text not in lexicon.APPEAL_NOUNS:
        return None
    for phrase in parse.phrases:
        link = join_tokens(tokens[index + 1 : phrase.first])
        if phrase.forms.formal.endswith("お願いします") and link in ("を", "のほど", "のほど、", "の程"):
            return TO_ORDINARY.create_edit(*parse.sentence.get_span(index + 1, phrase.last), "してほしいです")
    return None


@define_decision(
    "ja.honorific.plain-reru",
    "れる is respectful after a verb of motion whose subject is honoured, as such a verb has no passive",
    Example("部長が来られました。", "informal", "部長が来た。"),
)
def _lower_reru(parse: SentenceParse, index: int) -> Edit | Ambiguity | None:
    sentence, tokens = parse.sentence, parse.sentence.tokens
    if tokens[index + 1].lemma not in ("れる", "られる") or not can_conjugate(tokens[index]):
        return None
    predicate = next((other for other in parse.predicates if 1 <= other.head - index <= 3), None)
    if predicate is None or predicate.position is Position.INNER:
        return None
    verb = identify_verb(tokens, index)
    act = tokens[index - 1].text if verb.base == "する" else verb.base
    subject = find_subject(sentence, index)
    is_honored = subject is not None and subject.party is Party.RESPECTED
    is_object = act in lexicon.HUMAN_SUBJECT_VERBS or (
        act in lexicon.PERSONAL_VERBS and predicate.ending is Ending.PAST
    )
    is_asked = predicate.is_question and (subject is None or (subject.particle == "は" and is_object))
    if not is_honored and not is_asked:
        return None
    # 来られます is also "can come".
    may_be_potential = tokens[index + 1].lemma == "られる" and tokens[index + 2].text in ("ます", "ませ")
    if act in lexicon.MOTION_ACTS and not may_be_potential:
        return replace_verb(tokens, index, index + 1, verb, TO_ORDINARY)
    has_agent = any(token.text in ("に", "から") for token in sentence.get_preceding(index)[-3:])
    is_personal = (
        act in lexicon.PERSONAL_ACTS or act in lexicon.PERSONAL_VERBS or act in lexicon.RESPECTFUL_FORMS
    )
    if is_personal and not has_agent:
        return Ambiguity(*sentence.get_span(index, index + 1), AMBIGUOUS_RERU)
    return None


_RESIDUAL_KEIGO = DecisionChain(
    _lower_attributive, _drop_prefix, _lower_business_word, _lower_appeal, _lower_reru
)
