"""Scoring a system's output for register and for quality."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sacrebleu.metrics.chrf import CHRF

from teinei import __version__
from teinei.errors import TeineiError
from teinei.grammar.language import LanguageSpec
from teinei.judges.base import Judge
from teinei.judges.load import load_judge
from teinei.languages import get_language, parse_formality
from teinei.metrics.comet import compute_comet_scores
from teinei.metrics.matched import MatchCounts, match_references, strip_annotation
from teinei.metrics.overlap import create_bleu_metric, measure_overlap
from teinei.metrics.sampling import RESAMPLES, SEED, Measure
from teinei.storage import get_display_name, read_lines, require_same_length
from teinei.types import Detection, Formality, Label, to_string_tuple

Lines = Sequence[str]


@dataclass(frozen=True)
class Score:
    """A figure is None where the references that it needs were not given."""

    m_acc: float | None
    coverage: float | None
    c_f: float
    bleu: float | None
    chrf: float | None
    comet: float | None
    signature: str
    counts: MatchCounts | None
    intervals: Mapping[str, tuple[float, float]]
    """The 95% bootstrap interval of each figure."""


@dataclass(frozen=True)
class Scorer:
    """A test set, and the metrics that its references allow."""

    language: LanguageSpec
    formal_refs: Lines | None = None
    informal_refs: Lines | None = None
    sources: Lines | None = None
    comet: str | None = None

    def match_hypotheses(self, hypotheses: Lines) -> list[Label]:
        if not (self.formal_refs and self.informal_refs):
            return []
        rows = zip(hypotheses, self.formal_refs, self.informal_refs, strict=True)
        return [match_references(*row, is_spaced=self.language.is_spaced) for row in rows]

    def get_references(self, formality: Formality) -> list[str]:
        annotated = self.informal_refs if formality is Formality.INFORMAL else self.formal_refs
        return list(map(strip_annotation, annotated or ()))

    def compute_measures(self, hypotheses: Lines, formality: Formality) -> dict[str, Measure]:
        """Return those of m_acc, coverage, bleu, chrf and comet that the references allow."""
        measures = {}
        if matches := self.match_hypotheses(hypotheses):
            expected_label = Label(min(formality, Formality.FORMAL))
            covered = [match.formality is not None for match in matches]
            measures["m_acc"] = Measure.from_ratio([match is expected_label for match in matches], covered)
            measures["coverage"] = Measure.from_ratio(covered)
        if references := self.get_references(formality):
            measures["bleu"] = measure_overlap(create_bleu_metric(self.language), hypotheses, references)
            measures["chrf"] = measure_overlap(CHRF(), hypotheses, references)
        if self.comet:
            if not (references and self.sources):
                raise TeineiError(f"`comet` requires the English sources and the {formality} references")
            measures["comet"] = Measure.from_ratio(
                compute_comet_scores(self.comet, self.sources, hypotheses, references)
            )
        return measures

    def format_signature(self, *judges: Judge) -> str:
        parts = [f"teinei:{__version__}", f"lang:{self.language.code}"]
        parts += [f"judge:{judge.name}" for judge in judges] + [f"comet:{self.comet}"] * bool(self.comet)
        parts += [f"bs:{RESAMPLES}", f"seed:{SEED}"]
        if self.formal_refs or self.informal_refs:
            metric = create_bleu_metric(self.language)
            metric.num_refs = 1
            parts.append(str(metric.get_signature()))
        return "|".join(parts)


def has_formality(detection: Detection, formality: Formality) -> bool:
    return detection.label.formality is not None and detection.label.formality.satisfies(formality)


def score(
    hypotheses: Lines,
    lang: str,
    formality: str,
    formal_refs: Lines | None = None,
    informal_refs: Lines | None = None,
    sources: Lines | None = None,
    *,
    judge: str | Judge = "rules",
    comet: str | None = None,
) -> Score:
    """Score `hypotheses` against `formality`. The sequences are aligned, and a single string is one line.

    Args:
        formal_refs: References with their markers in [F]…[/F]. M-Acc needs both kinds, and C-F neither.
        informal_refs: As `formal_refs`.
        sources: The English, for the judge and for COMET.
        judge: The judge of C-F.
        comet: The name, hub id or checkpoint of a COMET model.
    """
    hypotheses = to_string_tuple(hypotheses)
    formal_refs, informal_refs, sources = (
        None if lines is None else to_string_tuple(lines) for lines in (formal_refs, informal_refs, sources)
    )
    language = get_language(lang)
    formality = parse_formality(language, formality)
    columns = {"hypotheses": hypotheses, "formal_refs": formal_refs, "informal_refs": informal_refs}
    named_columns = (columns | {"sources": sources}).items()
    require_same_length((name, len(lines)) for name, lines in named_columns if lines is not None)
    if not hypotheses:
        raise TeineiError("nothing to score: hypotheses has 0 lines")
    scorer, loaded_judge = (
        Scorer(language, formal_refs, informal_refs, sources, comet),
        load_judge(judge, language),
    )
    c_f = Measure.from_ratio(
        [has_formality(detection, formality) for detection in loaded_judge.judge(hypotheses, sources)]
    )
    measures = scorer.compute_measures(hypotheses, formality)
    values = {name: measure.value for name, measure in measures.items()}
    matches = scorer.match_hypotheses(hypotheses)
    return Score(
        m_acc=values.get("m_acc"),
        coverage=values.get("coverage"),
        c_f=c_f.value,
        bleu=values.get("bleu"),
        chrf=values.get("chrf"),
        comet=values.get("comet"),
        signature=scorer.format_signature(loaded_judge),
        counts=MatchCounts.from_labels(matches) if matches else None,
        intervals={name: measure.interval for name, measure in (measures | {"c_f": c_f}).items()},
    )


def score_files(
    hypotheses: Path,
    lang: str,
    formality: str,
    formal_ref: Path | None = None,
    informal_ref: Path | None = None,
    source: Path | None = None,
    *,
    judge: str | Judge = "rules",
    comet: str | None = None,
) -> Score:
    """Like `score`, for line-aligned files."""
    optional_paths = (formal_ref, informal_ref, source)
    lines_by_path = {path: read_lines(path) for path in (hypotheses, *optional_paths) if path}
    require_same_length((get_display_name(path), len(lines)) for path, lines in lines_by_path.items())
    columns = (lines_by_path[path] if path else None for path in optional_paths)
    return score(lines_by_path[hypotheses], lang, formality, *columns, judge=judge, comet=comet)
