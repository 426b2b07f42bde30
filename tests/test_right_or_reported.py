"""The whole pipeline, with the tagger: a result is right or unresolved."""

import random
from pathlib import Path

import pytest
from languages.cases import CASES_DIRECTORY, LIST_SEPARATOR, UNCHANGED, read_cases

import teinei
from benchmarks.data import read_tsv_rows
from benchmarks.editing import STYLE, Grade, Run, rewrite_run
from benchmarks.metamorphic import RelationTester
from teinei.tagger.load import TAGGED_LANGUAGES

EDITS = [
    Run(
        row["lang"], "", row["text"], row["english"] or None, row["to"], row["expected"].split(LIST_SEPARATOR)
    )
    for row in read_tsv_rows(Path(__file__).with_name("languages") / "edits.tsv")
]
INSTRUCTIONS = {
    "de": [
        "Öffnen Sie die App.",
        "Geben Sie Ihr Passwort ein.",
        "Melden Sie sich an.",
        "Wählen Sie ein Foto.",
    ],
    "es": ["Abra la aplicación.", "Escriba su contraseña.", "Elija una foto.", "Haga clic en el botón."],
    "fr": ["Ouvrez la porte.", "Saisissez votre code.", "Choisissez une photo.", "Connectez-vous au site."],
    "hi": ["आप ऐप खोलते हैं।", "आप अपना पासवर्ड डालते हैं।", "आप सही कहते हैं।"],
    "it": ["Apra la porta.", "Inserisca il Suo codice.", "Scelga una foto.", "Prema il pulsante."],
    "nl": ["U opent de app.", "U voert uw wachtwoord in.", "U kiest een foto.", "U meldt zich aan."],
    "pt-PT": ["Abra a aplicação.", "Escreva o seu código.", "Escolha uma fotografia.", "Faça uma cópia."],
    "ru": ["Откройте приложение.", "Введите ваш пароль.", "Выберите новое фото.", "Нажмите на кнопку."],
}


def test_known_faults_are_right_or_reported():
    grades = {run.text: run.grade_result(rewrite_run(run)) for run in EDITS}
    assert [text for text, grade in grades.items() if grade is Grade.SILENT] == []
    assert list(grades.values()).count(Grade.RIGHT) >= 0.8 * len(grades)


@pytest.mark.parametrize("lang", INSTRUCTIONS)
def test_metamorphic_relations_hold(lang):
    texts = random.Random(0).choices(INSTRUCTIONS[lang], k=12)
    tester = RelationTester(lang)
    violations = list(tester.find_violations((text, None) for text in texts))
    assert [(violation.relation, violation.actual) for violation in violations] == []
    assert min(tester.run_counts[name] for name in ("list number", "conjunction", "round trip")) > 0


@pytest.mark.parametrize("lang", sorted(TAGGED_LANGUAGES))
def test_tagger_rarely_changes_a_result_of_the_rules(lang):
    cases = [
        case
        for path in sorted(CASES_DIRECTORY.glob(f"{lang}.*tsv"))
        for case in read_cases(path)
        if case.formality and case.outcome != "unresolved"
    ]
    sample = random.Random(0).sample(cases, min(len(cases), 150))
    changed_texts = []
    for case in sample:
        result = teinei.rewrite(
            case.text, lang, case.formality, case.source or None, style=case.create_style()
        )
        if result.outcome != "unresolved" and result.text != (
            case.text if case.expected == UNCHANGED else case.expected
        ):
            changed_texts.append(result.text)
    assert len(changed_texts) <= 0.02 * len(sample), changed_texts


@pytest.mark.parametrize(
    ("lang", "text", "code"),
    [
        ("de", "Salut, tu veux du café ou du thé ?", "fr"),
        ("de", "Har du tid i morgon?", "sv"),
        ("de", "Please enter your password.", "en"),
        ("nl", "Je ne sais pas ce que tu veux.", "fr"),
        ("es", "Tu não podes abrir a tua conta agora.", "pt"),
        ("ru", "Ти можеш відкрити твій рахунок.", "uk"),
        ("hi", "तुम्ही कसे आहात? तुम्ही उद्या घरी या.", "mr"),
        ("ko", "パスワードを入力して。", "ja"),
    ],
)
def test_text_in_another_language_is_reported_and_unchanged(lang, text, code):
    result = teinei.rewrite(text, lang, "formal")
    assert (result.text, result.outcome) == (text, "unresolved")
    assert f"another language ({code})" in result.reasons[0]


def test_only_the_foreign_sentence_is_left_alone():
    result = teinei.rewrite("Hast du Zeit? Je voudrais du pain et du vin.", "de", "formal")
    assert (result.text, result.outcome) == ("Haben Sie Zeit? Je voudrais du pain et du vin.", "unresolved")


def test_loanwords_are_not_another_language():
    result = teinei.rewrite("Du musst den Pull Request mergen und deployen.", "de", "formal")
    assert (result.text, result.outcome) == ("Sie müssen den Pull Request mergen und deployen.", "edited")


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fr", "Vous pouvez %svous déconnecter%s.", "Tu peux %ste déconnecter%s."),
        ("it", "Si <a>registri</a> subito.", "<a>Registrati</a> subito."),
    ],
)
def test_markup_beside_an_edited_word_is_kept_whole(lang, text, expected):
    assert teinei.rewrite(text, lang, "informal", style=STYLE).text == expected
