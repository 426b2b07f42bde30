import os
import shutil
import subprocess
from pathlib import Path

import pytest
from sacrebleu import corpus_bleu

from teinei import TeineiError, score
from teinei.jobs.compare import compare_systems
from teinei.jobs.report import format_html_report, format_text_report

ENGLISH = ["Do you have time?", "Where do you live?"] * 10
FORMAL = ["[F]Haben Sie[/F] heute Zeit für mich?", "Wo [F]wohnen Sie[/F] denn jetzt?"] * 10
INFORMAL = ["[F]Hast du[/F] heute Zeit für mich?", "Wo [F]wohnst du[/F] denn jetzt?"] * 10


def strip_annotations(lines):
    return [line.replace("[F]", "").replace("[/F]", "") for line in lines]


@pytest.fixture
def config(tmp_path):
    uncontrolled = ["", "Wo wohnen Sie <script>x</script> jetzt?", *strip_annotations(FORMAL)[2:]]
    for name, lines in {
        "en": ENGLISH,
        "f": FORMAL,
        "i": INFORMAL,
        "F": strip_annotations(FORMAL),
        "I": strip_annotations(INFORMAL),
        "S": uncontrolled,
    }.items():
        (tmp_path / f"{name}{name.isupper()}.txt").write_text("\n".join(lines) + "\n")
    (tmp_path / "c.toml").write_text(
        'lang = "DE"\nsource = "enFalse.txt"\nformal-ref = "fFalse.txt"\ninformal-ref = "iFalse.txt"\n'
        '[[system]]\nname = "correct"\nformal = "FTrue.txt"\ninformal = "ITrue.txt"\n'
        '[[system]]\nname = "<stuck>"\nformal = "FTrue.txt"\ninformal = "STrue.txt"\n'
    )
    return tmp_path / "c.toml"


def test_compare_builds_table_and_html_report(config):
    report = compare_systems(config)
    correct, uncontrolled = (
        {name: measure.value for name, measure in row.measures.items()} for row in report.rows
    )
    assert correct == pytest.approx(
        {"compliance": 1, "m_acc": 1, "coverage": 1, "bleu": 100, "chrf": 100, "rules": 1, "linear": 1}
    )
    assert (uncontrolled["compliance"], uncontrolled["m_acc"], uncontrolled["rules"]) == (
        39 / 40,
        20 / 39,
        0.5,
    )
    assert (
        report.compute_p_values(report.rows[0])["bleu"] == 1
        and report.compute_p_values(report.rows[1])["m_acc"] < 0.01
    )
    assert "51.3* (0.97)" in format_text_report(report)
    page = format_html_report(report)
    assert (
        "<script>" not in page
        and "<stuck>" not in page
        and '<mark class="wrong"' in page
        and "no translation" in page
    )


@pytest.mark.parametrize(("addition", "message"), [('[[system]]\nname = "x"\nformal = "FTrue.txt"', "system 3"), ('[[system]]\nname = "x"\nbeams = 2', "unknown setting"), ('[[system]]\nname = "x"\nformal = "c.toml"\ninformal = "c.toml"', "align")])  # fmt: skip
def test_compare_rejects_invalid_config(config, addition, message):
    config.write_text(config.read_text() + addition)
    with pytest.raises(TeineiError, match=message):
        compare_systems(config)


def test_score_has_intervals_and_needs_no_references():
    mixed = strip_annotations(FORMAL[:15] + INFORMAL[15:])
    with_references = score(mixed, "de", "formal", FORMAL, INFORMAL)
    low, high = with_references.intervals["m_acc"]
    assert 0.5 <= low < with_references.m_acc == 0.75 < high <= 0.95
    assert with_references.bleu == pytest.approx(corpus_bleu(mixed, [strip_annotations(FORMAL)]).score)
    without_references = score(mixed, "de", "formal", judge="linear")
    assert (without_references.c_f, without_references.m_acc, without_references.bleu) == (
        0.75,
        None,
        None,
    ) and "judge:linear" in without_references.signature


@pytest.mark.skipif(not shutil.which("comet-score"), reason="needs comet-score on the PATH")
def test_comet_scores_with_tiny_checkpoint(tmp_path):
    python = Path(os.path.realpath(shutil.which("comet-score"))).with_name("python")
    subprocess.run([python, Path(__file__).with_name("tiny_comet.py"), tmp_path], check=True)
    result = score(
        strip_annotations(FORMAL),
        "de",
        "formal",
        FORMAL,
        sources=ENGLISH,
        comet=str(tmp_path / "checkpoints" / "model.ckpt"),
    )
    low, high = result.intervals["comet"]
    assert low <= result.comet <= high and low < high
