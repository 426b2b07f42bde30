"""The comparison of docs/scoring.md: `python -m benchmarks.comparison DIR ADAPTED_T5 ENDPOINT LLM`."""

import json
import sys
from pathlib import Path

from benchmarks.data import DATA, REGISTERS, T5
from benchmarks.process import run_teinei, write_lines


def main(directory: Path, adapted: Path, endpoint: str, llm: str) -> None:
    served = {"endpoint": endpoint, "model": llm}
    peer = {formality: DATA / "cocoa" / "de" / f"test.sheffield.{formality}.de" for formality in REGISTERS}
    systems = {
        "Sheffield, IWSLT 2022": peer,
        **{
            f"t5-small, {control}": {"model": T5, "control": control}
            for control in ("none", "rerank", "edit", "auto")
        },
        "t5-small, prefix": {"model": T5, "control": "prompt", "prompt": "prefix"},
        **{
            f"adapted t5-small, {control}": {"model": adapted.resolve(), "control": control}
            for control in ("tag", "auto")
        },
        f"{llm}, zero-shot": served | {"control": "prompt", "prompt": "zero-shot"},
        f"{llm}, auto": served,
    }
    lines = ['lang = "de"', f"cocoa = {json.dumps(str(DATA.resolve() / 'cocoa'))}", "limit = 50"]
    for name, settings in systems.items():
        lines += [
            "[[system]]",
            *(f"{key} = {json.dumps(str(value))}" for key, value in ({"name": name} | settings).items()),
        ]
    directory.mkdir(parents=True, exist_ok=True)
    print(run_teinei("compare", write_lines(directory / "comparison.toml", lines)).output)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:])
