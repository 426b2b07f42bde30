"""The role of a *je* after an initial verb stem: *Meld je aan*, *Gebruik je code*, *Gebruik je Linux?*"""

from teinei.english.referents import has_you_without_your, has_your
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.germanic.syntax import Role
from teinei.languages.nl import lexicon
from teinei.languages.nl.morphology import Entry
from teinei.languages.nl.rules.pronouns.candidate import Pronoun
from teinei.languages.nl.rules.pronouns.objects import find_non_subject_role
from teinei.languages.nl.syntax.clauses import (
    find_finite_index,
    get_entry,
    is_clause_initial,
    is_inverted,
    is_subordinate,
    list_lemmas,
)
from teinei.languages.nl.syntax.phrases import Phrase, is_before_phrase


def find_role_after_stem(pronoun: Pronoun, verb: Entry) -> Role:
    return _AFTER_STEM.find_value(pronoun, verb) or Role.POSSESSIVE


def is_reflexive_verb(pronoun: Pronoun, verb: Entry) -> bool:
    lemmas = list_lemmas(pronoun.clause, pronoun.index - 1)
    return any(lemma.endswith(verb.infinitive) and lemma in lexicon.REFLEXIVE_VERBS for lemma in lemmas)


@define_decision(
    "nl.pronoun.after-greeting",
    "the subject of an initial verb of greeting is an omitted ik",
    Example("Dank je wel.", "formal", "Dank u wel."),
)
def _check_greeting(pronoun: Pronoun, verb: Entry) -> Role | None:
    is_greeting = verb.infinitive in lexicon.GREETING_VERBS and not pronoun.is_in_question
    return find_non_subject_role(pronoun) if is_greeting else None


@define_decision(
    "nl.pronoun.before-count-noun",
    "je between a verb stem and a count noun is a possessive",
    Example("Wijzig je wachtwoord.", "formal", "Wijzig uw wachtwoord."),
)
def _check_count_noun(pronoun: Pronoun, verb: Entry) -> Role | None:
    if pronoun.phrase is not Phrase.COUNT or verb.infinitive in ("zien", "krijgen", "kennen", "dienen"):
        return None
    clause = pronoun.clause
    is_action_noun = clause.keys[pronoun.phrase_end].endswith(lexicon.ACTION_NOUN_ENDINGS)
    if is_action_noun and _is_consequence(clause) and "dan" not in clause.keys:
        return None  # It may have no article: als je wilt delen, sta je schermopname toe
    # After an imperative, only a tag or a further question explains the question mark.
    is_own_question = pronoun.is_in_question and all(
        later.conjunction or is_subordinate(later) for later in clause.get_following()
    )
    if is_own_question and pronoun.source is None:
        if verb.infinitive in lexicon.HABIT_VERBS or verb.infinitive in lexicon.INTRANSITIVES:
            return None
        return Role.AMBIGUOUS  # The noun may be an unlisted mass noun: gebruik je zonnebrand?
    return None if pronoun.is_in_question and has_you_without_your(pronoun.source) else Role.POSSESSIVE


@define_decision(
    "nl.pronoun.inverted-conjunct",
    "je is the subject in a series of inverted statements",
    Example("Zo werk je sneller en bespaar je geld.", "formal", "Zo werkt u sneller en bespaart u geld."),
)
def _check_inverted_conjunct(pronoun: Pronoun, verb: Entry) -> Role | None:
    clause = pronoun.clause
    if not (clause.conjunction or clause.separator == ",") or "dan" in clause.keys[:4]:
        return None
    return Role.SUBJECT if any(map(_is_inverted_statement, clause.get_preceding())) else None


def _is_inverted_statement(clause: Clause) -> bool:
    """*Daarna kies je een datum*, *…, klik je op OK*: the *je* after the verb can only be its subject."""
    for index, key in enumerate(clause.keys):
        if key == "je" and is_inverted(clause, index) and get_entry(clause, index - 1).u_form:
            has_prefield = (
                not is_clause_initial(clause, index - 1) and clause.keys[0] not in lexicon.NOMINATIVES
            )
            return has_prefield or (_is_consequence(clause) and not is_before_phrase(clause, index))
    return False


@define_decision(
    "nl.pronoun.in-unmarked-condition",
    "je is the subject of a condition that starts with its verb and precedes an imperative with dan",
    Example("Gebruik je Windows, klik dan op Start.", "formal", "Gebruikt u Windows, klik dan op Start."),
)
def _check_unmarked_condition(pronoun: Pronoun, verb: Entry) -> Role | None:
    for later in pronoun.clause.get_following()[:1]:
        if later.separator == "," and not later.conjunction and not pronoun.clause.index:
            if later.keys[0] == "dan":
                return None if pronoun.source else Role.AMBIGUOUS
            if "dan" in later.keys[1:4] and get_entry(later, 0).u_form:
                return Role.SUBJECT
    return None


@define_decision(
    "nl.pronoun.before-name",
    "after a condition or a purpose, je before a name is the subject",
    Example("Om te stoppen, kies je Afsluiten.", "formal", "Om te stoppen, kiest u Afsluiten."),
)
def _check_name(pronoun: Pronoun, verb: Entry) -> Role | None:
    clause = pronoun.clause
    is_name = pronoun.phrase is Phrase.BARE and not clause.tokens[pronoun.phrase_end].text.islower()
    return Role.SUBJECT if is_name and _is_consequence(clause) and "dan" not in clause.keys else None


