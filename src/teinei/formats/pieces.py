"""The pieces that make up a segment, and compact storage for a segment that has very many."""

from array import array
from collections.abc import Iterable, Iterator, MutableSequence
from enum import Enum
from sys import intern
from typing import Any, NamedTuple


class Role(Enum):
    TEXT = "characters that are identical in the file"
    ESCAPE = "a character in the format's escape syntax"
    MARKUP = "the format's markup, represented by a placeholder"
    WRAP = "a soft line break, represented by a space"
    FIXED_WRAP = "a wrap that edits must preserve, such as the boundary between two cues"


class Piece(NamedTuple):
    """The `text` that the span from `start` to `end` of the file represents."""

    text: str
    start: int
    end: int
    role: Role


class PackedPieces(MutableSequence[Piece]):
    """A list of pieces of `raw` in columns. A text piece takes 24 bytes, against 200 as a tuple."""

    def __init__(self, raw: str, pieces: Iterable[Piece]) -> None:
        self._raw = raw
        self._texts: list[str | None] = []  # None means raw[start:end]
        self._starts, self._ends = array("I"), array("I")
        self._roles: list[Role] = []
        self._columns: tuple[Any, ...] = (self._texts, self._starts, self._ends, self._roles)
        self.extend(pieces)

    def __len__(self) -> int:
        return len(self._roles)

    def __iter__(self) -> Iterator[Piece]:
        return map(self._unpack_piece, *self._columns)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return list(map(self._unpack_piece, *(column[index] for column in self._columns)))
        return self._unpack_piece(
            self._texts[index], self._starts[index], self._ends[index], self._roles[index]
        )

    def __setitem__(self, index: Any, piece: Any) -> None:
        for column, value in zip(self._columns, piece, strict=True):
            column[index] = value

    def __delitem__(self, index: int | slice) -> None:
        for column in self._columns:
            del column[index]

    def insert(self, index: int, piece: Piece) -> None:
        text, start, end, role = piece
        interned_text = intern(text) if role is Role.ESCAPE else text
        self._texts.insert(index, None if text == self._raw[start:end] else interned_text)
        self._starts.insert(index, start)
        self._ends.insert(index, end)
        self._roles.insert(index, role)

    def _unpack_piece(self, text: str | None, start: int, end: int, role: Role) -> Piece:
        return Piece(self._raw[start:end] if text is None else text, start, end, role)
