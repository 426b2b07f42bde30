"""합쇼체, which CoCoA-MT lacks: software strings are lowered, raised again and compared with themselves."""

import argparse
import csv
import gzip
import random

from benchmarks.data import DATA, format_percent, print_table
from teinei import Formality, Outcome, Style, detect
from teinei.jobs.rewrite import Rewriter

CATALOGS = ("android", "brave", "chromium", "firefox", "mediawiki", "moodle", "odoo")


def sample_deferential_strings(count: int, seed: int) -> list[tuple[str, str]]:
    """`count` pairs of English and Korean, shuffled with `seed`, whose Korean is entirely in 합쇼체."""
    with gzip.open(DATA / "bitext" / "train.ko.tsv.gz", "rt", encoding="utf-8", newline="") as file:
        rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        pairs = sorted({(english, korean) for english, korean, catalog in rows if catalog in CATALOGS})
    random.Random(seed).shuffle(pairs)
    deferential_pairs = []
    for english, korean in pairs:
        # Selected by spelling, so that a form that the rules miss counts as an error.
        if (
            korean.rstrip(".?!").endswith(("니다", "니까", "십시오"))
            and "요." not in korean
            and "요?" not in korean
        ):
            deferential_pairs.append((english, korean))
    return deferential_pairs[:count]


def measure_round_trips(strings: list[tuple[str, str]], show_errors: bool) -> list[dict[str, object]]:
    raising_rewriter = Rewriter.from_names("ko", Formality.HONORIFIC)
    rows: list[dict[str, object]] = []
    for formality in (Formality.FORMAL, Formality.INFORMAL):
        lowering_rewriter = Rewriter.from_names("ko", formality, Style(exact=True))
        for with_source in (True, False):
            lowered_count = restored_count = reported_count = 0
            for english, korean in strings:
                source = english if with_source else None
                lowered = lowering_rewriter.rewrite(korean, source)
                restored = raising_rewriter.rewrite(lowered.text, source)
                is_lowered = lowered.text != korean and detect(lowered.text, "ko").label == formality
                lowered_count += is_lowered
                if is_lowered and restored.text == korean:
                    restored_count += 1
                elif Outcome.UNRESOLVED in (lowered.outcome, restored.outcome):
                    reported_count += 1
                elif show_errors and with_source:
                    print(f"[{formality}] {english}\n  {korean}\n  {lowered.text}\n  {restored.text}")
            count = len(strings)
            rows.append(
                {
                    "by way of": formality,
                    "source": "yes" if with_source else "no",
                    "strings": count,
                    "lowered %": format_percent(lowered_count, count),
                    "came back the same %": format_percent(restored_count, count),
                    "unresolved %": format_percent(reported_count, count),
                    "differs unreported %": format_percent(count - restored_count - reported_count, count),
                }
            )
    return rows


def print_tables(count: int = 2000, seed: int = 0, show_errors: bool = False) -> None:
    print_table(
        "Korean software strings, from 합쇼체 and back",
        measure_round_trips(sample_deferential_strings(count, seed), show_errors),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--errors", action="store_true", help="print each string that differs unreported")
    arguments = parser.parse_args()
    print_tables(arguments.count, arguments.seed, arguments.errors)
