"""BLEU and chrF, from sacreBLEU."""

from collections.abc import Sequence

from sacrebleu.metrics.base import Metric
from sacrebleu.metrics.bleu import BLEU

from teinei.grammar.language import LanguageSpec
from teinei.metrics.sampling import Measure


def create_bleu_metric(language: LanguageSpec) -> BLEU:
    """Tokenize as the IWSLT formality task does: by character if `language` has no spaces, else 13a."""
    return BLEU(tokenize="13a" if language.is_spaced else "char", force=True)


def measure_overlap(metric: Metric, hypotheses: Sequence[str], references: Sequence[str]) -> Measure:
    # The two steps that sacreBLEU's own significance tests use.
    counts = metric._extract_corpus_statistics(hypotheses, [references])
    return Measure.from_counts(counts, lambda sums: float(metric._compute_score_from_stats(sums).score))


def compute_bleu(hypotheses: Sequence[str], references: Sequence[str], language: LanguageSpec) -> float:
    return measure_overlap(create_bleu_metric(language), hypotheses, references).value
