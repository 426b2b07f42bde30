"""The level of each sentence of a Japanese text, with the words that show it."""

from bisect import bisect_right
from dataclasses import dataclass, field

from teinei.grammar.analysis import Ambiguity, Analysis, AnalysisInput
from teinei.languages.ja.morphology.morphemes import tokenize_morphemes
from teinei.languages.ja.rules import imperatives, pronouns
from teinei.languages.ja.rules.homographs.labels import extract_labels
from teinei.languages.ja.rules.homographs.phrases import find_set_phrases, is_wish
from teinei.languages.ja.rules.honorifics.detection import find_keigo
from teinei.languages.ja.rules.honorifics.raising import raise_sentence
from teinei.languages.ja.rules.verbs.clause_ends import AMBIGUOUS_PAUSE, is_style_bearing_link
from teinei.languages.ja.rules.verbs.markers import PLAIN_MARKERS, POLITE_MARKERS, POLITE_MARKERS_WITH_KEIGO
from teinei.languages.ja.rules.verbs.predicates import find_predicates
from teinei.languages.ja.syntax.parse import Keigo, SentenceParse
from teinei.languages.ja.syntax.predicates import Predicate
from teinei.languages.ja.syntax.sentences import Position, Sentence, split_sentences
from teinei.types import Formality, Marker


@dataclass
class JapaneseAnalysis(Analysis):
    parses: list[SentenceParse] = field(default_factory=list)

    def is_highest_form(self, marker: Marker) -> bool:
        """Whether the sentence of `marker` has nothing to raise, as a statement about a thing."""
        index = bisect_right(self.parses, marker.start, key=lambda parse: parse.sentence.start) - 1
        return next(raise_sentence(self.parses[index], self.input), None) is None


def analyze_input(analysis_input: AnalysisInput) -> JapaneseAnalysis:
    analysis = JapaneseAnalysis(analysis_input)
    sentences = split_sentences(analysis_input.text, tokenize_morphemes(analysis_input.text))
    parses = [_parse_sentence(sentence, analysis_input) for sentence in sentences]
    analysis.parses = parses
    analysis.ambiguities = list(extract_labels(parses, analysis_input))
    analysis.ambiguities += _extract_ambiguous_pauses(parses)
    text_has_keigo = any(parse.is_honorific for parse in parses)
    for parse in parses:
        _add_markers(analysis, parse, text_has_keigo)
    return analysis


def _parse_sentence(sentence: Sentence, analysis_input: AnalysisInput) -> SentenceParse:
    phrases, phrase_indices = find_set_phrases(analysis_input.text, sentence)
    predicates = [
        predicate
        for predicate in find_predicates(sentence, phrase_indices)
        if not is_wish(sentence.tokens, predicate)
        and not imperatives.is_unfinished_statement(sentence, predicate, analysis_input)
    ]
    for predicate in predicates:
        predicate.kind = imperatives.classify_final_na(sentence, predicate, analysis_input)
    predicates = imperatives.drop_inverted_clause(predicates)
    is_polite = any(predicate.is_polite for predicate in predicates) or any(
        phrase.formality is Formality.FORMAL for phrase in phrases
    )
    predicates = _drop_neutral_links(sentence, predicates, is_polite)
    keigo = list(find_keigo(sentence, analysis_input, phrase_indices))
    if keigo:
        keigo = _select_listener_keigo(sentence, keigo, is_polite, has_style=bool(predicates or phrases))
    return SentenceParse(sentence, predicates, phrases, keigo, pronouns.find_casual_words(sentence))


def _drop_neutral_links(sentence: Sentence, predicates: list[Predicate], is_polite: bool) -> list[Predicate]:
    """Drop the plain forms before が, けど and から that polite speech has too."""
    has_plain_end = (
        bool(predicates) and not predicates[-1].is_polite and predicates[-1].position is Position.END
    )
    return [
        predicate
        for predicate in predicates
        if predicate.is_polite
        or predicate.position is not Position.LINK
        or is_style_bearing_link(sentence, predicate, has_polite_end=is_polite and not has_plain_end)
    ]


def _select_listener_keigo(
    sentence: Sentence, forms: list[Keigo], is_polite: bool, has_style: bool
) -> list[Keigo]:
    """In a plain sentence or a noun phrase, keigo honours a third person, not the listener.

    `has_style` says whether the sentence has a predicate or a set phrase that shows a level.
    """
    if not is_polite:
        tokens = sentence.tokens[sentence.first : sentence.stop]
        last_word = next(token for token in reversed(tokens) if token.pos != "補助記号")
        return [] if has_style or last_word.is_nominal else [keigo for keigo in forms if keigo.is_predicate]
    if any(keigo.is_predicate for keigo in forms):
        return forms
    return [keigo for keigo in forms if keigo.is_certain]  # お祭り and お蔵 are only refined


def _extract_ambiguous_pauses(parses: list[SentenceParse]) -> list[Ambiguity]:
    """Remove each plain form before a pause from `parses`, since it may be a relative clause.

    In plain text it may as well be a sentence, so there it is reported.
    """
    ambiguities = []
    is_next_polite = False
    for parse in reversed(parses):
        for index in reversed(range(len(parse.predicates))):
            predicate = parse.predicates[index]
            if predicate.is_polite or predicate.position is not Position.PAUSE:
                is_next_polite = predicate.is_polite
                continue
            del parse.predicates[index]
            if not is_next_polite:
                span = parse.sentence.get_span(predicate.head, predicate.last)
                ambiguities.append(Ambiguity(*span, AMBIGUOUS_PAUSE, Formality.INFORMAL))
    return ambiguities[::-1]


def _add_markers(analysis: JapaneseAnalysis, parse: SentenceParse, text_has_keigo: bool) -> None:
    get_span = parse.sentence.get_span
    if parse.is_honorific:
        polite_formality, polite_markers = Formality.HONORIFIC, POLITE_MARKERS_WITH_KEIGO
    else:
        polite_formality, polite_markers = Formality.FORMAL, POLITE_MARKERS
    for predicate in parse.predicates:
        start, end = get_span(predicate.head, predicate.last)
        if predicate.is_polite:
            analysis.add_marker(polite_markers[predicate.kind], start, end, polite_formality)
        else:
            analysis.add_marker(PLAIN_MARKERS[predicate.kind], start, end, Formality.INFORMAL)
    for phrase in parse.phrases:
        start, end = get_span(phrase.first, phrase.last)
        if phrase.formality is Formality.INFORMAL:
            analysis.add_marker(pronouns.CASUAL_PHRASE, start, end, Formality.INFORMAL)
        else:
            # ありがとうございます has no higher form, so it is at the level of the keigo around it.
            is_highest = text_has_keigo and phrase.forms.formal == phrase.forms.honorific
            analysis.add_marker(
                pronouns.POLITE_PHRASE, start, end, Formality.HONORIFIC if is_highest else polite_formality
            )
    for keigo in parse.keigo:
        analysis.add_marker(keigo.rule, *get_span(keigo.first, keigo.last), Formality.HONORIFIC)
    for token in parse.casual_words:
        analysis.add_marker(pronouns.CASUAL_WORD, token.start, token.end, Formality.INFORMAL)
