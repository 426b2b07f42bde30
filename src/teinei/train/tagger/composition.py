"""Training sequences composed from labelled sentences: list items, chains of clauses and paragraphs."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from teinei.grammar.tags import Tag
from teinei.train.tagger.examples import ANY_TAG, NO_ADDRESS, TaggedExample, create_tag_set
from teinei.types import Formality

_LIST_MARKERS = (["1", "."], ["2", ")"], ["b", ")"], ["•"], ["-"], ["*"], ["\ufffc", ","], ["\ufffc", ":"])
_FULL_STOPS = (".", "।")
_TERMINATORS = (*_FULL_STOPS, "!", "?")
_IMPERATIVES = create_tag_set(Tag.INFORMAL_IMPERATIVE, Tag.FORMAL_IMPERATIVE)
_MAX_CONJUNCT_TOKENS = 16
_MIN_HOMOGRAPH_SHARE = 0.02
_LIST_SHARE, _UNTERMINATED_SHARE, _LOWER_CASE_SHARE = 0.05, 0.08, 0.03
_PARAGRAPH_SHARE, _NEUTRAL_NEIGHBOUR_SHARE, _MIXED_SHARE, _CHAIN_SHARE = 0.1, 0.3, 0.04, 0.4


def compose_sequences(
    examples: Sequence[TaggedExample], conjunctions: Mapping[str, Sequence[str]], seed: int
) -> Iterator[TaggedExample]:
    """Yield each example, and compositions of them. `conjunctions` has each language's coordinators."""
    examples_by_language = defaultdict(list)
    for example in examples:
        examples_by_language[example.lang].append(example)
    for lang, language_examples in examples_by_language.items():
        yield from _Composer(_mask_homographs(language_examples), conjunctions.get(lang, ()), seed)


def _mask_homographs(examples: Sequence[TaggedExample]) -> list[TaggedExample]:
    """In each partial example, unlabel the words that are address in other examples."""
    counts = Counter(token.lower() for example in examples for token in example.tokens)
    address_counts = Counter(
        token.lower()
        for example in examples
        for token, tag_set in zip(example.tokens, example.tag_sets, strict=True)
        if not tag_set & NO_ADDRESS
    )
    homographs = {
        word for word, count in address_counts.items() if count >= _MIN_HOMOGRAPH_SHARE * counts[word]
    }
    return [
        example._replace(
            tag_sets=[
                ANY_TAG if tag_set == NO_ADDRESS and token.lower() in homographs else tag_set
                for token, tag_set in zip(example.tokens, example.tag_sets, strict=True)
            ]
        )
        if example.is_partial
        else example
        for example in examples
    ]


class _Composer:
    def __init__(self, examples: Sequence[TaggedExample], conjunctions: Sequence[str], seed: int) -> None:
        self._random = random.Random(seed)
        self._conjunctions = conjunctions
        self._examples = [(example, example.formality) for example in examples]
        self._inner_counts = Counter(token for example in examples for token in example.tokens[1:])
        self._sentences: dict[Formality | None, list[TaggedExample]] = defaultdict(list)
        self._imperatives: dict[Formality | None, list[TaggedExample]] = defaultdict(list)
        for example, formality in self._examples:
            if example.tokens[-1] in _TERMINATORS and not example.is_partial:
                self._sentences[formality].append(example)
                if _is_short_imperative(example):
                    self._imperatives[formality].append(example)

    def __iter__(self) -> Iterator[TaggedExample]:
        for example, formality in self._examples:
            yield self._vary_surface(example)
            if self._sentences[formality] and self._random.random() < _PARAGRAPH_SHARE:
                yield self._vary_surface(self._add_neighbours(example, formality))
        for imperatives in self._imperatives.values():
            for example in imperatives:
                if self._conjunctions and self._random.random() < _CHAIN_SHARE:
                    yield self._vary_surface(self._chain_clauses(example, imperatives))

    def _add_neighbours(self, example: TaggedExample, formality: Formality | None) -> TaggedExample:
        for _ in range(self._random.choice((1, 1, 2))):
            draw = self._random.random()
            neighbour_formality = formality
            if draw < _MIXED_SHARE:
                neighbour_formality = self._random.choice(list(self._sentences))
            elif draw < _NEUTRAL_NEIGHBOUR_SHARE:
                neighbour_formality = None
            neighbour = self._random.choice(
                self._sentences[neighbour_formality] or self._sentences[formality]
            )
            is_appended = example.tokens[-1] in _TERMINATORS and self._random.random() < 0.5
            example = _concatenate(example, neighbour) if is_appended else _concatenate(neighbour, example)
        return example

    def _chain_clauses(self, example: TaggedExample, imperatives: Sequence[TaggedExample]) -> TaggedExample:
        for conjunction in [","] * self._random.choice((0, 0, 1)) + [self._random.choice(self._conjunctions)]:
            words = conjunction.split()
            head = example._replace(
                tokens=example.tokens[:-1] + words, tag_sets=example.tag_sets[:-1] + [NO_ADDRESS] * len(words)
            )
            example = _concatenate(head, self._lower_initial(self._random.choice(imperatives)))
        return example

    def _vary_surface(self, example: TaggedExample) -> TaggedExample:
        if example.tokens[-1] in _FULL_STOPS and self._random.random() < _UNTERMINATED_SHARE:
            example = example._replace(tokens=example.tokens[:-1], tag_sets=example.tag_sets[:-1])
        if example.tokens and self._random.random() < _LOWER_CASE_SHARE:
            example = self._lower_initial(example)
        if self._random.random() < _LIST_SHARE:
            marker = self._random.choice(_LIST_MARKERS)
            example = _concatenate(TaggedExample(example.lang, marker, [NO_ADDRESS] * len(marker)), example)
        return example

    def _lower_initial(self, example: TaggedExample) -> TaggedExample:
        """A word keeps a capital that it often has inside a sentence too, as a name or *Sie* does."""
        word = example.tokens[0]
        is_imperative = not example.tag_sets[0] & ~_IMPERATIVES
        if not is_imperative and 3 * self._inner_counts[word] > self._inner_counts[word.lower()]:
            return example
        return example._replace(tokens=[word.lower(), *example.tokens[1:]])


def _is_short_imperative(example: TaggedExample) -> bool:
    return (
        len(example.tokens) <= _MAX_CONJUNCT_TOKENS
        and not any(token in _TERMINATORS for token in example.tokens[:-1])
        and example.tokens[0].isalpha()
        and any(not tag_set & ~_IMPERATIVES for tag_set in example.tag_sets)
    )


def _concatenate(first: TaggedExample, second: TaggedExample) -> TaggedExample:
    return TaggedExample(first.lang, first.tokens + second.tokens, first.tag_sets + second.tag_sets)
