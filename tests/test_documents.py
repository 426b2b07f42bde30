import json
import re
import shutil
import subprocess
import sys
import unicodedata

import polib
import pytest
import yaml
from lxml import etree

from teinei import Label, Outcome, Result, Translator
from teinei.errors import TeineiError
from teinei.formats import read_document
from teinei.jobs.check import check_documents
from teinei.jobs.documents import Source, detect_document, rewrite_document, translate_document
from teinei.jobs.files import translate_file

POT = """msgid ""
msgstr ""
"Language: \\n"
"Content-Type: text/plain; charset=CHARSET\\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"

#, c-format
msgid "one file"
msgid_plural "%d files"
msgstr[0] ""
msgstr[1] ""

#. A button
msgid "open"
msgstr ""
"""
XLIFF = '<xliff version="1.2">\n<file source-language="en"><body>\n{}</body></file></xliff>'
UNIT = '  <trans-unit id="{0}">\n    <source>{0}</source>\n  </trans-unit>\n'
TRANSLATIONS = {
    "one": "ein",
    "file": "Datei",
    "files": "Dateien",
    "open": "öffnen",
    "save": "sichern",
    "Save": "Sichern",
    "Exit": "Beenden",
    "Add": "Neu",
}


def create_engine(transform):
    return lambda texts: [
        Result(transform(text), Label.NEUTRAL, Outcome.NEUTRAL, (), transform(text)) for text in texts
    ]


translate_words = create_engine(
    lambda text: re.sub(r"\w+", lambda word: TRANSLATIONS.get(word[0], word[0]), text)
)


def translate_text(text, name, to="de", **options):
    return translate_document(text, name, to, translate_words, **options).text


def validate_with_msgfmt(text):
    if not shutil.which("msgfmt"):
        pytest.skip("needs gettext")
    process = subprocess.run(
        ["msgfmt", "-c", "--use-fuzzy", "-o", "-", "-"], input=text.encode(), capture_output=True
    )
    assert process.returncode == 0, process.stderr.decode()


@pytest.mark.parametrize(
    ("to", "forms"),
    [
        ("de", ["ein Datei", "%d Dateien"]),
        ("fr", ["ein Datei", "%d Dateien"]),
        ("ja", ["%d Dateien"]),
        ("ru", ["%d Dateien"] * 3),
        ("pt-BR", ["ein Datei", "%d Dateien"]),
    ],
)
def test_pot_is_translated_to_valid_po(to, forms):
    text = translate_text(POT, "app.pot", to)
    catalog = polib.pofile(text)
    assert catalog.metadata["Language"] == to.replace("-", "_")
    assert list(catalog[0].msgstr_plural.values()) == forms
    assert [entry.flags for entry in catalog] == [["fuzzy", "c-format"], ["fuzzy"]]
    validate_with_msgfmt(text)


def test_existing_translations_are_kept_without_overwrite():
    reviewed = translate_text(POT, "app.pot").replace("#, fuzzy\n", "").replace("öffnen", "aufmachen")
    assert translate_document(reviewed, "de.po", "de", None).text == reviewed
    assert translate_text(reviewed, "de.po", overwrite=True) == translate_text(POT, "app.pot")


def test_new_messages_are_added_to_existing_po():
    existing = translate_text(POT, "app.pot").replace("öffnen", "aufmachen").replace("\n", "\r\n")
    new_template = POT + '\n#: app.c:1\nmsgid "save"\nmsgstr ""\n'
    text = translate_text(new_template, "app.pot", existing=Source(existing, "de.po"))
    assert text == existing + '\r\n#: app.c:1\r\n#, fuzzy\r\nmsgid "save"\r\nmsgstr "sichern"\r\n'
    with pytest.raises(TeineiError, match="msgmerge"):
        translate_text(
            new_template,
            "app.pot",
            existing=Source(existing + '\n#~ msgid "save"\n#~ msgstr "alt"\n', "de.po"),
        )


def test_new_units_are_added_to_existing_xliff():
    existing = translate_text(XLIFF.format(UNIT.format("open")), "app.xlf").replace("öffnen", "aufmachen")
    text = translate_text(
        XLIFF.format(UNIT.format("save") + UNIT.format("open")),
        "app.xlf",
        existing=Source(existing, "de.xlf"),
    )
    assert etree.fromstring(text).xpath("//target/text()") == ["aufmachen", "sichern"]


