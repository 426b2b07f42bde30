"""Finds faults without labels: `python -m benchmarks.metamorphic de --count 2000 --show 3`.

A relation changes a sentence's surroundings in a way that must not change its rewrite. A violation is a
result that differs and is not `unresolved`. Violations are grouped by the rule of the first differing edit.
"""

import argparse
import gzip
import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from benchmarks.data import DATA, REGISTERS, format_percent, get_opposite_formality, print_table
from benchmarks.editing import STYLE
from teinei import Formality, Outcome, Result
from teinei.jobs.rewrite import Rewriter
from teinei.languages import get_language

TUNING_SHARE = 0.8
"""The rest of each corpus is kept for measurement."""
CONJUNCTIONS = {"de": "und", "es": "y", "fr": "et", "hi": "और", "it": "e", "nl": "en", "pt": "e", "ru": "и"}
_SIMPLE_CLAUSE = re.compile(r"[^.!?,;:¿¡।\"«„“(]+[.।]")
_MAX_CONJUNCT_WORDS = 8


class Sample(NamedTuple):
    text: str
    source: str | None
    expected: str
    """The rewrite of `text`."""


class Violation(NamedTuple):
    relation: str
    rule: str
    sample: Sample
    actual: str


Relation = Callable[[Sample, Sample, str], Sample | None]
"""From a sample, another of the same register, and the language. None if the relation does not apply."""


def _enclose(prefix: str, suffix: str = "") -> Relation:
    return lambda sample, *_: Sample(*(text and prefix + text + suffix for text in sample))


def _add_neighbour(sample: Sample, other: Sample, lang: str) -> Sample | None:
    if other.text[-1] not in ".!?।。":
        return None
    return Sample(*(second and f"{first} {second}" for first, second in zip(other, sample, strict=True)))


def _wrap_line(sample: Sample, other: Sample, lang: str) -> Sample | None:
    """Break the line at a space between two lower-case words that the rewrite keeps."""
    for match in re.finditer(r"(?<= )(\w+) (\w+)(?= )", sample.text):
        words = match[0]
        if words == words.lower() and sample.text.count(words) == sample.expected.count(words) == 1:
            wrapped = words.replace(" ", "\n")
            return Sample(
                sample.text.replace(words, wrapped), sample.source, sample.expected.replace(words, wrapped)
            )
    return None


def _join_clauses(sample: Sample, other: Sample, lang: str) -> Sample | None:
    texts = (sample.text, other.text)
    if lang[:2] not in CONJUNCTIONS or not all(
        _SIMPLE_CLAUSE.fullmatch(text) and len(text.split()) <= _MAX_CONJUNCT_WORDS for text in texts
    ):
        return None

    def join_texts(first: str, second: str, conjunction: str) -> str:
        initial = second[0] if re.match(r"Sie\b|Ihr|I\b", second) else second[0].lower()
        return f"{first.rstrip('.।')} {conjunction} {initial}{second[1:]}"

    conjunction = CONJUNCTIONS[lang[:2]]
    return Sample(
        join_texts(other.text, sample.text, conjunction),
        sample.source and other.source and join_texts(other.source, sample.source, "and"),
        join_texts(other.expected, sample.expected, conjunction),
    )


RELATIONS: dict[str, Relation] = {
    "list number": _enclose("1. "),
    "list letter": _enclose("b) "),
    "bullet": _enclose("• "),
    "dash": _enclose("- "),
    "tag": _enclose("<b>", "</b>"),
    "neighbour": _add_neighbour,
    "line break": _wrap_line,
    "conjunction": _join_clauses,
}
ROUND_TRIP = "round trip"


