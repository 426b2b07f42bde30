import json

import pytest
from test_every_language import SENTENCES

from teinei import TeineiError, detect, rewrite
from teinei.languages import list_languages

VERBS = ["kommst", "gehst", "bleibst", "wartest", "singst", "kochst", "spielst", "lachst"]
TIMES = ["heute", "morgen", "jetzt", "bald", "oft"]
INFORMAL = [f"{verb} du {time} ?" for verb in VERBS for time in TIMES]
FORMAL = [text.replace("est du", "en Sie").replace("st du", "en Sie") for text in INFORMAL]


@pytest.mark.parametrize("language", list_languages(), ids=lambda language: language.code)
def test_every_language_has_a_linear_judge(language):
    for formality in language.levels[:2]:
        text = rewrite(
            SENTENCES[language.code[:2]][0], language.code, formality, "Can you send me your address?"
        ).text
        detection = detect(text, language.code, "Can you send me your address?", judge="linear")
        assert detection.label.formality.satisfies(formality) and sum(
            detection.scores.values()
        ) == pytest.approx(1, abs=1e-5)
    assert detect("", language.code, judge="linear").label.formality in language.levels


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    transformers = pytest.importorskip("transformers", reason="needs the train extra")
    directory = tmp_path_factory.mktemp("encoder")
    words = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *sorted({*" ".join(INFORMAL + FORMAL).lower().split()}),
    ]
    transformers.BertTokenizer({word: index for index, word in enumerate(words)}).save_pretrained(directory)
    transformers.set_seed(0)
    config_overrides = {
        "hidden_size": 32,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "intermediate_size": 32,
    }
    transformers.BertModel(
        transformers.BertConfig(vocab_size=len(words), **config_overrides)
    ).save_pretrained(directory)
    return directory


def test_classifier_self_trains_and_accepts_iwslt_labels(encoder, tmp_path, capsys):
    from teinei.train.classifier import train_classifier

    rows = [
        f"{text},{label}"
        for label, texts in (("informal", INFORMAL), ("formal", FORMAL))
        for text in texts[::2]
    ]
    (tmp_path / "data.csv").write_text("\n".join(["text,label", *rows]))
    (tmp_path / "more.txt").write_text("\n".join(INFORMAL[1::2] + FORMAL[1::2]))
    config = tmp_path / "c.toml"
    settings = f'lang = "de"\nencoder = "{encoder}"\nlearning-rate = 5e-3\nbatch-size = 2\nepochs = 4\n[[data]]\npath = "data.csv"\n'
    config.write_text(settings)
    with pytest.raises(TeineiError, match="no honorific example"):
        train_classifier(config, tmp_path / "out")
    config.write_text(
        f'levels = 2\n{settings}[self-training]\ntext = "more.txt"\nconfidence = 0.6\nrounds = 1'
    )
    model = train_classifier(config, tmp_path / "out")
    assert capsys.readouterr().out == ""
    # The stored format, on which resuming depends.
    names = {path.name for path in model.parent.iterdir() if path.suffix != ".lock"}
    assert names == {"classifier.toml", "model", "round-0", "round-1"}
    assert (model / "recipe.toml").read_bytes() == config.read_bytes()
    assert list(json.loads((model / "training.json").read_text())) == ["dev_f1", "examples", "log"]
    assert [detect(texts[1], "de", judge=str(model)).label for texts in (INFORMAL, FORMAL)] == [
        "informal",
        "formal",
    ]
    initial_count, self_trained_count = (
        json.loads((tmp_path / f"out/round-{round_number}/training.json").read_text())["examples"]
        for round_number in (0, 1)
    )
    assert self_trained_count > initial_count

    model_config = json.loads((model / "config.json").read_text())
    model_config |= {"id2label": {0: "LABEL_0", 1: "LABEL_1"}, "label2id": {"LABEL_0": 0, "LABEL_1": 1}}
    (tmp_path / "out/round-0/config.json").write_text(json.dumps(model_config))
    assert detect(INFORMAL[1], "de", judge=str(tmp_path / "out/round-0")).label == "informal"

    config.write_text(f"levels = 2\n{settings}")
    with pytest.raises(TeineiError, match="other settings"):
        train_classifier(config, tmp_path / "out")


def test_detect_rejects_untrained_encoder(encoder):
    with pytest.raises(TeineiError, match="no trained classifier"):
        detect("Hallo", "de", judge=str(encoder))
