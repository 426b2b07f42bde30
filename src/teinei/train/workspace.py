"""A run's output directory: its bitexts, and the stamps that tie each stage to its settings."""

import hashlib
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from teinei.errors import TeineiError
from teinei.settings import Settings
from teinei.storage import build_once, open_atomic_writer, wrap_os_errors
from teinei.train.corpus import Pair, read_pairs
from teinei.train.distil import translate_english
from teinei.train.progress import logger
from teinei.train.recipe import Corpus, Pretrain, Recipe, Stage

_HASHED_BYTES = 1 << 24


def is_main_process() -> bool:
    return os.environ.get("RANK", "0") == "0"


# Every process of a distributed run executes the same steps, and only the main one logs them.
logger.addFilter(lambda _record: is_main_process())


def _serialize_setting(value: object) -> object:
    if isinstance(value, Settings):
        return value.model_dump(exclude={"save_every"})
    assert isinstance(value, Path)
    with wrap_os_errors(value), value.open("rb") as file:
        return [value.stat().st_size, hashlib.sha256(file.read(_HASHED_BYTES)).hexdigest()]


def compute_digest(*settings: object) -> str:
    """Hash `settings`, with the size and the first 16 MB of each file that they name."""
    serialized = json.dumps(settings, default=_serialize_setting, sort_keys=True)
    return hashlib.sha256(serialized.encode()).hexdigest()[:16]


def save_run_config(config: Path, saved_config: Path) -> None:
    """Copy `config` to `saved_config`. Raise if that directory holds a run with other settings."""
    output_directory = saved_config.parent
    with wrap_os_errors(output_directory):
        output_directory.mkdir(parents=True, exist_ok=True)
        if saved_config.exists():
            has_other_run = saved_config.read_bytes() != config.read_bytes()
        else:
            has_other_run = (output_directory / "model").exists()
        if has_other_run:
            raise TeineiError(
                f"{output_directory} was made with other settings: "
                "delete it, or pass another `output_directory`"
            )
        with open_atomic_writer(saved_config) as file:
            file.write(config.read_bytes())


@dataclass(frozen=True)
class Workspace:
    recipe: Recipe
    output_directory: Path

    @property
    def _base_identity(self) -> object:
        """What identifies the base model: its hub id, or the files of its directory."""
        base = self.recipe.base
        return sorted(filter(Path.is_file, Path(base).iterdir())) if base and Path(base).is_dir() else base

    def prepare_stage_directory(self, stage: Stage | None) -> Path:
        """Return the directory of `stage`, or with None that of cleaning, and stamp it if it is new.

        Raise if it exists with the stamp of other settings.
        """
        recipe = self.recipe
        name = stage.name if stage else "clean"
        settings: list[object] = [recipe.seed, recipe.corpus, recipe.clean]
        if stage or any(corpus.english for corpus in recipe.corpus):
            settings += [self._base_identity]
        if stage:
            lineage = recipe.get_lineage(stage)
            settings += [recipe.preset, recipe.vocabulary_size, lineage]
            if not all(isinstance(ancestor, Pretrain) for ancestor in lineage):
                settings += recipe.annotated
        expected = compute_digest(*settings)
        directory, stamp_path = self.output_directory / name, self.output_directory / ".stamps" / name
        if not directory.exists():
            stamp_path.parent.mkdir(exist_ok=True)
            with open_atomic_writer(stamp_path) as file:
                file.write(expected.encode())
        elif not (stamp_path.exists() and stamp_path.read_text() == expected):
            raise TeineiError(
                f"{directory} was made with other settings or data: "
                "delete it, or pass another `output_directory`"
            )
        return directory

    def read_bitext(self, lang: str) -> Iterator[Pair]:
        """Yield the general text of `lang`, cleaned if the recipe has a [clean] table."""
        clean_path = self.output_directory / "clean" / f"{lang}.tsv"
        return filter(all, read_pairs(clean_path) if self.recipe.clean else self.read_raw_bitext(lang))

    def read_raw_bitext(self, lang: str, lenient: bool = False) -> Iterator[Pair]:
        for corpus in self.recipe.corpus:
            if corpus.lang == lang:
                yield from read_pairs(
                    corpus.tsv or corpus.source or self._translate_corpus(corpus), corpus.target, lenient
                )

    def _translate_corpus(self, corpus: Corpus) -> Path:
        base = self.recipe.base
        assert corpus.english and base
        digest = compute_digest(corpus.english, self._base_identity)
        path = self.output_directory / "translated" / f"{corpus.lang}-{digest}.tsv"
        return build_once(path, partial(translate_english, corpus.english, base, corpus.lang))
