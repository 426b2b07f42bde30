"""Main clauses that are joined by commas or conjunctions share their mood."""

from itertools import groupby

from teinei.english.slot_lexicon import ADDRESS_PERSONS, LISTENER
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import (
    ARTICLE,
    COORDINATOR,
    DISTANT_NOUN,
    EMBEDDING_KINDS,
    LINKING_VERBS,
    MOSTLY_NOUN,
    NOUN,
    OPEN,
    PRONOUN,
    SEPARATOR,
    SUBJUNCTIVE,
    TERMINATOR,
)
from teinei.languages.romance.rules.verbs.animacy import (
    Animacy,
    estimate_animacy,
    has_object,
    is_intransitive_state,
)
from teinei.languages.romance.rules.verbs.candidates import is_before_genitive
from teinei.languages.romance.rules.verbs.clauses import find_subjunctive_governor, is_embedded, is_relative
from teinei.languages.romance.rules.verbs.lexicon import CAUSATIVE_VERBS, INANIMATE_VERBS
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.types import Formality

_BEFORE_IMPERATIVE = Rule(
    "romance.imperative.before-imperative",
    "the first verb of a chain that ends in an imperative is one too",
    Example("Abre la puerta y siéntate.", "formal", "Abra la puerta y siéntese.", lang="es"),
)


def resolve_chains(analysis: RomanceAnalysis) -> None:
    """Extend each imperative to the verbs before and after it in its sentence."""
    if len(analysis.verbs) < 2:
        return
    for _, group in groupby(analysis.verbs, lambda verb: verb.sentence_index):
        verbs = list(group)
        if any(verb.is_imperative for verb in verbs):
            _extend_backward(analysis, verbs)
            _extend_forward(analysis, verbs)


def _extend_backward(analysis: RomanceAnalysis, verbs: list[Verb]) -> None:
    formality, members = None, []
    for verb in reversed(verbs):
        if verb.is_imperative:
            formality = verb.formality
        elif formality and _can_join_chain(analysis, verb, formality) and verb.address_form is None:
            members.append(verb)
        elif _is_main_statement(verb):
            # The members may share the subject of this verb: *El tren llega, abre las puertas y…*
            formality, members = None, []
    for verb in members:
        if not _is_probable_noun(analysis, verb) and verb.source_person != LISTENER:
            _BEFORE_IMPERATIVE.record_use()
            verb.mark_as_address(is_imperative=True)


def _extend_forward(analysis: RomanceAnalysis, verbs: list[Verb]) -> None:
    formality = None
    for verb in verbs:
        if (
            formality
            and not verb.is_imperative
            and _can_join_chain(analysis, verb, formality)
            and _CONTINUES_CHAIN.find_value(analysis, verb)
        ):
            verb.mark_as_address(is_imperative=True)
        if verb.is_imperative:
            formality = verb.formality
        elif _is_main_statement(verb):
            formality = None


def _is_main_statement(verb: Verb) -> bool:
    return verb.is_finite and verb.is_certain and verb.opener != OPEN and not is_embedded(verb)


def _can_join_chain(analysis: RomanceAnalysis, verb: Verb, formality: Formality) -> bool:
    form = verb.imperative_form
    return (
        form is not None
        and verb.get_formality(form, is_imperative=True) is formality
        and verb.subject in (None, DISTANT_NOUN)
        and verb.opener in (TERMINATOR, SEPARATOR, COORDINATOR)
        and (verb.is_initial or verb.is_certain)
        and not (verb.is_question or verb.has_other_source_subject)
        and (not verb.forms or form.lemma not in analysis.verb_classes.stative)
        and (
            not verb.forms
            or verb.main_lemma not in analysis.verb_classes.impersonal
            or (verb.opener == COORDINATOR and verb.lemma in CAUSATIVE_VERBS)
        )
    )


