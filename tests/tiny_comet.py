"""Writes a COMET checkpoint with random weights. It runs in COMET's own environment."""

import sys
from pathlib import Path

import pytorch_lightning
import torch
import yaml
from comet.models import RegressionMetric
from tokenizers import SentencePieceUnigramTokenizer
from transformers import XLMRobertaConfig, XLMRobertaTokenizerFast

output_directory = Path(sys.argv[1])
tokenizer = SentencePieceUnigramTokenizer()
tokenizer.train_from_iterator(
    ["Haben Sie Zeit?", "Where do you live?"],
    40,
    special_tokens=["<s>", "<pad>", "</s>", "<unk>"],
    unk_token="<unk>",
)
XLMRobertaTokenizerFast(tokenizer_object=tokenizer).save_pretrained(output_directory / "encoder")
XLMRobertaConfig(
    vocab_size=64, hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=16
).save_pretrained(output_directory / "encoder")

torch.manual_seed(0)
model = RegressionMetric(
    pretrained_model=str(output_directory / "encoder"), hidden_sizes=[8], load_pretrained_weights=False
)
(output_directory / "checkpoints").mkdir()
state = {
    "state_dict": model.state_dict(),
    "hyper_parameters": dict(model.hparams),
    "pytorch-lightning_version": pytorch_lightning.__version__,
}
torch.save(state, output_directory / "checkpoints" / "model.ckpt")
(output_directory / "hparams.yaml").write_text(
    yaml.safe_dump({**model.hparams, "class_identifier": "regression_metric"})
)
