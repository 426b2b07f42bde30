"""Labels for translated text, from its English and from rewriting it.

A rewrite's output is labelled by construction: its changed words are address, even where the rules could
not have found them by reading it. That is how the tagger learns what the rules miss.
"""

import re
from collections.abc import Iterable, Iterator

from teinei.corpora.cocoa import REGISTERS, ContrastiveCorpus
from teinei.english.analysis import SourceAnalysis
from teinei.grammar.chunks import analyze_segment
from teinei.grammar.language import LanguageSpec
from teinei.grammar.tags import Tag
from teinei.jobs.rewrite import Rewriter
from teinei.languages import get_language
from teinei.tagger.encoding import TOKEN_PATTERN
from teinei.text.normalized_text import NormalizedText
from teinei.text.offsets import Span
from teinei.train.tagger.examples import (
    ANY_TAG,
    NO_ADDRESS,
    TaggedExample,
    TagSet,
    create_formality_set,
    create_tag_set,
)
from teinei.types import DEFAULT_STYLE, Edit, Formality, Gender, Label, Outcome, Style

LabelledSpan = tuple[int, int, TagSet]
_ANNOTATION = re.compile(r"\[F\](.*?)\[/F\]")


def label_spans(
    lang: str, text: str, spans: Iterable[LabelledSpan], is_partial: bool = False
) -> TaggedExample:
    """Give each word the tags of the last of `spans` that overlaps it, or else NO_ADDRESS."""
    matches = list(TOKEN_PATTERN.finditer(text))
    tag_sets = [NO_ADDRESS] * len(matches)
    for start, end, tag_set in spans:
        for index, match in enumerate(matches):
            if match.start() < end and start < match.end() and match[0][0].isalpha():
                tag_sets[index] = tag_set
    return TaggedExample(lang, [match[0] for match in matches], tag_sets, is_partial)


def label_pairs(lang: str, pairs: Iterable[tuple[str, str]]) -> list[TaggedExample]:
    """`pairs` hold the English and its translation."""
    language = get_language(lang)
    return [
        example
        for english, text in pairs
        for example in _label_pair(language, NormalizedText(text).text, english)
        if example.tokens
    ]


def _label_pair(language: LanguageSpec, text: str, english: str) -> Iterator[TaggedExample]:
    lang = language.code
    markers, ambiguities, error = analyze_segment(language, DEFAULT_STYLE, text, english)
    unlabelled = [(*span, ANY_TAG) for _, span in ambiguities]
    source_has_address = SourceAnalysis(english).addresses_listener
    if not markers and not error:
        yield label_spans(lang, text, unlabelled, is_partial=source_has_address)
    formality = Label.from_markers(markers).formality
    if formality is None:
        return
    target = Formality.INFORMAL if formality is Formality.FORMAL else Formality.FORMAL
    style = Style(listener_gender=list(Gender)[len(text) % 2])
    result = Rewriter(language, target, style, use_tagger=False).rewrite(text, english)
    old_spans, new_spans = _label_edits(text, result.edits, formality, target)
    unlabelled += [(marker.start, marker.end, ANY_TAG) for marker in markers]
    if result.outcome is not Outcome.EDITED:
        yield label_spans(lang, text, unlabelled + old_spans, is_partial=True)
        return
    reverse = Rewriter(language, formality, style, use_tagger=False).rewrite(result.text, english)
    returns = reverse.text.lower() == text.lower()
    if not (returns or source_has_address):
        return
    # What only the way back edits was either missed on the way there, or is no address.
    disputed = [(edit.start, edit.end, ANY_TAG) for edit in reverse.edits]
    yield label_spans(lang, text, unlabelled + old_spans, is_partial=not returns)
    yield label_spans(lang, result.text, disputed + new_spans, is_partial=not returns)


def _label_edits(
    text: str, edits: Iterable[Edit], formality: Formality, target: Formality
) -> tuple[list[LabelledSpan], list[LabelledSpan]]:
    """The changed words of `text`, which is in `formality`, and those of its rewrite."""
    old_spans: list[LabelledSpan] = []
    new_spans: list[LabelledSpan] = []
    shift = 0
    for edit in edits:
        old_text, is_imperative = text[edit.start : edit.end], ".imperative." in edit.rule
        for spans, offset, own_text, other_text, side in (
            (old_spans, edit.start, old_text, edit.replacement, formality),
            (new_spans, edit.start + shift, edit.replacement, old_text, target),
        ):
            tag_set = create_tag_set(Tag.from_formality(side, is_imperative))
            spans += (
                (offset + start, offset + end, tag_set)
                for start, end in _find_distinct_words(own_text, other_text)
            )
        shift += len(edit.replacement) - len(old_text)
    return old_spans, new_spans


def _find_distinct_words(text: str, other_text: str) -> list[Span]:
    other_words = set(TOKEN_PATTERN.findall(other_text.lower()))
    return [match.span() for match in TOKEN_PATTERN.finditer(text) if match[0].lower() not in other_words]


def label_contrastive(lang: str, corpus: ContrastiveCorpus) -> Iterator[TaggedExample]:
    """Label the annotated words that the other register's annotations lack. Their mood is not known."""
    for formality, opposite in (REGISTERS, REGISTERS[::-1]):
        for annotated, other in zip(corpus.annotated[formality], corpus.annotated[opposite], strict=True):
            other_phrases = " ".join(_ANNOTATION.findall(other))
            text = ""
            spans: list[LabelledSpan] = []
            for index, part in enumerate(_ANNOTATION.split(annotated)):
                if index % 2:
                    spans.append((len(text), len(text) + len(part), ANY_TAG))
                    spans += (
                        (len(text) + start, len(text) + end, create_formality_set(formality))
                        for start, end in _find_distinct_words(part, other_phrases)
                    )
                text += part
            if spans and NormalizedText(text).text == text:
                yield label_spans(lang, text, spans, is_partial=True)  # annotators missed some words
