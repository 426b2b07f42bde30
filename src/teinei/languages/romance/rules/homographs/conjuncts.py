"""Homographs that start a clause of a chain. nouns.py describes the parameters."""

from teinei.grammar.decisions import define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    COMPOUND_LABELS,
    COORDINATOR,
    DEGREE_WORDS,
    DIRECTIVE_CELLS,
    EMBEDDING_KINDS,
    IMPERATIVE,
    MOSTLY_NOUN,
    NAME,
    NOUN,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    POSSESSIVE,
    PREPOSITION,
    PRESENT,
    PRONOUN,
    SEPARATOR,
    TERMINATOR,
    URGENCY_ADVERBS,
)
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.rules.homographs.category import (
    Category,
    has_verb_complement,
    is_before_genitive,
    is_before_governed_preposition,
    is_before_infinitive,
    is_before_object,
)
from teinei.languages.romance.rules.homographs.verbless import is_initial_predicate
from teinei.languages.romance.syntax.model import ClauseState, RomanceAnalysis

_MAX_CHAIN_LENGTH = 6


def _list_cells(forms: tuple[VerbForm, ...]) -> set[tuple[str, int]]:
    return {(form.tense, form.person) for form in forms}


def _has_parallel_verb(analysis: RomanceAnalysis, clause: ClauseState, index: int) -> bool:
    """An earlier verb of the sentence that has no noun as subject has the tense and person of this form."""
    cells = _list_cells(analysis.entries[index].forms)
    verb = clause.previous
    for _ in range(_MAX_CHAIN_LENGTH):
        if verb is None:
            break
        if verb.subject not in (NOUN, PRONOUN) and verb.lemma not in analysis.verb_classes.copulas:
            shared_cells = cells & _list_cells(verb.forms)
            if any(cell in DIRECTIVE_CELLS or cell[1] == 2 for cell in shared_cells):
                return True
        verb = verb.previous
    return False


def _is_before_prepositional_infinitive(analysis: RomanceAnalysis, index: int) -> bool:
    """*Toque sem soltar*. A noun takes one too after "of" and "for": *ajuda para entrar*."""
    return (
        analysis.kinds[index + 1] == PREPOSITION
        and is_before_infinitive(analysis, index + 1)
        and analysis.get_key(index + 1) in ("sem", "sin", "senza", "até", "hasta")
    )


