"""The baseline: CTranslate2 as its manual uses it, with no control. Arguments: T5's folder, prefix, file."""

import sys
from pathlib import Path

import ctranslate2
import sentencex
from sentencepiece import SentencePieceProcessor


def main(model_directory: str, prefix: str, path: str) -> None:
    pieces = SentencePieceProcessor(model_file=f"{model_directory}/spiece.model")
    translator = ctranslate2.Translator(
        model_directory, compute_type="int8", inter_threads=2, intra_threads=1
    )
    segments = [sentencex.segment("en", line) for line in Path(path).read_text("utf-8").splitlines()]
    sources = [
        [*pieces.encode(prefix + s.strip(), out_type=str), "</s>"]
        for sentences in segments
        for s in sentences
    ]
    results = iter(translator.translate_batch(sources, beam_size=4, max_batch_size=32))
    for sentences in segments:
        print(" ".join(pieces.decode(next(results).hypotheses[0]) for _ in sentences))


if __name__ == "__main__":
    main(*sys.argv[1:])
