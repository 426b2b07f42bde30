"""The verbs that no rule has resolved, decided by the tagger.

The more the syntax suggests another subject, the more confident the tagger must be.
"""

from teinei.english.slot_lexicon import ADDRESS_PERSONS
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.grammar.tags import MIN_CONFIDENCE, Tag
from teinei.languages.romance.lexicon import (
    COORDINATOR,
    DISTANT_NOUN,
    LOCATIVE_COPULAS,
    NOUN,
    PRONOUN,
    SPEAKER_CLITICS,
    TERMINATOR,
)
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.rules.verbs.animacy import (
    Animacy,
    estimate_animacy,
    has_listener_object,
    has_object,
)
from teinei.languages.romance.rules.verbs.antecedents import (
    continues_noun_subject,
    follows_noun,
    follows_person,
    is_addressed,
    lacks_agent,
)
from teinei.languages.romance.rules.verbs.candidates import is_probable_verb
from teinei.languages.romance.rules.verbs.clauses import is_main_after_adjunct, is_obviative, is_relative
from teinei.languages.romance.rules.verbs.lexicon import CAUSATIVE_VERBS, DESCRIPTION_VERBS, INANIMATE_VERBS
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import has_dative_experiencer
from teinei.types import Formality

_CONTEXT_CONFIDENCE = 0.5
_LOW_CONFIDENCE = 0.85
_MEDIUM_CONFIDENCE = 0.95
_HIGH_CONFIDENCE = 0.99
_MIN_NO_ADDRESS_CONFIDENCE = 0.9


def resolve_by_tag(analysis: RomanceAnalysis, verb: Verb) -> None:
    if not verb.is_finite or _has_other_subject(analysis, verb):
        return
    is_imperative = _MOOD_BY_TAG.find_value(analysis, verb)
    if is_imperative is not None:
        verb.mark_as_address(is_imperative)


