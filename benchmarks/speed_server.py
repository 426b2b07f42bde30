"""The server against the command and the library. The clients share the machine with it."""

import http.client
import json
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from benchmarks.data import T5
from benchmarks.process import run_teinei, write_lines
from benchmarks.speed_translation import load_test_set
from teinei import Translator, rewrite

_SHORT = "Do you have your ticket?"
_SHORT_GERMAN = "Haben Sie Ihr Ticket?"


def _post_json(port: int, route: str, body: dict[str, object]) -> tuple[int, dict]:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("POST", route, json.dumps(body).encode(), {"Content-Type": "application/json"})
    response = connection.getresponse()
    answer = response.status, json.load(response)
    connection.close()
    return answer


def _request_translation(port: int, text: str) -> tuple[int, str | None]:
    body = {"text": [text], "source_lang": "EN", "target_lang": "DE", "formality": "less"}
    status, answer = _post_json(port, "/v2/translate", body)
    return status, answer["translations"][0]["text"] if status == 200 else None


@contextmanager
def _start_server() -> Iterator[tuple[int, psutil.Process]]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [sys.executable, "-m", "teinei", "serve", "--model", T5, "--port", str(port)]
    with psutil.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(ConnectionRefusedError):
                    _request_translation(port, _SHORT)
                    break
                time.sleep(0.2)
            yield port, process
        finally:
            process.terminate()


def _measure_milliseconds(*calls: Callable[[], object]) -> list[float]:
    """The calls take turns, so that a slow spell of the machine hits them alike."""

    def measure_call(call: Callable[[], object]) -> float:
        start_time = time.perf_counter()
        call()
        return 1000 * (time.perf_counter() - start_time)

    return list(map(median, zip(*[list(map(measure_call, calls)) for _ in range(41)], strict=True)))


def measure_server(directory: Path) -> Iterator[dict[str, object]]:
    english, _ = load_test_set("de")
    batch = run_teinei(
        "translate", "-t", "de", "-f", "informal", "-m", T5, write_lines(directory / "en.txt", english)
    )
    with _start_server() as (port, process):
        request_translation = partial(_request_translation, port)
        start_time = time.perf_counter()
        with ThreadPoolExecutor(32) as clients:
            answers = list(clients.map(request_translation, english))
        rate_ratio = batch.seconds / (time.perf_counter() - start_time)
        equal_count = sum(
            a == (200, line) for a, line in zip(answers, batch.output.splitlines(), strict=True)
        )
        yield {
            "test": "32 clients, one segment a request",
            "result": f"{rate_ratio:.0%} of the command's rate; "
            f"{equal_count:,} of {len(english):,} answers the same",
        }

        translator = Translator("de", T5)
        body = {"texts": [_SHORT_GERMAN], "lang": "de", "formality": "informal"}
        calls = {
            "translate": (
                partial(request_translation, _SHORT),
                partial(translator.translate, _SHORT, "informal"),
            ),
            "rewrite": (
                partial(_post_json, port, "/api/rewrite", body),
                partial(rewrite, _SHORT_GERMAN, "de", "informal"),
            ),
        }
        for name, pair in calls.items():
            served, direct = _measure_milliseconds(*pair)
            yield {
                "test": f"{name} one sentence, idle",
                "result": f"{served:.1f} ms; the library {direct:.1f} ms",
            }

        statuses: Counter[int] = Counter()
        memory = []
        for _ in range(6):
            with ThreadPoolExecutor(400) as clients:
                statuses.update(status for status, _ in clients.map(request_translation, english))
            memory.append(f"{process.memory_info().rss / 1e6:.0f}")
        counts = ", ".join(f"{count:,} × {status}" for status, count in sorted(statuses.items()))
        yield {"test": "400 clients, six waves", "result": f"{counts}; {' → '.join(memory)} MB"}
