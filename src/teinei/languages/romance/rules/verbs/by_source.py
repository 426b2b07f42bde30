"""The verbs that are aligned with an English "you" or imperative.

The more the surrounding text contradicts the English, the closer the two clauses must match.
"""

from teinei.english.slot_lexicon import ADDRESS_PERSONS, IMPERATIVE_SUBJECT, LISTENER
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import (
    ARTICLE,
    COMPLEMENTIZER,
    COORDINATOR,
    NOUN,
    PAST_TENSES,
    POSSESSIVE,
    PRONOUN,
    SUBJUNCTIVE,
    TERMINATOR,
)
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.rules.imperatives.by_source import IS_IMPERATIVE_BY_SOURCE
from teinei.languages.romance.rules.verbs.animacy import (
    Animacy,
    estimate_animacy,
    has_impersonal_predicate,
    has_personal_predicate,
    is_passive,
)
from teinei.languages.romance.rules.verbs.clauses import is_embedded, is_obviative
from teinei.languages.romance.rules.verbs.lexicon import RESULT_VERBS
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import has_dative_experiencer, is_impersonal, is_initial_action

_IMPERSONAL = Rule(
    "romance.verb.impersonal-reflexive",
    "English “you” may be translated by an impersonal reflexive, except in a question",
    Example("Se puede pagar con tarjeta.", "informal", source="You can pay by card.", lang="es"),
)


def resolve_by_source(analysis: RomanceAnalysis, verb: Verb) -> None:
    if verb.source_person not in ADDRESS_PERSONS or verb.subject in (NOUN, PRONOUN):
        return
    is_imperative = verb.imperative_form is not None and (
        (verb.source_person == IMPERATIVE_SUBJECT and not _is_stated_result(verb))
        or verb.statement_form is None
    )
    form = verb.imperative_form if is_imperative else verb.statement_form
    if form is None or not (is_imperative or (verb.is_finite and not has_dative_experiencer(analysis, verb))):
        return
    formalities = analysis.grammar_formalities
    contradicts_text = bool(formalities) and verb.get_formality(form, is_imperative) not in (
        None,
        *formalities,
    )
    if is_imperative:
        if IS_IMPERATIVE_BY_SOURCE.find_value(analysis, verb, contradicts_text):
            verb.mark_as_address(is_imperative=True)
    elif is_impersonal(analysis, verb):
        _resolve_impersonal(analysis, verb)
    elif _IS_ADDRESS_BY_SOURCE.find_value(analysis, verb, form, contradicts_text):
        verb.mark_as_address(is_imperative=False)


def _is_stated_result(verb: Verb) -> bool:
    """The English "please find attached" is the statement *in allegato trova*."""
    return verb.lemma in RESULT_VERBS and not verb.is_initial and verb.opener == TERMINATOR


def _resolve_impersonal(analysis: RomanceAnalysis, verb: Verb) -> None:
    _IMPERSONAL.record_use()
    if verb.lemma in analysis.verb_classes.personal or verb.lemma in analysis.verb_classes.auxiliaries:
        analysis.has_neutral_address = True
        verb.statement_form = None
    elif verb.is_question:
        verb.mark_as_address(is_imperative=False)


@define_decision(
    "romance.verb.impersonal-copula",
    "a copula before a possessive or an impersonal predicate has no personal subject",
    Example("Es cierto.", "informal", source="You are right.", is_unresolved=True, lang="es"),
)
def _reject_impersonal_copula(
    analysis: RomanceAnalysis, verb: Verb, form: VerbForm, contradicts_text: bool
) -> bool | None:
    if form.person != 3 or verb.main_lemma not in analysis.verb_classes.copulas:
        return None
    index = analysis.skip_kinds(verb.index + 1, (ARTICLE,))
    is_impersonal_clause = (
        analysis.kinds[index] == POSSESSIVE
        or has_impersonal_predicate(analysis, verb)
        or analysis.get_key(index) in analysis.word_classes.impersonal_predicates
    )
    return False if contradicts_text or is_impersonal_clause else None


