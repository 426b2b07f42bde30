"""Loading, creating and saving the network, and its loss."""

import shutil
from pathlib import Path
from typing import Any

import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModelForSeq2SeqLM
from transformers.utils import logging

from teinei.errors import TeineiError
from teinei.train.recipe import TrainingSettings

logging.set_verbosity_error()
logging.disable_progress_bar()


def load_network(config_directory: Path, weights_directory: Path | None, settings: TrainingSettings) -> Any:
    """Load `weights_directory` with an embedding for each new tag, or with None initialise at random."""
    config = AutoConfig.from_pretrained(weights_directory or config_directory)
    config.update({"dropout_rate" if hasattr(config, "dropout_rate") else "dropout": settings.dropout})
    if hasattr(config, "encoder_layerdrop"):  # a skipped layer would stall the other processes
        config.update({"encoder_layerdrop": 0.0, "decoder_layerdrop": 0.0})
    if weights_directory is None:
        network = AutoModelForSeq2SeqLM.from_config(config)
    else:
        try:
            network = AutoModelForSeq2SeqLM.from_pretrained(
                weights_directory, config=config, dtype=torch.float32
            )
        except Exception as error:  # safetensors, pickle and transformers share no base class
            raise TeineiError(
                f"{weights_directory}: cannot read the weights ({error}): download the model again"
            ) from error
        _extend_embeddings(network, AutoConfig.from_pretrained(config_directory).vocab_size)
    embeddings = [network.get_input_embeddings(), network.get_output_embeddings()]
    if "encoder" in settings.freeze:
        shared_ids = {id(layer.weight) for layer in embeddings}
        for parameter in network.get_encoder().parameters():
            parameter.requires_grad &= id(parameter) in shared_ids
    if "embeddings" in settings.freeze:
        for layer in embeddings:
            layer.requires_grad_(False)
    return network


def _extend_embeddings(network: Any, size: int) -> None:
    """Sample new embeddings from the distribution of the old, so that tags differ even when frozen."""
    old_size = len(network.get_input_embeddings().weight)
    if size > old_size:
        rows = network.resize_token_embeddings(size, mean_resizing=False).weight.data
        deviation, mean = torch.std_mean(rows[:old_size], dim=0)
        rows[old_size:] = mean + deviation * torch.randn_like(rows[old_size:])


def save_network(network: Any, config_directory: Path, recipe_file: Path, output_directory: Path) -> None:
    shutil.copytree(config_directory, output_directory)
    network.save_pretrained(output_directory)
    shutil.copyfile(recipe_file, output_directory / "recipe.toml")


class Objective(torch.nn.Module):
    """Cross-entropy with label smoothing, in which a marker token counts `marker_weight` times."""

    def __init__(self, network: Any, smoothing: float, marker_weight: float, target_ids: list[int] | None):
        """`target_ids`, in ascending order, restricts the softmax to those rows of the vocabulary."""
        super().__init__()
        self.network = network
        self.smoothing = smoothing
        self.marker_weight = marker_weight
        self.target_ids = torch.tensor(target_ids) if target_ids else None

    def forward(self, rows: dict[str, list[list[int]]]) -> Any:
        network, config = self.network, self.network.config
        start_id = config.decoder_start_token_id
        start_id = config.eos_token_id if start_id is None else start_id
        source, source_mask = self._pad_rows(rows["source"])
        decoder_input, target_mask = self._pad_rows([[start_id, *target[:-1]] for target in rows["target"]])
        weights = torch.ones(target_mask.shape)
        for row, markers in enumerate(rows["markers"]):
            weights[row, markers] = self.marker_weight
        weights = weights.to(network.device)[target_mask]
        labels = self._pad_rows(rows["target"])[0][target_mask]

        encoder_states = network.get_encoder()(input_ids=source, attention_mask=source_mask)[0]
        states = network.get_decoder()(
            input_ids=decoder_input,
            encoder_hidden_states=encoder_states,
            encoder_attention_mask=source_mask,
            use_cache=False,
        )[0][target_mask]
        if getattr(config, "scale_decoder_outputs", False):
            states = states * config.d_model**-0.5
        projection, bias = network.get_output_embeddings().weight, getattr(network, "final_logits_bias", None)
        if self.target_ids is not None:
            target_ids = self.target_ids.to(network.device)
            projection, bias = projection[target_ids], None if bias is None else bias[:, target_ids]
            labels = torch.searchsorted(target_ids, labels)
        logits = functional.linear(states, projection, None if bias is None else bias[0])
        smoothing = self.smoothing * self.training
        losses = functional.cross_entropy(logits, labels, reduction="none", label_smoothing=smoothing)
        return (losses * weights).sum() / weights.sum()

    def _pad_rows(self, rows: list[list[int]]) -> tuple[Any, Any]:
        ids = pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=-1)
        ids = ids.to(self.network.device)
        return ids.masked_fill(ids < 0, self.network.config.pad_token_id), ids >= 0
