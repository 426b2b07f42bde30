"""Rewriting between tu and vous, a whole sentence at a time."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from teinei.grammar.analysis import EditPlan, Scope
from teinei.grammar.casing import Casing, apply_casing, match_case
from teinei.grammar.planner import EditPlanner
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import has_initial_vowel
from teinei.languages.fr.rules.pronouns.personal import ELISION
from teinei.languages.fr.rules.pronouns.salutations import FAMILIAR_GREETING, has_familiar_greeting
from teinei.languages.fr.syntax import FORMAL, FrenchForm, Parse
from teinei.types import Edit, Formality


def plan_edits(parse: Parse, target: Formality) -> EditPlan:
    plan = _FrenchPlanner(parse, target).plan_edits(parse.forms[index] for index in sorted(parse.forms))
    if plan.edits and target is FORMAL and has_familiar_greeting(parse):
        greeting = parse.tokens[0]
        plan.edits.append(
            FAMILIAR_GREETING.create_edit(greeting.start, greeting.end, match_case("bonjour", greeting.text))
        )
    return plan


class _FrenchPlanner(EditPlanner[Parse, FrenchForm]):
    """Adds elision, which depends on the new text of the adjacent forms."""

    unwritable_scope = Scope.SENTENCE

    def write_form(self, form: FrenchForm, replacements: Mapping[FrenchForm, str]) -> Iterator[Edit]:
        parse, index = self.analysis, form.index
        word, end = replacements[form], form.end
        next_form = parse.forms.get(index + 1)
        next_word = (
            replacements[next_form] if next_form and next_form in replacements else parse.get_key(index + 1)
        )
        if word == "te" and has_initial_vowel(next_word):
            word, end = "t'", parse.tokens[index + 1].start
        elif parse.get_key(index) == "t'" and end == parse.tokens[index + 1].start:
            word += " "
        yield form.rule.create_edit(form.start, end, self._adapt_spelling(index, word.removeprefix("-")))
        if parse.forms.get(index - 1) not in replacements:
            yield from self._write_elision(index, replacements[form])

    def _write_elision(self, index: int, word: str) -> Iterator[Edit]:
        """Adapt the token before `index` to `word`: n'allez pas → ne va pas, que vas-tu → qu'allez-vous."""
        parse = self.analysis
        has_vowel, before = has_initial_vowel(word), parse.get_key(index - 1)
        is_changed = has_vowel != has_initial_vowel(parse.get_key(index)) or (before, word) == ("j'", "vous")
        if is_changed and before in (lexicon.ELIDED if has_vowel else lexicon.UNELIDED):
            replacement = lexicon.ELIDED[before] if has_vowel else f"{lexicon.UNELIDED[before]} "
            start, end = parse.tokens[index - 1].start, parse.tokens[index].start
            yield ELISION.create_edit(start, end, self._adapt_spelling(index - 1, replacement))

    def _adapt_spelling(self, index: int, word: str) -> str:
        """Give `word` the text's apostrophe, and the letter case of the token at `index`."""
        tokens = self.analysis.tokens
        original = tokens[index].text.lstrip("-‑")
        is_upper_case = original.isupper() and (
            sum(map(str.isalpha, original)) > 1 or tokens[index + 1].text.isupper()
        )
        if "'" in word and self._has_curly_apostrophe:
            word = word.replace("'", "’")
        return apply_casing(word, original, Casing.INHERITED, is_upper_case=is_upper_case)

    @cached_property
    def _has_curly_apostrophe(self) -> bool:
        return "’" in self.analysis.input.text
