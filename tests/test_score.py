import pytest

import teinei
from benchmarks.data import REGISTERS, load_cocoa, read_tsv_rows
from teinei.metrics.matched import match_references
from teinei.storage import read_lines

FORMAL, INFORMAL = "[F]Haben Sie[/F] Zeit?", "[F]Hast du[/F] Zeit?"


@pytest.mark.parametrize(
    ("hypothesis", "label"),
    [
        ("Sie Haben Zeit", "formal"),
        ("Hast du Zeit?", "informal"),
        ("Haben Sie, ja?", "neutral"),
        ("Haben Sie Hast du", "mixed"),
    ],
)
def test_phrases_match_as_sets_of_tokens(hypothesis, label):
    assert match_references(hypothesis, FORMAL, INFORMAL) == label


def test_coverage_excludes_unmatched_segments():
    result = teinei.score(["Hast du Zeit?", "Gibt es Zeit?"], "de", "informal", [FORMAL] * 2, [INFORMAL] * 2)
    assert (result.m_acc, result.coverage, result.c_f) == (1, 0.5, 0.5)


def test_score_reproduces_shared_task_figures(data):
    for row in read_tsv_rows(data / "cocoa" / "peer-scores.tsv"):
        lang, formality = row["lang"], row["requested"]
        output = read_lines(data / "cocoa" / lang / f"test.{row['system']}.{formality}.{lang}")
        result = teinei.score(
            output, lang, formality, *(load_cocoa(lang).annotated[side] for side in REGISTERS)
        )
        assert vars(result.counts) == {
            key: int(row[key]) for key in ("formal", "informal", "both", "neither")
        }
        assert [f"{result.m_acc:.3f}", f"{result.coverage:.3f}", f"{result.bleu:.1f}"] == [
            row["m_acc"],
            row["coverage"],
            row["bleu"],
        ]


def test_score_accepts_single_strings():
    arguments = ("Hast du Zeit?", FORMAL, INFORMAL, "Do you have time?")
    result = teinei.score(arguments[0], "de", "informal", *arguments[1:])
    assert (result.m_acc, result.coverage, result.c_f) == (1, 1, 1)
    assert teinei.score(arguments[0], "de", "informal").c_f == 1
