"""Writing text to an output file or to standard output."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from teinei.storage import STDIN, OutputFile

WriteFunction = Callable[[str], object]
_MIN_WRITE_LENGTH = 1 << 16


@contextmanager
def open_text_output(output: OutputFile | None = None) -> Iterator[WriteFunction]:
    """Yield a function that writes text as UTF-8 to `output`, or to standard output if it is None."""
    with (output or OutputFile(STDIN)).open() as file:
        yield lambda text: file.write(text.encode(errors="backslashreplace"))


def write_blocks(write: WriteFunction, blocks: Iterable[str]) -> None:
    """Write `blocks` in few calls, without joining all of them in memory."""
    pending, length = [], 0
    for block in blocks:
        pending.append(block)
        length += len(block)
        if length >= _MIN_WRITE_LENGTH:
            write("".join(pending))
            pending, length = [], 0
    write("".join(pending))
