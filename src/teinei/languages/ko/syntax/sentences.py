"""The parse of a sentence: its endings and pronouns."""

from dataclasses import dataclass, field
from enum import Enum, auto

from teinei.languages.ko.syntax.words import Word
from teinei.types import Formality


class Mood(Enum):
    STATEMENT = auto()
    QUESTION = auto()
    IMPERATIVE = auto()
    PROPOSAL = auto()
    UNKNOWN = auto()
    """-어 after a bare action verb may be a statement or an imperative."""


@dataclass(slots=True)
class Ending:
    """A word that closes a clause with a speech level."""

    word: Word
    formality: Formality
    clause: list[Word]
    """The words since the previous ending, including `word`."""
    sentence: list[Word]
    is_fragment: bool = False
    """The clause has no predicate: 너는? 잠깐만."""


@dataclass(slots=True)
class Pronoun:
    word: Word
    is_plain: bool
    counterpart: str
    """The same word in the other register."""
    gloss: str
    """One of "I", "you", "your" and "yes"."""
    is_certain: bool = True
    """False if the word may be a homograph."""

    def get_formality(self, polite_formality: Formality) -> Formality:
        """저 and 네 suit both polite levels, so they take `polite_formality`, the level of their sentence."""
        return Formality.INFORMAL if self.is_plain else polite_formality


@dataclass(slots=True)
class Sentence:
    words: list[Word]
    endings: list[Ending]
    pronouns: list[Pronoun] = field(default_factory=list)
