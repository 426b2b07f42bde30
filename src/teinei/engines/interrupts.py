"""Letting Ctrl-C and SIGTERM through while CTranslate2, which cannot cancel a batch, is decoding."""

import threading
import time
from collections.abc import Iterable
from typing import Any

_MIN_POLL_SECONDS = 0.0002
_MAX_POLL_SECONDS = 0.02
# Polling delays a result by at most this share of the time waited for it.
_POLL_SHARE = 0.02


def wait_for_result(future: Any) -> Any:
    """`future.result()` defers signal handlers until it returns, so the main thread polls first."""
    if threading.current_thread() is threading.main_thread():
        start_time = time.monotonic()
        while not future.done():
            delay = _POLL_SHARE * (time.monotonic() - start_time)
            time.sleep(min(max(delay, _MIN_POLL_SECONDS), _MAX_POLL_SECONDS))
    return future.result()


def abandon_batches(translator: Any, futures: Iterable[Any]) -> None:
    """Keep `translator` alive in a thread, because its destructor blocks until `futures` are done.

    The thread is not a daemon: a process that calls C's `exit` while CTranslate2 decodes gets SIGSEGV.
    """
    threading.Thread(target=_retain_translator, args=(translator, list(futures)), daemon=False).start()


def _retain_translator(_translator: Any, futures: list[Any]) -> None:
    while not all(future.done() for future in futures):
        time.sleep(_MAX_POLL_SECONDS)
