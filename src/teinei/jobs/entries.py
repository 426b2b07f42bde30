"""The entries of a document: selecting them, and merging the results of each one's variants."""

from collections.abc import Iterable
from dataclasses import replace
from sys import intern

from teinei.errors import TeineiError
from teinei.formats.base import Document, Entry
from teinei.formats.metadata import group_by_locale
from teinei.formats.segment import Segment
from teinei.formats.tag_edits import SpliceError
from teinei.formats.translation import TranslationUnit, is_markup_preserved
from teinei.formats.variants import MessageVariant, list_variants, merge_variant_edits
from teinei.grammar.language import LanguageSpec
from teinei.jobs.rewrite import Rewriter
from teinei.languages import find_language, get_language
from teinei.text.edits import apply_edits, batch_edits, coalesce_batch
from teinei.types import Detection, Edit, Label, Marker, Outcome, Result
from teinei.updates.base import parse_result


def rewrite_entry(document: Document, entry: Entry, rewriter: Rewriter) -> tuple[Result, list[Edit]]:
    """Return the entry's result, whose offsets count in its plain text, and the edits of the file."""
    variants = list_variants(document, entry)
    return splice_results(
        entry.segment,
        variants,
        [rewriter.rewrite(variant.text, variant.source) for variant in variants],
        rewriter,
    )


def splice_results(
    segment: Segment,
    variants: list[MessageVariant],
    results: list[Result],
    rewriter: Rewriter,
    coalesce: bool = False,
) -> tuple[Result, list[Edit]]:
    """Merge the results of an entry's variants. If their edits do not fit the file, none is made.

    With `coalesce`, the result's edits are merged as the file's are, which saves memory in a long entry.
    """
    plain = segment.get_plain_text()
    edits: list[Edit] = []
    file_edits: list[Edit] = []
    try:
        for batch in batch_edits(
            segment.iter_fitted_edits(merge_variant_edits(variants, [result.edits for result in results]))
        ):
            file_edits += coalesce_batch(segment.raw, segment.splice_edits(batch))
            plain_edits = [_map_edit_to_plain(segment, edit) for edit in batch]
            edits += coalesce_batch(plain, plain_edits) if coalesce else plain_edits
    except SpliceError as error:
        edits, file_edits = [], []
        results = [rewriter.rewrite(variant.text, variant.source, edit=False) for variant in variants]
        results[0] = replace(results[0], outcome=Outcome.UNRESOLVED, reasons=(str(error),))
    return _merge_results(segment, results, apply_edits(plain, edits), tuple(edits), plain), file_edits


def _map_edit_to_plain(segment: Segment, edit: Edit) -> Edit:
    start, end = segment.get_plain_offset(edit.start), segment.get_plain_offset(edit.end)
    return (
        edit
        if (start, end) == (edit.start, edit.end)
        else Edit(start, end, edit.replacement, edit.reason, edit.rule)
    )


def apply_file_edits(document: Document, edits: Iterable[Edit]) -> Document:
    """Return the edited document. Raises TeineiError if it does not parse."""
    text = apply_edits(document.file.raw, edits)
    return document if text == document.file.raw else parse_result(text, document.file)


def map_marker_to_entry(segment: Segment, variant: MessageVariant, marker: Marker, plain: str) -> Marker:
    """Map the offsets of `marker` from `variant` to `plain`, the plain text of `segment`."""
    start, end = map(segment.get_plain_offset, variant.get_entry_span(marker.start, marker.end))
    if (start, end, plain[start:end]) == (marker.start, marker.end, marker.text):
        return marker
    return Marker(start, end, intern(plain[start:end]), marker.formality, marker.reason, marker.rule)


def select_language_entries(document: Document, lang: str | None) -> tuple[LanguageSpec, list[Entry]]:
    """`lang` overrides the language that a file states. In a multilingual file, it selects one."""
    groups = group_by_locale(document)
    name = document.file.name
    if lang is not None:
        language = get_language(lang)
        if len(groups) == 1:
            return language, list(document.entries)
    else:
        languages = {find_language(locale or "") for locale in groups} - {None}
        if len(languages) != 1 or (only_language := languages.pop()) is None:
            locales = ", ".join(filter(None, groups))
            raise TeineiError(
                f"{name}: {f'it is in {locales}' if locales else 'its language is unknown'}: pass `lang`"
            )
        language = only_language
    matching_groups = [
        entries for locale, entries in groups.items() if find_language(locale or "") is language
    ]
    if not matching_groups:
        raise TeineiError(f"{name} has no {language.name}: it is in {', '.join(filter(None, groups))}")
    return language, [entry for entries in matching_groups for entry in entries]


