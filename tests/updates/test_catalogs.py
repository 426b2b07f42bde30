import json
import shutil
import subprocess

import pytest
import yaml

from teinei.errors import TeineiError
from teinei.jobs.files import rewrite_file

RAILS_EN = """en:
  date: "%m/%d/%Y"
  precision: 2
  menu:
    open: Open it
    save: Save it
  files:
    one: a file
    other: many files
"""
RAILS_RU = """# Переведено вручную
ru:
    date: "%d.%m.%Y"  # ГОСТ
    precision: 0
    menu:
        open: Открыть  # глагол

        # Только в русской версии
        help: |
            Справка
"""
PO_HEADER = 'msgid ""\nmsgstr ""\n"Language: de\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
XLIFF = '<xliff version="1.2"><file source-language="en" target-language="de"><body>{}</body></file></xliff>'


def list_keys(notices):
    return [notice.key for notice in notices]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_yaml_update_keeps_values_comments_and_extra_keys(project, newline):
    project.write("en.yml", RAILS_EN)
    project.write("ru.yml", RAILS_RU.replace("\n", newline))
    result = project.translate("en.yml", "ru.yml", "ru")
    plural_forms = '    files:\n      one: "A FILE"\n' + "".join(
        f'      {category}: "MANY FILES"\n' for category in ("few", "many", "other")
    )
    expected = RAILS_RU.replace("глагол\n", 'глагол\n        save: "SAVE IT"\n') + plural_forms
    assert project.read("ru.yml") == expected.replace("\n", newline)
    assert [(notice.line, notice.key) for notice in result.obsolete] == [(11, "menu.help")]


@pytest.mark.parametrize(
    ("extension", "source", "existing", "expected"),
    [
        ("json", '{"firstDay": 0, "a": "x"}', '{\n\t"firstDay": 1\n}', '{\n\t"firstDay": 1,\n\t"a": "X"\n}'),
        ("json", '{"a": "x", "b": "y"}', '{"a": null, "b": ""}', '{"a": "X", "b": "Y"}'),
        ("json", '{"a": ["x", 1, "y"]}', '{"a": ["eins"]}', '{"a": ["eins", 1, "Y"]}'),
        ("json", '{"a": {"b": "x"}, "c": "y"}', '{"a": {}}', '{"a": {"b": "X"}, "c": "Y"}'),
        ("json", '{\n  "a": "x"\n}', "{}\n", '{\n  "a": "X"\n}\n'),
        ("json", '{"a": "x"}', '{"a": 0}', '{"a": 0}'),
        ("arb", '{"a": "x", "@a": {"description": "y"}}', '{"a": "eins"}', '{"a": "eins"}'),
        ("yml", "en:\n  a: x\n", "# Kopf\nde:\n", '# Kopf\nde:\n  a: "X"\n'),
        ("yml", "en:\n  a: x\n", "# Kopf\n", '# Kopf\nde:\n  a: "X"\n'),
        ("yml", "en:\n  a: x\n", "de: {}\n", 'de:\n  a: "X"\n'),
        ("yml", "a: x\nb: y\n", "a:  # offen\nb: ''\n", 'a: "X"  # offen\nb: "Y"\n'),
        ("yml", "a:\n  - x\n  - k: y\n    l: z\n", "a:\n- eins\n", 'a:\n- eins\n- k: "Y"\n  l: "Z"\n'),
        ("yml", "a:\n- k: x\n  l: y\n", "a:\n- k: eins\n", 'a:\n- k: eins\n  l: "Y"\n'),
        ("yml", "a:\n- x\n- y\n", "a: [eins]\n", 'a: [eins, "Y"]\n'),
        ("yml", "a:\n  b: x\n  c: y\nd: z\n", "a:\n  b: eins", 'a:\n  b: eins\n  c: "Y"\nd: "Z"'),
        ("yml", "a: x\nb: y\n", "a: |+\n  eins\n\n", 'a: |+\n  eins\n\nb: "Y"\n'),
        ("yml", "a: x\nb: &b y\nc: *b\n", "a: eins\n", 'a: eins\nb: &b "Y"\nc: *b\n'),
        ("yml", "a: x\nb: y\n", "a: &a eins\nb: *a\n", "a: &a eins\nb: *a\n"),
        (
            "xml",
            '<resources>\n  <string name="a">x</string>\n  <string name="b">y</string>\n  <integer name="n">2</integer>\n</resources>',
            '<resources>\n\t<string name="a">@string/z</string> <!-- so -->\n\t<integer name="n">1</integer>\n</resources>',
            '<resources>\n\t<string name="a">@string/z</string> <!-- so -->\n\t<string name="b">Y</string>\n\t<integer name="n">1</integer>\n</resources>',
        ),
        (
            "xml",
            '<resources>\n  <string name="a">x</string>\n</resources>',
            "<resources />",
            '<resources >\n  <string name="a">X</string>\n</resources>',
        ),
        (
            "xml",
            '<resources><string-array name="a"><item>x</item><item>y</item></string-array><string name="b">z</string></resources>',
            '<resources><string-array name="a"><item>eins</item></string-array><string name="b" id="1"/></resources>',
            '<resources><string-array name="a"><item>eins</item> <item>Y</item></string-array><string name="b" id="1">Z</string></resources>',
        ),
        ("strings", '"a" = "x";\n"b" = "y";\n', 'a="eins"; // so\n', 'a="eins"; // so\n"b" = "Y";\n'),
        ("yml", "a: x\n", 'a:\n  # offen\n  ""\n', 'a:\n  # offen\n   "X"\n'),
        (
            "xml",
            '<resources><string name="a">x</string></resources>',
            '<resources><string name="a"><!-- offen --></string></resources>',
            '<resources><!-- offen --><string name="a">X</string></resources>',
        ),
        ("strings", '"a" = "x";\n', "/* Kopf */\n", '/* Kopf */\n"a" = "X";\n'),
    ],
)
def test_new_entries_are_spliced(project, extension, source, existing, expected):
    project.write(f"en.{extension}", source)
    project.write(f"de.{extension}", existing)
    result = project.translate(f"en.{extension}", f"de.{extension}")
    assert (project.read(f"de.{extension}"), result.stale) == (expected, ())
    project.translate(f"en.{extension}", f"de.{extension}")
    assert (project.read(f"de.{extension}"), project.requested_texts) == (expected, [])


