"""Rebuild the shipped linear models: `python -m scripts.train_linear_judges [LANG…]`.

Reads only train splits and permissively licensed bitext from the data directory of docs/benchmarks.md.
"""

import gzip
import random
import sys
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_matrix
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks.data import DATA, REGISTERS, load_cocoa, split_keico
from teinei import Formality, Gender, Label, Outcome, Style, detect, rewrite
from teinei.corpora.labelled import Example, build_contrastive_examples
from teinei.english.analysis import analyze_source
from teinei.grammar.chunks import analyze_chunks
from teinei.grammar.language import LanguageSpec
from teinei.judges.features import BITS, extract_grammar_features, extract_ngram_features
from teinei.judges.linear import GRAMMAR_VALUE, NGRAM_CLASSIFIER_SUFFIX, WEIGHTS_DIRECTORY, LinearModel
from teinei.languages import get_language, list_languages
from teinei.metrics.matched import strip_annotation
from teinei.text.normalized_text import NormalizedText
from teinei.text.sentences import find_sentence_spans

PERMISSIVE_SOURCES = ("tatoeba", "android", "chromium", "godot")
SYNTHETIC_COUNTS = {"ru": 2500, "ko": 700, "pt-BR": 1500}
"""The number of sentences to rewrite where CoCoA-MT lacks the language, a level or the variety."""


class Row(NamedTuple):
    features: dict[int, float]
    label: Label
    group: str
    """Versions of one sentence stay in the same fold."""


def read_bitext(lang: str) -> list[tuple[str, str]]:
    with gzip.open(DATA / "bitext" / f"train.{lang[:2]}.tsv.gz", "rt", encoding="utf-8") as file:
        rows = [line.rstrip("\n").split("\t") for line in file]
    names = {name + suffix for name in PERMISSIVE_SOURCES for suffix in ("", f"-{lang.replace('-', '')}")}
    pairs = [(english, text) for english, text, name in rows if name in names]
    random.Random(0).shuffle(pairs)
    return pairs


def generate_rewritten_examples(language: LanguageSpec) -> Iterator[Example]:
    """Yield every level of the bitext sentences that the rules can rewrite into all levels."""
    remaining_count = SYNTHETIC_COUNTS.get(language.code, 0)
    for index, (english, text) in enumerate(read_bitext(language.code) if remaining_count else []):
        style = Style(exact=True, listener_gender=list(Gender)[index % 2])
        results = [
            rewrite(text, language.code, formality, english, style=style) for formality in language.levels
        ]
        has_all_levels = tuple(result.label.formality for result in results) == language.levels
        if has_all_levels and all(result.outcome in (Outcome.OK, Outcome.EDITED) for result in results):
            yield from (Example(result.text, Formality(result.label), english) for result in results)
            if (remaining_count := remaining_count - 1) == 0:
                return


def get_cocoa_language(language: LanguageSpec) -> str | None:
    return None if language.code in ("ru", "pt-BR") else language.code[:2]


def read_contrastive_examples(language: LanguageSpec) -> list[Example]:
    labelled_examples = []
    if lang := get_cocoa_language(language):
        pairs = build_contrastive_examples(load_cocoa(lang, "train"))
        for formal, informal in zip(pairs[::2], pairs[1::2], strict=True):
            if formal.text != informal.text:
                # CoCoA-MT has two levels, so its formal side contains some honorific text.
                is_honorific = detect(formal.text, lang).label is Label.HONORIFIC
                labelled_examples += [
                    formal._replace(formality=Formality.HONORIFIC) if is_honorific else formal,
                    informal,
                ]
    return labelled_examples


def collect_examples(language: LanguageSpec) -> list[Example]:
    keico = [row for part in split_keico() for row in part] if language.code == "ja" else []
    return [*generate_rewritten_examples(language), *read_contrastive_examples(language), *keico]


def compute_ngram_values(text: str) -> dict[int, float]:
    ngrams = extract_ngram_features(text).tolist()
    return dict.fromkeys(ngrams, len(ngrams) ** -0.5)


