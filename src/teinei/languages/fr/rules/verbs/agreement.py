"""Verbs whose subject is *tu* or *vous*, also where it is shared with an earlier verb or missing."""

from typing import NamedTuple

from teinei.grammar.decisions import UNDECIDED, DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    IL,
    JE,
    TU,
    VOUS,
    Tense,
    VerbForm,
    find_finite_forms,
    find_imperative,
    has_infinitive,
    is_nominal,
    is_past_participle,
)
from teinei.languages.fr.rules.homographs.singular_verbs import classify_verb_use
from teinei.languages.fr.rules.verbs.mood import is_mood_unexplained, select_mood
from teinei.languages.fr.syntax import FORMAL, INFORMAL, Parse
from teinei.types import Formality

PLURAL_VERB = Rule(
    "fr.verb.second-plural",
    "2nd person plural verb",
    Example("Vous faites du vélo.", "informal", "Tu fais du vélo."),
    feature_name="2nd person plural verb",
)
_SINGULAR_VERB = Rule(
    "fr.verb.second-singular",
    "2nd person singular verb",
    Example("Tu fais du vélo.", "formal", "Vous faites du vélo."),
    feature_name="2nd person singular verb",
)
MISSPELLED_INFINITIVE = Rule(
    "fr.verb.misspelled-infinitive",
    "this may be a misspelled infinitive",
    Example("Merci de patientez.", "informal", is_unresolved=True),
)
_MISSING_SUBJECT = Rule(
    "fr.verb.missing-subject",
    "the subject of this verb was not found",
    Example("Pourriez fermer la porte ?", "informal", is_unresolved=True),
)
_UNEXPLAINED_MOOD = Rule(
    "fr.verb.unexplained-mood",
    "this may be a subjunctive or an imperfect",
    Example("Il nie que vous habitiez ici.", "informal", is_unresolved=True),
)
_UNEXPLAINED_CONJUNCT = Rule(
    "fr.verb.unexplained-conjunct",
    "this may be a second verb of “tu”, or a plural noun",
    Example("Tu as des projets et rêves de voyage.", "formal", is_unresolved=True),
)


def add_agreeing_verb(
    parse: Parse, subject_index: int, index: int, analyses: tuple[VerbForm, ...], formality: Formality
) -> None:
    """Record the verb at `index`, which is rewritten with its subject: vous faites → tu fais."""
    person, rule = (TU, PLURAL_VERB) if formality is FORMAL else (VOUS, _SINGULAR_VERB)
    verb = select_mood(parse, subject_index, analyses)
    if is_mood_unexplained(parse, subject_index, verb, analyses):
        replacements = (
            verb._replace(tense=Tense.SUBJUNCTIVE).inflect_person(person),
            verb.inflect_person(person),
        )
        parse.add_form(index, formality, rule, *replacements, ambiguity_rule=_UNEXPLAINED_MOOD)
    else:
        parse.add_form(index, formality, rule, verb.inflect_person(person))
    parse.subject_by_verb[index] = subject_index


def add_subjectless_plural(parse: Parse, index: int, start: int) -> None:
    """A line may start after its subject, as subtitles do: avez raison → as raison."""
    analyses = () if has_other_subject(parse, start) else find_finite_forms(parse.get_key(index), VOUS)
    replacements = [verb.inflect_person(TU) for verb in analyses[:1]]
    ambiguity_rule = None if replacements and parse.is_line_continuation(start) else _MISSING_SUBJECT
    parse.add_form(index, FORMAL, PLURAL_VERB, *replacements, ambiguity_rule=ambiguity_rule)


def analyze_subjectless_singular(parse: Parse, index: int, start: int, verb: VerbForm) -> None:
    """A form that is no imperative: a misspelled one (ne bouges pas), or a line cut after its subject."""
    word, after = parse.get_key(index), parse.get_key(parse.skip_adverbs(index + 1))
    if find_finite_forms(word, JE, IL):  # peux venir avec ta sœur
        _analyze_first_or_second_person(parse, index, start, verb)
        return
    if word in ("as", "es"):
        is_verb = parse.is_line_continuation(start) and (
            after in lexicon.AVOIR_COMPLEMENTS or is_past_participle(after)
        )
    else:
        is_verb = parse.get_key(start) in lexicon.NEGATION or (
            start == index
            and not is_nominal(word)
            and after in lexicon.DETERMINERS
            and parse.has_source_imperative(index)
        )
    if is_verb:
        parse.add_form(index, INFORMAL, _SINGULAR_VERB, verb.inflect_person(VOUS))


