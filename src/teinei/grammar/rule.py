"""Named rules. Every marker, edit, ambiguity and decision comes from one."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple, Self

from teinei.types import DEFAULT_STYLE, Edit, Style

FAMILIES = frozenset(["germanic", "romance"])
"""Prefixes of the rules that several languages share. Users see them under each language's code."""

_rules_by_id: dict[str, "Rule"] = {}
_traces: list[set[str]] = []


class Example(NamedTuple):
    """A rewrite of `text` to `formality` in which the rule fires. The tests run every example."""

    text: str
    formality: str
    expected: str | None = None
    """None if the text stays unchanged."""
    source: str | None = None
    is_unresolved: bool = False
    style: Style = DEFAULT_STYLE
    lang: str | None = None
    """Required for a family's rule. By default, the prefix of the rule's id."""


class Rule:
    """A grammatical fact with a stable id. Constructing a rule registers it.

    Args:
        id: `<language or family>.<topic>.<name>`, such as `de.pronoun.formal-subject`.
        message: What users read. It may be reworded, and may have `{fields}` that `bind` fills.
        examples: At least one.
        feature_name: Required if the rule creates markers. The linear judges hash it: never change it.
    """

    __slots__ = ("_declared_id", "_localized", "examples", "feature_name", "id", "message")

    def __init__(self, id: str, message: str, *examples: Example, feature_name: str | None = None) -> None:
        if id in _rules_by_id:
            raise ValueError(f"rule id {id!r} is already registered")
        self.id = self._declared_id = id
        self.message, self.examples, self.feature_name = message, examples, feature_name
        self._localized: dict[str, Self] | None = {} if id.partition(".")[0] in FAMILIES else None
        _rules_by_id[id] = self

    def bind(self, **values: object) -> Self:
        """A copy whose message has `values` in its fields."""
        bound = copy(self)
        bound.message = self.message.format(**values)
        bound._localized = None if self._localized is None else {}
        return bound

    def localize(self, lang: str) -> Self:
        """A family's rule under the id that it has in `lang`. Any other rule is returned as it is."""
        if self._localized is None:
            return self
        if lang not in self._localized:
            self._localized[lang] = localized = copy(self)
            localized.id, localized._localized = f"{lang[:2]}.{self.id.partition('.')[2]}", None
            _rules_by_id.setdefault(localized.id, localized)
        return self._localized[lang]

    def create_edit(self, start: int, end: int, replacement: str) -> Edit:
        """For a family's rule, call `Analysis.create_edit`, which knows the language."""
        self.record_use()
        return Edit(start, end, replacement, self.message, self.id)

    def record_use(self) -> None:
        if _traces:
            _traces[-1].add(self._declared_id)

    def __repr__(self) -> str:
        return f"Rule({self.id!r})"


def get_registered_rules() -> Mapping[str, Rule]:
    """The rules of the modules that have been imported, by id."""
    return _rules_by_id


@contextmanager
def trace_rules() -> Iterator[set[str]]:
    """Yield a set that collects the declared id of each rule that fires inside the block, in any thread."""
    _traces.append(set())
    try:
        yield _traces[-1]
    finally:
        _traces.pop()
