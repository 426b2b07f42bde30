"""Detection against an XLM-R classifier, and rewriting, once loaded."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

from benchmarks.data import DATA, LANGUAGES, REGISTERS, load_cocoa
from benchmarks.process import run_teinei, write_lines
from teinei import detect, rewrite
from teinei.storage import read_lines

_XLM_R = "FacebookAI/xlm-roberta-base"
_XLM_R_SEGMENTS = 96
_WARM_UP_SEGMENTS = 300


@cache
def load_xlm_r() -> Callable[[list[str]], None]:
    """The real encoder on all cores, in batches of like length. An untrained head costs the same."""
    import torch

    from teinei.judges.transformer import load_encoder
    from teinei.models.hub import resolve_checkpoint_directory

    tokenizer, model, _ = load_encoder(resolve_checkpoint_directory(_XLM_R), _XLM_R)

    @torch.inference_mode()
    def classify(texts: list[str]) -> None:
        ordered = sorted(texts, key=len)
        for start in range(0, len(texts), 32):
            model(**tokenizer(ordered[start : start + 32], padding=True, return_tensors="pt"))

    classify(["warm"])
    return classify


def _measure_rate(function: Callable[[], object], count: int) -> float:
    start_time = time.perf_counter()
    function()
    return count / (time.perf_counter() - start_time)


def _measure_function(lang: str, name: str) -> float:
    """Segments a second after a warm-up on other text. Look-ups are cached, so it needs a new process."""
    data = load_cocoa(lang)
    pairs = [
        pair
        for formality in REGISTERS
        for pair in zip(data.get_plain_references(formality), data.english, strict=True)
    ]
    news = (read_lines(DATA / "general" / f"ntrex.{code}.txt")[:_WARM_UP_SEGMENTS] for code in (lang, "en"))

    def process_pair(text: str, source: str) -> object:
        return (
            rewrite(text, lang, REGISTERS[1], source) if name == "rewrite" else detect(text, lang, judge=name)
        )

    for pair in zip(*news, strict=True):
        process_pair(*pair)
    pairs = pairs[: len(data.english)] if name == "rewrite" else pairs
    return _measure_rate(lambda: [process_pair(*pair) for pair in pairs], len(pairs))


def _measure_language(lang: str, directory: Path) -> dict[str, object]:
    data = load_cocoa(lang)
    texts = [text for formality in REGISTERS for text in data.get_plain_references(formality)]
    sample = texts[:: len(texts) // _XLM_R_SEGMENTS]
    classify = load_xlm_r()
    baseline = _measure_rate(lambda: classify(sample), len(sample))
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as executor:
        rules, linear, rewriting = executor.map(_measure_function, [lang] * 3, ["rules", "linear", "rewrite"])
    # A number makes each line new.
    numbered_lines = [f"{text} ({number})" for number, text in enumerate(texts * 20)]
    path = write_lines(directory / "many.txt", numbered_lines)
    detecting = len(numbered_lines) / run_teinei("detect", "-l", lang, path).seconds
    rewriting_file = len(numbered_lines) / run_teinei("rewrite", "-l", lang, "-f", "informal", path).seconds
    return {
        "language": lang,
        "XLM-R": f"{baseline:.0f}",
        "`detect()`": f"{rules:,.0f} ({rules / baseline:.0f}×)",
        "with `linear`": f"{linear:,.0f} ({linear / baseline:.0f}×)",
        "`teinei detect`": f"{detecting:,.0f} ({detecting / baseline:.0f}×)",
        "`rewrite()`": f"{rewriting:,.0f}",
        "`teinei rewrite`": f"{rewriting_file:,.0f}",
    }


def measure_detection(directory: Path) -> Iterator[dict[str, object]]:
    return (_measure_language(lang, directory) for lang in LANGUAGES)