def _merge_labels(labels: Iterable[Label]) -> Label:
    distinct_labels = set(labels)
    if Label.UNKNOWN in distinct_labels:
        return Label.UNKNOWN
    formalities = (label.formality for label in distinct_labels)
    return (
        Label.MIXED
        if Label.MIXED in distinct_labels
        else Label.from_markers(Marker(0, 0, "", formality, "") for formality in formalities if formality)
    )


def merge_detections(
    segment: Segment, variants: list[MessageVariant], detections: list[Detection]
) -> Detection:
    plain = segment.get_plain_text()
    pairs = zip(variants, detections, strict=True)
    markers = [
        map_marker_to_entry(segment, variant, marker, plain)
        for variant, detection in pairs
        for marker in detection.markers
    ]
    if len(variants) > 1:  # variants share markers
        markers = sorted(set(markers), key=lambda marker: (marker.start, marker.end, marker.reason))
    scores = {
        formality: sum(detection.scores[formality] for detection in detections) / len(detections)
        for formality in detections[0].scores
    }
    error = next(filter(None, (detection.error for detection in detections)), None)
    return Detection(
        _merge_labels(detection.label for detection in detections), scores, tuple(markers), error
    )


def _merge_results(
    segment: Segment, results: list[Result], text: str, edits: tuple[Edit, ...], draft: str
) -> Result:
    outcomes = {result.outcome for result in results}
    outcome = next(filter(outcomes.__contains__, (Outcome.UNRESOLVED, Outcome.EDITED, Outcome.OK, *outcomes)))
    reasons = (segment.render_text(reason, escaped=False) for result in results for reason in result.reasons)
    choices = (
        segment.render_text(choice, escaped=False) for result in results for choice in result.alternatives
    )
    label = _merge_labels(result.label for result in results)
    n_best = tuple(sentence for result in results for sentence in result.n_best)
    return Result(text, label, outcome, edits, draft, tuple(dict.fromkeys(reasons)), tuple(choices), n_best)


def reject_broken_markup(english: str, result: Result) -> Result:
    """Return `result`, or an untranslated result if it does not preserve the markup of `english`."""
    if is_markup_preserved(english, result.text):
        return result
    reason = "the translation broke the markup, so the English was kept"
    return Result(english, Label.NEUTRAL, Outcome.UNRESOLVED, (), english, (reason,), missing=True)


def merge_translations(unit: TranslationUnit, results: list[Result], text: str) -> Result:
    """Merge the results of a unit's texts. `text` is the translation that was assembled from them."""
    segment = unit.slot.source_entry.segment

    def render_text(variant: str) -> str:
        return segment.render_text(variant, escaped=False)

    results = results or [Result(text, Label.NEUTRAL, Outcome.NEUTRAL, (), text)]
    # A string that was assembled from several translations, such as an ICU message, has no single draft.
    draft, edits = (results[0].draft, results[0].edits) if results[0].text == text else (text, ())
    rendered_edits = []
    draft_offset = rendered_offset = 0
    for edit in edits:
        start = rendered_offset + len(render_text(draft[draft_offset : edit.start]))
        draft_offset, rendered_offset = edit.end, start + len(render_text(draft[edit.start : edit.end]))
        rendered_edits.append(replace(edit, start=start, end=rendered_offset))
    result = _merge_results(segment, results, render_text(text), tuple(rendered_edits), render_text(draft))
    if failures := [failure for failure in results if failure.missing]:
        reasons = dict.fromkeys(render_text(reason) for failure in failures for reason in failure.reasons)
        return replace(result, outcome=Outcome.UNRESOLVED, reasons=tuple(reasons), missing=True)
    if unit.review_reason:
        return replace(result, outcome=Outcome.UNRESOLVED, reasons=(*result.reasons, unit.review_reason))
    return result
