"""Confining an exception in the grammar to the segment that raised it."""

from teinei.errors import TeineiError

# These come from the environment and not from the text, so the next segment would fail too.
_FATAL_ERRORS = (TeineiError, MemoryError, OSError, ImportError)


def handle_segment_error(error: Exception) -> str:
    """Return the reason to report for the segment, or raise `error` again if it is fatal.

    The reason omits the exception's message, which may quote the text. The traceback is logged at DEBUG.
    """
    if isinstance(error, _FATAL_ERRORS):
        raise error
    import logging  # not otherwise needed at start-up

    logging.getLogger("teinei").debug("the analysis of a segment failed", exc_info=error)
    return f"internal error: the analysis of this segment raised {type(error).__name__}"
