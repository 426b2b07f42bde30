"""A form in -e is also the first person without *ich*, and the subjunctive of reported speech."""

from teinei.english.pronoun_roles import has_initial_participle
from teinei.english.referents import has_i
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import UNDECIDED, Ternary, define_decision
from teinei.grammar.rule import Example
from teinei.languages.de import lexicon
from teinei.languages.de.rules.homographs.context import list_previous_sentence_clauses
from teinei.languages.de.rules.imperatives.candidate import Candidate
from teinei.languages.de.syntax import (
    get_finite_indices,
    get_verb,
    get_verbs,
    has_lemma,
    is_noun,
    is_subordinate,
    is_zu_infinitive,
)


@define_decision(
    "de.imperative.first-person-conjunct",
    "a verb that shares an earlier ich is the first person",
    Example("Ich gehe heim und koche.", "formal"),
)
def check_first_person_conjunct(candidate: Candidate) -> Ternary | None:
    clause = candidate.clause
    if not candidate.verb.first_person or candidate.is_after_imperative or candidate.is_wish:
        return None
    has_subject = any(
        _has_speaker_subject(earlier) and (clause.conjunction or not is_subordinate(earlier))
        for earlier in clause.get_preceding()
    )
    if not has_subject or (clause.keys[0] == "also" and not clause.conjunction):
        return None
    is_chain = clause.conjunction or any(later.conjunction for later in clause.get_following()[:2])
    if is_chain or candidate.verb.lemma in lexicon.FIRST_PERSON_VERBS or _is_about_speaker(candidate):
        return False
    if (
        clause.has_any(lexicon.REQUEST_SIGNALS)
        or clause.sentence.terminator == "!"
        or candidate.has_source_imperative
    ):
        return None
    return UNDECIDED  # Ich bin unterwegs, hinterlasse eine Nachricht.


def _has_speaker_subject(clause: Clause) -> bool:
    """The subject is *ich*, which chat drops: *Bin unterwegs*."""
    return "ich" in clause.keys or (
        clause.keys[0] in lexicon.FIRST_PERSON_AUXILIARIES
        and not clause.has_any(lexicon.NOMINATIVES | {"es", "das"})
    )


@define_decision(
    "de.imperative.reported-speech",
    "a form in -e after a third-person clause is the subjunctive of reported speech",
    Example("Die Regel, die neu sei, diene dem Schutz.", "formal"),
)
def check_reported_speech(candidate: Candidate) -> Ternary | None:
    clause = candidate.clause
    if not candidate.token.key.endswith("e") or not clause.index or not is_in_reported_speech(clause):
        return None
    has_imperative_evidence = (
        candidate.is_after_imperative
        or candidate.is_wish
        or candidate.has_source_imperative
        or clause.has_any(lexicon.IMPERATIVE_SIGNALS)
    )
    return None if has_imperative_evidence else False


def is_in_reported_speech(clause: Clause) -> bool:
    """The sentence has a verb of saying or another subjunctive, or a subject that still lacks its verb."""
    preceding = clause.get_preceding()
    if any(earlier.has_any(lexicon.INFORMAL_WORDS) for earlier in preceding):
        return False
    others = [other for other in (*preceding, *clause.get_following()) if "ich" not in other.keys]
    if any(other.has_any(lexicon.REPORTED_SPEECH_SIGNALS) for other in others):
        return True
    if any(map(_has_subjunctive, preceding)) or any(map(_is_attribution, preceding)):
        return True
    is_interrupted = len(preceding) > 1 and not clause.conjunction and clause.separator == ","
    return (
        is_interrupted
        and preceding[-1].keys[0] in lexicon.DETERMINERS
        and not get_finite_indices(preceding[-1])
    )


def _is_attribution(clause: Clause) -> bool:
    """*der Plan, so die Ministerin, diene*."""
    return clause.index > 0 and clause.keys[0] in ("so", "laut") and not get_finite_indices(clause)


def _has_subjunctive(clause: Clause) -> bool:
    """*er stehe*, *die Firma wachse*: a form in -e has a subject other than *ich*."""
    return "ich" not in clause.keys and any(
        index
        and (verb := get_verb(clause, index)).first_person
        and not (verb.third_person or verb.adjective)
        and clause.keys[index].endswith("e")
        and clause.keys[0] not in lexicon.LEAD_INS
        for index in get_finite_indices(clause)
    )


@define_decision(
    "de.imperative.dropped-ich",
    "a verb before which chat drops ich is an imperative only in an idiom or an invitation",
    Example("Habe nie davon gehört.", "formal"),
    Example("Finde deinen Weg.", "formal", "Finden Sie Ihren Weg."),
)
def check_first_person_verb(candidate: Candidate) -> Ternary | None:
    clause, verb = candidate.clause, candidate.verb
    if not verb.first_person or verb.lemma not in lexicon.FIRST_PERSON_VERBS:
        return None
    has_final_verb = get_verbs(clause)[-1] is not None and not is_zu_infinitive(clause, len(clause.keys) - 1)
    if candidate.is_idiom and "mich" not in clause.keys and not (verb.lemma == "haben" and has_final_verb):
        return True
    if verb.lemma not in lexicon.INVITATION_VERBS or has_final_verb:
        return False
    return candidate.is_after_imperative or candidate.has_source_imperative or _is_invitation(candidate)


