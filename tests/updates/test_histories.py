"""Seeded histories of source changes, manual edits, failed runs and reruns, in every format.

Every text carries the version number of the source that it stands for, so the output shows what is stale.
"""

import json
import random
import re
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

import polib
import pytest
import yaml
from lxml import etree

SEED_COUNT = 10
STEP_COUNT = 14
TEXT = re.compile(r"(Source|SOURCE|Manual \d+) (?:version|VERSION) (\d+)\.")


def format_source(version):
    return f"Source version {version}."


def join_entries(template, texts):
    return "".join(template.format(key=key, text=text) for key, text in texts.items())


def nest_entries(texts):
    groups = {}
    for key, text in texts.items():
        groups.setdefault(f"group{int(key[1:]) % 3}", {})[key] = text
    return groups


def flatten_entries(tree):
    groups = (group for name, group in tree.items() if name.startswith("group"))
    return {key: text for group in groups for key, text in group.items()}


def read_xml(text, path, get_entry):
    return dict(map(get_entry, etree.fromstring(text.encode()).xpath(path)))


def create_inserter(marker):
    return lambda text, addition: text.replace(marker, addition + marker, 1)


class Catalog(NamedTuple):
    source_name: str
    output_name: str
    write: Callable
    parse: Callable
    """A parser that is not teinei's. It maps keys to texts."""
    additions: list[str]
    """Comments, entries and other values that a person adds, with {0} for a unique number."""
    insert: Callable


CATALOGS = [
    Catalog(
        "en.json",
        "de.json",
        lambda texts: json.dumps(nest_entries(texts) | {"limit": 5}, indent=2),
        lambda text: flatten_entries(json.loads(text)),
        ['"own{0}"  :  "Eigener Text",', '"number{0}": 1.50,'],
        create_inserter('"limit"'),
    ),
    Catalog(
        "app_en.arb",
        "app_de.arb",
        lambda texts: json.dumps({"@@locale": "en"} | texts | {"@end": {}}, indent="\t"),
        json.loads,
        ['"own{0}": "Eigener Text",', '"@note{0}": {{"description": "Notiz"}},'],
        create_inserter('"@end"'),
    ),
    Catalog(
        "en.yml",
        "de.yml",
        lambda texts: yaml.safe_dump({"en": nest_entries(texts) | {"limit": 5}}, sort_keys=False),
        lambda text: flatten_entries(yaml.safe_load(text)["de"]),
        ["  # Kommentar {0}", "  own{0}: 'Eigener Text'  # bleibt", '  date{0}: "%d.%m.%Y"'],
        lambda text, addition: re.sub(r"(\r?\n)(?=  limit)", rf"\1{addition}\1", text),
    ),
    Catalog(
        "values/strings.xml",
        "values-de/strings.xml",
        lambda texts: (
            f"<resources>\n{join_entries('''  <string name='{key}'>{text}</string>''' + chr(10), texts)}</resources>\n"
        ),
        lambda text: read_xml(text, "//string", lambda node: (node.get("name"), node.text)),
        [
            "<!-- Kommentar {0} -->",
            '<integer name="n{0}">1</integer>',
            '<string name="own{0}">@string/x</string>',
        ],
        create_inserter("</resources>"),
    ),
    Catalog(
        "en.lproj/Main.strings",
        "de.lproj/Main.strings",
        lambda texts: join_entries('/* Note */\n"{key}" = "{text}";\n\n', texts),
        lambda text: dict(re.findall(r'"(\w+)" = "([^"]*)";', text)),
        ["/* Kommentar {0} */", '"own{0}" = "Eigener Text";'],
        lambda text, addition: text + addition,
    ),
    Catalog(
        "app.pot",
        "de.po",
        lambda texts: join_entries('#: app.c\nmsgctxt "{key}"\nmsgid "{text}"\nmsgstr ""\n\n', texts),
        lambda text: {entry.msgctxt: entry.msgstr for entry in polib.pofile(text)},
        ["# Kommentar {0}"],
        lambda text, addition: re.sub(r"(\r?\n)(?=#: app)", rf"\1{addition}\1", text, count=1),
    ),
    Catalog(
        "app.xlf",
        "de.xlf",
        lambda texts: (
            "<xliff version='1.2'><file source-language='en'><body>\n{}</body></file></xliff>".format(
                join_entries("<trans-unit id='{key}'><source>{text}</source></trans-unit>\n", texts)
            )
        ),
        lambda text: read_xml(text, "//trans-unit", lambda node: (node.get("id"), node.findtext("target"))),
        ["<!-- Kommentar {0} -->"],
        create_inserter("</body>"),
    ),
    Catalog(
        "app.xliff",
        "de.xliff",
        lambda texts: "<xliff version='2.0' srcLang='en'><file>\n{}</file></xliff>".format(
            join_entries("<unit id='{key}'><segment><source>{text}</source></segment></unit>\n", texts)
        ),
        lambda text: read_xml(text, "//unit", lambda node: (node.get("id"), node.findtext("segment/target"))),
        ["<!-- Kommentar {0} -->"],
        create_inserter("</file>"),
    ),
]


