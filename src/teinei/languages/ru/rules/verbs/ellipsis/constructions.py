"""Constructions that show an omitted subject, whichever clause precedes them."""

from itertools import pairwise

from teinei.english.audience import has_other_agent, has_other_subject_pronoun
from teinei.english.word_cues import has_any_word, has_final_question_mark
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import (
    find_analysis,
    is_predicate,
)
from teinei.languages.ru.rules import MASCULINE_STYLE
from teinei.languages.ru.rules.verbs.ellipsis.clauses import Antecedent, Subject, SubjectlessClause
from teinei.languages.ru.syntax import FormKind

_MAX_INSERTED_CLAUSES = 4
_MAX_CLAUSES_BEFORE_QUESTION = 3


@define_decision(
    "ru.verb.after-thanks",
    "a clause after thanks is about the listener",
    Example("Спасибо, что подождал.", "formal", "Спасибо, что подождали."),
)
def _check_thanks(subjectless: SubjectlessClause, antecedent: Antecedent | None) -> Subject | None:
    clause = subjectless.clause
    if clause.subordinator != "что":
        return None
    # Спасибо, что зашёл и что подождал.
    clauses = clause.get_preceding()[: 2 if clause.keys[0] == "и" else 1]
    return Subject.LISTENER if any(other.has_any(lexicon.THANKS) for other in clauses) else None


@define_decision(
    "ru.verb.thing-subject",
    "a condition with a predicate of things is not about the listener",
    Example("Если не подошел, верни.", "formal", "Если не подошел, верните."),
)
def _check_thing_subject(subjectless: SubjectlessClause, antecedent: Antecedent | None) -> Subject | None:
    is_about_thing = (
        subjectless.clause.subordinator in lexicon.ADVERBIAL_OPENERS
        and subjectless.has_predicate(lexicon.THING_PREDICATES)
    )
    return Subject.OTHER if is_about_thing else None


@define_decision(
    "ru.verb.resumed-main-clause",
    "the verb after a relative clause belongs to the noun before it",
    Example(
        "Люди, которых вы ждали, ушли.", "informal", "Люди, которых ты ждал, ушли.", style=MASCULINE_STYLE
    ),
)
def _check_main_clause(subjectless: SubjectlessClause, antecedent: Antecedent | None) -> Subject | None:
    clause = subjectless.clause
    if (
        not antecedent
        or clause.separator != ","
        or clause.subordinator
        or clause.keys[0] in lexicon.COORDINATORS
    ):
        return None
    for inserted_clause, main_clause in pairwise(clause.get_preceding()[:_MAX_INSERTED_CLAUSES]):
        if inserted_clause.subordinator in lexicon.COMPLEMENT_OPENERS and not any(
            map(is_predicate, main_clause.keys)
        ):
            has_noun = not main_clause.has_any(lexicon.LISTENER_SUBJECTS) and any(
                find_analysis(key, "nomn") for key in main_clause.keys
            )
            return Subject.INTERRUPTED_NOUN if has_noun else None
    return None


@define_decision(
    "ru.verb.postposed-subject",
    "a predicate with “ли” shares the subject of a second one",
    Example(
        "Проверь, подключен ли и включен ли экран.", "formal", "Проверьте, подключен ли и включен ли экран."
    ),
)
def _check_postposed_subject(subjectless: SubjectlessClause, antecedent: Antecedent | None) -> Subject | None:
    clause = subjectless.clause
    is_shared = clause.keys[-1] == "ли" and any(
        "ли" in other.keys and not other.has_any(lexicon.LISTENER_SUBJECTS)
        for other in clause.get_following()[:1]
    )
    return Subject.OTHER if is_shared else None


