"""Requests to an OpenAI-compatible endpoint, with a deadline, a size limit and retries."""

import asyncio
import json
import os
import time
import weakref
from typing import Any, NamedTuple

import httpx
from tenacity import (
    AsyncRetrying,
    RetryCallState,
    retry_if_exception,
    stop_after_attempt,
    wait_random_exponential,
)

from teinei.engines.base import Endpoint
from teinei.engines.event_loop import submit_coroutine
from teinei.errors import TeineiError

KEY_VARIABLE = "TEINEI_ENDPOINT_KEY"
MAX_RESPONSE_BYTES = 2_000_000
_MAX_RETRY_DELAY_SECONDS = 60
# The circuit breaker opens after this many consecutive requests have used up their retries.
_MAX_CONSECUTIVE_FAILURES = 8
_CIRCUIT_OPEN_SECONDS = 30


class RequestError(Exception):
    """The message never contains the response body, which may quote the key."""


class Completion(NamedTuple):
    content: str
    is_truncated: bool


def build_chat_url(base_url: str) -> httpx.URL:
    try:
        url = httpx.URL(base_url)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or not 0 <= (url.port or 0) <= 65535:
        # The value is omitted because a URL may contain credentials.
        raise TeineiError("`endpoint` must be an http or https URL, such as http://127.0.0.1:8080/v1")
    return url.copy_with(path=url.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions")


def read_api_key() -> str:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise TeineiError(f"{KEY_VARIABLE} must contain only printable ASCII characters")
    return key


class ChatClient:
    """One process's connections to an endpoint. Its coroutines run on the background event loop."""

    def __init__(self, endpoint: Endpoint, url: httpx.URL, key: str) -> None:
        self._endpoint, self._url = endpoint, url
        self._client = httpx.AsyncClient(
            # A compressed body could expand to any size before MAX_RESPONSE_BYTES is checked.
            headers={"Accept-Encoding": "identity"} | ({"Authorization": f"Bearer {key}"} if key else {}),
            timeout=None,
            # Text for a server on this machine must not leave it through a proxy.
            trust_env=url.host not in ("localhost", "::1") and not url.host.startswith("127."),
        )
        self._semaphore = asyncio.Semaphore(endpoint.concurrency)
        self._failure_count = 0
        self._last_failure = ""
        self._circuit_closes_at = 0.0
        weakref.finalize(self, _close_client, self._client, os.getpid()).atexit = False

    async def request_completion(self, body: dict[str, Any]) -> Completion:
        retrying = AsyncRetrying(
            stop=stop_after_attempt(self._endpoint.retries + 1),
            wait=_get_retry_delay,
            retry=retry_if_exception(_is_retryable_error),
            reraise=True,
        )
        async with self._semaphore:
            if time.monotonic() < self._circuit_closes_at:
                raise RequestError(self._last_failure)
            try:
                content: bytearray = await retrying(self._post, body)
            except (httpx.HTTPError, OSError) as error:
                self._last_failure = f"the endpoint {_describe_error(error)}"
                self._failure_count += 1
                if self._failure_count >= _MAX_CONSECUTIVE_FAILURES:
                    self._circuit_closes_at = time.monotonic() + _CIRCUIT_OPEN_SECONDS
                raise RequestError(self._last_failure) from error
            self._failure_count = 0
        return _parse_completion(content)

    async def _post(self, body: dict[str, Any]) -> bytearray:
        content = bytearray()
        async with (
            asyncio.timeout(self._endpoint.timeout),
            self._client.stream("POST", self._url, json=body) as response,
        ):
            async for chunk in response.raise_for_status().aiter_raw():
                content += chunk
                if len(content) > MAX_RESPONSE_BYTES:
                    raise RequestError(f"the endpoint's response is over {MAX_RESPONSE_BYTES:,} bytes")
        return content


def _close_client(client: httpx.AsyncClient, owner_pid: int) -> None:
    if os.getpid() == owner_pid:
        submit_coroutine(client.aclose())


def _parse_completion(content: bytearray) -> Completion:
    try:
        choice = json.loads(content)["choices"][0]
        is_truncated = choice.get("finish_reason") in ("length", "content_filter")
        return Completion((choice["message"]["content"] or "") + "", is_truncated)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise RequestError("the endpoint's response is not a chat completion") from error


def _is_retryable_error(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in (408, 409, 429) or error.response.is_server_error
    return isinstance(error, httpx.TransportError | OSError)


def _get_retry_delay(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    header = error.response.headers.get("retry-after", "") if isinstance(error, httpx.HTTPStatusError) else ""
    delay = float(header) if header.isdecimal() else wait_random_exponential(0.5)(state)
    return min(delay, _MAX_RETRY_DELAY_SECONDS)


def _describe_error(error: Exception) -> str:
    if not isinstance(error, httpx.HTTPStatusError):
        return "timed out" if isinstance(error, TimeoutError) else "cannot be reached"
    status = error.response.status_code
    hints = {401: f"check {KEY_VARIABLE}", 403: f"check {KEY_VARIABLE}", 404: "check its URL and `model`"}
    return f"answered {status}{f' ({hints[status]})' if status in hints else ''}"
