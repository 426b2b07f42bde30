"""What a document's clear segments say about its unclear ones."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from teinei.grammar.chunks import analyze_segment
from teinei.grammar.language import LanguageSpec
from teinei.tagger.load import TAGGED_LANGUAGES
from teinei.text.quotes import QuotationCounts, count_quotations
from teinei.text.windows import MAX_UNSPLIT_LENGTH
from teinei.types import Formality, Style

MAX_SAMPLED_SEGMENTS = 200
_MIN_CLEAR_SEGMENTS = 2


@dataclass(frozen=True)
class DocumentEvidence:
    formality: Formality | None = None
    """The register of all clear segments. None if there are too few, or if they differ."""
    is_dialogue: bool = False


NO_EVIDENCE = DocumentEvidence()


class EvidenceCollector:
    """Reads up to MAX_SAMPLED_SEGMENTS segments of one document, and ignores the rest."""

    def __init__(self, language: LanguageSpec, style: Style) -> None:
        self._language, self._style = language, style
        self._formality_counts: Counter[Formality] = Counter()
        self._quotation_counts = QuotationCounts()
        self.remaining_count = MAX_SAMPLED_SEGMENTS

    def add_segments(self, segments: Iterable[tuple[str, str | None]]) -> None:
        """`segments` are pairs of a text and its English."""
        for text, source in islice(segments, self.remaining_count):
            self.remaining_count -= 1
            if len(text) > MAX_UNSPLIT_LENGTH:  # it is its own context
                continue
            self._quotation_counts = self._quotation_counts.add_counts(count_quotations(text))
            if self._language.code in TAGGED_LANGUAGES:
                markers = analyze_segment(
                    self._language, self._style, text, source, needs_ambiguities=False
                ).markers
                self._formality_counts.update({marker.formality for marker in markers})

    def get_evidence(self) -> DocumentEvidence:
        counts = self._formality_counts
        is_uniform = len(counts) == 1 and counts.total() >= _MIN_CLEAR_SEGMENTS
        return DocumentEvidence(
            next(iter(counts)) if is_uniform else None, self._quotation_counts.is_dialogue
        )
