"""Several verbs that share a subject, and several subjects that share a verb."""

from collections.abc import Iterator

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.clauses import Clause
from teinei.grammar.rule import Example, Rule
from teinei.languages.de import lexicon
from teinei.languages.de.morphology import Verb, is_separable
from teinei.languages.de.rules.verbs.agreement import AgreementTest, find_verb_after
from teinei.languages.de.syntax import (
    find_first_finite_verb,
    get_finite_indices,
    get_verb,
    get_verbs,
    has_inverted_subject,
    has_lemma,
    has_person_noun_before,
    is_auxiliary,
    is_infinitive_clause,
    is_noun,
    is_passive,
    is_plural_noun,
    is_subordinate,
    is_subordinate_conjunct,
    is_zu_infinitive,
)
from teinei.languages.germanic.syntax import Location

AMBIGUOUS_MODAL_SCOPE = Rule(
    "de.verb.ambiguous-modal-scope",
    "may be a finite verb, or an infinitive of the later modal verb",
    Example(
        "Ruf an, wenn Sie umziehen und den Vertrag behalten möchten.",
        "informal",
        "Ruf an, wenn du umziehen und den Vertrag behalten möchtest.",
        is_unresolved=True,
    ),
)


def iter_agreeing_verbs(
    subject: Location, first_verb: Location, can_agree: AgreementTest
) -> Iterator[Location]:
    """`first_verb` and the verbs coordinated with it: *wenn Sie hier klicken oder den Link öffnen*."""
    clause, subject_index = subject
    verb_clause, verb_index = first_verb
    is_verb_final = is_subordinate(clause) or (
        is_subordinate_conjunct(clause)
        and verb_index == len(verb_clause.tokens) - 1
        and verb_index > subject_index
    )
    is_inverted = verb_clause is clause and verb_index < subject_index
    if is_verb_final and not is_inverted:
        yield from _list_final_verbs(first_verb, can_agree)
        return
    yield first_verb
    if is_inverted:
        yield from list_earlier_verbs(first_verb, can_agree)
    yield from _iter_initial_verbs(first_verb, can_agree)


def list_earlier_verbs(verb: Location, can_agree: AgreementTest) -> list[Location]:
    """The verbs that share the inverted subject of `verb`, nearest first: *planen, buchen und zahlen Sie*."""
    clause, index = verb
    locations: list[Location] = []
    if index or clause.conjunction not in ("und", "oder"):
        return locations
    for earlier in clause.get_preceding():
        last_index = len(earlier.keys) - 1
        last_verb = get_verbs(earlier)[-1]
        if last_verb is None or not can_agree(last_verb) or earlier.conjunction or is_separable(last_verb):
            break
        if last_index and not _is_initial_phrase(earlier):
            break
        locations.append(Location(earlier, last_index))
        if last_index or earlier.separator != ",":
            break
    return locations


def _is_initial_phrase(clause: Clause) -> bool:
    """The clause is an adverbial and one verb: *als Projektleiter planen*."""
    if lexicon.ADVERBS.issuperset(clause.keys[:-1]):
        return True
    return (
        not clause.index
        and clause.keys[0] in lexicon.PHRASE_OPENERS
        and not clause.has_any(lexicon.PRONOUNS - {"uns"})
        and get_finite_indices(clause) == [len(clause.keys) - 1]
    )


def _iter_initial_verbs(first_verb: Location, can_agree: AgreementTest) -> Iterator[Location]:
    """*Sie öffnen die App und wählen ein Konto*, but not *Sie können lesen und schreiben*."""
    previous = first_verb.clause
    takes_infinitive = (
        is_auxiliary(get_verb(*first_verb)) or get_verb(*first_verb).lemma in lexicon.BARE_INFINITIVE_VERBS
    )
    for clause in previous.get_following():
        verb = get_verbs(clause)[0]
        if (
            verb is not None
            and 0 in get_finite_indices(clause)
            and can_agree(verb)
            and clause.separator in ("", ",")
        ):
            is_own_infinitive = (
                not verb.sie_form and all(get_verbs(clause)) and _lacks_infinitive(first_verb.clause)
            )
            if _has_subject_after_verb(clause) or is_own_infinitive:
                return
            may_be_infinitive = takes_infinitive or previous is not first_verb.clause
            if verb.is_second_person_only or not _is_coordinated_infinitive(
                clause, previous, may_be_infinitive
            ):
                if not clause.conjunction and _is_new_predication(clause, previous, verb):
                    return
                yield Location(clause, 0)
                takes_infinitive = is_auxiliary(verb)
        elif is_independent_clause(clause):
            return
        previous = clause


def _has_subject_after_verb(clause: Clause) -> bool:
    return clause.get_key(1) in lexicon.NOMINATIVES or (
        has_inverted_subject(clause) and clause.tokens[1].text == "Sie"
    )


