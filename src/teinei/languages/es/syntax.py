"""Spanish for the shared Romance rules."""

from teinei.languages.es.lexicon import OBJECT_CLITICS, TOKEN, VERB_CLASSES, WORD_CLASSES
from teinei.languages.es.morphology import SpanishMorphology
from teinei.languages.es.rules.homographs import retag_function_words
from teinei.languages.romance.lexicon import IMPERATIVE, SUBJUNCTIVE
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.syntax.model import Profile, RomanceAnalysis, Verb
from teinei.types import Formality


class SpanishProfile(Profile):
    morphology = SpanishMorphology(VERB_CLASSES, WORD_CLASSES)
    token_pattern = TOKEN
    plural_verb_formality = Formality.INFORMAL

    def retag_homographs(self, analysis: RomanceAnalysis) -> None:
        retag_function_words(analysis)

    def can_be_imperative(self, verb: Verb, form: VerbForm) -> bool:
        if (not verb.is_negated and verb.start < verb.index) or "os" in verb.entry.enclitics:
            return False
        if form.tense == IMPERATIVE:
            return not verb.is_negated and not (len(verb.clitics) == 1 and verb.clitics[0].text == "se")
        return form.tense == SUBJUNCTIVE and (form.person == 3 or (form.person == 2 and verb.is_negated))

    def is_spurious_reflexive(self, clitic: str, next_clitic: str) -> bool:
        return clitic == "se" and next_clitic in OBJECT_CLITICS


SPANISH = SpanishProfile()
