"""The role of a *u* or *je* that directly follows the finite verb of a main clause."""

from teinei.english.referents import has_you_without_your
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.germanic.syntax import Role
from teinei.languages.nl import lexicon
from teinei.languages.nl.morphology import Entry
from teinei.languages.nl.rules.pronouns.after_stem import find_role_after_stem, is_reflexive_verb
from teinei.languages.nl.rules.pronouns.candidate import Pronoun
from teinei.languages.nl.rules.pronouns.objects import find_non_subject_role
from teinei.languages.nl.rules.pronouns.third_person_verb import find_role_after_third_person_verb
from teinei.languages.nl.syntax.clauses import (
    find_finite_index,
    get_entry,
    is_clause_initial,
    is_subordinate,
    list_prefield_keys,
)
from teinei.languages.nl.syntax.phrases import Phrase


def find_u_role_after_verb(pronoun: Pronoun) -> Role:
    return _U_ROLE.find_value(pronoun, pronoun.previous_entry) or find_role_after_third_person_verb(pronoun)


def find_je_role_after_verb(pronoun: Pronoun) -> Role:
    """*Heb je kinderen?*, but *Komt je broer?*, *Wijzig je wachtwoord* and *Ik bel je*."""
    return _JE_ROLE.find_value(pronoun, pronoun.previous_entry) or Role.SUBJECT


def _is_verb_initial(pronoun: Pronoun) -> bool:
    return is_clause_initial(pronoun.clause, pronoun.index - 1)


@define_decision(
    "nl.pronoun.after-subject",
    "the pronoun is not the subject if a subject pronoun precedes the verb",
    Example("Hij belt u morgen.", "informal", "Hij belt je morgen."),
)
def _check_other_subject(pronoun: Pronoun, verb: Entry) -> Role | None:
    prefield = list_prefield_keys(pronoun.clause, pronoun.index - 1)
    is_pronoun = 0 < len(prefield) < 3 and (
        prefield[-1] in lexicon.NOMINATIVES or prefield[-1] in ("u", "je")
    )
    return find_non_subject_role(pronoun) if is_pronoun or prefield[:1] == ["ik"] else None


@define_decision(
    "nl.pronoun.u-agreement",
    "u is the object of a verb that does not agree with it, and the subject of a second-person form",
    Example("Maak u geen zorgen.", "informal", "Maak je geen zorgen."),
    Example("Bent u klaar?", "informal", "Ben je klaar?"),
)
def _check_u_agreement(pronoun: Pronoun, verb: Entry) -> Role | None:
    if not verb.inverted_je_form:
        return Role.OBJECT
    return Role.SUBJECT if verb.is_second_person_only else None


@define_decision(
    "nl.pronoun.reflexive-u",
    "u after the imperative of a reflexive verb is the reflexive",
    Example("Haast u!", "informal", "Haast je!"),
)
def _check_reflexive_u(pronoun: Pronoun, verb: Entry) -> Role | None:
    is_reflexive = (
        bool(verb.u_form)
        and _is_verb_initial(pronoun)
        and not pronoun.is_in_question
        and (
            not pronoun.next_key
            or pronoun.next_key in lexicon.PREPOSITIONS
            or _is_reflexive_causative(pronoun, verb)
        )
        and is_reflexive_verb(pronoun, verb)
    )
    return Role.OBJECT if is_reflexive else None


def _is_reflexive_causative(pronoun: Pronoun, verb: Entry) -> bool:
    """*Laat u verrassen*, but *Laat u het ons weten*."""
    next_key = pronoun.next_key
    is_before_verb = get_entry(
        pronoun.clause, pronoun.index + 1 + (next_key in ("niet", "eens", "goed"))
    ).plural_verb
    return verb.infinitive == "laten" and bool(is_before_verb) and "weten" not in pronoun.clause.keys


_U_ROLE = DecisionChain(_check_other_subject, _check_reflexive_u, _check_u_agreement)


