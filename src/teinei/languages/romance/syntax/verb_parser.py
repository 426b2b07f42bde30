"""Parsing one verb with its clitics, given the clause so far."""

from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    CLITIC,
    COMPLEMENTIZER,
    COORDINATOR,
    DETERMINER,
    DISTANT_NOUN,
    EMBEDDING_KINDS,
    FUTURE_SUBJUNCTIVE,
    INFINITIVE,
    MOSTLY_NOUN,
    NAME,
    NEGATION,
    NON_FINITE_TENSES,
    NOUN,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    PARTICIPLE,
    PERSONAL_INFINITIVE,
    POSSESSIVE,
    PREFERENCE_VERBS,
    PREPOSITION,
    PROPORTIONAL_OPENERS,
    QUESTION_WORD,
    SEPARATOR,
    SUBORDINATOR,
    TERMINATOR,
    YOU,
)
from teinei.languages.romance.morphology import get_tense
from teinei.languages.romance.rules.homographs.category import (
    Category,
    has_verb_complement,
    translates_address,
)
from teinei.languages.romance.rules.homographs.lemmas import rank_forms
from teinei.languages.romance.rules.homographs.nouns import classify_finite_form
from teinei.languages.romance.syntax.model import ClauseState, Pronoun, RomanceAnalysis, Verb
from teinei.languages.romance.syntax.subjects import is_object_relative

_MAX_PROCLITICS = 3
_MAX_VERB_GROUP_DISTANCE = 4
_VERB_GROUP_KINDS = frozenset((ADVERB, PREPOSITION, COMPLEMENTIZER, YOU))
"""The kinds that may separate an auxiliary from its non-finite verb."""
_INFLECTED_INFINITIVE_TENSES = frozenset((PERSONAL_INFINITIVE, FUTURE_SUBJUNCTIVE))


