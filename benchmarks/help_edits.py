"""Prints edited lines of real help text and catalogs, to be read: `python -m benchmarks.help_edits de`.

The lines come from the last fifth of the corpus, which no rule or weight was tuned on. Japanese has none
there, so its lines come from the whole corpus.
"""

import random
import sys
from collections.abc import Iterator
from itertools import islice

from benchmarks.data import REGISTERS
from benchmarks.editing import STYLE
from benchmarks.metamorphic import TUNING_SHARE, read_corpus
from teinei import Edit, Outcome, rewrite
from teinei.text.edits import apply_edits

_CORPORA = ("libreoffice", "gnome", "chromium", "firefox", "android", "duckduckgo", "brave", "godot", "odoo")
_SAMPLE_SIZE = 100


def iter_edited_lines(lang: str) -> Iterator[str]:
    """Every other line is rewritten without its English. An edit is shown as [old→new]."""
    corpus = read_corpus(lang)
    rows = [row for row in corpus[int(len(corpus) * TUNING_SHARE) :] if row[2].startswith(_CORPORA)]
    # The Japanese corpus is sorted by source, and ends with an encyclopedia.
    rows = rows or [row for row in corpus if row[2].startswith(_CORPORA)]
    generator = random.Random(0)
    for index, (english, text, _) in enumerate(generator.sample(rows, len(rows))):
        formality = generator.choice(REGISTERS)
        result = rewrite(text, lang, formality, english if index % 2 else None, style=STYLE)
        if result.outcome is Outcome.EDITED:
            changes = (
                Edit(edit.start, edit.end, f"[{text[edit.start : edit.end]}→{edit.replacement}]")
                for edit in result.edits
            )
            yield f"to {formality}\t{apply_edits(text, changes)}\t{english}"


if __name__ == "__main__":
    for number, line in enumerate(islice(iter_edited_lines(sys.argv[1]), _SAMPLE_SIZE), 1):
        print(f"{number}\t{line}")
