"""Whether a singular verb is an imperative, or shares the subject of an earlier verb."""

from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    IL,
    JE,
    Tense,
    find_finite_forms,
    find_verb_form,
    has_infinitive,
    is_nominal,
)
from teinei.languages.fr.rules.imperatives.context import LeftContext, find_rival_verb, has_pending_subject
from teinei.languages.fr.rules.imperatives.description import DESCRIPTION_CHAIN, Candidate
from teinei.languages.fr.syntax import FORMAL, INFORMAL, Parse


@define_decision(
    "fr.imperative.after-address",
    "a verb after an imperative, or after a clause about the listener, is an imperative",
    Example("Si tu as froid, ferme la porte.", "formal", "Si vous avez froid, fermez la porte."),
)
def _check_earlier_address(candidate: Candidate) -> Ternary | None:
    if candidate.context is LeftContext.LISTENER:
        return True if candidate.is_detached or candidate.parse.get_key(candidate.start - 2) == "," else None
    return True if candidate.context is LeftContext.IMPERATIVE else None


@define_decision(
    "fr.imperative.after-subordinate-clause",
    "a verb after an imperative's subordinate clause is an imperative, unless it fits that clause",
    Example(
        "Choisis le lien qui convient et copie l'adresse.",
        "formal",
        "Choisissez le lien qui convient et copiez l'adresse.",
    ),
    Example(
        "Prends un outil qui trie et classe les photos.",
        "formal",
        "Prenez un outil qui trie et classe les photos.",
    ),
)
def _check_subordinate_clause(candidate: Candidate) -> Ternary | None:
    if candidate.context is not LeftContext.SUBORDINATE:
        return None
    parse = candidate.parse
    link_index, rival_index = parse.find_link_index(candidate.start), find_rival_verb(parse, candidate.start)
    if not candidate.is_third_person_form or candidate.infinitive in lexicon.PREPOSITIONAL_VERBS:
        return True
    is_separated = "," in parse.keys[link_index - 1 : link_index + 1] or parse.keys[link_index] == "puis"
    if is_separated and not _is_enumerated(candidate):
        return True
    if _can_share_subject(parse, rival_index):
        return rival_index != link_index - 1 and (candidate.has_human_agent or UNDECIDED)
    return True


def _can_share_subject(parse: Parse, verb_index: int | None) -> bool:
    """Whether the verb is one of action in the singular of the present, as the first of a series is."""
    if verb_index is None:
        return True
    word = parse.keys[verb_index]
    has_pronoun = parse.get_key(parse.find_clitic_start(verb_index) - 1) in ("il", "elle", "on")
    return (
        find_verb_form(word, Tense.PRESENT, IL) is not None
        and not has_infinitive(word, lexicon.STATE_VERBS)
        and (has_pronoun or parse.get_key(verb_index - 1) not in ("se", "s'", "te", "t'"))
    )


def _is_enumerated(candidate: Candidate) -> bool:
    """A later verb closes a series of third persons: il entre, *ferme* la porte et s'assied."""
    parse = candidate.parse
    return parse.get_key(candidate.start - 1) == "," and any(
        parse.get_key(other) in ("et", "puis")
        and find_finite_forms(parse.get_key(parse.skip_clitics(other + 1)), JE, IL)
        for other in parse.get_following(candidate.token_index)
    )


@define_decision(
    "fr.imperative.pointer-verb",
    "“clique” after a conjunction is an imperative, unless a verb before it has a subject to share",
    Example("Menu Fichier, puis clique sur Ouvrir.", "formal", "Menu Fichier, puis cliquez sur Ouvrir."),
)
def _check_pointer_verb(candidate: Candidate) -> Ternary | None:
    if candidate.context is not LeftContext.THIRD_PERSON or not candidate.infinitive.endswith("cliquer"):
        return None
    parse = candidate.parse
    is_unshared = find_rival_verb(parse, candidate.start) is None and not has_pending_subject(
        parse, candidate.start
    )
    return (
        is_unshared and parse.keys[parse.find_sentence(candidate.start).start] not in lexicon.DETERMINERS
    ) or None


@define_decision(
    "fr.imperative.irregular-form",
    "“sois”, “sache” and “aie” are not present indicatives",
    Example("Sois prudent.", "formal", "Soyez prudent."),
)
def _check_irregular_form(candidate: Candidate) -> Ternary | None:
    if candidate.is_third_person_form or find_verb_form(candidate.word, Tense.PRESENT, JE):
        return None
    return candidate.context is not LeftContext.THIRD_PERSON or candidate.word == "sois"


