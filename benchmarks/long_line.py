"""Peak memory for one very long line.

    python -m benchmarks.long_line [--megabytes 9.9] [--lang de ...] [--shape plain ...] [--job check ...]

The line repeats one short formal sentence and is rewritten to informal, so most of its words are edited.
"""

import argparse
import re
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from benchmarks.data import print_table
from benchmarks.process import run_teinei

SENTENCES = {
    "de": "Haben Sie Ihr Ticket? ",
    "fr": "Avez-vous votre billet ? ",
    "es": "¿Tiene usted su billete? ",
    "it": "Lei ha il Suo biglietto? ",
    "pt-PT": "O senhor tem o seu bilhete? ",
    "pt-BR": "O senhor tem o seu bilhete? ",
    "nl": "Heeft u uw kaartje? ",
    "ru": "Вы берёте ваш билет? ",
    "hi": "क्या आप अपना टिकट लाए हैं? ",
    "ja": "切符を持っていますか。",
    "ko": "표를 가지고 있어요? ",
    "vi": "Quý vị có vé không ạ? ",
}
SOURCE_SENTENCE = "Got your ticket? "
SHAPES = {
    "plain": ("line.txt", "{}\n"),
    "tags": ("line.txt", "{}\n"),
    "source": ("line.txt", "{}\n"),
    "no-boundary": ("line.txt", "{}\n"),
    "json": ("line.json", '{{"key": "Info\\n{}"}}\n'),
    "html": ("line.html", "<p>{}</p>\n"),
    "html-tags": ("line.html", "<p>{}</p>\n"),
    "markdown": ("line.md", "{}\n"),
}
"""The file name and the template of each input."""
JOBS = {
    "rewrite": ("rewrite", "-f", "informal"),
    "rewrite-json": ("rewrite", "-f", "informal", "--json"),
    "detect-json": ("detect", "--json"),
    "detect-linear": ("detect", "--judge", "linear"),
    "check": ("check", "-f", "informal"),
}


def write_input(directory: Path, lang: str, shape: str, byte_count: int) -> list[object]:
    """Write the input files, and return the arguments that name them."""
    sentence = SENTENCES[lang]
    if shape.endswith("tags"):
        sentence = re.sub(r"\w+", r"<b>\g<0></b>", sentence, count=1)
    if shape == "no-boundary":
        sentence = re.sub("[¿?。]", "", sentence)
    count = byte_count // len(sentence.encode())
    name, template = SHAPES[shape]
    (directory / name).write_text(template.format(sentence * count), "utf-8")
    if shape != "source":
        return [name]
    (directory / "source.txt").write_text(SOURCE_SENTENCE * count + "\n", "utf-8")
    return [name, "--source", "source.txt"]


def measure_jobs(directory: Path, arguments: argparse.Namespace) -> Iterator[dict[str, object]]:
    for lang, shape in product(arguments.lang, arguments.shape):
        paths = write_input(directory, lang, shape, int(arguments.megabytes * 1e6))
        row: dict[str, object] = {"language": lang, "input": shape} | dict.fromkeys(arguments.job, "")
        for job in arguments.job:
            if (job, shape) != ("check", "source"):  # check has no --source
                run = run_teinei(*JOBS[job], "-l", lang, *paths, status=int(job == "check"), cwd=directory)
                row[job] = f"{run.megabytes:.0f} MB, {run.seconds:.0f} s"
        yield row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=float, default=9.9)
    parser.add_argument("--lang", nargs="+", choices=SENTENCES, default=["de"])
    parser.add_argument("--shape", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--job", nargs="+", choices=JOBS, default=list(JOBS))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        print_table(f"One line of {arguments.megabytes} MB", measure_jobs(Path(directory), arguments))


if __name__ == "__main__":
    main()
