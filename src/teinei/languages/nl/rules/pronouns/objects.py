"""Whether a *je* that is not the subject is an object or a possessive."""

from itertools import pairwise

from teinei.english.pronoun_roles import find_you_roles
from teinei.english.referents import has_you_without_your, has_your
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.germanic.syntax import Role
from teinei.languages.nl import lexicon
from teinei.languages.nl.rules.pronouns.candidate import Pronoun
from teinei.languages.nl.syntax.clauses import get_entries, get_entry, list_lemmas
from teinei.languages.nl.syntax.phrases import Phrase

_RECIPIENT_TAKING_VERBS = lexicon.DITRANSITIVE_VERBS | lexicon.OPTIONAL_RECIPIENT_VERBS


def find_non_subject_role(pronoun: Pronoun) -> Role:
    """*Ik lees je bericht*, but *Ik wens je succes*."""
    if pronoun.phrase is Phrase.NONE:
        return Role.OBJECT
    return _BEFORE_PHRASE.find_value(pronoun) or Role.OBJECT


def _is_causative(pronoun: Pronoun) -> bool:
    """*laat je foto's delen*."""
    lemmas = list_lemmas(pronoun.clause)
    return pronoun.phrase is Phrase.PLURAL and len(lemmas) > 1 and lemmas[0] == "laten"


def _is_after_listener(pronoun: Pronoun) -> bool:
    return not lexicon.LISTENER_PRONOUNS.isdisjoint(pronoun.clause.keys[: pronoun.index])


def _has_recipient(pronoun: Pronoun) -> bool:
    """*Op* replaces the recipient as a particle (*geef je naam op*), but not as a preposition."""
    clause = pronoun.clause
    end = pronoun.phrase_end
    has_second_object = (
        clause.get_key(end + 1) in ("een", "geen", "de")
        and clause.get_key(end + 2) not in lexicon.TIME_ADJECTIVES
    )
    if pronoun.phrase is Phrase.PLURAL and has_second_object:
        return True  # The phrase is itself the recipient: we geven je meubels een tweede leven
    return any(
        key != "op" or next_key in lexicon.PREPOSITIONS or next_key in ("", "te")
        for key, next_key in pairwise([*clause.keys, ""])
        if key in lexicon.RECIPIENT_WORDS
    )


def _find_role_from_source(pronoun: Pronoun) -> Role:
    if has_you_without_your(pronoun.source):
        return Role.OBJECT
    return Role.POSSESSIVE if pronoun.source and has_your(pronoun.source) else Role.AMBIGUOUS


def _list_other_lemmas(pronoun: Pronoun) -> list[str]:
    lemmas = list_lemmas(pronoun.clause)
    if (head_lemma := get_entry(pronoun.clause, pronoun.phrase_end).infinitive) in lemmas:
        lemmas.remove(head_lemma)  # The noun is spelled like a verb: je wensen
    return lemmas


def _can_take_recipient(pronoun: Pronoun) -> bool:
    return (
        not _RECIPIENT_TAKING_VERBS.isdisjoint(_list_other_lemmas(pronoun))
        or _is_causative(pronoun)
        or "verschuldigd" in pronoun.clause.keys
    )


@define_decision(
    "nl.pronoun.before-only-object",
    "je is the recipient of a verb such as wensen or bieden if only one noun phrase follows",
    Example("Wij bieden je maatwerk.", "formal", "Wij bieden u maatwerk."),
)
def _check_only_object(pronoun: Pronoun) -> Role | None:
    clause, verb = pronoun.clause, pronoun.previous_entry
    is_only_object = (
        (
            verb.infinitive in lexicon.RECIPIENT_VERBS
            or clause.keys[-1] + verb.infinitive in lexicon.RECIPIENT_VERBS
        )
        and (pronoun.index > 1 or bool(clause.conjunction and not verb.u_form))
        and clause.get_key(pronoun.phrase_end + 1) in ("", "toe", "voor", "op", "met", "bij")
        and not clause.keys[pronoun.phrase_end].endswith(lexicon.PERSON_NOUNS)
        and clause.keys[-1] != "aan"
    )
    return Role.OBJECT if is_only_object else None


@define_decision(
    "nl.pronoun.before-possible-infinitive",
    "after a verb of perception, je is ambiguous before a plural noun that is also an infinitive",
    Example("Ik zag je fietsen.", "formal", is_unresolved=True),
    Example("Ik zag je fietsen.", "formal", "Ik zag u fietsen.", "I saw you cycling."),
)
def _check_perception_verb(pronoun: Pronoun) -> Role | None:
    clause, end = pronoun.clause, pronoun.phrase_end
    if (
        pronoun.phrase is Phrase.COUNT
        or not get_entry(clause, end).plural_verb
        or clause.keys[end] in lexicon.PLURALS_LIKE_INFINITIVES
        or lexicon.PERCEPTION_VERBS.isdisjoint(entry.infinitive for entry in get_entries(clause)[:end])
        or _is_after_listener(pronoun)
    ):
        return None
    return _find_role_from_source(pronoun)


