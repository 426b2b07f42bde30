"""How the time for one entry of a file grows with its size. A ratio near 10 is linear."""

import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from teinei.jobs.check import check_documents
from teinei.jobs.documents import Source, detect_document, rewrite_document, translate_document
from teinei.types import Label, Outcome, Result

SENTENCE = "Haben Sie Ihr Ticket? "
UNCLEAR_SENTENCE = "Die Kinder spielten. Sie hatten <b>{}</b> Euro. Haben <i>Sie</i> Zeit? "
SMALL_SIZE = 400


def build_select(branch_count: int) -> str:
    return "{n, select, " + " ".join(f"k{index}{{Platz {index}}}" for index in range(branch_count)) + "}"


def build_catalog(text: str) -> Source:
    return Source(json.dumps({"key": text}), "de.json")


def build_po(source: str, text: str) -> Source:
    return Source(f'msgid "{source}"\nmsgstr "{text}"\n', "de.po")


def build_tagged_text(size: int) -> str:
    return "".join(map(UNCLEAR_SENTENCE.format, range(size)))


SHAPES: dict[str, Callable[[int], Source]] = {
    "ICU, shared sentences": lambda size: build_catalog(SENTENCE * (size // 6) + build_select(size // 40)),
    "ICU, one shared sentence": lambda size: build_catalog(
        "Wir danken Ihnen und " * (size // 6) + build_select(size // 40)
    ),
    "ICU, shared branch": lambda size: build_catalog(
        f"{build_select(size // 40)}. {{m, select, other{{{SENTENCE * (size // 6)}}}}}"
    ),
    "ICU, shared placeholders": lambda size: build_catalog(
        "_Datei. " + "Haben <b>Sie</b> {x}? " * (size // 6) + build_select(size // 40)
    ),
    "ICU, shared quotation": lambda size: build_catalog(
        f"Sagen Sie: „{'Hast <b>du</b> {x}? ' * (size // 6)}“ {build_select(size // 40)}"
    ),
    "ICU, long source": lambda size: build_po(
        "Do you have your ticket? " * (size // 6), SENTENCE + build_select(size // 40)
    ),
    "HTML block": lambda size: Source(f"<p>{build_tagged_text(size)}</p>", "de.html"),
    "HTML block, dense edits": lambda size: Source(f"<p>{'Haben <b>Sie</b> Zeit? ' * size}</p>", "de.html"),
    "Markdown paragraph": lambda size: Source("Haben **Sie** Ihr [Ticket](a)?\n" * size, "de.md"),
    "subtitle cue": lambda size: Source(
        f"1\n00:00:01,000 --> 00:00:02,000\n{build_tagged_text(size)}\n", "de.srt"
    ),
    "catalog string": lambda size: build_catalog("Haben <b>Sie</b>\nfür {x} Zeit?\n" * size),
    "Android string": lambda size: Source(
        f'<resources><string name="key">{build_tagged_text(size)}</string></resources>', "strings.xml"
    ),
}


def echo_translations(texts: list[str]) -> list[Result]:
    return [Result(text, Label.NEUTRAL, Outcome.NEUTRAL, (), text) for text in texts]


JOBS: dict[str, Callable[[Source], object]] = {
    "rewrite": lambda file: rewrite_document(*file, "informal", "de"),
    "detect": lambda file: detect_document(*file, "de"),
    "check": lambda file: check_documents([file], "de", "informal"),
    "translate": lambda file: translate_document(*file, "de", echo_translations, overwrite=True),
}


def measure_cpu_seconds(job: Callable[[Source], object], file: Source) -> float:
    start = time.process_time()
    job(file)
    return time.process_time() - start


def measure_growth(_directory: Path) -> Iterator[dict[str, object]]:
    for shape, build_file in SHAPES.items():
        small_file, large_file = build_file(SMALL_SIZE), build_file(10 * SMALL_SIZE)
        row: dict[str, object] = {"entry": shape, "KB": len(large_file.text) // 1000}
        for name, job in JOBS.items():
            small_seconds = min(measure_cpu_seconds(job, small_file) for _ in range(2))
            large_seconds = measure_cpu_seconds(job, large_file)
            row[name] = f"{large_seconds / small_seconds:.0f}× ({large_seconds:.2f} s)"
        yield row
