"""The base class of every subcommand."""

from typing import Any

from typer.core import TyperCommand

from teinei.cli.flags import register_flags


class Command(TyperCommand):
    """Sets up diagnostics after the arguments are parsed, so that `--help` does not import `logging`."""

    def invoke(self, ctx: Any) -> Any:
        from teinei.cli.log_handler import configure_logging

        configure_logging()
        register_flags(self.params)
        return super().invoke(ctx)
