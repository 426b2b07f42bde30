"""Complete runs, on models small enough to train in seconds."""

import json
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file
from test_models import LAYOUTS, SENTENCES, create_tiny_checkpoint

torch = pytest.importorskip("torch", reason="needs the train extra")

from transformers import AutoConfig, AutoModelForSeq2SeqLM  # noqa: E402

from teinei import TeineiError, Translator  # noqa: E402
from teinei.models.manifest import load_manifest  # noqa: E402
from teinei.train import model_config  # noqa: E402
from teinei.train.network import Objective  # noqa: E402
from teinei.train.presets import PRESETS  # noqa: E402
from teinei.train.run import run_recipe  # noqa: E402
from teinei.train.stages import StageRunner  # noqa: E402

TINY = Path(__file__).parents[2] / "recipes" / "tiny.toml"
PRETRAIN = """
    preset = "tiny"
    corpus = [{ lang = "ko", tsv = "phrasebook:bitext.tsv" }]
    [[stage]]
    kind = "pretrain"
    batch-tokens = 64
    warmup = 5
    """
ADAPT = """
    base = "base"
    annotated = [{ lang = "de", source = "a.en", formal = "formal.de", informal = "informal.de" }]
    [[stage]]
    kind = "adapt"
    general = 0.0
    dropout = 0.0
    """
ANNOTATED = {"a_en": SENTENCES[:1], "formal_de": ["you"], "informal_de": ["old"]}


def load_weights(model):
    return load_file(model / "model.safetensors")


def test_tiny_recipe_trains_model_that_follows_tags(tmp_path, info_log):
    model = run_recipe(TINY, tmp_path)
    script = (
        "import sys; sys.modules['torch'] = sys.modules['transformers'] = None\n"
        "import teinei; translator = teinei.Translator('ko', sys.argv[1])\n"
        "for formality in 'formal', 'informal':\n"
        "    print(translator.translate('Where are you going?', formality, control='tag')[0].text)"
    )
    translations = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", script, model], encoding="utf-8"
    )
    assert translations.splitlines() == ["어디에 가요?", "어디에 가?"]
    assert (model / "recipe.toml").read_bytes() == TINY.read_bytes()
    log = [json.loads(line) for line in (tmp_path / "pretrain" / "metrics.jsonl").read_text().splitlines()]
    assert log[-1]["loss"] < log[0]["loss"] / 2
    assert (tmp_path / "pretrain" / "loss.png").read_bytes().startswith(b"\x89PNG")

    info_log.clear()
    run_recipe(TINY, tmp_path)
    assert info_log.text.count("already finished") == 3


def test_killed_run_resumes_to_identical_weights(write_recipe, tmp_path, info_log):
    recipe = write_recipe(PRETRAIN + "steps = 90\nsave-every = 30")
    output_directory = tmp_path / "killed"
    with subprocess.Popen(
        [sys.executable, "-m", "teinei", "train", "run", recipe, "--out", output_directory]
    ) as process:
        while (
            process.poll() is None and not (output_directory / "pretrain" / "work" / "checkpoint.pt").exists()
        ):
            time.sleep(0.01)
        process.kill()
    assert not (output_directory / "pretrain" / "model").exists()

    resumed = run_recipe(recipe, output_directory)
    assert "pretrain: resuming at step" in info_log.text
    uninterrupted = run_recipe(recipe, tmp_path / "uninterrupted")
    np.testing.assert_equal(load_weights(resumed), load_weights(uninterrupted))
    assert (
        len({(model.parent / "pretrain" / "metrics.jsonl").read_text() for model in (resumed, uninterrupted)})
        == 1
    )


def test_distributed_training_matches_gradient_accumulation(write_recipe, tmp_path):
    settings = PRETRAIN + "steps = 10\ndropout = 0.0\n"
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1"]
    command = ["-m", "teinei", "train", "run", write_recipe(settings), "--out", tmp_path / "two"]
    output = subprocess.check_output([*torchrun, "--nproc-per-node", "2", *command], text=True)
    assert output.splitlines() == [str(tmp_path / "two" / "model")]

    expected_weights = load_weights(run_recipe(write_recipe(settings + "accumulate = 2"), tmp_path / "one"))
    for name, array in load_weights(tmp_path / "two" / "model").items():
        np.testing.assert_allclose(array, expected_weights[name], atol=2e-4, err_msg=name)


@pytest.mark.parametrize("family", LAYOUTS)
def test_each_family_learns_the_tags(family, write_recipe, tmp_path):
    create_tiny_checkpoint(family, tmp_path / "base")
    settings = 'steps = 100\nlearning-rate = 1e-2\nschedule = "linear"\nupsample = 1\nmarker-weight = 2.0'
    translator = Translator("de", run_recipe(write_recipe(ADAPT + settings, **ANNOTATED), tmp_path / "out"))
    translations = [
        translator.translate(SENTENCES[0], formality, control="tag")[0].text
        for formality in ("formal", "informal")
    ]
    assert translations == ["you", "old"]


