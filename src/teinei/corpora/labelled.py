"""Texts with their register: CoCoA-MT, KeiCO, and any CSV, TSV or JSONL."""

import csv
import json
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from teinei.corpora.cocoa import REGISTERS, ContrastiveCorpus
from teinei.corpora.public import download_public_corpus
from teinei.errors import TeineiError
from teinei.storage import BOM, read_raw_lines
from teinei.types import Formality

KEICO_LABELS = {"1": "honorific", "2": "honorific", "3": "formal", "4": "informal"}
PAPER_LABELS = {"informal": "informal", "polite": "formal", "formal": "honorific"}
"""Marrese-Taylor et al. call our formal "polite", and our honorific "formal"."""

Row = tuple[int, Mapping[str, object]]


class Example(NamedTuple):
    text: str
    formality: Formality
    source: str | None = None


def build_contrastive_examples(data: ContrastiveCorpus) -> list[Example]:
    """Return both references of each segment, adjacent, the formal one first."""
    return [
        Example(reference, formality, source)
        for source, *references in zip(data.english, *map(data.get_plain_references, REGISTERS), strict=True)
        for formality, reference in zip(REGISTERS, references, strict=True)
    ]


def read_keico(path: Path | None = None) -> list[Example]:
    return read_labelled(
        path or download_public_corpus("keico") / "keico_corpus.csv", "本文", "level", KEICO_LABELS
    )


def read_labelled(
    path: Path, text: str = "text", label: str = "label", labels: Mapping[str, str] | None = None
) -> list[Example]:
    """Read the CSV, TSV or JSONL file `path`, whose columns are named `text` and `label`.

    `labels` maps the file's labels to levels. The default is the level names, or PAPER_LABELS if the
    file has the label "polite".
    """
    records = []
    for line_number, row in _read_rows(path, (_normalize_name(text), _normalize_name(label))):
        content, name = (str(row[_normalize_name(column)]).strip() for column in (text, label))
        if content:
            records.append((line_number, unicodedata.normalize("NFC", content), _normalize_name(name)))
    if labels is None:
        has_paper_labels = any(name == "polite" for *_, name in records)
        labels = PAPER_LABELS if has_paper_labels else {formality: formality for formality in Formality}
    levels = {_normalize_name(name): Formality.parse(formality) for name, formality in labels.items()}
    for line_number, _, name in records:
        if name not in levels:
            raise TeineiError(
                f"{path}:{line_number}: unknown label {name!r}: use {', '.join(levels)}, or set labels"
            )
    return [Example(content, levels[name]) for _, content, name in records]


def _normalize_name(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().lower()


def _read_rows(path: Path, columns: tuple[str, str]) -> Iterator[Row]:
    lines = [text.removeprefix(BOM) for text in read_raw_lines(path)]
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".tsv", ".jsonl"):
        raise TeineiError(f"{path}: unsupported extension {suffix!r}: use .csv, .tsv or .jsonl")
    rows = _parse_json_rows(path, lines) if suffix == ".jsonl" else _parse_table_rows(path, lines, columns)
    for line_number, row in rows:
        if missing_columns := [column for column in columns if row.get(column) is None]:
            raise TeineiError(
                f"{path}:{line_number}: no {missing_columns[0]!r} value: add it, or remove the row"
            )
        yield line_number, row


def _parse_json_rows(path: Path, lines: list[str]) -> Iterator[Row]:
    for line_number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield line_number, {_normalize_name(key): value for key, value in json.loads(line).items()}
            except (ValueError, AttributeError, RecursionError) as error:
                raise TeineiError(
                    f"{path}:{line_number}: not a JSON object: expected one per line"
                ) from error


def _parse_table_rows(path: Path, lines: list[str], columns: tuple[str, str]) -> Iterator[Row]:
    """The header is the first row that names both `columns`. It determines the separator."""
    headers = (
        (start, separator, header)
        for start, line in enumerate(lines[:100], 1)
        for separator in ",\t;"
        if set(columns) <= set(header := list(map(_normalize_name, line.replace('"', "").split(separator))))
    )
    start, separator, header = next(headers, (0, "", []))
    if not header:
        raise TeineiError(f"{path}: no header row with {' and '.join(columns)}: add one, or name the columns")
    # Tab-separated corpora contain unescaped quotation marks.
    is_unquoted = separator == "\t" and '"' not in lines[start - 1]
    quoting = csv.QUOTE_NONE if is_unquoted else csv.QUOTE_MINIMAL
    reader = csv.reader(lines[start:], delimiter=separator, quoting=quoting, strict=True)  # type: ignore[arg-type]
    try:
        for cells in reader:
            if any(map(str.strip, cells[len(header) :])):
                raise csv.Error("more cells than the header has")
            if any(map(str.strip, cells)):
                yield start + reader.line_num, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise TeineiError(f"{path}:{start + reader.line_num}: {error}: check its quotes") from error