@define_decision(
    "nl.pronoun.first-person-conjunct",
    "je is not the subject of a verb that shares an earlier ik",
    Example("Ik kijk het na en bel je morgen.", "formal", "Ik kijk het na en bel u morgen."),
)
def _check_first_person_conjunct(pronoun: Pronoun, verb: Entry) -> Role | None:
    clause = pronoun.clause
    if (
        clause.conjunction not in ("en", "of", "maar")
        or pronoun.is_in_question
        or not _is_verb_initial(pronoun)
    ):
        return None
    main_clauses = [
        earlier
        for earlier in clause.get_preceding()
        if not earlier.conjunction and not is_subordinate(earlier)
    ]
    shares_ik = (
        bool(main_clauses) and "ik" in main_clauses[0].keys and pronoun.previous_key not in ("kun", "zul")
    )
    return find_non_subject_role(pronoun) if shares_ik else None


@define_decision(
    "nl.pronoun.after-t-form",
    "je is not the subject of a preceding form in -t, except in the common error wilt je",
    Example("Werkt je zus hier?", "formal", "Werkt uw zus hier?"),
)
def _check_t_form(pronoun: Pronoun, verb: Entry) -> Role | None:
    if verb.u_form:
        return None
    return Role.SUBJECT if verb.is_second_person_only else find_non_subject_role(pronoun)


@define_decision(
    "nl.pronoun.double-je",
    "the first of two forms of je is the subject",
    Example("Heb je je sleutels?", "formal", "Heeft u uw sleutels?"),
)
def _check_double_je(pronoun: Pronoun, verb: Entry) -> Role | None:
    return Role.SUBJECT if pronoun.next_key in ("je", "jezelf", "jouw") else None


@define_decision(
    "nl.pronoun.after-shared-form",
    "moet, weet and every past tense agree with a third person too, so the following phrase decides",
    Example("Moet je vader werken?", "formal", "Moet uw vader werken?"),
    Example("Was je handen.", "formal", "Was uw handen."),
)
def _check_shared_form(pronoun: Pronoun, verb: Entry) -> Role | None:
    if not verb.third_person:
        return None
    cannot_be_imperative = verb.infinitive in lexicon.STATIVE_VERBS or verb.past or pronoun.is_in_question
    return (
        _find_role_after_shared_form(pronoun, verb)
        if cannot_be_imperative or not _is_verb_initial(pronoun)
        else None
    )


def _find_role_after_shared_form(pronoun: Pronoun, verb: Entry) -> Role:
    phrase, end, is_copula = pronoun.phrase, pronoun.phrase_end, verb.infinitive == "zijn"
    if is_copula and phrase is Phrase.PLURAL and end == pronoun.index + 1 and not pronoun.is_in_question:
        return Role.POSSESSIVE  # was je handen
    if phrase is Phrase.COUNT:
        if verb.infinitive == "willen" and not pronoun.clause.keys[end].endswith(lexicon.PERSON_NOUNS):
            return Role.SUBJECT  # Only a person can want something: wil je cake?
        if has_you_without_your(pronoun.source):
            return Role.SUBJECT
        return (
            Role.AMBIGUOUS
            if pronoun.source is None and _can_be_only_object(pronoun, verb)
            else Role.POSSESSIVE
        )
    if phrase is not Phrase.NONE and (_has_nominal_prefield(pronoun) or _is_after_relative_clause(pronoun)):
        return find_non_subject_role(pronoun)  # The clause has no room for two objects.
    role = find_role_after_third_person_verb(pronoun)
    if role is Role.OBJECT:
        return find_non_subject_role(pronoun)
    if phrase in (Phrase.NONE, Phrase.PLURAL):
        return role
    is_phrase_subject = (
        is_copula and phrase is Phrase.BARE and pronoun.clause.keys[end] not in lexicon.ROLE_NOUNS
    )
    return pronoun.find_source_role() or (Role.POSSESSIVE if is_phrase_subject else role)


