"""What the rules for *tu* and *vous* share: reflexives, and the verb of a stressed pronoun."""

from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import TU, VOUS, find_finite_forms, is_noun
from teinei.languages.fr.rules.verbs.agreement import add_agreeing_verb
from teinei.languages.fr.syntax import FORMAL, Parse, Role
from teinei.types import Formality

MISSING_VERB = Rule(
    "fr.pronoun.missing-verb",
    "no verb that agrees with this pronoun was found",
    Example("Si vous le mais pas.", "informal", is_unresolved=True),
)
FORMAL_REFLEXIVE = Rule(
    "fr.pronoun.formal-reflexive",
    "formal reflexive pronoun",
    Example("Vous vous trompez.", "informal", "Tu te trompes."),
    feature_name="formal reflexive pronoun",
)
ELISION = Rule(
    "fr.pronoun.elision", "elision", Example("N'allez pas si vite.", "informal", "Ne va pas si vite.")
)


def is_unhyphenated_inversion(parse: Parse, index: int, person: int) -> bool:
    """Chat omits the hyphen of a question: où travaillez vous ? The pronoun at `index` has no other verb."""
    if index - 1 in parse.consumed_indices or not find_finite_forms(parse.get_key(index - 1), person):
        return False
    start = parse.find_clitic_start(index - 1)
    return (
        parse.get_terminator(index) == "?"
        and (parse.is_clause_start(start) or parse.get_key(start - 1) in lexicon.QUESTION_WORDS)
        and not find_finite_forms(parse.get_key(parse.skip_clitics(index + 1)), person)
    )


def add_reflexives(parse: Parse, start: int, verb_index: int) -> None:
    """Record each *vous* from `start` up to the verb as reflexive."""
    for index in range(start, verb_index):
        if parse.get_key(index) == "vous":
            parse.add_form(index, FORMAL, FORMAL_REFLEXIVE, "te", role=Role.REFLEXIVE)


def analyze_verb_of_stressed(parse: Parse, index: int, formality: Formality) -> None:
    """The verb agrees through *qui* and *seul*: c'est vous qui décidez → c'est toi qui décides."""
    end = index + 1
    while end < index + 3 and parse.get_key(end) in lexicon.EMPHASISERS:
        end += 1
    end += parse.get_key(end) == "," and parse.get_key(end + 1) == "qui"
    is_relative = parse.get_key(end) == "qui"
    is_emphasised = (
        end > index + 1 or "même" in parse.get_key(index) or parse.get_key(index - 1) in ("seul", "seule")
    )
    if not is_relative and not is_emphasised:
        return
    verb_index = parse.skip_clitics(end + is_relative)
    # Not in "vous aussi vous pouvez", nor in "Léa et vous-même êtes".
    if not is_relative and (
        "vous" in parse.keys[end:verb_index]
        or parse.is_address_verb(index - 1)
        or (parse.get_key(index - 1) == "et" and parse.is_word(index - 2))
    ):
        return
    analyses = find_finite_forms(parse.get_key(verb_index), VOUS if formality is FORMAL else TU)
    if analyses and (
        is_relative
        or verb_index > end
        or parse.get_key(verb_index) == "as"
        or not is_noun(parse.get_key(verb_index))
    ):
        add_agreeing_verb(parse, index, verb_index, analyses, formality)
        add_reflexives(parse, end, verb_index)
