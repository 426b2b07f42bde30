"""Training at size: the speed and memory of cleaning, and one step of the paper's model.

python -m benchmarks.training_limits clean [PAIRS]
python -m benchmarks.training_limits deep-big
"""

import json
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.data import print_table
from benchmarks.process import ProcessResult, run_teinei, write_lines
from benchmarks.training_data import read_bitext_rows

_CORPUS = 'corpus = [{ lang = "ru", tsv = "pairs.tsv" }]\n'
# After one step a model never ends a sentence, so it learns one by heart to have something to say.
_ONE_PAIR = """
[[stage]]
kind = "adapt"
steps = 12
general = 0.0
learning-rate = 1e-4
dropout = 0.0

[[annotated]]
lang = "ru"
source = "en"
formal = "formal"
informal = "informal"
"""


def format_cost(run: ProcessResult) -> dict[str, object]:
    return {"seconds": f"{run.seconds:,.0f}", "peak MB": f"{run.megabytes:,.0f}"}


def measure_cleaning(directory: Path, pairs: int = 50_000) -> None:
    (recipe := directory / "recipe.toml").write_text(f"{_CORPUS}[clean]\nalignment = 0.0\n")
    table = []
    for count in (pairs, 10 * pairs):
        # The numbers keep a repeated pair from being a duplicate.
        numbered = enumerate(islice(cycle(read_bitext_rows("ru")), count))
        write_lines(
            directory / "pairs.tsv", [f"{row[0]} {number}\t{row[1]} {number}" for number, row in numbered]
        )
        run = run_teinei("train", "clean", recipe, "--out", directory / str(count))
        table.append({"pairs": f"{count:,}", "pairs/s": f"{count / run.seconds:,.0f}"} | format_cost(run))
    print_table("clean, without the alignment filter", table)


def measure_deep_big(directory: Path) -> None:
    from safetensors import safe_open

    write_lines(directory / "pairs.tsv", ["\t".join(row) for row in read_bitext_rows("ru")[::2]])
    stage = '[[stage]]\nkind = "pretrain"\nsteps = 1\nbatch-tokens = 256\nmax-tokens = 24\n'
    (recipe := directory / "recipe.toml").write_text(f'preset = "deep-big"\n{_CORPUS}{stage}{_ONE_PAIR}')
    for name, line in {"en": "Hello.", "formal": "Здравствуйте.", "informal": "Привет."}.items():
        write_lines(directory / name, [line])
    training = run_teinei("train", "run", recipe, "--out", directory / "run")
    model = directory / "run" / "model"
    write_lines(text := directory / "text.txt", ["Hello."])
    translating = run_teinei("translate", "--to", "ru", "-f", "formal", "--control", "tag", "-m", model, text)
    with safe_open(model / "model.safetensors", "numpy") as file:
        parameters = sum(file.get_tensor(name).size for name in file.keys())  # noqa: SIM118
    vocabulary = json.loads((model / "config.json").read_text())["vocab_size"]
    costs = {"vocabulary, 13 steps, export": training, "convert, translate": translating}
    print_table(
        f"deep-big: {parameters:,} parameters with {vocabulary:,} tokens; says {translating.output.strip()}",
        [{"": name} | format_cost(run) for name, run in costs.items()],
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"clean": measure_cleaning, "deep-big": measure_deep_big}[sys.argv[1]](
            Path(scratch), *map(int, sys.argv[2:])
        )
