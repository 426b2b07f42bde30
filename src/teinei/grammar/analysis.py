"""What a language is given, and what it returns."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, cached_property
from itertools import accumulate

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.rule import Rule
from teinei.grammar.tags import NO_TAGS, WordTags
from teinei.text.sentences import find_sentence_spans
from teinei.types import DEFAULT_STYLE, Edit, Formality, Marker, Style


@dataclass
class AnalysisInput:
    """The normalised text of one segment, with its English source and the house style."""

    text: str
    lang: str
    source: SourceAnalysis | None = None
    style: Style = DEFAULT_STYLE
    tags: WordTags = NO_TAGS
    """Empty in detection, which does not run the tagger."""
    needs_ambiguities: bool = True
    """If False, only the markers are read, and a language may skip its reports."""

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return find_sentence_spans(self.text, self.lang)

    def get_source_at(self, offset: int) -> SourceAnalysis | None:
        """The English of the sentence around `offset`, with its neighbours where the counts differ."""
        if self.source is None or len(self.sentences) < 2 or len(self.source.sentences) < 2:
            return self.source
        return self._aligned_source[self.find_sentence_index(offset)]

    def find_sentence_index(self, offset: int) -> int:
        return max(bisect_right(self.sentences, offset, key=lambda span: span[0]) - 1, 0)

    @cached_property
    def _aligned_source(self) -> list[SourceAnalysis]:
        assert self.source is not None
        english = self.source.sentences
        if len(english) == len(self.sentences):
            return english
        # A sentence has about the same relative offset in the translation as in the source.
        ends = list(accumulate(len(sentence.original) + 1 for sentence in english))
        scale = ends[-1] / len(self.text)

        @cache
        def join_sentences(first: int, last: int) -> SourceAnalysis:
            return SourceAnalysis(" ".join(sentence.original for sentence in english[first : last + 1]))

        aligned = []
        for start, end in self.sentences:
            margin = (end - start) * scale / 10
            first, last = bisect_right(ends, start * scale + margin), bisect_left(ends, end * scale - margin)
            aligned.append(join_sentences(first, last))
        return aligned


class Scope(Enum):
    """The text whose edits an ambiguity blocks."""

    TOKEN = auto()
    CLAUSE = auto()
    SENTENCE = auto()
    SEGMENT = auto()


@dataclass(frozen=True, slots=True)
class Ambiguity:
    """A span that the grammar cannot settle. It makes the segment unresolved."""

    start: int
    end: int
    rule: Rule
    formality: Formality | None = None
    """The level that the span has if it is address. It is ignored when that level is the target."""
    choices: tuple[tuple[Edit, ...], ...] = ()
    """Ways to settle it. `rewrite` offers them, and `translate` takes the one that its model prefers."""
    scope: Scope = Scope.TOKEN

    def __post_init__(self) -> None:
        self.rule.record_use()


@dataclass
class Analysis:
    """What a language found in its input. A language subclasses it to pass its parse to `plan_edits`."""

    input: AnalysisInput
    markers: list[Marker] = field(default_factory=list)
    ambiguities: list[Ambiguity] = field(default_factory=list)
    has_neutral_address: bool = False
    """The text addresses someone in a form that has no register: a true plural, *man*, an infinitive."""

    def add_marker(self, rule: Rule, start: int, end: int, formality: Formality) -> None:
        rule.record_use()
        rule_id = rule.localize(self.input.lang).id
        self.markers.append(Marker(start, end, self.input.text[start:end], formality, rule.message, rule_id))

    def is_highest_form(self, marker: Marker) -> bool:
        """Whether the formal `marker` has no honorific counterpart, and so is right in honorific text too."""
        return False

    def create_edit(self, rule: Rule, start: int, end: int, replacement: str) -> Edit:
        return rule.localize(self.input.lang).create_edit(start, end, replacement)


@dataclass
class EditPlan:
    """The edits that bring a text to a level, and what could not be edited."""

    edits: list[Edit] = field(default_factory=list)
    ambiguities: list[Ambiguity] = field(default_factory=list)
