"""The role of a *u* or *je* that is the first nominal of its clause."""

from teinei.english.pronoun_roles import find_you_roles, has_you_as_relative_object
from teinei.english.referents import has_your
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.germanic.syntax import Location, Role
from teinei.languages.nl import lexicon
from teinei.languages.nl.rules.pronouns.candidate import Pronoun
from teinei.languages.nl.syntax.clauses import (
    find_finite_index,
    find_finite_verb,
    get_entries,
    get_entry,
    is_subordinate,
    list_lemmas,
)
from teinei.languages.nl.syntax.phrases import Phrase


def find_role_before_verb(pronoun: Pronoun) -> Role:
    verb_index = find_finite_index(pronoun.clause, pronoun.phrase_end)
    if pronoun.phrase is Phrase.NONE:
        return _WITHOUT_PHRASE.find_value(pronoun, verb_index) or Role.SUBJECT
    if role := _BEFORE_PHRASE.find_value(pronoun, verb_index):
        return role
    verb = find_finite_verb(pronoun.clause, pronoun.phrase_end)
    if verb is None:
        return _find_role_without_verb(pronoun)
    return _IN_VERB_FINAL_CLAUSE.find_value(pronoun, verb) or Role.AMBIGUOUS


def _is_after_relative_subject(pronoun: Pronoun, verb_index: int | None) -> bool:
    """A relative pronoun precedes, which may be the subject: *de man die u heeft gebeld*."""
    clause = pronoun.clause
    if verb_index is None or pronoun.previous_key not in lexicon.RELATIVE_PRONOUNS:
        return False
    is_governed = clause.get_key(pronoun.index - 2) in lexicon.PREPOSITIONS
    if (
        is_governed
        or pronoun.next_key in lexicon.REFLEXIVE_PRONOUNS
        or not get_entry(clause, verb_index).third_person
    ):
        return False
    if pronoun.previous_key != "dat":
        return True
    antecedent = clause.get_preceding()[0].keys[-2:] if clause.index and not clause.conjunction else []
    return bool(antecedent) and (antecedent[0] in ("het", "een") or antecedent[-1] in ("iets", "alles"))


# No noun phrase follows. `verb_index` is that of the clause's singular verb.


@define_decision(
    "nl.pronoun.initial-object",
    "the pronoun is the object of a non-finite verb, or of a passive with is",
    Example("Ik weet wat je is verteld.", "formal", "Ik weet wat u is verteld."),
    Example("We zullen het nakijken en je dan bellen.", "formal", "We zullen het nakijken en u dan bellen."),
)
def _check_initial_object(pronoun: Pronoun, verb_index: int | None) -> Role | None:
    clause, index = pronoun.clause, pronoun.index
    if verb_index is None:
        is_after_conjunction = pronoun.previous_key == "als" or pronoun.previous_key in lexicon.SUBORDINATORS
        is_object = not is_after_conjunction and any(
            entry.infinitive for entry in get_entries(clause)[index + 1 :]
        )
    else:
        is_object = (
            clause.keys[verb_index] == "is"
            and verb_index > 1
            and "te" not in clause.keys[index:verb_index]
            and is_subordinate(clause)
        )
    return Role.OBJECT if is_object else None


@define_decision(
    "nl.pronoun.in-relative-clause",
    "after a relative pronoun, the verb and the antecedent decide which is the subject",
    Example(
        "De code die u heeft ingevoerd is onjuist.", "informal", "De code die je hebt ingevoerd is onjuist."
    ),
)
def _check_relative_clause(pronoun: Pronoun, verb_index: int | None) -> Role | None:
    if not _is_after_relative_subject(pronoun, verb_index):
        return None
    return _IN_RELATIVE_CLAUSE.find_value(pronoun, list_lemmas(pronoun.clause, pronoun.index + 1))


_WITHOUT_PHRASE = DecisionChain(_check_initial_object, _check_relative_clause)


def _has_person_antecedent(pronoun: Pronoun) -> bool:
    clause = pronoun.clause
    return pronoun.previous_key == "wie" or (
        clause.index > 0 and clause.get_preceding()[0].keys[-1].endswith(lexicon.PERSON_NOUNS)
    )


@define_decision(
    "nl.pronoun.relative-object",
    "in a relative clause, the pronoun is the object of an experiencer verb, and je is the object of heeft",
    Example("De man die je heeft gebeld is weg.", "formal", "De man die u heeft gebeld is weg."),
)
def _check_relative_object(pronoun: Pronoun, lemmas: list[str]) -> Role | None:
    clause, index = pronoun.clause, pronoun.index
    verb_disagrees = (
        clause.keys[index] == "je" and clause.keys[find_finite_index(clause, index) or index] == "heeft"
    )
    return Role.OBJECT if verb_disagrees or not lexicon.EXPERIENCER_VERBS.isdisjoint(lemmas) else None


