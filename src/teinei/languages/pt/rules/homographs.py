"""Portuguese words whose kind depends on their neighbours."""

from teinei.english.referents import has_person_noun
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.pt.lexicon import (
    ENTER_COMPLEMENTS,
    HONORIFIC_NOUNS,
    OBJECT_CLITICS,
    PREPOSITION_BY_CONTRACTION,
    STOP_COMPLEMENTS,
    SUBJECT_ADJUNCTS,
    TRUST_STEMS,
)
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    CLITIC,
    COMPLEMENTIZER,
    COORDINATOR,
    FUTURE_SUBJUNCTIVE,
    INFINITIVE,
    NEGATION,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    PAST_SUBJUNCTIVE,
    PERSONAL_INFINITIVE,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    QUESTION_WORD,
    SEPARATOR,
    SUBJUNCTIVE,
    SUBORDINATOR,
    TERMINATOR,
    YOU,
)
from teinei.languages.romance.morphology import Entry
from teinei.languages.romance.rules.homographs.function_words import (
    VERB_KIND,
    KindChain,
    apply_kind_chain,
    match_verb_before,
)
from teinei.languages.romance.syntax.model import RomanceAnalysis

_UNACCENTED_INFINITIVE = Rule(
    "pt.homograph.unaccented-infinitive",
    "after a verb or a preposition, “usa-lo” is “usá-lo” without its accent, and no second person",
    Example("Vamos usa-lo amanhã.", "formal", lang="pt-PT"),
)

_NO_ENTRY = Entry("")
_MAX_CORRELATIVE_DISTANCE = 8


def retag_function_words(analysis: RomanceAnalysis) -> None:
    kinds = analysis.kinds
    for index, token in enumerate(analysis.tokens):
        if token.key in _CHAIN_BY_WORD and kinds[index] != ADVERB:
            apply_kind_chain(analysis, index, _CHAIN_BY_WORD[token.key])
            if (
                token.key in HONORIFIC_NOUNS
                and kinds[index] == YOU
                and analysis.get_key(index - 1) in ("o", "a")
            ):
                # The article is part of the pronoun, so the parser must not see it.
                kinds[index - 1] = PREPOSITION if kinds[index - 2] == PREPOSITION else ADVERB
        elif "a-l" in token.key:
            _restore_infinitive_accent(analysis, index)


def _restore_infinitive_accent(analysis: RomanceAnalysis, index: int) -> None:
    previous_kind = analysis.kinds[index - 1]
    is_governed = previous_kind == PREPOSITION or (
        previous_kind == OPEN
        and analysis.entries[index - 1].nominality == ONLY_VERB
        and bool(analysis.entries[index - 1].forms)
    )
    entry = analysis.profile.morphology.get_entry(analysis.get_key(index).replace("a-l", "á-l"))
    if is_governed and entry.has_tense(INFINITIVE) and entry.enclitics[0] in OBJECT_CLITICS:
        _UNACCENTED_INFINITIVE.record_use()
        analysis.entries[index] = entry


def _get_next_entry(analysis: RomanceAnalysis, index: int) -> Entry:
    """The entry of the next token if that is an open-class word, and else one without forms."""
    return analysis.entries[index + 1] if analysis.kinds[index + 1] == OPEN else _NO_ENTRY


@define_decision(
    "pt.homograph.se-in-verb-group",
    "“se” is a clitic between an auxiliary and an infinitive",
    Example(
        "Tem que se inscrever.",
        "informal",
        "Tens que te inscrever.",
        source="You have to sign up.",
        lang="pt-PT",
    ),
)
def _match_se_in_verb_group(analysis: RomanceAnalysis, index: int) -> str | None:
    governor_index = index - 1 - (analysis.kinds[index - 1] == COMPLEMENTIZER)
    is_clitic = (
        _get_next_entry(analysis, index).has_tense(INFINITIVE)
        and governor_index >= 0
        and any(
            form.lemma in analysis.verb_classes.auxiliaries for form in analysis.entries[governor_index].forms
        )
    )
    return CLITIC if is_clitic else None


