"""Checking files and directories on disk, and writing the fixes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from teinei.errors import TeineiError
from teinei.formats import read_document_bytes
from teinei.jobs.check import Checker, CheckOptions, CheckResult
from teinei.jobs.file_collector import FileCollector
from teinei.jobs.file_discovery import FileFinder
from teinei.jobs.findings import FileReport, Finding
from teinei.jobs.workers import WorkerPool
from teinei.storage import STDIN, OutputFile


class CheckListener(Protocol):
    """Receives the results of `check_paths` as they occur."""

    def handle_report(self, report: FileReport, findings: list[Finding]) -> None:
        """Called for each file before it is fixed. `findings` is sorted by line."""

    def handle_error(self, error: TeineiError) -> None:
        """Called for each file or string that cannot be checked or fixed. The run continues."""


@dataclass
class CheckSummary:
    result: CheckResult = field(default_factory=lambda: CheckResult([], [], 0))
    finding_count: int = 0
    fixable_count: int = 0
    fixed_count: int = 0
    unreported_unclear_count: int = 0
    skipped_counts: Counter[str] = field(default_factory=Counter)
    """The number of skipped files, by language."""
    error_count: int = 0
    """The number of files that could not be completely checked or fixed."""
    empty_run_error: TeineiError | None = None
    """Set if the paths should have held strings to check, but held none."""


def check_paths(
    paths: Sequence[Path],
    options: CheckOptions,
    listener: CheckListener,
    *,
    source: Path | None = None,
    fix: bool = False,
    validate_edits: bool = False,
    unclear: bool = False,
    skip_unknown: bool = False,
) -> CheckSummary:
    """Check the files in `paths` and those below its directories. Large input starts worker processes.

    Args:
        source: The English file, as evidence for ambiguous forms.
        fix: Write the suggestions into the files.
        validate_edits: Report an error instead of the findings of a file whose fixed text would not parse.
        unclear: Count the strings that have only an ambiguity as findings.
        skip_unknown: Treat named files like those found in a directory.
    """
    summary = CheckSummary()

    def record_error(error: TeineiError) -> None:
        summary.error_count += 1
        listener.handle_error(error)

    with WorkerPool() as workers:
        checker = Checker(options, workers)
        if fix and STDIN in paths:
            raise TeineiError("`fix` cannot change standard input: use `teinei rewrite`")
        collector = FileCollector(checker, source, summary.skipped_counts, record_error)
        requires_strings = collector.add_paths(paths, FileFinder(options.config, record_error), skip_unknown)
        if requires_strings and not (
            collector.visited_files or summary.skipped_counts or summary.error_count
        ):
            excluded = " and that `exclude` allows" * bool(options.config.settings.get("exclude"))
            raise TeineiError(
                f"{paths[0]} contains no file that is in a supported format{excluded}: see docs/files.md"
            )
        summary.result = checker.compute_result()

    for report in summary.result.reports:
        findings = sorted(report.findings + report.unclear * unclear, key=lambda finding: finding.line)
        fixable_count = sum(finding.suggestion is not None for finding in findings)
        summary.finding_count += len(findings)
        summary.fixable_count += fixable_count
        summary.unreported_unclear_count += 0 if unclear else len(report.unclear)
        if not validate_edits or _try_call(FileReport.apply_fixes, report, record_error):
            listener.handle_report(report, findings)
        if fix and report.edits and _try_call(_write_fixes, report, record_error):
            summary.fixed_count += fixable_count
        summary.error_count += bool(report.errors)
        for finding in report.errors:
            reasons = "; ".join(finding.reasons)
            listener.handle_error(
                TeineiError(f"{finding.path}:{finding.line}: string not checked: {reasons}")
            )
    if requires_strings and not (summary.result.string_count or summary.error_count):
        language = checker.language.name if checker.language else "a supported language"
        message = f"nothing was checked: no file has strings in {language} and states its language"
        summary.empty_run_error = TeineiError(message)
    return summary


def _try_call(
    function: Callable[[FileReport], object], report: FileReport, on_error: Callable[[TeineiError], None]
) -> bool:
    try:
        function(report)
    except TeineiError as error:
        on_error(error)
        return False
    return True


def _write_fixes(report: FileReport) -> None:
    name = report.document.file.name
    # Constructed before the comparison, so that it detects every later change.
    output = OutputFile(Path(name))
    if output.is_stream:
        raise TeineiError(f"{name}: `fix` requires a regular file")
    if read_document_bytes(output.path) != report.data:
        raise TeineiError(f"{name} changed while it was being checked: run again")
    output.write(report.encode_fixed_file())
