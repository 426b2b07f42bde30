"""The English source as three sequences of slots: its clause subjects, its possessives and its objects."""

from functools import lru_cache
from typing import NamedTuple

from teinei.english.analysis import SourceAnalysis
from teinei.english.lexicon import (
    ALL_VERBS,
    NOUN_LIKE_VERBS,
)
from teinei.english.slot_lexicon import (
    ADDRESS_PERSONS,
    ADVERBS,
    AUXILIARIES,
    BE_CONTRACTIONS,
    CAUSATIVES,
    CLAUSE_BREAKS,
    DETERMINERS,
    DISCOURSE_MARKERS,
    FRONTED_CLAUSE_OPENERS,
    IMPERATIVE_SUBJECT,
    IRREGULAR_VERBS,
    LISTENER,
    LY_ADJECTIVES,
    NON_NOUNS,
    OBJECT_PRONOUNS,
    OPINION_NOUNS,
    PLURAL,
    POSSESSIVE_PRONOUNS,
    PREPOSITIONS,
    SEMI_AUXILIARIES,
    SPEAKER,
    SUBJECT_PRONOUNS,
    SUBJECTLESS_VERBS,
    THIRD_PERSON,
)
from teinei.english.stems import can_be_base_verb, list_stems
from teinei.english.word_sequence import MAX_CLAUSE_TOKENS, MAX_VERB_GROUP_TOKENS, WordSequence


class Slot(NamedTuple):
    """One subject, possessive or object."""

    person: str
    offset: int
    word: str
    verbs: frozenset[str] = frozenset()
    """The stems of the lexical verb."""
    auxiliaries: frozenset[str] = frozenset()
    is_question: bool = False
    is_certain: bool = True
    is_implied: bool = False
    """The English has no verb, so the slot pairs only with a verb of its meaning: "your thoughts"."""

    @property
    def is_neuter(self) -> bool:
        return self.word == "it"

    @property
    def is_standard_you(self) -> bool:
        return self.word == "you"


class Slots(NamedTuple):
    clauses: list[Slot]
    possessives: list[Slot]
    objects: list[Slot]


def find_slots(source: SourceAnalysis, known_verbs: frozenset[str]) -> Slots:
    """The slots of `source`. `known_verbs` has the base forms of the words that count as verbs."""
    return _parse_slots(source.text, known_verbs)


@lru_cache(maxsize=16)
def _parse_slots(text: str, known_verbs: frozenset[str]) -> Slots:
    return _SlotParser(text, known_verbs).parse_words()


