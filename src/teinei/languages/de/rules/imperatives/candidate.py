"""The input of the decision chains for imperatives."""

from dataclasses import dataclass

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.clauses import Clause
from teinei.grammar.tokens import Token
from teinei.languages.de import lexicon
from teinei.languages.de.morphology import Verb, can_be_noun
from teinei.languages.de.rules.homographs.context import Discourse


@dataclass(slots=True)
class Candidate:
    """The `verb` at `index` in `clause`, which may be an imperative."""

    clause: Clause
    index: int
    verb: Verb
    discourse: Discourse
    is_after_imperative: bool
    """A nearby earlier clause of the sentence has an imperative."""

    @property
    def token(self) -> Token:
        return self.clause.tokens[self.index]

    @property
    def next_key(self) -> str:
        return self.clause.get_key(self.index + 1)

    @property
    def preceding_keys(self) -> list[str]:
        return self.clause.keys[: self.index]

    @property
    def source(self) -> SourceAnalysis | None:
        return self.discourse.input.get_source_at(self.token.start)

    @property
    def has_source_imperative(self) -> bool:
        source = self.source
        return source is not None and source.has_imperative

    @property
    def is_idiom(self) -> bool:
        """A stative verb has a collocate with which it is an imperative: *haben Sie Geduld*."""
        return self.clause.has_any(lexicon.STATIVE_IMPERATIVE_COLLOCATES.get(self.verb.lemma, frozenset()))

    @property
    def can_be_noun(self) -> bool:
        """In a text that has capitals, a noun has one."""
        return (self.token.text[0].isupper() or self.discourse.is_lower_case) and can_be_noun(self.token.key)

    @property
    def can_be_nominal(self) -> bool:
        token = self.token
        return bool(self.verb.adjective) or (token.text[0].isupper() and can_be_noun(token.key))

    @property
    def is_wish(self) -> bool:
        """*Hab einen schönen Tag.*"""
        return (
            self.verb.lemma == "haben"
            and self.next_key in lexicon.WISH_OBJECT_STARTS
            and self.clause.has_any(lexicon.WISH_NOUNS)
        )

    @property
    def is_full_sentence(self) -> bool:
        sentence = self.clause.sentence
        return sentence.terminator[-1:] in (".", "!", ":") or len(sentence.clauses) > 1
