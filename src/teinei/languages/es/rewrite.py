"""Changing the register of Spanish."""

import re
from collections.abc import Iterator

from teinei.grammar.analysis import EditPlan
from teinei.grammar.casing import Casing, apply_casing
from teinei.grammar.rule import Rule
from teinei.languages.es.lexicon import INTENSIFIERS, OBJECT_CLITICS
from teinei.languages.es.morphology import attach_enclitics
from teinei.languages.romance.lexicon import OBJECT, PRESENT, REFLEXIVE, STRESSED, SUBJUNCTIVE, TERMINATOR
from teinei.languages.romance.rewrite import RomancePlanner
from teinei.languages.romance.syntax.model import Pronoun, RomanceAnalysis, Verb
from teinei.types import Edit, Formality, Gender


def plan_edits(analysis: RomanceAnalysis, target: Formality) -> EditPlan:
    return EditPlan(SpanishPlanner(analysis, target, analysis.input.style.listener_gender).create_edits())


class SpanishPlanner(RomancePlanner):
    def get_formal_clitic(self, role: str) -> str:
        """Without a gender the object is *le*, which courtesy allows for a man or a woman."""
        if role == OBJECT and self.gender:
            return "la" if self.gender is Gender.FEMININE else "lo"
        return "se" if role == REFLEXIVE else "le"

    def get_stressed_pronoun(self, pronoun: Pronoun) -> str:
        analysis, index = self.analysis, pronoun.index
        if self.target is Formality.FORMAL:
            if (
                pronoun.text == "ti"
                and analysis.get_key(index + 1) in INTENSIFIERS
                and analysis.has_listener_subject(index)
            ):
                return "sí"
            return "con usted" if pronoun.text == "contigo" else "usted"
        previous_key = analysis.get_key(index - 1)
        if previous_key == "con" or pronoun.text == "consigo":
            return "contigo"
        return "ti" if pronoun.role in (STRESSED, REFLEXIVE) and previous_key != "entre" else "tú"

    def write_verb(self, verb: Verb, host: str, clitics: list[str], rule: Rule) -> Iterator[Edit]:
        if len(clitics) > 1 and clitics[-2] == "le" and clitics[-1] in OBJECT_CLITICS:
            clitics = [*clitics[:-2], "se", clitics[-1]]
        yield from self.write_proclitics(verb, clitics)
        if (
            verb.address_form
            and verb.entry.host.endswith(("se", "ses"))
            and verb.address_form.tense not in (PRESENT, SUBJUNCTIVE)
        ):
            host = re.sub("ra(s?)$", r"se\1", host)  # keep the variant of the past subjunctive
        token = self.analysis.tokens[verb.index]
        replacement = attach_enclitics(host, clitics[verb.index - verb.start :])
        if replacement != token.key:
            yield self.replace_token(token, replacement, rule)

    def write_pronoun(self, pronoun: Pronoun, replacement: str, rule: Rule) -> Edit:
        analysis, index = self.analysis, pronoun.index
        token, previous_key = analysis.tokens[index], analysis.get_key(index - 1)
        if replacement == "contigo" and previous_key == "con":
            token = analysis.tokens[index - 1]._replace(end=token.end)
        elif replacement in ("tú", "ti") and token.text.istitle():
            # Usted and Ud. may have a capital anywhere.
            is_start = analysis.kinds[index - 1] == TERMINATOR or previous_key in ("¿", "¡")
            replacement = apply_casing(replacement, token.text, Casing.POSITIONAL, is_sentence_start=is_start)
            return analysis.create_edit(rule, token.start, token.end, replacement)
        return self.replace_token(token, replacement, rule)
