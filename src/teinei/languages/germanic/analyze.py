"""Collecting words of address, each with its replacement in the other register."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from teinei.grammar.analysis import Ambiguity, Analysis, AnalysisInput, Scope
from teinei.grammar.clauses import Clause
from teinei.grammar.forms import AddressForm
from teinei.grammar.rule import Rule
from teinei.grammar.tokens import Token
from teinei.languages.germanic.syntax import GermanicSegmenter, Location
from teinei.types import Formality


@dataclass(slots=True, eq=False, kw_only=True)
class WordForm(AddressForm):
    """An address form that is exactly one token."""

    location: Location
    is_pronoun: bool


def create_form(
    location: Location, formality: Formality, rule: Rule, replacement: str | None, is_pronoun: bool = False
) -> WordForm:
    """`replacement` is "" if the other register has no word here, and None if it cannot be rewritten."""
    clause, index = location
    token = clause.tokens[index]
    replacements = () if replacement is None else (replacement,)
    return WordForm(
        token.start,
        token.end,
        formality,
        rule,
        replacements,
        clause=clause,
        location=location,
        is_pronoun=is_pronoun,
    )


@dataclass
class GermanicAnalysis(Analysis):
    forms: dict[int, WordForm] = field(default_factory=dict)
    """By start offset."""
    blocked_clauses: set[Clause] = field(default_factory=set)
    """Clauses with an ambiguity. They stay unchanged, since a partial rewrite is worse than none."""

    def add_form(self, form: WordForm, is_marker: bool = True) -> None:
        """The first form that is added for a token takes precedence."""
        if form.start not in self.forms:
            self.forms[form.start] = form
            if is_marker:
                self.add_marker(form.rule, form.start, form.end, form.formality)

    def has_form(self, token: Token) -> bool:
        return token.start in self.forms

    def add_ambiguity(
        self, location: Location, formality: Formality | None, rule: Rule, scope: Scope = Scope.CLAUSE
    ) -> None:
        """Report the token at `location`. Unless `scope` is `Scope.TOKEN`, block the edits in its clause."""
        token = location.token
        self.ambiguities.append(
            Ambiguity(token.start, token.end, rule.localize(self.input.lang), formality, scope=scope)
        )
        if scope is Scope.CLAUSE:
            self.blocked_clauses.add(location.clause)


class GermanicAnalyzer(ABC):
    """An instance analyses one input."""

    segmenter_class: ClassVar[type[GermanicSegmenter]]

    def __init__(self, analysis_input: AnalysisInput) -> None:
        self.input = analysis_input
        self.analysis = GermanicAnalysis(analysis_input)
        self.clauses = self.segmenter_class().split_clauses(analysis_input.text)

    @abstractmethod
    def collect_forms(self) -> None:
        """Add the forms and ambiguities of `self.clauses` to `self.analysis`."""

    @abstractmethod
    def has_neutral_address(self, clause: Clause) -> bool:
        """Whether `clause` addresses someone in a form that has no register."""

    def build_analysis(self) -> GermanicAnalysis:
        self.collect_forms()
        if not self.analysis.markers and self.input.source is not None:
            self.analysis.has_neutral_address |= any(map(self.has_neutral_address, self.clauses))
        return self.analysis

    def add_word(self, location: Location, formality: Formality, rule: Rule, replacement: str) -> None:
        self.analysis.add_form(create_form(location, formality, rule, replacement))

    def add_pronoun(self, location: Location, formality: Formality, rule: Rule, replacement: str) -> None:
        self.analysis.add_form(create_form(location, formality, rule, replacement, True))
