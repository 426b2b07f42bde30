"""The capital of courtesy, and *lei* as "you" or "she"."""

import re

from teinei.english.referents import has_feminine_pronoun
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.it.lexicon import COURTESY_PRONOUNS, SENTENCE_OPENERS, TITLES
from teinei.languages.romance.lexicon import (
    ADVERB,
    INFINITIVE,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    PARTICIPLE,
    PREPOSITION,
    SEPARATOR,
    TERMINATOR,
)
from teinei.languages.romance.morphology import Entry, VerbForm
from teinei.languages.romance.pronoun_lexicon import get_pronoun_tables
from teinei.languages.romance.syntax.antecedents import Antecedents
from teinei.languages.romance.syntax.model import Pronoun, Referent, RomanceAnalysis
from teinei.text.markup import PLACEHOLDER
from teinei.types import Formality, Style

_CAPITALIZED_ENCLITIC = re.compile("[a-z]L[ae]$")
_PARTICIPLE_ENDING = re.compile("[ts][oaie]$")
_MAX_VOCATIVE_DISTANCE = 12

HOUSE_STYLE = Rule(
    "it.pronoun.house-style",
    "house style",
    Example(
        "Vengo con Lei e con suo figlio.",
        "formal",
        "Vengo con Lei e con Suo figlio.",
        style=Style(capitalize=True),
    ),
)
SUBJECT_OMISSION = Rule(
    "it.pronoun.subject-omission",
    "“tu” is omitted unless it is contrastive or the verb is a subjunctive",
    Example("Lei sa che è tardi.", "informal", "Sai che è tardi.", source="You know that it is late."),
)


_DATIVE_HOST = Rule(
    "it.pronoun.enclitic-without-verb",
    "“ecco” and a participle may host a dative",
    Example("Eccoti il codice.", "formal", "Eccole il codice."),
)


def retag_dative_host(analysis: RomanceAnalysis, index: int) -> None:
    """Parse *eccoti* and *inviatole* like an infinitive, which has a clitic and no subject as they do."""
    key, morphology = analysis.get_key(index), analysis.profile.morphology
    host, clitic = key[:-2], key[-2:]
    if host == "ecco":
        lemma = "dare" if analysis.kinds[index + 1] in NOUN_OPENERS else "vedere"
    elif _PARTICIPLE_ENDING.search(host):
        lemma = next((form.lemma for form in morphology.list_forms(host) if form.tense == PARTICIPLE), "")
        lemma = lemma if lemma in get_pronoun_tables(morphology).dative else ""
    else:
        return
    if lemma:
        _DATIVE_HOST.record_use()
        analysis.entries[index] = Entry(OPEN, (VerbForm(lemma, INFINITIVE, 0),), ONLY_VERB, host, (clitic,))


def is_sentence_start(analysis: RomanceAnalysis, index: int) -> bool:
    previous_key = analysis.get_key(index - 1)
    return (
        analysis.kinds[index - 1] == TERMINATOR
        or previous_key in SENTENCE_OPENERS
        or previous_key == PLACEHOLDER
    )


@define_decision(
    "it.pronoun.capitalized-enclitic",
    "an enclitic with a capital is formal address",
    Example("Vorrei incontrarLa presto.", "informal", "Vorrei incontrarti presto."),
)
def _match_capitalized_enclitic(analysis: RomanceAnalysis, index: int) -> bool | None:
    return True if _CAPITALIZED_ENCLITIC.search(analysis.tokens[index].text) else None


@define_decision(
    "it.pronoun.capital-of-courtesy",
    "a pronoun with a capital inside a sentence is formal address, unless it starts a title",
    Example("Vengo con Lei.", "informal", "Vengo con te."),
)
def _match_capital(analysis: RomanceAnalysis, index: int) -> bool | None:
    token = analysis.tokens[index]
    if (
        not token.text.istitle()
        or token.key.replace("’", "'") not in COURTESY_PRONOUNS
        or is_sentence_start(analysis, index)
    ):
        return None
    return not (analysis.kinds[index + 1] == OPEN and analysis.tokens[index + 1].text[0].isupper())


