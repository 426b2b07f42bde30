"""Planning the edits that turn तुम and तू into आप, and आप into तुम."""

from collections.abc import Iterator, Mapping, Sequence

from teinei.grammar.analysis import EditPlan
from teinei.grammar.planner import EditPlanner
from teinei.languages.hi.morphology.verbs import pluralize_masculine
from teinei.languages.hi.rules.pronouns import convert_pronoun, find_fusing_postposition
from teinei.languages.hi.rules.verbs.agreement import iter_singular_complements, lower_verb, raise_verb
from teinei.languages.hi.syntax.forms import FormKind, HindiAnalysis, HindiForm
from teinei.types import Edit, Formality


class _HindiPlanner(EditPlanner[HindiAnalysis, HindiForm]):
    def list_replacements(self, form: HindiForm) -> Sequence[str]:
        if form.kind is FormKind.PRONOUN:
            return (convert_pronoun(form),)
        return (lower_verb(form) if self.target is Formality.INFORMAL else raise_verb(form),)

    def write_form(self, form: HindiForm, replacements: Mapping[HindiForm, str]) -> Iterator[Edit]:
        """Also delete a postposition that has fused, and put the complements of तू in the plural."""
        yield form.rule.create_edit(form.start, form.end, replacements[form])
        if form.kind is FormKind.PRONOUN and (index := find_fusing_postposition(form)):
            tokens = form.clause.tokens
            yield form.rule.create_edit(tokens[index - 1].end, tokens[index].end, "")
        elif form.subject == "तू" and self.target is not Formality.INFORMAL:
            for token in iter_singular_complements(form):
                yield form.rule.create_edit(token.start, token.end, pluralize_masculine(token.text))


def plan_edits(analysis: HindiAnalysis, target: Formality) -> EditPlan:
    forms = [form for form in analysis.forms if form.formality is not target]
    return _HindiPlanner(analysis, target).plan_edits(forms) if forms else EditPlan()
