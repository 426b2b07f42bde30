"""Changing the register of Italian."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from teinei.grammar.analysis import EditPlan
from teinei.grammar.casing import Casing, apply_casing, is_all_capitals
from teinei.grammar.rule import Rule
from teinei.languages.it.lexicon import CARRYING_VERBS, INTENSIFIERS
from teinei.languages.it.morphology import attach_enclitics, attach_proclitics
from teinei.languages.it.rules.pronouns import HOUSE_STYLE, SUBJECT_OMISSION, is_sentence_start
from teinei.languages.romance.lexicon import (
    ADVERB,
    COORDINATOR,
    DATIVE,
    INFINITIVE,
    OBJECT,
    PAST_SUBJUNCTIVE,
    POSSESSIVE,
    REFLEXIVE,
    SEPARATOR,
    SUBJECT,
    SUBJUNCTIVE,
)
from teinei.languages.romance.rewrite import RomancePlanner
from teinei.languages.romance.syntax.control import ControlStructure
from teinei.languages.romance.syntax.model import Pronoun, Referent, RomanceAnalysis, Verb
from teinei.types import Edit, Formality

_MAX_APOSTROPHE_DISTANCE = 200
_MAX_OBJECT_TOKENS = 8


def plan_edits(analysis: RomanceAnalysis, target: Formality) -> EditPlan:
    planner = ItalianPlanner(analysis, target)
    edits = planner.create_edits()
    if target is Formality.INFORMAL:
        edits = planner.omit_subjects(edits)
    elif analysis.input.style.capitalize is not None:
        edits += planner.apply_house_style()
    return EditPlan(edits)


class ItalianPlanner(RomancePlanner):
    informal_clitic = "ti"

    def get_formal_clitic(self, role: str) -> str:
        return {REFLEXIVE: "si", DATIVE: "le"}.get(role, "la")

    def get_imperative_cell(self, verb: Verb) -> tuple[str, int]:
        if self.target is Formality.INFORMAL and verb.is_negated:
            return INFINITIVE, 0
        return super().get_imperative_cell(verb)

    def get_stressed_pronoun(self, pronoun: Pronoun) -> str:
        analysis, index = self.analysis, pronoun.index
        if self.target is Formality.INFORMAL:
            is_compared = analysis.get_key(index - 1) in ("come", "quanto") and (
                index not in analysis.verb_by_subject_index or analysis.kinds[index + 1] == SEPARATOR
            )
            is_conjoined = (analysis.get_key(index - 2), analysis.get_key(index - 1)) == ("io", "e")
            return "tu" if pronoun.role == SUBJECT and not (is_compared or is_conjoined) else "te"
        is_intensified = pronoun.text == "te" and analysis.get_key(index + 1) in INTENSIFIERS
        if self._control.find_agent_before(index).referent is not Referent.LISTENER:
            return "lei"
        if is_intensified:
            return "se"
        return "sé" if self._is_reflexive_complement(index) else "lei"

    @cached_property
    def _control(self) -> ControlStructure:
        return ControlStructure(self.analysis)

    def _is_reflexive_complement(self, index: int) -> bool:
        """The pronoun at `index` is the reflexive of *portare con sé* or *avere cura di sé*."""
        if (self.analysis.get_key(index - 2), self.analysis.get_key(index - 1)) == ("cura", "di"):
            return True
        if self.analysis.get_key(index - 1) != "con":
            return False
        verbs = (
            self.analysis.verb_by_index.get(index - distance) for distance in range(2, _MAX_OBJECT_TOKENS)
        )
        verb = next(filter(None, verbs), None)
        return verb is not None and verb.lemma in CARRYING_VERBS

    def write_verb(self, verb: Verb, host: str, clitics: list[str], rule: Rule) -> Iterator[Edit]:
        """An imperative moves its clitics: after the verb for *tu*, before it for *Lei*."""
        first, last = self.analysis.tokens[verb.start], self.analysis.tokens[verb.index]
        moves_clitics = verb.is_imperative and verb.formality is not self.target
        if not clitics or (clitics == [clitic.text for clitic in verb.clitics] and not moves_clitics):
            yield self.replace_token(last, host, rule)
            return
        parts = []
        for clitic, replacement in zip(verb.clitics, clitics, strict=True):
            parts.append(replacement)
            if replacement == "ti" and clitic.text.startswith("glie") and clitic.text != "glie":
                parts.append(clitic.text.removeprefix("glie"))
        is_enclitic = self.target is Formality.INFORMAL if moves_clitics else bool(verb.entry.enclitics)
        text = attach_enclitics(host, parts) if is_enclitic else attach_proclitics(host, parts)
        text = self._adjust_verb_case(verb, text, is_enclitic)
        context = self.analysis.input.text[
            max(first.start - _MAX_APOSTROPHE_DISTANCE, 0) : last.end + _MAX_APOSTROPHE_DISTANCE
        ]
        yield self.analysis.create_edit(
            rule, first.start, last.end, text.replace("'", "’") if "’" in context else text
        )

    def _adjust_verb_case(self, verb: Verb, text: str, is_enclitic: bool) -> str:
        analysis = self.analysis
        original = analysis.input.text[analysis.tokens[verb.start].start : analysis.tokens[verb.index].end]
        has_courtesy_proclitic = not is_enclitic and any(
            clitic.formality is Formality.INFORMAL and clitic.role in (DATIVE, OBJECT)
            for clitic in verb.clitics
        )
        if has_courtesy_proclitic and not original.isupper():
            return self._apply_courtesy_case(verb.start, text, is_capitalized_by_default=False)
        return apply_casing(
            text, original, Casing.POSITIONAL, is_sentence_start=is_sentence_start(analysis, verb.start)
        )

    def write_pronoun(self, pronoun: Pronoun, replacement: str, rule: Rule) -> Edit:
        token = self.analysis.tokens[pronoun.index]
        if self.target is Formality.FORMAL and replacement not in ("se", "sé"):
            text = self._apply_courtesy_case(pronoun.index, replacement, pronoun.role != POSSESSIVE)
        else:
            is_start = is_sentence_start(self.analysis, pronoun.index)
            text = apply_casing(replacement, token.text, Casing.POSITIONAL, is_sentence_start=is_start)
        return self.analysis.create_edit(rule, token.start, token.end, text)

    def _apply_courtesy_case(self, index: int, text: str, is_capitalized_by_default: bool) -> str:
        """The letter case of the formal pronoun `text` in the position of the token at `index`."""
        original, capitalize = self.analysis.tokens[index].text, self.analysis.input.style.capitalize
        has_capital = is_capitalized_by_default if capitalize is None else capitalize
        return apply_casing(
            text,
            original,
            Casing.CAPITALIZED if has_capital else Casing.POSITIONAL,
            is_sentence_start=is_sentence_start(self.analysis, index),
            is_upper_case=is_all_capitals(original) and original[-1].isalpha(),
        )

    def apply_house_style(self) -> Iterator[Edit]:
        """Formal pronouns that are already in the text follow `capitalize` too: *Lei* or *lei*."""
        analysis = self.analysis
        proclitics = (clitic for clitic in analysis.clitics if clitic.index not in analysis.verb_by_index)
        for pronoun in (*analysis.pronouns, *proclitics):
            if pronoun.formality is Formality.FORMAL and pronoun.role != REFLEXIVE:
                token = analysis.tokens[pronoun.index]
                text = self._apply_courtesy_case(pronoun.index, token.key, pronoun.role != POSSESSIVE)
                if text != token.text:
                    yield HOUSE_STYLE.create_edit(token.start, token.end, text)

    def omit_subjects(self, edits: list[Edit]) -> list[Edit]:
        """Merge the edit of each redundant *tu* into that of the next word: *Lei sa che* → *Sai che*."""
        edits_by_start = {edit.start: edit for edit in edits}
        for index, verb in self.analysis.verb_by_subject_index.items():
            if not self._is_redundant_subject(index, verb):
                continue
            subject, following = self.analysis.tokens[index : index + 2]
            if (
                subject.start in edits_by_start
                and self.analysis.input.text[subject.end : following.start] == " "
            ):
                SUBJECT_OMISSION.record_use()
                edit = edits_by_start.pop(following.start, None) or self.analysis.create_edit(
                    self.pronoun_rule, following.start, following.end, following.text
                )
                text = apply_casing(
                    edit.replacement,
                    edits_by_start[subject.start].replacement,
                    Casing.INHERITED,
                    is_upper_case=False,
                )
                edits_by_start[subject.start] = replace(edit, start=subject.start, replacement=text)
        return list(edits_by_start.values())

    def _is_redundant_subject(self, index: int, verb: Verb) -> bool:
        """*Lei* is used to avoid "she", but *tu* only in a contrast (*anche tu*) or with a subjunctive."""
        return (
            index + 1 + verb.is_negated == verb.start
            and self.analysis.kinds[index - 1] not in (ADVERB, COORDINATOR)
            and self.is_mismatched(verb)
            and verb.address_form is not None
            and verb.address_form.tense not in (SUBJUNCTIVE, PAST_SUBJUNCTIVE)
        )
