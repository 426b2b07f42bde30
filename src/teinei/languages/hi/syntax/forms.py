"""Hindi address forms, and the analysis that collects them."""

from dataclasses import dataclass, field
from enum import Enum, auto

from teinei.grammar.analysis import Ambiguity, Analysis, Scope
from teinei.grammar.forms import AddressForm
from teinei.grammar.rule import Rule
from teinei.grammar.tokens import Token
from teinei.languages.hi.syntax.clauses import HindiClause
from teinei.types import Formality


class FormKind(Enum):
    PRONOUN = auto()
    AGREEING_VERB = auto()
    IMPERATIVE = auto()


class Certainty(Enum):
    """Whether a form addresses the listener."""

    CERTAIN = auto()
    POSSIBLE = auto()
    EXCLUDED = auto()


@dataclass(slots=True, eq=False, kw_only=True)
class HindiForm(AddressForm):
    clause: HindiClause
    index: int
    """Its index in the clause."""
    kind: FormKind
    subject: str = ""
    """The pronoun that a verb agrees with, if the sentence has one."""

    @property
    def token(self) -> Token:
        return self.clause.tokens[self.index]


def create_form(
    rule: Rule, kind: FormKind, clause: HindiClause, index: int, formality: Formality, subject: str = ""
) -> HindiForm:
    token = clause.tokens[index]
    return HindiForm(
        token.start, token.end, formality, rule, clause=clause, index=index, kind=kind, subject=subject
    )


@dataclass
class HindiAnalysis(Analysis):
    forms: list[HindiForm] = field(default_factory=list)
    """The markers that can be edited."""
    verb_forms: dict[HindiClause, HindiForm] = field(default_factory=dict)

    def add_form(self, form: HindiForm) -> None:
        self.add_marker(form.rule, form.start, form.end, form.formality)
        self.forms.append(form)
        if form.kind is not FormKind.PRONOUN:
            self.verb_forms[form.clause] = form

    def has_address_verb(self, clause: HindiClause) -> bool:
        return clause in self.verb_forms

    def add_ambiguity(
        self, rule: Rule, token: Token, formality: Formality, scope: Scope = Scope.TOKEN
    ) -> None:
        self.ambiguities.append(Ambiguity(token.start, token.end, rule, formality, scope=scope))
