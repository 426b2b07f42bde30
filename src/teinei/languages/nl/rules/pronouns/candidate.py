"""The input of the decision chains for the role of *u* and *je*."""

from dataclasses import dataclass

from teinei.english.analysis import SourceAnalysis
from teinei.english.pronoun_roles import find_you_roles, has_your_in_subject
from teinei.grammar.clauses import Clause
from teinei.languages.germanic.syntax import Role
from teinei.languages.nl.morphology import Entry
from teinei.languages.nl.syntax.clauses import get_entry
from teinei.languages.nl.syntax.phrases import Phrase


@dataclass(slots=True)
class Pronoun:
    """The *u* or *je* at `index` in `clause`."""

    clause: Clause
    index: int
    phrase: Phrase
    """The noun phrase that it would start as a possessive."""
    phrase_end: int
    """The index of that phrase's last token."""
    source: SourceAnalysis | None

    @property
    def previous_key(self) -> str:
        return self.clause.get_key(self.index - 1)

    @property
    def next_key(self) -> str:
        return self.clause.get_key(self.index + 1)

    @property
    def previous_entry(self) -> Entry:
        return get_entry(self.clause, self.index - 1)

    @property
    def is_in_question(self) -> bool:
        return self.clause.sentence.is_question

    def find_source_role(self) -> Role | None:
        """SUBJECT if an English subject is "you", POSSESSIVE if one has "your", None if both or neither."""
        if self.source is None or has_your_in_subject(self.source) == find_you_roles(self.source).is_subject:
            return None
        return Role.POSSESSIVE if has_your_in_subject(self.source) else Role.SUBJECT
