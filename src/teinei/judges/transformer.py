"""A fine-tuned encoder as a judge: one from `teinei train classifier`, or the IWSLT organisers'."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging

from teinei.errors import TeineiError
from teinei.judges.base import select_label
from teinei.types import Detection, Formality

_BATCH_SIZE = 32
_MAX_TOKENS = 512
_LEVELS_BY_LABELS = {
    ("label_0", "label_1"): ("informal", "formal"),
    ("formal", "informal"): ("formal", "informal"),
    ("formal", "honorific", "informal"): ("formal", "honorific", "informal"),
    ("formal", "informal", "polite"): ("honorific", "informal", "formal"),  # the Japanese paper's names
}


def load_encoder(directory: Path, name: str, **config: Any) -> tuple[Any, Any, set[str]]:
    """Return the tokenizer, the classifier and the names of the weights missing from `directory`.

    `name` is for error messages, and `config` is passed to `from_pretrained`.
    """
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        tokenizer = AutoTokenizer.from_pretrained(directory, trust_remote_code=False)
        model, report = AutoModelForSequenceClassification.from_pretrained(
            directory, trust_remote_code=False, output_loading_info=True, **config
        )
    except Exception as error:  # transformers, tokenizers and safetensors share no base class
        raise TeineiError(f"cannot load {name} as a Hugging Face encoder ({str(error)[:200]})") from error
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise TeineiError(f"{name} has no tokenizer files: copy them from its base encoder")
    return tokenizer, model, set(report["missing_keys"])


class TransformerJudge:
    def __init__(self, directory: Path, name: str) -> None:
        self.name = name
        self._tokenizer, model, missing_weights = load_encoder(directory, name)
        if missing_weights:
            raise TeineiError(f"{name} has no trained classifier: make one with teinei train classifier")
        self._model = model.to("cuda" if torch.cuda.is_available() else "cpu").eval()
        labels = [label.lower() for _, label in sorted(model.config.id2label.items())]
        sorted_labels = tuple(sorted(labels))
        if sorted_labels not in _LEVELS_BY_LABELS:
            raise TeineiError(f"{name} has the labels {', '.join(labels)}: id2label must have level names")
        self._levels = [
            Formality(_LEVELS_BY_LABELS[sorted_labels][sorted_labels.index(label)]) for label in labels
        ]
        self._max_tokens = min(_MAX_TOKENS, model.config.max_position_embeddings - 2)

    def judge(self, texts: Sequence[str], sources: Sequence[str | None] | None = None) -> list[Detection]:
        sorted_indices = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        detections: dict[int, Detection] = {}
        for start in range(0, len(sorted_indices), _BATCH_SIZE):
            batch = sorted_indices[start : start + _BATCH_SIZE]
            tokens = self._tokenizer(
                [unicodedata.normalize("NFC", texts[index]) for index in batch],
                padding=True,
                truncation=True,
                max_length=self._max_tokens,
                return_tensors="pt",
            )
            with torch.inference_mode():
                logits = self._model(**tokens.to(self._model.device)).logits
            for index, row in zip(batch, logits.softmax(-1).tolist(), strict=True):
                scores = dict(sorted(zip(self._levels, row, strict=True)))
                detections[index] = Detection(select_label(scores), scores)
        return [detections[index] for index in range(len(texts))]
