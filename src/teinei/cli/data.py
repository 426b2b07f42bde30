"""`teinei data`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from teinei.cli import options as opt
from teinei.cli.command import Command
from teinei.storage import STDIN, OutputFile

data_app = Typer(rich_markup_mode=None, help="Get public data for training and scoring. See docs/judges.md.")


@data_app.command("get", cls=Command)
def run_get(
    output_directory: Annotated[
        Path, Option("--out", metavar="DIR", help="Receives cocoa/LANG/ and keico/.")
    ],
) -> None:
    """Download CoCoA-MT and KeiCO from their repositories, at pinned and verified commits."""
    from teinei.jobs.data import export_public_data

    for path in export_public_data(output_directory):
        print(path)


@data_app.command("diet", cls=Command)
def run_diet(
    files: Annotated[list[Path], Argument(metavar="JSON…", help="Saved responses of the Diet minutes API.")],
    output: opt.OutputPath = None,
) -> None:
    """Print the complete sentences of Japanese Diet minutes, one per line."""
    from teinei.corpora.diet import read_diet
    from teinei.jobs.text_output import open_text_output

    with open_text_output(OutputFile(output or STDIN, files)) as write:
        for path in files:
            write("".join(f"{sentence}\n" for sentence in read_diet(path)))
