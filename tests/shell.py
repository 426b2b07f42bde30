"""Running teinei in a subprocess, with a shell's redirections."""

import os
import shlex
import subprocess
import sys
import time

TEINEI = [sys.executable, "-m", "teinei"]
REWRITE = "teinei rewrite --lang de --formality informal"
TIMEOUT_SECONDS = 120


def run_shell(command, directory, **environment):
    return subprocess.run(
        ["bash", "-c", f'teinei() {{ {shlex.join(TEINEI)} "$@"; }}; {command}'],
        cwd=directory,
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=TIMEOUT_SECONDS,
    )


def assert_one_line_error(result, message):
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1), result.stderr
    assert message in result.stderr.decode()


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value
