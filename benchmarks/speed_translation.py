"""Controlled translation against plain CTranslate2 and against the decoding of Wu et al."""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.data import DATA, T5, load_cocoa
from benchmarks.process import run_module, run_teinei, write_lines
from benchmarks.speed_detection import load_xlm_r
from teinei import Formality
from teinei.languages import get_language
from teinei.metrics.overlap import compute_bleu
from teinei.models.store import open_model
from teinei.storage import read_lines

_PAPER_SEGMENTS = 6


def load_test_set(lang: str) -> tuple[list[str], list[str]]:
    """English and its formal translation: CoCoA-MT's chat, then FLORES. Search was tuned on neither."""
    chat = load_cocoa(lang)
    news, references = (read_lines(DATA / "general" / f"flores.{code}.txt") for code in ("en", lang))
    return chat.english + news, chat.get_plain_references(Formality.FORMAL) + references


def measure_paper_rate(prefix: str, english: list[str]) -> float:
    """Segments a second, once loaded: transformers at beam 100, then a classifier on every hypothesis."""
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(T5), AutoModelForSeq2SeqLM.from_pretrained(T5)
    classify = load_xlm_r()
    start_time = time.perf_counter()
    for text in english[:: len(english) // _PAPER_SEGMENTS][:_PAPER_SEGMENTS]:
        tokens = tokenizer(prefix + text, return_tensors="pt")
        hypotheses = model.generate(**tokens, num_beams=100, num_return_sequences=100, max_new_tokens=128)
        classify(tokenizer.batch_decode(hypotheses, skip_special_tokens=True))
    return _PAPER_SEGMENTS / (time.perf_counter() - start_time)


def measure_translation(directory: Path) -> Iterator[dict[str, object]]:
    model = open_model(T5)
    for lang in ("de", "fr"):
        english, references = load_test_set(lang)
        path, prefix = write_lines(directory / "english.txt", english), model.manifest.prompts[f"en-{lang}"]
        run_teinei(
            "rewrite", "-l", lang, "-f", "formal", write_lines(directory / "warm.txt", references[:50])
        )
        runs = {
            "plain CTranslate2": run_module("benchmarks.plain_ctranslate2", model.directory, prefix, path)
        }
        for formality in ("formal", "informal"):
            runs[f"teinei, {formality}"] = run_teinei(
                "translate", "-t", lang, "-f", formality, "-m", T5, path
            )
        runs["teinei, formal, `--beam 1`"] = run_teinei(
            "translate", "-t", lang, "-f", "formal", "-m", T5, "--beam=1", path
        )
        paper = measure_paper_rate(prefix, english)
        for name, run in runs.items():
            quality = compute_bleu(run.output.splitlines(), references, get_language(lang))
            yield {
                "language": lang,
                "system": name,
                "segments/s": f"{len(english) / run.seconds:.0f}",
                "× plain": f"{runs['plain CTranslate2'].seconds / run.seconds:.2f}",
                "× paper": f"{len(english) / run.seconds / paper:.0f}",
                "BLEU": "" if "informal" in name else f"{quality:.2f}",
                "peak MB": f"{run.megabytes:.0f}",
            }
