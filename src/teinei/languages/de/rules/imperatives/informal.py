"""Finding a du imperative, whose form is often also a noun, an adjective or the first person."""

from typing import NamedTuple

from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.de import lexicon
from teinei.languages.de.morphology import can_be_imperative, find_noun_lemma, find_verb, is_listed_word
from teinei.languages.de.rules.homographs.context import Discourse
from teinei.languages.de.rules.imperatives import nominals, persons
from teinei.languages.de.rules.imperatives.candidate import Candidate
from teinei.languages.de.syntax import (
    get_finite_indices,
    get_verb,
    get_verbs,
    is_infinitive_clause,
    is_noun,
    is_subordinate,
)

INFORMAL_IMPERATIVE = Rule(
    "de.imperative.informal",
    "informal imperative",
    Example("Lies die Anleitung!", "formal", "Lesen Sie die Anleitung!"),
    feature_name="informal imperative",
)
UNEXPLAINED_FORM = Rule(
    "de.imperative.unexplained-form",
    "may be an imperative, or a noun or another verb form",
    Example("Würze mit Salz.", "formal", is_unresolved=True),
    Example("Blorf dein Rad!", "formal", is_unresolved=True),
)


class Imperative(NamedTuple):
    token_index: int
    is_certain: bool


def find_informal_imperative(
    clause: Clause, discourse: Discourse, is_after_imperative: bool
) -> Imperative | None:
    """The clause's du imperative. `is_after_imperative` is as in `Candidate`."""
    index, key = 0, clause.keys[0]
    if key == "bitte" and _is_bitte_verb(clause):
        return Imperative(0, True)
    while key in lexicon.LEAD_INS:
        index += 1
        key = clause.get_key(index)
    verb, chain = find_verb(key), _IS_IMPERATIVE
    if verb is None or not verb.sie_imperative:
        if (
            key not in lexicon.FUNCTION_WORDS
            and clause.get_key(index + 1) in lexicon.OBJECT_OPENERS
            and _can_be_unknown_verb(clause, index, is_after_imperative)
        ):
            return Imperative(index, False)
        if not (clause.keys[0] in lexicon.PHRASE_OPENERS or "bitte" in clause.keys):
            return None
        if (verb_index := _find_verb_after_phrase(clause)) is None:
            return None
        index, verb, chain = verb_index, get_verb(clause, verb_index), _IS_IMPERATIVE_AFTER_PHRASE
    candidate = Candidate(clause, index, verb, discourse, is_after_imperative)
    verdict = chain.find_value(candidate)
    return None if verdict is False else Imperative(index, verdict is not UNDECIDED)


def _can_be_unknown_verb(clause: Clause, index: int, is_after_imperative: bool) -> bool:
    """The word before an object starts a clause that has no verb: *Upgrade dein Konto*."""
    key = clause.keys[index]
    if key in lexicon.GREETING_WORDS or not key.isalpha():
        return False
    if clause.is_sentence_start(0):
        is_stem = key not in lexicon.NON_VERBS and any(
            verb is not None and verb.du_imperative for verb in map(find_verb, (key + "n", key + "en"))
        )
        is_possible = clause.keys[index + 1] in lexicon.LISTENER_OBJECTS or (
            is_stem and clause.sentence.terminator in (".", "!")
        )
    else:
        is_possible = is_after_imperative and clause.tokens[index].text.islower() and not is_listed_word(key)
    return is_possible and not any(get_verbs(clause))


def _is_bitte_verb(clause: Clause) -> bool:
    """The initial *bitte* is the verb: *Bitte deinen Admin um Hilfe*, *Bitte ihn, dich anzurufen*."""
    if clause.get_key(1) not in lexicon.PERSON_OBJECT_STARTS and not (
        clause.get_key(1) == "um" or is_noun(clause, 1)
    ):
        return False
    has_request = (
        "um" in clause.keys
        or (clause.index and is_infinitive_clause(clause))
        or any(map(is_infinitive_clause, clause.get_following()[:1]))
    )
    return (
        bool(has_request)
        and not get_finite_indices(clause)
        and (clause.get_key(1) != "um" or clause.index > 0)
    )


