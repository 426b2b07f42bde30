"""How often `rewrite` is right, reports, or is silently wrong: `python -m benchmarks.editing [LANG…]`.

Each row of a table has one text at every level. Every level is rewritten into every other, with and without
the English. A row whose levels are equal has only look-alikes, and must stay unchanged.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from benchmarks.data import DATA, format_percent, print_table, read_tsv_rows
from benchmarks.rewriting import print_error
from teinei import Formality, Gender, Outcome, Result, Style
from teinei.jobs.rewrite import Rewriter
from teinei.languages import get_language
from teinei.languages.registry import list_rules

STYLE = Style(exact=True, listener_gender=Gender.MASCULINE)
_ALTERNATIVE_SEPARATOR = " ||| "


class Grade(StrEnum):
    RIGHT = "right"
    REPORTED = "reported"
    SILENT = "silent"


class Run(NamedTuple):
    lang: str
    genre: str
    text: str
    source: str | None
    target: str
    expected_texts: list[str]

    @property
    def document_key(self) -> tuple[object, ...]:
        return self.lang, self.genre, self.target, self.source is None

    def grade_result(self, result: Result) -> Grade:
        if result.outcome is Outcome.UNRESOLVED:
            return Grade.REPORTED
        # The capital of a polite pronoun (Lei, Вы) is house style.
        is_expected = result.text.lower() in map(str.lower, self.expected_texts)
        return Grade.RIGHT if is_expected else Grade.SILENT


def read_runs(paths: Iterable[Path], formalities: Iterable[str] = ("informal", "formal")) -> Iterator[Run]:
    for row in (row for path in paths for row in read_tsv_rows(path)):
        texts = {name: row[name].split(_ALTERNATIVE_SEPARATOR) for name in formalities if row.get(name)}
        for original, target in permutations(texts, 2):
            for source in (row["english"], None):
                yield Run(row["lang"], row["genre"], texts[original][0], source, target, texts[target])


def rewrite_run(run: Run) -> Result:
    return Rewriter.from_names(run.lang, run.target, STYLE).rewrite(run.text, run.source)


def grade_stages(runs: Sequence[Run]) -> dict[str, list[Grade]]:
    """The grades of `runs` as each stage of the pipeline is added. Runs of one genre form a document."""
    documents = defaultdict(list)
    for run in runs:
        documents[run.document_key].append((run.text, run.source))
    grades = defaultdict(list)
    for run in runs:
        rewriter = Rewriter.from_names(run.lang, run.target, STYLE)
        result = replace(rewriter, use_tagger=False).rewrite(run.text, run.source)
        messages = _list_accounting_messages(run.lang)
        is_only_unexplained = all(reason.endswith(messages) for reason in result.reasons)
        unreported = replace(result, outcome=Outcome.EDITED) if is_only_unexplained else result
        grades["rules, without the reports of unexplained words"].append(run.grade_result(unreported))
        grades["with those reports"].append(run.grade_result(result))
        grades["and the tagger"].append(run.grade_result(rewriter.rewrite(run.text, run.source)))
        in_document = _read_document(rewriter, tuple(documents[run.document_key]))
        grades["and the document"].append(run.grade_result(in_document.rewrite(run.text, run.source)))
    return grades


_read_document = cache(Rewriter.use_document)


@cache
def _list_accounting_messages(lang: str) -> tuple[str, ...]:
    return tuple(rule.message for rule in list_rules(get_language(lang)) if ".unexplained" in rule.id)


def summarize_grades(graded_runs: Iterable[tuple[Run, Grade]]) -> Iterator[dict[str, object]]:
    counts: dict[str, dict[bool, Counter[Grade]]] = defaultdict(lambda: defaultdict(Counter))
    for run, grade in graded_runs:
        for name in (run.lang, "all"):
            counts[name][run.source is not None][grade] += 1
    for name in sorted(counts, key=lambda name: (name == "all", name)):
        with_source, without_source = counts[name][True], counts[name][False]
        total = with_source + without_source
        yield {
            "language": name,
            "runs": total.total(),
            "wrong, not reported %": format_percent(total[Grade.SILENT], total.total()),
            "right with the source %": format_percent(with_source[Grade.RIGHT], with_source.total()),
            "right without %": format_percent(without_source[Grade.RIGHT], without_source.total()),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="*")
    parser.add_argument("--table", type=Path, nargs="+", default=[DATA / "wild" / "editing.tsv"])
    parser.add_argument("--honorific", action="store_true", help="include the third level of ja and ko")
    parser.add_argument("--stages", action="store_true", help="print a table for each stage of the pipeline")
    parser.add_argument("--errors", nargs="*", choices=list(Grade), default=[], help="print these runs")
    arguments = parser.parse_args()
    runs = [
        run
        for run in read_runs(arguments.table, list(Formality)[: 3 if arguments.honorific else 2])
        if not arguments.langs or run.lang in arguments.langs
    ]
    if arguments.stages:
        for stage, grades in grade_stages(runs).items():
            print_table(stage, summarize_grades(zip(runs, grades, strict=True)))
        return
    graded_runs = []
    for run in runs:
        result = rewrite_run(run)
        graded_runs.append((run, grade := run.grade_result(result)))
        if grade in arguments.errors:
            print_error(f"{run.lang} {run.target} {grade}", result, run.expected_texts[0], run.source)
    print_table("Right or reported", summarize_grades(graded_runs))


if __name__ == "__main__":
    main()
