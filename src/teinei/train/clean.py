"""Cleaning a bitext of any size, with a report of the dropped pairs."""

import json
import sqlite3
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path

from xxhash import xxh3_64_intdigest

from teinei.train.alignment import filter_by_alignment
from teinei.train.corpus import Pair, write_pairs
from teinei.train.filters import FilterResult, filter_pairs
from teinei.train.parallel import map_chunks
from teinei.train.progress import track_progress
from teinei.train.recipe import Cleaning

_REPORT_FILE = "report.json"
_MAX_SAMPLES_PER_FILTER = 10
_CACHE_KIB = 32_000


@dataclass
class _DropCounter:
    dropped: Counter[str] = field(default_factory=Counter)
    samples: defaultdict[str, list[Pair]] = field(default_factory=lambda: defaultdict(list))

    def remove_dropped(self, results: Iterable[FilterResult]) -> Iterator[Pair]:
        for pair, reason in results:
            if reason is None:
                yield pair
                continue
            self.dropped[reason] += 1
            if len(self.samples[reason]) < _MAX_SAMPLES_PER_FILTER:
                self.samples[reason].append(pair)


def _filter_duplicates(pairs: Iterable[Pair], database: Path) -> Iterator[FilterResult]:
    """Hashes are stored in the SQLite file `database`, so memory does not grow with the corpus."""
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(
            f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -{_CACHE_KIB};"
            "CREATE TABLE seen (hash INTEGER PRIMARY KEY)"
        )
        for pair in pairs:
            key = xxh3_64_intdigest("\t".join(pair).encode()) - 2**63
            is_new = connection.execute("INSERT OR IGNORE INTO seen VALUES (?)", (key,)).rowcount
            yield pair, None if is_new else "duplicate"


def _clean_language(
    settings: Cleaning, lang: str, pairs: Iterable[Pair], output_path: Path, seed: int
) -> dict[str, object]:
    counter = _DropCounter()
    with tempfile.TemporaryDirectory(dir=output_path.parent) as name:
        temporary_directory = Path(name)
        results = chain.from_iterable(map_chunks(partial(filter_pairs, settings, lang), pairs))
        kept_pairs = counter.remove_dropped(track_progress(results, f"clean {lang}"))
        if settings.duplicates:
            kept_pairs = counter.remove_dropped(
                _filter_duplicates(kept_pairs, temporary_directory / "seen.db")
            )
        if settings.alignment:
            write_pairs(temporary_directory / "pairs.tsv", kept_pairs)
            alignment_results = filter_by_alignment(
                settings, temporary_directory / "pairs.tsv", temporary_directory, seed
            )
            kept_pairs = counter.remove_dropped(track_progress(alignment_results, f"align {lang}"))
        kept_count = write_pairs(output_path, kept_pairs)
    return {
        "read": kept_count + counter.dropped.total(),
        "kept": kept_count,
        "dropped": dict(counter.dropped.most_common()),
        "samples": dict(counter.samples),
    }


def clean_corpora(
    settings: Cleaning, corpora: Mapping[str, Iterable[Pair]], seed: int, output_directory: Path
) -> None:
    """Create `output_directory`, with LANG.tsv for each language of `corpora` and a report."""
    output_directory.mkdir()
    report = {
        lang: _clean_language(settings, lang, pairs, output_directory / f"{lang}.tsv", seed)
        for lang, pairs in corpora.items()
    }
    (output_directory / _REPORT_FILE).write_text(
        json.dumps(report, indent=2, ensure_ascii=False) + "\n", "utf-8"
    )


def summarize_report(output_directory: Path) -> Iterator[str]:
    for lang, row in json.loads((output_directory / _REPORT_FILE).read_bytes()).items():
        dropped = ", ".join(f"{name} {count:,}" for name, count in row["dropped"].items()) or "none"
        yield f"clean {lang}: kept {row['kept']:,} of {row['read']:,} pairs (dropped: {dropped})"
    yield f"clean: samples of the dropped pairs are in {output_directory / _REPORT_FILE}"
