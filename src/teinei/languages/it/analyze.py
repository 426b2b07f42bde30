"""Finding address in Italian."""

from teinei.grammar.analysis import AnalysisInput
from teinei.languages.it.syntax import ITALIAN
from teinei.languages.romance.analyze import add_markers, resolve_address
from teinei.languages.romance.syntax.model import RomanceAnalysis


def analyze_input(analysis_input: AnalysisInput) -> RomanceAnalysis:
    return add_markers(resolve_address(analysis_input, ITALIAN))
