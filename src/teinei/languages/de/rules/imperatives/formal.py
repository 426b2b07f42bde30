"""Whether the verb before *Sie* is an imperative: *Kommen Sie!* but *Kommen Sie?*"""

from teinei.english.pronoun_roles import find_you_roles, has_you_in_consequence
from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.de import lexicon
from teinei.languages.de.rules.imperatives.candidate import Candidate
from teinei.languages.de.syntax import (
    find_first_finite_verb,
    get_finite_indices,
    get_verbs,
    has_lemma,
    is_auxiliary,
    is_infinitive_clause,
    is_subordinate,
    is_zu_infinitive,
)
from teinei.text.markup import PLACEHOLDER

FORMAL_IMPERATIVE = Rule(
    "de.imperative.formal",
    "formal imperative",
    Example("Lesen Sie die Anleitung!", "informal", "Lies die Anleitung!"),
    feature_name="formal imperative",
)
AMBIGUOUS_MOOD = Rule(
    "de.imperative.ambiguous-mood",
    "may be an imperative or a statement",
    Example(
        "Wenn Sie online buchen, umgehen Sie die Schlange.",
        "informal",
        "Wenn du online buchst, umgehen Sie die Schlange.",
        is_unresolved=True,
    ),
)


def is_formal_imperative(candidate: Candidate) -> Ternary:
    if not candidate.verb.du_imperative:
        return False
    verdict = _IS_IMPERATIVE.find_value(candidate)
    return True if verdict is None else verdict


@define_decision(
    "de.imperative.formal-conjunct",
    "a verb that is coordinated with an imperative is an imperative",
    Example("Kommen Sie und setzen Sie sich.", "informal", "Komm und setze dich."),
)
def _check_conjunct(candidate: Candidate) -> Ternary | None:
    return (
        candidate.is_after_imperative
        and candidate.clause.conjunction in ("und", "oder")
        and set(candidate.preceding_keys) <= {PLACEHOLDER}
        and (candidate.verb.lemma not in lexicon.INTERROGATIVE_VERBS or candidate.verb.lemma == "sehen")
    ) or None


@define_decision(
    "de.imperative.explicit",
    "seien, a verb after bitte, and lassen Sie uns are imperatives even in a question",
    Example("Seien Sie pünktlich.", "informal", "Sei pünktlich."),
)
def _check_explicit_form(candidate: Candidate) -> Ternary | None:
    lemma, preceding_keys = candidate.verb.lemma, candidate.preceding_keys
    is_proposal = (
        lemma == "lassen"
        and candidate.clause.get_key(candidate.index + 2) in ("uns", "mich")
        and candidate.index < 2
        and lexicon.LEAD_INS.issuperset(preceding_keys)
    )
    is_apology = lemma in ("entschuldigen", "verzeihen") and len(candidate.clause.keys) == 2
    return lemma == "sein" or is_apology or "bitte" in preceding_keys or is_proposal or None


@define_decision(
    "de.imperative.question",
    "the verb of a question is not an imperative",
    Example("Lesen Sie die Anleitung?", "informal", "Liest du die Anleitung?"),
)
def _check_question(candidate: Candidate) -> Ternary | None:
    return False if candidate.clause.sentence.is_question and _is_interrogative(candidate.clause) else None


def _is_interrogative(clause: Clause) -> bool:
    """The question mark belongs to `clause`, and not to a later one as in *Sagen Sie, wo ist das?*"""
    verb = find_first_finite_verb(clause)
    lemma = verb.lemma if verb else ""
    if lemma in lexicon.INTERROGATIVE_VERBS:
        return True
    for later in clause.get_following():
        if later.conjunction or is_subordinate(later):
            continue
        if " ".join(later.keys) in lexicon.QUESTION_TAGS:
            return False
        finite_indices = get_finite_indices(later)
        if finite_indices and (
            later.keys[0] in lexicon.QUESTION_WORDS or (finite_indices[0] == 0 and len(later.tokens) > 2)
        ):
            return lemma not in lexicon.QUESTION_PREFACE_VERBS
    return True


