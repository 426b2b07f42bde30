import socket
import threading
from contextlib import ExitStack, contextmanager

import httpx
import pytest
import uvicorn
from fakes import TableEngine

from teinei import Translator
from teinei.server.app import create_app
from teinei.server.options import ServerOptions

TABLE = {
    "Do you have your ticket?": "Haben Sie Ihr Ticket?",
    "Hello": "Hallo.",
    "The door is open.": "Die Tür ist offen.",
    "Salt and pepper": "Salz & Pfeffer",
    "Can you come?": "Kommen möglich?",
    "Thank you.": "고마워요.",
    "Did you see it?": "Вы это видели?",
}


@contextmanager
def serve_app(app):
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", trust_env=False, timeout=60
        ) as client:
            client.app, client.server, client.url = app, server, str(client.base_url)
            yield client
    finally:
        server.should_exit = True
        thread.join()


def create_table_app(engine=None, **options):
    """The real application, with a table instead of every default model."""
    app = create_app(ServerOptions(**options))
    models = app.state.service.models
    translators = {
        direction: Translator(direction[1], engine or TableEngine(TABLE)) for direction in models.names
    }
    models.get_loaded = lambda direction: models.get_model_name(direction) and translators[direction]
    return app


@pytest.fixture(scope="package")
def client():
    with serve_app(create_table_app(honorific=frozenset({"ko"}))) as client:
        yield client


@pytest.fixture
def start_server():
    with ExitStack() as stack:
        yield lambda engine=None, app=None, **options: stack.enter_context(
            serve_app(app or create_table_app(engine, **options))
        )
