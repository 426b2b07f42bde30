"""Casual pronouns and responses (俺, うん), and salutations (ごめん, ありがとう)."""

from collections.abc import Iterator

from teinei.grammar.rule import Example, Rule
from teinei.languages.ja import lexicon
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.syntax.parse import SentenceParse, SetPhrase
from teinei.languages.ja.syntax.sentences import Position, Sentence
from teinei.types import Edit, Formality

CASUAL_WORD = Rule(
    "ja.pronoun.casual-word",
    "casual word",
    Example("俺が払う。", "formal", "私が払います。"),
    feature_name="casual word",
)
CASUAL_PHRASE = Rule(
    "ja.pronoun.casual-phrase",
    "casual set phrase",
    Example("おはよう。", "formal", "おはようございます。"),
    feature_name="casual set phrase",
)
POLITE_PHRASE = Rule(
    "ja.pronoun.polite-phrase",
    "polite set phrase",
    Example("すみません。", "informal", "ごめん。"),
    feature_name="polite set phrase",
)
POLITE_WORD = Rule(
    "ja.pronoun.polite-word", "polite word", Example("うん、分かった。", "formal", "はい、分かりました。")
)
HONORIFIC_PHRASE = Rule(
    "ja.pronoun.honorific-phrase",
    "honorific set phrase",
    Example("すみません。", "honorific", "申し訳ございません。"),
)


def find_casual_words(sentence: Sentence) -> list[Morpheme]:
    tokens = sentence.tokens
    return [
        tokens[index]
        for index in range(sentence.first, sentence.stop)
        if tokens[index].text in lexicon.CASUAL_WORDS and _is_pronoun_or_response(sentence, index)
    ]


def _is_pronoun_or_response(sentence: Sentence, index: int) -> bool:
    token, following = sentence.tokens[index : index + 2]
    if token.pos == "感動詞":
        return index == sentence.first and sentence.classify_position(index + 1) in (
            Position.END,
            Position.PAUSE,
        )
    return token.pos == "代名詞" and (
        following.pos in ("助詞", "補助記号") or following.text in ("たち", "達")
    )


def raise_casual_words(parse: SentenceParse) -> Iterator[Edit]:
    """The edits that make the casual phrases and words polite."""
    for phrase in parse.phrases:
        if phrase.formality is Formality.INFORMAL:
            yield POLITE_PHRASE.create_edit(
                *parse.sentence.get_span(phrase.first, phrase.last), phrase.forms.formal
            )
    for token in parse.casual_words:
        yield POLITE_WORD.create_edit(token.start, token.end, lexicon.CASUAL_WORDS[token.text])


def lower_polite_phrases(parse: SentenceParse) -> Iterator[Edit]:
    for phrase in parse.phrases:
        if phrase.formality is Formality.FORMAL:
            yield CASUAL_PHRASE.create_edit(
                *parse.sentence.get_span(phrase.first, phrase.last), phrase.forms.informal
            )


def raise_polite_phrase(parse: SentenceParse, phrase: SetPhrase) -> Edit:
    """The edit that makes `phrase` honorific. Before a question, すみません is "excuse me" and no apology."""
    is_excuse_me = (
        phrase.forms.informal == "ごめん"
        and phrase.first == parse.sentence.first
        and any(predicate.is_question for predicate in parse.predicates)
    )
    replacement = "恐れ入ります" if is_excuse_me else phrase.forms.honorific
    return HONORIFIC_PHRASE.create_edit(*parse.sentence.get_span(phrase.first, phrase.last), replacement)
