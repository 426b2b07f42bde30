"""Finding sentences that are not in the language that they were given as."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

import regex

from teinei.grammar.analysis import Analysis
from teinei.grammar.language import LanguageSpec
from teinei.grammar.word_tables import load_lemma_table
from teinei.jobs.objections import Objection
from teinei.text.language_identifier import load_language_identifier
from teinei.types import Edit

# Only whole words count: not an elision, an identifier, a path or an option. Unspaced scripts
# count by character.
_WORD = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}]|(?<![\w/\\@#=.-])\p{L}[\p{L}\p{M}]*(?![\w/\\=(]|[.:'’]\w)"
)
_MIN_WORD_COUNT = 3
_MIN_UNKNOWN_SHARE = 0.25
_FUNCTION_WORD_LENGTHS = (3, 4)
_MAX_SAMPLE_LENGTH = 500
_MIN_ODDS = 20
"""How many times more probable another language must be."""


def find_foreign_sentences(
    analysis: Analysis, language: LanguageSpec, edits: Sequence[Edit]
) -> Iterator[Objection]:
    """Yield the whole text if it is in another language, or with `edits` each edited sentence that is."""
    text = analysis.input.text
    spans = [(0, len(text))]
    if edits and len(analysis.input.sentences) > 1:
        indices = sorted({analysis.input.find_sentence_index(edit.start) for edit in edits})
        spans = [analysis.input.sentences[index] for index in indices]
    for start, end in spans:
        if code := identify_foreign_language(text[start : min(end, start + _MAX_SAMPLE_LENGTH)], language):
            yield Objection(start, end, f"seems to be in another language ({code}), not {language.name}")


def identify_foreign_language(text: str, language: LanguageSpec) -> str | None:
    """The code of the language of `text`, if that is clearly not `language`.

    The identifier takes half a second to load and misjudges short text, so the dictionary must agree first.
    """
    words = _WORD.findall(text)
    # After the first word, a capital may be a name.
    words = words[:1] + [
        word for word in words[1:] if not word[0].isupper() or _is_native_word(word, language)
    ]
    pattern = language.foreign_spellings
    has_foreign_spelling = pattern is not None and any(regex.search(pattern, word) for word in words)
    if len(words) < _MIN_WORD_COUNT or not (has_foreign_spelling or _has_foreign_words(words, language)):
        return None
    ranking = load_language_identifier().rank(text)
    code, probability = ranking[0]
    min_odds = 1 if has_foreign_spelling else _MIN_ODDS
    return str(code) if probability > min_odds * dict(ranking)[language.code[:2]] else None


def _has_foreign_words(words: Sequence[str], language: LanguageSpec) -> bool:
    unknown_words = [word for word in words if not _is_native_word(word, language)]
    if language.has_lemma_table:
        # Related languages share their long words, and differ in their function words.
        return len(unknown_words) >= max(_MIN_UNKNOWN_SHARE * len(words), 2) or any(
            len(word) in _FUNCTION_WORD_LENGTHS for word in unknown_words
        )
    # Text in other scripts borrows English phrases freely.
    return len(unknown_words) == len(words)


@lru_cache(maxsize=1 << 16)
def _is_native_word(word: str, language: LanguageSpec) -> bool:
    if language.has_lemma_table:
        table = load_lemma_table(language.code[:2])
        spellings = (word, word.lower(), word.capitalize())
        return word.lower() in language.unlisted_words or any(spelling in table for spelling in spellings)
    return _compile_letter_pattern(language.script).search(word) is not None


@cache
def _compile_letter_pattern(script: str | None) -> regex.Pattern[str]:
    return regex.compile(f"[{script}]" if script else r"[\p{Latin}--\p{ASCII}]", regex.VERSION1)