@pytest.mark.parametrize(
    ("source", "existing"),
    [
        ("a:\n  b: x\n", "a: eins\n"),
        ("a: x\n", "a:\n  one: eins\n"),
        ("a:\n  b: x\n", "z: &z\n  b: eins\na:\n  <<: *z\n"),
    ],
)
def test_manual_value_of_another_structure_is_kept_and_reported(project, source, existing):
    project.write("en.yml", source)
    project.write("de.yml", existing)
    (notice,) = project.translate("en.yml", "de.yml").stale
    assert (project.read("de.yml"), "another structure" in notice.reason) == (existing, True)


ANDROID_ARRAY = '<resources><string-array name="a">{}</string-array></resources>'


@pytest.mark.parametrize(
    ("extension", "source", "new_source"),
    [
        ("json", '{"a": 0, "b": "x", "c": 1}', '{"a": "y", "b": false, "c": 2}'),
        ("json", '{"a": "x", "b": "y"}', '{"a": "x", "b": ""}'),
        ("json", '{"a": ["x", {"k": "y"}, "z"]}', '{"a": ["w"]}'),
        ("yml", "a: &a x\nb: *a\nc:\n- x\n- y\n", "a: &a x\nb: y\nc:\n- y\n"),
        (
            "xml",
            ANDROID_ARRAY.format("<item>@string/a</item> <item>x</item>"),
            ANDROID_ARRAY.format("<item>y</item>"),
        ),
        (
            "xml",
            ANDROID_ARRAY.format("<item>@string/a</item>"),
            ANDROID_ARRAY.format("<item>@string/b</item>"),
        ),
        (
            "xml",
            '<resources><string name="a">x</string></resources>',
            '<resources xmlns:x="urn:x"><string name="a" formatted="false">5% <x:g>y</x:g></string></resources>',
        ),
    ],
)
def test_unedited_catalog_follows_the_source(project, extension, source, new_source):
    for text in (source, new_source):
        project.write(f"en.{extension}", text)
        result = project.translate(f"en.{extension}", f"de.{extension}")
    assert (result.text, result.stale, result.obsolete) == (
        project.translate(f"en.{extension}", None).text,
        (),
        (),
    )


