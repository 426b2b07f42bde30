"""Finding du and Sie, with the verbs and reflexives that agree with them."""

from teinei.grammar.analysis import AnalysisInput, Scope
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import UNDECIDED, Ternary
from teinei.languages.de import lexicon
from teinei.languages.de.morphology import Verb, find_verb
from teinei.languages.de.rules import plural
from teinei.languages.de.rules.homographs.context import Discourse
from teinei.languages.de.rules.homographs.pronoun import Referent
from teinei.languages.de.rules.homographs.referents import (
    AMBIGUOUS_REFERENT,
    MISSING_CAPITAL,
    find_referent,
)
from teinei.languages.de.rules.homographs.words import is_du_homograph, is_formal_homograph
from teinei.languages.de.rules.imperatives.candidate import Candidate
from teinei.languages.de.rules.imperatives.formal import (
    AMBIGUOUS_MOOD,
    FORMAL_IMPERATIVE,
    is_formal_imperative,
)
from teinei.languages.de.rules.imperatives.informal import (
    INFORMAL_IMPERATIVE,
    UNEXPLAINED_FORM,
    find_informal_imperative,
)
from teinei.languages.de.rules.pronouns import forms
from teinei.languages.de.rules.pronouns.reflexives import (
    ListenerClauses,
    choose_informal_reflexive,
    is_bound_by_listener,
    is_reflexive_infinitive,
)
from teinei.languages.de.rules.pronouns.roles import find_sie_role
from teinei.languages.de.rules.verbs import agreement, coordination
from teinei.languages.de.segmenter import GermanSegmenter
from teinei.languages.de.syntax import get_verb, get_verbs, is_subordinate
from teinei.languages.germanic.analyze import GermanicAnalysis, GermanicAnalyzer, create_form
from teinei.languages.germanic.rules.plural import add_plural_address
from teinei.languages.germanic.rules.verbs import UNKNOWN_VERB
from teinei.languages.germanic.syntax import Location, Role
from teinei.types import Formality

FORMAL, INFORMAL = Formality.FORMAL, Formality.INFORMAL


def analyze_input(analysis_input: AnalysisInput) -> GermanicAnalysis:
    return _GermanAnalyzer(analysis_input).build_analysis()


