"""Projecting the source's inline tags onto a translation that was generated without them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from teinei.text.markup import PLACEHOLDER
from teinei.text.segmentation import Sentence, Tag

Span = tuple[int, int]
_TAG_NAME = re.compile(r"<(/?)([\w:.-]+)")
# Japanese has no spaces, so a change of script counts as a word boundary.
_WORD = re.compile(
    rf"[\u3041-\u309f]+|[\u30a1-\u30ff]+|[\u3400-\u9fff々]+|[^\s\u3000-\u9fff.,;:!?'’\"()„“”«»{PLACEHOLDER}]+|{PLACEHOLDER}"
)
_PUNCTUATION = "[.,;:!?。、！？：]"
_MAX_DEPTH = 20


@dataclass
class Element:
    """A pair of tags or an unpaired tag, with its span in the source."""

    opening_tag: str
    start: int
    end: int
    closing_tag: str | None = None
    children: list["Element"] = field(default_factory=list)


def _parse_tag(tag: str) -> tuple[str, bool | None]:
    """Return the name of `tag` and whether it is a closing tag: None for Markdown's **, which is both."""
    if match := _TAG_NAME.match(tag):
        return match[2].lower(), bool(match[1])
    return ("[", tag != "[") if tag[0] in "[]" else (tag, None)


def _build_elements(tags: Sequence[Tag]) -> list[Element]:
    siblings: list[Element] = []
    open_tags: list[tuple[str, int]] = []
    for offset, tag in tags:
        name, is_closing = _parse_tag(tag)
        if is_closing is not False and open_tags and open_tags[-1][0] == name:
            index = open_tags.pop()[1]
            siblings[index:] = [
                Element(
                    siblings[index].opening_tag, siblings[index].start, offset, tag, siblings[index + 1 :]
                )
            ]
        else:
            if not is_closing and len(open_tags) < _MAX_DEPTH and (is_closing is False or tag == "**"):
                open_tags.append((name, len(siblings)))
            siblings.append(Element(tag, offset, offset))
    return siblings


def find_tagged_spans(sentence: Sentence) -> list[Span]:
    """Return the tagged spans that cover only a part of `sentence`. `project_tags` needs hints for them."""

    def iter_spans(siblings: list[Element]) -> Iterator[Span]:
        for element in siblings:
            if element.start < element.end and not _is_whole_sentence(sentence.text, element):
                yield element.start, element.end
            yield from iter_spans(element.children)

    return list(dict.fromkeys(iter_spans(_build_elements(sentence.tags))))


def _is_whole_sentence(text: str, element: Element) -> bool:
    return not _WORD.search(text[: element.start] + text[element.end :])


def project_tags(
    sentence: Sentence, translation: str, hints: Mapping[Span, Sequence[str]]
) -> tuple[Tag, ...]:
    """Return the tags of `sentence` at their offsets in `translation`, with their nesting preserved.

    `hints` maps each span from `find_tagged_spans` to candidate translations of it. An element is put around
    the words that are most similar to them.
    """
    words = [match.span() for match in _WORD.finditer(translation)]
    scale = len(translation) / len(sentence.text)

    def project_elements(siblings: list[Element], min_offset: int, max_offset: int) -> list[Tag]:
        projections: list[tuple[Span, list[Tag]]] = []
        min_unpaired_offset = min_offset
        paired_spans: list[Span] = []
        for element in sorted(siblings, key=lambda element: element.closing_tag is None):
            if element.closing_tag is None:
                offset = _project_unpaired_offset(
                    element.start, sentence.text, translation, words, paired_spans
                )
                min_unpaired_offset = offset = min(max(min_unpaired_offset, offset), max_offset)
                projections.append(((offset, offset), [Tag(offset, element.opening_tag)]))
                continue
            if element.start < element.end and _is_whole_sentence(sentence.text, element) and not projections:
                suffix_length = len(sentence.text) - element.end
                start = min_offset if element.start == 0 or not words else max(min_offset, words[0][0])
                end = max_offset if suffix_length == 0 or not words else min(max_offset, words[-1][1])
                start = min(start, end)
            else:
                enclosed_words = [word for word in words if min_offset <= word[0] and word[1] <= max_offset]
                expected_span = (element.start * scale, element.end * scale)
                span_hints = hints.get((element.start, element.end), ())
                start, end = _find_best_span(
                    translation, enclosed_words, paired_spans, expected_span, span_hints
                ) or (max_offset, max_offset)
                if punctuation := re.compile(rf"\s?{_PUNCTUATION}").match(translation, end, max_offset):
                    ends_with_punctuation = re.fullmatch(_PUNCTUATION, sentence.text[element.end - 1])
                    end = punctuation.end() if ends_with_punctuation else end
            tags = [
                Tag(start, element.opening_tag),
                *project_elements(element.children, start, end),
                Tag(end, element.closing_tag),
            ]
            projections.append(((start, end), tags))
            paired_spans.append((start, end))
        return [tag for _, tags in sorted(projections, key=lambda entry: entry[0]) for tag in tags]

    return tuple(project_elements(_build_elements(sentence.tags), 0, len(translation)))


def _project_unpaired_offset(
    offset: int, source: str, translation: str, words: list[Span], paired_spans: list[Span]
) -> int:
    if offset in (0, len(source)):
        return len(translation) if offset else 0
    boundaries = [0, *(start for start, _ in words), len(translation)]
    candidates = (
        boundary for boundary in boundaries if not any(start < boundary < end for start, end in paired_spans)
    )
    return min(candidates, key=lambda boundary: abs(boundary - offset * len(translation) / len(source)))


def _get_bigrams(text: str) -> set[str]:
    padded = f" {text.lower()} "
    return {padded[index : index + 2] for index in range(len(padded) - 1)}


def _find_best_span(
    text: str,
    words: list[Span],
    paired_spans: list[Span],
    expected_span: tuple[float, float],
    hints: Sequence[str],
) -> Span | None:
    hint_bigrams = [_get_bigrams(hint) for hint in hints if hint]
    max_length = 2 * max([expected_span[1] - expected_span[0], *map(len, hints)]) + 10

    def score_span(span: Span) -> float:
        span_bigrams = _get_bigrams(text[span[0] : span[1]])
        similarities = [
            2 * len(span_bigrams & bigrams) / (len(span_bigrams) + len(bigrams)) for bigrams in hint_bigrams
        ] or [0]
        distance = (abs(span[0] - expected_span[0]) + abs(span[1] - expected_span[1])) / len(text)
        return max(similarities) + sum(similarities) / 10 - distance / 4

    def iter_spans() -> Iterator[Span]:
        for first_index, (start, _) in enumerate(words):
            max_end = min(
                (paired_start for paired_start, paired_end in paired_spans if start < paired_end),
                default=len(text),
            )
            for index in range(first_index, len(words)):
                end = words[index][1]
                if end > max_end or (end - start > max_length and index > first_index):
                    break
                yield start, end

    return max(iter_spans(), key=score_span, default=None)
