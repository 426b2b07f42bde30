"""Faults outside the input text: the cache, symlink loops, worker processes and unexpected exceptions."""

import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest
from shell import REWRITE, TIMEOUT_SECONDS, assert_one_line_error, run_shell, wait_until

LOOK_UP_WORD = """
from teinei.grammar.word_tables import load_cached_table
import sys

def list_rows():
    return [(f"word{index}", str(index)) for index in range(5000)]

list_rows.__module__ = "teinei.errors"
table = load_cached_table("test", list_rows)
if sys.argv[1:]:
    open(sys.argv[1], "w").close()
print(all(table.get(word) == [value] for word, value in list_rows()))
"""
RUN_WORKERS = """
import os
import sys
import time
from teinei.cli import main
from teinei.jobs import workers

def block_in_worker(item, _=None):
    if item != "first":
        open(f"{os.getpid()}.pid", "w").close()
        time.sleep(600)

def map_with_workers(**_):
    workers.get_cpu_count = lambda: 2
    with workers.WorkerPool() as pool:
        list(pool.map(block_in_worker, ["first"] * 100 + ["x" * 1000] * 400, [None] * 500))

def map_with_joblib(**_):
    import joblib
    from teinei.train.parallel import map_chunks

    joblib._parallel_backends.cpu_count = lambda: 2
    list(map_chunks(block_in_worker, range(8), size=1))

if __name__ == "__main__":
    main.app = globals()[sys.argv[1]]
    main.main()
"""


def look_up_word(tmp_path, prefix="", argument="", cache="cache"):
    (tmp_path / "script.py").write_text(LOOK_UP_WORD)
    result = run_shell(f"{prefix} {sys.executable} script.py {argument}", tmp_path, TEINEI_CACHE=cache)
    assert (result.returncode, result.stdout) == (0, b"True\n"), result.stderr
    return result


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:300] + b"\xff" * 3000 + data[3300:],
    ],
    ids=["empty", "truncated", "overwritten"],
)
def test_corrupt_table_is_rebuilt(tmp_path, corrupt):
    look_up_word(tmp_path)
    (path,) = tmp_path.glob("cache/tables/*.marisa")
    path.write_bytes(corrupt(data := path.read_bytes()))
    look_up_word(tmp_path)
    assert path.read_bytes() == data


def test_table_survives_truncation_while_in_use(tmp_path):
    look_up_word(tmp_path)
    look_up_word(tmp_path, argument="cache/tables/*.marisa")


@pytest.mark.parametrize(
    ("prefix", "cache"), [("ulimit -f 1;", "cache"), ("ln -s loop loop;", "loop"), ("", "script.py")]
)
def test_table_works_without_a_writable_cache(tmp_path, prefix, cache):
    assert b"set TEINEI_CACHE" in look_up_word(tmp_path, prefix, cache=cache).stderr
    assert not list(tmp_path.glob("cache/tables/*.partial"))


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("loop", f"{REWRITE} -o loop"),
        ("loop", f"{REWRITE} loop"),
        ("loop", f"{REWRITE} --config loop"),
        ("teinei.toml", REWRITE),
        ("loop", "teinei check . --source loop"),
    ],
)
def test_symlink_loop_is_an_error(tmp_path, name, command):
    (tmp_path / name).symlink_to(name)
    assert_one_line_error(run_shell(command, tmp_path), f"{name}: Too many levels of symbolic links")


def test_unrelated_pyproject_with_a_scalar_tool_key_is_ignored(tmp_path):
    (tmp_path / "pyproject.toml").write_text("tool = 1")
    assert run_shell(REWRITE, tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("error", "message"),
    [
        ("ValueError('a\\nb')", "internal error: ValueError: a b"),
        ("BaseException('panic')", "internal error: BaseException: panic"),
        ("MemoryError()", "out of memory"),
        ("OSError(5, 'Input/output error', 'a.txt')", "a.txt: Input/output error"),
        ("BrokenPipeError(32, 'Broken pipe')", "Broken pipe"),
    ],
)
def test_unexpected_exception_prints_single_line_error(tmp_path, error, message):
    script = f"from teinei.cli import main\n@main.app.command()\ndef fail():\n    raise {error}\nmain.main()"
    (tmp_path / "script.py").write_text(script)
    assert_one_line_error(run_shell(f"{sys.executable} script.py fail", tmp_path), message)


@contextmanager
def start_workers(tmp_path, function_name):
    if function_name == "map_with_joblib":
        pytest.importorskip("joblib")
    (tmp_path / "script.py").write_text(RUN_WORKERS)
    workers = []
    with subprocess.Popen(
        [sys.executable, "script.py", function_name], cwd=tmp_path, stderr=subprocess.PIPE
    ) as process:
        try:
            wait_until(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
            workers = [psutil.Process(int(path.stem)) for path in tmp_path.glob("*.pid")]
            yield process, workers
        finally:
            for started_process in (process, *workers):
                with suppress(psutil.NoSuchProcess):
                    started_process.kill()


def has_exited(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("function_name", ["map_with_workers", "map_with_joblib"])
@pytest.mark.parametrize("signal_number", [signal.SIGKILL, signal.SIGTERM])
def test_killed_worker_is_an_error(tmp_path, function_name, signal_number):
    with start_workers(tmp_path, function_name) as (process, workers):
        workers[0].send_signal(signal_number)
        _, stderr = process.communicate(timeout=TIMEOUT_SECONDS)
        result = subprocess.CompletedProcess([], process.returncode, stderr=stderr)
        assert_one_line_error(result, "a worker process was killed")


@pytest.mark.parametrize("function_name", ["map_with_workers", "map_with_joblib"])
def test_workers_exit_with_a_killed_parent(tmp_path, function_name):
    with start_workers(tmp_path, function_name) as (process, workers):
        process.kill()
        wait_until(lambda: all(map(has_exited, workers)))
