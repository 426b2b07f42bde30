"""Partly labelled sentences, and their file format."""

import lzma
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from teinei.grammar.tags import Tag
from teinei.types import Formality

TagSet = int
"""A bit for each `Tag` that a word may have. The loss is on their total probability."""


def create_tag_set(*tags: Tag) -> TagSet:
    return sum(1 << tag for tag in tags)


def create_formality_set(formality: Formality) -> TagSet:
    """Address in `formality`, in either mood."""
    return create_tag_set(*(tag for tag in Tag if tag.formality is formality))


NO_ADDRESS = create_tag_set(Tag.NO_ADDRESS)
ANY_TAG = create_tag_set(*Tag)
_FIRST_CHARACTER = ord("@")


class TaggedExample(NamedTuple):
    lang: str
    tokens: list[str]
    tag_sets: list[TagSet]
    is_partial: bool = False
    """It may have address that no label shows, so its homographs of address are left unlabelled."""

    @property
    def formality(self) -> Formality | None:
        for formality in (Formality.INFORMAL, Formality.FORMAL):
            other_tags = ~create_formality_set(formality)
            if any(not tag_set & other_tags for tag_set in self.tag_sets):
                return formality
        return None


def write_examples(examples: Iterable[TaggedExample], path: Path) -> None:
    with lzma.open(path, "wt", encoding="utf-8") as file:
        for lang, tokens, tag_sets, is_partial in examples:
            labels = "".join(chr(_FIRST_CHARACTER + tag_set) for tag_set in tag_sets)
            file.write(f"{lang}\t{' '.join(tokens)}\t{labels}\t{is_partial:d}\n")


def read_examples(path: Path) -> Iterator[TaggedExample]:
    with lzma.open(path, "rt", encoding="utf-8") as file:
        for line in file:
            lang, text, labels, is_partial = line.split("\t")
            tag_sets = [label - _FIRST_CHARACTER for label in labels.encode()]
            yield TaggedExample(lang, text.split(" "), tag_sets, bool(int(is_partial)))
