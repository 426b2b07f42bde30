"""`teinei rules`, and the rule ids in the other commands' JSON."""

import json
from types import SimpleNamespace

import pytest
from shell import assert_one_line_error, run_shell
from typer.testing import CliRunner

from teinei import Style, TeineiError
from teinei.cli.main import app
from teinei.grammar.rule import Example
from teinei.jobs.check import check_documents
from teinei.jobs.documents import Source
from teinei.jobs.rules import describe_rules

RULE_ID = "de.pronoun.formal-subject"


def invoke_rules(*arguments):
    return CliRunner().invoke(app, ["rules", *arguments], catch_exceptions=False).stdout


@pytest.fixture
def patch_rule(monkeypatch):
    """Give each language the single rule `<code>.test.rule`, without registering it."""

    def patch_examples(*examples):
        def list_rules(language):
            return [
                SimpleNamespace(id=f"{language.code[:2]}.test.rule", message="a {word}", examples=examples)
            ]

        monkeypatch.setattr("teinei.jobs.rules.list_rules", list_rules)

    return patch_examples


def test_list_has_sorted_ids_and_messages():
    rows = [json.loads(line) for line in invoke_rules("--lang", "DE", "--json").splitlines()]
    assert {"id": RULE_ID, "message": "formal pronoun, subject"} in rows
    assert [row["id"] for row in rows] == sorted({row["id"] for row in rows if row["id"].startswith("de.")})
    lines = invoke_rules("--lang", "de").splitlines()
    assert [line.split(maxsplit=1) for line in lines] == [[row["id"], row["message"]] for row in rows]


def test_explanation_shows_examples_with_results():
    assert invoke_rules(RULE_ID.upper()).splitlines()[:5] == [
        f"{RULE_ID}  formal pronoun, subject",
        "",
        "  rewrite --lang de --formality informal: edited",
        "  - Haben Sie Zeit?",
        "  + Hast du Zeit?",
    ]
    example = json.loads(invoke_rules(RULE_ID, "--json"))["examples"][0]
    assert (example["text"], example["result"]["text"]) == ("Haben Sie Zeit?", "Hast du Zeit?")


def test_explanation_shows_fields_source_style_and_reasons(patch_rule):
    style = Style(exact=True, capitalize=False, keep=("Ihr Laden",))
    patch_rule(Example("Gibt es Zeit?", "informal", source="Do you have time?", style=style))
    *lines, reason_line = invoke_rules("de.test.rule").splitlines()
    assert lines == [
        "de.test.rule  a {word}",
        "",
        "  rewrite --lang de --formality informal --exact --no-capitalize --keep 'Ihr Laden': unresolved",
        "  source: Do you have time?",
        "  = Gibt es Zeit?",
    ]
    assert reason_line.startswith("  ? the source addresses someone")


@pytest.mark.parametrize(
    ("rule_id", "lang", "expected"),
    [
        ("es.test.rule", None, ["es"]),
        ("pt.test.rule", None, ["pt-BR"]),
        ("it.test.rule", "it", ["es", "pt-BR"]),
    ],
)
def test_family_rule_prefers_examples_of_its_language(patch_rule, rule_id, lang, expected):
    patch_rule(Example("Hola.", "formal", lang="es"), Example("Olá.", "formal", lang="pt-BR"))
    (rule,) = describe_rules(rule_id, lang)
    assert [example.lang for example in rule.examples] == expected


def test_varieties_share_rule_ids(patch_rule):
    patch_rule()
    assert [rule.id for rule in describe_rules()].count("pt.test.rule") == 1


@pytest.mark.parametrize("rule_id", ["de.pronoun.formal-subjetc", "de.pronoun.formal-subj"])
def test_unknown_id_exits_2_with_closest_ids(tmp_path, rule_id):
    result = run_shell(f"teinei rules {rule_id}", tmp_path)
    assert_one_line_error(result, f"unknown rule id '{rule_id}': the closest ids are {RULE_ID}")


def test_id_of_another_language_is_unknown():
    with pytest.raises(TeineiError, match=r"unknown rule id 'fr\.a\.b' in German"):
        describe_rules("fr.a.b", "de")


def test_missing_extra_omits_only_its_language(tmp_path):
    (tmp_path / "kiwipiepy.py").write_text("raise ModuleNotFoundError(name='kiwipiepy')")
    result = run_shell("teinei rules", tmp_path)  # `python -m` imports from the working directory first
    assert (result.returncode, RULE_ID in result.stdout.decode()) == (0, True)
    assert result.stderr.startswith(b"ko rules are not listed: ")
    assert_one_line_error(run_shell("teinei rules --lang ko", tmp_path), "'ko' extra")


def test_finding_has_rule_of_first_marker_or_ambiguity():
    source = Source('["Wo sind Sie?", "Die Kinder spielen. Sie haben Hunger."]', "de.json")
    (report,) = check_documents([source], formality="informal")
    (finding,), (unclear_finding,) = report.findings, report.unclear
    assert finding.rule == finding.markers[0].rule == "de.verb.formal-agreement"
    assert (unclear_finding.markers, unclear_finding.rule) == ((), "de.homograph.ambiguous-referent")
