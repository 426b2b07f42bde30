"""The decoded text of an entry, with a mapping of its offsets to the file.

Every format describes a string as a sequence of pieces. Characters of the file between two pieces (the quotes
of a wrapped PO string, the delimiters of a CDATA section) are not in the text and are never edited.
"""

import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from functools import cached_property
from heapq import merge
from itertools import accumulate
from os.path import commonprefix
from sys import intern

from teinei.formats.pieces import PackedPieces
from teinei.formats.pieces import Piece as Piece
from teinei.formats.pieces import Role as Role
from teinei.formats.tag_edits import SpliceError, adjust_edits_at_tags
from teinei.text.edits import apply_ordered_edits, sort_edits
from teinei.types import Edit

MARKUP_PLACEHOLDER = re.compile(r"</?t:\d+/?>|<br t:\d+/>")
UNSPACED_SCRIPT = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_PLACEHOLDER_GROUP = re.compile(f"({MARKUP_PLACEHOLDER.pattern})")
_MAX_UNPACKED_PIECES = 10_000


class Segment:
    def __init__(self, raw: str, pieces: Sequence[Piece], escape: Callable[[str], str] = str) -> None:
        self.raw = raw
        self.pieces = pieces
        self.escape = escape
        self.text = "".join([piece.text for piece in pieces])

    @property
    def literal_text(self) -> str:
        """The text without the quotation marks that a browser renders for <q>."""
        return "".join([piece.text for piece in self.pieces if piece.start < piece.end])

    @cached_property
    def offsets(self) -> Sequence[int]:
        """The start offset of each piece in `text`, followed by the length of `text`."""
        return array("I", accumulate((len(piece.text) for piece in self.pieces), initial=0))

    def get_raw_span(self, start: int, end: int) -> tuple[int, int]:
        first_index, last_index = self._find_piece_index(start), self._find_piece_index(max(start, end - 1))
        return self._get_piece_raw_span(first_index, start, end)[0], self._get_piece_raw_span(
            last_index, start, end
        )[1]

    def fit_edits(self, edits: Iterable[Edit]) -> list[Edit]:
        """Return the minimal equivalent of `edits` that preserves markup and line breaks.

        Raises:
            SpliceError: No such edits exist.
        """
        return list(self.iter_fitted_edits(sort_edits(edits)))

    def iter_fitted_edits(self, ordered_edits: Iterable[Edit]) -> Iterator[Edit]:
        """Yield the result of `fit_edits` lazily."""
        previous_edit = None
        for edit in map(
            self._minimize_edit, adjust_edits_at_tags(self.text, _merge_adjacent_edits(ordered_edits))
        ):
            for part in self._split_at_wraps(edit) if edit.start < edit.end or edit.replacement else ():
                if previous_edit and (part.start < previous_edit.end or part == previous_edit):
                    raise SpliceError("two edits meet at the end of a line")
                previous_edit = part
                yield part

    def splice_edits(self, fitted_edits: Iterable[Edit]) -> list[Edit]:
        """Map `fitted_edits` of `text` to edits of the file."""
        return list(self.iter_spliced_edits(fitted_edits))

    def iter_spliced_edits(self, fitted_edits: Iterable[Edit]) -> Iterator[Edit]:
        """Map `fitted_edits` of `text` to edits of the file, lazily."""
        for edit in fitted_edits:
            new_text = self.escape(edit.replacement)
            if edit.start == edit.end:
                raw_offset = self._get_insertion_offset(edit.start)
                yield Edit(raw_offset, raw_offset, new_text, edit.reason, edit.rule)
                continue
            for index in range(self._find_piece_index(edit.start), self._find_piece_index(edit.end - 1) + 1):
                if self.pieces[index].text or self.pieces[index].role is Role.WRAP:
                    yield Edit(
                        *self._get_piece_raw_span(index, edit.start, edit.end),
                        new_text,
                        edit.reason,
                        edit.rule,
                    )
                    new_text = ""

    def render_text(self, text: str, escaped: bool = True) -> str:
        """Restore this segment's markup in `text`. With `escaped`, also escape the rest for the file."""
        escape = self.escape if escaped else str
        parts = _PLACEHOLDER_GROUP.split(text)
        return "".join(
            self._markup_by_placeholder[part]
            if index % 2 and part in self._markup_by_placeholder
            else escape(part)
            for index, part in enumerate(parts)
        )

    def get_plain_text(self, fitted_edits: Iterable[Edit] = ()) -> str:
        """Return the text for display: `fitted_edits` applied, and the markup instead of its placeholders."""
        edits = sort_edits(fitted_edits)
        if not edits:
            return self._plain_text
        sorted_edits = merge(edits, self._iter_markup(), key=lambda edit: (edit.start, edit.end))
        return apply_ordered_edits(self.text, sorted_edits)

    def get_plain_offset(self, offset: int) -> int:
        markup_ends, length_deltas = self._markup_length_deltas
        index = bisect_right(markup_ends, offset)
        return offset + length_deltas[index - 1] if index else offset

    def _iter_markup(self) -> Iterator[Edit]:
        """Yield an edit from each placeholder to its markup, with the placeholder as its `reason`."""
        offset = 0
        for text, start, end, role in self.pieces:
            if role is Role.MARKUP:
                yield Edit(offset, offset + len(text), self.raw[start:end], text)
            offset += len(text)

    @cached_property
    def _plain_text(self) -> str:
        has_markup = any(piece.role is Role.MARKUP for piece in self.pieces)
        return apply_ordered_edits(self.text, self._iter_markup()) if has_markup else self.text

    @cached_property
    def _markup_by_placeholder(self) -> dict[str, str]:
        return {edit.reason: intern(edit.replacement) for edit in self._iter_markup()}

    @cached_property
    def _markup_length_deltas(self) -> tuple[Sequence[int], Sequence[int]]:
        """The end of each placeholder, and the cumulative length difference of the plain text there."""
        markup_ends, length_deltas, length_delta = array("I"), array("i"), 0
        for edit in self._iter_markup():
            length_delta += len(edit.replacement) - edit.end + edit.start
            markup_ends.append(edit.end)
            length_deltas.append(length_delta)
        return markup_ends, length_deltas

    def _find_piece_index(self, offset: int) -> int:
        """Return the index of the piece that contains `text[offset]`."""
        return min(bisect_right(self.offsets, offset), len(self.pieces)) - 1

    def _get_piece_raw_span(self, index: int, start: int, end: int) -> tuple[int, int]:
        piece, offset = self.pieces[index], self.offsets[index]
        if piece.role is not Role.TEXT:
            return piece.start, piece.end
        return piece.start + max(start - offset, 0), min(piece.start + end - offset, piece.end)

    def _get_insertion_offset(self, offset: int) -> int:
        if offset == 0:
            return self.pieces[0].start
        return self._get_piece_raw_span(self._find_piece_index(offset - 1), offset - 1, offset)[1]

    def _minimize_edit(self, edit: Edit) -> Edit:
        old_text, new_text = self.text[edit.start : edit.end], edit.replacement
        prefix_length = get_common_prefix_length(old_text, new_text)
        suffix_length = get_common_prefix_length(
            old_text[prefix_length:][::-1], new_text[prefix_length:][::-1]
        )
        if not prefix_length and not suffix_length:
            return edit
        return Edit(
            edit.start + prefix_length,
            edit.end - suffix_length,
            intern(new_text[prefix_length : len(new_text) - suffix_length]),
            edit.reason,
            edit.rule,
        )

    def _split_at_wraps(self, edit: Edit) -> Iterator[Edit]:
        start, end, new_text = edit.start, edit.end, edit.replacement
        for index in (
            range(self._find_piece_index(start), self._find_piece_index(end - 1) + 1) if start < end else ()
        ):
            piece, wrap_start, wrap_end = self.pieces[index], self.offsets[index], self.offsets[index + 1]
            if piece.role is Role.MARKUP:
                raise SpliceError("an edit would change markup")
            if piece.role not in (Role.WRAP, Role.FIXED_WRAP):
                continue
            if piece.text and " " in new_text:
                line_text, new_text = new_text.split(" ", 1)
            elif piece.text and self._is_space(end):  # the line break replaces that space
                line_text, new_text, end = new_text, "", end + 1
            elif piece.text and self._is_space(start - 1):
                line_text, start = "", start - 1
            elif piece.role is Role.WRAP:
                continue
            elif not piece.text and end < self.offsets[index + 2]:
                line_text, new_text = new_text, ""
            else:
                raise SpliceError("an edit would move words from one cue to another")
            if start < wrap_start or line_text:
                yield Edit(start, wrap_start, line_text, edit.reason, edit.rule)
            start = wrap_end
        if start < end or new_text:
            is_unchanged = (start, end, new_text) == (edit.start, edit.end, edit.replacement)
            yield edit if is_unchanged else Edit(start, end, new_text, edit.reason, edit.rule)

    def _is_space(self, offset: int) -> bool:
        is_space = offset >= 0 and self.text[offset : offset + 1] == " "
        return is_space and self.pieces[self._find_piece_index(offset)].role is Role.TEXT


