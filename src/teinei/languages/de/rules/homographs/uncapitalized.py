"""The referent where letter case is no evidence: lower-case chat, all capitals, or a typing error."""

from teinei.english import referents as english
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.de import lexicon
from teinei.languages.de.rules.homographs.context import (
    has_person_antecedent,
    is_request,
    list_previous_sentence_clauses,
)
from teinei.languages.de.rules.homographs.pronoun import Pronoun, Referent
from teinei.languages.de.syntax import (
    get_finite_indices,
    is_before_noun,
    is_noun,
    is_plural_noun,
)


@define_decision(
    "de.homograph.uncapitalized-possessive",
    "a lower-case possessive after Sie, with no possible antecedent, may lack its capital",
    Example("Geben Sie ihren Namen ein.", "informal", "Gib deinen Namen ein.", "Enter your name."),
)
def _check_uncapitalized_possessive(pronoun: Pronoun) -> Referent | None:
    if pronoun.token.text not in lexicon.FORMAL_POSSESSIVES or not _can_lack_capital(
        pronoun.clause, pronoun.index
    ):
        return None
    if (source := pronoun.source) is None:
        return Referent.UNCAPITALIZED_LISTENER
    is_your = english.has_your(source) and not english.has_third_person_possessive(source)
    return Referent.LISTENER if is_your else Referent.THIRD_PERSON


def _can_lack_capital(clause: Clause, index: int) -> bool:
    return (
        any(token.text == "Sie" for token in clause.tokens[1:index])
        and is_before_noun(clause, index)
        and "ihr" not in clause.keys[:index]
        and not any(is_noun(clause, earlier) and is_plural_noun(clause, earlier) for earlier in range(index))
        and not has_person_antecedent([*list_previous_sentence_clauses(clause), *clause.get_preceding()])
    )


@define_decision(
    "de.homograph.case-contrast",
    "in a text that capitalises Sie, a lower-case form is a third person",
    Example("Kennen Sie sie?", "informal", "Kennst du sie?"),
)
def _check_case_contrast(pronoun: Pronoun) -> Referent | None:
    return (
        Referent.THIRD_PERSON
        if pronoun.discourse.has_formal_address and pronoun.token.text.islower()
        else None
    )


@define_decision(
    "de.homograph.request-subject",
    "the subject of a request is the listener",
    Example("können sie mir helfen", "informal", "kannst du mir helfen"),
)
def _check_request_subject(pronoun: Pronoun) -> Referent | None:
    clause = pronoun.clause
    is_subject = (
        pronoun.token.key == "sie"
        and is_request(clause)
        and pronoun.index - 1 in get_finite_indices(clause)[:1]
    )
    return Referent.LISTENER if is_subject else None


@define_decision(
    "de.homograph.lower-case",
    "a lower-case form is a third person in a text that has capitals or du",
    Example("Er dankt ihnen.", "informal"),
)
def _check_lower_case(pronoun: Pronoun) -> Referent | None:
    is_caseless = pronoun.discourse.is_lower_case or pronoun.token.text.isupper()
    return Referent.THIRD_PERSON if not is_caseless or pronoun.discourse.has_informal_address else None


@define_decision(
    "de.homograph.caseless-from-source",
    "in a text without letter case, the English identifies the referent",
    Example("haben sie zeit", "informal", "hast du zeit", "do you have time"),
)
def _check_caseless_source(pronoun: Pronoun) -> Referent | None:
    if (source := pronoun.source) is None:
        return None
    if not source.addresses_listener:
        return Referent.THIRD_PERSON
    return None if english.has_third_person(source) else Referent.LISTENER


@define_decision(
    "de.homograph.in-request",
    "ihr and ihnen in a request refer to the listener",
    Example("bitte geben sie ihren namen ein", "informal", "bitte gib deinen namen ein"),
)
def _check_request(pronoun: Pronoun) -> Referent | None:
    clauses = [pronoun.clause, *pronoun.clause.get_preceding()[:1]]
    return Referent.LISTENER if pronoun.token.key != "sie" and any(map(is_request, clauses)) else None


UNCAPITALIZED = DecisionChain(
    _check_uncapitalized_possessive,
    _check_case_contrast,
    _check_request_subject,
    _check_lower_case,
    _check_caseless_source,
    _check_request,
)
