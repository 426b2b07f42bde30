"""French tokens and sentences, and the parse in which the rules record the forms of address."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.analysis import Ambiguity, Analysis, AnalysisInput, Scope
from teinei.grammar.forms import AddressForm
from teinei.grammar.rule import Rule
from teinei.grammar.segmenter import SentenceRanges
from teinei.grammar.tokens import Token, tokenize_text
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import IL, ILS, find_finite_forms, is_adverb, is_infinitive, is_nominal
from teinei.text.markup import PLACEHOLDER
from teinei.types import Formality

FORMAL, INFORMAL = Formality.FORMAL, Formality.INFORMAL
MAX_LOOKAROUND_TOKENS = 40
"""Bounds every search, so that time stays linear in a sentence that never ends."""
_MAX_CLITICS = 5
_MAX_ADVERBS = 4

_ENCLITIC = (
    r"(?:t[-‑](?:il|elle|on)|je|tu|ils?|elles?|on|ce|moi|toi|les?|la|lui|leur|nous|vous|y|en)(?!\w)"
    r"|[mtl]['’ʼ](?=en\b|y\b)"
)
_TOKEN = re.compile(
    rf"d['’ʼ](?:abord|ailleurs)\b|(?:[cdjlmnst]|(?:lors|puis|quoi|jus)?qu)['’ʼ](?=\s?[\w\ufffc])"
    rf"|\w+(?:(?:[-‑](?!{_ENCLITIC})|['’ʼ]|(?-i:[.@](?=[a-z0-9])))\w+)*"
    rf"|(?<=\w)[-‑](?:{_ENCLITIC})|[\S\n]",
    re.IGNORECASE,
)
_NON_BULLET_SIGNS = lexicon.SENTENCE_ENDS | lexicon.CLOSING_SIGNS | frozenset("«“([,;:")
_TYPOGRAPHIC_SIGN = re.compile("[’ʼ‑]")


class Role(Enum):
    """The functions of a pronoun that later rules depend on."""

    STRESSED = auto()
    REFLEXIVE = auto()


@dataclass(slots=True, eq=False, kw_only=True)
class FrenchForm(AddressForm):
    """Its span omits the hyphen that attaches an enclitic."""

    index: int
    """The index of its first token."""
    role: Role | None = None

    def set_ambiguity(self, rule: Rule) -> None:
        self.ambiguity = Ambiguity(self.start, self.end, rule, self.formality, scope=Scope.SENTENCE)


@dataclass
class Parse(Analysis):
    """Every index counts tokens."""

    tokens: list[Token] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    forms: dict[int, FrenchForm] = field(default_factory=dict)
    consumed_indices: set[int] = field(default_factory=set)
    """Tokens that a rule has analysed, as address or as something else."""
    subject_by_verb: dict[int, int] = field(default_factory=dict)
    """The index of *tu* or *vous* for each verb that has it as its subject."""
    imperative_indices: set[int] = field(default_factory=set)
    formalities: set[Formality] = field(default_factory=set)
    """Those of the certain forms so far."""

    def add_form(
        self,
        index: int,
        formality: Formality,
        rule: Rule,
        *replacements: str,
        ambiguity_rule: Rule | None = None,
        is_certain: bool = True,
        last_index: int | None = None,
        role: Role | None = None,
    ) -> None:
        """Record the tokens from `index` to `last_index`, by default one token, as a form of address."""
        last_index = index if last_index is None else last_index
        start, end = self.tokens[index].start + self.keys[index].startswith("-"), self.tokens[last_index].end
        sentence = self.find_sentence(index).start
        form = FrenchForm(
            start,
            end,
            formality,
            rule,
            replacements,
            is_certain=is_certain,
            sentence=sentence,
            index=index,
            role=role,
        )
        if ambiguity_rule:
            form.set_ambiguity(ambiguity_rule)
        if is_certain:
            self.formalities.add(formality)
        self.forms[index] = form
        self.consumed_indices.update(range(index, last_index + 1))

    def add_uncertain_form(self, index: int, formality: Formality, rule: Rule) -> None:
        """Report a token that may be address, without a marker or a replacement."""
        self.add_form(index, formality, rule, ambiguity_rule=rule, is_certain=False)

    def get_key(self, index: int) -> str:
        """The key of the token at `index`, or "" outside the text."""
        return self.keys[index] if 0 <= index < len(self.keys) else ""

    def is_word(self, index: int) -> bool:
        key = self.get_key(index)
        return key[:1].isalnum() or key == PLACEHOLDER

    def is_name(self, index: int) -> bool:
        """Capitalised in mid-sentence: Suez, Marie."""
        return self.tokens[index].text.istitle() and self.get_key(index - 1).isalpha()

    def is_line_continuation(self, index: int) -> bool:
        """The text starts at `index` in lower case, so the sentence may start on an earlier line."""
        return index == 0 and self.tokens[0].text.islower()

    def is_address_verb(self, index: int) -> bool:
        return index in self.subject_by_verb or index in self.imperative_indices

    def is_before_imperative(self, index: int) -> bool:
        """A conjunction or a comma joins a later informal imperative of the sentence to `index`."""
        for other in self.get_following(index):
            if self.keys[other] in lexicon.STRONG_BREAKS - {"("}:
                break
            if other in self.imperative_indices and self.forms[other].formality is INFORMAL:
                return self.get_key(self.find_link_index(self.find_clitic_start(other))) in lexicon.LINKS
        return False

    def is_after_condition(self, start: int) -> bool:
        """The main clause starts at `start`, after a condition or a purpose: si tu veux, pour finir,"""
        if self.get_key(start - 1) != ",":
            return False
        first = self.find_sentence(start).start
        if self.keys[first] != "pour":
            return self.keys[first] in lexicon.SUBORDINATORS or self.keys[first] == "afin"
        return self.keys[first + 1] in lexicon.QUE or is_infinitive(
            self.get_key(self.skip_clitics(first + 1))
        )

    def is_clause_start(self, index: int) -> bool:
        before = self.get_key(index - 1)
        if before in lexicon.INTERJECTIONS:
            is_initial = not self.is_word(index - 2) or self.keys[index - 2] in lexicon.CLAUSE_OPENERS
            return is_initial and not (before == "bon" and is_nominal(self.keys[index]))
        if before in lexicon.CLAUSE_OPENERS or (
            before in ("plaît", "plait") and self.get_key(index - 3) == "il"
        ):
            return True
        if before == PLACEHOLDER or before.isdigit():
            # A lower-case verb continues a placeholder, which is then its subject.
            is_subject = before == PLACEHOLDER and self.tokens[index].text.islower()
            return index - 1 == self.find_sentence(index).start and not is_subject
        if (self.get_key(index - 2), before) in lexicon.ADVERBIAL_PHRASES:
            return not self.is_word(index - 3) or self.keys[index - 3] in lexicon.COORDINATORS
        if before == ")":
            return self.skip_parenthesis(index - 1) in (index - 1, self.find_sentence(index).start)
        if before in lexicon.ADVERBS and before != "peu":  # ou bien, et surtout
            return self.get_key(self.skip_adverbs(index - 1, -1)) in ("ou", "et", "puis", "mais")
        return not self.is_word(index - 1) and before not in lexicon.CLAUSE_INTERNAL_SIGNS

    def is_conjunct(self, index: int) -> bool:
        """A stressed pronoun that is coordinated with another person: vous et votre sœur."""
        form = self.forms.get(index)
        return (
            form is not None
            and form.role is Role.STRESSED
            and not {self.get_key(index - 1), self.get_key(index + 1)}.isdisjoint(("et", "ou", "ni"))
        )

    def skip_clitics(self, index: int) -> int:
        """The index of the verb whose pronouns and *ne* start at `index`."""
        end = index
        while end < index + _MAX_CLITICS and self.get_key(end) in lexicon.CLITICS:
            end += 1
        return end

    def find_clitic_start(self, index: int) -> int:
        """The index at which the pronouns and *ne* before the verb at `index` start."""
        start = index
        while start > index - _MAX_CLITICS and self.get_key(start - 1) in lexicon.CLITICS:
            start -= 1
        return start

    def skip_adverbs(self, index: int, step: int = 1) -> int:
        end = index
        while abs(end - index) < _MAX_ADVERBS and is_adverb(self.get_key(end)):
            end += step
        return end

    def skip_parenthesis(self, index: int) -> int:
        """The index of the "(" that the token at `index` closes, or else `index`."""
        if self.keys[index] != ")":
            return index
        return next((other for other in self.get_preceding(index) if self.keys[other] == "("), index)

    def find_link_index(self, start: int) -> int:
        """The index before the adverbs that precede `start`: *et* ensuite signe."""
        return self.skip_adverbs(start - 1, -1)

    def find_infinitive_index(self, start: int) -> int:
        """The index after the negation, adverbs and pronouns at `start`: ne pas vous *garer*."""
        return self.skip_clitics(self.skip_adverbs(self.skip_clitics(start)))

    def find_predicate_index(self, verb_index: int) -> int:
        """The index after a verb, its inverted *vous* and its adverbs: êtes-vous bien *prêt*."""
        return self.skip_adverbs(verb_index + 1 + (self.get_key(verb_index + 1) == "-vous"))

    @cached_property
    def _sentence_ranges(self) -> SentenceRanges:
        terminator_indices = [
            index
            for index, key in enumerate(self.keys)
            if key in lexicon.SENTENCE_ENDS
            and not (key == "." and self.get_key(index - 1) in lexicon.ABBREVIATIONS)
        ]
        # A list marker ends a sentence of its own, so that an item starts with its first word.
        starts = [0, *(index + 1 for index in terminator_indices)]
        marker_indices = [end for start in starts if (end := self._find_list_marker(start)) is not None]
        return SentenceRanges(sorted(terminator_indices + marker_indices), len(self.keys))

    def _find_list_marker(self, start: int) -> int | None:
        """The index of the last token of a bullet, a dash, an emoji or "b)" at `start`."""
        key = self.get_key(start)
        if self.get_key(start + 1) == ")" and len(key) <= 2 and key.isalnum():
            return start + 1
        is_sign = len(key) == 1 and not self.is_word(start) and key not in _NON_BULLET_SIGNS
        return start if is_sign else None

    def find_sentence(self, index: int) -> range:
        """The indices of the sentence around `index`, without its terminator."""
        return self._sentence_ranges.find_range(index)

    def get_preceding(self, index: int) -> range:
        """The indices before `index` in its sentence, nearest first."""
        return range(index - 1, max(self.find_sentence(index).start, index - MAX_LOOKAROUND_TOKENS) - 1, -1)

    def get_following(self, index: int) -> range:
        return range(index + 1, min(self.find_sentence(index).stop, index + MAX_LOOKAROUND_TOKENS))

    def get_terminator(self, index: int) -> str:
        return self.get_key(self.find_sentence(index).stop)

    def get_source(self, index: int) -> SourceAnalysis | None:
        return self.input.get_source_at(self.tokens[index].start)

    def has_source_imperative(self, index: int) -> bool:
        source = self.get_source(index)
        return source is not None and source.has_imperative

    def find_nearby_formalities(self, index: int) -> set[Formality]:
        """Those of the other certain forms in the sentence around `index`."""
        forms = map(self.forms.get, (*self.get_preceding(index), *self.get_following(index)))
        return {form.formality for form in forms if form and form.is_certain}


def create_parse(analysis_input: AnalysisInput) -> Parse:
    """Tokenise the text. Tokens have ASCII apostrophes and hyphens."""
    text = analysis_input.text
    plain_text = _TYPOGRAPHIC_SIGN.sub(lambda sign: "-" if sign[0] == "‑" else "'", text)
    tokens = tokenize_text(plain_text, _TOKEN)
    if "\n" in text:
        tokens = list(_drop_soft_line_breaks(tokens))
    return Parse(analysis_input, tokens=tokens, keys=[token.key for token in tokens])


def _drop_soft_line_breaks(tokens: list[Token]) -> Iterator[Token]:
    """A line break inside a sentence only wraps it. Lines that all start in lower case are a list."""
    is_prose = False
    for index, token in enumerate(tokens):
        if token.key != "\n":
            is_prose = is_prose or token.text[0].isupper()
            yield token
            continue
        before = tokens[index - 1].key if index else ""
        is_continued = index + 1 < len(tokens) and tokens[index + 1].text[0].islower() and before != ":"
        is_incomplete = before in lexicon.NON_IMPERATIVE_GOVERNORS or before in lexicon.CLITICS
        if not (is_continued and (is_prose or is_incomplete)):
            is_prose = False
            yield token


def is_third_person_verb(parse: Parse, index: int) -> bool:
    word = parse.get_key(index)
    if index in parse.forms or word in ("plaît", "plait", "importe") or not find_finite_forms(word, IL, ILS):
        return False
    return word in ("est", "a") or not is_nominal(word)
