"""The training loop that pretraining, adaptation and RTL share."""

import math
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import pyarrow.compute as pc
import torch
from accelerate import Accelerator, InitProcessGroupKwargs
from datasets import Dataset, concatenate_datasets

from teinei.errors import TeineiError
from teinei.storage import build_once, open_atomic_writer
from teinei.train.batches import BatchSchedule, IntegerArray, batch_by_length
from teinei.train.history import LogEntry, write_log, write_plot
from teinei.train.network import Objective, load_network, save_network
from teinei.train.precision import select_fastest_precision
from teinei.train.progress import logger, track_progress
from teinei.train.recipe import Pretrain, Stage

_LOG_POINTS = 1000
_CHECKPOINT_TIMEOUT = timedelta(hours=2)  # the other processes wait while the main one writes a checkpoint


@dataclass(frozen=True)
class TrainingJob:
    stage: Stage
    seed: int
    recipe_file: Path
    output_directory: Path
    """Receives the model, the log and the plot. Its subdirectory `work` holds the checkpoint."""
    config_directory: Path
    weights_directory: Path | None
    training_files: list[Path]
    """Encoded examples, one file per sampling group."""
    dev_file: Path


def create_accelerator(precision: str) -> Any:
    has_cuda = torch.cuda.is_available()
    if precision == "fp16" and not has_cuda:
        raise TeineiError("precision fp16 needs a CUDA GPU: use auto, fp32 or bf16")
    if precision == "auto":
        precision = select_fastest_precision()
    process_group = InitProcessGroupKwargs(backend=None, timeout=_CHECKPOINT_TIMEOUT)
    return Accelerator(
        cpu=not has_cuda, mixed_precision=precision.replace("fp32", "no"), kwargs_handlers=[process_group]
    )


def compute_learning_rate(stage: Stage, step: int, step_count: int) -> float:
    """Return the learning rate of `step`, which counts from 1."""
    if step <= stage.warmup:
        return stage.learning_rate * step / stage.warmup
    decay = {
        "constant": 1.0,
        "inverse-sqrt": math.sqrt(max(stage.warmup, 1) / step),
        "linear": (step_count + 1 - step) / (step_count - stage.warmup),
    }
    return stage.learning_rate * decay[stage.schedule]


def _get_lengths(dataset: Any) -> IntegerArray:
    lengths: IntegerArray = dataset.data.column("length").to_numpy()
    return lengths


def _collect_target_ids(*datasets: Any) -> list[int]:
    chunks = (chunk for dataset in datasets for chunk in dataset.data.column("target").chunks)
    return sorted({token for chunk in chunks for token in pc.unique(chunk.flatten()).to_pylist()})


