"""The parts of a sentence that show its level. `first` and `last` are token indices."""

from dataclasses import dataclass

from teinei.grammar.rule import Rule
from teinei.languages.ja.lexicon import PhraseForms
from teinei.languages.ja.morphology.morphemes import Morpheme
from teinei.languages.ja.syntax.predicates import Predicate
from teinei.languages.ja.syntax.sentences import Sentence
from teinei.types import Edit, Formality


@dataclass(slots=True)
class SetPhrase:
    """It changes as a whole or not at all: ごめん, すみません, 申し訳ございません."""

    first: int
    last: int
    formality: Formality
    forms: PhraseForms


@dataclass(slots=True)
class Keigo:
    first: int
    last: int
    rule: Rule
    lowering_edit: Edit | None
    """None where the ordinary word is not certain."""
    is_predicate: bool = True
    is_certain: bool = True
    """False for a noun whose お may be mere refinement."""


@dataclass(slots=True)
class SentenceParse:
    sentence: Sentence
    predicates: list[Predicate]
    phrases: list[SetPhrase]
    keigo: list[Keigo]
    casual_words: list[Morpheme]

    @property
    def is_honorific(self) -> bool:
        return any(keigo.is_predicate for keigo in self.keigo)
