"""The verdict on a word that has the spelling of a finite verb, and the tests that its rules share."""

from enum import Enum, auto

from teinei.english.slot_lexicon import ADDRESS_PERSONS
from teinei.languages.romance.lexicon import (
    ADVERB,
    COMPLEMENTIZER,
    GOVERNED_PREPOSITIONS,
    INFINITIVE,
    NOUN_OPENERS,
    OPEN,
    PREPOSITION,
    QUESTION_WORD,
    SUBORDINATOR,
    YOU,
)
from teinei.languages.romance.syntax.alignment import get_translations, list_source_clauses
from teinei.languages.romance.syntax.model import RomanceAnalysis


class Category(Enum):
    VERB = auto()
    POSSIBLE_VERB = auto()
    NOMINAL = auto()


def is_before_object(analysis: RomanceAnalysis, index: int) -> bool:
    if analysis.kinds[index + 1] == PREPOSITION and analysis.kinds[index + 2] == YOU:
        return analysis.kinds[index + 3] in NOUN_OPENERS  # porta con te il passaporto
    return (
        analysis.kinds[index + 1] in (*NOUN_OPENERS, YOU)
        and analysis.get_key(index + 1) not in analysis.word_classes.dative_prepositions
    )


def is_before_governed_preposition(analysis: RomanceAnalysis, index: int) -> bool:
    """*Toque em*, *vuelve a*, *passa da*."""
    key = analysis.get_key(index + 1)
    return any((form.lemma, key) in GOVERNED_PREPOSITIONS for form in analysis.entries[index].forms)


def is_before_genitive(analysis: RomanceAnalysis, index: int) -> bool:
    return analysis.get_key(index + 1) in analysis.word_classes.genitive_prepositions


def is_before_infinitive(analysis: RomanceAnalysis, index: int) -> bool:
    return analysis.kinds[index + 1] == OPEN and analysis.entries[index + 1].has_tense(INFINITIVE)


def has_verb_complement(analysis: RomanceAnalysis, index: int) -> bool:
    return (
        is_before_object(analysis, index)
        or is_before_infinitive(analysis, index)
        or is_before_governed_preposition(analysis, index)
        or analysis.kinds[index + 1] in (COMPLEMENTIZER, QUESTION_WORD, SUBORDINATOR, ADVERB)
        or analysis.is_proper_noun(index + 1)
    )


def translates_address(analysis: RomanceAnalysis, index: int) -> bool:
    """The English has "you" or an imperative with a verb of this meaning."""
    source = analysis.get_source(index)
    if source is None or is_before_genitive(analysis, index):
        return False
    translations = get_translations(analysis.profile, analysis.entries[index].forms[0].lemma)
    return any(
        slot.person in ADDRESS_PERSONS and not translations.isdisjoint(slot.verbs)
        for slot in list_source_clauses(analysis, source)
    )
