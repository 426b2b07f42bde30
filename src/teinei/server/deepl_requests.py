"""The parameters of DeepL's v2 protocol. One that is not listed here is rejected."""

import json
import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import parse_qsl

from fastapi import Request, UploadFile
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from teinei.server.options import MAX_TEXT_BYTES, MAX_TEXTS, HttpError

_LIST_PARAMETERS = ("text", "ignore_tags", "splitting_tags", "non_splitting_tags")


def _parse_tag_names(value: object) -> object:
    parts = [value] if isinstance(value, str) else value
    if isinstance(parts, list) and all(isinstance(part, str) for part in parts):
        return re.findall(r"[^\s,]+", ",".join(parts))
    return value


def _normalize_choice(value: object) -> object:
    return str(int(value)) if isinstance(value, int) else value.lower() if isinstance(value, str) else value


Tags = Annotated[list[str], BeforeValidator(_parse_tag_names), Field(max_length=200)]
Code = Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,4})?$")]
CaseInsensitive = BeforeValidator(_normalize_choice)


class Parameters(BaseModel):
    model_config = ConfigDict(extra="forbid", str_max_length=MAX_TEXT_BYTES)


class Languages(Parameters):
    type: Literal["source", "target"] = "source"


class DocumentKey(Parameters):
    document_key: str


class Direction(Parameters):
    target_lang: Code
    source_lang: Code | None = None
    formality: Annotated[
        Literal["default", "more", "less", "prefer_more", "prefer_less"], CaseInsensitive
    ] = "default"
    enable_beta_languages: bool = False


class Translate(Direction):
    text: Annotated[list[str], Field(min_length=1, max_length=MAX_TEXTS)]
    context: str = ""
    split_sentences: Annotated[Literal["0", "1", "nonewlines"], CaseInsensitive] = "1"
    preserve_formatting: bool = False
    tag_handling: Annotated[Literal["xml", "html"] | None, CaseInsensitive] = None
    tag_handling_version: Literal["v1", "v2"] | None = None
    outline_detection: bool = True
    ignore_tags: Tags = []
    splitting_tags: Tags = []
    non_splitting_tags: Tags = []
    show_billed_characters: bool = False
    model_type: Literal["latency_optimized", "prefer_quality_optimized"] | None = None


class Document(Direction):
    file: UploadFile
    filename: str | None = None
    output_format: str | None = None


P = TypeVar("P", bound=Parameters)


async def parse_request(model_class: type[P], request: Request) -> P:
    """Clients put parameters in the query, a form or JSON, whatever the method."""
    content_type = request.headers.get("content-type", "").lower()
    values = _collect_parameters(request.query_params.multi_items())
    try:
        if "multipart" in content_type:
            values |= _collect_parameters((await request.form(max_files=1)).multi_items())
        elif "json" in content_type:
            values |= json.loads(await request.body() or "{}").items()
        else:
            values |= _collect_parameters(parse_qsl((await request.body()).decode(), True, errors="strict"))
    except (ValueError, AttributeError, RecursionError) as error:
        raise HttpError(400, "the body is neither a JSON object nor a form in UTF-8") from error
    values.pop("auth_key", None)
    return model_class.model_validate(
        {name: value for name, value in values.items() if value not in (None, "", [])}
    )


def _collect_parameters(items: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, value in items:
        if name in _LIST_PARAMETERS:
            values.setdefault(name, []).append(value)
        else:
            values[name] = value
    return values


def describe_request_body(model_class: type[Parameters], *media_types: str) -> dict[str, Any]:
    """The OpenAPI entry of a body that `parse_request` reads."""
    content = {name: {"schema": model_class.model_json_schema()} for name in media_types}
    return {"requestBody": {"required": True, "content": content}}
