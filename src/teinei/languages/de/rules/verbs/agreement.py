"""Finding the finite verb that agrees with a subject."""

from collections.abc import Callable, Iterator

from teinei.grammar.clauses import Clause
from teinei.grammar.rule import Example, Rule
from teinei.languages.de import lexicon
from teinei.languages.de.morphology import Verb, find_verb
from teinei.languages.de.syntax import (
    find_first_finite_verb,
    get_finite_indices,
    get_verb,
    get_verbs,
    has_inverted_subject,
    is_auxiliary,
    is_before_noun,
    is_infinitive_clause,
    is_noun,
    is_plural_noun,
    is_relative_clause,
    is_subordinate,
    is_subordinate_conjunct,
)
from teinei.languages.germanic.syntax import Location

FORMAL_AGREEMENT = Rule(
    "de.verb.formal-agreement",
    "verb that agrees with Sie",
    Example("Wann fangen Sie an?", "informal", "Wann fängst du an?"),
    feature_name="verb that agrees with Sie",
)
INFORMAL_AGREEMENT = Rule(
    "de.verb.informal-agreement",
    "2nd person singular verb",
    Example("Wann fängst du an?", "formal", "Wann fangen Sie an?"),
    Example("Kannst mir helfen?", "formal", "Können Sie mir helfen?"),
    feature_name="2nd person singular verb",
)
COORDINATED_SUBJECT = Rule(
    "de.verb.coordinated-subject",
    "2nd person verb",
    Example("Du und dein Team seid dran.", "formal", "Sie und Ihr Team sind dran."),
    feature_name="2nd person verb",
)
FUSED_PRONOUN = Rule(
    "de.verb.fused-pronoun",
    "verb fused with du",
    Example("Haste Zeit?", "formal", "Haben Sie Zeit?"),
    feature_name="verb fused with du",
)
MISSING_PRONOUN = Rule(
    "de.verb.missing-pronoun",
    "a du form without its pronoun",
    Example("Das kannst vergessen.", "formal", is_unresolved=True),
)
UNEXPLAINED_FORM = Rule(
    "de.verb.unexplained-form",
    "a du form whose subject was not found",
    Example(
        "Danke dir. Den Rest schaffst allein.",
        "formal",
        "Danke Ihnen. Den Rest schaffst allein.",
        is_unresolved=True,
    ),
)
UNEXPLAINED_MODAL = Rule(
    "de.verb.unexplained-modal",
    "has no subject of its own, and may agree with Sie",
    Example(
        "Wenn Sie zögern, dann doch kaufen möchten, hilft das.",
        "informal",
        "Wenn du zögerst, dann doch kaufen möchten, hilft das.",
        is_unresolved=True,
    ),
)

AgreementTest = Callable[[Verb], bool]
"""Whether a verb can agree with a given subject."""


def can_agree_with_sie(verb: Verb) -> bool:
    return bool(verb.du_form)


def can_agree_with_du(verb: Verb) -> bool:
    return bool(verb.sie_form)


def can_agree_with_ihr(verb: Verb) -> bool:
    return bool(verb.sie_form_of_ihr)


def find_verb_before(clause: Clause, index: int) -> int | None:
    """The index of a main clause's finite verb, if it precedes `index`."""
    verb_indices = [verb_index for verb_index in get_finite_indices(clause) if verb_index < index]
    if len(verb_indices) > 1 and verb_indices[-1] == index - 1:
        verb = get_verb(clause, index - 1)
        if (verb.du_form or verb.sie_form) and clause.get_key(verb_indices[0] - 1) != "wir":
            return index - 1
    return verb_indices[0] if verb_indices else None


def _iter_verb_clusters(clause: Clause, index: int) -> Iterator[list[int]]:
    """For each run of verbs after `index`, the indices of those that can be finite."""
    verbs = get_verbs(clause)
    remaining = [verb_index for verb_index in get_finite_indices(clause) if verb_index > index]
    while remaining:
        cluster = [remaining.pop(0)]
        while remaining and all(verbs[cluster[-1] : remaining[0]]):
            cluster.append(remaining.pop(0))
        if len(cluster) > 1 and clause.get_key(cluster[-1] + 1) in lexicon.NOMINATIVES_WITH_SIE:
            cluster.pop()  # wenn Sie möchten können Sie
        yield cluster


def find_verb_after(clause: Clause, index: int, can_agree: AgreementTest) -> int | None:
    """The index of the finite verb in the first verb cluster after `index`: *wenn Sie es gesehen **haben***.

    A cluster that does not agree is skipped, unless it has an auxiliary or is the last one.
    """
    verbs = get_verbs(clause)
    verb_index = None
    for cluster in _iter_verb_clusters(clause, index):
        is_second = index >= 0 and cluster[0] == index + 1 and _is_first_constituent(clause, index)
        if is_second and not (is_subordinate_conjunct(clause) and cluster[-1] == len(verbs) - 1):
            return cluster[0]
        if len(cluster) > 2 and get_verb(clause, cluster[0]).lemma == "haben":
            return cluster[0]  # weil Sie es haben kommen sehen
        auxiliary_indices = [member for member in cluster if is_auxiliary(verbs[member])]
        verb_index = (
            auxiliary_indices[-1]
            if auxiliary_indices and clause.keys[cluster[-1]] != "lassen"
            else cluster[-1]
        )
        verb = get_verb(clause, verb_index)
        # A verb before a preposition is in a name: *wenn Sie auf Datei öffnen im Menü klicken*.
        is_in_name = (
            is_noun(clause, verb_index - 1)
            and clause.get_key(verb_index + 1) in lexicon.PREPOSITIONS - {"um", "zu"}
            and not verb.sie_form
            and len(verbs) - 1 in get_finite_indices(clause)
        )
        if (can_agree(verb) and not is_in_name) or is_auxiliary(verb):
            break
    return verb_index


