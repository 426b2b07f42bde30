"""Whether *Sie*, *Ihnen* or *Ihr* means "you", also where its letter case does not show it."""

from itertools import pairwise

from teinei.english import referents as english
from teinei.english.analysis import SourceAnalysis
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.de import lexicon
from teinei.languages.de.rules.homographs.context import (
    Discourse,
    describes_things,
    has_distinctive_capital,
    has_formal_address,
    has_lower_case_subject,
    has_person_subject,
    has_plural_antecedent,
    has_third_person_sie,
    has_third_person_word,
    is_advice,
    is_narrative,
    is_typical_of_listener,
    list_previous_sentence_clauses,
    list_sentence_clauses,
    may_continue_topic,
)
from teinei.languages.de.rules.homographs.pronoun import Pronoun, Referent
from teinei.languages.de.rules.homographs.uncapitalized import UNCAPITALIZED
from teinei.languages.de.syntax import (
    get_verbs,
    has_lemma,
    is_fronted_object,
    is_passive,
)
from teinei.text.markup import PLACEHOLDER

AMBIGUOUS_REFERENT = Rule(
    "de.homograph.ambiguous-referent",
    "may be “you” or a third person",
    Example("Die Bären sind wach. Sie haben Hunger.", "informal", is_unresolved=True),
)
MISSING_CAPITAL = Rule(
    "de.homograph.missing-capital",
    "may be “your” without its capital",
    Example("Geben Sie ihren Namen ein.", "informal", "Gib ihren Namen ein.", is_unresolved=True),
)
_MAX_REMARK_TOKENS = 6


def find_referent(clause: Clause, index: int, discourse: Discourse) -> Referent:
    """The referent of the *Sie*, *Ihnen* or *Ihr*, in any letter case, at `index`."""
    token = clause.tokens[index]
    if has_distinctive_capital(clause, index):
        referent = Referent.LISTENER
    else:
        is_uncapitalized = token.text.islower() or (
            token.text.isupper() and not clause.is_sentence_start(index)
        )
        chain = UNCAPITALIZED if is_uncapitalized else _SENTENCE_INITIAL
        pronoun = Pronoun(clause, index, token, discourse)
        referent = chain.find_value(pronoun) or Referent.AMBIGUOUS
    if referent is Referent.LISTENER and _is_capital_contradicted(discourse.input.source):
        return Referent.AMBIGUOUS
    return referent


def _is_capital_contradicted(source: SourceAnalysis | None) -> bool:
    """A capital on *sie* or *ihr* is a common error: the English has "she" or "their", and no "you"."""
    return source is not None and english.has_she_or_they(source) and not source.addresses_listener


# The pronoun starts a sentence, so it has a capital whatever it means.


@define_decision(
    "de.homograph.listener-is-object",
    "an initial Sie is “they” if the listener is its object, since a reflexive object would be sich",
    Example("Sie werden Sie anrufen.", "informal", "Sie werden dich anrufen."),
)
def _check_listener_object(pronoun: Pronoun) -> Referent | None:
    has_listener_object = pronoun.token.key == "sie" and any(
        (token.text in ("Sie", "Ihnen") and previous.key not in ("von", "bei", "zu", "vor", "hinter"))
        or token.key in lexicon.INFORMAL_WORDS
        for previous, token in pairwise(pronoun.clause.tokens[pronoun.index :])
    )
    return Referent.THIRD_PERSON if has_listener_object else None


@define_decision(
    "de.homograph.source-without-you",
    "the pronoun is a third person if the English has no “you” and is no mere label or instruction",
    Example("Ihr Auto ist rot.", "informal", source="Her car is red."),
)
def _check_source_without_you(pronoun: Pronoun) -> Referent | None:
    source = pronoun.source
    if source is None or source.has_second_person:
        return None
    if (
        pronoun.token.key == "sie"
        and is_advice(pronoun.clause)
        and not english.has_third_person_plural(source, includes_object=True)
    ):
        return None  # Instructions often have a "you" that their English lacks.
    is_third_person = english.has_third_person(source) or not (
        source.has_imperative or english.is_fragment(source)
    )
    return Referent.THIRD_PERSON if is_third_person else None