def _is_invitation(candidate: Candidate) -> Ternary:
    """An invitation has only its object, and an opinion ends with an adjective: *Finde den Film gut*."""
    clause, lemma = candidate.clause, candidate.verb.lemma
    if lemma == "werden" and candidate.next_key == "nicht":
        return "!" in clause.sentence.terminator
    if clause.has_any(lexicon.SPEAKER_SIGNALS) or candidate.next_key in ("", "es", "auch"):
        return False
    if lemma == "werden":
        return is_noun(clause, len(clause.keys) - 1) or "!" in clause.sentence.terminator
    has_only_object = is_noun(clause, len(clause.keys) - 1)
    if lemma == "finden":
        return has_only_object
    is_possible = has_only_object or (
        candidate.next_key in lexicon.INFORMAL_POSSESSIVES and "besser" in clause.keys
    )
    return is_possible and UNDECIDED


@define_decision(
    "de.imperative.promise",
    "a verb of contacting someone, with dich or dir as that person, is the first person",
    Example("Rufe dich später an.", "formal", "Rufe Sie später an."),
    Example("Schicke dir gleich den Link.", "formal", "Schicke Ihnen gleich den Link."),
)
def check_promise(candidate: Candidate) -> Ternary | None:
    clause, next_key = candidate.clause, candidate.next_key
    if next_key == "es":
        next_key = clause.get_key(candidate.index + 2)
    if (
        next_key not in ("dich", "dir")
        or candidate.verb.lemma == "lassen"
        or candidate.is_after_imperative
        or "selbst" in clause.keys
    ):
        return None
    if (
        not has_lemma(clause, lexicon.CONTACT_VERBS[next_key])
        or candidate.token.key in lexicon.STEM_CHANGED_IMPERATIVES
    ):
        return None
    if next_key == "dich" or clause.has_any(lexicon.PROMISE_SIGNALS):
        return False
    return candidate.has_source_imperative or UNDECIDED


@define_decision(
    "de.imperative.statement-in-source",
    "the verb is not an imperative if the English reports progress or has “I”",
    Example("Lade die Daten.", "formal", source="Loading the data."),
)
def check_source_statement(candidate: Candidate) -> Ternary | None:
    source = candidate.source
    if source is None:
        return None
    if source.has_imperative:  # It may belong to a later clause: "Saving data, please wait".
        is_before_request = (
            not candidate.clause.index
            and bool(candidate.clause.get_following())
            and candidate.verb.first_person
        )
        is_report = has_initial_participle(source) or (has_i(source) and _is_about_speaker(candidate))
        return False if is_before_request and is_report else None
    return (
        False if has_initial_participle(source) or (candidate.verb.first_person and has_i(source)) else None
    )


@define_decision(
    "de.imperative.speaker-report",
    "a form in -e is the first person before an ellipsis, with mich, or if the imperative differs",
    Example("Lade die Daten …", "formal"),
    Example("Melde mich morgen.", "formal"),
    Example("Komme gleich.", "formal"),
)
def check_speaker_report(candidate: Candidate) -> Ternary | None:
    if not candidate.verb.first_person or candidate.has_source_imperative:
        return None
    if _is_about_speaker(candidate):
        return False
    is_before_wait = any(later.keys == ["bitte", "warten"] for later in candidate.clause.get_following())
    if not (is_before_wait or candidate.clause.sentence.terminator in ("…", "...")) or _is_user_action(
        candidate
    ):
        return None
    return False if candidate.verb.lemma in lexicon.PROGRESS_VERBS or candidate.can_be_nominal else UNDECIDED


def _is_user_action(candidate: Candidate) -> bool:
    """A program does not report this of itself."""
    clause = candidate.clause
    return (
        candidate.verb.lemma in lexicon.USER_ACTION_VERBS
        or candidate.next_key in ("ein", "eine", "einen")  # A status line has no article.
        or any(earlier.keys[0] in ("um", "wenn", "falls") for earlier in clause.get_preceding())
        or any(later.keys[0] in lexicon.USER_ACTION_FORMS for later in clause.get_following())
    )


def _is_about_speaker(candidate: Candidate) -> bool:
    clause, lemma = candidate.clause, candidate.verb.lemma
    if "mich" in clause.keys and lemma in lexicon.SPEAKER_REFLEXIVE_VERBS:
        return lemma != "entschuldigen" or "für" in clause.keys
    if clause.has_any(lexicon.REPORT_ADVERBS) or _has_speaker_complement(clause, lemma):
        return True
    has_particle = clause.keys[-1] in lexicon.IMPERATIVE_PARTICLES.get(lemma, ())
    return lemma in lexicon.FIRST_PERSON_E_VERBS and not has_particle


