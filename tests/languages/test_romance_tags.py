"""The confidence that a tag needs to settle a Romance verb. The tags are given, so no tagger runs."""

import pytest

from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.tags import Tag, TaggedWord, WordTags
from teinei.languages.es.analyze import analyze_input


def analyze_with_tag(text, word, tag, probability):
    """Analyse Spanish `text`, in which only `word` has a tag. The remaining probability is spread evenly."""
    start = text.index(word)
    probabilities = [probability if other is tag else (1 - probability) / 4 for other in Tag]
    tags = WordTags(lambda: [TaggedWord(start, start + len(word), probabilities)])
    return analyze_input(AnalysisInput(text, "es", tags=tags))


@pytest.mark.parametrize(
    ("text", "word", "tag", "probability", "is_address"),
    [
        ("Debe firmar el contrato.", "Debe", Tag.FORMAL, 0.87, True),
        ("Rompió la ventana.", "Rompió", Tag.FORMAL, 0.87, False),
        ("Rompió la ventana.", "Rompió", Tag.FORMAL, 0.92, True),
        ("Llame al médico. Puede venir hoy.", "Puede", Tag.FORMAL, 0.87, False),
        ("Llame al médico. Puede venir hoy.", "Puede", Tag.FORMAL, 0.96, True),
        ("Mire. Ha cerrado la sesión.", "Ha", Tag.FORMAL, 0.6, True),
        ("Agite el vaso hasta que cambie.", "cambie", Tag.FORMAL, 0.87, False),
        ("El horno es nuevo. Tiene dos niveles.", "Tiene", Tag.FORMAL, 0.97, False),
        ("Puede tardar un día.", "Puede", Tag.FORMAL, 1.0, False),
        ("El tren llega hoy.", "llega", Tag.FORMAL, 1.0, False),
        ("Exigen que el jefe venga y pague la multa.", "pague", Tag.FORMAL, 1.0, False),
        ("Tú sabes que llegó ayer.", "llegó", Tag.FORMAL, 1.0, False),
        ("Corta el pan.", "Corta", Tag.INFORMAL_IMPERATIVE, 0.87, True),
        ("Muestra la barra.", "Muestra", Tag.INFORMAL_IMPERATIVE, 0.97, False),
        ("Contiene los comandos.", "Contiene", Tag.INFORMAL_IMPERATIVE, 1.0, False),
        ("¿Corta el pan?", "Corta", Tag.INFORMAL_IMPERATIVE, 1.0, False),
        ("Si el motor falla, corta la corriente.", "corta", Tag.INFORMAL_IMPERATIVE, 0.87, False),
        ("Si el motor falla, corta la corriente.", "corta", Tag.INFORMAL_IMPERATIVE, 0.96, True),
        ("El motor arrancó, corta la corriente.", "corta", Tag.INFORMAL_IMPERATIVE, 1.0, False),
    ],
)
def test_tag_threshold_rises_with_the_evidence_for_another_subject(text, word, tag, probability, is_address):
    markers = analyze_with_tag(text, word, tag, probability).markers
    assert (word in [marker.text for marker in markers]) == is_address


@pytest.mark.parametrize(
    ("text", "word", "is_reported"),
    [
        ("Muestra la barra.", "Muestra", False),
        ("Llegó el juez. Firmó el acta.", "Firmó", False),
        ("Firmó el acta.", "Firmó", True),
        ("Mire. Cambió de color.", "Cambió", True),
    ],
)
def test_no_address_tag_explains_only_a_narration_or_a_description(text, word, is_reported):
    ambiguities = analyze_with_tag(text, word, Tag.NO_ADDRESS, 1.0).ambiguities
    assert (text.index(word) in [ambiguity.start for ambiguity in ambiguities]) == is_reported
