"""Turning the forms of a Dutch analysis into edits, in the correct letter case."""

from teinei.grammar.analysis import EditPlan
from teinei.grammar.casing import Casing
from teinei.languages.germanic.analyze import GermanicAnalysis, WordForm
from teinei.languages.germanic.rewrite import GermanicPlanner
from teinei.languages.nl import lexicon
from teinei.types import Formality


def plan_edits(analysis: GermanicAnalysis, target: Formality) -> EditPlan:
    return _DutchPlanner(analysis, target).build_plan()


class _DutchPlanner(GermanicPlanner):
    def get_casing(self, form: WordForm, replacement: str) -> Casing:
        """*Je* does not inherit the capital of a reverential *U*."""
        return (
            Casing.POSITIONAL if form.location.token.text in lexicon.REVERENTIAL_FORMS else Casing.INHERITED
        )

    def is_upper_case(self, form: WordForm) -> bool | None:
        """The single letter *U* cannot show whether the text is in all capitals, so its clause decides."""
        if form.location.token.text != "U":
            return None
        tokens = form.location.clause.tokens
        return len(tokens) > 1 and all(token.text == token.text.upper() for token in tokens)
