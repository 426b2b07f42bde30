import json

import pytest

torch = pytest.importorskip("torch", reason="needs the train extra")
transformers = pytest.importorskip("transformers", reason="needs the train extra")

from safetensors.torch import load_file  # noqa: E402

from teinei import TeineiError  # noqa: E402
from teinei.grammar.tags import Tag, WordTags  # noqa: E402
from teinei.tagger.encoding import Vocabulary  # noqa: E402
from teinei.tagger.model import Tagger  # noqa: E402
from teinei.train.tagger import distillation  # noqa: E402
from teinei.train.tagger.batches import create_batches  # noqa: E402
from teinei.train.tagger.bitext_labels import label_contrastive, label_pairs  # noqa: E402
from teinei.train.tagger.examples import ANY_TAG, NO_ADDRESS, TaggedExample  # noqa: E402
from teinei.train.tagger.networks import Student, StudentShape  # noqa: E402
from teinei.train.tagger.run import train_tagger  # noqa: E402
from teinei.train.tagger.treebank_labels import label_treebank  # noqa: E402

PAIRS = [
    ("Open the door.", "Öffnen Sie die Tür."),
    ("Close the door.", "Schließen Sie die Tür."),
    ("Do you have your ticket?", "Hast du dein Ticket?"),
    ("The door is open.", "Die Tür ist offen."),
]
TREEBANK = """# text = Dímelo ahora
1-3\tDímelo\t_\t_\t_\t_\t_\t_\t_\t_
1\tDí\tdecir\tVERB\t_\tMood=Imp|Number=Sing|Person=2\t0\troot\t_\t_
2\tme\tyo\tPRON\t_\tPerson=1\t1\tiobj\t_\t_
3\tlo\tél\tPRON\t_\tPerson=3\t1\tobj\t_\t_
4\tahora\tahora\tADV\t_\t_\t1\tadvmod\t_\t_

# text = Ana canta
1\tAna\tAna\tPROPN\t_\t_\t2\tnsubj\t_\t_
2\tcanta\tcantar\tVERB\t_\tMood=Ind|Number=Sing|Person=3\t0\troot\t_\t_
"""


def list_labels(example):
    return {
        token: [tag.name for tag in Tag if tag_set >> tag & 1]
        for token, tag_set in zip(example.tokens, example.tag_sets, strict=True)
        if tag_set not in (NO_ADDRESS, ANY_TAG)
    }


@pytest.fixture
def write_config(tmp_path):
    words = sorted({word for _, text in PAIRS for word in text[:-1].split()} | {"Öffne", "Schließe", "und"})
    pieces = ["<s>", "<unk>", "▁", *(f"▁{word}" for word in words), *sorted(set("".join(words) + ".?"))]
    config = transformers.BertConfig(
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
    )
    transformers.BertModel(config).save_pretrained(tmp_path / "base")
    tokenizer = {"model": {"vocab": [[piece, -1.0] for piece in pieces]}}
    (tmp_path / "base" / "tokenizer.json").write_text(json.dumps(tokenizer))
    (tmp_path / "de.tsv").write_text("".join(f"{english}\t{text}\n" for english, text in PAIRS * 3), "utf-8")

    def write(settings):
        (tmp_path / "tagger.toml").write_text(
            f'encoder = "base"\nlayers = 1\nwidth = 64\nfeed-forward-width = 32\n{settings}\n'
            'data = [{ lang = "de", bitext = "de.tsv" }]\n[conjunctions]\nde = ["und"]'
        )
        return tmp_path / "tagger.toml"

    return write


def test_rewrite_labels_its_input_and_its_output():
    assert list(map(list_labels, label_pairs("de", PAIRS[2:]))) == [
        {"Hast": ["INFORMAL"], "du": ["INFORMAL"], "dein": ["INFORMAL"]},
        {"Haben": ["FORMAL"], "Sie": ["FORMAL"], "Ihr": ["FORMAL"]},
        {},
    ]


def test_annotations_label_only_the_words_that_differ():
    from teinei.corpora.cocoa import REGISTERS, ContrastiveCorpus

    annotated = dict(zip(REGISTERS, (["[F]Ya sabe[/F]."], ["[F]Ya sabes[/F]."]), strict=True))
    assert list(map(list_labels, label_contrastive("es", ContrastiveCorpus(["You know."], annotated)))) == [
        {"sabe": ["FORMAL", "FORMAL_IMPERATIVE"]},
        {"sabes": ["INFORMAL", "INFORMAL_IMPERATIVE"]},
    ]


def test_treebank_labels_person_and_mood(tmp_path):
    (tmp_path / "es.conllu").write_bytes(b"\xef\xbb\xbf" + TREEBANK.replace("\n", "\r\n").encode())
    (example,) = label_treebank("es", tmp_path / "es.conllu")
    assert example.tokens == ["Dímelo", "ahora", "Ana", "canta"]
    assert example.tag_sets[1:] == [NO_ADDRESS] * 3
    assert example.tag_sets[0] >> Tag.INFORMAL_IMPERATIVE & 1


@pytest.mark.parametrize("teacher_epochs", [0, 25])
def test_trained_tagger_runs_as_its_network_does(write_config, tmp_path, teacher_epochs):
    config = write_config(f"epochs = 25.0\nteacher-epochs = {teacher_epochs}.0\nteacher-learning-rate = 1e-2")
    model = train_tagger(config, tmp_path / "run")
    tokens = ["Hast", "du", "dein", "Ticket", "?"]
    tags = WordTags(lambda: Tagger(model).tag_words("de", " ".join(tokens)))
    assert [tags.find_tag(word.start, 0.5) for word in tags.words] == [*[Tag.INFORMAL] * 3, Tag.NO_ADDRESS]

    vocabulary = Vocabulary.load(model)
    student = Student(len(vocabulary.pieces), StudentShape(1, 64, 32)).eval()
    student.load_state_dict(load_file(tmp_path / "run" / "student.safetensors"))
    (batch,) = create_batches([TaggedExample("de", tokens, [1] * 5)], vocabulary, 64, "cpu")
    actual = torch.tensor([word.probabilities for word in tags.words]).float()
    assert torch.allclose(actual, student(batch).exp()[0, 1:5], atol=0.02)

    with pytest.raises(TeineiError, match="other settings"):
        train_tagger(write_config("epochs = 1.0"), tmp_path / "run")


def test_interrupted_training_resumes_to_the_same_weights(write_config, tmp_path, monkeypatch):
    config = write_config("epochs = 3.0\nteacher-epochs = 0.0\ndropout = 0.0")
    train_tagger(config, tmp_path / "whole")
    track_progress = distillation.track_progress

    def interrupt_steps(steps, *args, **kwargs):
        yield from (next(steps) for _ in range(4))
        raise KeyboardInterrupt

    monkeypatch.setattr(distillation, "_CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(distillation, "track_progress", interrupt_steps)
    with pytest.raises(KeyboardInterrupt):
        train_tagger(config, tmp_path / "resumed")
    assert (tmp_path / "resumed" / "student.pt").exists()
    monkeypatch.setattr(distillation, "track_progress", track_progress)
    train_tagger(config, tmp_path / "resumed")
    whole, resumed = (load_file(tmp_path / name / "student.safetensors") for name in ("whole", "resumed"))
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)