@define_decision(
    "de.imperative.formal-with-bitte",
    "a clause with bitte is a request",
    Example("Bei Fragen wenden Sie sich bitte an uns.", "informal", "Bei Fragen wende dich bitte an uns."),
)
def _check_bitte(candidate: Candidate) -> Ternary | None:
    clause = candidate.clause
    is_after_bitte = clause.index > 0 and clause.get_preceding()[0].keys == ["bitte"]
    return (
        "bitte" in clause.keys
        or (is_after_bitte and lexicon.LEAD_INS.issuperset(candidate.preceding_keys))
        or None
    )


@define_decision(
    "de.imperative.formal-after-phrase",
    "after an initial phrase, only an instruction that follows its purpose is an imperative",
    Example("Zum Speichern klicken Sie hier.", "informal", "Zum Speichern klicke hier."),
    Example("Morgen kochen Sie.", "informal", "Morgen kochst du."),
)
def _check_initial_phrase(candidate: Candidate) -> Ternary | None:
    if lexicon.LEAD_INS.issuperset(candidate.preceding_keys):
        return None
    clause, lemma, source = candidate.clause, candidate.verb.lemma, candidate.source
    if clause.keys[0] not in lexicon.INSTRUCTION_PREPOSITIONS or _is_statement(candidate):
        return False
    if source is not None:
        is_instruction = source.has_imperative or (
            lemma in lexicon.INSTRUCTION_VERBS and not find_you_roles(source).is_subject
        )
        return is_instruction and not has_you_in_consequence(source)
    is_price = clause.keys[0] == "für" and any(key[0].isdigit() for key in candidate.preceding_keys)
    is_itinerary = clause.keys[0] == "nach" and lemma in lexicon.ITINERARY_VERBS
    if (is_price or is_itinerary) and lemma in lexicon.INSTRUCTION_VERBS:
        return UNDECIDED
    is_occasion = clause.keys[0] in ("zum", "zur", "für", "um") or not lexicon.OCCASION_NOUNS.isdisjoint(
        candidate.preceding_keys
    )
    return lemma in lexicon.INSTRUCTION_VERBS and (
        is_occasion
        or clause.keys[0] in ("vor", "nach")
        or (clause.keys[0] != "im" and lemma in lexicon.USER_ACTION_VERBS)
    )


def _is_statement(candidate: Candidate) -> bool:
    """The verb or an adverb says what happens to the listener, and not what they should do."""
    if candidate.verb.lemma in lexicon.STATIVE_VERBS:
        return not (candidate.is_idiom and candidate.verb.lemma in lexicon.MENTAL_ACTION_VERBS)
    return candidate.clause.has_any(lexicon.CONSEQUENCE_ADVERBS) or has_lemma(
        candidate.clause, lexicon.RESULT_PARTICLE_VERBS
    )


@define_decision(
    "de.imperative.consequence",
    "after a condition or a sequence adverb, an action is an imperative and a state is a statement",
    Example("Wenn Sie fertig sind, klicken Sie hier.", "informal", "Wenn du fertig bist, klicke hier."),
    Example(
        "Wenn Sie es löschen, verlieren Sie alles.", "informal", "Wenn du es löschst, verlierst du alles."
    ),
)
def _check_consequence(candidate: Candidate) -> Ternary | None:
    clause, lemma = candidate.clause, candidate.verb.lemma
    if lexicon.SEQUENCE_ADVERBS.isdisjoint(candidate.preceding_keys) and not _is_after_fronted_clause(clause):
        return None
    if clause.keys[0] == "so" and not clause.index:
        return False  # So ändern Sie das Passwort
    source = candidate.source
    if source is not None and source.has_imperative != has_you_in_consequence(source):
        is_state = lemma in lexicon.INTERROGATIVE_VERBS or (
            lemma in lexicon.STATIVE_VERBS and find_you_roles(source).is_subject
        )
        return source.has_imperative and (candidate.is_idiom or not (is_state or lemma == "werden"))
    return _infer_consequence_mood(candidate)


