"""The tagger's settings."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Annotated, Self

from pydantic import Field, model_validator

from teinei.corpora.cocoa import read_cocoa
from teinei.settings import Count, ExistingPath, Lang, ModelName, Positive, Settings, Share
from teinei.train.corpus import read_pairs
from teinei.train.parallel import map_chunks
from teinei.train.tagger.bitext_labels import label_contrastive, label_pairs
from teinei.train.tagger.examples import TaggedExample
from teinei.train.tagger.networks import HEAD_SIZE
from teinei.train.tagger.treebank_labels import label_treebank


class TaggerData(Settings):
    """One of `bitext`, `treebank` and `cocoa`."""

    lang: Lang
    bitext: ExistingPath | None = None
    treebank: ExistingPath | None = None
    cocoa: ExistingPath | None = None
    limit: Count | None = None
    """Read only this many lines of a bitext, or examples of another source."""

    @model_validator(mode="after")
    def _require_one_source(self) -> Self:
        if sum(path is not None for path in (self.bitext, self.treebank, self.cocoa)) != 1:
            raise ValueError("exactly one of bitext, treebank and cocoa must be set")
        return self

    def label_examples(self) -> Iterator[TaggedExample]:
        if self.treebank:
            yield from islice(label_treebank(self.lang, self.treebank), self.limit)
        elif self.cocoa:
            yield from islice(
                label_contrastive(self.lang, read_cocoa(self.lang, "train", self.cocoa)), self.limit
            )
        else:
            assert self.bitext
            pairs = islice(filter(all, read_pairs(self.bitext)), self.limit)
            for examples in map_chunks(partial(label_pairs, self.lang), pairs):
                yield from examples


class TaggerRecipe(Settings):
    data: Annotated[list[TaggerData], Field(min_length=1)]
    conjunctions: dict[Lang, list[str]] = Field(default_factory=dict)
    """The words that join two imperatives, by language."""
    encoder: ModelName = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """The teacher's base: a BERT with a unigram tokenizer."""
    vocabulary_size: Count = 44_000
    batch_tokens: Count = 16_384
    teacher_epochs: Annotated[float, Field(ge=0)] = 2.0
    """With 0 there is no teacher, and the student learns from the labels."""
    teacher_learning_rate: Positive = 2e-4
    epochs: Positive = 8.0
    learning_rate: Positive = 2e-3
    layers: Count = 4
    width: Annotated[int, Field(gt=0, multiple_of=HEAD_SIZE)] = 192
    feed_forward_width: Count = 512
    dropout: Share = 0.1
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