@define_decision(
    "it.pronoun.explicit-lei",
    "“lei” is address if the English addresses someone and has no “she”, and in “E lei?”",
    Example("Sto bene. E lei?", "informal", "Sto bene. E tu?"),
)
def _match_lei(analysis: RomanceAnalysis, index: int) -> bool | None:
    if analysis.tokens[index].key != "lei":
        return None
    if source := analysis.get_source(index):
        return source.addresses_listener and not has_feminine_pronoun(source)
    return (
        analysis.get_key(index + 1) == "?"
        and analysis.get_key(index - 1) == "e"
        and is_sentence_start(analysis, index - 1)
    )


@define_decision(
    "it.pronoun.lei-with-masculine",
    "“lei” with a masculine predicate is no “she”",
    Example("Lei è stato gentile.", "informal", "Sei stato gentile."),
)
def _match_masculine_predicate(analysis: RomanceAnalysis, index: int) -> bool | None:
    if analysis.tokens[index].key != "lei" or analysis.kinds[index - 1] == PREPOSITION:
        return None
    verb = analysis.verb_by_subject_index.get(index)
    if verb is None or verb.lemma != "essere":
        return None
    predicate_index = analysis.skip_kinds(verb.index + 1, (ADVERB,))
    if analysis.kinds[predicate_index] != OPEN or not analysis.get_key(predicate_index).endswith("o"):
        return None
    entry = analysis.entries[predicate_index]
    return entry.is_adjective or entry.has_tense(PARTICIPLE) or None


@define_decision(
    "it.pronoun.lei-with-title",
    "“lei” is address beside a title in the vocative, and in the reply “grazie a lei”",
    Example("Dottore, lei cosa ne pensa?", "informal", "Dottore, tu cosa ne pensi?"),
)
def _match_vocative(analysis: RomanceAnalysis, index: int) -> bool | None:
    if analysis.tokens[index].key != "lei" or analysis.input.source is not None:
        return None
    if analysis.get_key(index - 2) == "grazie" and analysis.kinds[index + 1] == TERMINATOR:
        return is_sentence_start(analysis, index - 2) or None
    end = min(index + _MAX_VOCATIVE_DISTANCE, len(analysis.tokens))
    return (
        any(
            analysis.get_key(other) in TITLES and analysis.kinds[other - 1] in (TERMINATOR, SEPARATOR)
            for other in range(max(index - _MAX_VOCATIVE_DISTANCE, 0), end)
        )
        or None
    )


IS_COURTESY_PRONOUN = DecisionChain(
    _match_capitalized_enclitic, _match_capital, _match_masculine_predicate, _match_vocative, _match_lei
)


@define_decision(
    "it.pronoun.lei-as-subject",
    "“lei” has the referent of its verb",
    Example("Lei lavora a Pisa.", "informal", source="She works in Pisa."),
)
def _match_verb(analysis: RomanceAnalysis, pronoun: Pronoun) -> Referent | None:
    verb = analysis.verb_by_subject_index.get(pronoun.index)
    if verb is None or not (verb.address_form or verb.source_person):
        return None
    return Referent.LISTENER if verb.address_form else Referent.OTHER


@define_decision(
    "it.pronoun.lei-without-you",
    "“lei” is “she” if the English has no “you”",
    Example("Vengo con lei.", "informal", source="I am coming with her."),
)
def _match_source(analysis: RomanceAnalysis, pronoun: Pronoun) -> Referent | None:
    source = analysis.get_source(pronoun.index)
    if source is None:
        return None
    return Referent.UNKNOWN if source.has_second_person else Referent.OTHER


@define_decision(
    "it.pronoun.lei-in-formal-text",
    "in formal text, “lei” without an antecedent is address",
    Example("Mi dica, vengo con lei.", "informal", "Dimmi, vengo con te."),
)
def _match_formal_text(analysis: RomanceAnalysis, pronoun: Pronoun) -> Referent | None:
    is_address = analysis.context_formalities == {Formality.FORMAL} and not Antecedents(
        analysis
    ).has_person_before(pronoun.index)
    return Referent.LISTENER if is_address else None


LEI_REFERENT = DecisionChain(_match_verb, _match_source, _match_formal_text)
