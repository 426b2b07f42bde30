"""Japanese assertions that a row of cases/ja.tsv cannot express."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from languages.cases import CASES_DIRECTORY, read_cases

import teinei
from benchmarks.japanese_rules import classify_by_adapted_feely, classify_by_feely
from teinei import Formality, Style
from teinei.languages.ja.morphology.verbs import Ending, Verb

SENTENCES = sorted(
    {
        case.text
        for case in read_cases(CASES_DIRECTORY / "ja.tsv")
        if case.outcome in ("ok", "edited") and case.text.endswith(("。", "？", "！"))
    }
)


@pytest.mark.parametrize(
    ("base", "ending", "expected"),
    [
        ("問う", Ending.PAST, "問うた"),
        ("愛する", Ending.NEGATIVE, "愛さない"),
        ("行く", Ending.TE, "行って"),
        ("泳ぐ", Ending.CONDITIONAL, "泳いだら"),
        ("くる", Ending.VOLITIONAL, "こよう"),
        ("ある", Ending.NEGATIVE_PAST, "なかった"),
    ],
)
def test_conjugate_plain(base, ending, expected):
    assert Verb.parse_spelling(base).conjugate_plain(ending) == expected


def test_merged_edit_has_the_reasons_of_both_passes():
    (edit,) = teinei.rewrite("写真を拝見しました。", "ja", "informal").edits
    assert edit.reason == "ordinary word for an honorific one; plain form of a polite verb"
    assert edit.rule == "ja.honorific.to-ordinary"


def test_long_line_without_terminators_is_edited_to_its_end():
    assert teinei.rewrite("雨だが、" * 500, "ja", "formal").text == "雨ですが、" * 500


@given(
    st.lists(st.sampled_from(SENTENCES), max_size=3).map("".join), st.sampled_from(Formality), st.booleans()
)
def test_rewrite_is_idempotent(text, formality, exact):
    output = teinei.rewrite(text, "ja", formality, style=Style(exact=exact)).text
    assert teinei.rewrite(output, "ja", formality, style=Style(exact=exact)).text == output


@given(
    st.text("おご行待ですますただないてくる。、？「」（<b>ー笑 \n\0a", max_size=30),
    st.sampled_from(Formality),
)
def test_rewrite_preserves_brackets_and_line_breaks(text, formality):
    output = teinei.rewrite(text, "ja", formality).text
    assert [sign for sign in output if sign in "「」（<>\n"] == [
        sign for sign in text if sign in "「」（<>\n"
    ]


@pytest.mark.parametrize(
    ("text", "original_label", "adapted_label"),
    [
        ("雨だ。", "informal", "informal"),
        ("傘がない。", "formal", "informal"),
        ("雨です。", "formal", "formal"),
        ("傘がございます。", "honorific", "honorific"),
    ],
)
def test_published_rules_label_text(text, original_label, adapted_label):
    assert (classify_by_feely(text), classify_by_adapted_feely(text)) == (original_label, adapted_label)
