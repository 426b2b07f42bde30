"""The evaluation data, which is not part of the repository. docs/benchmarks.md describes the directory."""

import csv
import os
from collections.abc import Iterable
from pathlib import Path

from teinei.corpora.cocoa import REGISTERS as REGISTERS
from teinei.corpora.cocoa import ContrastiveCorpus, read_cocoa
from teinei.corpora.labelled import Example, read_keico
from teinei.storage import read_lines
from teinei.types import Formality

DATA = Path(os.environ.get("TEINEI_DATA") or Path(__file__).parents[2] / "shared" / "data")
T5 = "google-t5/t5-small"
LANGUAGES = ("de", "fr", "es", "it", "pt", "nl", "ru", "hi", "ja", "ko", "vi")


def load_cocoa(lang: str, split: str = "test") -> ContrastiveCorpus:
    return read_cocoa(lang, split, DATA / "cocoa")


def split_keico() -> tuple[list[Example], list[Example]]:
    """KeiCO as (train, test): every fifth sentence is for testing."""
    rows = read_keico(DATA / "keico" / "keico.csv")
    return [row for index, row in enumerate(rows) if index % 5], rows[::5]


def get_opposite_formality(formality: Formality) -> Formality:
    return Formality.INFORMAL if formality is Formality.FORMAL else Formality.FORMAL


def read_tsv_rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE))


def print_table(title: str, rows: Iterable[dict[str, object]]) -> None:
    for index, row in enumerate(rows):
        if index == 0:
            print(f"\n### {title}\n\n| " + " | ".join(row) + " |\n|" + "---|" * len(row))
        print("| " + " | ".join(map(str, row.values())) + " |", flush=True)


def format_percent(part: float, whole: float = 1) -> str:
    return f"{100 * part / (whole or 1):.1f}"
