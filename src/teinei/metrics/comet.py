"""COMET, run as a subprocess because its pinned dependencies conflict with those of training."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from teinei.errors import TeineiError

_PAPER_CHECKPOINTS = ("wmt22-comet-da", "eamt22-cometinho-da")


def find_comet_program() -> str:
    program = shutil.which("comet-score")
    if program is None:
        raise TeineiError("COMET needs comet-score on the PATH: run pipx install unbabel-comet")
    return program


def compute_comet_scores(
    model: str, sources: Sequence[str], hypotheses: Sequence[str], references: Sequence[str]
) -> list[float]:
    """Return each segment's score. `model` is one of the papers' checkpoints, a hub id or a .ckpt file."""
    command = [
        find_comet_program(),
        "--quiet",
        f"--model={f'Unbabel/{model}' if model in _PAPER_CHECKPOINTS else model}",
    ]
    with tempfile.TemporaryDirectory() as directory:
        for flag, lines in (("-s", sources), ("-t", hypotheses), ("-r", references)):
            path = Path(directory, flag[1])
            path.write_text("".join(" ".join(line.split()) + "\n" for line in lines), "utf-8")
            command += [flag, str(path)]
        scores_path = Path(directory, "scores.json")
        process = subprocess.run(
            [*command, "--to_json", str(scores_path)], capture_output=True, errors="replace"
        )
        if process.returncode or not scores_path.exists():
            last_error_line = process.stderr.strip().rpartition("\n")[2][:300]
            raise TeineiError(f"COMET failed with {model} ({last_error_line}): check the checkpoint's name")
        (segments,) = json.loads(scores_path.read_text("utf-8")).values()
    return [float(segment["COMET"]) for segment in segments]
