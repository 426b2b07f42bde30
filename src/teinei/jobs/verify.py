"""Verifying that an edited segment is in the target formality.

A form that the rules do not know looks neutral to them, so most checks here use other evidence.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from teinei.grammar.chunks import Chunk, analyze_chunks
from teinei.grammar.language import LanguageSpec
from teinei.text.normalized_text import NormalizedText
from teinei.text.quotes import count_quotations
from teinei.types import Formality, Label, Marker, Style

_MAX_QUOTED_CHARACTERS = 60
# Below this probability, the n-gram classifier mostly flags text that addresses no one.
_MIN_CONFIDENCE = 0.98
# Below this many characters, one homograph ("Ihre Majestät", "ух ты") can exceed _MIN_CONFIDENCE.
_MIN_TEXT_LENGTH = 40


def format_span_message(normalized: NormalizedText, start: int, end: int, reason: str) -> str:
    """Prefix `reason` with the original text of a span whose offsets count in `normalized.text`."""
    start, end = normalized.get_original_span(start, end)
    words = " ".join(normalized.original[start : min(end, start + _MAX_QUOTED_CHARACTERS)].split())
    return f"“{words}”: {reason}" if words else reason


def find_mismatched_markers(markers: Iterable[Marker], target: Formality, style: Style) -> list[Marker]:
    return [marker for marker in markers if not marker.formality.satisfies(target, style.exact)]


def verify_chunks(
    chunks: Iterable[Chunk],
    language: LanguageSpec,
    target: Formality,
    style: Style,
    *,
    only_label: bool = False,
    is_dialogue: bool = False,
    is_edited: bool = False,
) -> tuple[Label, list[str]]:
    """Return a segment's label, and the reasons why it is unresolved (none with `only_label`).

    `is_dialogue` says that the segment's document is nearly all quotation. `is_edited` says that the address
    of the source was found and edited: its new form may look like a third person.
    """
    marker_by_formality: dict[Formality, Marker] = {}
    reasons: dict[str, None] = {}
    needs_quotation_check = not only_label
    for chunk in chunks:
        markers = chunk.get_markers()
        for marker in markers:
            marker_by_formality[marker.formality] = marker
        if only_label:
            continue
        chunk_reasons = [
            format_span_message(
                chunk.normalized, marker.start, marker.end, f"still {marker.formality} ({marker.reason})"
            )
            for marker in find_mismatched_markers(markers, target, style)
            if not _is_right_in_honorific_text(marker, chunk, target)
        ]
        if chunk.analysis.markers or not _is_quoted_speech(chunk, is_dialogue):
            chunk_reasons += () if is_edited else _verify_against_source(chunk, language)
        elif needs_quotation_check:
            needs_quotation_check = False  # it reads the whole segment, so once is enough
            chunk_reasons += _verify_quotation(chunk.normalized.original, language, target, style)
        reasons.update(dict.fromkeys(chunk_reasons or _verify_with_ngrams(chunk, language, target)))
    return Label.from_markers(marker_by_formality.values()), list(reasons)


def _is_right_in_honorific_text(marker: Marker, chunk: Chunk, target: Formality) -> bool:
    is_one_below = (marker.formality, target) == (Formality.FORMAL, Formality.HONORIFIC)
    return is_one_below and chunk.analysis.is_highest_form(marker)


def _verify_quotation(text: str, language: LanguageSpec, target: Formality, style: Style) -> Iterator[str]:
    chunks = analyze_chunks(text, language, None, replace(style, edit_quotations=True))
    if any(find_mismatched_markers(chunk.get_markers(), target, style) for chunk in chunks):
        yield "the whole text is a quotation in another register"


def _verify_against_source(chunk: Chunk, language: LanguageSpec) -> Iterator[str]:
    analysis, source = chunk.analysis, chunk.analysis.input.source
    if analysis.markers or analysis.has_neutral_address or not language.marks_only_address:
        return
    if source is not None and source.requires_address:
        yield "the source addresses someone, but no form of address was found"


def _verify_with_ngrams(chunk: Chunk, language: LanguageSpec, target: Formality) -> Iterator[str]:
    if chunk.analysis.has_neutral_address or len(chunk.normalized.text) < _MIN_TEXT_LENGTH:
        return
    from teinei.judges.linear import classify_ngrams  # NumPy takes longer to import than a short text to edit

    opposite = Label.FORMAL if target is Formality.INFORMAL else Label.INFORMAL
    if classify_ngrams(chunk.normalized.text, language).get(opposite, 0) >= _MIN_CONFIDENCE:
        yield f"no marker is left to edit, but the n-gram classifier labels the text {opposite}"


def _is_quoted_speech(chunk: Chunk, is_dialogue: bool) -> bool:
    """The text is dialogue, has no words outside its quotes, or has an unclosed quote that hides the rest."""
    normalized = chunk.normalized
    return normalized.has_quotation and (
        is_dialogue
        or normalized.has_unclosed_quotation
        or not any(map(str.isalpha, normalized.text))
        or (chunk.core is None and count_quotations(normalized.original).is_dialogue)
    )
