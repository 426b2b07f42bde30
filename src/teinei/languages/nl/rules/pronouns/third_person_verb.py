"""The role of a pronoun after a verb form that the third person shares.

*De factuur ontvangt u morgen*, but *De app helpt u*.
"""

from dataclasses import dataclass

from teinei.english.pronoun_roles import find_you_roles
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.germanic.syntax import Role
from teinei.languages.nl import lexicon
from teinei.languages.nl.rules.pronouns.candidate import Pronoun
from teinei.languages.nl.syntax.clauses import (
    get_entries,
    get_entry,
    is_finite,
    is_subordinate,
    list_lemmas,
    list_prefield_keys,
)


@dataclass(slots=True)
class _Context:
    pronoun: Pronoun
    prefield: list[str]
    """The words before the verb."""
    lemmas: list[str]

    @property
    def takes_person_object(self) -> bool:
        next_entry = get_entry(self.pronoun.clause, self.pronoun.index + 1)
        is_resultative = (
            self.lemmas[:1] == ["maken"] and bool(next_entry.adjective) and not next_entry.participle
        )
        if self.has_thing_object:
            return False
        return is_resultative or not lexicon.PERSON_OBJECT_VERBS.isdisjoint(self.lemmas)

    @property
    def has_thing_object(self) -> bool:
        """*De tijd stelt u hier in*, but *De app stelt u in staat* and *De app geeft u toegang op reis*."""
        clause = self.pronoun.clause
        return any(
            key + self.lemmas[0] in lexicon.THING_OBJECT_VERBS
            and (index == len(clause.keys) - 1 or clause.keys[index + 1] in lexicon.PREPOSITIONS)
            for index, key in enumerate(clause.keys)
            if self.lemmas
        )

    @property
    def has_initial_agent(self) -> bool:
        last_key = self.prefield[-1]
        return last_key.endswith(lexicon.PERSON_NOUNS) or (
            len(self.prefield) == 1 and last_key in lexicon.AGENT_PRONOUNS
        )


def find_role_after_third_person_verb(pronoun: Pronoun) -> Role:
    clause, verb_index = pronoun.clause, pronoun.index - 1
    lemmas, finite_lemma = list_lemmas(clause, verb_index), pronoun.previous_entry.infinitive
    if finite_lemma not in lexicon.NON_NOUN_VERBS and "te" not in clause.keys:
        # The verb governs no infinitive, so a word spelled like one is a noun: betaalt u extra kosten
        lemmas = [lemma for lemma in lemmas if lemma.endswith(finite_lemma)]
    context = _Context(pronoun, list_prefield_keys(clause, verb_index), lemmas)
    return _ROLE.find_value(context) or Role.AMBIGUOUS


@define_decision(
    "nl.pronoun.before-reflexive",
    "a pronoun before zich is the subject",
    Example("Voelt u zich goed?", "informal", "Voel je je goed?"),
)
def _check_reflexive(context: _Context) -> Role | None:
    return Role.SUBJECT if context.pronoun.next_key in lexicon.FORMAL_REFLEXIVES else None


@define_decision(
    "nl.pronoun.experiencer",
    "the pronoun is the object of a verb whose subject is a thing",
    Example("Bevalt u de kamer?", "informal", "Bevalt je de kamer?"),
)
def _check_experiencer(context: _Context) -> Role | None:
    is_experiencer = not lexicon.EXPERIENCER_VERBS.isdisjoint(context.lemmas)
    return Role.OBJECT if is_experiencer and "zich" not in context.pronoun.clause.keys else None


@define_decision(
    "nl.pronoun.after-expletive",
    "the pronoun is the object in a clause that starts with er",
    Example("Er wordt u een code gestuurd.", "informal", "Er wordt je een code gestuurd."),
)
def _check_expletive(context: _Context) -> Role | None:
    return Role.OBJECT if context.prefield == ["er"] else None


