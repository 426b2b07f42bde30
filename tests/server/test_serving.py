import base64
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fakes import TableEngine
from shell import wait_until

from teinei import TeineiError
from teinei.server.app import create_app
from teinei.server.models import ModelPool
from teinei.server.options import MAX_TEXT_BYTES, ServerOptions


class BlockingEngine(TableEngine):
    """Copies its input once released, and fails on language word."""

    def __init__(self):
        super().__init__()
        self.entered, self.released, self.batches = threading.Event(), threading.Event(), []

    def draft(self, sentences, formality):
        self.entered.set()
        self.released.wait()
        self.batches.append(sentences)
        if "Secret" in sentences:
            raise KeyError(sentences[0])
        return sentences


def post_translation(client, text, **options):
    return client.post("/api/translate", json={"texts": [text], "to": "de", "formality": "formal"}, **options)


def test_native_api_returns_job_results(client):
    (result,) = client.post(
        "/api/translate", json={"texts": ["Thank you."], "to": "KO", "formality": "honorific"}
    ).json()
    assert (result["text"], result["outcome"], bool(result["edits"])) == ("고맙습니다.", "edited", True)
    (result,) = client.post(
        "/api/rewrite",
        json={"texts": ["Haben Sie Zeit?"], "lang": "de", "formality": "informal", "capitalize": True},
    ).json()
    assert result["text"] == "Hast Du Zeit?"
    (detection,) = client.post("/api/detect", json={"texts": ["Hast du Zeit?"], "lang": "de"}).json()
    assert detection["label"] == "informal" and "du" in [marker["text"] for marker in detection["markers"]]
    catalog = '{"a": "Hast du Zeit?", "b": "Kommst du mit?", "c": "Haben Sie Zeit?"}'
    report = client.post("/api/check", files={"file": ("de.json", catalog)}).json()
    assert [finding["key"] for finding in report["findings"]] == ["c"]
    assert base64.b64decode(report["fixed"]).decode() == catalog.replace("Haben Sie", "Hast du")
    assert client.get("/health").json()["status"] == "ok"
    assert 'teinei_segments_total{outcome="edited"}' in client.get("/metrics").text
    assert "https://" not in client.get("/docs").text


@pytest.mark.parametrize("extra", [{"judge": "/etc"}, {"model": "a/b"}, {"endpoint": "x"}])
def test_request_cannot_name_model_path_or_url(client, extra):
    assert client.post("/api/detect", json={"texts": ["a"], "lang": "de", **extra}).status_code == 400


def test_host_origin_and_size_are_checked(client):
    assert client.get("/health", headers={"Host": "example.test"}).status_code == 403
    assert client.get("/health", headers={"Host": "[::1]:80"}).status_code == 200
    assert post_translation(client, "Hello", headers={"Origin": "https://example.test"}).status_code == 403
    assert post_translation(client, "a" * MAX_TEXT_BYTES).status_code == 413
    assert client.post("/v2/translate", content=iter([b"a" * MAX_TEXT_BYTES, b"a"])).status_code == 413


def test_api_key_is_required(start_server):
    with pytest.raises(TeineiError, match="TEINEI_API_KEY"):
        create_app(ServerOptions(host="0.0.0.0"))
    client = start_server(key="sesame")
    header_sets = [{}, {"Authorization": "DeepL-Auth-Key wrong"}, {"Authorization": "DeepL-Auth-Key sesame"}]
    assert [client.get("/v2/usage", headers=headers).status_code for headers in header_sets] == [
        403,
        403,
        200,
    ]
    assert [client.post("/v2/usage", data={"auth_key": key}).status_code for key in ("no", "sesame")] == [
        403,
        200,
    ]
    assert [client.get(path).status_code for path in ("/metrics", "/api/languages", "/health", "/")] == [
        403,
        403,
        200,
        200,
    ]


def test_queued_requests_share_batch_and_overflow_returns_429(start_server):
    engine = BlockingEngine()
    client = start_server(engine, max_queued_characters=4 * len("Item 0."))
    batcher = client.app.state.service.batcher
    with ThreadPoolExecutor(4) as pool:
        responses = [pool.submit(post_translation, client, "Item 0")]
        engine.entered.wait(30)
        responses += [pool.submit(post_translation, client, f"Item {number}") for number in (1, 2, 3)]
        wait_until(lambda: batcher.queued_characters == 28)
        assert post_translation(client, "Item 4").status_code == 429
        client.server.should_exit = True  # queued requests still complete
        time.sleep(0.3)
        engine.released.set()
    assert [response.result().json()[0]["text"] for response in responses] == [
        f"Item {number}" for number in range(4)
    ]
    assert list(map(len, engine.batches)) == [1, 3]


def test_failure_affects_only_its_request_and_logs_no_text(start_server, caplog):
    engine = BlockingEngine()
    client = start_server(engine)
    with ThreadPoolExecutor(3) as pool:
        responses = [pool.submit(post_translation, client, "Number")]
        engine.entered.wait(30)
        responses += [pool.submit(post_translation, client, text) for text in ("Secret", "Others")]
        wait_until(lambda: client.app.state.service.batcher.queued_characters == 21)
        engine.released.set()
    results = [response.result().json()[0] for response in responses]
    assert [result["missing"] for result in results] == [False, True, False]
    assert "KeyError" in results[1]["reasons"][0] and "Secret" not in caplog.text


def test_real_model_is_served_within_memory_budget(t5, start_server):
    client = start_server(app=create_app(ServerOptions(models={"": t5})))
    assert [language["language"] for language in client.get("/v2/languages?type=target").json()] == [
        "DE",
        "FR",
    ]
    response = client.post(
        "/v2/translate", data={"text": "Do you have your ticket?", "target_lang": "DE", "formality": "less"}
    )
    assert response.json()["translations"][0]["text"] == "Hast du dein Ticket?"
    assert (
        "--memory"
        in post_translation(
            start_server(app=create_app(ServerOptions(models={"": t5}, memory_megabytes=10))), "Hi"
        ).json()["message"]
    )
    with pytest.raises(TeineiError, match="into ko"):
        ModelPool(ServerOptions(models={"ko": t5}))


def test_least_recently_used_model_is_evicted(t5, tmp_path):
    from teinei.models.store import open_model

    for file in open_model(t5).directory.iterdir():
        (tmp_path / file.name).symlink_to(file)
    models = ModelPool(ServerOptions(models={"de": t5, "fr": str(tmp_path)}, memory_megabytes=100))
    models.load_translator(("en", "de"))
    models.load_translator(("en", "fr"))
    assert models.get_loaded(("en", "fr")) and not models.get_loaded(("en", "de"))


def test_schemathesis_finds_no_server_error(client, tmp_path):
    options = ["--checks=not_a_server_error", "--phases=examples,fuzzing", "--max-examples=15", "--seed=1"]
    command = [
        sys.executable,
        "-c",
        "from schemathesis.cli import schemathesis; schemathesis()",
        "run",
        *options,
        f"{client.url}/openapi.json",
    ]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_check_streams_result_for_long_line(client):
    upload = {"file": ("de.txt", b"Haben Sie Ihr Ticket? " * 3400)}
    response = client.post("/api/check", files=upload, data={"lang": "de", "formality": "informal"})
    (finding,) = response.json()["findings"]
    assert (finding["suggestion"], len(finding["markers"])) == ("Hast du dein Ticket? " * 3400, 10_200)
    assert response.headers["transfer-encoding"] == "chunked"