def test_existing_json_entries_are_preserved():
    existing = Source('{"a": "aufmachen", "b": ""}', "de.json")
    assert (
        translate_text('{"a": "open", "b": "save", "c": "file"}', "en.json", existing=existing)
        == '{"a": "aufmachen", "b": "sichern", "c": "Datei"}'
    )
    assert (
        translate_text('{"b": "save"}', "en.json", existing=existing) == '{"a": "aufmachen", "b": "sichern"}'
    )


@pytest.mark.parametrize(
    ("name", "to", "text", "expected"),
    [
        (
            "a.xlf",
            "de",
            XLIFF.format(UNIT.format("open")),
            XLIFF.replace('"en"', '"en" target-language="de"').format(
                UNIT.format("open").replace(
                    "</source>", '</source>\n    <target state="needs-review-translation">öffnen</target>'
                )
            ),
        ),
        (
            "a.xlf",
            "de",
            '<xliff version="2.0" srcLang="en"><file><unit id="1"><segment><source><pc id="1">open</pc> <ph id="file"/></source><target/></segment></unit></file></xliff>',
            '<xliff version="2.0" srcLang="en" trgLang="de"><file><unit id="1"><segment state="translated" subState="teinei:needs-review"><source><pc id="1">open</pc> <ph id="file"/></source><target><pc id="1">öffnen</pc> <ph id="file"/></target></segment></unit></file></xliff>',
        ),
        (
            "a.arb",
            "pt-BR",
            '{"@@locale": "en", "open": "open", "@open": {"description": "open"}}',
            '{"@@locale": "pt_BR", "open": "öffnen", "@open": {"description": "open"}}',
        ),
        (
            "a.arb",
            "ru",
            '{"a": "{n, plural, one{# file} other{# files}}"}',
            '{"@@locale": "ru", "a": "{n, plural, one{# Datei} few{# Dateien} many{# Dateien} other{# Dateien}}"}',
        ),
        (
            "a.json",
            "ru",
            '{"n_one": "one file", "n_other": "{{count}} files"}',
            '{"n_one": "{{count}} Dateien", "n_few": "{{count}} Dateien", "n_many": "{{count}} Dateien", "n_other": "{{count}} Dateien"}',
        ),
        (
            "a.json",
            "de",
            '["_Save file", "E&xit", "Bad_id file", "Add", "MM/dd/yyyy", "one file | {n} files", ""]',
            '["_Sichern Datei", "&Beenden", "Bad_id Datei", "Neu", "MM/dd/yyyy", "ein Datei | {n} Dateien", ""]',
        ),
        (
            "a.yml",
            "de",
            "en:\n  open: open # open\n  size: 3\n  day: '%d %B'\n",
            "de:\n  open: \"öffnen\" # open\n  size: 3\n  day: '%d %B'\n",
        ),
        (
            "a.xml",
            "de",
            '<resources>\n <string name="id" translatable="false">open</string>\n <string name="open">open <b>file</b></string>\n</resources>',
            '<resources>\n <string name="open">öffnen <b>Datei</b></string>\n</resources>',
        ),
        (
            "a.strings",
            "de",
            '/* open */ "open" = "open \\"file\\"";',
            '/* open */ "open" = "öffnen \\"Datei\\"";',
        ),
        (
            "a.vtt",
            "de",
            "WEBVTT\nLanguage: en\n\n00:01.000 --> 00:02.000\n<v Ann>open one\n\n00:02.000 --> 00:03.000\nfile.\n",
            "WEBVTT\nLanguage: de\n\n00:01.000 --> 00:02.000\n<v Ann>öffnen ein\n\n00:02.000 --> 00:03.000\nDatei.\n",
        ),
        (
            "a.md",
            "de",
            "# open\n\n[open](file) `open`\n\n    open\n\n> open\n",
            "# öffnen\n\n[öffnen](file) `open`\n\n    open\n\n> öffnen\n",
        ),
        (
            "a.md",
            "de",
            "> [!NOTE]\n> open\n\n:::tip\nopen\n:::\n\n!!! file\n    open\n",
            "> [!NOTE]\n> öffnen\n\n:::tip\nöffnen\n:::\n\n!!! file\n    öffnen\n",
        ),
        (
            "a.html",
            "de",
            '<html lang="en"><p id="open">open <q>file</q> &amp; <code>save</code>',
            '<html lang="de"><p id="open">öffnen <q>Datei</q> &amp; <code>save</code>',
        ),
    ],
)
def test_translate_document_supports_format(name, to, text, expected):
    assert translate_text(text, name, to) == expected


def record_model_inputs(text, name):
    inputs = []
    translate_document(text, name, "de", create_engine(lambda text: inputs.append(text) or text))
    return list(dict.fromkeys(inputs))


