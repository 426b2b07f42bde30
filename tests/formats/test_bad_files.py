from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teinei import Label, Outcome, Result
from teinei.errors import TeineiError
from teinei.formats import MAX_BYTES, decode_document, read_document
from teinei.jobs.documents import Source, rewrite_document, translate_document

SAMPLES = sorted((Path(__file__).parent / "samples").iterdir())
ANDROID_STRING = '<resources><string name="a">{}</string></resources>'


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("de.po", 'msgid "a"\nmsgstr "offen\n', ":2: not valid PO"),
        ("de.po", 'msgid "a"\nmsgstr "b"\n\nmsgid "c"\n', ":4: not valid PO: msgid has no msgstr"),
        ("de.po", 'msgid "a"\nmsgstr "b"\n<<<<<<< HEAD\n', ":3: not valid PO"),
        ("de.json", '{\n"a": "b"\n"c": "d"}', ":3: not valid JSON"),
        ("de.arb", '{\n"a": "{n, plural, one{x} other{y}"}', ":2: not a valid ICU message"),
        ("de.yml", 'de:\n  a: "offen\n  b: c\n', ":2: not valid YAML"),
        ("de.xlf", "<xliff>\n<file>\n</xliff>", ":3: not valid XML"),
        ("de.xlf", "<xliff><file><body>\n<trans-unit/></body></file></xliff>", ":2: not valid XLIFF"),
        ("de.xml", "<svg/>", ": not Android strings"),
        ("de.strings", '"a" = "b";\n"c" = "d"\n', ":2: not a valid .strings"),
        (
            "de.srt",
            "1\n00:00:01,000 --> 00:00:02,000\nJa.\n\n2\n00:00:03,000 -> 00:00:04,000\nNein.\n",
            ":5: expected a cue",
        ),
        ("de.vtt", "00:01.000 --> 00:02.000\nJa.\n", ":1: not valid WebVTT"),
        ("de.docx", "", ": unsupported file extension '.docx'"),
        ("de.json", "[" * 100_000, ":1: nesting depth exceeds the limit of 100"),
        ("de.yml", "[" * 200 + "]" * 200, ":1: nesting depth exceeds the limit of 100"),
        (
            "de.xml",
            ANDROID_STRING.format("<b>" * 200 + "</b>" * 200),
            ":1: nesting depth exceeds the limit of 100",
        ),
        ("de.md", ">" * 1000 + " Ja.", ":1: nesting depth exceeds the limit of 100"),
        ("de.json", '["' + "{n, select, other{" * 200 + '"]', ":1: not a valid ICU message: nesting depth"),
        (
            "de.xml",
            '<!DOCTYPE r [\n<!ENTITY e SYSTEM "notes.txt">]>' + ANDROID_STRING.format("&e;"),
            ":2: the entity 'e'",
        ),
        (
            "de.xml",
            '<!DOCTYPE r [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>' + ANDROID_STRING.format("&b;"),
            ":1: the entity 'b'",
        ),
        ("de.xlf", '<!DOCTYPE r [<!ENTITY % p "x">]><xliff/>', ":1: the entity 'p'"),
    ],
    ids=lambda value: value[:30],
)
def test_parse_error_names_file_and_line(name, text, message):
    with pytest.raises(TeineiError) as error:
        rewrite_document(text, name, "informal")
    assert str(error.value).startswith(name + message)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"ok\nsch\xf6n", "de.srt:2: not UTF-8"),
        (bytes(MAX_BYTES + 1), "de.srt: size exceeds the limit of 50 MB"),
    ],
    ids=["encoding", "size"],
)
def test_decode_document_rejects_invalid_bytes(data, message):
    with pytest.raises(TeineiError, match=message):
        decode_document(data, "de.srt")


def test_internal_xml_entity_is_preserved():
    text = '<!DOCTYPE resources [<!ENTITY app "Ihr Laden">]>' + ANDROID_STRING.format(
        "Sie haben &app; geöffnet."
    )
    assert rewrite_document(text, "de.xml", "informal").text == text.replace("Sie haben", "Du hast")


def test_yaml_tags_do_not_run_and_aliases_are_not_expanded(tmp_path):
    aliases = "".join(f"  l{n + 1}: &l{n + 1} [*l{n}, *l{n}, *l{n}]\n" for n in range(50))
    text = f"de:\n  l0: &l0 Ihr Korb\n{aliases}  run: !!python/object/apply:os.mkdir ['{tmp_path}/made']\n  file: !include Ihr Korb\n"
    assert rewrite_document(text, "x.yml", "informal").text == text.replace("Ihr Korb", "Dein Korb", 1)
    assert not list(tmp_path.iterdir())


def test_entry_name_truncates_long_parent_key():
    (entry,) = read_document('{"' + "k" * 100_000 + '": ["a"]}', "de.json").entries
    assert len(entry.name) < 2000


def copy_texts(texts):
    return [Result(text, Label.NEUTRAL, Outcome.NEUTRAL, (), text) for text in texts]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
@settings(max_examples=30)
@given(data=st.data())
def test_corrupted_file_is_parsed_or_rejected(sample, data):
    text = sample.read_text("utf-8")
    start = data.draw(st.integers(0, len(text)))
    inserted = data.draw(st.text("<>&\"'{}[]\\#*_|:-\n\r\t é", max_size=3))
    text = text[:start] + inserted + text[start + data.draw(st.integers(0, 30)) :]
    with suppress(TeineiError):
        translate_document(text, sample.name, "ru", copy_texts, overwrite=True, source_lang="de")
    try:
        rewritten = rewrite_document(text, sample.name, "informal", "de").text
    except TeineiError as error:
        assert str(error).startswith(f"{sample.name}:")
    else:
        assert len(read_document(rewritten, sample.name).entries) == len(
            read_document(text, sample.name).entries
        )


XLIFF_FROM_FRENCH = '<xliff><file source-language="fr"><body><trans-unit><source>Oui</source></trans-unit></body></file></xliff>'


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yml", "fr:\n  a: Oui", "a.yml is in 'fr', but `source_lang` is 'en'"),
        ("a.xlf", XLIFF_FROM_FRENCH, "a.xlf:1: the source text is in 'fr', but `source_lang` is 'en'"),
        ("a.yml", "en:\n  a: Hello\nfr:\n  a: Salut", "a.yml contains several languages (en, fr)"),
    ],
)
def test_source_language_error_names_both_languages(name, text, message):
    with pytest.raises(TeineiError) as error:
        translate_document(text, name, "de", copy_texts)
    assert str(error.value).startswith(message)


@pytest.mark.parametrize(
    ("name", "text", "source", "message"),
    [
        ("de.json", '{"a": "Ja"}', Source('{"b": "Yes"}', "en.json"), "shares no key with de.json"),
        ("de.md", "Ja\n\nNein", Source("Yes", "en.md"), "has 1 blocks but de.md has 2"),
    ],
)
def test_mismatched_source_error_names_the_parameter(name, text, source, message):
    with pytest.raises(TeineiError, match=f"{message}: .*`source`"):
        rewrite_document(text, name, "informal", source=source)