@define_decision(
    "pt.homograph.se-without-third-person",
    "“se” is “if” unless a third person or a non-finite form follows",
    Example("Se quiseres, vamos.", "formal", "Se quiser, vamos.", lang="pt-PT"),
)
def _match_se_without_third_person(analysis: RomanceAnalysis, index: int) -> str | None:
    return (
        None
        if any(form.person in (0, 3, 6) for form in _get_next_entry(analysis, index).forms)
        else SUBORDINATOR
    )


@define_decision(
    "pt.homograph.se-after-proclisis-trigger",
    "“se” is a clitic after a word that triggers proclisis",
    Example("Não se preocupe.", "informal", "Não te preocupes.", lang="pt-PT"),
)
def _match_proclisis(analysis: RomanceAnalysis, index: int) -> str | None:
    return (
        CLITIC if analysis.kinds[index - 1] in (NEGATION, YOU, PRONOUN, PREPOSITION, SUBORDINATOR) else None
    )


@define_decision(
    "pt.homograph.se-after-subject",
    "“se” is a clitic between the subject of a subordinate clause and its verb",
    Example("Se o erro se mantiver, ligue.", "informal", "Se o erro se mantiver, liga.", lang="pt-PT"),
)
def _match_se_after_subject(analysis: RomanceAnalysis, index: int) -> str | None:
    if index < 3:
        return None
    opener_index = analysis.skip_kinds(index - 2, NOUN_OPENERS, -1)
    is_clitic = (
        analysis.kinds[index - 1] == OPEN
        and analysis.kinds[index - 2] in NOUN_OPENERS
        and analysis.kinds[opener_index] in (SUBORDINATOR, COMPLEMENTIZER)
        and not analysis.is_before_finite_verb(index - 2)
    )
    return CLITIC if is_clitic else None


@define_decision(
    "pt.homograph.se-by-verb",
    "“se” is “if” before a future or past subjunctive, and a clitic before a pronominal verb or after “que”",
    Example("Se chover, ficamos em casa.", "informal", lang="pt-PT"),
)
def _match_se_by_verb(analysis: RomanceAnalysis, index: int) -> str | None:
    entry, previous_kind = analysis.entries[index + 1], analysis.kinds[index - 1]
    is_pronominal = entry.forms[0].lemma in analysis.verb_classes.pronominal
    if entry.has_tense(FUTURE_SUBJUNCTIVE):
        is_clitic = previous_kind == OPEN and entry.has_tense(INFINITIVE) and is_pronominal
    else:
        is_clitic = (
            is_pronominal or previous_kind in (COMPLEMENTIZER, QUESTION_WORD)
        ) and not entry.has_tense(PAST_SUBJUNCTIVE)
    return CLITIC if is_clitic else SUBORDINATOR


@define_decision(
    "pt.homograph.a",
    "“a” is a preposition before an infinitive, a pronoun or an article, and else an article",
    Example("Estás a ler?", "formal", "Está a ler?", lang="pt-PT"),
)
def _classify_a(analysis: RomanceAnalysis, index: int) -> str | None:
    is_preposition = analysis.kinds[index + 1] in (YOU, PRONOUN, ARTICLE) or (
        analysis.kinds[index - 1] != PREPOSITION and _get_next_entry(analysis, index).has_tense(INFINITIVE)
    )
    is_before_question = analysis.kinds[index + 1] in (COMPLEMENTIZER, QUESTION_WORD) and (
        analysis.get_key(index + 1) != "qual" and _get_next_entry(analysis, index + 1).nominality != ONLY_VERB
    )  # a que horas
    return PREPOSITION if is_preposition or is_before_question else ARTICLE


@define_decision(
    "pt.homograph.nos",
    "“nos” is a clitic before a verb, and else “in the”",
    Example("Não nos disseste nada.", "formal", "Não nos disse nada.", lang="pt-PT"),
)
def _classify_nos(analysis: RomanceAnalysis, index: int) -> str | None:
    entry = _get_next_entry(analysis, index)
    return CLITIC if entry.forms and entry.nominality == ONLY_VERB else PREPOSITION


