"""Whether *Sie* is the subject (*du*) or the object (*dich*)."""

from teinei.english.pronoun_roles import has_you_as_relative_object
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.de import lexicon
from teinei.languages.de.rules.pronouns import subjects
from teinei.languages.de.rules.pronouns.subjects import (
    RoleContext,
    has_plural_nominative,
    may_take_person_object,
)
from teinei.languages.de.rules.pronouns.verbless import WITHOUT_VERB
from teinei.languages.de.rules.verbs.agreement import can_agree_with_sie, find_finite_verb, find_verb_before
from teinei.languages.de.syntax import (
    get_finite_indices,
    get_verb,
    get_verbs,
    has_accusative_object,
    has_lemma,
    has_person_noun_before,
    is_auxiliary,
    is_infinitive_clause,
    is_noun,
    is_passive,
    is_subordinate,
    list_lemmas,
)
from teinei.languages.germanic.syntax import Location, Role


def find_sie_role(clause: Clause, index: int, analysis_input: AnalysisInput) -> tuple[Role, Location | None]:
    """The role of the *Sie* at `index`, and its finite verb. A subject may have none: *Und Sie?*"""
    verb_index = find_verb_before(clause, index)
    if role := _BY_POSITION.find_value(clause, index, verb_index):
        return role, None
    if verb_index is not None:
        context = RoleContext(clause, index, clause, verb_index, analysis_input)
        return _AFTER_VERB.find_value(context) or Role.SUBJECT, Location(clause, verb_index)
    is_comparison = clause.get_key(index - 1) in ("als", "wie") and index == len(clause.tokens) - 1
    verb = None if is_comparison else find_finite_verb(clause, index, can_agree_with_sie)
    if verb is None:
        return WITHOUT_VERB.find_value(clause, index) or Role.SUBJECT, None
    return _BEFORE_VERB.find_value(RoleContext(clause, index, *verb, analysis_input)) or Role.SUBJECT, verb


# The position alone decides. `verb_index` is that of a finite verb before Sie.


@define_decision(
    "de.pronoun.after-preposition",
    "Sie after a preposition is its object",
    Example("Das Paket wartet auf Sie.", "informal", "Das Paket wartet auf dich."),
)
def _check_preposition(clause: Clause, index: int, verb_index: int | None) -> Role | None:
    previous_key = clause.get_key(index - 1)
    is_was_fuer = previous_key == "für" and clause.get_key(index - 2) == "was"
    is_postposition = previous_key in ("aus", "nach", "gegenüber", "wegen") and index > 2  # von wo aus Sie
    return (
        Role.OBJECT if previous_key in lexicon.PREPOSITIONS and not (is_was_fuer or is_postposition) else None
    )


@define_decision(
    "de.pronoun.comparison",
    "Sie after als or wie is nominative, and has no verb of its own",
    Example("Er sieht aus wie Sie.", "informal", "Er sieht aus wie du."),
)
def _check_comparison(clause: Clause, index: int, verb_index: int | None) -> Role | None:
    if clause.get_key(index - 1) not in ("als", "wie"):
        return None
    if index == 1 and is_infinitive_clause(clause):
        return Role.OBJECT  # nichts lieber, als Sie zu sehen
    if index > 1 and clause.keys[index - 1] == "wie" and is_noun(clause, index - 2):
        return Role.OBJECT if _is_in_object(clause, index - 2, verb_index) else Role.SUBJECT
    is_after_comparative = (
        clause.keys[0] == "als" and clause.index and not clause.separator and not clause.conjunction
    )
    is_after_comparative = is_after_comparative and clause.get_preceding()[0].has_any(lexicon.COMPARATIVES)
    is_verb_singular = not any(verb.du_form for verb in get_verbs(clause)[-1:] if verb)
    return Role.SUBJECT if verb_index is not None or (is_after_comparative and is_verb_singular) else None


