"""DeepL's v2 protocol."""

import asyncio
import re
from concurrent.futures import Future, wait
from functools import partial
from pathlib import PurePath
from typing import Any

from babel import Locale
from fastapi import APIRouter, Request, Response

from teinei.errors import TeineiError
from teinei.formats import decode_document, encode_document, read_document
from teinei.jobs.documents import translate_document
from teinei.languages import get_language
from teinei.server import deepl_requests as requests
from teinei.server.batching import BatchKey
from teinei.server.deepl_markup import list_segments, translate_markup
from teinei.server.deepl_requests import describe_request_body, parse_request
from teinei.server.documents import TranslatedDocument
from teinei.server.middleware import log_failure
from teinei.server.options import HttpError
from teinei.server.service import Service, ServiceDependency
from teinei.server.source_language import detect_source_language
from teinei.types import Control, Formality, Gender, Outcome, Result

router = APIRouter(tags=["DeepL"])
_BODY_MEDIA_TYPES = ("application/json", "application/x-www-form-urlencoded")
_NO_LIMIT = 1_000_000_000_000
_SALUTATION = re.compile(r"\b(?:Dear|Hello|Hi),? (?:(Mr|Sir)|Ms|Mrs|Miss|Madam)\b(?!\.? ?(?:or|and|/))")


async def _create_batch_key(
    service: Service, request: requests.Direction, source: str, context: str = ""
) -> BatchKey:
    target = get_language(request.target_lang).code
    if request.formality.endswith("less"):
        formality = Formality.INFORMAL
    else:
        formality = Formality.HONORIFIC if target in service.options.honorific else Formality.FORMAL
    control = Control.NONE if request.formality == "default" else Control.AUTO
    greeting = _SALUTATION.search(context)
    gender = greeting and (Gender.MASCULINE if greeting[1] else Gender.FEMININE)
    style = service.get_style(target, listener_gender=gender)
    return BatchKey(await service.get_translator((source, target)), formality, control, style)


def _get_source_language(service: Service, request: requests.Direction, text: str) -> str:
    code = request.source_lang
    return (
        re.split("[-_]", code.lower())[0] if code else detect_source_language(text, service.options.sources)
    )


@router.post("/v2/translate", openapi_extra=describe_request_body(requests.Translate, *_BODY_MEDIA_TYPES))
async def translate_text(http_request: Request, service: ServiceDependency) -> dict[str, Any]:
    """With a formality, each translation also has `unresolved`: why it may not be in that register."""
    request = await parse_request(requests.Translate, http_request)
    target = get_language(request.target_lang).code

    def plan_texts() -> list[tuple[str, list[str]]]:
        return [
            (_get_source_language(service, request, text), list_segments(text, request, target))
            for text in request.text
        ]

    def build_translation(text: str, source: str, segments: list[str]) -> dict[str, Any]:
        results = results_by_source[source]
        translation: dict[str, Any] = {
            "detected_source_language": source.upper(),
            "text": translate_markup(text, request, target, lambda texts: [results[text] for text in texts]),
            "billed_characters": len(text),
        }
        reported = [
            results[segment]
            for segment in segments
            if request.formality != "default" or results[segment].missing
        ]
        if reported:
            translation["unresolved"] = [reason for result in reported for reason in result.reasons]
        if request.model_type:
            translation["model_type_used"] = "latency_optimized"
        if request.tag_handling:
            translation["tag_handling_version"] = request.tag_handling_version or "v1"
        return translation

    # For a small request, switching threads takes longer than the work.
    is_small = len(request.text) < 5 and sum(map(len, request.text)) < 2000
    plans = plan_texts() if is_small else await asyncio.to_thread(plan_texts)
    results_by_source: dict[str, dict[str, Result]] = {}
    for source in {source for source, _ in plans}:
        batch_key = await _create_batch_key(service, request, source, request.context)
        texts = [segment for text_source, segments in plans if text_source == source for segment in segments]
        results = await service.translate(batch_key._replace(split=request.split_sentences != "0"), texts)
        results_by_source[source] = dict(zip(texts, results, strict=True))
    lazy_translations = map(build_translation, request.text, *zip(*plans, strict=True))
    translations = list(lazy_translations) if is_small else await asyncio.to_thread(list, lazy_translations)
    service.served_characters += sum(map(len, request.text))
    return {"translations": translations}


@router.post("/v2/languages", include_in_schema=False)
@router.get("/v2/languages")
async def list_v2_languages(http_request: Request, service: ServiceDependency) -> list[dict[str, Any]]:
    """`type` is source (the default) or target."""
    is_target = (await parse_request(requests.Languages, http_request)).type == "target"
    codes = dict.fromkeys(direction[is_target] for direction in service.models.names)
    return [
        {"language": code.upper(), "name": _get_language_name(code)}
        | ({"supports_formality": True} if is_target else {})
        for code in codes
    ]


