"""From text to the tagger's input ids. Training and inference share it."""

import json
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tokenizers.models import Unigram

VOCABULARY_FILE = "pieces.json"
MAX_SEQUENCE_LENGTH = 128
UNKNOWN_PIECE = "<unk>"
_MAX_WORD_PIECES = 6
_MAX_WORD_LENGTH = 60
# Unlike the rules' tokens, it skips line breaks, so that wrapping a text does not change its tags.
TOKEN_PATTERN = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963])+|\d+|\S")


def format_language_piece(lang: str) -> str:
    """The piece that starts every sequence in `lang`."""
    return f"<{lang}>"


class Vocabulary:
    """A unigram model over `pieces`, which are pairs of a piece and its log probability."""

    def __init__(self, pieces: Sequence[tuple[str, float]]) -> None:
        self.pieces = pieces
        self._model = Unigram(pieces, [piece for piece, _ in pieces].index(UNKNOWN_PIECE))
        self.encode_word = lru_cache(maxsize=1 << 17)(self._encode_word)

    @classmethod
    def load(cls, directory: Path) -> "Vocabulary":
        return cls(list(map(tuple, json.loads((directory / VOCABULARY_FILE).read_bytes()))))

    def save(self, directory: Path) -> None:
        serialized = json.dumps(self.pieces, ensure_ascii=False, separators=(",", ":"))
        (directory / VOCABULARY_FILE).write_text(serialized, "utf-8")

    def get_language_id(self, lang: str) -> int:
        language_id: int | None = self._model.token_to_id(format_language_piece(lang))
        if language_id is None:
            raise ValueError(f"the tagger was not trained on lang {lang!r}")
        return language_id

    def _encode_word(self, word: str) -> tuple[int, ...]:
        """A long word keeps its first and last pieces, which hold its stem and its inflection."""
        # All capitals would split into single letters.
        spelling = word.capitalize() if word.isupper() else word
        tokens = self._model.tokenize("▁" + unicodedata.normalize("NFKC", spelling[-_MAX_WORD_LENGTH:]))
        ids = tuple(token.id for token in tokens)
        half = _MAX_WORD_PIECES // 2
        return ids if len(ids) <= _MAX_WORD_PIECES else ids[:half] + ids[-half:]
