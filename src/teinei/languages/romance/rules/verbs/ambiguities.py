"""Accounting for the unresolved verbs: a rule explains why a statement is not address, or it is reported.

A verdict says whether the verb is reported. `has_unpaired_you` is true if an English clause with "you" has
no verb, or if the text could not be aligned.
"""

from teinei.english.slot_lexicon import ADDRESS_PERSONS, LISTENER
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    COMPLEMENTIZER,
    COORDINATOR,
    DISTANT_NOUN,
    LOCATIVE_COPULAS,
    NOUN,
    NOUN_OPENERS,
    OPEN,
    PRONOUN,
    SUBORDINATOR,
    TERMINATOR,
)
from teinei.languages.romance.rules.imperatives.ambiguities import report_imperative
from teinei.languages.romance.rules.verbs.animacy import (
    Animacy,
    estimate_animacy,
    has_impersonal_predicate,
    has_listener_object,
    has_object,
    has_personal_predicate,
    is_passive,
)
from teinei.languages.romance.rules.verbs.antecedents import (
    continues_noun_subject,
    follows_noun,
    follows_person,
    is_addressed,
    lacks_agent,
)
from teinei.languages.romance.rules.verbs.by_tag import is_tagged_as_no_address
from teinei.languages.romance.rules.verbs.candidates import is_probable_verb
from teinei.languages.romance.rules.verbs.clauses import is_obviative, is_relative, list_preceding_verbs
from teinei.languages.romance.rules.verbs.lexicon import (
    ADVERSATIVE_COORDINATORS,
    HUMAN_VERBS,
    TRANSITIVE_VERBS,
)
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import has_dative_experiencer, is_impersonal
from teinei.types import Formality

_UNKNOWN_SUBJECT = Rule(
    "romance.verb.unknown-subject",
    "may be about someone else",
    Example("Tiene razón.", "informal", is_unresolved=True, lang="es"),
)
_TAGGED_NO_ADDRESS = Rule(
    "romance.verb.tagged-no-address",
    "in a narration or a description, a verb that the tagger reads as no address is not reported",
    Example("El pintor Sorolla nació en 1863. Murió en 1923.", "informal", lang="es"),
)


