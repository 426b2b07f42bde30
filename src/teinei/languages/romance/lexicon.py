"""The grammatical categories, the shared word tables, and the schema and notation of a language's tables."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from teinei.grammar.tokens import parse_word_set
from teinei.types import Formality

# Kinds of token. They are plain strings because the parser compares them for every token.
OPEN = "open"  # an open-class word: a noun, an adjective or a verb
NAME = "name"  # a number or a placeholder
ARTICLE = "article"
DETERMINER = "determiner"  # may also stand alone: este, muito
POSSESSIVE = "possessive"
PREPOSITION = "preposition"
COORDINATOR = "coordinator"
SUBORDINATOR = "subordinator"
COMPLEMENTIZER = "complementizer"  # que, che
QUESTION_WORD = "question word"
NEGATION = "negation"
ADVERB = "adverb"  # also interjections and set phrases
CLITIC = "clitic"
PRONOUN = "pronoun"  # a subject that is never the listener
YOU = "you"  # a stressed pronoun of address
SEPARATOR = "separator"
TERMINATOR = "terminator"
NOUN_OPENERS = (ARTICLE, DETERMINER, POSSESSIVE)
EMBEDDING_KINDS = (SUBORDINATOR, COMPLEMENTIZER, QUESTION_WORD)

# Kinds of subject, besides YOU and PRONOUN.
NOUN = "noun"
DISTANT_NOUN = "distant noun"  # before a comma or a relative pronoun, so possibly no subject

# Roles of a pronoun of address, besides POSSESSIVE.
SUBJECT = "subject"
STRESSED = "stressed"
REFLEXIVE = "reflexive"
DATIVE = "dative"
OBJECT = "object"

# How often a verb form is a noun or an adjective instead.
ONLY_VERB, ALSO_NOUN, MOSTLY_NOUN = range(3)

# Tenses, by ablaut's names.
PRESENT = "present"
SUBJUNCTIVE = "subjunctive_present"
PAST_SUBJUNCTIVE = "subjunctive_imperfect"
FUTURE_SUBJUNCTIVE = "subjunctive_future"
PERSONAL_INFINITIVE = "personal_infinitive"
IMPERATIVE = "imperative"
INFINITIVE = "infinitive"
GERUND = "gerund"
PARTICIPLE = "past_participle"
PAST_TENSES = ("preterite", "past_historic", "imperfect")
NON_FINITE_TENSES = (INFINITIVE, GERUND, PARTICIPLE)
DIRECTIVE_CELLS = frozenset({(IMPERATIVE, 2), (SUBJUNCTIVE, 3)})
"""The tense and person of the informal and of the formal imperative."""
SHORT_TENSES = (PRESENT, SUBJUNCTIVE, IMPERATIVE, PAST_SUBJUNCTIVE, "past_historic")

SPEAKER_CLITICS = parse_word_set("me mi nos ci")
COMPARATIVES = parse_word_set("como come")
DEGREE_WORDS = parse_word_set("mais menos maior menor melhor pior más mayor mejor peor più meno meglio")
OCCASION_CONJUNCTIONS = frozenset({"vez que", "veces que", "vezes que", "volta che", "volte che"})
APOLOGY_VERBS = parse_word_set("desculpar perdoar disculpar perdonar scusare perdonare")
ATTENTION_VERBS = parse_word_set("olhar ouvir dizer mirar oír decir escuchar guardare sentire dire ascoltare")
CORRELATIVE_ADVERBS = parse_word_set("più meno")
URGENCY_ADVERBS = parse_word_set("já agora aqui ya ahora aquí subito ora adesso qui")
PREFERENCE_VERBS = parse_word_set("achar preferir entender desejar precisar pretender necessitar gostar")
SENDING_VERBS = parse_word_set("mandare inviare")
"""Italian. A person is their dative, unless nothing else is sent."""
COMPOUND_LABELS = frozenset(
    {("trova", "sostituisci"), ("cerca", "sostituisci"), ("copia", "incolla"), ("taglia", "incolla")}
)
"""The two verbs of an Italian command name."""
PROPORTIONAL_OPENERS = parse_word_set("quanto quanta quantos quantas")
NEGATIVE_COORDINATORS = parse_word_set("ni nem né")
DISJUNCTIONS = parse_word_set("o u ou")
CORRELATIVES = parse_word_set("o ou che")
"""The second part of *sea … o*, *seja … ou* and *sia … che*."""
LOCATIVE_COPULAS = parse_word_set("estar stare")
POSSESSIVE_INTENSIFIER_STEMS = ("propi", "própri")
INTENSIFIER_STEMS = ("mism", "mesm", "stess", "própri")

PASSIVE_AUXILIARIES = parse_word_set("ser essere venire")
LINKING_VERBS = PASSIVE_AUXILIARIES | parse_word_set(
    "estar stare ficar quedar restare rimanere parecer sembrare permanecer continuar resultar risultare"
)
PRESENTATIONAL_VERBS = parse_word_set("""
    aparecer surgir ocorrer ocurrir acontecer suceder existir faltar sobrar restar chegar llegar decorrer
    expirar caducar apparire comparire arrivare mancare esistere succedere accadere scadere bastar bastare
    sair salir uscire
""")
"""They take no object, so a noun phrase after one is its subject."""
ASPECTUAL_VERBS = parse_word_set(
    "começar terminar acabar partir empezar comenzar iniziare cominciare finire terminare partire"
)
MEASURE_NOUNS = parse_word_set("""
    momento instante minuto hora rato poco pouco bocado bocadinho tempo tiempo tarde attimo ora po'
    pomeriggio segunda-feira terça-feira quarta-feira quinta-feira sexta-feira lunes martes miércoles jueves
    viernes sábado domingo próximo próxima prossimo prossima primero primeiro primo
