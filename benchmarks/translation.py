"""How well `translate` does: `python -m benchmarks.translation [LANG…]`."""

import sys
from collections.abc import Iterator

from benchmarks.data import DATA, REGISTERS, T5, load_cocoa, print_table
from benchmarks.register import compute_register_columns
from teinei import Translator

MODELS = {"de": T5, "fr": T5} | dict.fromkeys(("ja", "ko", "vi", "pt", "ru"), str(DATA / "test-model"))


def evaluate_translation(lang: str) -> Iterator[dict[str, object]]:
    data, translator = load_cocoa(lang), Translator(lang, MODELS[lang])
    for control in ("none", "auto"):
        for formality in REGISTERS:
            results = translator.translate(data.english, formality, control=control)
            columns = compute_register_columns(results, data, translator.language, formality)
            yield {"language": lang, "control": control, "to": formality, **columns}


def print_tables(langs: list[str]) -> None:
    print_table(
        "Translating the CoCoA-MT test set", [row for lang in langs for row in evaluate_translation(lang)]
    )


if __name__ == "__main__":
    print_tables(sys.argv[1:] or list(MODELS))