def test_model_receives_complete_sentences():
    assert record_model_inputs('["Delete {n, plural, one{this file} other{these files}}?"]', "a.json") == [
        "Delete this file?",
        "Delete these files?",
    ]
    assert record_model_inputs(
        "1\n00:00:01,000 --> 00:00:02,000\nIf so,\n\n2\n00:00:02,000 --> 00:00:03,000\ngo\nhome.\n", "a.srt"
    ) == ["If so, go home."]
    assert record_model_inputs('["It\'\'s here|None", "red\\ngreen"]', "a.json") == [
        "It's here",
        "None",
        "red\ngreen",
    ]


def test_paragraphs_in_numbered_tags_are_translated_separately():
    assert record_model_inputs('["<0>Why?</0><1>Because.</1>"]', "a.json") == [
        "<0>Why?</0>",
        "<1>Because.</1>",
    ]


def test_wrapped_text_is_unwrapped_for_translation():
    mail = json.dumps(["When the letter comes through your door, you may open\nthe file and save it."])
    assert record_model_inputs(mail, "a.json") == [
        "When the letter comes through your door, you may open the file and save it."
    ]
    assert json.loads(translate_text(mail, "a.json")) == [
        "When the letter comes through your door, you may\nöffnen the Datei and sichern it."
    ]


@pytest.mark.parametrize(
    ("name", "text", "translation", "expected"),
    [
        ("a.arb", '{"@@locale": "en", "a": "the {x}"}', "l'{x}", '{"@@locale": "fr", "a": "l’{x}"}'),
        ("a.json", "[\"it''s\"]", "c'est", "[\"c''est\"]"),
        (
            "a.xml",
            '<resources><string name="a">x</string></resources>',
            "@l'a & b",
            '<resources><string name="a">\\@l\\\'a &amp; b</string></resources>',
        ),
        ("a.md", "x", "1. Mai", "1\\. Mai"),
        ("a.md", "| x |\n|---|", "a | b", "| a \\| b |\n|---|"),
        ("a.html", "<p>x", "a < b", "<p>a &lt; b"),
        ("a.yml", "a: x", 'no: "y" #', 'a: "no: \\"y\\" #"'),
    ],
)
def test_translation_is_escaped(name, text, translation, expected):
    assert translate_document(text, name, "fr", create_engine(lambda _: translation)).text == expected


@pytest.mark.parametrize(
    ("name", "text", "transform"),
    [
        ("a.html", "<p>open <b>it</b>", lambda _: "öffnen"),
        ("a.json", '["open <0>it</0>"]', lambda text: text + "</0>"),
    ],
)
def test_translation_with_different_tags_is_rejected(name, text, transform):
    result = translate_document(text, name, "de", create_engine(transform))
    assert (result.text, result.segments[0].result.outcome) == (text, Outcome.UNRESOLVED)


def test_existing_output_keeps_its_encoding(tmp_path):
    source, output = tmp_path / "app.xlf", tmp_path / "de.xlf"
    source.write_text(XLIFF.format(UNIT.format("open")))
    existing = "\ufeff" + translate_text(source.read_text(), "app.xlf")
    output.write_bytes(existing.encode("utf-16-le"))
    translate_file(source, output, "de", "formal", translate_words)
    assert output.read_bytes() == existing.encode("utf-16-le")


def test_source_file_is_not_overwritten(tmp_path):
    (path := tmp_path / "en.json").write_text('["open"]')
    with pytest.raises(TeineiError, match="would be lost"):
        translate_file(path, path, "de", "formal", translate_words)


@pytest.mark.parametrize(
    ("source_text", "expected"), [("They have mail.", "Sie haben Post."), ("You have mail.", "Du hast Post.")]
)
def test_source_resolves_ambiguous_form(source_text, expected):
    def rewrite_first_entry(*arguments):
        return (
            rewrite_document(arguments[0], arguments[1], "informal", "de", *arguments[2:])
            .segments[0]
            .result.text
        )

    assert rewrite_first_entry(f'msgid "{source_text}"\nmsgstr "Sie haben Post."', "a.po") == expected
    assert (
        rewrite_first_entry(
            f'#, fuzzy\n#| msgid "{source_text}"\nmsgid "We have mail."\nmsgstr "Sie haben Post."', "a.po"
        )
        == expected
    )
    assert (
        rewrite_first_entry(
            XLIFF.format(
                f'<trans-unit id="1"><source>{source_text}</source><target>Sie haben Post.</target></trans-unit>'
            ),
            "a.xlf",
        )
        == expected
    )
    assert (
        rewrite_first_entry(
            '{"a": "Sie haben Post."}', "de.json", Source(f'{{"b": "x", "a": "{source_text}"}}', "en.json")
        )
        == expected
    )
    assert rewrite_first_entry(f"en:\n  a: {source_text}\nde:\n  a: Sie haben Post.", "all.yml") == expected


