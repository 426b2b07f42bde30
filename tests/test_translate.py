from unittest.mock import Mock

import pytest
from fakes import TableEngine

from teinei import Reranking, TeineiError, Translator, rewrite
from teinei.types import Control

QUESTION = "Do you have time?"


def translate_text(engine, text=QUESTION, formality="informal", to="de", **options):
    return Translator(to, engine).translate([text], formality, **options)[0]


def test_translate_edits_draft():
    result = translate_text(TableEngine({QUESTION: "Haben Sie Zeit?"}))
    assert (result.text, result.label, result.outcome) == ("Hast du Zeit?", "informal", "edited")
    assert result.draft == "Haben Sie Zeit?"


def test_control_none_reports_wrong_register():
    result = translate_text(TableEngine({QUESTION: "Haben Sie Zeit?"}), control="none")
    assert (result.text, result.outcome) == ("Haben Sie Zeit?", "unresolved")


def test_control_auto_searches_if_draft_has_no_address():
    engine = TableEngine({QUESTION: ["Gibt es Zeit?", "Haben Sie Zeit?"]})
    assert translate_text(engine, control="edit").outcome == "unresolved"
    assert translate_text(engine).text == "Hast du Zeit?"


def test_rerank_selects_first_accepted_hypothesis():
    engine = TableEngine({QUESTION: ["Haben Sie Zeit?", "Hast du Zeit?", "Hättest du Zeit?"]})
    assert translate_text(engine, control="rerank").text == "Hast du Zeit?"
    assert (
        translate_text(engine, control="rerank", reranking=Reranking(phrases=["Hättest"])).text
        == "Hättest du Zeit?"
    )
    assert (
        translate_text(engine, control="rerank", reranking=Reranking(phrases=["nie"])).text
        == "Haben Sie Zeit?"
    )


def test_n_best_lists_scores_and_labels():
    result = translate_text(TableEngine({QUESTION: ["Haben Sie Zeit?", "Hast du Zeit?"]}), n_best=2)
    assert [(candidate.text, candidate.label) for candidate in result.n_best[0]] == [
        ("Haben Sie Zeit?", "formal"),
        ("Hast du Zeit?", "informal"),
    ]
    assert result.n_best[0][0].score > result.n_best[0][1].score


def test_control_tag_passes_formality_to_engine():
    engine = TableEngine(
        {(QUESTION, "informal"): "Hast du Zeit?", QUESTION: "Haben Sie Zeit?"}, steering=Control.TAG
    )
    assert translate_text(engine, control="tag").outcome == "ok"
    with pytest.raises(TeineiError, match="no formality tags"):
        translate_text(TableEngine(), control="tag")


def test_model_selects_gender_and_segment_is_unresolved():
    engine = TableEngine({"Where were you?": "Где вы были?"}, preferred_text="была")
    result = translate_text(engine, "Where were you?", to="ru")
    assert (result.text, result.outcome) == ("Где ты была?", "unresolved")
    assert set(result.alternatives) == {"Где ты был?", "Где ты была?"}


@pytest.mark.parametrize(
    ("text", "source"),
    [("Gibt es Zeit?", QUESTION), ("„Haben Sie Zeit?“", None), ("Er rief: „Haben Sie Zeit?", None)],
)
def test_failed_verification_makes_segment_unresolved(text, source):
    result = rewrite(text, "de", "informal", source)
    assert (result.text, result.outcome) == (text, "unresolved")


@pytest.mark.parametrize(
    ("to", "formality", "expected"),
    [
        ("de", "informal", "Hast du dein Ticket?"),
        ("de", "formal", "Haben Sie Ihr Ticket?"),
        ("fr", "informal", "As-tu ton billet?"),
    ],
)
def test_real_model_translates_into_formality(t5, to, formality, expected):
    assert translate_text(t5, "Do you have your ticket?", formality, to).text == expected


def test_translate_is_batch_invariant(t5):
    texts = [
        "Where do you live?",
        "The old bridge over the river was closed for repairs last winter.",
        "Hello {name}!",
        "",
    ]
    translator = Translator("de", t5)
    assert translator.translate(texts, "informal") == [
        translator.translate(text, "informal")[0] for text in texts
    ]


def test_phrases_accepts_single_string():
    engine = TableEngine({QUESTION: ["Haben Sie Zeit?", "Hast du Zeit?", "Hättest du Zeit?"]})
    result = translate_text(engine, control="rerank", reranking=Reranking(phrases="Hättest"))
    assert result.text == "Hättest du Zeit?"


def test_interrupt_leaves_a_bounded_number_of_batches(t5, monkeypatch):
    def translate_batch(sources, *_, **__):
        batch_sizes.append(len(sources))
        return [future] * len(sources)

    batch_sizes = []
    future = Mock(**{"result.side_effect": KeyboardInterrupt})
    monkeypatch.setattr("teinei.engines.local._LOADED", {})
    monkeypatch.setattr("teinei.engines.local.get_cpu_count", lambda: 2)
    monkeypatch.setattr("ctranslate2.Translator", lambda *_, **__: Mock(translate_batch=translate_batch))
    with pytest.raises(KeyboardInterrupt):
        Translator("de", t5).translate([f"Line {number}" for number in range(5000)], "formal")
    assert len(batch_sizes) == 5


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_best": 501}, "`n_best` must be 1 to 500, got 501"),
        ({"reranking": Reranking(size=0)}, "`reranking.size` must be 1 to 500, got 0"),
    ],
)
def test_out_of_range_error_names_parameter_and_value(options, message):
    with pytest.raises(TeineiError, match=message):
        translate_text(TableEngine(), **options)
