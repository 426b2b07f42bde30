"""An imperative is often also a noun or an adjective: *Teile das Bild*, but *Teile der Stadt*."""

from teinei.grammar.clauses import Clause
from teinei.grammar.decisions import UNDECIDED, Ternary, define_decision
from teinei.grammar.rule import Example
from teinei.languages.de import lexicon
from teinei.languages.de.rules.imperatives.candidate import Candidate
from teinei.languages.de.syntax import (
    get_finite_indices,
    get_verb,
    get_verbs,
    is_auxiliary,
    is_before_coordinated_infinitive,
    is_before_noun,
    is_infinitive_clause,
)


@define_decision(
    "de.imperative.capitalized-noun",
    "a word with the capital of a noun is not an imperative",
    Example("Titel, Suche und Filter", "formal"),
)
def check_capital(candidate: Candidate) -> Ternary | None:
    clause, index, token = candidate.clause, candidate.index, candidate.token
    if not token.text[0].isupper():
        return None
    may_be_request = candidate.next_key in lexicon.OBJECT_STARTS or (
        token.key in ("sichere", "leere") and clause.sentence.terminator in (".", "!")
    )
    is_nominal = get_verbs(clause)[index] is None and (index > 0 or not may_be_request)
    is_line_start = candidate.discourse.input.text[token.start - 1] == "\n"
    is_mid_sentence = not (token.text.isupper() or is_line_start) and (
        clause.conjunction or clause.separator == ","
    )
    is_gloss = clause.index and clause.separator == "(" and len(clause.tokens) == 1
    return False if is_nominal or is_mid_sentence or is_gloss else None


@define_decision(
    "de.imperative.other-finite-verb",
    "the first word is a noun if the clause has another finite verb or an infinitive",
    Example("Suche erneut starten", "formal"),
)
def check_other_finite_verb(candidate: Candidate) -> Ternary | None:
    clause, index = candidate.clause, candidate.index
    takes_infinitive = candidate.verb.lemma in lexicon.BARE_INFINITIVE_VERBS
    for other_index in get_finite_indices(clause):
        if other_index <= index or "um" in clause.keys[index:other_index]:
            continue
        if _is_subject_of(candidate, other_index):
            return False
        if _is_certain_verb(candidate):
            return None  # The other verb is in a name: *Klicke auf Konto löschen*.
        other = get_verb(clause, other_index)
        if not (takes_infinitive and other.du_form) and not (other.participle and other_index > index + 2):
            is_attribute = other.adjective or clause.keys[other_index - 1] in lexicon.DETERMINERS
            return False if other.du_form or not is_attribute else None
    return None


def _is_subject_of(candidate: Candidate, verb_index: int) -> bool:
    """The candidate is a name or a rare noun: *Zinke behauptete*, *Rufe nach Reformen werden laut*."""
    clause, verb = candidate.clause, get_verb(candidate.clause, verb_index)
    if candidate.verb.lemma in lexicon.USER_ACTION_VERBS:
        return False
    if verb_index == candidate.index + 1:
        return bool(verb.third_person and not verb.participle) or (
            is_auxiliary(verb) and candidate.token.text.istitle()
        )
    is_second = is_auxiliary(verb) and verb_index < len(clause.keys) - 1
    return is_second and candidate.next_key in lexicon.PREPOSITIONS and candidate.token.text.istitle()


def _is_certain_verb(candidate: Candidate) -> bool:
    lemma, key = candidate.verb.lemma, candidate.token.key
    if lemma in lexicon.FIRST_PERSON_VERBS and not candidate.is_after_imperative:
        return lemma == "finden" and candidate.is_idiom
    if lemma != "sein" and (candidate.can_be_noun or candidate.verb.adjective):
        is_before_particle = candidate.is_after_imperative and candidate.clause.keys[-1] in lexicon.PARTICLES
        return is_before_particle or candidate.next_key in lexicon.OBJECT_OPENERS
    return (
        key.endswith(("e", "sei"))
        or key in lexicon.STEM_CHANGED_IMPERATIVES
        or lemma in lexicon.SHORT_IMPERATIVES
    )