def _analyze_first_or_second_person(parse: Parse, index: int, start: int, verb: VerbForm) -> None:
    """The omitted subject is *tu* if the sentence has another *tu* and no first person."""
    word = parse.keys[index]
    is_only_verb = not (is_nominal(word) or find_finite_forms(word, IL))
    if (
        not (is_only_verb or parse.is_line_continuation(start))
        or verb.tense is Tense.PAST_HISTORIC
        or INFORMAL not in parse.find_nearby_formalities(index)
    ):
        return
    keys = {parse.keys[other] for other in (*parse.get_preceding(index), *parse.get_following(index))}
    is_listener_only = "tu" in keys and keys.isdisjoint(lexicon.FIRST_PERSON)
    if (
        is_only_verb
        and is_listener_only
        and parse.is_line_continuation(start)
        and lexicon.NEGATION.isdisjoint(keys)
        and "pas" not in keys
    ):
        parse.add_form(index, INFORMAL, _SINGULAR_VERB, verb.inflect_person(VOUS))
    else:
        parse.add_uncertain_form(index, INFORMAL, _MISSING_SUBJECT)


def analyze_coordinated_singular(
    parse: Parse, index: int, start: int, analyses: tuple[VerbForm, ...]
) -> bool:
    """Record a verb that shares an earlier *tu*, and return whether the word was one or may be."""
    use = classify_verb_use(parse, index, start, analyses[0].infinitive, is_expected=True)
    subject_index = find_shared_subject(parse, index, start, INFORMAL) if use else None
    if subject_index is None:
        return False
    if use is UNDECIDED:
        parse.add_uncertain_form(index, INFORMAL, _UNEXPLAINED_CONJUNCT)
    else:
        add_agreeing_verb(parse, subject_index, index, analyses, INFORMAL)
    return True


def is_infinitive_position(parse: Parse, start: int) -> bool:
    """-ez sounds like -er and -é: vous devez indiquez, merci de patientez."""
    governor = parse.skip_adverbs(start - 1, -1)
    return parse.get_key(start - 1) in ("de", "d'", "pour", "sans") or (
        governor in parse.subject_by_verb
        and has_infinitive(parse.get_key(governor), lexicon.NON_IMPERATIVE_VERBS | {"aller"})
        and parse.get_key(parse.subject_by_verb[governor] - 1) not in lexicon.SUBORDINATE_OPENERS
    )


def has_other_subject(parse: Parse, start: int) -> bool:
    return parse.get_key(start - 1) in lexicon.OTHER_SUBJECTS or parse.get_key(start - 1) in ("tu", "qui")


def has_compound_subject(parse: Parse, start: int) -> bool:
    """The verb of *toi et ta sœur êtes* is plural in either register."""
    if parse.get_key(start - 1) in lexicon.COORDINATORS or not parse.is_word(start - 1):
        return False
    for index in parse.get_preceding(start):
        if parse.is_address_verb(index):
            break
        if parse.is_conjunct(index):
            return True
    return False


class _Coordination(NamedTuple):
    parse: Parse
    verb_index: int
    start: int
    """The index at which the verb's clitics start."""
    link: str
    """The conjunction or comma before `start`."""
    person: int
    earlier_verbs: list[int]
    """The indices of the sentence's earlier verbs of address, nearest first."""
    subject_index: int


def find_shared_subject(parse: Parse, index: int, start: int, formality: Formality) -> int | None:
    """The index of the *tu* or *vous* of an earlier verb that the verb at `index` is coordinated with."""
    link = parse.get_key(parse.find_link_index(start))
    if link not in lexicon.LINKS or parse.get_key(index + 1) in lexicon.ENCLITICS:
        return None
    earlier_verbs = [other for other in parse.get_preceding(start) if parse.is_address_verb(other)]
    if (
        not earlier_verbs
        or earlier_verbs[0] in parse.imperative_indices
        or parse.forms[earlier_verbs[0]].formality is not formality
    ):
        return None
    subject_index = parse.subject_by_verb[earlier_verbs[0]]
    person = VOUS if formality is FORMAL else TU
    coordination = _Coordination(parse, index, start, link, person, earlier_verbs, subject_index)
    return subject_index if _SHARED_SUBJECT_CHAIN.find_value(coordination) else None


