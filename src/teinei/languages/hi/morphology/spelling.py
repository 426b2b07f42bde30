"""The token pattern, and one spelling for each word: करेंगे, जाएँ/जाएं/जायें, बैठिए/बैठिये."""

import re
from functools import lru_cache

TOKEN = re.compile(
    r"[\u0900-\u0963\u0971-\u097f][\u0900-\u0963\u0971-\u097f\u200c\u200d]*|\w+|\.(?=\w)\w+|[\S\n]"
)
_VARIANT_SIGNS = str.maketrans({"ँ": "ं", "़": None, "\u200c": None, "\u200d": None})
_GLIDE = re.compile("(?<=[ािीुूोइआ])ये")


@lru_cache(maxsize=100_000)
def normalize_spelling(word: str) -> str:
    return _GLIDE.sub("ए", re.sub("ंं+", "ं", word.translate(_VARIANT_SIGNS)))