@router.get("/v3/languages")
async def list_v3_languages(resource: str, service: ServiceDependency) -> list[dict[str, Any]]:
    """Newer clients request this instead of /v2/languages and /v2/glossary-language-pairs."""
    directions = service.models.names if resource in ("translate_text", "translate_document") else {}
    sources, targets = {source for source, _ in directions}, {target for _, target in directions}
    stable = {"status": "stable"}
    return [
        {"lang": code, "name": _get_language_name(code), **stable}
        | {"usable_as_source": code in sources, "usable_as_target": code in targets}
        | {"features": {"tag_handling": stable} | ({"formality": stable} if code in targets else {})}
        for code in sorted(sources | targets)
    ]


def _get_language_name(code: str) -> str | None:
    return Locale.parse(code, sep="-").english_name


@router.post("/v2/usage", include_in_schema=False)
@router.get("/v2/usage")
async def get_usage(service: ServiceDependency) -> dict[str, int]:
    """The characters translated since the server started."""
    return {"character_count": service.served_characters, "character_limit": _NO_LIMIT}


@router.get("/v2/glossary-language-pairs")
async def list_glossary_language_pairs() -> dict[str, list[Any]]:
    """None: teinei has no glossaries."""
    return {"supported_languages": []}


@router.post("/v2/document", openapi_extra=describe_request_body(requests.Document, "multipart/form-data"))
async def upload_document(http_request: Request, service: ServiceDependency) -> dict[str, str]:
    try:
        request = await parse_request(requests.Document, http_request)
        data = await request.file.read()
    finally:
        await http_request.close()
    name = PurePath(request.filename or request.file.filename or "").name
    extension = PurePath(name).suffix[1:].lower()
    if (request.output_format or "").lower() not in ("", extension):
        raise HttpError(
            400, f"output_format must be the file's format {extension!r}, got {request.output_format!r}"
        )

    def decode_upload() -> tuple[str, str]:
        text = decode_document(data, name)
        entries = read_document(text, name).entries[:50]
        return text, _get_source_language(
            service, request, " ".join(entry.source or entry.segment.get_plain_text() for entry in entries)
        )

    text, source = await asyncio.to_thread(decode_upload)
    batch_key = await _create_batch_key(service, request, source)

    def translate_upload() -> TranslatedDocument:
        translate = partial(service.translate_in_chunks, batch_key)
        result = translate_document(text, name, request.target_lang, translate, source_lang=source)
        reported = (
            segment
            for segment in result.segments
            if batch_key.control is Control.AUTO or segment.result.missing
        )
        lines = [segment.line for segment in reported if segment.result.outcome is Outcome.UNRESOLVED]
        lines = sorted([*lines, *(notice.line for notice in result.stale)])
        characters = sum(len(segment.text) for segment in result.segments)
        return TranslatedDocument(encode_document(result.text, name, data), characters, lines)

    document_id, key = service.documents.add_document(translate_upload)
    return {"document_id": document_id, "document_key": key}


async def _find_document(
    document_id: str, http_request: Request, service: Service
) -> Future[TranslatedDocument]:
    return service.documents.get_result(
        document_id, (await parse_request(requests.DocumentKey, http_request)).document_key
    )


def _describe_error(error: BaseException) -> str:
    if isinstance(error, TeineiError | HttpError):
        return str(error)
    log_failure(error)
    return "internal error"


@router.post(
    "/v2/document/{document_id}",
    openapi_extra=describe_request_body(requests.DocumentKey, *_BODY_MEDIA_TYPES),
)
async def get_document_status(
    document_id: str, http_request: Request, service: ServiceDependency
) -> dict[str, Any]:
    """A finished document also has `unresolved_lines`."""
    future = await _find_document(document_id, http_request, service)
    # Clients poll every five seconds: waiting briefly here avoids that delay for a small document.
    await asyncio.to_thread(wait, [future], 1)
    status: dict[str, Any] = {"document_id": document_id}
    if not future.done():
        return status | {"status": "translating" if future.running() else "queued"}
    if error := future.exception():
        return status | {"status": "error", "error_message": _describe_error(error)}
    _, characters, lines = future.result()
    return status | {"status": "done", "billed_characters": characters, "unresolved_lines": lines}


@router.post(
    "/v2/document/{document_id}/result",
    openapi_extra=describe_request_body(requests.DocumentKey, *_BODY_MEDIA_TYPES),
)
async def download_document(document_id: str, http_request: Request, service: ServiceDependency) -> Response:
    future = await _find_document(document_id, http_request, service)
    if not future.done():
        raise HttpError(503, "the document is not ready")
    service.documents.remove_document(document_id)
    if error := future.exception():
        raise HttpError(400, _describe_error(error))
    service.served_characters += future.result().characters
    return Response(future.result().content, media_type="application/octet-stream")
