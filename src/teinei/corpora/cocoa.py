"""CoCoA-MT and the IWSLT formality sets: English with a formal and an informal translation."""

from dataclasses import dataclass
from pathlib import Path

from teinei.corpora.public import download_public_corpus
from teinei.errors import TeineiError
from teinei.metrics.matched import strip_annotation
from teinei.storage import read_lines, require_same_length
from teinei.types import Formality

REGISTERS = (Formality.FORMAL, Formality.INFORMAL)
# The shared tasks' copies come first, since published scores are on them.
_EDITIONS = ("IWSLT2023/data", "IWSLT2022/data", "CoCoA-MT")


@dataclass(frozen=True)
class ContrastiveCorpus:
    english: list[str]
    annotated: dict[Formality, list[str]]
    """Each register's references, with their markers in [F]…[/F]."""

    def get_plain_references(self, formality: Formality) -> list[str]:
        return [strip_annotation(line) for line in self.annotated[formality]]

    def take_first_segments(self, count: int | None) -> "ContrastiveCorpus":
        return ContrastiveCorpus(
            self.english[:count], {formality: lines[:count] for formality, lines in self.annotated.items()}
        )


def read_contrastive(*columns: list[Path]) -> ContrastiveCorpus:
    """Read the English, formal and informal columns. Each is the concatenation of its files."""
    english, *references = lines = [
        [line for path in paths for line in read_lines(path)] for paths in columns
    ]
    require_same_length(
        (str(paths[0]), len(column_lines)) for paths, column_lines in zip(columns, lines, strict=True)
    )
    return ContrastiveCorpus(english, dict(zip(REGISTERS, references, strict=True)))


def read_cocoa(lang: str, split: str, directory: Path | None = None) -> ContrastiveCorpus:
    """Read `split` from `directory`, a clone of the upstream repository or the output of `teinei data get`.

    Without `directory`, the corpus is downloaded.
    """
    directory, lang = directory or download_public_corpus("cocoa"), lang[:2].lower()
    stems = [f"{lang}/{split}", split, *(f"{edition}/{split}/en-{lang}/*" for edition in _EDITIONS)]
    for stem in stems:
        patterns = [f"{stem}.en", *(f"{stem}.{formality}.annotated.{lang}*" for formality in REGISTERS)]
        columns = [sorted(directory.glob(pattern)) for pattern in patterns]
        if all(columns):
            return read_contrastive(*columns)
    raise TeineiError(f"{directory}: no CoCoA-MT {split} split for {lang}")
