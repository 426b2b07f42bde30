import pytest

from teinei.errors import TeineiError


def format_cues(*texts):
    return "".join(
        f"{number}\n00:00:{second:02},000 --> 00:00:{second:02},900\n{text}\n\n"
        for number, (second, text) in enumerate(texts, 1)
    )


def run_update(project, extension, source, manual_edit, new_source, **options):
    source_name, output_name = f"guide.{extension}", f"guide.de.{extension}"
    project.write(source_name, source)
    project.translate(source_name, output_name)
    project.replace(output_name, *manual_edit)
    project.write(source_name, new_source)
    result = project.translate(source_name, output_name, **options)
    assert project.read(output_name) == result.text
    return result


@pytest.mark.parametrize(
    ("extension", "source", "manual_edit", "new_source", "expected"),
    [
        ("md", "# a\n\nb\n", ("B", "Hand"), "# c\n\nb\n\nd\n", "# C\n\nHand\n\nD\n"),
        ("md", "a\n\n    x\n\nb\n", ("x", "y"), "a\n\n    x\n\nc\n\nb\n", "A\n\n    y\n\nC\n\nB\n"),
        (
            "html",
            "<p>a</p><div><p>b</p></div>",
            ("<div>", "<div id=1>"),
            "<p>a</p><div><p>c</p><p>b</p></div>",
            "<p>A</p><div id=1><p>C</p><p>B</p></div>",
        ),
        ("md", "a\n\nb\n", ("A", "Hand"), "# c\n\na\n", "# C\n\nHand\n"),
        ("md", "a\n\nb\n\nc\n", ("A", "Hand"), "b\n\nc\n\na\n", "B\n\nC\n\nHand\n"),
        ("md", "a\n\n    old\n\nb\n", ("B", "Hand"), "a\n\n    new\n\nb\n", "A\n\n    new\n\nHand\n"),
        ("md", "a\n", ("A\n", "A\n\n<!-- Hand -->\n"), "a\n\nb\n", "A\n\nB\n\n<!-- Hand -->\n"),
        ("md", "a\n", ("A", "---\nid: 1\n---\n\nA"), "# b\n\na\n", "---\nid: 1\n---\n\n# B\n\nA\n"),
        (
            "md",
            "| a | b |\n|-|-|\n",
            ("B", "Hand"),
            "| a | b |\n|-|-|\n| c | d |\n",
            "| A | Hand |\n|-|-|\n| C | D |\n",
        ),
        (
            "html",
            "<html lang=en><p>a</p><p>b</p></html>",
            ("<p>A</p>", "<h2>Hand</h2>"),
            "<html lang=en><p>a</p><ul><li>c</li></ul><p>b</p></html>",
            "<html lang=de><h2>Hand</h2><ul><li>C</li></ul><p>B</p></html>",
        ),
        (
            "srt",
            format_cues((1, "A a."), (5, "B b.")),
            ("B B.", "Hand."),
            format_cues((2, "A a."), (3, "C c."), (6, "B b.")),
            format_cues((2, "A A."), (3, "C C."), (6, "Hand.")),
        ),
        (
            "srt",
            format_cues((1, "A a."), (5, "B b.")),
            ("05,900", "07,500"),
            format_cues((1, "A a."), (5, "C c.")),
            format_cues((1, "A A."), (5, "C C.")).replace("05,900", "07,500"),
        ),
    ],
)
def test_source_changes_merge_with_manual_edits(
    project, extension, source, manual_edit, new_source, expected
):
    result = run_update(project, extension, source, manual_edit, new_source)
    assert (result.text, result.stale, result.obsolete) == (expected, (), ())


@pytest.mark.parametrize(
    ("source", "manual_edit", "new_source", "expected", "line", "reason"),
    [
        ("a\n\nb\n", ("B", "Hand"), "a\n\nc\n", "A\n\nHand\n", 3, "source changed"),
        ("save it\n", ("SAVE IT", "Hand"), "new\n\nsave it all\n", "NEW\n\nHand\n", 3, "source changed"),
        ("a\n\nb\n", ("B", "Hand"), "a\n", "A\n\nHand\n", 3, "no longer has"),
        ("a\n\nb\n", ("A\n\n", ""), "a\n\nb\n", "B\n", 1, "no counterpart"),
        ("a\n\n    x\n\nb\n", ("x", "y"), "a\n\n    z\n\nb\n", "A\n\n    y\n\nB\n", 5, "markup"),
        ("a\n", ("A", "A\n\nHand"), "a\n\nb\n", "A\n\nB\n\nHand\n", 5, "may duplicate"),
    ],
)
def test_conflict_is_reported_until_reviewed(
    project, source, manual_edit, new_source, expected, line, reason
):
    for result in (
        run_update(project, "md", source, manual_edit, new_source),
        project.translate("guide.md", "guide.de.md"),
    ):
        (notice,) = result.stale + result.obsolete
        assert (result.text, notice.line, reason in notice.reason) == (expected, line, True)
    for mark_reviewed in (True, False):
        result = project.translate("guide.md", "guide.de.md", mark_reviewed=mark_reviewed)
        assert (result.text, result.stale, result.obsolete) == (expected, (), ())


