"""Reducing a multilingual encoder to the pieces that the training text uses."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch

from teinei.errors import TeineiError
from teinei.models.vocabulary import read_json
from teinei.tagger.encoding import UNKNOWN_PIECE, Vocabulary, format_language_piece
from teinei.train.tagger.examples import TaggedExample
from teinei.train.tagger.networks import load_bert

_START_PIECE = "<s>"


def prune_encoder(
    encoder_directory: Path, examples: Sequence[TaggedExample], size: int, output_directory: Path
) -> None:
    """Save the encoder with its `size` most frequent pieces, and a start piece for each language."""
    tokenizer = read_json(encoder_directory / "tokenizer.json")["model"]
    if not isinstance(tokenizer["vocab"], list):
        raise TeineiError(f"{encoder_directory}: the encoder must have a unigram tokenizer")
    vocabulary = Vocabulary(list(map(tuple, tokenizer["vocab"])))
    counts: Counter[int] = Counter()
    for word, count in Counter(token for example in examples for token in example.tokens).items():
        for piece_id in vocabulary.encode_word(word):
            counts[piece_id] += count
    ids = {piece: index for index, (piece, _) in enumerate(vocabulary.pieces)}
    # With every character that occurs, a word whose pieces are pruned can still be spelled.
    characters = {character for piece_id in counts for character in vocabulary.pieces[piece_id][0]}
    kept_ids = sorted(
        {ids[UNKNOWN_PIECE], *(ids[character] for character in characters if character in ids)}
        | {piece_id for piece_id, _ in counts.most_common(size)}
    )
    languages = sorted({example.lang for example in examples})
    network = load_bert(encoder_directory)
    rows = network.get_input_embeddings().weight.data[kept_ids + [ids[_START_PIECE]] * len(languages)]
    network.set_input_embeddings(torch.nn.Embedding.from_pretrained(rows))
    network.config.update({"vocab_size": len(rows), "pad_token_id": None})
    network.save_pretrained(output_directory)
    pieces = [(piece, round(score, 3)) for piece, score in map(vocabulary.pieces.__getitem__, kept_ids)]
    Vocabulary(pieces + [(format_language_piece(lang), 0.0) for lang in languages]).save(output_directory)
