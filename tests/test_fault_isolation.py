"""A failing segment does not affect the rest of its batch, and a long one does not exhaust memory."""

import subprocess
import sys
from pathlib import Path

import pytest
from fakes import TableEngine

from teinei import Translator

GOOD, BAD = "Do you have time?", "The bridge over the river costs 5 §, or so they say."
TABLE = {GOOD: "Haben Sie Zeit?", BAD: "Die Brücke kostet 5 §."}


def create_failing_engine(method_name, is_failing):
    engine = TableEngine(TABLE)
    method = getattr(engine, method_name)

    def call_or_raise(argument, *options):
        if is_failing(argument):
            raise RuntimeError("out of tokens")
        return method(argument, *options)

    setattr(engine, method_name, call_or_raise)
    return engine


@pytest.mark.parametrize(("method_name", "trigger"), [("draft", BAD), ("knows", "§")])
@pytest.mark.parametrize("texts", [[GOOD, BAD, GOOD], [BAD]])
def test_engine_exception_affects_only_its_segment(method_name, trigger, texts):
    engine = create_failing_engine(method_name, lambda argument: trigger in argument)
    results = Translator("de", engine).translate(texts, "informal")
    assert [(result.text, result.missing) for result in results] == [
        (BAD, True) if text == BAD else ("Hast du Zeit?", False) for text in texts
    ]
    assert "RuntimeError" in results[texts.index(BAD)].reasons[0]


def test_draft_of_wrong_type_affects_only_its_segment():
    results = Translator("de", TableEngine({**TABLE, BAD: [5]})).translate([GOOD, BAD], "informal")
    assert [result.missing for result in results] == [False, True]


def test_n_best_exception_keeps_the_draft():
    engine = create_failing_engine("n_best", lambda sentences: BAD in sentences)
    good, bad = Translator("de", engine).translate([GOOD, BAD], "formal", control="rerank", n_best=1)
    assert (good.outcome, bad.outcome, bad.text, bad.missing) == ("ok", "unresolved", TABLE[BAD], False)


def test_score_exception_keeps_the_edits():
    engine = create_failing_engine("score", lambda _: True)
    engine.table = {"Where were you?": "Где вы были?"}
    (result,) = Translator("ru", engine).translate("Where were you?", "informal")
    assert result.outcome == "unresolved" and result.text in ("Где ты был?", "Где ты была?")


@pytest.mark.parametrize("text_count", [1, 1000])
def test_engine_that_always_fails_raises_its_exception(text_count):
    calls = []
    engine = create_failing_engine("draft", lambda sentences: calls.append(sentences) or True)
    with pytest.raises(RuntimeError, match="out of tokens"):
        Translator("de", engine).translate([f"Line {number}" for number in range(text_count)], "formal")
    assert len(calls) < 40


def test_lone_surrogate_affects_only_its_segment(t5):
    good, bad = Translator("de", t5).translate(["The house is old.", "Bad \ud800 text."], "formal")
    assert (good.text, bad.text, bad.missing) == ("Das Haus ist alt.", "Bad \ud800 text.", True)
    assert "U+D800" in bad.reasons[0]


class UpperCaseEngine(TableEngine):
    def draft(self, sentences, formality):
        return [sentence.upper() for sentence in sentences]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("It is <b>late</b>, {name}. ", "IT IS <b>LATE</b>, {name}. "),
        ("{n, plural, one {# café} other {# cafés}} ", "{n, plural, one {# CAFÉ} other {# CAFÉS}} "),
        ("no sentence end ", "NO SENTENCE END "),
    ],
)
def test_long_segment_is_translated_completely(source, expected):
    count = 250_000 // len(source)
    (result,) = Translator("de", UpperCaseEngine()).translate(source * count, "formal", control="none")
    assert result.text == expected * count and not result.missing


def test_long_segment_reports_a_missing_sentence():
    text = "It is late. " * 10_000
    (result,) = Translator("de", TableEngine({GOOD: ""})).translate(f"{text}{GOOD} {text}", "formal")
    assert result.missing and GOOD in result.reasons[0]


MEMORY_SCRIPT = """
import psutil, re, sys
sys.path.insert(0, sys.argv[1])
from fakes import TableEngine
from teinei import Result, Translator
from teinei.jobs.rewrite import Rewriter
Rewriter.rewrite = lambda self, text, *_, **__: Result(text, "neutral", "neutral", (), text)  # drafting only
translator = Translator("de", TableEngine())
sentence = "The café by the old bridge is <b>closed</b> until {day}, and so is the shop next to it. "
translator.translate(sentence, "formal")
baseline_bytes = psutil.Process().memory_info().rss
text = sentence * 15_000
translator.translate(text, "formal", control="none")
peak_bytes = 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
print((peak_bytes - baseline_bytes) / len(text))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_drafting_memory_is_a_small_multiple_of_the_length():
    command = [sys.executable, "-c", MEMORY_SCRIPT, Path(__file__).parent]
    bytes_per_character = float(subprocess.run(command, capture_output=True, check=True).stdout)
    assert bytes_per_character < 25
