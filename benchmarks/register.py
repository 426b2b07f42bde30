"""The register columns that the rewrite and translate tables share."""

from collections.abc import Sequence

from benchmarks.data import REGISTERS, ContrastiveCorpus, format_percent, get_opposite_formality
from teinei.grammar.language import LanguageSpec
from teinei.metrics.matched import MatchCounts, match_references
from teinei.metrics.overlap import compute_bleu
from teinei.types import Formality, Label, Outcome, Result


def match_hypotheses(texts: Sequence[str], data: ContrastiveCorpus, language: LanguageSpec) -> list[Label]:
    rows = zip(texts, *(data.annotated[formality] for formality in REGISTERS), strict=True)
    return [match_references(*row, is_spaced=language.is_spaced) for row in rows]


def is_miss(match: Label, formality: Formality) -> bool:
    return match in (Label.MIXED, Label(get_opposite_formality(formality)))


def compute_register_columns(
    results: Sequence[Result], data: ContrastiveCorpus, language: LanguageSpec, formality: Formality
) -> dict[str, object]:
    texts = [result.text for result in results]
    hypothesis_matches = match_hypotheses(texts, data, language)
    counts = MatchCounts.from_labels(hypothesis_matches)
    unresolved = [result.outcome is Outcome.UNRESOLVED for result in results]
    silent_misses = [
        is_miss(match, formality) and not is_reported
        for match, is_reported in zip(hypothesis_matches, unresolved, strict=True)
    ]
    # The matcher faults some references too, as when one register's phrase lies inside the other's.
    reference_misses = [
        is_miss(match, formality)
        for match in match_hypotheses(data.get_plain_references(formality), data, language)
    ]
    attributable_count = sum(
        miss and not is_reference_miss
        for miss, is_reference_miss in zip(silent_misses, reference_misses, strict=True)
    )
    return {
        "BLEU": f"{compute_bleu(texts, data.get_plain_references(formality), language):.1f}",
        "M-Acc": format_percent(counts.compute_accuracy(formality)),
        "coverage": f"{counts.coverage:.2f}",
        "unresolved %": format_percent(sum(unresolved), len(texts)),
        "silent misses %": format_percent(sum(silent_misses), len(texts)),
        "where the reference passes %": format_percent(attributable_count, len(texts)),
    }
