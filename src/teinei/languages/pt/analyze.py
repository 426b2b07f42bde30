"""Finding address in Portuguese."""

from teinei.grammar.analysis import AnalysisInput
from teinei.languages.pt.rules.imperatives import report_brazilian_imperatives
from teinei.languages.pt.rules.pronouns import (
    apply_brazilian_levels,
    assign_honorific_objects,
    report_proclitic_clusters,
    report_titles,
)
from teinei.languages.pt.rules.verbs import resolve_thanked_infinitives
from teinei.languages.pt.syntax import PORTUGUESE
from teinei.languages.romance.analyze import add_markers, resolve_address
from teinei.languages.romance.syntax.model import RomanceAnalysis


def analyze_input(analysis_input: AnalysisInput) -> RomanceAnalysis:
    analysis = resolve_address(analysis_input, PORTUGUESE)
    resolve_thanked_infinitives(analysis)
    if analysis_input.lang == "pt-BR":
        apply_brazilian_levels(analysis)
        report_brazilian_imperatives(analysis)
    if analysis_input.needs_ambiguities:
        report_titles(analysis)
        report_proclitic_clusters(analysis)
    assign_honorific_objects(analysis)
    return add_markers(analysis)