class History:
    """The source's texts, and everything that a person has written into the output."""

    def __init__(self, project, seed, source_name, output_name, write):
        self.project, self.random, self.numbers = project, random.Random(seed), count(1)
        self.source_name, self.output_name, self.write = source_name, output_name, write
        self.versions = [(f"k{number}", number) for number in (next(self.numbers) for _ in range(4))]
        self.manual_texts = set()
        project.write(output_name, "")
        self.run_translation()
        if seed % 3 == 0:
            project.write(output_name, "\ufeff" + project.read(output_name).replace("\n", "\r\n"))

    @property
    def output(self):
        return self.project.read(self.output_name)

    def change_source(self):
        index, number = self.random.randrange(len(self.versions)), next(self.numbers)
        change = self.random.choice(["edit", "edit", "add", "remove", "move"])
        if change == "edit":
            self.versions[index] = (self.versions[index][0], number)
        elif change == "add":
            self.versions.insert(index + self.random.randrange(2), (f"k{number}", number))
        elif change == "move":
            self.versions.insert(self.random.randrange(len(self.versions)), self.versions.pop(index))
        elif len(self.versions) > 2:
            del self.versions[index]

    def correct_text(self):
        """Replace one translation that matches the source of the last run."""
        matches = [
            match
            for match in TEXT.finditer(self.output)
            if int(match[2]) in self.translated_versions and match[1] != "Source"
        ]
        if matches:
            match = self.random.choice(matches)
            text = f"Manual {next(self.numbers)} version {match[2]}."
            self.project.replace(self.output_name, match[0], text)
            self.manual_texts = self.manual_texts - {match[0]} | {text}

    def run_translation(self, failure_rate=0):
        texts = {key: format_source(version) for key, version in self.versions}
        self.project.write(self.source_name, self.write(texts))
        self.project.is_failing = lambda _: self.random.random() < failure_rate
        self.translated_versions = {version for _, version in self.versions}
        result = self.project.translate(self.source_name, self.output_name)
        assert {text for text in self.manual_texts if text not in self.output} == set()
        return result

    def run_steps(self, add_manual_content):
        """Yield the result of each run, and whether its engine could fail."""
        for _ in range(STEP_COUNT):
            for _ in range(self.random.randrange(4)):
                self.random.choice(
                    [self.change_source, self.change_source, self.correct_text, add_manual_content]
                )()
            failure_rate = self.random.choice([0, 0, 0.5, 1])
            yield self.run_translation(failure_rate), bool(failure_rate)
        yield self.run_translation(), False
        state = self.output, self.project.read("teinei.lock")
        yield self.run_translation(), False
        assert (self.output, self.project.read("teinei.lock")) == state


def get_missing_versions(result):
    return {int(TEXT.search(segment.text)[2]) for segment in result.segments if segment.result.missing}


@pytest.mark.parametrize("seed", range(SEED_COUNT))
@pytest.mark.parametrize("catalog", CATALOGS, ids=lambda catalog: catalog.output_name)
def test_catalog_history_keeps_manual_text_and_reports_stale_text(project, catalog, seed):
    history = History(project, seed, catalog.source_name, catalog.output_name, catalog.write)

    def add_manual_content():
        addition = history.random.choice(catalog.additions).format(next(history.numbers))
        project.write(catalog.output_name, catalog.insert(history.output, addition))
        history.manual_texts.add(addition)

    for result, can_fail in history.run_steps(add_manual_content):
        entries = catalog.parse(history.output.removeprefix("\ufeff"))
        stale_keys = {re.search(r"k\d+", notice.key)[0] for notice in result.stale}
        obsolete_keys = {key for notice in result.obsolete for key in re.findall(r"k\d+", notice.key)}
        missing_versions = get_missing_versions(result)
        assert can_fail or not missing_versions
        assert {key for key in entries if re.fullmatch(r"k\d+", key) and entries[key]} - dict(
            history.versions
        ).keys() <= obsolete_keys
        for key, version in history.versions:
            match = TEXT.fullmatch(entries[key] or "")
            is_manual = match is not None and match[1].startswith("Manual")
            is_current = match is not None and match[1] != "Source" and int(match[2]) == version
            assert (key in stale_keys) == (is_manual and not is_current)
            assert (version in missing_versions) == (not is_manual and not is_current)
        assert ("\r" in history.output) == ("\n" not in history.output.replace("\r\n", ""))


