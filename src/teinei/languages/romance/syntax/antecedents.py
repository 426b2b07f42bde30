"""The persons that a text names, to whom a third-person pronoun may refer."""

from functools import cached_property

from teinei.languages.romance.lexicon import (
    ADVERB,
    COORDINATOR,
    EMBEDDING_KINDS,
    NOUN,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    PRONOUN,
    SEPARATOR,
    TERMINATOR,
    YOU,
)
from teinei.languages.romance.pronoun_lexicon import OUR_STEMS, get_pronoun_tables
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb

_MAX_SALUTATION_TOKENS = 7
_MAX_SUBJECT_TOKENS = 12
_CLAUSE_BOUNDARIES = (TERMINATOR, SEPARATOR, COORDINATOR, *EMBEDDING_KINDS)


def find_doubled_kind(analysis: RomanceAnalysis, verb: Verb) -> str | None:
    """NOUN for *le dije a Juan*, YOU for *a usted le gusta*."""
    next_index = analysis.skip_kinds(verb.index + 1, (ADVERB,))
    for index in (next_index, verb.start - 2 - verb.is_negated, verb.start - 3 - verb.is_negated):
        if analysis.get_key(index) in analysis.word_classes.dative_prepositions and index + 1 < len(
            analysis.tokens
        ):
            kind, entry = analysis.kinds[index + 1], analysis.entries[index + 1]
            if kind == YOU and analysis.profile.get_explicit_formality(analysis, index + 1):
                return YOU
            is_noun = kind != OPEN or entry.nominality != ONLY_VERB or not entry.forms
            if is_noun and (index < verb.start or _can_be_recipient(analysis, verb, index + 1)):
                return NOUN
    return None


def _can_be_recipient(analysis: RomanceAnalysis, verb: Verb, index: int) -> bool:
    """Not in *le escribiremos a su correo*, nor in *le presento a Ana*, where the person is the object."""
    tables = get_pronoun_tables(analysis.profile.morphology)
    if verb.main_lemma not in tables.services:
        return True
    index = analysis.skip_kinds(index, NOUN_OPENERS)
    is_person = (
        analysis.kinds[index] == PRONOUN
        or analysis.is_proper_noun(index)
        or analysis.get_key(index) in tables.person_nouns
    )
    return is_person and verb.main_lemma != "presentar"


class Antecedents:
    def __init__(self, analysis: RomanceAnalysis) -> None:
        self.analysis, self.tables = analysis, get_pronoun_tables(analysis.profile.morphology)

    def has_person_before(self, index: int) -> bool:
        return self._first_person_index < index

    def has_person_before_clause(self, verb: Verb) -> bool:
        """The subject of `verb` does not count: its object would be a reflexive."""
        index, limit = verb.start, max(verb.start - _MAX_SUBJECT_TOKENS, 0)
        while index > limit and self.analysis.kinds[index - 1] not in _CLAUSE_BOUNDARIES:
            if index - 1 in self.analysis.verb_by_index:
                return self.has_person_before(verb.start)
            index -= 1
        return self.has_person_before(index)

    @cached_property
    def is_business_voice(self) -> bool:
        """The text starts with "our", after an article if the language needs one."""
        return any(self.analysis.get_key(index).startswith(OUR_STEMS) for index in (0, 1))

    @cached_property
    def _first_person_index(self) -> int:
        """The token count if the text names no one but the listener."""
        token_count = len(self.analysis.tokens)
        return next(filter(self._is_person, range(self._skip_salutation(), token_count)), token_count)

    def _skip_salutation(self) -> int:
        """The index after *Estimada señora Ruiz:*, which names the listener."""
        analysis = self.analysis
        if analysis.get_key(0) not in self.tables.salutations:
            return 0
        indices = range(2, _MAX_SALUTATION_TOKENS)
        return next((index for index in indices if analysis.get_key(index) in (",", ":", "!", "\n")), 0)

    def _is_person(self, index: int) -> bool:
        analysis = self.analysis
        token, kind = analysis.tokens[index], analysis.kinds[index]
        if token.key in self.tables.person_nouns:
            return index not in analysis.verb_by_index
        if kind == PRONOUN:
            return token.key in analysis.word_classes.third_person_pronouns
        if kind != OPEN or index in analysis.verb_by_index or not analysis.is_name(index):
            return False
        # A common noun with a capital is the label of a menu or a product.
        dictionary = analysis.profile.morphology.dictionary
        return token.key not in dictionary or token.text in dictionary
