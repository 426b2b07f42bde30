"""Finding the speech level of each Korean sentence."""

from dataclasses import dataclass, field

from teinei.grammar.analysis import Analysis, AnalysisInput
from teinei.languages.ko.rules.homographs.endings import report_like_label
from teinei.languages.ko.rules.homographs.pronouns import (
    is_interface_first_person,
    is_uncertain_label_possessive,
    report_uncertain_pronoun,
)
from teinei.languages.ko.rules.homographs.reported_speech import remove_reported_speech
from teinei.languages.ko.rules.pronouns import find_pronouns, get_marker_rule
from teinei.languages.ko.rules.verbs.endings import ENDING_RULES, find_endings
from teinei.languages.ko.syntax.sentences import Sentence
from teinei.languages.ko.syntax.words import split_sentences
from teinei.types import Formality


@dataclass
class KoreanAnalysis(Analysis):
    sentences: list[Sentence] = field(default_factory=list)


def analyze_input(analysis_input: AnalysisInput) -> KoreanAnalysis:
    if (ambiguities := report_like_label(analysis_input)) is not None:
        return KoreanAnalysis(analysis_input, ambiguities=ambiguities)
    sentences = [Sentence(words, find_endings(words)) for words in split_sentences(analysis_input.text)]
    analysis = KoreanAnalysis(analysis_input, sentences=sentences)
    segment_formalities = {ending.formality for sentence in sentences for ending in sentence.endings}
    for sentence in sentences:
        formalities = {ending.formality for ending in sentence.endings} or segment_formalities
        is_polite = bool(formalities - {Formality.INFORMAL})
        polite_formality = Formality.HONORIFIC if Formality.HONORIFIC in formalities else Formality.FORMAL
        for pronoun in find_pronouns(sentence.words, is_polite, analysis_input):
            if pronoun.is_certain and not is_uncertain_label_possessive(pronoun, formalities, analysis_input):
                if not is_interface_first_person(pronoun, sentence.words, formalities, analysis_input):
                    sentence.pronouns.append(pronoun)
            elif is_polite or (pronoun.is_plain and analysis_input.source is None):
                formality = pronoun.get_formality(polite_formality)
                analysis.ambiguities.append(report_uncertain_pronoun(pronoun.word, formality))
        analysis.ambiguities += remove_reported_speech(sentence, polite_formality, analysis_input.text)
        for ending in sentence.endings:
            analysis.add_marker(
                ENDING_RULES[ending.formality], ending.word.start, ending.word.end, ending.formality
            )
        for pronoun in sentence.pronouns:
            formality = pronoun.get_formality(polite_formality)
            analysis.add_marker(get_marker_rule(pronoun), pronoun.word.start, pronoun.word.end, formality)
    return analysis
