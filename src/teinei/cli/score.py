"""`teinei score`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from teinei.cli import options as opt

if TYPE_CHECKING:
    from teinei.jobs.score import Score

_METRIC_FORMATS = {
    "m_acc": ("M-Acc", ".1%"),
    "c_f": ("C-F", ".1%"),
    "bleu": ("BLEU", ".1f"),
    "chrf": ("chrF", ".1f"),
    "comet": ("COMET", ".3f"),
}


def run_score(
    hypotheses: Annotated[Path, Argument(metavar="HYP", help="The system's output, one segment per line.")],
    lang: opt.Lang,
    formality: opt.FormalityName,
    formal_ref: Annotated[
        Path | None, Option(metavar="FILE", help="Formal references, markers in [F]…[/F].")
    ] = None,
    informal_ref: Annotated[
        Path | None, Option(metavar="FILE", help="Informal references, likewise.")
    ] = None,
    source: opt.Source = None,
    judge: opt.JudgeName = "rules",
    comet: Annotated[
        str | None, Option(metavar="MODEL", help="wmt22-comet-da, eamt22-cometinho-da, a hub id or a .ckpt.")
    ] = None,
    as_json: opt.Json = False,
) -> None:
    """Score output for register (M-Acc with its coverage, C-F) and quality (BLEU, chrF, COMET).

    Without references it prints only C-F: the share of segments that the judge labels as --formality.
    """
    from teinei.cli.json_lines import format_json_line
    from teinei.jobs.score import score_files
    from teinei.jobs.text_output import open_text_output

    result = score_files(
        hypotheses, lang, formality, formal_ref, informal_ref, source, judge=judge, comet=comet
    )
    with open_text_output() as write:
        write(format_json_line(result) if as_json else "".join(f"{line}\n" for line in _iter_lines(result)))


def _iter_lines(result: "Score") -> Iterator[str]:
    for field, (name, spec) in _METRIC_FORMATS.items():
        if field in result.intervals:
            low, high = result.intervals[field]
            coverage = f" at coverage {result.coverage:.1%}" if field == "m_acc" else ""
            value = getattr(result, field)
            yield f"{name:5} {value:{spec}}{coverage} (95%: {low:{spec}} to {high:{spec}})"
    yield result.signature
