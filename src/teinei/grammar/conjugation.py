"""The adapter for ablaut, which no other module imports."""

from functools import lru_cache
from typing import Any

import ablaut


@lru_cache(maxsize=20_000)
def conjugate_verb(infinitive: str, lang: str) -> Any | None:
    """A verb's tenses as attributes (`present`, `imperative`, …), or None if it is no infinitive.

    ablaut conjugates anything with an infinitive's ending, so check the word against a lexicon first.
    """
    try:
        return ablaut.conjugate(infinitive, lang=lang)
    except ValueError:
        return None