def test_freeze_preserves_parameters(write_recipe, tmp_path):
    create_tiny_checkpoint("marian", tmp_path / "base")
    recipe = write_recipe(ADAPT + 'steps = 2\nfreeze = ["embeddings", "encoder"]', **ANNOTATED)
    before, after = load_weights(tmp_path / "base"), load_weights(run_recipe(recipe, tmp_path / "out"))
    changed = {name for name, old_array in before.items() if old_array.ndim == 2 and not np.array_equal(old_array, after[name][: len(old_array), : old_array.shape[1]])}  # fmt: skip
    assert {name.split(".")[1] for name in changed} == {"decoder"}


def test_run_rejects_overwriting_base_model(write_recipe, tmp_path):
    create_tiny_checkpoint("marian", tmp_path / "base")
    run_recipe(write_recipe(ADAPT + "steps = 1", **ANNOTATED), tmp_path / "out")
    second_recipe = write_recipe(ADAPT.replace('"base"', '"out/model"') + 'name = "more"')
    with pytest.raises(TeineiError, match="is this recipe's base"):
        run_recipe(second_recipe, tmp_path / "out")


def test_run_detects_changed_base_model(write_recipe, tmp_path):
    model = create_tiny_checkpoint("marian", tmp_path / "base")
    recipe = write_recipe(ADAPT + "steps = 1", **ANNOTATED)
    run_recipe(recipe, tmp_path / "out")
    model.final_logits_bias += 1
    model.save_pretrained(tmp_path / "base")
    with pytest.raises(TeineiError, match="other settings or data"):
        run_recipe(recipe, tmp_path / "out")


@pytest.mark.parametrize(
    ("scores", "best_round"), [([0.5, 0.7, 0.9, 0.8], 2), ([0.5, 0.5], 0), ([0.5, 1.0], 1)]
)
def test_rtl_stops_without_a_gain_and_keeps_the_best_round(
    write_recipe, tmp_path, monkeypatch, scores, best_round
):
    create_tiny_checkpoint("marian", tmp_path / "base")
    remaining_scores = iter(scores)
    monkeypatch.setattr(StageRunner, "_measure_accuracy", lambda *_: next(remaining_scores))
    rtl = '[[stage]]\nkind = "rtl"\nsources = { de = "a.en" }\nn-best = 2\nexact = true\nsteps = 1'
    output_directory = tmp_path / "out"
    model = run_recipe(write_recipe(f"{ADAPT}steps = 1\n{rtl}", **ANNOTATED), output_directory)
    assert json.loads((output_directory / "rtl" / "rounds.json").read_text()) == {
        "accepted": scores,
        "kept_round": best_round,
    }
    np.testing.assert_equal(
        load_weights(model),
        load_weights(output_directory / (f"rtl/round-{best_round}" if best_round else "adapt") / "model"),
    )
    assert load_manifest(model).tag_tokens == ["<informal>", "<formal>"]


@pytest.mark.parametrize("family", ["t5", "marian", "m2m100", "mbart50"])
def test_objective_matches_weighted_transformers_loss(family, tmp_path):
    network = create_tiny_checkpoint(family, tmp_path)
    source, target = [5, 6, 7, 2], [8, 9, 2]
    decoder_input = torch.tensor([[network.config.decoder_start_token_id, *target[:-1]]])
    logits = network(input_ids=torch.tensor([source]), decoder_input_ids=decoder_input).logits[0]
    losses = -logits.log_softmax(-1)[range(3), target]
    loss = Objective(network, 0.0, 3.0, None)({"source": [source], "target": [target], "markers": [[1]]})
    assert loss.item() == pytest.approx((losses @ torch.tensor([1.0, 3.0, 1.0])).item() / 5, rel=1e-4)


def test_deep_big_preset_matches_paper(tmp_path):
    model_config.write_config_from_preset(PRESETS["deep-big"], SENTENCES, ["de"], tmp_path / "config")
    config = AutoConfig.from_pretrained(tmp_path / "config")
    with torch.device("meta"):
        network = AutoModelForSeq2SeqLM.from_config(config)
    assert (len(network.get_encoder().layers), len(network.get_decoder().layers)) == (25, 6)
    assert network.num_parameters() - config.vocab_size * 1024 == 415_689_728


def test_loading_a_model_keeps_torch_thread_count(t5):
    script = (
        "import sys, torch, teinei; torch.set_num_threads(2);"
        "teinei.Translator('de', sys.argv[1]).translate('Hello.', 'formal'); print(torch.get_num_threads())"
    )
    assert subprocess.check_output([sys.executable, "-c", script, t5], text=True) == "2\n"
