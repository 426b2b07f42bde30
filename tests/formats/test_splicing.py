"""In every format, fixing a file with formal text yields the same file with informal text."""

import html
import json
import re
import unicodedata
from pathlib import Path

import polib
import pysubs2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from lxml import html as lxml_html
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from teinei.formats import decode_document, encode_document
from teinei.jobs.check import check_documents
from teinei.jobs.documents import Source, rewrite_document

PAIRS = [
    ("Prüfen Sie Ihre Bestellung{}.", "Prüfe deine Bestellung{}."),
    ("Wenn Sie Hilfe brauchen, sind wir da{}.", "Wenn du Hilfe brauchst, sind wir da{}."),
    ("Haben Sie Ihren Schlüssel{}?", "Hast du deinen Schlüssel{}?"),
    ("Der Laden ist geöffnet{}.", "Der Laden ist geöffnet{}."),
    ("Du hast Post{}.", "Du hast Post{}."),
]
SUFFIXES = [
    "",
    " für %s",
    " für {name}",
    ' für "Ihr Heim"',
    " & mehr",
    " für Ben's Café",
    " 🛒",
    " (A\\B)",
    " in 1 < 2",
    " # 7: gut",
]


def quote_json(text):
    return json.dumps(text, ensure_ascii=False)


def escape_xml(text):
    return html.escape(text, quote=False)


def escape_android(text):
    return escape_xml(re.sub(r"""["'\\]""", r"\\\g<0>", text))


def wrap_after_comma(text, line_end):
    """Insert `line_end` after the comma, which both registers contain."""
    return text.replace(", ", "," + line_end)


def format_cues(texts, decimal_separator, escape):
    parts = [part for text in texts for part in wrap_after_comma(escape(text), "\0").split("\0")]
    return "".join(
        f"{index}\n00:00:{index:02}{decimal_separator}000 --> 00:00:{index:02}{decimal_separator}900\n{part}\n\n"
        for index, part in enumerate(parts, 1)
    )


def format_entries(texts, format_entry):
    return "".join(format_entry(f"k{index}", text) for index, text in enumerate(texts))


def create_xml_parser(path):
    return lambda raw: ["".join(node.itertext()) for node in etree.fromstring(raw.encode()).xpath(path)]


def unescape_texts(texts):
    return [re.sub(r"\\(.)", r"\1", text) for text in texts]


def parse_subtitles(raw):
    return [
        html.unescape(event.text)
        for event in pysubs2.SSAFile.from_string(raw.replace("\r", ""), keep_unknown_html_tags=True)
    ]


def parse_html(raw):
    return [node.text_content() for node in lxml_html.fromstring(f"<div>{raw}</div>").iter("p")]


