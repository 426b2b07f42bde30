"""Address to several people: *jullie* and its plural verb as *u* or *uw*."""

from collections.abc import Iterator

from teinei.grammar.clauses import Clause
from teinei.languages.germanic.analyze import WordForm
from teinei.languages.germanic.rules.plural import create_plural_form
from teinei.languages.germanic.syntax import Location
from teinei.languages.nl import lexicon
from teinei.languages.nl.morphology import find_singular_form
from teinei.languages.nl.syntax.clauses import (
    get_entries,
    get_entry,
    is_finite,
    is_subject_position,
    is_subordinate,
)
from teinei.languages.nl.syntax.phrases import Phrase, is_before_phrase, parse_phrase_after


def iter_plural_forms(clause: Clause, index: int) -> Iterator[WordForm]:
    """The forms of the *jullie* at `index`, of its verb and of its reflexives."""
    phrase, end = parse_phrase_after(clause, index)
    verb_index = _find_plural_verb(clause, index, end)
    if verb_index is None:
        replacement = "u" if phrase is Phrase.NONE else "uw"
        is_ambiguous = phrase is Phrase.ADJECTIVE
    else:
        replacement = "u"
        is_ambiguous = (
            phrase is not Phrase.NONE and _can_have_noun_subject(clause, verb_index)
        ) or _has_coordinated_verb(clause)
    is_unwritable = is_ambiguous or clause.has_any(lexicon.GROUP_QUANTIFIERS)
    yield create_plural_form(Location(clause, index), "" if is_unwritable else replacement, is_pronoun=True)
    if verb_index is not None:
        yield create_plural_form(Location(clause, verb_index), find_singular_form(clause.keys[verb_index]))
        for later_index in range(index + 1, len(clause.keys)):
            if clause.keys[later_index] == "je" and not is_before_phrase(clause, later_index):
                yield create_plural_form(Location(clause, later_index), "zich", is_pronoun=True)


def _find_plural_verb(clause: Clause, index: int, phrase_end: int) -> int | None:
    """The index of the plural verb whose subject is the *jullie* at `index`."""
    if clause.has_any(lexicon.NOMINATIVES | {"ze"}) or clause.get_key(index - 1) in lexicon.PREPOSITIONS:
        return None
    entries = get_entries(clause)
    if get_entry(clause, index - 1).plural_verb and not is_subordinate(clause):
        prefield = entries[: index - 1]
        has_subject = any(entry.plural_noun for entry in prefield) and clause.keys[0] in lexicon.DETERMINERS
        return None if has_subject or any(entry.is_singular_verb for entry in prefield[1:]) else index - 1
    if not is_subject_position(clause, index):
        return None
    later_indices = range(phrase_end + 1, len(clause.keys))
    if any(is_finite(clause, later) and not entries[later].participle for later in later_indices):
        return None
    verb_indices = [
        later
        for later in later_indices
        if entries[later].plural_verb and clause.keys[later - 1] not in ("te", "het")
    ]
    if not is_subordinate(clause):
        return index + 1 if verb_indices[:1] == [index + 1] else None
    auxiliaries = lexicon.AUXILIARIES | lexicon.BARE_INFINITIVE_VERBS
    auxiliary_indices = [later for later in verb_indices if entries[later].infinitive in auxiliaries]
    return next(iter(auxiliary_indices or verb_indices[::-1]), None)


def _can_have_noun_subject(clause: Clause, verb_index: int) -> bool:
    """A plural noun after *jullie* may be the subject itself: *Zijn jullie kamers schoon?*"""
    has_plural_noun = any(entry.plural_noun and not entry.infinitive for entry in get_entries(clause))
    return has_plural_noun and get_entry(clause, verb_index).infinitive not in lexicon.PLURAL_OBJECT_VERBS


def _has_coordinated_verb(clause: Clause) -> bool:
    """*als jullie komen en blijven*: the next verb may be finite or an infinitive."""
    return any(
        later.conjunction
        and not later.has_any(lexicon.SUBJECTS)
        and any(entry.plural_verb for entry in get_entries(later))
        for later in clause.get_following()[:1]
    )
