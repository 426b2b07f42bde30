"""The native API: the library's jobs and results, over HTTP."""

from base64 import b64encode
from dataclasses import dataclass
from pathlib import PurePath
from typing import Annotated, Any, Literal, Self

from fastapi import APIRouter, Form, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import Field, model_validator

from teinei.jobs.check import CheckOptions, check_bytes
from teinei.jobs.findings import ExpectedFormality, Finding
from teinei.jobs.rewrite import Rewriter
from teinei.judges.load import load_judge
from teinei.languages import get_language, list_languages, parse_formality
from teinei.server.batching import BatchKey
from teinei.server.deepl_requests import Parameters
from teinei.server.options import MAX_TEXTS
from teinei.server.service import Service, ServiceDependency
from teinei.text.json_blocks import iter_json_blocks
from teinei.types import Control, Detection, Formality, Gender, Result, Style

router = APIRouter(prefix="/api", tags=["teinei"])
Lang = Annotated[str, Field(examples=["de"])]
FormalityName = Annotated[
    str, Field(examples=["informal"], description="informal, formal or (ja, ko) honorific")
]


class TextsRequest(Parameters):
    texts: Annotated[list[str], Field(max_length=MAX_TEXTS)]
    keep: Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=200, default_factory=list)]


class SourcesRequest(TextsRequest):
    lang: Lang
    sources: list[str] | None = Field(None, description="Each text's English")

    @model_validator(mode="after")
    def _validate_sources(self) -> Self:
        if self.sources is not None and len(self.sources) != len(self.texts):
            raise ValueError(f"sources has {len(self.sources)} items but texts has {len(self.texts)}")
        return self


class StyleRequest(TextsRequest):
    formality: FormalityName
    exact: bool | None = None
    listener_gender: Gender | None = None
    capitalize: bool | None = None
    formal_address: Annotated[str | None, Field(max_length=50)] = None
    edit_quotations: bool | None = None

    def resolve_style(self, service: Service, lang: str) -> Style:
        overrides = self.model_dump(
            include={"exact", "listener_gender", "capitalize", "formal_address", "edit_quotations"}
        )
        return service.get_style(lang, tuple(self.keep), **overrides)


class TranslateRequest(StyleRequest):
    to: Lang
    source_lang: str = "en"
    control: Literal["auto", "edit", "tag", "none"] = "auto"


class RewriteRequest(StyleRequest, SourcesRequest):
    pass


class DetectRequest(SourcesRequest):
    judge: Literal["rules", "linear"] = "rules"


class CheckRequest(Parameters):
    file: UploadFile
    lang: str | None = None
    formality: str | None = None
    exact: bool | None = None
    listener_gender: Gender | None = None


@dataclass(frozen=True)
class CheckResponse:
    strings: int
    standards: list[ExpectedFormality]
    findings: list[Finding]
    unclear: list[Finding]
    fixed: str | None
    """The file with every suggestion applied, in Base64."""


@dataclass(frozen=True)
class LanguageInfo:
    code: str
    name: str
    levels: tuple[Formality, ...]
    translates_from: list[str]


@router.post("/translate")
async def translate_texts(request: TranslateRequest, service: ServiceDependency) -> list[Result]:
    language = get_language(request.to)
    formality, style = (
        parse_formality(language, request.formality),
        request.resolve_style(service, language.code),
    )
    translator = await service.get_translator((request.source_lang.lower(), language.code))
    results = await service.translate(
        BatchKey(translator, formality, Control(request.control), style), request.texts
    )
    service.served_characters += sum(map(len, request.texts))
    return results


@router.post("/rewrite")
def rewrite_texts(request: RewriteRequest, service: ServiceDependency) -> list[Result]:
    rewriter = Rewriter.from_names(
        request.lang, request.formality, request.resolve_style(service, request.lang)
    )
    sources: list[Any] = request.sources or [None] * len(request.texts)
    return list(map(rewriter.rewrite, request.texts, sources))


@router.post("/detect")
def detect_texts(request: DetectRequest, service: ServiceDependency) -> list[Detection]:
    style = service.get_style(request.lang, tuple(request.keep))
    return load_judge(request.judge, get_language(request.lang), style).judge(request.texts, request.sources)


@router.post("/check", response_model=CheckResponse)
def check_file(
    request: Annotated[CheckRequest, Form(media_type="multipart/form-data")], service: ServiceDependency
) -> StreamingResponse:
    """Without `lang` or `formality`, the file's stated language and its majority register."""
    name, data = PurePath(request.file.filename or "").name, request.file.file.read()
    overrides = request.model_dump(include={"exact", "listener_gender"})
    options = CheckOptions(request.lang, request.formality, service.options.config, overrides)
    (report,), expected_formalities, string_count = check_bytes(data, name, options)
    fixed_file = b64encode(report.encode_fixed_file()).decode() if report.edits else None
    response = CheckResponse(string_count, expected_formalities, report.findings, report.unclear, fixed_file)
    blocks = (block.encode(errors="backslashreplace") for block in iter_json_blocks(response))
    return StreamingResponse(blocks, media_type="application/json")


@router.get("/languages")
async def list_served_languages(service: ServiceDependency) -> list[LanguageInfo]:
    return [
        LanguageInfo(
            language.code,
            language.name,
            language.levels,
            [source for source, target in service.models.names if target == language.code],
        )
        for language in list_languages()
    ]
