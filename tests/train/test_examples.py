"""The training loop's inputs: the mix, the marker tokens, the batches and RTL's selection."""

from collections import Counter

import numpy as np
import pytest
from fakes import TableEngine

pytest.importorskip("torch", reason="needs the train extra")

from teinei.train import mix
from teinei.train.batches import BatchSchedule, compute_language_quotas
from teinei.train.encoding import find_marker_positions
from teinei.train.examples import AnnotatedSegment, build_annotated_examples
from teinei.train.recipe import load_recipe
from teinei.train.rtl import HypothesisSelector
from teinei.train.synthetic import generate_minimal_pairs
from teinei.train.workspace import Workspace
from teinei.types import Formality

FORMAL, INFORMAL = Formality.FORMAL, Formality.INFORMAL
RECIPE = """
    base = "."
    corpus = [{ lang = "de", tsv = "de.tsv" }, { lang = "fr", tsv = "fr.tsv" }]
    annotated = [{ lang = "de", source = "a.en", formal = "formal.de", informal = "informal.de" }]
    [[stage]]
    kind = "adapt"
    """
FILES = {
    "de_tsv": [f"Room {number} is free.\tZimmer {number} ist frei." for number in range(200)]
    + [f"Do you have room {number}?\tHaben Sie Zimmer {number}?" for number in range(200)],
    "fr_tsv": [f"Do you have room {number}?\tAs-tu la chambre {number} ?" for number in range(200)],
    "a_en": [f"Are you {number}?" for number in range(20)],
    "formal_de": [f"[F]Sind Sie[/F] {number}?" for number in range(20)],
    "informal_de": [f"[F]Bist du[/F] {number}?" for number in range(20)],
}


@pytest.fixture
def build_mix(write_recipe, tmp_path):
    def build(extra_settings=""):
        recipe = load_recipe(write_recipe(RECIPE + extra_settings, **FILES), tmp_path)
        directory = tmp_path / recipe.stage[-1].name
        mix.write_mix(recipe, recipe.stage[-1], Workspace(recipe, tmp_path).read_bitext, directory)
        return mix.read_examples(directory / mix.TRAIN_FILE), mix.read_examples(directory / mix.DEV_FILE)

    return build


def test_default_mix_matches_paper(build_mix):
    train, dev = build_mix()
    tagged = [example for example in train if example.formality]
    assert Counter((example.lang, example.formality) for example in train) == {
        ("de", FORMAL): 75,
        ("de", INFORMAL): 75,
        ("de", None): 75,
        ("fr", None): 75,
    }
    assert set(Counter(tagged).values()) == {5}
    assert len(dev) == 10
    assert not {example.source for example in dev} & {example.source for example in tagged}
    assert not any("[F]" in example.target for example in train)
    assert build_mix('[[stage]]\nkind = "rtl"\nsources = { fr = "a.en" }') == (train, dev)


def test_mix_tags_only_neutral_general_text(build_mix):
    train, dev = build_mix("upsample = 0\nsynthetic = 40\nlanguages = ['de']")
    assert Counter(example.lang for example in train + dev if example.contrast) == {"de": 80}
    general = [example for example in train if not example.contrast]
    assert {example.formality for example in general if "you" in example.source} == {None}
    assert {example.formality for example in general if "you" not in example.source} == {
        None,
        FORMAL,
        INFORMAL,
    }


def test_synthetic_pairs_verify_in_both_registers():
    pairs = [
        ("It rains.", "Es regnet."),
        ("You need a ticket.", "Man braucht eine Karte."),
        ("Where do you live?", "Wo wohnen Sie?"),
    ]
    examples = generate_minimal_pairs("de", pairs, 10, honorific=False)
    assert [(example.formality, example.target, example.contrast) for example in examples] == [
        (FORMAL, "Wo wohnen Sie?", "Wo wohnst du?"),
        (INFORMAL, "Wo wohnst du?", "Wo wohnen Sie?"),
    ]


def test_annotated_segment_splits_only_with_equal_sentence_counts():
    def get_sources(*segment):
        return [
            example.source
            for example in build_annotated_examples("de", [AnnotatedSegment(*segment)])
            if example.formality is FORMAL
        ]

    assert get_sources("Stop. Come here.", "Halt. Kommen Sie her.", "Halt. Komm her.") == [
        "Stop.",
        "Come here.",
    ]
    assert get_sources("Stop. Come here.", "Halt, kommen Sie her.", "Halt. Komm her.") == ["Stop. Come here."]


@pytest.mark.parametrize(
    ("tokens", "contrast", "positions"),
    [
        ("Wo wohnst du ? </s>", "Wo wohnen Sie ? </s>", [1, 2]),
        ("가 ? </s>", "가 요 ? </s>", [1]),
        ("a b", "a b", []),
    ],
)
def test_find_marker_positions(tokens, contrast, positions):
    assert find_marker_positions(tokens.split(), contrast.split()) == positions


def test_epoch_yields_each_row_once_within_batch_tokens():
    lengths = np.random.default_rng(0).integers(1, 60, 500)
    schedule = BatchSchedule(lengths, [400, 100], 1.0, 200, seed=1)
    first, second = (list(schedule.iter_epoch(number)) for number in (0, 1))
    assert sorted(np.concatenate(first)) == list(range(500))
    assert max(len(batch) * lengths[batch].max() for batch in first) <= 200
    assert np.concatenate(first).tolist() != np.concatenate(second).tolist()


def test_temperature_upsamples_smaller_language():
    assert compute_language_quotas([3200, 100], 1) == [3200, 100]
    assert compute_language_quotas([3200, 100], 5) == [2200, 1100]


FILLER = [f"Kommen Sie um {hour}?" for hour in range(20)]
HYPOTHESES = {
    "Are you coming?": [*FILLER, "Kommst du?", "Bist du dabei?"],
    "Do you smoke?": ["Rauchen Sie?"],
}


@pytest.mark.parametrize(
    ("settings", "phrases", "informal"),
    [
        ("", [], ["Kommst du?"]),
        ("", ["Bist du"], ["Bist du dabei?"]),
        ("n-best = 20", [], []),
        ("exact = true", [], ["Kommst du?", "Rauchen Sie?"]),
    ],
)
def test_rtl_selects_first_acceptable_hypothesis(write_recipe, tmp_path, settings, phrases, informal):
    text = RECIPE + f'[[stage]]\nkind = "rtl"\nsources = {{ de = "test.en" }}\n{settings}'
    stage = load_recipe(write_recipe(text, **FILES, test_en=HYPOTHESES), tmp_path).stage[-1]
    selector = HypothesisSelector(stage, TableEngine(HYPOTHESES), "de", {FORMAL: [], INFORMAL: phrases})
    selected = list(selector.select_examples())
    assert [example.target for example in selected if example.formality is INFORMAL] == informal
    assert [example.target for example in selected if example.formality is FORMAL] == [
        FILLER[0],
        "Rauchen Sie?",
    ]
    assert selector.compute_accuracy() == 0.5
