"""A word that may be an imperative, with what the rules ask about its context."""

from itertools import takewhile
from typing import NamedTuple

from teinei.english.analysis import SourceAnalysis
from teinei.english.sentence_mood import has_second_person_prediction
from teinei.grammar.rule import Example, Rule
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import (
    can_be_name,
    find_analysis,
    get_probability,
    is_predicate,
)
from teinei.languages.ru.syntax import FormKind, Parse, RussianClause, RussianSentence
from teinei.text.markup import PLACEHOLDER

IMPERATIVE = Rule(
    "ru.imperative.verb",
    "imperative",
    Example("Открой меню.", "formal", "Откройте меню."),
    feature_name="imperative",
)
POSSIBLE_IMPERATIVE = Rule(
    "ru.imperative.uncertain",
    "may be an imperative, or another word spelt like one",
    Example(
        "Если хочешь помочь, пришли фото.", "formal", "Если хотите помочь, пришли фото.", is_unresolved=True
    ),
)


class VerbContext(NamedTuple):
    clause: RussianClause
    token_index: int
    key: str
    previous_mood: FormKind | None
    """The mood of the sentence's previous second-person verb."""
    source: SourceAnalysis | None
    parse: Parse

    @property
    def sentence(self) -> RussianSentence:
        return self.clause.sentence

    @property
    def previous_key(self) -> str:
        return self.clause.get_key(self.token_index - 1)

    @property
    def next_key(self) -> str:
        return self.clause.get_key(self.token_index + 1)

    @property
    def has_source_prediction(self) -> bool:
        return self.source is not None and has_second_person_prediction(self.source)

    @property
    def imperative_probability(self) -> float:
        """It includes the interjections, conjunctions and particles that come from imperatives."""
        return sum(get_probability(self.key, tag) for tag in ("impr", "INTJ", "CONJ", "PRCL"))

    @property
    def can_be_name(self) -> bool:
        return self.clause.tokens[self.token_index].text.istitle() and can_be_name(self.key)

    @property
    def can_be_past(self) -> bool:
        return find_analysis(self.key, "past") is not None

    @property
    def is_after_imperative(self) -> bool:
        """A conjunction joins it to an imperative."""
        return self.previous_mood is FormKind.IMPERATIVE and self.previous_key in lexicon.COORDINATORS

    @property
    def is_in_main_clause(self) -> bool:
        """Its clause is the first, or follows a condition or purpose: Чтобы войти, закрой окно."""
        return self.clause.index == 0 or (
            self.clause.separator == ","
            and self.sentence.clauses[0].subordinator in lexicon.ADVERBIAL_OPENERS
        )

    @property
    def has_object(self) -> bool:
        """An accusative follows, not the genitive that a noun takes: настрой звук, but настрой команды."""
        key = self.next_key
        is_accusative = (
            key in ("его", "ее", "их", "«", PLACEHOLDER)
            or (key.isascii() and key.isalpha())
            or get_probability(key, "accs") > 0.2
            or (find_analysis(key, "accs") is not None and not find_analysis(key, "gent"))
        )
        return is_accusative and find_analysis(self.key, "impr", "tran") is not None

    @property
    def can_have_object(self) -> bool:
        """The next word may be an accusative, also where it may be a genitive: настрой уведомления."""
        return self.has_object or bool(
            find_analysis(self.key, "impr", "tran")
            and find_analysis(self.next_key, "accs")
            and self.next_key not in lexicon.PREPOSITIONS
            and len(self.next_key) > 1
        )

    @property
    def is_before_predicate(self) -> bool:
        """Another predicate follows in its clause, before any conjunction."""
        rest = self.clause.keys[self.token_index + 1 :]
        return any(map(is_predicate, takewhile(lambda key: key not in lexicon.COORDINATORS, rest)))
