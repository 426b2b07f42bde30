"""From address forms to edits: blocking, alternatives and letter case."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import islice, product
from typing import Generic, TypeVar

from teinei.grammar.analysis import Ambiguity, Analysis, EditPlan, Scope
from teinei.grammar.casing import Casing, apply_casing
from teinei.grammar.forms import AddressForm
from teinei.grammar.rule import Rule
from teinei.types import Edit, Formality

MAX_ALTERNATIVES = 8
_SPACES = " \u00a0\u202f"

A = TypeVar("A", bound=Analysis)
F = TypeVar("F", bound=AddressForm)


class EditPlanner(Generic[A, F]):
    """A partial switch is worse than none, so a form that cannot be settled blocks the others in its scope.

    A language overrides the methods that have a default, such as `write_form` for elision or clitics.
    """

    unwritable_scope = Scope.TOKEN
    """What a form with no replacement blocks."""

    def __init__(self, analysis: A, target: Formality) -> None:
        self.analysis, self.target = analysis, target

    def plan_edits(self, forms: Iterable[F], blocked_regions: Set[Hashable] = frozenset()) -> EditPlan:
        """Rewrite the forms that are not in the target register.

        Forms in `blocked_regions`, which are pairs of a scope and a clause, sentence or start offset, are
        left alone. Those in the scope of a form's own ambiguity are offered as alternatives.
        """
        options = {form: self.list_replacements(form) for form in forms if form.formality is not self.target}
        unwritable = {form.get_region(self.unwritable_scope) for form in options if not options[form]}
        writable, _ = _partition_forms(options, unwritable | blocked_regions)
        ambiguous = {form.get_region(form.ambiguity.scope) for form in writable if form.ambiguity}
        settled, unsettled = _partition_forms(writable, ambiguous)
        plan = EditPlan(self.write_forms({form: options[form][0] for form in settled}))
        if unsettled:
            combinations = islice(product(*(options[form] for form in unsettled)), MAX_ALTERNATIVES)
            choices = tuple(
                tuple(self.write_forms(dict(zip(unsettled, words, strict=True)))) for words in combinations
            )
            plan.ambiguities += (
                replace(form.ambiguity, choices=choices) for form in unsettled if form.ambiguity
            )
        return plan

    def write_forms(self, replacements: Mapping[F, str]) -> list[Edit]:
        return [edit for form in replacements for edit in self.write_form(form, replacements)]

    def list_replacements(self, form: F) -> Sequence[str]:
        """Override it to inflect on demand, which detection then does not pay for."""
        return form.replacements

    def write_form(self, form: F, replacements: Mapping[F, str]) -> Iterator[Edit]:
        """The edits for `form`. `replacements` has its new text, and that of every form written with it."""
        text = self.analysis.input.text
        if replacement := replacements[form]:
            yield self.analysis.create_edit(
                form.rule, form.start, form.end, self.adjust_case(form, replacement)
            )
        elif form.start and text[form.start - 1] in _SPACES:
            yield self.analysis.create_edit(form.rule, form.start - 1, form.end, "")
        else:
            yield self.analysis.create_edit(
                form.rule, form.start, form.end + text.startswith(" ", form.end), ""
            )

    def adjust_case(self, form: F, replacement: str) -> str:
        casing = self.get_casing(form, replacement)
        return apply_casing(
            replacement,
            self.analysis.input.text[form.start : form.end],
            casing,
            is_sentence_start=casing is Casing.POSITIONAL and self.is_sentence_start(form),
            is_upper_case=self.is_upper_case(form),
        )

    def get_casing(self, form: F, replacement: str) -> Casing:
        return form.casing

    def is_sentence_start(self, form: F) -> bool:
        """A language that uses `Casing.POSITIONAL` must override it."""
        raise NotImplementedError

    def is_upper_case(self, form: F) -> bool | None:
        """Whether the text is in all capitals at `form`. None lets the form's own letters decide."""
        return None


def _partition_forms(forms: Iterable[F], regions: Set[Hashable]) -> tuple[list[F], list[F]]:
    """The forms outside `regions`, and those inside."""
    if not regions:
        return list(forms), []
    outside: list[F] = []
    inside: list[F] = []
    for form in forms:
        (inside if any(form.get_region(scope) in regions for scope in Scope) else outside).append(form)
    return outside, inside


def split_shared_edits(variants: Sequence[Sequence[Edit]]) -> tuple[list[Edit], list[tuple[Edit, ...]]]:
    """The edits that all `variants` have, and the remaining ones of each variant."""
    shared = set.intersection(*map(set, variants))
    remainders = [tuple(edit for edit in variant if edit not in shared) for variant in variants]
    return [edit for edit in variants[0] if edit in shared], remainders


def plan_alternatives(
    edits: list[Edit], choices: Iterable[tuple[Edit, ...]], rule: Rule, span: tuple[int, int] | None = None
) -> EditPlan:
    """`edits` together with one of `choices`, such as one for each gender.

    Unless the choices are all equal, they block the whole segment, and `rule` is reported at `span`: by
    default, at the first edit of the choices.
    """
    distinct_choices = tuple(dict.fromkeys(choices))
    if len(distinct_choices) == 1:
        return EditPlan([*edits, *distinct_choices[0]])
    start, end = span or next((edit.start, edit.end) for choice in distinct_choices for edit in choice)
    return EditPlan(edits, [Ambiguity(start, end, rule, choices=distinct_choices, scope=Scope.SEGMENT)])
