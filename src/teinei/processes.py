"""The lifetime of worker processes."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager

from teinei.errors import TeineiError

_PARENT_POLL_SECONDS = 0.2


def initialize_worker(parent_pid: int) -> None:
    """Make this worker ignore SIGINT, which the process `parent_pid` handles, and exit when it exits."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # An inherited handler raises SystemExit, which the pool catches: terminate() would have no effect.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, args=(parent_pid,), daemon=True).start()


def _exit_with_parent(parent_pid: int) -> None:
    from multiprocessing import parent_process

    parent = parent_process()
    if parent is not None and parent.sentinel is not None:
        parent.join()
    else:  # joblib's workers have no sentinel
        while os.getppid() == parent_pid:
            time.sleep(_PARENT_POLL_SECONDS)
    os._exit(1)


@contextmanager
def wrap_worker_errors() -> Iterator[None]:
    """Convert the error of a pool that has lost a worker to a TeineiError."""
    try:
        yield
    except BrokenExecutor as error:
        raise TeineiError("a worker process was killed, possibly for lack of memory: run again") from error
