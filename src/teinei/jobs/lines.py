"""Rewriting, translating and labelling plain text, one segment a line, as the lines arrive."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from teinei.errors import TeineiError
from teinei.jobs.document_evidence import EvidenceCollector
from teinei.jobs.outcomes import OutcomeCounter
from teinei.jobs.rewrite import Rewriter
from teinei.jobs.text_output import open_text_output, write_blocks
from teinei.jobs.workers import WorkerPool
from teinei.languages import get_language
from teinei.storage import (
    BOM,
    STDIN,
    OutputFile,
    get_display_name,
    read_line_batches,
    read_raw_lines,
    require_same_length,
    strip_line,
)
from teinei.text.windows import MAX_UNSPLIT_LENGTH
from teinei.types import Detection, Result, StyleProvider, resolve_style

if TYPE_CHECKING:
    from teinei.jobs.lazy_translator import LazyTranslator
    from teinei.judges.base import Judge

ResultFormatter = Callable[[Result], Iterable[str]]
"""Returns the blocks of text to write for one result."""


class _LineBatch(NamedTuple):
    raw_lines: list[str]
    """With their line endings and BOM."""
    texts: list[str]
    sources: Sequence[str | None]


def rewrite_lines(
    path: Path,
    output: OutputFile,
    formality: str,
    lang: str | None,
    source: Path | None,
    *,
    style: StyleProvider,
    format_result: ResultFormatter | None = None,
) -> OutcomeCounter:
    """Rewrite each line of `path` into `output`. Large input starts worker processes.

    Args:
        source: The line-aligned English.
        format_result: By default, each result's text is written with its line's BOM and line ending.
    """
    lang = _require_lang(lang)
    rewriter = Rewriter.from_names(lang, formality, resolve_style(style, lang))
    collector = EvidenceCollector(rewriter.language, rewriter.style)
    if path != STDIN and path.is_file() and (source is None or (source != STDIN and source.is_file())):
        collector.add_segments(
            segment
            for _, texts, sources in _read_batches(path, source)
            for segment in zip(texts, sources, strict=True)
        )
        collector.remaining_count = 0
    with WorkerPool() as workers:
        return _write_results(
            _read_batches(path, source),
            partial(_rewrite_batch, rewriter, collector, workers),
            OutcomeCounter(get_display_name(path)),
            output,
            format_result,
        )


def _rewrite_batch(
    rewriter: Rewriter, collector: EvidenceCollector, workers: WorkerPool, batch: _LineBatch
) -> list[Result]:
    """A stream cannot be read ahead, so the evidence for each of its lines is the lines before it."""
    results = []
    for segment in islice(zip(batch.texts, batch.sources, strict=True), collector.remaining_count):
        results.append(replace(rewriter, document=collector.get_evidence()).rewrite(*segment))
        collector.add_segments([segment])
    rewrite_line = replace(rewriter, document=collector.get_evidence()).rewrite
    return results + list(
        workers.map(rewrite_line, batch.texts[len(results) :], batch.sources[len(results) :])
    )


def translate_lines(
    path: Path,
    output: OutputFile,
    formality: str,
    translator: "LazyTranslator",
    *,
    format_result: ResultFormatter | None = None,
) -> OutcomeCounter:
    """Translate each line of `path` into `output`. `format_result` is as for `rewrite_lines`."""
    batches = _read_batches(path)
    # An unreadable file fails before the model is downloaded. Standard input may wait for the user.
    first_batches = [] if path == STDIN else list(islice(batches, 1))
    translator.load_translator()
    return _write_results(
        chain(first_batches, batches),
        lambda batch: translator.translate(batch.texts, formality),
        OutcomeCounter(get_display_name(path)),
        output,
        format_result,
    )


def detect_lines(
    path: Path,
    output: OutputFile,
    lang: str | None,
    source: Path | None,
    *,
    judge: str,
    style: StyleProvider,
    format_detection: Callable[[Detection], str],
    stream_detection: Callable[[Detection], Iterable[str]] | None = None,
) -> None:
    """Write the detection of each line of `path` to `output`. Large input starts worker processes.

    Args:
        format_detection: Returns the text to write. It may run in a worker, so it must be picklable.
        stream_detection: Yields that text in blocks, for a long line whose text is too large for one string.
    """
    from teinei.judges.load import load_judge

    lang = _require_lang(lang)
    loaded_judge = load_judge(judge, get_language(lang), resolve_style(style, lang))
    detect_line = partial(_detect_line, loaded_judge, format_detection)
    with open_text_output(output) as write, WorkerPool() as workers:
        for _, texts, sources in _read_batches(path, source):
            blocks: Iterable[str]
            if stream_detection and max(map(len, texts)) > MAX_UNSPLIT_LENGTH:
                blocks = chain.from_iterable(map(stream_detection, loaded_judge.judge(texts, sources)))
            elif judge.lower() in ("rules", "linear"):
                blocks = workers.map(detect_line, texts, sources)
            else:  # A Transformer batches its input, and uses all cores by itself.
                blocks = map(format_detection, loaded_judge.judge(texts, sources))
            write_blocks(write, blocks)


def _detect_line(
    judge: "Judge", format_detection: Callable[[Detection], str], text: str, source: str | None
) -> str:
    return format_detection(judge.judge([text], [source])[0])


def _require_lang(lang: str | None) -> str:
    if lang is None:
        raise TeineiError("plain text does not state its language: pass `lang`")
    return lang


def _read_batches(path: Path, source: Path | None = None) -> Iterator[_LineBatch]:
    if source is None:
        for raw_lines in read_line_batches(path):
            yield _LineBatch(raw_lines, list(map(strip_line, raw_lines)), [None] * len(raw_lines))
        return
    if source == path == STDIN:
        raise TeineiError("the input and `source` cannot both be standard input: pass one as a file")
    if path.is_file() and source.is_file():  # fail before any output
        require_same_length((str(file), sum(map(len, read_line_batches(file)))) for file in (path, source))
    source_lines = map(strip_line, read_raw_lines(source))
    batches = read_line_batches(path)
    line_count = source_count = 0
    for raw_lines in batches:
        sources = list(islice(source_lines, len(raw_lines)))
        line_count, source_count = line_count + len(raw_lines), source_count + len(sources)
        if line_count > source_count:
            break
        yield _LineBatch(raw_lines, list(map(strip_line, raw_lines)), sources)
    lengths = line_count + sum(map(len, batches)), source_count + sum(1 for _ in source_lines)
    require_same_length(zip(map(get_display_name, (path, source)), lengths, strict=True))


def _write_results(
    batches: Iterable[_LineBatch],
    process_batch: Callable[[_LineBatch], list[Result]],
    counter: OutcomeCounter,
    output: OutputFile,
    format_result: ResultFormatter | None,
) -> OutcomeCounter:
    with open_text_output(output) as write:
        for batch in batches:
            results = process_batch(batch)
            for result in results:
                counter.add_result(result)
            if format_result:
                write_blocks(write, chain.from_iterable(map(format_result, results)))
            else:
                write_blocks(write, map(_replace_line_text, batch.raw_lines, results))
        if output.has_content():
            counter.require_any_translation(output.path)
    return counter


def _replace_line_text(raw_line: str, result: Result) -> str:
    return BOM * raw_line.startswith(BOM) + result.text + raw_line[len(raw_line.rstrip("\r\n")) :]
