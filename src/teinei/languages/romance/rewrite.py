"""The edits that bring the resolved address of a segment to a formality."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from teinei.grammar.analysis import Scope
from teinei.grammar.casing import match_case
from teinei.grammar.forms import AddressForm
from teinei.grammar.planner import EditPlanner
from teinei.grammar.rule import Rule
from teinei.grammar.tokens import Token
from teinei.languages.romance.lexicon import IMPERATIVE, POSSESSIVE, SUBJUNCTIVE
from teinei.languages.romance.rules.imperatives import IMPERATIVE_EDIT
from teinei.languages.romance.rules.pronouns import POSSESSIVE_EDIT, PRONOUN_EDIT
from teinei.languages.romance.rules.pronouns.blocking import find_dependent_indices
from teinei.languages.romance.rules.verbs import VERB_EDIT
from teinei.languages.romance.syntax.model import Pronoun, RomanceAnalysis, Verb
from teinei.types import Edit, Formality, Gender


@dataclass(slots=True, eq=False, kw_only=True)
class RomanceForm(AddressForm):
    word: Verb | Pronoun
    """A verb is one form with its clitics, since they may move or fuse."""


@cache
def _bind_formality(rule: Rule, formality: Formality) -> Rule:
    return rule.bind(formality=formality)


class RomancePlanner(EditPlanner[RomanceAnalysis, RomanceForm], ABC):
    """A language subclasses it to spell its clitics and pronouns."""

    informal_clitic = "te"

    def __init__(self, analysis: RomanceAnalysis, target: Formality, gender: Gender | None = None) -> None:
        super().__init__(analysis, target)
        self.gender = gender
        self.pronoun_rule = _bind_formality(PRONOUN_EDIT, target)

    @abstractmethod
    def get_formal_clitic(self, role: str) -> str: ...

    @abstractmethod
    def get_stressed_pronoun(self, pronoun: Pronoun) -> str:
        """The replacement of `pronoun`, in lower case."""

    @abstractmethod
    def write_verb(self, verb: Verb, host: str, clitics: list[str], rule: Rule) -> Iterator[Edit]:
        """The edits that give `verb` the form `host`, and one of `clitics` for each that it has."""

    @abstractmethod
    def write_pronoun(self, pronoun: Pronoun, replacement: str, rule: Rule) -> Edit:
        """The edit of a stressed pronoun or a possessive, with any word that fuses with it."""

    def get_imperative_cell(self, verb: Verb) -> tuple[str, int]:
        """The tense and person of the imperative in the target formality."""
        if self.target is Formality.FORMAL:
            return SUBJUNCTIVE, 3
        return (SUBJUNCTIVE if verb.is_negated else IMPERATIVE), 2

    def create_edits(self) -> list[Edit]:
        tokens = self.analysis.tokens
        blocked_indices = self.analysis.blocked_indices | find_dependent_indices(self.analysis, self.target)
        blocked_regions = {(Scope.TOKEN, tokens[index].start) for index in blocked_indices}
        edits = self.plan_edits(self.list_forms(), blocked_regions).edits
        # The edit of a pronoun may extend to its verb, and then replaces that of the verb.
        return list({edit.start: edit for edit in edits}.values())

    def is_mismatched(self, word: Verb | Pronoun) -> bool:
        return word.formality is not None and word.formality is not self.target

    def list_forms(self) -> Iterable[RomanceForm]:
        """The forms that are not in the target formality: the verbs, and then the pronouns."""
        for verb in self.analysis.verbs:
            if self.is_mismatched(verb):
                rule = IMPERATIVE_EDIT if verb.is_imperative else VERB_EDIT
                yield self._create_form(verb, rule, self._inflect_verb(verb))
            elif any(map(self.is_mismatched, verb.clitics)):
                yield self._create_form(verb, PRONOUN_EDIT, verb.entry.host)
        for pronoun in filter(self.is_mismatched, self.analysis.pronouns):
            if pronoun.role == POSSESSIVE:
                # Possessives differ by one letter: *tuyo* and *suyo*, *teu* and *seu*.
                initial = "t" if self.target is Formality.INFORMAL else "s"
                yield self._create_form(pronoun, POSSESSIVE_EDIT, initial + pronoun.text[1:])
            else:
                yield self._create_form(pronoun, PRONOUN_EDIT, self.get_stressed_pronoun(pronoun))

    def _create_form(self, word: Verb | Pronoun, rule: Rule, replacement: str) -> RomanceForm:
        token = self.analysis.tokens[word.index]
        formality = Formality.FORMAL if self.target is Formality.INFORMAL else Formality.INFORMAL
        return RomanceForm(
            token.start, token.end, formality, _bind_formality(rule, self.target), (replacement,), word=word
        )

    def _inflect_verb(self, verb: Verb) -> str:
        assert verb.address_form is not None
        person = 2 if self.target is Formality.INFORMAL else 3
        cell = self.get_imperative_cell(verb) if verb.is_imperative else (verb.address_form.tense, person)
        return (
            self.analysis.profile.morphology.inflect_verb(verb.address_form.lemma, *cell) or verb.entry.host
        )

    def write_form(self, form: RomanceForm, replacements: Mapping[RomanceForm, str]) -> Iterator[Edit]:
        word, replacement = form.word, replacements[form]
        if isinstance(word, Pronoun):
            yield self.write_pronoun(word, replacement, form.rule)
        elif replacement != word.entry.host or any(map(self.is_mismatched, word.clitics)):
            yield from self.write_verb(
                word, replacement, list(map(self._get_clitic, word.clitics)), form.rule
            )

    def _get_clitic(self, clitic: Pronoun) -> str:
        if not self.is_mismatched(clitic):
            return clitic.text
        return (
            self.informal_clitic if self.target is Formality.INFORMAL else self.get_formal_clitic(clitic.role)
        )

    def replace_token(self, token: Token, replacement: str, rule: Rule) -> Edit:
        """An edit whose `replacement` has the letter case of `token`."""
        return self.analysis.create_edit(rule, token.start, token.end, match_case(replacement, token.text))

    def write_proclitics(self, verb: Verb, clitics: list[str]) -> Iterator[Edit]:
        """Replace the clitics before `verb`, one for one."""
        for clitic, replacement in zip(verb.clitics, clitics, strict=True):
            if clitic.index != verb.index and clitic.text != replacement:
                yield self.replace_token(self.analysis.tokens[clitic.index], replacement, self.pronoun_rule)
