"""The baseline of Marrese-Taylor et al. that prompts a translation model: `[formal] Hello`."""

import re
from collections.abc import Sequence
from typing import Any

from teinei.engines.base import Draft, Engine, Hypothesis
from teinei.types import Control, Formality

_LEADING_BRACKETS = re.compile(r"\s*[\[［【]\s*([^\]］】]{0,30}?)\s*[\]］】]\s*")
_OPENING_BRACKET = re.compile(r"[\[［【(（]")
# "formal", "informal" and "honorific" in the target languages.
_FORMALITY_NAME = re.compile(
    r"(?i)(?:in|non[- ])?(?:f[oö]rm[ae]?l|form[ae]el|honor|onor|of?fi[cz]i|uffici)\w*"
    r"|(?:не)?(?:формал|официал)\w*|(?:अन|अ)?[औौ]पचारिक|(?:không )?(?:chính thức|trang trọng)"
    r"|(?:イン)?フォーマル|非?(?:公式|正式|形式)的?|敬[語称]|비?(?:공식|격식|형식|정식)(?:적인?)?|경어|존칭"
)


class PrefixEngine:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.steering: Control | None = Control.PROMPT

    def __getattr__(self, name: str) -> Any:
        return getattr(self._engine, name)

    def draft(self, sentences: Sequence[str], formality: Formality | None) -> list[str]:
        drafts = self._engine.draft(_add_prefixes(sentences, formality), None)
        return list(map(_strip_prefix, sentences, drafts)) if formality else drafts

    def n_best(
        self, sentences: Sequence[str], formality: Formality | None, size: int
    ) -> list[list[Hypothesis]]:
        n_best_lists = self._engine.n_best(_add_prefixes(sentences, formality), None, size)
        if formality is None:
            return n_best_lists
        return [
            [Hypothesis(_strip_prefix(sentence, text), score) for text, score in hypotheses]
            for sentence, hypotheses in zip(sentences, n_best_lists, strict=True)
        ]


def _add_prefixes(sentences: Sequence[str], formality: Formality | None) -> list[str]:
    return [f"[{formality}] {sentence}" if formality else sentence for sentence in sentences]


def _strip_prefix(source: str, translation: str) -> str:
    """The model may drop the prefix, so leading brackets may also translate part of `source`."""
    match = _LEADING_BRACKETS.match(translation)
    if match is None:
        return translation
    is_added = len(_OPENING_BRACKET.findall(translation)) > len(_OPENING_BRACKET.findall(source))
    source_match = _LEADING_BRACKETS.match(source)
    is_ambiguous = source_match is not None and _FORMALITY_NAME.fullmatch(source_match[1]) is not None
    if _FORMALITY_NAME.fullmatch(match[1]) and (is_added or not is_ambiguous):
        return translation[match.end() :]
    if is_added:
        return Draft(translation, f"{match[0].strip()} may be the translated prefix, and was kept")
    return translation
