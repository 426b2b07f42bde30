"""Listing the rules of a language."""

import pkgutil
from importlib import import_module

from teinei.grammar.language import LanguageSpec
from teinei.grammar.rule import Rule, get_registered_rules


def list_rules(language: LanguageSpec) -> list[Rule]:
    """The rules of `language` and of its family, sorted by id.

    Raises:
        TeineiError: The language's extra is not installed.
    """
    language.import_submodule("analyze")
    for package in filter(None, [language.package, language.family and f"{__package__}.{language.family}"]):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    prefixes = (language.code[:2], language.family)
    rules = [rule for rule in get_registered_rules().values() if rule.id.partition(".")[0] in prefixes]
    rules_by_id = {rule.id: rule for rule in (rule.localize(language.code) for rule in rules)}
    return [rules_by_id[rule_id] for rule_id in sorted(rules_by_id)]