@define_decision(
    "nl.pronoun.relative-subject",
    "the pronoun is the subject of a relative clause about a thing, unless the verb's object is a person",
    Example("Dit is de fiets die u heeft gekocht.", "informal", "Dit is de fiets die je hebt gekocht."),
)
def _check_relative_subject(pronoun: Pronoun, lemmas: list[str]) -> Role | None:
    takes_person_object = any(
        lemma in lexicon.PERSON_OBJECT_VERBS and lemma not in lexicon.DITRANSITIVE_VERBS for lemma in lemmas
    )
    clause = pronoun.clause
    # A plural antecedent cannot be the subject of a singular verb.
    if (
        pronoun.previous_key == "die"
        and clause.index
        and get_entries(clause.get_preceding()[0])[-1].plural_noun
    ):
        return Role.SUBJECT
    return None if takes_person_object or _has_person_antecedent(pronoun) else Role.SUBJECT


@define_decision(
    "nl.pronoun.relative-from-source",
    "in a relative clause, the pronoun has the role of the English “you”",
    Example(
        "Dit is de arts die u heeft gebeld.",
        "informal",
        "Dit is de arts die je hebt gebeld.",
        "This is the doctor that you called.",
    ),
)
def _check_relative_source(pronoun: Pronoun, lemmas: list[str]) -> Role | None:
    is_subject, is_object = find_you_roles(pronoun.source)
    if has_you_as_relative_object(pronoun.source) or (is_object and not is_subject):
        return Role.OBJECT
    return Role.SUBJECT if is_subject else None


@define_decision(
    "nl.pronoun.relative-with-person",
    "the pronoun is the object if both the antecedent and the verb's object are persons, and else ambiguous",
    Example("De man die u heeft gebeld is weg.", "informal", "De man die je heeft gebeld is weg."),
    Example("Dit is de arts die u heeft gezien.", "informal", is_unresolved=True),
)
def _check_relative_person(pronoun: Pronoun, lemmas: list[str]) -> Role | None:
    is_object = _has_person_antecedent(pronoun) and not lexicon.PERSON_OBJECT_VERBS.isdisjoint(lemmas)
    return Role.OBJECT if is_object else Role.AMBIGUOUS


_IN_RELATIVE_CLAUSE = DecisionChain(
    _check_relative_object, _check_relative_subject, _check_relative_source, _check_relative_person
)


# A noun phrase follows je.


@define_decision(
    "nl.pronoun.possessive-in-main-clause",
    "je and a noun phrase before the verb of a main clause are one phrase",
    Example("Je bestelling is onderweg.", "formal", "Uw bestelling is onderweg."),
)
def _check_main_clause(pronoun: Pronoun, verb_index: int | None) -> Role | None:
    clause = pronoun.clause
    if is_subordinate(clause):
        return None
    # A subordinate conjunct has no subordinator of its own: als … en je toestemming hebt
    is_verb_final = (
        verb_index is not None
        and clause.conjunction
        and not clause.has_any(lexicon.NOMINATIVES)
        and (
            clause.conjunction == "of"
            or get_entry(clause, verb_index).is_second_person_only
            or verb_index > pronoun.phrase_end + 1
        )
    )
    return None if is_verb_final else Role.POSSESSIVE


@define_decision(
    "nl.pronoun.possessive-in-relative-clause",
    "after a relative pronoun, je is a possessive before a count noun, and ambiguous before a mass noun",
    Example("Dit is de man die je fiets maakt.", "formal", "Dit is de man die uw fiets maakt."),
)
def _check_relative_possessive(pronoun: Pronoun, verb_index: int | None) -> Role | None:
    if (
        pronoun.source is not None
        or pronoun.phrase is Phrase.PLURAL
        or not _is_after_relative_subject(pronoun, verb_index)
    ):
        return None
    return Role.POSSESSIVE if pronoun.phrase is Phrase.COUNT else Role.AMBIGUOUS


@define_decision(
    "nl.pronoun.before-coordinated-objects",
    "je is the subject of a second-person verb that follows a list of objects",
    Example("Kijk of je pen en papier hebt.", "formal", "Kijk of u pen en papier heeft."),
)
def _check_coordinated_objects(pronoun: Pronoun, verb_index: int | None) -> Role | None:
    if verb_index is not None or pronoun.clause.conjunction != "of":
        return None
    for later in pronoun.clause.get_following()[:3]:
        if later.has_any(lexicon.SUBJECTS):
            break
        if (index := find_finite_index(later)) is not None:
            return Role.SUBJECT if index and get_entry(later, index).is_second_person_only else None
    return None


_BEFORE_PHRASE = DecisionChain(_check_coordinated_objects, _check_main_clause, _check_relative_possessive)


def _has_plural_verb(pronoun: Pronoun) -> bool:
    return any(entry.plural_verb for entry in get_entries(pronoun.clause)[pronoun.phrase_end + 1 :])