class _GermanAnalyzer(GermanicAnalyzer):
    segmenter_class = GermanSegmenter

    def __init__(self, analysis_input: AnalysisInput) -> None:
        super().__init__(analysis_input)
        self.discourse = Discourse(analysis_input, self.clauses)
        self.formal_clauses, self.informal_clauses = ListenerClauses(), ListenerClauses()
        self.imperative_clauses: set[Clause] = set()
        self.has_du_ending = lexicon.DU_ENDING.search(analysis_input.text.lower()) is not None
        self.plural_locations: list[Location] = []
        self.unexplained_verbs: list[Location] = []

    def collect_forms(self) -> None:
        for clause in self.clauses:
            self._analyze_clause(clause)
        # A reflexive can precede its subject's clause, so all subjects must be known first.
        for clause in self.clauses:
            if clause.has_any(lexicon.REFLEXIVE_PRONOUNS):
                self._add_reflexives(clause)
        if self.formal_clauses.as_subject and self.input.needs_ambiguities:
            self._report_unexplained_modals()
        for location in self.unexplained_verbs:
            if not self.analysis.has_form(location.token):  # A later *du* may have claimed it.
                self.analysis.add_ambiguity(location, INFORMAL, agreement.UNEXPLAINED_FORM)
        if self.plural_locations:
            add_plural_address(self.analysis, self.plural_locations, plural.iter_plural_forms)

    def has_neutral_address(self, clause: Clause) -> bool:
        return agreement.is_impersonal(clause)

    def _report_unexplained_modals(self) -> None:
        subject_clauses = self.formal_clauses.as_subject
        for clause in self.clauses:
            if clause in subject_clauses or not clause.has_any(lexicon.PLURAL_MODAL_FORMS):
                continue
            if any(
                earlier in subject_clauses and is_subordinate(earlier) for earlier in clause.get_preceding()
            ) and (location := agreement.find_subjectless_modal(clause)):
                self.analysis.add_ambiguity(location, FORMAL, agreement.UNEXPLAINED_MODAL)

    def _analyze_clause(self, clause: Clause) -> None:
        if clause.has_any(lexicon.ADDRESS_WORDS):
            for index, key in enumerate(clause.keys):
                if key in lexicon.ADDRESS_WORDS and not self.analysis.has_form(clause.tokens[index]):
                    self._add_address_word(Location(clause, index), key)
        if clause not in self.formal_clauses.as_subject and clause not in self.informal_clauses.as_subject:
            self._add_informal_imperative(clause)
        if self.has_du_ending and lexicon.DU_ENDING.search(" ".join(clause.keys)):
            self._add_verbs_without_du(clause)

    def _add_address_word(self, location: Location, key: str) -> None:
        if key in lexicon.INFORMAL_POSSESSIVES:
            self.add_pronoun(location, INFORMAL, forms.INFORMAL_POSSESSIVE, lexicon.INFORMAL_POSSESSIVES[key])
        elif key == "du":
            if not is_du_homograph(*location):
                self._add_du(location)
        elif key in ("dich", "dir"):
            self.informal_clauses.as_object.add(location.clause)
        elif plural.is_informal_plural(*location, self.input.get_source_at(location.token.start)):
            self.plural_locations.append(location)
        elif key.startswith("geehrte"):
            self._add_salutation(location)
        elif key in lexicon.FORMAL_WORDS and not is_formal_homograph(*location):  # not *Eure* in a title
            self._add_formal_pronoun(location, key)

    def _add_salutation(self, location: Location) -> None:
        """*Sehr geehrter Herr Kraus* → *Lieber Herr Kraus*."""
        clause, index = location
        if index != 1 or clause.keys[0] != "sehr":
            return
        if clause.get_key(2) == "damen":
            self.analysis.add_ambiguity(Location(clause, 2), FORMAL, plural.PLURAL_SALUTATION)
            return
        replacement = "lieber" if clause.keys[1] == "geehrter" else "liebe"
        self.add_word(Location(clause, 0), FORMAL, forms.FORMAL_SALUTATION, replacement)
        self.analysis.add_form(create_form(location, FORMAL, forms.FORMAL_SALUTATION, ""), is_marker=False)

    def _add_formal_pronoun(self, location: Location, key: str) -> None:
        referent = find_referent(*location, self.discourse)
        if referent is not Referent.LISTENER:
            if referent is Referent.AMBIGUOUS:
                self.analysis.add_ambiguity(location, FORMAL, AMBIGUOUS_REFERENT)
            elif referent is Referent.UNCAPITALIZED_LISTENER:
                self.analysis.add_ambiguity(location, FORMAL, MISSING_CAPITAL, Scope.TOKEN)
            return
        if key in ("sie", "ihnen") and plural.is_formal_plural(*location):
            self.analysis.add_ambiguity(location, FORMAL, plural.SEVERAL_LISTENERS)
        if key == "sie":
            self._add_sie(location)
        elif key == "ihnen":
            self.formal_clauses.as_object.add(location.clause)
            self.add_pronoun(location, FORMAL, forms.FORMAL_DATIVE, "dir")
        else:
            self.add_pronoun(
                location, FORMAL, forms.FORMAL_POSSESSIVE, forms.choose_informal_possessive(*location)
            )

    def _add_sie(self, location: Location) -> None:
        role, verb_location = find_sie_role(*location, self.input)
        if role is not Role.SUBJECT:
            if role is Role.AMBIGUOUS:
                self.analysis.add_ambiguity(location, FORMAL, forms.AMBIGUOUS_CASE)
            self.formal_clauses.as_object.add(location.clause)
            self.add_pronoun(location, FORMAL, forms.FORMAL_ACCUSATIVE, "dich")
            return
        self.formal_clauses.as_subject.add(location.clause)
        if verb_location is None:
            self.add_pronoun(location, FORMAL, forms.FORMAL_SUBJECT, "du")
        else:
            self._add_sie_with_verbs(location, verb_location)

    def _add_sie_with_verbs(self, subject: Location, first_verb: Location) -> None:
        clause, index = subject
        mood = first_verb == (clause, index - 1) and self._is_formal_imperative(first_verb)
        if mood is UNDECIDED:
            self.analysis.add_ambiguity(first_verb, FORMAL, AMBIGUOUS_MOOD)
        is_imperative = mood is True
        if is_imperative:
            self.imperative_clauses.add(clause)
        is_coordinated = coordination.is_coordinated_subject(subject, first_verb)
        self.add_pronoun(subject, FORMAL, forms.FORMAL_SUBJECT, "" if is_imperative else "du")
        locations = list(coordination.iter_agreeing_verbs(subject, first_verb, agreement.can_agree_with_sie))
        for location in locations:
            verb = get_verb(*location)
            self.formal_clauses.as_subject.add(location.clause)
            if is_imperative and verb.du_imperative:
                self.add_word(location, FORMAL, FORMAL_IMPERATIVE, verb.du_imperative)
            else:
                self.add_word(
                    location,
                    FORMAL,
                    agreement.FORMAL_AGREEMENT,
                    verb.ihr_form if is_coordinated else verb.du_form,
                )
        if self.input.needs_ambiguities and first_verb not in locations:
            self._report_modal_scope(first_verb, locations[-1])
        is_paired = not is_imperative and coordination.is_paired_subject(subject, first_verb)
        if is_paired or (is_coordinated and "sich" in (*clause.keys, *first_verb.clause.keys)):
            self.analysis.add_ambiguity(subject, FORMAL, plural.SEVERAL_LISTENERS)
            locations += (Location(later, 0) for later in clause.get_following()[:1] if later.conjunction)
        if clause in self.analysis.blocked_clauses:
            self.analysis.blocked_clauses.update(location.clause for location in locations)

    def _report_modal_scope(self, first_verb: Location, last_verb: Location) -> None:
        source = self.input.get_source_at(first_verb.token.start)
        if coordination.is_modal_scope_ambiguous(first_verb, last_verb, source):
            # Both parses are grammatical, so the other edits stand.
            self.analysis.add_ambiguity(first_verb, FORMAL, coordination.AMBIGUOUS_MODAL_SCOPE, Scope.TOKEN)

    def _is_formal_imperative(self, verb: Location) -> Ternary:
        """Of verbs that share *Sie*, the first has the position that shows their mood."""
        earlier_verbs = coordination.list_earlier_verbs(verb, agreement.can_agree_with_sie)
        if earlier_verbs and earlier_verbs[-1].token_index:
            verb = earlier_verbs[-1]
        is_after_imperative = self._is_after_imperative(verb.clause, max_distance=3)
        return is_formal_imperative(Candidate(*verb, get_verb(*verb), self.discourse, is_after_imperative))

    def _is_after_imperative(self, clause: Clause, max_distance: int | None = None) -> bool:
        """An earlier clause of the sentence, at most `max_distance` clauses away, has an imperative."""
        imperatives = self.imperative_clauses
        return bool(imperatives) and not imperatives.isdisjoint(clause.get_preceding()[:max_distance])

    def _add_du(self, subject: Location) -> None:
        clause, index = subject
        self.informal_clauses.as_subject.add(clause)
        self.add_pronoun(subject, INFORMAL, forms.INFORMAL_SUBJECT, "sie")
        verb = get_verbs(clause)[0] if index == 1 else None
        if verb is not None and verb.sie_imperative and not verb.sie_form:  # mach du das
            self.add_word(Location(clause, 0), INFORMAL, INFORMAL_IMPERATIVE, verb.sie_imperative)
            return
        first_verb = agreement.find_finite_verb(clause, index, agreement.can_agree_with_du)
        if first_verb is not None and get_verb(*first_verb).sie_form:
            for location in coordination.iter_agreeing_verbs(
                subject, first_verb, agreement.can_agree_with_du
            ):
                self._add_du_verb(location, get_verb(*location).sie_form)
        elif ihr_verb := coordination.find_coordinated_subject_verb(clause, index):
            self.add_word(
                ihr_verb, INFORMAL, agreement.COORDINATED_SUBJECT, get_verb(*ihr_verb).sie_form_of_ihr
            )
        elif agreement.has_unknown_du_verb(clause, index) or agreement.has_other_subject(clause, index):
            self.analysis.add_ambiguity(subject, INFORMAL, UNKNOWN_VERB)

    def _add_du_verb(self, location: Location, replacement: str) -> None:
        self.informal_clauses.as_subject.add(location.clause)
        self.add_word(location, INFORMAL, agreement.INFORMAL_AGREEMENT, replacement)

    def _add_informal_imperative(self, clause: Clause) -> None:
        imperative = find_informal_imperative(clause, self.discourse, self._is_after_imperative(clause))
        if imperative is None or agreement.find_fused_verb(clause.keys[imperative.token_index]):
            return
        location = Location(clause, imperative.token_index)
        if not imperative.is_certain:
            self.analysis.add_ambiguity(location, INFORMAL, UNEXPLAINED_FORM)
            return
        verb = find_verb(location.token.key)
        formal_verb = verb.sie_imperative if verb is not None else "bitten"
        self.imperative_clauses.add(clause)
        self.informal_clauses.as_subject.add(clause)
        self.add_word(location, INFORMAL, INFORMAL_IMPERATIVE, f"{formal_verb} Sie")

    def _add_verbs_without_du(self, clause: Clause) -> None:
        """The du forms that agree with no pronoun: *Kannst mir helfen?*, *Haste Zeit?*"""
        for index, key in enumerate(clause.keys):
            if not key.endswith(("st", "ste")) or self.analysis.has_form(clause.tokens[index]):
                continue
            if verb := agreement.find_fused_verb(key):
                self.informal_clauses.as_subject.add(clause)
                self.add_word(
                    Location(clause, index), INFORMAL, agreement.FUSED_PRONOUN, f"{verb.sie_form} Sie"
                )
            elif verb := agreement.find_unambiguous_du_verb(clause, index):
                self._add_verb_without_du(Location(clause, index), verb)

    def _add_verb_without_du(self, location: Location, verb: Verb) -> None:
        clause, index = location
        is_auxiliary = verb.lemma in lexicon.AUXILIARIES
        has_earlier_du = not self.informal_clauses.as_subject.isdisjoint((clause, *clause.get_preceding()))
        if has_earlier_du and (index or clause.conjunction or clause.separator == ","):
            self._add_du_verb(location, verb.sie_form)
        elif (
            index == 0
            and (is_auxiliary or verb.lemma in lexicon.INTERROGATIVE_VERBS)
            and len(clause.tokens) > 1
        ):
            self._add_du_verb(
                location, f"{verb.sie_form} Sie" if clause.sentence.is_question else f"Sie {verb.sie_form}"
            )
        elif is_auxiliary and location.token.text.islower():
            self.analysis.add_ambiguity(location, INFORMAL, agreement.MISSING_PRONOUN)
        elif location.token.text.islower() and self.discourse.has_informal_address:
            self.unexplained_verbs.append(location)

    def _add_reflexives(self, clause: Clause) -> None:
        """Add each *sich* of the listener, and each *dich* and *dir*, reflexive or not."""
        for index, key in enumerate(clause.keys):
            if key not in lexicon.REFLEXIVE_PRONOUNS:
                continue
            location, source = Location(clause, index), self.input.get_source_at(clause.tokens[index].start)
            if key == "sich":
                if is_bound_by_listener(clause, index, self.formal_clauses, source):
                    self.add_pronoun(
                        location, FORMAL, forms.FORMAL_REFLEXIVE, choose_informal_reflexive(clause, index)
                    )
            elif is_bound_by_listener(
                clause, index, self.informal_clauses, source
            ) or is_reflexive_infinitive(clause, index):
                self.add_pronoun(location, INFORMAL, forms.INFORMAL_REFLEXIVE, "sich")
            else:
                self.add_pronoun(
                    location, INFORMAL, forms.INFORMAL_OBJECT, "sie" if key == "dich" else "ihnen"
                )