def test_marker_offsets_refer_to_displayed_text():
    (segment,) = detect_document("\n<p>Da ist <a href='x'>Ihr</a> Hut.", "de.html")
    (marker,) = segment.result.markers
    assert (segment.line, segment.result.label, segment.text[marker.start : marker.end]) == (
        2,
        Label.FORMAL,
        "Ihr",
    )


def test_detect_prints_summary(tmp_path):
    (tmp_path / "de.json").write_text('["Hast du Zeit?",\n"Gut", "Haben Sie Zeit?"]')
    process = subprocess.run(
        [sys.executable, "-m", "teinei", "detect", "de.json"], cwd=tmp_path, capture_output=True, text=True
    )
    assert process.stdout == "de.json:1: informal\nde.json:2: neutral\nde.json:2: formal\n"
    assert process.stderr == "3 segments: 1 informal, 1 formal, 1 neutral\n"


MARKUP = re.compile(r"\{\{.*?\}\}|%\{\w+\}|\{\w+\}|</?\w+/?>|%(?:\(\w+\)|\d\$)?[sd@]|<[^<>`\n]+>")
BRANCH = re.compile(r"\{\w+, ?(?:plural|select),|(?:=\d|\w+)\{")


@pytest.mark.parametrize("to", ["de", "fr"])
@pytest.mark.parametrize("name", ["element-call.en.json", "finamp.en.arb", "devise.en.yml"])
def test_real_catalogs_keep_their_placeholders_and_branches(data, t5, name, to):
    def list_strings(node):
        if isinstance(node, dict):
            return [text for key, child in node.items() if key[0] != "@" for text in list_strings(child)]
        return [node]

    text = (data / "wild" / "files" / name).read_text("utf-8")
    translator = Translator(to, t5, beam=1)
    result = translate_document(text, name, to, lambda texts: translator.translate(texts, "informal"))
    load = yaml.safe_load if name.endswith("yml") else json.loads
    for source_text, translation in zip(
        list_strings(load(text)), list_strings(load(result.text)), strict=True
    ):
        if branches := BRANCH.findall(source_text) * ("plural," in source_text or "select," in source_text):
            assert BRANCH.findall(translation) == branches
            assert set(re.findall(r"(?<!\w)\{\w+\}", translation)) == set(
                re.findall(r"(?<!\w)\{\w+\}", source_text)
            )
        else:
            assert sorted(MARKUP.findall(translation)) == sorted(MARKUP.findall(source_text))
    labels = [
        segment.result.label
        for segment in result.segments
        if segment.result.outcome is not Outcome.UNRESOLVED
    ]
    assert set(labels) == {Label.INFORMAL, Label.NEUTRAL}


REAL_FILE_NAMES = """ableplayer.ja.vtt ableplayer.ko.vtt aegis.ru.xml art-of-command-line.de.md devise-i18n.ru.yml django-allauth.de.po
django-allauth.es.po django-allauth.ja.po element-call.fr.json finamp.fr.arb huggingface-course.fr.srt linotp-selfservice.de.xlf
localsend.de.json part-db.de.xlf sparkle.ko.strings""".split()


@pytest.mark.parametrize("name", REAL_FILE_NAMES)
def test_real_file_fix_is_idempotent_and_preserves_markup(data, name):
    def check_text(text):
        (report,) = check_documents(
            [Source(text, name)], formality="formal" if name.startswith(("art", "local")) else "informal"
        )
        return report

    text = (data / "wild" / "files" / name).read_bytes().decode()
    report = check_text(text)
    fixed = report.apply_fixes()
    assert fixed != text
    assert check_text(fixed).apply_fixes() == fixed
    assert MARKUP.findall(fixed) == MARKUP.findall(text)
    pairs = zip(report.document.entries, read_document(fixed, name).entries, strict=True)
    changed = [new.segment.get_plain_text() for old, new in pairs if old.segment.text != new.segment.text]
    assert changed == [finding.suggestion for finding in report.findings if finding.suggestion]
    windows_text = "\ufeff" + unicodedata.normalize("NFD", text.removeprefix("\ufeff")).replace(
        "\r\n", "\n"
    ).replace("\n", "\r\n")
    assert [finding.line for finding in check_text(windows_text).findings] == [
        finding.line for finding in report.findings
    ]
    if name.endswith(".po"):
        validate_with_msgfmt(fixed)
