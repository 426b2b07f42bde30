"""Portuguese for the shared Romance rules."""

from teinei.languages.pt.lexicon import HONORIFIC_NOUNS, TOKEN, VERB_CLASSES, WORD_CLASSES
from teinei.languages.pt.morphology import PortugueseMorphology
from teinei.languages.pt.rules.homographs import retag_function_words
from teinei.languages.romance.lexicon import IMPERATIVE, SUBJUNCTIVE
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.syntax.model import Profile, RomanceAnalysis, Verb
from teinei.types import Formality


class PortugueseProfile(Profile):
    morphology = PortugueseMorphology(VERB_CLASSES, WORD_CLASSES)
    token_pattern = TOKEN
    has_free_clitic_position = True
    is_reflexive_address = True

    def retag_homographs(self, analysis: RomanceAnalysis) -> None:
        retag_function_words(analysis)

    def can_be_imperative(self, verb: Verb, form: VerbForm) -> bool:
        if form.tense == IMPERATIVE:
            if verb.lemma in ("ter", "estar") and verb.main_lemma not in (verb.lemma, "cuidar"):
                return False  # *tem de entrar* and *está a ler*, unlike *tem cuidado*
            return not verb.is_negated and all(clitic.text != "se" for clitic in verb.clitics)
        return form.tense == SUBJUNCTIVE and (form.person == 3 or (form.person == 2 and verb.is_negated))

    def get_explicit_formality(self, analysis: RomanceAnalysis, index: int) -> Formality | None:
        if analysis.get_key(index) in HONORIFIC_NOUNS:
            return Formality.FORMAL
        return super().get_explicit_formality(analysis, index)


PORTUGUESE = PortugueseProfile()