# For each format: a serialiser and an independent parser.
FORMATS = {
    "de.po": (
        lambda texts: format_entries(
            texts,
            lambda key, text: (
                f'# Ihr Konto\nmsgid "{key}.title"\nmsgstr ""\n'
                + wrap_after_comma(quote_json(text), ' "\n"')
                + "\n\n"
            ),
        ),
        lambda raw: [entry.msgstr for entry in polib.pofile(raw)],
    ),
    "de.xlf": (
        lambda texts: (
            '<xliff version="1.2"><file><body>\n'
            + format_entries(
                texts,
                lambda key, text: (
                    f'<trans-unit id="{key}"><source>{key}.title</source>\n<target>{escape_xml(text)}</target><note>Ihr Konto</note></trans-unit>\n'
                ),
            )
            + "</body></file></xliff>"
        ),
        create_xml_parser("//target"),
    ),
    "de.xliff": (
        lambda texts: (
            '<xliff version="2.0"><file>\n'
            + format_entries(
                texts,
                lambda key, text: (
                    f'<unit id="{key}"><segment><source>{key}.title</source>\n<target><pc id="1">{escape_xml(text)}</pc><ph id="2"/></target></segment></unit>\n'
                ),
            )
            + "</file></xliff>"
        ),
        create_xml_parser("//target"),
    ),
    "de.json": (
        lambda texts: json.dumps({"Ihr Konto": texts}, indent=1),
        lambda raw: json.loads(raw)["Ihr Konto"],
    ),
    "app_de.arb": (
        lambda texts: json.dumps(
            {f"k{n}": f"{{n, plural, one{{{text}}} other{{{text}}}}}" for n, text in enumerate(texts)}
            | {"@k0": {"description": "Ihr Konto"}},
            ensure_ascii=False,
            indent=2,
        ),
        lambda raw: [
            re.fullmatch(r"\{n, plural, one\{(.*)\} other\{\1\}\}", text)[1]
            for key, text in json.loads(raw).items()
            if key[0] == "k"
        ],
    ),
    "values-de/strings.xml": (
        lambda texts: (
            "<resources>\n<!-- Ihr Konto -->\n"
            + format_entries(
                texts,
                lambda key, text: (
                    f'<string name="{key}">'
                    + wrap_after_comma(escape_android(text), "\n    ")
                    + "</string>\n"
                ),
            )
            + "</resources>\n"
        ),
        lambda raw: unescape_texts(create_xml_parser("//string")(raw)),
    ),
    "de.lproj/Main.strings": (
        lambda texts: format_entries(
            texts, lambda key, text: f'/* Ihr Konto */\n"{key}" = {quote_json(text)};\n'
        ),
        lambda raw: [json.loads(value) for value in re.findall(r'= (".*");', raw)],
    ),
    "double.yml": (
        lambda texts: (
            "de:\n"
            + format_entries(
                texts,
                lambda key, text: (
                    f"  {key}: " + wrap_after_comma(quote_json(text), "\n    ") + " # Ihr Konto\n"
                ),
            )
        ),
        lambda raw: list(YAML(typ="safe", pure=True).load(raw)["de"].values()),
    ),
    "single.yml": (
        lambda texts: (
            "de:\n" + format_entries(texts, lambda key, text: f"  {key}: '" + text.replace("'", "''") + "'\n")
        ),
        lambda raw: list(YAML(typ="safe", pure=True).load(raw)["de"].values()),
    ),
    "folded.yml": (
        lambda texts: (
            "de:\n"
            + format_entries(
                texts, lambda key, text: f"  {key}: >-\n    " + wrap_after_comma(text, "\n    ") + "\n"
            )
        ),
        lambda raw: list(YAML(typ="safe", pure=True).load(raw)["de"].values()),
    ),
    "film.de.srt": (lambda texts: format_cues(texts, ",", str), parse_subtitles),
    "film.de.vtt": (
        lambda texts: "WEBVTT\n\nNOTE Ihr Konto\n\n" + format_cues(texts, ".", escape_xml),
        parse_subtitles,
    ),
    "de/guide.md": (
        lambda texts: format_entries(
            texts, lambda key, text: wrap_after_comma(text, "\n") + "\n\n```\nIhr Konto\n```\n\n"
        ),
        lambda raw: parse_html(MarkdownIt().render(raw)),
    ),
    "de/page.html": (
        lambda texts: format_entries(
            texts,
            lambda key, text: (
                '<p title="Ihr Konto"><b>' + wrap_after_comma(escape_xml(text), "</b>\n<b>") + "</b></p>\n"
            ),
        ),
        parse_html,
    ),
}
FILE_TRANSFORMS = {
    "unchanged": str,
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no final newline": str.rstrip,
}


def fix_document(text, name):
    (report,) = check_documents([Source(text, name)], formality="informal")
    return report.apply_fixes()


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=25)
@given(
    rows=st.lists(st.tuples(st.sampled_from(PAIRS), st.sampled_from(SUFFIXES)), min_size=1, max_size=5),
    transform=st.sampled_from(list(FILE_TRANSFORMS)),
)
def test_fix_preserves_all_other_bytes(name, rows, transform):
    write, parse = FORMATS[name]
    formal, informal = ([pair[side].format(suffix) for pair, suffix in rows] for side in (0, 1))
    fixed = fix_document(FILE_TRANSFORMS[transform](write(formal)), name)
    assert fixed == FILE_TRANSFORMS[transform](write(informal))
    assert fix_document(fixed, name) == fixed
    parsed_text = " ".join(parse(fixed.removeprefix("\ufeff")))
    assert unicodedata.normalize("NFC", parsed_text).split() == " ".join(informal).split()