def _is_probable_noun(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Introduce nombre y cuenta de correo*, *elige fecha y firma*."""
    if verb.is_certain or verb.matches_source_verb:
        return False
    next_kind = analysis.kinds[verb.index + 1]
    if is_before_genitive(analysis, verb):
        return True
    if (
        next_kind == OPEN
        and verb.lemma in LINKING_VERBS
        and analysis.entries[verb.index + 1].participle_lemma
    ):
        return False  # e resti aggiornato
    is_bare = next_kind in (TERMINATOR, SEPARATOR, COORDINATOR) or (
        next_kind == OPEN
        and verb.index + 1 not in analysis.verb_by_index
        and not analysis.is_name(verb.index + 1)
    )
    # A noun without an article continues a list of such nouns, unlike *inserisci il PIN e conferma*.
    index = verb.start - 2
    is_in_list = (
        analysis.kinds[index] == OPEN
        and index not in analysis.verb_by_index
        and analysis.kinds[index - 1] != ARTICLE
    )
    return is_bare and verb.entry.nominality == MOSTLY_NOUN and (is_in_list or verb.opener == TERMINATOR)


@define_decision(
    "romance.imperative.noun-in-chain",
    "a frequent noun without a complement, or a homograph before “of”, continues a list of nouns",
    Example("Dime nombre y cuenta de correo.", "formal", "Dígame nombre y cuenta de correo.", lang="es"),
)
def _reject_noun(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    return False if _is_probable_noun(analysis, verb) else None


@define_decision(
    "romance.imperative.statement-in-chain",
    "a verb that translates an English statement, or that describes a thing, ends a chain of imperatives",
    Example("Pruébalo, tarda un minuto.", "formal", "Pruébelo, tarda un minuto.", lang="es"),
)
def _reject_statement(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    if verb.statement_form is None or verb.statement_form.tense == SUBJUNCTIVE:
        return None
    is_statement = (
        verb.source_person == LISTENER and verb.matches_source_verb and verb.is_source_certain
    ) or (
        verb.source_person not in ADDRESS_PERSONS
        and verb.opener == SEPARATOR
        and is_intransitive_state(analysis, verb)
    )
    return False if is_statement else None


@define_decision(
    "romance.imperative.dependent-conjunct",
    "a conjunct of a dependent clause in the same mood may belong to that clause",
    Example(
        "Dígale que venga y traiga pan.",
        "informal",
        "Dile que venga y traiga pan.",
        is_unresolved=True,
        lang="es",
    ),
)
def _reject_dependent_conjunct(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    previous, form = verb.previous, verb.statement_form
    if not (form and previous and verb.opener == COORDINATOR and previous.opener in EMBEDDING_KINDS):
        return None
    if verb.source_person in ADDRESS_PERSONS or not any(other[1:] == form[1:] for other in previous.forms):
        return None
    if form.lemma in analysis.verb_classes.instructions:
        return None
    if previous.subject in (NOUN, PRONOUN) or is_relative(previous):
        # A thing seldom acts on an object, so *espere a que termine y cierre la ventana* is a chain.
        return False if verb.lemma in INANIMATE_VERBS and not has_object(analysis, verb) else None
    governor = find_subjunctive_governor(analysis, previous)
    is_reported_request = governor is not None and (
        governor.has_clitic(analysis.word_classes.datives)
        or estimate_animacy(analysis, previous) is Animacy.PERSON
    )
    return False if is_reported_request else None


@define_decision(
    "romance.imperative.after-imperative",
    "a subjectless main verb after an imperative is one too, whatever dependent clauses lie between them",
    Example(
        "Escriba el PIN cuando se solicite y pulse Aceptar.",
        "informal",
        "Escribe el PIN cuando se solicite y pulsa Aceptar.",
        lang="es",
    ),
)
def _match_conjunct(analysis: RomanceAnalysis, verb: Verb) -> bool | None:
    return True


_CONTINUES_CHAIN = DecisionChain(_reject_noun, _reject_statement, _reject_dependent_conjunct, _match_conjunct)
