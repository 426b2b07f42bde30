"""The output formats of `teinei check`."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace

from teinei.cli.flags import format_reasons, substitute_flags
from teinei.cli.summaries import format_count
from teinei.diagnostics import escape_control_characters, print_diagnostic, print_error
from teinei.errors import TeineiError
from teinei.formats.patch import create_patch
from teinei.jobs.check_paths import CheckSummary
from teinei.jobs.findings import FileReport, Finding
from teinei.jobs.text_output import WriteFunction

_PLAIN_NAME_BYTES = frozenset(range(0x20, 0x7F)) - frozenset(b'"\\')


@dataclass(frozen=True)
class FindingPrinter:
    """The `CheckListener` of the command."""

    write: WriteFunction
    formatter: Callable[[Finding], str] | None
    """None prints a patch."""

    def handle_report(self, report: FileReport, findings: list[Finding]) -> None:
        self.write("".join(map(self.formatter, findings)) if self.formatter else _format_patch(report))

    def handle_error(self, error: TeineiError) -> None:
        print_error(substitute_flags(str(error)))


def print_check_summary(summary: CheckSummary, is_fixing: bool) -> None:
    reports, expected_formalities, string_count = summary.result
    for expected in expected_formalities:
        description = "no majority" if expected.tied else f"{expected.formality}, {expected.origin}"
        print_diagnostic(f"{expected.name}: {description}")
    skipped_count, error_count = summary.skipped_counts.total(), summary.error_count
    skipped_languages = ", ".join(sorted(summary.skipped_counts))
    counts = {
        "fixed": summary.fixed_count,
        "fixable with --fix": 0 if is_fixing else summary.fixable_count,
        "to fix by hand": summary.finding_count - summary.fixable_count,
        "more unclear (--unclear lists them)": summary.unreported_unclear_count,
        f"skipped ({skipped_languages})": skipped_count and format_count(skipped_count, "file"),
        "not checked or not fixed": error_count and format_count(error_count, "file"),
    }
    scope = f"{format_count(string_count, 'string')} of {format_count(len(reports), 'file')}"
    details = (f"{count} {description}" for description, count in counts.items() if count)
    print_diagnostic("; ".join([f"{format_count(summary.finding_count, 'finding')} in {scope}", *details]))
    if summary.empty_run_error:
        print_error(str(summary.empty_run_error))


def format_finding(finding: Finding) -> str:
    lines = [
        f"{finding.path}:{finding.line}: {finding.message}",
        *(f"  {line}" for line in _list_details(finding)),
    ]
    return "".join(f"{escape_control_characters(line)}\n" for line in lines)


def format_annotation(finding: Finding) -> str:
    """Return a GitHub Actions workflow command."""
    body = "\n".join(map(escape_control_characters, [finding.message, *_list_details(finding)]))
    path = escape_control_characters(_percent_encode(finding.path, ":,"))
    return f"::error file={path},line={finding.line},title=teinei::{_percent_encode(body)}\n"


def _format_patch(report: FileReport) -> str:
    file = report.document.file
    text = create_patch(replace(file, name=_quote_file_name(file.name)), report.edits)
    if not sys.stdout.isatty():  # The patch applies only if the file's own text is unchanged.
        return text
    return re.sub(r"[^\t\n]+", lambda match: escape_control_characters(match[0]), text.replace("\r\n", "\n"))


def _list_details(finding: Finding) -> list[str]:
    if finding.suggestion is not None:
        return [f"- {finding.text}", f"+ {finding.suggestion}"]
    return [f"- {finding.text}", f"? {format_reasons(finding.reasons) or 'no safe edit was found'}"]


def _percent_encode(text: str, extra_characters: str = "") -> str:
    return re.sub(f"[%\r\n{extra_characters}]", lambda match: f"%{ord(match[0]):02X}", text)


def _quote_file_name(name: str) -> str:
    """Quote a name with control characters or invalid UTF-8 as Git does, which `patch` understands."""
    if escape_control_characters(name) == name:
        return name
    escaped = (chr(byte) if byte in _PLAIN_NAME_BYTES else f"\\{byte:03o}" for byte in os.fsencode(name))
    return f'"{"".join(escaped)}"'
