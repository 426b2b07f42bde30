"""The token of each row of a Hugging Face checkpoint's embeddings."""

import json
from pathlib import Path
from typing import Any

from teinei.errors import TeineiError

_FAIRSEQ_SPECIALS = ["<s>", "<pad>", "</s>", "<unk>"]


def read_json(path: Path) -> Any:
    """Return the content of `path`, or an empty dict if the file does not exist."""
    try:
        return json.loads(path.read_bytes()) if path.is_file() else {}
    except ValueError as error:
        raise TeineiError(f"{path}: not valid JSON ({error}): download the model again") from error


def read_vocabulary(model_directory: Path, family: str, size: int, is_target: bool = False) -> list[str]:
    """Return the tokens of the first `size` ids. `is_target` selects a separate target vocabulary, if any."""
    is_separate = is_target and (model_directory / "target_vocab.json").is_file()
    ids = _read_base_ids(model_directory, family, "target_vocab.json" if is_separate else "vocab.json")
    if not is_separate:
        ids |= _read_added_ids(model_directory, ids)
    tokens = {index: token for token, index in ids.items()}
    return [tokens.get(index, f"<unused_{index}>") for index in range(size)]


def _read_base_ids(model_directory: Path, family: str, vocabulary_file: str) -> dict[str, int]:
    if family in ("marian", "m2m100"):
        return dict(read_json(model_directory / vocabulary_file))
    if model := read_json(model_directory / "tokenizer.json").get("model"):
        vocabulary = model["vocab"]
        return vocabulary if isinstance(vocabulary, dict) else _assign_ids([row[0] for row in vocabulary])
    from sentencepiece import SentencePieceProcessor

    name = "spiece.model" if family == "t5" else "sentencepiece.bpe.model"
    processor = SentencePieceProcessor(model_file=str(model_directory / name))
    pieces = processor.id_to_piece(list(range(len(processor))))
    # fairseq replaces SentencePiece's three special tokens with its own four.
    return _assign_ids(pieces if family == "t5" else _FAIRSEQ_SPECIALS + pieces[3:])


def _read_added_ids(model_directory: Path, base_ids: dict[str, int]) -> dict[str, int]:
    """Language and tag tokens. Older checkpoints list them without ids, in the order of their rows."""
    settings = read_json(model_directory / "special_tokens_map.json") | read_json(
        model_directory / "tokenizer_config.json"
    )
    added_ids: dict[str, int] = read_json(model_directory / "added_tokens.json")
    added_ids |= {
        row["content"]: int(index) for index, row in settings.get("added_tokens_decoder", {}).items()
    }
    added_ids |= {
        row["content"]: row["id"]
        for row in read_json(model_directory / "tokenizer.json").get("added_tokens", [])
    }
    special_tokens = settings.get("additional_special_tokens") or settings.get("extra_special_tokens") or []
    names = (token if isinstance(token, str) else token["content"] for token in special_tokens)
    return _assign_ids([name for name in names if name not in base_ids], len(base_ids)) | added_ids


def _assign_ids(tokens: list[str], first_id: int = 0) -> dict[str, int]:
    return {token: index for index, token in enumerate(tokens, first_id)}
