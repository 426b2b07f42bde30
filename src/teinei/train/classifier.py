"""Fine-tuning an encoder into a judge, and self-training it on unlabelled text."""

import json
import random
import shutil
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch
from transformers import PrinterCallback, Trainer, TrainerCallback, TrainingArguments, set_seed

from teinei.corpora.labelled import Example
from teinei.errors import TeineiError
from teinei.judges.transformer import TransformerJudge, load_encoder
from teinei.metrics.classes import compute_macro_f1
from teinei.models.hub import resolve_checkpoint_directory
from teinei.settings import load_settings
from teinei.storage import build_once, read_lines
from teinei.train.classifier_recipe import ClassifierRecipe, SelfTraining
from teinei.train.precision import select_fastest_precision
from teinei.train.progress import logger
from teinei.train.workspace import save_run_config
from teinei.types import Formality

_REPORT_FILE = "training.json"


class _LoggingCallback(TrainerCallback):
    """Sends the trainer's metrics to the logger. PrinterCallback would print them to standard output."""

    def on_log(self, *_: object, logs: dict[str, float], **__: object) -> None:
        logger.info("%s", ", ".join(f"{name} {value:.4g}" for name, value in logs.items()))


def train_classifier(config: Path, output_directory: Path) -> Path:
    """Train from the TOML file `config`, resuming any run that `output_directory` holds.

    Return `output_directory`/model, a copy of the round with the best macro F1 on the dev set.
    """
    recipe = load_settings(ClassifierRecipe, config, "docs/judges.md")
    training_examples, dev_examples = _split_examples(recipe, config)
    self_training = recipe.self_training
    unlabelled_lines = set(filter(str.strip, read_lines(self_training.text))) if self_training else set()
    unlabelled = sorted(unlabelled_lines - {example.text for example in dev_examples})
    encoder = resolve_checkpoint_directory(recipe.encoder, "set encoder to another hub id or a directory")
    save_run_config(config, output_directory / "classifier.toml")

    def train_round(round_number: int, teacher: Path | None) -> Path:
        def build_round(model_directory: Path) -> None:
            pseudo_labelled = (
                list(_pseudo_label(teacher, unlabelled, self_training)) if teacher and self_training else []
            )
            _fine_tune_encoder(
                recipe,
                encoder,
                training_examples + pseudo_labelled,
                dev_examples,
                output_directory / f"checkpoints-{round_number}",
                model_directory,
            )
            shutil.copyfile(config, model_directory / "recipe.toml")

        return build_once(output_directory / f"round-{round_number}", build_round)

    best_round = train_round(0, None)
    for round_number in range(1, self_training.rounds + 1 if self_training else 0):
        student = train_round(round_number, best_round)
        if _read_dev_f1(student) <= _read_dev_f1(best_round):
            break
        best_round = student
    logger.info(
        "%s: macro F1 %.3f on %d dev examples", best_round.name, _read_dev_f1(best_round), len(dev_examples)
    )
    return build_once(output_directory / "model", partial(shutil.copytree, best_round))


def _split_examples(recipe: ClassifierRecipe, config: Path) -> tuple[list[Example], list[Example]]:
    levels = list(Formality)[: recipe.levels]
    examples = [
        example._replace(formality=min(example.formality, levels[-1]))
        for data in recipe.data
        for example in data.read_examples(recipe.lang, recipe.seed)
    ]
    # A segment's two references stay in the same split.
    groups = sorted({example.source or example.text for example in examples})
    count = min(max(round(len(groups) * recipe.dev_share), 1), len(groups))
    dev_groups = set(random.Random(recipe.seed).sample(groups, count))
    training_examples = [
        example for example in examples if (example.source or example.text) not in dev_groups
    ]
    if missing_levels := set(levels) - {example.formality for example in training_examples}:
        raise TeineiError(
            f"{config}: no {min(missing_levels)} example to train on: add data, or set levels = 2"
        )
    dev_examples = [example for example in examples if (example.source or example.text) in dev_groups]
    return training_examples, dev_examples