# Each sample's changes, as (old, new). Every other "Sie" and "Ihr" in it is a key, a comment or code.
PARCEL_EDIT = ("Sie haben", "Du hast")
CUE_EDITS = [("Wenn Sie", "Wenn du"), ("Zeit haben", "Zeit hast"), ("Prüfen Sie Ihre", "Prüfe deine")]
SAMPLE_EDITS = {
    "de.po": [('"Prüfen "\n"Sie Ihre', '"Prüfe"\n" deine'), ('"Ihr \\"', '"Dein \\"'), PARCEL_EDIT],
    "de.xlf": [('Prüfen Sie <g id="1">Ihre', 'Prüfe <g id="1">deine'), PARCEL_EDIT],
    "de.xliff": [('Prüfen Sie <pc id="1">Ihre', 'Prüfe <pc id="1">deine'), PARCEL_EDIT],
    "de.json": [("fen Sie Ihre", "fe deine"), ("Ihr Korb", "Dein Korb"), PARCEL_EDIT],
    "app_de.arb": [("fen Sie Ihre", "fe deine"), ("Ihr Korb", "Dein Korb"), PARCEL_EDIT],
    "strings.de.xml": [
        ("fen\n        Sie <b>Ihre", "fe\n        <b>deine"),
        ("Ihr Korb", "Dein Korb"),
        PARCEL_EDIT,
    ],
    "de.strings": [("fen Sie Ihre", "fe deine"), PARCEL_EDIT],
    "de.yml": [
        ("fen Sie Ihre", "fe deine"),
        ("Ihr Korb", "Dein Korb"),
        ("Wenn Sie", "Wenn du"),
        ("brauchen", "brauchst"),
        PARCEL_EDIT,
    ],
    "film.de.srt": CUE_EDITS,
    "film.vtt": CUE_EDITS,
    "guide.md": [
        ("# Ihr", "# Dein"),
        ("Wenn Sie", "Wenn du"),
        ("brauchen, lesen Sie [Ihre", "brauchst, lies [deine"),
        ("Prüfen Sie", "Prüfe"),
        ("Ihr Name", "Dein Name"),
    ],
    "page.html": [
        ("<title>Ihr", "<title>Dein"),
        ("Wenn Sie", "Wenn du"),
        ("brauchen, pr&uuml;fen Sie", "brauchst, pr&uuml;fe"),
        (">Ihre", ">deine"),
        ("Öffnen Sie", "Öffne"),
    ],
}


