"""Whether *u* is the subject or the object, and whether *je* is one of those or a possessive."""

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.germanic.syntax import Role
from teinei.languages.nl import lexicon
from teinei.languages.nl.rules.pronouns.after_verb import find_je_role_after_verb, find_u_role_after_verb
from teinei.languages.nl.rules.pronouns.before_verb import find_role_before_verb
from teinei.languages.nl.rules.pronouns.candidate import Pronoun
from teinei.languages.nl.rules.pronouns.objects import find_non_subject_role
from teinei.languages.nl.syntax.clauses import (
    find_finite_index,
    get_entry,
    is_conjunction,
    is_inverted,
    is_subject_position,
)
from teinei.languages.nl.syntax.phrases import Phrase, is_before_phrase, parse_phrase_after


def find_role(clause: Clause, index: int, source: SourceAnalysis | None) -> Role:
    """The role of the *u* or *je* at `index`. `source` is the English of its sentence."""
    phrase, end = parse_phrase_after(clause, index) if clause.keys[index] == "je" else (Phrase.NONE, index)
    pronoun = Pronoun(clause, index, phrase, end, source)
    return _BY_POSITION.find_value(pronoun) or find_non_subject_role(pronoun)


@define_decision(
    "nl.pronoun.after-preposition",
    "after a preposition, the pronoun is its object, or a possessive if a noun phrase follows",
    Example("Bedankt voor je vragen.", "formal", "Bedankt voor uw vragen."),
)
def _check_preposition(pronoun: Pronoun) -> Role | None:
    clause, index = pronoun.clause, pronoun.index
    if pronoun.previous_key not in lexicon.PREPOSITIONS or is_conjunction(clause, index - 1):
        return None
    if pronoun.previous_key == "door" and clause.get_key(index - 2) in ("de", "het", "een", "alle", "elke"):
        return Role.OBJECT  # the agent of a participle: de door je gekozen naam
    if pronoun.previous_key == "om" and "te" in clause.keys[index:]:
        return find_non_subject_role(pronoun)
    return Role.OBJECT if pronoun.phrase is Phrase.NONE else Role.POSSESSIVE


@define_decision(
    "nl.pronoun.after-verb",
    "directly after the finite verb of a main clause, the pronoun can be its inverted subject",
    Example("Reist u vaak?", "informal", "Reis je vaak?"),
)
def _check_inversion(pronoun: Pronoun) -> Role | None:
    if not is_inverted(pronoun.clause, pronoun.index):
        return None
    is_je = pronoun.clause.keys[pronoun.index] == "je"
    return find_je_role_after_verb(pronoun) if is_je else find_u_role_after_verb(pronoun)


@define_decision(
    "nl.pronoun.before-verb",
    "as the first nominal of its clause, the pronoun can be the subject",
    Example("Fijn dat u tijd heeft.", "informal", "Fijn dat je tijd hebt."),
)
def _check_subject_position(pronoun: Pronoun) -> Role | None:
    return find_role_before_verb(pronoun) if is_subject_position(pronoun.clause, pronoun.index) else None


@define_decision(
    "nl.pronoun.after-quantifier",
    "je between al and a plural or mass noun is a possessive",
    Example("Breng al je vrienden mee.", "formal", "Breng al uw vrienden mee."),
)
def _check_quantifier(pronoun: Pronoun) -> Role | None:
    return Role.POSSESSIVE if pronoun.previous_key == "al" and pronoun.phrase is not Phrase.NONE else None


_BY_POSITION = DecisionChain(_check_quantifier, _check_preposition, _check_inversion, _check_subject_position)


def is_rewrite_role_dependent(clause: Clause, index: int) -> bool:
    """An ambiguous role is not reported if both roles give the same text: *Dat moet u helpen*."""
    if clause.keys[index] == "je":
        verb_indices = (index - 1, find_finite_index(clause, index) or index)
        is_after_stem = get_entry(clause, index - 1).u_form not in ("", clause.get_key(index - 1))
        return (
            is_after_stem
            or is_before_phrase(clause, index)
            or any(clause.get_key(verb_index) in lexicon.FORMAL_VERB_FORMS for verb_index in verb_indices)
        )
    if is_inverted(clause, index):
        return get_entry(clause, index - 1).inverted_je_form != clause.keys[index - 1]
    return "heeft" in clause.keys[index:]
