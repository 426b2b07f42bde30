"""Morphemes with their offsets, from MeCab and UniDic."""

import re
import shlex
import threading
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import fugashi
import unidic_lite

from teinei.text.markup import PLACEHOLDER


class Morpheme(NamedTuple):
    """A token with its UniDic tags."""

    start: int
    end: int
    text: str
    pos: str = ""
    subpos: str = ""
    usage: str = ""
    """サ変可能 for a noun that takes する, 副詞可能 for a noun of time, 人名 for a name."""
    conjugation: str = ""
    form: str = ""
    lemma: str = ""
    """One spelling for all variants: 為る for する, 頂く for いただける."""
    base: str = ""
    """The dictionary form as it is spelled here."""

    @property
    def is_verb(self) -> bool:
        """Also the auxiliaries that conjugate like verbs: れる, せる, てる, ちゃう."""
        return self.conjugation.startswith(_VERB_CONJUGATIONS)

    @property
    def is_adjective(self) -> bool:
        """Also the auxiliaries that conjugate like adjectives: ない, たい, らしい."""
        return self.conjugation in _ADJECTIVE_CONJUGATIONS

    @property
    def is_nominal(self) -> bool:
        return self.pos in _NOMINALS and not self.conjugation

    @property
    def is_adjectival_noun(self) -> bool:
        return self.pos == "形状詞" or self.usage.endswith("形状詞可能")

    @property
    def is_te(self) -> bool:
        return self.lemma == "て" and self.pos == "助詞"


_VERB_CONJUGATIONS = ("五段", "上一段", "下一段", "サ行変格", "カ行変格", "助動詞-レル")
_ADJECTIVE_CONJUGATIONS = frozenset({"形容詞", "助動詞-ナイ", "助動詞-タイ", "助動詞-ラシイ"})
_NOMINALS = frozenset({"名詞", "代名詞", "形状詞", "接尾辞"})
PADDING_COUNT = 6
"""How many empty tokens follow the last one, so that a rule may look that far past either end."""

_DICTIONARY_DIRECTORY = Path(unidic_lite.DICDIR)
_TAGGER = fugashi.GenericTagger(
    shlex.join(["-d", str(_DICTIONARY_DIRECTORY), "-r", str(_DICTIONARY_DIRECTORY / "mecabrc")])
)
_TAGGER_LOCK = threading.Lock()  # each parse overwrites the nodes of the one before
# A placeholder parses as a noun. MeCab stops at NUL and cannot be given a lone surrogate.
_SUBSTITUTIONS = {ord(PLACEHOLDER): "X", 0: " ", 0xA0: " ", 0x3000: " "} | dict.fromkeys(
    range(0xD800, 0xE000), "*"
)
# A closing 笑 is an emoticon. Read as a noun, it would make the verb before it a relative clause.
_LAUGHTER_EMOTICON = re.compile(r"(?<=[ぁ-ん])笑(?!\w)")
# MeCab is quadratic in a run of unknown characters, so a long line is cut, after a terminator if possible.
_CHUNK = re.compile(r"[^\n\r]{1,400}(?![^\n\r])|[^\n\r]{1,400}[。！？]|[^\n\r]{1,400}[、 ]|[^\n\r]{400}")


def tokenize_morphemes(text: str) -> list[Morpheme]:
    """The morphemes of a text, without its white space, and then `PADDING_COUNT` empty tokens."""
    parser_input = _LAUGHTER_EMOTICON.sub("♪", text.translate(_SUBSTITUTIONS))
    if "おかけし" in text:  # in kana, UniDic reads it as おか and けして
        tokens = [
            token._replace(text=text[token.start : token.end]) if token.text == "掛け" else token
            for token in _iter_morphemes(parser_input.replace("おかけし", "お掛けし"))
        ]
    else:
        tokens = list(_iter_morphemes(parser_input))
    if "知らせ" in text or "聞かせ" in text:
        tokens = _merge_lexical_causatives(tokens)
    return tokens + [Morpheme(len(text), len(text), "")] * PADDING_COUNT


def _merge_lexical_causatives(tokens: list[Morpheme]) -> list[Morpheme]:
    """UniDic splits 知らせる and 聞かせる, which are verbs of their own, into a verb and せる."""
    merged: list[Morpheme] = []
    for token in tokens:
        if token.lemma == "せる" and merged and merged[-1].text in ("知ら", "聞か"):
            root = merged.pop()
            base = root.text + "せる"
            token = token._replace(
                start=root.start, text=root.text + token.text, pos="動詞", lemma=base, base=base
            )
        merged.append(token)
    return merged


def _iter_morphemes(text: str) -> Iterator[Morpheme]:
    for chunk in _CHUNK.finditer(text):
        with _TAGGER_LOCK:
            nodes = [(node.surface, node.feature_raw) for node in _TAGGER(chunk[0])]
        end = chunk.start()
        for surface, features in nodes:
            start = text.index(surface, end)
            end = start + len(surface)
            yield Morpheme._make((start, end, surface, *_parse_tags(features)))


@lru_cache(maxsize=1 << 15)
def _parse_tags(features: str) -> tuple[str, ...]:
    fields = ["" if field == "*" else field for field in features.split(",", 11)] + [""] * 5
    if fields[1] == "フィラー" and fields[10] == "お":  # UniDic takes the お of お選び for a hesitation
        return "接頭辞", "", "", "", "", "御", "お"
    return *fields[:3], fields[4], fields[5], fields[7].partition("-")[0], fields[10]


def join_tokens(tokens: list[Morpheme]) -> str:
    return "".join([token.text for token in tokens])
