"""A Translator in a forked child process."""

import subprocess
import sys

import pytest
from fakes import serve_chat_endpoint

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork")

SCRIPT = """
import gc, os, signal, sys
from teinei import TeineiError, Translator

def create_translator():
    return Translator("de", {arguments})

def print_translation(translator):
    print(translator.translate("The house is old.", "formal")[0].text, flush=True)

{setup}
translator = create_translator()
{parent_action}
if os.fork() == 0:
    signal.alarm(30)
    try:
        {child_action}
    except TeineiError as error:
        print(error)
    sys.exit(0)
assert os.wait()[1] == 0
{parent_action}
"""
CHILD_ACTIONS = [
    ("print_translation(translator)", 1),
    ("print_translation(create_translator())", 1),
    ("del translator; gc.collect(); print_translation(create_translator())", 1),
    ("pass", 0),
]


def run_script(arguments, child_action, setup="", parent_action="print_translation(translator)"):
    script = SCRIPT.format(
        arguments=arguments, child_action=child_action, setup=setup, parent_action=parent_action
    )
    process = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert process.returncode == 0 and "Exception" not in process.stderr, process.stderr
    return process.stdout.splitlines()


@pytest.mark.parametrize(("child_action", "child_line_count"), CHILD_ACTIONS)
def test_local_model_works_after_fork(t5, child_action, child_line_count):
    assert run_script(repr(t5), child_action) == ["Das Haus ist alt."] * (2 + child_line_count)


@pytest.mark.parametrize(("child_action", "child_line_count"), CHILD_ACTIONS)
def test_endpoint_works_after_fork(child_action, child_line_count):
    with serve_chat_endpoint() as server:
        server.reply = lambda *_: "Das Haus ist alt."
        lines = run_script(f"endpoint={server.url!r}", child_action)
    assert lines == ["Das Haus ist alt."] * (2 + child_line_count)


def test_cuda_after_fork_raises(t5):
    setup = "import ctranslate2, unittest.mock; ctranslate2.Translator = unittest.mock.Mock()"
    (line,) = run_script(f"{t5!r}, device='cuda'", "print_translation(translator)", setup, parent_action="")
    assert "on CUDA in a forked process" in line and "spawn" in line
