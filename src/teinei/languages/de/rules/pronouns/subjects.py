"""A plural noun has the same case ending and verb as *Sie*, so either may be the subject."""

from dataclasses import dataclass

from teinei.english.analysis import SourceAnalysis
from teinei.english.pronoun_roles import find_you_roles
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import define_decision
from teinei.grammar.rule import Example
from teinei.languages.de import lexicon
from teinei.languages.de.morphology import Verb
from teinei.languages.de.syntax import (
    get_finite_indices,
    get_verb,
    has_lemma,
    has_person_noun_before,
    is_before_noun,
    is_noun,
    is_passive,
    is_plural_noun,
    is_relative_clause,
    is_subordinate,
    list_lemmas,
)
from teinei.languages.germanic.syntax import Role
from teinei.text.markup import PLACEHOLDER


@dataclass(slots=True)
class RoleContext:
    """*Sie* at `index` in `clause`, with its finite verb."""

    clause: Clause
    index: int
    verb_clause: Clause
    verb_index: int
    input: AnalysisInput

    @property
    def verb(self) -> Verb:
        return get_verb(self.verb_clause, self.verb_index)

    @property
    def prefield(self) -> tuple[Clause, int]:
        """The clause and the end index of the phrase before the verb, which a relative clause may follow."""
        clause = self.clause
        if not self.verb_index and clause.index > 1 and clause.separator == "," and not clause.conjunction:
            first, second = clause.sentence.clauses[:2]
            if is_relative_clause(second) and not get_finite_indices(first):
                return first, len(first.keys)
        return clause, self.verb_index

    @property
    def source_role(self) -> Role | None:
        """The role of the English "you", if it has only one."""
        is_subject, is_object = find_you_roles(self.source)
        return None if is_subject == is_object else Role.SUBJECT if is_subject else Role.OBJECT

    @property
    def source(self) -> SourceAnalysis | None:
        return self.input.get_source_at(self.clause.tokens[self.index].start)


def may_take_person_object(clause: Clause) -> bool:
    return has_lemma(clause, lexicon.PERSON_OBJECT_VERBS) or has_lemma(clause, lexicon.CAUSATIVE_VERBS)


@define_decision(
    "de.pronoun.only-possible-subject",
    "Sie is the subject if no plural noun precedes the verb, or the verb takes no personal object",
    Example("Den Code finden Sie hier.", "informal", "Den Code findest du hier."),
)
def check_only_subject(context: RoleContext) -> Role | None:
    clause = context.clause
    is_subject = (
        "sich" in clause.keys
        or context.verb.lemma == "sein"
        or not (
            has_plural_nominative(*context.prefield) or _is_coordinated_subject(clause, context.verb_index)
        )
        or is_passive(clause)
    )
    return Role.SUBJECT if is_subject else None


def _is_coordinated_subject(clause: Clause, verb_index: int) -> bool:
    """Two singular nouns are a plural: *Herr Meier und Frau Schulz werden*."""
    if clause.conjunction != "und" or clause.index != 1 or not is_noun(clause, verb_index - 1):
        return False
    earlier = clause.get_preceding()[0]
    is_oblique = earlier.has_any(lexicon.PREPOSITIONS) or earlier.has_any(lexicon.OBLIQUE_DETERMINERS)
    return not (is_oblique or get_finite_indices(earlier) or clause.keys[0] in lexicon.OBLIQUE_DETERMINERS)


def has_plural_nominative(clause: Clause, end: int) -> bool:
    """The tokens before the index `end` can be a plural subject."""
    for index, key in enumerate(clause.keys[:end]):
        if (
            key in lexicon.PREPOSITIONS and clause.get_key(index - 1) != "was"
        ) or key in lexicon.OBLIQUE_DETERMINERS:
            return False
        if is_plural_noun(clause, index) or _is_plural_by_adjective(clause, index):
            return key not in lexicon.TIME_NOUNS
    return end == 1 and clause.keys[0] in lexicon.PLURAL_PRONOUNS


def _is_plural_by_adjective(clause: Clause, index: int) -> bool:
    """The noun has no plural ending, but its adjective has: *die neuen Lautsprecher*."""
    return (
        index == 2
        and clause.keys[0] in lexicon.PLURAL_DETERMINERS
        and clause.keys[1].endswith("en")
        and clause.tokens[1].text.islower()
        and is_noun(clause, index)
    )


@define_decision(
    "de.pronoun.role-from-source",
    "after a plural noun and its verb, Sie has the role of the English “you”",
    Example(
        "Unsere Kollegen können Sie jederzeit erreichen.",
        "informal",
        "Unsere Kollegen kannst du jederzeit erreichen.",
        "You can reach our colleagues any time.",
    ),
)
def check_source_role(context: RoleContext) -> Role | None:
    role = context.source_role
    may_be_object = may_take_person_object(context.clause) or has_person_noun_before(*context.prefield)
    return role if role is Role.OBJECT or may_be_object else None


