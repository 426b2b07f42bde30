"""The rules that mark and edit pronouns, and the choice between a weak and a stressed form."""

from teinei.grammar.clauses import Clause
from teinei.grammar.rule import Example, Rule
from teinei.languages.nl import lexicon
from teinei.languages.nl.syntax.clauses import get_entry
from teinei.languages.nl.syntax.phrases import is_before_phrase

FORMAL_SUBJECT = Rule(
    "nl.pronoun.formal-subject",
    "formal pronoun, subject",
    Example("U werkt hard.", "informal", "Je werkt hard."),
    feature_name="formal pronoun, subject",
)
FORMAL_OBJECT = Rule(
    "nl.pronoun.formal-object",
    "formal pronoun, object",
    Example("Ik bel u morgen.", "informal", "Ik bel je morgen."),
    feature_name="formal pronoun, object",
)
FORMAL_POSSESSIVE = Rule(
    "nl.pronoun.formal-possessive",
    "formal possessive",
    Example("Is dat uw auto?", "informal", "Is dat je auto?"),
    feature_name="formal possessive",
)
FORMAL_REFLEXIVE = Rule(
    "nl.pronoun.formal-reflexive",
    "formal reflexive",
    Example("U kunt zich hier afmelden.", "informal", "Je kunt je hier afmelden."),
    feature_name="formal reflexive",
)
FORMAL_WORD = Rule(
    "nl.pronoun.formal-word",
    "formal form of address",
    Example("Koffie, alstublieft.", "informal", "Koffie, alsjeblieft."),
    feature_name="formal form of address",
)
FORMAL_SALUTATION = Rule(
    "nl.pronoun.formal-salutation",
    "formal salutation",
    Example("Geachte mevrouw Smit", "informal", "Beste mevrouw Smit"),
    feature_name="formal salutation",
)
INFORMAL_SUBJECT = Rule(
    "nl.pronoun.informal-subject",
    "informal pronoun, subject",
    Example("Je werkt hard.", "formal", "U werkt hard."),
    feature_name="informal pronoun, subject",
)
INFORMAL_OBJECT = Rule(
    "nl.pronoun.informal-object",
    "informal pronoun, object",
    Example("Ik bel je morgen.", "formal", "Ik bel u morgen."),
    feature_name="informal pronoun, object",
)
INFORMAL_POSSESSIVE = Rule(
    "nl.pronoun.informal-possessive",
    "informal possessive",
    Example("Is dat je auto?", "formal", "Is dat uw auto?"),
    feature_name="informal possessive",
)
INFORMAL_REFLEXIVE = Rule(
    "nl.pronoun.informal-reflexive",
    "informal reflexive",
    Example("Je kunt je hier afmelden.", "formal", "U kunt zich hier afmelden."),
    feature_name="informal reflexive",
)
INFORMAL_WORD = Rule(
    "nl.pronoun.informal-word",
    "informal form of address",
    Example("Dit is voor jou.", "formal", "Dit is voor u."),
    feature_name="informal form of address",
)
AMBIGUOUS_U = Rule(
    "nl.pronoun.ambiguous-u",
    "may be the subject or the object",
    Example("Welke groep volgt u?", "informal", is_unresolved=True),
)
AMBIGUOUS_JE = Rule(
    "nl.pronoun.ambiguous-je",
    "may be the pronoun or the possessive",
    Example("Wij sturen je informatie.", "formal", is_unresolved=True),
)
GIJ = Rule(
    "nl.pronoun.gij",
    "address with gij is not rewritten",
    Example("Hebt gij uw jas?", "informal", is_unresolved=True),
)


def is_stressed_possessive(clause: Clause, index: int) -> bool:
    """*Uw* becomes *jouw* after two other forms that become *je*, and without its noun: *uw of mijn auto*."""
    is_third_je = clause.get_key(index - 1) in ("zich", "u") and "u" in clause.keys[: index - 1]
    is_contrasted = index == len(clause.keys) - 1 and any(
        later.conjunction for later in clause.get_following()[:1]
    )
    return is_third_je or is_contrasted


def is_stressed_subject(clause: Clause, index: int, has_verb: bool) -> bool:
    """*En jij?*, *Ook jij kunt meedoen*."""
    is_alone = not has_verb and lexicon.ADVERBS.issuperset(clause.keys[index + 1 :])
    return (
        is_alone or clause.get_key(index - 1) in lexicon.FOCUS_WORDS or is_contrastive_subject(clause, index)
    )


def is_contrastive_subject(clause: Clause, index: int) -> bool:
    """A subject that is identified is stressed: *Was jij dat?*, *dat jij het bent*."""
    remainder = clause.keys[index + 1 :]
    if clause.get_key(index - 1) in ("bent", "was"):
        return remainder in (["dat"], ["het"], ["dit"])
    return remainder[:1] in (["dat"], ["het"], ["dit"]) and remainder[1:] in (
        ["bent"],
        ["was"],
        ["niet", "bent"],
        ["niet", "was"],
    )


def select_informal_object(clause: Clause, index: int) -> str:
    """The informal form of a *u* that no singular verb agrees with."""
    is_conjunct = index == len(clause.keys) - 1 and any(
        later.conjunction == "en" for later in clause.get_following()[:1]
    )
    if is_conjunct and index == 1 and get_entry(clause, 0).plural_verb:  # Zijn jij en Tom klaar?
        return "jij"
    return "jou" if _is_stressed_object(clause, index) else "je"


def _is_stressed_object(clause: Clause, index: int) -> bool:
    """*van jou*, *Voor jou is het gratis*: only the full form ends a phrase or starts a sentence."""
    previous_key, next_key = clause.get_key(index - 1), clause.get_key(index + 1)
    if previous_key in lexicon.PREPOSITIONS and previous_key != "om":
        is_phrase_final = index == 1 or not next_key or (previous_key, next_key) in lexicon.AT_HOME_PHRASES
        return is_phrase_final or previous_key == "van" or is_before_phrase(clause, index)
    is_complement = previous_key == "ik" and next_key == "was"
    return (
        is_complement
        or previous_key in lexicon.FOCUS_WORDS
        or previous_key in ("als", "zoals")
        or clause.is_sentence_start(index)
    )