@define_decision(
    "nl.pronoun.in-description",
    "the pronoun is the object in a description that omits its subject",
    Example("Helpt u bij het zoeken.", "informal", "Helpt je bij het zoeken.", "Helps you to search."),
    Example("Brengt u naar de volgende pagina.", "informal", is_unresolved=True),
)
def _check_description(context: _Context) -> Role | None:
    pronoun, clause = context.pronoun, context.pronoun.clause
    if (
        context.prefield
        or clause.index
        or pronoun.is_in_question
        or pronoun.previous_entry.infinitive not in lexicon.DESCRIPTIVE_VERBS
        or pronoun.next_key in lexicon.PRONOUNS
        or pronoun.next_key in lexicon.DETERMINERS
        or clause.has_any(lexicon.SOFTENERS | lexicon.MODAL_PARTICLES)
    ):
        return None
    if pronoun.source is None:
        return Role.AMBIGUOUS
    return Role.OBJECT if pronoun.source.has_second_person and not pronoun.source.has_imperative else None


@define_decision(
    "nl.pronoun.after-initial-verb",
    "a pronoun after a clause-initial verb is the subject, unless the verb shares an earlier subject",
    Example("Eet u vlees?", "informal", "Eet je vlees?"),
    Example("De app zoekt mee en waarschuwt u.", "informal", "De app zoekt mee en waarschuwt je."),
)
def _check_initial_verb(context: _Context) -> Role | None:
    if context.prefield:
        return None
    return Role.OBJECT if _has_shared_subject(context.pronoun.clause, context.lemmas) else Role.SUBJECT


def _has_shared_subject(clause: Clause, lemmas: list[str]) -> bool:
    """*De app zoekt mee en waarschuwt u*, *Alles wat nieuw is, helpt u*."""
    if (
        not (clause.conjunction in ("en", "of", "maar") or clause.separator == ",")
        or clause.sentence.is_question
    ):
        return False
    takes_person_object = not lexicon.PERSON_OBJECT_VERBS.isdisjoint(lemmas)
    for earlier in clause.get_preceding():
        first_key = earlier.keys[0]
        if is_subordinate(earlier):
            if first_key not in ("die", "dat", "wat") and not clause.conjunction:
                return False
        elif takes_person_object and (first_key in lexicon.ARTICLES or first_key == "het"):
            return True
        elif earlier.has_any(lexicon.LISTENER_PRONOUNS) and not earlier.has_any(
            lexicon.NOMINATIVES - {"jij"}
        ):
            return False
        elif first_key in lexicon.NOUN_PHRASE_STARTS or _has_noun_before(earlier, 1):
            return takes_person_object or (bool(clause.conjunction) and earlier.has_any(lexicon.NOMINATIVES))
    return False


def _has_noun_before(clause: Clause, end: int) -> bool:
    """A verb stem in that position is a name: *Google stuurt u een mail*."""
    return any(
        (entry.noun or entry.plural_noun or (entry.u_form and is_finite(clause, end))) and not entry.adjective
        for entry in get_entries(clause)[:end]
    )


@define_decision(
    "nl.pronoun.after-adverbial",
    "the pronoun is the subject if an adverbial precedes the verb",
    Example("Op de kaart ziet u stippen.", "informal", "Op de kaart zie je stippen."),
)
def _check_adverbial(context: _Context) -> Role | None:
    pronoun, prefield = context.pronoun, context.prefield
    is_adverbial = (
        prefield[0] in lexicon.PREPOSITIONS
        or prefield == ["zo"]
        or prefield[-2:-1] == ["te"]
        or prefield[-1] in lexicon.TIME_NOUNS
        or (
            prefield[0] not in lexicon.NOMINAL_STARTS
            and (
                prefield[-1] in lexicon.FUNCTION_WORDS
                or not _has_noun_before(pronoun.clause, pronoun.index - 1)
            )
        )
    )
    return Role.SUBJECT if is_adverbial else None


