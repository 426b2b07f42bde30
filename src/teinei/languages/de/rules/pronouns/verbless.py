"""The role of *Sie* in a clause that has no known finite verb."""

from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.de import lexicon
from teinei.languages.de.morphology import find_verb
from teinei.languages.de.syntax import (
    get_verbs,
    is_before_coordinated_infinitive,
    is_noun,
    is_subordinate,
)
from teinei.languages.germanic.syntax import Role


@define_decision(
    "de.pronoun.in-verbless-subordinate",
    "Sie is the subject of a subordinate clause, and ambiguous if the clause ends with an unknown verb",
    Example("Gut, dass Sie das blorfen.", "informal", is_unresolved=True),
)
def _check_verbless_subordinate(clause: Clause, index: int) -> Role | None:
    if not is_subordinate(clause) or clause.keys[0] == "um":
        return None
    last_verb = get_verbs(clause)[-1]
    if last_verb is not None and last_verb.third_person:
        return Role.OBJECT  # was Sie erwartet
    has_unknown_last_word = index < len(clause.tokens) - 1 and get_verbs(clause)[-1] is None
    has_unknown_verb = has_unknown_last_word and lexicon.PLURAL_VERB_SHAPE.fullmatch(clause.tokens[-1].text)
    has_later_verb = index < len(clause.tokens) - 1 and any(
        verb is not None and verb.du_form
        for later in clause.get_following()
        for verb in get_verbs(later)[-1:]
    )
    return Role.AMBIGUOUS if has_unknown_verb or has_later_verb else Role.SUBJECT


@define_decision(
    "de.pronoun.object-of-infinitive",
    "Sie before a non-finite verb is its object",
    Example("Schön, Sie zu sehen!", "informal", "Schön, dich zu sehen!"),
)
def _check_infinitive(clause: Clause, index: int) -> Role | None:
    return Role.OBJECT if any(get_verbs(clause)[index:]) or is_before_coordinated_infinitive(clause) else None


@define_decision(
    "de.pronoun.shared-preposition",
    "Sie shares the preposition of the phrase that it is coordinated with",
    Example("Alles Gute für Ihre Familie und Sie!", "informal", "Alles Gute für deine Familie und dich!"),
)
def _check_shared_preposition(clause: Clause, index: int) -> Role | None:
    is_conjunct = (
        clause.conjunction and not clause.separator and clause.index and clause.keys[0] != "entweder"
    )
    return Role.OBJECT if is_conjunct and clause.get_preceding()[0].has_any(lexicon.PREPOSITIONS) else None


@define_decision(
    "de.pronoun.contrast",
    "Sie has the case of the pronoun that it is contrasted with",
    Example("Er meint nicht mich, sondern Sie.", "informal", "Er meint nicht mich, sondern dich."),
)
def _check_contrast(clause: Clause, index: int) -> Role | None:
    is_contrast = clause.conjunction == "sondern" or clause.keys[:index] in (["nicht"], ["nur"])
    has_object = any(earlier.has_any(lexicon.CONTRASTED_OBJECTS) for earlier in clause.get_preceding()[:1])
    return Role.OBJECT if is_contrast and has_object else None


@define_decision(
    "de.pronoun.before-unknown-verb",
    "Sie before an unknown word with a plural verb ending is ambiguous",
    Example("Gut, Sie blorfen.", "informal", is_unresolved=True),
)
def _check_unknown_verb(clause: Clause, index: int) -> Role | None:
    next_key = clause.get_key(index + 1)
    may_be_verb = lexicon.PLURAL_VERB_SHAPE.fullmatch(next_key) and next_key not in lexicon.FUNCTION_WORDS
    return Role.AMBIGUOUS if may_be_verb and not is_noun(clause, index + 1) else None


@define_decision(
    "de.pronoun.after-capitalized-verb",
    "Sie after a capitalised plural verb form may be its subject, if punctuation is missing",
    Example("Wichtig Sichern Sie die Daten.", "informal", is_unresolved=True),
)
def _check_capitalized_verb(clause: Clause, index: int) -> Role | None:
    key = clause.get_key(index - 1)
    may_be_verb = lexicon.PLURAL_VERB_SHAPE.fullmatch(key) and key not in lexicon.FUNCTION_WORDS
    is_verbless = not any(get_verbs(clause)) or find_verb(key) is not None
    return Role.AMBIGUOUS if may_be_verb and is_verbless and not is_subordinate(clause) else None


WITHOUT_VERB = DecisionChain(
    _check_capitalized_verb,
    _check_verbless_subordinate,
    _check_infinitive,
    _check_shared_preposition,
    _check_contrast,
    _check_unknown_verb,
)
