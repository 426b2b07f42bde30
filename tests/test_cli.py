import json
import os
import subprocess
import sys

import pytest

TEINEI = [sys.executable, "-m", "teinei"]
REWRITE = ["rewrite", "--lang", "de", "--formality", "informal"]


@pytest.fixture
def run_teinei(tmp_path):
    def run_process(*arguments, stdin=b"", **environment):
        stdin = stdin.encode() if isinstance(stdin, str) else stdin
        return subprocess.run(
            [*TEINEI, *arguments],
            input=stdin,
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | environment,
        )

    return run_process


def test_rewrite_preserves_line_endings_bom_and_blank_lines(run_teinei):
    result = run_teinei(
        "rewrite", "--lang", "DE", "--formality", "Informal", stdin="\ufeffHaben Sie Zeit?\r\n\r\n  \nGut."
    )
    assert result.stdout.decode() == "\ufeffHast du Zeit?\r\n\r\n  \nGut."
    assert result.stderr.decode() == "4 segments: 0 ok, 1 edited, 3 neutral, 0 unresolved\n"


def test_json_output_has_documented_fields(run_teinei):
    rewritten = json.loads(run_teinei(*REWRITE, "--json", stdin="Ist das Ihr Hut?").stdout)
    assert [rewritten[key] for key in ("text", "label", "outcome")] == [
        "Ist das dein Hut?",
        "informal",
        "edited",
    ]
    assert [(edit["start"], edit["end"], edit["replacement"]) for edit in rewritten["edits"]] == [
        (8, 11, "dein")
    ]
    detected = json.loads(run_teinei("detect", "--lang", "de", "--json", stdin="Ist das Ihr Hut?").stdout)
    assert (detected["label"], detected["scores"]) == ("formal", {"informal": 0, "formal": 1})
    assert detected["markers"][0].keys() == {"start", "end", "text", "formality", "reason", "rule"}


def test_rewrite_streams_output():
    with subprocess.Popen([*TEINEI, *REWRITE], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"Haben Sie Zeit?\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"Hast du Zeit?\n"


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["rewrite", "--lang", "xx", "-f", "formal"], b"", "unknown language 'xx'"),
        (["rewrite", "--lang", "de", "-f", "honorific"], b"", "use informal or formal"),
        (["rewrite", "--lang", "de"], b"", "--formality"),
        (["rewrite", "-f", "formal"], b"", "pass --lang"),
        (
            ["translate", "--to", "de", "-f", "formal", "--beam", "501"],
            b"",
            "--beam must be 1 to 500, got 501",
        ),
        ([*REWRITE, "missing.txt"], b"", "missing.txt: No such file"),
        (REWRITE, b"gut\nsch\xf6n\n", "standard input:2: not UTF-8"),
        (REWRITE, "gut".encode("utf-16-le"), "not UTF-8"),
        ([*REWRITE, "--source", "two.txt"], b"eins\n", "two.txt has 2 lines but standard input has 1"),
        ([*REWRITE, "--listener-gender", "x"], b"", "use masculine, feminine"),
        (["translate", "--to", "de", "-f", "formal", "--model", "./missing"], b"", "no such model directory"),
        (["translate", "--to", "de", "-f", "formal"], b"", "pass --model google-t5/t5-small"),
        (
            [
                "score",
                "two.txt",
                "-l",
                "de",
                "-f",
                "formal",
                "--formal-ref",
                "-",
                "--informal-ref",
                "two.txt",
            ],
            b"a\n",
            "has 1 lines",
        ),
    ],
)
def test_invalid_input_prints_single_line_error(run_teinei, tmp_path, arguments, stdin, message):
    (tmp_path / "two.txt").write_text("one\ntwo\n")
    result = run_teinei(
        *arguments,
        stdin=stdin,
        HF_HUB_OFFLINE="1",
        HF_HOME=str(tmp_path),
        TEINEI_CACHE=str(tmp_path) if "translate" in arguments else "",
    )
    assert result.returncode == 2
    assert message in result.stderr.decode()
    assert result.stderr.count(b"\n") == 1


def test_failed_run_preserves_output_file(run_teinei, tmp_path):
    (tmp_path / "out.txt").write_text("old")
    assert run_teinei(*REWRITE, "-o", "out.txt", stdin=b"gut\n" * 100_000 + b"\xff").returncode == 2
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.txt", "old")]


def test_rewrite_can_replace_input_file(run_teinei, tmp_path):
    (file := tmp_path / "mail.txt").write_text("Haben Sie Zeit?\n")
    run_teinei(*REWRITE, "mail.txt", "-o", "mail.txt")
    assert file.read_text() == "Hast du Zeit?\n"


def test_closed_pipe_exits_silently(tmp_path):
    (file := tmp_path / "long.txt").write_text("Gut.\n" * 100_000)
    with subprocess.Popen(
        [*TEINEI, *REWRITE, file], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_full_disk_prints_single_line_error(run_teinei):
    result = run_teinei(*REWRITE, "-o", "/dev/full", stdin="Gut.")
    assert (result.returncode, result.stderr) == (2, b"teinei: /dev/full: No space left on device\n")


def test_options_override_style_settings(run_teinei, tmp_path):
    (tmp_path / "teinei.toml").write_text('keep = ["Ihr Laden"]\n[languages.de]\ncapitalize = true\n')
    text = "Kennen Sie Ihr Laden?"
    assert run_teinei(*REWRITE, stdin=text).stdout.decode() == "Kennst Du Ihr Laden?"
    assert run_teinei(*REWRITE, "--no-capitalize", stdin=text).stdout.decode() == "Kennst du Ihr Laden?"
    (tmp_path / "teinei.toml").write_text("capitalise = true")
    assert b"teinei.toml: unknown setting 'capitalise'" in run_teinei(*REWRITE).stderr


def test_cached_model_works_offline(run_teinei, t5):
    result = run_teinei(
        "translate",
        "--to",
        "de",
        "-f",
        "informal",
        "--model",
        t5,
        stdin="Do you have your ticket?\n\n",
        HF_HUB_OFFLINE="1",
    )
    assert result.stdout == b"Hast du dein Ticket?\n\n"


def test_every_language_has_a_default_model(run_teinei):
    from teinei.languages import list_languages

    rows = [json.loads(line) for line in run_teinei("models", "--json").stdout.splitlines()]
    assert [row["lang"] for row in rows] == [language.code for language in list_languages()]
