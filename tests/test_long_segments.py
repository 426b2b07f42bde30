"""A long segment is analysed in bounded chunks, with the same result as its sentences alone."""

import json
import tracemalloc

import pytest

import teinei
from benchmarks.long_line import SENTENCES
from benchmarks.speed_entries import build_select, echo_translations
from teinei.formats import icu
from teinei.formats import segment as format_segment
from teinei.grammar.language import LanguageSpec
from teinei.jobs.check import check_documents
from teinei.jobs.documents import Source, detect_document, rewrite_document, translate_document

MAX_INPUT_LENGTH = 10_000
FORMAL, INFORMAL = "Haben Sie Ihr Ticket? ", "Hast du dein Ticket? "


@pytest.fixture
def analysis_inputs(monkeypatch):
    """Every input that a grammar analyses."""
    recorded = []
    analyze_input = LanguageSpec.analyze_input

    def record_input(language, analysis_input):
        recorded.append(analysis_input)
        return analyze_input(language, analysis_input)

    monkeypatch.setattr(LanguageSpec, "analyze_input", record_input)
    return recorded


def assert_bounded(analysis_inputs):
    assert max(len(analysis_input.text) for analysis_input in analysis_inputs) <= MAX_INPUT_LENGTH


def count_characters(analysis_inputs):
    return sum(
        len(analysis_input.text) + len(analysis_input.source.text if analysis_input.source else "")
        for analysis_input in analysis_inputs
    )


def measure_peak_bytes(function):
    tracemalloc.start()
    try:
        function()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("lang", SENTENCES)
def test_rewrite_equals_rewrite_of_each_sentence(analysis_inputs, lang):
    count = 11_000 // len(SENTENCES[lang])
    expected = teinei.rewrite(SENTENCES[lang], lang, "informal")
    result = teinei.rewrite(SENTENCES[lang] * count, lang, "informal")
    assert (result.text, result.label, result.outcome) == (expected.text * count, expected.label, "edited")
    assert_bounded(analysis_inputs)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Haben <b>Sie</b> {count} Tickets? ", "Hast <b>du</b> {count} Tickets? "),
        ("Rufen Sie: „Warten Sie. Haben Sie Zeit?“ ", "Ruf: „Warten Sie. Haben Sie Zeit?“ "),
        ("und dann können Sie Ihr Ticket zeigen, ", "und dann kannst du dein Ticket zeigen, "),
    ],
    ids=["markup", "quotations", "no sentence boundary"],
)
def test_chunk_boundaries_do_not_change_edits(analysis_inputs, text, expected):
    assert teinei.rewrite(text * 1200, "de", "informal").text == expected * 1200
    assert_bounded(analysis_inputs)


def test_quotation_longer_than_chunk_is_unchanged(analysis_inputs):
    quotation = f"„{FORMAL * 600}“ "
    result = teinei.rewrite(FORMAL * 300 + quotation + FORMAL * 300, "de", "informal")
    assert (result.text, result.outcome) == (INFORMAL * 300 + quotation + INFORMAL * 300, "edited")
    assert_bounded(analysis_inputs)


def test_unclosed_quotation_is_verified_in_chunks(analysis_inputs):
    result = teinei.rewrite("„" + FORMAL * 600, "de", "informal")
    assert result.reasons == ("the whole text is a quotation in another register",)
    assert_bounded(analysis_inputs)


def test_each_chunk_gets_its_part_of_the_source(analysis_inputs):
    source = "You are late. " * 400 + "They are late. " * 400
    result = teinei.rewrite("Sie sind zu spät. " * 800, "de", "informal", source)
    assert result.text == "Du bist zu spät. " * 400 + "Sie sind zu spät. " * 400
    assert max(len(analysis_input.source.text) for analysis_input in analysis_inputs) < len(source) / 2


def test_oversized_source_is_ignored(analysis_inputs):
    result = teinei.rewrite(FORMAL, "de", "informal", "Do you have your ticket? " * 5000)
    assert (result.text, analysis_inputs[0].source) == (INFORMAL, None)


@pytest.mark.parametrize("judge", ["rules", "linear"])
def test_detect_reports_each_marker_once(analysis_inputs, judge):
    detection = teinei.detect(FORMAL * 600, "de", judge=judge)
    expected_starts = [index * len(FORMAL) + offset for index in range(600) for offset in (0, 6, 10)]
    assert (detection.label, [marker.start for marker in detection.markers]) == ("formal", expected_starts)
    assert sum(detection.scores.values()) == pytest.approx(1)
    assert_bounded(analysis_inputs)


