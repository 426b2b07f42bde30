"""The state that the routes share: the models, the queue, the documents and the counters."""

import asyncio
from typing import Annotated, Any

from fastapi import Depends, Request
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from teinei.jobs.translate import Translator
from teinei.server.batching import Batcher, BatchKey
from teinei.server.documents import DocumentStore
from teinei.server.models import Direction, ModelPool
from teinei.server.options import ServerOptions
from teinei.types import Result, Style

_DOCUMENT_CHUNK_SIZE = 100


class Service:
    def __init__(self, options: ServerOptions) -> None:
        self.options = options
        self.served_characters = 0
        self.registry = registry = CollectorRegistry()
        self.request_seconds = Histogram(
            "teinei_request_seconds", "Requests", ["route", "status"], registry=registry
        )
        self._outcomes = Counter("teinei_segments", "Translated segments", ["outcome"], registry=registry)
        batch_sizes = Histogram(
            "teinei_batch_requests", "Requests a batch", buckets=[1, 2, 4, 8, 16, 32, 64], registry=registry
        )
        self.models = ModelPool(options)
        self.batcher = Batcher(options.max_queued_characters, batch_sizes.observe)
        self.documents = DocumentStore(options.max_documents, options.document_ttl_seconds)
        ProcessCollector(registry=registry)
        for name, description, get_value in (
            ("served_characters", "Source characters translated", lambda: self.served_characters),
            ("queued_characters", "Source characters in the queue", lambda: self.batcher.queued_characters),
            ("model_bytes", "Weights in memory", lambda: self.models.loaded_bytes),
        ):
            Gauge(f"teinei_{name}", description, registry=registry).set_function(get_value)

    def get_style(self, lang: str, keep: tuple[str, ...] = (), **overrides: Any) -> Style:
        return self.options.config.get_style(lang, keep, **overrides)

    async def get_translator(self, direction: Direction) -> Translator:
        return self.models.get_loaded(direction) or await asyncio.to_thread(
            self.models.load_translator, direction
        )

    async def translate(self, key: BatchKey, texts: list[str]) -> list[Result]:
        return self._count_outcomes(await asyncio.wrap_future(self.batcher.submit(key, texts)))

    def translate_in_chunks(self, key: BatchKey, texts: list[str]) -> list[Result]:
        """Blocks the calling thread. Other requests are translated between the chunks."""
        chunks = (
            texts[start : start + _DOCUMENT_CHUNK_SIZE]
            for start in range(0, len(texts), _DOCUMENT_CHUNK_SIZE)
        )
        chunk_results = (self.batcher.submit(key, chunk, is_admitted=True).result() for chunk in chunks)
        return self._count_outcomes([result for results in chunk_results for result in results])

    def _count_outcomes(self, results: list[Result]) -> list[Result]:
        for result in results:
            self._outcomes.labels(result.outcome).inc()
        return results

    def close(self) -> None:
        self.batcher.close()
        self.documents.close()


async def _get_service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


ServiceDependency = Annotated[Service, Depends(_get_service)]