@define_decision(
    "pt.homograph.ate",
    "“até” is “even” before a finite verb, and else “until”",
    Example("Até sabes cozinhar!", "formal", "Até sabe cozinhar!", lang="pt-PT"),
)
def _classify_ate(analysis: RomanceAnalysis, index: int) -> str | None:
    entry = _get_next_entry(analysis, index)
    is_infinitive = entry.has_tense(INFINITIVE) or entry.has_tense(PERSONAL_INFINITIVE)
    return ADVERB if entry.forms and entry.nominality == ONLY_VERB and not is_infinitive else PREPOSITION


@define_decision(
    "pt.homograph.caso",
    "“caso” is a noun after a determiner or a preposition, and else “if”",
    Example("Caso queiras, vamos.", "formal", "Caso queira, vamos.", lang="pt-PT"),
)
def _classify_caso(analysis: RomanceAnalysis, index: int) -> str | None:
    return OPEN if analysis.kinds[index - 1] in (ARTICLE, PREPOSITION, POSSESSIVE) else SUBORDINATOR


@define_decision(
    "pt.homograph.consigo",
    "“consigo” is a verb at the start of a clause and before an infinitive",
    Example("Não consigo dormir.", "informal", lang="pt-PT"),
)
def _match_conseguir(analysis: RomanceAnalysis, index: int) -> str | None:
    next_index = analysis.skip_kinds(index + 1, (ADVERB, CLITIC))
    is_verb = analysis.kinds[index - 1] in (
        NEGATION,
        PRONOUN,
        CLITIC,
        COMPLEMENTIZER,
        TERMINATOR,
        SUBORDINATOR,
    ) or (analysis.kinds[next_index] == OPEN and analysis.entries[next_index].has_tense(INFINITIVE))
    return VERB_KIND if is_verb else None


@define_decision(
    "pt.homograph.entre",
    "“entre” is a verb before a direction or punctuation",
    Example("Entre na sala.", "informal", "Entra na sala.", lang="pt-PT"),
)
def _match_entrar(analysis: RomanceAnalysis, index: int) -> str | None:
    return match_verb_before(analysis, index, ENTER_COMPLEMENTS)


@define_decision(
    "pt.homograph.para",
    "“para” is “stop” at the start of a clause, before another preposition or the end of the sentence",
    Example("Para de gritar e senta-te.", "formal", "Pare de gritar e sente-se.", lang="pt-PT"),
)
def _match_parar(analysis: RomanceAnalysis, index: int) -> str | None:
    is_initial = analysis.kinds[index - 1] in (TERMINATOR, SEPARATOR, COORDINATOR)
    next_key = analysis.get_key(index + 1)
    # "Para no futuro evitar" has the preposition.
    is_before_complement = next_key in STOP_COMPLEMENTS and not any(
        entry.has_tense(INFINITIVE) for entry in analysis.entries[index + 3 : index + 5]
    )
    return VERB_KIND if is_initial and (is_before_complement or next_key in (".", "!")) else None


@define_decision(
    "pt.homograph.em-si",
    "“em si” is “in itself”, unless a word such as “confiar” governs it",
    Example("O plano em si é bom.", "informal", lang="pt-PT"),
)
def _match_em_si(analysis: RomanceAnalysis, index: int) -> str | None:
    if analysis.get_key(index - 1) != "em":
        return None
    governor = analysis.get_key(analysis.skip_kinds(index - 2, (ADVERB,), -1))
    if governor.startswith(TRUST_STEMS):
        return None
    analysis.kinds[index - 1] = ADVERB
    return ADVERB


