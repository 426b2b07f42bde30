"""Removing -시- and the humble and respectful words inside a clause, unless they honour a third person."""

import re
from collections.abc import Iterator

from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.hangul import attach_particle
from teinei.languages.ko.morphology.kiwi import analyze_word
from teinei.languages.ko.morphology.verbs import parse_verb
from teinei.languages.ko.rules.honorifics.verb_forms import remove_honorifics
from teinei.languages.ko.syntax.words import Word, iter_preceding_in_sentence
from teinei.types import Edit

_JOINED_AUXILIARY = re.compile("(?<=셔야)[하할한해되될돼].*|(?<=실)만[하한할].*")
_PLAIN_FAREWELL = Rule(
    "ko.honorific.plain-farewell", "plain farewell", Example("안녕히 주무세요.", "informal", "잘 자.")
)
_PLAIN_APOLOGY = Rule(
    "ko.honorific.plain-apology",
    "plain apology or thanks",
    Example("죄송하지만 늦어요.", "informal", "미안하지만 늦어."),
)
_PLAIN_NOUN = Rule(
    "ko.honorific.plain-noun", "plain noun", Example("성함이 뭐예요?", "informal", "이름이 뭐야?")
)
_PLAIN_VERB = Rule(
    "ko.honorific.plain-verb",
    "no honorific for the listener",
    Example("고르신 색이 예뻐요.", "informal", "고른 색이 예뻐."),
)


def lower_non_final_words(words: list[Word], analysis_input: AnalysisInput) -> Iterator[Edit]:
    """좋아하시는 영화 → 좋아하는 영화, but 할머니께서 좋아하시는 영화 stays."""
    for word in words:
        if word.text == "안녕히" and word.following.startswith(("가", "계", "주무")):
            yield _PLAIN_FAREWELL.create_edit(word.start, word.end, "잘")
        elif word.text in lexicon.LOWERED_CONNECTIVES:
            yield _PLAIN_APOLOGY.create_edit(word.start, word.end, lexicon.LOWERED_CONNECTIVES[word.text])
        elif word.text in lexicon.PLAIN_PARTICLES:
            yield _PLAIN_NOUN.create_edit(word.start, word.end, lexicon.PLAIN_PARTICLES[word.text])
        elif word.text.endswith(("드려", "드려서")) and lexicon.APOLOGY.match(analysis_input.text, word.end):
            yield _lower_reason_for_apology(word)
        elif (match := lexicon.RESPECTFUL_NOUN.fullmatch(word.text)) and _is_listener_noun(
            word, analysis_input
        ):
            noun = attach_particle(lexicon.PLAIN_NOUNS[match[1]], match[2])
            yield _PLAIN_NOUN.create_edit(word.start, word.end, noun)
        elif lexicon.HONORIFIC_SPELLING.search(word.text) and (form := _lower_verb(word, analysis_input)):
            yield _PLAIN_VERB.create_edit(word.start, word.end, form)


def _lower_reason_for_apology(word: Word) -> Edit:
    """끼쳐 드려 becomes 끼쳐서, because 끼쳐 줘서 would name a favour."""
    head = word.text[: word.text.rindex("드")]
    if word.previous_word and word.previous == "끼쳐" and not head:
        return _PLAIN_APOLOGY.create_edit(word.previous_word.start, word.end, "끼쳐서")
    suffix = (
        "서"
        if head == "끼쳐"
        else "해서"
        if (head or word.previous) in lexicon.NOUNS_WITH_DEURIDA
        else "줘서"
    )
    return _PLAIN_APOLOGY.create_edit(word.start, word.end, head.replace("말씀", "말") + suffix)


def _is_listener_noun(word: Word, analysis_input: AnalysisInput) -> bool:
    """성함 is "name" for any respected person, and 말씀 is also "scripture"."""
    if (
        word.previous.startswith(lexicon.LISTENER_TITLES)
        or word.previous == "제"
        or word.following.startswith("드")
    ):
        return True
    if word.previous.endswith(("의", "님")) or lexicon.HONOURED_NOUN.match(word.previous):
        return False
    if any(lexicon.HONOURED_NOUN.match(other.text) for other in iter_preceding_in_sentence(word)):
        return False
    source = analysis_input.get_source_at(word.start)
    return source.addresses_listener if source else word.text.startswith(("성함", "연세가", "생신"))


def _lower_verb(word: Word, analysis_input: AnalysisInput) -> str | None:
    # `parse_verb` returns the last verb only, and -시- may be on the one before: 배우셔야할, 찾으실만한.
    text = _JOINED_AUXILIARY.sub("", word.text)
    verb = parse_verb(text, word.analyze_in_context() if text == word.text else analyze_word("", text, " 것"))
    if verb is None or (verb.ending_tag == "ETM" and lexicon.HONOURED_NOUN.match(word.following)):
        return None
    plain_verb = remove_honorifics(verb, word, analysis_input)
    return None if plain_verb == verb else plain_verb.spell_word() + word.text[len(text) :]
