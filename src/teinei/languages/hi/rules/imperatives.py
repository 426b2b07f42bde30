"""Imperatives, and the subjunctives and infinitives that serve as requests."""

from itertools import pairwise

from teinei.english.analysis import SourceAnalysis
from teinei.english.word_cues import has_non_imperative_cue
from teinei.grammar.analysis import Scope
from teinei.grammar.clauses import Sentence
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.spelling import normalize_spelling
from teinei.languages.hi.morphology.verbs import Ending, is_stem, parse_verb
from teinei.languages.hi.syntax.clauses import HindiClause
from teinei.languages.hi.syntax.forms import Certainty, FormKind, HindiAnalysis, HindiForm, create_form
from teinei.languages.hi.syntax.subjects import (
    find_main_stem,
    find_verb_chain_start,
    has_plural_subject,
    is_relative_object,
    list_possible_subjects,
)
from teinei.types import Formality

_IMPERATIVE = Rule(
    "hi.imperative.address",
    "imperative",
    Example("दरवाज़ा खोलिए।", "informal", "दरवाज़ा खोलो।"),
    feature_name="imperative",
)
_POSSIBLE_IMPERATIVE = Rule(
    "hi.imperative.possible-infinitive",
    "may be an imperative",
    Example("मुझे फ़ोन करना।", "formal", is_unresolved=True),
)
_POSSIBLE_BARE_STEM = Rule(
    "hi.imperative.possible-bare-stem",
    "may be an imperative for तू",
    Example("तू चुप रह।", "formal", is_unresolved=True),
)
_MAX_SHORT_CLAUSE_LENGTH = 4


def create_imperative(clause: HindiClause, formality: Formality, subject: str = "") -> HindiForm:
    return create_form(_IMPERATIVE, FormKind.IMPERATIVE, clause, len(clause.keys) - 1, formality, subject)


def is_invitation(clause: HindiClause) -> bool:
    """After चलिए or आइए, a subjunctive means "let's"."""
    return (
        clause.keys[-1] in lexicon.INVITATIONS
        and all(
            key in lexicon.CONNECTIVES or key in ("अब", "अच्छा") or not key[0].isalpha()
            for key in clause.keys[:-1]
        )
        and clause.next_connective != "और"
    )


def report_bare_stem(analysis: HindiAnalysis, sentence: Sentence[HindiClause]) -> None:
    """The imperative of तू is the bare stem, which is often spelled like a noun."""
    clause = sentence.clauses[-1]
    if not clause.has_verb and is_stem(clause.keys[-1]):
        analysis.add_ambiguity(_POSSIBLE_BARE_STEM, clause.tokens[-1], Formality.INFORMAL, Scope.SEGMENT)


def report_coordinated_infinitives(analysis: HindiAnalysis, clause: HindiClause) -> None:
    """An infinitive before और may be an imperative like the final one: कल आना और किताब लाना."""
    for token, next_key in zip(clause.tokens, clause.keys[1:], strict=False):
        verb = parse_verb(token.text) if next_key in ("और", "फिर", ",") else None
        if verb and verb.ending is Ending.INFINITIVE and token.key not in lexicon.VERBAL_NOUNS:
            analysis.add_ambiguity(_POSSIBLE_IMPERATIVE, token, Formality.INFORMAL, Scope.SEGMENT)


def analyze_infinitive(analysis: HindiAnalysis, clause: HindiClause, source: SourceAnalysis | None) -> None:
    """An infinitive is a familiar deferred imperative (कल आना।), but also a heading or an action's name."""
    certainty = _IS_INFINITIVE_IMPERATIVE.find_value(clause, source)
    if certainty is None and analysis.markers:
        certainty = Certainty.POSSIBLE
    if certainty is Certainty.CERTAIN:
        analysis.add_form(create_imperative(clause, Formality.INFORMAL))
    elif certainty is Certainty.POSSIBLE:
        analysis.add_ambiguity(_POSSIBLE_IMPERATIVE, clause.tokens[-1], Formality.INFORMAL)


