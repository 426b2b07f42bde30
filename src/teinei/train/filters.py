"""The filters that examine one pair at a time."""

import re
from functools import cache
from typing import Any

from teinei.text.language_identifier import load_language_identifier
from teinei.train.corpus import Pair
from teinei.train.recipe import Cleaning

FilterResult = tuple[Pair, str | None]
"""A pair, and the name of the filter that dropped it or None."""

_INVALID_CHARACTER = re.compile("[\0\ufffd]")
_DENSE_SCRIPT = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_RATIO_SMOOTHING = 10  # added to both lengths, so that "OK" / "Einverstanden" passes
_MAX_OTHER_LANGUAGE_ODDS = 10


@cache
def _load_normalizer(lang: str) -> Any:
    from sacremoses import MosesPunctNormalizer

    return MosesPunctNormalizer(lang)


def compute_length_ratio(pair: Pair) -> float:
    """Return the longer side's length over the shorter's. Kana, hanzi and hangul count double."""
    lengths = [len(text) + len(_DENSE_SCRIPT.findall(text)) + _RATIO_SMOOTHING for text in pair]
    return max(lengths) / min(lengths)


def compute_other_language_odds(text: str, lang: str) -> float:
    """Return P(most probable language) / P(`lang`). Short texts have flat distributions, so low odds."""
    identifier = load_language_identifier()
    predicted_lang, probability = identifier.classify(text)
    if predicted_lang == lang:
        return 1.0
    return float(probability / max(dict(identifier.rank(text))[lang], 1e-9))


def filter_pairs(settings: Cleaning, lang: str, pairs: list[Pair]) -> list[FilterResult]:
    return [_filter_pair(settings, lang.partition("-")[0], pair) for pair in pairs]


def _filter_pair(settings: Cleaning, lang: str, pair: Pair) -> FilterResult:
    if max(map(len, pair)) > settings.max_characters:
        return (pair[0][: settings.max_characters], pair[1][: settings.max_characters]), "length"
    if any(map(_INVALID_CHARACTER.search, pair)):
        return pair, "encoding"
    if settings.punctuation:
        pair = _load_normalizer("en").normalize(pair[0]), _load_normalizer(lang).normalize(pair[1])
    if not all(pair):
        return pair, "empty"
    if compute_length_ratio(pair) > settings.max_ratio:
        return pair, "ratio"
    odds = map(compute_other_language_odds, pair, ("en", lang))
    if settings.language_id and any(value > _MAX_OTHER_LANGUAGE_ODDS for value in odds):
        return pair, "language"
    return pair, None
