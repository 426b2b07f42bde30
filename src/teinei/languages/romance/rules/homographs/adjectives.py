"""Adjectives and participles that have the spelling of a finite verb. nouns.py describes the parameters."""

from teinei.grammar.decisions import define_decision
from teinei.grammar.rule import Example
from teinei.languages.romance.lexicon import (
    ADVERB,
    COORDINATOR,
    EMBEDDING_KINDS,
    FUTURE_SUBJUNCTIVE,
    LINKING_VERBS,
    NEGATION,
    NOUN_OPENERS,
    ONLY_VERB,
    OPEN,
    PERSONAL_INFINITIVE,
    QUESTION_WORD,
    SEPARATOR,
    SUBORDINATOR,
)
from teinei.languages.romance.rules.homographs.category import (
    Category,
    is_before_infinitive,
    is_before_object,
)
from teinei.languages.romance.syntax.model import ClauseState, RomanceAnalysis


def _can_be_adjective(analysis: RomanceAnalysis, index: int) -> bool:
    entry = analysis.entries[index]
    is_core_verb = entry.forms[0].lemma in analysis.verb_classes.core and entry.nominality == ONLY_VERB
    return entry.is_adjective or (bool(entry.participle_lemma) and not is_core_verb)


@define_decision(
    "romance.homograph.predicate",
    "after a copula, a form that can be an adjective or a participle is one",
    Example("As propostas são aceitas hoje.", "formal", lang="pt-PT"),
)
def match_predicate(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    if not (analysis.verbs and _can_be_adjective(analysis, index)):
        return None
    previous_index = analysis.skip_kinds(index - 1, (ADVERB,), -1)
    if analysis.kinds[previous_index] != OPEN:
        return None
    entry = analysis.entries[previous_index]
    is_predicate = entry.participle_lemma in LINKING_VERBS or (
        analysis.verbs[-1].index == previous_index and analysis.verbs[-1].lemma in LINKING_VERBS
    )
    return Category.NOMINAL if is_predicate else None


@define_decision(
    "romance.homograph.coordinated-adjective",
    "a plural that is coordinated with an agreeing adjective is one too, unless it has a complement",
    Example("As caixas estão fechadas e não vazias.", "formal", lang="pt-PT"),
)
def match_coordinated_adjective(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    key = analysis.tokens[index].key
    if (
        clause.opener not in (COORDINATOR, SEPARATOR)
        or not clause.is_initial
        or not key.endswith(("as", "i"))
    ):
        return None
    conjunct_index = analysis.skip_kinds(index - 1, (ADVERB, NEGATION, COORDINATOR, SEPARATOR), -1)
    if analysis.kinds[conjunct_index] != OPEN or analysis.is_after_last_verb(conjunct_index + 1):
        return None
    previous = clause.previous
    is_adjective = (
        _can_be_adjective(analysis, index)
        and analysis.get_key(conjunct_index)[-1] == key[-1]
        and not (previous and any(form.person == 2 for form in previous.forms))
        and not (is_before_object(analysis, index) or is_before_infinitive(analysis, index))
    )
    if not is_adjective:
        return None
    is_common_verb = analysis.entries[index].forms[0].lemma in analysis.verb_classes.personal
    return None if is_common_verb else Category.NOMINAL


@define_decision(
    "romance.homograph.agreeing-adjective",
    "after a plural noun, a form in -as may be an adjective",
    Example("Os mapas dão informações mais precisas.", "formal", lang="pt-PT"),
    Example("Há duas mensagens não lidas.", "formal", lang="pt-PT"),
)
def match_agreeing_adjective(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    entry = analysis.entries[index]
    if clause.is_initial or not analysis.tokens[index].key.endswith("as"):
        return None
    noun_index = analysis.skip_kinds(index - 1, (ADVERB, NEGATION), -1)
    is_agreeing = (
        not (clause.verb is None and clause.is_governed and clause.opener in EMBEDDING_KINDS)
        and analysis.kinds[noun_index] == OPEN
        and analysis.get_key(noun_index).endswith("s")
        and not analysis.is_after_last_verb(noun_index + 1)
        and _can_be_adjective(analysis, index)
    )
    if not is_agreeing:
        return None
    if entry.participle_lemma and not is_before_object(analysis, index):
        return Category.NOMINAL
    is_negated = analysis.kinds[index - 1] == NEGATION
    if is_negated and (
        is_before_object(analysis, index) or entry.forms[0].lemma in analysis.verb_classes.core
    ):
        return None
    can_be_verb = entry.nominality == ONLY_VERB or clause.opener == QUESTION_WORD
    return Category.POSSIBLE_VERB if can_be_verb else Category.NOMINAL


@define_decision(
    "romance.homograph.plural-in-res",
    "a rare verb's form in -res is a plural after a plural noun or its article",
    Example("Houve eleições intercalares.", "formal", lang="pt-PT"),
)
def match_plural_in_res(
    analysis: RomanceAnalysis, clause: ClauseState, start: int, index: int
) -> Category | None:
    form = analysis.entries[index].forms[0]
    if (
        form.tense not in (PERSONAL_INFINITIVE, FUTURE_SUBJUNCTIVE)
        or form.lemma in analysis.verb_classes.glosses
    ):
        return None
    is_plural = (
        analysis.get_key(index).endswith("res")
        and analysis.kinds[index - 1] in (OPEN, *NOUN_OPENERS)
        and analysis.get_key(index - 1).endswith("s")
        and analysis.kinds[index - 2] not in (SUBORDINATOR, NEGATION)
    )
    return Category.NOMINAL if is_plural else None
