"""The sequence of the pronoun decisions, which need the subjects of the verbs resolved."""

from collections.abc import Iterable, Iterator

from teinei.grammar.rule import Example, Rule
from teinei.grammar.tags import NO_TAGS
from teinei.languages.romance.lexicon import DATIVE, OBJECT, POSSESSIVE, REFLEXIVE, SPEAKER_CLITICS
from teinei.languages.romance.rules.pronouns.case import assign_cases
from teinei.languages.romance.rules.pronouns.conjuncts import report_conjunct_clitic
from teinei.languages.romance.rules.pronouns.objects import OBJECT_REFERENT
from teinei.languages.romance.rules.pronouns.possessives import POSSESSIVE_REFERENT
from teinei.languages.romance.rules.pronouns.reflexives import STRESSED_REFLEXIVE_REFERENT, ReflexiveResolver
from teinei.languages.romance.rules.pronouns.tagged import find_tagged_referent
from teinei.languages.romance.syntax.alignment import AlignedSpan
from teinei.languages.romance.syntax.control import Agent
from teinei.languages.romance.syntax.model import Pronoun, Referent, RomanceAnalysis, Verb
from teinei.languages.romance.syntax.pronoun_alignment import PronounAlignment
from teinei.types import Formality

_MAX_PASSES = 4

_UNKNOWN_REFERENT = Rule(
    "romance.pronoun.unknown-referent",
    "may be about someone else",
    Example("Vi su coche.", "informal", source="I saw the car.", is_unresolved=True, lang="es"),
)
_UNEXPLAINED_REFERENT = Rule(
    "romance.pronoun.unexplained-referent",
    "may be about someone else",
    Example("Vi su coche.", "informal", is_unresolved=True, lang="es"),
)


def resolve_pronouns(analysis: RomanceAnalysis, spans: Iterable[AlignedSpan]) -> None:
    if not analysis.pronouns and all(clitic.text in SPEAKER_CLITICS for clitic in analysis.clitics):
        return
    alignment = PronounAlignment(analysis, spans)
    reflexives = ReflexiveResolver(alignment.control)
    hosts = [verb for verb in analysis.verbs if verb.clitics]
    # A pronoun that is resolved is evidence for the others, and may be the agent of an infinitive.
    for _ in range(_MAX_PASSES):
        for verb in hosts:
            _retract_objects(alignment, verb)
            reflexives.resolve_clitics(verb)
        analysis.context_formalities = analysis.collect_formalities()
        referents = dict(_list_referents(alignment))
        if reflexives.uncertain_clitics and analysis.context_formalities != {Formality.INFORMAL}:
            uncertain = (clitic for clitic in reflexives.uncertain_clitics if clitic.formality is None)
            referents |= dict.fromkeys(uncertain, Referent.UNKNOWN)
        listeners = [pronoun for pronoun, referent in referents.items() if referent is Referent.LISTENER]
        if not listeners and analysis.input.tags is not NO_TAGS:
            listeners = _apply_tags(alignment, referents)
        if not listeners:
            break
        for pronoun in listeners:
            _mark_as_address(analysis, pronoun)
        analysis.context_formalities = analysis.collect_formalities()
    for verb in hosts:
        assign_cases(alignment.control, verb)
        if analysis.input.needs_ambiguities:
            report_conjunct_clitic(alignment.control, verb)
    for pronoun, referent in sorted(referents.items(), key=lambda item: item[0].index):
        if pronoun.formality is None and referent is not Referent.OTHER:
            rule = _UNEXPLAINED_REFERENT if referent is None else _UNKNOWN_REFERENT
            analysis.add_ambiguity(rule, pronoun.index, Formality.FORMAL)


def _apply_tags(alignment: PronounAlignment, referents: dict[Pronoun, Referent | None]) -> list[Pronoun]:
    """Settle the open `referents` that the tagger is confident of, and return those that are address."""
    for pronoun, referent in referents.items():
        # The tagger reads most possessives of formal text as address, even where a rule found an owner.
        has_rival_owner = referent is Referent.UNKNOWN and pronoun.role == POSSESSIVE
        if referent is not Referent.OTHER and not has_rival_owner:
            referents[pronoun] = find_tagged_referent(alignment.antecedents, pronoun) or referent
    return [pronoun for pronoun, referent in referents.items() if referent is Referent.LISTENER]


def _retract_objects(alignment: PronounAlignment, verb: Verb) -> None:
    """The listener may be known as the agent only now, and then is not also the object."""
    for clitic in verb.clitics:
        is_object = clitic.formality is Formality.FORMAL and clitic.role in (DATIVE, OBJECT)
        if not is_object or alignment.analysis.profile.get_explicit_formality(
            alignment.analysis, clitic.index
        ):
            continue
        if alignment.control.find_agent(verb) == Agent(Referent.LISTENER, is_certain=True):
            clitic.formality = None


def _list_referents(alignment: PronounAlignment) -> Iterator[tuple[Pronoun, Referent | None]]:
    """Each pronoun that is not known to be address, with None where no rule applies."""
    for verb, clitic in alignment.objects:
        if clitic.formality is None:
            yield clitic, OBJECT_REFERENT.find_value(alignment, verb, clitic)
    for pronoun in alignment.analysis.pronouns:
        if pronoun.formality is None:
            yield pronoun, _find_referent(alignment, pronoun)


def _mark_as_address(analysis: RomanceAnalysis, pronoun: Pronoun) -> None:
    pronoun.formality, pronoun.role = Formality.FORMAL, pronoun.role or REFLEXIVE
    # *Lei* may be resolved only now, and its verb must agree with it.
    verb = analysis.verb_by_subject_index.get(pronoun.index)
    if verb and verb.address_form is None:
        verb.mark_as_address(is_imperative=False)


def _find_referent(alignment: PronounAlignment, pronoun: Pronoun) -> Referent | None:
    analysis, verb = alignment.analysis, alignment.find_nearest_verb(pronoun.index)
    if pronoun.role == POSSESSIVE:
        return POSSESSIVE_REFERENT.find_value(alignment, pronoun, verb)
    if pronoun.role == REFLEXIVE:
        is_controlled = alignment.control.find_agent_before(pronoun.index).referent is Referent.LISTENER
        if (
            is_controlled
            and analysis.context_formalities == {Formality.FORMAL}
            and not (verb and verb.address_form)
        ):
            return Referent.LISTENER  # le consiglio di portare con sé
        return STRESSED_REFLEXIVE_REFERENT.find_value(analysis, pronoun, verb)
    return analysis.profile.resolve_stressed_pronoun(analysis, pronoun)
