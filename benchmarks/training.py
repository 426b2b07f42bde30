"""Score the models of a training run, steered by the tag alone.

python -m benchmarks.training --lang ko --outputs FOLDER [--unseen] BASE RUN/STAGE/model ...
"""

import argparse
import re
from functools import cache
from pathlib import Path

from benchmarks.data import DATA, REGISTERS, format_percent, load_cocoa, print_table
from benchmarks.process import write_lines
from benchmarks.training_data import SEEN, UNSEEN
from teinei.jobs.score import score
from teinei.jobs.translate import Translator
from teinei.metrics.overlap import compute_bleu
from teinei.storage import build_once, read_lines
from teinei.types import Control, Formality


def evaluate_model(model: str, options: argparse.Namespace) -> dict[str, object]:
    lang = options.lang
    translator = Translator(lang, model)
    test = load_cocoa(lang, options.split)
    news, news_references = (read_lines(DATA / "general" / f"flores.{code}.txt") for code in ("en", lang))

    @cache
    def get_output(name: str, formality: Formality | None) -> list[str]:
        """With the level's tag, if there is a level and the model has tags."""
        if formality and translator.engine.steering is not Control.TAG:
            return get_output(name, None)

        def translate(path: Path) -> None:
            texts = news if name == "flores" else test.english
            control = Control.TAG if formality else Control.NONE
            write_lines(
                path, [r.text for r in translator.translate(texts, formality or "formal", control=control)]
            )

        directory = options.outputs / re.sub(r"\W+", "-", model).strip("-")
        return read_lines(build_once(directory / f"{name}.{formality or 'untagged'}.{lang}", translate))

    def compute_cells(part: slice) -> dict[str, str]:
        columns = [test.annotated[formality][part] for formality in REGISTERS] + [test.english[part]]
        scores = [
            score(get_output(options.split, formality)[part], lang, formality, *columns, judge=options.judge)
            for formality in REGISTERS
        ]
        return {
            "M-Acc": " / ".join(format_percent(s.m_acc) for s in scores),
            "Coverage": " / ".join(f"{s.coverage:.2f}" for s in scores),
            "C-F": " / ".join(format_percent(s.c_f) for s in scores),
            "BLEU": " / ".join(f"{s.bleu:.1f}" for s in scores),
        }

    row = {"Model": model, **compute_cells(slice(None))}
    for name, part in {"Seen": SEEN, "Unseen": UNSEEN}.items() if options.unseen else ():
        row[name] = "{M-Acc} ({Coverage})".format_map(compute_cells(part))
    for name in options.flores:
        outputs = (
            get_output("flores", formality) for formality in (REGISTERS if name == "tagged" else [None])
        )
        figures = (compute_bleu(lines, news_references, translator.language) for lines in outputs)
        row[f"FLORES {name}"] = " / ".join(f"{figure:.1f}" for figure in figures)
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--lang", required=True)
    parser.add_argument("--outputs", required=True, type=Path, help="translations found here are reused")
    parser.add_argument("--split", default="test", choices=["train", "test"])
    parser.add_argument("--judge", default="linear", help="for C-F; training used the rules")
    parser.add_argument("--unseen", action="store_true", help="add M-Acc (coverage) of RTL's two halves")
    parser.add_argument("--flores", nargs="*", default=["untagged"], choices=["untagged", "tagged"])
    options = parser.parse_args()
    print_table(
        f"{options.lang}, formal / informal", [evaluate_model(model, options) for model in options.models]
    )


if __name__ == "__main__":
    main()
