"""Training examples as text, and the minimal pairs in annotated data."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from teinei.corpora.cocoa import REGISTERS, read_contrastive
from teinei.metrics.matched import extract_annotated_phrases, strip_annotation
from teinei.text.sentences import find_sentence_spans
from teinei.train.corpus import sample_stream
from teinei.train.recipe import AnnotatedCorpus
from teinei.types import Formality


class Example(NamedTuple):
    lang: str
    source: str
    target: str
    formality: Formality | None = None
    """The tag on the source."""
    contrast: str | None = None
    """The same translation in another register. The tokens that differ are the markers."""


class AnnotatedSegment(NamedTuple):
    """One line of annotated data."""

    english: str
    formal: str
    informal: str


def split_sentences(text: str, lang: str = "en") -> list[str]:
    return [" ".join(text[start:end].split()) for start, end in find_sentence_spans(text, lang)]


def build_minimal_pair(lang: str, source: str, versions: Mapping[Formality, str]) -> list[Example]:
    def get_contrast(formality: Formality) -> str:
        return versions[Formality.INFORMAL if formality is Formality.FORMAL else Formality.FORMAL]

    return [
        Example(lang, source, text, formality, get_contrast(formality))
        for formality, text in versions.items()
    ]


def split_annotated(
    data: AnnotatedCorpus, dev_share: float, seed: int
) -> tuple[list[AnnotatedSegment], list[AnnotatedSegment]]:
    """Return the training and dev segments. Both registers of a segment are in the same split."""
    corpus = read_contrastive([data.source], [data.formal], [data.informal])
    rows = zip(corpus.english, *(corpus.annotated[formality] for formality in REGISTERS), strict=True)
    segments = [AnnotatedSegment(*row) for row in rows if all(map(str.strip, row))]
    shuffled = sample_stream(segments, len(segments), seed)
    dev_count = int(len(segments) * dev_share)
    return shuffled[dev_count:], shuffled[:dev_count]


def build_annotated_examples(lang: str, segments: list[AnnotatedSegment]) -> Iterator[Example]:
    """Yield an example per sentence, as in inference, if the three texts have equal sentence counts."""
    for segment in segments:
        texts = list(map(strip_annotation, segment))
        sentence_lists = list(map(split_sentences, texts, ("en", lang, lang)))
        rows = (
            zip(*sentence_lists, strict=True) if len(set(map(len, sentence_lists))) == 1 else [tuple(texts)]
        )
        for english, *versions in rows:
            yield from build_minimal_pair(lang, english, dict(zip(REGISTERS, versions, strict=True)))


def collect_phrases(segments: list[AnnotatedSegment], formality: Formality) -> set[str]:
    return {
        phrase
        for segment in segments
        for phrase in extract_annotated_phrases(getattr(segment, formality))
        if phrase
    }
