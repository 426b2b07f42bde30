"""Fitting a network to the labels, or the student to the teacher's probabilities.

The teacher is too slow to ship. It generalises past the labels' mistakes, and the student learns that.
"""

import math
import random
import time
from collections.abc import Callable, Sequence
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, NamedTuple

import torch

from teinei.errors import TeineiError
from teinei.grammar.tags import Tag
from teinei.storage import open_atomic_writer
from teinei.train.progress import logger, track_progress
from teinei.train.tagger.batches import Batch
from teinei.train.tagger.networks import Student, Teacher

_WARMUP_SHARE = 0.05
_LABEL_WEIGHT = 0.25
"""The weight of the labels in the student's loss. That of the teacher's probabilities is 1."""
_EMBEDDING_RATE_FACTOR = 8
_LOG_POINTS = 10
_CHECKPOINT_SECONDS = 300


class Schedule(NamedTuple):
    epochs: float
    learning_rate: float
    seed: int
    checkpoint_path: Path


def fit_labels(network: Teacher | Student, batches: Sequence[Batch], schedule: Schedule) -> None:
    def compute_loss(index: int) -> Any:
        return _compute_label_losses(network(batches[index]), batches[index])

    _fit_network(network, batches, compute_loss, schedule)


def distil_teacher(student: Student, teacher: Teacher, batches: Sequence[Batch], schedule: Schedule) -> None:
    teacher.eval()
    with torch.no_grad(), _enable_autocast(batches):
        targets = [teacher(batch).exp().half() for batch in batches]

    def compute_loss(index: int) -> Any:
        log_probabilities = student(batches[index])
        label_losses = _compute_label_losses(log_probabilities, batches[index])
        return _LABEL_WEIGHT * label_losses - (targets[index] * log_probabilities).sum(-1)

    _fit_network(student, batches, compute_loss, schedule)


def _enable_autocast(batches: Sequence[Batch]) -> Any:
    return torch.autocast("cuda", torch.bfloat16, enabled=batches[0].piece_ids.is_cuda)


def _compute_label_losses(log_probabilities: Any, batch: Batch) -> Any:
    """For each word, the negative log of the total probability of the tags that its label allows."""
    is_allowed = (batch.tag_sets.unsqueeze(-1) >> torch.arange(len(Tag), device=batch.tag_sets.device)) & 1
    return -log_probabilities.masked_fill(is_allowed == 0, -1e4).logsumexp(-1)


def _group_parameters(network: Any, schedule: Schedule) -> list[dict[str, Any]]:
    """The student's embeddings have unit variance and are rarely updated, so they need larger steps."""
    if not isinstance(network, Student):
        return [{"params": network.parameters()}]
    embeddings = network.embeddings.weight
    return [
        {"params": [parameter for parameter in network.parameters() if parameter is not embeddings]},
        {"params": [embeddings], "lr": _EMBEDDING_RATE_FACTOR * schedule.learning_rate},
    ]


def _fit_network(
    network: Any, batches: Sequence[Batch], compute_loss: Callable[[int], Any], schedule: Schedule
) -> None:
    """`compute_loss` takes the index of a batch, and returns the loss of each of its words."""
    step_count = math.ceil(schedule.epochs * len(batches))
    optimizer = torch.optim.AdamW(
        _group_parameters(network, schedule), schedule.learning_rate, (0.9, 0.98), fused=True
    )
    scheduler = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (_WARMUP_SHARE * step_count), 1 - step / step_count)
    )
    components = {"network": network, "optimizer": optimizer, "scheduler": scheduler}
    if schedule.checkpoint_path.exists():
        for key, state in torch.load(schedule.checkpoint_path, "cpu", weights_only=True).items():
            components[key].load_state_dict(state)
    generator = random.Random(schedule.seed)
    epochs = (generator.sample(range(len(batches)), len(batches)) for _ in count())
    steps = islice(enumerate(chain.from_iterable(epochs), 1), scheduler.last_epoch, step_count)
    name, checkpoint_time = type(network).__name__.lower(), time.monotonic()
    network.train()
    losses = []
    for step, index in track_progress(steps, name, "steps", step_count, initial=scheduler.last_epoch):
        is_word = batches[index].tag_sets > 0
        with _enable_autocast(batches):
            loss = (compute_loss(index) * is_word).sum() / is_word.sum()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        scheduler.step()
        optimizer.zero_grad()
        losses.append(loss.detach())
        if step % math.ceil(step_count / _LOG_POINTS) == 0 or step == step_count:
            if not math.isfinite(mean_loss := torch.stack(losses).mean().item()):
                raise TeineiError(f"the {name} diverged at step {step}: lower its learning-rate")
            logger.info("%s: step %d of %d, loss %.5f", name, step, step_count, mean_loss)
            losses.clear()
        if time.monotonic() - checkpoint_time >= _CHECKPOINT_SECONDS:
            with open_atomic_writer(schedule.checkpoint_path) as file:
                torch.save({key: component.state_dict() for key, component in components.items()}, file)
            checkpoint_time = time.monotonic()
