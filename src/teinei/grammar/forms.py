"""Words that show how the listener is addressed."""

from collections.abc import Hashable
from dataclasses import KW_ONLY, dataclass

from teinei.grammar.analysis import Ambiguity, Scope
from teinei.grammar.casing import Casing
from teinei.grammar.rule import Rule
from teinei.types import Formality


@dataclass(slots=True, eq=False)
class AddressForm:
    """A span that shows, or may show, a register. A language subclasses it to add its own features."""

    start: int
    end: int
    formality: Formality
    rule: Rule
    replacements: tuple[str, ...] = ()
    """The form in the other register. With none it is reported, several are alternatives, "" deletes it."""
    _: KW_ONLY
    ambiguity: Ambiguity | None = None
    """Blocks the edits in its scope."""
    is_certain: bool = True
    """It is address, and so a marker, even if it cannot be rewritten."""
    casing: Casing = Casing.INHERITED
    clause: Hashable = None
    sentence: Hashable = None
    """Any values that are equal for the forms of one clause, and of one sentence."""

    def get_region(self, scope: Scope) -> Hashable:
        """A value that is equal for all forms in the same `scope` as this one."""
        if scope is Scope.TOKEN:
            return scope, self.start
        return (
            scope,
            self.clause if scope is Scope.CLAUSE else self.sentence if scope is Scope.SENTENCE else None,
        )