def get_common_prefix_length(*sequences: Sequence[str]) -> int:
    """Return the number of leading characters, or words, that all `sequences` share."""
    return len(commonprefix(sequences))  # type: ignore[arg-type]  # noqa: RUF071


def _merge_adjacent_edits(ordered_edits: Iterable[Edit]) -> Iterator[Edit]:
    """Merge adjacent edits, so that the characters beside each edit are unedited."""
    previous_edit = None
    for edit in ordered_edits:
        if previous_edit and previous_edit.end == edit.start:
            edit = Edit(
                previous_edit.start,
                edit.end,
                previous_edit.replacement + edit.replacement,
                previous_edit.reason,
                previous_edit.rule,
            )
        elif previous_edit:
            yield previous_edit
        previous_edit = edit
    if previous_edit:
        yield previous_edit


Escapes = tuple[re.Pattern[str], Callable[[str], str]]
"""A pattern that matches a format's escape sequences, and a function that decodes one."""


class SegmentBuilder:
    """Collects the pieces of one segment, left to right."""

    def __init__(self, raw: str, escape: Callable[[str], str] = str) -> None:
        self.raw = raw
        self.escape = escape
        self.pieces: MutableSequence[Piece] = []
        self._open_tags: dict[str, list[int]] = {}
        self._wrap_indices: list[int] = []

    def add_piece(self, text: str, start: int, end: int, role: Role = Role.ESCAPE) -> None:
        self.pieces.append(Piece(text, start, end, role))
        if len(self.pieces) == _MAX_UNPACKED_PIECES:
            self.pieces = PackedPieces(self.raw, self.pieces)

    def add_text(self, start: int, end: int, escapes: Escapes | None = None) -> None:
        if escapes:
            for match in escapes[0].finditer(self.raw, start, end):
                self.add_text(start, match.start())
                if text := escapes[1](match[0]):
                    self.add_piece(text, *match.span())
                start = match.end()
        if start < end:
            self.add_piece(self.raw[start:end], start, end, Role.TEXT)

    def iter_matches(self, pattern: re.Pattern[str], start: int, end: int) -> Iterator[re.Match[str]]:
        """Yield the matches in a span for the caller to add, and add the text around them."""
        for match in pattern.finditer(self.raw, start, end):
            self.add_text(start, match.start())
            yield match
            start = match.end()
        self.add_text(start, end)

    def add_token(self, start: int, end: int) -> None:
        self.add_piece(f"<t:{len(self.pieces)}/>", start, end, Role.MARKUP)

    def add_line_break(self, start: int, end: int) -> None:
        self.add_piece(f"<br t:{len(self.pieces)}/>", start, end, Role.MARKUP)

    def open_tag(self, name: str, start: int, end: int) -> None:
        self._open_tags.setdefault(name, []).append(len(self.pieces))
        self.add_piece(f"<t:{len(self.pieces)}>", start, end, Role.MARKUP)

    def is_tag_open(self, name: str) -> bool:
        return bool(self._open_tags.get(name))

    def close_tag(self, name: str, start: int, end: int) -> None:
        tag_id = self._open_tags[name].pop() if self.is_tag_open(name) else len(self.pieces)
        self.add_piece(f"</t:{tag_id}>", start, end, Role.MARKUP)

    def add_wrap(self, start: int, end: int, role: Role = Role.WRAP) -> None:
        self._wrap_indices.append(len(self.pieces))
        self.add_piece(" ", start, end, role)

    def build_segment(self, trim: bool = False) -> Segment:
        """Return the segment. With `trim`, leading and trailing spaces and tabs are excluded."""
        pieces = self.pieces
        for index in self._wrap_indices:
            # Japanese wraps between any two characters, so its line breaks are not spaces.
            adjacent_characters = "".join(piece.text[-1:] for piece in pieces[index - 1 : index])
            adjacent_characters += "".join(piece.text[:1] for piece in pieces[index + 1 : index + 2])
            if len(UNSPACED_SCRIPT.findall(adjacent_characters)) == 2:
                pieces[index] = pieces[index]._replace(text="")
        if trim:
            _trim_pieces(pieces)
        return Segment(self.raw, pieces, self.escape)


def _trim_pieces(pieces: MutableSequence[Piece]) -> None:
    while pieces and not pieces[-1].text.strip(" \t"):
        del pieces[-1]
    del pieces[: next((index for index, piece in enumerate(pieces) if piece.text.strip(" \t")), 0)]
    if pieces and (first_piece := pieces[0]).role is Role.TEXT:
        text = first_piece.text.lstrip(" \t")
        pieces[0] = first_piece._replace(text=text, start=first_piece.end - len(text))
    if pieces and (last_piece := pieces[-1]).role is Role.TEXT:
        text = last_piece.text.rstrip(" \t")
        pieces[-1] = last_piece._replace(text=text, end=last_piece.start + len(text))
