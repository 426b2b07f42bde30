"""Setting up descriptors 0, 1 and 2 before a command runs."""

import io
import os
import sys
from contextlib import suppress
from typing import Any, BinaryIO, cast

from teinei.errors import TeineiError
from teinei.storage.descriptors import STDOUT_NAME, DescriptorWriter


class _StderrWriter(DescriptorWriter):
    """Discards what it cannot write: a failed diagnostic must not abort the command."""

    def write(self, data: Any) -> int:
        with suppress(TeineiError):
            super().write(data)
        return len(data)


def configure_standard_streams() -> None:
    """Make every write to `sys.stdout` complete or raise TeineiError, and none to `sys.stderr` raise."""
    _reserve_closed_descriptors()
    stdout = cast(BinaryIO, DescriptorWriter(1, STDOUT_NAME))
    sys.stdout = io.TextIOWrapper(stdout, "utf-8", "surrogateescape", write_through=True)
    stderr = cast(BinaryIO, _StderrWriter(2, "standard error"))
    encoding = sys.stderr.encoding if sys.stderr else "utf-8"
    sys.stderr = io.TextIOWrapper(stderr, encoding, "backslashreplace", line_buffering=True)


def _reserve_closed_descriptors() -> None:
    """Otherwise the next file opened would take the number, and receive that stream's output."""
    # Each is opened in the opposite direction, so that using it still fails with EBADF.
    for descriptor, flags in enumerate((os.O_WRONLY, os.O_RDONLY, os.O_RDONLY)):
        try:
            os.fstat(descriptor)
        except OSError:
            os.set_inheritable(os.open(os.devnull, flags), True)
