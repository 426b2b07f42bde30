import asyncio
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fakes import TableEngine, encode_completion, serve_chat_endpoint

from teinei import Endpoint, TeineiError, Translator

SOURCE = "Do you have time?"
HANG_TIMEOUT = 30


@pytest.fixture
def endpoint():
    with serve_chat_endpoint() as server:
        yield server


def test_llm_answer_is_verified_and_edited(endpoint, monkeypatch):
    monkeypatch.setenv("TEINEI_ENDPOINT_KEY", "sesame")
    translator = Translator("de", "small", endpoint=endpoint.url)
    assert translator.translate(SOURCE, "informal")[0].text == "Hast du Zeit?"
    assert translator.translate(SOURCE, "informal", control="prompt")[0].outcome == "unresolved"
    path, key, body = endpoint.requests[0]
    assert (path, key, body["model"]) == ("/v1/chat/completions", "Bearer sesame", "small")
    assert (
        body["messages"][-1] == {"role": "user", "content": SOURCE}
        and "(du)" in body["messages"][0]["content"]
    )


@pytest.mark.parametrize(("prompt", "message_count"), [("zero-shot", 1), ("one-shot", 3)])
def test_prompt_matches_paper(endpoint, prompt, message_count):
    Translator("ja", endpoint=endpoint.url, prompt=prompt).translate(SOURCE, "formal")
    messages = endpoint.requests[0][2]["messages"]
    assert (len(messages), messages[-1]["content"]) == (
        message_count,
        f"Translate English to formal Japanese: {SOURCE}",
    )


def test_prefix_prompt_adds_and_strips_prefix():
    engine = TableEngine({f"[informal] {SOURCE}": "[informell] Haben Sie Zeit?"})
    (result,) = Translator("de", engine, prompt="prefix").translate(SOURCE, "informal", control="prompt")
    assert result.text == "Haben Sie Zeit?"
    with pytest.raises(TeineiError, match="requires an LLM `endpoint`"):
        Translator("de", engine, prompt="one-shot")


def test_transient_http_errors_are_retried(endpoint):
    endpoint.reply = lambda text, number: {1: 429, 2: 503}.get(number, "Haben Sie Zeit?")
    assert not Translator("de", endpoint=endpoint.url).translate(SOURCE, "formal")[0].missing


def test_reason_reports_timeout_or_connection_error(endpoint):
    endpoint.reply = lambda *_: threading.Event().wait(0.5) or None
    with socket.socket() as closed_socket:
        closed_socket.bind(("127.0.0.1", 0))
        for url, cause in (
            (endpoint.url, "timed out"),
            (f"http://127.0.0.1:{closed_socket.getsockname()[1]}", "cannot be reached"),
        ):
            (result,) = Translator("de", endpoint=Endpoint(url, timeout=0.1, retries=0)).translate(
                SOURCE, "formal"
            )
            assert result.missing and cause in result.reasons[0]


def test_circuit_breaker_limits_failed_requests(endpoint):
    endpoint.reply = lambda *_: 401
    results = Translator("de", endpoint=endpoint.url).translate(
        [f"Line {number}" for number in range(200)], "formal"
    )
    assert all(result.missing for result in results) and len(endpoint.requests) < 20


def test_cli_writes_translated_lines_and_reports_missing(endpoint, tmp_path, monkeypatch):
    monkeypatch.setenv("TEINEI_ENDPOINT_KEY", "sesame")
    replies = {"Bad gateway.": 400, "Not JSON.": b"<html>", "Refused.": "I am sorry, I cannot do that."}
    endpoint.reply = lambda text, _: replies.get(text, "Haben Sie Zeit?")
    lines = [SOURCE, "Bad gateway.", "Not JSON.", SOURCE, "Refused."]
    command = [
        sys.executable,
        "-m",
        "teinei",
        "translate",
        "--to=de",
        "-f",
        "formal",
        "--endpoint",
        endpoint.url,
        "-o",
        tmp_path / "out",
    ]
    process = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)
    assert (tmp_path / "out").read_text().splitlines() == [
        line.replace(SOURCE, "Haben Sie Zeit?") for line in lines
    ]
    assert process.returncode == 2 and "at line 2-3, 5 " in process.stderr and "sesame" not in process.stderr


