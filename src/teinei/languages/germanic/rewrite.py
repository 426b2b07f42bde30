"""Planning word-for-word edits."""

from teinei.grammar.analysis import EditPlan, Scope
from teinei.grammar.planner import EditPlanner
from teinei.languages.germanic.analyze import GermanicAnalysis, WordForm


class GermanicPlanner(EditPlanner[GermanicAnalysis, WordForm]):
    def build_plan(self) -> EditPlan:
        """Rewrite the forms outside the blocked clauses."""
        blocked_regions = {(Scope.CLAUSE, clause) for clause in self.analysis.blocked_clauses}
        return self.plan_edits(self.analysis.forms.values(), blocked_regions)

    def is_sentence_start(self, form: WordForm) -> bool:
        return form.location.clause.is_sentence_start(form.location.token_index)