@define_decision(
    "nl.pronoun.in-question",
    "je after the verb stem of a question is the subject",
    Example("Reis je vaak?", "formal", "Reist u vaak?"),
)
def _check_question(pronoun: Pronoun, verb: Entry) -> Role | None:
    clause = pronoun.clause
    if not pronoun.is_in_question:
        return None
    has_tag = (
        get_entry(clause, 0).infinitive not in lexicon.STATIVE_VERBS
        and any(  # Meld je aan, wil je?
            later.separator == "," and not later.conjunction and later.keys in lexicon.QUESTION_TAGS
            for later in clause.get_following()[:1]
        )
    )
    return None if has_tag else Role.SUBJECT


@define_decision(
    "nl.pronoun.object-of-stem",
    "without a noun phrase, je is the object of a reflexive imperative or a farewell, and else the subject",
    Example("Meld je aan.", "formal", "Meld u aan."),
    Example("Zie je later.", "formal", "Zie u later."),
)
def _check_object_of_stem(pronoun: Pronoun, verb: Entry) -> Role | None:
    if pronoun.phrase is not Phrase.NONE:
        return None
    if _is_object_of_stem(pronoun, verb):
        return Role.OBJECT
    clause, source = pronoun.clause, pronoun.source
    # A whole declarative sentence does not start with its verb, so this may be an unlisted reflexive.
    is_whole_sentence = len(clause.sentence.clauses) == 1 and clause.sentence.terminator in (".", "!")
    if not is_whole_sentence or pronoun.index > 1 or verb.infinitive in lexicon.STATIVE_VERBS:
        return Role.SUBJECT
    if source is None:
        return Role.AMBIGUOUS
    return Role.OBJECT if source.has_imperative else Role.SUBJECT


def _is_object_of_stem(pronoun: Pronoun, verb: Entry) -> bool:
    """*Meld je aan*, *Maak je geen zorgen*, *Probeer je te ontspannen*, *Zie je later*."""
    clause, lemma, source = pronoun.clause, verb.infinitive, pronoun.source
    if lemma in ("zien", "spreken"):
        return pronoun.next_key in lexicon.FAREWELL_ADVERBS and not clause.index
    if lemma == "zijn":  # wees je bewust van
        return True
    if lemma == "maken":
        return clause.has_any(lexicon.REFLEXIVE_MAKEN_COMPLEMENTS)
    if lemma == "houden" and not _is_consequence(clause) and not clause.conjunction:
        return "van" not in clause.keys and pronoun.next_key not in lexicon.DETERMINERS
    if lemma in ("proberen", "vergeten"):
        return "te" in clause.keys and not _is_consequence(clause)
    is_statement = _is_consequence(clause) and source is not None and not source.has_imperative
    return (
        is_reflexive_verb(pronoun, verb) and not is_statement and pronoun.next_key not in lexicon.DETERMINERS
    )


def _is_adverbial(clause: Clause) -> bool:
    """A purpose or a prepositional phrase."""
    return clause.keys[0] in ("om", "teneinde") or (
        clause.keys[0] in lexicon.PREPOSITIONS and find_finite_index(clause) is None
    )


def _is_consequence(clause: Clause) -> bool:
    """A condition or a purpose precedes the verb, as the first part of its sentence."""
    candidates = [clause] if clause.conjunction else [clause, *clause.get_preceding()[-1:]]
    return any(is_subordinate(candidate) or _is_adverbial(candidate) for candidate in candidates)


@define_decision(
    "nl.pronoun.after-stative-stem",
    "je is the subject of a stative verb that has no imperative",
    Example("Ken je Anna", "formal", "Kent u Anna"),
)
def _check_stative_stem(pronoun: Pronoun, verb: Entry) -> Role | None:
    lemma = verb.infinitive
    return (
        Role.SUBJECT
        if lemma in lexicon.STATIVE_VERBS and lemma not in lexicon.STATIVE_VERBS_WITH_IMPERATIVE
        else None
    )


@define_decision(
    "nl.pronoun.possessive-from-source",
    "je after a verb stem is a possessive if the English has “your” or an imperative",
    Example(
        "Als dit mislukt, verwijder je bestanden.",
        "formal",
        "Als dit mislukt, verwijder uw bestanden.",
        "If this fails, delete your files.",
    ),
)
def _check_source_possessive(pronoun: Pronoun, verb: Entry) -> Role | None:
    source = pronoun.source
    if source is None or not source.has_second_person:
        return None
    return Role.POSSESSIVE if has_your(source) or source.has_imperative else Role.SUBJECT


@define_decision(
    "nl.pronoun.in-consequence",
    "after a condition, je is the subject of an involuntary action, and else ambiguous",
    Example("Als dit mislukt, verlies je bestanden.", "formal", "Als dit mislukt, verliest u bestanden."),
    Example("Als dit mislukt, verwijder je bestanden.", "formal", is_unresolved=True),
)
def _check_consequence(pronoun: Pronoun, verb: Entry) -> Role | None:
    if not _is_consequence(pronoun.clause):
        return None
    return Role.SUBJECT if verb.infinitive in lexicon.INVOLUNTARY_VERBS else Role.AMBIGUOUS


_AFTER_STEM = DecisionChain(
    _check_greeting,
    _check_count_noun,
    _check_question,
    _check_object_of_stem,
    _check_stative_stem,
    _check_inverted_conjunct,
    _check_unmarked_condition,
    _check_source_possessive,
    _check_name,
    _check_consequence,
)
