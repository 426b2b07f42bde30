"""Words whose clause shows that they are not address."""

from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.de import lexicon
from teinei.languages.de.syntax import (
    find_first_finite_verb,
    get_verbs,
    is_before_noun,
    is_fronted_object,
    is_infinitive_clause,
    is_noun,
)


def is_formal_homograph(clause: Clause, index: int) -> bool:
    """Whether the *Sie*, *Ihnen* or *Ihr* at `index` is certainly not formal address."""
    return bool(_FORMAL_HOMOGRAPHS.find_value(clause, index))


def is_du_homograph(clause: Clause, index: int) -> bool:
    """Whether the *du* at `index` addresses no one."""
    return bool(_DU_HOMOGRAPHS.find_value(clause, index))


@define_decision(
    "de.homograph.metalinguistic",
    "the pronoun is used as a noun, for the form of address itself",
    Example("Wir sind per Du.", "formal"),
)
def _check_metalinguistic_use(clause: Clause, index: int) -> bool | None:
    if clause.keys[index] not in ("du", "sie"):
        return None
    previous_key = clause.get_key(index - 1)
    has_article = previous_key == "das" and clause.tokens[index].text == "Du" and index > 1  # das Du anbieten
    return previous_key in ("per", "beim", "zum") or has_article or None


@define_decision(
    "de.homograph.title",
    "the possessive is part of a title",
    Example("Ihre Majestät ist verreist.", "informal"),
)
def _check_title(clause: Clause, index: int) -> bool | None:
    return (
        clause.keys[index] in lexicon.FORMAL_POSSESSIVES and clause.get_key(index + 1) in lexicon.TITLES
    ) or None


@define_decision(
    "de.homograph.personal-ihr",
    "Ihr before a pronoun, a determiner or a finite verb is not a possessive",
    Example("Ihr gefällt das Buch.", "informal"),
)
def _check_personal_ihr(clause: Clause, index: int) -> bool | None:
    if clause.keys[index] != "ihr":
        return None
    next_key = clause.get_key(index + 1)
    is_before_object = next_key in lexicon.PRONOUNS or next_key in lexicon.DETERMINERS  # dass Ihr uns helft
    if is_before_object and clause.tokens[index].text == "Ihr" and not is_before_noun(clause, index):
        return True
    verb = get_verbs(clause)[index + 1] if next_key and _is_clause_initial(clause, index) else None
    return (verb is not None and verb.is_finite) or None


@define_decision(
    "de.homograph.singular-sie",
    "an initial Sie without a plural verb means “she”",
    Example("Sie sucht neue Leute.", "informal"),
)
def _check_singular_sie(clause: Clause, index: int) -> bool | None:
    if (
        clause.keys[index] != "sie"
        or not _is_clause_initial(clause, index)
        or is_fronted_object(clause, index)
    ):
        return None
    next_key = clause.get_key(index + 1)
    if next_key and (verb := get_verbs(clause)[index + 1]):
        is_singular = bool(verb.third_person or verb.first_person or next_key == "sei") and not verb.du_form
        return (is_singular and not (clause.conjunction and verb.participle)) or None
    verb = find_first_finite_verb(clause)
    return (
        clause.is_sentence_start(index)
        and (verb is None or not verb.du_form)
        and len(clause.tokens) > 2
        and not is_infinitive_clause(clause)
        and not any(later.conjunction for later in clause.get_following()[:1])
    ) or None


def _is_clause_initial(clause: Clause, index: int) -> bool:
    return index == 0 or clause.is_sentence_start(index)


@define_decision(
    "de.homograph.exclamation", "du in an exclamation addresses no one", Example("Du meine Güte!", "formal")
)
def _check_exclamation(clause: Clause, index: int) -> bool | None:
    return tuple(clause.keys[index + 1 : index + 3]) in lexicon.EXCLAMATIONS or None


@define_decision(
    "de.homograph.french-name",
    "du between two nouns, with no du form of a verb, is part of a French name",
    Example("Der Cirque du Soleil gastiert in Köln.", "formal"),
)
def _check_french_name(clause: Clause, index: int) -> bool | None:
    return (
        is_noun(clause, index - 1)
        and is_noun(clause, index + 1)
        and not any(
            verb is not None and verb.is_second_person_only
            for nearby in (clause, *clause.get_following()[:1])
            for verb in get_verbs(nearby)
        )
        and clause.keys[0] not in lexicon.QUESTION_WORDS
    ) or None


_FORMAL_HOMOGRAPHS = DecisionChain(
    _check_metalinguistic_use, _check_title, _check_personal_ihr, _check_singular_sie
)
_DU_HOMOGRAPHS = DecisionChain(_check_exclamation, _check_metalinguistic_use, _check_french_name)