@define_decision(
    "de.pronoun.person-object-verb",
    "Sie is the object of a verb that usually has a person as its object",
    Example("Unsere Mitarbeiter beraten Sie gern.", "informal", "Unsere Mitarbeiter beraten dich gern."),
)
def check_person_object_verb(context: RoleContext) -> Role | None:
    clause = context.clause
    has_user_names = PLACEHOLDER in clause.keys[: context.verb_index] and context.verb.lemma == "haben"
    if (
        has_user_names
        and has_lemma(clause, lexicon.NOTIFICATION_VERBS)
        and (clause.conjunction or has_person_noun_before(*context.prefield))
    ):
        return Role.OBJECT  # %s und %s haben Sie erwähnt
    if context.verb.lemma == "erreichen" and clause.get_key(context.verb_index - 1).endswith(
        lexicon.MAIL_NOUNS
    ):
        return Role.OBJECT
    if not has_lemma(clause, lexicon.PERSON_OBJECT_VERBS):
        return None
    may_be_subject = clause.keys[0] in lexicon.QUESTION_WORDS or context.verb.lemma in lexicon.MODALS
    return (
        Role.AMBIGUOUS if may_be_subject and not has_lemma(clause, lexicon.EXPERIENCER_VERBS) else Role.OBJECT
    )


@define_decision(
    "de.pronoun.after-person-noun",
    "an initial noun for people can be the subject as well as Sie, except with finden and haben",
    Example("Unsere Kollegen können Sie jederzeit erreichen.", "informal", is_unresolved=True),
)
def check_person_noun(context: RoleContext) -> Role | None:
    clause = context.clause
    if not has_person_noun_before(*context.prefield) or clause.keys[0] in lexicon.QUESTION_WORDS:
        return None
    return (
        Role.SUBJECT if context.verb.lemma == "finden" or list_lemmas(clause) == ["haben"] else Role.AMBIGUOUS
    )


@define_decision(
    "de.pronoun.causative-verb",
    "after a plural noun, Sie may be the object of a verb such as bringen or halten",
    Example("Unsere Tipps bringen Sie ans Ziel.", "informal", "Unsere Tipps bringen dich ans Ziel."),
    Example("Die Busse fahren Sie zum Hafen.", "informal", is_unresolved=True),
)
def check_causative_verb(context: RoleContext) -> Role | None:
    clause = context.clause
    if (
        not (context.verb.lemma in lexicon.CAUSATIVE_VERBS or has_lemma(clause, lexicon.TRACKING_VERBS))
        or clause.keys[0] in lexicon.QUESTION_WORDS
        or "bitte" in clause.keys
    ):
        return None
    return Role.OBJECT if clause.keys[0] == "unsere" else Role.AMBIGUOUS


@define_decision(
    "de.pronoun.unexplained-plural-noun",
    "after a plural noun, Sie is the subject only of a verb that a person does to things",
    Example("Die Tickets kaufen Sie am Schalter.", "informal", "Die Tickets kaufst du am Schalter."),
    Example("Die Jacken schirmen Sie vom Wind ab.", "informal", is_unresolved=True),
)
def check_plural_noun(context: RoleContext) -> Role | None:
    clause, source = context.clause, context.source
    if clause.keys[0] in lexicon.QUESTION_WORDS or clause.has_any(lexicon.OWN_AGENCY_SIGNALS):
        return None
    if source is not None and (context.source_role or source.has_imperative):
        return None
    if has_caused_state(clause):
        return Role.OBJECT
    if context.verb.lemma in lexicon.AUXILIARIES:
        is_people = clause.keys[: context.verb_index] == ["andere"]
        return Role.AMBIGUOUS if is_people or has_lemma(clause, lexicon.MOVING_VERBS) else None
    return Role.SUBJECT if context.verb.lemma in lexicon.THING_OBJECT_VERBS else Role.AMBIGUOUS


def has_caused_state(clause: Clause) -> bool:
    """*die Sie glücklich machen*, *lassen Sie staunen*."""
    return any(
        verb in clause.keys and clause.has_any(states) for verb, states in lexicon.CAUSED_STATES.items()
    )