@define_decision(
    "romance.verb.clausal-subject",
    "the subject of an impersonal verb before a clause or an infinitive is that clause",
    Example("Bisogna partire.", "informal", source="You need to leave.", is_unresolved=True, lang="it"),
)
def _reject_clausal_subject(
    analysis: RomanceAnalysis, verb: Verb, form: VerbForm, contradicts_text: bool
) -> bool | None:
    classes, following = analysis.verb_classes, analysis.verb_by_index.get(verb.index + 1)
    if form.person != 3:
        return None
    if analysis.kinds[verb.index + 1] == COMPLEMENTIZER:
        return False if verb.lemma in classes.experiential or verb.lemma in classes.impersonal else None
    return False if following and not following.is_finite and verb.lemma in classes.impersonal else None


@define_decision(
    "romance.verb.passive-subject",
    "a passive is address only if the English has the same verb, or if its participle describes a person",
    Example(
        "Será enviado mañana.", "informal", source="You will get it tomorrow.", is_unresolved=True, lang="es"
    ),
)
def _reject_passive(
    analysis: RomanceAnalysis, verb: Verb, form: VerbForm, contradicts_text: bool
) -> bool | None:
    if form.person != 3 or not is_passive(analysis, verb):
        return None
    is_translation = verb.matches_source_verb and verb.source_person == LISTENER
    return None if is_translation or has_personal_predicate(analysis, verb) else False


@define_decision(
    "romance.verb.mixed-formality",
    "against the formality of the text, only an exact match with English “you” is address",
    Example(
        "Si quieres, puede esperar aquí.",
        "informal",
        "Si quieres, puedes esperar aquí.",
        source="If you want, you can wait here.",
        lang="es",
    ),
)
def _match_against_text(
    analysis: RomanceAnalysis, verb: Verb, form: VerbForm, contradicts_text: bool
) -> bool | None:
    if not contradicts_text:
        return None
    # *Fica na linha* may be an imperative in the formality of the text, for "you stay on the line".
    can_be_imperative = verb.imperative_form is not None and is_initial_action(analysis, verb)
    return (
        verb.source_person == LISTENER
        and verb.matches_source_verb
        and verb.is_source_certain
        and verb.subject != NOUN
        and not can_be_imperative
    )


@define_decision(
    "romance.verb.source-verb",
    "the verb translates the verb of an English clause that addresses the listener",
    Example("Vive cerca.", "informal", "Vives cerca.", source="You live nearby.", lang="es"),
)
def _match_source_verb(
    analysis: RomanceAnalysis, verb: Verb, form: VerbForm, contradicts_text: bool
) -> bool | None:
    if not verb.matches_source_verb:
        return None
    # An English imperative may be *debe firmar* or *que descanse*, but *lee el archivo* describes.
    is_directive = (
        form.tense == SUBJUNCTIVE
        or _is_stated_result(verb)
        or (verb.lemma in analysis.verb_classes.personal and form.tense not in PAST_TENSES)
    )
    has_other_conjunct = verb.opener == COORDINATOR and not verb.follows_address and is_embedded(verb)
    return verb.source_person == LISTENER or (is_directive and not has_other_conjunct)


@define_decision(
    "romance.verb.source-position",
    "a personal verb in the position of English “you” is address",
    Example("Tiene razón.", "informal", "Tienes razón.", source="You are right.", lang="es"),
)
def _match_source_position(
    analysis: RomanceAnalysis, verb: Verb, form: VerbForm, contradicts_text: bool
) -> bool | None:
    # "You get it for free" may have become *le sale gratis*.
    classes = analysis.verb_classes
    is_restructured = (
        verb.main_lemma in classes.impersonal
        or verb.has_clitic(analysis.word_classes.datives)
        or (
            verb.opener == COORDINATOR
            and not verb.follows_address
            and verb.has_clitic(analysis.word_classes.objects)
        )
        or (
            form.person == 3
            and (estimate_animacy(analysis, verb) is Animacy.THING or is_obviative(analysis, verb))
        )
        or (form.person == 2 and verb.main_lemma in classes.copulas)
    )
    return verb.source_person == LISTENER and not is_restructured


_IS_ADDRESS_BY_SOURCE = DecisionChain(
    _reject_impersonal_copula,
    _reject_clausal_subject,
    _reject_passive,
    _match_against_text,
    _match_source_verb,
    _match_source_position,
)
