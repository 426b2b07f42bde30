"""Russian assertions that a row of cases/ru.tsv cannot express."""

import pytest

import teinei


def test_unknown_gender_reason_names_the_option():
    assert "`listener_gender`" in teinei.rewrite("Вы уже поели?", "ru", "informal").reasons[0]


@pytest.mark.parametrize(
    ("text", "formality", "word"),
    [
        ("Если хочешь помочь, пришли фото.", "formal", "пришли"),
        ("Когда живешь у моря, привыкаешь к ветру.", "formal", "живешь"),
        ("Ваше Величество, карета подана.", "informal", "Ваше"),
    ],
)
def test_reason_quotes_the_ambiguous_word(text, formality, word):
    result = teinei.rewrite(text, "ru", formality, style=teinei.Style(listener_gender="masculine"))
    assert word in result.reasons[0]
