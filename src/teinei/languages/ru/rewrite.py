"""Rewriting between ты and вы."""

import re
from collections.abc import Iterator
from functools import cached_property

from teinei.grammar.analysis import EditPlan
from teinei.grammar.casing import Casing
from teinei.grammar.planner import EditPlanner, plan_alternatives
from teinei.languages.ru.morphology import inflect_word, pluralize_verb, singularize_verb
from teinei.languages.ru.rules.pronouns import HOUSE_STYLE, convert_pronoun
from teinei.languages.ru.rules.verbs.ellipsis.clauses import UNKNOWN_SUBJECT
from teinei.languages.ru.rules.verbs.gender import UNKNOWN_GENDER, find_listener_gender
from teinei.languages.ru.syntax import FORMAL, FormKind, Parse, RussianForm, normalize_spelling
from teinei.types import Edit, Formality, Gender

_MID_SENTENCE = re.compile(r"[\w,;(][ \u00a0]*(?:[—–-][ \u00a0]+)?\Z")
_MAX_PREFIX_LENGTH = 6
"""The number of characters before a form that `_MID_SENTENCE` searches."""


def plan_edits(parse: Parse, target: Formality) -> EditPlan:
    planner = _RussianPlanner(parse, target)
    forms = [form for form in parse.forms if form.formality is not target]
    # A verb of unknown mood stays, so the rest of its sentence does too.
    blocked_sentences = {form.clause.sentence for form in forms if form.ambiguity}
    forms = [form for form in forms if form.clause.sentence not in blocked_sentences]
    edits = planner.inflect_forms([form for form in forms if form.is_certain and not form.tags], None)
    edits += planner.apply_house_style()

    certain_forms = [form for form in forms if form.tags and form.is_certain]
    # In a sentence with no other address, a form that may be about someone else is only reported.
    addressed_sentences = {form.clause.sentence for form in forms if form.is_certain}
    uncertain_forms = [
        form
        for form in forms
        if form.tags and not form.is_certain and form.clause.sentence in addressed_sentences
    ]
    if not certain_forms and not uncertain_forms:
        return EditPlan(edits)
    genders = _list_genders(parse, target)
    choices = (
        tuple(planner.inflect_forms(variant, gender))
        for variant in (certain_forms + uncertain_forms, certain_forms)
        for gender in genders
    )
    if uncertain_forms and not (certain_forms and len(genders) > 1):
        reported_form, rule = uncertain_forms[0], UNKNOWN_SUBJECT
    else:
        reported_form, rule = certain_forms[0], UNKNOWN_GENDER
    return plan_alternatives(edits, choices, rule, (reported_form.start, reported_form.end))


def _list_genders(parse: Parse, target: Formality) -> tuple[Gender | None, ...]:
    """The genders that the listener may have. None stands for the plural, which has no gender."""
    if target is FORMAL:
        return (None,)
    gender = find_listener_gender(parse) or parse.input.style.listener_gender
    return (gender,) if gender else tuple(Gender)


class _RussianPlanner(EditPlanner[Parse, RussianForm]):
    """Inflects on demand, and follows the text's use of ё."""

    def inflect_forms(self, forms: list[RussianForm], gender: Gender | None) -> list[Edit]:
        """A word that the dictionary cannot inflect gets no edit, so it remains as a marker."""
        return self.write_forms({form: word for form in forms if (word := self._inflect_form(form, gender))})

    def apply_house_style(self) -> Iterator[Edit]:
        """Set the letter case of the pronouns that are already formal."""
        if self.target is FORMAL and self.analysis.input.style.capitalize is not None:
            for form in self.analysis.forms:
                if form.formality is FORMAL and form.kind is FormKind.PRONOUN:
                    word = self.adjust_case(form, normalize_spelling(form.token.text))
                    yield HOUSE_STYLE.create_edit(form.start, form.end, word)

    def get_casing(self, form: RussianForm, replacement: str) -> Casing:
        """Inside a sentence the capital of Вы is a courtesy, which ты does not take."""
        if form.kind is not FormKind.PRONOUN:
            return Casing.INHERITED
        has_courtesy_capital = self.target is FORMAL and self.analysis.input.style.capitalize
        return (
            Casing.CAPITALIZED
            if has_courtesy_capital and not replacement.startswith("по-")
            else Casing.POSITIONAL
        )

    def is_sentence_start(self, form: RussianForm) -> bool:
        return not _MID_SENTENCE.search(
            self.analysis.input.text, max(form.start - _MAX_PREFIX_LENGTH, 0), form.start
        )

    def _inflect_form(self, form: RussianForm, gender: Gender | None) -> str | None:
        if form.kind is FormKind.PRONOUN:
            return self._adapt_yo(convert_pronoun(form))
        spelling = normalize_spelling(form.token.text)
        if not form.tags:
            convert_verb = pluralize_verb if self.target is FORMAL else singularize_verb
            return convert_verb(spelling, form.kind is FormKind.IMPERATIVE)
        word = inflect_word(spelling, form.tags, gender)
        return word and self._adapt_yo(word)

    def _adapt_yo(self, word: str) -> str:
        """Printed Russian has е for ё, so ё is written only if the text already has one."""
        return word.replace("ё", "е") if "ё" in word and not self._has_yo else word

    @cached_property
    def _has_yo(self) -> bool:
        return "ё" in self.analysis.input.text.lower()
