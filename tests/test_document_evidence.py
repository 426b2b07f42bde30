import json

import pytest
from shell import run_shell

import teinei
from teinei import Formality, Style
from teinei.jobs.documents import rewrite_document
from teinei.jobs.rewrite import Rewriter
from teinei.tagger.load import load_tagger

DIALOGUE = [
    "„Kommst du morgen?“, fragte sie.",
    "„Ja, und du?“, sagte er.",
    "„Bring deinen Hund mit“, rief sie.",
]
FORMAL = ["Introduzca su contraseña.", "Haga clic aquí."]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (FORMAL, Formality.FORMAL),
        (["¿Tienes tu billete?", "Dime tu nombre.", "Llueve."], Formality.INFORMAL),
        (FORMAL[:1], None),
        ([*FORMAL, "¿Tienes tu billete?"], None),
    ],
)
def test_document_has_the_register_of_all_its_clear_segments(texts, expected):
    rewriter = Rewriter.from_names("es", "informal").use_document((text, None) for text in texts)
    assert rewriter.document.formality is expected


def test_document_register_shifts_the_tags():
    informal, unknown, formal = (
        load_tagger().tag_words("es", "Tiene razón.", formality)[0].get_probability(Formality.FORMAL)
        for formality in (Formality.INFORMAL, None, Formality.FORMAL)
    )
    assert informal < unknown < formal


def test_one_quotation_in_a_narration_is_not_reported():
    assert teinei.rewrite(DIALOGUE[0], "de", "formal").outcome == "neutral"


def test_dialogue_is_reported_and_unchanged():
    result = teinei.rewrite(" ".join(DIALOGUE), "de", "formal")
    assert (result.text, result.outcome) == (" ".join(DIALOGUE), "unresolved")
    document = rewrite_document("\n\n".join(DIALOGUE), "story.md", "formal", "de")
    assert [segment.result.outcome for segment in document.segments] == ["unresolved"] * 3


def test_stream_has_only_the_evidence_of_earlier_lines(tmp_path):
    (tmp_path / "story.txt").write_text("\n".join([*DIALOGUE, DIALOGUE[0]]), "utf-8")
    command = "teinei rewrite --lang de --formality formal --json"
    output = run_shell(f"{command} story.txt; cat story.txt | {command}", tmp_path).stdout
    outcomes = [json.loads(line)["outcome"] for line in output.splitlines()]
    assert outcomes == ["unresolved"] * 4 + ["neutral"] * 3 + ["unresolved"]


def test_quotations_are_edited_on_request(tmp_path):
    expected = "„Kommen Sie morgen?“, fragte sie."
    assert teinei.rewrite(DIALOGUE[0], "de", "formal", style=Style(edit_quotations=True)).text == expected
    command = f"echo '{DIALOGUE[0]}' | teinei rewrite --lang de --formality formal"
    result = run_shell(
        f"{command} --edit-quotations; echo 'edit-quotations = true' > teinei.toml; {command}", tmp_path
    )
    assert result.stdout.decode().splitlines() == [expected] * 2