@define_decision(
    "nl.pronoun.before-possible-mass-noun",
    "je is ambiguous before a singular noun if a verb such as geven has no other recipient or object",
    Example("Dat geeft je overzicht.", "formal", is_unresolved=True),
)
def _check_missing_recipient(pronoun: Pronoun) -> Role | None:
    clause, end = pronoun.clause, pronoun.phrase_end
    if pronoun.phrase is not Phrase.COUNT or pronoun.index < 2 or _is_after_listener(pronoun):
        return None
    next_key = clause.get_key(end + 1)
    is_last_object = (
        not next_key
        or (next_key in lexicon.PREPOSITIONS and end + 2 < len(clause.keys))
        or get_entry(clause, end + 1).infinitive in lexicon.REQUIRED_RECIPIENT_VERBS
    )
    if (
        not is_last_object
        or lexicon.REQUIRED_RECIPIENT_VERBS.isdisjoint(_list_other_lemmas(pronoun))
        or _has_recipient(pronoun)
        or not lexicon.THING_OBJECT_VERBS.isdisjoint(list_lemmas(clause))
    ):
        return None
    return _find_role_from_source(pronoun)


@define_decision(
    "nl.pronoun.required-determiner",
    "je is a possessive before a count noun, or after the listener as subject",
    Example("Ik zoek je fiets.", "formal", "Ik zoek uw fiets."),
)
def _check_required_determiner(pronoun: Pronoun) -> Role | None:
    if pronoun.phrase is not Phrase.COUNT and not _is_after_listener(pronoun):
        return None
    return (
        Role.OBJECT
        if pronoun.phrase is Phrase.ADJECTIVE and has_you_without_your(pronoun.source)
        else Role.POSSESSIVE
    )


@define_decision(
    "nl.pronoun.object-control",
    "je is the object of a verb such as helpen, and the noun belongs to the infinitive",
    Example("We helpen je geld te besparen.", "formal", "We helpen u geld te besparen."),
)
def _check_object_control(pronoun: Pronoun) -> Role | None:
    clause = pronoun.clause
    if "om" in clause.keys:
        return None
    has_infinitive = "te" in clause.keys[pronoun.phrase_end :] or (
        pronoun.previous_entry.infinitive == "helpen"
        and get_entries(clause)[-1].plural_verb
        and pronoun.phrase_end < len(clause.keys) - 1
    )
    is_person = (
        clause.keys[pronoun.phrase_end].removesuffix("s").removesuffix("en").endswith(lexicon.PERSON_NOUNS)
    )
    is_governed = any(
        entry.infinitive in lexicon.OBJECT_CONTROL_VERBS for entry in get_entries(clause)[: pronoun.index]
    )
    if (
        not (has_infinitive and is_governed)
        or is_person
        or not lexicon.OBJECT_PRONOUNS.isdisjoint(clause.keys[: pronoun.index])
    ):
        return None
    return Role.OBJECT


@define_decision(
    "nl.pronoun.no-recipient",
    "je before a noun is a possessive if the verb takes no recipient or already has one",
    Example("Ik lees je bericht.", "formal", "Ik lees uw bericht."),
)
def _check_recipient(pronoun: Pronoun) -> Role | None:
    needs_recipient = _can_take_recipient(pronoun) and not _has_recipient(pronoun)
    return None if needs_recipient or pronoun.phrase is Phrase.ADJECTIVE else Role.POSSESSIVE


@define_decision(
    "nl.pronoun.recipient-from-source",
    "je before a noun is a possessive if the English has “your” and no recipient “you”",
    Example(
        "Wij sturen je informatie.", "formal", "Wij sturen u informatie.", "We will send you information."
    ),
)
def _check_source(pronoun: Pronoun) -> Role | None:
    source = pronoun.source
    if source is None or not source.has_second_person:
        return None
    is_recipient = not has_your(source) or (_can_take_recipient(pronoun) and find_you_roles(source).is_object)
    return Role.OBJECT if is_recipient else Role.POSSESSIVE


@define_decision(
    "nl.pronoun.before-bare-adjective",
    "je before a bare adjective and a noun is the recipient of a ditransitive verb, and else ambiguous",
    Example("Wij geven je snel antwoord.", "formal", "Wij geven u snel antwoord."),
)
def _check_bare_adjective(pronoun: Pronoun) -> Role | None:
    if pronoun.phrase is not Phrase.ADJECTIVE:
        return None
    return Role.OBJECT if _can_take_recipient(pronoun) else Role.AMBIGUOUS


@define_decision(
    "nl.pronoun.optional-recipient",
    "je before a noun is ambiguous with sturen, brengen, tonen and laten, which need no recipient",
    Example("Wij sturen je informatie.", "formal", is_unresolved=True),
)
def _check_optional_recipient(pronoun: Pronoun) -> Role | None:
    lemmas = list_lemmas(pronoun.clause)
    is_optional = not lexicon.OPTIONAL_RECIPIENT_VERBS.isdisjoint(lemmas)
    return Role.AMBIGUOUS if is_optional or _is_causative(pronoun) else None


_BEFORE_PHRASE = DecisionChain(
    _check_only_object,
    _check_perception_verb,
    _check_missing_recipient,
    _check_required_determiner,
    _check_object_control,
    _check_recipient,
    _check_source,
    _check_bare_adjective,
    _check_optional_recipient,
)
