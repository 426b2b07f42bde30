"""Evidence in the surrounding clauses that a pronoun refers to the listener or to a third person."""

from functools import cached_property

from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.clauses import Clause
from teinei.languages.de import lexicon
from teinei.languages.de.syntax import (
    get_finite_indices,
    get_verb,
    get_verbs,
    has_lemma,
    has_person_noun_before,
    is_noun,
    is_passive,
    is_plural_noun,
)
from teinei.text.markup import PLACEHOLDER

MAX_CONTEXT_CLAUSES = 12
MAX_MESSAGE_TOKENS = 5


class Discourse:
    """Facts about a whole segment, each computed at most once."""

    def __init__(self, analysis_input: AnalysisInput, clauses: list[Clause]) -> None:
        self.input = analysis_input
        self._clauses = clauses

    @cached_property
    def has_formal_address(self) -> bool:
        return has_formal_address(self._clauses)

    @cached_property
    def has_informal_address(self) -> bool:
        return any(clause.has_any(lexicon.INFORMAL_WORDS) for clause in self._clauses)

    @cached_property
    def is_lower_case(self) -> bool:
        return self.input.text.islower()


def list_sentence_clauses(clause: Clause) -> list[Clause]:
    """The first clauses of the sentence of `clause`."""
    return clause.sentence.clauses[:MAX_CONTEXT_CLAUSES]


def list_previous_sentence_clauses(clause: Clause) -> list[Clause]:
    """The last clauses of the sentence before that of `clause`."""
    previous = clause.sentence.previous
    return previous.clauses[-MAX_CONTEXT_CLAUSES:] if previous else []


def has_distinctive_capital(clause: Clause, index: int) -> bool:
    """The token has a capital that neither its position nor all-capitals text explains."""
    text = clause.tokens[index].text
    return text[0].isupper() and not text.isupper() and not clause.is_sentence_start(index)


def has_formal_address(clauses: list[Clause]) -> bool:
    return any(
        key in lexicon.FORMAL_WORDS and has_distinctive_capital(clause, index)
        for clause in clauses
        for index, key in enumerate(clause.keys)
    )


def is_request(clause: Clause) -> bool:
    """*bitte geben sie*, *können sie mir*: these are never about third persons."""
    if "sie" not in clause.keys[:3]:
        return False
    index = clause.keys.index("sie")
    verb = get_verbs(clause)[index - 1] if index else None
    if (
        verb is None
        or not verb.du_form
        or clause.keys[: index - 1] not in ([], ["bitte"])
        or clause.conjunction
    ):
        return False
    is_imperative = (
        clause.sentence.terminator in (".", "!")
        and len(clause.sentence.clauses) == 1
        and verb.lemma in lexicon.INSTRUCTION_VERBS
    )
    if is_imperative or (clause.tokens[index].text.isupper() and not clause.index):
        return True
    return "bitte" in clause.keys or (
        verb.lemma == "können"
        and clause.get_key(index + 1) in ("mir", "uns")
        and clause.index < 2
        and not any(map(get_finite_indices, clause.get_preceding()))
    )


def has_plural_antecedent(clauses: list[Clause]) -> bool:
    return any(
        is_plural_noun(clause, index) and key not in lexicon.TIME_NOUNS and key not in ("grüße", "grüßen")
        for clause in clauses
        for index, key in enumerate(clause.keys)
    )


def has_person_antecedent(clauses: list[Clause]) -> bool:
    """A woman or several people, whom *ihr* could refer to."""
    return has_third_person_sie(clauses) or any(
        token.key.endswith(lexicon.IHR_ANTECEDENT_ENDINGS) and token.text[0].isupper()
        for clause in clauses
        if clause.keys[0] not in lexicon.SALUTATION_STARTS
        for token in clause.tokens
    )


def has_third_person_sie(clauses: list[Clause]) -> bool:
    """A lower-case *sie*, *ihnen* or *ihr*, or an initial *Sie* with a singular verb."""
    return any(token.text in lexicon.FORMAL_WORDS for clause in clauses for token in clause.tokens) or any(
        clause.keys[0] == "sie"
        and len(clause.tokens) > 1
        and (verb := get_verbs(clause)[1])
        and verb.third_person
        for clause in clauses
    )


def has_lower_case_subject(clauses: list[Clause]) -> bool:
    """*Sie sagen, dass sie kommen.*"""
    return any(
        token.text == "sie"
        and (index < 2 or index - 1 in get_finite_indices(clause))
        and not clause.has_any(lexicon.SUBJECT_PRONOUNS)
        and clause.index > 0
        and not (clause.conjunction and index == 1 and 0 in get_finite_indices(clause))
        and bool(get_finite_indices(clause))
        for clause in clauses
        for index, token in enumerate(clause.tokens)
    )


def has_third_person_word(clauses: list[Clause]) -> bool:
    return any(
        token.text in lexicon.THIRD_PERSON_WORDS and not (token.text == "sein" and get_verbs(clause)[index])
        for clause in clauses
        for index, token in enumerate(clause.tokens)
    )


