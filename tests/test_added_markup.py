"""Markup that a model adds rejects its translation."""

import pytest
from fakes import TableEngine, serve_chat_endpoint

from teinei import Translator

SOURCE = "Do you have time?"
ADDED_MARKUP = [
    "<script>alert(1)</script>", '<img src="x">', "<img src=x onerror=alert(1)", "<svg/onload=alert(1)>", "</b",
    "<b>jetzt</b>", "<!-- x", "<?php", "<%= x", "<|im_end|>", "&lt;b&gt;", "[hier](x)", '[hier](x "y")', "![a][b]",
    "**jetzt**", "*jetzt*", "`x`", "[b]x[/b]", "https://example.test", "HTTP://EXAMPLE.TEST", "//example.test",
    "www.example.test", "example.com", "example.test/login", "javascript:alert(1)", "a@example.test", "@all", "%s",
    "5 %s", "%1$s", "%(n)d", "%sekunden", "%shier%s", "{name}", "{{x}}", "%{x}", "${x}", "$t(key)", "$t(", "$name", ":name", "{",
    "}", "{n, plural, one {a} other {b}}", "\\n", "\n", "\x1b[2J", "\ud83d",
]  # fmt: skip


@pytest.mark.parametrize("markup", ADDED_MARKUP, ids=ascii)
def test_added_markup_rejects_the_translation(markup):
    (result,) = Translator("de", TableEngine({SOURCE: f"Hast du {markup} Zeit?"})).translate(
        SOURCE, "informal"
    )
    assert (result.text, result.outcome, result.missing) == (SOURCE, "unresolved", True)
    assert "the model added" in result.reasons[0]


@pytest.mark.parametrize(
    ("source", "lang", "masked_source", "draft", "expected"),
    [
        ("Half of them", "fr", None, "50 %d'entre eux", None),
        ("A 50 percent solution", "de", None, "Eine 50%ige Lösung", None),
        ("All users", "de", None, "Alle Nutzer:innen und Leser*innen oder Autor*innen", None),
        ("If a is less than b", "de", None, "Wenn a < b", None),
        ("Ten US dollars", "fr", None, "10 $US", None),
        ("Click %s here %s", "de", "Click X1 here X2", "Klick X1hierX2", "Klick %shier%s"),
        ("The children", "es", None, "L@s niñ@s", None),
        ("Caution: Windows", "ja", None, "注意:Windows", None),
        ("Shop at Example.com", "de", None, "Kauf bei example.com", None),
        (
            "See https://example.test now",
            "ko",
            "See X1 now",
            "지금 X1에서 봐",
            "지금 https://example.test에서 봐",
        ),
        ("Write to a@example.test", "ja", "Write to X1", "メールはX1へ", "メールはa@example.testへ"),
        ("Type &lt;file&gt;", "de", "Type <file>", "Tippe <Datei>", "Tippe &lt;Datei&gt;"),
        ("A &amp; B and C", "de", "A & B and C", "A & B & C", "A &amp; B &amp; C"),
    ],
)
def test_prose_that_resembles_markup_is_accepted(source, lang, masked_source, draft, expected):
    (result,) = Translator(lang, TableEngine({masked_source or source: draft})).translate(source, "informal")
    assert (result.draft, result.missing) == (expected or draft, False)


@pytest.mark.parametrize(
    ("source", "masked_source", "draft"),
    [
        ("Hello {name}", "Hello X1", "Hallo {X1}"),
        ("Hello {name}", "Hello X1", "Hallo X1 {name}"),
        ("See https://example.test", "See X1", "Siehe X1.other.test"),
        ("<b>Hello</b>", "Hello", "Hallo <b>Welt</b>"),
        ("Done: %s. Half is left.", "Half is left.", "50 % sind übrig."),
        ("{n, plural, one {One item} other {Items}}", "One item", "Artikel #1"),
    ],
)
def test_markup_built_from_source_tokens_is_rejected(source, masked_source, draft):
    (result,) = Translator("de", TableEngine({masked_source: draft})).translate(source, "informal")
    assert result.text == source


@pytest.mark.parametrize("control", ["auto", "edit", "rerank", "none"])
def test_next_hypothesis_replaces_a_rejected_draft(control):
    engine = TableEngine({SOURCE: ["Hast du <img src=x> Zeit?", "Hast du Zeit?", "Hast du %s Zeit?"]})
    (result,) = Translator("de", engine).translate(SOURCE, "informal", control=control, n_best=3)
    assert (result.text, result.outcome) == ("Hast du Zeit?", "ok")
    assert [candidate.text for candidate in result.n_best[0]] == ["Hast du Zeit?"]


@pytest.mark.parametrize("control", ["auto", "rerank"])
def test_search_and_rerank_skip_hypotheses_with_added_markup(control):
    engine = TableEngine({SOURCE: ["Gibt es Zeit?", "Hast du <img src=x> Zeit?"]})
    (result,) = Translator("de", engine).translate(SOURCE, "informal", control=control)
    assert (result.text, result.outcome) == ("Gibt es Zeit?", "unresolved")


def test_endpoint_that_always_adds_markup_leaves_the_source():
    with serve_chat_endpoint() as server:
        server.reply = lambda text, _: text.replace("Hello", "Hallo") + " <img src=x>"
        (result,) = Translator("de", endpoint=server.url).translate("Hello {name}", "informal")
    assert (result.text, result.missing) == ("Hello {name}", True)
