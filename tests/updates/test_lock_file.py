import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from teinei.errors import TeineiError

# What format version 1 stores for {"menu": {"save": "save it"}}. Every later release must read it.
VERSION_1 = """{
  "version": 1,
  "files": {
    "de.json": {
      "language": "de",
      "formality": "informal",
      "entries": {
        "menu/save": "generated 9a05f98855e5 41395f2beb18"
      }
    }
  }
}
"""


def list_lock_files():
    return [path.as_posix() for path in Path().rglob("teinei.lock")]


def test_lock_file_has_one_line_per_entry(project):
    project.write("en.json", '{"menu": {"save": "save it"}}')
    project.translate("en.json", "de.json")
    assert project.read("teinei.lock") == VERSION_1


@pytest.mark.parametrize("text", [VERSION_1, "\ufeff" + VERSION_1.replace("\n", "\r\n")])
def test_version_1_is_read(project, text):
    project.write("teinei.lock", text)
    project.write("en.json", '{"menu": {"save": "delete it"}}')
    project.write("de.json", '{"menu": {"save": "SAVE IT"}}')
    assert project.translate("en.json", "de.json").text == '{"menu": {"save": "DELETE IT"}}'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERSION_1.replace('"version": 1', '"version": 2'), "format version is 2"),
        ("<<<<<<< HEAD\n" + VERSION_1, "merge conflict"),
        (VERSION_1.replace("generated", "other"), "not a valid lock file"),
        ("[]", "not a valid lock file"),
    ],
)
def test_invalid_lock_file_stops_the_run(project, text, message):
    project.write("teinei.lock", text)
    project.write("en.json", '{"a": "x"}')
    with pytest.raises(TeineiError, match=rf"teinei\.lock: .*{message}"):
        project.translate("en.json", "de.json")
    assert (project.read("teinei.lock"), Path("de.json").exists()) == (text, False)


@pytest.mark.parametrize("marker", ["app/teinei.toml", "app/.git/HEAD"])
def test_lock_file_is_in_the_project_root(project, marker):
    for name in (marker, "app/res/de.json"):
        project.write(name, "")
    project.write("app/res/en.json", '{"a": "x"}')
    project.translate("app/res/en.json", "app/res/de.json")
    assert list_lock_files() == ["app/teinei.lock"]


def test_lock_file_is_found_after_a_move_and_from_a_subdirectory(project, monkeypatch):
    project.write("app/res/en.json", '{"a": "x"}')
    with monkeypatch.context() as context:
        context.chdir("app")
        project.translate("res/en.json", "res/de.json")
    shutil.move("app", "moved")
    monkeypatch.chdir("moved/res")
    project.write("en.json", '{"a": "y"}')
    assert (project.translate("en.json", "de.json").text, list_lock_files()) == ('{"a": "Y"}', [])


def test_concurrent_runs_share_the_lock_file(project):
    project.write("en.json", '{"a": "x"}')
    names = [f"out{number}.json" for number in range(8)]
    with ThreadPoolExecutor(len(names)) as executor:
        list(executor.map(lambda name: project.translate("en.json", name), names))
    assert list(json.loads(project.read("teinei.lock"))["files"]) == names


def test_output_edited_during_the_run_is_kept_with_its_lock_file(project):
    project.write("en.json", '{"a": "x"}')
    project.translate("en.json", "de.json")
    lock_text = project.read("teinei.lock")
    project.write("en.json", '{"a": "y"}')
    project.is_failing = lambda text: project.write("de.json", '{"a": "Hand"}')
    with pytest.raises(TeineiError, match="changed during the run"):
        project.translate("en.json", "de.json")
    assert (project.read("de.json"), project.read("teinei.lock")) == ('{"a": "Hand"}', lock_text)
