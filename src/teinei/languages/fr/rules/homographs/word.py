"""A word that may be a singular verb, with what the rules ask about its context."""

from typing import NamedTuple

from teinei.languages.fr import lexicon
from teinei.languages.fr.syntax import INFORMAL, Parse
from teinei.text.markup import PLACEHOLDER

_COMMON_VERBS = lexicon.HUMAN_AGENT_VERBS | lexicon.COMMON_IMPERATIVE_VERBS | lexicon.PROGRAM_VERBS
ADJUNCT_OPENERS = (
    lexicon.PREPOSITIONS
    | lexicon.CARDINALS
    | lexicon.TIME_ADJUNCTS
    | {'"', "“", "au", "aux", "dès", "jusqu'", "quand", PLACEHOLDER, "«"}
)


class Word(NamedTuple):
    parse: Parse
    token_index: int
    start: int
    """The index at which its clitics start."""
    key: str
    infinitive: str
    is_expected: bool
    complement_index: int
    """The first token after it that is no adverb."""
    complement: str

    @property
    def has_adverb(self) -> bool:
        return self.complement_index > self.token_index + 1

    @property
    def has_human_agent(self) -> bool:
        return self.infinitive in lexicon.HUMAN_AGENT_VERBS

    @property
    def is_common_verb(self) -> bool:
        return self.infinitive in _COMMON_VERBS or self.infinitive.endswith("ir")

    @property
    def is_in_full_sentence(self) -> bool:
        return self.parse.get_terminator(self.token_index) in (".", "!")

    @property
    def is_in_request(self) -> bool:
        """It opens a full sentence, and the source or the rest of the text suggests an imperative."""
        parse, index = self.parse, self.token_index
        if self.key in lexicon.MOSTLY_NOUNS and any(
            parse.keys[other] == ":" for other in parse.get_following(index)
        ):
            return False  # a heading
        if parse.get_source(index):
            is_addressed = self.is_in_full_sentence or INFORMAL in parse.formalities
            return is_addressed and parse.has_source_imperative(index)
        return (
            self.is_in_full_sentence
            and INFORMAL in parse.formalities
            and self.key not in lexicon.MOSTLY_NOUNS
        )

    @property
    def previous_conjunct_index(self) -> int | None:
        """The index before the "et", "ou" or comma that precedes it."""
        return self.start - 2 if self.parse.get_key(self.start - 1) in ("et", "ou", ",") else None
