"""One pass over the tagged tokens that finds each verb with its clitics and its subject.

A clause boundary depends on the verbs that have been found, so the parser splits clauses as it goes.
"""

from itertools import zip_longest

from teinei.languages.romance.lexicon import (
    ADVERB,
    APOLOGY_VERBS,
    ARTICLE,
    ATTENTION_VERBS,
    CLITIC,
    COMPARATIVES,
    COMPLEMENTIZER,
    COORDINATOR,
    CORRELATIVE_ADVERBS,
    DEGREE_WORDS,
    DETERMINER,
    DISJUNCTIONS,
    DISTANT_NOUN,
    EMBEDDING_KINDS,
    NAME,
    NEGATION,
    NEGATIVE_COORDINATORS,
    NOUN,
    NOUN_OPENERS,
    OCCASION_CONJUNCTIONS,
    OPEN,
    PASSIVE_AUXILIARIES,
    PERSONAL_INFINITIVE,
    PREPOSITION,
    PRESENT,
    PRONOUN,
    QUESTION_WORD,
    SEPARATOR,
    SUBORDINATOR,
    TERMINATOR,
    YOU,
)
from teinei.languages.romance.rules.homographs.category import is_before_infinitive
from teinei.languages.romance.syntax.model import ClauseState, RomanceAnalysis, Verb
from teinei.languages.romance.syntax.subjects import infer_subjects
from teinei.languages.romance.syntax.verb_parser import VerbParser

_MAX_CORRELATIVE_DISTANCE = 10
_NOMINAL_KINDS = frozenset((OPEN, NAME, *NOUN_OPENERS))


