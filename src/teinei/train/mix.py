"""The adaptation data: tagged minimal pairs, mixed with general text."""

import json
import random
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from pathlib import Path

from teinei.errors import TeineiError
from teinei.train.corpus import Pair, sample_stream
from teinei.train.examples import Example, build_annotated_examples, split_annotated
from teinei.train.recipe import Adapt, Recipe, Rtl
from teinei.train.synthetic import can_mark_register, generate_minimal_pairs, is_neutral
from teinei.types import Formality

TRAIN_FILE, DEV_FILE = "train.jsonl", "dev.jsonl"
_CANDIDATES_PER_PAIR = 5
_SYNTHETIC_DEV_SHARE = 0.02
# The keys of the stored JSONL files, in the order of Example's fields.
_RECORD_KEYS = ("lang", "source", "target", "level", "contrast")

BitextReader = Callable[[str], Iterable[Pair]]


def write_mix(recipe: Recipe, stage: Adapt | Rtl, read_bitext: BitextReader, output_directory: Path) -> None:
    languages = recipe.get_stage_languages(stage)
    tagged_examples: list[Example] = []
    dev_examples: list[Example] = []
    for data in recipe.annotated:
        if data.lang in languages and stage.upsample:
            training_segments, dev_segments = split_annotated(data, stage.dev_share, recipe.seed)
            tagged_examples += list(build_annotated_examples(data.lang, training_segments)) * stage.upsample
            dev_examples += build_annotated_examples(data.lang, dev_segments)
    corpus_languages = sorted({corpus.lang for corpus in recipe.corpus} & set(languages))
    for lang in corpus_languages if stage.synthetic else ():
        candidates = (pair for pair in read_bitext(lang) if can_mark_register(lang, pair[0]))
        pairs = sample_stream(candidates, stage.synthetic * _CANDIDATES_PER_PAIR, recipe.seed)
        if not (synthetic_examples := generate_minimal_pairs(lang, pairs, stage.synthetic, stage.honorific)):
            raise TeineiError(f"no {lang} sentence of the corpus marks a register: add sentences with 'you'")
        dev_sources = {
            example.source
            for example in synthetic_examples[: int(len(synthetic_examples) * _SYNTHETIC_DEV_SHARE)]
        }
        tagged_examples += [example for example in synthetic_examples if example.source not in dev_sources]
        dev_examples += [example for example in synthetic_examples if example.source in dev_sources]
    if not tagged_examples:
        raise TeineiError(f"stage {stage.name}: the annotated files are empty: fill them, or set synthetic")

    # Each adapt stage samples different general text. RTL reuses the sample of the stage that it continues.
    sampling_key = [other.name for other in recipe.get_lineage(stage) if not isinstance(other, Rtl)]
    general_examples: list[Example] = []
    for lang in corpus_languages:
        count = round(len(tagged_examples) * stage.general / len(corpus_languages))
        general_examples += [
            Example(lang, *pair)
            for pair in sample_stream(read_bitext(lang), count, (recipe.seed, lang, sampling_key))
        ]
    if stage.synthetic:
        general_examples = list(
            _tag_neutral_examples(general_examples, collect_levels(tagged_examples), recipe.seed)
        )
    output_directory.mkdir()
    write_examples(output_directory / TRAIN_FILE, tagged_examples + general_examples)
    write_examples(output_directory / DEV_FILE, dev_examples)


def _tag_neutral_examples(
    general_examples: list[Example], levels: list[Formality], seed: int
) -> Iterator[Example]:
    """Tag neutral examples at random. At inference every sentence is tagged, and a tag must not add "you"."""
    rng = random.Random(seed)
    for example in general_examples:
        formality = rng.choice([None, *levels])
        yield example._replace(formality=formality) if formality and is_neutral(example) else example


def collect_levels(examples: Iterable[Example]) -> list[Formality]:
    return sorted({example.formality for example in examples if example.formality})


def write_examples(path: Path, examples: Iterable[Example]) -> None:
    with path.open("w", encoding="utf-8") as file:
        for example in examples:
            record = dict(zip(_RECORD_KEYS, example, strict=True))
            file.write(json.dumps(record, ensure_ascii=False) + "\n")


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8") as file:
        rows = map(itemgetter(*_RECORD_KEYS), map(json.loads, file))
        return [
            Example(lang, source, target, formality and Formality(formality), contrast)
            for lang, source, target, formality, contrast in rows
        ]
