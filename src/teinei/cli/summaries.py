"""The summaries that commands print to standard error."""

from teinei.cli.flags import format_reasons
from teinei.diagnostics import print_diagnostic
from teinei.jobs.outcomes import OutcomeCounter
from teinei.types import Outcome


def format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def print_outcomes(counter: OutcomeCounter) -> None:
    """Print the unresolved segments and the counts, then raise TeineiError if any text is untranslated."""
    for line, reasons, alternatives in counter.unresolved_segments:
        choices = f" (either: {' | '.join(alternatives)})" if alternatives else ""
        print_diagnostic(f"{counter.name}:{line}: unresolved: {format_reasons(reasons)}{choices}")
    counts = ", ".join(f"{counter.counts[outcome]} {outcome}" for outcome in Outcome)
    is_truncated = counter.counts[Outcome.UNRESOLVED] > len(counter.unresolved_segments)
    hint = "; --json lists them all" if is_truncated else ""
    print_diagnostic(f"{format_count(counter.counts.total(), 'segment')}: {counts}{hint}")
    counter.require_complete_translation()
