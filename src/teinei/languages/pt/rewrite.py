"""Changing the register of Portuguese."""

from collections.abc import Iterable, Iterator

from teinei.grammar.analysis import EditPlan
from teinei.grammar.casing import match_case
from teinei.grammar.planner import plan_alternatives, split_shared_edits
from teinei.grammar.rule import Rule
from teinei.languages.pt.lexicon import CONTRACTIONS, HONORIFIC_NOUNS, PREPOSITION_BY_CONTRACTION
from teinei.languages.pt.morphology import attach_enclitics
from teinei.languages.pt.rules.pronouns import LISTENER_GENDER, find_stated_gender
from teinei.languages.romance.lexicon import (
    DATIVE,
    EMBEDDING_KINDS,
    OBJECT,
    POSSESSIVE,
    PREPOSITION,
    REFLEXIVE,
    STRESSED,
    TERMINATOR,
)
from teinei.languages.romance.rewrite import RomanceForm, RomancePlanner
from teinei.languages.romance.syntax.model import Pronoun, RomanceAnalysis, Verb
from teinei.types import Edit, Formality, Gender


def plan_edits(analysis: RomanceAnalysis, target: Formality) -> EditPlan:
    """If the listener's gender matters and is unknown, the edits for both genders are alternatives."""
    planner_class = BrazilianPlanner if analysis.input.lang == "pt-BR" else PortuguesePlanner
    if target is Formality.INFORMAL:
        return EditPlan(planner_class(analysis, target).create_edits())
    if gender := find_stated_gender(analysis) or analysis.input.style.listener_gender:
        return EditPlan(planner_class(analysis, target, gender).create_edits())
    shared_edits, choices = split_shared_edits(
        [planner_class(analysis, target, gender).create_edits() for gender in Gender]
    )
    return plan_alternatives(shared_edits, choices, LISTENER_GENDER)


class PortuguesePlanner(RomancePlanner):
    def get_formal_clitic(self, role: str) -> str:
        return {REFLEXIVE: "se", DATIVE: "lhe"}.get(role, "a" if self.gender is Gender.FEMININE else "o")

    def get_stressed_pronoun(self, pronoun: Pronoun) -> str:
        if self.target is Formality.FORMAL:
            return {"ti": "si", "contigo": "consigo"}.get(pronoun.text, "você")
        if pronoun.role == OBJECT:
            return "te"  # *tu* is never an object
        if pronoun.text == "consigo":
            return "contigo"
        return "ti" if pronoun.role in (STRESSED, REFLEXIVE) else "tu"

    def write_verb(self, verb: Verb, host: str, clitics: list[str], rule: Rule) -> Iterator[Edit]:
        if self._needs_enclisis(verb, clitics):
            first_token, last_token = self.analysis.tokens[verb.start], self.analysis.tokens[verb.index]
            replacement = attach_enclitics(host, clitics, verb.forms[0].tense if verb.forms else "")
            yield self.replace_token(first_token._replace(end=last_token.end), replacement, rule)
            return
        yield from self.write_proclitics(verb, clitics)
        enclitics = clitics[verb.index - verb.start :]
        if (host, tuple(enclitics)) != (verb.entry.host, verb.entry.enclitics):
            replacement = attach_enclitics(host, enclitics, verb.entry.forms[0].tense)
            yield self.replace_token(self.analysis.tokens[verb.index], replacement, rule)

    def _needs_enclisis(self, verb: Verb, clitics: list[str]) -> bool:
        """Brazil's *te* may start a sentence or follow an auxiliary, and *o* may not: *posso ajudá-lo*."""
        analysis = self.analysis
        return (
            clitics in (["o"], ["a"])
            and verb.start < verb.index
            and self.is_mismatched(verb.clitics[0])
            and (verb.start - 1 in analysis.verb_by_index or analysis.kinds[verb.start - 1] == TERMINATOR)
        )

    def write_pronoun(self, pronoun: Pronoun, replacement: str, rule: Rule) -> Edit:
        if pronoun.role == POSSESSIVE:
            return self.replace_token(self.analysis.tokens[pronoun.index], replacement, rule)
        if replacement == "te":
            return self._write_object_clitic(pronoun, rule)
        return self._write_stressed_pronoun(pronoun, replacement, rule)

    def _write_object_clitic(self, pronoun: Pronoun, rule: Rule) -> Edit:
        """*Ajudar você* → *ajudar-te*, *não vi você* → *não te vi*."""
        tokens = self.analysis.tokens
        verb = self.analysis.verb_by_index[pronoun.index - 1 - (pronoun.text in HONORIFIC_NOUNS)]
        verb_token, pronoun_token = tokens[verb.index], tokens[pronoun.index]
        if verb.clitics or verb.formality:
            return self.replace_token(tokens[verb.index + 1]._replace(end=pronoun_token.end), "a ti", rule)
        if verb.is_finite and (verb.is_negated or verb.opener in EMBEDDING_KINDS):
            replacement = f"te {verb_token.key}"
        else:
            replacement = attach_enclitics(verb_token.key, ["te"], verb.entry.forms[0].tense)
        return self.replace_token(verb_token._replace(end=pronoun_token.end), replacement, rule)

    def _write_stressed_pronoun(self, pronoun: Pronoun, replacement: str, rule: Rule) -> Edit:
        """The edit includes the article and the preposition that fuse with the pronoun."""
        analysis, noun = self.analysis, replacement.partition(" ")[2]
        first_index = pronoun.index - (pronoun.text in HONORIFIC_NOUNS)
        preposition = PREPOSITION_BY_CONTRACTION.get(analysis.get_key(first_index), "")
        fusing_prepositions = (
            CONTRACTIONS if noun in HONORIFIC_NOUNS else ("com",) if replacement == "ti" else ()
        )
        if (
            not preposition
            and analysis.get_key(first_index - 1) in fusing_prepositions
            and analysis.kinds[first_index - 1] == PREPOSITION
        ):
            first_index -= 1
            preposition = analysis.get_key(first_index)
        if preposition == "com":
            replacement = "contigo"
        elif preposition in fusing_prepositions:
            replacement = f"{CONTRACTIONS[preposition][noun.endswith('a')]} {noun}"
        elif preposition:
            replacement = f"{preposition} {replacement}"
        start, end = analysis.tokens[first_index].start, analysis.tokens[pronoun.index].end
        return analysis.create_edit(rule, start, end, match_case(replacement, analysis.input.text[start:end]))


class BrazilianPlanner(PortuguesePlanner):
    """Stressed pronouns become *você* or *o senhor*, and the forms of *tu* third persons, as in Portugal."""

    def list_forms(self) -> Iterable[RomanceForm]:
        """Pronouns come first, so that an unknown gender is reported at a pronoun rather than at a clitic."""
        return sorted(super().list_forms(), key=lambda form: isinstance(form.word, Verb))

    def get_stressed_pronoun(self, pronoun: Pronoun) -> str:
        if self.target is Formality.INFORMAL:
            return "você"
        honorific = "a senhora" if self.gender is Gender.FEMININE else "o senhor"
        return f"com {honorific}" if pronoun.text == "contigo" else honorific