class _SlotParser(WordSequence):
    def __init__(self, text: str, known_verbs: frozenset[str]) -> None:
        super().__init__(text, known_verbs)
        self.slots = Slots([], [], [])
        self.consumed_indices: set[int] = set()
        self.previous_clause: Slot | None = None
        """The last clause of this sentence whose person is certain."""
        self.sentence_start = 0

    def parse_words(self) -> Slots:
        is_initial = True
        for index, word in enumerate(self.words[: len(self.offsets)]):
            if word in CLAUSE_BREAKS:
                is_initial = True
                if word not in ",(":
                    self.previous_clause, self.sentence_start = None, index + 1
                continue
            self.parse_word(index, word, is_initial)
            is_initial = (
                word in DISCOURSE_MARKERS
                or (word.endswith("ly") and word not in LY_ADJECTIVES and index not in self.consumed_indices)
            ) and (is_initial or word in ("please", "and", "or", "then", "so", "but"))
        return self.slots

    def parse_word(self, index: int, word: str, is_initial: bool) -> None:
        if word == "have" and self.is_wish(index):
            self.add_clause(IMPERATIVE_SUBJECT, index, index)
        elif index == self.sentence_start and (person := self.find_omitted_subject(index)):
            self.add_clause(person, index, index, is_certain=person == LISTENER)
        elif word in SUBJECT_PRONOUNS:
            self.parse_pronoun(index, word)
        elif word in POSSESSIVE_PRONOUNS and not self.is_object_her(index):
            self.add_possessive(index, word)
        elif word in OBJECT_PRONOUNS:
            self.add_object(index, THIRD_PERSON)
        elif word == "about" and self.words[index - 1] in ("what", "how"):
            self.add_implied_clause(index, "say", "think")
        elif index not in self.consumed_indices and word not in DISCOURSE_MARKERS:
            if word in AUXILIARIES:
                self.parse_auxiliary(index, word, is_initial)
            else:
                self.parse_content_word(index, word, is_initial)

    def find_omitted_subject(self, index: int) -> str | None:
        """The person of "Already have an account?" and of "Displays the list", which start at `index`."""
        word, following = self.words[index : index + 2]
        if self.question_flags[index]:
            is_verb = (
                following in ("have", "got")
                or following.endswith(("ing", "ed"))
                or self.is_base_verb(index + 1)
            )
            is_progressive = word.endswith("ing") and not list_stems(word).isdisjoint(ALL_VERBS)
            has_finite_verb = not AUXILIARIES.keys().isdisjoint(self.list_clause_words(index + 2))
            is_listener = (word in ("already", "still", "not") and is_verb) or (
                is_progressive and not has_finite_verb
            )
            return LISTENER if is_listener and self.is_question_clause(index) else None
        is_description = (
            word.endswith("s")
            and word not in ALL_VERBS
            and word not in SUBJECTLESS_VERBS
            and not list_stems(word).isdisjoint(ALL_VERBS)
            and (following in DETERMINERS or following in ("you", "all", "whether"))
        )
        return THIRD_PERSON if is_description and (following != "you" or word in CAUSATIVES) else None

    def add_possessive(self, index: int, word: str) -> None:
        self.slots.possessives.append(Slot(POSSESSIVE_PRONOUNS[word], self.offsets[index], word))
        following = self.words[index + 1]
        if word == "your" and following in OPINION_NOUNS:
            self.add_implied_clause(index, "think")
        elif word == "your" and (following.endswith("ing") or following in NON_NOUNS):
            self.add_implied_clause(index, "be", *list_stems(following))  # a misspelt "you're"

    def add_implied_clause(self, index: int, *verbs: str) -> None:
        offset, is_question = self.offsets[index], self.question_flags[index]
        self.slots.clauses.append(
            Slot(LISTENER, offset, "", frozenset(verbs), is_question=is_question, is_implied=True)
        )

    def parse_pronoun(self, index: int, word: str) -> None:
        person = SUBJECT_PRONOUNS[word]
        if self.is_wish(index + 1):
            self.add_object(index, person)
        elif word in ("you", "it", "u", "ya") and self.is_object(index):
            self.add_object(index, person)
            following = self.words[index + 1]
            if person == LISTENER and (following == "to" or following in self.known_verbs):
                # "I want you to go" is translated by a finite clause.
                self.add_clause(person, index, index + 1 + (following == "to"), is_certain=False)
        else:
            self.add_clause(person, index, index + 1)

    def add_object(self, index: int, person: str) -> None:
        is_direct = self.words[index - 1] not in PREPOSITIONS
        verbs = list_stems(self.words[index - (1 if is_direct else 2)])
        self.slots.objects.append(
            Slot(person, self.offsets[index], self.words[index], verbs, is_certain=is_direct)
        )

    def is_coordinated(self, index: int) -> bool:
        return self.words[index - 1] in ("and", "or", "but") and self.previous_clause is not None

    def parse_auxiliary(self, index: int, word: str, is_initial: bool) -> None:
        """Parse an auxiliary that no subject pronoun precedes."""
        following = self.get_word_after_negation(index)
        if following in SUBJECT_PRONOUNS and not (
            following == "it" and is_initial and word in ("do", "have")
        ):
            return
        if (
            is_initial
            and word in ("do", "don", "dont", "be", "have")
            and not self.is_question_clause(index)
            and following != "to"
        ):
            self.parse_initial_verb(index, word)
        elif self.is_coordinated(index):
            self.add_coordinated_clause(index)
        elif self.is_elliptical_question(index):
            self.add_clause(LISTENER, index, index)
        elif (
            self.words[index - 1] != "to"
            and word not in ("be", "been", "being", "able")
            and (not is_initial or self.question_flags[index] or AUXILIARIES[word] == "be")
        ):
            self.add_clause(THIRD_PERSON, index, index, is_certain=word not in ("'s", "have", "do"))

    def is_elliptical_question(self, index: int) -> bool:
        """A negated auxiliary starts the question, and a verb follows it: "Didn't get the code?"."""
        return (
            self.question_flags[index]
            and index - self.sentence_start == (self.words[index - 1] == "still")
            and self.words[index + 1] == "t"
            and AUXILIARIES[self.words[index]] in ("do", "can", "have")
            and self.words[index] not in ("doesn", "hasn")
            and not list_stems(self.words[index + 2]).isdisjoint(ALL_VERBS)
        )

    def parse_content_word(self, index: int, word: str, is_initial: bool) -> None:
        preceding = self.words[index - 1]
        if word == "let" and self.words[index + 1] in ("'s", "us"):
            self.add_clause(PLURAL, index, index + 2)
        elif is_initial and (self.is_base_verb(index) or word in SUBJECTLESS_VERBS or preceding == "please"):
            self.parse_initial_verb(index, word, is_certain=not self.is_subject_noun(index))
        elif (is_initial and word in NOUN_LIKE_VERBS and not self.is_subject_noun(index)) or (
            is_initial and self.get_word_after_negation(index) in DETERMINERS and can_be_base_verb(word)
        ):
            self.parse_initial_verb(index, word, is_certain=False)
        elif not (
            word.endswith("ing") or preceding in DETERMINERS or preceding in PREPOSITIONS
        ) and self.is_verb(word):
            self.parse_verb(index, word, is_initial)

    def parse_verb(self, index: int, word: str, is_initial: bool) -> None:
        """Parse a known verb that no subject pronoun precedes."""
        if self.is_coordinated(index):
            self.add_coordinated_clause(index)
        elif is_initial and self.question_flags[index] and not word.endswith("s"):
            self.add_clause(LISTENER, index, index, is_certain=False)
        elif word not in self.known_verbs:
            self.add_clause(THIRD_PERSON, index, index, is_certain=False)
        elif index - 1 not in self.consumed_indices:
            # "To add a file click here" has a main clause without its comma. Otherwise: "people want".
            is_imperative = (
                self.words[self.sentence_start] in FRONTED_CLAUSE_OPENERS
                or self.get_word_after_negation(index) == "your"
            )
            self.add_clause(IMPERATIVE_SUBJECT if is_imperative else PLURAL, index, index, is_certain=False)

    def add_coordinated_clause(self, index: int) -> None:
        assert self.previous_clause is not None
        person = self.previous_clause.person
        if not self.previous_clause.verbs.isdisjoint(("allow", "let")) and self.has_object_agent(index):
            self.add_clause(THIRD_PERSON, index, index)
        else:
            self.add_clause(person, index, index, is_certain=person == IMPERATIVE_SUBJECT)

    def has_object_agent(self, index: int) -> bool:
        """The verb at `index` continues the infinitive of "Allow this app to set alarms and"."""
        words = self.words[max(self.sentence_start, index - MAX_CLAUSE_TOKENS) : index]
        return "to" in words[3:] and "," not in words and "you" not in words

    def parse_initial_verb(self, index: int, word: str, is_certain: bool = True) -> None:
        """A clause-initial verb is an imperative, unless it shares the subject of the previous clause."""
        preceding, previous = self.words[index - 1], self.previous_clause
        conjunction = self.words[index - 2] if preceding in ("also", "then") else preceding
        is_joined = previous is not None and (
            conjunction in ("and", "or") or (conjunction, preceding) == ("but", "also")
        )
        is_subjectless = word in SUBJECTLESS_VERBS and self.words[index + 1] not in ("on", "yourself")
        if is_subjectless and not self.question_flags[index]:
            self.add_clause(THIRD_PERSON if word.endswith("s") else SPEAKER, index, index, is_certain=False)
        elif (
            is_joined
            and previous
            and (previous.person != THIRD_PERSON or previous.auxiliaries - {"be", "have"})
        ):
            self.add_coordinated_clause(index)
        elif self.is_question_clause(index) and preceding != "please":
            self.add_clause(LISTENER, index, index, is_certain=False)
        else:
            is_certain &= self.words[index + 1] != "of"  # "Talk of glory is early"
            follows_address = previous is None or previous.person in ADDRESS_PERSONS
            is_certain &= follows_address or not (is_joined or preceding == ",")
            self.add_clause(IMPERATIVE_SUBJECT, index, index, is_certain)

    def add_clause(self, person: str, index: int, group_start: int, is_certain: bool = True) -> None:
        """Add a clause with its subject or first verb at `index`, and its verb group at `group_start`."""
        words = self.words
        verbs, auxiliaries = self.consume_verb_group(group_start)
        if words[index] in BE_CONTRACTIONS:
            auxiliaries.add("be")
        inverted_word = words[index - 1 - (words[index - 1] == "t")]
        if group_start > index and inverted_word in AUXILIARIES:
            auxiliaries.add(AUXILIARIES[inverted_word])
        if verbs.isdisjoint(self.known_verbs) and not any(verb.endswith("ing") for verb in verbs):
            verbs |= auxiliaries & {"be", "have"} or auxiliaries & ({"do"} if not verbs else set())
        slot = Slot(
            person,
            self.offsets[index],
            words[index],
            verbs,
            frozenset(auxiliaries - {"do"}),
            self.question_flags[index],
            is_certain and bool(verbs or auxiliaries),
        )
        self.slots.clauses.append(slot)
        if is_certain:
            self.previous_clause = slot

    def consume_verb_group(self, start: int) -> tuple[frozenset[str], set[str]]:
        """Return the stems of the lexical verb, and the auxiliaries before it."""
        auxiliaries: set[str] = set()
        for index in range(start, min(start + MAX_VERB_GROUP_TOKENS, len(self.offsets))):
            word = self.words[index]
            if word in CLAUSE_BREAKS or word in SUBJECT_PRONOUNS or (word in DETERMINERS and word != "no"):
                break
            self.consumed_indices.add(index)
            if word in AUXILIARIES:
                auxiliaries.add(AUXILIARIES[word])
            elif word in SEMI_AUXILIARIES and self.words[index + 1] == "to":
                auxiliaries.add(SEMI_AUXILIARIES[word])
            elif not (
                word in ADVERBS or word == "to" or (word.endswith("ly") and word not in self.known_verbs)
            ):
                return list_stems(word) | self.consume_get_complement(index), auxiliaries
        return frozenset(), auxiliaries

    def consume_get_complement(self, index: int) -> frozenset[str]:
        """The stems of the participle in "get lost", which names the action."""
        word, following = self.words[index : index + 2]
        if "get" not in list_stems(word) or not (following in IRREGULAR_VERBS or following.endswith("ed")):
            return frozenset()
        self.consumed_indices.add(index + 1)
        return list_stems(following)