@define_decision(
    "hi.imperative.apology",
    "माफ़ करना in a short clause is an imperative",
    Example("माफ़ करना, देर हो गई।", "formal", "माफ़ कीजिएगा, देर हो गई।"),
)
def _match_apology(clause: HindiClause, source: SourceAnalysis | None) -> Certainty | None:
    is_apology = clause.keys[-2:] == ["माफ", "करना"] and len(clause.keys) <= _MAX_SHORT_CLAUSE_LENGTH
    return Certainty.CERTAIN if is_apology else None


@define_decision(
    "hi.imperative.infinitive-reminder",
    "ध्यान रखना or याद रखना before another clause is an imperative",
    Example("याद रखना कि कल छुट्टी है।", "formal", "याद रखिएगा कि कल छुट्टी है।"),
)
def _match_reminder(clause: HindiClause, source: SourceAnalysis | None) -> Certainty | None:
    is_reminder = (
        clause.penultimate_key in lexicon.REQUEST_CUES
        and clause.next_connective in ("कि", ",", "और")
        and not clause.is_subordinate
        and len(clause.keys) <= _MAX_SHORT_CLAUSE_LENGTH
    )
    return Certainty.CERTAIN if is_reminder else None


@define_decision(
    "hi.imperative.infinitive-in-series",
    "an infinitive that continues a familiar imperative is an imperative",
    Example("अभी घर जाओ, कल आना।", "formal", "अभी घर जाइए, कल आइए।"),
)
def _match_series(clause: HindiClause, source: SourceAnalysis | None) -> Certainty | None:
    return Certainty.CERTAIN if clause.follows_familiar_imperative else None


@define_decision(
    "hi.imperative.infinitive-label",
    "an infinitive is no imperative unless it ends a main clause and a declarative sentence",
    Example("फ़ाइल खोलना", "formal"),
)
def _exclude_label(clause: HindiClause, source: SourceAnalysis | None) -> Certainty | None:
    sentence = clause.sentence
    is_label = clause is not sentence.clauses[-1] or sentence.terminator in ("", "?") or clause.is_subordinate
    return Certainty.EXCLUDED if is_label else None


@define_decision(
    "hi.imperative.infinitive-statement",
    "an infinitive with नहीं or आपको, after a copula, or for an English statement is no imperative",
    Example("मुझे नहीं जाना।", "formal"),
    Example("उसका शौक है गाना गाना।", "formal"),
)
def _exclude_statement(clause: HindiClause, source: SourceAnalysis | None) -> Certainty | None:
    is_statement = (
        "नहीं" in clause.keys
        or "आपको" in clause.keys
        or (clause.index and not clause.connective)
        or (source and not source.has_imperative)
    )
    return Certainty.EXCLUDED if is_statement else None


@define_decision(
    "hi.imperative.infinitive-with-cue",
    "an infinitive after तो, or with a word such as ज़रूर, is an imperative",
    Example("कल ज़रूर आना।", "formal", "कल ज़रूर आइएगा।"),
)
def _match_request_cue(clause: HindiClause, source: SourceAnalysis | None) -> Certainty | None:
    return Certainty.CERTAIN if "तो" in clause.keys or clause.has_any(lexicon.REQUEST_CUES) else None


@define_decision(
    "hi.imperative.compound-infinitive",
    "the infinitive of a compound verb at the end of a full sentence is an imperative",
    Example("पहुँचकर फ़ोन कर देना।", "formal", "पहुँचकर फ़ोन कर दीजिएगा।"),
)
def _match_compound_verb(clause: HindiClause, source: SourceAnalysis | None) -> Certainty | None:
    is_compound = clause.keys[-1] in ("देना", "लेना", "जाना") and is_stem(clause.penultimate_key)
    return Certainty.CERTAIN if is_compound and clause.sentence.terminator in ("।", "!") else None


@define_decision(
    "hi.imperative.infinitive-by-source",
    "an infinitive for an English imperative is one if its clause is short or has मुझे or हमें",
    Example("मुझे फ़ोन करना।", "formal", "मुझे फ़ोन कीजिएगा।", source="Call me."),
)
def _classify_by_source(clause: HindiClause, source: SourceAnalysis | None) -> Certainty | None:
    is_personal = "मुझे" in clause.keys or "हमें" in clause.keys
    if source is None:
        return Certainty.POSSIBLE if is_personal or clause.sentence.terminator in ("।", "!") else None
    return Certainty.CERTAIN if is_personal or len(clause.keys) <= 3 else Certainty.POSSIBLE


