"""Reads the case files. Their format is described in docs/adding-a-language.md."""

import re
from pathlib import Path
from typing import NamedTuple

from teinei import Style

CASES_DIRECTORY = Path(__file__).with_name("cases")
UNCHANGED = "="
LIST_SEPARATOR = " ||| "
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\"}


class Case(NamedTuple):
    lang: str
    location: str
    text: str
    source: str = ""
    formality: str = ""
    style: str = ""
    expected: str = ""
    outcome: str = ""
    label: str = ""
    alternatives: str = ""

    def create_style(self):
        values = dict(setting.split("=") for setting in self.style.split(";") if setting)
        return Style(
            **{name: {"true": True, "false": False}.get(value, value) for name, value in values.items()}
        )


def read_cases(path):
    lines = path.read_text("utf-8").split("\n")
    return [
        Case(path.name.partition(".")[0], f"{path.name}:{line_number}", *map(_unescape, line.split("\t")))
        for line_number, line in enumerate(lines[1:], 2)
        if line and not line.startswith("# ")
    ]


def _unescape(field):
    return re.sub(r"\\([nrt\\])", lambda match: _ESCAPES[match[1]], field)