def _is_in_object(clause: Clause, noun_index: int, verb_index: int | None) -> bool:
    """The noun is in the accusative: *für Kunden*, *wir suchen Menschen*."""
    modifiers = clause.keys[max(noun_index - 2, 0) : noun_index]
    if not clause.keys[noun_index].endswith(lexicon.COMPARED_NOUNS) or not lexicon.SAMENESS_WORDS.isdisjoint(
        modifiers
    ):
        return False
    return not lexicon.ACCUSATIVE_PREPOSITIONS.isdisjoint(modifiers) or (
        verb_index is not None
        and clause.has_any(lexicon.SUBJECT_PRONOUNS)
        and list_lemmas(clause) != ["sein"]
    )


@define_decision(
    "de.pronoun.after-subject",
    "Sie after a subject pronoun is the object, unless it is the complement of a copula",
    Example("Gut, dass ich Sie treffe.", "informal", "Gut, dass ich dich treffe."),
    Example("Wenn ich Sie wäre, ginge ich.", "informal", "Wenn ich du wäre, ginge ich."),
)
def _check_preceding_subject(clause: Clause, index: int, verb_index: int | None) -> Role | None:
    if verb_index is not None or lexicon.NOMINATIVES_WITH_SIE.isdisjoint(clause.keys[:index]):
        return None
    is_complement = clause.get_key(index - 1) == "ich" and clause.get_key(index + 1) in lexicon.COPULAS
    is_identity = clause.get_key(index - 1) == "wer" and list_lemmas(clause) == ["sein"]
    return Role.SUBJECT if is_complement else None if is_identity else Role.OBJECT


@define_decision(
    "de.pronoun.in-coordinated-infinitive",
    "Sie is the object of an infinitive that shares another subject's auxiliary",
    Example(
        "Wir werden das prüfen und Sie dann anrufen.",
        "informal",
        "Wir werden das prüfen und dich dann anrufen.",
    ),
)
def _check_coordinated_infinitive(clause: Clause, index: int, verb_index: int | None) -> Role | None:
    is_object = (
        verb_index is None and _can_be_infinitive_conjunct(clause, index) and _has_shared_predicate(clause)
    )
    return Role.OBJECT if is_object else None


def _can_be_infinitive_conjunct(clause: Clause, index: int) -> bool:
    if (
        clause.conjunction not in ("und", "oder", "sondern")
        or not clause.index
        or clause.keys[0] in lexicon.SUBORDINATORS
    ):
        return False
    if is_subordinate(clause) or "sich" in clause.keys:
        return False
    if get_finite_indices(clause)[:1] == [index + 1] and clause.get_key(index + 2) not in (
        "",
        *lexicon.CLUSTER_VERBS,
    ):
        return False  # und Sie bleiben angemeldet
    return not any(
        verb_index < len(clause.tokens) - 2
        or (verb_index == index + 1 and is_auxiliary(get_verb(clause, verb_index)))
        for verb_index in get_finite_indices(clause)[:1]
    )


def _has_shared_predicate(clause: Clause) -> bool:
    """An earlier clause has a subject other than *Sie*, whose predicate `clause` continues."""
    for earlier in clause.get_preceding()[:3]:
        finite_indices = get_finite_indices(earlier)
        if not (finite_indices or earlier.has_any(lexicon.NOMINATIVES)):
            continue
        if is_subordinate(earlier):
            if earlier.keys[0] == "die" and "sie" not in earlier.keys:
                return has_lemma(clause, lexicon.PERSON_OBJECT_VERBS) or subjects.has_caused_state(clause)
            return "wir" in earlier.keys and has_lemma(clause, lexicon.LATE_SUBJECT_VERBS)
        return get_verbs(earlier)[-1] is not None and any(
            is_auxiliary(get_verb(earlier, index))
            and (
                "sie" not in (earlier.get_key(index - 1), earlier.get_key(index + 1))
                or earlier.has_any(lexicon.SUBJECT_PRONOUNS)
                or not can_agree_with_sie(get_verb(earlier, index))
            )
            for index in finite_indices[:1]
        )
    return False


_BY_POSITION = DecisionChain(
    _check_preposition, _check_comparison, _check_preceding_subject, _check_coordinated_infinitive
)


# Sie follows the finite verb: *Die Details finden Sie hier*, but *Unsere Mitarbeiter beraten Sie gern*.


