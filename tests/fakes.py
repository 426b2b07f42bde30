"""A fake engine and a mock endpoint, so that tests decide what the model says."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from teinei.engines.base import Hypothesis


class TableEngine:
    """Returns each sentence's translations from `table`, best first. Any other sentence is copied."""

    name = "table"
    max_characters = 200
    failure = None

    def __init__(self, table=None, steering=None, unknown_characters="", preferred_text=""):
        self.table = table or {}
        self.steering = steering
        self.unknown_characters = unknown_characters
        self.preferred_text = preferred_text
        self.received_sentences = []

    def knows(self, character):
        return character not in self.unknown_characters

    def _get_translations(self, sentence, formality):
        translations = self.table.get((sentence, formality), self.table.get(sentence, sentence))
        return [translations] if isinstance(translations, str) else translations

    def draft(self, sentences, formality):
        self.received_sentences += sentences
        return [self._get_translations(sentence, formality)[0] for sentence in sentences]

    def n_best(self, sentences, formality, size):
        lists = (self._get_translations(sentence, formality)[:size] for sentence in sentences)
        return [
            [Hypothesis(text, -0.01 * rank) for rank, text in enumerate(texts) if text] for texts in lists
        ]

    def score(self, sentences, translations):
        return [float(self.preferred_text in text) for text in translations]


class QuietHandler(BaseHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass

    def send_body(self, status, body, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


@contextmanager
def serve_on_loopback(handler_class):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler_class, bind_and_activate=False) as server:
        server.request_queue_size = 64
        server.server_bind()
        server.server_activate()
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.stopped = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.stopped.set()
            server.shutdown()


def encode_completion(content, finish_reason="stop"):
    return json.dumps(
        {"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}
    ).encode()


class _ChatHandler(QuietHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        reply = self.server.reply(body["messages"][-1]["content"], len(self.server.requests))
        if isinstance(reply, int):
            self.send_body(reply, b"", {"Retry-After": "0"})
        elif isinstance(reply, str | bytes):
            self.send_body(200, reply if isinstance(reply, bytes) else encode_completion(reply))
        else:
            self.close_connection = True
            for chunk in reply or ():
                self.wfile.write(chunk)


@contextmanager
def serve_chat_endpoint():
    """`reply(text, request number)` returns a status, an answer, a body, or chunks of a raw response."""
    with serve_on_loopback(_ChatHandler) as server:
        server.requests, server.url = [], f"{server.url}/v1"
        server.reply = lambda text, number: "Haben Sie Zeit?"
        yield server
