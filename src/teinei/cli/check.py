"""`teinei check`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from teinei.cli import options as opt
from teinei.errors import TeineiError


def run_check(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Files, or directories to search.")],
    lang: Annotated[
        str | None,
        Option("--lang", "-l", metavar="CODE", help="The named files' language; in a directory, a filter."),
    ] = None,
    formality: Annotated[
        str | None,
        Option("--formality", "-f", metavar="LEVEL", help="By default from the settings, else the majority."),
    ] = None,
    source: opt.Source = None,
    fix: Annotated[bool, Option("--fix", help="Write the suggestions into the files.")] = False,
    diff: Annotated[bool, Option("--diff", help="Print the suggestions as a patch.")] = False,
    as_json: opt.Json = False,
    github: Annotated[bool, Option("--github", help="Print GitHub Actions annotations.")] = False,
    unclear: Annotated[
        bool, Option("--unclear", help="Also report strings whose register is ambiguous.")
    ] = False,
    skip_unknown: Annotated[
        bool, Option("--skip-unknown", help="Treat named files like those found in a directory (for hooks).")
    ] = False,
    exact: Annotated[
        bool | None, Option("--exact", help="Distinguish formal from honorific (ja, ko).")
    ] = None,
    listener_gender: opt.ListenerGender = None,
    keep: opt.Keep = None,
    config: opt.ConfigFile = None,
) -> None:
    """Find strings in an inconsistent register in catalogs, subtitles and documents.

    Example: teinei check locales/ --diff
    """
    from teinei.cli.findings import FindingPrinter, format_annotation, format_finding, print_check_summary
    from teinei.cli.json_lines import format_json_line
    from teinei.config import load_project_config
    from teinei.jobs.check import CheckOptions
    from teinei.jobs.check_paths import check_paths
    from teinei.jobs.text_output import open_text_output

    if diff + as_json + github > 1:
        raise TeineiError("--diff, --json and --github are mutually exclusive: choose one")
    overrides = {"keep": keep or (), "exact": exact, "listener_gender": listener_gender}
    options = CheckOptions(lang, formality, load_project_config(config, paths[0]), overrides)
    formatter = format_json_line if as_json else format_annotation if github else format_finding
    with open_text_output() as write:
        summary = check_paths(
            paths,
            options,
            FindingPrinter(write, None if diff else formatter),
            source=source,
            fix=fix,
            validate_edits=diff,
            unclear=unclear,
            skip_unknown=skip_unknown,
        )
    print_check_summary(summary, fix)
    if summary.error_count or summary.empty_run_error:
        raise Exit(2)
    raise Exit(int(summary.finding_count > summary.fixed_count))
