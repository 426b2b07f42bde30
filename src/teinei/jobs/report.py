"""A comparison as a table, and as one HTML page that needs no other file."""

from collections.abc import Iterator
from html import escape

from tabulate import tabulate

from teinei.jobs.compare import SIGNIFICANCE_LEVEL, ComparisonReport, FailedSegment, SystemScores

_STYLE = """
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100% }
th, td { padding: .35rem .6rem; border-bottom: 1px solid #8884; text-align: left; vertical-align: top }
svg { width: 100%; max-width: 46rem; font-size: 12px; fill: currentColor }
svg line { stroke: #8884 } circle { fill: #2f6fde }
mark { color: inherit; border-radius: 3px; background: #3a94 } mark.wrong { background: #e546 }
summary { cursor: pointer; padding: .4rem 0 } small { opacity: .75 }
"""
_FOOTNOTE = (
    f"Both registers together. * differs from the first system (paired bootstrap, p < {SIGNIFICANCE_LEVEL})."
)


def _format_cells(report: ComparisonReport, row: SystemScores) -> dict[str, str]:
    p_values = report.compute_p_values(row)

    def format_measure(name: str, scale: int = 100, digits: int = 1) -> str:
        if name not in row.measures:
            return "–"
        return f"{row.measures[name].value * scale:.{digits}f}" + "*" * (p_values[name] < SIGNIFICANCE_LEVEL)

    return {
        "System": row.name,
        "Compliance": format_measure("compliance"),
        "COMET": format_measure("comet", 1, 3),
        "BLEU": format_measure("bleu", 1),
        "M-Acc (coverage)": f"{format_measure('m_acc')} ({row.measures['coverage'].value:.2f})",
        **{f"Accuracy, {judge}": format_measure(judge) for judge in report.judges},
    }


def _format_table(report: ComparisonReport, table_format: str) -> str:
    rows = [_format_cells(report, row) for row in report.rows]
    return tabulate(rows, "keys", table_format, disable_numparse=True)


def format_text_report(report: ComparisonReport) -> str:
    table = _format_table(report, "github")
    return f"{table}\n\n{report.segment_count} segments. {_FOOTNOTE}\n{report.signature}\n"


def format_html_report(report: ComparisonReport) -> str:
    title = f"Formality control in {report.lang}"
    return f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title}</title><style>{_STYLE}</style>
<h1>{title}</h1>
{_format_table(report, "html")}
<p><small>{report.segment_count} segments. {escape(_FOOTNOTE)}<br>{escape(report.signature)}</small></p>
<h2>Accuracy against BLEU</h2>
<svg viewBox="0 0 720 400" role="img" aria-label="The table's accuracy against its BLEU">
{"".join(_render_chart(report))}</svg>
<h2>Failing segments</h2>
{"".join(_render_failures(row, report.lang) for row in report.rows)}</html>
"""


def _render_chart(report: ComparisonReport) -> Iterator[str]:
    judge = report.judges[0]
    max_bleu = (int(max(row.measures["bleu"].value for row in report.rows)) // 10 + 1) * 10
    for step in range(6):
        x, y = 50 + 100 * step, 350 - 66 * step
        yield f'<line x1="50" x2="550" y1="{y}" y2="{y}"/><line x1="{x}" x2="{x}" y1="20" y2="350"/>'
        yield f'<text x="42" y="{y + 4}" text-anchor="end">{20 * step}</text>'
        yield f'<text x="{x}" y="368" text-anchor="middle">{max_bleu * step // 5}</text>'
    yield '<text x="300" y="392" text-anchor="middle">BLEU</text>'
    yield f'<text transform="translate(12 185) rotate(-90)" text-anchor="middle">{escape(judge)}, %</text>'
    label_y = 0.0
    for row in sorted(report.rows, key=lambda row: -row.measures[judge].value):
        point_x, point_y = (
            50 + 500 * row.measures["bleu"].value / max_bleu,
            350 - 330 * row.measures[judge].value,
        )
        label_y = max(point_y, label_y + 15)  # names never overlap
        yield f'<line x1="{point_x:.0f}" y1="{point_y:.0f}" x2="560" y2="{label_y:.0f}"/>'
        yield f'<circle cx="{point_x:.0f}" cy="{point_y:.0f}" r="5"/>'
        yield f'<text x="564" y="{label_y + 4:.0f}">{escape(row.name)}</text>'


def _render_failures(row: SystemScores, lang: str) -> str:
    lines = (
        f"<tr><td>{failure.line}<td>{failure.expected}<td><small>{escape(failure.source)}</small><br>"
        f'<span lang="{lang}">{"".join(_highlight_markers(failure))}</span><td>'
        + (
            "<br>".join(f"{escape(judge)}: {label}" for judge, label in failure.mismatched_labels.items())
            or "no translation"
        )
        for failure in row.failures
    )
    return (
        f"<details><summary>{escape(row.name)}: {len(row.failures)}</summary>"
        f"<table><tr><th>Line<th>Asked<th>Text<th>Found{''.join(lines)}</table></details>\n"
    )


def _highlight_markers(failure: FailedSegment) -> Iterator[str]:
    position = 0
    for marker in failure.markers:
        if marker.start >= position:
            css_class = "right" if marker.formality.satisfies(failure.expected) else "wrong"
            yield escape(failure.text[position : marker.start])
            yield f'<mark class="{css_class}" title="{escape(marker.reason)}">{escape(marker.text)}</mark>'
            position = marker.end
    yield escape(failure.text[position:])
