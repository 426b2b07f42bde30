"""A clause without a subject, and the earlier clause whose subject it may share."""

from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.rule import Example, Rule
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import get_lemmas, get_probability
from teinei.languages.ru.syntax import FormKind, Parse, RussianClause, RussianForm
from teinei.types import Formality

UNKNOWN_SUBJECT = Rule(
    "ru.verb.unknown-subject",
    "has no subject, and may be about the listener or about someone else",
    Example("Построили мост?", "informal", is_unresolved=True),
)


class Subject(Enum):
    LISTENER = auto()
    OTHER = auto()
    INTERRUPTED_NOUN = auto()
    """A noun before the listener's clause, which later clauses then no longer continue."""
    UNKNOWN = auto()


class Antecedent(NamedTuple):
    """A clause about the listener, whose subject later clauses may share."""

    clause: RussianClause
    kinds: set[FormKind]
    """Those of its predicates."""
    is_resumed: bool = False
    """Another subject's subordinate clause has interrupted it."""

    @property
    def is_incomplete(self) -> bool:
        """Its predicate follows: Вы, наверное, устали. Not a comparison (такие, как вы) or an answer."""
        keys = self.clause.keys
        if self.kinds or keys[0] in ("как", "чем"):
            return False
        rest = keys[max(map(keys.index, lexicon.LISTENER_SUBJECTS.intersection(keys)), default=0) + 1 :]
        if rest and self.clause.subordinator in lexicon.ADVERBIAL_OPENERS:
            return False  # если ты не против
        return not any(
            get_probability(key, "nomn") > 0.5 and key not in lexicon.EMPHATIC_FORMALITY for key in rest
        )

    @property
    def has_same_subject_predicate(self) -> bool:
        return any(get_lemmas(key) & lexicon.SAME_SUBJECT_PREDICATES for key in self.clause.keys)


class SubjectlessClause(NamedTuple):
    parse: Parse
    clause: RussianClause
    forms: list[RussianForm]
    """Its predicates."""
    kinds: set[FormKind]
    """Those of its predicates."""
    formality: Formality
    source: SourceAnalysis | None
    is_before_address: bool
    """The subject of one of the next two clauses is explicitly the listener."""

    def has_predicate(self, lemmas: Set[str]) -> bool:
        return any(not lemmas.isdisjoint(get_lemmas(form.key)) for form in self.forms)