@define_decision(
    "de.pronoun.missing-punctuation",
    "Sie may start a clause of its own if an auxiliary follows it, or a question word precedes it",
    Example("Der Abgleich wurde beendet Sie haben keinen Platz.", "informal", is_unresolved=True),
)
def _check_missing_punctuation(context: RoleContext) -> Role | None:
    clause, index = context.clause, context.index
    if index == context.verb_index + 1:
        return None
    is_before_auxiliary = clause.get_key(index + 1) in lexicon.SENTENCE_INITIAL_VERBS and not all(
        get_verbs(clause)[index + 1 :]
    )
    is_after_question_word = not lexicon.QUESTION_WORDS.isdisjoint(
        clause.keys[context.verb_index + 1 : index]
    ) and any(verb is not None and can_agree_with_sie(verb) for verb in get_verbs(clause)[-1:])
    return Role.AMBIGUOUS if is_before_auxiliary or is_after_question_word else None


@define_decision(
    "de.pronoun.verb-disagrees",
    "Sie is the object of a verb that does not agree with it",
    Example("Stört Sie der Lärm?", "informal", "Stört dich der Lärm?"),
)
def _check_agreement(context: RoleContext) -> Role | None:
    return None if can_agree_with_sie(context.verb) else Role.OBJECT


@define_decision(
    "de.pronoun.other-plural-subject",
    "Sie is the object if wir, sie or a phrase is in the subject position",
    Example("Morgen rufen wir Sie an.", "informal", "Morgen rufen wir dich an."),
)
def _check_other_subject(context: RoleContext) -> Role | None:
    clause, index, verb_index = context.clause, context.index, context.verb_index
    is_adjacent = lexicon.PRE_SUBJECT_WORDS.issuperset(clause.keys[verb_index + 1 : index])
    has_subject = "wir" in clause.keys[: index + 2] or (
        clause.get_key(verb_index - 1) in ("sie", "ich", "er")
        and clause.get_key(verb_index - 2) not in lexicon.PREPOSITIONS
    )
    return Role.OBJECT if has_subject or not is_adjacent else None


@define_decision(
    "de.pronoun.after-initial-verb",
    "Sie after a clause-initial verb is the subject, unless the verb shares an earlier subject",
    Example("Kommen Sie mit?", "informal", "Kommst du mit?"),
    Example("Wir prüfen das und informieren Sie.", "informal", "Wir prüfen das und informieren dich."),
)
def _check_initial_verb(context: RoleContext) -> Role | None:
    if context.prefield[1]:
        return None
    return Role.OBJECT if _has_shared_subject(context.clause) else Role.SUBJECT


def _has_shared_subject(clause: Clause) -> bool:
    if not (clause.conjunction or clause.separator == ",") or clause.has_any(lexicon.OWN_ACTION_SIGNALS):
        return False
    if clause.has_any(lexicon.FIRST_PERSON_OBJECTS):
        return False
    for earlier in clause.get_preceding():
        if is_subordinate(earlier) or is_infinitive_clause(earlier) or not get_finite_indices(earlier):
            continue
        if "wir" in earlier.keys:
            lacks_object = has_lemma(clause, lexicon.PERSON_OBJECT_VERBS) and not has_accusative_object(
                clause, 1
            )
            return clause.conjunction in ("und", "oder") or lacks_object
        verb_index = get_finite_indices(earlier)[0]
        if verb_index and _has_plural_noun_subject(earlier, verb_index):
            return bool(clause.conjunction) and (may_take_person_object(clause) or _lacks_object(clause))
        may_share_subject = not verb_index and earlier.index and may_take_person_object(earlier)
        if "sie" in earlier.keys[:3] and not may_share_subject:
            return False
    return False


def _lacks_object(clause: Clause) -> bool:
    """The initial verb is causative, with or without a particle, and only *Sie* can be its object."""
    verb = get_verbs(clause)[0]
    return verb is not None and verb.lemma in lexicon.CAUSATIVE_VERBS and not has_accusative_object(clause, 1)


def _has_plural_noun_subject(clause: Clause, verb_index: int) -> bool:
    if "sie" not in clause.keys:
        return can_agree_with_sie(get_verb(clause, verb_index))
    return has_person_noun_before(clause, verb_index) or (
        has_plural_nominative(clause, verb_index) and may_take_person_object(clause)
    )