def _find_role_without_verb(pronoun: Pronoun) -> Role:
    """A subordinate clause has no singular verb: it is plural, unknown, or missing from a fragment."""
    first_key = pronoun.clause.keys[0]
    needs_verb = first_key in lexicon.SUBORDINATORS or (first_key == "als" and pronoun.phrase is Phrase.BARE)
    if not needs_verb or pronoun.phrase is Phrase.COUNT or _has_plural_verb(pronoun):
        return Role.POSSESSIVE
    return pronoun.find_source_role() or Role.AMBIGUOUS


# The final verb agrees with je or with the phrase: *Als je hulp nodig hebt*, but *Als je vader komt*.


@define_decision(
    "nl.pronoun.final-verb-agreement",
    "je is the subject of a final second-person form, and a possessive with is, heeft or eigen",
    Example("Bel ons als je hulp nodig hebt.", "formal", "Bel ons als u hulp nodig heeft."),
    Example("Bel ons als je internet traag is.", "formal", "Bel ons als uw internet traag is."),
)
def _check_final_verb(pronoun: Pronoun, verb: Location) -> Role | None:
    if get_entry(*verb).is_second_person_only:
        return Role.SUBJECT
    is_possessive = verb.token.key in ("is", "heeft") or pronoun.clause.keys[pronoun.phrase_end] == "eigen"
    return Role.POSSESSIVE if is_possessive else None


@define_decision(
    "nl.pronoun.before-plural-noun",
    "a plural noun cannot be the subject of a singular verb, so je is",
    Example("Het werkt als je cookies toestaat.", "formal", "Het werkt als u cookies toestaat."),
)
def _check_plural_noun(pronoun: Pronoun, verb: Location) -> Role | None:
    if pronoun.phrase is not Phrase.PLURAL:
        return None
    # The verb may be the participle of a plural auxiliary: als je apps gebruikt worden
    is_participle = get_entry(*verb).participle and any(
        verb.clause.get_key(verb.token_index + offset) in lexicon.PLURAL_AUXILIARIES for offset in (-1, 1)
    )
    # Or it may be the predicate of a plural copula: als je ogen dicht zijn
    is_predicate = (
        verb.clause.keys[verb.token_index + 1 :] in (["zijn"], ["waren"])
        and get_entry(*verb).infinitive not in lexicon.NON_NOUN_VERBS
    )
    return Role.POSSESSIVE if is_participle or is_predicate else Role.SUBJECT


@define_decision(
    "nl.pronoun.subject-from-source",
    "je is the subject if the English subject is “you”, and a possessive if it starts with “your”",
    Example("Bel als je koffie drinkt.", "formal", "Bel als u koffie drinkt.", "Call if you drink coffee."),
)
def _check_source_subject(pronoun: Pronoun, verb: Location) -> Role | None:
    if get_entry(*verb).infinitive in lexicon.INTRANSITIVES and pronoun.source and has_your(pronoun.source):
        return None
    return pronoun.find_source_role()


@define_decision(
    "nl.pronoun.possessive-in-subject",
    "je is a possessive before a count noun, or if the verb takes no object",
    Example("Bel ons als je pakket komt.", "formal", "Bel ons als uw pakket komt."),
)
def _check_phrase_subject(pronoun: Pronoun, verb: Location) -> Role | None:
    lemma = get_entry(*verb).infinitive
    is_person = pronoun.clause.keys[pronoun.phrase_end].endswith(lexicon.PERSON_NOUNS)
    if (
        lemma in lexicon.TRANSITIVE_VERBS
        and verb == (pronoun.clause, pronoun.phrase_end + 1)
        and not is_person
    ):
        return Role.SUBJECT  # The noun is the verb's only possible object: als je ruis hoort
    is_predicate = (
        pronoun.phrase is Phrase.ADJECTIVE or pronoun.clause.keys[pronoun.phrase_end] in lexicon.ROLE_NOUNS
    )
    is_passive = lemma == "worden" and any(
        entry.participle for entry in get_entries(pronoun.clause)[pronoun.phrase_end + 1 :]
    )
    return (
        Role.POSSESSIVE
        if pronoun.phrase is Phrase.COUNT
        or is_passive
        or (lemma in lexicon.INTRANSITIVES and not is_predicate)
        else None
    )


@define_decision(
    "nl.pronoun.before-bare-object",
    "je is the subject if a mass noun or a name after it can be the object or the predicate of the verb",
    Example("Het lukt als je tijd vrijmaakt.", "formal", "Het lukt als u tijd vrijmaakt."),
)
def _check_bare_object(pronoun: Pronoun, verb: Location) -> Role | None:
    clause, next_key = pronoun.clause, pronoun.clause.get_key(pronoun.phrase_end + 1)
    if (
        pronoun.phrase is Phrase.BARE
        and next_key in lexicon.DETERMINERS
        and next_key not in ("zo", "dit", "dat", "zijn")
    ):
        # The verb has another object: als je advies meer tijd kost
        return Role.SUBJECT if not clause.tokens[pronoun.phrase_end].text.islower() else None
    return Role.SUBJECT


_IN_VERB_FINAL_CLAUSE = DecisionChain(
    _check_final_verb, _check_plural_noun, _check_source_subject, _check_phrase_subject, _check_bare_object
)
