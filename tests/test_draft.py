import re

import pytest
from fakes import TableEngine
from hypothesis import given
from hypothesis import strategies as st
from test_text import TOKENS

from teinei.engines.unknown_tokens import repair_unknown_tokens
from teinei.jobs.draft import Drafter


def draft_text(text, engine, is_spaced=True):
    (parts,) = Drafter(engine, "en", is_spaced).draft([text], None)
    return "".join(part.text for part in parts), [part.problem for part in parts if part.problem]


@pytest.mark.parametrize("token", [*TOKENS, "👩‍👩‍👧", "🇩🇪", "Zoë", "§"])
def test_token_is_masked_and_restored(token):
    engine = TableEngine(unknown_characters="ë§")
    assert draft_text(f"Send {token} now.", engine) == (f"Send {token} now.", [])
    assert re.fullmatch(r"Send (X1|25) now\.", *engine.received_sentences)


@given(
    st.lists(
        st.sampled_from(
            [
                *TOKENS[:8],
                "<b>",
                "</b>",
                "<i>",
                "</i>",
                "<br>",
                "**",
                "word",
                "Two words.",
                " ",
                " ",
                "\t",
                "😀",
                '"',
                "&amp;",
                "\ufffc",
            ]
        ),
        max_size=14,
    )
)
def test_draft_preserves_markup(parts):
    text = " ".join(parts)
    output, _ = draft_text(text, TableEngine())
    assert sorted(output.replace(" ", "")) == sorted(text.replace(" ", ""))


def test_tags_follow_their_words():
    engine = TableEngine(
        {"Change the password here.": "Hier das Passwort ändern.", "here": "hier", "password": "Passwort"}
    )
    output, _ = draft_text('Change the <b>password</b> <a href="/">here</a>.', engine)
    assert output == '<a href="/">Hier</a> das <b>Passwort</b> ändern.'


def test_tag_keeps_its_punctuation():
    engine = TableEngine({"Note: it is late.": "Hinweis: Es ist spät.", "Note:": "Hinweis:"})
    assert draft_text("<b>Note:</b> it is late.", engine)[0] == "<b>Hinweis:</b> Es ist spät."


def test_only_named_placeholders_are_reordered():
    engine = TableEngine({"X1 likes X2": "X2 gefällt X1", "25 likes 36": "25 mag 36"})
    assert draft_text("{a} likes {b}", engine)[0] == "{b} gefällt {a}"
    assert draft_text("%s likes %s", engine)[0] == "%s mag %s"


def test_lost_placeholder_is_restored_and_reported():
    table = dict.fromkeys(["Hello X1", "Hello 25", "Hello [1]", "Hello"], "Hallo")
    output, problems = draft_text("Hello {name}", TableEngine(table))
    assert output == "Hallo {name}"
    assert "placeholder" in problems[0]


def test_empty_translation_keeps_source_and_is_reported():
    output, problems = draft_text("Hello there", TableEngine({"Hello there": ""}))
    assert output == "Hello there"
    assert "no translation" in problems[0]


def test_long_sentence_is_split_without_truncation():
    engine = TableEngine()
    text = ", ".join(f"clause number {n}" for n in range(200))
    assert draft_text(text, engine) == (text, [])
    assert max(map(len, engine.received_sentences)) <= engine.max_characters


def test_quoted_sentences_are_translated_separately():
    engine = TableEngine()
    draft_text('He said: "Go home. It is late." Then he left.', engine)
    assert {"Go home.", "It is late."} <= set(engine.received_sentences)


def test_repeated_sentence_is_translated_once():
    engine = TableEngine()
    Drafter(engine, "en", True).draft(["Good day. Good day.", "Good day."], None)
    assert engine.received_sentences == ["Good day."]


def test_added_quotes_are_removed():
    assert draft_text("It is late.", TableEngine({"It is late.": "„Es ist spät.“"}))[0] == "Es ist spät."


def test_japanese_sentences_are_joined_without_a_space():
    engine = TableEngine({"It is one.": "一です。", "It is two.": "二です。"})
    assert draft_text("It is one. It is two.", engine, is_spaced=False)[0] == "一です。二です。"


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        ("⁇tes-vous là?", "Êtes-vous là?"),
        ("un c?ur", "un cœur"),
        ("⁇ midi", "À midi"),
        ("si na⁇f", "si naïf"),
        ("si na⁇f", "si naïf"),
    ],
)
def test_unknown_tokens_are_repaired(draft, expected):
    assert repair_unknown_tokens(draft, "fr") == expected


def test_quotes_that_translate_single_quotes_are_kept():
    assert (
        draft_text("'It is late.'", TableEngine({"'It is late.'": "„Es ist spät.“"}))[0] == "„Es ist spät.“"
    )