def test_manual_value_is_stale_when_its_source_changes(project):
    project.write("en.json", '{"a": 0, "b": "x"}')
    project.write("de.json", '{"a": 1, "b": "eins"}')
    project.translate("en.json", "de.json")
    project.write("en.json", '{"a": 2, "b": ""}')
    result = project.translate("en.json", "de.json")
    assert (result.text, list_keys(result.stale)) == ('{"a": 1, "b": "eins"}', ["a", "b"])


def test_generated_string_is_replaced_by_plural_forms(project):
    project.write("en.yml", "a: x\n")
    project.translate("en.yml", "de.yml")
    project.write("en.yml", "a:\n  one: x\n  other: y\n")
    project.translate("en.yml", "de.yml")
    assert yaml.safe_load(project.read("de.yml")) == {"a": {"one": "X", "other": "Y"}}


@pytest.mark.parametrize(
    ("source", "existing"),
    [("a: &a x\nb:\n  c: *a\n  d: y\n", "a: eins\n"), ("a: x\nb:\n  d: y\n", "{a: eins}\n")],
)
def test_entry_that_cannot_be_inserted_is_missing(project, source, existing):
    project.write("en.yml", source)
    project.write("de.yml", existing)
    (segment,) = project.translate("en.yml", "de.yml").segments
    assert (project.read("de.yml"), segment.key, segment.result.missing) == (existing, "b.d", True)


@pytest.fixture
def stale_project(project):
    """Entry a is generated and entry b is manual. The sources of both have changed."""
    project.write("en.json", '{"a": "save it", "b": "open it"}')
    project.translate("en.json", "de.json")
    project.replace("de.json", '"OPEN IT"', '"aufmachen", "limit": 1')
    project.translate("en.json", "de.json")
    project.write("en.json", '{"a": "delete it", "b": "close it"}')
    assert list_keys(project.translate("en.json", "de.json").stale) == ["b"]
    return project


def test_changed_source_replaces_generated_text_only(stale_project):
    assert json.loads(stale_project.read("de.json")) == {"a": "DELETE IT", "b": "aufmachen", "limit": 1}
    assert list_keys(stale_project.translate("en.json", "de.json").stale) == ["b"]


@pytest.mark.parametrize(
    ("change", "options", "expected"),
    [
        (("de.json", "aufmachen", "zumachen"), {}, "zumachen"),
        (("en.json", "close", "open"), {}, "aufmachen"),
        (("de.json", "aufmachen", ""), {}, "CLOSE IT"),
        (None, {"mark_reviewed": True}, "aufmachen"),
        (None, {"overwrite": True}, "CLOSE IT"),
    ],
)
def test_stale_entry_is_resolved(stale_project, change, options, expected):
    if change:
        stale_project.replace(*change)
    assert stale_project.translate("en.json", "de.json", **options).stale == ()
    assert stale_project.translate("en.json", "de.json").stale == ()
    assert json.loads(stale_project.read("de.json")) == {"a": "DELETE IT", "b": expected, "limit": 1}


def test_failed_overwrite_keeps_manual_text_protected(stale_project):
    original_text = stale_project.read("de.json")
    stale_project.is_failing = lambda text: True
    stale_project.translate("en.json", "de.json", overwrite=True)
    stale_project.is_failing = lambda text: False
    assert list_keys(stale_project.translate("en.json", "de.json").stale) == ["b"]
    assert stale_project.read("de.json") == original_text


def test_output_reverted_without_its_lock_file_is_stale(stale_project):
    stale_project.replace("de.json", "DELETE IT", "SAVE IT")
    assert list_keys(stale_project.translate("en.json", "de.json").stale) == ["a", "b"]


def test_changed_formality_regenerates_generated_text_only(stale_project):
    stale_project.translate("en.json", "de.json", formality="formal")
    assert stale_project.requested_texts == ["delete it"]


def test_reformatting_is_not_a_manual_edit(project):
    project.write("en.yml", "a: save it\n")
    project.translate("en.yml", "de.yml")
    project.write("de.yml", "\ufeffa:   SAVE\r\n  IT\r\n")
    project.write("en.yml", "a: delete it\n")
    project.translate("en.yml", "de.yml")
    assert project.read("de.yml") == '\ufeffa:   "DELETE IT"\r\n'