def _has_speaker_complement(clause: Clause, lemma: str) -> bool:
    """No imperative has this pronoun: *schaue es mir an*, *mache mich fertig*, *warte auf dich*."""
    if "mir" in clause.keys:
        return has_lemma(clause, lexicon.SPEAKER_DATIVE_VERBS)
    if lemma == "machen":
        return "mich" in clause.keys and clause.keys[-1] in lexicon.DEPARTURE_WORDS
    return lemma == "warten" and [token.text for token in clause.tokens[-2:]] in (
        ["auf", "dich"],
        ["auf", "Sie"],
    )


@define_decision(
    "de.imperative.speaker-plan",
    "a form in -e may be the first person in a plan, in an offer, or beside a clause that drops ich",
    Example("Fliege morgen nach Rom.", "formal", is_unresolved=True),
    Example("Verschenke mein Sofa.", "formal", is_unresolved=True),
    Example("Lege mich hin, bin müde.", "formal", is_unresolved=True),
)
def check_speaker_plan(candidate: Candidate) -> Ternary | None:
    clause, lemma = candidate.clause, candidate.verb.lemma
    if not candidate.verb.first_person or candidate.has_source_imperative or candidate.is_after_imperative:
        return None
    siblings = (*clause.get_preceding()[:2], *clause.get_following()[:2])
    if clause.sentence.terminator != "!" and any(map(_has_dropped_ich, siblings)):
        return UNDECIDED
    if clause.has_any(lexicon.IMPERATIVE_SIGNALS) or lemma in lexicon.USER_ACTION_VERBS:
        return None
    has_time = not lexicon.PLAN_ADVERBS.isdisjoint(clause.keys[1:4])
    if _is_in_progress(candidate) or (has_time and _is_after_acknowledgment(clause)):
        return UNDECIDED
    if clause.index or candidate.index:
        return None
    if lemma in lexicon.OFFER_VERBS:
        is_offer = candidate.next_key.startswith(("mein", "ein")) and len(clause.sentence.clauses) == 1
        return UNDECIDED if is_offer and "aus" not in clause.keys else None
    return UNDECIDED if has_time and lemma in lexicon.PLAN_VERBS else None


def _is_in_progress(candidate: Candidate) -> bool:
    """*koche gerade*, *hänge noch im Stau*, but not *bestelle noch heute*."""
    key = candidate.clause.get_key(candidate.index + 2)
    return candidate.next_key == "gerade" or (
        candidate.next_key == "noch" and (not key or key in lexicon.PREPOSITIONS)
    )


def _is_after_acknowledgment(clause: Clause) -> bool:
    preceding = clause.get_preceding() or list_previous_sentence_clauses(clause)[-1:]
    return any(len(earlier.keys) < 3 and earlier.has_any(lexicon.ACKNOWLEDGMENTS) for earlier in preceding)


def _has_dropped_ich(clause: Clause) -> bool:
    """*bin müde*, *sage dir Bescheid*."""
    if clause.keys[1:2] == ["dir"]:
        return clause.keys[0].endswith("e") and "bescheid" in clause.keys
    return (
        clause.keys[0] in lexicon.SPEAKER_VERB_FORMS
        and len(clause.keys) > 1
        and clause.get_key(1) not in lexicon.SUBJECT_STARTS
        and not (clause.conjunction or clause.has_any(lexicon.NOMINATIVES))
        and (clause.keys[0] != "muss" or not any(map(is_subordinate, clause.get_preceding())))
    )


@define_decision(
    "de.imperative.status-or-adjective",
    "a lower-case form in -e is a status line if it has no full stop, and an adjective before a noun",
    Example("verarbeite die Datei", "formal"),
)
def check_status_line(candidate: Candidate) -> Ternary | None:
    clause, verb = candidate.clause, candidate.verb
    if not verb.first_person or not candidate.token.text.islower() or verb.lemma in lexicon.INSTRUCTION_VERBS:
        return None
    is_status_line = not (
        clause.sentence.terminator
        or candidate.has_source_imperative
        or clause.index
        or candidate.discourse.has_informal_address
    )
    is_adjective = verb.adjective and is_noun(clause, candidate.index + 1)  # enge Straßen
    return False if is_status_line or is_adjective else None


@define_decision(
    "de.imperative.progress-label",
    "a form in -e before a bare noun, without final punctuation, is a progress label",
    Example("Verarbeite Daten", "formal"),
)
def check_progress_label(candidate: Candidate) -> Ternary | None:
    clause, lemma = candidate.clause, candidate.verb.lemma
    if not is_noun(clause, candidate.index + 1) or candidate.is_full_sentence:
        return None
    if (
        candidate.has_source_imperative
        or lemma in lexicon.USER_ACTION_VERBS
        or clause.has_any(lexicon.INFORMAL_WORDS)
    ):
        return None
    return False if lemma in lexicon.PROGRESS_VERBS else UNDECIDED
