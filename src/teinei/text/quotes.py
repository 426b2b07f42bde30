"""Finding quoted speech, which keeps its own register."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_LETTER = "0-9A-Za-zÀ-ɏЀ-ӿ"
_APOSTROPHE = rf"(?<=[{_LETTER}])['’](?=[{_LETTER}])"
# Each alternative has one group: the quoted text. An unclosed quotation extends to the end of the text.
_QUOTATION = re.compile(
    "|".join(
        [
            r'„([^„“”"]*+)(?:[“”"]|\Z)',
            r'(?<![\w.!?])“([^“”"]*+)(?:[”“"]|\Z)',
            r"“([^“”]*+)”",
            r"«((?:[^«»]|«[^«»]*+»)*+)(?:»|\Z)",
            r"(?<!\S)»(?=\S)([^«»]*+)«",
            r"「((?:[^「」]|「[^「」]*+」)*+)(?:」|\Z)",
            r"『([^『』]*+)』",
            rf'(?<![{_LETTER}])"([^"“”]*+)["”]',
            r"‚([^‚‘’]*+)[‘’]",
            # Not Dutch 's and 't, nor '90.
            rf"(?<![{_LETTER}\ufffc])['‘](?![stnkm][ -]|\d\d\b|\s)"
            rf"((?:[^'‘’]|{_APOSTROPHE})*+)(?<=\S)['’](?![{_LETTER}])",
        ]
    )
)
_OPENING_QUOTE = re.compile("[„“«»「『\"‚'‘]")
# A spreadsheet quotes a cell that contains quotation marks, and doubles them. Only those mark a quotation.
_SPREADSHEET_CELL = re.compile(r'"(?:[^"]|"")*+"')
_DOUBLED_QUOTATION = re.compile(r'""([^"]*+)""')
_MIN_DIALOGUE_QUOTATIONS = 3


class QuotationCounts(NamedTuple):
    quotations: int = 0
    quoted_characters: int = 0
    characters: int = 0

    @property
    def is_dialogue(self) -> bool:
        """Most of the text is quoted, with little more than "she said" in between."""
        return self.quotations >= _MIN_DIALOGUE_QUOTATIONS and 2 * self.quoted_characters > self.characters

    def add_counts(self, other: "QuotationCounts") -> "QuotationCounts":
        return QuotationCounts(*map(sum, zip(self, other, strict=True)))


def count_quotations(text: str) -> QuotationCounts:
    lengths = [end - start + 2 for start, end in find_quotations(text)]
    return QuotationCounts(len(lengths), sum(lengths), len(text))


def find_quotations(text: str) -> Iterator[tuple[int, int]]:
    """Yield the span inside each pair of quotation marks."""
    if '""' in text and _SPREADSHEET_CELL.fullmatch(text):
        text = " " + _DOUBLED_QUOTATION.sub(r" “\1” ", text[1:-1])  # preserves offsets
    if _OPENING_QUOTE.search(text):
        for match in _QUOTATION.finditer(text):
            start, end = match.span(match.lastindex or 0)
            if start < end:
                yield start, end
