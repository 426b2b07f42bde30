"""Address to several people: *ihr*, *euch*, *euer*, and *Sie* with a quantifier."""

from collections.abc import Iterator

from teinei.english.analysis import SourceAnalysis
from teinei.english.referents import has_she_or_their, has_you
from teinei.grammar.clauses import Clause
from teinei.grammar.rule import Example, Rule
from teinei.languages.de import lexicon
from teinei.languages.de.rules.verbs.agreement import can_agree_with_ihr, find_finite_verb
from teinei.languages.de.rules.verbs.coordination import iter_agreeing_verbs
from teinei.languages.de.syntax import (
    find_governing_preposition,
    get_finite_indices,
    get_verb,
    has_accusative_object,
    has_lemma,
    is_before_noun,
    list_lemmas,
)
from teinei.languages.germanic.analyze import WordForm
from teinei.languages.germanic.rules.plural import create_plural_form
from teinei.languages.germanic.syntax import Location

SEVERAL_LISTENERS = Rule(
    "de.plural.several-listeners",
    "addresses several people, so du does not apply",
    Example("Das gilt für Sie beide.", "informal", is_unresolved=True),
)
PLURAL_SALUTATION = Rule(
    "de.plural.salutation",
    "a formal salutation to several people",
    Example("Sehr geehrte Damen und Herren", "informal", is_unresolved=True),
)


def is_formal_plural(clause: Clause, index: int) -> bool:
    """*für Sie beide*, *einige von Ihnen*; not *Möchten Sie alle löschen?*"""
    previous_key, next_key = clause.get_key(index - 1), clause.get_key(index + 1)
    if previous_key in ("von", "unter") and clause.get_key(index - 2) in lexicon.PARTITIVES:
        return True
    if next_key not in lexicon.GROUP_QUANTIFIERS or is_before_noun(clause, index + 1):
        return False
    is_apposition = previous_key in lexicon.PREPOSITIONS or list_lemmas(clause) == ["sein"] or index == 0
    return next_key in ("beiden", "allen") or (next_key in ("beide", "alle") and is_apposition)


def is_informal_plural(clause: Clause, index: int, source: SourceAnalysis | None) -> bool:
    """*ihr habt*, *wenn ihr kommt*; not *er gibt ihr*."""
    key = clause.keys[index]
    if key != "ihr":
        return key in lexicon.PLURAL_ADDRESS and clause.get_key(index + 1) not in lexicon.TITLES
    may_be_possessive = is_before_noun(clause, index)
    if may_be_possessive and index - 1 not in get_finite_indices(clause):
        return False
    if clause.has_any(lexicon.NOMINATIVES) or clause.get_key(index - 1) in lexicon.PREPOSITIONS:
        return False
    location = find_finite_verb(clause, index, can_agree_with_ihr)
    if location is None or location.clause is not clause or not can_agree_with_ihr(get_verb(*location)):
        return False
    if not get_verb(*location).third_person or clause.has_any(lexicon.PLURAL_ADDRESS):
        return True
    translates_you = source is not None and has_you(source) and not has_she_or_their(source)
    return translates_you and clause.tokens[index].text == "ihr" and not may_be_possessive and index < 3


def iter_plural_forms(clause: Clause, index: int) -> Iterator[WordForm]:
    """The forms of the plural word of address at `index` and of its verbs."""
    location, key = Location(clause, index), clause.keys[index]
    if key == "seid":
        replacement = "sind" if "ihr" in clause.keys else ""
    elif key == "ihr":
        replacement = "sie"
        first_verb = find_finite_verb(clause, index, can_agree_with_ihr)
        for verb in iter_agreeing_verbs(location, first_verb, can_agree_with_ihr) if first_verb else ():
            yield create_plural_form(verb, get_verb(*verb).sie_form_of_ihr)
    elif "ihr" not in clause.keys and _can_be_imperative(clause):
        replacement = ""
    elif key == "euch":
        replacement = _choose_euch_replacement(clause, index)
    else:
        replacement = "ihr" + key.replace("euer", "eur")[3:]
    yield create_plural_form(location, replacement, is_pronoun=key != "seid")


def _can_be_imperative(clause: Clause) -> bool:
    """*Passt auf euch auf* has the same verb form as *Passt euch das*."""
    has_ihr_form = any(
        index < 2 and can_agree_with_ihr(get_verb(clause, index)) for index in get_finite_indices(clause)[:1]
    )
    return has_ihr_form and not clause.has_any(lexicon.NOMINATIVES | {"es", "das"})


def _choose_euch_replacement(clause: Clause, index: int) -> str:
    """The formal pronoun in the same case, or "" if the case is unknown."""
    if "ihr" in clause.keys:
        return "sich"
    if preposition := find_governing_preposition(clause, index):
        return "ihnen" if preposition in lexicon.DATIVE_PREPOSITIONS else "sie"
    if has_lemma(clause, lexicon.DATIVE_VERBS):
        return "ihnen"
    if has_lemma(clause, lexicon.ACCUSATIVE_VERBS):
        return "sie"
    return "ihnen" if clause.has_any(lexicon.NOMINATIVES) and has_accusative_object(clause, index) else ""