_IS_INFINITIVE_IMPERATIVE = DecisionChain(
    _match_apology,
    _match_reminder,
    _exclude_label,
    _exclude_statement,
    _match_request_cue,
    _match_series,
    _match_compound_verb,
    _classify_by_source,
)


def is_subjunctive_request(clause: HindiClause, source: SourceAnalysis | None) -> bool:
    """करें is "please do", but also "shall we do" and "that they do"."""
    return bool(_IS_SUBJUNCTIVE_REQUEST.find_value(clause, source))


@define_decision(
    "hi.imperative.please",
    "a subjunctive with कृपया is a request",
    Example("कृपया यहाँ बैठें।", "informal", "कृपया यहाँ बैठो।"),
)
def _match_please(clause: HindiClause, source: SourceAnalysis | None) -> bool | None:
    return "कृपया" in clause.keys or None


@define_decision(
    "hi.imperative.non-volitional-or-subordinate",
    "a non-volitional or subordinate subjunctive is no request",
    Example("शायद वे कल आएँ।", "informal"),
)
def _exclude_non_volitional_or_subordinate(clause: HindiClause, source: SourceAnalysis | None) -> bool | None:
    return False if not _is_volitional(clause) or clause.is_subordinate else None


def _is_volitional(clause: HindiClause) -> bool:
    """पाना is "get", which has an imperative, unless it follows a verb: जा पाएँ."""
    stem = normalize_spelling(clause.verb.stem) if clause.verb else "हो"
    if stem != "पा":
        return stem not in lexicon.INVOLUNTARY
    previous_key = clause.get_key(len(clause.keys) - 2 - (clause.penultimate_key in ("न", "नहीं")))
    return not is_stem(previous_key) or previous_key in lexicon.OBJECTS_LIKE_STEMS


@define_decision(
    "hi.imperative.embedded-request",
    "a subjunctive after अनुरोध है कि and the like is a request, unless it is made of a third person",
    Example("आपसे अनुरोध है कि समय पर पहुँचें।", "informal", "तुमसे अनुरोध है कि समय पर पहुँचो।"),
)
def _match_embedded_request(clause: HindiClause, source: SourceAnalysis | None) -> bool | None:
    for current, previous in pairwise([clause, *clause.get_preceding()]):
        if (
            not _is_volitional(current)
            or has_plural_subject(current)
            or current.has_any(lexicon.THIRD_PERSON_SUBJECTS)
        ):
            return None
        if current.connective == "कि":
            # With करना, the object is the second word before the verb.
            has_subject = len(list_possible_subjects(current)) > (
                find_main_stem(current) == "कर" and not current.has_reflexive
            )
            return (
                _is_request_to_listener(previous) and (not has_subject or previous.has_any({"आपसे", "कोशिश"}))
            ) or None
        if current.connective not in ("और", "या", "तथा", ",") or previous.ending is not Ending.SUBJUNCTIVE:
            return None
    return None


def _is_request_to_listener(clause: HindiClause) -> bool:
    if clause.has_any({"कोशिश", "याद"}) and clause.ending in (Ending.SUBJUNCTIVE, Ending.POLITE):
        return True
    has_third_person = clause.has_any(lexicon.THIRD_PERSON_PARTICIPANTS)
    return clause.has_any(lexicon.REQUEST_NOUNS) and (
        "आपसे" in clause.keys or "आपको" in clause.keys or "आप" in clause.keys or not has_third_person
    )


@define_decision(
    "hi.imperative.listener-as-recipient",
    "a subjunctive directly after its recipient आपको has the speaker as its subject",
    Example("आपको बता दें कि कल छुट्टी है।", "informal", "तुम्हें बता दें कि कल छुट्टी है।"),
)
def _exclude_listener_as_recipient(clause: HindiClause, source: SourceAnalysis | None) -> bool | None:
    index = find_verb_chain_start(clause) - 1
    index -= clause.get_key(index) in ("यह", "याद")
    is_recipient = clause.get_key(index) in ("आपको", "तुम्हें") and not clause.has_any(lexicon.REFLEXIVES)
    return False if is_recipient else None


