"""Listing the grammar rules, and explaining one by running its examples."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from teinei.errors import TeineiError
from teinei.grammar.language import LanguageSpec
from teinei.grammar.rule import Example, Rule
from teinei.jobs.rewrite import rewrite
from teinei.languages import find_language, get_language, list_languages
from teinei.languages.registry import list_rules
from teinei.types import Result, Style

_MAX_HINTS = 3
_logger = logging.getLogger("teinei")


@dataclass(frozen=True)
class ExampleResult:
    """The arguments of `rewrite` for one of a rule's examples, and its result."""

    text: str
    lang: str
    formality: str
    source: str | None
    style: Style
    result: Result


@dataclass(frozen=True)
class RuleDescription:
    id: str
    message: str
    """It may have `{fields}`, which are filled when the rule fires."""
    examples: tuple[ExampleResult, ...] | None = None
    """None in a list of rules."""


def describe_rules(rule_id: str | None = None, lang: str | None = None) -> list[RuleDescription]:
    """Describe the rule `rule_id` with its examples, or else every rule without them, sorted by id.

    Args:
        rule_id: In any letter case.
        lang: Only this language's rules. Without it, a language whose extra is missing is logged and omitted.

    Raises:
        TeineiError: `rule_id` or `lang` is unknown, or its language's extra is not installed.
    """
    language = get_language(lang) if lang else None
    if rule_id is None:
        return [RuleDescription(rule.id, rule.message) for rule in _index_rules(language).values()]
    normalized_id = rule_id.strip().lower()
    language = language or find_language(normalized_id.partition(".")[0])
    rules_by_id = _index_rules(language)
    rule = rules_by_id.get(normalized_id)
    if rule is None:
        scope = f" in {language.name}" if language and lang else ""
        raise TeineiError(f"unknown rule id {rule_id!r}{scope}: {_format_hint(normalized_id, rules_by_id)}")
    language = language or get_language(rule.id.partition(".")[0])
    examples = tuple(_run_example(example, language) for example in _select_examples(rule, language))
    return [RuleDescription(rule.id, rule.message, examples)]


def _index_rules(language: LanguageSpec | None) -> dict[str, Rule]:
    """Return the rules of `language`, or of every installed language, by id."""
    rules = list_rules(language) if language else []
    for other_language in () if language else list_languages():
        try:
            rules += list_rules(other_language)
        except TeineiError as error:
            _logger.warning("%s rules are not listed: %s", other_language.code, error)
    return {rule.id: rule for rule in sorted(rules, key=lambda rule: rule.id)}  # pt-PT and pt-BR share ids


def _format_hint(unknown_id: str, rule_ids: Iterable[str]) -> str:
    """Prefer the ids that contain `unknown_id`, since an id may be typed without its prefix or suffix."""
    rule_ids = list(rule_ids)
    containing_ids = [rule_id for rule_id in rule_ids if unknown_id in rule_id]
    closest_ids = get_close_matches(unknown_id, containing_ids or rule_ids, _MAX_HINTS, cutoff=0)
    return f"the closest ids are {', '.join(closest_ids)}" if closest_ids else "the language has no rules"


def _select_examples(rule: Rule, language: LanguageSpec) -> list[Example]:
    """Return the examples in `language`, else in another variety of it, else in the rest of its family."""
    codes = [get_language(example.lang or language.code[:2]).code for example in rule.examples]
    pairs = list(zip(rule.examples, codes, strict=True))
    return (
        [example for example, code in pairs if code == language.code]
        or [example for example, code in pairs if code[:2] == language.code[:2]]
        or list(rule.examples)
    )


def _run_example(example: Example, language: LanguageSpec) -> ExampleResult:
    # An example without `lang` is in the default variety of its rule's language: pt is pt-PT.
    lang = get_language(example.lang or language.code[:2]).code
    result = rewrite(example.text, lang, example.formality, example.source, style=example.style)
    return ExampleResult(example.text, lang, example.formality, example.source, example.style, result)
