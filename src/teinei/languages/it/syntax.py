"""Italian for the shared Romance rules."""

from teinei.languages.it.lexicon import TOKEN, VERB_CLASSES, WORD_CLASSES
from teinei.languages.it.morphology import ItalianMorphology
from teinei.languages.it.rules.homographs import is_button_label, retag_function_words
from teinei.languages.it.rules.pronouns import IS_COURTESY_PRONOUN, LEI_REFERENT
from teinei.languages.romance.lexicon import IMPERATIVE, INFINITIVE, SUBJUNCTIVE
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.syntax.model import Profile, Pronoun, Referent, RomanceAnalysis, Verb
from teinei.types import Formality


class ItalianProfile(Profile):
    morphology = ItalianMorphology(VERB_CLASSES, WORD_CLASSES)
    token_pattern = TOKEN

    def retag_homographs(self, analysis: RomanceAnalysis) -> None:
        retag_function_words(analysis)

    def can_be_imperative(self, verb: Verb, form: VerbForm) -> bool:
        if form.tense == IMPERATIVE and verb.entry.host == form.lemma:
            return True  # a prohibition, which has the spelling of the infinitive
        if form.tense == IMPERATIVE:
            return not verb.is_negated and verb.start == verb.index and "si" not in verb.entry.enclitics
        if form.tense == INFINITIVE:
            return verb.is_negated and "si" not in verb.entry.enclitics
        return form.tense == SUBJUNCTIVE and form.person == 3

    def get_explicit_formality(self, analysis: RomanceAnalysis, index: int) -> Formality | None:
        if IS_COURTESY_PRONOUN.find_value(analysis, index):
            return Formality.FORMAL
        return super().get_explicit_formality(analysis, index)

    def resolve_stressed_pronoun(self, analysis: RomanceAnalysis, pronoun: Pronoun) -> Referent | None:
        return LEI_REFERENT.find_value(analysis, pronoun)

    def is_label(self, analysis: RomanceAnalysis, verb: Verb) -> bool:
        return is_button_label(analysis, verb)


ITALIAN = ItalianProfile()