def report_verb(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> None:
    if not verb.is_finite:
        return
    if is_tagged_as_no_address(analysis, verb):
        _TAGGED_NO_ADDRESS.record_use()
        return
    formality = verb.statement_form and verb.get_formality(verb.statement_form, is_imperative=False)
    if formality and _MAY_BE_ADDRESS.find_value(analysis, verb, has_unpaired_you):
        analysis.add_ambiguity(_UNKNOWN_SUBJECT, verb.index, formality)
    report_imperative(analysis, verb)


@define_decision(
    "romance.verb.impersonal-translation",
    "English “you” may be translated by a passive, or by an impersonal predicate with an infinitive",
    Example("Es posible pagar con tarjeta.", "informal", source="You can pay by card.", lang="es"),
)
def _match_impersonal_translation(
    analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool
) -> bool | None:
    if analysis.input.source is None or (verb.source_person not in ADDRESS_PERSONS and not has_unpaired_you):
        return None
    is_noun_passive = verb.subject == NOUN and is_passive(analysis, verb)
    is_reflexive_passive = (
        is_impersonal(analysis, verb)
        and verb.main_lemma not in HUMAN_VERBS
        and (verb.subject is not None or has_object(analysis, verb))
    )
    if not (is_noun_passive or is_reflexive_passive or has_impersonal_predicate(analysis, verb)):
        return None
    analysis.has_neutral_address = True
    return False


@define_decision(
    "romance.verb.own-subject",
    "a verb with a noun or a third-person pronoun as subject is not address",
    Example("El tren sale a las dos.", "informal", lang="es"),
)
def _match_own_subject(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    if verb.subject not in (NOUN, PRONOUN):
        return None
    # If the English has the same verb with "you", the noun may be a vocative or an adverbial.
    return (
        verb.source_person == LISTENER
        and verb.matches_source_verb
        and verb.is_source_certain
        and estimate_animacy(analysis, verb) is Animacy.PERSON
    )


@define_decision(
    "romance.verb.source-subject",
    "a verb that translates an English verb with another subject is not address",
    Example("Vive cerca.", "informal", source="She lives nearby.", lang="es"),
)
def _match_source_subject(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    return False if verb.has_other_source_subject else None


@define_decision(
    "romance.verb.dative-experiencer",
    "a verb with a dative experiencer, or with the listener as object, has another subject",
    Example("A usted le gusta.", "informal", "A ti te gusta.", lang="es"),
)
def _match_experiencer(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    is_object = verb.source_person not in ADDRESS_PERSONS and has_listener_object(verb)
    return False if is_object or has_dative_experiencer(analysis, verb) else None


@define_decision(
    "romance.verb.rejected-alignment",
    "a verb that is aligned with English address may be address",
    Example("Es cierto.", "informal", source="You are right.", is_unresolved=True, lang="es"),
)
def _match_rejected_alignment(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    source = analysis.get_source(verb.index)
    if not (source and source.addresses_listener and verb.source_person in ADDRESS_PERSONS):
        return None
    # As an English imperative, a form that can be an imperative is reported as one.
    return verb.source_person == LISTENER or verb.imperative_form is None


@define_decision(
    "romance.verb.improbable",
    "a homograph outside the typical positions of a verb is a noun or an adjective",
    Example("Ayuda en línea.", "formal", lang="es"),
)
def _reject_improbable_verb(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    return None if is_probable_verb(analysis, verb) else False


@define_decision(
    "romance.verb.possible-second-person",
    "a probable verb with the ending of the second person may be address",
    Example("Parli bene.", "formal", is_unresolved=True, lang="it"),
)
def _match_second_person(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    if verb.statement_form is None or verb.statement_form.person != 2:
        return None
    if is_obviative(analysis, verb) and verb.statement_form._replace(person=1) in verb.forms:
        return False  # volevi che andassi
    is_human_action = verb.main_lemma in HUMAN_VERBS and not verb.is_subjunctive
    return is_addressed(analysis, verb) or (
        verb.subject is None and (is_human_action or not continues_noun_subject(verb))
    )


@define_decision(
    "romance.verb.impersonal-source",
    "if the English addresses no one, only a question or a subjectless personal verb may be address",
    Example(
        "Es obligatorio y debe completar el campo.",
        "informal",
        source="This is mandatory.",
        is_unresolved=True,
        lang="es",
    ),
)
def _match_impersonal_source(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    """The English "the field must be completed" is often *debe completar el campo*."""
    source = analysis.get_source(verb.index)
    if source is None or source.addresses_listener:
        return None
    if verb.subject is not None or (verb.source_person is not None and verb.is_source_certain):
        return False
    if verb.is_question:
        return estimate_animacy(analysis, verb) is not Animacy.THING
    if Formality.FORMAL in analysis.context_formalities:
        return None
    return (
        verb.source_person is None
        and not analysis.has_antecedent(verb.index)
        and verb.lemma in analysis.verb_classes.personal
        and estimate_animacy(analysis, verb) is Animacy.PERSON
    )


@define_decision(
    "romance.verb.unpaired-you",
    "an English “you” without a counterpart may be any verb that has no other translation",
    Example(
        "Basta con firmar.", "informal", source="It is simple: you only sign.", is_unresolved=True, lang="es"
    ),
)
def _match_unpaired_you(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    if not has_unpaired_you or analysis.input.source is None:
        return None
    return not verb.matches_source_verb


@define_decision(
    "romance.verb.source-counterpart",
    "a verb whose English counterpart has another subject is not address, unless it needs a person",
    Example("Mire, ya viene.", "informal", "Mira, ya viene.", source="Look, it is on its way.", lang="es"),
)
def _match_source_counterpart(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    if verb.source_person is None:
        return None
    needs_person = verb.lemma in analysis.verb_classes.personal and not verb.is_source_certain
    return None if needs_person and not verb.matches_source_verb else False


@define_decision(
    "romance.verb.in-conversation",
    "in a conversation, a copula without a subject may ask about the listener",
    Example("¿Dónde está?", "informal", is_unresolved=True, lang="es"),
)
def _match_conversation(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    is_locative = verb.main_lemma in LOCATIVE_COPULAS and not is_passive(analysis, verb)
    is_asked = verb.is_question and verb.main_lemma in analysis.verb_classes.copulas
    return (
        analysis.input.source is None
        and is_addressed(analysis, verb)
        and (is_asked or (is_locative and verb.subject is None and not continues_noun_subject(verb)))
        and analysis.context_formalities != {Formality.INFORMAL}
    ) or None


@define_decision(
    "romance.verb.inanimate-subject",
    "an impersonal verb, a passive, or a verb that describes a thing is not address",
    Example("Tarda dos días.", "informal", lang="es"),
)
def _match_inanimate_subject(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    if estimate_animacy(analysis, verb) is not Animacy.THING:
        return None
    # *È offline* and *foi selecionado* need a referent, which may be the listener.
    lacks_referent = (
        (
            is_passive(analysis, verb)
            or (verb.main_lemma in analysis.verb_classes.copulas and analysis.context_formalities)
        )
        and Formality.INFORMAL not in analysis.context_formalities
        and (
            analysis.kinds[verb.index + 1] == OPEN
            or (verb.follows_address and analysis.kinds[verb.index + 1] == ARTICLE)
        )
        and analysis.get_key(verb.index + 1) not in analysis.word_classes.impersonal_predicates
        and not (verb.clitics or has_impersonal_predicate(analysis, verb))
        and (
            not follows_noun(analysis, verb)
            or (
                verb.opener == COMPLEMENTIZER
                and verb.subject is None
                and bool(verb.passive_lemma)
                and bool(analysis.context_formalities)
                and not analysis.has_antecedent(verb.index)
            )
        )
    )
    return None if lacks_referent else False


@define_decision(
    "romance.verb.obviation",
    "a subjunctive complement has another subject than the verb that governs it",
    Example("Espere a que termine.", "informal", "Espera a que termine.", lang="es"),
)
def _match_obviation(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    return False if is_obviative(analysis, verb) else None


@define_decision(
    "romance.verb.third-person-in-informal-text",
    "in informal text, a third person is someone else, unless it needs a person and none has been named",
    Example("Tú dices que cambia mucho.", "informal", lang="es"),
)
def _match_informal_text(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    if analysis.context_formalities != {Formality.INFORMAL}:
        return None
    return (
        verb.subject is None
        and verb.lemma in analysis.verb_classes.personal
        and not (analysis.has_antecedent(verb.index) or follows_person(analysis, verb))
    )


@define_decision(
    "romance.verb.relative-subject",
    "a relative pronoun, or a noun before a comma, is the subject unless the verb needs another",
    Example(
        "Abra el menú que cambia el idioma.", "informal", "Abre el menú que cambia el idioma.", lang="es"
    ),
)
def _match_distant_subject(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    if verb.subject != DISTANT_NOUN:
        return None
    is_personal = estimate_animacy(analysis, verb) is Animacy.PERSON
    is_object_gap = is_relative(verb) and not has_object(analysis, verb)
    # *O cartão que usou*: the pronoun is the object.
    if is_object_gap and verb.main_lemma in TRANSITIVE_VERBS and not follows_person(analysis, verb):
        return None if verb.clitics or is_passive(analysis, verb) else True
    if not is_addressed(analysis, verb):
        is_first_verb = (
            not analysis.has_antecedent(verb.index) and verb.lemma in analysis.verb_classes.personal
        )
        return None if (is_object_gap or is_first_verb) and lacks_agent(analysis, verb) else False
    if not is_relative(verb):
        return None if is_personal else False
    lacks_object = not has_object(analysis, verb) and Formality.FORMAL in analysis.context_formalities
    return None if lacks_object or (is_personal and verb.lemma in analysis.verb_classes.personal) else False


@define_decision(
    "romance.verb.personal-state",
    "after “but” or a subordinator, a state of a person may have another subject than the noun before it",
    Example("El mensajero pasó, pero no estaba en casa.", "informal", is_unresolved=True, lang="es"),
)
def _match_personal_state(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    return (
        verb.subject is None
        and (verb.opener == SUBORDINATOR or verb.opener_word in ADVERSATIVE_COORDINATORS)
        and verb.lemma in analysis.verb_classes.copulas
        and has_personal_predicate(analysis, verb)
        and not analysis.is_after_name(verb.index)
    ) or None


@define_decision(
    "romance.verb.coordinated-with-third-person",
    "a verb that is coordinated with the verb of a noun has that noun as subject",
    Example(
        "Mire: el tren llegó y abrió las puertas.",
        "informal",
        "Mira: el tren llegó y abrió las puertas.",
        lang="es",
    ),
)
def _match_coordinated_verb(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    is_personal = estimate_animacy(analysis, verb) is Animacy.PERSON and not verb.is_subjunctive
    is_shared = verb.opener == COORDINATOR and continues_noun_subject(verb)
    return False if is_shared and not (is_personal and is_addressed(analysis, verb)) else None


@define_decision(
    "romance.verb.in-narration",
    "in a narration, a verb is not address if a noun before or after it can be its subject",
    Example("El juez dijo que lo sabía.", "informal", lang="es"),
)
def _match_narration(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    if is_addressed(analysis, verb):
        return None
    if _has_postverbal_subject(analysis, verb):
        return False
    # *La barra aparece cuando selecciona un objeto*, unlike the reported speech of an institution.
    is_user_action = verb.opener != COORDINATOR and not _is_reported_speech(analysis, verb)
    return (
        False
        if continues_noun_subject(verb) and not (is_user_action and lacks_agent(analysis, verb))
        else None
    )


@define_decision(
    "romance.verb.unexplained",
    "a verb that the English does not explain may be address",
    Example(
        "Usted decide si cambia.",
        "informal",
        "Tú decides si cambia.",
        source="You decide.",
        is_unresolved=True,
        lang="es",
    ),
)
def _match_untranslated_verb(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    return analysis.input.source is not None or None


@define_decision(
    "romance.verb.unexplained-subject",
    "a verb whose subject no rule has found may be address",
    Example("Llegó ayer.", "informal", is_unresolved=True, lang="es"),
)
def _match_any_verb(analysis: RomanceAnalysis, verb: Verb, has_unpaired_you: bool) -> bool | None:
    return True


_MAY_BE_ADDRESS = DecisionChain(
    _match_impersonal_translation,
    _match_own_subject,
    _match_source_subject,
    _match_experiencer,
    _match_rejected_alignment,
    _reject_improbable_verb,
    _match_second_person,
    _match_impersonal_source,
    _match_unpaired_you,
    _match_source_counterpart,
    _match_conversation,
    _match_inanimate_subject,
    _match_obviation,
    _match_informal_text,
    _match_distant_subject,
    _match_personal_state,
    _match_coordinated_verb,
    _match_narration,
    _match_untranslated_verb,
    _match_any_verb,
)


def _is_reported_speech(analysis: RomanceAnalysis, verb: Verb) -> bool:
    return any(
        previous.main_lemma in analysis.verb_classes.reporting for previous in list_preceding_verbs(verb)
    )


def _has_postverbal_subject(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*«…», dijo el ministro*, *como explica Ana*: the subject of a reporting verb follows it."""
    index = analysis.skip_kinds(verb.index + 1, (ADVERB,)) + (verb.main_lemma != verb.lemma)
    if (
        verb.main_lemma not in analysis.verb_classes.reporting
        or verb.is_question
        or verb.is_subjunctive
        or index >= len(analysis.tokens)
    ):
        return False
    is_noun_phrase = analysis.kinds[index] in NOUN_OPENERS or analysis.is_proper_noun(index)
    return is_noun_phrase and (verb.opener != TERMINATOR or analysis.is_proper_noun(index))