@define_decision(
    "de.homograph.source-with-you",
    "the pronoun is the listener if the English has “you” before any matching third person",
    Example(
        "Die Türen sind offen. Sie haben eine Stunde.",
        "informal",
        "Die Türen sind offen. Du hast eine Stunde.",
        "The doors are open. You have an hour.",
    ),
)
def _check_source_with_you(pronoun: Pronoun) -> Referent | None:
    source = pronoun.source
    if source is None or not source.has_second_person:
        return None
    if pronoun.is_possessive:
        has_third_person = english.has_third_person_possessive(source)
    else:
        has_third_person = english.has_third_person_plural(
            source, includes_object=pronoun.token.key == "ihnen"
        )
    if not has_third_person:
        return Referent.LISTENER if pronoun.is_possessive or english.has_personal_you(source) else None
    is_listener = english.is_second_person_first(source)
    return None if is_listener is None else Referent.LISTENER if is_listener else Referent.THIRD_PERSON


@define_decision(
    "de.homograph.things-as-antecedent",
    "after a plural noun, the subject of a predicate that describes things is “they”",
    Example(
        "Regeln sparen Zeit. Sie lassen sich ändern, wenn Sie hier klicken.",
        "informal",
        "Regeln sparen Zeit. Sie lassen sich ändern, wenn du hier klickst.",
    ),
)
def _check_things(pronoun: Pronoun) -> Referent | None:
    is_things = pronoun.token.key == "sie" and pronoun.has_antecedent and describes_things(pronoun.clause)
    return Referent.THIRD_PERSON if is_things else None


@define_decision(
    "de.homograph.formal-sentence",
    "the pronoun is the listener if its sentence has unambiguous formal address, and no noun competes",
    Example("Sie haben Ihr Ziel erreicht.", "informal", "Du hast dein Ziel erreicht."),
)
def _check_formal_sentence(pronoun: Pronoun) -> Referent | None:
    clause = pronoun.clause
    if not has_formal_address(list_sentence_clauses(clause)):
        return None
    if pronoun.is_possessive:
        return Referent.LISTENER
    if describes_things(clause):
        return Referent.AMBIGUOUS
    if not pronoun.has_antecedent:
        return Referent.LISTENER
    if is_advice(clause) and may_continue_topic(clause):
        return Referent.AMBIGUOUS
    return Referent.LISTENER if is_typical_of_listener(clause) else None


@define_decision(
    "de.homograph.after-greeting",
    "after a greeting, thanks or a call for attention, the pronoun is the listener",
    Example("Glückwunsch! Sie haben es geschafft.", "informal", "Glückwunsch! Du hast es geschafft."),
)
def _check_greeting(pronoun: Pronoun) -> Referent | None:
    is_greeted = any(
        clause.has_any(lexicon.GREETING_NOUNS) and len(clause.keys) <= 3
        for clause in list_previous_sentence_clauses(pronoun.clause)[:1]
    )
    return Referent.LISTENER if is_greeted and not describes_things(pronoun.clause) else None


@define_decision(
    "de.homograph.report-about-people",
    "in a text that addresses no one, the pronoun refers to the people of the previous sentence",
    Example("Die Forscher prüften das Wasser. Sie fanden nichts.", "informal"),
    Example("Die Autorin lebt in Graz. Ihr Roman erscheint bald.", "informal"),
)
def _check_report(pronoun: Pronoun) -> Referent | None:
    clause, previous = pronoun.clause, list_previous_sentence_clauses(pronoun.clause)
    if not previous or pronoun.discourse.has_formal_address or clause.sentence.is_question:
        return None
    keys = [key for member in (*previous, *list_sentence_clauses(clause)) for key in member.keys]
    if not lexicon.SPEAKER_WORDS.isdisjoint(keys) or any(
        map(lexicon.SERVICE_TERM.search, _list_sentence_keys(clause))
    ):
        return None
    if pronoun.is_possessive:
        is_report = has_person_subject(previous[0])
    else:
        is_report = pronoun.has_antecedent and is_narrative(clause, False) and is_narrative(previous[0], True)
    return Referent.THIRD_PERSON if is_report else None


