"""Whether a clause shares the subject of an earlier clause about the listener."""

from teinei.english.audience import count_you_pronouns, has_other_agent
from teinei.english.word_cues import has_any_word
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import find_analysis, get_lemmas, get_probability, is_verb
from teinei.languages.ru.rules import MASCULINE_STYLE
from teinei.languages.ru.rules.verbs.ellipsis.clauses import Antecedent, Subject, SubjectlessClause
from teinei.languages.ru.rules.verbs.ellipsis.constructions import CONSTRUCTION_CHAIN
from teinei.languages.ru.rules.verbs.ellipsis.unanchored import UNANCHORED_CHAIN
from teinei.languages.ru.rules.verbs.predicates import NUMBER_TAGS
from teinei.languages.ru.syntax import INFORMAL, FormKind, RussianClause


def resolve_subject(
    subjectless: SubjectlessClause, antecedent: Antecedent | None, competing_clause: RussianClause | None
) -> Subject:
    """`competing_clause` is the last main clause that has a subject other than the listener."""
    if subject := CONSTRUCTION_CHAIN.find_value(subjectless, antecedent):
        return subject
    if antecedent is None:
        return UNANCHORED_CHAIN.find_value(subjectless) or Subject.OTHER
    subject = _ANTECEDENT_CHAIN.find_value(subjectless, antecedent) or Subject.UNKNOWN
    if (
        subject is Subject.LISTENER
        and competing_clause
        and subjectless.clause.separator
        and not antecedent.is_incomplete
    ):
        return _resolve_competition(subjectless.clause, antecedent, competing_clause)
    return subject


def _resolve_competition(
    clause: RussianClause, antecedent: Antecedent, competing_clause: RussianClause
) -> Subject:
    """A comma before и closes the listener's clause: Я знал, что ты придёшь, и ждал."""
    if antecedent.clause.keys[0] in lexicon.COORDINATORS:
        is_contrasted = antecedent.clause.keys[0] == "но" and clause.keys[0] == "и"
        return Subject.UNKNOWN if is_contrasted else Subject.LISTENER
    if clause.keys[0] == "и":
        return Subject.OTHER
    has_past_tense = any(get_probability(key, "VERB", "past") > 0.5 for key in competing_clause.keys)
    return (
        Subject.UNKNOWN
        if has_past_tense and clause.subordinator not in lexicon.COMPLEMENT_OPENERS
        else Subject.LISTENER
    )