def test_check_fixes_long_line(analysis_inputs):
    (report,) = check_documents([Source(FORMAL * 600, "de.txt")], "de", "informal")
    assert (len(report.findings[0].markers), report.apply_fixes()) == (1800, INFORMAL * 600)
    assert_bounded(analysis_inputs)


def test_html_block_with_packed_pieces_is_spliced(analysis_inputs):
    text = f"<p> {'Haben <b>Sie</b>  Zeit? ' * 2000}</p>"
    expected = text.replace("Haben", "Hast").replace("Sie", "du")
    assert rewrite_document(text, "de.html", "informal").text == expected
    assert_bounded(analysis_inputs)


def test_peak_memory_is_small_multiple_of_length():
    text = "<b>Das Wetter</b> bleibt morgen den ganzen Tag über freundlich. " * 3000
    teinei.rewrite(text[:1000], "de", "informal")  # loads the tables
    assert measure_peak_bytes(lambda: teinei.rewrite(text, "de", "informal")) < 30 * len(text)


@pytest.mark.parametrize(
    "template",
    ["{shared}{select}", "{select}. {shared}", "{select}. {{m, select, other{{{shared}}}}}"],
    ids=["before", "after", "in another choice"],
)
def test_shared_icu_text_is_analysed_once(analysis_inputs, template):
    select = build_select(100).replace("Platz 50", "Hier ist Ihr Platz")
    text = json.dumps({"key": template.format(shared=FORMAL * 400, select=select)})
    expected = text.replace(FORMAL, INFORMAL).replace("Ihr Platz", "dein Platz")
    assert rewrite_document(text, "de.json", "informal").text == expected
    assert count_characters(analysis_inputs) < 10 * len(text)
    analysis_inputs.clear()
    assert check_documents([Source(text, "de.json")], "de", "informal")[0].apply_fixes() == expected
    assert count_characters(analysis_inputs) < 15 * len(text)


def test_icu_branch_in_long_quotation_stays_quoted(analysis_inputs):
    select = build_select(100).replace("Platz 50", FORMAL)
    message = f"{FORMAL * 100}Er rief: „{FORMAL * 100}{select}{FORMAL * 100}“"
    (entry,) = detect_document(json.dumps({"key": message}), "de.json")
    assert len(entry.result.markers) == 300
    assert count_characters(analysis_inputs) < 10 * len(message)


def test_icu_branches_that_disagree_on_shared_word_are_unresolved(analysis_inputs):
    select = "{n, select, " + " ".join(f"k{index}{{Sie}}" for index in range(50)) + " other{wir}}"
    text = json.dumps({"key": f"{FORMAL * 200}Gut, dass {select} Zeit haben."})
    result = rewrite_document(text, "de.json", "informal")
    assert (result.text, result.segments[0].result.outcome) == (text, "unresolved")
    assert count_characters(analysis_inputs) < 15 * len(text)


def test_long_source_is_not_repeated_for_each_icu_branch(analysis_inputs):
    text = f'msgid "{"Do you have your ticket? " * 400}"\nmsgstr "{FORMAL}{build_select(100)}"\n'
    assert rewrite_document(text, "de.po", "informal", "de").text == text.replace(FORMAL, INFORMAL)
    assert count_characters(analysis_inputs) < 10 * len(text)


def test_shared_icu_text_is_translated_once():
    text = json.dumps({"key": "Do you have your ticket? " * 400 + build_select(100)})
    requested = []

    def record_texts(texts):
        requested.extend(texts)
        return echo_translations(texts)

    assert translate_document(text, "en.json", "de", record_texts).text == text
    assert sum(map(len, requested)) < len(text)


def test_deeply_nested_plurals_are_not_copied_exponentially():
    message = icu.parse_message("{n, plural, other{" * 12 + "files" + "}}" * 12)
    with pytest.raises(teinei.TeineiError, match="over 64 copies of a branch in ru"):
        icu.add_plural_forms(message, "ru")


def test_markup_is_not_scanned_for_each_reason(monkeypatch):
    class CountingEdit(format_segment.Edit):
        read_count = 0

        def __getattribute__(self, name):
            CountingEdit.read_count += 1
            return super().__getattribute__(name)

    def count_reads(sentence_count):
        CountingEdit.read_count = 0
        text = f"<p>{'S<i>i</i>e hatten Geld. ' * sentence_count}</p>"
        (entry,) = rewrite_document(text, "de.html", "informal").segments
        assert entry.result.reasons == ("“S<i>i</i>e”: may be “you” or a third person",)
        return CountingEdit.read_count

    monkeypatch.setattr(format_segment, "Edit", CountingEdit)
    assert count_reads(200) < 12 * count_reads(20)