@define_decision(
    "hi.imperative.concession",
    "a subjunctive that is repeated after या न states a concession",
    Example("वे आएँ या न आएँ।", "informal"),
)
def _exclude_concession(clause: HindiClause, source: SourceAnalysis | None) -> bool | None:
    is_concession = any(
        other.keys[:2] == ["या", "न"] and other.keys[-1] == neighbour.keys[-1]
        for neighbour, other in pairwise([*clause.get_preceding()[:1], clause, *clause.get_following()[:1]])
    )
    return False if is_concession else None


@define_decision(
    "hi.imperative.question-or-condition",
    "a subjunctive in a question, or before तो, is no request",
    Example("अब क्या करें?", "informal"),
)
def _exclude_question_or_condition(clause: HindiClause, source: SourceAnalysis | None) -> bool | None:
    introduces_question = clause.next_connective == "कि" or any(
        following.has_verb
        and (following.has_any(lexicon.QUESTION_WORDS) or following.ending is not Ending.SUBJUNCTIVE)
        for following in clause.get_following()[:1]
    )
    is_question = (clause.sentence.is_question and not introduces_question) or clause.has_any(
        lexicon.QUESTION_WORDS
    )
    return False if is_question or clause.next_connective == "तो" else None


@define_decision(
    "hi.imperative.continued-wish",
    "a subjunctive that continues a wish, a purpose or an expectation is no request",
    Example("हम चाहते हैं कि वे आएँ और खाना खाएँ।", "informal"),
)
def _exclude_continued_wish(clause: HindiClause, source: SourceAnalysis | None) -> bool | None:
    for current, previous in pairwise([clause, *clause.get_preceding()]):
        if previous.ending is not Ending.SUBJUNCTIVE:
            is_expectation = (
                previous.keys[-2:] in lexicon.EXPECTATIONS and len(previous.keys) <= _MAX_SHORT_CLAUSE_LENGTH
            )
            return False if is_expectation and current.connective in ("", ",") else None
        if current.connective not in ("और", "या", ",") or "आप" in previous.keys:
            return None
        if previous.connective in ("कि", "ताकि", "जिससे") or has_plural_subject(previous):
            return False
    return None


@define_decision(
    "hi.imperative.misspelt-perfective",
    "a subjunctive that is coordinated with a past tense is a misspelt perfective: पहुँचें for पहुँचे",
    Example("मेहमान कल पहुँचें और उन्होंने खाना खाया।", "informal"),
)
def _exclude_misspelt_perfective(clause: HindiClause, source: SourceAnalysis | None) -> bool | None:
    is_past = any(
        other.connective == "और"
        and find_main_stem(other) != "हो"  # बटन दबाएँ और हो गया
        and (other.ending is Ending.PARTICIPLE or other.keys[-1] in lexicon.PAST_FORMS)
        for other in clause.get_following()[:1]
    )
    return False if is_past else None


@define_decision(
    "hi.imperative.subjunctive-by-source",
    "a subjunctive is a request if its source is an imperative, and none if it is a proposal or a modal",
    Example("भाषा चुनें।", "informal", "भाषा चुनो।", source="Choose a language."),
    Example("खाना खाएँ।", "informal", source="Let's eat."),
)
def _classify_subjunctive_by_source(clause: HindiClause, source: SourceAnalysis | None) -> bool | None:
    if source is None:
        return None
    if source.has_imperative:
        return is_relative_object(clause) or not clause.has_any({"वे", "हम"})
    return False if not source.has_second_person and has_non_imperative_cue(source) else None


@define_decision(
    "hi.imperative.subjectless-subjunctive",
    "any other subjunctive is a request unless it has a plural subject",
    Example("सेटिंग खोलें।", "informal", "सेटिंग खोलो।"),
)
def _classify_subjunctive_by_subject(clause: HindiClause, source: SourceAnalysis | None) -> bool:
    return not has_plural_subject(clause)


_IS_SUBJUNCTIVE_REQUEST = DecisionChain(
    _match_please,
    _match_embedded_request,
    _exclude_listener_as_recipient,
    _exclude_concession,
    _exclude_non_volitional_or_subordinate,
    _exclude_question_or_condition,
    _exclude_continued_wish,
    _exclude_misspelt_perfective,
    _classify_subjunctive_by_source,
    _classify_subjunctive_by_subject,
)
