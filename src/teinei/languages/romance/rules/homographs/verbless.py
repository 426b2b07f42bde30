"""Homographs in a sentence that has no verb unless they are one."""

from teinei.languages.romance.lexicon import (
    ADVERB,
    COORDINATOR,
    EMBEDDING_KINDS,
    NAME,
    OPEN,
    PREPOSITION,
    PRESENT,
    PRONOUN,
    SEPARATOR,
    TERMINATOR,
)
from teinei.languages.romance.rules.homographs.category import is_before_genitive
from teinei.languages.romance.rules.verbs.lexicon import HUMAN_VERBS
from teinei.languages.romance.syntax.model import RomanceAnalysis

_MAX_CLAUSE_TOKENS = 15


def is_predicate_after_phrase(analysis: RomanceAnalysis, index: int) -> bool:
    """*Con ogni acquisto accumuli punti*: only a prepositional phrase precedes the word at `index`."""
    if analysis.kinds[index - 1] not in (OPEN, NAME, PRONOUN) or not _is_personal_present(analysis, index):
        return False
    start = index
    while analysis.kinds[start - 1] not in (TERMINATOR, SEPARATOR) and index - start < _MAX_CLAUSE_TOKENS:
        start -= 1
    return analysis.kinds[start] == PREPOSITION and _find_clause_end(analysis, index) is not None


def is_initial_predicate(analysis: RomanceAnalysis, index: int) -> bool:
    """*Cambi casa?*, *Iscriviti: accumuli punti*: a second person that starts a question or a result."""
    forms = analysis.entries[index].forms
    if not any(form.person == 2 and form.tense == PRESENT for form in forms):
        return False
    end = _find_clause_end(analysis, index) if _is_personal_present(analysis, index) else None
    if end is None:
        return False
    is_result = (
        analysis.get_key(index - 1) == ":"
        and forms[0].lemma in HUMAN_VERBS
        and bool(analysis.verbs)
        and analysis.verbs[0].index < index
    )
    return is_result or analysis.get_key(end) == "?"


def _is_personal_present(analysis: RomanceAnalysis, index: int) -> bool:
    """The word at `index` is a present tense of address of a common verb, before a possible complement."""
    next_kind = analysis.kinds[index + 1]
    if next_kind not in (OPEN, NAME, ADVERB, PREPOSITION) or is_before_genitive(analysis, index):
        return False
    return any(
        (form.person in (2, 3) and form.lemma in HUMAN_VERBS)
        or (form.person == 2 and form.lemma in analysis.verb_classes.glosses)
        for form in analysis.entries[index].forms
        if form.tense == PRESENT
    )


def _find_clause_end(analysis: RomanceAnalysis, index: int) -> int | None:
    """The index of the token that ends the clause. None if a main verb may follow, or no punctuation does."""
    for end in range(index + 1, min(index + _MAX_CLAUSE_TOKENS, len(analysis.tokens))):
        kind = analysis.kinds[end]
        if kind in EMBEDDING_KINDS or (kind == TERMINATOR and analysis.get_key(end) in ".!?"):
            return end
        if kind in (SEPARATOR, TERMINATOR):
            return None
        if analysis.kinds[end - 1] != COORDINATOR and analysis.is_before_finite_verb(end - 1):
            return None
    return None