@pytest.mark.parametrize("name", SAMPLE_EDITS)
@pytest.mark.parametrize(
    "transform",
    [*FILE_TRANSFORMS.values(), lambda text: text.replace("\n", "\r")],
    ids=[*FILE_TRANSFORMS, "CR"],
)
def test_rewrite_applies_expected_edits_to_sample(name, transform):
    expected = text = (Path(__file__).parent / "samples" / name).read_text("utf-8")
    for old, new in SAMPLE_EDITS[name]:
        assert old in expected
        expected = expected.replace(old, new)
    assert rewrite_document(transform(text), name.upper(), "formal").text == transform(text)
    assert rewrite_document(transform(text), name, "informal").text == transform(expected)


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("de.strings", '\ufeff"a" = "Prüfen Sie das.";', "utf-16-le"),
        ("de.strings", '\ufeff"a" = "Prüfen Sie das.";', "utf-16-be"),
        (
            "de.po",
            'msgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-1\\n"\nmsgid "Check it."\nmsgstr "Prüfen Sie das."',
            "latin-1",
        ),
        (
            "de.xml",
            '<?xml version="1.0" encoding="windows-1252"?><resources><string name="a">Prüfen Sie das.</string></resources>',
            "cp1252",
        ),
        ("de.html", "<meta charset=ISO-8859-15><p>Prüfen Sie das.", "iso-8859-15"),
    ],
)
def test_encoding_is_preserved(name, text, encoding):
    data = text.encode(encoding)
    fixed = fix_document(decode_document(data, name), name)
    assert encode_document(fixed, name, data) == text.replace("Prüfen Sie", "Prüfe").encode(encoding)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("de.md", "Klicken **Sie hier**.", "Klicke **hier**."),
        ("de.md", "Klicken [Sie hier](a.md).", "Klicke [hier](a.md)."),
        ("de.md", "**Klicken Sie** hier.", "**Klicke** hier."),
        ("de.json", '["Klicken <0>Sie hier</0>."]', '["Klicke <0>hier</0>."]'),
        ("de.md", "Bitte prüfen\nSie\ndas.", "Bitte prüfe\ndas."),
        ("de.md", "> **Hinweis:** Sie haben Post.", "> **Hinweis:** Du hast Post."),
        ("de.md", "> [!TIP]\n> Prüfen Sie das.", "> [!TIP]\n> Prüfe das."),
        ("de.md", "!!! note\n    Prüfen Sie das.", "!!! note\n    Prüfe das."),
        (
            "de.html",
            "<blockquote>Gut.</blockquote><p>Sie&nbsp;haben Post.",
            "<blockquote>Gut.</blockquote><p>Du&nbsp;hast Post.",
        ),
        (
            "de.json",
            '["_Speichern Sie Ihre Datei", "S&peichern Sie das", "Sie haben Ihre user_id"]',
            '["_Speichere deine Datei", "S&peichere das", "Du hast deine user_id"]',
        ),
        (
            "de.json",
            '["Wenn Sie Hilfe\\nbrauchen, sind wir da."]',
            '["Wenn du Hilfe\\nbrauchst, sind wir da."]',
        ),
        (
            "fr.arb",
            '{"a": "Vous n\'\'avez rien, et nous vous avons vu."}',
            "{\"a\": \"Tu n''as rien, et nous t''avons vu.\"}",
        ),
        ("fr.yml", "a: 'Nous vous avons vu.'", "a: 'Nous t''avons vu.'"),
        (
            "fr.xml",
            '<resources><string name="a">Nous vous avons vu.</string></resources>',
            '<resources><string name="a">Nous t\\\'avons vu.</string></resources>',
        ),
    ],
)
def test_fix_preserves_markup(name, text, expected):
    assert fix_document(text, name) == expected


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("de.md", "Prüfen **Sie** das.", "tags empty"),
        ("de.html", "<p>Prüfen <a href=x>Sie</a> das.", "tags empty"),
        ("de.md", "> Haben Sie\n> Zeit?\n>\n> Goethe", "quotation"),
        ("de.html", "<blockquote><p>Haben Sie „viel“ Zeit?</blockquote>", "quotation"),
        ("de.html", "<p><q>Haben Sie Zeit?</q>", "quotation"),
        ("de.srt", format_cues(["Bitte prüfen", "Sie", "das."], ",", str), "one cue to another"),
    ],
)
def test_unsafe_edit_is_unresolved(name, text, reason):
    result = rewrite_document(text, name, "informal")
    assert result.text == text
    assert reason in result.segments[0].result.reasons[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "de.srt",
            "1\r\r\n00:00:01,000 --> 00:00:02,000\r\r\nDa ist Ihr Hut.\r\r\n\r\r\n2\r\r\n00:00:03,000 --> 00:00:04,000\r\r\nJa.",
        ),
        ("de.srt", "\n\n 1 \n0:0:1.0-->0:0:2.0 \n  Da ist Ihr Hut. \n2\n00:00:03,000 --> 00:00:04,000\nJa."),
        (
            "de.po",
            '  msgid"A hat."\n\tmsgid_plural  "Hats."\nmsgstr [ 0 ] "Da ist Ihr Hut."\nmsgstr[1]"Hüte."',
        ),
        ("x.po", 'msgid ""\nmsgstr "language:DE_de \\n"\nmsgid "A hat."\nmsgstr "Da ist Ihr Hut."'),
        ("x.html", "<HTML LANG = DE><P>Da ist Ihr Hut.<SCRIPT>Ihr Rad</SCRIPT><PRE>Ihr Rad</pre>"),
        ("de.md", "Da ist Ihr Hut: <CODE>Ihr Rad</CODE>."),
        (
            "de.xml",
            "<resources><string\n name = 'a' >Da ist Ihr Hut.</string ><string name='b' translatable='False'>Ihr Rad</string></resources>",
        ),
        ("de.strings", '"a"\n=\t"Da ist Ihr Hut." ;'),
        ("x.yml", "---\nDE :\n      a :   Da ist Ihr Hut.  "),
    ],
)
def test_parser_accepts_whitespace_and_case_variants(name, text):
    assert fix_document(text, name) == text.replace("Ihr Hut", "dein Hut")
