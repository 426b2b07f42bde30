"""Resources that own threads or connections, and therefore do not survive `fork`."""

import ctypes
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

T = TypeVar("T")


def load_in_thread(load_model: Callable[[], T]) -> T:
    """A CTranslate2 constructor limits OpenMP to one thread in its calling thread, which throttles torch."""
    with ThreadPoolExecutor(1) as executor:
        return executor.submit(load_model).result()


class ProcessLocal(Generic[T]):
    """A value that `factory` creates once in each process, on first use."""

    def __init__(self, factory: Callable[[], T]) -> None:
        self._factory = factory
        self._values: dict[int, T] = {}
        # A lock that another thread held during `fork` is never released in the child.
        self._locks: dict[int, threading.Lock] = {}

    def get(self) -> T:
        pid = os.getpid()
        with self._locks.setdefault(pid, threading.Lock()):
            if pid not in self._values:
                self._values[pid] = self._factory()
            return self._values[pid]

    def __del__(
        self,
        # Bound as defaults because module globals may be gone at interpreter shutdown.
        get_pid: Callable[[], int] = os.getpid,
        increment_reference_count: Callable[[object], object] = ctypes.pythonapi.Py_IncRef,
        as_pointer: Callable[[T], object] = ctypes.py_object,
    ) -> None:
        # Leak an inherited value: its destructor would join threads that only the parent has.
        for pid, value in self._values.items():
            if pid != get_pid():
                increment_reference_count(as_pointer(value))
