"""Hindi clauses. The verb comes last, so each finite verb closes one."""

from dataclasses import dataclass
from itertools import pairwise

from teinei.grammar.clauses import Clause
from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.verbs import Ending, Verb, is_participle, parse_verb

_GENDERED_ENDINGS = (Ending.PARTICIPLE, Ending.FUTURE_PLURAL, Ending.FUTURE_FAMILIAR, Ending.FUTURE_SINGULAR)


@dataclass(eq=False)
class HindiClause(Clause):
    """Its conjunction and punctuation are among its tokens."""

    has_verb: bool = False
    """Its last word is a finite verb."""
    verb: Verb | None = None
    """That verb, unless it is a copula."""
    ending: Ending | None = None
    """The ending of `verb`."""

    @property
    def penultimate_key(self) -> str:
        return self.keys[-2] if len(self.keys) > 1 else ""

    @property
    def verb_before_copula(self) -> Verb | None:
        """The last verb that is not a copula: सकते in कर सकते हैं."""
        return self.verb or parse_verb(self.penultimate_key)

    @property
    def connective(self) -> str:
        """The conjunction that it starts with, else the punctuation, else ""."""
        first_word = next((key for key in self.keys if key not in lexicon.PAUSES), "")
        if first_word in lexicon.CONNECTIVES:
            return first_word
        return self.keys[0] if self.keys[0] in lexicon.PAUSES else ""

    @property
    def is_subordinate(self) -> bool:
        """Whether its verb is in the scope of a subordinator. In जो चाहिए ले लें it is not."""
        if not self.has_any(lexicon.UNAMBIGUOUS_SUBORDINATORS):
            return False
        for next_key, key in pairwise(reversed(self.keys)):
            if key in lexicon.UNAMBIGUOUS_SUBORDINATORS:
                break
            if key in lexicon.EMBEDDED_CLAUSE_ENDS or (
                next_key in lexicon.RESUMPTIVES and is_participle(key)
            ):
                return False
        return True

    @property
    def is_feminine(self) -> bool | None:
        """The gender of its verb. None for a copula or a subjunctive, which have none."""
        verb = self.verb_before_copula
        return verb.is_feminine if verb and verb.ending in _GENDERED_ENDINGS else None

    @property
    def has_reflexive(self) -> bool:
        """Whether it has the subject's possessive, which अपने आप "by itself" is not."""
        return self.has_any(lexicon.REFLEXIVES) and "आप" not in self.keys

    @property
    def next_connective(self) -> str:
        return next((clause.connective for clause in self.get_following()), "")

    @property
    def follows_familiar_imperative(self) -> bool:
        return self.connective != "तो" and any(
            clause.ending is Ending.FAMILIAR for clause in self.get_preceding()[:1]
        )
