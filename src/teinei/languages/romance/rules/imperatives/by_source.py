"""Whether a verb that is aligned with an English "you" or imperative is an imperative."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import COORDINATOR, NOUN
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb


@define_decision(
    "romance.imperative.shared-noun-subject",
    "a verb that is coordinated with the verb of a noun has that noun as subject",
    Example(
        "El tren llega y abre las puertas.",
        "formal",
        source="The train arrives, open the doors.",
        is_unresolved=True,
        lang="es",
    ),
)
def _reject_shared_noun_subject(analysis: RomanceAnalysis, verb: Verb, contradicts_text: bool) -> bool | None:
    is_shared = verb.forms and verb.opener == COORDINATOR and verb.previous and verb.previous.subject == NOUN
    return False if is_shared else None


@define_decision(
    "romance.imperative.source-verb",
    "the verb translates the verb of an English imperative",
    Example("Cierra la sesión.", "formal", "Cierre la sesión.", source="Close the session.", lang="es"),
)
def _match_source_verb(analysis: RomanceAnalysis, verb: Verb, contradicts_text: bool) -> bool | None:
    if not verb.matches_source_verb:
        return None
    is_impersonal_group = (
        verb.main_lemma in analysis.verb_classes.impersonal and verb.main_lemma != verb.lemma
    )
    # English "Travel, games and gifts" starts like an imperative.
    is_list_item = not verb.is_certain and analysis.get_key(verb.index + 1) == "," and analysis.is_fragment
    return (verb.is_source_certain or verb.is_initial or not contradicts_text) and not (
        is_impersonal_group or is_list_item
    )


@define_decision(
    "romance.imperative.source-position",
    "an action verb in the position of an English imperative is an imperative",
    Example("Abre la ventana.", "formal", "Abra la ventana.", source="Let some air in.", lang="es"),
)
def _match_source_position(analysis: RomanceAnalysis, verb: Verb, contradicts_text: bool) -> bool | None:
    classes = analysis.verb_classes
    is_action = verb.main_lemma not in classes.impersonal and verb.lemma not in classes.stative
    return not verb.forms or (verb.is_source_certain and verb.is_certain and is_action)


IS_IMPERATIVE_BY_SOURCE = DecisionChain(
    _reject_shared_noun_subject, _match_source_verb, _match_source_position
)
