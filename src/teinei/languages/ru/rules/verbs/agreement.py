"""Tracking the subject across clauses. Past tenses and adjectives show number, but no person."""

from dataclasses import dataclass

from teinei.english.analysis import SourceAnalysis
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import get_probability
from teinei.languages.ru.rules.verbs.ellipsis.antecedents import resolve_subject
from teinei.languages.ru.rules.verbs.ellipsis.clauses import Antecedent, Subject, SubjectlessClause
from teinei.languages.ru.rules.verbs.predicates import can_agree, is_competing_subject, iter_predicates
from teinei.languages.ru.rules.verbs.subjects import has_explicit_subject
from teinei.languages.ru.syntax import (
    FormKind,
    Parse,
    RussianClause,
    RussianForm,
    RussianSentence,
    has_compound_subject,
)
from teinei.types import Formality

_PERSONAL_KINDS = (FormKind.INDICATIVE, FormKind.IMPERATIVE)
_ELLIPSIS_CUES = (
    lexicon.THANKS
    | lexicon.EMOTIVE_PREDICATES
    | lexicon.CONJECTURE_VERBS
    | lexicon.REQUEST_PAST_FORMS
    | {"если"}
)


def find_agreeing_forms(
    parse: Parse,
    sentence: RussianSentence,
    forms: list[RussianForm],
    formality: Formality,
    source: SourceAnalysis | None,
) -> list[RussianForm]:
    """The predicates that agree with the listener, given the sentence's pronouns and verbs in `forms`."""
    kinds_by_clause: dict[RussianClause, set[FormKind]] = {}
    for form in forms:
        has_person = form.key in lexicon.LISTENER_SUBJECTS or form.kind in _PERSONAL_KINDS
        if form.formality is formality and form.is_certain and has_person:
            kinds_by_clause.setdefault(form.clause, set()).add(form.kind)
    is_addressed = bool(kinds_by_clause) or (source is not None and source.has_second_person)
    if not is_addressed and not _can_omit_listener(parse, sentence, formality):
        return []
    if not any(can_agree(key, formality) for key in sentence.keys):
        return []
    tracker = _SubjectTracker(parse, kinds_by_clause, formality, source)
    return [form for clause in sentence.clauses for form in tracker.visit_clause(clause)]


def _can_omit_listener(parse: Parse, sentence: RussianSentence, formality: Formality) -> bool:
    """Whether a sentence without a pronoun or a second-person verb may still be about the listener."""
    if sentence.is_question or not sentence.keys.isdisjoint(_ELLIPSIS_CUES):
        return True
    return formality in parse.formalities and (
        parse.input.needs_ambiguities
        or sentence.clauses[0].keys[0] in lexicon.SEQUENCE_WORDS
        or (len(sentence.clauses) > 1 and not sentence.keys.isdisjoint(lexicon.LISTENER_OBJECTS))
    )


@dataclass(slots=True)
class _SubjectTracker:
    parse: Parse
    kinds_by_clause: dict[RussianClause, set[FormKind]]
    """The clauses whose subject is explicitly the listener, with the kinds of their forms."""
    formality: Formality
    source: SourceAnalysis | None
    antecedent: Antecedent | None = None
    suspended_antecedent: Antecedent | None = None
    """Set while another subject's subordinate clause interrupts the listener's."""
    competing_clause: RussianClause | None = None
    """The last main clause that has another subject."""

    def visit_clause(self, clause: RussianClause) -> list[RussianForm]:
        """Update the state with the next clause, and return its forms that may agree with the listener."""
        self._resume_antecedent(clause)
        if clause in self.kinds_by_clause:
            return self._visit_listener_clause(clause)
        forms = list(iter_predicates(clause, self.formality, has_verb=False))
        if self.antecedent and self.antecedent.is_incomplete and _is_speaker_comment(clause):
            return []
        if self._has_other_subject(clause, forms):
            self._suspend_antecedent(clause)
            return []
        return self._visit_subjectless_clause(clause, forms) if forms else []

    def _has_other_subject(self, clause: RussianClause, forms: list[RussianForm]) -> bool:
        if forms:
            return has_explicit_subject(clause, forms, self.formality)
        return any(is_competing_subject(key, self.formality) for key in clause.keys)

    def _suspend_antecedent(self, clause: RussianClause) -> None:
        if clause.subordinator:
            self.suspended_antecedent = self.antecedent or self.suspended_antecedent
        else:
            self.suspended_antecedent, self.competing_clause = None, clause
        self.antecedent = None

    def _resume_antecedent(self, clause: RussianClause) -> None:
        if self.suspended_antecedent and clause.separator == "," and not clause.subordinator:
            if clause.keys[0] in lexicon.COORDINATORS or self.suspended_antecedent.is_incomplete:
                self.antecedent, self.competing_clause = (
                    self.suspended_antecedent._replace(is_resumed=True),
                    None,
                )
            self.suspended_antecedent = None

    def _visit_listener_clause(self, clause: RussianClause) -> list[RussianForm]:
        verb_kinds = self.kinds_by_clause[clause] - {FormKind.PRONOUN}
        forms = (
            []
            if has_compound_subject(clause)
            else list(iter_predicates(clause, self.formality, bool(verb_kinds)))
        )
        is_parenthetical = verb_kinds and self.antecedent and self.antecedent.is_incomplete
        if not is_parenthetical:
            self.antecedent = Antecedent(clause, verb_kinds | _collect_kinds(forms))
        return forms

    def _visit_subjectless_clause(self, clause: RussianClause, forms: list[RussianForm]) -> list[RussianForm]:
        kinds = _collect_kinds(forms)
        is_before_address = any(other in self.kinds_by_clause for other in clause.get_following()[:2])
        subject = resolve_subject(
            SubjectlessClause(
                self.parse, clause, forms, kinds, self.formality, self.source, is_before_address
            ),
            self.antecedent,
            self.competing_clause,
        )
        if subject is Subject.LISTENER:
            self.antecedent = Antecedent(clause, kinds)
        elif subject is Subject.INTERRUPTED_NOUN:
            self.antecedent = None
        elif subject is Subject.UNKNOWN:
            for form in forms:
                form.is_certain = False
        return forms if subject in (Subject.LISTENER, Subject.UNKNOWN) else []


def _is_speaker_comment(clause: RussianClause) -> bool:
    """An inserted first person: вы, *я надеюсь*, поели."""
    return len(clause.keys) <= 3 and get_probability(clause.keys[-1], "VERB", "1per") > 0.5


def _collect_kinds(forms: list[RussianForm]) -> set[FormKind]:
    return {form.kind for form in forms if form.key not in lexicon.EMPHATIC_FORMALITY}
