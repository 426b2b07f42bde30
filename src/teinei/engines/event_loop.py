"""A background event loop, on which requests can be cancelled whatever thread or loop the caller is in."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from teinei.process_local import ProcessLocal

T = TypeVar("T")


class _DaemonExecutor(ThreadPoolExecutor):
    """Runs DNS look-ups. The interpreter waits at exit for the threads of asyncio's default executor."""

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function(*args, **kwargs))
                except Exception as error:
                    future.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return future


def _start_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    loop.set_default_executor(_DaemonExecutor())
    threading.Thread(target=loop.run_forever, name="teinei-endpoint", daemon=True).start()
    return loop


_LOOP = ProcessLocal(_start_loop)


def submit_coroutine(coroutine: Coroutine[Any, Any, T]) -> Future[T]:
    return asyncio.run_coroutine_threadsafe(coroutine, _LOOP.get())


def run_coroutine(coroutine: Coroutine[Any, Any, T]) -> T:
    """Block until `coroutine` returns. KeyboardInterrupt or SystemExit in the caller cancels it."""
    future = submit_coroutine(coroutine)
    try:
        return future.result()
    finally:
        future.cancel()
