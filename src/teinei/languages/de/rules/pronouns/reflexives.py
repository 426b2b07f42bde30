"""Reflexives: *sich* is *dich* or *dir*, and *dich* is *sich* or *Sie*."""

from dataclasses import dataclass, field

from teinei.english.analysis import SourceAnalysis
from teinei.english.referents import has_only_second_person_reflexive
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.de import lexicon
from teinei.languages.de.rules.verbs.coordination import has_noun_subject, is_independent_clause
from teinei.languages.de.syntax import (
    find_governing_preposition,
    get_finite_indices,
    get_verb,
    get_verbs,
    has_accusative_object,
    has_lemma,
    is_before_coordinated_infinitive,
    is_before_noun,
    is_infinitive_clause,
    is_noun,
    is_passive,
    is_relative_clause,
    is_subordinate,
    list_lemmas,
)


@dataclass(slots=True)
class ListenerClauses:
    """The clauses that have the listener, in one register, as their subject and as their object."""

    as_subject: set[Clause] = field(default_factory=set)
    as_object: set[Clause] = field(default_factory=set)


def choose_informal_reflexive(clause: Clause, index: int) -> str:
    """The *sich* at `index` in its case: *Sie freuen sich* → *dich*; *Sie kaufen sich ein Eis* → *dir*."""
    lemmas = list_lemmas(clause) or [
        lemma for later in clause.get_following()[:2] if later.conjunction for lemma in list_lemmas(later)
    ]
    return _CASE.find_value(clause, index, lemmas) or "dich"


@define_decision(
    "de.pronoun.reflexive-after-preposition",
    "a reflexive has the case that its preposition governs",
    Example("Haben Sie Geld bei sich?", "informal", "Hast du Geld bei dir?"),
)
def _check_preposition(clause: Clause, index: int, lemmas: list[str]) -> str | None:
    if preposition := find_governing_preposition(clause, index):
        return "dir" if preposition in lexicon.DATIVE_PREPOSITIONS else "dich"
    return None


@define_decision(
    "de.pronoun.reflexive-of-vorstellen",
    "sich vorstellen takes the dative for “imagine” and the accusative for “introduce oneself”",
    Example("Können Sie sich das vorstellen?", "informal", "Kannst du dir das vorstellen?"),
    Example("Können Sie sich kurz vorstellen?", "informal", "Kannst du dich kurz vorstellen?"),
)
def _check_vorstellen(clause: Clause, index: int, lemmas: list[str]) -> str | None:
    if "vorstellen" not in lemmas:
        return None
    may_have_complement = bool(clause.get_following()) or clause.has_any(lexicon.ABILITY_FORMS)
    has_complement = may_have_complement and not clause.has_any(lexicon.INTRODUCTION_ADVERBS)
    return "dir" if has_complement or has_accusative_object(clause, index) else "dich"


@define_decision(
    "de.pronoun.accusative-reflexive",
    "the verb takes an accusative reflexive",
    Example("Melden Sie sich an.", "informal", "Melde dich an."),
)
def _check_accusative_verb(clause: Clause, index: int, lemmas: list[str]) -> str | None:
    is_predicative = "machen" in lemmas and clause.has_any(lexicon.REFLEXIVE_PREDICATIVES)
    return "dich" if is_predicative or not lexicon.ACCUSATIVE_REFLEXIVE_VERBS.isdisjoint(lemmas) else None


@define_decision(
    "de.pronoun.dative-reflexive",
    "a reflexive is dative if its verb requires that or has an accusative object",
    Example("Kaufen Sie sich ein Eis.", "informal", "Kaufe dir ein Eis."),
)
def _check_dative(clause: Clause, index: int, lemmas: list[str]) -> str | None:
    is_lexical = not lexicon.DATIVE_REFLEXIVE_VERBS.isdisjoint(lemmas) or clause.has_any(lexicon.DATIVE_NOUNS)
    return "dir" if is_lexical or has_accusative_object(clause, index) else None


_CASE = DecisionChain(_check_preposition, _check_vorstellen, _check_accusative_verb, _check_dative)


def is_bound_by_listener(
    clause: Clause, index: int, listener: ListenerClauses, source: SourceAnalysis | None
) -> bool:
    """Whether the listener is the subject that the pronoun at `index` refers back to."""
    return _BINDING.find_value(clause, index, listener) or (
        source is not None and _is_yourself(clause, source)
    )