@define_decision(
    "fr.imperative.sentence-opening",
    "a verb that opens a sentence is an imperative, unless it may describe a third person",
    Example("Prends un café.", "formal", "Prenez un café."),
)
def _check_sentence_opening(candidate: Candidate) -> Ternary | None:
    if candidate.context is not LeftContext.EMPTY:
        return None
    verdict = not candidate.is_third_person_form or DESCRIPTION_CHAIN.find_value(candidate)
    return UNDECIDED if verdict is None else verdict


@define_decision(
    "fr.imperative.disagreeing-subject",
    "a verb that cannot agree with the third person before it is an imperative",
    Example("Le bus est là, viens vite.", "formal", "Le bus est là, venez vite."),
)
def _check_disagreeing_subject(candidate: Candidate) -> Ternary | None:
    if candidate.context is LeftContext.THIRD_PERSON and not candidate.is_third_person_form:
        return not is_nominal(candidate.word) or candidate.has_object
    return None


@define_decision(
    "fr.imperative.shared-subject",
    "a verb in a list shares the subject before it",
    Example("Il entre, ferme la porte et s'assied.", "formal"),
)
def _check_enumeration(candidate: Candidate) -> Ternary | None:
    parse, index = candidate.parse, candidate.token_index
    if candidate.is_detached and not _is_enumerated(candidate):
        return None
    if _is_contrasted_request(candidate):
        return None
    if candidate.context is not LeftContext.THIRD_PERSON:
        return UNDECIDED if parse.has_source_imperative(index) else False
    rival_index = find_rival_verb(parse, candidate.start)
    # After "une erreur est survenue," the series is one of imperatives.
    is_closed_by_statement = any(
        parse.keys[other : other + 2] in (["et", "se"], ["et", "s'"]) for other in parse.get_following(index)
    )
    if candidate.is_detached and not _can_share_subject(parse, rival_index) and not is_closed_by_statement:
        return None
    return UNDECIDED if candidate.has_human_agent and parse.has_source_imperative(index) else False


def _is_contrasted_request(candidate: Candidate) -> bool:
    """C'est gratuit, mais *pense* à réserver."""
    parse = candidate.parse
    return (
        parse.get_key(parse.find_link_index(candidate.start)) == "mais"
        and (candidate.has_human_agent or not candidate.is_third_person_form)
        and parse.get_key(parse.find_sentence(candidate.start).start) not in ("il", "elle")
        and (
            candidate.context is LeftContext.SPEAKER
            or not _can_share_subject(parse, find_rival_verb(parse, candidate.start))
        )
        and (
            candidate.infinitive in lexicon.REMINDER_VERBS
            or parse.has_source_imperative(candidate.token_index)
            or INFORMAL in parse.find_nearby_formalities(candidate.token_index)
        )
    )


@define_decision(
    "fr.imperative.after-statement",
    "after a statement, an imperative needs evidence from the verb or the source",
    Example(
        "Je suis en retard, laisse la porte ouverte.",
        "formal",
        "Je suis en retard, laissez la porte ouverte.",
    ),
)
def _check_earlier_statement(candidate: Candidate) -> Ternary | None:
    parse, index = candidate.parse, candidate.token_index
    has_source_imperative = parse.has_source_imperative(index)
    has_human_agent = candidate.has_human_agent
    if candidate.context is not LeftContext.THIRD_PERSON:
        return has_source_imperative or has_human_agent or not candidate.is_third_person_form or UNDECIDED
    if has_pending_subject(parse, candidate.start):
        return False
    rival_index = find_rival_verb(parse, candidate.start)
    if candidate.infinitive in lexicon.REMINDER_VERBS and not _can_share_subject(parse, rival_index):
        return True
    if has_source_imperative and (has_human_agent or rival_index is not None):
        return True
    is_informal = INFORMAL in parse.find_nearby_formalities(index)
    if _can_share_subject(parse, rival_index) or FORMAL in parse.formalities:
        return is_informal and (has_human_agent or UNDECIDED)
    return parse.get_source(index) is None and (is_informal or UNDECIDED)


IMPERATIVE_CHAIN = DecisionChain(
    _check_earlier_address,
    _check_subordinate_clause,
    _check_pointer_verb,
    _check_irregular_form,
    _check_sentence_opening,
    _check_disagreeing_subject,
    _check_enumeration,
    _check_earlier_statement,
)
