"""`teinei serve`."""

import os
from typing import Annotated

from typer import Option

from teinei.cli import options as opt
from teinei.diagnostics import print_diagnostic
from teinei.errors import TeineiError, require_extra


def run_serve(
    host: Annotated[
        str, Option(metavar="ADDRESS", help="A non-loopback address requires TEINEI_API_KEY.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 selects a free port.")] = 8420,
    model: Annotated[
        list[str] | None,
        Option("--model", "-m", metavar="[CODE=]ID|DIR", help="Serve this, not the defaults. Repeatable."),
    ] = None,
    sources: Annotated[
        list[str] | None, Option("--from", metavar="CODE", help="A source language (en). Repeatable.")
    ] = None,
    honorific: Annotated[
        list[str] | None, Option(metavar="CODE", help="Map DeepL's `more` to honorific in ja or ko.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="Also accept this Host header on loopback.")
    ] = None,
    memory: Annotated[int, Option(min=1, metavar="MB", help="The limit for loaded model weights.")] = 4096,
    device: opt.Device = "auto",
    config: opt.ConfigFile = None,
) -> None:
    """Serve DeepL's v2 API, the native API and a web page."""
    from teinei.config import load_config

    with require_extra("server", "The server"):
        from teinei.server.app import run_server
        from teinei.server.options import API_KEY_VARIABLE, ServerOptions

    options = ServerOptions(
        host=host,
        key=os.environ.get(API_KEY_VARIABLE, "").strip() or None,
        allowed_hosts=tuple(name.lower() for name in allow_host or ()),
        models=_parse_models(model or []),
        honorific=frozenset(map(_parse_honorific_language, honorific or ())),
        sources=tuple(map(_parse_source_language, sources or ["en"])),
        config=load_config(config),
        device=device,
        memory_megabytes=memory,
    )
    run_server(options, port, on_listening=lambda url: print_diagnostic(f"Serving on {url}"))


def _parse_models(arguments: list[str]) -> dict[str, str]:
    """Return the models by language code. One without a `CODE=` prefix has the key ""."""
    from teinei.languages import find_language

    models = {}
    for argument in arguments:
        code, _, name = argument.partition("=")
        language = find_language(code) if name else None
        models[language.code if language else ""] = name if language else argument
    if len(models) < len(arguments):
        raise TeineiError(
            f"--model has two models for one language, got {arguments!r}: write each as CODE=MODEL"
        )
    return models


def _parse_honorific_language(code: str) -> str:
    from teinei.languages import get_language, parse_formality

    language = get_language(code)
    parse_formality(language, "honorific")
    return language.code


def _parse_source_language(code: str) -> str:
    from babel import localedata

    if not (code.isalpha() and localedata.exists(code.lower())):
        raise TeineiError(f"--from must be a language code such as en, got {code!r}")
    return code.lower()
