"""Whether the surrounding text shows a verb that has an imperative form to be an imperative."""

from teinei.english.slot_lexicon import ADDRESS_PERSONS, IMPERATIVE_SUBJECT, LISTENER
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    COORDINATOR,
    DISJUNCTIONS,
    MOSTLY_NOUN,
    NAME,
    NEGATION,
    NOUN,
    NOUN_OPENERS,
    OPEN,
    PRONOUN,
    SEPARATOR,
    TERMINATOR,
)
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.rules.verbs.animacy import Animacy, estimate_animacy, is_intransitive_state
from teinei.languages.romance.rules.verbs.antecedents import continues_noun_subject, follows_person
from teinei.languages.romance.rules.verbs.by_tag import is_tagged_as_no_address
from teinei.languages.romance.rules.verbs.candidates import is_before_genitive, is_request
from teinei.languages.romance.rules.verbs.clauses import follows_purpose, is_main_after_adjunct
from teinei.languages.romance.rules.verbs.lexicon import (
    COMPARATIVE_ADVERBS,
    DESCRIPTION_VERBS,
    PRESENTATIVE_FORMS,
    REQUEST_VERBS,
)
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import can_have_agent
from teinei.types import Formality


def resolve_imperative_by_context(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """Return whether `verb` was found to be an imperative."""
    source, form = analysis.input.source, verb.imperative_form
    if form is None or not verb.is_finite or verb.subject in (NOUN, PRONOUN) or verb.has_other_source_subject:
        return False
    if source and not (source.addresses_listener and _lacks_source_subject(verb)):
        return False
    if not is_tagged_as_no_address(analysis, verb) and _IS_IMPERATIVE.find_value(analysis, verb, form):
        verb.mark_as_address(is_imperative=True)
    return verb.is_imperative


def _follows_fragment(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*PIN errato, riprova*: a single comma does not separate a subject from its verb."""
    index = analysis.skip_kinds(verb.start - 2, (OPEN, NAME, NEGATION), -1)
    return (
        verb.opener == SEPARATOR
        and verb.previous is None
        and analysis.kinds[index] == TERMINATOR
        and not follows_person(analysis, verb)
    )


def _lacks_source_subject(verb: Verb) -> bool:
    return verb.source_person in (None, *ADDRESS_PERSONS) or not (verb.is_source_certain or verb.forms)


@define_decision(
    "romance.imperative.non-action",
    "a question, a stative verb or an impersonal verb is no imperative",
    Example("Parece fácil.", "formal", lang="es"),
)
def _reject_non_action(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    is_action = (
        not verb.is_question
        and verb.lemma not in analysis.verb_classes.stative
        and can_have_agent(analysis, verb)
        and not is_intransitive_state(analysis, verb)
        and analysis.get_key(verb.start - 1) not in COMPARATIVE_ADVERBS
        and analysis.get_key(verb.index) not in PRESENTATIVE_FORMS
    )
    return None if is_action else False


@define_decision(
    "romance.imperative.probable-noun",
    "a homograph without an object, or before “of”, is a noun",
    Example("Copia de seguridad completada.", "formal", lang="es"),
)
def _reject_probable_noun(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    next_kind = analysis.kinds[verb.index + 1]
    is_noun = not (verb.is_certain or is_request(analysis, verb)) and (
        not verb.is_initial
        or (
            verb.entry.nominality == MOSTLY_NOUN
            and next_kind not in NOUN_OPENERS
            and not is_main_after_adjunct(analysis, verb)
        )
        or is_before_genitive(analysis, verb)
        or (next_kind in (TERMINATOR, SEPARATOR) and not analysis.context_formalities)
    )
    return False if is_noun else None


@define_decision(
    "romance.imperative.instruction",
    "a clause-initial verb of user interfaces is an imperative",
    Example("Elige una opción.", "formal", "Elija una opción.", lang="es"),
)
def _match_instruction(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    """*Escribe tu nombre* is, but not *Escribe novelas*."""
    if (
        (form.lemma not in analysis.verb_classes.instructions and form.lemma not in REQUEST_VERBS)
        or (verb.subject is not None and not _follows_fragment(analysis, verb))
        or not (verb.is_initial or is_main_after_adjunct(analysis, verb))
        or (verb.forms and verb.opener == COORDINATOR and continues_noun_subject(verb))
    ):
        return None
    formalities = analysis.context_formalities
    if not verb.forms or formalities == {verb.get_formality(form, is_imperative=True)}:
        return True
    is_bare_noun = analysis.kinds[verb.index + 1] == OPEN and not analysis.is_name(verb.index + 1)
    if formalities or is_bare_noun or form.lemma in DESCRIPTION_VERBS or follows_person(analysis, verb):
        return None
    if form.lemma in REQUEST_VERBS and (
        analysis.input.source
        or (verb.is_sentence_initial and analysis.has_antecedent(verb.index))
        or (verb.previous and verb.previous.subject is None)
    ):
        return None
    is_main_clause = verb.opener == TERMINATOR or is_main_after_adjunct(analysis, verb)
    return is_main_clause or not continues_noun_subject(verb) or None


@define_decision(
    "romance.imperative.numbered-step",
    "an action at the start of a numbered step is an instruction",
    Example("1. Apaga el equipo.", "formal", "1. Apague el equipo.", lang="es"),
)
def _match_numbered_step(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    return (
        verb.is_sentence_initial
        and analysis.get_key(verb.start - 1) in (".", ")", ":")
        and analysis.get_key(verb.start - 2).isdigit()
        and analysis.kinds[verb.start - 3] == TERMINATOR
        and analysis.context_formalities <= {verb.get_formality(form, is_imperative=True)}
    ) or None


@define_decision(
    "romance.imperative.after-adjunct",
    "a subjectless action after a purpose or a condition is an instruction",
    Example("Para salir, gira la llave.", "formal", "Para salir, gire la llave.", lang="es"),
)
def _match_after_adjunct(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    formality = verb.get_formality(form, is_imperative=True)
    if not (
        is_main_after_adjunct(analysis, verb)
        and analysis.context_formalities <= {formality}
        and not follows_person(analysis, verb)
        and verb.source_person != LISTENER
    ):
        return None
    if analysis.get_key(verb.index + 1) in DISJUNCTIONS and verb.previous and verb.previous.is_subjunctive:
        return False  # aunque llueva, truene o nieve
    if not verb.forms or follows_purpose(analysis, verb):
        return True
    # *Si el valor es cero, devuelve un error* describes a function.
    if verb.follows_address and formality is Formality.INFORMAL:
        return True
    return (bool(analysis.context_formalities) and form.lemma not in DESCRIPTION_VERBS) or None


@define_decision(
    "romance.imperative.third-person-context",
    "a verb that can continue a third person is no imperative",
    Example("Ana llega y abre la puerta.", "formal", lang="es"),
)
def _reject_third_person(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    is_conjunct = (
        analysis.kinds[verb.start - 1] == COORDINATOR and analysis.kinds[verb.start - 2] != TERMINATOR
    )
    if is_conjunct and not (verb.previous and verb.previous.is_imperative):
        return False
    if verb.previous and verb.previous.address_form is None and verb.opener != TERMINATOR:
        return False
    if not verb.forms or verb.source_person == IMPERATIVE_SUBJECT:
        return None
    if source := analysis.get_source(verb.index):
        return None if source.has_imperative and verb.source_person is None else False
    has_other_subject = follows_person(analysis, verb) or (
        analysis.has_antecedent(verb.index)
        and verb.opener == TERMINATOR
        and estimate_animacy(analysis, verb) is not Animacy.PERSON
    )
    return False if has_other_subject else None


@define_decision(
    "romance.imperative.same-formality",
    "a subjectless verb whose imperative has the formality of the text is an imperative",
    Example("Cambia tu contraseña.", "formal", "Cambie su contraseña.", lang="es"),
)
def _match_text_formality(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    return (
        analysis.context_formalities == {verb.get_formality(form, is_imperative=True)}
        and verb.subject is None
        and (verb.is_certain or verb.opener == TERMINATOR)
    )


_IS_IMPERATIVE = DecisionChain(
    _reject_non_action,
    _reject_probable_noun,
    _match_instruction,
    _match_numbered_step,
    _match_after_adjunct,
    _reject_third_person,
    _match_text_formality,
)
