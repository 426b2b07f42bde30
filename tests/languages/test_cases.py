"""Runs every language's case file and every rule's examples."""

import re
from dataclasses import replace

import pytest
from languages.cases import CASES_DIRECTORY, LIST_SEPARATOR, UNCHANGED, read_cases

import teinei
from teinei.grammar.rule import FAMILIES, get_registered_rules, trace_rules
from teinei.jobs.rewrite import Rewriter
from teinei.languages import get_language, list_languages
from teinei.languages.registry import list_rules

CASES = [case for path in sorted(CASES_DIRECTORY.glob("*.tsv")) for case in read_cases(path)]
RULES_BY_LANGUAGE = {
    language.code: {rule.id: rule for rule in list_rules(language)} for language in list_languages()
}
FAMILY_BY_CODE = {language.code[:2]: language.family for language in list_languages()}


def list_declared_rules():
    """Each rule once: a family's rule under the family's prefix, and not under its languages' codes."""
    rules = get_registered_rules()
    for rule_id, rule in sorted(rules.items()):
        prefix, _, name = rule_id.partition(".")
        if prefix in FAMILIES or (
            prefix in FAMILY_BY_CODE and f"{FAMILY_BY_CODE[prefix]}.{name}" not in rules
        ):
            yield rule


DECLARED_RULES = list(list_declared_rules())


def create_rewriter(lang, formality, style, use_tagger):
    return replace(Rewriter.from_names(lang, formality, style), use_tagger=use_tagger)


def assert_rules_are_listed(lang, markers, edits):
    rules = RULES_BY_LANGUAGE[get_language(lang).code]
    assert [item for item in (*markers, *edits) if item.rule not in rules] == []
    assert [marker for marker in markers if rules[marker.rule].feature_name is None] == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.location)
def test_case(case):
    source, style = case.source or None, case.create_style()
    detection = teinei.detect(case.text, case.lang, source, style=style)
    assert detection.label == case.label
    if not case.formality:
        assert LIST_SEPARATOR.join(marker.text for marker in detection.markers) == case.expected
        assert_rules_are_listed(case.lang, detection.markers, ())
        return
    result = create_rewriter(case.lang, case.formality, style, use_tagger=False).rewrite(case.text, source)
    expected = case.text if case.expected == UNCHANGED else case.expected
    assert (result.text, result.outcome) == (expected, case.outcome), result.reasons
    assert LIST_SEPARATOR.join(result.alternatives) == case.alternatives
    assert result.label != "unknown"
    assert_rules_are_listed(case.lang, detection.markers, result.edits)


@pytest.mark.parametrize("rule", DECLARED_RULES, ids=lambda rule: rule.id)
def test_rule_fires_in_its_examples(rule):
    assert re.fullmatch(r"[a-z]+(\.[a-z0-9]+(-[a-z0-9]+)*){2}", rule.id)
    assert rule.message and rule.examples
    for example in rule.examples:
        lang = example.lang or rule.id.partition(".")[0]
        rewriter = create_rewriter(lang, example.formality, example.style, use_tagger=".tagged-" in rule.id)
        with trace_rules() as fired_ids:
            result = rewriter.rewrite(example.text, example.source)
        assert rule.id in fired_ids
        assert (result.text, result.outcome == "unresolved") == (
            example.expected or example.text,
            example.is_unresolved,
        )


def test_every_language_has_a_case_file():
    assert {case.lang for case in CASES} == RULES_BY_LANGUAGE.keys()


def test_feature_names_are_frozen():
    """Trained linear judges depend on them. A new name may be added to the file, and none may be removed."""
    expected = set(CASES_DIRECTORY.with_name("feature_names.txt").read_text("utf-8").splitlines())
    actual = {f"{rule.id}\t{rule.feature_name}" for rule in DECLARED_RULES if rule.feature_name is not None}
    assert actual == expected
