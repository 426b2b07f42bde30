"""Splitting text into sentences."""

import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

_LINE = re.compile(r"[^\n\r]+")
_INNER_TERMINATOR = re.compile(r"[.!?…。！？।][^\w.!?…。！？।]*+\w")
# sentencex slows down on very long input, so a long line is read a window at a time.
_WINDOW_LENGTH = 4000


def find_sentence_spans(text: str, lang: str) -> list[tuple[int, int]]:
    return list(iter_sentence_spans(text, lang))


def iter_sentence_spans(text: str, lang: str) -> Iterator[tuple[int, int]]:
    """Yield the span of each sentence, without surrounding whitespace. A line break always ends one."""
    for line in _LINE.finditer(text):
        offset, line_end = line.span()
        while offset < line_end:
            window = text[offset : min(offset + _WINDOW_LENGTH, line_end)]
            ends = _find_sentence_ends(window, lang)
            if offset + len(window) < line_end:  # the last sentence may continue in the next window
                ends = ends[:-1] or [window.rfind(" ") + 1 or len(window)]
            for start, end in zip([0, *ends], ends, strict=False):
                sentence = window[start:end]
                if stripped := sentence.strip():
                    sentence_start = offset + start + sentence.index(stripped[0])
                    yield sentence_start, sentence_start + len(stripped)
            offset += ends[-1]


def _find_sentence_ends(text: str, lang: str) -> list[int]:
    if not _INNER_TERMINATOR.search(text):
        return [len(text)]
    boundaries = get_sentence_boundaries(lang[:2], text.encode("utf-8", "replace").decode())
    return [*(boundary["end_index"] for boundary in boundaries[:-1]), len(text)]
