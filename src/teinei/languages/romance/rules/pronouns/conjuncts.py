"""The clitic of a coordinated infinitive that may attach to either of two verbs."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import COORDINATOR, DATIVE, OBJECT, REFLEXIVE
from teinei.languages.romance.syntax.control import Agent, ControlStructure
from teinei.languages.romance.syntax.model import Referent, Verb
from teinei.types import Formality

_AMBIGUOUS_CONJUNCT = Rule(
    "romance.pronoun.ambiguous-conjunct",
    "may be a reflexive or an object",
    Example(
        "Quiero invitarte a cenar y presentarte a mi familia.",
        "formal",
        "Quiero invitarle a cenar y presentarse a mi familia.",
        is_unresolved=True,
        lang="es",
    ),
)


def report_conjunct_clitic(control: ControlStructure, verb: Verb) -> None:
    """In *invitarte a cenar y presentarte*, `verb` is a conjunct of *invitar* or of *cenar*."""
    analysis = control.analysis
    if verb.is_finite or analysis.kinds[verb.start - 1] != COORDINATOR:
        return
    if verb.lemma in control.tables.reflexive and verb.lemma not in control.tables.services:
        return
    governor = control.get_neighbour(verb, -2)
    if (
        governor is None
        or governor.is_finite
        or not any(clitic.formality and clitic.role != REFLEXIVE for clitic in governor.clitics)
        or control.find_agent(verb) != Agent(Referent.LISTENER, is_certain=False)
    ):
        return
    clitic = verb.clitics[0]
    if clitic.formality is Formality.INFORMAL and clitic.role == REFLEXIVE:
        analysis.add_ambiguity(_AMBIGUOUS_CONJUNCT, clitic.index, Formality.INFORMAL)
    elif clitic.formality is None and clitic.role in (DATIVE, OBJECT):
        analysis.add_ambiguity(_AMBIGUOUS_CONJUNCT, clitic.index, Formality.FORMAL)
