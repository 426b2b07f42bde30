"""The value types that every layer shares."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from teinei.errors import TeineiError


def to_string_tuple(strings: str | Iterable[str]) -> tuple[str, ...]:
    """A single string is one item, not a sequence of characters."""
    return (strings,) if isinstance(strings, str) else tuple(strings)


class Choice(StrEnum):
    """A value that users type, in any letter case."""

    @classmethod
    def parse(cls, name: str) -> Self:
        try:
            return cls(str(name).strip().lower())
        except ValueError:
            raise TeineiError(f"unknown {cls.__name__.lower()} {name!r}: use {', '.join(cls)}") from None


class Formality(Choice):
    """A level of address, ordered from informal to honorific."""

    INFORMAL = "informal"
    FORMAL = "formal"
    HONORIFIC = "honorific"

    @property
    def rank(self) -> int:
        return Formality._member_names_.index(self.name)

    def __lt__(self, other: str) -> bool:
        return self.rank < Formality(other).rank

    def __le__(self, other: str) -> bool:
        return self.rank <= Formality(other).rank

    def __gt__(self, other: str) -> bool:
        return self.rank > Formality(other).rank

    def __ge__(self, other: str) -> bool:
        return self.rank >= Formality(other).rank

    def satisfies(self, target: "Formality", exact: bool = False) -> bool:
        """Whether this is `target`. Unless `exact` is set, honorific also satisfies formal."""
        return self is target or (not exact and self is Formality.HONORIFIC and target is Formality.FORMAL)


class Label(Choice):
    """The register of a whole text."""

    INFORMAL = "informal"
    FORMAL = "formal"
    HONORIFIC = "honorific"
    NEUTRAL = "neutral"
    MIXED = "mixed"
    UNKNOWN = "unknown"
    """The analysis raised an exception."""

    @classmethod
    def from_markers(cls, markers: Iterable["Marker"]) -> "Label":
        formalities = {marker.formality for marker in markers}
        if not formalities:
            return cls.NEUTRAL
        if len(formalities) > 1 and Formality.INFORMAL in formalities:
            return cls.MIXED
        return cls(max(formalities))

    @property
    def formality(self) -> Formality | None:
        return None if self in (Label.NEUTRAL, Label.MIXED, Label.UNKNOWN) else Formality(self)


class Outcome(Choice):
    """The outcome of rewriting or translating a segment."""

    OK = "ok"
    EDITED = "edited"
    NEUTRAL = "neutral"
    UNRESOLVED = "unresolved"


class Control(Choice):
    """A method of controlling the formality of a translation."""

    AUTO = "auto"
    EDIT = "edit"
    TAG = "tag"
    RERANK = "rerank"
    PROMPT = "prompt"
    NONE = "none"


class Gender(Choice):
    MASCULINE = "masculine"
    FEMININE = "feminine"


@dataclass(frozen=True, slots=True)
class Marker:
    """A span that shows a register. Offsets count Unicode code points."""

    start: int
    end: int
    text: str
    formality: Formality
    reason: str
    rule: str = ""
    """The id of the rule that found it."""


@dataclass(frozen=True, slots=True)
class Edit:
    """A span and its replacement. Offsets count code points of the text before any edit."""

    start: int
    end: int
    replacement: str
    reason: str = ""
    rule: str = ""
    """The id of the rule that made it."""


@dataclass(frozen=True, slots=True)
class Style:
    """The house style: the choices that a formality leaves open."""

    exact: bool = False
    """Lower honorific text if the target is formal."""
    listener_gender: Gender | None = None
    capitalize: bool | None = None
    """*Du* or *du*, *Lei* or *lei*. None follows the language's norm."""
    formal_address: str | None = None
    """The formal "you" where a language has several, such as *quý khách*."""
    keep: tuple[str, ...] = ()
    """Terms that are never edited or translated."""
    edit_quotations: bool = False
    """Treat quoted speech as any other text."""

    def __post_init__(self) -> None:
        if self.listener_gender is not None:
            object.__setattr__(self, "listener_gender", Gender.parse(self.listener_gender))
        terms = to_string_tuple(self.keep)
        object.__setattr__(self, "keep", tuple(term for term in terms if term.strip()))


DEFAULT_STYLE = Style()
StyleProvider = Style | Callable[[str], Style]
"""A style, or a function from a language code to its style, for when the language is not yet known."""


def resolve_style(provider: StyleProvider, lang: str) -> Style:
    return provider(lang) if callable(provider) else provider


@dataclass(frozen=True, slots=True)
class Detection:
    label: Label
    scores: Mapping[Formality, float]
    markers: tuple[Marker, ...] = ()
    error: str | None = None
    """Why the label is `unknown`."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """One entry of a sentence's n-best list."""

    text: str
    score: float
    label: Label


@dataclass(frozen=True, slots=True)
class Result:
    """A rewritten or translated segment."""

    text: str
    label: Label
    outcome: Outcome
    edits: tuple[Edit, ...]
    draft: str
    """The text that the edits apply to: the input of a rewrite, or the model's translation."""
    reasons: tuple[str, ...] = ()
    """Why the segment is unresolved."""
    alternatives: tuple[str, ...] = ()
    """One whole text for each choice of an ambiguity that the grammar could not settle."""
    n_best: tuple[tuple[Candidate, ...], ...] = ()
    """The model's scored translations of each sentence, if `n_best` was given."""
    missing: bool = False
    """A sentence got no translation, and was left in the source language."""