class Trainer:
    def __init__(self, accelerator: Any, job: TrainingJob) -> None:
        self.accelerator, self.job, self.stage = accelerator, job, job.stage
        stage = job.stage
        groups = [Dataset.from_file(str(path)) for path in job.training_files]
        self.dataset, self.dev_dataset = concatenate_datasets(groups), Dataset.from_file(str(job.dev_file))
        temperature, marker_weight = (
            (stage.temperature, 1.0) if isinstance(stage, Pretrain) else (1.0, stage.marker_weight)
        )
        sizes = list(map(len, groups))
        self.schedule = BatchSchedule(
            _get_lengths(self.dataset), sizes, temperature, stage.batch_tokens, job.seed
        )
        self.batches_per_step = stage.accumulate * accelerator.num_processes
        self.step_count = stage.steps or math.ceil(
            stage.epochs * sum(1 for _ in self.schedule.iter_epoch(0)) / self.batches_per_step
        )

        torch.manual_seed(job.seed)
        self.network = load_network(job.config_directory, job.weights_directory, stage).to(accelerator.device)
        target_ids = _collect_target_ids(self.dataset, self.dev_dataset) if stage.restrict_softmax else None
        self.objective = Objective(self.network, stage.label_smoothing, marker_weight, target_ids)
        self.trainable_parameters = [
            parameter for parameter in self.network.parameters() if parameter.requires_grad
        ]
        optimizer = torch.optim.Adam(
            self.trainable_parameters, stage.learning_rate, tuple(stage.betas), fused=True
        )
        self.model, self.optimizer = accelerator.prepare(self.objective, optimizer)
        # The keys are those of checkpoint.pt.
        self.stateful_components = {
            "network": self.network,
            "optimizer": self.optimizer,
            "scaler": accelerator.scaler,
        }
        self.checkpoint_path = job.output_directory / "work" / "checkpoint.pt"
        self.history: list[LogEntry] = []

    def run(self) -> None:
        completed_steps, batch_count = self._load_checkpoint()
        first_batch_index = batch_count + self.accelerator.process_index
        batches = islice(self.schedule, first_batch_index, None, self.accelerator.num_processes)
        log_every = max(self.step_count // _LOG_POINTS, 10)
        is_main_process = self.accelerator.is_main_process
        losses = []
        steps = range(completed_steps + 1, self.step_count + 1)
        progress_bar = track_progress(
            steps,
            self.job.output_directory.name,
            "steps",
            self.step_count,
            initial=completed_steps,
            is_enabled=is_main_process,
        )
        for step in progress_bar:
            losses.append(self._train_step(step, list(islice(batches, self.stage.accumulate))))
            batch_count += self.batches_per_step
            is_checkpoint_step = step % self.stage.save_every == 0 or step == self.step_count
            if is_checkpoint_step or step % log_every == 0:
                self._record_metrics(step, torch.stack(losses).mean(), with_dev=is_checkpoint_step)
                losses.clear()
                progress_bar.set_postfix(loss=f"{self.history[-1]['loss']:.3f}", refresh=False)
            if is_checkpoint_step and is_main_process:
                write_plot(self.history, self.job.output_directory)
                if step < self.step_count:
                    self._save_checkpoint(step, batch_count)
        if is_main_process:
            job = self.job
            build_once(
                job.output_directory / "model",
                partial(save_network, self.network, job.config_directory, job.recipe_file),
            )
        self.accelerator.wait_for_everyone()
        self.accelerator.free_memory()

    def _train_step(self, step: int, batches: list[IntegerArray]) -> Any:
        # Seeding each step makes its dropout the same whether or not the run was interrupted.
        entropy = np.random.SeedSequence([self.job.seed, step, self.accelerator.process_index])
        torch.manual_seed(int(entropy.generate_state(1)[0]))
        self.model.train()
        total_loss = 0.0
        for count, rows in enumerate(batches, 1):
            with self.accelerator.no_sync(self.model) if count < len(batches) else nullcontext():
                loss = self.model(self.dataset[rows.tolist()]) / len(batches)
                self.accelerator.backward(loss)
            total_loss += loss.detach()
        self.accelerator.clip_grad_norm_(self.trainable_parameters, self.stage.clip_norm)
        for group in self.optimizer.param_groups:
            group["lr"] = compute_learning_rate(self.stage, step, self.step_count)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return total_loss

    def _record_metrics(self, step: int, local_loss: Any, with_dev: bool) -> None:
        loss = self.accelerator.reduce(local_loss, "mean").item()
        if not math.isfinite(loss):
            raise TeineiError(f"stage {self.stage.name} diverged at step {step}: lower its learning-rate")
        entry = {
            "step": step,
            "loss": loss,
            "learning_rate": compute_learning_rate(self.stage, step, self.step_count),
        }
        self.history.append(entry)
        if self.accelerator.is_main_process:
            if with_dev and len(self.dev_dataset):
                entry["dev_loss"] = self._compute_dev_loss()
            write_log(self.history, self.job.output_directory)

    def _compute_dev_loss(self) -> float:
        self.objective.eval()
        groups = batch_by_length(
            np.arange(len(self.dev_dataset)), _get_lengths(self.dev_dataset), self.stage.batch_tokens
        )
        batches = [self.dev_dataset[rows.tolist()] for rows in groups]
        token_counts = [sum(map(len, batch["target"])) for batch in batches]
        with torch.no_grad():
            return fmean([self.objective(batch).item() for batch in batches], token_counts)

    def _save_checkpoint(self, step: int, batch_count: int) -> None:
        state = {
            name: component.state_dict() for name, component in self.stateful_components.items() if component
        }
        with open_atomic_writer(self.checkpoint_path) as file:
            torch.save(state | {"step": step, "batches": batch_count, "history": self.history}, file)

    def _load_checkpoint(self) -> tuple[int, int]:
        """Restore the checkpoint, if any. Return the counts of completed steps and consumed batches."""
        if not self.checkpoint_path.exists():
            return 0, 0
        state = torch.load(self.checkpoint_path, map_location="cpu", weights_only=True)
        for name, component in self.stateful_components.items():
            if component and name in state:
                component.load_state_dict(state[name])
        self.history = state["history"]
        logger.info(f"{self.stage.name}: resuming at step {state['step']:,} of {self.step_count:,}")
        return state["step"], state["batches"]
