"""Finite verbs: which of them agree with a subject, also across coordination."""

from collections.abc import Iterator
from itertools import takewhile

from teinei.grammar.clauses import Clause
from teinei.grammar.rule import Example, Rule
from teinei.languages.germanic.syntax import Location
from teinei.languages.nl import lexicon
from teinei.languages.nl.morphology import analyze_word
from teinei.languages.nl.syntax.clauses import (
    find_finite_index,
    find_finite_verb,
    get_entries,
    get_entry,
    is_inverted,
    is_subordinate,
)

FORMAL_AGREEMENT = Rule(
    "nl.verb.formal-agreement",
    "verb that agrees with u",
    Example("Waar woont u?", "informal", "Waar woon je?"),
    feature_name="verb that agrees with u",
)
INFORMAL_AGREEMENT = Rule(
    "nl.verb.informal-agreement",
    "verb that agrees with je",
    Example("Waar woon je?", "formal", "Waar woont u?"),
    feature_name="verb that agrees with je",
)


AMBIGUOUS_TENSE = Rule(
    "nl.verb.ambiguous-tense",
    "may be the past of weten or the present of wissen",
    Example("Hiermee wist u alle formulieren.", "informal", is_unresolved=True),
)
UNEXPLAINED_AGREEMENT = Rule(
    "nl.verb.unexplained-agreement",
    "agrees only with the listener, but its subject was not found",
    Example("Daar kun voor je niets doen.", "formal", is_unresolved=True),
)


def iter_agreeing_verbs(clause: Clause, index: int) -> Iterator[Location]:
    """The finite verb that follows the subject at `index`, and the verbs coordinated with it."""
    if first_verb := find_finite_verb(clause, index):
        yield first_verb
        is_verb_final = is_subordinate(clause) or first_verb != (clause, index + 1)
        yield from iter_coordinated_verbs(first_verb.clause, is_verb_final)


def iter_coordinated_verbs(clause: Clause, is_verb_final: bool) -> Iterator[Location]:
    """*U bent ingelogd en **heeft** toegang*; if `is_verb_final`, *als u belt of een vraag **heeft***."""
    for later in clause.get_following():
        if not later.conjunction and later.separator != ",":
            return
        if (
            is_subordinate(later)
            or later.conjunction == "want"
            or not lexicon.SUBJECTS_WITH_ER.isdisjoint(later.keys[:2])
        ):
            return
        verb_index = find_finite_index(later)
        if verb_index is None:
            continue
        if verb_index == 0 and _has_inverted_subject(later, clause):
            return
        is_in_series = verb_index == 0 and not is_verb_final
        if not (later.conjunction or is_in_series) or (
            verb_index > 0 and (not is_verb_final or _has_noun_subject(later, verb_index))
        ):
            return
        yield Location(later, verb_index)


def _has_inverted_subject(clause: Clause, first_clause: Clause) -> bool:
    """A conjunct of an inverted clause is inverted too: *dan betaalt u niets en heeft de winkel pech*."""
    pronoun_index = next(
        (index for index, key in enumerate(first_clause.keys) if key in lexicon.LISTENER_PRONOUNS), 0
    )
    return clause.get_key(1) in lexicon.THIRD_PERSON_SUBJECT_STARTS and is_inverted(
        first_clause, pronoun_index
    )


def _has_noun_subject(clause: Clause, verb_index: int) -> bool:
    """*als u belt en de winkel geen voorraad heeft*, but not *en de code heeft ontvangen*."""
    if clause.has_any(lexicon.NOMINATIVES):
        return True
    if clause.keys[0] not in lexicon.THIRD_PERSON_SUBJECT_STARTS:
        return False
    adjacent_lemmas = {get_entry(clause, index).infinitive for index in (verb_index - 1, verb_index + 1)}
    takes_person_subject = not lexicon.PERSON_SUBJECT_VERBS.isdisjoint(adjacent_lemmas - {"hebben"})
    is_transitive = clause.keys[verb_index] == "heeft" and lexicon.INTRANSITIVES.isdisjoint(adjacent_lemmas)
    keys = list(takewhile(lambda key: key not in lexicon.PREPOSITIONS, clause.keys[2:]))
    has_object = any(
        key in lexicon.DETERMINERS
        or key in lexicon.MASS_NOUNS
        or key in lexicon.OBJECT_PRONOUNS
        or key in ("u", "iets", "niets")
        for key in keys
    )
    next_entry = get_entry(clause, verb_index + 1)
    has_object = has_object or bool(next_entry.noun and not next_entry.participle)
    return (
        has_object
        or not (takes_person_subject or is_transitive)
        or clause.get_key(1).endswith(lexicon.PERSON_NOUNS)
    )


def is_after_unknown_verb(clause: Clause, index: int) -> bool:
    """*Blorft u vaak?*: the clause has no known verb, and the word before the pronoun may be one."""
    previous_key = clause.get_key(index - 1)
    if (
        not previous_key.isalpha()
        or previous_key in lexicon.FUNCTION_WORDS
        or analyze_word(previous_key).adjective
    ):
        return False
    if any(entry.infinitive for entry in get_entries(clause)):
        return False
    return previous_key.endswith("t") if clause.keys[index] == "u" else clause.sentence.is_question


def can_be_present_of_wissen(clause: Clause, index: int) -> bool:
    """The subject at `index` is between *wist* and a noun phrase, outside a question."""
    return (
        clause.keys[index - 1] == "wist"
        and clause.get_key(index + 1) in lexicon.DETERMINERS - {"dat"}
        and not clause.sentence.is_question
    )
