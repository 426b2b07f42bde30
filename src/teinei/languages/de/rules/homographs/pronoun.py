"""The input and the verdicts of the decision chains for referents."""

from dataclasses import dataclass
from enum import Enum, auto

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.clauses import Clause
from teinei.grammar.tokens import Token
from teinei.languages.de import lexicon
from teinei.languages.de.rules.homographs.context import (
    Discourse,
    has_person_antecedent,
    has_plural_antecedent,
    has_rival_agent,
    is_advice,
    list_previous_sentence_clauses,
)


class Referent(Enum):
    LISTENER = auto()
    THIRD_PERSON = auto()
    AMBIGUOUS = auto()
    UNCAPITALIZED_LISTENER = auto()
    """Probably the listener, with a missing capital. The rest of the clause is still unambiguous."""


@dataclass(slots=True)
class Pronoun:
    clause: Clause
    index: int
    token: Token
    discourse: Discourse

    @property
    def is_possessive(self) -> bool:
        return self.token.key in lexicon.FORMAL_POSSESSIVES

    @property
    def source(self) -> SourceAnalysis | None:
        return self.discourse.input.get_source_at(self.token.start)

    @property
    def has_antecedent(self) -> bool:
        clauses = list_previous_sentence_clauses(self.clause)
        return has_person_antecedent(clauses) if self.is_possessive else has_plural_antecedent(clauses)

    @property
    def is_advice_subject(self) -> bool:
        return not self.is_possessive and is_advice(self.clause) and not has_rival_agent(self.clause)
