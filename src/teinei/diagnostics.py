"""Lines for standard error that are safe to show in a terminal or a CI log."""

import re
import sys
from contextlib import suppress

_UNSAFE_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def escape_control_characters(text: str) -> str:
    """Replace control characters, line separators and lone surrogates with Python escape sequences."""
    return _UNSAFE_CHARACTER.sub(lambda match: repr(match[0])[1:-1], text)


def print_diagnostic(line: str) -> None:
    """Print `line`, escaped, to standard error. It is discarded if standard error is closed or full."""
    if sys.stderr is not None:  # print(file=None) would write to standard output
        with suppress(OSError, ValueError):
            print(escape_control_characters(line), file=sys.stderr, flush=True)


def print_error(message: str) -> None:
    """Print `message` as one line that starts with the program's name."""
    print_diagnostic(" ".join(["teinei:", *message.split()]))
