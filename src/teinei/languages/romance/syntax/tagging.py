"""Tokenising a segment, and giving each token its kind."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.tokens import Token, tokenize_text
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    CLITIC,
    COMPLEMENTIZER,
    COORDINATOR,
    MOSTLY_NOUN,
    NAME,
    OPEN,
    PREPOSITION,
    SEPARATOR,
    SUBORDINATOR,
    TERMINATOR,
)
from teinei.languages.romance.syntax.model import Profile, RomanceAnalysis
from teinei.text.markup import PLACEHOLDER

# Options, paths and names in code: --create, HAS_DATA, .note, $use, dir/file.
_IDENTIFIER = re.compile(
    r"(?<![\w-])--\w[\w-]*|(?<!\w)\w*_\w*|(?<!\S)[.$@#/\\][a-z][\w.-]*+(?<!\.)"
    r"|(?<![\w.])\w++(?:\.[a-z]\w*+)*+\(\)"
)
# The number or letter of a list item, and a bullet that the tokeniser would read as a word.
_LIST_MARKER = re.compile(
    r"(?:^|(?<=[.:;!?] ))[^\w\n\ufffc]{0,6}+"
    r"(?:(?i:pass?o |etapa )?\d{1,2}(?:\.\d{1,2})*[ºª°]?(?: ?[)\]]| ?[-–—] |(?= [A-ZÀ-Ý][a-zà-ÿ]))"
    r"|(?:[a-zA-Z]|[ivx]{2,4})\)|[a-z]\.(?= ))",
    re.MULTILINE,
)
# Signs that belong to a number, a placeholder or a word: 30%, 5 €, "￼", célula(s).
_OPERAND_SIGN = re.compile(
    r"[\"“«'‘]\s?(?=\ufffc)|(?<=\ufffc)\s?[\"”»'’]|(?<=[\d\ufffc])\s?[%€$£°]|[€$£](?=\s?\d)"
    r"|(?<=[a-zà-ÿ])\((?:e?s|as?|[ei])\)"
)
# Prefilters: most text has none of the signs that _IDENTIFIER, _LIST_MARKER and _OPERAND_SIGN need.
# `re` scans faster if a pattern starts with one character class, or each alternative with a literal.
_IDENTIFIER_SIGN = re.compile(r"_|\$|@|#|/|\\|--|\(\)|\.[a-z]")
_LIST_MARKER_SIGN = re.compile(r"[\d).](?<!\w\w\.)")
_OPERAND_CHARACTER = re.compile(r"[\ufffc%€$£°(]")
_NON_FINAL_KINDS = (ARTICLE, PREPOSITION, COORDINATOR, SUBORDINATOR, COMPLEMENTIZER, CLITIC)
_MENU_SIGNS = frozenset("-–>→▸›")
_MAX_MENU_ITEM_TOKENS = 5
_PATH_SIGNS = frozenset(",>→▸›»/|=+&\"“«'‘-")
"""After these, a capital starts a name or the next item of a menu path, and no sentence."""


def tag_tokens(analysis_input: AnalysisInput, profile: Profile) -> RomanceAnalysis:
    morphology = profile.morphology
    tokens = _list_tokens(analysis_input.text, profile)
    keys = [token.key for token in tokens]
    entries = list(map(morphology.get_entry, keys))
    analysis = RomanceAnalysis(
        analysis_input,
        profile=profile,
        verb_classes=morphology.verb_classes,
        word_classes=morphology.word_classes,
        tokens=tokens,
        keys=keys,
        entries=entries,
        kinds=[entry.kind for entry in entries] + [TERMINATOR],
    )
    # İ is the only letter whose lower case is longer.
    text = analysis_input.text.replace("İ", "I").lower()
    for index in _find_matched_indices(tokens, analysis.word_classes.set_phrases, text):
        analysis.kinds[index] = ADVERB
    analysis.please_indices.update(_find_matched_indices(tokens, analysis.word_classes.please_phrases, text))
    if _IDENTIFIER_SIGN.search(text):
        for index in _find_matched_indices(tokens, _IDENTIFIER, analysis_input.text):
            analysis.kinds[index] = NAME
    if _LIST_MARKER_SIGN.search(analysis_input.text):
        for index in _find_matched_indices(tokens, _LIST_MARKER, analysis_input.text):
            analysis.kinds[index] = TERMINATOR
    _retag_capitals(analysis)
    profile.retag_homographs(analysis)
    return analysis


def _list_tokens(text: str, profile: Profile) -> list[Token]:
    """The tokens of `text`, without the signs and line breaks that separate no clauses."""
    tokens = tokenize_text(text, profile.token_pattern)
    ignored_indices: set[int] = set()
    if _OPERAND_CHARACTER.search(text):
        ignored_indices.update(_find_matched_indices(tokens, _OPERAND_SIGN, text))
    if "\n" in text:
        ignored_indices.update(_find_line_wraps(tokens, profile))
    return (
        [token for index, token in enumerate(tokens) if index not in ignored_indices]
        if ignored_indices
        else tokens
    )


def _find_line_wraps(tokens: list[Token], profile: Profile) -> Iterator[int]:
    """A line break after a function word, or before lower case in a capitalised sentence, ends nothing."""
    is_capitalized = tokens[0].text[0].isupper()
    for index in range(1, len(tokens) - 1):
        previous, token, following = tokens[index - 1 : index + 2]
        previous_kind = profile.morphology.get_entry(previous.key).kind
        if token.text == "\n" and (following.text[0].isalpha() or following.text == PLACEHOLDER):
            is_continued = previous_kind in _NON_FINAL_KINDS and not previous.text.isupper()
            is_lower_case = following.text.islower() and previous_kind != TERMINATOR
            if is_continued or (is_lower_case and is_capitalized):
                yield index
                continue
        if token.text in ".!?\n" and following.text[0].isalpha():
            is_capitalized = following.text[0].isupper()


def _find_matched_indices(tokens: list[Token], pattern: re.Pattern[str], text: str) -> list[int]:
    indices: list[int] = []
    for match in pattern.finditer(text):
        indices += range(bisect_left(tokens, (match.start(),)), bisect_left(tokens, (match.end(),)))
    return indices


def _retag_capitals(analysis: RomanceAnalysis) -> None:
    """*TI* and *CREATE* in lower-case text are names, and a capital after a placeholder starts a sentence."""
    is_upper_case = analysis.input.text.isupper()
    for index, token in enumerate(analysis.tokens):
        if token.text.islower():
            continue
        if (
            token.text.isupper()
            and (token.key == "ti" or analysis.entries[index].enclitics)
            and not is_upper_case
        ):
            analysis.kinds[index] = NAME
        elif token.text in _MENU_SIGNS and _is_in_menu_path(analysis, index):
            analysis.kinds[index] = analysis.kinds[index + 1] = NAME
        elif analysis.kinds[index] in (NAME, SEPARATOR) and _is_before_sentence(analysis, index):
            analysis.kinds[index] = TERMINATOR


def _is_in_menu_path(analysis: RomanceAnalysis, index: int) -> bool:
    """The sign at `index` joins two capitalised items inside a sentence: *Ficheiro - Guardar como*."""
    tokens, kinds = analysis.tokens, analysis.kinds
    if kinds[index + 1] == TERMINATOR or not tokens[index + 1].text[0].isupper():
        return False
    for item_index in range(index - 1, max(index - 1 - _MAX_MENU_ITEM_TOKENS, 0), -1):
        if kinds[item_index] in (TERMINATOR, SEPARATOR):
            break
        if tokens[item_index].text[0].isupper():
            return kinds[item_index - 1] != TERMINATOR
    return False


def _is_before_sentence(analysis: RomanceAnalysis, index: int) -> bool:
    """A capitalised verb follows the placeholder, dash, bracket or emoji at `index`."""
    if analysis.kinds[index + 1] != OPEN or not analysis.tokens[index + 1].text[0].isupper():
        return False
    token, following, entry = analysis.tokens[index], analysis.tokens[index + 1], analysis.entries[index + 1]
    if not entry.forms or following.text.isupper():
        return False
    if token.text == PLACEHOLDER:
        return entry.forms[0].lemma in analysis.verb_classes.glosses or analysis.kinds[index + 2] == ARTICLE
    is_dash = token.text == "-" and following.start > token.end
    return (
        analysis.kinds[index] == SEPARATOR
        and (is_dash or token.text not in _PATH_SIGNS)
        and token.text not in "(¿¡"
        and entry.nominality != MOSTLY_NOUN
        and analysis.kinds[index + 2] != TERMINATOR
    )
