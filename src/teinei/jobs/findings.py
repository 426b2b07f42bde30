"""The results of a check, and building a finding from the analysis of one entry."""

from dataclasses import dataclass, field
from typing import NamedTuple

from teinei.formats import encode_document
from teinei.formats.base import Document, Entry
from teinei.formats.variants import MessageVariant
from teinei.grammar.analysis import Ambiguity
from teinei.grammar.chunks import SegmentAnalysis
from teinei.jobs.entries import apply_file_edits, map_marker_to_entry, splice_results
from teinei.jobs.rewrite import Rewriter
from teinei.types import Edit, Formality, Label, Marker, Outcome, Result

_MAX_LISTED_MARKERS = 5
_NO_MAJORITY_REASON = "no register is in the majority: pass `formality`"


@dataclass(frozen=True, slots=True)
class Finding:
    """A string that is not, or may not be, in the expected formality."""

    path: str
    line: int
    text: str
    label: Label
    suggestion: str | None
    """None if no safe rewrite was found. `reasons` says why."""
    key: str
    expected: Formality
    message: str
    markers: tuple[Marker, ...]
    """The markers that do not satisfy `expected`. A finding with none is only unclear."""
    reasons: tuple[str, ...]
    rule: str = ""
    """The id of the rule of the first of `markers`, or else of the first ambiguity."""


# The field names are JSON keys of /api/check.
@dataclass(frozen=True)
class ExpectedFormality:
    """The formality that a group of files is checked against, and how it was chosen."""

    name: str
    """The group: a language code, with a locale variant if there is one."""
    formality: Formality
    origin: str
    written_as: Formality
    """The formality of the suggestions: honorific if `formality` is formal and most strings are honorific."""
    tied: bool = False


@dataclass
class FileReport:
    document: Document
    data: bytes = field(default=b"", repr=False)
    """The bytes that `document` was decoded from. Empty if it was given as text."""
    findings: list[Finding] = field(default_factory=list)
    unclear: list[Finding] = field(default_factory=list)
    """Strings that have an ambiguity and no mismatched marker."""
    edits: list[Edit] = field(default_factory=list)
    errors: list[Finding] = field(default_factory=list)
    """Strings whose analysis raised an exception. They are in `unclear` or `findings` too."""

    def apply_fixes(self) -> str:
        """Return the file's text with every suggestion applied. Raises TeineiError if it would not parse."""
        return apply_file_edits(self.document, self.edits).file.raw

    def encode_fixed_file(self) -> bytes:
        """Return the fixed text in the encoding of `data`."""
        return encode_document(self.apply_fixes(), self.document.file.name, self.data)


class EntryAnalysis(NamedTuple):
    """The markers and ambiguities of all variants of one entry."""

    entry: Entry
    variants: list[MessageVariant]
    markers: list[Marker]
    first_offsets: dict[Formality, int]
    """The offset in the entry of the first marker of each formality."""
    ambiguities: list[tuple[Ambiguity, int]]
    """Each with its offset in the entry."""
    errors: list[str]

    def find_mismatches(
        self, expected: Formality, exact: bool
    ) -> tuple[list[Marker], list[tuple[Ambiguity, int]]]:
        """Return the markers that do not satisfy `expected`, and the ambiguities that may not."""
        markers = [marker for marker in self.markers if not marker.formality.satisfies(expected, exact)]
        ambiguities = [
            (ambiguity, offset)
            for ambiguity, offset in self.ambiguities
            if not (ambiguity.formality and ambiguity.formality.satisfies(expected, exact))
        ]
        return sorted(markers, key=lambda marker: marker.start), ambiguities


def merge_analyses(
    entry: Entry, variants: list[MessageVariant], analyses: list[SegmentAnalysis]
) -> EntryAnalysis:
    """Merge the analyses of an entry's variants, mapping their offsets to the entry."""
    merged = EntryAnalysis(entry, variants, [], {}, [], [])
    for variant, (markers, ambiguities, error) in zip(variants, analyses, strict=True):
        if error:
            merged.errors.append(error)
        plain = entry.segment.get_plain_text() if markers else ""
        for marker in markers:
            start, _ = variant.get_entry_span(marker.start, marker.end)
            merged.markers.append(map_marker_to_entry(entry.segment, variant, marker, plain))
            first_offset = merged.first_offsets.get(marker.formality, start)
            merged.first_offsets[marker.formality] = min(first_offset, start)
        merged.ambiguities.extend(
            (ambiguity, variant.get_entry_span(*span)[0]) for ambiguity, span in ambiguities
        )
    if len(variants) > 1:  # variants share markers
        merged.markers[:] = dict.fromkeys(merged.markers)
    return merged


def add_finding(
    report: FileReport,
    analysis: EntryAnalysis,
    results: list[Result],
    rewriter: Rewriter,
    expected: ExpectedFormality,
) -> None:
    """Add a mismatched entry to `report`. `results` holds the rewrite of each of its variants."""
    document, entry = report.document, analysis.entry
    markers, ambiguities = analysis.find_mismatches(expected.formality, rewriter.style.exact)
    result, edits = splice_results(entry.segment, analysis.variants, results, rewriter, coalesce=True)
    if markers and result.outcome is Outcome.OK and expected.formality is Formality.HONORIFIC:
        return  # its polite forms have no honorific counterpart
    reasons = tuple(dict.fromkeys([*analysis.errors, *result.reasons]))
    is_fixable = bool(markers and edits) and result.outcome is Outcome.EDITED and not expected.tied
    if markers:
        offset, rule_id = analysis.first_offsets[markers[0].formality], markers[0].rule
    else:
        ambiguity, offset = ambiguities[0]
        rule_id = ambiguity.rule.localize(rewriter.language.code).id
    finding = Finding(
        path=document.file.name,
        line=document.file.get_line_number(entry.get_file_offset(offset)),
        text=result.draft,
        label=Label.from_markers(analysis.markers),
        suggestion=result.text if is_fixable else None,
        key=entry.name if document.is_catalog else "",
        expected=expected.formality,
        message=_format_message(markers, expected.formality),
        markers=tuple(markers),
        reasons=(_NO_MAJORITY_REASON, *reasons) if expected.tied else reasons,
        rule=rule_id,
    )
    (report.findings if markers else report.unclear).append(finding)
    if analysis.errors or any(result.label is Label.UNKNOWN for result in results):
        report.errors.append(finding)
    if is_fixable:
        report.edits += edits


def _format_message(markers: list[Marker], expected: Formality) -> str:
    if not markers:
        return f"may not be {expected}"
    words = list(dict.fromkeys(f"“{' '.join(marker.text.split())}”" for marker in markers))
    formalities = " and ".join(sorted({marker.formality for marker in markers}))
    word_list = ", ".join(words[:_MAX_LISTED_MARKERS]) + "…" * (len(words) > _MAX_LISTED_MARKERS)
    return f"{formalities} {word_list} where {expected} is expected"