def _is_first_constituent(clause: Clause, index: int) -> bool:
    return all(key in lexicon.INTERJECTIONS or not key.isalpha() for key in clause.keys[:index])


def find_finite_verb(clause: Clause, index: int, can_agree: AgreementTest) -> Location | None:
    """The finite verb of the clause of the pronoun at `index`. It does not necessarily agree."""
    verb_index = find_verb_before(clause, index)
    if verb_index is not None and can_agree(get_verb(clause, verb_index)):
        return Location(clause, verb_index)
    verb_index = find_verb_after(clause, index, can_agree)
    if verb_index is not None:
        verb = get_verb(clause, verb_index)
        if can_agree(verb) or not verb.participle:
            return Location(clause, verb_index)
    if is_infinitive_clause(clause) and not is_subordinate(clause):
        return None
    return _find_verb_after_interruption(clause, can_agree)


def _find_verb_after_interruption(clause: Clause, can_agree: AgreementTest) -> Location | None:
    """The clause continues after a list or an insertion: *wenn Sie Äpfel, Birnen und Nüsse kaufen*."""
    for later in clause.get_following():
        if (is_subordinate(later) and not _resumes_clause(later)) or later.separator == "(":
            continue
        if later.has_any(lexicon.SUBJECT_PRONOUNS) or has_inverted_subject(later):
            if len(later.tokens) > 3:
                break
        elif (verb_index := find_verb_after(later, -1, can_agree)) is not None:
            verb = get_verb(later, verb_index)
            if can_agree(verb) and later.get_key(verb_index + 1) != "sie":
                return Location(later, verb_index)
            if not verb.participle:
                break
    return None


def _resumes_clause(clause: Clause) -> bool:
    """After a relative clause, *der* before a noun is an article: *…, in der Liste nicht finden*."""
    start = int(clause.keys[0] in lexicon.PREPOSITIONS)
    return (
        clause.keys[start] in lexicon.RELATIVES
        and is_before_noun(clause, start)
        and not clause.has_any(lexicon.SUBJECT_PRONOUNS_WITH_SIE)
        and is_relative_clause(clause.get_preceding()[0])
    )


def has_unknown_du_verb(clause: Clause, du_index: int) -> bool:
    """A word next to *du* or at the end of its clause has the ending of a du form."""
    return any(
        (key := clause.get_key(index)).endswith("st")
        and key not in lexicon.NON_VERBS
        and key != "ist"
        and not is_noun(clause, index)
        for index in (du_index - 1, du_index + 1, len(clause.tokens) - 1)
    )


def has_other_subject(clause: Clause, du_index: int) -> bool:
    """*du* is inside a clause whose verb is in the third person, so it may be a foreign word."""
    verb = find_first_finite_verb(clause)
    return (
        verb is not None
        and bool(verb.third_person and not verb.participle)
        and du_index < len(clause.keys) - 1
        and is_noun(clause, du_index - 1)
    )


def find_subjectless_modal(clause: Clause) -> Location | None:
    """A finite plural modal or auxiliary, in a clause that has no word that could be its subject."""
    if clause.has_any(lexicon.PLURAL_SUBJECT_WORDS) or is_subordinate(clause):
        return None
    has_noun = any(is_noun(clause, index) for index in range(len(clause.keys)))
    if has_noun and (
        clause.conjunction or any(is_plural_noun(clause, index) for index in range(len(clause.keys)))
    ):
        return None
    # The subject may be in the previous conjunct, or before a relative clause.
    if any(
        (is_subordinate(earlier) and "sie" not in earlier.keys[:2])
        or "wir" in earlier.keys
        or is_relative_clause(earlier)
        for earlier in clause.get_preceding()
    ):
        return None
    indices = [
        index for index in get_finite_indices(clause) if clause.keys[index] in lexicon.PLURAL_MODAL_FORMS
    ]
    return Location(clause, indices[-1]) if indices and indices[-1] == len(clause.keys) - 1 else None


def find_fused_verb(key: str) -> Verb | None:
    """The verb of a contraction with *du*: *haste* → *hast*."""
    return find_verb(key[:-1]) if lexicon.FUSED_DU_VERB.fullmatch(key) and key != "musste" else None


def find_unambiguous_du_verb(clause: Clause, index: int) -> Verb | None:
    """The verb at `index`, if it can only be a du form."""
    verb = find_verb(clause.keys[index])
    if verb is None or not verb.is_second_person_only or verb.participle:
        return None
    return get_verbs(clause)[index]


def is_impersonal(clause: Clause) -> bool:
    """*man*, or an instruction in the infinitive: *Bitte warten*."""
    if "man" in clause.keys:
        return True
    verb = get_verbs(clause)[-1]
    return (
        verb is not None
        and verb.lemma == clause.keys[-1]
        and get_finite_indices(clause) == [len(clause.keys) - 1]
        and not clause.index
        and not is_subordinate(clause)
    )