def _is_coordinated_infinitive(clause: Clause, previous: Clause, may_be_infinitive: bool) -> bool:
    """`clause` is only verbs, and `previous` ends with an infinitive.

    `may_be_infinitive` says whether a final verb without *zu* in `previous` counts as one.
    """
    verbs = get_verbs(clause)
    is_bare = all(verbs) and not (is_auxiliary(verbs[0]) and len(verbs) > 1)
    return is_bare and (
        (may_be_infinitive and get_verbs(previous)[-1] is not None)
        or is_zu_infinitive(previous, len(previous.tokens) - 1)
    )


def _is_new_predication(clause: Clause, previous: Clause, verb: Verb) -> bool:
    """After a comma, the initial `verb` has another subject or is a participle: *umgeben von Freunden*."""
    next_key = clause.get_key(1)
    if verb.lemma in lexicon.MODALS and clause.has_any(lexicon.CONTRAST_ADVERBS) and not verb.third_person:
        return False  # Sie können es, müssen es aber nicht.
    return (
        is_subordinate(previous)
        or next_key in ("sie", "es", "das")
        or (bool(verb.third_person) and next_key in lexicon.THIRD_PERSON_SUBJECT_STARTS)
        or (bool(verb.participle) and next_key in lexicon.AGENT_PREPOSITIONS)
    )


def is_independent_clause(clause: Clause) -> bool:
    if is_subordinate(clause):
        return False
    finite_indices = get_finite_indices(clause)
    has_non_final_verb = bool(finite_indices) and not all(get_verbs(clause)[finite_indices[0] :])
    return has_non_final_verb or clause.has_any(lexicon.SUBJECT_PRONOUNS)


def _list_final_verbs(first_verb: Location, can_agree: AgreementTest) -> list[Location]:
    """The finite verbs of coordinated verb-final clauses."""
    locations = [first_verb]
    for clause in _iter_subordinate_conjuncts(first_verb.clause, can_agree):
        index = find_verb_after(clause, -1, can_agree)
        if index is None:
            continue
        verb = get_verb(clause, index)
        is_last = index == len(clause.tokens) - 1 or clause.get_key(index + 1) in ("zu", "als", "wie")
        if not can_agree(verb) or not is_last or has_noun_subject(clause, verb):
            break
        locations.append(Location(clause, index))
    *earlier_verbs, last_verb = locations
    return [
        *(location for location in earlier_verbs if not _is_auxiliary_shared(location, last_verb)),
        last_verb,
    ]


def _iter_subordinate_conjuncts(subordinate: Clause, can_agree: AgreementTest) -> Iterator[Clause]:
    """The clauses that share the subject of `subordinate`, also after an embedded clause."""
    is_interrupted = False
    for clause in subordinate.get_following():
        if clause.separator == "," and not clause.conjunction and _is_embedded(clause, can_agree):
            is_interrupted = True
        elif (is_interrupted and not (clause.conjunction and clause.separator)) or not _continues_subordinate(
            clause, subordinate
        ):
            return
        else:
            is_interrupted = False
            yield clause


def _is_embedded(clause: Clause, can_agree: AgreementTest) -> bool:
    """The clause is dependent, and a later verb that agrees with the listener cannot continue it."""
    if is_infinitive_clause(clause):
        return True
    verb = get_verbs(clause)[-1]
    return verb is not None and not can_agree(verb) and is_subordinate(clause)


def _continues_subordinate(clause: Clause, subordinate: Clause) -> bool:
    """`clause` is coordinated with the earlier `subordinate`, and shares its subject."""
    if clause.has_any(lexicon.NOMINATIVES) or has_inverted_subject(clause) or clause.conjunction == "denn":
        return False
    if is_subordinate(clause) and clause.keys[0] not in ("als", "bis", "seit"):
        return False
    matrices = subordinate.get_preceding()[:1] if not subordinate.conjunction else []
    if not clause.conjunction:
        is_list_item = clause.separator == "," and (
            clause.has_any(lexicon.CONTRAST_ADVERBS)
            or any(later.conjunction for later in clause.get_following()[:2])
        )
        return is_list_item and not any(map(_lacks_infinitive, matrices))
    # A comma closes the subordinate clause: *dort weitermachen, wo Sie waren, oder neu beginnen*.
    return clause.separator != "," or not any(map(_ends_with_infinitive, matrices))


def _ends_with_infinitive(clause: Clause) -> bool:
    verb = get_verbs(clause)[-1]
    return verb is not None and verb.lemma == clause.keys[-1] and not is_subordinate(clause)


def _lacks_infinitive(clause: Clause) -> bool:
    """The clause has a modal verb, and resumes after the next one: *Sie können alles, was …, löschen*."""
    verb = find_first_finite_verb(clause)
    return (
        verb is not None
        and verb.lemma in lexicon.MODALS
        and sum(map(bool, get_verbs(clause))) == 1
        and not is_subordinate(clause)
    )