class ClauseParser(VerbParser):
    def __init__(self, analysis: RomanceAnalysis) -> None:
        super().__init__(analysis)
        self.outer_state: tuple[ClauseState, Verb | None] | None = None
        """The clause and the last verb before an open parenthesis."""

    def parse_tokens(self) -> None:
        """Fill `analysis.verbs`, and the indices of the first antecedent and the first name."""
        entries, kinds, verb_index = self.analysis.entries, self.kinds, -1
        for index, entry in enumerate(entries):
            if index <= verb_index:
                continue  # parsed with its first proclitic
            kind = kinds[index]
            if kind == ARTICLE:
                can_start_verb = kinds[index + 1] != OPEN or bool(entries[index + 1].forms)
            else:
                can_start_verb = bool(entry.forms) if kind == OPEN else kind == CLITIC
            if can_start_verb and (verb := self.parse_verb(index)):
                verb_index = verb.index
            elif kind in _NOMINAL_KINDS:
                self._parse_nominal(index, kind)
            elif kind == PREPOSITION:
                self.clause.is_governed, self.clause.is_initial = True, False
            elif kind != ADVERB:
                self._parse_function_word(index, kind)
            elif self.clause.is_initial and self._is_correlative_opener(index):
                self.clause = ClauseState(SUBORDINATOR, self.analysis.get_key(index))
        infer_subjects(self.analysis)

    def _is_correlative_opener(self, index: int) -> bool:
        """Each half of *più spendi, più guadagni* is a statement."""
        return (
            self.analysis.keys[index] in CORRELATIVE_ADVERBS
            and (
                (self.kinds[index - 1] == TERMINATOR and self._is_repeated(index))
                or (self.last_verb is not None and self.last_verb.opener_word in CORRELATIVE_ADVERBS)
            )
            and self.kinds[index + 1] == OPEN
            and any(form.tense == PRESENT for form in self.analysis.entries[index + 1].forms)
        )

    def _is_repeated(self, index: int) -> bool:
        following_tokens = self.analysis.tokens[index + 2 : index + _MAX_CORRELATIVE_DISTANCE]
        return any(token.key in CORRELATIVE_ADVERBS for token in following_tokens)

    def _parse_nominal(self, index: int, kind: str) -> None:
        analysis, clause = self.analysis, self.clause
        if kind == ARTICLE and self.kinds[index - 1] in (OPEN, NAME) and not clause.is_in_complement:
            clause.is_governed = False
        if (
            clause.is_initial
            and analysis.entries[index].participle_lemma
            and self.kinds[index + 1] in NOUN_OPENERS
        ):
            clause.is_governed = clause.is_in_complement = True  # terminada a instalação
        can_be_subject = (
            clause.verb is None and clause.subject in (None, DISTANT_NOUN) and not clause.is_governed
        )
        if (can_be_subject or clause.is_initial) and self._is_outside_clause(index, kind):
            return
        if can_be_subject:
            # A common noun without an article is seldom a subject: it continues the previous clause.
            is_bare = (
                kind == OPEN
                and clause.opener in (COORDINATOR, SEPARATOR)
                and analysis.tokens[index].text.islower()
            )
            clause.subject = DISTANT_NOUN if is_bare else NOUN
        if kind == OPEN and analysis.first_name_index is None and analysis.is_name(index):
            self._record_name(index)
        clause.is_initial = False

    def _is_outside_clause(self, index: int, kind: str) -> bool:
        """The word at `index` heads a relative clause (*o que*) or starts an adverbial (*esta semana*)."""
        analysis = self.analysis
        return (
            kind in (ARTICLE, DETERMINER) and self.kinds[index + 1] == COMPLEMENTIZER
        ) or analysis.get_key(analysis.skip_kinds(index, NOUN_OPENERS)) in self.word_classes.time_nouns

    def _record_name(self, index: int) -> None:
        self._record_antecedent(index)
        if self.analysis.first_name_index is None:
            self.analysis.first_name_index = index

    def _parse_function_word(self, index: int, kind: str) -> None:
        word = self.analysis.keys[index]
        if kind == NEGATION:
            self.clause.is_negated = True
        elif kind in (PRONOUN, YOU):
            self._parse_pronoun(index, kind, word)
        elif kind == TERMINATOR:
            self._end_sentence(word)
        elif kind == SEPARATOR:
            self._parse_separator(word)
        elif kind == COORDINATOR:
            self._parse_coordinator(index, word)
        elif kind in EMBEDDING_KINDS:
            self._open_embedded_clause(index, kind, word)

    def _parse_coordinator(self, index: int, word: str) -> None:
        clause = self.clause
        if (
            clause.verb
            or clause.is_initial
            or clause.is_in_complement
            or self.analysis.entries[index - 1].forms
            or self.analysis.is_before_finite_verb(index)
            or (self.last_verb and self._is_before_verb_form(index))
        ):
            # "No salga ni pulse", "no salga o pulse": the negation extends to the second verb.
            is_negated = word in NEGATIVE_COORDINATORS or (
                word in DISJUNCTIONS and clause.verb is not None and clause.verb.is_negated
            )
            if clause.verb and clause.verb.is_finite and clause.is_in_complement:
                # "Non puoi entrare o uscire": the infinitive is a second complement, and no prohibition.
                is_negated = is_negated and not is_before_infinitive(self.analysis, index)
            starts_sentence = self.last_verb is None and clause.is_initial
            self.clause = ClauseState(
                TERMINATOR if starts_sentence else COORDINATOR, word, is_negated=is_negated
            )

    def _is_before_verb_form(self, index: int) -> bool:
        index = self.analysis.skip_kinds(index + 1, (ADVERB, NEGATION, CLITIC))
        return self.kinds[index] == OPEN and bool(self.analysis.entries[index].forms)

    def _parse_pronoun(self, index: int, kind: str, word: str) -> None:
        if word in self.word_classes.third_person_pronouns:
            self._record_name(index)
        if word in self.word_classes.obliques:
            return
        if self.kinds[index - 1] == PREPOSITION and not self._is_before_personal_infinitive(index):
            return
        start = self.analysis.skip_kinds(index - 1, (ADVERB,), -1) + 1  # the article of *o senhor* is one
        if self.analysis.is_after_last_verb(start) and not self.analysis.is_before_finite_verb(index):
            self._attach_postverbal_subject(start, index)
            return
        if self.clause.verb:
            self.clause = ClauseState(OPEN, "")
        self.clause.subject, self.clause.subject_index = kind, index if kind == YOU else None
        self.clause.is_initial = False

    def _attach_postverbal_subject(self, start: int, index: int) -> None:
        """*Come ha detto Lei* has its subject after the verb group, and *pode ajudar você* its object."""
        verb = self.clause.verb
        if verb is None or verb.subject is not None:
            return
        ends_group = (
            verb.main_lemma == self.analysis.verbs[-1].lemma
            and verb.main_lemma not in self.analysis.verb_classes.accusative
        )
        if verb.index != start - 1 and not ends_group:
            return
        if self.kinds[index] == YOU and any(form.person in (2, 3) for form in verb.forms):
            verb.subject, verb.subject_index = YOU, index
        elif self.analysis.get_key(index) in self.word_classes.third_person_pronouns:
            verb.subject = PRONOUN

    def _is_before_personal_infinitive(self, index: int) -> bool:
        """*Para você ver*: a pronoun after a preposition can be the subject of a personal infinitive."""
        next_index = self.analysis.skip_kinds(index + 1, (NEGATION, CLITIC))
        return self.kinds[next_index] == OPEN and self.analysis.entries[next_index].has_tense(
            PERSONAL_INFINITIVE
        )

    def _end_sentence(self, mark: str) -> None:
        if mark == "?":
            for verb, next_verb in zip_longest(self.question_candidates, self.question_candidates[1:]):
                # "Desculpe o atraso, já chegou?": only the clause after the comma asks.
                verb.is_question = not (
                    next_verb
                    and next_verb.opener in (SEPARATOR, *EMBEDDING_KINDS)
                    and self._is_preamble(verb)
                )
        self.question_candidates = []
        self.sentence_index += 1
        self.last_verb = self.pending_subject = self.pending_opener = self.outer_state = None
        self.clause = ClauseState(TERMINATOR, mark)

    def _is_preamble(self, verb: Verb) -> bool:
        return verb.is_sentence_initial and (
            verb.lemma in APOLOGY_VERBS
            or (verb.lemma in ATTENTION_VERBS and self.kinds[verb.index + 1] == SEPARATOR)
        )

    def _parse_separator(self, mark: str) -> None:
        if mark in "\"“”«»'‘’":
            return
        if mark == ")" and self.outer_state:
            (self.clause, self.last_verb), self.outer_state = self.outer_state, None
            return
        if mark == "(":
            self.outer_state = (self.clause, self.last_verb)
        elif mark == "¿":
            self.question_candidates = []
        if self.clause.compared_clause and self.clause.verb is None:
            self.clause = self.clause.compared_clause
        clause = self.clause
        # *Como cliente, tem desconto*: the noun is a predicate.
        is_complete = clause.verb or (clause.opener_word in COMPARATIVES and clause.subject == NOUN)
        subject, subject_index = (None, None) if is_complete else (clause.subject, clause.subject_index)
        if clause.verb and self.pending_subject:
            subject, self.pending_subject = self.pending_subject, None
        self._record_pending_opener()
        starts_sentence = (clause.opener == TERMINATOR and clause.is_initial) or mark in "¿¡"
        self.clause = ClauseState(TERMINATOR if starts_sentence else SEPARATOR, mark)
        if subject and mark not in "¿¡":
            self.clause.subject = DISTANT_NOUN if subject_index is None else YOU
            self.clause.subject_index = subject_index

    def _record_pending_opener(self) -> None:
        clause = self.clause
        is_concessive = clause.opener == SUBORDINATOR and clause.opener_word in self.word_classes.concessives
        if (
            (clause.opener == COMPLEMENTIZER or is_concessive)
            and clause.verb is None
            and clause.subject in (NOUN, PRONOUN)
            and clause.compared_clause is None
        ):
            self.pending_opener = self.pending_opener or (clause.opener, clause.opener_word)

    def _open_embedded_clause(self, index: int, kind: str, word: str) -> None:
        analysis, previous_kind = self.analysis, self.kinds[index - 1]
        self._record_pending_opener()
        is_apposition = previous_kind == SEPARATOR and kind == COMPLEMENTIZER and self.last_verb is None
        if self.clause.verb is None and (
            self.clause.subject in (NOUN, PRONOUN) or (is_apposition and self.clause.subject == DISTANT_NOUN)
        ):
            self.pending_subject = NOUN
        is_determiner = (
            word in self.word_classes.interrogative_determiners
            and analysis.get_key(index - 1) != "por"
            and not (word.endswith("o") and analysis.get_key(index + 1).endswith("s"))
            and (kind == QUESTION_WORD or self.clause.is_initial or previous_kind == PREPOSITION)
        )
        if kind == COMPLEMENTIZER:
            kind, word = self._classify_complementizer(index, word)
        outer_clause = self.clause
        self.clause = ClauseState(kind, word, is_governed=is_determiner and self.kinds[index + 1] == OPEN)
        if not DEGREE_WORDS.isdisjoint(analysis.keys[max(index - 2, 0) : index]):
            self.clause.compared_clause = outer_clause
        if (word in self.word_classes.subject_interrogatives and previous_kind != PREPOSITION) or (
            kind == COMPLEMENTIZER
            and previous_kind in (OPEN, NAME, SEPARATOR, PRONOUN)
            and not analysis.is_after_last_verb(index)
            and not self._is_after_predicate(index)
        ):
            self.clause.subject = DISTANT_NOUN
            if kind == COMPLEMENTIZER and previous_kind == OPEN:
                self.clause.antecedent_index = index - 1

    def _is_after_predicate(self, index: int) -> bool:
        """*É importante que*: the word before the token at `index` is no antecedent."""
        verbs = self.analysis.verbs
        return (
            bool(verbs)
            and verbs[-1].lemma in PASSIVE_AUXILIARIES
            and self.kinds[index - 1] == OPEN
            and self.analysis.skip_kinds(index - 2, (ADVERB,), -1) == verbs[-1].index
        )

    def _classify_complementizer(self, index: int, word: str) -> tuple[str, str]:
        """The kind and the words of an opener that ends in *que*: *o que*, *para que*, *assim que*."""
        previous_kind, phrase = self.kinds[index - 1], f"{self.analysis.get_key(index - 1)} {word}"
        if phrase in self.word_classes.temporal_conjunctions or phrase in OCCASION_CONJUNCTIONS:
            return SUBORDINATOR, phrase
        if previous_kind in (ARTICLE, DETERMINER):
            return QUESTION_WORD, word
        is_compound = (
            previous_kind in (SUBORDINATOR, PREPOSITION) or phrase in self.word_classes.subjunctive_openers
        )
        return COMPLEMENTIZER, phrase if is_compound else word
