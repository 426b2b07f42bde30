"""Replacing placeholders with masks (X1, 25, [1]) that a model copies to its translation."""

import re
from dataclasses import dataclass
from itertools import count

from teinei.text.markup import PLACEHOLDER
from teinei.text.segmentation import Sentence

MASKING_SCHEME_COUNT = 3
"""The number of masking schemes: 0 uses numbers for counts and X1 otherwise, 1 numbers, and 2 [1]."""
_COUNT_PLACEHOLDER = re.compile(
    r"^%.*[diuf]$|^\W*n\W*$|count(?!r)(?<!account)|num|total|amount|seconds|minutes|hours|days",
    re.IGNORECASE,
)
_POSITIONAL_PLACEHOLDER = re.compile(r"%[^$(){}%]*[A-Za-z@]|\{(?::[^{}]*)?\}")


@dataclass(frozen=True)
class MaskedSentence:
    """A sentence with a mask for each token."""

    sentence: Sentence
    masks: tuple[str, ...]

    @classmethod
    def from_sentence(cls, sentence: Sentence, scheme: int = 0) -> "MaskedSentence":
        numbers = (str(number) for number in count(25, 11) if str(number) not in sentence.text)
        name_template = "[{}]" if scheme == 2 else "X{}"
        names = (name for number in count(1) if (name := name_template.format(number)) not in sentence.text)
        # A numeric mask for a count makes the model put the following noun in the plural.
        is_number_flags = (
            scheme == 1 or (scheme == 0 and _COUNT_PLACEHOLDER.search(token)) for token in sentence.tokens
        )
        return cls(sentence, tuple(next(numbers if is_number else names) for is_number in is_number_flags))

    @property
    def text(self) -> str:
        return self.mask_placeholders(self.sentence.text)

    def mask_placeholders(self, text: str, first_token_index: int = 0) -> str:
        """Mask the tokens of `text`: the sentence, or a part that starts at token `first_token_index`."""
        if not self.masks:
            return text
        mask_iterator = iter(self.masks[first_token_index:])

        def get_next_mask(match: re.Match[str]) -> str:
            previous_character, next_character = (
                text[match.start() - 1 : match.start()],
                text[match.end() : match.end() + 1],
            )
            needs_space = previous_character.isalnum() or previous_character == PLACEHOLDER
            return " " * needs_space + next(mask_iterator) + " " * next_character.isdigit()

        return re.sub(PLACEHOLDER, get_next_mask, text)

    def unmask_placeholders(self, translation: str) -> tuple[str, tuple[str, ...]] | None:
        """Return `translation` with U+FFFC for each mask, and the tokens in their new order.

        Return None if a mask is missing or duplicated, or if positional placeholders (%s, {}) were reordered.
        """
        if not translation or PLACEHOLDER in translation:
            return None
        if not self.masks:
            return translation, ()
        pattern = re.compile(rf"(?<!\d)(?:{'|'.join(map(re.escape, self.masks))})(?!\d)")
        output_masks = pattern.findall(translation)
        if sorted(output_masks) != sorted(self.masks):
            return None
        tokens = tuple(self.sentence.tokens[self.masks.index(mask)] for mask in output_masks)
        positional_indices = [
            self.masks.index(mask)
            for mask, token in zip(output_masks, tokens, strict=True)
            if _POSITIONAL_PLACEHOLDER.fullmatch(token)
        ]
        if positional_indices != sorted(positional_indices):
            return None
        text = pattern.sub(PLACEHOLDER, translation)
        if f"{PLACEHOLDER} {PLACEHOLDER}" not in self.sentence.text and PLACEHOLDER * 2 in self.sentence.text:
            text = re.sub(f"(?<={PLACEHOLDER}) (?={PLACEHOLDER})", "", text)
        return text, tokens
