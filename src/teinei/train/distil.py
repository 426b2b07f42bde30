"""Making a bitext from English alone, with the model's own translations."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from teinei.engines.load import load_engine
from teinei.jobs.draft import Drafter
from teinei.languages import get_language
from teinei.storage import read_line_batches, strip_line
from teinei.train.corpus import Pair, write_pairs
from teinei.train.examples import split_sentences
from teinei.train.progress import track_progress

_BEAM_SIZE = 4


def _translate_sentences(english_path: Path, drafter: Drafter) -> Iterator[Pair]:
    for lines in read_line_batches(english_path):
        sentences = list(chain.from_iterable(split_sentences(strip_line(line)) for line in lines))
        for sentence, pieces in zip(sentences, drafter.draft(sentences, None), strict=True):
            if not any(piece.problem for piece in pieces):
                yield sentence, "".join(piece.text for piece in pieces)


def translate_english(english_path: Path, model: str, lang: str, output_path: Path) -> None:
    """Write each sentence of `english_path` and its untagged translation to `output_path` as TSV."""
    drafter = Drafter(load_engine(model, "en", lang, _BEAM_SIZE), "en", get_language(lang).is_spaced)
    pairs = _translate_sentences(english_path, drafter)
    write_pairs(output_path, track_progress(pairs, f"translate {english_path.name}", unit="sentences"))
