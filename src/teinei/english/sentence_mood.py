"""What kind of utterance an English source is: a question, a description, a label or narration."""

import re

from teinei.english.analysis import SourceAnalysis

_YOU_WILL = re.compile(r"\byou(?:['’]ll|['’]d| will| would)\b", re.IGNORECASE)
_THIRD_PERSON_OPENING = re.compile(
    r"\W*(?:(?:does|doesn['’]t|is|will)\b|(?!this\b|always\b)[a-z]+[^s'’\W]s\b)", re.IGNORECASE
)
_SENTENCE = re.compile(r"[.!?]\W*$|^\W*(?:I|we|you|he|she|they|it)\b", re.IGNORECASE)
_NARRATIVE_PRONOUNS = frozenset({"i", "we", "he", "she", "they", "my", "our", "it"})
_NEGATIONS = frozenset({"don", "dont", "never", "not", "stop", "no"})


def is_subjectless_description(source: SourceAnalysis) -> bool:
    """Whether it starts with a third-person verb and has no imperative: "Shows the list"."""
    return not source.has_imperative and _THIRD_PERSON_OPENING.match(source.text) is not None


def is_question_without_imperative(source: SourceAnalysis) -> bool:
    return "?" in source.text and not source.has_imperative


def has_second_person_prediction(source: SourceAnalysis) -> bool:
    """Whether it has "you will" or "you would"."""
    return _YOU_WILL.search(source.text) is not None


def is_sentence(source: SourceAnalysis) -> bool:
    """Unlike a label, the text has a terminator or starts with a subject pronoun."""
    return _SENTENCE.search(source.text) is not None


def is_narration(source: SourceAnalysis) -> bool:
    """The text is about the speaker or a third person, and requests nothing."""
    return (
        not _NARRATIVE_PRONOUNS.isdisjoint(source.words)
        and not source.addresses_listener
        and "let" not in source.words
    )


def is_negated_address(source: SourceAnalysis) -> bool:
    """The text addresses the listener and has a negation, as a prohibition does."""
    return not _NEGATIONS.isdisjoint(source.words) and source.addresses_listener
