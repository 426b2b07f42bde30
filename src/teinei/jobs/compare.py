"""Several systems on one test set: Table 3 of Marrese-Taylor et al., with paired significance."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from teinei.corpora.cocoa import REGISTERS, ContrastiveCorpus, read_cocoa, read_contrastive
from teinei.engines.base import Prompt
from teinei.errors import TeineiError
from teinei.jobs.lazy_translator import LazyTranslator
from teinei.jobs.score import Scorer, has_formality
from teinei.judges.base import Judge
from teinei.judges.load import load_judge
from teinei.languages import get_language
from teinei.metrics.comet import find_comet_program
from teinei.metrics.sampling import Measure
from teinei.settings import Count, ExistingPath, JudgeName, Lang, Settings, load_settings, resolve_model_name
from teinei.storage import read_lines, require_same_length
from teinei.types import Control, Formality, Label, Marker

SIGNIFICANCE_LEVEL = 0.05
_MANUAL = "docs/scoring.md"
_logger = logging.getLogger("teinei")


class System(Settings):
    """Output files to read (`formal` and `informal`), or the settings of a translator to run."""

    name: str
    formal: ExistingPath | None = None
    informal: ExistingPath | None = None
    endpoint: str | None = None
    model: str | None = None
    control: Annotated[Control, Field(strict=False)] = Control.AUTO
    prompt: Annotated[Prompt, Field(strict=False)] = Prompt.DEFAULT
    beam: Count | None = None

    @field_validator("model")
    @classmethod
    def _resolve_model(cls, name: str, info: ValidationInfo) -> str:
        return name if info.data.get("endpoint") else resolve_model_name(name, info)

    @model_validator(mode="after")
    def _validate_output_files(self) -> Self:
        if (self.formal or self.informal) and self.model_fields_set != {"name", "formal", "informal"}:
            keys = ", ".join(sorted(self.model_fields_set))
            raise ValueError(
                f"a system with output files must have only name, formal and informal, got {keys}"
            )
        return self


class Comparison(Settings):
    lang: Lang
    cocoa: Literal["download"] | ExistingPath | None = None
    source: ExistingPath | None = None
    formal_ref: ExistingPath | None = None
    informal_ref: ExistingPath | None = None
    limit: Count | None = None
    judges: Annotated[list[JudgeName], Field(min_length=1)] = ["rules", "linear"]  # noqa: RUF012
    comet: str | None = None
    system: Annotated[list[System], Field(min_length=1)]

    def read_test_set(self) -> ContrastiveCorpus:
        if self.cocoa:
            return read_cocoa(self.lang, "test", self.cocoa if isinstance(self.cocoa, Path) else None)
        if not (self.source and self.formal_ref and self.informal_ref):
            raise TeineiError('no test set: set source, formal-ref and informal-ref, or cocoa = "download"')
        return read_contrastive([self.source], [self.formal_ref], [self.informal_ref])


class FailedSegment(NamedTuple):
    line: int
    expected: Formality
    source: str
    text: str
    markers: tuple[Marker, ...]
    mismatched_labels: Mapping[str, Label]
    """The labels that do not satisfy `expected`, by the judge's name or "references"."""


@dataclass(frozen=True)
class SystemScores:
    """A system's figures over both registers."""

    name: str
    measures: Mapping[str, Measure]
    """By compliance, m_acc, coverage, bleu, chrf, comet and each judge's name."""
    failures: list[FailedSegment]


@dataclass(frozen=True)
class ComparisonReport:
    lang: str
    segment_count: int
    judges: list[str]
    rows: list[SystemScores]
    signature: str

    def compute_p_values(self, row: SystemScores) -> dict[str, float]:
        """Return the p-value of each of the row's measures against the first system."""
        return {
            name: measure.compute_p_value(self.rows[0].measures[name])
            for name, measure in row.measures.items()
        }


def list_input_paths(config: Path) -> list[Path]:
    """Return `config` and the data files that it names, which no output may replace."""
    if config.is_fifo():  # It can be read only once.
        return []
    settings = load_settings(Comparison, config, _MANUAL)
    paths = [config, settings.source, settings.formal_ref, settings.informal_ref]
    paths += [path for system in settings.system for path in (system.formal, system.informal)]
    if isinstance(settings.cocoa, Path):
        paths += [*settings.cocoa.rglob("*.en"), *settings.cocoa.rglob("*.annotated.*")]
    return [path for path in paths if path]


