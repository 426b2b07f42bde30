"""Finding u and je, with the verbs and reflexives that agree with them."""

from collections.abc import Iterable

from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.clauses import Clause
from teinei.languages.germanic.analyze import GermanicAnalysis, GermanicAnalyzer
from teinei.languages.germanic.rules.plural import add_plural_address
from teinei.languages.germanic.rules.verbs import UNKNOWN_VERB
from teinei.languages.germanic.syntax import Location, Role
from teinei.languages.nl import lexicon
from teinei.languages.nl.rules import verbs
from teinei.languages.nl.rules.homographs import is_homograph
from teinei.languages.nl.rules.imperatives import has_plain_imperative, is_polite_imperative
from teinei.languages.nl.rules.plural import iter_plural_forms
from teinei.languages.nl.rules.pronouns import forms
from teinei.languages.nl.rules.pronouns.reflexives import (
    has_closer_antecedent,
    has_formal_subject,
    has_imperative_subject,
    is_controlled_object,
)
from teinei.languages.nl.rules.pronouns.roles import find_role, is_rewrite_role_dependent
from teinei.languages.nl.syntax.clauses import get_entry, is_inverted
from teinei.languages.nl.syntax.segmenter import DutchSegmenter
from teinei.types import Formality

FORMAL, INFORMAL = Formality.FORMAL, Formality.INFORMAL


def analyze_input(analysis_input: AnalysisInput) -> GermanicAnalysis:
    # Without a source, only a word of address can affect the result, so most texts need no parse.
    if analysis_input.source is None and not _has_address_word(analysis_input.text.lower()):
        return GermanicAnalysis(analysis_input)
    return _DutchAnalyzer(analysis_input).build_analysis()


def _has_address_word(text: str) -> bool:
    return bool(
        lexicon.ADDRESS_PATTERN.search(text)
        or ("zich" in text and lexicon.IMPERATIVE_REFLEXIVE_PATTERN.search(text))
    )


