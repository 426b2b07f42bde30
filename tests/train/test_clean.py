import bz2
import gzip
import json
import lzma
import random
import unicodedata

import pytest

pytest.importorskip("torch", reason="needs the train extra")

from teinei import TeineiError
from teinei.train.corpus import read_pairs
from teinei.train.parallel import map_chunks
from teinei.train.run import run_recipe

TSV = 'corpus = [{ lang = "de", tsv = "pairs.tsv" }]\n[clean]\n'
VALID_PAIR = ("The train leaves at nine in the morning.", "Der Zug fährt um neun Uhr morgens ab.")


def run_cleaning(path):
    directory = run_recipe(path, path.parent / "out", "clean")
    return list(read_pairs(directory / "de.tsv")), json.loads((directory / "report.json").read_bytes())["de"]


def test_clean_reports_pairs_dropped_by_each_filter(write_recipe):
    short_pair = ("OK", "Einverstanden")
    invalid_pairs = {
        "duplicate": (VALID_PAIR[0], unicodedata.normalize("NFD", VALID_PAIR[1]).replace(" ", "  ")),
        "length": ("word " * 300, "Wort " * 300),
        "ratio": ("Yes.", "Ja, und das ist noch lange nicht alles, was es dazu zu sagen gäbe."),
        "language": (VALID_PAIR[0], "Le train part à neuf heures du matin depuis la gare centrale."),
        "empty": ("A line with no tab.",),
        "encoding": (VALID_PAIR[0], "Der Zug f\ufffdhrt ab."),
    }
    quoted_pair = ("He said “no” to the offer…", "Er sagte „nein“ zu dem Angebot…")
    lines = ["\t".join(pair) for pair in (VALID_PAIR, short_pair, quoted_pair, *invalid_pairs.values())]
    kept_pairs, report = run_cleaning(write_recipe(TSV + "alignment = 0.0", pairs_tsv=lines))
    assert kept_pairs == [
        VALID_PAIR,
        short_pair,
        ('He said "no" to the offer...', 'Er sagte "nein" zu dem Angebot...'),
    ]
    assert (report["read"], report["kept"], report["dropped"]) == (9, 3, dict.fromkeys(invalid_pairs, 1))
    assert report["samples"]["language"] == [list(invalid_pairs["language"])]


def test_alignment_filter_drops_misaligned_pairs(write_recipe):
    words = "red:rot dog:Hund house:Haus tree:Baum runs:läuft old:alt water:Wasser small:klein sees:sieht book:Buch moon:Mond eats:isst"
    lexicon, rng = [entry.split(":") for entry in words.split()], random.Random(0)
    pairs = [tuple(map(" ".join, zip(*rng.sample(lexicon, 5), strict=True))) for _ in range(400)]
    misaligned_pairs = [(pairs[index][0], pairs[-index - 1][1]) for index in range(10)]
    lines = map("\t".join, pairs + misaligned_pairs)
    kept_pairs, _ = run_cleaning(write_recipe(TSV + "language-id = false\nalignment = 0.03", pairs_tsv=lines))
    assert not set(kept_pairs) & set(misaligned_pairs)
    assert len(kept_pairs) > 390


@pytest.mark.parametrize(("suffix", "compress"), [("", bytes), (".gz", gzip.compress), (".bz2", bz2.compress), (".xz", lzma.compress)])  # fmt: skip
def test_read_pairs_handles_compression_bom_and_crlf(tmp_path, suffix, compress):
    def write_file(name, text):
        (path := tmp_path / f"{name}{suffix}").write_bytes(compress(f"\ufeff{text}\r\n{text}".encode()))
        return path

    assert (
        list(read_pairs(write_file("pairs.tsv", "\t".join([*VALID_PAIR, "a third column"]))))
        == [VALID_PAIR] * 2
    )
    assert (
        list(read_pairs(write_file("a.en", VALID_PAIR[0]), write_file("a.de", VALID_PAIR[1])))
        == [VALID_PAIR] * 2
    )


def test_clean_rejects_unequal_line_counts_without_output(write_recipe, tmp_path):
    text = 'corpus = [{ lang = "de", source = "a.en", target = "a.de" }]\n[clean]'
    with pytest.raises(TeineiError, match=r"a\.de ends after 1 lines"):
        run_cleaning(write_recipe(text, a_en=[VALID_PAIR[0]] * 2, a_de=[VALID_PAIR[1]]))
    assert not (tmp_path / "out" / "clean").exists()


def test_read_pairs_rejects_truncated_archive(tmp_path):
    (path := tmp_path / "pairs.tsv.gz").write_bytes(gzip.compress("\t".join(VALID_PAIR).encode())[:-12])
    with pytest.raises(TeineiError, match="cannot be read"):
        list(read_pairs(path))


def test_clean_reports_empty_corpus(write_recipe):
    assert run_cleaning(write_recipe(TSV, pairs_tsv=[])) == (
        [],
        {"read": 0, "kept": 0, "dropped": {}, "samples": {}},
    )


def test_clean_rejects_output_of_other_data(write_recipe):
    run_cleaning(write_recipe(TSV + "alignment = 0.0", pairs_tsv=["\t".join(VALID_PAIR)]))
    with pytest.raises(TeineiError, match="other settings or data"):
        run_cleaning(write_recipe(TSV + "alignment = 0.0", pairs_tsv=["Hello.\tHallo."]))


def test_map_chunks_preserves_order_and_bounds_read_ahead():
    numbers = iter(range(10**9))
    sums = map_chunks(sum, numbers, size=2)
    assert [next(sums) for _ in range(5)] == [1, 5, 9, 13, 17]
    assert next(numbers) < 10_000