@define_decision(
    "fr.verb.coordinated-indicative",
    "a coordinated verb that cannot be an imperative shares the subject",
    Example("Vous lisez et pouvez signer.", "informal", "Tu lis et peux signer."),
)
def _check_indicative_form(coordination: _Coordination) -> bool | None:
    parse, index, start = coordination.parse, coordination.verb_index, coordination.start
    word = parse.get_key(index)
    imperative = find_imperative(word, coordination.person)
    has_proclitic_object = start < index and parse.get_key(start) not in lexicon.NEGATION
    if imperative and imperative.infinitive not in lexicon.NON_IMPERATIVE_VERBS and not has_proclitic_object:
        return None
    return word != "veuillez" and (imperative is None or bool(find_finite_forms(word, coordination.person)))


@define_decision(
    "fr.verb.enumeration",
    "after a comma, a verb shares the subject only in a list of verbs",
    Example("Vous entrez, prenez un café et partez.", "informal", "Tu entres, prends un café et pars."),
)
def _check_enumeration(coordination: _Coordination) -> bool | None:
    parse, subject_index = coordination.parse, coordination.subject_index
    if coordination.link != ",":
        return False if parse.get_key(coordination.start - 2) == "," else None
    if parse.get_key(subject_index)[0] == "-":
        return False
    is_subordinate = parse.get_key(subject_index - 1) in lexicon.SUBORDINATE_OPENERS
    if not is_subordinate and parse.get_terminator(subject_index) == "?":
        return True  # vous avez vingt ans, habitez ici ?
    analyses = find_finite_forms(parse.get_key(parse.skip_clitics(subject_index + 1)))
    modal_verbs = lexicon.NON_IMPERATIVE_VERBS if is_subordinate else lexicon.INTERROGATIVE_VERBS
    if not analyses or analyses[0].infinitive in modal_verbs:
        return False
    conjunction_index = next(
        (
            other
            for other in parse.get_following(coordination.verb_index)
            if parse.keys[other] in ("et", "ou" if is_subordinate else "puis")
            and find_finite_forms(parse.get_key(parse.skip_clitics(other + 1)), TU, VOUS)
        ),
        None,
    )
    if conjunction_index is None or not is_subordinate:
        return conjunction_index is not None
    # In a subordinate clause the verbs have one complement, and the main clause is elsewhere.
    is_fronted = subject_index - 1 == parse.find_sentence(subject_index).start
    return (
        coordination.earlier_verbs[0] == coordination.start - 2
        and parse.get_key(coordination.verb_index + 1) in lexicon.LINKS
        and (
            not is_fronted
            or any(parse.keys[other] == "," for other in parse.get_following(conjunction_index))
        )
    )


@define_decision(
    "fr.verb.after-imperative",
    "a coordinated verb continues an earlier imperative",
    Example("Ouvrez le lien que vous voyez et cliquez.", "informal", "Ouvre le lien que tu vois et clique."),
)
def _check_earlier_imperative(coordination: _Coordination) -> bool | None:
    parse = coordination.parse
    if (
        sum(
            parse.subject_by_verb.get(index) == coordination.subject_index
            for index in coordination.earlier_verbs
        )
        > 1
        and parse.get_key(coordination.earlier_verbs[0] - 1) == ","
    ):
        return None  # it closes a series: choisis ce que tu vois, lis et partages
    imperative_indices = parse.imperative_indices.intersection(coordination.earlier_verbs)
    # What follows "sachez que" is information, and no further request.
    return (
        False if any(parse.keys[index] not in ("sachez", "sache") for index in imperative_indices) else None
    )


@define_decision(
    "fr.verb.parallel-clause",
    "a coordinated verb shares the subject of a subordinate clause, or of a parallel present tense",
    Example("Si vous lisez et signez, c'est bon.", "informal", "Si tu lis et signes, c'est bon."),
)
def _check_parallel_clause(coordination: _Coordination) -> bool | None:
    parse = coordination.parse
    if parse.get_key(coordination.subject_index - 1) in lexicon.SUBORDINATORS | lexicon.QUE:
        return True
    analyses = find_finite_forms(parse.get_key(coordination.earlier_verbs[0]), coordination.person)
    if parse.get_terminator(coordination.verb_index) == "?" or has_infinitive(
        parse.keys[coordination.verb_index], lexicon.STATIVE_VERBS
    ):
        return True
    # A permission is followed by a request: vous pouvez venir mais apportez un plat.
    is_permission = coordination.link == "mais" and has_infinitive(
        parse.keys[coordination.earlier_verbs[0]], lexicon.NON_IMPERATIVE_VERBS
    )
    return not is_permission and (not analyses or analyses[0].tense is Tense.PRESENT)


_SHARED_SUBJECT_CHAIN = DecisionChain(
    _check_indicative_form, _check_enumeration, _check_earlier_imperative, _check_parallel_clause
)