def _infer_consequence_mood(candidate: Candidate) -> Ternary:
    """A purpose or a wish leads to an instruction, and an action may lead to its result."""
    clause, lemma = candidate.clause, candidate.verb.lemma
    openers = [earlier.keys[0] for earlier in clause.get_preceding()[:2]]
    if "um" in openers and lemma in lexicon.DELIBERATE_VERBS:
        return True
    if _is_statement(candidate) or not lexicon.FACTUAL_SUBORDINATORS.isdisjoint(openers):
        return False
    if clause.keys[0] == "sonst" or _is_after_fronted_object(clause):
        return lemma in lexicon.INSTRUCTION_VERBS
    if _may_state_result(candidate):
        is_after_main_clause = lexicon.CONDITION_OPENERS.isdisjoint(openers)
        return False if clause.keys[0] == "so" and is_after_main_clause else UNDECIDED
    is_instruction = (
        lemma in lexicon.INSTRUCTION_VERBS
        or lemma in lexicon.USER_ACTION_VERBS
        or clause.has_any(lexicon.INSTRUCTION_ADVERBS)
    )
    return is_instruction or not any(map(_is_action_condition, clause.get_preceding()[:1])) or UNDECIDED


def _may_state_result(candidate: Candidate) -> bool:
    """The clause may say what the listener gains or brings about: *dann sammeln Sie Punkte*."""
    clause, lemma = candidate.clause, candidate.verb.lemma
    previous = next(iter(clause.get_preceding()), None)
    has_request_signal = not lexicon.REQUEST_ADVERBS.isdisjoint(clause.keys[candidate.index :])
    if has_request_signal or (previous is not None and previous.keys[0] == "um"):
        return False
    if previous is not None and _is_action_condition(previous) and has_lemma(previous, lexicon.CONTROL_VERBS):
        return lemma not in lexicon.CAUTION_VERBS
    if lemma == "kommen" and candidate.is_after_imperative:
        return clause.has_any(lexicon.PREPOSITIONS)  # dann kommen Sie zum Bahnhof
    if clause.has_any(lexicon.BENEFIT_ADVERBS) or has_lemma(clause, lexicon.BENEFIT_VERBS):
        return lemma not in lexicon.INSTRUCTION_VERBS or lemma == "nutzen"
    return (
        clause.keys[0] in lexicon.STATEMENT_ADVERBS
        and not candidate.is_after_imperative
        and lemma not in lexicon.INSTRUCTION_VERBS
        and clause.sentence.terminator != "!"
    )


def _is_after_fronted_object(clause: Clause) -> bool:
    """*Was Sie säen, ernten Sie*; *Die Preise, die gelten, entnehmen Sie der Liste*."""
    first = clause.sentence.clauses[0]
    is_noun_phrase = first.keys[0] in lexicon.DETERMINERS and not get_finite_indices(first)
    return clause.index > 0 and (
        is_noun_phrase or (first.keys[0] == "was" and not first.has_any(lexicon.CONCESSIVE_WORDS))
    )


def _is_action_condition(clause: Clause) -> bool:
    """*wenn Sie online buchen*, but not *wenn Sie buchen möchten* or *wenn Sie fertig sind*."""
    verb = get_verbs(clause)[-1]
    return (
        clause.keys[0] in ("wenn", "falls", "sobald")
        and clause.get_key(1) == "sie"
        and verb is not None
        and verb.lemma not in lexicon.AUXILIARIES
        and verb.lemma not in lexicon.STATIVE_VERBS
        and verb.lemma not in lexicon.HABITUAL_VERBS
    )


def _is_after_fronted_clause(clause: Clause) -> bool:
    if not clause.index or clause.conjunction or clause.separator not in (",", ""):
        return False
    for earlier in clause.get_preceding():
        if is_subordinate(earlier) or earlier.keys[0] == "um":
            return True
        if not (earlier.conjunction or is_infinitive_clause(earlier)) and get_finite_indices(earlier):
            return earlier.keys[0] in lexicon.CONDITIONAL_VERB_FORMS or (
                not earlier.index
                and 0 in get_finite_indices(earlier)
                and (earlier.get_key(1) != "sie" or _is_condition(earlier))
            )
    return False


