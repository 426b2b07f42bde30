"""A training recipe: its settings, their defaults (the paper's) and their validation.

Field names and defaults are part of the run format: they are hashed into each stage's stamp, so
renaming one makes stored runs unresumable.
"""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    ValidationInfo,
    model_validator,
)

from teinei.settings import (
    Count,
    JudgeName,
    Lang,
    ModelName,
    Positive,
    Settings,
    Share,
    load_settings,
    resolve_existing_path,
)
from teinei.train import phrasebook
from teinei.train.presets import PRESETS

BASE = "base"
_RESERVED_NAMES = (BASE, "clean", "model", "translated", "phrasebook")


def _resolve_file(name: object, info: ValidationInfo) -> Path:
    assert info.context is not None
    if isinstance(name, str) and name.startswith(phrasebook.SCHEME):
        return phrasebook.resolve_path(name, info.context["output_directory"])
    if not (path := resolve_existing_path(name, info)).is_file():
        raise ValueError(f"{path} is a directory: expected a file")
    return path


File = Annotated[Path, BeforeValidator(_resolve_file)]


class Corpus(Settings):
    """General text: a TSV, a Moses-style pair of files, or English alone for the base to translate."""

    lang: Lang
    tsv: File | None = None
    source: File | None = None
    target: File | None = None
    english: File | None = None

    @model_validator(mode="after")
    def _validate_files(self) -> Self:
        if self.model_fields_set - {"lang"} not in ({"tsv"}, {"source", "target"}, {"english"}):
            raise ValueError("set tsv, or source and target, or english")
        return self


class AnnotatedCorpus(Settings):
    """English with a formal and an informal translation, whose markers may be enclosed in [F]…[/F]."""

    lang: Lang
    source: File
    formal: File
    informal: File


class Cleaning(Settings):
    punctuation: bool = True
    duplicates: bool = True
    max_characters: Count = 1000
    max_ratio: Annotated[float, Field(ge=1)] = 3.0
    language_id: bool = True
    alignment: Share = 0.05
    """The share of pairs to drop for their fast_align score."""
    alignment_sample: Count = 200_000


class TrainingSettings(Settings):
    """The settings of the training loop. The defaults are the paper's for fine-tuning."""

    name: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,63}$")]
    start: str
    """An earlier stage, or "base". By default the stage before."""
    languages: list[Lang] = []
    """By default, every language that has data."""
    epochs: Positive = 5
    steps: Count | None = None
    """An alternative to `epochs`."""
    batch_tokens: Count = 1024
    accumulate: Count = 1
    learning_rate: Positive = 3e-5
    warmup: Annotated[int, Field(ge=0)] = 0
    schedule: Literal["constant", "inverse-sqrt", "linear"] = "constant"
    betas: Annotated[list[Share], Field(min_length=2, max_length=2)] = [0.9, 0.98]
    label_smoothing: Share = 0.1
    dropout: Share = 0.3
    clip_norm: Positive = 1.0
    max_tokens: Count = 256
    freeze: list[Literal["embeddings", "encoder"]] = []
    restrict_softmax: bool = False
    save_every: Count = 1000


class Pretrain(TrainingSettings):
    kind: Literal["pretrain"]
    batch_tokens: Count = 4096
    learning_rate: Positive = 5e-4
    warmup: Annotated[int, Field(ge=0)] = 4000
    schedule: Literal["constant", "inverse-sqrt", "linear"] = "inverse-sqrt"
    dropout: Share = 0.1
    temperature: Positive = 5.0


class MixSettings(TrainingSettings):
    """The composition of the adaptation data."""

    upsample: Annotated[int, Field(ge=0)] = 5
    dev_share: Share = 0.25
    general: Annotated[float, Field(ge=0)] = 1.0
    """General pairs for each tagged one."""
    synthetic: Annotated[int, Field(ge=0)] = 0
    """The maximum number of minimal pairs per language that the rewriter generates."""
    honorific: bool = False
    marker_weight: Positive = 1.0


class Adapt(MixSettings):
    kind: Literal["adapt"]


class Rtl(MixSettings):
    kind: Literal["rtl"]
    sources: Annotated[dict[Lang, File], Field(min_length=1)]
    judge: JudgeName = "rules"
    n_best: Annotated[int, Field(ge=1, le=500)] = 100
    exact: bool = False
    """The paper's own search: always the widest beam, and the first hypothesis where none is acceptable."""
    rounds: Count = 5
    epochs: Positive = 1


