"""The metrics log and the loss plot."""

import json
from pathlib import Path

from matplotlib.figure import Figure

from teinei.storage import open_atomic_writer

LogEntry = dict[str, float]


def write_log(history: list[LogEntry], stage_directory: Path) -> None:
    with open_atomic_writer(stage_directory / "metrics.jsonl") as file:
        file.writelines(json.dumps(entry).encode() + b"\n" for entry in history)


def write_plot(history: list[LogEntry], stage_directory: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for key, label, style in (("loss", "training (smoothed labels)", "-"), ("dev_loss", "dev", "o-")):
        if points := [(entry["step"], entry[key]) for entry in history if key in entry]:
            axes.plot(*zip(*points, strict=True), style, label=label)
    axes.set(title=stage_directory.name, xlabel="step", ylabel="loss per token")
    axes.legend()
    with open_atomic_writer(stage_directory / "loss.png") as file:
        figure.savefig(file, format="png")
