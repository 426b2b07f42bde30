"""Detecting the register of one text."""

from teinei.judges.base import Judge
from teinei.judges.load import load_judge
from teinei.languages import get_language
from teinei.types import DEFAULT_STYLE, Detection, Style


def detect(
    text: str,
    lang: str,
    source: str | None = None,
    *,
    judge: str | Judge = "rules",
    style: Style = DEFAULT_STYLE,
) -> Detection:
    """Label a text. `source` is its English, which disambiguates forms that may be third person."""
    return load_judge(judge, get_language(lang), style).judge([text], [source])[0]
