"""`teinei translate`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from teinei.cli import options as opt
from teinei.storage import STDIN


def run_translate(
    to: Annotated[
        str, Option("--to", "-t", metavar="CODE", help="The target language; see `teinei models`.")
    ],
    formality: opt.FormalityName,
    file: opt.InputPath = STDIN,
    source_lang: Annotated[
        str, Option("--from", metavar="CODE", help="The source language. The model must support it.")
    ] = "en",
    model: opt.ModelName = None,
    control: Annotated[
        str, Option(metavar="METHOD", help="auto, edit, tag, rerank, prompt or none.")
    ] = "auto",
    output: opt.OutputPath = None,
    as_json: opt.Json = False,
    file_format: opt.FileFormat = None,
    overwrite: opt.Overwrite = False,
    mark_reviewed: opt.MarkReviewed = False,
    beam: Annotated[
        int | None, Option(min=1, metavar="N", help="The beam size. For rerank, the list length (100).")
    ] = None,
    judge: opt.JudgeName = "rules",
    phrases: Annotated[
        Path | None,
        Option(metavar="FILE", help="For rerank: required phrases, one per line or in [F]…[/F]."),
    ] = None,
    n_best: Annotated[
        int, Option(min=0, metavar="N", help="Print JSON with each sentence's N best hypotheses.")
    ] = 0,
    device: opt.Device = "auto",
    endpoint: Annotated[
        str | None,
        Option(metavar="URL", help="Send the text to this OpenAI-compatible server; --model names its LLM."),
    ] = None,
    prompt: Annotated[
        str, Option(metavar="NAME", help="default, zero-shot or one-shot; for a local model, prefix.")
    ] = "default",
    concurrency: Annotated[int, Option(metavar="N", help="Concurrent requests to the endpoint.")] = 4,
    timeout: Annotated[float, Option(metavar="SECONDS", help="The timeout of one endpoint request.")] = 60,
    max_tokens: Annotated[
        int | None, Option(min=1, metavar="N", help="The LLM's output limit; raise it for reasoning models.")
    ] = None,
    exact: opt.Exact = None,
    listener_gender: opt.ListenerGender = None,
    capitalize: opt.Capitalize = None,
    formal_address: opt.FormalAddress = None,
    edit_quotations: opt.EditQuotations = None,
    keep: opt.Keep = None,
    config: opt.ConfigFile = None,
) -> None:
    """Translate into a register.

    Example: echo "Do you have your ticket?" | teinei translate --to de --formality informal
    """
    from teinei.cli.json_lines import iter_json_line
    from teinei.cli.summaries import print_outcomes
    from teinei.engines.base import Endpoint
    from teinei.formats import is_document
    from teinei.jobs.lazy_translator import LazyTranslator
    from teinei.jobs.lines import translate_lines
    from teinei.jobs.outputs import open_result_output
    from teinei.languages import get_language, parse_formality
    from teinei.types import resolve_style

    # The options are validated here, before a model is downloaded.
    formality = parse_formality(get_language(to), formality)
    style = opt.create_style_provider(
        config,
        keep,
        exact=exact,
        listener_gender=listener_gender,
        capitalize=capitalize,
        formal_address=formal_address,
        edit_quotations=edit_quotations,
    )
    translator = LazyTranslator(
        to,
        control=control,
        beam=beam,
        judge=judge,
        phrases=phrases,
        n_best=n_best,
        model=model,
        source_lang=source_lang,
        style=resolve_style(style, to),
        device=device,
        endpoint=Endpoint(endpoint, concurrency, timeout, max_tokens=max_tokens) if endpoint else None,
        prompt=prompt,
    )
    as_json = as_json or n_best > 0
    destination = open_result_output(
        output,
        file,
        [phrases, config],
        file_format=file_format,
        is_report=as_json,
        overwrite=overwrite,
        allows_in_place=False,
    )
    if is_document(file, file_format):
        from teinei.cli.documents import print_document_result
        from teinei.jobs.files import translate_file

        result = translate_file(
            file,
            None if as_json else destination,
            to,
            formality,
            lambda texts: translator.translate(texts, formality),
            source_lang=source_lang,
            file_format=file_format,
            overwrite=overwrite,
            mark_reviewed=mark_reviewed,
        )
        print_document_result(result, destination, as_json)
    else:
        formatter = iter_json_line if as_json else None
        print_outcomes(translate_lines(file, destination, formality, translator, format_result=formatter))
