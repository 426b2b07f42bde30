"""The formats of a run directory. A change to any literal here makes users' stored runs unusable."""

import json

import pytest

torch = pytest.importorskip("torch", reason="needs the train extra")

import pyarrow as pa  # noqa: E402

from teinei.train.recipe import load_recipe  # noqa: E402
from teinei.train.run import run_recipe  # noqa: E402
from teinei.train.workspace import Workspace  # noqa: E402

RECIPE = """
    preset = "tiny"
    corpus = [{ lang = "ko", tsv = "phrasebook:bitext.tsv" }]
    [[annotated]]
    lang = "ko"
    source = "phrasebook:annotated.en"
    formal = "phrasebook:formal.ko"
    informal = "phrasebook:informal.ko"
    [clean]
    alignment = 0.0
    language-id = false
    [[stage]]
    kind = "pretrain"
    steps = 1
    batch-tokens = 64
    [[stage]]
    kind = "adapt"
    upsample = 1
    steps = 3
    save-every = 1
    batch-tokens = 64
    [[stage]]
    kind = "rtl"
    sources = { ko = "test.en" }
    rounds = 1
    n-best = 1
    steps = 1
    """
STAMPS = {
    "clean": "4f8eff5ff1090c6d",
    "pretrain": "942c35ab3c94b075",
    "adapt": "4665e11b65254601",
    "rtl": "d30d7edcd83ab30e",
}
MANIFEST = {
    "family": "m2m100",
    "source_pieces": "sentencepiece.bpe.model",
    "target_pieces": "sentencepiece.bpe.model",
    "sources": ["en"],
    "targets": ["ko"],
    "language_tokens": ["__en__", "__ko__"],
    "prompts": {},
    "tags": {"informal": "<informal>", "formal": "<formal>", "honorific": "<formal>"},
    "tag_tokens": ["<informal>", "<formal>"],
    "max_tokens": 512,
    "format_version": 1,
}


def list_names(directory):
    return {path.name for path in directory.iterdir() if path.suffix != ".lock"}


def read_first_record(path):
    return json.loads(path.read_text("utf-8").splitlines()[0])


def run_until_second_checkpoint(recipe, output_directory, monkeypatch):
    save = torch.save

    def save_or_interrupt(state, file):
        if (output_directory / "adapt/work/checkpoint.pt").exists():
            raise KeyboardInterrupt
        save(state, file)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(torch, "save", save_or_interrupt)
        run_recipe(recipe, output_directory)


def test_run_directory_format_is_stable(write_recipe, tmp_path, monkeypatch):
    recipe, run = write_recipe(RECIPE, test_en=["Where are you going?"]), tmp_path / "run"
    run_until_second_checkpoint(recipe, run, monkeypatch)

    assert {path.name: path.read_text() for path in (run / ".stamps").iterdir()} == STAMPS
    assert list_names(run) == {".stamps", "phrasebook", "clean", "pretrain", "adapt"}
    assert list_names(run / "clean") == {"ko.tsv", "report.json"}
    assert list_names(run / "adapt") == {"mix", "work", "metrics.jsonl", "loss.png"}
    assert list_names(run / "adapt/mix") == {"train.jsonl", "dev.jsonl"}
    assert list_names(run / "adapt/work") == {"blueprint", "checkpoint.pt", "mix.arrow", "dev.arrow"}
    checkpoint = torch.load(run / "adapt/work/checkpoint.pt")
    assert list(checkpoint) == ["network", "optimizer", "step", "batches", "history"]
    assert (checkpoint["step"], checkpoint["batches"]) == (1, 1)
    assert list(checkpoint["history"][0]) == ["step", "loss", "learning_rate", "dev_loss"]
    with pa.ipc.open_stream(run / "adapt/work/mix.arrow") as reader:
        assert reader.schema.names == ["source", "target", "markers", "length"]
    assert read_first_record(run / "adapt/mix/train.jsonl") == {
        "lang": "ko",
        "source": "Are you eating rice now?",
        "target": "지금 밥을 먹어요?",
        "level": "formal",
        "contrast": "지금 밥을 먹어?",
    }

    assert run_recipe(recipe, run) == run / "model"
    assert list_names(run / "rtl") == {"mix", "model", "round-1", "rounds.json", "start.json"}
    assert list_names(run / "rtl/round-1") == {
        "chosen.jsonl",
        "judged.json",
        "model",
        "metrics.jsonl",
        "loss.png",
    }
    assert list(read_first_record(run / "rtl/rounds.json")) == ["accepted", "kept_round"]
    assert list(read_first_record(run / "rtl/start.json")) == ["ko"]
    assert {"recipe.toml", "model.safetensors", "added_tokens.json"} <= list_names(run / "model")
    assert json.loads((run / "model/teinei.json").read_bytes()) == MANIFEST


def test_stamp_with_hub_base_is_stable(write_recipe, tmp_path):
    text = """
        base = "owner/model"
        corpus = [{ lang = "de", english = "text.en" }]
        stage = [{ kind = "adapt", synthetic = 10 }]
        """
    recipe = load_recipe(write_recipe(text, text_en=["Do you have time?"]), tmp_path)
    workspace = Workspace(recipe, tmp_path)
    workspace.prepare_stage_directory(recipe.stage[0])
    assert (tmp_path / ".stamps/adapt").read_text() == "84aba9a72adcacea"

    (tmp_path / "translated").mkdir()
    (tmp_path / "translated/de-c81fdaa13ec2124c.tsv").write_text("Do you have time?\tHast du Zeit?\n")
    assert list(workspace.read_bitext("de")) == [("Do you have time?", "Hast du Zeit?")]
