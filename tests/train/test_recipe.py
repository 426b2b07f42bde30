import re
import shutil
from pathlib import Path

import pytest

pytest.importorskip("torch", reason="needs the train extra")

from teinei import TeineiError
from teinei.train.recipe import load_recipe
from teinei.train.run import run_recipe

RECIPES = Path(__file__).parents[2] / "recipes"
CORPUS = 'corpus = [{ lang = "DE", tsv = "pairs.tsv" }]\n'
SCRATCH = f'preset = "tiny"\n{CORPUS}'
PRETRAIN = '[[stage]]\nkind = "pretrain"\n'
ADAPT = '[[stage]]\nkind = "adapt"\nsynthetic = 9\n'
RTL = '[[stage]]\nkind = "rtl"\nsources = { de = "pairs.tsv" }\n'


def test_recipe_defaults_match_paper(write_recipe, tmp_path):
    path = write_recipe(SCRATCH + PRETRAIN + ADAPT + RTL, pairs_tsv=[])
    pretrain, adapt, rtl = load_recipe(path, tmp_path).stage

    def get_optimizer_settings(stage):
        return stage.warmup, stage.batch_tokens, stage.learning_rate, stage.label_smoothing, stage.dropout

    assert get_optimizer_settings(pretrain) == (4000, 4096, 5e-4, 0.1, 0.1)
    assert get_optimizer_settings(adapt) == get_optimizer_settings(rtl) == (0, 1024, 3e-5, 0.1, 0.3)
    assert pretrain.betas == adapt.betas == [0.9, 0.98]
    assert (adapt.upsample, adapt.general, adapt.dev_share, rtl.n_best) == (5, 1, 0.25, 100)
    assert (adapt.start, rtl.start, rtl.synthetic) == ("pretrain", "adapt", 9)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("preset = ", "not valid TOML"),
        ("", "nothing to do"),
        (CORPUS + PRETRAIN, "either base"),
        ('stage = "adapt"', "stage: Input should be a valid list"),
        (SCRATCH + PRETRAIN + "learning_rte = 1", "learning_rte: unknown setting"),
        (SCRATCH + PRETRAIN + "steps = 0", "steps: Input should be greater than 0, got 0"),
        (SCRATCH + PRETRAIN + "learning-rate = nan", "finite"),
        (SCRATCH + PRETRAIN + "steps = 5\nepochs = 1", "both steps and epochs"),
        (SCRATCH + PRETRAIN + 'name = "../up"', "name: String should match"),
        (SCRATCH + PRETRAIN + 'languages = ["ko"]', "no data for ko"),
        (SCRATCH + PRETRAIN + 'start = "later"', "starts from 'later'"),
        (SCRATCH + PRETRAIN * 2, "'pretrain' is reserved or already used"),
        (SCRATCH + ADAPT, "random weights"),
        (SCRATCH + PRETRAIN + '[[stage]]\nkind = "adapt"', "nothing to learn the tags from"),
        (SCRATCH + PRETRAIN + RTL + "synthetic = 9", "put an adapt stage before it"),
        (SCRATCH.replace("pairs", "absent") + PRETRAIN, "no such file"),
        (SCRATCH.replace("DE", "tlh") + PRETRAIN, "tlh"),
        (SCRATCH.replace("tsv =", "source =") + PRETRAIN, "set tsv, or source and target"),
        (f'base = "./absent"\n{CORPUS}{ADAPT}', "no such model directory"),
    ],
)
def test_invalid_recipe_raises_before_writing_output(write_recipe, tmp_path, text, message):
    with pytest.raises(TeineiError, match=re.escape(message)):
        run_recipe(write_recipe(text, pairs_tsv=["Hello.\tHallo."]), tmp_path / "out")
    assert not list(tmp_path.glob("out/[a-z]*"))


@pytest.mark.parametrize(
    "name", ["t5-small", "test-model", "tiny", *(recipe.stem for recipe in RECIPES.glob("paper-*"))]
)
def test_shipped_recipe_is_valid(name, tmp_path):
    path = Path(shutil.copy(RECIPES / f"{name}.toml", tmp_path))
    (tmp_path / "data").mkdir()
    for relative_path in re.findall(r'"(data/[^"]+)"', path.read_text("utf-8")):
        (tmp_path / relative_path).touch() if "." in relative_path else (tmp_path / relative_path).mkdir(
            exist_ok=True
        )
    assert load_recipe(path, tmp_path).stage[-1].kind in ("adapt", "rtl")


def test_run_preserves_unrelated_directory(write_recipe, tmp_path):
    path = write_recipe(SCRATCH + PRETRAIN, pairs_tsv=["Hello.\tHallo."])
    for name in ("model", "pretrain"):
        (user_directory := tmp_path / f"has-{name}" / name).mkdir(parents=True)
        (user_directory / "notes.txt").write_text("mine")
        with pytest.raises(TeineiError, match="pass another `output_directory`"):
            run_recipe(path, user_directory.parent)
        assert (user_directory / "notes.txt").read_text() == "mine"