@define_decision(
    "de.imperative.stative",
    "an initial stative verb starts a question, except in an idiom",
    Example("Haben Sie etwas Geduld.", "informal", "Hab etwas Geduld."),
    Example("Kennen Sie das", "informal", "Kennst du das"),
)
def _check_stative_verb(candidate: Candidate) -> Ternary | None:
    lemma = candidate.verb.lemma
    if lemma not in lexicon.INTERROGATIVE_VERBS:
        return None
    source = candidate.source
    is_declared = candidate.clause.sentence.terminator in (".", "!") and not (
        source and source.has_question_to_listener
    )
    if (
        (
            lemma in ("sehen", "lieben", "fühlen", "wohnen")
            or (lemma == "verstehen" and "besser" in candidate.clause.keys)
        )
        and is_declared
        and not _is_condition(candidate.clause)
    ):
        following = candidate.clause.get_following()[:1]
        return len(candidate.clause.keys) > 2 or any(
            later.keys[0] in lexicon.QUESTION_WORDS for later in following
        )
    return candidate.is_idiom and not (lemma == "haben" and _is_condition(candidate.clause))


@define_decision(
    "de.imperative.werden",
    "werden is an imperative only as the full verb",
    Example("Werden Sie Mitglied!", "informal", "Werde Mitglied!"),
)
def _check_werden(candidate: Candidate) -> Ternary | None:
    if candidate.verb.lemma != "werden":
        return None
    return len(get_finite_indices(candidate.clause)) == 1 and get_verbs(candidate.clause)[-1] is None


@define_decision(
    "de.imperative.question-in-source",
    "the verb is not an imperative if the English is a question",
    Example("Kochen Sie gern", "informal", "Kochst du gern", "Do you like cooking"),
)
def _check_source_question(candidate: Candidate) -> Ternary | None:
    source = candidate.source
    # "Why don't you" and "Don't you dare" have the form of a question.
    is_urging = candidate.verb.lemma == "wagen" or "doch" in candidate.clause.keys
    if source is None or source.has_imperative or is_urging:
        return None
    return False if source.has_question_to_listener else None


@define_decision(
    "de.imperative.condition",
    "the initial verb of a condition without a conjunction is not an imperative",
    Example(
        "Kündigen Sie vorher, so entfällt die Gebühr.",
        "informal",
        "Kündigst du vorher, so entfällt die Gebühr.",
    ),
)
def _check_condition(candidate: Candidate) -> Ternary | None:
    clause, source = candidate.clause, candidate.source
    is_condition_in_source = (
        source is not None
        and "if" in source.words
        and len(source.sentences) == 1
        and not clause.index
        and any(later.separator == "," and not later.conjunction for later in clause.get_following()[:1])
        and all(_starts_main_clause(later) for later in clause.get_following()[:1])
        and not any(later.keys[0] in lexicon.CONDITION_OPENERS for later in clause.get_following())
    )
    return False if is_condition_in_source or _is_condition(clause) else None


def _starts_main_clause(clause: Clause) -> bool:
    """The clause starts with its verb, or with *so* or *dann* and its verb."""
    return int(clause.keys[0] in ("so", "dann")) in get_finite_indices(clause)


def _is_condition(clause: Clause) -> bool:
    """The next clause starts with the verb of a consequence: *Kommen Sie zu spät, verfällt die Karte*."""
    later = next(iter(clause.get_following()), None)
    if later is None or later.conjunction or later.separator != "," or not _starts_main_clause(later):
        return False
    verb = get_verbs(later)[0]
    if verb is None:
        return later.keys[0] == "so" and not is_zu_infinitive(later, len(later.keys) - 1)
    if clause.sentence.is_question or len(clause.tokens) < 3 or later.get_key(1) == "ich":
        return False
    if later.get_key(1) != "sie":
        has_subject = later.get_key(1) == "wir" or (
            verb.third_person
            and len(later.keys) > 2
            and not (verb.participle and later.keys[1] in lexicon.PREPOSITIONS)
        )
        return is_auxiliary(verb) or bool(has_subject and not verb.first_person)
    if clause.index or any(other.conjunction for other in clause.get_following()[1:2]):
        return False
    is_about_equipment = clause.keys[0] in ("nutzen", "verwenden", "benutzen") and clause.get_key(2) in (
        "ein",
        "eine",
        "einen",
    )
    return is_about_equipment or (verb.lemma in lexicon.RESULT_VERBS and clause.sentence.terminator != "!")


_IS_IMPERATIVE = DecisionChain(
    _check_conjunct,
    _check_explicit_form,
    _check_question,
    _check_bitte,
    _check_initial_phrase,
    _check_consequence,
    _check_stative_verb,
    _check_werden,
    _check_source_question,
    _check_condition,
)
