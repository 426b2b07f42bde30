"""Bringing a Japanese text to a level. Plain and honorific text are converted by way of the polite style."""

from collections.abc import Callable
from dataclasses import replace

from teinei.grammar.analysis import EditPlan
from teinei.languages.ja.analyze import JapaneseAnalysis, analyze_input
from teinei.languages.ja.rewrite.composition import compose_plans
from teinei.languages.ja.rewrite.passes import (
    plan_honorific,
    plan_ordinary,
    plan_plain,
    plan_polite,
    plan_residual_keigo,
)
from teinei.text.edits import apply_edits
from teinei.types import Formality

_Pass = Callable[[JapaneseAnalysis], EditPlan]


def plan_edits(analysis: JapaneseAnalysis, target: Formality) -> EditPlan:
    if target is Formality.INFORMAL:
        return _run_passes(analysis, _plan_outer_keigo, plan_ordinary, plan_residual_keigo, plan_plain)
    if target is Formality.HONORIFIC:
        return _run_passes(analysis, plan_polite, plan_honorific)
    if analysis.input.style.exact:
        # Only its keigo made お入りになって。 polite, so the last pass restores the politeness.
        return _run_passes(analysis, plan_polite, _plan_outer_keigo, plan_ordinary, plan_polite)
    return plan_polite(analysis)


def _plan_outer_keigo(analysis: JapaneseAnalysis) -> EditPlan:
    """One form may contain another, as in 拝見させていただく. The next pass reports what remains."""
    return EditPlan(plan_ordinary(analysis).edits)


def _run_passes(analysis: JapaneseAnalysis, first_pass: _Pass, *later_passes: _Pass) -> EditPlan:
    """Run each pass on the output of the previous one, and return their edits on the original text."""
    plan = first_pass(analysis)
    if not later_passes:
        return plan
    if plan.edits:
        analysis = analyze_input(replace(analysis.input, text=apply_edits(analysis.input.text, plan.edits)))
    return compose_plans(plan, _run_passes(analysis, *later_passes), analysis.input.text)
