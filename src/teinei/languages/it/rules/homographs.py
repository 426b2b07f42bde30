"""Italian words whose kind depends on their neighbours, and interface labels."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.it.lexicon import (
    CONVERSATIONAL_VERBS,
    COUNTED_NOUNS,
    INTENSIFIERS,
    INVARIABLE_NOUNS,
    KEYS,
    NON_NOUN_BY_ARTICLE,
    OBJECTS_OF_DARE,
    SECOND_CLITICS,
)
from teinei.languages.it.rules.imperatives import CLAUSE_STARTS, retag_reflexive_imperative
from teinei.languages.it.rules.prohibitions import retag_prohibition
from teinei.languages.it.rules.pronouns import is_sentence_start, retag_dative_host
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    CLITIC,
    COMPLEMENTIZER,
    DETERMINER,
    IMPERATIVE,
    NAME,
    NEGATION,
    NON_FINITE_TENSES,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    POSSESSIVE,
    PREPOSITION,
    QUESTION_WORD,
    SEPARATOR,
    TERMINATOR,
    YOU,
)
from teinei.languages.romance.morphology import Entry
from teinei.languages.romance.rules.homographs.function_words import VERB_KIND, KindChain, apply_kind_chain
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb

_MAX_LABEL_TOKENS = 4

_BUTTON_LABEL = Rule(
    "it.homograph.button-label",
    "buttons and menus use the short imperative in every register",
    Example("Salva con nome", "formal"),
)


def is_button_label(analysis: RomanceAnalysis, verb: Verb) -> bool:
    is_label = (
        len(analysis.tokens) <= _MAX_LABEL_TOKENS
        and verb.index == 0
        and verb.imperative_form is not None
        and verb.imperative_form.tense == IMPERATIVE
        and all(clitic.text not in ("mi", "me") for clitic in verb.clitics)
        and analysis.kinds[-2] != TERMINATOR
        and SEPARATOR not in analysis.kinds
        and not analysis.pronouns
        and not analysis.please_indices
        and verb.lemma not in CONVERSATIONAL_VERBS
    )
    if is_label:
        _BUTTON_LABEL.record_use()
    return is_label


def retag_function_words(analysis: RomanceAnalysis) -> None:
    for index, token in enumerate(analysis.tokens):
        if token.key in _CHAIN_BY_WORD:
            # A word of a set phrase stays an adverb, which is also the kind that the lexicon gives *prego*.
            if analysis.kinds[index] != ADVERB or token.key == "prego":
                apply_kind_chain(analysis, index, _CHAIN_BY_WORD[token.key])
        elif token.key == "non":
            retag_prohibition(analysis, index)
        elif token.key.endswith(("ti", "le")) and analysis.kinds[index] == OPEN:
            entry = analysis.entries[index]
            if entry.forms:
                retag_reflexive_imperative(analysis, index)
            elif not entry.is_noun:
                retag_dative_host(analysis, index)


def _is_in_cluster(analysis: RomanceAnalysis, index: int) -> bool:
    return (
        analysis.get_key(index + 1).replace("’", "'") in SECOND_CLITICS
        and analysis.kinds[index - 1] != PREPOSITION
    )


@define_decision(
    "it.homograph.prego",
    "“prego” is a verb after a clitic of address",
    Example("Ti prego di attendere.", "formal", "La prego di attendere."),
)
def _match_pregare(analysis: RomanceAnalysis, index: int) -> str | None:
    return VERB_KIND if analysis.get_key(index - 1) in ("la", "ti") else None


@define_decision(
    "it.homograph.te",
    "“te” is a clitic before another clitic",
    Example("Te lo spiego io.", "formal", "Glielo spiego io."),
)
def _match_clitic_te(analysis: RomanceAnalysis, index: int) -> str | None:
    return CLITIC if _is_in_cluster(analysis, index) else None


@define_decision(
    "it.homograph.me",
    "“me” is stressed unless another clitic follows",
    Example("Vieni con me.", "formal", "Venga con me."),
)
def _match_stressed_me(analysis: RomanceAnalysis, index: int) -> str | None:
    return None if _is_in_cluster(analysis, index) else ADVERB


@define_decision(
    "it.homograph.se-stesso",
    "“se” is a stressed reflexive before “stesso”",
    Example("Marco parla di se stesso.", "informal"),
)
def _match_stressed_se(analysis: RomanceAnalysis, index: int) -> str | None:
    return YOU if analysis.get_key(index + 1) in INTENSIFIERS else None


@define_decision(
    "it.homograph.se",
    "“se” is a clitic before “ne”, and in a cluster after a negation or a subject of address",
    Example("Giulia se ne va.", "informal"),
)
def _match_clitic_se(analysis: RomanceAnalysis, index: int) -> str | None:
    is_clitic = analysis.get_key(index + 1) in ("ne", "n'", "n’") or analysis.kinds[index - 1] in (
        NEGATION,
        YOU,
    )
    return CLITIC if is_clitic and _is_in_cluster(analysis, index) else None


@define_decision(
    "it.homograph.cosa",
    "“cosa” without a determiner is interrogative",
    Example("Cosa vuoi?", "formal", "Cosa vuole?"),
)
def _match_interrogative(analysis: RomanceAnalysis, index: int) -> str | None:
    previous_kind = analysis.kinds[index - 1]
    if previous_kind in NOUN_OPENERS:
        return None
    return ADVERB if previous_kind == COMPLEMENTIZER else QUESTION_WORD


@define_decision(
    "it.homograph.loro",
    "“loro” is a possessive after an article, and between a preposition and a noun",
    Example("Le loro menti sono altrove.", "formal"),
)
def _match_possessive(analysis: RomanceAnalysis, index: int) -> str | None:
    previous_kind = analysis.kinds[index - 1]
    is_possessive = previous_kind == ARTICLE or (
        previous_kind == PREPOSITION and analysis.kinds[index + 1] == OPEN
    )
    return POSSESSIVE if is_possessive else None


@define_decision(
    "it.homograph.dai",
    "“dai” is “give” after a clitic, a negation or “tu”, and where no plural noun follows",
    Example("Mi dai una mano?", "formal", "Mi dà una mano?"),
)
def _match_dare(analysis: RomanceAnalysis, index: int) -> str | None:
    next_index = analysis.skip_kinds(index + 1, (ADVERB,))
    is_verb = (
        analysis.kinds[index - 1] in (CLITIC, NEGATION, YOU)
        or analysis.kinds[next_index] in (ARTICLE, PREPOSITION)
        or analysis.get_key(next_index) in OBJECTS_OF_DARE
    )
    return VERB_KIND if is_verb else None


@define_decision(
    "it.homograph.dagli",
    "“dagli”, “dalle”, “dallo” and “dalla” are “give” with a clitic where no noun follows",
    Example("Dagli il libro.", "formal", "Gli dia il libro."),
)
def _match_dare_with_clitic(analysis: RomanceAnalysis, index: int) -> str | None:
    next_key = analysis.get_key(index + 1)
    is_verb = analysis.kinds[analysis.skip_kinds(index - 1, (ADVERB,), -1)] in CLAUSE_STARTS and (
        analysis.kinds[index + 1] in (ARTICLE, PREPOSITION)
        or (next_key in OBJECTS_OF_DARE and analysis.get_key(index) in ("dagli", "dalle"))
    )
    # *Dalla A alla Z* and *dalle una alle due* have a noun with the spelling of a function word.
    if (
        not is_verb
        or not analysis.tokens[index + 1].text.islower()
        or analysis.kinds[index + 2] == PREPOSITION
    ):
        return None
    host, clitics, forms = next(analysis.profile.morphology.list_segmentations(analysis.get_key(index)))
    analysis.entries[index] = Entry(OPEN, tuple(forms), ONLY_VERB, host, clitics)
    return OPEN


@define_decision(
    "it.homograph.article-or-clitic",
    "an article that cannot agree with the next word is its clitic",
    Example("Apra la app e la blocchi.", "informal", "Apri la app e bloccala."),
)
def _match_disagreeing_article(analysis: RomanceAnalysis, index: int) -> str | None:
    if analysis.kinds[index + 1] != OPEN or analysis.kinds[index - 1] == PREPOSITION:
        return None
    word, forms = analysis.tokens[index + 1].text, analysis.entries[index + 1].forms
    if not (word.islower() and forms) or word in INVARIABLE_NOUNS:
        return None
    if any(form.tense in NON_FINITE_TENSES for form in forms) and not word.endswith("i"):
        return None
    has_capital = analysis.tokens[index].text.istitle() and not is_sentence_start(analysis, index)
    if has_capital and not analysis.entries[index + 1].is_noun:
        return CLITIC
    is_disagreeing = NON_NOUN_BY_ARTICLE[analysis.get_key(index)].search(word)
    is_common = forms[0].lemma in analysis.verb_classes.glosses or not word.endswith("o")
    return CLITIC if is_disagreeing and is_common and not analysis.entries[index + 1].enclitics else None


@define_decision(
    "it.homograph.initial-command",
    "“fallo” is a verb at the start of a sentence, and “premi” at the start of a clause before a key",
    Example("Premi Invio per uscire.", "formal", "Prema Invio per uscire."),
)
def _match_command(analysis: RomanceAnalysis, index: int) -> str | None:
    previous_kind = analysis.kinds[analysis.skip_kinds(index - 1, (ADVERB,), -1)]
    if analysis.get_key(index) == "fallo":
        is_verb = previous_kind == TERMINATOR and analysis.kinds[index + 1] in (ADVERB, TERMINATOR, YOU)
    else:
        is_verb = previous_kind in CLAUSE_STARTS and (
            analysis.kinds[index + 1] in (NAME, ARTICLE) or analysis.get_key(index + 1) in KEYS
        )
    if is_verb:
        analysis.entries[index] = analysis.entries[index]._replace(nominality=ONLY_VERB)
    return OPEN if is_verb else None


@define_decision(
    "it.homograph.a-parte",
    "“a parte” is a preposition before a pronoun",
    Example("Nessuno a parte Lei può entrare.", "informal", "Nessuno a parte te può entrare."),
)
def _match_preposition(analysis: RomanceAnalysis, index: int) -> str | None:
    return PREPOSITION if analysis.get_key(index - 1) == "a" and analysis.kinds[index + 1] == YOU else None


@define_decision(
    "it.homograph.stesso",
    "“stesso” is an adjective after an article",
    Example("Ti offro le stesse condizioni.", "formal", "Le offro le stesse condizioni."),
)
def _match_determiner(analysis: RomanceAnalysis, index: int) -> str | None:
    return DETERMINER if analysis.kinds[index - 1] in (ARTICLE, PREPOSITION) else None


@define_decision(
    "it.homograph.sei-as-verb",
    "“sei” is a verb after a clitic, a negation or “tu”",
    Example("Non sei in ritardo.", "formal", "Non è in ritardo."),
)
def _match_essere(analysis: RomanceAnalysis, index: int) -> str | None:
    return analysis.kinds[index] if analysis.kinds[index - 1] in (CLITIC, NEGATION, YOU) else None


@define_decision(
    "it.homograph.sei-in-noun-phrase",
    "“sei” is a numeral after a preposition or a determiner, and before a unit or a partitive",
    Example("Resto per sei giorni.", "formal"),
)
def _match_determined_numeral(analysis: RomanceAnalysis, index: int) -> str | None:
    previous_kind, next_key = analysis.kinds[index - 1], analysis.get_key(index + 1)
    if (
        previous_kind in (PREPOSITION, DETERMINER, POSSESSIVE)
        or next_key in COUNTED_NOUNS
        or next_key in ("dei", "delle")
    ):
        return NAME
    if previous_kind == ARTICLE:
        return analysis.kinds[index] if analysis.get_key(index - 1) == "lo" else NAME
    return None


@define_decision(
    "it.homograph.sei-before-plural",
    "“sei” is a numeral before a plural",
    Example("Sei guardie lavorano di notte.", "formal"),
)
def _match_numeral_before_plural(analysis: RomanceAnalysis, index: int) -> str | None:
    if analysis.kinds[index + 1] != OPEN:
        return None
    key, dictionary = analysis.get_key(index + 1), analysis.profile.morphology.dictionary
    is_plural = (
        key.endswith("i")
        or (key.endswith("e") and any(lemma.endswith("a") for lemma in dictionary.get(key)))
        or any(form.person == 6 for form in analysis.entries[index + 1].forms)
    )
    return NAME if is_plural else None


@define_decision(
    "it.homograph.sei-as-object",
    "“sei” is a numeral as the object of a verb",
    Example("Ne ho comprati sei.", "formal"),
)
def _match_numeral_object(analysis: RomanceAnalysis, index: int) -> str | None:
    next_kind = analysis.kinds[index + 1]
    is_numeral = (
        analysis.kinds[index - 1] in (OPEN, NAME)
        and (next_kind != OPEN or analysis.get_key(index + 1).endswith("e"))
        and next_kind not in (ADVERB, ARTICLE)
    )
    return NAME if is_numeral else None


_CHAIN_BY_WORD: dict[str, KindChain] = {
    "prego": DecisionChain(_match_pregare),
    "te": DecisionChain(_match_clitic_te),
    "me": DecisionChain(_match_stressed_me),
    "se": DecisionChain(_match_stressed_se, _match_clitic_se),
    "cosa": DecisionChain(_match_interrogative),
    "loro": DecisionChain(_match_possessive),
    **dict.fromkeys(("dagli", "dalle", "dallo", "dalla"), DecisionChain(_match_dare_with_clitic)),
    **dict.fromkeys(NON_NOUN_BY_ARTICLE, DecisionChain(_match_disagreeing_article)),
    **dict.fromkeys(("stesse", "stessi"), DecisionChain(_match_determiner)),
    **dict.fromkeys(("fallo", "premi"), DecisionChain(_match_command)),
    "parte": DecisionChain(_match_preposition),
    "dai": DecisionChain(_match_dare),
    "sei": DecisionChain(
        _match_essere, _match_determined_numeral, _match_numeral_before_plural, _match_numeral_object
    ),
}
