"""Every distinct exception that the grammar raises on the address and bitext corpora.

    python -m benchmarks.exceptions [--passes 0 1 2 3] [--stride N] [--fuzz] [--lang de ...]

One pass rewrites every line at every level once. The variant (with or without the English source,
`exact` or not) rotates with the line, the level and the pass, so four passes are the cross product.
"""

import argparse
import gzip
import json
import logging
import random
import traceback
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from benchmarks.data import DATA
from teinei import Style, rewrite
from teinei.languages import get_language

VARIANTS = ((True, False), (False, False), (True, True), (False, True))
"""Each is (use_source, exact)."""
INSERTIONS = ("\0", "\ud800", "\udfff", "\u00a0", "\u202f", "\u3000", "\u2028", "\t", "\n", "  ", "\u0301")


class ExceptionRecorder(logging.Handler):
    """Prints the first input of each kind of exception. A kind is a type and the line that raised it."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[str] = Counter()
        self.arguments: dict[str, object] = {}

    def emit(self, record: logging.LogRecord) -> None:
        """`rewrite` logs the exceptions that it turns into an unresolved result."""
        if record.exc_info and record.exc_info[1]:
            self.record_error(record.exc_info[1])

    def record_error(self, error: BaseException) -> None:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if "teinei" in Path(f.filename).parts]
        kind = f"{type(error).__name__} at {frames[-1].filename.rpartition('teinei/')[2]}:{frames[-1].lineno}"
        self.counts[kind] += 1
        if self.counts[kind] <= 50:
            print(json.dumps({"kind": kind, "message": str(error), **self.arguments}), flush=True)


def mutate_text(text: str, generator: random.Random) -> str:
    """Truncate either end, delete a word, or insert a control character, surrogate or unusual space."""
    offset = generator.randrange(len(text) + 1)
    words = text.split(" ")
    del words[generator.randrange(len(words))]
    insertion = generator.choice(INSERTIONS)
    inserted = text[:offset] + insertion + text[offset:]
    respaced = text.replace(" ", insertion, generator.randint(1, 3))
    return generator.choice([text[:offset], text[offset:], " ".join(words), inserted, respaced])


def read_pairs(path: Path, stride: int) -> Iterator[list[str]]:
    with gzip.open(path, "rt", encoding="utf-8", newline="\n") as lines:
        yield from (line.split("\t")[:2] for line in islice(lines, 0, None, stride))


def sweep_corpus(path: Path, pass_index: int, stride: int, fuzz: bool, recorder: ExceptionRecorder) -> int:
    """Rewrite every `stride`-th line of `path` at every level, and return the number of calls."""
    lang = path.name.split(".")[1]
    generator = random.Random(pass_index)
    call_count = 0
    for line_index, (english, original) in enumerate(read_pairs(path, stride)):
        for level_index, formality in enumerate(get_language(lang).levels):
            use_source, exact = VARIANTS[(line_index + level_index + pass_index) % len(VARIANTS)]
            text = mutate_text(original, generator) if fuzz else original
            source = english if use_source else None
            recorder.arguments = {"arguments": [text, lang, formality, source], "exact": exact}
            try:
                rewrite(text, lang, formality, source, style=Style(exact=exact))
            except Exception as error:
                recorder.record_error(error)
            call_count += 1
    return call_count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, nargs="+", default=range(len(VARIANTS)))
    parser.add_argument("--stride", type=int, default=1, help="read every N-th line")
    parser.add_argument("--fuzz", action="store_true", help="mutate each line first")
    parser.add_argument("--lang", nargs="+", help="default: every language")
    arguments = parser.parse_args()
    recorder = ExceptionRecorder()
    logger = logging.getLogger("teinei")
    logger.setLevel(logging.DEBUG)
    logger.addHandler(recorder)
    paths = [*sorted(DATA.glob("address/*.tsv.gz")), *sorted(DATA.glob("bitext/*.tsv.gz"))]
    for pass_index in arguments.passes:
        for path in paths:
            if not arguments.lang or path.name.split(".")[1] in arguments.lang:
                call_count = sweep_corpus(path, pass_index, arguments.stride, arguments.fuzz, recorder)
                print(json.dumps({"pass": pass_index, "corpus": path.name, "calls": call_count}), flush=True)
    print(json.dumps({"exceptions": recorder.counts}))
    raise SystemExit(bool(recorder.counts))


if __name__ == "__main__":
    main()