def build_judge_rows(language: LanguageSpec, labelled_examples: list[Example]) -> Iterator[Row]:
    for index, (text, formality, source) in enumerate(labelled_examples):
        # Half of the pairs omit the source, since it is optional at inference.
        chunk = next(analyze_chunks(text, language, analyze_source(source if index // 2 % 2 else None)))
        normalized, analysis = chunk.normalized, chunk.analysis
        grammar = dict.fromkeys(extract_grammar_features(analysis).tolist(), GRAMMAR_VALUE)
        yield Row(compute_ngram_values(normalized.text) | grammar, Label(formality), source or text[:6])
        # This row teaches the n-grams to decide alone when the grammar finds no marker.
        if language.marks_only_address:
            yield Row(compute_ngram_values(normalized.text), Label(formality), source or text[:6])


def build_ngram_classifier_rows(language: LanguageSpec, labelled_examples: list[Example]) -> Iterator[Row]:
    """Whole examples, and the sentences of CoCoA-MT, of which those without a marker are neutral."""
    texts = [
        (text, Label(min(formality, Formality.FORMAL)), source or text[:6])
        for text, formality, source in labelled_examples
    ]
    if lang := get_cocoa_language(language):
        data = load_cocoa(lang, "train")
        for formality in REGISTERS:
            for reference, source in zip(data.annotated[formality], data.english, strict=True):
                for start, end in find_sentence_spans(reference, lang):
                    sentence = reference[start:end]
                    label = Label(formality) if "F]" in sentence else Label.NEUTRAL
                    texts.append((strip_annotation(sentence), label, source))
    if language.marks_only_address and language.code[:2] in ("ru", "pt", "vi"):
        pairs = ((text, analyze_source(english)) for english, text in read_bitext(language.code)[:4000])
        texts += [(text, Label.NEUTRAL, text) for text, english in pairs if english and not english.addresses]
    for text, label, group in dict.fromkeys(texts):
        yield Row(compute_ngram_values(NormalizedText(text).text), label, group)


def fit_model(rows: list[Row]) -> tuple[LinearModel, float]:
    """Return the fitted model and its cross-validated accuracy."""
    row_offsets = np.cumsum([0, *(len(row.features) for row in rows)])
    indices = [index for row in rows for index in row.features]
    values = [value for row in rows for value in row.features.values()]
    used_features, columns = np.unique(indices, return_inverse=True)
    matrix = csr_matrix((values, columns, row_offsets), dtype=np.float32)
    names, labels = np.unique([str(row.label) for row in rows], return_inverse=True)
    # Three-level labels are noisy, and need stronger regularisation.
    model = LogisticRegression(C=3 if Label.HONORIFIC in names else 10, max_iter=200)

    # One temperature, fitted on held-out folds, calibrates the scores.
    groups = [row.group for row in rows]
    log_probabilities = cross_val_predict(
        model, matrix, labels, groups=groups, cv=GroupKFold(3), method="predict_log_proba"
    )

    def compute_loss(inverse_temperature: float) -> float:
        return float(
            -log_softmax(log_probabilities * inverse_temperature, axis=1)[
                np.arange(len(labels)), labels
            ].mean()
        )

    inverse_temperature = minimize_scalar(compute_loss, bounds=(0.3, 3), method="bounded").x

    model.fit(matrix, labels)
    weights, bias = np.zeros((len(names), 1 << BITS), np.float32), np.zeros(len(names), np.float32)
    # With two labels there is one row of weights, the second label's.
    weights[-len(model.coef_) :, used_features] = model.coef_ * inverse_temperature
    bias[-len(model.coef_) :] = model.intercept_ * inverse_temperature
    return LinearModel(tuple(map(Label, names)), weights, bias), float(
        (log_probabilities.argmax(1) == labels).mean()
    )


if __name__ == "__main__":
    for language in list(map(get_language, sys.argv[1:])) or list_languages():
        labelled_examples = collect_examples(language)
        for kind, build_rows in (
            ("judge", build_judge_rows),
            (NGRAM_CLASSIFIER_SUFFIX, build_ngram_classifier_rows),
        ):
            name = f"{language.code}.{kind}"
            model, accuracy = fit_model(list(build_rows(language, labelled_examples)))
            model.save(WEIGHTS_DIRECTORY / f"{name}.npz")
            print(f"{name}: held-out accuracy {accuracy:.3f}", flush=True)