@define_decision(
    "nl.pronoun.after-plural-noun",
    "a plural noun before a singular verb is not its subject",
    Example("De bijlagen stuurt u per post.", "informal", "De bijlagen stuur je per post."),
)
def _check_plural_prefield(context: _Context) -> Role | None:
    clause, verb_index = context.pronoun.clause, context.pronoun.index - 1
    head = get_entry(clause, verb_index - 1)
    is_plural = (
        head.plural_noun
        and not head.noun
        and clause.tokens[verb_index - 1].text[1:].islower()
        and context.prefield[0] in ("de", "deze", "die", "uw", "je", "onze", "alle", "welke", "hoeveel")
        and not _has_noun_before(clause, verb_index - 1)
    )
    return Role.SUBJECT if is_plural else None


@define_decision(
    "nl.pronoun.after-institution",
    "an institution may be the subject or the object of a verb such as ontvangen or herkennen",
    Example("Het hotel ontvangt u graag.", "informal", is_unresolved=True),
)
def _check_institution(context: _Context) -> Role | None:
    if not context.prefield[-1].endswith(lexicon.INSTITUTION_NOUNS) or lexicon.SYMMETRIC_VERBS.isdisjoint(
        context.lemmas
    ):
        return None
    is_subject, is_object = find_you_roles(context.pronoun.source)
    return Role.AMBIGUOUS if is_subject == is_object else Role.SUBJECT if is_subject else Role.OBJECT


@define_decision(
    "nl.pronoun.after-fronted-object",
    "the pronoun is the subject after a question word, or after a thing if the verb's subject is a person",
    Example("De factuur ontvangt u per post.", "informal", "De factuur ontvang je per post."),
)
def _check_fronted_object(context: _Context) -> Role | None:
    is_object_fronted = context.prefield[0] in lexicon.WH_DETERMINERS or (
        not context.has_initial_agent
        and (context.has_thing_object or not lexicon.PERSON_SUBJECT_VERBS.isdisjoint(context.lemmas))
    )
    is_object_fronted = is_object_fronted or (
        context.prefield in (["dat"], ["dit"]) and context.pronoun.previous_key == "heeft"
    )
    return Role.SUBJECT if is_object_fronted and not context.takes_person_object else None


@define_decision(
    "nl.pronoun.role-from-source",
    "after a noun phrase and its verb, the pronoun has the role of the English “you”",
    Example("Welke groep volgt u?", "informal", "Welke groep volg je?", "Which group do you follow?"),
)
def _check_source_role(context: _Context) -> Role | None:
    is_subject, is_object = find_you_roles(context.pronoun.source)
    if is_subject == is_object or context.prefield == ["het"]:
        return None
    return (
        Role.OBJECT
        if is_object or (context.takes_person_object and context.has_initial_agent)
        else Role.SUBJECT
    )


@define_decision(
    "nl.pronoun.after-agent",
    "the pronoun is the object after an agent, or with a verb that usually has a person as its object",
    Example("De app helpt u bij het plannen.", "informal", "De app helpt je bij het plannen."),
)
def _check_agent(context: _Context) -> Role | None:
    if context.takes_person_object:
        can_be_fronted_object = context.prefield[0] in ("wat", "welke", "welk") or (
            context.prefield[0] in ("uw", "je")
            and not context.has_initial_agent
            and not lexicon.NEUTRAL_OBJECT_VERBS.isdisjoint(context.lemmas)
        )
        return Role.AMBIGUOUS if can_be_fronted_object else Role.OBJECT
    return Role.OBJECT if context.has_initial_agent else None


_ROLE = DecisionChain(
    _check_reflexive,
    _check_experiencer,
    _check_expletive,
    _check_description,
    _check_initial_verb,
    _check_adverbial,
    _check_plural_prefield,
    _check_institution,
    _check_fronted_object,
    _check_source_role,
    _check_agent,
)
