"""Finding address in Spanish."""

from teinei.grammar.analysis import AnalysisInput
from teinei.languages.es.profile import SPANISH
from teinei.languages.romance.markers import find_address, mark_address
from teinei.languages.romance.parse import Parse


def analyze_input(passage: AnalysisInput) -> Parse:
    return mark_address(find_address(passage, SPANISH))
