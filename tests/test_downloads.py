"""Failed downloads from a mock hub or git server, and corrupt entries in the model cache."""

import errno
import hashlib
import json
import os
import shutil
import socket
import subprocess
import sys
import time

import huggingface_hub
import pytest
from fakes import QuietHandler, serve_on_loopback
from huggingface_hub import constants

from teinei import TeineiError, Translator
from teinei.corpora import public
from teinei.models.hub import resolve_checkpoint_directory
from teinei.models.store import open_model

MODEL_ID = "owner/model"
COMMIT = "a" * 40


class HubHandler(QuietHandler):
    """Serves `server.files`, after answering with each of `server.error_statuses`."""

    def do_GET(self):
        files, path = self.server.files, self.path.partition("?")[0]
        self.server.request_count += 1
        if self.server.error_statuses:
            self.send_body(self.server.error_statuses.pop(0), b"")
        elif "/tree/" in path:
            tree = [{"type": "file", "path": name, "size": len(files[name]), "oid": COMMIT} for name in files]
            self.send_body(200, json.dumps(tree).encode())
        elif "/resolve/" in path:
            name = path.rpartition("/")[2]
            etag = hashlib.sha1(name.encode()).hexdigest()
            self.send_body(200, files[name], {"X-Repo-Commit": COMMIT, "ETag": etag})
        else:
            siblings = [{"rfilename": name} for name in files]
            self.send_body(200, json.dumps({"id": MODEL_ID, "sha": COMMIT, "siblings": siblings}).encode())

    do_HEAD = do_GET


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with serve_on_loopback(HubHandler) as server:
        server.files = {"config.json": b"{}", "README.md": b"not downloaded"}
        server.error_statuses, server.request_count = [], 0
        url_template = server.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", server.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url_template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
        monkeypatch.setenv("TEINEI_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(time, "sleep", lambda _: None)
        yield server


def test_transient_errors_are_retried(hub):
    hub.error_statuses = [503, 429]
    assert (resolve_checkpoint_directory(MODEL_ID) / "config.json").read_text() == "{}"


@pytest.mark.parametrize(
    ("status", "hint", "is_retried"),
    [(404, "check the id", False), (403, "request access", False), (503, "try again later", True)],
)
def test_hint_matches_http_status(hub, status, hint, is_retried):
    hub.error_statuses = [status] * 100
    with pytest.raises(TeineiError, match=rf"the hub answered {status}\): {hint}"):
        resolve_checkpoint_directory(MODEL_ID)
    assert (hub.request_count > 2) == is_retried


def test_error_reports_refused_connection(hub, monkeypatch):
    with socket.socket() as closed_socket:
        closed_socket.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed_socket.getsockname()[1]}"
        monkeypatch.setattr(constants, "ENDPOINT", url)
        with pytest.raises(TeineiError, match=r"refused.*check the network"):
            resolve_checkpoint_directory(MODEL_ID)


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "No space left.*HF_HOME"),
        (OverflowError("timeout is too large"), "OverflowError: timeout is too large"),
    ],
)
def test_error_reports_local_cause(hub, monkeypatch, error, expected):
    def raise_error(*_, **__):
        raise error

    monkeypatch.setattr(huggingface_hub, "snapshot_download", raise_error)
    with pytest.raises(TeineiError, match=expected):
        resolve_checkpoint_directory(MODEL_ID)


def test_offline_mode_uses_snapshot_or_raises(hub, monkeypatch):
    snapshot = resolve_checkpoint_directory(MODEL_ID)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert resolve_checkpoint_directory(MODEL_ID) == snapshot
    with pytest.raises(TeineiError, match="unset HF_HUB_OFFLINE"):
        resolve_checkpoint_directory("owner/other")


# The HTTP client passes the timeout to the selector only if the name has several addresses.
HUGE_TIMEOUT_SCRIPT = """
import socket
from teinei.models.hub import resolve_checkpoint_directory
resolve = socket.getaddrinfo
socket.getaddrinfo = lambda host, *args, **kwargs: resolve("127.0.0.1", *args, **kwargs) * 2
print((resolve_checkpoint_directory("owner/model") / "config.json").read_text())
"""


@pytest.mark.parametrize("variable", ["HF_HUB_ETAG_TIMEOUT", "HF_HUB_DOWNLOAD_TIMEOUT"])
@pytest.mark.parametrize("seconds", [1_500_000_000, 10**12])
def test_download_accepts_huge_timeout(hub, tmp_path, variable, seconds):
    environment = os.environ | {
        "HF_ENDPOINT": hub.url.replace("127.0.0.1", "localhost"),
        "HF_HUB_CACHE": str(tmp_path / "hub"),
        "HF_HUB_OFFLINE": "0",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "HF_HUB_ETAG_TIMEOUT": "10",
        variable: str(seconds),
    }
    command = [sys.executable, "-c", HUGE_TIMEOUT_SCRIPT]
    process = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert process.stdout == "{}\n", process.stderr


def truncate_file(path):
    os.truncate(path, path.stat().st_size // 2)


def overwrite_middle(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 2)
        file.write(bytes(1000))


@pytest.fixture(scope="module")
def t5_directory(t5):
    return open_model(t5).directory


@pytest.mark.parametrize(
    ("name", "corrupt"),
    [
        ("model.bin", truncate_file),
        ("model.bin", overwrite_middle),
        ("model.bin", os.remove),
        ("spiece.model", truncate_file),
        ("shared_vocabulary.json", truncate_file),
        ("teinei.json", truncate_file),
    ],
)
def test_corrupt_cached_model_is_rebuilt(t5_directory, hub, name, corrupt):
    hub.files = {path.name: path.read_bytes() for path in t5_directory.iterdir()}
    path = open_model(MODEL_ID).directory / name
    expected = path.read_bytes()
    corrupt(path)
    assert Translator("de", MODEL_ID).translate("The house is old.", "formal")[0].text == "Das Haus ist alt."
    assert hashlib.sha1(path.read_bytes()).digest() == hashlib.sha1(expected).digest()


@pytest.mark.parametrize("name", ["model.bin", "spiece.model", "config.json", "shared_vocabulary.json"])
def test_error_reports_corrupt_model_directory(t5_directory, tmp_path, name):
    model_directory = shutil.copytree(t5_directory, tmp_path / "model")
    truncate_file(model_directory / name)
    with pytest.raises(TeineiError, match=f"delete {model_directory} and download the model again"):
        Translator("de", model_directory)


@pytest.mark.parametrize(
    ("status", "hint", "is_retried"), [(503, "check the network", True), (404, "check that git can", False)]
)
def test_error_reports_git_failure_in_one_line(hub, monkeypatch, status, hint, is_retried):
    hub.error_statuses = [status] * 100
    monkeypatch.setattr(
        public, "PUBLIC_CORPORA", {"mock": public.PublicCorpus(hub.url, COMMIT, "a test set")}
    )
    with pytest.raises(TeineiError, match=hint) as raised:
        public.download_public_corpus("mock")
    assert "\n" not in str(raised.value) and (hub.request_count > 1) == is_retried
