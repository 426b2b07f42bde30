"""An exception in the grammar affects only the segment that raised it."""

import errno
import json

import pytest

import teinei
from teinei.grammar.language import LanguageSpec
from teinei.jobs.check import check_documents
from teinei.jobs.documents import Source, detect_document, rewrite_document

FAILING_TEXT = "Haben Sie den Absturz bemerkt?"
CATALOG = json.dumps({"first": FAILING_TEXT, "second": "Haben Sie Zeit?"})
REASON = "internal error: the analysis of this segment raised KeyError"


@pytest.fixture
def inject_error(monkeypatch):
    analyze_input = LanguageSpec.analyze_input

    def patch_analyzer(error, trigger="Absturz"):
        def analyze_or_raise(language, analysis_input):
            if trigger in analysis_input.text:
                raise error
            return analyze_input(language, analysis_input)

        monkeypatch.setattr(LanguageSpec, "analyze_input", analyze_or_raise)

    return patch_analyzer


@pytest.mark.parametrize("formality", ["informal", "formal"])
@pytest.mark.parametrize("text", ["Der Wagen wartet, Eure Hoheit.", "Wir danken Eurer Eminenz."])
def test_german_title_with_euer_is_unchanged(text, formality):
    result = teinei.rewrite(text, "de", formality)
    assert (result.text, result.label, result.outcome) == (text, "neutral", "neutral")


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("de", "Hast du\ud800 Zeit für dein Kind?", "Haben Sie\ud800 Zeit für Ihr Kind?"),
        ("hi", "वह\udfffघर\udfffदो दिन में बना। तुम कहाँ हो?", "वह\udfffघर\udfffदो दिन में बना। आप कहाँ हैं?"),
    ],
    ids=["de", "hi"],
)
def test_lone_surrogate_is_preserved(lang, text, expected):
    assert teinei.rewrite(text, lang, "formal").text == expected


@pytest.mark.parametrize("trigger", ["Haben Sie", "Hast du"], ids=["analysis", "verification"])
def test_rewrite_returns_failed_segment_unchanged(inject_error, trigger):
    inject_error(KeyError("private text"), trigger)
    result = teinei.rewrite(FAILING_TEXT, "de", "informal")
    assert (result.text, result.edits, result.reasons) == (FAILING_TEXT, (), (REASON,))
    assert (result.label, result.outcome) == ("unknown", "unresolved")


@pytest.mark.parametrize("judge", ["rules", "linear"])
def test_detect_labels_failed_segment_unknown(inject_error, judge):
    inject_error(KeyError("private text"))
    failed, other = (entry.result for entry in detect_document(CATALOG, "de.json", judge=judge))
    assert (failed.label, failed.error, failed.scores) == ("unknown", REASON, {"informal": 0, "formal": 0})
    assert (other.label, other.error) == ("formal", None)


def test_rewrite_document_continues_after_failed_segment(inject_error):
    inject_error(KeyError("private text"))
    result = rewrite_document(CATALOG, "de.json", "informal")
    assert json.loads(result.text) == {"first": FAILING_TEXT, "second": "Hast du Zeit?"}
    outcomes = [(entry.result.label, entry.result.outcome) for entry in result.segments]
    assert outcomes == [("unknown", "unresolved"), ("informal", "edited")]


def test_check_reports_failed_segment(inject_error):
    inject_error(KeyError("private text"))
    (report,) = check_documents([Source(CATALOG, "de.json")], "de", "informal")
    assert [(finding.key, finding.reasons) for finding in report.unclear] == [("first", (REASON,))]
    assert [finding.suggestion for finding in report.findings] == ["Hast du Zeit?"]


@pytest.mark.parametrize(
    "error", [teinei.TeineiError("missing extra"), MemoryError(), OSError(errno.ENOSPC, "disk full")]
)
def test_fatal_error_propagates(inject_error, error):
    inject_error(error)
    with pytest.raises(type(error)):
        teinei.rewrite(FAILING_TEXT, "de", "informal")
    for judge in ("rules", "linear"):
        with pytest.raises(type(error)):
            teinei.detect(FAILING_TEXT, "de", judge=judge)
