"""Records teinei's complete results, and compares a later commit's with them, to prove a refactoring neutral.

    python -m benchmarks.snapshot write DIRECTORY [PART...]
    python -m benchmarks.snapshot compare DIRECTORY [PART...] [--step N] [--show N]

A part is a language code, `files` or `interface`.
Only documented names are imported, so that any commit can run it.
"""

import argparse
import csv
import dataclasses
import gzip
import json
import os
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import teinei
from teinei.formats import decode_document
from teinei.jobs.check import check_documents
from teinei.jobs.documents import Source, detect_document, rewrite_document, translate_document

ROOT = Path(__file__).parents[1]
DATA = Path(os.environ.get("TEINEI_DATA") or ROOT.parent / "shared" / "data")
LANGUAGES = ("de", "es", "fr", "hi", "it", "ja", "ko", "nl", "pt-BR", "pt-PT", "ru", "vi")
COMMANDS = (
    "",
    "translate",
    "rewrite",
    "detect",
    "check",
    "score",
    "compare",
    "serve",
    "models",
    "train",
    "data",
)
SAMPLE_SIZE = 4000
STYLES = (
    {"exact": True, "listener_gender": "feminine", "capitalize": True},
    {"exact": True, "listener_gender": "masculine", "capitalize": False, "formal_address": "quý khách"},
)
Pair = tuple[str, str]


def read_lines(path: Path) -> list[str]:
    return (
        (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())
        .decode()
        .split("\n")
    )


def read_rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def list_case_pairs(lang: str) -> Iterator[Pair]:
    """Each text with its English, from the test cases and the tables of hard sentences."""
    for row in read_rows(ROOT / "tests" / "languages" / "cases" / f"{lang}.tsv"):
        yield row["text"].replace("\\n", "\n"), row["source"].replace("\\n", "\n")
    for path in (DATA / "wild" / "editing.tsv", DATA / "wild" / "traps.tsv"):
        for row in (row for row in read_rows(path) if row["lang"][:2] == lang[:2]):
            texts = (row.get(column, "") for column in ("text", "informal", "formal", "honorific"))
            yield from ((text.split(" ||| ")[0], row["english"]) for text in texts)


