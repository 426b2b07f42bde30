"""The verbs that grammar alone shows to be address. A verdict says whether the verb is an imperative."""

from bisect import bisect_left

from teinei.english.slot_lexicon import ADDRESS_PERSONS, IMPERATIVE_SUBJECT, LISTENER
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    ADVERB,
    COORDINATOR,
    EMBEDDING_KINDS,
    FUTURE_SUBJUNCTIVE,
    LOCATIVE_COPULAS,
    NOUN,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    PERSONAL_INFINITIVE,
    SEPARATOR,
    TERMINATOR,
)
from teinei.languages.romance.rules.homographs.labels import discard_label
from teinei.languages.romance.rules.imperatives.by_grammar import IS_IMPERATIVE_BY_GRAMMAR, match_interjection
from teinei.languages.romance.rules.verbs.lexicon import (
    COMPARATIVE_ADVERBS,
    PURPOSE_PREPOSITIONS,
    RESULT_VERBS,
)
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import is_initial_action


def resolve_by_grammar(analysis: RomanceAnalysis, verb: Verb) -> None:
    if discard_label(analysis, verb):
        return
    is_imperative = _MOOD_BY_GRAMMAR.find_value(analysis, verb)
    if is_imperative is not None:
        verb.mark_as_address(is_imperative)
    elif verb.imperative_form and verb.is_certain and IS_IMPERATIVE_BY_GRAMMAR.find_value(analysis, verb):
        verb.mark_as_address(is_imperative=True)


@define_decision(
    "romance.verb.explicit-subject",
    "the subject is a pronoun of address",
    Example("Usted tiene razón.", "informal", "Tú tienes razón.", lang="es"),
)
def _match_explicit_subject(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    if verb.subject_index is None:
        return None
    formality = analysis.profile.get_explicit_formality(analysis, verb.subject_index)
    if formality is None:
        return None
    form = verb.statement_form
    if form is None or verb.get_formality(form, is_imperative=False) not in (formality, None):
        return True
    # Italian *decidi tu* leaves the choice to the listener.
    return (
        verb.imperative_form is not None
        and verb.get_formality(verb.imperative_form, is_imperative=True) is formality
        and verb.subject_index == verb.index + 1
        and analysis.kinds[verb.index + 2] == TERMINATOR
        and is_initial_action(analysis, verb)
    )


@define_decision(
    "romance.verb.second-person-ending",
    "the form can only be a second person",
    Example("Tienes razón.", "formal", "Tiene razón.", lang="es"),
)
def _match_second_person_ending(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    if not _is_only_second_person(analysis, verb):
        return None
    has_informal_imperative = verb.imperative_form is not None and verb.imperative_form.person != 3
    return verb.source_person == IMPERATIVE_SUBJECT or (
        has_informal_imperative and _is_imperative_likelier(analysis, verb)
    )


_MOOD_BY_GRAMMAR = DecisionChain(_match_explicit_subject, match_interjection, _match_second_person_ending)


def _is_only_second_person(analysis: RomanceAnalysis, verb: Verb) -> bool:
    form = verb.statement_form
    if not (verb.is_certain and verb.is_finite and form and form.person == 2):
        return False
    # militares, milhares
    resembles_plural = (
        form.tense in (PERSONAL_INFINITIVE, FUTURE_SUBJUNCTIVE)
        and verb.lemma not in analysis.verb_classes.glosses
    )
    if verb.entry.nominality != ONLY_VERB and (verb.subject == NOUN or resembles_plural):
        return False
    has_other_person = any(other.person != 2 and other.lemma == form.lemma for other in verb.forms)
    if has_other_person or (verb.forms[0].person != 2 and verb.source_person not in ADDRESS_PERSONS):
        return False
    if verb.imperative_form and verb.imperative_form.person == 3:
        return verb.is_question or verb.has_clitic(analysis.word_classes.informal)
    return True


def _is_imperative_likelier(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """Italian *vieni* is both "come" and "you come"."""
    if (
        _translates_statement(analysis, verb)
        or _is_conjunct_of_statement(analysis, verb)
        or verb.is_question
        or verb.lemma in analysis.verb_classes.stative
        or _is_progressive(analysis, verb)
        or (
            verb.lemma in RESULT_VERBS and analysis.get_key(verb.index + 1).startswith("quest")
        )  # ricevi questa
        or analysis.get_key(verb.start - 1) in COMPARATIVE_ADVERBS  # più spendi, più risparmi
        or (
            verb.lemma in RESULT_VERBS
            and verb.opener == SEPARATOR
            and not (verb.previous and verb.previous.is_imperative)
        )
    ):
        return False
    previous = verb.previous
    if (
        previous
        and previous.address_form
        and (verb.opener == COORDINATOR or previous.opener not in EMBEDDING_KINDS)
    ):
        return previous.is_imperative
    if not verb.is_initial:
        return (
            verb.subject is None
            and verb.lemma not in RESULT_VERBS
            and _follows_purpose_phrase(analysis, verb)
        )
    return verb.opener in (TERMINATOR, SEPARATOR, COORDINATOR)


def _translates_statement(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """The English has the same verb with "you", or a result with "you" and no imperative."""
    if verb.source_person != LISTENER:
        return False
    source = analysis.get_source(verb.index)
    is_result = verb.previous is not None and verb.previous.opener_word in (
        analysis.word_classes.temporal_conjunctions
    )
    return verb.matches_source_verb or (is_result and source is not None and not source.has_imperative)


def _is_conjunct_of_statement(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Risparmi il 20% e ottieni un omaggio*: the informal imperative of the first verb is *risparmia*."""
    if verb.opener != COORDINATOR:
        return False
    # `verb.previous` skips a homograph that does not start its clause.
    position = bisect_left(analysis.verbs, verb.index, key=lambda other: other.index)
    previous = analysis.verbs[position - 1]
    return (
        position > 0
        and previous.sentence_index == verb.sentence_index
        and previous.address_form is None
        and previous.opener not in EMBEDDING_KINDS
        and previous.statement_form is not None
        and previous.statement_form.person == 2
        and (previous.imperative_form is None or previous.imperative_form.person == 3)
    )


def _follows_purpose_phrase(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Per le urgenze scrivi qui*"""
    index = analysis.skip_kinds(verb.start - 1, (OPEN, ADVERB, *NOUN_OPENERS), -1)
    return analysis.get_key(index) in PURPOSE_PREPOSITIONS and analysis.kinds[index - 1] in (
        TERMINATOR,
        SEPARATOR,
    )


def _is_progressive(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Stai leggendo*, *stai per uscire*."""
    return verb.lemma in LOCATIVE_COPULAS and (
        verb.main_lemma != verb.lemma or analysis.get_key(verb.index + 1) in PURPOSE_PREPOSITIONS
    )