Stage = Pretrain | Adapt | Rtl
_MIX_KEYS = [
    key.replace("_", "-") for key in MixSettings.model_fields.keys() - TrainingSettings.model_fields.keys()
]


class Recipe(Settings):
    base: ModelName | None = None
    preset: Literal[*PRESETS] | None = None  # type: ignore[valid-type]
    vocabulary_size: Annotated[int, Field(ge=100)] | None = None
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 1
    precision: Literal["auto", "fp32", "bf16", "fp16"] = "auto"
    corpus: list[Corpus] = []
    annotated: list[AnnotatedCorpus] = []
    clean: Cleaning | None = None
    stage: list[Annotated[Stage, Field(discriminator="kind")]] = []

    @model_validator(mode="before")
    @classmethod
    def _chain_stages(cls, table: dict[str, Any]) -> dict[str, Any]:
        """Default each stage's `name` to its kind and `start` to the previous stage. RTL inherits the mix."""
        earlier_stages: list[dict[str, Any]] = []
        for stage in table["stage"] if isinstance(table.get("stage"), list) else []:
            if isinstance(stage, dict):
                stage.setdefault("name", stage.get("kind"))
                stage.setdefault("start", earlier_stages[-1]["name"] if earlier_stages else BASE)
                parent = next((other for other in earlier_stages if other["name"] == stage["start"]), {})
                if stage.get("kind") == "rtl" and parent.get("kind") in ("adapt", "rtl"):
                    stage |= {key: parent[key] for key in (*_MIX_KEYS, "languages") if key in parent} | stage
                earlier_stages.append(stage)
        return table

    @model_validator(mode="after")
    def _validate_stages(self) -> Self:
        if self.stage and (self.base is None) == (self.preset is None):
            raise ValueError(f"set either base (a model) or preset ({', '.join(PRESETS)})")
        if self.base is None and any(corpus.english for corpus in self.corpus):
            raise ValueError("a corpus of English alone needs a base model to translate it")
        if self.vocabulary_size and not self.preset:
            raise ValueError("vocabulary-size needs a preset: a base model has a fixed vocabulary")
        names = [BASE]
        for stage in self.stage:
            if stage.name in (*names, *_RESERVED_NAMES):
                raise ValueError(
                    f"the stage name {stage.name!r} is reserved or already used: set another name"
                )
            if stage.start not in names:
                raise ValueError(f"stage {stage.name} starts from {stage.start!r}: use {' or '.join(names)}")
            if error_message := self._find_stage_error(stage):
                raise ValueError(f"stage {stage.name} {error_message}")
            names.append(stage.name)
        return self

    def _find_stage_error(self, stage: Stage) -> str | None:
        corpus_languages = {corpus.lang for corpus in self.corpus}
        languages = set(self.get_stage_languages(stage))
        if {"steps", "epochs"} <= stage.model_fields_set:
            return "has both steps and epochs: keep one"
        if not languages or not languages <= set(self.languages):
            return f"has no data for {', '.join(languages - set(self.languages)) or 'any language'}: add some"
        if isinstance(stage, Pretrain):
            return None if languages & corpus_languages else "has no text to train on: add a [[corpus]]"
        if self.preset and stage.start == BASE:
            return "would start from random weights: put a pretrain stage before it"
        if (stage.general or stage.synthetic) and not languages & corpus_languages:
            return "needs general text: add a [[corpus]], or set general = 0"
        if not stage.synthetic and not (
            stage.upsample and languages & {data.lang for data in self.annotated}
        ):
            return "has nothing to learn the tags from: add [[annotated]] data, or set synthetic"
        if isinstance(stage, Rtl) and (extra_languages := stage.sources.keys() - languages):
            return f"has sources for {min(extra_languages)}, which is not among its languages: add it"
        return None

    @property
    def languages(self) -> list[str]:
        return sorted({data.lang for data in self.corpus} | {data.lang for data in self.annotated})

    def get_stage_languages(self, stage: Stage) -> list[str]:
        return sorted(set(stage.languages)) or self.languages

    def get_lineage(self, stage: Stage) -> list[Stage]:
        """Return the ancestors of `stage` in training order, followed by `stage`."""
        parent = next((other for other in self.stage if other.name == stage.start), None)
        return [*(self.get_lineage(parent) if parent else []), stage]


def load_recipe(path: Path, output_directory: Path) -> Recipe:
    return load_settings(Recipe, path, "docs/training.md", output_directory=output_directory)
