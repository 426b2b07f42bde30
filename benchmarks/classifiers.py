"""Train the Transformer judges of the Japanese tables: `python -m benchmarks.classifiers DIR`."""

import json
import re
import sys
from functools import cache
from pathlib import Path

from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.data import DATA, split_keico
from teinei.corpora.labelled import Example

# Sized for two CPU cores. recipes/classifier-paper.toml has the paper's settings.
RECIPE = """
encoder = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
layers = 6
freeze-embeddings = true
learning-rate = 1e-4
epochs = 3
dev-share = 0.1
levels = {levels}

[[data]]
name = "cocoa"
path = {cocoa}
sample = 600
"""
RUNS = {
    # name: levels, KeiCO split, KeiCO sentences
    "keico-2000": (3, "random", 2000),
    "keico-all": (3, "random", 10_000),
    "no-keico": (2, "random", 0),
    "keico-2000-grouped": (3, "grouped", 2000),
    "keico-2000-2way": (2, "random", 2000),
}


@cache
def split_keico_by_group() -> tuple[list[Example], list[Example]]:
    """KeiCO as (train, test), with the versions of a sentence on one side.

    Two sentences are versions of one if their kanji and katakana are alike: keigo mostly changes the rest.
    """
    rows = [row for part in split_keico() for row in part]
    content = [re.sub(r"[^一-龯ァ-ー]", "", row.text) for row in rows]
    vectors = TfidfVectorizer(analyzer="char", ngram_range=(1, 2)).fit_transform(content)
    _, groups = connected_components(vectors @ vectors.T >= 0.6)
    pairs = list(zip(rows, groups, strict=True))
    return [row for row, group in pairs if group % 5], [row for row, group in pairs if not group % 5]


SPLITS = {"random": split_keico, "grouped": split_keico_by_group}


def train_classifiers(output_directory: Path) -> None:
    from teinei.train.classifier import train_classifier

    output_directory.mkdir(parents=True, exist_ok=True)
    for name, (levels, split, sentences) in RUNS.items():
        rows = (json.dumps({"text": row.text, "label": row.formality}) for row in SPLITS[split]()[0])
        (output_directory / f"{split}.jsonl").write_text("\n".join(rows))
        keico = f'[[data]]\npath = "{split}.jsonl"\nsample = {sentences}\n' if sentences else ""
        config = output_directory / f"{name}.toml"
        config.write_text(RECIPE.format(levels=levels, cocoa=json.dumps(str(DATA / "cocoa"))) + keico)
        train_classifier(config, output_directory / name)


if __name__ == "__main__":
    train_classifiers(Path(sys.argv[1]))
