"""Whether a file's text supports the language that its directory's name suggests.

Directories such as `es/` (ES modules) and `src/it/` (integration tests) only look like locales, and a real
locale directory may hold an English README.
"""

import re
from functools import lru_cache
from pathlib import PurePath

from teinei.formats.base import Document, Entry
from teinei.formats.locales import find_path_locale, parse_declared_locale
from teinei.grammar.language import LanguageSpec
from teinei.languages import get_language

PROSE_EXTENSIONS = (".html", ".htm", ".xhtml", ".md", ".markdown", ".txt")
GENERAL_PURPOSE_EXTENSIONS = (".json", ".yml", ".yaml", ".xml", *PROSE_EXTENSIONS)
"""Most files with these extensions hold no translations."""
STRONG_SCORE = 2
"""One word can match by accident."""

# Text in every other language is recognised by its non-ASCII letters.
_WORD = re.compile(r"[^\W\d_]+")
_MAX_SCORED_LENGTH = 2000


def score_language(text: str, language: LanguageSpec) -> int:
    """Return the number of words that only `language` has, minus the number that only English has."""
    return sum(_score_word(word, language.code[:2]) for word in _WORD.findall(text[:_MAX_SCORED_LENGTH]))


@lru_cache(maxsize=1 << 16)
def _score_word(word: str, code: str) -> int:
    from teinei.grammar.word_tables import load_lemma_table

    has_lemma_table = get_language(code).has_lemma_table
    if not has_lemma_table and not word.isascii():
        return STRONG_SCORE
    spellings = (word.lower(), word.capitalize())
    is_target = has_lemma_table and any(form in load_lemma_table(code) for form in spellings)
    return is_target - (word.lower() in load_lemma_table("en"))


def remove_english_entries(document: Document, entries: list[Entry], language: LanguageSpec) -> list[Entry]:
    """Return `entries`, or only those that are recognisably in `language` if the file is mostly English.

    A file that states its language, in its content or in its own name, is trusted.
    """
    path = PurePath(document.file.name)
    extension = path.suffix.lower()
    is_stated = (
        parse_declared_locale(document.locale)
        or find_path_locale(path.name)
        or any(entry.locale for entry in entries)
    )
    # Android resources are the only XML that is read, and `values-de` is unambiguous.
    if is_stated or extension == ".xml" or extension not in ("", *GENERAL_PURPOSE_EXTENSIONS):
        return entries
    scores = [score_language(entry.segment.get_plain_text(), language) for entry in entries]
    is_prose = extension in ("", *PROSE_EXTENSIONS)
    if sum(scores) >= int(is_prose):
        return entries
    min_score = STRONG_SCORE if is_prose else 1
    return [entry for entry, score in zip(entries, scores, strict=True) if score >= min_score]
