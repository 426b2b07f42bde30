"""Exporting the public data sets as plain files."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from teinei.corpora.cocoa import read_cocoa
from teinei.corpora.public import download_public_corpus
from teinei.errors import TeineiError
from teinei.languages import list_languages
from teinei.storage import OutputFile, wrap_os_errors


def export_public_data(output_directory: Path) -> Iterator[Path]:
    """Download CoCoA-MT and KeiCO into `output_directory`, yielding each file's path once it is written."""
    cocoa_directory, keico_directory = download_public_corpus("cocoa"), download_public_corpus("keico")
    contents = {"keico/keico.csv": (keico_directory / "keico_corpus.csv").read_bytes()}
    for lang in {language.code[:2] for language in list_languages()}:
        for split in ("train", "test"):
            with suppress(TeineiError):  # Russian has no train split.
                contents |= _encode_cocoa_split(lang, split, cocoa_directory)
    for name, content in sorted(contents.items()):
        path = output_directory / name
        with wrap_os_errors(output_directory):
            path.parent.mkdir(parents=True, exist_ok=True)
        OutputFile(path).write(content)
        yield path


def _encode_cocoa_split(lang: str, split: str, cocoa_directory: Path) -> dict[str, bytes]:
    """Return the content of the English file and of each reference file, by relative path."""
    corpus = read_cocoa(lang, split, cocoa_directory)
    columns = {f"{formality}.annotated.{lang}": lines for formality, lines in corpus.annotated.items()}
    return {
        f"cocoa/{lang}/{split}.{suffix}": "".join(f"{line}\n" for line in lines).encode()
        for suffix, lines in (columns | {"en": corpus.english}).items()
    }
