"""How the CLI shows the library's log records and parameter names."""

import subprocess
import sys

import pytest
from shell import run_shell
from typer.main import get_command

from teinei.cli.flags import register_flags, substitute_flags
from teinei.cli.main import app


def register_command(path):
    command = get_command(app)
    for name in path.split():
        command = command.commands[name]
    register_flags(command.params)


@pytest.mark.parametrize(
    ("command", "message", "expected"),
    [
        ("rewrite", "pass `lang` or `file_format`", "pass --lang or --format"),
        ("translate", "pass `source_lang`, `model`, `max_tokens`", "pass --from, --model, --max-tokens"),
        ("translate", "use `control='auto'` or `overwrite=True`", "use --control auto or --overwrite"),
        ("train run", "use a new `output_directory`", "use a new --out"),
        ("rewrite", "“a”: the listener's gender: set `listener_gender`", "“a”: the listener's gender: set --listener-gender"),
        ("rewrite", "the writer's `lang`, the readers' `keep`", "the writer's --lang, the readers' --keep"),
        ("rewrite", "“a ” `lang` b”: set `keep`", "“a ” `lang` b”: set --keep"),
        ("rewrite", "got '`lang`' and \"it's `lang`\": pass `lang`", "got '`lang`' and \"it's `lang`\": pass --lang"),
        ("check", "add it to `exclude`, or use `teinei rewrite`", "add it to `exclude`, or use `teinei rewrite`"),
        ("compare", "set `model` in `config`", "set `model` in `config`"),
    ],
)  # fmt: skip
def test_substitute_flags_uses_options_of_running_command(command, message, expected):
    register_command(command)
    assert substitute_flags(message) == expected


def test_library_error_shows_flag(tmp_path):
    (tmp_path / "strings.json").write_text('{"a": "Haben Sie Zeit?"}')
    result = run_shell("teinei rewrite strings.json -f informal", tmp_path)
    assert result.stderr.endswith(b"pass --lang\n")


def test_log_handler_escapes_messages_and_omits_exceptions():
    script = """
import logging
from teinei.cli.log_handler import configure_logging
logging.basicConfig()
configure_logging()
logger = logging.getLogger("teinei.child")
logger.debug("hidden")
logger.info("reading %s", "a\\nb")
logger.error("ValueError\\n  frame", exc_info=ValueError("private text"))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert result.stderr == b"reading a\\nb\nValueError\n  frame\n"


def test_help_does_not_import_logging(tmp_path):
    result = run_shell("teinei rewrite --help", tmp_path, PYTHONPROFILEIMPORTTIME="1")
    assert b" typer\n" in result.stderr
    assert b" logging\n" not in result.stderr
