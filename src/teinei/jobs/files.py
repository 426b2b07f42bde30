"""Translating and rewriting one file into another, with the lock file that protects manual text."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from teinei.errors import IncompatibleOutputError, TeineiError
from teinei.formats import (
    decode_document,
    encode_document,
    is_document,
    read_document,
    read_document_bytes,
    resolve_extension,
)
from teinei.formats.metadata import group_by_locale
from teinei.formats.translation import is_same_language
from teinei.jobs.documents import (
    DocumentResult,
    LocatedResult,
    Source,
    detect_document,
    rewrite_document,
    translate_document,
)
from teinei.storage import OutputFile, get_display_name
from teinei.types import DEFAULT_STYLE, Detection, Formality, Result, StyleProvider
from teinei.updates.base import Tracking
from teinei.updates.lock_file import LockFile

Destination = OutputFile | Path | str | None
"""None computes the result and writes nothing."""


class _InputFile(NamedTuple):
    data: bytes
    source: Source


def _read_input(path: Path, file_format: str | None = None) -> _InputFile:
    """Read and decode a document. `file_format` overrides the extension of `path`."""
    data, name = read_document_bytes(path), get_display_name(path)
    return _InputFile(data, Source(decode_document(data, name, file_format), name, file_format))


def translate_file(
    path: Path | str,
    output: Destination,
    to: str,
    formality: str,
    translate: Callable[[list[str]], Sequence[Result]],
    *,
    source_lang: str = "en",
    file_format: str | None = None,
    overwrite: bool = False,
    mark_reviewed: bool = False,
) -> DocumentResult:
    """Translate the document at `path` into `output`, updating `output` if it exists.

    Args:
        formality: The level that `translate` produces. It is recorded in the lock file.
        translate: As for `translate_document`.
        overwrite: Also replace text that a person wrote or corrected.
        mark_reviewed: Accept the existing text that would be reported as stale.
    """
    output = _open_destination(output)
    input_file = _read_input(Path(path), file_format)
    is_in_place = output is not None and output.is_same_file(Path(path))
    replaces_input = is_in_place and not _is_bilingual_for(input_file.source, to)
    if replaces_input and not overwrite:
        raise IncompatibleOutputError(f"{path} is the input file, so its text would be lost")

    def build_result(existing: Source | None, tracking: Tracking) -> DocumentResult:
        text, name, _ = input_file.source
        return translate_document(
            text,
            name,
            to,
            translate,
            None if replaces_input else existing,
            overwrite=overwrite,
            source_lang=source_lang,
            file_format=file_format,
            tracking=tracking,
        )

    tracking = Tracking(None, Formality.parse(formality), mark_reviewed)
    return _update_output(input_file, output, build_result, tracking, overwrite)


def rewrite_file(
    path: Path | str,
    output: Destination,
    formality: str,
    lang: str | None = None,
    source_path: Path | str | None = None,
    *,
    style: StyleProvider = DEFAULT_STYLE,
    file_format: str | None = None,
    overwrite: bool = False,
    mark_reviewed: bool = False,
) -> DocumentResult:
    """Rewrite the document at `path` into `output`, which is updated if it exists and is another file.

    `source_path` is the English original. The other parameters are those of `translate_file`.
    """
    source_paths = [Path(source_path)] if source_path else []
    output = _open_destination(output, source_paths)
    input_file = _read_input(Path(path), file_format)
    english = _read_english(source_paths[0], file_format) if source_paths else None
    text, name, _ = input_file.source

    def build_result(existing: Source | None, tracking: Tracking | None) -> DocumentResult:
        return rewrite_document(
            text,
            name,
            formality,
            lang,
            english,
            style=style,
            file_format=file_format,
            existing=existing,
            overwrite=overwrite,
            tracking=tracking,
        )

    if output is None or output.is_stream or output.is_same_file(Path(path)):
        return _write_untracked(input_file, output, build_result(None, None))
    tracking = Tracking(None, Formality.parse(formality), mark_reviewed)
    return _update_output(input_file, output, build_result, tracking, overwrite)


def detect_file(
    path: Path,
    lang: str | None = None,
    source_path: Path | None = None,
    *,
    judge: str = "rules",
    style: StyleProvider = DEFAULT_STYLE,
    file_format: str | None = None,
) -> list[LocatedResult[Detection]]:
    """Label each entry of the document at `path`. `source_path` is the English original."""
    text, name, _ = _read_input(path, file_format).source
    english = _read_english(source_path, file_format) if source_path else None
    return detect_document(text, name, lang, english, judge=judge, style=style, file_format=file_format)


def _read_english(path: Path, file_format: str | None) -> Source:
    """`file_format` is that of the translation. It applies unless the extension of `path` is a known one."""
    return _read_input(path, None if is_document(path) else file_format).source


def _open_destination(output: Destination, inputs: Sequence[Path] = ()) -> OutputFile | None:
    return OutputFile(Path(output), inputs) if isinstance(output, str | Path) else output


def _is_bilingual_for(source: Source, to: str) -> bool:
    """Whether `source` is bilingual, and any translations in it are in the language `to`."""
    document = read_document(*source)
    return document.is_bilingual and all(
        not locale or is_same_language(locale, to) for locale in group_by_locale(document)
    )


def _write_untracked(
    input_file: _InputFile, output: OutputFile | None, result: DocumentResult
) -> DocumentResult:
    if output is not None:
        _, name, file_format = input_file.source
        output.write(encode_document(result.text, name, input_file.data, file_format))
    return result


def _update_output(
    input_file: _InputFile,
    output: OutputFile | None,
    build_result: Callable[[Source | None, Tracking], DocumentResult],
    tracking: Tracking,
    overwrite: bool,
) -> DocumentResult:
    if output is None or output.is_stream:
        return _write_untracked(input_file, output, build_result(None, tracking))
    file_format = input_file.source.file_format or resolve_extension(input_file.source.name)[1:] or "text"
    existing = None
    try:
        existing = _read_input(output.path, file_format) if output.path.exists() else None
    except TeineiError as error:
        if not overwrite:
            raise IncompatibleOutputError(str(error)) from error
    lock_file = LockFile(output.path)
    result = build_result(existing and existing.source, replace(tracking, record=lock_file.record))

    failures = [segment.result for segment in result.segments if segment.result.missing]
    if failures and not result.is_update and output.has_content():
        raise TeineiError(
            f"{output.path} is unchanged, because {len(failures)} segments got no translation "
            f"({failures[0].reasons[0]}): run again, or delete it to accept a partial translation"
        )
    original = existing if existing and result.is_update else input_file
    data = encode_document(result.text, str(output.path), original.data, file_format)
    with lock_file.stage_record(result.record) if result.record else nullcontext():
        if existing and data == existing.data:
            output.require_unchanged()
        else:
            output.write(data)
    return result
