"""The input of the rules that classify a mood."""

from typing import NamedTuple

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.analysis import AnalysisInput
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.verbs import Verb
from teinei.languages.ko.syntax.sentences import Ending
from teinei.languages.ko.syntax.words import Word


class Predicate(NamedTuple):
    ending: Ending
    word: Word
    verb: Verb
    analysis_input: AnalysisInput

    @property
    def source(self) -> SourceAnalysis | None:
        return self.analysis_input.get_source_at(self.word.start)

    @property
    def is_attemptive(self) -> bool:
        """해 봐."""
        stem = self.verb.stem
        return stem.endswith("보") and (self.verb.is_auxiliary or len(stem) > 2)

    @property
    def is_request_verb(self) -> bool:
        return self.verb.stem in lexicon.BENEFACTIVE_VERBS or self.is_attemptive

    def has_any_word(self, words: frozenset[str]) -> bool:
        return any(word.text in words for word in self.ending.clause)