class RelationTester:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.run_counts: Counter[str] = Counter()
        self._rewriters = {formality: Rewriter.from_names(lang, formality, STYLE) for formality in REGISTERS}

    def find_violations(self, pairs: Iterable[tuple[str, str | None]]) -> Iterator[Violation]:
        """`pairs` holds texts with their English. Each that is edited is tested in both directions."""
        previous_samples: dict[tuple[Formality, bool], Sample] = {}
        for text, source in pairs:
            for target, sample in self._list_samples(text, source):
                opposite = get_opposite_formality(target)
                reverse = Sample(sample.expected, source, sample.text)
                violations = list(self._test_sample(ROUND_TRIP, reverse, opposite, sample, target))
                yield from violations
                for formality, base in [(target, sample), (opposite, reverse)][: 1 if violations else 2]:
                    other = previous_samples.get((formality, source is None), base)
                    previous_samples[formality, source is None] = base
                    for name, relation in RELATIONS.items():
                        if changed := relation(base, other, self.lang):
                            yield from self._test_sample(name, changed, formality, base, formality)

    def _list_samples(self, text: str, source: str | None) -> Iterator[tuple[Formality, Sample]]:
        results = {target: rewriter.rewrite(text, source) for target, rewriter in self._rewriters.items()}
        for target, result in results.items():
            if result.outcome is Outcome.EDITED and not results[get_opposite_formality(target)].edits:
                yield target, Sample(text, source, result.text)

    def _test_sample(
        self, relation: str, sample: Sample, target: Formality, base: Sample, base_target: Formality
    ) -> Iterator[Violation]:
        self.run_counts[relation] += 1
        result = self._rewriters[target].rewrite(sample.text, sample.source)
        if result.outcome is not Outcome.UNRESOLVED and result.text.lower() != sample.expected.lower():
            base_result = self._rewriters[base_target].rewrite(base.text, base.source)
            yield Violation(relation, _find_faulty_rule(sample, result, base_result), sample, result.text)


def _find_faulty_rule(sample: Sample, result: Result, base_result: Result) -> str:
    """The rule of an edit that wrote an unexpected word, or else of an edit that is missing."""
    differing_words = set(re.findall(r"\w+", result.text.lower())) ^ set(
        re.findall(r"\w+", sample.expected.lower())
    )
    for prefix, candidate in (("", result), ("missing ", base_result)):
        for edit in candidate.edits:
            if differing_words & set(re.findall(r"\w+", edit.replacement.lower())):
                return prefix + edit.rule
    return "other"


def read_corpus(lang: str) -> list[list[str]]:
    """Rows of English, text and source name."""
    path = DATA / "address" / f"address.{get_language(lang).code}.tsv.gz"
    with gzip.open(path if path.exists() else DATA / "bitext" / f"train.{lang}.tsv.gz", "rt") as file:
        return [line.rstrip("\n").split("\t") for line in file]


def _print_violations(violations: Sequence[Violation], example_count: int) -> None:
    groups = defaultdict(list)
    for violation in violations:
        groups[violation.rule].append(violation)
    for rule, group in sorted(groups.items(), key=lambda item: -len(item[1])):
        print(f"\n{len(group)} × {rule}: {dict(Counter(violation.relation for violation in group))}")
        for relation, _, (text, source, expected), actual in group[:: -(-len(group) // example_count)]:
            print(f"  [{relation}] {source}\n    input    {text!r}")
            print(f"    actual   {actual!r}\n    expected {expected!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="+")
    parser.add_argument("--count", type=int, default=2000, help="corpus lines; half go without their English")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", type=int, default=0, help="examples to print for each rule")
    parser.add_argument("--unseen", action="store_true", help="sample the last fifth of the corpus")
    arguments = parser.parse_args()
    table = []
    for lang in arguments.langs:
        rows = read_corpus(lang)
        split_index = int(len(rows) * TUNING_SHARE)
        rows = rows[split_index:] if arguments.unseen else rows[:split_index]
        rows = random.Random(arguments.seed).sample(rows, min(arguments.count, len(rows)))
        tester = RelationTester(lang)
        violations = list(
            tester.find_violations((row[1], row[0] if index % 2 else None) for index, row in enumerate(rows))
        )
        if arguments.show:
            _print_violations(violations, arguments.show)
        counts = Counter(violation.relation for violation in violations)
        shares = {
            name: format_percent(counts[name], tester.run_counts[name]) for name in (*RELATIONS, ROUND_TRIP)
        }
        table.append({"language": lang, **shares})
    print_table("Violations, as a percentage of each relation's runs", table)


if __name__ == "__main__":
    main()
