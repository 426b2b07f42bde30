"""Brazil writes its imperatives in the subjunctive, so *usa o editor* more likely describes."""

from teinei.english.slot_lexicon import IMPERATIVE_SUBJECT
from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import DISTANT_NOUN, IMPERATIVE, SEPARATOR, TERMINATOR
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.languages.romance.syntax.valency import can_have_agent
from teinei.types import Formality

_BRAZILIAN_INDICATIVE = Rule(
    "pt.imperative.brazilian-indicative",
    "may be an imperative or a statement",
    Example("Seleciona o arquivo.", "formal", is_unresolved=True, lang="pt-BR"),
)
_BRAZILIAN_COLLOQUIAL = Rule(
    "pt.imperative.brazilian-colloquial",
    "may be a colloquial imperative",
    Example("Me manda o arquivo.", "formal", is_unresolved=True, lang="pt-BR"),
)


def report_brazilian_imperatives(analysis: RomanceAnalysis) -> None:
    """Report each informal imperative that is also a statement, unless the text addresses someone."""
    for verb in analysis.verbs:
        if (
            verb.is_imperative
            and verb.formality
            and verb.statement_form
            and not (analysis.is_conversation or analysis.pronouns or verb.clitics)
        ):
            analysis.add_ambiguity(_BRAZILIAN_INDICATIVE, verb.index, verb.formality)
            verb.formality = None
        elif not verb.is_imperative and _is_colloquial_imperative(analysis, verb):
            analysis.add_ambiguity(_BRAZILIAN_COLLOQUIAL, verb.index, Formality.INFORMAL)


def _is_colloquial_imperative(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """*Me manda*, *se cuida* and *não esquece* have the indicative, which Portugal does not allow there."""
    is_candidate = (
        verb.is_initial
        and verb.opener in (TERMINATOR, SEPARATOR)
        and verb.subject in (None, DISTANT_NOUN)
        and verb.source_person in (None, IMPERATIVE_SUBJECT)
        and verb.lemma not in analysis.verb_classes.stative
        and VerbForm(verb.lemma, IMPERATIVE, 2) in verb.entry.forms
        and can_have_agent(analysis, verb)
    )
    if not is_candidate or (verb.is_question and not verb.clitics):
        return False
    if verb.is_negated:
        return verb.source_person is not None or Formality.INFORMAL in analysis.grammar_formalities
    return verb.start < verb.index and verb.clitics[0].text in ("me", "se")
