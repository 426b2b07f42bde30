"""Labels from Universal Dependencies treebanks: person, mood, subject and conjunct."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from teinei.grammar.chunks import analyze_segment
from teinei.grammar.tags import Tag
from teinei.languages import get_language
from teinei.storage import read_lines
from teinei.tagger.encoding import TOKEN_PATTERN
from teinei.text.normalized_text import NormalizedText
from teinei.train.tagger.examples import ANY_TAG, NO_ADDRESS, TaggedExample, TagSet, create_tag_set
from teinei.types import DEFAULT_STYLE, Formality

_COLUMN_COUNT = 10
_MAX_TOKENS = 50
_VERBS = ("VERB", "AUX")
_SUBJECT_SHARING_RELATIONS = ("aux", "cop", "conj")


class _Word(NamedTuple):
    id: str
    form: str
    part_of_speech: str
    features: frozenset[str]
    head: str
    relation: str

    @property
    def may_be_address(self) -> bool:
        return not self.features.isdisjoint(("Person=2", "Mood=Imp"))


def label_treebank(lang: str, path: Path) -> Iterator[TaggedExample]:
    """Yield the sentences of the CoNLL-U file `path`. Short neighbours are joined."""
    previous = None
    for is_sentence, block in groupby(read_lines(path), key=lambda line: bool(line.strip())):
        example = _label_sentence(lang, list(block)) if is_sentence else None
        if example is None or not 0 < len(example.tokens) <= _MAX_TOKENS:
            continue
        if previous and len(previous.tokens) + len(example.tokens) <= _MAX_TOKENS:
            yield TaggedExample(
                lang,
                previous.tokens + example.tokens,
                previous.tag_sets + example.tag_sets,
                previous.is_partial or example.is_partial,
            )
            previous = None
        else:
            yield from [previous] if previous else []
            previous = example
    yield from [previous] if previous else []


def _label_sentence(lang: str, lines: list[str]) -> TaggedExample | None:
    text = next((line.partition("=")[2].strip() for line in lines if line.startswith("# text =")), "")
    words = [
        _Word(row[0], row[1], row[3], frozenset(row[5].split("|")), row[6], row[7].partition(":")[0])
        for row in (line.split("\t") for line in lines)
        if len(row) == _COLUMN_COUNT and "." not in row[0]
    ]
    # Treebanks mark polite pronouns unevenly, so the rules find those.
    markers = analyze_segment(get_language(lang), DEFAULT_STYLE, text, None).markers
    marker_starts = {marker.start for marker in markers}
    words_by_id = {word.id: word for word in words}
    tag_sets = [NO_ADDRESS] * len(text)
    is_partial = False
    offset = 0
    for form, parts in _list_surface_tokens(words):
        if (start := text.find(form, offset)) < 0:
            return None
        offset = start + len(form)
        is_function_word = any(part.part_of_speech in ("PRON", "DET") for part in parts)
        if any(part.may_be_address for part in parts) or (is_function_word and start in marker_starts):
            is_partial = True
            tag_sets[start:offset] = [_label_second_person(parts[0])] * len(form)
        elif start in marker_starts and _lacks_subject(parts[0], words_by_id):
            tag_sets[start:offset] = [ANY_TAG] * len(form)
    normalized = NormalizedText(text)
    matches = list(TOKEN_PATTERN.finditer(normalized.text))
    return TaggedExample(
        lang,
        [match[0] for match in matches],
        [
            tag_sets[normalized.get_original_span(*match.span())[0]] if match[0][0].isalpha() else NO_ADDRESS
            for match in matches
        ],
        is_partial,
    )


def _list_surface_tokens(words: list[_Word]) -> Iterator[tuple[str, list[_Word]]]:
    """Each written token with its syntactic words: *dímelo* has three."""
    index = 0
    while index < len(words):
        first_id, _, last_id = words[index].id.partition("-")
        part_count = int(last_id) - int(first_id) + 1 if last_id else 0
        yield words[index].form, words[index + 1 : index + 1 + part_count] or [words[index]]
        index += 1 + part_count


def _label_second_person(word: _Word) -> TagSet:
    """Only a singular verb shows its register: a plural one may be polite, or said to several people."""
    is_imperative = "Mood=Imp" in word.features
    # Elsewhere in a sentence, treebanks often have an imperative for its third-person homograph.
    is_reliable = not is_imperative or (word.relation == "root" and word.form.istitle())
    if is_reliable and word.part_of_speech in _VERBS and {"Person=2", "Number=Sing"} <= word.features:
        return create_tag_set(Tag.from_formality(Formality.INFORMAL, is_imperative))
    return ANY_TAG


def _lacks_subject(word: _Word, words_by_id: dict[str, _Word]) -> bool:
    """Whether `word` is a verb with no subject of its own, of its predicate or of its first conjunct."""
    if word.part_of_speech not in _VERBS:
        return False
    subject_heads = {other.head for other in words_by_id.values() if other.relation in ("nsubj", "csubj")}
    for _ in _SUBJECT_SHARING_RELATIONS:
        if word.id in subject_heads or word.relation not in _SUBJECT_SHARING_RELATIONS:
            break
        word = words_by_id.get(word.head, word)
    return word.id not in subject_heads