def is_tagged_as_no_address(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """The tagger reads no address, and the text reads like a narration or a description."""
    if verb.source_person in ADDRESS_PERSONS or is_addressed(analysis, verb):
        return False
    is_description = verb.is_sentence_initial and verb.lemma in DESCRIPTION_VERBS and verb.imperative_form
    if not (
        is_description
        or analysis.is_after_name(verb.index)
        or (follows_person(analysis, verb) and verb.opener == TERMINATOR)
    ):
        return False
    return _get_probability(analysis, verb, Tag.NO_ADDRESS) >= _MIN_NO_ADDRESS_CONFIDENCE


def _get_probability(analysis: RomanceAnalysis, verb: Verb, tag: Tag) -> float:
    """It may run the tagger, so a rule asks it last."""
    word = analysis.input.tags.find_word(analysis.tokens[verb.index].start)
    return word.probabilities[tag] if word else 0.0


def _has_other_subject(analysis: RomanceAnalysis, verb: Verb) -> bool:
    return (
        verb.subject in (NOUN, PRONOUN)
        or verb.has_other_source_subject
        or has_listener_object(verb)
        or has_dative_experiencer(analysis, verb)
        or is_obviative(analysis, verb)
        or (is_relative(verb) and (has_object(analysis, verb) or follows_person(analysis, verb)))
        or _continues_third_person(verb)
    )


def _continues_third_person(verb: Verb) -> bool:
    """*Exige que retire el plan y negocie*, *cierra el documento y vuelve*: a conjunct in the same mood."""
    previous = verb.previous
    return (
        verb.opener == COORDINATOR
        and previous is not None
        and previous.address_form is None
        and previous.statement_form is not None
        and verb.statement_form is not None
        and previous.statement_form[1:] == verb.statement_form[1:]
        and previous.main_lemma not in LOCATIVE_COPULAS
    )


def _contradicts_evidence(analysis: RomanceAnalysis, verb: Verb, formality: Formality | None) -> bool:
    """The rest of the text has the other formality, or the English addresses no one."""
    formalities, source = analysis.context_formalities, analysis.get_source(verb.index)
    return (bool(formalities) and formality not in formalities) or (
        source is not None and not source.addresses_listener
    )


@define_decision(
    "romance.imperative.tagged-imperative",
    "a form that is also a statement is an imperative if the tagger says so",
    Example(
        "Conecta el cable y enciende el equipo.",
        "formal",
        "Conecte el cable y encienda el equipo.",
        lang="es",
    ),
)
def _match_imperative(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    form = verb.imperative_form
    formality = form and verb.get_formality(form, is_imperative=True)
    if form is None or formality is None or _contradicts_evidence(analysis, verb, formality):
        return None
    # Grammar has decided the subjunctives that are certainly verbs.
    if verb.is_question or (verb.is_certain and not verb.forms):
        return None
    if (
        verb.forms
        and verb.main_lemma in analysis.verb_classes.impersonal
        and verb.lemma not in CAUSATIVE_VERBS
    ):
        return None
    has_noun_subject = continues_noun_subject(verb) or verb.subject == DISTANT_NOUN
    if has_noun_subject and not is_main_after_adjunct(analysis, verb) and verb.previous:
        return None
    is_description = bool(verb.forms) and form.lemma in DESCRIPTION_VERBS and not analysis.context_formalities
    if is_description or not is_probable_verb(analysis, verb):
        min_confidence = _HIGH_CONFIDENCE
    elif has_noun_subject:
        min_confidence = _MEDIUM_CONFIDENCE
    else:
        min_confidence = _LOW_CONFIDENCE
    return (
        _get_probability(analysis, verb, Tag.from_formality(formality, is_imperative=True)) >= min_confidence
        or None
    )


@define_decision(
    "romance.verb.tagged-address",
    "a subjectless verb is address if the tagger says so",
    Example(
        "Puede cambiar la contraseña más tarde.",
        "informal",
        "Puedes cambiar la contraseña más tarde.",
        lang="es",
    ),
)
def _match_statement(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    form = verb.statement_form
    formality = form and verb.get_formality(form, is_imperative=False)
    if form is None or formality is None or _contradicts_evidence(analysis, verb, formality):
        return None
    if verb.main_lemma in INANIMATE_VERBS or verb.main_lemma in analysis.verb_classes.impersonal:
        return None
    probability = _get_probability(analysis, verb, Tag.from_formality(formality, is_imperative=False))
    return False if probability >= _get_statement_threshold(analysis, verb, form) else None


def _get_statement_threshold(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> float:
    animacy = estimate_animacy(analysis, verb) if form.person == 3 else Animacy.PERSON
    # *El aparato calienta. Tiene dos niveles*
    may_continue_noun = verb.main_lemma in analysis.verb_classes.auxiliaries and analysis.has_antecedent(
        verb.index
    )
    may_be_imperative = verb.imperative_form is not None and verb.is_sentence_initial
    may_be_speaker = form._replace(person=1) in verb.forms and not verb.is_subjunctive
    has_other_reading = (may_be_imperative or may_be_speaker) and not verb.is_question
    if (
        animacy is Animacy.THING
        or may_continue_noun
        or has_other_reading
        or not is_probable_verb(analysis, verb)
    ):
        return _HIGH_CONFIDENCE
    if follows_person(analysis, verb) or (animacy is Animacy.ANY and continues_noun_subject(verb)):
        return _MEDIUM_CONFIDENCE
    if (
        animacy is Animacy.ANY
        and follows_noun(analysis, verb)
        and not (has_object(analysis, verb) or is_relative(verb))
    ):
        return _MEDIUM_CONFIDENCE
    # The text addresses someone, and has named no one else.
    if analysis.context_formalities:
        return _CONTEXT_CONFIDENCE
    # *Rompió la ventana* and *nos llevará una hora* are as often about a third person.
    is_typical = lacks_agent(analysis, verb) and not verb.has_clitic(SPEAKER_CLITICS)
    return _LOW_CONFIDENCE if is_typical else MIN_CONFIDENCE


_MOOD_BY_TAG = DecisionChain(_match_imperative, _match_statement)