@define_decision(
    "romance.homograph.parallel-verb",
    "a homograph in the form of an earlier verb continues its chain, unless a noun fits as well",
    Example("Pressione a tampa e gire.", "informal", "Pressiona a tampa e gira.", lang="pt-PT"),
)
def match_parallel_verb(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    if clause.opener not in (COORDINATOR, SEPARATOR) or not _has_parallel_verb(analysis, clause, index):
        return None
    entry = analysis.entries[index]
    if has_verb_complement(analysis, index) or not (entry.is_noun or entry.is_adjective):
        return Category.VERB
    if _is_before_prepositional_infinitive(analysis, index) and clause.opener == COORDINATOR:
        return Category.VERB
    is_correlative = clause.previous is not None and clause.previous.opener_word in DEGREE_WORDS
    if is_correlative and analysis.get_key(index - 2) in DEGREE_WORDS and analysis.kinds[index - 1] == ADVERB:
        return Category.VERB  # più usi la carta, più punti accumuli
    if is_before_genitive(analysis, index):
        return None
    # A bare noun is seldom coordinated with a noun that has a determiner, but lists of nouns are common.
    return Category.POSSIBLE_VERB if entry.nominality != MOSTLY_NOUN or clause.opener == COORDINATOR else None


@define_decision(
    "romance.homograph.main-clause-verb",
    "after a fronted clause or phrase, a homograph with the complement of a verb starts the main clause",
    Example(
        "Se preferir, passe por cá.",
        "informal",
        "Se preferires, passa por cá.",
        source="If you prefer, stop by.",
        lang="pt-PT",
    ),
)
def match_main_clause_verb(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    previous, entry = clause.previous, analysis.entries[index]
    lacks_main_clause = previous is None or (previous.opener in EMBEDDING_KINDS and previous.previous is None)
    if clause.opener not in (SEPARATOR, TERMINATOR) or not lacks_main_clause:
        return None
    # A noun needs a preposition before another noun phrase. Portuguese *a* may be one.
    has_article = analysis.kinds[index + 1] in (ARTICLE, POSSESSIVE) and (
        analysis.get_key(index + 1) != "a" or analysis.kinds[index + 2] == POSSESSIVE
    )
    # *Compra já*, unlike *compra já confirmada*.
    is_urged = analysis.get_key(index + 1) in URGENCY_ADVERBS and analysis.kinds[index + 2] != OPEN
    is_verb = (
        has_article
        or (analysis.kinds[index + 1] == PREPOSITION and is_before_object(analysis, index))
        or is_urged
        or is_before_infinitive(analysis, index)
        or is_before_governed_preposition(analysis, index)
        or (
            (previous is not None or entry.nominality != MOSTLY_NOUN)
            and has_verb_complement(analysis, index)
            and (clause.opener == SEPARATOR or not entry.is_noun)
        )
    )
    if is_verb:
        return Category.VERB
    is_possible_verb = entry.nominality == MOSTLY_NOUN and is_initial_predicate(analysis, index)
    return Category.POSSIBLE_VERB if is_possible_verb else None


@define_decision(
    "romance.homograph.first-conjunct",
    "a homograph that is coordinated with a verb of its tense and person is a verb, and with a noun a noun",
    Example("Escolha ou introduza um nome.", "informal", "Escolhe ou introduz um nome.", lang="pt-PT"),
)
def match_first_conjunct(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    is_joined = analysis.kinds[index + 1] == COORDINATOR or analysis.get_key(index + 1) == ","
    if not is_joined:
        return Category.VERB if clause.opener == TERMINATOR and _has_later_conjunct(analysis, index) else None
    if analysis.kinds[index + 2] != OPEN:
        return None
    conjunct = analysis.entries[index + 2]
    if not conjunct.forms and analysis.entries[index].nominality == MOSTLY_NOUN and clause.previous is None:
        return Category.NOMINAL if analysis.kinds[index + 1] == COORDINATOR else None
    shared_cells = _list_cells(analysis.entries[index].forms) & _list_cells(conjunct.forms)
    if shared_cells.isdisjoint(DIRECTIVE_CELLS):
        return None
    if conjunct.is_noun and not is_before_object(analysis, index + 2):
        return None
    is_certain = analysis.kinds[index + 1] == COORDINATOR or analysis.kinds[index + 3] == COORDINATOR
    return Category.VERB if is_certain else Category.POSSIBLE_VERB


def _has_later_conjunct(analysis: RomanceAnalysis, index: int) -> bool:
    """*Junta selos e troca-os*: only a complement separates the word from a coordinated verb in its form."""
    end = analysis.skip_kinds(index + 1, (OPEN, NAME, ADVERB, PREPOSITION, *NOUN_OPENERS))
    if (
        analysis.kinds[end] != COORDINATOR
        or analysis.kinds[end + 1] != OPEN
        or is_before_genitive(analysis, index)
    ):
        return False
    conjunct = analysis.entries[end + 1]
    return (
        conjunct.nominality == ONLY_VERB
        and not DIRECTIVE_CELLS.isdisjoint(
            _list_cells(analysis.entries[index].forms) & _list_cells(conjunct.forms)
        )
        and not any(
            entry.has_tense(PRESENT) and entry.nominality != MOSTLY_NOUN
            for entry in analysis.entries[index + 1 : end]
        )
    )


@define_decision(
    "romance.homograph.compound-label",
    "a verb that is coordinated with a capitalised verb, and with no other, is part of its label",
    Example("Apre la finestra Trova e sostituisci.", "formal", lang="it"),
)
def match_compound_label(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    if index < 3 or analysis.kinds[index - 1] != COORDINATOR or not analysis.tokens[index - 2].text.istitle():
        return None
    if (analysis.get_key(index - 2), analysis.get_key(index)) in COMPOUND_LABELS:
        return None if analysis.kinds[index - 3] == TERMINATOR else Category.NOMINAL
    is_label = (
        analysis.kinds[index - 3] != TERMINATOR
        and not analysis.is_after_last_verb(index - 1)
        and (IMPERATIVE, 2)
        in _list_cells(analysis.entries[index - 2].forms) & _list_cells(analysis.entries[index].forms)
        and not _has_parallel_verb(analysis, clause, index)
    )
    return Category.NOMINAL if is_label else None


@define_decision(
    "romance.homograph.listed-noun",
    "a frequent noun that follows a bare noun of a list continues the list",
    Example(
        "Indique o nome, morada e telefone.", "informal", "Indica o nome, morada e telefone.", lang="pt-PT"
    ),
)
def match_listed_noun(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    is_listed = (
        analysis.entries[index].nominality == MOSTLY_NOUN
        and analysis.get_key(index - 3) == ","
        and analysis.kinds[index - 2] == OPEN
        and analysis.kinds[index - 1] in (COORDINATOR, SEPARATOR)
        and not analysis.is_after_last_verb(index - 1)
        and not has_verb_complement(analysis, index)
    )
    return Category.NOMINAL if is_listed else None
