import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import teinei
from teinei import Edit
from teinei.english.analysis import SourceAnalysis
from teinei.grammar.analysis import Analysis
from teinei.grammar.language import LanguageSpec
from teinei.text.edits import apply_edits
from teinei.text.normalized_text import NormalizedText
from teinei.text.quotes import find_quotations
from teinei.text.sentences import find_sentence_spans

TOKENS = [
    "%s", "%1$s", "%(n)d", "%.2f", "%@", "%lld", "{name}", "{0}", "{{name}}", "%{name}", "${name}", "@name@", ":name",
    "$t(key.path)", "https://example.org/du?x=1", "www.example.org", "du@example.org", "`du`", "<code>du</code>",
    '<x id="1"/>', '<x id="12"></x>', '<img src="a.png">',
]  # fmt: skip


@pytest.mark.parametrize("token", TOKENS)
def test_token_is_normalized_to_one_character(token):
    assert NormalizedText(f"Siehe {token}, bitte.").text == "Siehe \ufffc, bitte."


@pytest.mark.parametrize(
    "text",
    [
        "100% sicher",
        "50 % der Leute",
        "Nutzer:innen",
        "um 10:30 Uhr",
        "a < b > c",
        "l'eau d'ici",
        "'s morgens, 't kan",
        'ein 5" und ein 7" Schirm',
    ],
)
def test_text_that_resembles_markup_is_unchanged(text):
    assert NormalizedText(text).text == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<a href="/du" title="a>b">hier</a>', "hier"),
        ("eins<br/>zwei\\ndrei", "eins\nzwei\ndrei"),
        ("l&#39;eau", "l'eau"),
        ("[hier](/du) **fett**", "hier fett"),
        ("Er rief „Komm her“ und ging", "Er rief „\ufffc“ und ging"),
        ("Il dit « Viens » et part", "Il dit «\ufffc» et part"),
        ("彼は「来い」と言った", "彼は「\ufffc」と言った"),
        ("Er rief „Komm her", "Er rief „\ufffc"),
        (unicodedata.normalize("NFD", "Grüße 한국"), "Grüße 한국"),
    ],
)
def test_normalization_removes_markup_and_quotations(text, expected):
    assert NormalizedText(text).text == expected


@pytest.mark.parametrize(
    ("text", "edit", "expected"),
    [
        ("<b>Kommen</b> Sie her", Edit(0, 10, "Komm"), "<b>Komm</b> her"),
        ("<b>削除</b>した", Edit(0, 4, "削除しました"), "<b>削除</b>しました"),
        ("Sie {n} haben", Edit(0, 11, "du \ufffc hast"), "du {n} hast"),
        ("Sie {n} haben", Edit(0, 11, "du hast"), "Sie {n} haben"),
        ("ko\u0308nnen Sie", Edit(0, 6, "könntest"), "ko\u0308nntest Sie"),
    ],
)
def test_restore_edits_preserves_markup(text, edit, expected):
    assert apply_edits(text, NormalizedText(text).restore_edits([edit])) == expected


def test_kept_terms_match_whole_words():
    assert NormalizedText("Du Pont duzt Du Ponts", keep=("du pont",)).text == "\ufffc duzt Du Ponts"


@given(st.text("ab .?!\n。„“😀", max_size=60))
def test_sentence_spans_cover_each_character_once(text):
    joined = "".join(text[start:end] for start, end in find_sentence_spans(text, "de"))
    assert "".join(joined.split()) == "".join(text.split())


def test_long_line_is_split_into_sentences():
    text = "This is one sentence. " * 1000
    assert {text[start:end] for start, end in find_sentence_spans(text, "en")} == {"This is one sentence."}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Is this your coat?", True),
        ("Please try again", True),
        ("Do not close the window.", True),
        ("Save changes", False),
        ("Thank you!", False),
        ("Name is required.", False),
        ('She said "you lost".', False),
        ("Let's go.", False),
    ],
)
def test_source_requires_address(text, expected):
    assert SourceAnalysis(text).requires_address is expected


def test_only_doubled_quotes_in_spreadsheet_cell_are_quotations():
    text = '"Er sagte ""komm her"" zu Ihnen."'
    assert [text[start:end] for start, end in find_quotations(text)] == ["komm her"]


def test_icu_branches_are_rewritten():
    message = "{n, plural, one {Wählen Sie # Bild} other {Wählen Sie # Bilder für {name}}}"
    assert teinei.rewrite(message, "de", "informal").text == message.replace("Wählen Sie", "Wähle")


def test_ngram_classifier_reports_forms_that_rules_miss(monkeypatch):
    text = "Kannst du mir sagen, ob du dich mit deinem Bruder getroffen hast?"
    monkeypatch.setattr(LanguageSpec, "analyze_input", lambda _, analysis_input: Analysis(analysis_input))
    result = teinei.rewrite(text, "de", "formal")
    assert (result.text, result.outcome) == (text, "unresolved")
    assert teinei.rewrite(text, "de", "informal").outcome == "neutral"