def test_extra_plural_form_is_stale_when_its_source_changes(project):
    project.write("en.json", '{"n_one": "a file", "n_other": "files"}')
    project.translate("en.json", "de.json")
    project.replace("de.json", "{", '{"n_zero": "keine Dateien", ')
    assert project.translate("en.json", "de.json").obsolete == ()
    project.replace("en.json", '"files"', '"folders"')
    assert list_keys(project.translate("en.json", "de.json").stale) == ["n_zero"]


def test_unlisted_copy_of_the_source_is_reported(project):
    project.write("en.json", '{"a": "Save your file.", "b": "OK", "c": "Open"}')
    project.write("de.json", '{"a": "Save your file.", "b": "OK", "c": "Öffnen"}')
    assert (list_keys(project.translate("en.json", "de.json").stale), project.requested_texts) == (["a"], [])


def test_unlisted_copy_of_the_whole_file_is_translated(project):
    for name in ("en.json", "de.json"):
        project.write(name, '{"a": "Save your file.", "b": "Open"}')
    project.translate("en.json", "de.json")
    assert json.loads(project.read("de.json")) == {"a": "SAVE YOUR FILE.", "b": "OPEN"}


def test_po_previous_msgid_makes_unlisted_text_stale(project):
    text = PO_HEADER + '#, fuzzy\n#| msgid "save it"\nmsgid "delete it"\nmsgstr "speichern"\n'
    project.write("de.po", text)
    assert list_keys(project.translate("de.po", "de.po").stale) == ["delete it"]
    assert list_keys(project.translate("de.po", "de.po").stale) == ["delete it"]
    assert project.read("de.po") == text
    project.replace("de.po", "#, fuzzy\n", "")
    assert project.translate("de.po", "de.po").stale == ()


@pytest.mark.skipif(not shutil.which("msgmerge"), reason="needs gettext")
@pytest.mark.parametrize("options", [[], ["--previous"]])
@pytest.mark.parametrize("input_name", ["app.pot", "de.po"])
def test_po_update_after_msgmerge(project, options, input_name):
    template = 'msgid "save your {0} now"\nmsgstr ""\n\nmsgid "please open the {0}"\nmsgstr ""\n'
    project.write("app.pot", template.format("file"))
    project.translate("app.pot", "de.po")
    project.write(
        "de.po", project.read("de.po").replace("PLEASE OPEN THE FILE", "aufmachen").replace("#, fuzzy\n", "")
    )
    project.translate("app.pot", "de.po")
    project.write("app.pot", template.format("files"))
    subprocess.run(
        ["msgmerge", "--quiet", "--update", "--backup=none", *options, "de.po", "app.pot"], check=True
    )
    assert list_keys(project.translate(input_name, "de.po").stale) == ["please open the files"]
    text = project.read("de.po")
    assert '#, fuzzy\nmsgid "save your files now"\nmsgstr "SAVE YOUR FILES NOW"' in text
    assert ('msgstr "aufmachen"' in text, text.count("#|")) == (True, len(options))


def test_po_message_that_gains_a_plural_keeps_its_singular(project):
    project.write("app.pot", 'msgid "a file"\nmsgid_plural "files"\nmsgstr[0] ""\nmsgstr[1] ""\n')
    project.write("de.po", PO_HEADER + 'msgid "a file"\nmsgstr "eine Datei"\n')
    project.translate("app.pot", "de.po")
    message = '#, fuzzy\nmsgid "a file"\nmsgid_plural "files"\nmsgstr[0] "eine Datei"\nmsgstr[1] "FILES"\n'
    assert project.read("de.po") == PO_HEADER + message


def test_po_with_keys_as_msgids_is_updated_from_the_english_msgstr(project):
    project.write("en.po", PO_HEADER.replace("de", "en", 1) + 'msgid "k.a"\nmsgstr "save it"\n')
    project.translate("en.po", "de.po")
    project.replace("en.po", '"save it"', '"delete it"\n\nmsgid "k.b"\nmsgstr "open it"')
    project.translate("en.po", "de.po")
    assert project.read("de.po").endswith('"DELETE IT"\n\n#, fuzzy\nmsgid "k.b"\nmsgstr "OPEN IT"\n')


