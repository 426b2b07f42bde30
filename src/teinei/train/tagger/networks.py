"""The teacher and the student. Each maps a batch to the log probabilities of its words' tags."""

from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModel
from transformers.utils import logging

from teinei.grammar.tags import Tag
from teinei.tagger.encoding import MAX_SEQUENCE_LENGTH
from teinei.train.tagger.batches import Batch

HEAD_SIZE = 32
ROTARY_BASE = 100.0
"""Small, since syntax is local and a sequence has at most MAX_SEQUENCE_LENGTH pieces."""


class StudentShape(NamedTuple):
    layers: int
    width: int
    feed_forward_width: int


def load_bert(directory: Path) -> Any:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    return AutoModel.from_pretrained(directory, add_pooling_layer=False, dtype=torch.float32)


def _pool_words(logits: Any, batch: Batch) -> Any:
    """Average the logits of each word's pieces, as `Tagger` does."""
    index = batch.word_numbers.long().unsqueeze(-1).expand_as(logits)
    logits = logits.float()
    sums = torch.zeros_like(logits).scatter_add(1, index, logits)
    counts = torch.zeros_like(logits).scatter_add(1, index, torch.ones_like(logits))
    return (sums / counts.clamp(min=1)).log_softmax(-1)


class Teacher(nn.Module):
    def __init__(self, encoder_directory: Path) -> None:
        super().__init__()
        self.encoder = load_bert(encoder_directory)
        self.head = nn.Linear(self.encoder.config.hidden_size, len(Tag))

    def forward(self, batch: Batch) -> Any:
        states = self.encoder(batch.piece_ids, batch.attention_mask).last_hidden_state
        return _pool_words(self.head(states), batch)


class _StudentLayer(nn.Module):
    """A pre-norm Transformer layer with rotary positions."""

    def __init__(self, shape: StudentShape, dropout: float) -> None:
        super().__init__()
        self.attention_norm, self.feed_forward_norm = nn.LayerNorm(shape.width), nn.LayerNorm(shape.width)
        self.attention_input = nn.Linear(shape.width, 3 * shape.width)
        self.attention_output = nn.Linear(shape.width, shape.width)
        self.feed_forward_input = nn.Linear(shape.width, shape.feed_forward_width)
        self.feed_forward_output = nn.Linear(shape.feed_forward_width, shape.width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Any, angles: Any, attention_mask: Any) -> Any:
        projections = self.attention_input(self.attention_norm(states))
        heads = projections.unflatten(-1, (3, -1, HEAD_SIZE)).permute(2, 0, 3, 1, 4)
        first, second = heads[:2].chunk(2, -1)
        cosine, sine = angles.to(heads.dtype)
        query, key = torch.cat([first * cosine - second * sine, second * cosine + first * sine], -1)
        context = functional.scaled_dot_product_attention(query, key, heads[2], attention_mask)
        states = states + self.dropout(self.attention_output(context.transpose(1, 2).flatten(2)))
        hidden = self.feed_forward_input(self.feed_forward_norm(states)).relu()
        return states + self.dropout(self.feed_forward_output(hidden))


class Student(nn.Module):
    def __init__(self, vocabulary_size: int, shape: StudentShape, dropout: float = 0.0) -> None:
        super().__init__()
        self.embeddings = nn.Embedding(vocabulary_size, shape.width)
        self.layers = nn.ModuleList(_StudentLayer(shape, dropout) for _ in range(shape.layers))
        self.dropout = nn.Dropout(dropout)
        self.norm = nn.LayerNorm(shape.width)
        self.head = nn.Linear(shape.width, len(Tag))
        frequencies = ROTARY_BASE ** -(torch.arange(0, HEAD_SIZE, 2) / HEAD_SIZE)
        angles = torch.outer(torch.arange(MAX_SEQUENCE_LENGTH), frequencies)
        self.register_buffer("angles", torch.stack([angles.cos(), angles.sin()]), persistent=False)

    def copy_embeddings(self, teacher: Teacher) -> None:
        """Start from the principal components of the teacher's embeddings, which know the rare words."""
        rows = teacher.encoder.get_input_embeddings().weight.data.float()
        rows = rows - rows.mean(0)
        components = rows @ torch.linalg.eigh(rows.T @ rows).eigenvectors[:, -self.embeddings.embedding_dim :]
        self.embeddings.weight.data[:, : components.shape[1]] = components / components.std()

    def forward(self, batch: Batch) -> Any:
        states = self.dropout(self.embeddings(batch.piece_ids))
        angles = self.angles[:, : states.shape[1]]
        for layer in self.layers:
            states = layer(states, angles, batch.attention_mask[:, None, None])
        return _pool_words(self.head(self.norm(states)), batch)
