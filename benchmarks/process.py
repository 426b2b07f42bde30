"""The cost of a whole process, from its start to its end."""

import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class ProcessResult(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of all its processes together. Pages that they share count once for each."""
    output: str


def run_module(module: str, *arguments: object, status: int = 0, cwd: Path | None = None) -> ProcessResult:
    peak_bytes = 0
    finished_event = threading.Event()

    def sample_memory() -> None:
        nonlocal peak_bytes
        while not finished_event.wait(0.1):
            with suppress(psutil.NoSuchProcess):
                processes = [process, *process.children(recursive=True)]
                peak_bytes = max(peak_bytes, sum(member.memory_info().rss for member in processes))

    with tempfile.TemporaryFile() as output:
        start_time = time.perf_counter()
        command = [sys.executable, "-m", module, *map(str, arguments)]
        process = psutil.Popen(command, stdout=output, stderr=subprocess.PIPE, cwd=cwd)
        threading.Thread(target=sample_memory).start()
        _, errors = process.communicate()
        seconds = time.perf_counter() - start_time
        finished_event.set()
        if process.returncode != status:
            raise RuntimeError(f"{' '.join(command)}: {errors.decode()}")
        output.seek(0)
        return ProcessResult(seconds, peak_bytes / 1e6, output.read().decode())


def run_teinei(*arguments: object, status: int = 0, cwd: Path | None = None) -> ProcessResult:
    return run_module("teinei", *arguments, status=status, cwd=cwd)


def write_lines(path: Path, lines: list[str]) -> Path:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return path