@define_decision(
    "de.imperative.unambiguous-form",
    "a form that is neither the first person nor a noun is an imperative",
    Example("Gib den Code ein.", "formal", "Geben Sie den Code ein."),
)
def check_unambiguous_form(candidate: Candidate) -> Ternary | None:
    if candidate.verb.first_person or candidate.can_be_nominal:
        return None
    if candidate.can_be_noun and candidate.token.key.endswith(("t", "d")):
        return False  # a noun in lower-case text, since such an imperative takes -e
    return (
        candidate.token.key in lexicon.STEM_CHANGED_IMPERATIVES
        or bool(candidate.next_key)
        or (
            (candidate.token.text.islower() or candidate.clause.sentence.terminator == "!")
            and candidate.clause.sentence.terminator in (".", "!")
            and not candidate.clause.get_following()
        )
        or candidate.verb.lemma in lexicon.SHORT_IMPERATIVES
    )


@define_decision(
    "de.imperative.single-word",
    "a single word is an imperative before its complement clause or as an exclamation",
    Example("Prüfe, ob das Kabel steckt.", "formal", "Prüfen Sie, ob das Kabel steckt."),
)
def check_single_word(candidate: Candidate) -> Ternary | None:
    if candidate.next_key:
        return None
    if (
        candidate.can_be_noun
        and not candidate.token.key.endswith("e")
        and candidate.verb.lemma not in lexicon.SHORT_IMPERATIVES
    ):
        return False
    clause, lemma, is_verb = candidate.clause, candidate.verb.lemma, not candidate.can_be_nominal
    following, terminator = clause.get_following()[:1], clause.sentence.terminator
    is_before_infinitive = any(
        is_infinitive_clause(later) or is_before_coordinated_infinitive(later) for later in following
    )
    if is_before_infinitive or any(later.keys[0] in lexicon.SUBORDINATORS for later in following):
        is_instruction = lemma in lexicon.INSTRUCTION_VERBS or candidate.discourse.has_informal_address
        return is_verb or candidate.has_source_imperative or is_instruction
    if following or "!" in terminator:
        return is_verb or lemma in lexicon.ATTENTION_VERBS or any(map(_starts_with_imperative, following))
    is_attention_call = terminator in (".", ":") and (
        lemma in lexicon.ATTENTION_VERBS or lemma in lexicon.USER_ACTION_VERBS
    )
    return is_verb and (candidate.has_source_imperative or is_attention_call)


@define_decision(
    "de.imperative.noun-with-state",
    "a possible noun with only a state after it is a status line",
    Example("Suche nicht möglich.", "formal"),
    Example("Sperre aus", "formal"),
)
def check_state(candidate: Candidate) -> Ternary | None:
    clause = candidate.clause
    if not candidate.can_be_noun or not candidate.next_key or candidate.next_key in lexicon.OBJECT_OPENERS:
        return None
    last_verb = get_verbs(clause)[-1]
    if clause.keys[-1] in lexicon.STATE_ADJECTIVES or (last_verb is not None and last_verb.participle):
        return False
    is_toggle_label = (
        len(clause.sentence.clauses) == 1
        and len(clause.keys) == 2
        and clause.sentence.terminator in ("", ":")
    )
    return (
        False
        if is_toggle_label
        and candidate.next_key in lexicon.PARTICLES
        and candidate.verb.lemma not in lexicon.SHORT_IMPERATIVES
        else None
    )


@define_decision(
    "de.imperative.before-object",
    "a word before an object or an adverb, or with a separable particle, is a verb",
    Example("Teile das Bild.", "formal", "Teilen Sie das Bild."),
)
def check_object(candidate: Candidate) -> Ternary | None:
    keys, start, next_key = candidate.clause.keys, candidate.index + 1, candidate.next_key
    end = keys.index("um", start) if "um" in keys[start:] else len(keys)
    return (
        next_key in lexicon.OBJECT_STARTS
        or next_key.startswith("folgende")
        or keys[end - 1] in lexicon.PARTICLES
        or None
    )


