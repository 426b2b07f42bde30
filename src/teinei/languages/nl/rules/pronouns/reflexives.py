"""Whether *zich* refers to the listener."""

from collections.abc import Mapping, Set

from teinei.grammar.clauses import Clause
from teinei.languages.nl import lexicon
from teinei.languages.nl.syntax.clauses import (
    find_finite_index,
    get_entries,
    get_entry,
    is_finite,
    is_subordinate,
)
from teinei.types import Formality


def has_formal_subject(
    clause: Clause, subjects: Mapping[Clause, Formality], formal_objects: Set[Clause]
) -> bool:
    """The stated or implied subject is *u*: *U kunt wachten of zich afmelden*; *Wij vragen u zich te melden*.

    Args:
        clause: The clause of the reflexive.
        subjects: The register of each clause whose subject is the listener.
        formal_objects: The clauses whose object is *u*.
    """
    if subjects.get(clause) is Formality.FORMAL:
        return True
    if clause in formal_objects:
        return "te" in clause.keys[clause.keys.index("u") :]
    if clause.keys[0] == "om" and not clause.index and not clause.has_any(lexicon.SUBJECTS):
        return any(subjects.get(later) is Formality.FORMAL for later in clause.get_following()[:1])
    if is_subordinate(clause) or clause.has_any(lexicon.SUBJECTS) or find_finite_index(clause) is not None:
        return False
    is_infinitive = "te" in clause.keys
    return (is_infinitive or clause.keys[0] in lexicon.FORMAL_REFLEXIVES) and any(
        subjects.get(earlier) is Formality.FORMAL or (is_infinitive and earlier in formal_objects)
        for earlier in clause.get_preceding()[:1]
    )


def has_imperative_subject(clause: Clause) -> bool:
    """The implied subject is that of an imperative: *Vergeet niet zich aan te melden*."""
    for current in (clause, *(clause.get_preceding() or clause.get_following())[:1]):
        if current.has_any(lexicon.SUBJECTS) or is_subordinate(current):
            return False
        verb = get_entry(current, 0)
        if verb.u_form and not verb.past and verb.infinitive != "laten" and current.keys[0] != "vraag":
            return (
                not current.conjunction
                and find_finite_index(current, 0) is None
                and not (verb.third_person and current.get_key(1) == "zich")
            )
        if current.keys[0] != "om":
            return False
    return False


def is_controlled_object(clause: Clause, index: int) -> bool:
    """The *je* at `index` is the object of another person's infinitive: *Je kunt ons vragen je te bellen*."""
    return "te" in clause.keys[index:] and any(
        entry.infinitive in lexicon.OBJECT_CONTROL_VERBS for entry in get_entries(clause)[:index]
    )


def has_closer_antecedent(clause: Clause, index: int) -> bool:
    """A third person is between *u* and the reflexive at `index`: *U kunt hem vragen zich te melden*."""
    start = clause.keys.index("u") if "u" in clause.keys[:index] else 0
    if is_subordinate(clause) and is_finite(clause, index - 1):  # de klok die u gaf gedraagt zich vreemd
        return True
    return any(
        key in lexicon.THIRD_PERSON_PRONOUNS or key.endswith(lexicon.PERSON_NOUNS)
        for key in clause.keys[start:index]
    )