@pytest.mark.parametrize(
    ("source", "draft", "expected", "is_reported"),
    [
        ("[Draft] The plan", "[Entwurf] Der Plan", "[Entwurf] Der Plan", False),
        ("[Draft] The plan", "[formell] [Entwurf] Der Plan", "[Entwurf] Der Plan", False),
        ("(Draft) The plan", "[Entwurf] Der Plan", "[Entwurf] Der Plan", False),
        ("Draft: the plan", "[Entwurf] Der Plan", "[Entwurf] Der Plan", True),
    ],
)
def test_prefix_removal_keeps_translated_brackets(source, draft, expected, is_reported):
    engine = TableEngine({f"[formal] {source}": draft})
    (result,) = Translator("de", engine, prompt="prefix").translate(source, "formal")
    assert (result.text, result.outcome == "unresolved") == (expected, is_reported)


@pytest.mark.parametrize("head", [b"HTTP/1.1 200 OK\r\nX-Padding: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_timeout_bounds_the_whole_request(endpoint, head):
    def stream_slowly(*_):
        yield head
        for _ in range(HANG_TIMEOUT * 20):
            if not endpoint.stopped.wait(0.05):
                yield b" "

    endpoint.reply = stream_slowly
    translator = Translator("de", endpoint=Endpoint(endpoint.url, timeout=0.5, retries=0))
    (result,) = translator.translate(SOURCE, "formal")
    assert result.missing and "timed out" in result.reasons[0]


def test_oversized_response_is_rejected(endpoint):
    endpoint.reply = lambda *_: b" " * 20_000_000 + encode_completion("Haben Sie Zeit?")
    (result,) = Translator("de", endpoint=endpoint.url).translate(SOURCE, "formal")
    assert result.missing and "over 2,000,000 bytes" in result.reasons[0]


def test_deeply_nested_response_fails_only_its_segment(endpoint):
    endpoint.reply = lambda text, _: "Haben Sie Zeit?" if text == SOURCE else b"[" * 100_000
    results = Translator("de", endpoint=endpoint.url).translate([SOURCE, "Good day."], "formal")
    assert [result.missing for result in results] == [False, True]


def test_missing_segments_report_separate_causes(endpoint):
    endpoint.reply = lambda text, _: 404 if text == SOURCE else 400
    results = Translator("de", endpoint=endpoint.url).translate([SOURCE, "Good day."], "formal")
    assert "404" in results[0].reasons[0] and "400" in results[1].reasons[0]


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("phase", ["request", "backoff"])
def test_signal_ends_the_command_without_waiting(endpoint, signal_number, phase):
    request_received = threading.Event()

    def block_response(*_):
        if phase == "backoff":
            yield b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 60\r\nContent-Length: 0\r\n\r\n"
        request_received.set()
        endpoint.stopped.wait()

    endpoint.reply = block_response
    command = [sys.executable, "-m", "teinei", "translate", "--to=de", "-fformal", "--endpoint", endpoint.url]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            process.stdin.write(f"{SOURCE}\n".encode())
            process.stdin.close()
            assert request_received.wait(HANG_TIMEOUT)
            process.send_signal(signal_number)
            assert process.wait(HANG_TIMEOUT) == 128 + signal_number
            assert b"Traceback" not in process.stderr.read()
        finally:
            process.kill()


def test_engine_works_in_a_running_event_loop_and_in_threads(endpoint):
    endpoint.reply = lambda text, _: text.replace("Line", "Zeile")
    translator = Translator("de", endpoint=endpoint.url)

    async def translate_line(number):
        return translator.translate(f"Line {number}", "formal")[0].text

    with ThreadPoolExecutor(8) as pool:
        texts = list(pool.map(lambda number: asyncio.run(translate_line(number)), range(24)))
    assert texts == [f"Zeile {number}" for number in range(24)]
