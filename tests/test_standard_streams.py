import json
import os
import select
import shutil
import subprocess

import psutil
import pytest
from shell import REWRITE, TEINEI, TIMEOUT_SECONDS, assert_one_line_error, run_shell, wait_until

FORMAL, INFORMAL = "Haben Sie Zeit?\n", "Hast du Zeit?\n"
REWRITE_ARGUMENTS = [*TEINEI, *REWRITE.split()[1:]]
COMPARISON = """
lang = "de"
source = "en.txt"
formal-ref = "formal.txt"
informal-ref = "informal.txt"
[[system]]
name = "a"
formal = "in.txt"
informal = "in.txt"
"""


@pytest.fixture(autouse=True)
def input_files(tmp_path):
    (tmp_path / "in.txt").write_text(FORMAL)
    (tmp_path / "de.json").write_text('["Haben Sie Zeit?"]')


@pytest.mark.parametrize(
    "redirection",
    [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/7 7>> log",
        "/proc/self/fd/1 >> log",
        "link >> log",
    ],
)
def test_descriptor_output_appends(tmp_path, redirection):
    (tmp_path / "log").write_text("earlier\n")
    (tmp_path / "link").symlink_to("/dev/stdout")
    assert run_shell(f"{REWRITE} in.txt -o {redirection}", tmp_path).returncode == 0
    assert (tmp_path / "log").read_text().startswith(f"earlier\n{INFORMAL}")


@pytest.mark.parametrize(
    "command",
    [
        f"{REWRITE} in.txt >> in.txt",
        f"{REWRITE} < in.txt >> in.txt",
        "teinei detect -l de in.txt >> in.txt",
        "teinei score in.txt -l de -f formal >> in.txt",
    ],
)
def test_input_is_not_appended_to(tmp_path, command):
    assert_one_line_error(run_shell(f"ulimit -f 20; {command}", tmp_path), "standard output")
    assert (tmp_path / "in.txt").read_text() == FORMAL


def test_check_report_may_be_redirected_into_the_searched_directory(tmp_path):
    assert run_shell("mkdir de; teinei check . -f informal > de/report.txt", tmp_path).returncode == 1


def test_output_changed_during_the_run_is_kept(tmp_path):
    with subprocess.Popen(
        [*REWRITE_ARGUMENTS, "-o", "in.txt"], cwd=tmp_path, stdin=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        wait_until(lambda: list(tmp_path.glob(".teinei-*")))
        (tmp_path / "in.txt").write_text("edited")
        _, stderr = process.communicate(FORMAL.encode(), TIMEOUT_SECONDS)
    assert (process.returncode, (tmp_path / "in.txt").read_text()) == (2, "edited")
    assert b"changed during the run" in stderr


@pytest.mark.parametrize("name", ["comparison.toml", "en.txt", "formal.txt", "in.txt"])
def test_compare_does_not_replace_its_inputs(tmp_path, name):
    files = {
        "comparison.toml": COMPARISON,
        "en.txt": "Got time?\n",
        "formal.txt": FORMAL,
        "informal.txt": INFORMAL,
        "in.txt": FORMAL,
    }
    for file_name, text in files.items():
        (tmp_path / file_name).write_text(text)
    assert_one_line_error(run_shell(f"teinei compare comparison.toml -o {name}", tmp_path), "same file")
    assert (tmp_path / name).read_text() == files[name]


def test_diet_does_not_replace_its_input(tmp_path):
    (tmp_path / "a.json").write_text(text := '{"speechRecord": []}')
    assert_one_line_error(run_shell("teinei data diet a.json -o a.json", tmp_path), "same file")
    assert (tmp_path / "a.json").read_text() == text


@pytest.mark.parametrize(
    "command",
    [
        f"{REWRITE} in.txt",
        f"{REWRITE} de.json",
        "teinei check de.json -f informal",
        "teinei --help",
        "teinei --version",
    ],
)
def test_short_write_is_an_error(tmp_path, command):
    run_shell(command, tmp_path)  # fills the cache
    (tmp_path / "out").write_bytes(b"x" * 1020)
    result = run_shell(f"ulimit -f 1; {command} >> out", tmp_path, PYTHONUNBUFFERED="1")
    assert_one_line_error(result, "standard output: File too large")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_non_blocking_stdout_receives_everything(tmp_path, unbuffered):
    (tmp_path / "in.txt").write_text(text := f"{'Gut. ' * 20}\n" * 2000)
    read_descriptor, write_descriptor = os.pipe()
    os.set_blocking(write_descriptor, False)
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    with (
        subprocess.Popen(
            [*REWRITE_ARGUMENTS, "in.txt"], cwd=tmp_path, stdout=write_descriptor, env=environment
        ) as process,
        open(read_descriptor) as reader,
    ):
        wait_until(lambda: not select.select([], [write_descriptor], [], 0)[1])
        os.close(write_descriptor)
        assert (reader.read() == text, process.wait()) == (True, 0)


def test_non_blocking_stdin_is_read_to_its_end():
    read_descriptor, write_descriptor = os.pipe()
    os.set_blocking(read_descriptor, False)
    with subprocess.Popen(REWRITE_ARGUMENTS, stdin=read_descriptor, stdout=subprocess.PIPE) as process:
        with open(write_descriptor, "wb", buffering=0) as writer:
            writer.write(FORMAL.encode())
            assert process.stdout.readline().decode() == INFORMAL
            wait_until(lambda: psutil.Process(process.pid).status() != psutil.STATUS_RUNNING)
            writer.write(FORMAL.encode())
        assert process.stdout.read().decode() == INFORMAL
    os.close(read_descriptor)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (f"{REWRITE} <&-", "standard input is closed"),
        (f"{REWRITE} /dev/stdin <&-", "standard input is closed"),
        ("teinei check - -l de <&-", "standard input is closed"),
        (f"{REWRITE} in.txt >&-", "standard output"),
        (f"{REWRITE} de.json >&-", "standard output"),
        (f"{REWRITE} in.txt -o /dev/stdout >&-", "/dev/stdout"),
        ("teinei check de.json -f informal >&-", "standard output"),
        ("teinei --version >&-", "standard output"),
        ("teinei --help >&-", "standard output"),
    ],
)
def test_closed_stream_is_an_error(tmp_path, command, message):
    result = run_shell(command, tmp_path)
    assert (result.returncode, b"Traceback" in result.stderr) == (2, False)
    assert message in result.stderr.decode().splitlines()[0]


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_unusable_stderr_does_not_affect_the_results(tmp_path, redirection):
    result = run_shell(f"{REWRITE} in.txt {redirection}", tmp_path)
    assert (result.returncode, result.stdout.decode()) == (0, INFORMAL)
    result = run_shell(f"{REWRITE} missing.txt {redirection}", tmp_path)
    assert (result.returncode, result.stdout) == (2, b"")
    assert run_shell(f"{REWRITE} in.txt -o /dev/stderr {redirection}", tmp_path).returncode == 2


