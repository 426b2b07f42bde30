"""Spanish words whose kind depends on their neighbours."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.es.lexicon import (
    BELIEF_OBJECTS,
    CREAR_OR_CREER,
    DIRECTIONS,
    ENTER_COMPLEMENTS,
    INTENSIFIERS,
)
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    CLITIC,
    COMPLEMENTIZER,
    DETERMINER,
    EMBEDDING_KINDS,
    IMPERATIVE,
    INFINITIVE,
    NEGATION,
    ONLY_VERB,
    OPEN,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    SEPARATOR,
    TERMINATOR,
    YOU,
)
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.rules.homographs.function_words import (
    VERB_KIND,
    KindChain,
    apply_kind_chain,
    match_verb_before,
)
from teinei.languages.romance.syntax.model import RomanceAnalysis

_VE_AS_GO = Rule(
    "es.homograph.ve",
    "the imperative “ve” means “go” with “te”, a direction or a gerund, and else “see”",
    Example("Ve a la página.", "formal", "Vaya a la página.", source="Go to the page."),
)
_SE_AS_KNOW = Rule(
    "es.homograph.se",
    "“sé” means “I know” before a clause, an infinitive or a preposition, and else may mean “be”",
    Example("Sé que vendrás.", "formal", "Sé que vendrá."),
)
_CREAR = Rule(
    "es.homograph.crear",
    "“crea” and “cree” are forms of “crear” before a noun phrase, and else of “creer”",
    Example("Por favor, crea una cuenta.", "formal", "Por favor, cree una cuenta."),
)


def retag_function_words(analysis: RomanceAnalysis) -> None:
    for index, token in enumerate(analysis.tokens):
        if token.key in _CHAIN_BY_WORD:
            apply_kind_chain(analysis, index, _CHAIN_BY_WORD[token.key])
        elif token.key in ("ve", "vete"):
            _disambiguate_ve(analysis, index)
        elif token.key == "sé":
            _disambiguate_se(analysis, index)
        elif token.key in CREAR_OR_CREER:
            _disambiguate_crear(analysis, index)


def _disambiguate_crear(analysis: RomanceAnalysis, index: int) -> None:
    entry, next_kind = analysis.entries[index], analysis.kinds[index + 1]
    has_object = next_kind in (ARTICLE, POSSESSIVE, DETERMINER, OPEN) and not (
        analysis.get_key(index + 1) in BELIEF_OBJECTS or analysis.entries[index + 1].has_tense(INFINITIVE)
    )
    if has_object:
        _CREAR.record_use()
        analysis.entries[index] = entry._replace(
            forms=tuple(form for form in entry.forms if form.lemma == "crear")
        )


def _disambiguate_se(analysis: RomanceAnalysis, index: int) -> None:
    entry, next_index = analysis.entries[index], analysis.skip_kinds(index + 1, (ADVERB,))
    is_know = (
        analysis.kinds[next_index] in (*EMBEDDING_KINDS, PREPOSITION)
        or analysis.get_key(next_index) == "lo"
        or (analysis.kinds[next_index] == OPEN and analysis.entries[next_index].has_tense(INFINITIVE))
    )
    if is_know:
        _SE_AS_KNOW.record_use()
        analysis.entries[index] = entry._replace(
            forms=tuple(form for form in entry.forms if form.lemma == "saber")
        )


def _disambiguate_ve(analysis: RomanceAnalysis, index: int) -> None:
    entry, next_key = analysis.entries[index], analysis.get_key(index + 1)
    if entry.enclitics or next_key in DIRECTIONS or next_key.endswith("ndo"):
        _VE_AS_GO.record_use()
        forms = (form for form in entry.forms if form != VerbForm("ver", IMPERATIVE, 2))
        analysis.entries[index] = entry._replace(forms=tuple(forms))


@define_decision(
    "es.homograph.lo",
    "“lo” is an article after a preposition, and before anything but a verb",
    Example("Lo importante es la salud.", "informal"),
)
def _match_neuter_article(analysis: RomanceAnalysis, index: int) -> str | None:
    kinds = analysis.kinds
    is_article = (
        kinds[index + 1] != OPEN or not analysis.entries[index + 1].forms or kinds[index - 1] == PREPOSITION
    )
    return ARTICLE if kinds[index] == CLITIC and is_article else None


@define_decision(
    "es.homograph.si",
    "“sí” is a pronoun between a preposition and “mismo”",
    Example("Usted confía en sí mismo.", "informal", "Tú confías en ti mismo."),
)
def _match_stressed_reflexive(analysis: RomanceAnalysis, index: int) -> str | None:
    return (
        YOU
        if analysis.kinds[index - 1] == PREPOSITION and analysis.get_key(index + 1) in INTENSIFIERS
        else None
    )


@define_decision(
    "es.homograph.consigo",
    "“consigo” is a verb unless it ends a clause or follows a verb, or “mismo” follows",
    Example("No consigo dormir.", "informal"),
)
def _match_conseguir(analysis: RomanceAnalysis, index: int) -> str | None:
    follows_verb = analysis.kinds[index - 1] == OPEN and (
        analysis.kinds[index + 1] in (TERMINATOR, SEPARATOR)
        or (bool(analysis.entries[index - 1].forms) and analysis.entries[index - 1].nominality == ONLY_VERB)
    )
    return None if follows_verb or analysis.get_key(index + 1) in INTENSIFIERS else VERB_KIND


@define_decision(
    "es.homograph.entre",
    "“entre” is a verb before a direction or punctuation",
    Example("Entre en la sala.", "informal", "Entra en la sala."),
)
def _match_entrar(analysis: RomanceAnalysis, index: int) -> str | None:
    return match_verb_before(analysis, index, ENTER_COMPLEMENTS)


@define_decision(
    "es.homograph.uno", "“uno” before a verb is a generic subject", Example("Uno nunca sabe.", "informal")
)
def _match_generic_subject(analysis: RomanceAnalysis, index: int) -> str | None:
    return PRONOUN if analysis.kinds[index + 1] in (OPEN, CLITIC, NEGATION) else None


@define_decision(
    "es.homograph.tu",
    "“tu” without a noun is “tú” without its accent",
    Example("Tu sabes mucho.", "formal", "Usted sabe mucho."),
)
def _match_unaccented_pronoun(analysis: RomanceAnalysis, index: int) -> str | None:
    next_kind = analysis.kinds[index + 1]
    if next_kind == OPEN:
        entry = analysis.entries[index + 1]
        is_pronoun = (
            entry.nominality == ONLY_VERB
            and any(form.person == 2 for form in entry.forms)
            and entry.host.endswith(("s", "ste"))
        )
    else:
        is_pronoun = next_kind in (CLITIC, NEGATION, COMPLEMENTIZER) or analysis.get_key(index + 1) in (
            "?",
            "también",
            "qué",
        )
    return YOU if is_pronoun else None


@define_decision(
    "es.homograph.sal",
    "“sal” is a verb at the start of a sentence, before “de” and a possessive or an adverb",
    Example("Sal de mi casa.", "formal", "Salga de mi casa."),
)
def _match_salir(analysis: RomanceAnalysis, index: int) -> str | None:
    is_verb = (
        analysis.kinds[index - 1] == TERMINATOR
        and analysis.get_key(index + 1) == "de"
        and analysis.kinds[index + 2] in (POSSESSIVE, ADVERB)
    )
    return VERB_KIND if is_verb else None


_CHAIN_BY_WORD: dict[str, KindChain] = {
    "lo": DecisionChain(_match_neuter_article),
    "sí": DecisionChain(_match_stressed_reflexive),
    "consigo": DecisionChain(_match_conseguir),
    "entre": DecisionChain(_match_entrar),
    "sal": DecisionChain(_match_salir),
    "uno": DecisionChain(_match_generic_subject),
    "tu": DecisionChain(_match_unaccented_pronoun),
}
