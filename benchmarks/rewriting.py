"""How well `rewrite` does. `python -m benchmarks.rewriting de --split train --errors` lists its mistakes."""

import argparse
from collections.abc import Callable, Iterator

from benchmarks.data import (
    DATA,
    LANGUAGES,
    REGISTERS,
    format_percent,
    get_opposite_formality,
    load_cocoa,
    print_table,
    read_tsv_rows,
)
from benchmarks.register import compute_register_columns, is_miss, match_hypotheses
from teinei import Formality, Gender, Outcome, Result, Style, detect
from teinei.jobs.rewrite import Rewriter
from teinei.storage import read_lines

Rows = Iterator[dict[str, object]]
Report = Callable[[str, Result, str, str | None], None]
# The references pick a gender at will.
STYLE = Style(listener_gender=Gender.MASCULINE)


def print_error(kind: str, result: Result, expected: str, source: str | None) -> None:
    print(f"[{kind}] {result.outcome} {'; '.join(result.reasons)}\n  en   {source}\n  in   {result.draft}")
    print(f"  out  {result.text}\n  want {expected}")


def evaluate_references(lang: str, split: str, report: Report) -> Rows:
    data = load_cocoa(lang, split)
    for formality in REGISTERS:
        rewriter = Rewriter.from_names(lang, formality, STYLE)
        inputs, expected_texts = (
            data.get_plain_references(get_opposite_formality(formality)),
            data.get_plain_references(formality),
        )
        for sources in (data.english, [None] * len(inputs)):
            results = list(map(rewriter.rewrite, inputs, sources))
            reference_results = list(map(rewriter.rewrite, expected_texts, sources))
            yield {
                "language": lang,
                "to": formality,
                "source": "yes" if sources[0] else "no",
                **compute_register_columns(results, data, rewriter.language, formality),
                "already right, unchanged %": format_percent(
                    sum(not r.edits for r in reference_results), len(reference_results)
                ),
            }
            if sources[0]:
                hypothesis_matches = match_hypotheses(
                    [result.text for result in results], data, rewriter.language
                )
                for result, reference_result, match, expected, source in zip(
                    results, reference_results, hypothesis_matches, expected_texts, sources, strict=True
                ):
                    if result.text != expected or result.outcome is Outcome.UNRESOLVED:
                        report(f"{formality}{' MISS' * is_miss(match, formality)}", result, expected, source)
                    if reference_result.edits:
                        report(f"{formality} already", reference_result, expected, source)


def evaluate_peer_outputs(lang: str) -> Rows:
    data = load_cocoa(lang)
    for formality in REGISTERS:
        for path in (DATA / "cocoa" / lang).glob(f"test.*.{get_opposite_formality(formality)}.{lang}"):
            rewriter = Rewriter.from_names(lang, formality, STYLE)
            results = list(map(rewriter.rewrite, read_lines(path), data.english))
            yield {
                "input": path.name,
                "to": formality,
                **compute_register_columns(results, data, rewriter.language, formality),
            }


def evaluate_catalog_pairs(lang: str, report: Report) -> Rows:
    for path in sorted((DATA / "wild" / "pairs").glob(f"{lang}.*.tsv")):
        pairs = read_tsv_rows(path)
        row: dict[str, object] = {"catalog": path.stem, "pairs": len(pairs)}
        for formality in REGISTERS:
            rewriter = Rewriter.from_names(lang, formality, STYLE)
            exact_count = 0
            for pair in pairs:
                result = rewriter.rewrite(pair[get_opposite_formality(formality)], pair["english"])
                if result.text.lower() == pair[formality].lower():
                    exact_count += 1
                else:
                    report(f"pairs {formality}", result, pair[formality], pair["english"])
            row[f"exact to {formality} %"] = format_percent(exact_count, len(pairs))
        yield row


def evaluate_neutral_text(lang: str, report: Report) -> Rows:
    for path in sorted([*DATA.glob(f"wild/neutral/{lang}.*.txt"), *DATA.glob(f"general/*.{lang}.txt")]):
        texts = read_lines(path)
        row: dict[str, object] = {"text": path.stem, "lines": len(texts)}
        for formality in REGISTERS:
            rewriter = Rewriter.from_names(lang, formality, STYLE)
            if not rewriter.language.marks_only_address:
                return
            results = list(map(rewriter.rewrite, texts))
            row[f"unchanged to {formality} %"] = format_percent(sum(not r.edits for r in results), len(texts))
            unresolved = sum(result.outcome is Outcome.UNRESOLVED for result in results)
            row[f"unresolved to {formality} %"] = format_percent(unresolved, len(texts))
            for result in results:
                if result.edits:
                    report(f"{path.stem} {formality}", result, result.draft, None)
        yield row


def evaluate_traps(lang: str, report: Report) -> Rows:
    rows = [row for row in read_tsv_rows(DATA / "wild" / "traps.tsv") if row["lang"] == lang]
    passed_count = 0
    for row in rows:
        result = Rewriter.from_names(lang, Formality(row["to"]), Style(exact=True)).rewrite(
            row["text"], row["english"]
        )
        label = detect(row["text"], lang, row["english"]).label
        if (result.text, label) == (row["expected"], row["label"]):
            passed_count += 1
        else:
            report(
                f"trap: read as {label}, listed as {row['label']}", result, row["expected"], row["english"]
            )
    yield {"language": lang, "rows": len(rows), "rewrite and label right": passed_count}


def print_tables(langs: list[str], split: str = "test", report: Report = lambda *_: None) -> None:
    tables: dict[str, Callable[[str], Rows]] = {
        f"One CoCoA-MT {split} reference into the other": lambda lang: evaluate_references(
            lang, split, report
        ),
        "IWSLT 2022 systems' output into the other register": evaluate_peer_outputs,
        "Real catalogs": lambda lang: evaluate_catalog_pairs(lang, report),
        "Text that mostly addresses no one": lambda lang: evaluate_neutral_text(lang, report),
        "Traps": lambda lang: evaluate_traps(lang, report),
    }
    for title, rows in tables.items():
        print_table(title, [row for lang in langs for row in rows(lang)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="*", default=LANGUAGES)
    parser.add_argument("--split", choices=["train", "test"], default="test")
    parser.add_argument("--errors", action="store_true", help="print each segment that differs")
    arguments = parser.parse_args()
    print_tables(arguments.langs, arguments.split, *[print_error] * arguments.errors)