@define_decision(
    "de.homograph.fronted-object",
    "an initial Sie before a verb such as erwartet is its object or means “she”",
    Example("Sie erwartet ein buntes Programm.", "informal", is_unresolved=True),
    Example("Sie interessiert unser Angebot?", "informal", "Dich interessiert unser Angebot?"),
)
def _check_fronted_object(pronoun: Pronoun) -> Referent | None:
    clause = pronoun.clause
    if pronoun.token.key != "sie" or not is_fronted_object(clause, pronoun.index):
        return None
    is_address = clause.sentence.is_question or pronoun.discourse.has_formal_address
    return Referent.LISTENER if is_address else Referent.AMBIGUOUS


@define_decision(
    "de.homograph.informal-text",
    "in a text with only du, the pronoun is a third person if it has an antecedent",
    Example("Kennst du die Nachbarn? Sie sind nett.", "informal"),
)
def _check_informal_text(pronoun: Pronoun) -> Referent | None:
    if not pronoun.discourse.has_informal_address or pronoun.discourse.has_formal_address:
        return None
    return Referent.THIRD_PERSON if pronoun.has_antecedent else Referent.AMBIGUOUS


@define_decision(
    "de.homograph.third-person-possessive",
    "an initial Sie with a lower-case ihr in its clause may be “they”",
    Example("Sie lieben ihre Kinder.", "informal", is_unresolved=True),
)
def _check_third_person_possessive(pronoun: Pronoun) -> Referent | None:
    has_possessive = any(token.text in lexicon.FORMAL_POSSESSIVES for token in pronoun.clause.tokens)
    return Referent.AMBIGUOUS if has_possessive and not pronoun.is_possessive else None


@define_decision(
    "de.homograph.formal-text",
    "in a text with formal address, the pronoun is the listener unless it has an antecedent",
    Example("Wir danken Ihnen. Sie waren großartig.", "informal", "Wir danken dir. Du warst großartig."),
)
def _check_formal_text(pronoun: Pronoun) -> Referent | None:
    if not pronoun.discourse.has_formal_address:
        return None
    return (
        Referent.LISTENER if not pronoun.has_antecedent or pronoun.is_advice_subject else Referent.AMBIGUOUS
    )


@define_decision(
    "de.homograph.narrative",
    "in the simple past or near third-person pronouns, the pronoun may be a third person",
    Example("Sie gingen nach Hause.", "informal", is_unresolved=True),
)
def _check_narrative(pronoun: Pronoun) -> Referent | None:
    clause = pronoun.clause
    sentence_clauses = list_sentence_clauses(clause)
    is_about_others = (
        is_narrative(clause, pronoun.is_possessive)
        or has_third_person_sie(list_previous_sentence_clauses(clause))
        or has_lower_case_subject(sentence_clauses)
        or has_third_person_word(sentence_clauses)
    )
    return Referent.AMBIGUOUS if is_about_others else None


@define_decision(
    "de.homograph.antecedent",
    "a pronoun with a possible antecedent is ambiguous, except in advice",
    Example("Wir trafen die Ärztin. Ihre Tasche ist weg.", "informal", is_unresolved=True),
)
def _check_antecedent(pronoun: Pronoun) -> Referent | None:
    if pronoun.has_antecedent or has_plural_antecedent(list_previous_sentence_clauses(pronoun.clause)):
        is_address = pronoun.is_advice_subject and not may_continue_topic(pronoun.clause)
        return Referent.LISTENER if is_address else Referent.AMBIGUOUS
    return None


# The antecedent of an isolated Sie or Ihr may precede the segment, so address needs positive evidence.


@define_decision(
    "de.homograph.inanimate-verb",
    "the subject of a verb that describes things may be “they”",
    Example("Sie können auch im Winter auftreten.", "informal", is_unresolved=True),
)
def _check_inanimate_verb(pronoun: Pronoun) -> Referent | None:
    is_inanimate = not pronoun.is_possessive and describes_things(pronoun.clause)
    return Referent.AMBIGUOUS if is_inanimate else None