def _can_be_only_object(pronoun: Pronoun, verb: Entry) -> bool:
    """*Dan moet je synchronisatie toestaan*: the noun may be a mass noun and the object of the infinitive."""
    clause = pronoun.clause
    if verb.infinitive in lexicon.HABIT_VERBS and pronoun.phrase_end == len(clause.keys) - 1:
        return not clause.keys[-1].endswith(lexicon.PERSON_NOUNS)  # eet je tofu?
    return (
        verb.infinitive in lexicon.MODALS
        and clause.keys[pronoun.phrase_end].endswith(lexicon.ACTION_NOUN_ENDINGS)
        and {"worden", "zijn", *lexicon.INTRANSITIVES, *lexicon.DETERMINERS}.isdisjoint(
            clause.keys[pronoun.index :]
        )
    )


def _is_after_relative_clause(pronoun: Pronoun) -> bool:
    """The subject and its relative clause precede the verb: *Wie de link heeft, kan je foto's zien*."""
    clause = pronoun.clause
    if pronoun.index != 1 or clause.conjunction or not clause.index or pronoun.phrase is Phrase.ADJECTIVE:
        return False
    first_clause = clause.sentence.clauses[0]
    if first_clause.keys[0] == "wie":
        return clause.index == 1 and not pronoun.is_in_question
    is_antecedent = first_clause.keys[0] in lexicon.PERSON_ANTECEDENTS or (
        first_clause.keys[0] in lexicon.ARTICLES and first_clause.keys[-1].endswith(lexicon.PERSON_NOUNS)
    )
    return (
        is_antecedent
        and is_subordinate(clause.get_preceding()[0])
        and find_finite_index(first_clause) is None
    )


def _has_nominal_prefield(pronoun: Pronoun) -> bool:
    prefield = list_prefield_keys(pronoun.clause, pronoun.index - 1)
    return (
        bool(prefield)
        and prefield[0] in lexicon.THIRD_PERSON_SUBJECT_STARTS
        and prefield[-1] not in lexicon.TIME_NOUNS
        and pronoun.phrase is not Phrase.ADJECTIVE
    )


@define_decision(
    "nl.pronoun.after-auxiliary",
    "je after the stem of an auxiliary is the subject",
    Example("Heb je kinderen?", "formal", "Heeft u kinderen?"),
)
def _check_auxiliary(pronoun: Pronoun, verb: Entry) -> Role | None:
    is_auxiliary = not verb.third_person and verb.infinitive in lexicon.AUXILIARIES
    return Role.SUBJECT if is_auxiliary and pronoun.previous_key != "wees" else None


@define_decision(
    "nl.pronoun.after-initial-stem",
    "an initial verb stem starts an imperative or a question",
    Example("Gebruik je Linux?", "formal", "Gebruikt u Linux?"),
)
def _check_initial_stem(pronoun: Pronoun, verb: Entry) -> Role | None:
    if (
        _is_verb_initial(pronoun)
        or pronoun.clause.keys[0] in ("om", "teneinde")
        or is_subordinate(pronoun.clause)
    ):
        return find_role_after_stem(pronoun, verb)
    return None


@define_decision(
    "nl.pronoun.run-on-imperative",
    "je before a count noun is a possessive in an imperative that no punctuation precedes",
    Example("Fout controleer je wachtwoord", "formal", "Fout controleer uw wachtwoord"),
)
def _check_run_on_imperative(pronoun: Pronoun, verb: Entry) -> Role | None:
    keys = pronoun.clause.keys
    has_prefield = keys[0] in lexicon.FUNCTION_WORDS or lexicon.PRONOMINAL_ADVERB.fullmatch(keys[0])
    is_run_on = not has_prefield or (pronoun.index > 2 and keys[pronoun.index - 2] in ("nu", "dan"))
    is_imperative = is_run_on and pronoun.phrase is Phrase.COUNT and not pronoun.is_in_question
    return Role.POSSESSIVE if is_imperative and not has_you_without_your(pronoun.source) else None


_JE_ROLE = DecisionChain(
    _check_other_subject,
    _check_first_person_conjunct,
    _check_t_form,
    _check_double_je,
    _check_shared_form,
    _check_auxiliary,
    _check_initial_stem,
    _check_run_on_imperative,
)
