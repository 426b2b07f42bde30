"""The exceptions for errors that the user can correct."""

from collections.abc import Iterator
from contextlib import contextmanager


class TeineiError(Exception):
    """Bad input or usage. The message is one line that names the parameter or file, and how to fix it."""


class ClosedPipeError(TeineiError):
    """The process that reads the output has exited, as `head` does."""


class IncompatibleOutputError(TeineiError):
    """An existing output file cannot be updated, only overwritten."""

    def __init__(self, problem: str) -> None:
        super().__init__(f"{problem}: write to another file, or pass `overwrite` to replace it")


@contextmanager
def require_extra(extra: str, purpose: str) -> Iterator[None]:
    """Convert a failed import inside the block to a TeineiError that says that `purpose` needs `extra`."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise TeineiError(
            f"{purpose} needs the '{extra}' extra (no module {error.name}): "
            f"run pip install '.[{extra}]' in teinei's source directory"
        ) from error