""")
"""After an article they form an adverbial, as a language's `time_nouns` do."""

WordSet = frozenset[str]

_IN = "em no na nos nas num numa neste nesta en in nel nella nei nelle"
_TO = "a ao à aos às al alla allo ai alle all' ad"
_ON = "sobre su sul sulla sullo sui sulle sull'"
_THROUGH = "por pelo pela pelos pelas per da dal dalla"
_TOWARDS = "para até hacia hasta verso"
_PREPOSITION_GROUPS = (
    ("tocar clicar carregar pulsar pinchar cliccare toccare premere", f"{_IN} {_ON}"),
    ("entrar entrare confiar participar investir invertir votar apostar reparar restare", _IN),
    ("voltar volver regressar regresar tornare ritornare aceder acceder accedere", f"{_TO} {_TOWARDS}"),
    ("começar comenzar empezar iniziare cominciare continuar continuare aprender imparare", _TO),
    ("provare ligar llamar telefonar telefonare responder rispondere aderir assistir partecipare", _TO),
    ("passar pasar passare", f"{_THROUGH} {_TO} {_TOWARDS}"),
    ("deslizar navegar arrastar arrastrar avançar avanzar rodar girar virar ligar scorrere", _TOWARDS),
    ("contar contactar falar hablar parlare pagar pagare partilhar compartir conversar", "com con"),
    ("esperar contar aguardar procurar perguntar preguntar optar", f"{_THROUGH} até hasta"),
)
GOVERNED_PREPOSITIONS = frozenset(
    pair
    for lemmas, prepositions in _PREPOSITION_GROUPS
    for pair in product(lemmas.split(), prepositions.split())
)
"""Each pair of a verb and a preposition that it governs."""


@dataclass(frozen=True)
class VerbClasses:
    glosses: Mapping[str, WordSet]
    """The common verbs, most frequent first, with the English verbs that they translate."""
    core: WordSet
    """So frequent that a noun of the same spelling is the exception."""
    copulas: WordSet
    auxiliaries: WordSet
    """Followed by the verb that their clitics belong to."""
    impersonal: WordSet
    """Their subject is seldom a person."""
    experiential: WordSet
    """The experiencer is in the dative: *le gusta*."""
    personal: WordSet
    """Their subject is nearly always a person."""
    inquiring: WordSet
    """A question that starts with one of these and has no antecedent addresses the listener."""
    stative: WordSet
    """Seldom an imperative."""
    instructions: WordSet
    """What an interface tells its user to do."""
    pronominal: WordSet
    """Usually reflexive."""
    dative: WordSet
    """A person is their indirect object."""
    accusative: WordSet
    """A person is their direct object."""
    performatives: WordSet
    """Speech acts directed at the listener: *le agradecemos*."""
    reporting: WordSet
    """They attribute speech, and their subject may follow them."""
    volitional: WordSet
    """Followed by the subjunctive."""


@dataclass(frozen=True)
class WordClasses:
    kinds: Mapping[str, str]
    set_phrases: re.Pattern[str]
    """Phrases that function as one adverb, whatever their words are."""
    noun_homographs: WordSet
    """Forms of common verbs that are more often nouns or adjectives."""
    verb_homographs: WordSet
    """Verb forms whose homograph in the dictionary is a rare noun."""
    account_nouns: WordSet
    """What a service stores for its user. With no antecedent, *su contraseña* is the listener's."""
    obliques: WordSet
    """Stressed pronouns of address that are never subjects."""
    article_clitics: Mapping[str, tuple[str, ...]]
    """Articles that are also clitics, with the endings that no noun has after them."""
    informal: WordSet
    """Stressed pronouns, possessives and clitics that are always informal address."""
    formal: WordSet
    """Stressed pronouns that are always formal address."""
    plural_address: Mapping[str, Formality | None]
    """Never edited. Each word has its formality, if the plural distinguishes any."""
    possessives: WordSet
    """His, her, their or your."""
    reflexives: WordSet
    datives: WordSet
    objects: WordSet
    stressed_reflexives: WordSet
    third_person_pronouns: WordSet
    subject_interrogatives: WordSet
    interrogative_determiners: WordSet
    """Question words that a noun may follow."""
    modal_adverbs: WordSet
    """Adverbs after which a subjunctive is no imperative."""
    impersonal_predicates: WordSet
    """What follows an impersonal "it is": *es cierto*."""
    please_phrases: re.Pattern[str]
    genitive_prepositions: WordSet
    dative_prepositions: WordSet
    time_nouns: WordSet
    """Nouns that form an adverbial without a preposition: *esta semana*."""
    subjunctive_openers: WordSet
    concessives: WordSet
    temporal_conjunctions: WordSet
    """Those that English follows with a participle: "when voting"."""


def index_word_kinds(words_by_kind: Mapping[str, str]) -> dict[str, str]:
    """Invert a table of whitespace-separated words for each kind."""
    return {word: kind for kind, words in words_by_kind.items() for word in words.split()}


def compile_phrases(alternatives: str) -> re.Pattern[str]:
    """A pattern for lower-case text, from alternatives that are separated by ` | ` or line breaks."""
    parts = (part.strip() for line in alternatives.splitlines() for part in line.split(" | "))
    return re.compile(rf"\b(?=\w)(?:{'|'.join(filter(None, parts))})(?!\w)".replace(" ", r"\s"))


def parse_glossary(text: str) -> dict[str, WordSet]:
    """Parse `verb=gloss,gloss` entries, keeping their sequence."""
    entries = (entry.partition("=") for entry in text.split())
    return {lemma: frozenset(filter(None, glosses.split(","))) for lemma, _, glosses in entries}
