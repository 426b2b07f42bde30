"""The forms that a verb would have with the listener as its subject."""

from teinei.languages.romance.lexicon import (
    COMPLEMENTIZER,
    COORDINATOR,
    EMBEDDING_KINDS,
    FUTURE_SUBJUNCTIVE,
    IMPERATIVE,
    NEGATIVE_COORDINATORS,
    NOUN,
    ONLY_VERB,
    OPEN,
    PERSONAL_INFINITIVE,
    PRONOUN,
    SUBJUNCTIVE,
    YOU,
)
from teinei.languages.romance.morphology import VerbForm, get_person
from teinei.languages.romance.rules.verbs.clauses import find_reduplicated_verb, list_preceding_verbs
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.types import Formality

_LISTENER_PERSONS = frozenset((2, 3))
_OTHER_PERSONS = (1, 4, 5, 6)


def set_interpretations(analysis: RomanceAnalysis, verb: Verb) -> None:
    """Set the imperative and statement forms of `verb`, and restrict its `forms` to those that fit."""
    word_classes = analysis.word_classes
    if not (verb.is_finite or verb.is_negated or analysis.profile.has_free_clitic_position):
        verb.forms = ()
        return
    if verb.is_finite and _has_only_other_person(verb):
        return
    is_modalized = analysis.get_key(verb.start - 1 - verb.is_negated) in word_classes.modal_adverbs
    # In Spanish and Italian, no other finite form hosts an enclitic.
    has_enclitic = (
        bool(verb.entry.enclitics) and verb.is_finite and not analysis.profile.has_free_clitic_position
    )
    is_unmistakable = (
        has_enclitic and verb.entry.nominality == ONLY_VERB and verb.opener not in EMBEDDING_KINDS
    )
    if (is_unmistakable or _is_in_imperative_position(verb)) and not is_modalized:
        verb.imperative_form = _find_imperative_form(analysis, verb)
    if verb.imperative_form and find_reduplicated_verb(analysis, verb):
        verb.imperative_form, is_modalized = None, True
    if verb.is_finite:
        verb.forms = _select_finite_forms(analysis, verb)
    else:
        forms = [form for form in verb.forms if form.tense == PERSONAL_INFINITIVE]
        verb.forms = tuple(forms) if forms and analysis.is_after_preposition(verb.start) else ()
    if not _LISTENER_PERSONS.isdisjoint(map(get_person, verb.forms)):
        verb.statement_form = _find_statement_form(analysis, verb, is_modalized)


def _has_only_other_person(verb: Verb) -> bool:
    """`verb` has a single form, which is no imperative and whose subject cannot be the listener."""
    form = verb.forms[0]
    return (
        len(verb.forms) == 1
        and form.person in _OTHER_PERSONS
        and form.tense != IMPERATIVE
        and not verb.entry.enclitics
    )


def _find_imperative_form(analysis: RomanceAnalysis, verb: Verb) -> VerbForm | None:
    # A formal imperative never hosts *te*: *siéntate* is a form of *sentar*, not of *sentir*.
    informal_words = analysis.word_classes.informal
    is_informal = verb.has_clitic(informal_words) or (
        verb.subject_index is not None and analysis.get_key(verb.subject_index) in informal_words
    )
    for form in verb.forms:
        if not (is_informal and form.person == 3) and analysis.profile.can_be_imperative(verb, form):
            return form
    return None


def _find_statement_form(analysis: RomanceAnalysis, verb: Verb, is_modalized: bool) -> VerbForm | None:
    persons = _list_address_persons(analysis, verb)
    if verb.subject_index is None:
        for form in verb.forms:
            if form.person in persons and (is_modalized or not _is_unlicensed(analysis, verb, form)):
                return form
        return None
    is_informal = analysis.profile.get_explicit_formality(analysis, verb.subject_index) is Formality.INFORMAL
    forms = [form for form in verb.forms if form.person in persons]
    return min(forms, key=lambda form: (form.person == 2) != is_informal, default=None)


