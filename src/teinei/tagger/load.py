"""The shipped tagger, which is loaded on first use."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from teinei.tagger.model import Tagger

WEIGHTS_DIRECTORY = Path(__file__).with_name("weights")
TAGGED_LANGUAGES = frozenset(["es", "fr", "hi", "it", "pt-PT"])
"""The weights also cover de, nl and ru, where the tagger flags right results and finds no wrong ones."""


@cache
def load_tagger() -> "Tagger":
    from teinei.tagger.model import Tagger

    return Tagger(WEIGHTS_DIRECTORY)
