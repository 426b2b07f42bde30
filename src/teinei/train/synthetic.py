"""Synthetic minimal pairs: a translation, rewritten into each register."""

import zlib
from collections.abc import Iterable
from functools import partial
from itertools import chain, islice

from teinei.corpora.cocoa import REGISTERS
from teinei.english.analysis import SourceAnalysis
from teinei.jobs.rewrite import Rewriter
from teinei.languages import get_language
from teinei.train.corpus import Pair
from teinei.train.examples import Example, build_minimal_pair
from teinei.train.parallel import map_chunks
from teinei.train.progress import track_progress
from teinei.types import Formality, Outcome, Style

_EXACT_STYLE = Style(exact=True)


def _rewrite_and_verify(rewriter: Rewriter, source: str, target: str) -> str | None:
    result = rewriter.rewrite(target, source)
    if result.alternatives:  # the listener's gender is unknown, so any alternative is correct
        alternative = result.alternatives[zlib.crc32(source.encode()) % len(result.alternatives)]
        result = rewriter.rewrite(alternative, source)
    is_verified = result.outcome is not Outcome.UNRESOLVED and result.label.formality is rewriter.target
    return result.text if is_verified else None


def _rewrite_pairs(lang: str, levels: tuple[Formality, ...], pairs: list[Pair]) -> list[list[Example]]:
    rewriters = [Rewriter(get_language(lang), formality, _EXACT_STYLE) for formality in levels]
    minimal_pairs = []
    for source, target in pairs:
        versions = {
            rewriter.target: text
            for rewriter in rewriters
            if (text := _rewrite_and_verify(rewriter, source, target))
        }
        if versions.keys() >= set(REGISTERS):
            minimal_pairs.append(build_minimal_pair(lang, source, versions))
    return minimal_pairs


def can_mark_register(lang: str, source: str) -> bool:
    return not get_language(lang).marks_only_address or SourceAnalysis(source).addresses_listener


def generate_minimal_pairs(lang: str, pairs: Iterable[Pair], count: int, honorific: bool) -> list[Example]:
    """Return the examples of the first `count` of `pairs` that pass verification in both registers.

    `honorific` adds the third level, if `lang` has one.
    """
    levels = get_language(lang).levels if honorific else REGISTERS
    minimal_pairs = chain.from_iterable(map_chunks(partial(_rewrite_pairs, lang, levels), pairs, size=250))
    selected_pairs = track_progress(islice(minimal_pairs, count), f"rewrite {lang}", total=count)
    return list(chain.from_iterable(selected_pairs))


def is_neutral(example: Example) -> bool:
    """Whether the translation marks no register, so that it is correct under any tag."""
    rewriter = Rewriter(get_language(example.lang), Formality.FORMAL)
    return rewriter.rewrite(example.target, example.source, edit=False).outcome is Outcome.NEUTRAL
