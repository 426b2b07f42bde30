import json
import subprocess
import sys
from pathlib import Path

import pytest
from fakes import serve_chat_endpoint

TRANSLATIONS = {"Save your file.": "Speichere deine Datei.", "Delete your account.": "Lösche dein Konto."}
FILES = {
    "en.txt": "Save your file.\n",
    "de.txt": "Haben Sie Zeit?\n",
    "en.json": '{"a": "Save your file."}',
    "de.json": '{"a": "Haben Sie Zeit?"}',
    "de_informal.json": '{"a": "Hast du Zeit?"}',
    "en.properties": "save = Save your file.\n",
    "en.mdx": "import A from './a'\n",
}


@pytest.fixture
def endpoint():
    with serve_chat_endpoint() as server:
        server.reply = lambda text, number: TRANSLATIONS[text]
        yield server


@pytest.fixture
def run_command(project, endpoint):
    for name, text in FILES.items():
        project.write(name, text)

    def run_command(command, stdin=subprocess.DEVNULL):
        command = command.replace("translate", f"translate --to de -f informal --endpoint {endpoint.url}")
        command = command.replace("rewrite", "rewrite --lang de -f informal").replace(
            "detect", "detect --lang de"
        )
        return subprocess.run(
            [sys.executable, "-m", "teinei", *command.split()], stdin=stdin, capture_output=True, text=True
        )

    return run_command


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("detect de.json -o de.json", "same file as the input"),
        ("detect de.txt -o de.json", "a report would replace"),
        ("translate en.txt -o en.txt", "would be lost"),
        ("translate en.json -o ./en.json", "would be lost"),
        ("translate en.txt -o de.json", "cannot be merged"),
        ("translate en.json --n-best 2 -o de.json", "a report would replace"),
        ("translate en.json --json --overwrite -o de.json", "a report would replace"),
        ("rewrite de.json --json -o de_informal.json", "a report would replace"),
        ("rewrite de.txt --json -o de.txt", "same file as the input"),
        ("rewrite de.txt --source en.txt -o en.txt", "same file as the input"),
        ("rewrite de.json --source en.json --overwrite -o en.json", "same file as the input"),
        ("translate en.properties", "pass --format"),
        ("translate en.mdx -o de.mdx", "pass --format"),
        ("rewrite en.properties", "pass --format"),
        ("translate en.txt --format docx", "unknown format 'docx'"),
    ],
)
def test_destructive_command_is_rejected(project, run_command, endpoint, command, message):
    process = run_command(command)
    assert (process.returncode, process.stderr.count("\n"), endpoint.requests) == (2, 1, [])
    assert message in process.stderr
    assert {path.name: project.read(path) for path in Path().iterdir()} == FILES


def test_redirected_input_is_not_replaced(run_command):
    with open("en.txt") as stdin:
        assert "would be lost" in run_command("translate -o en.txt", stdin).stderr


def test_report_replaces_an_earlier_report(project, run_command):
    for command in ("rewrite de.json --json -o out.json", "detect de.json --json -o out.json") * 2:
        assert run_command(command).returncode == 0
    assert json.loads(project.read("out.json"))["label"] == "formal"


def test_format_option_overrides_the_extension(project, run_command):
    project.write("en.tpl", FILES["en.json"])
    for _ in range(2):
        assert run_command("translate en.tpl --format JSON -o de.tpl").returncode == 0
    assert project.read("de.tpl") == '{"a": "Speichere deine Datei."}'
    assert run_command("detect de.tpl --format json").stdout == "de.tpl:1: informal\n"
    with open("de.json") as stdin:
        assert run_command("rewrite --format json", stdin).stdout == FILES["de_informal.json"]


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("app.json", '{{"a": "{}"}}'),
        ("app.pot", 'msgid "{}"\nmsgstr ""\n'),
        ("app.md", "{}\n"),
        ("app.srt", "1\n00:00:01,000 --> 00:00:02,000\n{}\n"),
    ],
)
def test_failed_run_exits_2_and_the_next_run_translates(project, run_command, endpoint, name, template):
    project.write(name, template.format("Save your file."))
    reply, endpoint.reply = endpoint.reply, lambda *_: 401
    report = run_command(f"translate {name} --json")
    assert (report.returncode, json.loads(report.stdout)["missing"]) == (2, True)
    process = run_command(f"translate {name} -o out-{name}")
    assert (process.returncode, "401" in process.stderr) == (2, True)
    endpoint.reply = reply
    assert run_command(f"translate {name} -o out-{name}").returncode == 0
    assert "Speichere deine Datei." in project.read(f"out-{name}")


def test_failed_run_does_not_replace_plain_text(project, run_command, endpoint):
    endpoint.reply = lambda *_: 401
    process = run_command("translate en.txt -o de.txt")
    assert (process.returncode, project.read("de.txt")) == (2, FILES["de.txt"])


def test_stale_and_obsolete_entries_are_listed(project, run_command):
    project.write("de.json", '{\n"a": "Sichern.",\n"\\u001b[2J": "Alt"\n}')
    run_command("translate en.json -o de.json")
    project.write("en.json", '{"a": "Delete your account."}')
    process = run_command("translate en.json -o de.json")
    assert (process.returncode, process.stderr.splitlines()[:2]) == (
        0,
        [
            "de.json:2: stale: a: the source changed, and this text was written or corrected by hand",
            "de.json:3: obsolete: \\x1b[2J: the source no longer has this entry",
        ],
    )
    assert "stale" not in run_command("translate en.json -o de.json --mark-reviewed").stderr
