"""Showing the library's log on standard error."""

import logging

from teinei.cli.flags import substitute_flags
from teinei.diagnostics import print_diagnostic


class _DiagnosticHandler(logging.Handler):
    """Prints the message alone: a record's exception may quote the user's text."""

    def emit(self, record: logging.LogRecord) -> None:
        message = substitute_flags(record.getMessage())
        # An error may include stack frames. Any other line break comes from a file name, and is escaped.
        for line in message.split("\n") if record.levelno >= logging.ERROR else [message]:
            print_diagnostic(line)


def configure_logging() -> None:
    """Print the records of the `teinei` logger and its children, at INFO and above."""
    logger = logging.getLogger("teinei")
    logger.handlers = [_DiagnosticHandler()]
    logger.setLevel(logging.INFO)
    logger.propagate = False  # A dependency may add a handler to the root logger.
