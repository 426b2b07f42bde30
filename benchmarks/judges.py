"""How well the judges do: `python -m benchmarks.judges [DIR]`, where DIR is from benchmarks.classifiers."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean

from benchmarks.classifiers import RUNS, SPLITS
from benchmarks.data import LANGUAGES, format_percent, load_cocoa, print_table
from benchmarks.japanese_rules import classify_by_adapted_feely, classify_by_feely, classify_by_markers
from scripts.train_linear_judges import build_judge_rows, fit_model, read_contrastive_examples
from teinei import Formality
from teinei.corpora.labelled import Example, build_contrastive_examples
from teinei.judges.base import Judge
from teinei.judges.linear import LinearJudge
from teinei.judges.load import load_judge
from teinei.languages import get_language
from teinei.metrics.classes import compute_class_scores, compute_macro_f1

Rows = Iterator[dict[str, object]]
Classify = Callable[[list[str]], list[Formality]]
JAPANESE = get_language("ja")


def merge_polite_levels(levels: list[Formality]) -> list[Formality]:
    return [min(formality, Formality.FORMAL) for formality in levels]


def compute_accuracy(judge: Judge, examples: list[Example], with_source: bool) -> str:
    texts, expected_labels, sources = zip(*examples, strict=True)
    predictions = (
        verdict.label.formality for verdict in judge.judge(texts, sources if with_source else None)
    )
    return format_percent(
        fmean(
            bool(actual and actual.satisfies(expected))
            for actual, expected in zip(predictions, expected_labels, strict=True)
        )
    )


def evaluate_languages() -> Rows:
    for lang in LANGUAGES:
        examples = build_contrastive_examples(load_cocoa(lang))
        rules, linear = (load_judge(name, get_language(lang)) for name in ("rules", "linear"))
        yield {
            "language": lang,
            "linear": compute_accuracy(linear, examples, False),
            "linear with the source": compute_accuracy(linear, examples, True),
            "rules": compute_accuracy(rules, examples, False),
            "rules with the source": compute_accuracy(rules, examples, True),
        }


def _create_classifier(judge: Judge) -> Classify:
    return lambda texts: [Formality(verdict.label) for verdict in judge.judge(texts)]


def list_japanese_judges(classifiers: Path | None) -> Iterator[tuple[str, str, Classify]]:
    """Each judge's name, and the KeiCO split that it is tested on."""
    for name, rule in (
        ("Feely", classify_by_feely),
        ("Feely, adapted", classify_by_adapted_feely),
        ("rules", classify_by_markers),
    ):
        yield name, "random", lambda texts, rule=rule: list(map(rule, texts))
    for split, parts in SPLITS.items():  # the shipped weights have seen all of KeiCO
        model, _ = fit_model(
            list(build_judge_rows(JAPANESE, [*read_contrastive_examples(JAPANESE), *parts()[0]]))
        )
        yield "linear", split, _create_classifier(LinearJudge(JAPANESE, model=model))
    for name, (_, split, _) in RUNS.items() if classifiers else ():
        yield (
            f"Transformer, {name}",
            split,
            _create_classifier(load_judge(str(classifiers / name / "model"), JAPANESE)),
        )


def evaluate_japanese(classifiers: Path | None) -> Rows:
    texts, expected_labels, _ = map(list, zip(*build_contrastive_examples(load_cocoa("ja")), strict=True))
    for name, split, classify in list_japanese_judges(classifiers):
        scores = compute_class_scores(expected_labels, merge_polite_levels(classify(texts))).values()
        keico_texts, levels, _ = map(list, zip(*SPLITS[split]()[1], strict=True))
        predictions = classify(keico_texts)
        has_three_levels = Formality.HONORIFIC in predictions
        two_way_f1 = compute_macro_f1(merge_polite_levels(levels), merge_polite_levels(predictions))
        yield {
            "judge": name,
            "CoCoA-MT precision / recall / F1": " / ".join(
                f"{fmean(c):.3f}" for c in zip(*scores, strict=True)
            ),
            "KeiCO split": split,
            "honorific F1": f"{compute_class_scores(levels, predictions)[Formality.HONORIFIC].f1:.3f}"
            if has_three_levels
            else "",
            "macro F1": f"{compute_macro_f1(levels, predictions):.3f}" if has_three_levels else "",
            "2-way macro F1": f"{two_way_f1:.3f}",
        }


def print_tables(classifiers: Path | None = None) -> None:
    print_table("Accuracy on both CoCoA-MT test references", list(evaluate_languages()))
    print_table("Japanese", list(evaluate_japanese(classifiers)))


if __name__ == "__main__":
    print_tables(*map(Path, sys.argv[1:2]))