def test_output_file_needs_no_standard_stream(tmp_path):
    assert run_shell(f"{REWRITE} in.txt -o out.txt <&- >&- 2>&-", tmp_path).returncode == 0
    assert (tmp_path / "out.txt").read_text() == INFORMAL


@pytest.mark.parametrize("option", ["", "--json", "--github", "--diff", "--fix"])
def test_file_name_with_invalid_utf8_and_escape(tmp_path, option):
    name = os.fsdecode(b"de/caf\xe9\x1b[2J.json")
    (tmp_path / "de").mkdir()
    (tmp_path / "de.json").rename(tmp_path / name)
    result = run_shell(f"teinei check de -f informal {option}", tmp_path)
    assert result.returncode == (0 if option == "--fix" else 1)
    assert "Hast du Zeit?" in result.stdout.decode()
    assert b"\x1b" not in result.stdout + result.stderr
    if option == "--json":
        assert json.loads(result.stdout)["path"] == name
    if option == "--diff" and shutil.which("patch"):
        subprocess.run(["patch", "-p0"], input=result.stdout, cwd=tmp_path, check=True, capture_output=True)
        assert (tmp_path / name).read_text() == '["Hast du Zeit?"]'


@pytest.mark.parametrize("command", ["check -f informal", "rewrite -f informal", "detect"])
def test_lone_surrogate_in_a_key_is_escaped_in_json(tmp_path, command):
    (tmp_path / "de.json").write_text('{"\\ud800\\u009b": "Haben Sie Zeit?"}')
    assert b'"key": "\\ud800\\u009b"' in run_shell(f"teinei {command} de.json --json", tmp_path).stdout


def test_lone_surrogate_in_a_yaml_escape_is_an_error(tmp_path):
    (tmp_path / "de.yml").write_text('"\\ud800": Haben Sie Zeit?')
    assert_one_line_error(run_shell("teinei detect de.yml --json", tmp_path), "de.yml:1:")


def test_invalid_utf8_argument_is_an_error(tmp_path):
    result = run_shell(
        "echo 'Bạn khỏe không?' | teinei rewrite -l vi -f formal --formal-address $'\\xff'", tmp_path
    )
    assert_one_line_error(result, "formal-address '\\udcff' is not valid UTF-8")


@pytest.mark.parametrize("command", [f"{REWRITE} $'a\\e[2J.txt'", "teinei check $'a\\e[2J.po'"])
def test_diagnostic_escapes_control_characters(tmp_path, command):
    result = run_shell(command, tmp_path)
    assert (b"a\\x1b[2J" in result.stderr, b"\x1b" in result.stderr) == (True, False)
