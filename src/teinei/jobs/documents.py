"""Rewriting, translating and labelling one document, given as its text and its file name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from teinei.formats import read_document
from teinei.formats.base import Document, Entry, Target, format_key_name
from teinei.formats.base import Source as Source
from teinei.formats.locales import parse_locale
from teinei.formats.metadata import add_sources
from teinei.formats.translation import resolve_target
from teinei.formats.variants import list_variants
from teinei.grammar.language import LanguageSpec
from teinei.jobs.entries import (
    apply_file_edits,
    merge_detections,
    merge_translations,
    reject_broken_markup,
    rewrite_entry,
    select_language_entries,
)
from teinei.jobs.outcomes import DEFAULT_MAX_LISTED, OutcomeCounter
from teinei.jobs.rewrite import Rewriter
from teinei.judges.base import Judge
from teinei.judges.load import load_judge
from teinei.languages import get_language, parse_formality
from teinei.types import (
    DEFAULT_STYLE,
    Detection,
    Outcome,
    Result,
    StyleProvider,
    resolve_style,
)
from teinei.updates.base import Notice, Tracking, Update, UpdateRequest, parse_result
from teinei.updates.records import FileRecord

T = TypeVar("T")
_NOT_INSERTED_REASON = (
    "the existing output has another structure here, so the text could not be inserted: add it by hand"
)


@dataclass(frozen=True, slots=True)
class LocatedResult(Generic[T]):
    """The result of one entry, with its position in the file."""

    line: int
    key: str
    text: str
    """The entry before any change."""
    result: T


@dataclass(frozen=True, slots=True)
class DocumentResult:
    text: str
    """The whole new file."""
    segments: tuple[LocatedResult[Result], ...]
    kept: int = 0
    """The number of existing translations that were left unchanged."""
    name: str = ""
    """The input file, in which the segments' lines count."""
    stale: tuple[Notice, ...] = ()
    """Existing text that was kept, but may not match its source."""
    obsolete: tuple[Notice, ...] = ()
    """Existing text that was kept, although the source no longer has it."""
    record: FileRecord | None = None
    """What `Tracking` needs at the next update of this output."""
    is_update: bool = False
    """`text` is an edited copy of `existing`, not of the input."""

    def count_outcomes(self) -> OutcomeCounter:
        # An update lists every unresolved segment: a later JSON report does not read the existing output.
        counter = OutcomeCounter(self.name, None if self.is_update else DEFAULT_MAX_LISTED)
        for segment in self.segments:
            counter.add_result(segment.result, segment.line)
        return counter


def rewrite_document(
    text: str,
    name: str,
    formality: str,
    lang: str | None = None,
    source: Source | None = None,
    *,
    style: StyleProvider = DEFAULT_STYLE,
    file_format: str | None = None,
    existing: Source | None = None,
    overwrite: bool = False,
    tracking: Tracking | None = None,
) -> DocumentResult:
    """Rewrite a file's text to `formality`. Without `lang`, the file or its name must give the language.

    `existing`, `overwrite` and `tracking` update an earlier output, as in `translate_document`.
    """
    document, language, entries = _read_entries(Source(text, name, file_format), lang, source)
    rewriter = Rewriter(language, parse_formality(language, formality), resolve_style(style, language.code))
    rewriter = rewriter.use_document(
        (variant.text, variant.source) for entry in entries for variant in list_variants(document, entry)
    )
    rewrites = [rewrite_entry(document, entry, rewriter) for entry in entries]
    segments = [
        _locate_result(document, entry, result) for entry, (result, _) in zip(entries, rewrites, strict=True)
    ]
    rewritten = apply_file_edits(document, (edit for _, edits in rewrites for edit in edits))
    if existing is None and tracking is None:
        return DocumentResult(rewritten.file.raw, tuple(segments), name=name)

    from teinei.updates.selection import create_update

    request = UpdateRequest(
        document, Target(language.code), None, tracking or Tracking(), overwrite, rewritten
    )
    update = create_update(request, existing)
    segments_by_start = {entry.start: segment for entry, segment in zip(entries, segments, strict=True)}
    starts = {index: document.entries[index].start for index in update.required_indices}
    required = {
        index: segments_by_start[start] for index, start in starts.items() if start in segments_by_start
    }
    return _apply_update(update, rewritten, required)


