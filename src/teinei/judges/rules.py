"""The grammar rules as a judge. It can return neutral, and it reports its markers."""

from collections.abc import Sequence

from teinei.grammar.chunks import analyze_segment
from teinei.grammar.language import LanguageSpec
from teinei.judges.base import build_failed_detection
from teinei.types import DEFAULT_STYLE, Detection, Label, Style


class RulesJudge:
    name = "rules"

    def __init__(self, language: LanguageSpec, style: Style = DEFAULT_STYLE) -> None:
        self.language = language
        self.style = style

    def judge(self, texts: Sequence[str], sources: Sequence[str | None] | None = None) -> list[Detection]:
        pairs = zip(texts, sources or [None] * len(texts), strict=True)
        return [self._judge_text(text, source) for text, source in pairs]

    def _judge_text(self, text: str, source: str | None) -> Detection:
        markers, _, error = analyze_segment(self.language, self.style, text, source, needs_ambiguities=False)
        if error:
            return build_failed_detection(self.language.levels, error)
        marker_formalities = [marker.formality for marker in markers]
        shares = {
            formality: marker_formalities.count(formality) / (len(marker_formalities) or 1)
            for formality in self.language.levels
        }
        return Detection(Label.from_markers(markers), shares, markers)
