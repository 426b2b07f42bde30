"""How fast `check` is on large PO files, and how its time grows."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.data import DATA
from benchmarks.process import run_teinei
from teinei.formats import read_document

SIZES = (10_000, 100_000)
_TARGET_FORMALITIES = {"de": "informal", "es": "formal", "ja": "informal"}
"""Levels that leave many strings to rewrite."""
SAMPLES = {lang: f"django-allauth.{lang}.po" for lang in ("de", "es", "ja")}


def build_large_po(lang: str, size: int) -> str:
    """A real catalog's messages over and over. A number makes each one new, so that no cache helps."""
    path = DATA / "wild" / "files" / SAMPLES[lang]
    entries = read_document(path.read_text("utf-8"), path.name).entries
    messages = (
        f'#: app/views.py:{number}\nmsgid "{entry.segment.escape(entry.key[1])} ({number})"\n'
        f'msgstr "{entry.segment.escape(entry.segment.text)} ({number})"\n'
        for number, entry in enumerate(islice(cycle(entries), size))
    )
    return "\n".join([f'msgid ""\nmsgstr "Language: {lang}\\n"\n', *messages])


def measure_check(directory: Path) -> Iterator[dict[str, object]]:
    for lang, sample in SAMPLES.items():
        run_teinei("detect", DATA / "wild" / "files" / sample)  # fills the cache of word tables
        row: dict[str, object] = {"language": lang}
        for size in SIZES:
            (directory / f"{lang}.po").write_text(build_large_po(lang, size), "utf-8")
            run = run_teinei(
                "check", "--json", "-f", _TARGET_FORMALITIES[lang], f"{lang}.po", status=1, cwd=directory
            )
            row[f"{size:,} strings"] = f"{run.seconds:.1f} s, {run.megabytes:.0f} MB"
        yield row
