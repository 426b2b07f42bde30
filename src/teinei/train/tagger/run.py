"""`teinei train tagger`. Each stage is built once, and a rerun resumes."""

from functools import partial
from pathlib import Path

from safetensors.torch import load_file

from teinei.errors import TeineiError
from teinei.models.hub import resolve_checkpoint_directory
from teinei.settings import load_settings
from teinei.storage import build_once
from teinei.tagger.encoding import Vocabulary
from teinei.train.progress import logger
from teinei.train.tagger.distillation import Schedule
from teinei.train.tagger.examples import TaggedExample, read_examples, write_examples
from teinei.train.tagger.export import export_student
from teinei.train.tagger.fitting import FittingJob
from teinei.train.tagger.networks import StudentShape
from teinei.train.tagger.pruning import prune_encoder
from teinei.train.tagger.recipe import TaggerRecipe
from teinei.train.workspace import save_run_config


def train_tagger(config: Path, output_directory: Path) -> Path:
    """Train from the TOML file `config`. Return `output_directory`/model."""
    recipe = load_settings(TaggerRecipe, config, "docs/tagger.md")
    base_directory = resolve_checkpoint_directory(recipe.encoder, "set encoder to a directory")
    save_run_config(config, output_directory / "tagger.toml")
    if not (examples := _label_data(recipe, output_directory / "examples")):
        raise TeineiError(f"{config}: its data gave no labelled sentence")
    encoder_directory = build_once(
        output_directory / "encoder", partial(prune_encoder, base_directory, examples, recipe.vocabulary_size)
    )
    job = FittingJob(
        examples,
        recipe.conjunctions,
        encoder_directory,
        output_directory / "teacher.safetensors",
        recipe.batch_tokens,
        Schedule(
            recipe.teacher_epochs, recipe.teacher_learning_rate, recipe.seed, output_directory / "teacher.pt"
        ),
        Schedule(recipe.epochs, recipe.learning_rate, recipe.seed, output_directory / "student.pt"),
        StudentShape(recipe.layers, recipe.width, recipe.feed_forward_width),
        recipe.dropout,
    )
    state = load_file(build_once(output_directory / "student.safetensors", job.write_student))
    return build_once(
        output_directory / "model",
        partial(export_student, state, job.shape, Vocabulary.load(encoder_directory)),
    )


def _label_data(recipe: TaggerRecipe, examples_directory: Path) -> list[TaggedExample]:
    examples: list[TaggedExample] = []
    for number, source in enumerate(recipe.data, 1):
        path = examples_directory / f"{number:02}-{source.lang}.tsv.xz"
        examples += read_examples(build_once(path, partial(write_examples, source.label_examples())))
        logger.info("labelled source %d of %d: %d examples so far", number, len(recipe.data), len(examples))
    return examples
