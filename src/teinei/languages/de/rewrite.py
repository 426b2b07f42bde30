"""Turning the forms of a German analysis into edits, in the correct letter case."""

from collections.abc import Sequence

from teinei.grammar.analysis import EditPlan
from teinei.grammar.casing import Casing
from teinei.languages.de.rules.pronouns.forms import CAPITALIZATION
from teinei.languages.germanic.analyze import GermanicAnalysis, WordForm
from teinei.languages.germanic.rewrite import GermanicPlanner
from teinei.types import Edit, Formality


def plan_edits(analysis: GermanicAnalysis, target: Formality) -> EditPlan:
    planner = _GermanPlanner(analysis, target)
    plan = planner.build_plan()
    if target is Formality.INFORMAL and analysis.input.style.capitalize is not None:
        plan.edits += planner.list_capitalization_edits()
    return plan


class _GermanPlanner(GermanicPlanner):
    def list_capitalization_edits(self) -> list[Edit]:
        """Apply `Style.capitalize` to the pronouns that are already in the target register."""
        return [
            CAPITALIZATION.create_edit(form.start, form.end, self.adjust_case(form, form.location.token.key))
            for form in self.analysis.forms.values()
            if form.is_pronoun and form.formality is self.target
        ]

    def list_replacements(self, form: WordForm) -> Sequence[str]:
        if form.replacements[0].endswith(" Sie") and self._is_pronoun_shared(form):
            return [form.replacements[0].removesuffix(" Sie")]
        return form.replacements

    def get_casing(self, form: WordForm, replacement: str) -> Casing:
        """*Sie* always has its capital, *sich* never, and *du* if `Style.capitalize` is set."""
        if not form.is_pronoun:
            return Casing.INHERITED
        is_formal = self.target is Formality.FORMAL
        has_capital = replacement != "sich" if is_formal else self.analysis.input.style.capitalize
        return Casing.CAPITALIZED if has_capital else Casing.POSITIONAL

    def _is_pronoun_shared(self, form: WordForm) -> bool:
        """Two bare imperatives have one pronoun: *klicke und ziehe* → *klicken und ziehen Sie*."""
        clause, index = form.location
        if index < len(clause.tokens) - 1:
            return False
        for later in clause.get_following():
            next_form = self.analysis.forms.get(later.tokens[0].start)
            if next_form is None or not next_form.replacements[0].endswith(" Sie"):
                break
            if later.conjunction or len(later.tokens) > 1:
                return later.conjunction in ("und", "oder")
        return False
