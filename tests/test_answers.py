"""What is removed from an LLM's answer, what is kept, and what is reported."""

import pytest
from fakes import encode_completion, serve_chat_endpoint

from teinei import Translator

SOURCE = "Do you have time?"
GERMAN = "Hast du Zeit?"


@pytest.fixture(scope="module")
def translate_with_answer():
    def translate(answer, source=SOURCE, lang="de", finish_reason="stop"):
        server.reply = lambda *_: encode_completion(answer, finish_reason)
        return Translator(lang, endpoint=server.url).translate(source, "informal", control="prompt")[0]

    with serve_chat_endpoint() as server:
        yield translate


def is_reported(result):
    return result.outcome == "unresolved" and "the endpoint" in result.reasons[0]


@pytest.mark.parametrize(
    ("source", "lang", "answer"),
    [
        ("You pay 5 euros, excluding tax.", "de", "Du zahlst 5 Euro (ohne Steuern)."),
        ("Don't do that, you will lose your data.", "de", "Tu das nicht: Du verlierst deine Daten."),
        ("Choose one of these", "de", "Wähle eine davon:"),
        ("Required field, starred", "de", "Pflichtfeld*"),
        ("Take choice A", "de", "Nimm das (Option A)"),
        ("Choice A is the cheapest", "de", "Option A: am billigsten"),
        ("Lost in Translation is a film", "de", "Lost in Translation: ein sehr guter Film"),
        ("The translation failed.", "de", "Übersetzung: fehlgeschlagen."),
        ('Note: say "yes" (or no).', "de", "Hinweis: Sag „ja“ (oder nein)."),
        ("Remember that it is late.", "fr", "Note : il est tard."),
        ("The dress code is casual", "es", "Código de vestimenta (informal)"),
        ("World Health Organization", "ja", "世界保健機関（WHO）"),
        ("The price excludes tax", "ja", "価格（税抜）"),
        ("A gift, the iPhone Pro", "ko", "선물(iPhone Pro)"),
        (SOURCE, "nl", "Is er tijd?"),
    ],
)
def test_correct_answer_is_unchanged(translate_with_answer, source, lang, answer):
    result = translate_with_answer(answer, source, lang)
    assert (result.text, is_reported(result)) == (answer, False)


@pytest.mark.parametrize(
    "answer",
    [
        "Sure! Here is the translation:\n\n**Hast du Zeit?**\n\nLet me know if you need more.",
        "Sure! Here's the informal German translation: Hast du Zeit?",
        "**Translation:** Hast du Zeit?",
        'The informal translation is "Hast du Zeit?"',
        '"Do you have time?" in German is "Hast du Zeit?"',
        'Here is the translation of "Do you have time?":\n"Hast du Zeit?"',
        "German: „Hast du Zeit?“",
        "English: Do you have time?\nGerman: Hast du Zeit?",
        "<think>Zeit is time</think>\n```\nHast du Zeit?\n```",
        "Zeit is time.\n</think>\n`Hast du Zeit?`",
        'Hast du Zeit?\n\nNote: "du" is the informal form of "you".',
        "Hast du Zeit? I hope this helps!",
        "Hast du Zeit? (informal)",
        "Hast du Zeit? (Do you have time?)",
    ],
)
def test_chatter_is_removed(translate_with_answer, answer):
    result = translate_with_answer(answer)
    assert (result.text, result.outcome) == (GERMAN, "ok")


@pytest.mark.parametrize(
    "answer", ["時間ある？ (Jikan aru?)", "時間ある？\nJikan aru?", "時間ある？\n(Jikan aru?)"]
)
def test_romanisation_is_removed(translate_with_answer, answer):
    result = translate_with_answer(answer, lang="ja")
    assert (result.text, is_reported(result)) == ("時間ある？", False)


@pytest.mark.parametrize(
    "answer",
    [
        "Tu das nicht.\nDu verlierst deine Daten.",
        "Tu das nicht:\nDu verlierst deine Daten.",
        "Übersetzung: Tu das nicht, du verlierst deine Daten.",
        "Tu das nicht. (Du verlierst deine Daten.)",
        "Tu das nicht, sonst ist alles weg. / Lass das, sonst fehlen dir Daten.",
        "- Tu das nicht, du verlierst deine Daten.",
    ],
)
def test_ambiguous_answer_is_kept_and_reported(translate_with_answer, answer):
    result = translate_with_answer(answer, "Don't do that, you will lose your data.")
    assert (result.text, is_reported(result), result.missing) == (answer.replace("\n", " "), True, False)


def test_note_that_quotes_another_translation_is_reported(translate_with_answer):
    assert is_reported(translate_with_answer('Hast du Zeit?\nYou could also say "Passt es dir gerade?"'))


@pytest.mark.parametrize(
    ("answer", "lang"),
    [
        ("Hast du Zeit?\nHaben Sie Zeit?", "de"),
        ("1. Hast du Zeit?\n2. Passt es dir?", "de"),
        ('The translation is "Hast du Zeit?" or "Passt es dir?"', "de"),
        ("Hast du\nI cannot translate the rest.", "de"),
        ("I'm sorry, but I cannot help with that.", "de"),
        ("I apologize, but I cannot fulfill this request.", "ja"),
        ("<think>Hast du Zeit?", "de"),
        (SOURCE, "de"),
        ("Jikan ga arimasu ka.", "ja"),
        ("Zeit " * 40, "de"),
        ("", "de"),
    ],
)
def test_answer_without_unique_translation_is_missing(translate_with_answer, answer, lang):
    result = translate_with_answer(answer, lang=lang)
    assert (result.text, result.missing, is_reported(result)) == (SOURCE, True, True)


@pytest.mark.parametrize(
    ("answer", "finish_reason"),
    [
        ("Hast du", "length"),
        ("Hast du\nZe", "length"),
        ("Hast du\n", "length"),
        ("Hast du", "content_filter"),
    ],
)
def test_truncated_answer_is_missing(translate_with_answer, answer, finish_reason):
    result = translate_with_answer(answer, finish_reason=finish_reason)
    assert result.missing and "`max_tokens`" in result.reasons[0]


def test_truncated_note_preserves_translation(translate_with_answer):
    result = translate_with_answer(f"{GERMAN}\nThis translation uses the infor", finish_reason="length")
    assert (result.text, result.outcome) == (GERMAN, "ok")
