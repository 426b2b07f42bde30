"""Accounting for the unresolved imperative forms. A verdict says whether the form is reported."""

from teinei.english.slot_lexicon import ADDRESS_PERSONS, IMPERATIVE_SUBJECT
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import COORDINATOR, DISTANT_NOUN, NOUN, PRONOUN, TERMINATOR
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.rules.imperatives import POSSIBLE_IMPERATIVE
from teinei.languages.romance.rules.verbs.animacy import is_intransitive_state
from teinei.languages.romance.rules.verbs.antecedents import continues_noun_subject, is_addressed
from teinei.languages.romance.rules.verbs.candidates import is_probable_verb
from teinei.languages.romance.rules.verbs.clauses import is_main_after_adjunct, list_preceding_verbs
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import can_have_agent, has_dative_experiencer, is_initial_action


def report_imperative(analysis: RomanceAnalysis, verb: Verb) -> None:
    form = verb.imperative_form
    if form and verb.subject not in (NOUN, PRONOUN) and _MAY_BE_IMPERATIVE.find_value(analysis, verb, form):
        analysis.add_ambiguity(POSSIBLE_IMPERATIVE, verb.index, verb.get_formality(form, is_imperative=True))


@define_decision(
    "romance.imperative.rejected-alignment",
    "a verb that is aligned with an English imperative may be one",
    Example("Depende del tiempo.", "formal", source="Check the weather.", is_unresolved=True, lang="es"),
)
def _match_rejected_alignment(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    source = analysis.get_source(verb.index)
    return (
        verb.source_person == IMPERATIVE_SUBJECT and source is not None and source.addresses_listener
    ) or None


@define_decision(
    "romance.imperative.other-position",
    "an imperative is an action that starts its clause, and no question",
    Example("¿Abre los domingos?", "formal", lang="es"),
)
def _reject_other_position(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    if (
        verb.has_other_source_subject
        or has_dative_experiencer(analysis, verb)
        or verb.start - 1 in analysis.verb_by_index
    ):
        return False
    # *En la pantalla de inicio toca Ajustes*
    follows_adverbial = (
        verb.subject is None
        and verb.previous is None
        and not (verb.is_question or verb.lemma in analysis.verb_classes.stative)
        and (is_addressed(analysis, verb) or verb.lemma in analysis.verb_classes.instructions)
    )
    is_candidate = (is_initial_action(analysis, verb) or follows_adverbial) and is_probable_verb(
        analysis, verb
    )
    return (
        None
        if is_candidate and can_have_agent(analysis, verb) and not is_intransitive_state(analysis, verb)
        else False
    )


@define_decision(
    "romance.imperative.source-statement",
    "a form that is also a statement is one if the English has no imperative for it",
    Example("Cierra el editor.", "formal", source="Closes the editor.", lang="es"),
)
def _reject_source_statement(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    source = analysis.get_source(verb.index)
    if source is None or not (verb.forms or not verb.is_certain):
        return None
    return None if source.addresses_listener and verb.source_person in (None, *ADDRESS_PERSONS) else False


@define_decision(
    "romance.imperative.continued-statement",
    "a form that is also a statement continues the subject of the statement before it",
    Example("El tren llega, abre las puertas.", "formal", lang="es"),
)
def _reject_continued_statement(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    if verb.opener == TERMINATOR or is_main_after_adjunct(analysis, verb) or not verb.forms:
        return None
    if any(previous.is_imperative for previous in list_preceding_verbs(verb)):
        return None
    is_continued = continues_noun_subject(verb) or (verb.subject == DISTANT_NOUN and verb.previous is None)
    return (
        False if is_continued and (verb.opener == COORDINATOR or not is_addressed(analysis, verb)) else None
    )


@define_decision(
    "romance.imperative.unexplained-form",
    "an imperative form that no rule has explained may be an imperative",
    Example("Cierra la puerta.", "formal", is_unresolved=True, lang="es"),
)
def _match_any_form(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool | None:
    return True


_MAY_BE_IMPERATIVE = DecisionChain(
    _match_rejected_alignment,
    _reject_other_position,
    _reject_source_statement,
    _reject_continued_statement,
    _match_any_form,
)
