"""A small English–Korean phrasebook made from templates, so that training can be tried with no data."""

import random
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from teinei.metrics.matched import strip_annotation

SCHEME = "phrasebook:"
_FILES = ("bitext.tsv", "annotated.en", "formal.ko", "informal.ko", "unseen.en")
_ANNOTATED_COUNT, _UNSEEN_COUNT = 400, 40

_DESTINATIONS = {
    "home": "집에",
    "to school": "학교에",
    "to work": "회사에",
    "to the park": "공원에",
    "to the market": "시장에",
    "to the library": "도서관에",
    "to the hospital": "병원에",
    "to Seoul": "서울에",
}
_FOOD = {"rice": "밥을", "bread": "빵을", "kimchi": "김치를", "an apple": "사과를", "noodles": "국수를"}
_DRINKS = {"water": "물을", "coffee": "커피를", "tea": "차를", "milk": "우유를"}
_TEXTS = {"a book": "책을", "a letter": "편지를", "a novel": "소설을", "the newspaper": "신문을"}
_PEOPLE = {"a friend": "친구를", "a doctor": "의사를", "a student": "학생을"}
# English base, -ing and past; Korean informal present and past; the question word; the complements.
_VERBS = [
    ("go", "going", "went", "가", "갔어", ("Where", "어디에"), _DESTINATIONS),
    ("eat", "eating", "ate", "먹어", "먹었어", ("What", "뭘"), _FOOD),
    ("drink", "drinking", "drank", "마셔", "마셨어", ("What", "뭘"), _DRINKS),
    ("read", "reading", "read", "읽어", "읽었어", ("What", "뭘"), _TEXTS),
    ("make", "making", "made", "만들어", "만들었어", ("What", "뭘"), _FOOD),
    ("meet", "meeting", "met", "만나", "만났어", ("Who", "누구를"), _PEOPLE),
]
_PRESENT = {"": "", " now": "지금 ", " today": "오늘 ", " again": "또 ", " alone": "혼자 "}
_PAST = {"": "", " yesterday": "어제 ", " today": "오늘 ", " again": "또 ", " alone": "혼자 "}

Translation = tuple[str, str, str]
"""English, formal Korean, informal Korean."""


def _build_entry(english: str, prefix: str, verb: str, has_first_person: bool = False) -> Translation:
    formal, informal = ("[F]저는[/F] ", "[F]나는[/F] ") if has_first_person else ("", "")
    punctuation = english[-1]
    return (
        english,
        f"{formal}{prefix}[F]{verb}요[/F]{punctuation}",
        f"{informal}{prefix}[F]{verb}[/F]{punctuation}",
    )


def _generate_wh_questions() -> Iterator[Translation]:
    for base, gerund, _, present, past, (english_wh, korean_wh), _ in _VERBS:
        for english_adverb, korean_adverb in _PRESENT.items():
            yield _build_entry(
                f"{english_wh} are you {gerund}{english_adverb}?", f"{korean_adverb}{korean_wh} ", present
            )
        for english_adverb, korean_adverb in _PAST.items():
            yield _build_entry(
                f"{english_wh} did you {base}{english_adverb}?", f"{korean_adverb}{korean_wh} ", past
            )


def _generate_sentences() -> Iterator[Translation]:
    for base, gerund, english_past, present, past, _, complements in _VERBS:
        for (complement, noun), (english_adverb, korean_adverb) in product(
            complements.items(), _PRESENT.items()
        ):
            yield _build_entry(
                f"Are you {gerund} {complement}{english_adverb}?", f"{korean_adverb}{noun} ", present
            )
            yield _build_entry(
                f"I am {gerund} {complement}{english_adverb}.",
                f"{korean_adverb}{noun} ",
                present,
                has_first_person=True,
            )
        for (complement, noun), (english_adverb, korean_adverb) in product(
            complements.items(), _PAST.items()
        ):
            yield _build_entry(
                f"Did you {base} {complement}{english_adverb}?", f"{korean_adverb}{noun} ", past
            )
            yield _build_entry(
                f"I {english_past} {complement}{english_adverb}.",
                f"{korean_adverb}{noun} ",
                past,
                has_first_person=True,
            )


def resolve_path(name: str, run_directory: Path) -> Path:
    """Return the path in `run_directory` of the file that a recipe names "phrasebook:NAME"."""
    if (file := name.removeprefix(SCHEME)) not in _FILES:
        raise ValueError(f"the phrasebook has no {file!r}: use {', '.join(_FILES)}")
    return run_directory / "phrasebook" / file


def write_files(output_directory: Path) -> None:
    rng = random.Random(0)
    sentences = list(_generate_sentences())
    rng.shuffle(sentences)
    unseen, entries = sentences[:_UNSEEN_COUNT], [*_generate_wh_questions(), *sentences[_UNSEEN_COUNT:]]
    bitext = [
        f"{english}\t{strip_annotation(korean)}"
        for english, *translations in entries
        for korean in translations
    ]
    columns = [bitext, *zip(*entries[:_ANNOTATED_COUNT], strict=True), [english for english, *_ in unseen]]
    output_directory.mkdir()
    for file, lines in zip(_FILES, columns, strict=True):
        (output_directory / file).write_text("".join(f"{line}\n" for line in lines), "utf-8")
