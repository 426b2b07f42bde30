"""Forms that belong to two verbs: *gira* is an imperative of *girar* and a subjunctive of *gerir*."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import COORDINATOR, DIRECTIVE_CELLS, SEPARATOR
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.syntax.alignment import get_translations, list_source_clauses
from teinei.languages.romance.syntax.model import ClauseState, RomanceAnalysis


def rank_forms(analysis: RomanceAnalysis, clause: ClauseState, index: int) -> tuple[VerbForm, ...]:
    """The forms of the word at `index`, with those of its most probable verb first."""
    forms = analysis.entries[index].forms
    if forms[0].lemma == forms[-1].lemma:
        return forms
    lemma = _LEMMA.find_value(analysis, clause, index)
    return tuple(sorted(forms, key=lambda form: form.lemma != lemma))


@define_decision(
    "romance.homograph.source-lemma",
    "a form of two verbs belongs to the only one that the English has",
    Example("Gira a tampa.", "formal", "Gire a tampa.", source="Turn the lid.", lang="pt-PT"),
)
def _match_source_lemma(analysis: RomanceAnalysis, clause: ClauseState, index: int) -> str | None:
    source = analysis.get_source(index)
    if source is None:
        return None
    english_verbs = {verb for slot in list_source_clauses(analysis, source) for verb in slot.verbs}
    lemmas = {
        form.lemma
        for form in analysis.entries[index].forms
        if not get_translations(analysis.profile, form.lemma).isdisjoint(english_verbs)
    }
    return lemmas.pop() if len(lemmas) == 1 else None


@define_decision(
    "romance.homograph.parallel-lemma",
    "in a chain, a form of two verbs has the tense and person of the verb before it",
    Example("Clica no botão e gira a tampa.", "formal", "Clique no botão e gire a tampa.", lang="pt-PT"),
)
def _match_parallel_lemma(analysis: RomanceAnalysis, clause: ClauseState, index: int) -> str | None:
    previous = clause.previous
    if previous is None or clause.opener not in (COORDINATOR, SEPARATOR):
        return None
    cells = DIRECTIVE_CELLS.intersection(form[1:] for form in previous.forms if form.lemma == previous.lemma)
    return next((form.lemma for form in analysis.entries[index].forms if form[1:] in cells), None)


_LEMMA = DecisionChain(_match_source_lemma, _match_parallel_lemma)