def is_narrative(clause: Clause, is_possessive: bool) -> bool:
    """The simple past is about third persons, except in notifications: *Sie wurden abgemeldet*."""
    finite_indices = get_finite_indices(clause)
    if not finite_indices or clause.sentence.is_question:
        return False
    verb, form = get_verb(clause, finite_indices[0]), clause.keys[finite_indices[0]]
    if is_possessive:
        if form in ("wurde", "wurden", "war", "waren"):
            is_message = (
                len(clause.keys) <= MAX_MESSAGE_TOKENS
                or PLACEHOLDER in clause.keys
                or clause.has_any(lexicon.SPEAKER_WORDS)
            )
            return not is_message and not any(map(lexicon.SERVICE_TERM.search, clause.keys))
        return verb.lemma not in lexicon.AUXILIARIES and bool(
            verb.past or (verb.first_person and verb.third_person)
        )
    if verb.lemma == "werden" and form != "würden" and is_passive(clause):
        return not has_lemma(clause, lexicon.NOTIFICATION_VERBS)
    return form == "sollen" or (bool(verb.past) and form not in lexicon.ADVICE_SUBJUNCTIVES)


def is_advice(clause: Clause) -> bool:
    """*Sie können sie löschen* addresses someone, and *Sie können gelöscht werden* describes things."""
    verbs = [verb for verb in get_verbs(clause) if verb is not None]
    if not verbs or any(verb.lemma in ("werden", "sein") for verb in verbs[1:]):
        return False
    return clause.get_key(1) in lexicon.ADVICE_FORMS and not has_lemma(
        clause, lexicon.INANIMATE_SUBJECT_VERBS
    )


def describes_things(clause: Clause) -> bool:
    """The predicate is unusual for a person: *Sie werden gelöscht*, *Sie lassen sich ändern*."""
    is_copular = clause.get_key(1) in ("sind", "bleiben") and clause.keys[-1] in lexicon.THING_ADJECTIVES
    if is_copular or has_lemma(clause, lexicon.INANIMATE_SUBJECT_VERBS):
        return True
    last_verb = get_verbs(clause)[-1]
    is_split_passive = (
        bool(last_verb and last_verb.participle)
        and clause.get_key(1) in ("können", "müssen")
        and any(later.conjunction and later.keys[-1] == "werden" for later in clause.get_following()[:2])
    )
    is_like_passive = is_passive(clause) or is_split_passive or clause.keys[1:3] == ["lassen", "sich"]
    return is_like_passive and not has_lemma(clause, lexicon.NOTIFICATION_VERBS | lexicon.PERSON_OBJECT_VERBS)


def is_typical_of_listener(clause: Clause) -> bool:
    """The predicate is advice, or says what a person has, perceives or wants."""
    return (
        (is_advice(clause) and not has_rival_agent(clause))
        or clause.get_key(1) in lexicon.LISTENER_VERB_FORMS
        or has_lemma(clause, lexicon.NOTIFICATION_VERBS)
    )


def has_person_subject(clause: Clause) -> bool:
    """The clause starts with "she", or with a noun for a woman or for several people, and its verb."""
    finite_indices = get_finite_indices(clause)
    if not finite_indices or clause.keys[0] in lexicon.SALUTATION_STARTS:
        return False
    if clause.keys[0] == "sie":
        return bool(get_verb(clause, finite_indices[0]).third_person)
    return any(key.endswith(lexicon.IHR_ANTECEDENT_ENDINGS) for key in clause.keys[: finite_indices[0]])


def has_rival_agent(clause: Clause) -> bool:
    """People in the previous sentence may be those who *können*, and act on what is the listener's."""
    return (
        clause.get_key(1) == "können"
        and not clause.has_any(lexicon.SPEAKER_WORDS)
        and has_formal_address(list_sentence_clauses(clause))
        and any(
            key.endswith(lexicon.PLURAL_PERSON_NOUNS)
            for earlier in list_previous_sentence_clauses(clause)
            for key in earlier.keys
        )
    )


def may_continue_topic(clause: Clause) -> bool:
    """The previous plural subject also suits `clause`: *Die Rosen blühen. Sie brauchen Wasser*."""
    previous = list_previous_sentence_clauses(clause)[0]
    finite_indices = get_finite_indices(previous)
    if not finite_indices or not get_verb(previous, finite_indices[0]).du_form:
        return False
    end = finite_indices[0]
    if previous.keys[0] in lexicon.PREPOSITIONS or not any(
        is_plural_noun(previous, index) for index in range(end)
    ):
        return False
    if has_person_noun_before(previous, end):
        return not clause.has_any(lexicon.FIRST_PERSON_PLURALS) and "sie" not in clause.keys[1:]
    if clause.get_key(1) == "können":
        return _is_definition(previous)
    return clause.get_key(1) in ("brauchen", "benötigen") and not any(
        map(lexicon.SERVICE_TERM.search, (*previous.keys, *clause.keys))
    )


def _is_definition(clause: Clause) -> bool:
    """*Cookies sind kleine Dateien*, but not *Änderungen sind gespeichert* or *Hunde sind willkommen*."""
    return (
        clause.get_key(1) == "sind"
        and is_plural_noun(clause, 0)
        and is_noun(clause, len(clause.keys) - 1)
        and not clause.has_any(lexicon.PREPOSITIONS)
    )
