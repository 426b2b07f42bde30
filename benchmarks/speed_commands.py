"""How soon a command answers, and how its time and memory grow with the input."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.data import DATA, LANGUAGES, REGISTERS, T5, load_cocoa
from benchmarks.process import run_teinei, write_lines
from teinei.storage import read_lines

Rows = Iterator[dict[str, object]]
_TRANSLATE = ("translate", "-t", "de", "-f", "informal", "-m", T5)


def _measure_median_seconds(*arguments: object) -> str:
    run_teinei(*arguments)
    return f"{median(run_teinei(*arguments).seconds for _ in range(5)):.2f}"


def measure_start_up(directory: Path) -> Rows:
    yield {"command": "--help", "seconds": _measure_median_seconds("--help")}
    path = write_lines(directory / "one.txt", ["Do you have your ticket?"])
    yield {"command": "translate, de", "seconds": _measure_median_seconds(*_TRANSLATE, path)}
    for lang in LANGUAGES:
        write_lines(path, load_cocoa(lang).get_plain_references(REGISTERS[0])[:1])
        seconds = _measure_median_seconds("rewrite", "-l", lang, "-f", REGISTERS[1], path)
        yield {"command": f"rewrite, {lang}", "seconds": seconds}


def _number_lines(lines: list[str], count: int) -> list[str]:
    return [f"{number}: {line}" for number, line in enumerate(islice(cycle(lines), count))]


def measure_growth(directory: Path) -> Rows:
    jobs = {"translate, de": (_TRANSLATE, read_lines(DATA / "general" / "ntrex.en.txt"), 300)}
    for lang in ("de", "es", "ru", "ja"):
        arguments = ("rewrite", "-l", lang, "-f", "informal")
        jobs[f"rewrite, {lang}"] = (arguments, load_cocoa(lang).get_plain_references(REGISTERS[0]), 3000)
    for name, (arguments, lines, count) in jobs.items():
        row: dict[str, object] = {"command": name, "segments": f"{count:,}"}
        for shape, separator in (("lines", "\n"), ("one line", " ")):
            texts = (separator.join(_number_lines(lines, size)) for size in (count, 10 * count))
            small, large = (
                run_teinei(*arguments, write_lines(directory / "growing.txt", [text])) for text in texts
            )
            row[f"{shape}: time"] = f"{large.seconds / small.seconds:.1f}×"
            row[f"{shape}: peak MB"] = f"{small.megabytes:.0f} → {large.megabytes:.0f}"
        yield row
