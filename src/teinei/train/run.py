"""Running a recipe: validate it, then run the unfinished stages."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from teinei.errors import TeineiError
from teinei.judges.load import load_judge
from teinei.languages import get_language
from teinei.models.codec import Codec
from teinei.models.hub import resolve_checkpoint_directory
from teinei.models.manifest import MANIFEST, is_converted
from teinei.storage import build_once, wrap_os_errors
from teinei.train import clean, phrasebook
from teinei.train.examples import split_annotated
from teinei.train.model_config import build_manifest
from teinei.train.progress import logger
from teinei.train.recipe import Pretrain, Recipe, Rtl, Stage, load_recipe
from teinei.train.rtl import read_sources
from teinei.train.workspace import Workspace, is_main_process


def run_recipe(path: Path, output_directory: Path, kind: str | None = None) -> Path:
    """Run the recipe at `path`, resuming any run that `output_directory` holds.

    `kind` limits the run to the stages of that kind and their ancestors. Return the model directory, or
    the cleaned corpora's directory if no stage was selected.
    """
    recipe = load_recipe(path, output_directory)
    selected_stages = [stage for stage in recipe.stage if kind in (None, stage.kind)]
    if not selected_stages and not (recipe.clean and recipe.corpus and kind in (None, "clean")):
        missing_setting = (
            "a [clean] table and a [[corpus]]"
            if kind == "clean"
            else f"a [[stage]] of kind {kind or 'adapt'}"
        )
        raise TeineiError(f"{path}: nothing to do: add {missing_setting}")
    required_stages = [
        stage
        for stage in recipe.stage
        if any(stage in recipe.get_lineage(other) for other in selected_stages)
    ]
    with wrap_os_errors(output_directory), _lock_output_directory(output_directory):
        if phrasebook.SCHEME in path.read_text("utf-8"):
            build_once(output_directory / "phrasebook", phrasebook.write_files)
        _validate_inputs(recipe, required_stages)
        workspace = Workspace(recipe, output_directory)
        model_directory = output_directory / "model"
        _require_replaceable(model_directory, recipe)
        stage_directories = [workspace.prepare_stage_directory(stage) for stage in required_stages]
        if recipe.clean:
            corpora = {
                corpus.lang: workspace.read_raw_bitext(corpus.lang, lenient=True) for corpus in recipe.corpus
            }
            clean_directory = build_once(
                workspace.prepare_stage_directory(None),
                partial(clean.clean_corpora, recipe.clean, corpora, recipe.seed),
            )
            for line in clean.summarize_report(clean_directory):
                logger.info(line)
        if not required_stages:
            return output_directory / "clean"
        _run_stages(workspace, path, required_stages, stage_directories)
        if is_main_process():
            _publish_model(stage_directories[-1] / "model", path, model_directory)
    return model_directory


def _run_stages(
    workspace: Workspace, recipe_file: Path, required_stages: list[Stage], stage_directories: list[Path]
) -> None:
    from teinei.train.stages import StageRunner  # cleaning alone needs no torch

    runner = StageRunner(workspace, recipe_file)
    for stage, stage_directory in zip(required_stages, stage_directories, strict=True):
        if (stage_directory / "model" / MANIFEST).exists():
            logger.info(f"{stage.name}: already finished")
            continue
        logger.info(f"{stage.name}: starting")
        start_time = time.monotonic()
        runner.run(stage, stage_directory)
        logger.info(f"{stage.name}: finished in {(time.monotonic() - start_time) / 60:.1f} min")


@contextmanager
def _lock_output_directory(output_directory: Path) -> Iterator[None]:
    output_directory.mkdir(parents=True, exist_ok=True)
    try:
        lock = (
            FileLock(output_directory / ".run.lock").acquire(timeout=0)
            if is_main_process()
            else nullcontext()
        )
    except Timeout as error:
        raise TeineiError(
            f"another run is writing to {output_directory}: wait for it, or pass another `output_directory`"
        ) from error
    with lock:
        yield


def _require_replaceable(model_directory: Path, recipe: Recipe) -> None:
    consequence = "would be replaced: pass another `output_directory`"
    if model_directory.exists() and not (model_directory / "recipe.toml").exists():
        raise TeineiError(f"{model_directory} was not made by training and {consequence}")
    if recipe.base == str(model_directory.resolve()):
        raise TeineiError(f"{model_directory} is this recipe's base and {consequence}")


def _validate_inputs(recipe: Recipe, stages: list[Stage]) -> None:
    """Raise now for invalid inputs that would otherwise fail a later stage, days into the run."""
    has_tags = False
    if recipe.base and stages:
        base = resolve_checkpoint_directory(recipe.base)
        if is_converted(base):
            raise TeineiError(
                f"base {recipe.base} is a CTranslate2 model: set base to its Hugging Face checkpoint"
            )
        languages = {lang for stage in stages for lang in recipe.get_stage_languages(stage)}
        manifest = build_manifest(base, recipe.base, languages)
        has_tags = bool(manifest.tags)
        for lang in sorted(languages):
            Codec(base, manifest, "en", lang, recipe.base)
    for data in recipe.annotated:
        split_annotated(data, 0, recipe.seed)
    for stage in stages:
        if not isinstance(stage, Rtl):
            continue
        if not has_tags and all(isinstance(other, Pretrain) for other in recipe.get_lineage(stage)[:-1]):
            raise TeineiError(f"stage {stage.name} needs a model with tags: put an adapt stage before it")
        for lang, sources in stage.sources.items():
            load_judge(stage.judge, get_language(lang)).judge(read_sources(sources)[:1])


def _publish_model(stage_model: Path, recipe_file: Path, model_directory: Path) -> None:
    """Copy the last stage's model. The stage keeps its copy, so an interruption here loses nothing."""

    def copy_model(directory: Path) -> None:
        shutil.copytree(stage_model, directory)
        shutil.copyfile(recipe_file, directory / "recipe.toml")

    with (
        tempfile.TemporaryDirectory(dir=model_directory.parent, prefix=".old-") as temporary_directory,
        suppress(FileNotFoundError),
    ):
        model_directory.rename(Path(temporary_directory, "model"))
    build_once(model_directory, copy_model)
