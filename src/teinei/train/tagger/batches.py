"""Encoded sequences as padded batches, which stay on the training device."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import torch

from teinei.tagger.encoding import MAX_SEQUENCE_LENGTH, Vocabulary
from teinei.train.tagger.examples import TaggedExample

_LENGTH_MULTIPLE = 2


class Batch(NamedTuple):
    """Tensors of sequences × pieces."""

    piece_ids: Any
    word_numbers: Any
    """The word that each piece belongs to, from 1. It is 0 for the language piece and for padding."""
    tag_sets: Any
    """Indexed by word number. It is 0 where there is no word."""
    attention_mask: Any


def create_batches(
    examples: Iterable[TaggedExample], vocabulary: Vocabulary, batch_tokens: int, device: str
) -> list[Batch]:
    """Batch sequences of similar length. One over MAX_SEQUENCE_LENGTH pieces is dropped."""
    rows_by_length: dict[int, list[tuple[list[int], bytes, bytes]]] = {}
    for example in examples:
        words = list(map(vocabulary.encode_word, example.tokens))
        piece_ids = [vocabulary.get_language_id(example.lang), *chain.from_iterable(words)]
        if words and len(piece_ids) <= MAX_SEQUENCE_LENGTH:
            length = -(-len(piece_ids) // _LENGTH_MULTIPLE) * _LENGTH_MULTIPLE
            numbers = bytes([0, *[number for number, word in enumerate(words, 1) for _ in word]])
            rows_by_length.setdefault(length, []).append(
                (
                    piece_ids + [0] * (length - len(piece_ids)),
                    numbers.ljust(length, b"\0"),
                    bytes([0, *example.tag_sets]).ljust(length, b"\0"),
                )
            )
    batches: list[Batch] = []
    for length, rows in rows_by_length.items():
        id_rows, *byte_columns = zip(*rows, strict=True)
        arrays = [np.array(id_rows, np.int32)]
        arrays += (np.frombuffer(bytearray().join(column), np.uint8) for column in byte_columns)
        permutation = torch.randperm(len(rows), device=device)
        columns = [torch.from_numpy(array).view(-1, length).to(device)[permutation] for array in arrays]
        attention_mask = (columns[1] > 0) | (torch.arange(length, device=device) == 0)
        parts = (column.split(max(batch_tokens // length, 1)) for column in (*columns, attention_mask))
        batches += map(Batch._make, zip(*parts, strict=True))
    return batches
