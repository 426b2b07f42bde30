from pathlib import Path

import pytest

from teinei import Label, Outcome, Result
from teinei.jobs.files import translate_file


class Project:
    """Files in an empty working directory, and an engine that translates to upper case."""

    def __init__(self):
        self.requested_texts = []
        self.is_failing = lambda text: False

    def write(self, name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())

    def read(self, name):
        return Path(name).read_bytes().decode()

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new, 1))

    def translate_texts(self, texts):
        self.requested_texts += texts
        return [
            Result(text, Label.NEUTRAL, Outcome.UNRESOLVED, (), text, ("the endpoint is down",), missing=True)
            if self.is_failing(text)
            else Result(text.upper().replace("T:", "t:"), Label.NEUTRAL, Outcome.NEUTRAL, (), text)
            for text in texts
        ]

    def translate(self, source_name, output_name, to="de", formality="informal", **options):
        self.requested_texts = []
        return translate_file(source_name, output_name, to, formality, self.translate_texts, **options)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Project()
