"""French assertions that a row of cases/fr.tsv cannot express."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import teinei
from teinei.languages.fr.morphology import get_word_classes

TOKENS = (
    "vous tu te t' toi votre ton ta vos vôtre -vous -toi -en -tu veuillez avez as allez va prends prenez ne pas "
    "que qui et ni , . ? « » <b> %s aider ferme porte le s'il plaît VOUS T' 日本"
)


@pytest.mark.parametrize(("word", "expected"), [("voiture", "f"), ("fromage", "m"), ("xqzzyion", "")])
def test_only_known_words_have_classes(word, expected):
    assert get_word_classes(word) == expected


def test_mixed_text_has_markers_of_both_formalities():
    markers = teinei.detect("Tu as votre clé ?", "fr").markers
    assert [(marker.text, marker.formality) for marker in markers] == [
        ("Tu", "informal"),
        ("as", "informal"),
        ("votre", "formal"),
    ]


@given(st.lists(st.sampled_from(TOKENS.split()), max_size=9), st.sampled_from(["formal", "informal"]))
def test_random_tokens_are_rewritten_or_reported(tokens, formality):
    text = " ".join(tokens).replace(" -", "-").replace("' ", "'")
    result = teinei.rewrite(text, "fr", formality)
    assert result.outcome == "unresolved" or result.label in (formality, "neutral")
    assert [result.text.count(markup) for markup in ("%s", "<b>")] == [
        text.count(markup) for markup in ("%s", "<b>")
    ]