@define_decision(
    "de.pronoun.in-attribute",
    "a pronoun that depends on an attribute is not reflexive",
    Example("Prüfe die von dir gewählte Farbe.", "formal", "Prüfen Sie die von Ihnen gewählte Farbe."),
)
def _check_attribute(clause: Clause, index: int, listener: ListenerClauses) -> bool | None:
    return False if _is_in_attribute(clause, index) else None


@define_decision(
    "de.pronoun.bound-by-subject",
    "a pronoun in the clause of the listener as subject is reflexive, unless lassen has another object",
    Example("Lass mich dir helfen.", "formal", "Lassen Sie mich Ihnen helfen."),
)
def _check_listener_subject(clause: Clause, index: int, listener: ListenerClauses) -> bool | None:
    if clause not in listener.as_subject:
        return None
    if "lassen" not in list_lemmas(clause):
        return True
    has_noun_agent = (
        is_noun(clause, index - 1)
        and clause.get_key(1) in lexicon.DETERMINERS
        and clause.keys[0].startswith("lass")
    )
    return lexicon.NON_LISTENER_OBJECTS.isdisjoint(clause.keys[:index]) and not has_noun_agent


def _is_in_attribute(clause: Clause, index: int) -> bool:
    """The pronoun depends on an attribute, and not on the verb: *die von dir gewählte Option*."""
    if clause.get_key(index - 1) not in lexicon.PREPOSITIONS:
        return False
    next_key = clause.get_key(index + 1)
    if (
        clause.keys[index - 1] == "von"
        and lexicon.DECLINED_PARTICIPLE.fullmatch(next_key)
        and is_before_noun(clause, index)
    ):
        return True
    is_after_determiner = clause.get_key(index - 2) in lexicon.DETERMINERS and index > 2
    return is_after_determiner and not is_noun(clause, index + 1) and is_before_noun(clause, index)


@define_decision(
    "de.pronoun.bound-by-other-subject",
    "a reflexive in a clause with another subject is not the listener's",
    Example("Wissen Sie, ob er sich freut?", "informal", "Weißt du, ob er sich freut?"),
)
def _check_other_subject(clause: Clause, index: int, listener: ListenerClauses) -> bool | None:
    is_after_relative = (
        index > 0
        and clause.keys[index - 1] in lexicon.RELATIVES
        and clause.separator == ","
        and clause.keys[index] == "sich"
    )
    return (
        False if clause.has_any(lexicon.NOMINATIVES) or is_subordinate(clause) or is_after_relative else None
    )


@define_decision(
    "de.pronoun.bound-in-infinitive",
    "a reflexive in an infinitive clause refers to the controller of the infinitive",
    Example("Vergessen Sie nicht, sich abzumelden.", "informal", "Vergiss nicht, dich abzumelden."),
    Example("Wir bitten Sie, sich zu gedulden.", "informal", "Wir bitten dich, dich zu gedulden."),
)
def _check_infinitive(clause: Clause, index: int, listener: ListenerClauses) -> bool | None:
    if is_infinitive_clause(clause) or (
        not get_finite_indices(clause) and is_before_coordinated_infinitive(clause)
    ):
        return _is_controlled_by_listener(clause, listener)
    return None


def _is_controlled_by_listener(clause: Clause, listener: ListenerClauses) -> bool:
    if "dir" in clause.keys and "helfen" in clause.keys and "selbst" not in clause.keys:
        return False
    is_adverbial = clause.keys[0] in lexicon.INFINITIVE_CONJUNCTIONS
    has_other_verb = False
    for earlier in clause.get_preceding():
        if earlier in listener.as_subject:
            return is_adverbial or not _has_other_controller(earlier, clause)
        if earlier in listener.as_object and not (clause.conjunction and is_infinitive_clause(earlier)):
            return not has_other_verb and _is_object_controller(earlier, clause, is_adverbial)
        if get_finite_indices(earlier) and not is_relative_clause(earlier):
            if not _is_verb_conjunct(earlier):
                return False
            has_other_verb = True
    return is_adverbial and any(later in listener.as_subject for later in clause.get_following()[:3])