def detect_document(
    text: str,
    name: str,
    lang: str | None = None,
    source: Source | None = None,
    *,
    judge: str | Judge = "rules",
    style: StyleProvider = DEFAULT_STYLE,
    file_format: str | None = None,
) -> list[LocatedResult[Detection]]:
    """Label each entry of a file. The markers' offsets count in the entry's `text`."""
    document, language, entries = _read_entries(Source(text, name, file_format), lang, source)
    variants_by_entry = [list_variants(document, entry) for entry in entries]
    variants = [variant for entry_variants in variants_by_entry for variant in entry_variants]
    loaded_judge = load_judge(judge, language, resolve_style(style, language.code))
    detections = iter(
        loaded_judge.judge([variant.text for variant in variants], [variant.source for variant in variants])
    )
    return [
        _locate_result(
            document,
            entry,
            merge_detections(entry.segment, entry_variants, [next(detections) for _ in entry_variants]),
        )
        for entry, entry_variants in zip(entries, variants_by_entry, strict=True)
    ]


def translate_document(
    text: str,
    name: str,
    to: str,
    translate: Callable[[list[str]], Sequence[Result]],
    existing: Source | None = None,
    *,
    overwrite: bool = False,
    source_lang: str = "en",
    file_format: str | None = None,
    tracking: Tracking | None = None,
) -> DocumentResult:
    """Translate an English file, or the empty entries of a bilingual one.

    Args:
        translate: `lambda texts: translator.translate(texts, formality)`. It is called once, after every
            check of the input, and not at all if nothing needs it.
        existing: An earlier output. New translations are spliced into it, and its other bytes are kept.
        overwrite: Also replace text that a person wrote or corrected.
        tracking: The `record` of the result that produced `existing`. Without it, all text counts as manual.
    """
    from teinei.updates.selection import create_update

    document = read_document(text, name, file_format)
    target = resolve_target(document, Target(parse_locale(to) or get_language(to).code, source_lang))
    update = create_update(UpdateRequest(document, target, None, tracking or Tracking(), overwrite), existing)
    translation = update.request.translation
    units = {index: translation.create_unit(translation.slots[index]) for index in update.required_indices}
    english = list(dict.fromkeys(text for unit in units.values() for text in unit.texts))
    results = dict(
        zip(english, map(reject_broken_markup, english, translate(english) if english else ()), strict=True)
    )
    texts = {text: result.text for text, result in results.items()}
    segments = {}
    for index, unit in units.items():
        unit_results = [results[text] for text in unit.texts]
        is_complete = not any(result.missing for result in unit_results)
        result = merge_translations(
            unit, unit_results, translation.fill_slot(unit, texts, is_complete=is_complete)
        )
        key = format_key_name(unit.slot.key) if document.is_catalog else ""
        segments[index] = LocatedResult(
            document.file.get_line_number(unit.slot.start),
            key,
            unit.slot.source_entry.segment.get_plain_text(),
            result,
        )
    return _apply_update(update, parse_result(translation.render_text(), document.file), segments)


def _apply_update(
    update: Update, candidate: Document, segments: dict[int, LocatedResult[Result]]
) -> DocumentResult:
    """`segments` holds the result of each required unit, by its index."""
    result = update.apply_candidate(
        candidate, {index for index, segment in segments.items() if segment.result.missing}
    )
    for index in result.uninserted_indices & segments.keys():
        unresolved_result = replace(
            segments[index].result, outcome=Outcome.UNRESOLVED, reasons=(_NOT_INSERTED_REASON,), missing=True
        )
        segments[index] = replace(segments[index], result=unresolved_result)
    return DocumentResult(
        text=result.text,
        segments=tuple(segments.values()),
        kept=result.kept_count,
        name=candidate.file.name,
        stale=tuple(result.stale),
        obsolete=tuple(result.obsolete),
        record=result.record,
        is_update=update.request.existing is not None,
    )


def _read_entries(
    file: Source, lang: str | None, source: Source | None
) -> tuple[Document, LanguageSpec, list[Entry]]:
    document = read_document(*file)
    if source:
        add_sources(document, read_document(*source))
    return document, *select_language_entries(document, lang)


def _locate_result(document: Document, entry: Entry, result: T) -> LocatedResult[T]:
    key = entry.name if document.is_catalog else ""
    return LocatedResult(
        document.file.get_line_number(entry.get_file_offset()), key, entry.segment.get_plain_text(), result
    )
