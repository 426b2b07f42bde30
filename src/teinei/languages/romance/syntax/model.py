"""The parse of a segment, and the interface through which a language takes part in it."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from teinei.english.analysis import SourceAnalysis
from teinei.english.slot_lexicon import ADDRESS_PERSONS
from teinei.grammar.analysis import Ambiguity, Analysis
from teinei.grammar.rule import Rule
from teinei.grammar.tokens import Token
from teinei.languages.romance.lexicon import (
    ADVERB,
    CLITIC,
    NAME,
    NEGATION,
    NON_FINITE_TENSES,
    ONLY_VERB,
    OPEN,
    PREPOSITION,
    SEPARATOR,
    SUBJUNCTIVE,
    TERMINATOR,
    VerbClasses,
    WordClasses,
    WordSet,
)
from teinei.languages.romance.morphology import Entry, Morphology, VerbForm
from teinei.types import Formality

_MAX_SKIPPED_TOKENS = 6


@dataclass(slots=True, eq=False)
class Pronoun:
    """A stressed pronoun, a possessive or a clitic that may refer to the listener."""

    index: int
    text: str
    role: str = ""
    formality: Formality | None = None
    """Set once it is known to be address."""


@dataclass(slots=True, eq=False)
class Verb:
    """A verb with its clitics, and the features of its clause."""

    index: int
    start: int
    """The index of its first proclitic, or else `index`."""
    entry: Entry
    forms: tuple[VerbForm, ...]
    clitics: list[Pronoun]
    is_finite: bool
    is_certain: bool
    """It cannot be a noun here."""
    sentence_index: int
    opener: str
    """The kind of token that opened its clause; OPEN if it follows another clause without one."""
    opener_word: str
    is_initial: bool
    """Only adverbs stand between the opener and the verb."""
    is_negated: bool
    subject: str | None
    subject_index: int | None
    """Set if its subject is a pronoun of address."""
    previous: "Verb | None"
    """The finite verb before it in the sentence."""
    lemma: str
    main_lemma: str
    """The lexical verb: *ayudar* in *puedo ayudar*."""
    passive_lemma: str = ""
    """The verb whose passive it forms: *pedir* in *pode ser pedida*."""
    is_question: bool = False
    has_please: bool = False
    """It is adjacent to "please"."""
    statement_form: VerbForm | None = None
    """Its interpretation as a statement or a question with the listener as subject."""
    imperative_form: VerbForm | None = None
    """Its interpretation as an imperative."""
    source_person: str | None = None
    """The person of the English clause that it translates."""
    matches_source_verb: bool = False
    """The English clause has a verb of the same meaning, so the alignment is not merely positional."""
    is_source_certain: bool = False
    """The person of the English clause is explicit."""
    address_form: VerbForm | None = None
    """The chosen interpretation, if the listener is its subject."""
    is_imperative: bool = False
    formality: Formality | None = None

    @property
    def is_sentence_initial(self) -> bool:
        return self.is_initial and self.opener == TERMINATOR

    @property
    def is_subjunctive(self) -> bool:
        return bool(self.forms) and self.forms[0].tense == SUBJUNCTIVE

    @property
    def follows_address(self) -> bool:
        """The listener is the subject of the previous finite verb."""
        return self.previous is not None and self.previous.address_form is not None

    @property
    def has_other_source_subject(self) -> bool:
        """The English clause certainly has a subject other than the listener."""
        return (
            self.is_source_certain and self.matches_source_verb and self.source_person not in ADDRESS_PERSONS
        )

    def has_clitic(self, clitics: WordSet) -> bool:
        return bool(self.clitics) and not clitics.isdisjoint([clitic.text for clitic in self.clitics])

    def get_formality(self, form: VerbForm, is_imperative: bool) -> Formality | None:
        """The formality of `form` as address. None if both persons share it (the Italian subjunctive)."""
        if not is_imperative and (form.lemma, form.tense, 5 - form.person) in self.forms:
            return None
        return Formality.FORMAL if form.person == 3 else Formality.INFORMAL

    def mark_as_address(self, is_imperative: bool) -> None:
        """Choose the interpretation that `is_imperative` names, or else the only one that the verb has."""
        self.is_imperative = self.imperative_form is not None and (
            is_imperative or self.statement_form is None
        )
        self.address_form = self.imperative_form if self.is_imperative else self.statement_form
        if self.address_form:
            self.formality = self.get_formality(self.address_form, self.is_imperative)


@dataclass(slots=True)
class ClauseState:
    """What the parser has seen of the current clause. `Verb` documents the fields that it copies."""

    opener: str
    opener_word: str
    subject: str | None = None
    subject_index: int | None = None
    verb: Verb | None = None
    is_initial: bool = True
    is_negated: bool = False
    is_governed: bool = False
    """A noun here follows a preposition or an infinitive, so it is no subject."""
    is_in_complement: bool = False
    compared_clause: "ClauseState | None" = None
    """The clause whose "more" or "less" this one completes, possibly without a verb."""
    antecedent_index: int | None = None
    """The last word of the noun phrase that a relative clause modifies."""
    previous: Verb | None = None
    """The last finite verb of the sentence."""


class Profile(ABC):
    """What the shared rules need to know about one language."""

    morphology: Morphology
    token_pattern: re.Pattern[str]
    has_free_clitic_position = False
    """A clitic may precede an infinitive, and follow any finite verb."""
    plural_verb_formality: Formality | None = None
    """The formality of the second person plural, if it has one."""
    is_reflexive_address = False
    """The stressed reflexive also means "you", whatever the subject is: *isto é para si*."""

    @abstractmethod
    def retag_homographs(self, analysis: "RomanceAnalysis") -> None:
        """Set the kind of each function word that has several."""

    @abstractmethod
    def can_be_imperative(self, verb: Verb, form: VerbForm) -> bool:
        """An imperative has this `form`, given the negation of `verb` and the position of its clitics."""

    def get_explicit_formality(self, analysis: "RomanceAnalysis", index: int) -> Formality | None:
        """The formality of a pronoun or possessive whose spelling shows it to be address."""
        key = analysis.get_key(index)
        if key in analysis.word_classes.informal:
            return Formality.INFORMAL
        return Formality.FORMAL if key in analysis.word_classes.formal else None

    def resolve_stressed_pronoun(self, analysis: "RomanceAnalysis", pronoun: Pronoun) -> "Referent | None":
        """The referent of a stressed pronoun that is also a third person, if the language has one."""
        return None

    def is_spurious_reflexive(self, clitic: str, next_clitic: str) -> bool:
        """The dative `clitic` has the form of a reflexive before `next_clitic`: *se lo*."""
        return False

    def is_label(self, analysis: "RomanceAnalysis", verb: Verb) -> bool:
        """The imperative `verb` names a command of an interface, and addresses no one."""
        return False


class Referent(Enum):
    LISTENER = auto()
    OTHER = auto()
    UNKNOWN = auto()


@dataclass(kw_only=True)
class RomanceAnalysis(Analysis):
    profile: Profile
    verb_classes: VerbClasses
    word_classes: WordClasses
    tokens: list[Token]
    keys: list[str]
    """The key of each token."""
    entries: list[Entry]
    kinds: list[str]
    """One for each token, and then a TERMINATOR, so that `kinds[i - 1]` and `kinds[i + 1]` always exist."""
    verbs: list[Verb] = field(default_factory=list)
    pronouns: list[Pronoun] = field(default_factory=list)
    """Stressed pronouns and possessives. Clitics belong to their verbs."""
    clitics: list[Pronoun] = field(default_factory=list)
    """The clitics of all `verbs`."""
    blocked_indices: set[int] = field(default_factory=set)
    """The tokens that are reported and not edited."""
    first_antecedent_index: int | None = None
    """The first noun or pronoun that a later verb or possessive could refer to."""
    first_name_index: int | None = None
    """The first proper name, "he" or "she"."""
    please_indices: set[int] = field(default_factory=set)
    grammar_formalities: set[Formality] = field(default_factory=set)
    """The formalities that grammar alone shows."""
    context_formalities: set[Formality] = field(default_factory=set)
    """The formalities of all address that was resolved before the current pass."""

    def get_key(self, index: int) -> str:
        """The key of the token at `index`, or "" outside the text."""
        return self.keys[index] if 0 <= index < len(self.keys) else ""

    def get_source(self, index: int) -> SourceAnalysis | None:
        """The English of the sentence around the token at `index`."""
        return self.input.get_source_at(self.tokens[index].start)

    def skip_kinds(self, index: int, kinds: tuple[str, ...], step: int = 1) -> int:
        """The first index from `index` on whose token has none of `kinds`, within _MAX_SKIPPED_TOKENS."""
        limit = index + step * _MAX_SKIPPED_TOKENS
        while index != limit and self.kinds[index] in kinds:
            index += step
        return index

    def retag_as_verb(self, index: int) -> None:
        self.kinds[index] = OPEN
        self.entries[index] = self.profile.morphology.create_verb_entry(self.tokens[index].key)

    def add_ambiguity(self, rule: Rule, index: int, formality: Formality | None) -> None:
        token = self.tokens[index]
        self.ambiguities.append(Ambiguity(token.start, token.end, rule.localize(self.input.lang), formality))

    def is_proper_noun(self, index: int) -> bool:
        """A name, a number or a placeholder."""
        return self.kinds[index] == NAME or (self.kinds[index] == OPEN and self.tokens[index].text.istitle())

    def is_name(self, index: int) -> bool:
        """A capitalised word whose position does not explain the capital, or that the dictionary lacks."""
        token = self.tokens[index]
        return token.text.istitle() and (
            self.kinds[index - 1] not in (TERMINATOR, SEPARATOR)
            or token.key not in self.profile.morphology.dictionary
        )

    def is_after_preposition(self, index: int) -> bool:
        return self.kinds[self.skip_kinds(index - 1, (NEGATION, ADVERB), -1)] == PREPOSITION

    def is_after_last_verb(self, index: int) -> bool:
        """The token before `index` is the last verb that has been parsed."""
        return bool(self.verbs) and self.verbs[-1].index == index - 1

    def is_before_finite_verb(self, index: int) -> bool:
        index = self.skip_kinds(index + 1, (ADVERB, NEGATION, CLITIC))
        if self.kinds[index] != OPEN or self.tokens[index].text.istitle():
            return False
        entry = self.entries[index]
        return (
            entry.nominality == ONLY_VERB
            and bool(entry.forms)
            and all(form.tense not in NON_FINITE_TENSES for form in entry.forms)
        )

    def is_beside_please(self, start: int, index: int) -> bool:
        """The tokens from `start` to `index` inclusive are adjacent to "please"."""
        return bool(self.please_indices) and (
            self.skip_kinds(start - 1, (SEPARATOR, NEGATION), -1) in self.please_indices
            or self.skip_kinds(index + 1, (SEPARATOR,)) in self.please_indices
        )

    def has_listener_subject(self, index: int) -> bool:
        """The listener is the subject of the finite verb before the token at `index`."""
        position = bisect_left(self.verbs, index, key=lambda verb: verb.index)
        verb = self.verbs[position - 1] if position else None
        if verb and not (verb.is_finite or verb.address_form):
            verb = verb.previous
        return verb is not None and verb.address_form is not None

    def has_antecedent(self, index: int) -> bool:
        return self.first_antecedent_index is not None and self.first_antecedent_index < index

    def is_after_name(self, index: int) -> bool:
        return self.first_name_index is not None and self.first_name_index < index

    def collect_formalities(self) -> set[Formality]:
        """The formalities of the address that has been resolved so far."""
        words: list[Verb | Pronoun] = [*self.verbs, *self.pronouns, *self.clitics]
        return {word.formality for word in words if word.formality is not None}

    @cached_property
    def verb_by_subject_index(self) -> dict[int, Verb]:
        """The verb of each pronoun of address that is a subject."""
        return {verb.subject_index: verb for verb in self.verbs if verb.subject_index is not None}

    @cached_property
    def verb_by_index(self) -> dict[int, Verb]:
        return {verb.index: verb for verb in self.verbs}

    @cached_property
    def is_conversation(self) -> bool:
        """The text has "please", a question or a first person, as a report seldom does."""
        return bool(self.please_indices) or any(
            verb.is_question
            or (verb.is_certain and verb.forms and all(form.person in (1, 4) for form in verb.forms))
            for verb in self.verbs
        )

    @cached_property
    def is_fragment(self) -> bool:
        """No sentence ends in the text, and it has no personal pronoun or verb."""
        has_terminator = any(
            token.text in ".!?…" and self.kinds[index] == TERMINATOR
            for index, token in enumerate(self.tokens)
        )
        has_second_person = any(
            verb.statement_form and verb.statement_form.person == 2 and not verb.imperative_form
            for verb in self.verbs
        )
        return not (has_terminator or has_second_person or self.pronouns or self.is_conversation)

    @cached_property
    def imperative_sentence_indices(self) -> set[int]:
        return {verb.sentence_index for verb in self.verbs if verb.is_imperative}
