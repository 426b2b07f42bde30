"""A classifier's settings. The defaults are those of Marrese-Taylor et al."""

import random
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from teinei.corpora.cocoa import read_cocoa
from teinei.corpora.labelled import Example, build_contrastive_examples, read_keico, read_labelled
from teinei.settings import Count, ExistingPath, Lang, ModelName, Positive, Settings


class DataSource(Settings):
    """A public corpus by `name`, read from `path` if that is set; or any labelled file at `path`."""

    name: Literal["cocoa", "keico"] | None = None
    path: ExistingPath | None = None
    text: str = "text"
    label: str = "label"
    labels: dict[str, str] | None = None
    sample: Count | None = None

    @model_validator(mode="after")
    def _require_name_or_path(self) -> Self:
        if not (self.name or self.path):
            raise ValueError("name or path must be set")
        return self

    def read_examples(self, lang: str, seed: int) -> list[Example]:
        if self.name == "cocoa":
            examples = build_contrastive_examples(read_cocoa(lang, "train", self.path))
        elif self.name == "keico":
            examples = read_keico(self.path)
        else:
            assert self.path
            examples = read_labelled(self.path, self.text, self.label, self.labels)
        return random.Random(seed).sample(examples, min(self.sample or len(examples), len(examples)))


class SelfTraining(Settings):
    text: ExistingPath
    """Unlabelled text, one segment per line."""
    rounds: Count = 2
    confidence: Annotated[float, Field(gt=0, lt=1)] = 0.95
    per_level: Count = 5000


class ClassifierRecipe(Settings):
    lang: Lang = "ja"
    encoder: ModelName = "tohoku-nlp/bert-base-japanese-v2"
    levels: Literal[2, 3] = 3
    data: Annotated[list[DataSource], Field(min_length=1)]
    dev_share: Annotated[float, Field(gt=0, lt=1)] = 1 / 6
    learning_rate: Positive = 1e-5
    batch_size: Count = 16
    epochs: Count = 20
    max_tokens: Count = 128
    layers: Count | None = None
    """Keep only the encoder's first layers."""
    freeze_embeddings: bool = False
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    self_training: SelfTraining | None = None
