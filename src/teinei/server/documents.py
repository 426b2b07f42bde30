"""Uploaded documents. They stay in memory until they are downloaded or expire."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from teinei.server.options import HttpError


class TranslatedDocument(NamedTuple):
    content: bytes
    characters: int
    unresolved_lines: list[int]


class Upload(NamedTuple):
    key: str
    result: Future[TranslatedDocument]


class DocumentStore:
    def __init__(self, max_documents: int, ttl_seconds: float) -> None:
        self._max_documents, self._ttl_seconds = max_documents, ttl_seconds
        self._uploads: dict[str, Upload] = {}
        self._executor = ThreadPoolExecutor(1)

    def add_document(self, translate: Callable[[], TranslatedDocument]) -> tuple[str, str]:
        """Returns the document's id and key."""
        if len(self._uploads) >= self._max_documents:
            raise HttpError(
                429, f"the limit of {self._max_documents} stored documents is reached: retry later"
            )
        document_id, upload = (
            secrets.token_hex(16).upper(),
            Upload(secrets.token_hex(32), self._executor.submit(translate)),
        )
        self._uploads[document_id] = upload
        loop = asyncio.get_running_loop()

        def schedule_removal(future: asyncio.Future[TranslatedDocument]) -> None:
            _ = (
                future.cancelled() or future.exception()
            )  # or asyncio logs the error, which may quote the text
            loop.call_later(self._ttl_seconds, self.remove_document, document_id)

        asyncio.wrap_future(upload.result).add_done_callback(schedule_removal)
        return document_id, upload.key

    def get_result(self, document_id: str, key: str) -> Future[TranslatedDocument]:
        upload = self._uploads.get(document_id)
        if upload is None or not secrets.compare_digest(upload.key.encode(), key.encode()):
            raise HttpError(
                404, "unknown document_id or wrong document_key: a document is deleted on download or expiry"
            )
        return upload.result

    def remove_document(self, document_id: str) -> None:
        self._uploads.pop(document_id, None)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)
