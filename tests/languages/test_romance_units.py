"""The inflection and clitic spelling of Spanish, Italian and Portuguese, and the reasons that they report."""

from dataclasses import replace

import pytest

import teinei
from teinei.jobs.rewrite import Rewriter
from teinei.languages.es.syntax import SPANISH
from teinei.languages.it.syntax import ITALIAN
from teinei.languages.pt.morphology import attach_enclitics
from teinei.languages.pt.syntax import PORTUGUESE

MORPHOLOGIES = {"es": SPANISH.morphology, "it": ITALIAN.morphology, "pt": PORTUGUESE.morphology}


@pytest.mark.parametrize(
    ("lang", "lemma", "tense", "person", "expected"),
    [
        ("es", "poder", "imperative", 2, None),
        ("es", "mesa", "present", 2, None),
        ("it", "dovere", "imperative", 2, None),
        ("it", "avvertire", "present", 2, "avverti"),
        ("it", "smentire", "present", 2, "smentisci"),
        ("it", "eseguire", "subjunctive_present", 3, "esegua"),
        ("it", "comparire", "subjunctive_present", 3, "compaia"),
        ("it", "comparire", "present", 2, "compari"),
        ("it", "riavviare", "subjunctive_present", 3, "riavvii"),
        ("it", "accorgere", "past_participle", 0, "accorto"),
        ("pt", "construir", "present", 2, "constróis"),
        ("pt", "destruir", "imperative", 2, "destrói"),
        ("pt", "ser", "imperative", 2, "sê"),
        ("pt", "querer", "imperative", 2, None),
    ],
)
def test_inflect_verb_corrects_the_conjugator(lang, lemma, tense, person, expected):
    assert MORPHOLOGIES[lang].inflect_verb(lemma, tense, person) == expected


@pytest.mark.parametrize(
    ("lang", "word", "host", "enclitics"),
    [
        ("es", "dígamelo", "diga", ("me", "lo")),
        ("es", "oírte", "oír", ("te",)),
        ("it", "dimmi", "di'", ("mi",)),
        ("it", "darmelo", "dare", ("me", "lo")),
        ("it", "dirtelo", "dire", ("te", "lo")),
        ("it", "rifallo", "rifai", ("lo",)),
        ("it", "dami", "", ()),
        ("pt", "disse-lho", "disse", ("lhe", "o")),
        ("pt", "tem-lo", "tens", ("o",)),
        ("pt", "pô-lo", "pôr", ("o",)),
        ("pt", "fazem-no", "fazem", ("o",)),
        ("pt", "ajudamo-la", "ajudamos", ("a",)),
        ("pt", "dar-te-ei", "darei", ("te",)),
    ],
)
def test_get_entry_splits_enclitics(lang, word, host, enclitics):
    entry = MORPHOLOGIES[lang].get_entry(word)
    assert (entry.host, entry.enclitics) == (host, enclitics)


@pytest.mark.parametrize(
    ("host", "clitics", "tense", "expected"),
    [
        ("tens", ["o"], "present", "tem-lo"),
        ("compras", ["a"], "present", "compra-la"),
        ("faz", ["o"], "present", "fá-lo"),
        ("atrair", ["os"], "infinitive", "atraí-los"),
        ("põe", ["as"], "present", "põe-nas"),
        ("ajudaria", ["o"], "conditional", "ajudá-lo-ia"),
    ],
)
def test_attach_enclitics_assimilates_portuguese_objects(host, clitics, tense, expected):
    assert attach_enclitics(host, clitics, tense) == expected


@pytest.mark.parametrize(
    ("lang", "text", "formality", "word"),
    [
        ("es", "Tiene razón.", "informal", "Tiene"),
        ("es", "Vi su coche.", "informal", "su"),
        ("es", "Cierra la sesión.", "formal", "Cierra"),
        ("es", "¿Vosotros queréis café?", "formal", "Vosotros"),
        ("es", "¿Ustedes quieren café?", "informal", "Ustedes"),
        ("it", "Ha ragione.", "informal", "Ha"),
        ("it", "Non fumare", "formal", "fumare"),
        ("it", "Sia Marco che Anna vengono.", "informal", "Sia"),
        ("it", "Ho visto la sua macchina.", "informal", "sua"),
        ("it", "Aggiungi le modifiche a tutti i file", "formal", "Aggiungi"),
        ("pt", "Tem razão.", "informal", "Tem"),
        ("pt", "Vi o seu carro.", "informal", "seu"),
        ("pt", "Fecha a sessão.", "formal", "Fecha"),
    ],
)
def test_first_reason_quotes_the_ambiguous_word(lang, text, formality, word):
    rewriter = replace(Rewriter.from_names(lang, formality), use_tagger=False)
    assert rewriter.rewrite(text).reasons[0].startswith(f"“{word}”")


def test_rewrite_uses_a_source_that_is_too_long_to_align():
    source = f"I saw your car {'x' * 4000}."
    assert teinei.rewrite("Vi su coche.", "es", "informal", source).text == "Vi tu coche."


@pytest.mark.parametrize("lang", ["es", "it", "pt-PT"])
def test_rewrite_bounds_the_search_for_an_agent(lang):
    head, infinitive = {
        "es": ("Quiero", "poder ayudarte"),
        "it": ("Voglio", "poter aiutarti"),
        "pt-PT": ("Quero", "poder ajudar-te"),
    }[lang]
    text = f"{head} {' '.join([infinitive] * 1500)}."
    assert teinei.rewrite(text, lang, "formal").label != "unknown"