def _pseudo_label(teacher: Path, texts: list[str], settings: SelfTraining) -> Iterator[Example]:
    """Label `texts` with `teacher`, and return the most confident predictions.

    Each level gets the same count, so that the majority class does not grow with each round.
    """
    detections = TransformerJudge(teacher, teacher.name).judge(texts)
    confident_texts = {
        formality: sorted(
            (-detection.scores[formality], text)
            for text, detection in zip(texts, detections, strict=True)
            if detection.scores[formality] >= settings.confidence
        )
        for formality in (detections[0].scores if detections else ())
    }
    count = min([settings.per_level, *filter(None, map(len, confident_texts.values()))])
    return (
        Example(text, formality)
        for formality, ranked_texts in confident_texts.items()
        for _, text in ranked_texts[:count]
    )


def _fine_tune_encoder(
    recipe: ClassifierRecipe,
    encoder: Path,
    training_examples: list[Example],
    dev_examples: list[Example],
    checkpoint_directory: Path,
    model_directory: Path,
) -> None:
    set_seed(recipe.seed)
    label_names = {formality.rank: str(formality) for formality in list(Formality)[: recipe.levels]}
    config_overrides = {"id2label": label_names} | (
        {"num_hidden_layers": recipe.layers} if recipe.layers else {}
    )
    tokenizer, model, _ = load_encoder(
        encoder, recipe.encoder, ignore_mismatched_sizes=True, **config_overrides
    )
    model.get_input_embeddings().requires_grad_(not recipe.freeze_embeddings)

    def encode_examples(examples: Sequence[Example]) -> list[dict[str, Any]]:
        encode = partial(tokenizer, truncation=True, max_length=recipe.max_tokens)
        return [{**encode(example.text), "label": example.formality.rank} for example in examples]

    arguments = TrainingArguments(
        str(checkpoint_directory),
        learning_rate=recipe.learning_rate,
        per_device_train_batch_size=recipe.batch_size,
        num_train_epochs=recipe.epochs,
        train_sampling_strategy="group_by_length",
        eval_strategy="epoch",
        save_strategy="epoch",
        logging_strategy="epoch",
        save_total_limit=1,
        load_best_model_at_end=True,
        metric_for_best_model="f1",
        seed=recipe.seed,
        use_cpu=not torch.cuda.is_available(),
        bf16=select_fastest_precision() == "bf16",
        report_to="none",
        dataloader_pin_memory=False,
    )
    trainer = Trainer(
        model,
        arguments,
        train_dataset=encode_examples(training_examples),
        eval_dataset=encode_examples(dev_examples),
        processing_class=tokenizer,
        compute_metrics=_compute_metrics,
    )
    trainer.remove_callback(PrinterCallback)
    trainer.add_callback(_LoggingCallback)
    # trainer_state.json is written last, so a checkpoint that has it is complete.
    complete_checkpoints = [
        path.parent for path in checkpoint_directory.glob("checkpoint-*/trainer_state.json")
    ]
    trainer.train(max(complete_checkpoints, key=lambda path: int(path.name.rpartition("-")[2]), default=None))
    model.save_pretrained(model_directory)
    tokenizer.save_pretrained(model_directory)
    report = {
        "dev_f1": trainer.state.best_metric,
        "examples": len(training_examples),
        "log": trainer.state.log_history,
    }
    (model_directory / _REPORT_FILE).write_text(json.dumps(report, indent=1))
    shutil.rmtree(checkpoint_directory)


def _compute_metrics(evaluation: Any) -> dict[str, float]:
    return {"f1": compute_macro_f1(evaluation.label_ids, evaluation.predictions.argmax(-1))}


def _read_dev_f1(model_directory: Path) -> float:
    return float(json.loads((model_directory / _REPORT_FILE).read_text())["dev_f1"])