class VerbParser:
    """Holds the state of the parse, which `ClauseParser` advances between the verbs."""

    def __init__(self, analysis: RomanceAnalysis) -> None:
        self.analysis = analysis
        self.kinds, self.word_classes = analysis.kinds, analysis.word_classes
        self.clause = ClauseState(TERMINATOR, "")
        self.sentence_index = 0
        self.question_candidates: list[Verb] = []
        """The verbs to which a question mark would apply."""
        self.last_verb: Verb | None = None
        self.pending_subject: str | None = None
        """The subject of an outer clause whose verb has not been reached."""
        self.pending_opener: tuple[str, str] | None = None
        """The opener of a dependent clause that was interrupted before its verb."""

    def parse_verb(self, start: int) -> Verb | None:
        """Parse the verb whose proclitics, if any, begin at `start`."""
        analysis, kinds = self.analysis, self.kinds
        index = start
        while kinds[index] == CLITIC or (
            kinds[index] == ARTICLE and analysis.keys[index] in self.word_classes.article_clitics
        ):
            index += 1
            if index - start > _MAX_PROCLITICS:
                return None
        if kinds[index] != OPEN or not (forms := analysis.entries[index].forms):
            return None
        tenses = set(map(get_tense, forms))
        if not tenses.isdisjoint(NON_FINITE_TENSES) and not self._is_finite_homograph(start, index, tenses):
            return self._parse_non_finite_verb(start, index)
        if (
            tenses <= _INFLECTED_INFINITIVE_TENSES
            and analysis.is_after_preposition(start)
            and kinds[index - 1] != ARTICLE
            and (not analysis.entries[index].is_noun or has_verb_complement(analysis, index))
        ):
            return self._add_finite_verb(start, index, is_certain=True)
        self.clause.previous = self.last_verb
        category = classify_finite_form(analysis, self.clause, start, index)
        if category is Category.NOMINAL:
            return None
        return self._add_finite_verb(start, index, category is Category.VERB)

    def _is_finite_homograph(self, start: int, index: int, tenses: set[str]) -> bool:
        """*Se falar*, *para você ver*: the spelling of a non-finite form, with a subject."""
        clause, last_verb = self.clause, self.last_verb
        if clause.verb or tenses.issubset(NON_FINITE_TENSES):
            return False
        if last_verb and clause.opener == COMPLEMENTIZER and self._is_auxiliary_of(last_verb, start):
            return False  # ter que passar
        if clause.subject == YOU:
            return True
        if INFINITIVE not in tenses:
            return clause.is_initial or CLITIC in self.kinds[start:index]
        if clause.opener == QUESTION_WORD and clause.is_initial and self._is_free_choice(index):
            return FUTURE_SUBJUNCTIVE in tenses
        if clause.opener_word in PROPORTIONAL_OPENERS and self.kinds[index - 1] == OPEN:
            return FUTURE_SUBJUNCTIVE in tenses  # quanto mais tempo premir
        if clause.opener == COORDINATOR:
            return FUTURE_SUBJUNCTIVE in tenses and clause.is_initial and self._is_after_future_subjunctive()
        has_subject = (
            clause.opener == SUBORDINATOR
            and clause.subject is not None
            and not (clause.is_in_complement or self.analysis.is_after_preposition(start))
        )
        return (
            FUTURE_SUBJUNCTIVE in tenses
            and (clause.is_initial or has_subject)
            and clause.opener_word in self.word_classes.subjunctive_openers
        )

    def _is_free_choice(self, index: int) -> bool:
        """*Faça como preferir*, unlike *como achar o caminho*."""
        lemma = self.analysis.entries[index].forms[0].lemma
        if self.clause.opener_word in self.word_classes.subject_interrogatives:
            return translates_address(self.analysis, index)  # quem convidar, "anyone you invite"
        return lemma in PREFERENCE_VERBS and self.kinds[index + 1] not in NOUN_OPENERS

    def _is_after_future_subjunctive(self) -> bool:
        """*Se tiver dúvidas ou precisar*, unlike *se quiser abrir ou fechar*."""
        verb = self.last_verb
        return (
            verb is not None
            and verb is self.analysis.verbs[-1]
            and verb.entry.has_tense(FUTURE_SUBJUNCTIVE)
            and verb.opener in (*EMBEDDING_KINDS, COORDINATOR)
        )

    def _add_finite_verb(self, start: int, index: int, is_certain: bool) -> Verb:
        if self.clause.verb:
            self._open_asyndetic_clause(self.clause.verb, start)
        clause = self.clause
        if self.pending_opener and is_certain and clause.opener in (SEPARATOR, OPEN):
            (clause.opener, clause.opener_word), self.pending_opener = self.pending_opener, None
            clause.subject = clause.subject or DISTANT_NOUN
        if is_object_relative(self.analysis, clause, index):
            clause.subject = None
        verb = self._add_verb(start, index, is_finite=True, is_certain=is_certain)
        verb.has_please = self.analysis.is_beside_please(start, index)
        if verb.subject == NOUN and is_certain:
            self._record_antecedent(start)
        self.question_candidates.append(verb)
        if is_certain or clause.is_initial:
            clause.verb = self.last_verb = verb
        clause.is_initial = clause.is_negated = False
        return verb

    def _record_antecedent(self, index: int) -> None:
        if self.analysis.first_antecedent_index is None:
            self.analysis.first_antecedent_index = index

    def _open_asyndetic_clause(self, first_verb: Verb, start: int) -> None:
        """A second verb in a clause belongs to an outer clause, or to speech without commas."""
        previous_index = self.analysis.skip_kinds(start - 1, (ADVERB, NEGATION), -1)
        follows_noun = (
            self.kinds[previous_index] in (OPEN, NAME, DETERMINER, POSSESSIVE)
            and previous_index != first_verb.index
        )
        subject = self.pending_subject or (
            DISTANT_NOUN if follows_noun or not first_verb.is_certain else None
        )
        self.clause = ClauseState(OPEN, "", subject, is_negated=self.clause.is_negated)
        self.pending_subject = None

    def _parse_non_finite_verb(self, start: int, index: int) -> Verb | None:
        analysis, clause = self.analysis, self.clause
        forms = [form for form in analysis.entries[index].forms if form.tense in NON_FINITE_TENSES]
        is_participle = set(map(get_tense, forms)) == {PARTICIPLE}
        is_prohibition = clause.is_negated and clause.is_initial  # non ti preoccupare
        if start < index and (
            is_participle or not (analysis.profile.has_free_clitic_position or is_prohibition)
        ):
            return None
        if self._is_nominalized(start, index):
            return None
        lemma, is_infinitive = forms[0].lemma, forms[0].tense == INFINITIVE
        if analysis.verbs and self._is_auxiliary_of(auxiliary := analysis.verbs[-1], start):
            auxiliary.main_lemma = lemma
            if clause.verb and clause.verb.main_lemma == auxiliary.lemma:
                clause.verb.main_lemma = lemma
        elif is_participle:
            return None
        preposition = analysis.get_key(start - 1)
        is_complement = preposition == "a" or (preposition == "de" and analysis.is_after_last_verb(start - 1))
        verb = self._add_verb(start, index, is_finite=False, is_certain=True)
        verb.lemma = verb.main_lemma = lemma
        if is_complement or verb.has_clitic(self.word_classes.objects):
            # *Ajuda-te a abrir*, *deixas de poder* and *para abri-la* are not inflected for a person.
            verb.forms = tuple(forms)
        if clause.verb is None and clause.is_initial and clause.opener == TERMINATOR and is_infinitive:
            clause.subject = DISTANT_NOUN if clause.is_negated else NOUN
        clause.is_governed = clause.is_in_complement = True
        clause.is_initial = False
        return verb

    def _is_nominalized(self, start: int, index: int) -> bool:
        entry, previous_kind = self.analysis.entries[index], self.kinds[start - 1]
        if self.kinds[index - 1] in (PREPOSITION, OPEN) and self.analysis.tokens[index].text.istitle():
            return not entry.enclitics  # clique em Guardar
        if (
            entry.enclitics
            and entry.nominality == MOSTLY_NOUN
            and not self.analysis.is_after_last_verb(start)
        ):
            return True  # dei supporti
        if previous_kind == PREPOSITION:
            return False
        # "Posso o ajudar" has a clitic, and "quero o jantar" an article.
        is_conjunct = (
            previous_kind == COORDINATOR and entry.forms[0].lemma in self.analysis.verb_classes.accusative
        )
        follows_modal = (
            is_conjunct or self.analysis.is_after_last_verb(start)
        ) and entry.nominality == ONLY_VERB
        return previous_kind in (ARTICLE, POSSESSIVE) or (
            self.kinds[index - 1] == ARTICLE and previous_kind != NEGATION and not follows_modal
        )

    def _is_auxiliary_of(self, verb: Verb, start: int) -> bool:
        """`verb` forms a verb group with the non-finite form at `start`."""
        return (
            verb.main_lemma in self.analysis.verb_classes.auxiliaries
            and start - verb.index <= _MAX_VERB_GROUP_DISTANCE
            and _VERB_GROUP_KINDS.issuperset(self.kinds[verb.index + 1 : start])
        )

    def _add_verb(self, start: int, index: int, *, is_finite: bool, is_certain: bool) -> Verb:
        analysis, clause = self.analysis, self.clause
        entry = analysis.entries[index]
        clitics = []
        for clitic_index in range(start, index):
            clitics.append(Pronoun(clitic_index, analysis.keys[clitic_index].replace("’", "'")))
            self.kinds[clitic_index] = CLITIC
        if entry.enclitics:
            clitics += [Pronoun(index, clitic) for clitic in entry.enclitics]
        forms = rank_forms(analysis, clause, index) if is_finite else entry.forms
        lemma = forms[0].lemma
        subject, subject_index = (clause.subject, clause.subject_index) if is_finite else (None, None)
        # The arguments are positional, because keywords make this call much slower.
        verb = Verb(
            index,
            start,
            entry,
            forms,
            clitics,
            is_finite,
            is_certain,
            self.sentence_index,
            clause.opener,
            clause.opener_word,
            clause.is_initial,
            clause.is_negated,
            subject,
            subject_index,
            self.last_verb,
            lemma,
            lemma,
        )
        analysis.verbs.append(verb)
        analysis.clitics += clitics
        return verb
