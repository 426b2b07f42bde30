"""The `teinei` command."""

import os
import signal
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from teinei import __version__
from teinei.cli.check import run_check
from teinei.cli.command import Command
from teinei.cli.compare import run_compare
from teinei.cli.data import data_app
from teinei.cli.detect import run_detect
from teinei.cli.flags import substitute_flags
from teinei.cli.models import run_models
from teinei.cli.rewrite import run_rewrite
from teinei.cli.rules import run_rules
from teinei.cli.score import run_score
from teinei.cli.serve import run_serve
from teinei.cli.standard_streams import configure_standard_streams
from teinei.cli.train import train_app
from teinei.cli.translate import run_translate
from teinei.diagnostics import print_error
from teinei.errors import ClosedPipeError, TeineiError

_CLOSED_PIPE_STATUS = 141  # as a shell reports SIGPIPE
_INTERRUPTED_STATUS = 130
_TERMINATED_STATUS = 128 + signal.SIGTERM
_COMMANDS: dict[str, Callable[..., None]] = {
    "translate": run_translate,
    "rewrite": run_rewrite,
    "detect": run_detect,
    "check": run_check,
    "score": run_score,
    "compare": run_compare,
    "serve": run_serve,
    "models": run_models,
    "rules": run_rules,
}

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for name, function in _COMMANDS.items():
    app.command(name, cls=Command)(function)
app.add_typer(train_app, name="train")
app.add_typer(data_app, name="data")


@app.callback(invoke_without_command=True)
def handle_global_options(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Translate into, detect, check and rewrite the register of text (du/Sie, ты/вы, 존댓말, 敬語), offline.

    Results go to standard output, and a summary to standard error. Exit status: 0 success, 1 `check` has
    findings, 2 bad input, bad usage or any other failure.
    """
    if version or context.invoked_subcommand is None:
        print(f"teinei {__version__}" if version else context.get_help())
        raise typer.Exit


def _describe_error(error: BaseException) -> str:
    if isinstance(error, TeineiError):
        return substitute_flags(str(error))
    if isinstance(error, typer.TyperException):
        return f"{error.format_message()} (see --help)"
    if isinstance(error, MemoryError):
        return "out of memory: split the input, or raise the memory limit"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    from traceback import extract_tb

    frame = extract_tb(error.__traceback__)[-1]
    return f"internal error: {type(error).__name__}: {error} ({frame.filename}:{frame.lineno})"


def _run_app() -> int:
    try:
        return int(app(prog_name="teinei", standalone_mode=False) or 0)
    except SystemExit as error:
        # typer turns a BrokenPipeError into exit status 1, which here means that `check` has findings.
        if not isinstance(error.__context__, BrokenPipeError):
            raise
        message = _describe_error(error.__context__)
    except KeyboardInterrupt:
        return _INTERRUPTED_STATUS
    except ClosedPipeError:
        return _CLOSED_PIPE_STATUS
    except BaseException as error:  # A panic in a Rust extension is not an Exception.
        message = _describe_error(error)
    print_error(message)
    return 2


def main() -> None:
    configure_standard_streams()
    # Unwind on SIGTERM as on Ctrl-C, so that no partial file stays behind.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(_TERMINATED_STATUS))
    try:
        status = _run_app()
    except SystemExit as error:
        if error.code != _TERMINATED_STATUS:
            raise
        status = _TERMINATED_STATUS
    if status in (_INTERRUPTED_STATUS, _TERMINATED_STATUS):
        # The stack has unwound. A normal exit would wait for the batches that CTranslate2 cannot cancel.
        os._exit(status)
    sys.exit(status)