def _find_verb_after_phrase(clause: Clause) -> int | None:
    """The index of the clause's first verb, if it has the form and the position of an imperative."""
    if not any(map(can_be_imperative, clause.keys[1:-1])) or clause.has_any(lexicon.NOMINATIVES):
        return None
    for index, verb in enumerate(get_verbs(clause)[:-1]):
        if verb is not None and (verb.is_finite or verb.sie_imperative):
            is_attribute = verb.adjective and clause.keys[index - 1] in lexicon.ATTRIBUTE_OPENERS
            return (
                index
                if index and verb.sie_imperative and not is_attribute and not is_subordinate(clause)
                else None
            )
    return None


@define_decision(
    "de.imperative.informal-after-phrase",
    "after an initial phrase, a verb without a subject is an imperative outside reported speech",
    Example("Bei Problemen starte das Gerät neu.", "formal", "Bei Problemen starten Sie das Gerät neu."),
    Example("Im Winter steige der Bedarf.", "formal"),
)
def _check_after_phrase(candidate: Candidate) -> Ternary | None:
    clause, verb = candidate.clause, candidate.verb
    if "bitte" in clause.keys and (
        clause.keys[0] in lexicon.PREPOSITIONS or candidate.preceding_keys[-1] == "bitte"
    ):
        return True
    if candidate.can_be_noun or verb.lemma in lexicon.AUXILIARIES or _is_set_phrase(candidate):
        return False
    if candidate.next_key in lexicon.SUBJECT_OPENERS or persons.is_in_reported_speech(clause):
        return False
    is_instruction = verb.lemma in lexicon.INSTRUCTION_VERBS or not verb.first_person
    if is_instruction or candidate.is_after_imperative or candidate.has_source_imperative:
        return True
    if clause.has_any(lexicon.INFORMAL_WORDS) or clause.keys[0] in lexicon.PURPOSE_PREPOSITIONS - {"im"}:
        return verb.lemma not in lexicon.FIRST_PERSON_VERBS or candidate.is_idiom
    return (
        UNDECIDED
        if verb.lemma not in lexicon.FIRST_PERSON_E_VERBS and verb.lemma not in lexicon.STATIVE_VERBS
        else False
    )


@define_decision(
    "de.imperative.with-subject",
    "a verb with a subject pronoun is not an imperative",
    Example("Dann gehe ich.", "formal"),
)
def _check_subject(candidate: Candidate) -> Ternary | None:
    clause = candidate.clause
    if "ich" in clause.keys or candidate.next_key in ("er", "man", "wir"):
        return False
    # A formal object shows that *ich* is dropped: *Rufe Sie später an*.
    index = candidate.index + (2 if candidate.next_key == "es" else 1)
    return False if clause.get_key(index) and clause.tokens[index].text in ("Sie", "Ihnen") else None


@define_decision(
    "de.imperative.third-person-tritt",
    "tritt with a noun and auf or ein is the third person",
    Example("Tritt ein Fehler auf, endet der Lauf.", "formal"),
)
def _check_tritt(candidate: Candidate) -> Ternary | None:
    clause = candidate.clause
    if not candidate.token.key.endswith("tritt"):
        return None
    has_subject = clause.has_any(lexicon.THIRD_PERSON_SUBJECT_STARTS) or "ein" in clause.keys[:-1]
    is_conjunct = clause.conjunction and not candidate.is_after_imperative
    return (
        False
        if is_conjunct
        or "kraft" in clause.keys
        or (clause.keys[-1] in ("auf", "ein") and (has_subject or clause.keys[-1] == "auf"))
        else None
    )


@define_decision(
    "de.imperative.set-phrase",
    "a frozen imperative or a subjunctive addresses no one",
    Example("Sei es, wie es sei.", "formal"),
    Example("Grüß Gott!", "formal"),
)
def _check_set_phrase(candidate: Candidate) -> Ternary | None:
    return False if _is_set_phrase(candidate) else None