@define_decision(
    "de.homograph.service-message",
    "a question or a service's message addresses the listener",
    Example("Ihre Bestellung ist unterwegs.", "informal", "Deine Bestellung ist unterwegs."),
)
def _check_service_message(pronoun: Pronoun) -> Referent | None:
    clause = pronoun.clause
    is_address = clause.sentence.is_question or any(
        map(lexicon.SERVICE_TERM.search, _list_sentence_keys(clause))
    )
    return Referent.LISTENER if is_address else None


@define_decision(
    "de.homograph.possessive-in-remark",
    "an initial Ihr is “your” in a short remark, or with a placeholder or the first person",
    Example("Ihr Tisch ist frei.", "informal", "Dein Tisch ist frei."),
)
def _check_possessive_remark(pronoun: Pronoun) -> Referent | None:
    if not pronoun.is_possessive:
        return None
    clause, keys = pronoun.clause, _list_sentence_keys(pronoun.clause)
    is_bare_noun_phrase = len(clause.tokens) < 3 and len(clause.sentence.clauses) > 1
    is_remark = len(keys) <= _MAX_REMARK_TOKENS + 1 and not is_bare_noun_phrase
    is_remark = is_remark and not any(
        earlier.keys[0] in ("die", "eine") for earlier in list_previous_sentence_clauses(clause)[:1]
    )
    is_address = is_remark or PLACEHOLDER in keys or not lexicon.SPEAKER_WORDS.isdisjoint(keys)
    return Referent.LISTENER if is_address else Referent.AMBIGUOUS


@define_decision(
    "de.homograph.advice",
    "an initial Sie is the listener in advice, with a placeholder, or alone",
    Example("Sie können hier parken.", "informal", "Du kannst hier parken."),
)
def _check_advice(pronoun: Pronoun) -> Referent | None:
    clause = pronoun.clause
    is_address = (
        clause.get_key(1) in lexicon.ADVICE_FORMS
        or PLACEHOLDER in clause.keys
        or (len(clause.tokens) == 1 and not clause.get_following())
    )
    return Referent.LISTENER if is_address else None


@define_decision(
    "de.homograph.notification",
    "the subject of a passive is the listener only with a verb of notification",
    Example("Sie wurden entfernt.", "informal", "Du wurdest entfernt."),
)
def _check_notification(pronoun: Pronoun) -> Referent | None:
    clause = pronoun.clause
    if clause.get_key(1) == "wurden" or (clause.get_key(1) == "werden" and is_passive(clause)):
        return Referent.LISTENER if has_lemma(clause, lexicon.NOTIFICATION_VERBS) else Referent.AMBIGUOUS
    return None


@define_decision(
    "de.homograph.subject-in-remark",
    "outside the perfect, an initial Sie is the listener in a short remark or with uns",
    Example("Sie haben recht.", "informal", "Du hast recht."),
)
def _check_subject_remark(pronoun: Pronoun) -> Referent | None:
    clause = pronoun.clause
    last_verb = get_verbs(clause)[-1]
    is_perfect = clause.get_key(1) == "haben" and last_verb is not None and last_verb.participle
    is_remark = len(_list_sentence_keys(clause)) <= _MAX_REMARK_TOKENS or clause.has_any(
        lexicon.FIRST_PERSON_PLURALS
    )
    return Referent.LISTENER if is_remark and not is_perfect else None


def _list_sentence_keys(clause: Clause) -> list[str]:
    return [key for member in list_sentence_clauses(clause) for key in member.keys]


_SENTENCE_INITIAL = DecisionChain(
    _check_listener_object,
    _check_source_without_you,
    _check_source_with_you,
    _check_things,
    _check_formal_sentence,
    _check_informal_text,
    _check_fronted_object,
    _check_third_person_possessive,
    _check_formal_text,
    _check_greeting,
    _check_report,
    _check_narrative,
    _check_antecedent,
    _check_inanimate_verb,
    _check_service_message,
    _check_possessive_remark,
    _check_advice,
    _check_notification,
    _check_subject_remark,
)
