"""Lay out the text that recipes/t5-small.toml and recipes/test-model.toml read.

python -m benchmarks.training_data FOLDER
"""

import gzip
import random
import re
import sys
from pathlib import Path

from benchmarks.data import DATA, REGISTERS, load_cocoa
from benchmarks.process import write_lines

SEEN, UNSEEN = slice(0, None, 2), slice(1, None, 2)
"""RTL is given the English of every other test segment."""

_CHAT = ("xpersona", "wmt24-chat", "bsd", "ami", "iwslt15-ted", "coursera", "3b1b-reviewed")
_EVERYDAY = ("tatoeba", "xed-subtitles", "voita-subtitles")
_NEWS = ("wmt-newstest", "wmt22-general", "evbcorpus", "mt-geneval", "kpc-jhe")
_SOFTWARE_PAIRS = 25_000
_YOU = re.compile(r"\byou", re.IGNORECASE)


def read_bitext_rows(lang: str) -> list[list[str]]:
    with gzip.open(DATA / "bitext" / f"train.{lang}.tsv.gz", "rt", encoding="utf-8", newline="\n") as file:
        return [line.rstrip("\n").split("\t") for line in file]


def sample_english() -> list[str]:
    """Mostly speech that addresses someone, with enough news to keep the general quality."""
    origin = {row[0]: row[2] for lang in ("ja", "ko", "vi", "pt", "ru") for row in read_bitext_rows(lang)}
    shares = [
        (_CHAT, True, 4500),
        (_EVERYDAY, True, 2500),
        (_NEWS, True, 500),
        (_CHAT, False, 1500),
        (_NEWS, False, 1500),
    ]
    lines = []
    for names, addressed, count in shares:
        pool = [
            text
            for text, name in origin.items()
            if name.startswith(names) and bool(_YOU.search(text)) == addressed and 20 <= len(text) <= 160
        ]
        lines += random.Random(1).sample(pool, min(count, len(pool)))
    return lines


def sample_bitext(lang: str) -> list[str]:
    """All the speech and news, and a sample of the software strings that would otherwise swamp them."""
    prose, software = [], []
    for source, target, name in read_bitext_rows(lang):
        (prose if name.startswith(_CHAT + _EVERYDAY + _NEWS) else software).append(f"{source}\t{target}")
    return prose + random.Random(1).sample(software, _SOFTWARE_PAIRS)


def main(directory: Path) -> None:
    directory.mkdir(parents=True, exist_ok=True)
    write_lines(directory / "english.txt", sample_english())
    for lang in ("ko", "vi", "pt", "ru"):
        write_lines(directory / f"bitext.{lang}.tsv", sample_bitext(lang))
        write_lines(directory / f"sources.{lang}.en", load_cocoa(lang).english[SEEN])
    for lang in ("ko", "vi"):
        annotated = load_cocoa(lang, "train")
        write_lines(directory / f"annotated.{lang}.en", annotated.english)
        for formality in REGISTERS:
            write_lines(directory / f"{formality}.{lang}", annotated.annotated[formality])
    (directory / "test-model").unlink(missing_ok=True)
    (directory / "test-model").symlink_to(DATA.resolve() / "test-model")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