def list_corpus_pairs(lang: str) -> Iterator[Pair]:
    """All of CoCoA-MT and FLORES, and a seeded sample of each larger corpus."""
    code = lang[:2]
    for path in sorted((DATA / "cocoa" / code).glob("*.annotated.*")):
        texts = (re.sub(r"\[/?F\]", "", line) for line in read_lines(path))
        yield from zip(texts, read_lines(path.with_name(f"{path.name.split('.')[0]}.en")), strict=True)
    yield from zip(
        *(read_lines(DATA / "general" / f"flores.{name}.txt") for name in (code, "en")), strict=True
    )
    rows = [row for path in sorted((DATA / "wild" / "pairs").glob(f"{code}.*")) for row in read_rows(path)]
    corpora = [
        [(row[formality], row.get("english", "")) for row in rows for formality in ("formal", "informal")]
    ]
    paths = (DATA / "address" / f"address.{lang}.tsv.gz", DATA / "bitext" / f"train.{lang}.tsv.gz")
    for path in [path for path in paths if path.exists()][:1]:
        corpora.append([(row[1], row[0]) for line in read_lines(path) if len(row := line.split("\t")) > 1])
    if lang == "ja":
        corpora.append([(row[0], "") for row in csv.reader(read_lines(DATA / "keico" / "keico.csv")) if row])
    for corpus, size in zip(corpora, (SAMPLE_SIZE // 4, SAMPLE_SIZE, SAMPLE_SIZE // 2), strict=False):
        yield from random.Random(0).sample(corpus, min(size, len(corpus)))


def list_inputs(part: str) -> list[Any]:
    if part == "interface":
        return [*COMMANDS, "/openapi.json"]
    if part == "files":
        directories = (ROOT / "tests" / "formats" / "samples", DATA / "wild" / "files")
        paths = (path for directory in directories for path in sorted(directory.iterdir()))
        return [[path.name, decode_document(path.read_bytes(), path.name)] for path in paths]
    case_pairs = dict.fromkeys(pair for pair in list_case_pairs(part) if pair[0])
    pairs = case_pairs | dict.fromkeys(pair for pair in list_corpus_pairs(part) if pair[0])
    return [[*pair, index < len(case_pairs) or index % 8 == 0] for index, pair in enumerate(pairs)]


def run_text(lang: str, text: str, english: str, varies_style: bool) -> Iterator[tuple[str, Any]]:
    levels = ["informal", "formal", *["honorific"] * (lang in ("ja", "ko"))]
    for source in dict.fromkeys([None, english or None]):
        for judge in ("rules", "linear"):
            yield f"{judge} {source=}", teinei.detect(text, lang, source, judge=judge)
        for formality in levels:
            yield f"{formality} {source=}", teinei.rewrite(text, lang, formality, source)
    for style in STYLES if varies_style else ():
        for formality in levels:
            yield (
                f"{formality} {style}",
                teinei.rewrite(text, lang, formality, english, style=teinei.Style(**style)),
            )


def run_file(name: str, text: str) -> Iterator[tuple[str, Any]]:
    def copy_texts(texts: list[str]) -> list[teinei.Result]:
        return [teinei.Result(text, teinei.Label.NEUTRAL, teinei.Outcome.NEUTRAL, (), text) for text in texts]

    if ".en." in name:
        yield "translate", translate_document(text, name, "ru", copy_texts).text
        return
    yield "detect", [segment.result for segment in detect_document(text, name)]
    for formality in ("informal", "formal"):
        result = rewrite_document(text, name, formality)
        yield f"rewrite {formality}", [result.text, [segment.result for segment in result.segments]]
        (report,) = check_documents([Source(text, name)], formality=formality)
        yield f"check {formality}", report.findings


def run_interface(command: str) -> Iterator[tuple[str, Any]]:
    if command != "/openapi.json":
        arguments = [sys.executable, "-m", "teinei", *command.split(), "--help"]
        yield (
            "help",
            subprocess.run(arguments, capture_output=True, text=True, check=True).stdout.splitlines(),
        )
        return
    from urllib.request import urlopen

    arguments = [sys.executable, "-m", "teinei", "serve", "--port", "0"]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr is not None
            schema = json.load(urlopen(server.stderr.readline().split()[-1] + command))
        finally:
            server.terminate()
    for path, operations in schema["paths"].items():
        yield path, inline_schemas(operations, schema["components"]["schemas"])


def inline_schemas(value: Any, schemas: dict[str, Any]) -> Any:
    """Resolve references, and drop the fields that FastAPI derives from Python names and docstrings."""
    if isinstance(value, list):
        return [inline_schemas(item, schemas) for item in value]
    if not isinstance(value, dict):
        return value
    if "$ref" in value:
        return inline_schemas(schemas[value["$ref"].rpartition("/")[2]], schemas)
    derived_keys = ("title", "summary", "description", "operationId")
    return {key: inline_schemas(item, schemas) for key, item in value.items() if key not in derived_keys}


def convert_dataclass(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def compute_results(part: str, item: Any) -> dict[str, Any]:
    if part == "interface":
        results = run_interface(item)
    else:
        results = run_file(*item) if part == "files" else run_text(part, *item)
    return json.loads(json.dumps(dict(results), default=convert_dataclass))


def find_differences(expected: Any, actual: Any, path: str = "") -> Iterator[str]:
    """A field that only `actual` has is no difference."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from find_differences(value, actual.get(key), f"{path}/{key}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            yield from find_differences(*pair, f"{path}/{index}")
    elif expected != actual:
        yield f"{path}\n  - {str(expected)[:600]}\n  + {str(actual)[:600]}"


def compare_part(path: Path, part: str, step: int, max_shown: int) -> int:
    lines = read_lines(path)[:-1][::step]
    difference_count = 0
    for item, expected in map(json.loads, lines):
        if difference := next(find_differences(expected, compute_results(part, item)), None):
            difference_count += 1
            if difference_count <= max_shown:
                print(f"{part}: {str(item)[:400]}\n  {difference}")
    print(f"{part}: {difference_count} of {len(lines)} inputs differ", flush=True)
    return difference_count


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["write", "compare"])
    parser.add_argument("directory", type=Path)
    parser.add_argument("parts", nargs="*", default=[*LANGUAGES, "files", "interface"])
    parser.add_argument("--step", type=int, default=1, help="compare every Nth input")
    parser.add_argument("--show", type=int, default=10, help="print the first N differences of each part")
    arguments = parser.parse_args()
    arguments.directory.mkdir(parents=True, exist_ok=True)
    difference_count = 0
    for part in arguments.parts:
        path = arguments.directory / f"{part}.jsonl.gz"
        if arguments.action == "compare":
            difference_count += compare_part(path, part, arguments.step, arguments.show)
            continue
        with gzip.open(path, "wt", compresslevel=1) as file:
            file.writelines(
                json.dumps([item, compute_results(part, item)]) + "\n" for item in list_inputs(part)
            )
    sys.exit(bool(difference_count))


if __name__ == "__main__":
    main()