@define_decision(
    "ru.verb.coordinated-adjective",
    "an adjective that is coordinated with the listener's is about the listener",
    Example("Будь осторожен и внимателен!", "formal", "Будьте осторожны и внимательны!"),
)
def _check_coordinated_adjective(
    subjectless: SubjectlessClause, antecedent: Antecedent | None
) -> Subject | None:
    is_adjective = subjectless.clause.keys[0] in lexicon.COORDINATORS and subjectless.kinds == {
        FormKind.ADJECTIVE
    }
    return (
        Subject.LISTENER if is_adjective and antecedent and FormKind.ADJECTIVE in antecedent.kinds else None
    )


@define_decision(
    "ru.verb.fronted-condition",
    "an opening adverbial clause has the subject of its main clause",
    Example("Если не получил письмо, проверь спам.", "formal", "Если не получили письмо, проверьте спам."),
)
def _check_fronted_clause(subjectless: SubjectlessClause, antecedent: Antecedent | None) -> Subject | None:
    clause = subjectless.clause
    if (
        antecedent
        or clause.subordinator not in lexicon.ADVERBIAL_OPENERS
        or not subjectless.is_before_address
    ):
        return None
    if any(is_predicate(key) for other in clause.get_preceding() for key in other.keys):
        return None
    is_apology = any(other.has_any(lexicon.APOLOGIES) for other in clause.get_following()[:1])
    return Subject.OTHER if is_apology or clause.subordinator in ("чтобы", "чтоб") else Subject.LISTENER


@define_decision(
    "ru.verb.introduced-question",
    "a clause that introduces a question is about the speaker",
    Example("Хотел спросить, ты дома?", "formal", "Хотел спросить, вы дома?"),
)
def _check_introduction(subjectless: SubjectlessClause, antecedent: Antecedent | None) -> Subject | None:
    clause = subjectless.clause
    is_introduction = (
        clause.keys[-1] in lexicon.INQUIRY_VERBS and not clause.subordinator and clause.get_following()
    )
    return (
        Subject.OTHER
        if is_introduction
        and not (antecedent and antecedent.is_incomplete)
        and clause.keys[0] not in lexicon.COORDINATORS
        else None
    )


@define_decision(
    "ru.verb.subjectless-question",
    "a question without a subject is about the listener if the source or its verb suggests so",
    Example("Забыл пароль?", "formal", "Забыли пароль?", source="Did you forget the password?"),
)
def _check_question(subjectless: SubjectlessClause, antecedent: Antecedent | None) -> Subject | None:
    clause, source = subjectless.clause, subjectless.source
    if antecedent or not clause.sentence.is_question or clause.index > _MAX_CLAUSES_BEFORE_QUESTION:
        return None
    if any(
        is_predicate(key) or key in lexicon.OTHER_SUBJECTS
        for other in clause.get_preceding()
        for key in other.keys
    ):
        return None
    if source and source.has_question_to_listener:
        return Subject.LISTENER
    # After a sentence about someone else, the question may go on about them.
    # Beside an explicit pronoun the omitted subject is the speaker: Забыл, как тебя зовут?
    is_typical = (
        subjectless.has_predicate(lexicon.LISTENER_PREDICATES)
        and clause.sentence.keys.isdisjoint(lexicon.PRONOUN_FORMALITY)
        and (clause.sentence.previous is None or subjectless.formality in subjectless.parse.formalities)
    )
    if source and has_other_subject_pronoun(source):
        is_other = not is_typical or has_other_agent(source) or has_any_word(source, {"i"})
        return Subject.OTHER if is_other else Subject.LISTENER
    if source is None:
        return Subject.LISTENER if is_typical else Subject.UNKNOWN
    # English omits no subject of a question but "you": Got a new job?
    is_elliptical = (
        clause.index == 0
        and not has_any_word(source, lexicon.AUXILIARY_GLOSSES)
        and has_final_question_mark(source)
    )
    return Subject.LISTENER if is_typical or is_elliptical or source.has_second_person else Subject.UNKNOWN


CONSTRUCTION_CHAIN = DecisionChain(
    _check_thanks,
    _check_thing_subject,
    _check_main_clause,
    _check_postposed_subject,
    _check_coordinated_adjective,
    _check_fronted_clause,
    _check_introduction,
    _check_question,
)