class _DutchAnalyzer(GermanicAnalyzer):
    segmenter_class = DutchSegmenter

    def __init__(self, analysis_input: AnalysisInput) -> None:
        super().__init__(analysis_input)
        self.subjects: dict[Clause, Formality] = {}
        self.formal_objects: set[Clause] = set()

    def collect_forms(self) -> None:
        plural_locations = [
            Location(clause, index)
            for clause in self.clauses
            if "jullie" in clause.keys
            for index, key in enumerate(clause.keys)
            if key == "jullie"
        ]
        if plural_locations:
            add_plural_address(self.analysis, plural_locations, iter_plural_forms)
        for clause in self.clauses:
            if clause.has_any(lexicon.ADDRESS_WORDS):
                for index, key in enumerate(clause.keys):
                    if key in lexicon.ADDRESS_WORDS and not is_homograph(clause, index, self.input.text):
                        self._add_address_word(Location(clause, index), key)
        for clause in self.clauses:
            if "zich" in clause.keys or "zichzelf" in clause.keys:
                self._add_formal_reflexives(clause)
            if clause not in self.subjects and clause.has_any(lexicon.SECOND_PERSON_FORMS):
                self._report_verb_without_subject(clause)

    def _report_verb_without_subject(self, clause: Clause) -> None:
        """A second-person verb shows that a *je* or *u* of its clause was given the wrong role."""
        if clause.has_any({"jullie", "gij", "ge"}):
            return
        formality = INFORMAL if "je" in clause.keys else FORMAL if "u" in clause.keys else None
        index = next(index for index, key in enumerate(clause.keys) if key in lexicon.SECOND_PERSON_FORMS)
        # The subject may be that of an earlier conjunct, or precede a relative clause.
        if formality and self.subjects.keys().isdisjoint(clause.get_preceding()):
            self.analysis.add_ambiguity(Location(clause, index), formality, verbs.UNEXPLAINED_AGREEMENT)

    def has_neutral_address(self, clause: Clause) -> bool:
        return "men" in clause.keys or has_plain_imperative(clause)

    def _add_address_word(self, location: Location, key: str) -> None:
        if key == "u":
            self._add_u(location)
        elif key == "je":
            self._add_je(location)
        elif key == "jij":
            self._add_informal_subject(location)
        elif key == "uw":
            self.add_pronoun(
                location,
                FORMAL,
                forms.FORMAL_POSSESSIVE,
                "jouw" if forms.is_stressed_possessive(*location) else "je",
            )
        elif key == "geachte":
            self.add_word(location, FORMAL, forms.FORMAL_SALUTATION, "beste")
        elif key == "gij":
            self.analysis.add_ambiguity(location, None, forms.GIJ)
        elif key in lexicon.TO_FORMAL:
            self.add_word(location, INFORMAL, forms.INFORMAL_WORD, lexicon.TO_FORMAL[key])
        else:
            self.add_word(location, FORMAL, forms.FORMAL_WORD, lexicon.TO_INFORMAL[key])

    def _resolve_role(self, location: Location, formality: Formality) -> Role:
        """Find the role of *u* or *je*, and report it if it or its verb is ambiguous."""
        role = find_role(*location, self.input.get_source_at(location.token.start))
        if role is Role.AMBIGUOUS and is_rewrite_role_dependent(*location):
            self.analysis.add_ambiguity(
                location, formality, forms.AMBIGUOUS_U if formality is FORMAL else forms.AMBIGUOUS_JE
            )
        if verbs.is_after_unknown_verb(*location):
            self.analysis.add_ambiguity(location, formality, UNKNOWN_VERB)
        return role

    def _add_u(self, location: Location) -> None:
        if self._resolve_role(location, FORMAL) is Role.SUBJECT:
            self._add_formal_subject(location)
        else:
            self.formal_objects.add(location.clause)
            self.add_pronoun(location, FORMAL, forms.FORMAL_OBJECT, forms.select_informal_object(*location))

    def _add_je(self, location: Location) -> None:
        clause, index = location
        role = self._resolve_role(location, INFORMAL)
        if role is Role.SUBJECT:
            self._add_informal_subject(location)
        elif role is Role.POSSESSIVE:
            self.add_pronoun(location, INFORMAL, forms.INFORMAL_POSSESSIVE, "uw")
        elif (
            clause.get_key(index - 1) not in lexicon.PREPOSITIONS
            and self.subjects.get(clause) is INFORMAL
            and not is_controlled_object(clause, index)
        ):
            self.add_pronoun(location, INFORMAL, forms.INFORMAL_REFLEXIVE, "zich")
        else:
            self.add_pronoun(location, INFORMAL, forms.INFORMAL_OBJECT, "u")

    def _add_formal_subject(self, subject: Location) -> None:
        clause, index = subject
        self.subjects[clause] = FORMAL
        je_form = get_entry(clause, index - 1).inverted_je_form
        if not (je_form and is_inverted(clause, index)):
            verb_locations = list(verbs.iter_agreeing_verbs(clause, index))
            is_stressed = forms.is_stressed_subject(clause, index, has_verb=bool(verb_locations))
            self.add_pronoun(subject, FORMAL, forms.FORMAL_SUBJECT, "jij" if is_stressed else "je")
            self._add_following_verbs(verb_locations, FORMAL)
            return
        if verbs.can_be_present_of_wissen(clause, index):
            self.analysis.add_ambiguity(Location(clause, index - 1), FORMAL, verbs.AMBIGUOUS_TENSE)
        is_imperative = is_polite_imperative(clause, index - 1, self.input.get_source_at(subject.token.start))
        pronoun = "jij" if forms.is_contrastive_subject(clause, index) else "je"
        self.add_pronoun(subject, FORMAL, forms.FORMAL_SUBJECT, "" if is_imperative else pronoun)
        self._add_verb(
            Location(clause, index - 1),
            FORMAL,
            "hou" if je_form == "houd" and "van" in clause.keys else je_form,
        )
        if not is_imperative:
            self._add_following_verbs(verbs.iter_coordinated_verbs(clause, is_verb_final=False), FORMAL)

    def _add_informal_subject(self, subject: Location) -> None:
        clause, index = subject
        self.subjects[clause] = INFORMAL
        self.add_pronoun(subject, INFORMAL, forms.INFORMAL_SUBJECT, "u")
        u_form = get_entry(clause, index - 1).u_form
        if u_form and is_inverted(clause, index):
            self._add_verb(Location(clause, index - 1), INFORMAL, u_form)
            self._add_following_verbs(verbs.iter_coordinated_verbs(clause, is_verb_final=False), INFORMAL)
        else:
            self._add_following_verbs(verbs.iter_agreeing_verbs(clause, index), INFORMAL)

    def _add_following_verbs(self, locations: Iterable[Location], formality: Formality) -> None:
        """After their subject, only *hebben* and three modals differ between the registers."""
        replacements = lexicon.INFORMAL_VERB_FORMS if formality is FORMAL else lexicon.FORMAL_VERB_FORMS
        for location in locations:
            self.subjects.setdefault(location.clause, formality)
            if replacement := replacements.get(location.token.key):
                self._add_verb(location, formality, replacement)

    def _add_verb(self, location: Location, formality: Formality, replacement: str) -> None:
        if replacement != location.token.key:
            rule = verbs.FORMAL_AGREEMENT if formality is FORMAL else verbs.INFORMAL_AGREEMENT
            self.add_word(location, formality, rule, replacement)

    def _add_formal_reflexives(self, clause: Clause) -> None:
        if has_formal_subject(clause, self.subjects, self.formal_objects) or has_imperative_subject(clause):
            for index, key in enumerate(clause.keys):
                if key in lexicon.FORMAL_REFLEXIVES and not has_closer_antecedent(clause, index):
                    self.add_pronoun(
                        Location(clause, index),
                        FORMAL,
                        forms.FORMAL_REFLEXIVE,
                        lexicon.FORMAL_REFLEXIVES[key],
                    )