def _is_set_phrase(candidate: Candidate) -> bool:
    key, next_key = candidate.token.key, candidate.next_key
    if key == "sei":
        return next_key in lexicon.AFTER_SUBJUNCTIVE_SEI or _is_reported_sei(
            candidate.clause, candidate.index
        )
    if key == "halt":  # "just"
        is_particle = candidate.token.text.islower() and not candidate.is_after_imperative
        return is_particle or next_key not in lexicon.OBJECT_OPENERS
    if key in ("schick", "teil", "wach", "reich"):  # These are usually adjectives or nouns.
        is_before_particle = candidate.clause.keys[-1] in lexicon.PARTICLES and key != "teil"
        return not (is_before_particle or next_key in lexicon.OBJECT_OPENERS)
    if key == "sprich":  # "that is to say"
        is_whole_sentence = (
            len(candidate.clause.sentence.clauses) == 1
            and candidate.token.text.istitle()
            and next_key
            and not get_finite_indices(candidate.clause)
        )
        return next_key not in lexicon.AFTER_IMPERATIVE_SPRICH and not is_whole_sentence
    if key in ("grüß", "grüße"):
        return (
            not next_key
            or next_key in lexicon.GREETING_OBJECTS
            or (key == "grüße" and next_key not in lexicon.DETERMINERS)
        )
    return key in lexicon.FROZEN_IMPERATIVES


def _is_reported_sei(clause: Clause, index: int) -> bool:
    last_verb = get_verbs(clause)[-1]
    is_perfect = last_verb is not None and bool(last_verb.participle)
    return (
        (index > 0 and clause.keys[index - 1] not in ("bitte", "also"))
        or clause.keys[-1] in ("worden", "gewesen")
        or (is_perfect and clause.index > 0 and not clause.has_any(lexicon.IMPERATIVE_SIGNALS))
    )


@define_decision(
    "de.imperative.informal-with-bitte",
    "a verb near bitte is an imperative, unless it is a clause-final noun",
    Example("Bitte nimm Platz.", "formal", "Bitte nehmen Sie Platz."),
)
def _check_bitte(candidate: Candidate) -> Ternary | None:
    if "bitte" not in candidate.clause.keys[: candidate.index + 4] or candidate.verb.lemma == "danken":
        return None
    return (
        bool(candidate.next_key) or candidate.token.text.islower() or not find_noun_lemma(candidate.token.key)
    )


@define_decision(
    "de.imperative.informal-conjunct",
    "a verb that is coordinated with a du imperative is an imperative",
    Example("Komm her und warte.", "formal", "Kommen Sie her und warten Sie."),
)
def _check_conjunct(candidate: Candidate) -> Ternary | None:
    return (
        candidate.is_after_imperative
        and bool(candidate.clause.conjunction)
        and candidate.verb.lemma != "haben"
    ) or None


@define_decision(
    "de.imperative.signal",
    "a verb before dich, dir, dein, mal or doch, or after another imperative, is an imperative",
    Example("Schau mal her.", "formal", "Schauen Sie mal her."),
)
def _check_signal(candidate: Candidate) -> Ternary | None:
    token, next_key = candidate.token, candidate.next_key
    has_signal = next_key in lexicon.IMPERATIVE_SIGNALS and not (
        candidate.can_be_noun and next_key in ("deines", "deiner") and candidate.verb.lemma != "folgen"
    )
    return has_signal or (candidate.is_after_imperative and token.text.islower()) or None


_IS_IMPERATIVE: DecisionChain[[Candidate], Ternary] = DecisionChain(
    _check_subject,
    _check_tritt,
    nominals.check_identifier,
    nominals.check_capital,
    _check_set_phrase,
    _check_bitte,
    nominals.check_other_finite_verb,
    persons.check_first_person_conjunct,
    nominals.check_list_item,
    _check_conjunct,
    persons.check_reported_speech,
    persons.check_first_person_verb,
    persons.check_promise,
    _check_signal,
    persons.check_source_statement,
    persons.check_speaker_report,
    persons.check_status_line,
    persons.check_speaker_plan,
    nominals.check_unambiguous_form,
    nominals.check_single_word,
    nominals.check_state,
    nominals.check_object,
    nominals.check_noun_homograph,
    persons.check_progress_label,
)
_IS_IMPERATIVE_AFTER_PHRASE = DecisionChain(_check_subject, _check_tritt, _check_after_phrase)
