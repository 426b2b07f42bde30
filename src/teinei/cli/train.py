"""`teinei train`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from teinei.cli.command import Command
from teinei.errors import require_extra

train_app = Typer(
    rich_markup_mode=None, help="Train a model that follows formality tags. See docs/training.md."
)

RecipePath = Annotated[Path, Argument(metavar="CONFIG", help="A recipe in TOML, such as recipes/tiny.toml.")]
OutputDirectory = Annotated[
    Path, Option("--out", metavar="DIR", help="The run directory. Reusing it resumes the run.")
]


def _run_stages(config: Path, output_directory: Path, kind: str | None) -> None:
    with require_extra("train", "Training"):
        from teinei.train.run import run_recipe
        from teinei.train.workspace import is_main_process

        result = run_recipe(config, output_directory, kind)
    if is_main_process():
        print(result)


@train_app.command("clean", cls=Command)
def run_clean(config: RecipePath, output_directory: OutputDirectory) -> None:
    """Clean the recipe's corpora into DIR/clean, and report what each filter dropped."""
    _run_stages(config, output_directory, "clean")


@train_app.command("pretrain", cls=Command)
def run_pretrain(config: RecipePath, output_directory: OutputDirectory) -> None:
    """Train for general quality, from scratch or from a checkpoint."""
    _run_stages(config, output_directory, "pretrain")


@train_app.command("adapt", cls=Command)
def run_adapt(config: RecipePath, output_directory: OutputDirectory) -> None:
    """Fine-tune a model to follow formality tags, on annotated or rewritten pairs."""
    _run_stages(config, output_directory, "adapt")


@train_app.command("rtl", cls=Command)
def run_rtl(config: RecipePath, output_directory: OutputDirectory) -> None:
    """Fine-tune on the model's own reranked translations, until the judge's score stops rising."""
    _run_stages(config, output_directory, "rtl")


@train_app.command("classifier", cls=Command)
def run_classifier(config: RecipePath, output_directory: OutputDirectory) -> None:
    """Fine-tune an encoder into a judge for --judge. See docs/judges.md."""
    with require_extra("train", "Training"):
        from teinei.train.classifier import train_classifier

    print(train_classifier(config, output_directory))


@train_app.command("tagger", cls=Command)
def run_tagger(config: RecipePath, output_directory: OutputDirectory) -> None:
    """Rebuild the token tagger that checks each rewrite. See docs/tagger.md."""
    with require_extra("train", "Training"):
        from teinei.train.tagger.run import train_tagger

    print(train_tagger(config, output_directory))


@train_app.command("run", cls=Command)
def run_all_stages(config: RecipePath, output_directory: OutputDirectory) -> None:
    """Run every stage that is not yet finished. The result is DIR/model.

    Example: teinei train run recipes/tiny.toml --out runs/tiny
    """
    _run_stages(config, output_directory, None)