def compare_systems(config: Path) -> ComparisonReport:
    """Run or read the systems that the TOML file `config` lists, and score them."""
    settings = load_settings(Comparison, config, _MANUAL)
    language, test_set = get_language(settings.lang), settings.read_test_set()
    data = test_set.take_first_segments(settings.limit)
    if not data.english:
        raise TeineiError(f"{config}: the test set is empty")
    # All input is validated before the first system runs.
    for path in filter(
        None, (path for system in settings.system for path in (system.formal, system.informal))
    ):
        require_same_length([("the test set", len(test_set.english)), (str(path), len(read_lines(path)))])
    judges = [load_judge(name, language) for name in settings.judges]
    if settings.comet:
        find_comet_program()
    formal, informal = (data.annotated[formality] for formality in REGISTERS)
    scorer = Scorer(language, formal, informal, data.english, settings.comet)
    rows = [
        _score_system(system.name, dict(_iter_outputs(system, language.code, data)), scorer, judges)
        for system in settings.system
    ]
    names = [judge.name for judge in judges]
    return ComparisonReport(language.code, len(data.english), names, rows, scorer.format_signature(*judges))


def _iter_outputs(
    system: System, lang: str, data: ContrastiveCorpus
) -> Iterator[tuple[Formality, list[str]]]:
    """Yield the system's lines for each formality. An untranslated line is empty."""
    if system.formal and system.informal:
        for formality, path in zip(REGISTERS, (system.formal, system.informal), strict=True):
            yield formality, read_lines(path)[: len(data.english)]
        return
    _logger.info("Running %s…", system.name)
    translator = LazyTranslator(
        lang,
        control=system.control,
        beam=system.beam,
        model=system.model,
        endpoint=system.endpoint or None,
        prompt=system.prompt,
    )
    for formality in REGISTERS:
        results = translator.translate(data.english, formality)
        if missing := [result for result in results if result.missing]:
            _logger.warning("  %d %s segments missing: %s", len(missing), formality, missing[0].reasons[0])
        yield formality, ["" if result.missing else result.text for result in results]


def _score_system(
    name: str, outputs: Mapping[Formality, list[str]], scorer: Scorer, judges: list[Judge]
) -> SystemScores:
    totals: dict[str, Measure] = {}
    failures: list[FailedSegment] = []
    for formality, texts in outputs.items():
        has_text = [bool(text.strip()) for text in texts]
        measures = {"compliance": Measure.from_ratio(has_text), **scorer.compute_measures(texts, formality)}
        labels_by_judge = {"references": scorer.match_hypotheses(texts)}
        for judge in judges:
            detections = judge.judge(texts, scorer.sources)
            labels_by_judge[judge.name] = [detection.label for detection in detections]
            pairs = zip(has_text, detections, strict=True)
            measures[judge.name] = Measure.from_ratio(
                [is_present and has_formality(detection, formality) for is_present, detection in pairs]
            )
        totals = {
            key: totals[key] + measure if key in totals else measure for key, measure in measures.items()
        }
        failures += _find_failures(texts, formality, labels_by_judge, scorer)
    return SystemScores(name, totals, failures)


def _find_failures(
    texts: list[str], expected: Formality, labels_by_judge: Mapping[str, list[Label]], scorer: Scorer
) -> Iterator[FailedSegment]:
    """Yield the segments that are empty, or that any judge labels with another formality."""
    assert scorer.sources
    detections = load_judge("rules", scorer.language).judge(texts, scorer.sources)
    for index, (source, text) in enumerate(zip(scorer.sources, texts, strict=True)):
        is_empty = not text.strip()
        mismatched_labels = {
            judge: labels[index]
            for judge, labels in labels_by_judge.items()
            if not is_empty and _is_mismatch(labels[index], expected)
        }
        if mismatched_labels or is_empty:
            yield FailedSegment(
                index + 1, expected, source, text, detections[index].markers, mismatched_labels
            )


def _is_mismatch(label: Label, formality: Formality) -> bool:
    return label is Label.MIXED or (label.formality is not None and not label.formality.satisfies(formality))
