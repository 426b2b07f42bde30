"""Each model family on a tiny random checkpoint, against transformers and the official converter."""

import io
import json
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import ctranslate2
import numpy as np
import pytest
import sentencepiece

from teinei import TeineiError, Translator
from teinei.models.codec import Codec, find_language_token
from teinei.models.convert import convert_checkpoint
from teinei.models.manifest import load_manifest
from teinei.models.store import open_model
from teinei.models.vocabulary import read_vocabulary
from teinei.models.weights import read_weights
from teinei.storage import build_once

SENTENCES = ["Where do you live?", "The old bridge was closed for repairs.", "Please send me your address."]
SIZES = {"d_model": 16, "encoder_layers": 2, "decoder_layers": 1, "encoder_attention_heads": 2, "decoder_attention_heads": 2, "encoder_ffn_dim": 32, "decoder_ffn_dim": 32, "max_position_embeddings": 128, "scale_embedding": True, "init_std": 0.3}  # fmt: skip
# family: pieces file, language tokens, what starts the source and the target for English to German
LAYOUTS = {
    "marian": ("source.spm", [">>deu<<", ">>nld<<"], [">>deu<<"], []),
    "m2m100": ("sentencepiece.bpe.model", ["__de__", "__en__"], ["__en__"], ["__de__"]),
    "nllb": ("sentencepiece.bpe.model", ["deu_Latn", "eng_Latn"], ["eng_Latn"], ["deu_Latn"]),
    "mbart50": ("sentencepiece.bpe.model", ["de_DE", "en_XX"], ["en_XX"], ["de_DE"]),
    "t5": ("spiece.model", [], None, []),
}


@pytest.fixture(autouse=True)
def isolated_cache(request, tmp_path, monkeypatch):
    if "t5" not in request.fixturenames:
        monkeypatch.setenv("TEINEI_CACHE", str(tmp_path / "cache"))


def create_tiny_checkpoint(family, directory):
    torch = pytest.importorskip("torch", reason="needs the train extra")
    import transformers

    pieces_file, languages, _, _ = LAYOUTS[family]
    proto = io.BytesIO()
    ids = {"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1} if family == "t5" else {}
    text = [*SENTENCES, "translate English to German:"]
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(text),
        model_writer=proto,
        vocab_size=40,
        model_type="bpe",
        minloglevel=2,
        **ids,
    )
    processor = sentencepiece.SentencePieceProcessor(model_proto=proto.getvalue())
    words = [processor.id_to_piece(index) for index in range(3, 40)]
    size = 44 + len(languages)
    torch.manual_seed(0)
    if family == "t5":
        config = transformers.T5Config(
            vocab_size=size,
            d_model=16,
            d_kv=8,
            d_ff=32,
            num_layers=2,
            num_heads=2,
            feed_forward_proj="gated-gelu",
            decoder_start_token_id=0,
        )
    elif family == "marian":
        size = len(vocabulary := ["</s>", "<unk>", *words, *languages, "<pad>"])
        config = transformers.MarianConfig(
            vocab_size=size, pad_token_id=size - 1, decoder_start_token_id=size - 1, eos_token_id=0, **SIZES
        )
    else:
        vocabulary = ["<s>", "<pad>", "</s>", "<unk>", *words]
        config_class = transformers.MBartConfig if family == "mbart50" else transformers.M2M100Config
        config = config_class(vocab_size=size, decoder_start_token_id=2, **SIZES)
    model = transformers.AutoModelForSeq2SeqLM.from_config(config).eval()
    model.save_pretrained(directory)
    (directory / pieces_file).write_bytes(proto.getvalue())
    if family in ("marian", "m2m100"):
        (directory / "vocab.json").write_text(
            json.dumps({token: index for index, token in enumerate(vocabulary)})
        )
    if family == "marian":
        shutil.copy(directory / "source.spm", directory / "target.spm")
    else:
        (directory / "special_tokens_map.json").write_text(
            json.dumps({"additional_special_tokens": languages})
        )
    return model


