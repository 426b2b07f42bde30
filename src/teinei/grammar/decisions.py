"""Decision chains: ordered rules, of which the first that returns a verdict wins."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Generic, NamedTuple, ParamSpec, TypeVar

from teinei.grammar.rule import Example, Rule

P = ParamSpec("P")
V = TypeVar("V")


class Undecided(Enum):
    """The verdict of a rule that applies but cannot decide. None would pass on to the next rule."""

    UNDECIDED = auto()


UNDECIDED = Undecided.UNDECIDED
Ternary = bool | Undecided


class Verdict(NamedTuple, Generic[V]):
    value: V
    rule: Rule


class Decision(Generic[P, V]):
    """A rule with its test, which returns a verdict, or None if the rule does not apply."""

    __slots__ = ("function", "rule")

    def __init__(self, rule: Rule, function: Callable[P, V | None]) -> None:
        self.rule, self.function = rule, function


def define_decision(
    id: str, message: str, *examples: Example, feature_name: str | None = None
) -> Callable[[Callable[P, V | None]], Decision[P, V]]:
    """A decorator that turns a function into a `Decision`. The parameters are those of `Rule`."""
    rule = Rule(id, message, *examples, feature_name=feature_name)
    return lambda function: Decision(rule, function)


class DecisionChain(Generic[P, V]):
    """Only None passes the question on: False is a verdict. Arguments are positional, which is faster."""

    def __init__(self, *decisions: Decision[P, V]) -> None:
        self._steps = tuple((decision.function, decision.rule) for decision in decisions)

    def find_verdict(self, *args: P.args, **kwargs: P.kwargs) -> Verdict[V] | None:
        """The first verdict and the rule that gave it, or None if no rule applies."""
        for function, rule in self._steps:
            if (value := function(*args)) is not None:  # type: ignore[call-arg]
                rule.record_use()
                return Verdict(value, rule)
        return None

    def find_value(self, *args: P.args, **kwargs: P.kwargs) -> V | None:
        """As `find_verdict`, without allocating a `Verdict`."""
        for function, rule in self._steps:
            if (value := function(*args)) is not None:  # type: ignore[call-arg]
                rule.record_use()
                return value
        return None
