"""Sentence endings: the polite particle *ạ*, and the familiar *à* and *hả*."""

import re
from collections.abc import Iterator

from teinei.grammar.rule import Example, Rule
from teinei.languages.vi import lexicon
from teinei.languages.vi.morphology import collect_syllables
from teinei.languages.vi.syntax import Candidate, Deletion, get_sentence_prefix
from teinei.types import Edit

POLITE_PARTICLE = Rule(
    "vi.verb.polite-particle",
    "polite particle",
    Example("Bạn à, xe đến rồi.", "formal", "Quý vị ạ, xe đến rồi."),
    feature_name="polite particle",
)
POLITE_QUESTION = Rule(
    "vi.verb.polite-question",
    "polite question particle",
    Example("Bạn khỏe không?", "formal", "Quý vị khỏe không ạ?"),
)
FAMILIAR_QUESTION = Rule(
    "vi.verb.familiar-question",
    "familiar question particle",
    Example("Hết vé rồi ạ?", "informal", "Hết vé rồi à?"),
)
DROPPED_PARTICLE = Rule(
    "vi.verb.drop-particle", "no polite particle", Example("Xong rồi ạ.", "informal", "Xong rồi.")
)

_LAST_WORD_OF_QUESTION = re.compile(r"(?<![^\W_])([^\W_]+|\ufffc)(?= ?\?)")
_NAME_AND_PARTICLE = re.compile(r" \w+ (à)(?=[,.!])")
_WORDS_THAT_MARK_MOOD = lexicon.QUESTION_WORDS | lexicon.REQUEST_WORDS


def is_polite_particle(word: Candidate) -> bool:
    """*ạ* follows other words, and *trời ạ* is an exclamation."""
    return bool(word.preceding or word.start > 1) and word.previous != "trời"


def raise_particle_after_pronoun(word: Candidate) -> Iterator[Edit]:
    """Bạn à → Quý vị ạ."""
    if word.following == ("à",):
        yield POLITE_PARTICLE.create_edit(word.end + 1, word.end + 2, "ạ")


def raise_particle_after_name(title: Candidate, text: str) -> Iterator[Edit]:
    """Anh Lee à → Ông Lee ạ."""
    if match := _NAME_AND_PARTICLE.match(text, title.end):
        yield POLITE_PARTICLE.create_edit(*match.span(1), "ạ")


def raise_questions(text: str) -> Iterator[Edit]:
    """A question to someone respected ends in *ạ*."""
    if "?" not in text:
        return
    for match in _LAST_WORD_OF_QUESTION.finditer(text):
        key, end = match[0].lower(), match.end()
        particle = "Ạ" if match[0].isupper() and key in lexicon.QUESTION_WORDS else "ạ"
        if key in lexicon.FAMILIAR_QUESTION_PARTICLES and match[0] != "Á":  # Á is Asia
            yield POLITE_QUESTION.create_edit(*match.span(), particle)
        elif key not in lexicon.FINAL_PARTICLES_WITHOUT_A and not text[end + 1 : end + 2].isalnum():
            yield POLITE_QUESTION.create_edit(end, end, f" {particle}")


def lower_particle(word: Candidate, text: str) -> Edit | Deletion:
    """Where *ạ* alone marks the question, *à* replaces it: Thật ạ? → Thật à?"""
    is_question = text[word.end : word.end + 2].lstrip().startswith("?")
    if is_question and _WORDS_THAT_MARK_MOOD.isdisjoint(
        collect_syllables(get_sentence_prefix(text, word.start))
    ):
        return word.create_edit(FAMILIAR_QUESTION, "à")
    return Deletion(word.start, word.end, DROPPED_PARTICLE, is_leading=False)