def format_cues(texts, separator):
    return "".join(
        f"{number}\n00:{int(key[1:]):02}:00{separator}000 --> 00:{int(key[1:]):02}:02{separator}000\n{text}\n\n"
        for number, (key, text) in enumerate(texts.items(), 1)
    )


def format_markdown(texts):
    templates = ["{}", "## {}", "```\ncode\n```\n\n{}", "- {}"]
    return "\n\n".join(templates[int(key[1:]) % 4].format(text) for key, text in texts.items()) + "\n"


DOCUMENTS = {
    "md": (format_markdown, ["\n\nEigener Absatz {0}.", "\n\n<!-- Kommentar {0} -->"], r"(?<=\d\.)(?=\r?\n)"),
    "html": (
        lambda texts: (
            f"<html lang='en'><body>{join_entries('<p id={key}>{text}</p>', texts)}</body></html>\n"
        ),
        ["<h2>Eigener Absatz {0}.</h2>", "<!-- Kommentar {0} -->"],
        r"(?<=</p>)",
    ),
    "srt": (
        lambda texts: format_cues(texts, ","),
        ["\n\n0\n01:00:00,000 --> 01:00:01,000\nEigener Absatz {0}."],
        r"(?<=\d\.)(?=\r?\n)",
    ),
    "vtt": (
        lambda texts: "WEBVTT\n\n" + format_cues(texts, "."),
        ["\n\nNOTE Kommentar {0}"],
        r"(?<=\d\.)(?=\r?\n)",
    ),
}


@pytest.mark.parametrize("seed", range(SEED_COUNT))
@pytest.mark.parametrize("extension", DOCUMENTS)
def test_document_history_keeps_manual_text_and_reports_stale_text(project, extension, seed):
    write, additions, boundary = DOCUMENTS[extension]
    history = History(project, seed, f"guide.{extension}", f"guide.de.{extension}", write)

    def add_manual_content():
        if seed % 2:
            addition = history.random.choice(additions).format(next(history.numbers))
            offset = history.random.choice(list(re.finditer(boundary, history.output))).start()
            text = addition.replace("\n", "\r\n" if "\r" in history.output else "\n")
            project.write(history.output_name, history.output[:offset] + text + history.output[offset:])
            history.manual_texts.add(addition.rpartition("\n")[2])

    for result, _ in history.run_steps(add_manual_content):
        matches = list(TEXT.finditer(history.output))
        current_versions = [version for _, version in history.versions]
        translated_versions = [int(match[2]) for match in matches if match[1] != "Source"]
        missing_versions = get_missing_versions(result)
        reported_lines = {notice.line for notice in (*result.stale, *result.obsolete)}
        for match in matches:
            line = history.output.count("\n", 0, match.start()) + 1
            is_reported = line in reported_lines or (missing_versions and match[1].lower() == "source")
            assert int(match[2]) in current_versions or is_reported
        assert len(set(current_versions) - set(translated_versions) - missing_versions) <= len(result.stale)
        if not (reported_lines or missing_versions):
            assert translated_versions == current_versions


@pytest.mark.parametrize("seed", range(SEED_COUNT))
@pytest.mark.parametrize("extension", DOCUMENTS)
def test_unedited_document_equals_a_new_translation(project, extension, seed):
    history = History(
        project, 3 * seed + 1, f"guide.{extension}", f"guide.de.{extension}", DOCUMENTS[extension][0]
    )
    history.correct_text = lambda: None
    for result, can_fail in history.run_steps(lambda: None):
        assert not (result.stale or result.obsolete)
        assert can_fail or history.output == project.translate(history.source_name, None).text
