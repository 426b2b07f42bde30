"""Hashed features for the linear models: character n-grams, and what the grammar found."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from teinei.grammar.analysis import Analysis
from teinei.grammar.rule import get_registered_rules
from teinei.types import Label

BITS = 17
_MAX_NGRAM_LENGTH = 5
_HASH_MULTIPLIER = np.uint32(0x9E3779B1)

Indices = NDArray[np.uint32]


def extract_ngram_features(text: str) -> Indices:
    """The distinct 1- to 5-grams of a text. Letter case counts: Sie is not sie."""
    codes = np.frombuffer(f"\2 {' '.join(text.split())} \3".encode("utf-32-le", "replace"), np.uint32)
    hashes = [codes * _HASH_MULTIPLIER]
    for length in range(1, _MAX_NGRAM_LENGTH):
        hashes.append((hashes[-1][:-1] ^ codes[length:]) * _HASH_MULTIPLIER)
    indices = np.concatenate(hashes) >> (32 - BITS)
    indices.sort()
    return np.concatenate([indices[:1], indices[1:][indices[1:] != indices[:-1]]])


def extract_grammar_features(analysis: Analysis) -> Indices:
    """The feature names are part of every trained model, and must not change."""
    markers, rules = analysis.markers, get_registered_rules()
    names = [
        f"label {Label.from_markers(markers)}",
        f"last {max(markers, key=lambda marker: marker.end).formality if markers else None}",
        *(f"has {marker.formality}" for marker in markers),
        *(f"{marker.formality} {rules[marker.rule].feature_name}" for marker in markers),
        *(f"doubt {ambiguity.formality}" for ambiguity in analysis.ambiguities),
    ]
    return _hash_names(sorted(set(names)))  # The order of a sum affects its rounding.


def _hash_names(names: Iterable[str]) -> Indices:
    return np.array([zlib.crc32(name.encode()) >> (32 - BITS) for name in names], np.uint32)