def test_failed_po_entry_stays_empty(project):
    project.write("app.pot", 'msgid "a file"\nmsgid_plural "files"\nmsgstr[0] ""\nmsgstr[1] ""\n')
    project.is_failing = lambda text: True
    project.translate("app.pot", "ru.po", "ru")
    assert project.read("ru.po").endswith('"files"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""\n')


def test_xliff_source_change_marks_unlisted_text_for_review(project):
    unit = '<trans-unit id="a"{}><source>{}</source>{}</trans-unit>'
    project.write("app.xlf", XLIFF.format(unit.format("", "delete it", "")))
    project.write(
        "de.xlf",
        XLIFF.format(unit.format(' approved="yes"', "save it", '<target state="final">speichern</target>')),
    )
    assert list_keys(project.translate("app.xlf", "de.xlf").stale) == ["a"]
    target = '<target state="needs-review-translation">speichern</target>'
    assert project.read("de.xlf") == XLIFF.format(unit.format(' approved="no"', "delete it", target))


def test_xliff_files_with_equal_ids_are_tracked_separately(project):
    part = '<file original="{0}" source-language="en"><body><trans-unit id="a"><source>{1}</source></trans-unit></body></file>'
    project.write("app.xlf", f'<xliff version="1.2">{part.format(1, "save")}{part.format(2, "open")}</xliff>')
    project.translate("app.xlf", "de.xlf")
    project.replace("app.xlf", "save", "delete")
    project.translate("app.xlf", "de.xlf")
    assert project.requested_texts == ["delete"]
    assert [text in project.read("de.xlf") for text in (">DELETE<", ">OPEN<", "SAVE")] == [True, True, False]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("de.json", '{"a": "eins",}', "not valid JSON"),
        ("de.yml", "a: eins", "another format"),
        ("fr.json", '{"a": "un"}', "is in fr"),
        ("out.json", '{"fr": {"a": "un"}}', "is in fr"),
    ],
)
def test_incompatible_output_needs_overwrite(project, name, text, message):
    project.write("en.json", '{"a": "x"}')
    project.write(name, text)
    with pytest.raises(TeineiError, match=f"{message}.*pass .*overwrite"):
        project.translate("en.json", name)
    project.is_failing = lambda text: True
    with pytest.raises(TeineiError, match=r"is unchanged.*the endpoint is down"):
        project.translate("en.json", name, overwrite=True)
    assert project.read(name) == text
    project.is_failing = lambda text: False
    project.translate("en.json", name, overwrite=True)
    assert project.read(name) == '{"a": "X"}'


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("de.json", '{{"a": "{}", "b": "{}"}}'),
        ("de.yml", 'en:\n  a: Thanks\nde:\n  a: "{}"\n  b: "{}"\n'),
        ("de.po", PO_HEADER + 'msgid "k.a"\nmsgstr "{}"\n\n#, fuzzy\nmsgid "k.b"\nmsgstr "{}"\n'),
        ("de.md", "{}\n\n{}\n"),
    ],
)
def test_rewrite_update_keeps_manual_text(project, name, template):
    output_name = name.replace("de", "de_informal")
    project.write(name, template.format("Ist das Ihr Hut?", "Ist das Ihr Rad?"))
    rewrite_file(name, output_name, "informal", "de")
    project.replace(output_name, "Ist das dein Rad?", "Dein Rad?")
    project.write(name, template.format("Ist das Ihr Schal?", "Ist das Ihr Auto?"))
    result = rewrite_file(name, output_name, "informal", "de")
    assert project.read(output_name) == template.format("Ist das dein Schal?", "Dein Rad?")
    assert (len(result.stale), result.obsolete) == (1, ())
    rewrite_file(name, output_name, "informal", "de", overwrite=True)
    assert project.read(output_name) == template.format("Ist das dein Schal?", "Ist das dein Auto?")


def test_rewrite_recognises_its_unlisted_output(project):
    project.write("de.json", '{"a": "Ist das Ihr Hut?"}')
    project.write("du.json", '{"a": "Ist das dein Hut?"}')
    rewrite_file("de.json", "du.json", "informal")
    project.replace("de.json", "Hut", "Schal")
    rewrite_file("de.json", "du.json", "informal")
    assert project.read("du.json") == '{"a": "Ist das dein Schal?"}'
