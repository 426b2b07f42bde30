"""Changing the register of a text: find the markers, edit their spans, verify."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from teinei.english.analysis import analyze_source
from teinei.grammar.analysis import Ambiguity, Analysis, EditPlan, Scope
from teinei.grammar.chunks import Chunk, analyze_chunks
from teinei.grammar.failures import handle_segment_error
from teinei.grammar.language import LanguageSpec
from teinei.grammar.tags import WordTags
from teinei.jobs.document_evidence import NO_EVIDENCE, DocumentEvidence, EvidenceCollector
from teinei.jobs.foreign_text import find_foreign_sentences
from teinei.jobs.objections import find_missed_words, remove_objected_edits
from teinei.jobs.verify import find_mismatched_markers, format_span_message, verify_chunks
from teinei.languages import get_language, parse_formality
from teinei.tagger.load import TAGGED_LANGUAGES, load_tagger
from teinei.text.edits import apply_edits
from teinei.types import DEFAULT_STYLE, Edit, Formality, Label, Outcome, Result, Style

EditChooser = Callable[[Sequence[tuple[Edit, ...]]], int]
"""Returns the index of the best of several alternative lists of edits."""


class _ChunkPlan(NamedTuple):
    edits: tuple[Edit, ...]
    options: list[tuple[Edit, ...]]
    """Alternatives to `edits`."""
    reasons: list[str]
    """Why the chunk is unresolved."""


@dataclass(frozen=True)
class Rewriter:
    language: LanguageSpec
    target: Formality
    style: Style = DEFAULT_STYLE
    document: DocumentEvidence = NO_EVIDENCE
    use_tagger: bool = True
    """Without it the rules work alone, as they must when they label the tagger's training text."""

    @classmethod
    def from_names(cls, lang: str, formality: str, style: Style = DEFAULT_STYLE) -> "Rewriter":
        language = get_language(lang)
        return cls(language, parse_formality(language, formality), style)

    def rewrite(
        self, text: str, source: str | None = None, *, choose: EditChooser | None = None, edit: bool = True
    ) -> Result:
        """Edit and verify one segment. With `edit=False` it is only verified.

        `choose` settles an ambiguity that has alternatives. The segment is still unresolved.
        If the grammar raises an exception, the result is unresolved and its text is unchanged.
        """
        try:
            return self._rewrite_segment(text, source, choose, edit)
        except Exception as error:
            return Result(text, Label.UNKNOWN, Outcome.UNRESOLVED, (), text, (handle_segment_error(error),))

    def use_document(self, segments: Iterable[tuple[str, str | None]]) -> "Rewriter":
        """A copy that knows the document whose texts, each with its English, are `segments`."""
        collector = EvidenceCollector(self.language, self.style)
        collector.add_segments(segments)
        return replace(self, document=collector.get_evidence())

    def _rewrite_segment(
        self, text: str, source: str | None, choose: EditChooser | None, edit: bool
    ) -> Result:
        english = analyze_source(source)
        edits: list[Edit] = []
        plan_reasons: dict[str, None] = {}
        tag_words = self._tag_words if self.use_tagger and self.language.code in TAGGED_LANGUAGES else None
        for chunk in analyze_chunks(text, self.language, english, self.style, tag_words):
            chunk_edits, options, reasons = self._edit_chunk(chunk, edit)
            edits += options[choose(options)] if choose and options else chunk_edits
            plan_reasons.update(dict.fromkeys(reasons))

        output = apply_edits(text, edits)
        is_analysed = chunk.core is None and not edits
        chunks = [chunk] if is_analysed else analyze_chunks(output, self.language, english, self.style)
        label, reasons = verify_chunks(
            chunks,
            self.language,
            self.target,
            self.style,
            only_label=bool(plan_reasons),
            is_dialogue=self.document.is_dialogue,
            is_edited=bool(edits),
        )
        reasons += plan_reasons
        outcome = _get_outcome(label, is_edited=bool(edits), is_unresolved=bool(reasons))
        alternatives = tuple(apply_edits(text, option) for option in options)
        return Result(output, label, outcome, tuple(edits), text, tuple(reasons), alternatives)

    def _tag_words(self, text: str) -> WordTags:
        return WordTags(lambda: load_tagger().tag_words(self.language.code, text, self.document.formality))

    def _edit_chunk(self, chunk: Chunk, edit: bool) -> _ChunkPlan:
        analysis = chunk.analysis
        plan = self._plan_edits(analysis) if edit else EditPlan()
        ambiguities = self._select_relevant(
            chunk.select_ambiguities([*analysis.ambiguities, *plan.ambiguities])
        )
        options = _list_options(chunk, plan, ambiguities) if edit else []
        safe_edits = plan.edits
        if objections := list(find_foreign_sentences(analysis, self.language, plan.edits)):
            safe_edits, options = remove_objected_edits(analysis, plan.edits, objections), []
            ambiguities = [ambiguity for ambiguity in ambiguities if ambiguity.scope is Scope.SEGMENT]
        elif plan.edits and not ambiguities:
            objections = list(find_missed_words(analysis, plan.edits, self.target))
        if any(ambiguity.scope is Scope.SEGMENT for ambiguity in ambiguities):
            safe_edits = []
        problems = [(ambiguity.start, ambiguity.end, ambiguity.rule.message) for ambiguity in ambiguities]
        problems += (item for item in objections if chunk.core is None or item.start in chunk.core)
        reasons = [format_span_message(chunk.normalized, *problem) for problem in problems]
        return _ChunkPlan(chunk.restore_edits(safe_edits), options, reasons)

    def _plan_edits(self, analysis: Analysis) -> EditPlan:
        has_house_style = self.style.capitalize is not None or self.style.formal_address is not None
        is_mismatched = find_mismatched_markers(analysis.markers, self.target, self.style)
        if is_mismatched or self._select_relevant(analysis.ambiguities) or has_house_style:
            return self.language.plan_edits(analysis, self.target)
        return EditPlan()

    def _select_relevant(self, ambiguities: Iterable[Ambiguity]) -> list[Ambiguity]:
        return [
            ambiguity
            for ambiguity in ambiguities
            if ambiguity.formality is None or not ambiguity.formality.satisfies(self.target, self.style.exact)
        ]


def _list_options(chunk: Chunk, plan: EditPlan, ambiguities: list[Ambiguity]) -> list[tuple[Edit, ...]]:
    """The edits for each choice of the first ambiguity that has any.

    A long segment gets none, since each alternative is a copy of the whole text.
    """
    choices = (
        next((ambiguity.choices for ambiguity in ambiguities if ambiguity.choices), ())
        if chunk.core is None
        else ()
    )
    return [chunk.restore_edits([*plan.edits, *choice]) for choice in choices]


def _get_outcome(label: Label, *, is_edited: bool, is_unresolved: bool) -> Outcome:
    if is_unresolved:
        return Outcome.UNRESOLVED
    if is_edited:
        return Outcome.EDITED
    return Outcome.NEUTRAL if label is Label.NEUTRAL else Outcome.OK


def rewrite(
    text: str, lang: str, formality: str, source: str | None = None, *, style: Style = DEFAULT_STYLE
) -> Result:
    """Rewrite `text` to `formality` with the fewest edits. `source` is its English, if there is one."""
    return Rewriter.from_names(lang, formality, style).rewrite(text, source)