@define_decision(
    "de.imperative.noun-homograph",
    "a possible noun is an imperative only as a common instruction or if the English has one",
    Example("Teile der Stadt", "formal"),
    Example("Suche nach Bildern.", "formal", "Suchen Sie nach Bildern.", "Search for images."),
)
def check_noun_homograph(candidate: Candidate) -> Ternary | None:
    if not candidate.can_be_nominal:
        return None
    lemma, key, next_key = candidate.verb.lemma, candidate.token.key, candidate.next_key
    is_common = (
        lemma in lexicon.USER_ACTION_VERBS
        or lemma in lexicon.SHORT_IMPERATIVES
        or (lemma in lexicon.INSTRUCTION_VERBS and key.endswith("e"))
    )
    if is_common and next_key in lexicon.PREPOSITIONS and key not in lexicon.LABEL_NOUNS:
        return True
    if next_key in lexicon.GENITIVE_DETERMINERS:
        return (
            lemma == "folgen"
            and next_key == "der"
            and (candidate.clause.sentence.terminator in (".", "!") or candidate.has_source_imperative)
        )
    # After t or d an imperative takes -e, so *Test erfolgreich* is a noun whatever its English is.
    if key.endswith(("t", "d")):
        return False
    has_usual_form = key.endswith("e") or lemma in lexicon.SHORT_IMPERATIVES
    if candidate.is_full_sentence and candidate.has_source_imperative:
        return has_usual_form or next_key not in lexicon.PREPOSITIONS
    if candidate.verb.adjective and is_before_noun(candidate.clause, candidate.index):
        return candidate.clause.has_any(lexicon.MANNER_ADVERBS) and UNDECIDED  # Sichere Fotos automatisch.
    return has_usual_form and _is_verbless_request(candidate)


def _is_verbless_request(candidate: Candidate) -> Ternary:
    """As a noun, the candidate would leave a sentence without a verb: *Teile Fotos mit Freunden.*"""
    clause = candidate.clause
    following = clause.get_following()
    if any(
        later.conjunction and 0 not in get_finite_indices(later) and get_finite_indices(later)
        for later in following[:1]
    ):
        return False  # Teile von Köln und Bonn sind gesperrt.
    is_before_object = is_before_noun(clause, candidate.index) and candidate.next_key[0].isalpha()
    has_address = any(other.has_any(lexicon.INFORMAL_WORDS) for other in (clause, *following))
    if is_before_object and has_address:
        return True
    if clause.sentence.terminator not in (".", "!"):
        return False
    is_among_requests = any(map(_starts_with_imperative, following))
    return is_before_object or is_among_requests or UNDECIDED


def _starts_with_imperative(clause: Clause) -> bool:
    verb = get_verbs(clause)[0]
    return (
        verb is not None
        and bool(verb.sie_imperative)
        and not verb.adjective
        and clause.tokens[0].text.islower()
    )


@define_decision(
    "de.imperative.list-item",
    "a word in a list of nouns or adjectives is not an imperative, although it follows one",
    Example(
        "Wähle alte CDs, neue DVDs und leere Hüllen.",
        "formal",
        "Wählen Sie alte CDs, neue DVDs und leere Hüllen.",
    ),
)
def check_list_item(candidate: Candidate) -> Ternary | None:
    clause, token = candidate.clause, candidate.token
    if not clause.index or not token.text.islower():
        return None
    if candidate.discourse.input.text[token.start - 2 : token.start] == " -":
        return False  # Fensterecke oder -kante
    previous = clause.get_preceding()[0]
    if len(clause.keys) == 1 and clause.separator == "," and len(previous.keys) == 1:
        return False if _is_modifier(previous, 0) else None
    if not candidate.verb.adjective or not is_before_noun(clause, candidate.index):
        return None
    adjective_indices = [
        index
        for index, key in enumerate(previous.keys)
        if key.endswith("e") and _is_modifier(previous, index)
    ]
    if len(previous.keys) - 1 in adjective_indices:
        return False  # eine einzige, schnelle App
    if token.key not in lexicon.COMMON_ADJECTIVES:
        return None
    return UNDECIDED if candidate.is_after_imperative and not adjective_indices else False


def _is_modifier(clause: Clause, index: int) -> bool:
    """The token is in lower case, and neither a verb nor a function word."""
    return (
        clause.tokens[index].text.islower()
        and clause.keys[index] not in lexicon.FUNCTION_WORDS
        and not get_verbs(clause)[index]
    )


@define_decision(
    "de.imperative.identifier",
    "a word that is attached to an operator or a bracket is the name of a key or a function",
    Example("Hier hilft fork(), clone() oder exec().", "formal"),
)
def check_identifier(candidate: Candidate) -> Ternary | None:
    is_attached = candidate.discourse.input.text.startswith(("(", "+", "="), candidate.token.end)
    return False if is_attached else None