def test_block_in_conflicting_markup_is_missing(project):
    result = run_update(project, "md", "a\n\n    x\n\nb\n", ("x", "y"), "a\n\n    z\n\nc\n\nb\n")
    assert result.text == "A\n\n    y\n\nB\n"
    assert [(segment.text, segment.result.missing) for segment in result.segments] == [("c", True)]
    for mark_reviewed in (True, False):
        result = project.translate("guide.md", "guide.de.md", mark_reviewed=mark_reviewed)
        assert (result.text, result.segments, result.stale) == ("A\n\n    y\n\nB\n", (), ())


def test_table_row_with_manual_cell_is_kept(project):
    header = "| a | b |\n|-|-|\n"
    result = run_update(
        project, "md", header + "| c | d |\n| e | f |\n", ("C", "Hand"), header + "| e | f |\n"
    )
    assert (result.text, len(result.obsolete)) == (header.upper() + "| Hand | D |\n| E | F |\n", 2)


def test_manually_moved_block_is_reported_after_its_source_is_deleted(project):
    run_update(project, "md", "a\n\nb\n\nc\n", ("A\n\nB\n\nC", "B\n\nC\n\nA"), "a\n\nb\n\nc\n")
    project.write("guide.md", "b\n\nc\n")
    assert [notice.line for notice in project.translate("guide.md", "guide.de.md").stale] == [5]


def test_sentence_across_cues_is_kept_whole(project):
    source = format_cues((1, "If you can,"), (2, "come here."))
    result = run_update(project, "srt", source, ("COME HERE.", "Hand."), source.replace("can", "must"))
    assert result.text == format_cues((1, "IF YOU CAN,"), (2, "Hand."))
    assert [notice.line for notice in result.stale] == [3, 7]


def test_deleting_a_stale_block_translates_it_again(project):
    run_update(project, "md", "a\n\nb\n", ("B", "Hand"), "a\n\nc\n")
    project.replace("guide.de.md", "\n\nHand", "")
    assert project.translate("guide.md", "guide.de.md").text == "A\n\nC\n"


def test_overwrite_keeps_only_the_blocks_that_failed(project):
    project.is_failing = lambda text: text == "d"
    result = run_update(project, "md", "a\n\nb\n", ("A\n\nB", "Eins\n\nZwei"), "a\n\nd\n", overwrite=True)
    assert (result.text, len(result.stale)) == ("A\n\nZwei\n", 1)


def test_unlisted_translation_is_kept_and_tracked(project):
    project.write("guide.md", "# a\n\nb\n")
    project.write("guide.de.md", "# Eins\n\nZwei\n")
    assert (project.translate("guide.md", "guide.de.md").kept, project.requested_texts) == (2, [])
    project.write("guide.md", "# a\n\nc\n\n- d\n")
    result = project.translate("guide.md", "guide.de.md")
    assert (result.text, [notice.line for notice in result.stale]) == ("# Eins\n\nZwei\n\n- D\n", [3])


def test_unlisted_translation_with_different_block_count_is_rejected(project):
    project.write("guide.md", "# a\n\nb\n")
    project.write("guide.de.md", "Eins\n")
    with pytest.raises(TeineiError, match=r"has 1 blocks but guide\.md has 2.*pass .*overwrite"):
        project.translate("guide.md", "guide.de.md")
    assert project.translate("guide.md", "guide.de.md", overwrite=True).text == "# A\n\nB\n"


def test_output_changes_language_only_without_manual_text(project):
    project.write("guide.html", "<html lang=en><p>a</p>")
    project.translate("guide.html", "out.html")
    assert project.translate("guide.html", "out.html", "fr").text == "<html lang=fr><p>A</p>"
    project.replace("out.html", "A", "Main")
    with pytest.raises(TeineiError, match="is in fr"):
        project.translate("guide.html", "out.html", "de")