@define_decision(
    "pt.homograph.quer",
    "“quer” is “whether” before a subjunctive and in “quer … quer”",
    Example("Quer chova, quer não, venha.", "informal", "Quer chova, quer não, vem.", lang="pt-PT"),
)
def _match_whether(analysis: RomanceAnalysis, index: int) -> str | None:
    if analysis.kinds[index + 1] == COMPLEMENTIZER or _get_next_entry(analysis, index).has_tense(INFINITIVE):
        return None
    forms = _get_next_entry(analysis, index).forms
    if forms and all(form.tense == SUBJUNCTIVE for form in forms) and not analysis.entries[index + 1].is_noun:
        return SUBORDINATOR
    for other_index in range(max(index - _MAX_CORRELATIVE_DISTANCE, 0), index + _MAX_CORRELATIVE_DISTANCE):
        if other_index != index and analysis.get_key(other_index) == "quer":
            first, second = sorted((index, other_index))
            is_parallel = analysis.kinds[first] == SUBORDINATOR or (
                analysis.kinds[first + 1] == analysis.kinds[second + 1] == PREPOSITION
            )
            return SUBORDINATOR if is_parallel else None
    return None


@define_decision(
    "pt.homograph.deste",
    "“deste” is “you gave” after a clitic or “tu”, and between a negation and an article",
    Example("Não me deste o livro.", "formal", "Não me deu o livro.", lang="pt-PT"),
)
def _match_dar(analysis: RomanceAnalysis, index: int) -> str | None:
    previous_kind = analysis.kinds[index - 1]
    is_verb = previous_kind in (CLITIC, YOU) or (
        previous_kind == NEGATION and analysis.kinds[index + 1] == ARTICLE
    )
    return VERB_KIND if is_verb else None


@define_decision(
    "pt.homograph.senhor-as-noun",
    "“senhor” is a noun without the definite article, with a capital, and before a name or a modifier",
    Example("O senhor Costa chegou ontem.", "informal", lang="pt-PT"),
)
def _match_honorific_noun(analysis: RomanceAnalysis, index: int) -> str | None:
    """Also *a senhora de azul* and *o Senhor*."""
    previous_key, next_kind = analysis.get_key(index - 1), analysis.kinds[index + 1]
    source = analysis.get_source(index)
    is_source_address = source is not None and source.has_second_person and not has_person_noun(source)
    is_cleft = index > 1 and any(form.lemma == "ser" for form in analysis.entries[index - 2].forms)
    has_modifier = (
        next_kind == COMPLEMENTIZER and analysis.kinds[index - 1] != PREPOSITION and not is_cleft
    ) or (analysis.get_key(index + 1) in analysis.word_classes.genitive_prepositions)
    is_noun = (
        (previous_key not in ("o", "a") and previous_key not in PREPOSITION_BY_CONTRACTION)
        or ((analysis.tokens[index].text.istitle() or has_modifier) and not is_source_address)
        or (
            next_kind == OPEN
            and analysis.get_key(index + 1) not in SUBJECT_ADJUNCTS
            and (not analysis.entries[index + 1].forms or analysis.tokens[index + 1].text.istitle())
        )
    )
    return OPEN if is_noun else None


@define_decision(
    "pt.homograph.senhor-as-pronoun",
    "“o senhor” is address, unless the English addresses no one or has a noun for it",
    Example("O senhor pode entrar.", "informal", "Tu podes entrar.", lang="pt-PT"),
)
def _match_honorific_pronoun(analysis: RomanceAnalysis, index: int) -> str | None:
    source = analysis.get_source(index)
    return YOU if source is None or (source.addresses_listener and not has_person_noun(source)) else OPEN


_CHAIN_BY_WORD: dict[str, KindChain] = {
    "se": DecisionChain(
        _match_se_in_verb_group,
        _match_se_without_third_person,
        _match_proclisis,
        _match_se_after_subject,
        _match_se_by_verb,
    ),
    "a": DecisionChain(_classify_a),
    "nos": DecisionChain(_classify_nos),
    "até": DecisionChain(_classify_ate),
    "caso": DecisionChain(_classify_caso),
    "consigo": DecisionChain(_match_conseguir),
    "entre": DecisionChain(_match_entrar),
    "para": DecisionChain(_match_parar),
    "si": DecisionChain(_match_em_si),
    "quer": DecisionChain(_match_whether),
    "deste": DecisionChain(_match_dar),
    **dict.fromkeys(HONORIFIC_NOUNS, DecisionChain(_match_honorific_noun, _match_honorific_pronoun)),
}