_AFTER_VERB = DecisionChain(
    _check_missing_punctuation,
    _check_agreement,
    _check_other_subject,
    subjects.check_following_subject,
    _check_initial_verb,
    subjects.check_only_subject,
    subjects.check_source_role,
    subjects.check_person_object_verb,
    subjects.check_person_noun,
    subjects.check_causative_verb,
    subjects.check_plural_noun,
)


# Sie precedes the finite verb: *Filme, die Sie mögen*, but *Filme, die Sie interessieren*.


@define_decision(
    "de.pronoun.before-reflexive",
    "Sie before sich is the subject",
    Example("Gut, dass Sie sich melden.", "informal", "Gut, dass du dich meldest."),
)
def _check_reflexive(context: RoleContext) -> Role | None:
    return Role.SUBJECT if "sich" in context.clause.keys[context.index :] else None


@define_decision(
    "de.pronoun.after-noun-subject",
    "in a subordinate clause, a noun before Sie is the subject",
    Example("Ich weiß, dass die Nachbarn Sie mögen.", "informal", "Ich weiß, dass die Nachbarn dich mögen."),
)
def _check_noun_subject(context: RoleContext) -> Role | None:
    clause, index = context.clause, context.index
    if not _has_noun_before(clause, index):
        return None
    is_wh_phrase = not lexicon.WH_PHRASE_OPENERS.isdisjoint(clause.keys[:index]) and (
        clause.get_key(1) not in lexicon.NON_QUANTITY_DETERMINERS
        or any(key.startswith("welch") for key in clause.keys[:2])
    )
    return Role.OBJECT if not is_wh_phrase and is_subordinate(clause) else None


def _has_noun_before(clause: Clause, end: int) -> bool:
    return any(is_noun(clause, index) and clause.keys[index].isalpha() for index in range(1, end))


@define_decision(
    "de.pronoun.first-nominative",
    "Sie is the subject if no plural relative pronoun or noun precedes it, or the verb is passive",
    Example("Gut, dass Sie kommen.", "informal", "Gut, dass du kommst."),
)
def _check_first_nominative(context: RoleContext) -> Role | None:
    clause, index = context.clause, context.index
    has_other_candidate = clause.keys[:index] in (["die"], ["welche"]) or (
        _has_noun_before(clause, index) and has_plural_nominative(clause, index)
    )
    return Role.SUBJECT if not has_other_candidate or is_passive(context.verb_clause) else None


@define_decision(
    "de.pronoun.experiencer",
    "Sie is the object of a verb whose subject is a thing",
    Example(
        "Hier sind Kurse, die Sie interessieren.", "informal", "Hier sind Kurse, die dich interessieren."
    ),
)
def _check_experiencer(context: RoleContext) -> Role | None:
    clause = context.verb_clause
    is_experiencer = has_lemma(clause, lexicon.EXPERIENCER_VERBS) or subjects.has_caused_state(clause)
    return Role.OBJECT if is_experiencer and "sind" not in clause.keys else None


@define_decision(
    "de.pronoun.in-relative-clause",
    "after a plural relative pronoun, the English decides the role of Sie",
    Example(
        "Das sind Karten, die Sie heim führen.",
        "informal",
        "Das sind Karten, die dich heim führen.",
        "These are maps that lead you home.",
    ),
    Example("Das sind Leute, die Sie unterstützen.", "informal", is_unresolved=True),
)
def _check_relative_clause(context: RoleContext) -> Role | None:
    clause, source = context.verb_clause, context.source
    takes_person_object = (
        has_lemma(clause, lexicon.PERSON_OBJECT_VERBS)
        or has_lemma(clause, lexicon.TRACKING_VERBS | lexicon.MOVING_VERBS)
    ) and "möchten" not in clause.keys
    if takes_person_object and has_you_as_relative_object(source):
        return Role.OBJECT
    return context.source_role or (Role.AMBIGUOUS if takes_person_object else None)


_BEFORE_VERB = DecisionChain(
    _check_agreement,
    _check_reflexive,
    _check_noun_subject,
    subjects.check_following_subject,
    _check_first_nominative,
    _check_experiencer,
    _check_relative_clause,
)
