"""Sentences as ranges of morphemes, and the positions in them where a clause can end."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from teinei.languages.ja import lexicon
from teinei.languages.ja.lexicon import CLOSING_PARENTHESES, COMMAS, TERMINATORS
from teinei.languages.ja.morphology.morphemes import PADDING_COUNT, Morpheme, join_tokens

MAX_LOOKAROUND_TOKENS = 60
"""Bounds every search along a sentence, which keeps the time linear."""
_CLAUSE_PUNCTUATION = COMMAS | TERMINATORS


class Position(Enum):
    END = auto()
    """The end of a sentence."""
    LINK = auto()
    """Before が, けど or から."""
    PAUSE = auto()
    """Before a comma, a space or a line break, which may also separate a relative clause from its noun."""
    QUOTED = auto()
    """Before the と or って of speech that is reported without quotation marks."""
    INNER = auto()


@dataclass(slots=True)
class Sentence:
    """The tokens from index `first` up to, but not including, `stop`."""

    tokens: list[Morpheme]
    """Those of the whole text."""
    first: int
    stop: int

    @property
    def start(self) -> int:
        """The character offset of its first token."""
        return self.tokens[self.first].start

    def get_preceding(self, index: int) -> list[Morpheme]:
        return self.tokens[max(self.first, index - MAX_LOOKAROUND_TOKENS) : index]

    def get_lookahead_range(self, index: int) -> range:
        return range(index, min(self.stop, index + MAX_LOOKAROUND_TOKENS))

    def get_lookbehind_range(self, index: int) -> range:
        """The indices before `index`, nearest first. The first token is left out, as it is no particle."""
        return range(index - 1, max(self.first, index - MAX_LOOKAROUND_TOKENS), -1)

    def get_span(self, first: int, last: int) -> tuple[int, int]:
        """The character offsets of the tokens from index `first` to `last`."""
        return self.tokens[first].start, self.tokens[last].end

    def has_subject_before(self, index: int) -> bool:
        """が marks a subject in the same clause."""
        for token in reversed(self.get_preceding(index)):
            if token.text in COMMAS or is_conjunctive_particle(token):
                break
            if token.text == "が":
                return True
        return False

    def classify_position(self, index: int) -> Position:
        """The kind of position that lies before the token at `index`."""
        tokens = self.tokens
        token = tokens[index]
        sign = token.text[:1]
        if self._is_quotative(index + (sign in _CLAUSE_PUNCTUATION)):
            return Position.QUOTED
        if sign in TERMINATORS and tokens[index + 1].text == "」" and tokens[index + 2].text == "と":
            return Position.QUOTED  # the quotation opened in an earlier segment
        if not sign or sign in TERMINATORS or token.text in lexicon.LAUGHTER:
            return Position.END
        if token.text == "ー" and not tokens[index + 1].text.isalpha():
            return Position.END
        if token.subpos == "接続助詞" and (
            token.lemma in lexicon.LINKING_PARTICLES or self._is_final_shi(index)
        ):
            return Position.LINK
        if not sign.isalnum() and sign not in lexicon.JOINING_SIGNS:
            return self._classify_sign(index)
        return Position.PAUSE if token.start > tokens[index - 1].end else Position.INNER

    def is_new_sentence_at(self, index: int) -> bool:
        """What follows the pause at `index` cannot be the noun of a relative clause: 、でも…, 、私は…."""
        tokens = self.tokens
        index += tokens[index].text in COMMAS
        token = tokens[index]
        if token.text in ("", "・") or token.pos == "感動詞" or token.start > tokens[index - 1].end + 1:
            return True
        if token.pos == "代名詞":
            return tokens[index + 1 + (tokens[index + 1].pos == "接尾辞")].text in ("は", "も", "って")
        return join_tokens(tokens[index : index + 3]).startswith(lexicon.SENTENCE_OPENERS)

    def has_quotative_after(self, index: int) -> bool:
        """A later と言う may embed the clause that ends at `index`."""
        return any(
            self._is_quotative(later) and self.tokens[later - 1].form
            for later in self.get_lookahead_range(index)
        )

    def is_inside_reported_speech(self, index: int) -> bool:
        """Commas may separate the sentences of unquoted speech: 嫌だ、帰ろう、と言った."""
        tokens = self.tokens
        for later in self.get_lookahead_range(index):
            if tokens[later].text == "と" and tokens[later - 1].text in COMMAS and self._is_quotative(later):
                return True
        return False

    def _classify_sign(self, index: int) -> Position:
        sign = self.tokens[index].text[0]
        if sign in COMMAS or (sign in lexicon.CODE_SIGNS and self._starts_latin_word(index)):
            return Position.PAUSE
        if sign in lexicon.OPENING_PARENTHESES and not self._is_final_parenthesis(index):
            return Position.INNER
        if sign in CLOSING_PARENTHESES and self.tokens[index + 1].pos in ("名詞", "助詞", "助動詞"):
            return Position.INNER
        return Position.END

    def _starts_latin_word(self, index: int) -> bool:
        """The sign at `index` belongs to an option or an identifier after a space: --force, <name>."""
        previous, sign, following = self.tokens[index - 1 : index + 2]
        return (
            previous.end < sign.start
            and sign.end == following.start
            and following.text[:1].encode().isalnum()
        )

    def _is_final_shi(self, index: int) -> bool:
        """A reason that ends the sentence carries its style: 明日は休みだし。"""
        return self.tokens[index].text == "し" and self.tokens[index + 1].text[:1] in TERMINATORS

    def _is_quotative(self, index: int) -> bool:
        tokens = self.tokens
        if tokens[index].text not in ("と", "って") or tokens[index].subpos == "接続助詞":
            return False
        previous, following = tokens[index - 1], tokens[index + 1]
        if previous.pos == "補助記号":
            return previous.text[:1] in _CLAUSE_PUNCTUATION and following.text not in ("は", "いう")
        return following.lemma in lexicon.REPORTING_VERBS and following.text != "いう"

    def _is_final_parenthesis(self, index: int) -> bool:
        """Nothing but a terminator follows the parenthesis that opens at `index`."""
        tokens = self.tokens
        if tokens[index + 1].text in lexicon.LAUGHTER:
            return True
        for later in self.get_lookahead_range(index):
            if tokens[later].text[:1] in CLOSING_PARENTHESES:
                return later + 1 == self.stop or tokens[later + 1].text[:1] in TERMINATORS
        return False


def split_sentences(text: str, tokens: list[Morpheme]) -> Iterator[Sentence]:
    first, token_count = 0, len(tokens) - PADDING_COUNT
    for index in range(token_count):
        token, following = tokens[index], tokens[index + 1]
        is_terminator = token.text[0] in TERMINATORS and not (
            token.text == "." and following.text[:1].isascii() and following.start == token.end
        )
        if (
            is_terminator
            or index == token_count - 1
            or (following.start > token.end and "\n" in text[token.end : following.start])
        ):
            yield Sentence(tokens, first, index + 1)
            first = index + 1


def is_conjunctive_particle(token: Morpheme) -> bool:
    """It ends a clause that may have a subject of its own, which て does not."""
    return token.subpos == "接続助詞" and not token.is_te


def has_modifier(tokens: list[Morpheme], index: int) -> bool:
    """A genitive or a relative clause precedes the token at `index`, which is therefore a noun."""
    return tokens[index - 1].text == "の" or tokens[index - 1].form.startswith("連体形")
