"""Pretraining, adaptation and RTL: each builds its examples and passes them to the training loop.

Every process of a distributed run executes the same steps. The first to need a file builds it under a
lock while the others wait.
"""

import json
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Any

from teinei.corpora.cocoa import REGISTERS
from teinei.errors import TeineiError
from teinei.models.hub import resolve_checkpoint_directory
from teinei.storage import build_once
from teinei.train import mix, model_config
from teinei.train.corpus import sample_stream
from teinei.train.encoding import write_encoded
from teinei.train.examples import Example, collect_phrases, split_annotated
from teinei.train.loop import Trainer, TrainingJob, create_accelerator
from teinei.train.presets import PRESETS
from teinei.train.progress import logger
from teinei.train.recipe import BASE, Adapt, Pretrain, Rtl, Stage
from teinei.train.rtl import HypothesisSelector
from teinei.train.workspace import Workspace
from teinei.types import Formality

_VOCABULARY_PAIRS = 2_000_000
_DEV_PAIRS = 250


@dataclass
class StageRunner:
    workspace: Workspace
    recipe_file: Path

    def __post_init__(self) -> None:
        self.recipe = self.workspace.recipe

    @cached_property
    def accelerator(self) -> Any:
        return create_accelerator(self.recipe.precision)

    def run(self, stage: Stage, output_directory: Path) -> None:
        if stage.start != BASE:
            start_model: Path | None = self.workspace.output_directory / stage.start / "model"
        else:
            start_model = resolve_checkpoint_directory(self.recipe.base) if self.recipe.base else None
        if isinstance(stage, Pretrain):
            self._run_pretraining(stage, start_model, output_directory)
        elif isinstance(stage, Adapt):
            self._fine_tune(stage, start_model, output_directory, output_directory, [])
        else:
            assert start_model is not None
            self._run_rtl(stage, start_model, output_directory)

    def _run_pretraining(self, stage: Pretrain, start_model: Path | None, output_directory: Path) -> None:
        read_bitext = self.workspace.read_bitext
        languages = sorted(
            {corpus.lang for corpus in self.recipe.corpus} & set(self.recipe.get_stage_languages(stage))
        )
        groups: dict[str, Iterable[Example]] = {}
        dev_examples = []
        for lang in languages:
            sampled_pairs = sample_stream(read_bitext(lang), 50 * _DEV_PAIRS, self.recipe.seed)
            dev_pairs = sampled_pairs[: len(sampled_pairs) // 50]
            dev_examples += [Example(lang, *pair) for pair in dev_pairs]
            groups[lang] = self._read_training_examples(lang, set(dev_pairs))
        self._train_model(stage, start_model, output_directory, groups, dev_examples, [])

    def _read_training_examples(self, lang: str, dev_pairs: set[tuple[str, str]]) -> Iterable[Example]:
        return (Example(lang, *pair) for pair in self.workspace.read_bitext(lang) if pair not in dev_pairs)

    def _fine_tune(
        self,
        stage: Adapt | Rtl,
        start_model: Path | None,
        output_directory: Path,
        stage_directory: Path,
        extra_examples: list[Example],
    ) -> None:
        """Train on the stage's mix, which is stored in `stage_directory`, and on `extra_examples`."""
        mix_directory = build_once(
            stage_directory / "mix", partial(mix.write_mix, self.recipe, stage, self.workspace.read_bitext)
        )
        examples = mix.read_examples(mix_directory / mix.TRAIN_FILE) + extra_examples
        dev_examples = mix.read_examples(mix_directory / mix.DEV_FILE)
        self._train_model(
            stage,
            start_model,
            output_directory,
            {"mix": examples},
            dev_examples,
            mix.collect_levels(examples),
        )

    def _run_rtl(self, stage: Rtl, start_model: Path, output_directory: Path) -> None:
        best_model = start_model
        accuracies = [self._measure_accuracy(stage, start_model, output_directory / "start.json")]
        logger.info(f"{stage.name}: the judge accepts {accuracies[0]:.1%} at the start")
        for round_number in range(1, stage.rounds + 1):
            if accuracies[-1] == 1:
                break
            round_directory = output_directory / f"round-{round_number}"
            selected_file = build_once(
                round_directory / "chosen.jsonl", partial(self._write_selected_examples, stage, best_model)
            )
            if not (round_directory / "model").exists():
                self._fine_tune(
                    stage, best_model, round_directory, output_directory, mix.read_examples(selected_file)
                )
            accuracies.append(
                self._measure_accuracy(stage, round_directory / "model", round_directory / "judged.json")
            )
            logger.info(f"{stage.name}: the judge accepts {accuracies[-1]:.1%} after round {round_number}")
            if accuracies[-1] <= accuracies[-2]:
                break
            best_model = round_directory / "model"
        best_round = accuracies.index(max(accuracies))
        logger.info(
            f"{stage.name}: keeping " + (f"round {best_round}" if best_round else "the initial model")
        )
        summary = json.dumps({"accepted": accuracies, "kept_round": best_round}) + "\n"
        build_once(output_directory / "rounds.json", lambda path: path.write_text(summary))
        build_once(output_directory / "model", partial(shutil.copytree, best_model))

    def _create_selectors(self, stage: Rtl, model: Path) -> Iterable[HypothesisSelector]:
        for lang in stage.sources:
            corpora = (data for data in self.recipe.annotated if data.lang == lang)
            segments = [
                segment
                for data in corpora
                for segment in split_annotated(data, stage.dev_share, self.recipe.seed)[0]
            ]
            yield HypothesisSelector(
                stage,
                model,
                lang,
                {formality: collect_phrases(segments, formality) for formality in REGISTERS},
            )

    def _write_selected_examples(self, stage: Rtl, model: Path, path: Path) -> None:
        mix.write_examples(
            path,
            chain.from_iterable(
                map(HypothesisSelector.select_examples, self._create_selectors(stage, model))
            ),
        )

    def _measure_accuracy(self, stage: Rtl, model: Path, path: Path) -> float:
        def write_accuracies(output_path: Path) -> None:
            selectors = self._create_selectors(stage, model)
            accuracies = {selector.lang: selector.compute_accuracy() for selector in selectors}
            output_path.write_text(json.dumps(accuracies) + "\n")

        return fmean(json.loads(build_once(path, write_accuracies).read_text()).values())

    def _write_model_config(
        self, stage: Stage, start_model: Path | None, levels: list[Formality], output_directory: Path
    ) -> None:
        recipe = self.recipe
        if start_model is not None:
            manifest = model_config.build_manifest(
                start_model, recipe.base or "", recipe.get_stage_languages(stage)
            )
            model_config.write_config_from_checkpoint(start_model, manifest, levels, output_directory)
            return
        # Later stages share the vocabulary, so it is learnt on all the recipe's languages.
        assert recipe.preset is not None and isinstance(stage, Pretrain)
        preset = PRESETS[recipe.preset]
        preset = preset._replace(vocabulary_size=recipe.vocabulary_size or preset.vocabulary_size)
        pairs_per_language = _VOCABULARY_PAIRS // len(recipe.languages)
        sampled_pairs = (
            sample_stream(self.workspace.read_bitext(lang), pairs_per_language, recipe.seed)
            for lang in recipe.languages
        )
        if not (texts := [text for pairs in sampled_pairs for pair in pairs for text in pair]):
            raise TeineiError(
                f"stage {stage.name}: the corpus is empty: check its files and clean/report.json"
            )
        model_config.write_config_from_preset(preset, texts, recipe.languages, output_directory)

    def _train_model(
        self,
        stage: Stage,
        start_model: Path | None,
        output_directory: Path,
        groups: Mapping[str, Iterable[Example]],
        dev_examples: list[Example],
        levels: list[Formality],
    ) -> None:
        work_directory = output_directory / "work"
        config_directory = build_once(
            work_directory / "blueprint", partial(self._write_model_config, stage, start_model, levels)
        )

        def build_arrow_file(name: str, examples: Iterable[Example]) -> Path:
            return build_once(
                work_directory / f"{name}.arrow",
                partial(_write_arrow_file, stage, config_directory, examples),
            )

        training_files = [build_arrow_file(name, examples) for name, examples in groups.items()]
        job = TrainingJob(
            stage,
            self.recipe.seed,
            self.recipe_file,
            output_directory,
            config_directory,
            start_model,
            training_files,
            build_arrow_file("dev", dev_examples),
        )
        Trainer(self.accelerator, job).run()
        if self.accelerator.is_main_process:
            shutil.rmtree(work_directory)


def _write_arrow_file(stage: Stage, config_directory: Path, examples: Iterable[Example], path: Path) -> None:
    kept_count, total_count = write_encoded(config_directory, examples, stage.max_tokens, path)
    if path.stem == "dev":
        return
    skipped_count = total_count - kept_count
    reason = "longer than max-tokens or have out-of-vocabulary characters"
    if kept_count <= total_count / 2:
        raise TeineiError(
            f"stage {stage.name}: {skipped_count:,} of {total_count:,} pairs ({path.stem}) are {reason}: "
            "check the corpus, raise max-tokens or use another base"
        )
    logger.info(f"{stage.name}: training on {kept_count:,} pairs ({path.stem})")
    if skipped_count:
        logger.warning(f"{stage.name}: skipping {skipped_count:,} pairs ({path.stem}) that are {reason}")
