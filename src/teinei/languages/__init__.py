"""One package a language. Any package whose `__init__` defines `LANGUAGES` is discovered."""

import pkgutil
from functools import cache, lru_cache
from importlib import import_module

from teinei.errors import TeineiError
from teinei.grammar.language import LanguageSpec
from teinei.types import Formality


@cache
def list_languages() -> tuple[LanguageSpec, ...]:
    package_names = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
    packages = (import_module(f"{__name__}.{name}") for name in sorted(package_names))
    return tuple(language for package in packages for language in getattr(package, "LANGUAGES", ()))


@lru_cache(maxsize=256)
def find_language(code: str) -> LanguageSpec | None:
    """The language of a code in any spelling (de, DE, de_AT, pt-br), or None."""
    languages_by_code = {
        name.lower(): lang for lang in list_languages() for name in (lang.code, *lang.aliases)
    }
    normalized_code = code.strip().lower().replace("_", "-")
    return languages_by_code.get(normalized_code) or languages_by_code.get(normalized_code.partition("-")[0])


def get_language(code: str) -> LanguageSpec:
    language = find_language(code)
    if language is None:
        codes = ", ".join(language.code for language in list_languages())
        raise TeineiError(f"unknown language {code!r}: use one of {codes}")
    return language


def parse_formality(language: LanguageSpec, name: str) -> Formality:
    for formality in language.levels:
        if formality == str(name).strip().lower():
            return formality
    raise TeineiError(f"{language.name} has no level {str(name)!r}: use {' or '.join(language.levels)}")