@define_decision(
    "de.pronoun.before-noun-subject",
    "Sie is the object if a later plural noun is what usually does this to a person",
    Example("Stören Sie die Geräusche?", "informal", "Stören dich die Geräusche?"),
    Example("Gern beraten Sie unsere Fachleute.", "informal", "Gern beraten dich unsere Fachleute."),
    Example(
        "Sie erwarten stille Wälder.", "informal", "Dich erwarten stille Wälder.", "Quiet forests await you."
    ),
    Example("Dabei unterstützen Sie erfahrene Trainer.", "informal", is_unresolved=True),
)
def check_following_subject(context: RoleContext) -> Role | None:
    clause = context.clause
    if not _can_have_late_subject(context) or not has_lemma(context.verb_clause, lexicon.LATE_SUBJECT_VERBS):
        return None
    phrase = _find_following_plural(clause, context.index)
    if phrase is None:
        return None
    if context.source_role is not None:
        return context.source_role
    if clause.keys[0] == "es":
        return Role.OBJECT
    is_person = phrase[-1].endswith(lexicon.PLURAL_PERSON_NOUNS) or phrase[-1] in lexicon.PLURAL_PRONOUNS
    return (
        _find_role_beside_people(context, phrase) if is_person else _find_role_beside_things(context, phrase)
    )


def _can_have_late_subject(context: RoleContext) -> bool:
    """The clause is active, and is no request."""
    clause, lemma = context.clause, context.verb.lemma
    if lemma in ("sein", "wollen", "mögen") or clause.has_any(lexicon.OWN_ACTION_SIGNALS):
        return False
    is_verb_first = context.verb_index < context.index and lexicon.LEAD_INS.issuperset(
        clause.keys[: context.verb_index]
    )
    if is_verb_first and lemma not in lexicon.AUXILIARIES and not clause.sentence.is_question:
        return lemma == "erwarten" and bool(clause.index or context.verb_index)
    return lemma != "werden" or not is_passive(clause)


def _find_following_plural(clause: Clause, index: int) -> list[str] | None:
    """The keys of the first noun phrase after `index` that no preposition governs, if it can be a plural."""
    start, is_governed = index + 1, False
    for later in range(index + 1, len(clause.keys)):
        key = clause.keys[later]
        if key in lexicon.OBLIQUE_PHRASE_OPENERS or key in lexicon.OBLIQUE_DETERMINERS:
            is_governed = True
        elif is_noun(clause, later) or (key in lexicon.PLURAL_PRONOUNS and not is_before_noun(clause, later)):
            if not is_governed:
                phrase = clause.keys[start : later + 1]
                is_plural = (
                    key in lexicon.PLURAL_PRONOUNS
                    or is_plural_noun(clause, later)
                    or (later == start and key.endswith("er"))
                )
                return (
                    phrase
                    if is_plural
                    and lexicon.SINGULAR_DETERMINERS.isdisjoint(phrase)
                    and key not in lexicon.TIME_NOUNS
                    else None
                )
            start, is_governed = later + 1, False
        elif key in lexicon.PRONOUNS:
            if not is_governed:
                return None
            start, is_governed = later + 1, False
    return None


def _find_role_beside_people(context: RoleContext, phrase: list[str]) -> Role | None:
    clause = context.verb_clause
    if "ihre" in phrase or phrase[-1].endswith(lexicon.CUSTOMER_NOUNS):
        return None
    if phrase[0] in lexicon.PLURAL_PRONOUNS and len(phrase) == 1:
        return Role.AMBIGUOUS if is_subordinate(context.clause) and phrase[0] == "andere" else None
    if has_lemma(clause, lexicon.SERVICE_VERBS):
        return (
            Role.OBJECT
            if "unsere" in phrase
            else None
            if context.verb.lemma in lexicon.MODALS
            else Role.AMBIGUOUS
        )
    is_announcement = context.verb.lemma == "werden" or clause.has_any(lexicon.ANNOUNCEMENT_WORDS)
    return (
        Role.OBJECT
        if is_announcement and "unsere" in phrase and has_lemma(clause, lexicon.PERSON_OBJECT_VERBS)
        else None
    )


def _find_role_beside_things(context: RoleContext, phrase: list[str]) -> Role | None:
    clause = context.verb_clause
    if has_lemma(clause, lexicon.EXPERIENCER_VERBS):
        if has_lemma(clause, lexicon.AGENTIVE_EXPERIENCER_VERBS):
            return None if "ihre" in phrase or context.verb.lemma in lexicon.MODALS else Role.AMBIGUOUS
        return Role.AMBIGUOUS if "ihre" in phrase else Role.OBJECT
    lemmas = list_lemmas(clause)
    if "erreichen" in lemmas:
        return (
            Role.OBJECT
            if phrase[-1].endswith(lexicon.MAIL_NOUNS) and context.verb.lemma != "können"
            else None
        )
    if (
        "erwarten" not in lemmas
        or clause.sentence.is_question
        or is_subordinate(context.clause)
        or context.verb.lemma in lexicon.MODALS
    ):
        return None
    return Role.OBJECT if context.verb_index < context.index else Role.AMBIGUOUS
