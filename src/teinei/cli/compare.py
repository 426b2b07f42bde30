"""`teinei compare`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from teinei.cli import options as opt
from teinei.diagnostics import print_diagnostic
from teinei.storage import STDIN, OutputFile


def run_compare(
    config: Annotated[
        Path, Argument(metavar="CONFIG", help="The test set and systems; see docs/scoring.md.")
    ],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="The HTML report. By default CONFIG.html.")
    ] = None,
    as_json: opt.Json = False,
) -> None:
    """Run or read several systems, print one table, and write an HTML report."""
    from teinei.cli.json_lines import format_json_line
    from teinei.jobs.compare import compare_systems, list_input_paths
    from teinei.jobs.report import format_html_report, format_text_report
    from teinei.jobs.text_output import open_text_output

    input_paths = list_input_paths(config)
    stdout = OutputFile(STDIN, input_paths)
    report_file = OutputFile(output or Path(f"{config}.html"), input_paths)
    report = compare_systems(config)
    rows = (
        {"name": row.name, **{name: measure.value for name, measure in row.measures.items()}}
        | {"p_values": report.compute_p_values(row), "signature": report.signature}
        for row in report.rows
    )
    with open_text_output(stdout) as write:
        write("".join(map(format_json_line, rows)) if as_json else format_text_report(report))
    with open_text_output(report_file) as write:
        write(format_html_report(report))
    print_diagnostic(f"Report: {report_file.path}")