def _is_unlicensed(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool:
    """A subjunctive needs a governor (*e intereses*), and *decís* is a plural without *vos*."""
    if form.person != 2:
        return False
    if (
        form.tense == SUBJUNCTIVE
        and verb.opener not in EMBEDDING_KINDS
        and not verb.is_negated
        and not verb.clitics
    ):
        previous = verb.previous
        has_governor = previous is not None and (
            previous.is_subjunctive or previous.opener in EMBEDDING_KINDS
        )
        return not has_governor and form.lemma not in analysis.verb_classes.core
    return (form.lemma, form.tense, 5) in verb.forms


def _list_address_persons(analysis: RomanceAnalysis, verb: Verb) -> tuple[int, ...]:
    """*Te preocupa* is no formal address, and *si tratti* no informal address."""
    if not verb.clitics:
        return (2, 3)
    if verb.has_clitic(analysis.word_classes.informal) and verb.subject != YOU:
        return (2,)
    if len(verb.clitics) == 1 and verb.has_clitic(analysis.word_classes.reflexives):
        return (3,)
    return (2, 3)


def _is_in_imperative_position(verb: Verb) -> bool:
    if (
        verb.opener in EMBEDDING_KINDS
        or verb.subject in (PRONOUN, NOUN)
        or not (verb.is_finite or verb.is_initial)
    ):
        return False
    if verb.opener_word in NEGATIVE_COORDINATORS and verb.previous and verb.previous.is_negated:
        return verb.previous.imperative_form is not None or not verb.previous.is_subjunctive
    # "Espero que venga y traiga pan": the second subjunctive depends on the same que.
    return not _is_after_dependent_subjunctive(verb) or any(
        previous.imperative_form for previous in list_preceding_verbs(verb)
    )


def _is_after_dependent_subjunctive(verb: Verb) -> bool:
    if verb.entry.enclitics and verb.is_finite:
        return False  # only an imperative hosts them
    previous = verb.previous
    return verb.opener == COORDINATOR and previous is not None and previous.is_subjunctive


def _select_finite_forms(analysis: RomanceAnalysis, verb: Verb) -> tuple[VerbForm, ...]:
    """The forms that fit the clause, most probable first."""
    forms = [form for form in verb.forms if form.person and form.tense != IMPERATIVE]
    if verb.entry.enclitics and not analysis.profile.has_free_clitic_position:
        return ()
    if verb.imperative_form and verb.opener != OPEN and not _is_after_dependent_subjunctive(verb):
        return tuple(form for form in forms if form.tense != SUBJUNCTIVE)
    if len(forms) < 2:
        return tuple(forms)
    expects_subjunctive = _has_subjunctive_trigger(analysis, verb)
    forms.sort(key=lambda form: (form.tense in (SUBJUNCTIVE, FUTURE_SUBJUNCTIVE)) != expects_subjunctive)
    if forms[0].tense != SUBJUNCTIVE and verb.subject in (None, YOU) and verb.opener != COMPLEMENTIZER:
        # "Quando parli" is an indicative, although a subjunctive has the same spelling.
        forms = [form for form in forms if form.tense != SUBJUNCTIVE or form.lemma != forms[0].lemma]
    return tuple(forms)


def _has_subjunctive_trigger(analysis: RomanceAnalysis, verb: Verb) -> bool:
    previous, classes = verb.previous, analysis.verb_classes
    if verb.opener_word in analysis.word_classes.subjunctive_openers:
        return True
    if previous is None:
        return False
    if verb.opener == COMPLEMENTIZER and (
        previous.main_lemma in classes.volitional
        or (verb.subject == YOU and previous.main_lemma in classes.copulas)
    ):
        return True
    return (
        verb.opener in (COORDINATOR, COMPLEMENTIZER)
        and previous.is_subjunctive
        and not previous.imperative_form
    )
