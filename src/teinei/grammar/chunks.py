"""Normalising a segment and passing it to a language's rules, in windows if it is long."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from teinei.english.analysis import SourceAnalysis, analyze_source
from teinei.grammar.analysis import Ambiguity, Analysis, AnalysisInput
from teinei.grammar.failures import handle_segment_error
from teinei.grammar.language import LanguageSpec
from teinei.grammar.rule import Rule
from teinei.grammar.tags import NO_TAGS, WordTags
from teinei.text.normalized_text import NormalizedText
from teinei.text.offsets import Span
from teinei.text.windows import MAX_UNSPLIT_LENGTH, align_window, find_boundaries, iter_windows
from teinei.types import DEFAULT_STYLE, Edit, Marker, Style

_ANALYSIS_FAILED = Rule("internal.error", "{reason}")
MAX_SOURCE_LENGTH = 10 * MAX_UNSPLIT_LENGTH
"""A source that is longer than this cannot be the English of one chunk, and is ignored."""


@dataclass(slots=True)
class Chunk:
    """The analysis of a whole segment, or of one window of a long segment.

    Offsets count in `normalized.text`, which maps them to the whole segment. `analysis` covers the window's
    context too, while the methods return only what belongs to its core.
    """

    normalized: NormalizedText
    analysis: Analysis
    core: range | None = None
    """None for a whole segment."""

    def get_markers(self) -> list[Marker]:
        if self.core is None:
            return self.analysis.markers
        return [marker for marker in self.analysis.markers if marker.start in self.core]

    def restore_markers(self) -> tuple[Marker, ...]:
        return self.normalized.restore_markers(self.get_markers())

    def restore_edits(self, edits: Iterable[Edit]) -> tuple[Edit, ...]:
        if self.core is not None:
            edits = [edit for edit in edits if edit.start in self.core]
        return self.normalized.restore_edits(edits)

    def select_ambiguities(self, ambiguities: list[Ambiguity]) -> list[Ambiguity]:
        if self.core is None:
            return ambiguities
        return [
            ambiguity
            for ambiguity in ambiguities
            if ambiguity.start < self.core.stop and ambiguity.end >= self.core.start
        ]


class SegmentAnalysis(NamedTuple):
    """Offsets count in the segment. After a failure, `error` and the only ambiguity have the reason."""

    markers: tuple[Marker, ...]
    ambiguities: list[tuple[Ambiguity, Span]]
    error: str | None = None


def analyze_segment(
    language: LanguageSpec, style: Style, text: str, source: str | None, needs_ambiguities: bool = True
) -> SegmentAnalysis:
    markers: list[Marker] = []
    ambiguities: list[tuple[Ambiguity, Span]] = []
    try:
        for chunk in analyze_chunks(text, language, analyze_source(source), style, None, needs_ambiguities):
            markers += chunk.restore_markers()
            for ambiguity in chunk.select_ambiguities(chunk.analysis.ambiguities):
                ambiguities.append(
                    (ambiguity, chunk.normalized.get_original_span(ambiguity.start, ambiguity.end))
                )
    except Exception as error:
        reason = handle_segment_error(error)
        return SegmentAnalysis((), [(Ambiguity(0, 0, _ANALYSIS_FAILED.bind(reason=reason)), (0, 0))], reason)
    return SegmentAnalysis(tuple(markers), ambiguities)


def analyze_chunks(
    text: str,
    language: LanguageSpec,
    source: SourceAnalysis | None = None,
    style: Style = DEFAULT_STYLE,
    tag_words: Callable[[str], WordTags] | None = None,
    needs_ambiguities: bool = True,
) -> Iterator[Chunk]:
    """Yield one chunk for a segment of up to MAX_UNSPLIT_LENGTH characters, and else one for each window.

    Markup and quotations are found in the whole segment first, so no window starts or ends inside them.
    """

    def analyze_text(normalized: NormalizedText, source: SourceAnalysis | None) -> Analysis:
        if source and len(source.original) > MAX_SOURCE_LENGTH and len(source.text) > MAX_SOURCE_LENGTH:
            source = None
        analysis_input = AnalysisInput(
            normalized.text, language.code, source, style, NO_TAGS, needs_ambiguities
        )
        if not normalized.text.strip():
            return Analysis(analysis_input)
        if tag_words:
            analysis_input.tags = tag_words(normalized.text)
        return language.analyze_input(analysis_input)

    normalized = NormalizedText(text, style.keep, hide_quotes=not style.edit_quotations)
    if len(normalized.text) <= MAX_UNSPLIT_LENGTH:
        yield Chunk(normalized, analyze_text(normalized, source))
        return
    boundaries = find_boundaries(normalized.text, language.code)
    source_boundaries = find_boundaries(source.text, "en") if source else ()
    for window in iter_windows(boundaries):
        start, core_start, core_end, end = (boundaries[index] for index in window)
        english = source and analyze_source(source.text[align_window(window, boundaries, source_boundaries)])
        window_text = normalized.crop_to_span(start, end)
        # The last core includes the end of the text, where an edit may insert.
        core = range(core_start - start, core_end - start + (core_end == end))
        yield Chunk(window_text, analyze_text(window_text, english), core)
