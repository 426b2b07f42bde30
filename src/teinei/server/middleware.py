"""The middleware that authenticates requests and enforces the size and concurrency limits."""

import asyncio
import json
import logging
import secrets
import time
import traceback
from urllib.parse import parse_qs

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from teinei.server.options import MAX_FILE_BYTES, MAX_TEXT_BYTES, HttpError, is_loopback
from teinei.server.service import Service

_PROTECTED_PREFIXES = ("/v2/", "/v3/", "/api/", "/metrics")
_UPLOAD_PATHS = ("/v2/document", "/api/check")
_MAX_BUFFERED_BYTES = 64 << 20
_BODY_TIMEOUT_SECONDS = 60
_logger = logging.getLogger("teinei")


def create_error_response(status: int, message: str, headers: dict[str, str] | None = None) -> Response:
    headers = {"Retry-After": "1"} if status == 429 else headers
    return Response(json.dumps({"message": message}), status, headers, "application/json")


def log_failure(error: BaseException) -> None:
    """Log the type and the stack of `error`, but not its message, which may quote a user's text."""
    _logger.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


class RequestMiddleware:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service, self._options = app, service, service.options
        self._request_count = self._buffered_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start_time, status = time.perf_counter(), 0

        async def send_and_record_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._handle_request(scope, receive, send_and_record_status)
        except HttpError as error:
            await create_error_response(error.status, str(error))(scope, receive, send_and_record_status)
        except Exception as error:
            log_failure(error)
            if not status:
                await create_error_response(500, "internal error")(scope, receive, send_and_record_status)
        route = getattr(scope.get("route"), "path", "other")
        self._service.request_seconds.labels(route, status).observe(time.perf_counter() - start_time)
        return None

    async def _handle_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        self._check_host(headers)
        if not scope["path"].startswith(_PROTECTED_PREFIXES):
            return await self._app(scope, receive, send)
        if self._request_count >= self._options.max_requests and scope["path"] != "/metrics":
            raise HttpError(429, f"over {self._options.max_requests} concurrent requests: retry later")
        is_upload = scope["path"] in _UPLOAD_PATHS
        # Older DeepL clients put the key in a form, which must then be read first.
        may_have_form_key = not is_upload and "urlencoded" in headers.get("content-type", "")
        if not may_have_form_key:
            self._check_key(headers, scope["query_string"])
        body = bytearray()
        self._request_count += 1
        try:
            await self._read_body(body, receive, headers, MAX_FILE_BYTES if is_upload else MAX_TEXT_BYTES)
            if may_have_form_key:
                self._check_key(headers, scope["query_string"] + b"&" + body)
            pending_messages = [{"type": "http.request", "body": bytes(body)}]

            async def replay_body() -> Message:
                return pending_messages.pop() if pending_messages else await receive()

            return await self._app(scope, replay_body, send)
        finally:
            self._request_count -= 1
            self._buffered_bytes -= len(body)

    def _check_host(self, headers: Headers) -> None:
        """Another site's page can reach loopback, by DNS rebinding or by posting a form."""
        host = headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if (
            is_loopback(self._options.host)
            and not is_loopback(name)
            and name not in self._options.allowed_hosts
        ):
            raise HttpError(403, f"Host {name!r} is not allowed: start the server with --allow-host")
        scheme, _, origin = headers.get("origin", "").lower().partition("://")
        if not self._options.key and scheme in ("http", "https", "null") and origin != host:
            raise HttpError(403, "cross-origin requests require a server with an API key")

    def _check_key(self, headers: Headers, form: bytes) -> None:
        if key := self._options.key:
            client_key = headers.get("authorization", "").partition(" ")[2].strip()
            client_key = client_key or parse_qs(form.decode("latin-1")).get("auth_key", [""])[0]
            if not secrets.compare_digest(client_key.encode(), key.encode()):
                raise HttpError(403, "wrong or missing API key: send Authorization: DeepL-Auth-Key KEY")

    async def _read_body(self, body: bytearray, receive: Receive, headers: Headers, limit: int) -> None:
        size_error = HttpError(413, f"the request body exceeds {limit // 1024} KiB: split it")
        if int(headers.get("content-length", 0)) > limit:
            raise size_error
        try:
            async with asyncio.timeout(_BODY_TIMEOUT_SECONDS):
                while True:
                    message = await receive()
                    chunk = message.get("body", b"")
                    body += chunk
                    self._buffered_bytes += len(chunk)
                    if len(body) > limit:
                        raise size_error
                    if self._buffered_bytes > _MAX_BUFFERED_BYTES:
                        raise HttpError(429, "too many concurrent uploads: retry later")
                    if message["type"] == "http.disconnect":
                        raise HttpError(400, "the client disconnected")
                    if not message.get("more_body"):
                        return
        except TimeoutError:
            raise HttpError(408, f"the request body timed out after {_BODY_TIMEOUT_SECONDS} s") from None