@pytest.mark.parametrize("family", LAYOUTS)
def test_converted_model_matches_original_scores(family, tmp_path):
    model = create_tiny_checkpoint(family, tmp_path)
    import torch

    manifest = load_manifest(tmp_path)
    assert manifest.family == family
    codec = Codec(tmp_path, manifest, "en", "de")
    _, _, source_prefix, target_prefix = LAYOUTS[family]
    assert codec.target_prefix == target_prefix
    assert source_prefix in (None, codec.source_prefix)

    (output_directory := tmp_path / "converted").mkdir()
    convert_checkpoint(tmp_path, family, output_directory, quantization="float32")
    source, target = codec.encode_source(SENTENCES[0]), codec.encode_target(SENTENCES[2])
    actual = ctranslate2.Translator(str(output_directory)).score_batch([source], [target])[0].log_probs

    vocabulary = read_vocabulary(tmp_path, family, model.config.vocab_size)
    inputs, labels = ([vocabulary.index(token) for token in tokens] for tokens in (source, [*target, "</s>"]))
    with torch.no_grad():
        decoder_input = torch.tensor([[model.config.decoder_start_token_id, *labels[:-1]]])
        logits = model(input_ids=torch.tensor([inputs]), decoder_input_ids=decoder_input).logits[0]
    if family == "marian":
        logits[:, model.config.pad_token_id] = -1e4
    assert actual == pytest.approx(logits.log_softmax(-1)[range(len(labels)), labels].tolist(), abs=1e-3)
    assert Translator("de", tmp_path).translate(SENTENCES[0], "formal")[0].text


def test_t5_translates_like_the_official_conversion(t5, tmp_path):
    pytest.importorskip("torch", reason="needs the train extra")
    from teinei.models.hub import resolve_checkpoint_directory

    ctranslate2.converters.TransformersConverter(str(resolve_checkpoint_directory(t5))).convert(
        str(tmp_path / "official"), quantization="int8"
    )
    model = open_model(t5)
    sources = list(map(Codec(model.directory, model.manifest, "en", "de").encode_source, SENTENCES))
    actual_hypotheses, expected_hypotheses = (
        [result.hypotheses for result in ctranslate2.Translator(str(directory)).translate_batch(sources)]
        for directory in (model.directory, tmp_path / "official")
    )
    assert actual_hypotheses == expected_hypotheses


def test_translator_loads_quickmt_directory(t5, tmp_path):
    directory = tmp_path / "quickmt-en-de"
    shutil.copytree(open_model(t5).directory, directory, ignore=shutil.ignore_patterns("teinei.json"))
    shutil.copy(directory / "spiece.model", directory / "src.spm.model")
    (directory / "spiece.model").rename(directory / "tgt.spm.model")
    vocabulary = directory / "shared_vocabulary.json"
    vocabulary.write_text(vocabulary.read_text().replace("extra_id", "spare"))
    assert open_model(str(directory)).manifest.family == "plain"
    assert Translator("de", directory).engine.draft(
        ["translate English to German: The house is old."], None
    ) == ["Das Haus ist alt."]
    with pytest.raises(TeineiError, match="does not translate into fr"):
        Translator("fr", directory)


@pytest.mark.parametrize("is_zipped", [True, False])
def test_pickled_weights_are_read_without_torch(is_zipped, tmp_path):
    torch = pytest.importorskip("torch", reason="needs the train extra")
    shared = torch.arange(12.0).reshape(3, 4)
    state = torch.nn.Linear(2, 2).state_dict() | {
        "a": shared,
        "view": shared.T[1:],
        "half": shared.half(),
        "brain": shared.bfloat16(),
    }
    torch.save(state, tmp_path / "pytorch_model.bin", _use_new_zipfile_serialization=is_zipped)
    weights = read_weights(tmp_path)
    for name, tensor in state.items():
        np.testing.assert_array_equal(weights[name], tensor.float().numpy())


def test_read_weights_rejects_pickled_function(tmp_path):
    (tmp_path / "pytorch_model.bin").write_bytes(pickle.dumps(print))
    with pytest.raises(TeineiError, match="not a tensor"):
        read_weights(tmp_path)


@pytest.mark.parametrize(
    ("lang", "tokens", "expected"),
    [
        ("pt-PT", [">>pob<<", ">>por<<"], ">>por<<"),
        ("pt-BR", [">>por<<", ">>pob<<"], ">>pob<<"),
        ("pt-BR", ["eng_Latn", "por_Latn"], "por_Latn"),
        ("ru", [">>bel<<", ">>rus<<"], ">>rus<<"),
        ("pl", ["pt_XX", "pl_PL"], "pl_PL"),
        ("zho_Hant", ["zho_Hans", "zho_Hant"], "zho_Hant"),
        ("ko", ["__ja__"], None),
    ],
)
def test_find_language_token(lang, tokens, expected):
    assert find_language_token(lang, tokens) == expected


def test_interrupted_build_leaves_no_entry(tmp_path):
    def interrupt_build(path):
        path.write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_once(tmp_path / "entry", interrupt_build)
    assert build_once(tmp_path / "entry", lambda path: path.write_text("whole")).read_text() == "whole"


def test_concurrent_runs_build_once(tmp_path):
    builds = []
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda _: build_once(tmp_path / "entry", lambda path: builds.append(path.write_text("x"))),
                range(8),
            )
        )
    assert len(builds) == 1
