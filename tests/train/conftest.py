import logging
import textwrap

import pytest


@pytest.fixture(autouse=True)
def isolated_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TEINEI_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def info_log(caplog, monkeypatch):
    """`caplog` for teinei's progress. An earlier in-process command may have turned propagation off."""
    monkeypatch.setattr(logging.getLogger("teinei"), "propagate", True)
    caplog.set_level(logging.INFO, "teinei")
    return caplog


@pytest.fixture
def write_recipe(tmp_path):
    """Write a recipe, and its input files next to it: pairs_tsv=[...] becomes pairs.tsv."""

    def write(text, **files):
        for name, lines in files.items():
            (tmp_path / name.replace("_", ".")).write_text("".join(f"{line}\n" for line in lines), "utf-8")
        (path := tmp_path / "recipe.toml").write_text(textwrap.dedent(text), "utf-8")
        return path

    return write