def has_noun_subject(clause: Clause, verb: Verb) -> bool:
    """*wenn Sie kommen und die Kinder schlafen*."""
    if verb.is_second_person_only:
        return False
    first_key, is_copula = clause.keys[0], verb.lemma in ("sein", "werden")
    if first_key in lexicon.THIRD_PERSON_SUBJECT_STARTS and (verb.third_person or is_copula):
        return True
    if first_key in lexicon.PLURAL_DETERMINERS and (verb.lemma == "sein" or "sich" in clause.keys[2:]):
        return True
    if first_key in lexicon.PREPOSITIONS or first_key in ("den", "einen"):
        return False
    if not any(is_plural_noun(clause, index) for index in range(min(3, len(clause.tokens)))):
        return False
    if "sich" in clause.keys:
        return (
            has_lemma(clause, lexicon.ANTICAUSATIVE_VERBS) and clause.get_key(1) not in lexicon.PREPOSITIONS
        )
    is_intransitive = verb.lemma in lexicon.INTRANSITIVE_VERBS or (
        verb.lemma == "zeigen" and "nach" in clause.keys
    )
    return (
        is_copula
        or is_intransitive
        or (first_key in lexicon.DETERMINERS and has_person_noun_before(clause, 2))
    )


def _is_auxiliary_shared(location: Location, last_verb: Location) -> bool:
    """The verb at `location` is an infinitive or a participle: *wenn Sie es ändern oder löschen möchten*."""
    last_clause, last_index = last_verb
    verb, auxiliary = get_verb(*location), get_verb(*last_verb)
    if verb.sie_form or not is_auxiliary(auxiliary) or not last_index:
        return False
    if is_auxiliary(verb) or verb.past or get_verbs(last_clause)[last_index - 1] is None:
        return False
    if auxiliary.lemma in ("haben", "sein") or is_passive(last_clause):
        return bool(verb.participle)
    is_same_predicate = last_clause.conjunction in ("oder", "noch") or (
        last_clause.conjunction == "und"
        and last_clause.keys[int(last_clause.keys[0] == "sich")] not in lexicon.CLAUSAL_ADVERBS
    )
    is_habit = verb.lemma in lexicon.HABITUAL_VERBS or location.clause.has_any(lexicon.HABIT_ADVERBS)
    is_circumstance = verb.lemma in lexicon.STATIVE_VERBS or (
        is_habit and auxiliary.lemma in ("wollen", "mögen")
    )
    return all(get_verbs(last_clause)) or (is_same_predicate and not is_circumstance)


def is_modal_scope_ambiguous(
    first_verb: Location, last_verb: Location, source: SourceAnalysis | None
) -> bool:
    """`first_verb`, which was parsed as an infinitive of the modal `last_verb`, may be finite instead."""
    last_clause = last_verb.clause
    if get_verb(*last_verb).lemma not in lexicon.MODALS:
        return False
    is_negated = last_clause.has_any(lexicon.CLAUSAL_ADVERBS)
    if all(get_verbs(last_clause)) or not (last_clause.conjunction == "und" or is_negated):
        return False
    if first_verb.clause.keys[0] in lexicon.QUESTION_WORDS:
        return False  # wie Sie Konten anlegen und Rechte vergeben können
    return source is None or lexicon.SOURCE_MODAL_CONJUNCT.search(source.text) is not None


def is_coordinated_subject(subject: Location, verb: Location) -> bool:
    """*Sie und Ihre Familie sind* → *du und deine Familie seid*."""
    clause, index = subject
    return index == len(clause.tokens) - 1 and any(
        later is verb.clause
        and later.conjunction == "und"
        and not later.separator
        and (later.keys[0] in lexicon.DETERMINERS or is_noun(later, 0))
        for later in clause.get_following()[:1]
    )


def is_paired_subject(subject: Location, verb: Location) -> bool:
    """No form of the verb suits *du* here: *weder Sie noch wir*, *können Sie und Ihr Team*."""
    clause, index = subject
    if clause.get_key(index - 1) in ("sowohl", "weder"):
        return True
    return (
        verb == (clause, index - 1)
        and index == len(clause.keys) - 1
        and any(
            later.conjunction == "und" and not later.separator and later.keys[0] in lexicon.FORMAL_POSSESSIVES
            for later in clause.get_following()[:1]
        )
    )


def find_coordinated_subject_verb(clause: Clause, index: int) -> Location | None:
    """The ihr form after the *du* at `index`: *du und deine Familie **seid***."""
    following = clause.get_following()[:1]
    if index == len(clause.tokens) - 1 and following and following[0].conjunction == "und":
        for verb_clause in (clause, following[0]):
            for verb_index in get_finite_indices(verb_clause):
                verb = get_verb(verb_clause, verb_index)
                if verb.sie_form_of_ihr and not verb.participle:
                    return Location(verb_clause, verb_index)
    return None
