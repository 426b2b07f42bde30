"""Creating and running the FastAPI application."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException

from teinei import __version__
from teinei.errors import TeineiError
from teinei.server import api, deepl
from teinei.server.middleware import RequestMiddleware, create_error_response
from teinei.server.options import API_KEY_VARIABLE, ServerOptions, is_loopback
from teinei.server.service import Service
from teinei.text.language_identifier import load_language_identifier

_STATIC_DIRECTORY = Path(__file__).with_name("static")
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
}


class ErrorResponse(BaseModel):
    message: str


async def _handle_client_error(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return create_error_response(error.status_code, error.detail, dict(error.headers or {}))
    if isinstance(error, ValidationError | RequestValidationError):
        first_error = error.errors()[0]
        location = ".".join(str(part) for part in first_error["loc"] if part != "body") or "body"
        problem = "unsupported parameter" if first_error["type"] == "extra_forbidden" else first_error["msg"]
        return create_error_response(400, f"{location}: {problem}")
    return create_error_response(400, str(error))


def create_app(options: ServerOptions) -> FastAPI:
    if not options.key and not is_loopback(options.host):
        raise TeineiError(
            f"`host` {options.host!r} is not a loopback address and {API_KEY_VARIABLE} is not set"
        )
    service = Service(options)

    @asynccontextmanager
    async def manage_lifespan(_: FastAPI) -> AsyncIterator[None]:
        load_language_identifier()
        yield
        await asyncio.to_thread(service.close)

    app: FastAPI = FastAPIOffline(
        title="teinei", version=__version__, lifespan=manage_lifespan, redoc_url=None
    )
    app.state.service = service
    app.add_middleware(RequestMiddleware, service=service)
    for error_class in (HTTPException, ValidationError, RequestValidationError, TeineiError):
        app.add_exception_handler(error_class, _handle_client_error)
    for router in (api.router, deepl.router):
        app.include_router(router, responses={"4XX": {"model": ErrorResponse}})
    app.mount("/static", StaticFiles(directory=_STATIC_DIRECTORY))

    @app.get("/", include_in_schema=False)
    async def get_page() -> Response:
        return FileResponse(_STATIC_DIRECTORY / "index.html", headers=_SECURITY_HEADERS)

    @app.get("/health")
    async def get_health() -> dict[str, str]:
        return {"status": "ok", "version": __version__}

    @app.get("/metrics", response_class=Response)
    async def get_metrics() -> Response:
        return Response(generate_latest(service.registry), media_type=CONTENT_TYPE_LATEST)

    return app


def run_server(options: ServerOptions, port: int, on_listening: Callable[[str], None]) -> None:
    """Serve until a signal arrives. `on_listening` receives the URL. A `port` of 0 selects a free one."""
    app = create_app(options)
    is_v6 = ":" in options.host
    try:
        family = socket.AF_INET6 if is_v6 else socket.AF_INET
        listener = socket.create_server((options.host, port), family=family, backlog=2048)
    except OSError as error:
        raise TeineiError(
            f"cannot listen on {options.host}:{port} ({error.strerror}): use another `host` or `port`"
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    host = f"[{options.host}]" if is_v6 else options.host
    on_listening(f"http://{host}:{listener.getsockname()[1]}")
    # No access log: a query string may hold text or a key.
    uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])