def _has_other_controller(matrix: Clause, infinitive: Clause) -> bool:
    """The listener is the subject of `matrix`, whose object acts: *Erlaube der App, dich zu orten*."""
    if "sich" not in infinitive.keys and matrix.get_key(len(matrix.keys) - 2).startswith("unser"):
        return True  # unser Ziel, dich zu schützen
    if "sich" not in infinitive.keys and has_lemma(infinitive, lexicon.INHERENTLY_REFLEXIVE_VERBS):
        return False
    if matrix.keys[0] == "bitte" and not get_finite_indices(matrix):
        return True
    if "geben" in list_lemmas(matrix):
        return matrix.has_any(lexicon.NON_LISTENER_OBJECTS)
    return (
        has_lemma(matrix, lexicon.OBJECT_CONTROL_VERBS)
        and not matrix.has_any(lexicon.REFLEXIVE_PRONOUNS)
        and not is_passive(matrix)
        and (
            matrix.has_any(lexicon.NON_LISTENER_OBJECTS)
            or any(is_noun(matrix, index) for index in range(1, len(matrix.keys)))
        )
    )


def _is_object_controller(matrix: Clause, infinitive: Clause, is_adverbial: bool) -> bool:
    """The listener is the object of `matrix`, and acts in `infinitive`: *Wir bitten Sie, sich zu setzen*."""
    if has_lemma(infinitive, lexicon.INHERENTLY_REFLEXIVE_VERBS):
        return True
    if "sich" in infinitive.keys and not _has_third_person_subject(matrix):
        return True  # It cannot refer to *ich* or *wir*.
    has_control = has_lemma(matrix, lexicon.OBJECT_CONTROL_VERBS) or matrix.has_any(lexicon.CONTROL_NOUNS)
    return has_control and not is_adverbial


def _has_third_person_subject(clause: Clause) -> bool:
    return "er" in clause.keys or any(
        key.endswith(lexicon.PERSON_NOUNS) or token.text == "sie"
        for key, token in zip(clause.keys, clause.tokens, strict=True)
    )


def _is_verb_conjunct(clause: Clause) -> bool:
    """The clause continues a predicate, and has no subject: *speichern und verwalten*."""
    return bool(clause.conjunction or clause.separator == ",") and not (
        is_subordinate(clause) or is_independent_clause(clause)
    )


@define_decision(
    "de.pronoun.bound-in-conjunct",
    "a reflexive in the second part of a predicate refers to the subject of the first",
    Example(
        "Sie können hier bleiben und sich ausruhen.", "informal", "Du kannst hier bleiben und dich ausruhen."
    ),
)
def _check_conjunct(clause: Clause, index: int, listener: ListenerClauses) -> bool | None:
    if not _is_predicate_conjunct(clause, index):
        return None
    for earlier in clause.get_preceding():
        if earlier in listener.as_subject:
            return True
        is_main_clause = get_finite_indices(earlier)[:1] in ([0], [1]) and not earlier.conjunction
        is_same_subordinate = earlier.keys[0] in lexicon.SUBORDINATORS and not clause.separator
        if (
            is_same_subordinate
            or is_main_clause
            or is_independent_clause(earlier)
            or earlier.has_any(lexicon.NOMINATIVES)
        ):
            break
    return None


def _is_predicate_conjunct(clause: Clause, index: int) -> bool:
    if not (clause.conjunction or clause.separator == ","):
        return False
    if finite_indices := get_finite_indices(clause):
        verb = get_verb(clause, finite_indices[-1])
        if has_noun_subject(clause, verb):
            return False
        if not all(get_verbs(clause)[finite_indices[0] :]) or not (verb.du_form or verb.participle):
            return False
    return not (index and (clause.keys[0] in lexicon.DETERMINERS or is_noun(clause, 0)))


_BINDING = DecisionChain(
    _check_attribute, _check_listener_subject, _check_other_subject, _check_infinitive, _check_conjunct
)


def _is_yourself(clause: Clause, source: SourceAnalysis) -> bool:
    """An infinitive has no subject, so the English identifies the referent of its reflexive."""
    return (
        has_only_second_person_reflexive(source)
        and is_infinitive_clause(clause)
        and not any(
            earlier.has_any(lexicon.SUBJECT_PRONOUNS - {"du"}) for earlier in clause.get_preceding()[:1]
        )
    )


def is_reflexive_infinitive(clause: Clause, index: int) -> bool:
    """*Zeit, dich auszuruhen*: the verb or *selbst* shows a reflexive where no subject does."""
    return (
        is_infinitive_clause(clause)
        and (
            (clause.get_key(index + 1) == "selbst" and clause.get_key(index + 2) != "dann")
            or has_lemma(clause, lexicon.INHERENTLY_REFLEXIVE_VERBS)
        )
        and clause.get_key(index - 1) not in lexicon.PREPOSITIONS - {"um"}
        and not any(earlier.has_any(lexicon.SUBJECT_PRONOUNS) for earlier in clause.get_preceding()[:1])
    )