@define_decision(
    "ru.verb.delayed-predicate",
    "a predicate completes a subject pronoun that has none yet",
    Example("Ты, наверное, устал.", "formal", "Вы, наверное, устали."),
)
def _check_delayed_predicate(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    return Subject.LISTENER if antecedent.is_incomplete or subjectless.clause.keys[0] == "будучи" else None


@define_decision(
    "ru.verb.new-subject",
    "the subject changes after an apology, and after punctuation other than a comma",
    Example("Прости, что опоздал.", "formal", "Простите, что опоздал."),
)
def _check_subject_change(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    is_detached = subjectless.clause.separator not in ("", ",")
    return Subject.OTHER if is_detached or antecedent.clause.has_any(lexicon.APOLOGIES) else None


@define_decision(
    "ru.verb.after-parenthetical",
    "a main clause does not share the subject of an opening clause with “как”",
    Example(
        "Как вы просили, отправили счет.", "informal", "Как ты просил, отправили счет.", style=MASCULINE_STYLE
    ),
)
def _check_parenthetical(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    is_parenthetical = antecedent.clause.subordinator == "как" and not antecedent.clause.previous_key
    return (
        Subject.OTHER
        if is_parenthetical and subjectless.clause.separator and not subjectless.clause.subordinator
        else None
    )


@define_decision(
    "ru.verb.impersonal-conjunct",
    "a coordinated plural with its object before it may be the impersonal “they”",
    Example("Вы сделали заказ, но его отменили.", "informal", is_unresolved=True, style=MASCULINE_STYLE),
)
def _check_impersonal_conjunct(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    clause, verb, source = subjectless.clause, subjectless.forms[0], subjectless.source
    if (
        subjectless.formality is INFORMAL
        or clause.separator != ","
        or clause.keys[0] not in lexicon.COORDINATORS
    ):
        return None
    has_fronted_object = any(
        (key in ("его", "ее", "их") or get_probability(key, "NOUN") > 0.5)
        and find_analysis(key, "accs")
        and key not in lexicon.TIME_NOUNS
        and not clause.is_in_prepositional_phrase(index)
        for index, key in enumerate(clause.keys[: verb.index])
    )
    if not has_fronted_object or not find_analysis(verb.key, "VERB", "past", "tran"):
        return None
    if source is None:
        return (
            None
            if subjectless.has_predicate(lexicon.LISTENER_PREDICATES) and clause.keys[0] != "и"
            else Subject.UNKNOWN
        )
    return Subject.OTHER if has_other_agent(source) or has_any_word(source, {"been"}) else None


@define_decision(
    "ru.verb.coordinated-clause",
    "a coordinated clause shares the subject, except that of an imperative",
    Example("Ты получил заказ, но не оплатил его.", "formal", "Вы получили заказ, но не оплатили его."),
)
def _check_coordinated_clause(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    if subjectless.clause.subordinator or subjectless.clause.keys[0] not in lexicon.COORDINATORS:
        return None
    is_after_imperative = FormKind.IMPERATIVE in antecedent.kinds and not antecedent.clause.subordinator
    if is_after_imperative:
        return Subject.OTHER
    # After a present tense it may as well continue the clause between: ты знаешь, что он звонил, но ушёл.
    is_contested = antecedent.is_resumed and antecedent.kinds == {FormKind.INDICATIVE}
    return Subject.UNKNOWN if is_contested else Subject.LISTENER


@define_decision(
    "ru.verb.juxtaposed-clause",
    "a past tense after a comma shares the subject of another, unless its clause has “твой” or “ваш”",
    Example("Ты пришел, сел за стол.", "formal", "Вы пришли, сели за стол."),
    Example("Если ты не против, взял твою ручку.", "formal", "Если вы не против, взял вашу ручку."),
)
def _check_juxtaposed_clause(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    clause = subjectless.clause
    if clause.subordinator:
        return None
    if clause.has_any(lexicon.PRONOUN_FORMALITY.keys()):  # the subject's possessive would be свой
        return Subject.OTHER
    if antecedent.clause.subordinator in lexicon.ADVERBIAL_OPENERS:
        return None
    if antecedent.kinds & {FormKind.PAST, FormKind.ADJECTIVE}:
        return Subject.LISTENER
    return None if clause.get_key(1) == "ли" else Subject.OTHER


@define_decision(
    "ru.verb.object-as-subject",
    "an intransitive predicate in an adverbial clause may be about the object of the main clause",
    Example("Достань пирог, когда подрумянился.", "formal", is_unresolved=True),
    Example(
        "Достань пирог, когда подрумянился.",
        "formal",
        "Достаньте пирог, когда подрумянился.",
        source="Take out the pie when it has browned.",
    ),
)
def _check_main_object(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    if subjectless.clause.subordinator not in ("если", "когда", "пока") or subjectless.has_predicate(
        lexicon.LISTENER_PREDICATES
    ):
        return None
    predicate, source = subjectless.forms[0], subjectless.source
    if FormKind.IMPERATIVE not in antecedent.kinds or find_analysis(predicate.key, "VERB", "past", "tran"):
        return None
    number_tags = next(
        (tags for tags in NUMBER_TAGS[subjectless.formality] if find_analysis(predicate.key, *tags)), ()
    )
    if not any(
        get_probability(key, "NOUN", "inan", *number_tags) > 0.5
        and not antecedent.clause.is_in_prepositional_phrase(index)
        for index, key in enumerate(antecedent.clause.keys)
    ):
        return None
    if source is None:
        return Subject.UNKNOWN
    return Subject.LISTENER if count_you_pronouns(source) else Subject.OTHER


@define_decision(
    "ru.verb.adverbial-clause",
    "an adverbial clause shares the subject, except after “чтобы”, which would then take an infinitive",
    Example("Позвони, если опоздал.", "formal", "Позвоните, если опоздали."),
)
def _check_adverbial_clause(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    subordinator = subjectless.clause.subordinator
    if subordinator not in lexicon.ADVERBIAL_OPENERS:
        return None
    return Subject.OTHER if subordinator in ("чтобы", "чтоб") else Subject.LISTENER


@define_decision(
    "ru.verb.relative-chto",
    "“что” after an animate noun is the subject of a relative clause",
    Example("Вы знаете людей, что пришли?", "informal", "Ты знаешь людей, что пришли?"),
)
def _check_relative_clause(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    is_relative = (
        subjectless.clause.subordinator == "что"
        and get_probability(antecedent.clause.keys[-1], "NOUN", "anim") > 0.5
    )
    return Subject.OTHER if is_relative and not antecedent.has_same_subject_predicate else None


@define_decision(
    "ru.verb.source-subject",
    "the subject is the listener if the source repeats “you”, and not if it has another agent",
    Example(
        "Вы знаете, где построили мост?",
        "informal",
        "Ты знаешь, где построили мост?",
        source="Do you know where they built the bridge?",
    ),
)
def _check_source_subject(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    if subjectless.source is None:
        return None
    explicit_count = 0 if FormKind.IMPERATIVE in antecedent.kinds else 1
    if count_you_pronouns(subjectless.source) > explicit_count:
        # The second "you" may belong to a third clause.
        is_contested = (
            subjectless.formality is not INFORMAL
            and has_other_agent(subjectless.source)
            and subjectless.clause.subordinator in lexicon.RELATIVES
        )
        return None if is_contested else Subject.LISTENER
    is_speaker = (
        subjectless.formality is INFORMAL
        and not antecedent.has_same_subject_predicate
        and has_any_word(subjectless.source, {"i"})
    )
    return Subject.OTHER if is_speaker or has_other_agent(subjectless.source) else None


@define_decision(
    "ru.verb.open-complement",
    "after “смотри”, and with a verb of sending, the subject may be the speaker or a third person",
    Example("Смотри, что нашел.", "formal", is_unresolved=True),
)
def _check_open_complement(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    is_request = FormKind.IMPERATIVE in antecedent.kinds
    if not is_request and antecedent.clause.keys[-1] not in ("поверишь", "представляешь"):
        return None
    is_open = not lexicon.PERCEPTION_VERBS.isdisjoint(get_lemmas(antecedent.clause.keys[-1])) or (
        subjectless.clause.subordinator in lexicon.RELATIVES
        and subjectless.has_predicate(lexicon.SENDING_VERBS)
    )
    return Subject.UNKNOWN if is_open else None


@define_decision(
    "ru.verb.interrupted-subject",
    "a predicate after an inserted “гляди” belongs to the noun before it",
    Example(
        "Вон соседка, гляди, какую баню построила.", "formal", "Вон соседка, глядите, какую баню построила."
    ),
)
def _check_interrupted_subject(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    inserted = antecedent.clause
    if len(inserted.keys) > 1 or lexicon.PERCEPTION_VERBS.isdisjoint(get_lemmas(inserted.keys[0])):
        return None
    is_common_noun = (
        inserted.previous_key not in lexicon.MASCULINE_PERSON_NOUNS | lexicon.FEMININE_PERSON_NOUNS
    )
    return (
        Subject.OTHER
        if is_common_noun and get_probability(inserted.previous_key, "NOUN", "nomn") > 0.5
        else None
    )


@define_decision(
    "ru.verb.personal-complement",
    "a predicate shares the subject unless it may be an impersonal plural, which is nearly always transitive",
    Example(
        "Вы уверены, что сохранили файл?", "informal", "Ты уверен, что сохранил файл?", style=MASCULINE_STYLE
    ),
)
def _check_personal_predicate(subjectless: SubjectlessClause, antecedent: Antecedent) -> Subject | None:
    if antecedent.clause.subordinator == "пока" and not subjectless.clause.subordinator:
        return None  # пока ты спал, сходил в магазин
    if subjectless.formality is INFORMAL or antecedent.has_same_subject_predicate:
        return Subject.LISTENER
    clause = subjectless.clause
    if clause.subordinator in lexicon.RELATIVES and subjectless.has_predicate(lexicon.LISTENER_PREDICATES):
        return Subject.LISTENER
    is_transitive = any(
        is_verb(key) and find_analysis(key, "tran") and "хотеть" not in get_lemmas(key) for key in clause.keys
    )
    return Subject.LISTENER if clause.subordinator and not is_transitive else None


# With no verdict, the plural may be the impersonal "they": Вы знаете, где построили мост?
_ANTECEDENT_CHAIN = DecisionChain(
    _check_delayed_predicate,
    _check_subject_change,
    _check_parenthetical,
    _check_impersonal_conjunct,
    _check_coordinated_clause,
    _check_juxtaposed_clause,
    _check_main_object,
    _check_adverbial_clause,
    _check_relative_clause,
    _check_interrupted_subject,
    _check_source_subject,
    _check_open_complement,
    _check_personal_predicate,
)
