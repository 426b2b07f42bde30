"""Every fact about a language that code outside its package needs."""

from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from teinei.errors import require_extra
from teinei.grammar.analysis import Analysis, AnalysisInput, EditPlan
from teinei.types import Formality

TWO_LEVELS = (Formality.INFORMAL, Formality.FORMAL)
THREE_LEVELS = tuple(Formality)
PROMPT_EXAMPLE_SOURCE = "Do you have a pen?"


class HubModel(NamedTuple):
    id: str
    licence: str
    megabytes: int
    """The approximate size of the download."""


class PromptExample(NamedTuple):
    register_name: str
    """How an LLM's instructions name the level's forms."""
    translation: str
    """PROMPT_EXAMPLE_SOURCE at the level."""


@dataclass(eq=False)
class LanguageSpec:
    """Its package's `analyze` and `rewrite` modules are imported on first use."""

    package: str
    code: str
    name: str
    default_model: HubModel
    """Translates from English."""
    prompt_examples: tuple[PromptExample, ...]
    """One for each level."""
    levels: tuple[Formality, ...] = TWO_LEVELS
    aliases: tuple[str, ...] = ()
    family: str | None = None
    """The package under `teinei.languages` whose rules it shares."""
    extra: str | None = None
    """The pip extra that has its analyser."""
    script: str | None = None
    """The Unicode scripts of its letters, as the content of a `regex` character class. None is Latin."""
    foreign_spellings: str | None = None
    """With `script`, a pattern for spellings that only its other languages have."""
    is_spaced: bool = True
    """Words are separated by spaces."""
    marks_only_address: bool = True
    """Register shows only where someone is addressed (du/Sie), not in every sentence (です/だ)."""
    capitalizes_nouns: bool = False
    has_lemma_table: bool = False
    """A dictionary is needed to tell its words from English ones, and simplemma has one."""
    unlisted_words: frozenset[str] = field(default_factory=frozenset)
    """Common words that the lemma table lacks, because they are not inflected."""
    has_small_model: bool = False
    """t5-small translates into it."""
    english_homographs: frozenset[str] = field(default_factory=frozenset)
    """Its words that are also common in an LLM's English notes."""
    out_of_vocabulary_letters: str = ""
    """Its letters that some models cannot write."""

    def analyze_input(self, analysis_input: AnalysisInput) -> Analysis:
        analysis: Analysis = self._analyzer.analyze_input(analysis_input)
        return analysis

    def plan_edits(self, analysis: Analysis, target: Formality) -> EditPlan:
        plan: EditPlan = self._rewriter.plan_edits(analysis, target)
        return plan

    def import_submodule(self, name: str) -> ModuleType:
        """Raises TeineiError if `extra` is not installed."""
        if self.extra is None:
            return import_module(f"{self.package}.{name}")
        with require_extra(self.extra, self.name):
            return import_module(f"{self.package}.{name}")

    def __reduce__(self) -> tuple[object, tuple[str, str]]:
        """Modules cannot be pickled, so another process looks the language up."""
        return _load_language, (self.package, self.code)

    @cached_property
    def _analyzer(self) -> ModuleType:
        return self.import_submodule("analyze")

    @cached_property
    def _rewriter(self) -> ModuleType:
        return self.import_submodule("rewrite")


def _load_language(package: str, code: str) -> LanguageSpec:
    languages: tuple[LanguageSpec, ...] = import_module(package).LANGUAGES
    return next(language for language in languages if language.code == code)


def describe_quickmt_model(code: str) -> HubModel:
    return HubModel(f"quickmt/quickmt-en-{code}", "CC BY 4.0", 400)


def describe_opus_big_model(language_group: str) -> HubModel:
    return HubModel(f"Helsinki-NLP/opus-mt-tc-big-en-{language_group}", "CC BY 4.0", 470)
