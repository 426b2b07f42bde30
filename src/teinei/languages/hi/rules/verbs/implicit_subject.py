"""Whether a verb that could agree with आप or तुम does so, when its sentence gives it no such subject.

Each verb is address, or is explained by a rule, or is reported.
"""

from typing import NamedTuple

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import has_other_plural_subject, has_repeated_you
from teinei.english.pronoun_roles import find_you_roles
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.verbs import (
    IMPERATIVE_ENDINGS,
    POLITE_IMPERATIVE_ENDINGS,
    Ending,
    is_participle,
)
from teinei.languages.hi.rules.imperatives import is_invitation
from teinei.languages.hi.rules.verbs.agreement import create_agreeing_verb
from teinei.languages.hi.syntax.clauses import HindiClause
from teinei.languages.hi.syntax.forms import Certainty, HindiAnalysis, HindiForm
from teinei.languages.hi.syntax.subjects import (
    can_agree,
    find_main_stem,
    find_modal_stem,
    has_only_predicate,
    has_other_subject,
    is_intransitive,
    list_possible_subjects,
)
from teinei.types import Formality

_UNEXPLAINED_VERB = Rule(
    "hi.verb.unexplained-agreement",
    "has no subject, and may be about the listener",
    Example("जितना खेलेंगे, उतना जीतेंगे।", "informal", is_unresolved=True),
)
# With no other sign of address, a statement is about a third person unless it is this short.
_MAX_ISOLATED_CLAUSE_LENGTH = 5
_PLURAL_ENDINGS = (Ending.FUTURE_PLURAL, Ending.SUBJUNCTIVE)


class _Context(NamedTuple):
    analysis: HindiAnalysis
    clause: HindiClause
    source: SourceAnalysis | None
    nouns: list[str]
    """The words that may be the subject of `clause`."""
    follows_listener: bool
    """The previous verb of the sentence addresses the listener."""

    @property
    def is_question(self) -> bool:
        return self.clause.sentence.is_question and not self.clause.is_subordinate

    @property
    def has_predicate_noun(self) -> bool:
        """The nouns may be the predicate of an omitted subject: समझदार हो, दुबले हो गए हैं."""
        clause = self.clause
        if has_only_predicate(clause):
            return True
        return clause.keys[-1] == "हो" and (
            self.nouns == [clause.penultimate_key] or self.follows_listener or clause.penultimate_key == "गए"
        )


def analyze_implicit_subject(
    analysis: HindiAnalysis, clause: HindiClause, previous_form: HindiForm | None
) -> HindiForm | None:
    """Add the verb of `clause` to `analysis` as a form or an ambiguity. Returns it if it is address."""
    is_familiar = clause.keys[-1] == "हो"
    if not (is_familiar or _is_plural(clause)):
        return None
    token = clause.tokens[-1]
    source = analysis.input.get_source_at(token.start)
    can_be_certain = source or is_familiar or clause.sentence.is_question or find_modal_stem(clause) == "चाह"
    if not (can_be_certain or analysis.input.needs_ambiguities):
        return None
    if not (analysis.markers or source or clause.sentence.is_question or _can_address_alone(clause)):
        return None
    formality = Formality.INFORMAL if is_familiar else Formality.FORMAL
    context = _Context(analysis, clause, source, list_possible_subjects(clause), previous_form is not None)
    certainty = _IS_LISTENER.find_value(context)
    if certainty is Certainty.CERTAIN:
        form = create_agreeing_verb(clause, formality, "तुम" if is_familiar else "आप")
        analysis.add_form(form)
        return form
    if certainty is not Certainty.EXCLUDED:
        analysis.add_ambiguity(_UNEXPLAINED_VERB, token, formality)
    return None


def _can_address_alone(clause: HindiClause) -> bool:
    """A statement that may be address although nothing else in the text is."""
    if _is_condition_of_request(clause) or _is_permission(clause):
        return True
    if len(clause.keys) > _MAX_ISOLATED_CLAUSE_LENGTH:
        return clause.penultimate_key in ("चाहते", "चाहती") or clause.keys[-1] in ("पाएंगे", "सकेंगे")
    return (
        clause.keys[-1] == "हो" or clause.ending is Ending.FUTURE_PLURAL or find_modal_stem(clause) == "चाह"
    )


def _is_condition_of_request(clause: HindiClause) -> bool:
    """अगर सहमत हैं, तो हस्ताक्षर करें."""
    return clause.has_any({"अगर", "यदि", "जब"}) and any(
        following.ending in IMPERATIVE_ENDINGS or _is_permission(following)
        for following in clause.get_following()[:1]
    )


def _is_permission(clause: HindiClause) -> bool:
    """A masculine plural "can" with an active transitive verb, which often omits आप: भाषा बदल सकते हैं."""
    return (
        clause.penultimate_key in ("सकते", "पाते") or clause.keys[-1] in ("सकें", "पाएं")
    ) and not is_intransitive(clause)


def _is_plural(clause: HindiClause) -> bool:
    return clause.keys[-1] == "हैं" or clause.ending in _PLURAL_ENDINGS


def _has_plural_antecedent(context: _Context) -> bool:
    """The nearest plural verb or third-person pronoun, here or in the previous sentence, is not address."""
    clause, previous_sentence = context.clause, context.clause.sentence.previous
    if context.follows_listener and not clause.has_any(lexicon.RELATIVES):
        return False
    for earlier in [
        *clause.get_preceding(),
        *(previous_sentence.clauses[:-4:-1] if previous_sentence else ()),
    ]:
        # The subject of a purpose may be either participant: हमने आपको लिंक भेजा है ताकि…
        if earlier.has_any(lexicon.LISTENER_ARGUMENTS) and (
            clause.connective == "ताकि" or not earlier.has_any(lexicon.THIRD_PERSON_PLURALS)
        ):
            return False
        if context.analysis.has_address_verb(earlier):
            return False
        if (
            _is_plural(earlier)
            or earlier.keys[-1] in ("थे", "थीं")
            or earlier.has_any(lexicon.THIRD_PERSON_PLURALS)
        ):
            return True
    return False


@define_decision(
    "hi.verb.indicative-ho",
    "हो is the indicative of तुम after क्योंकि, and after नहीं in a main clause",
    Example("अभी सदस्य नहीं हो।", "formal", "अभी सदस्य नहीं हैं।"),
)
def _match_indicative_ho(context: _Context) -> Certainty | None:
    clause = context.clause
    if clause.keys[-1] != "हो" or clause.has_any(lexicon.THIRD_PERSON_SUBJECTS):
        return None
    is_negated = (
        clause.penultimate_key == "नहीं" and not clause.is_subordinate and clause.next_connective != "तो"
    )
    is_negated = is_negated and (context.follows_listener or len(context.nouns) <= 1)
    is_causal = clause.connective == "क्योंकि" and context.follows_listener
    return Certainty.CERTAIN if (is_negated or is_causal) and can_agree(clause, "तुम") else None


@define_decision(
    "hi.verb.role-question",
    "a yes-no question with only a role noun and the copula is about the listener",
    Example("पहले से सदस्य हैं?", "informal", "पहले से सदस्य हो?"),
)
def _match_role_question(context: _Context) -> Certainty | None:
    clause = context.clause
    is_role_question = (
        context.is_question
        and clause.verb is None
        and clause.penultimate_key in lexicon.POSSIBLE_OBJECTS
        and set(clause.keys[:-2]) <= lexicon.BEFORE_ROLE_NOUN
    )
    return Certainty.CERTAIN if is_role_question else None


@define_decision(
    "hi.verb.role-condition",
    "the condition of a request is about the listener if it has only a role or a personal predicate",
    Example("अगर सहमत हैं, तो आगे बढ़ें।", "informal", "अगर सहमत हो, तो आगे बढ़ो।"),
    Example("अगर नए सदस्य हो, तो फ़ॉर्म भरो।", "formal", "अगर नए सदस्य हैं, तो फ़ॉर्म भरिए।"),
)
def _match_role_condition(context: _Context) -> Certainty | None:
    clause = context.clause
    is_role_condition = (
        _is_condition_of_request(clause)
        and clause.verb is None
        and clause.penultimate_key in lexicon.LISTENER_ROLES
        and set(clause.keys[1:-2]) <= lexicon.BEFORE_ROLE_NOUN
        and not _has_plural_antecedent(context)
    )
    return Certainty.CERTAIN if is_role_condition else None


@define_decision(
    "hi.verb.own-subject",
    "the verb agrees with a pronoun, a plural noun, the noun of a stative verb, or its object",
    Example("आपके पार्सल कल भेजे जाएँगे।", "informal", "तुम्हारे पार्सल कल भेजे जाएँगे।"),
    Example("टिकट कहाँ मिलेंगे?", "informal", source="Where do you get tickets?", is_unresolved=True),
)
def _exclude_own_subject(context: _Context) -> Certainty | None:
    clause = context.clause
    stem = find_main_stem(clause)
    is_stative = stem in lexicon.INTRANSITIVE and stem not in lexicon.AGENTIVE_INTRANSITIVE
    has_subject = (
        (is_stative and context.nouns and not context.has_predicate_noun)
        or clause.has_any(lexicon.THIRD_PERSON_SUBJECTS)
        or ("कोई" in clause.keys and clause.keys[-1] == "हो")
        or (clause.has_any(lexicon.PRONOUN_FORMALITY.keys()) and not has_only_predicate(clause))
        or has_other_subject(clause)
    )
    return Certainty.EXCLUDED if has_subject else None


@define_decision(
    "hi.verb.impersonal-ho",
    "हो is impersonal in a wish, after a singular participle, and in a condition with no personal predicate",
    Example("ठीक हो तो फ़ोन करो।", "formal", "ठीक हो तो फ़ोन कीजिए।"),
)
def _exclude_impersonal_ho(context: _Context) -> Certainty | None:
    clause = context.clause
    if clause.keys[-1] != "हो":
        return None
    key = clause.penultimate_key
    is_personal = key in lexicon.PERSONAL_PREDICATES or (is_participle(key) and key.endswith(("े", "ए")))
    is_dependent = (
        clause.is_subordinate or clause.next_connective in ("तो", "या") or clause.connective == "या"
    )
    is_open_state = key == "तैयार" and _is_condition_of_request(clause) and not context.nouns
    is_impersonal = (
        not can_agree(clause, "तुम")
        or clause.has_any(lexicon.WISHES)
        or key in ("", "न", "ना", ",")
        or (is_dependent and (not is_personal or key in lexicon.STATES) and not is_open_state)
    )
    return Certainty.EXCLUDED if is_impersonal else None


@define_decision(
    "hi.verb.plural-predicate",
    "हो after a plural participle or a personal predicate agrees with तुम",
    Example("बहुत थके हो।", "formal", "बहुत थके हैं।"),
)
def _match_plural_predicate(context: _Context) -> Certainty | None:
    clause = context.clause
    if clause.keys[-1] != "हो":
        return None
    key = clause.get_key(len(clause.keys) - 2 - (clause.penultimate_key in lexicon.CHAIN_PARTICLES))
    if key in lexicon.STATES and _is_condition_of_request(clause):
        return Certainty.POSSIBLE  # जब तैयार हो is also "when it is ready"
    is_personal = key in lexicon.PERSONAL_PREDICATES or (
        is_participle(key) and not key.endswith("ा") and not (context.nouns and clause.is_feminine)
    )
    is_personal = is_personal or (context.is_question and context.nouns == [key])  # डॉक्टर हो?
    return Certainty.CERTAIN if is_personal and not (context.nouns and clause.is_subordinate) else None


@define_decision(
    "hi.verb.listener-wish",
    "चाहना with no subject is about the listener in a question, a condition or a relative clause",
    Example("चाहें तो रुक सकते हैं।", "informal", "चाहो तो रुक सकते हो।"),
    Example("जिसे हटाना चाहते हैं, उसे चुनें।", "informal", "जिसे हटाना चाहते हो, उसे चुनो।"),
)
def _match_wish(context: _Context) -> Certainty | None:
    clause, source = context.clause, context.source
    if find_modal_stem(clause) != "चाह" or (
        source and has_other_plural_subject(source) and not source.has_second_person
    ):
        return None
    if context.is_question:
        return Certainty.CERTAIN
    is_dependent = clause.is_subordinate or clause.next_connective == "तो"
    is_relative_subject = "जो" in clause.keys and clause.ending is not Ending.SUBJUNCTIVE
    return (
        Certainty.CERTAIN
        if is_dependent and not is_relative_subject and not _has_plural_antecedent(context)
        else None
    )


@define_decision(
    "hi.verb.deliberative",
    "a subjunctive in a question, a generic condition or a proposal has the speaker as its subject",
    Example("फ़ाइल हटाएँ?", "informal"),
)
def _exclude_deliberative(context: _Context) -> Certainty | None:
    clause = context.clause
    is_deliberative = clause.ending is Ending.SUBJUNCTIVE and (
        clause.sentence.is_question
        or clause.has_any(lexicon.QUESTION_WORDS)
        or clause.next_connective == "तो"
        or any(map(is_invitation, clause.get_preceding()))
    )
    return Certainty.EXCLUDED if is_deliberative else None


@define_decision(
    "hi.verb.subject-from-source",
    "the verb is address if the English has a subject “you” that no pronoun translates, and else is not",
    Example("चाय लेंगे?", "informal", "चाय लोगे?", source="Will you have tea?"),
    Example("कल आएँगे।", "informal", source="They will come tomorrow."),
)
def _classify_by_source(context: _Context) -> Certainty | None:
    clause, source = context.clause, context.source
    if source is None:
        return None
    # With हमें as its object, the verb does not translate an English "we".
    has_other_subject_in_source = has_other_plural_subject(source) and "हमें" not in clause.keys
    if not find_you_roles(source).is_subject:
        # An English question may omit its subject: "Forgot the password?"
        is_elliptical = context.is_question and not has_other_subject_in_source
        return None if is_elliptical else Certainty.EXCLUDED
    has_pronoun = any(
        other.has_any(lexicon.LISTENER_ARGUMENTS) for other in clause.get_preceding() + clause.get_following()
    )
    if has_other_subject_in_source or (has_pronoun and not has_repeated_you(source)):
        return None
    is_third_person = "जो" in clause.keys or len(context.nouns) > 1 or clause.keys[-1] == "हो"
    if is_third_person or _has_plural_antecedent(context):
        return None
    return Certainty.POSSIBLE if context.nouns and not context.is_question else Certainty.CERTAIN


@define_decision(
    "hi.verb.third-person-topic",
    "the verb continues an earlier plural or respectful subject, or has जो as its subject",
    Example("दादाजी गाँव में हैं। क्या करते हैं?", "informal"),
)
def _exclude_third_person_topic(context: _Context) -> Certainty | None:
    return Certainty.EXCLUDED if "जो" in context.clause.keys or _has_plural_antecedent(context) else None


@define_decision(
    "hi.verb.question-to-listener",
    "a question with no subject about a state, or an ongoing or completed action, is about the listener",
    Example("पासवर्ड भूल गए हैं?", "informal", "पासवर्ड भूल गए हो?"),
)
def _match_question(context: _Context) -> Certainty | None:
    clause = context.clause
    key = clause.penultimate_key
    is_personal = key in lexicon.PERSONAL_PREDICATES or (
        is_participle(key) and not key.endswith(("ते", "ती", "तीं", "ने"))
    )
    is_address = context.is_question and clause.verb is None and is_personal and not context.nouns
    return Certainty.CERTAIN if is_address else None


@define_decision(
    "hi.verb.noun-subject",
    "a bare noun that is not the object is the subject of a statement",
    Example("ध्यान दें, ऐप डेटा भेजते हैं।", "informal", "ध्यान दो, ऐप डेटा भेजते हैं।"),
)
def _exclude_noun_subject(context: _Context) -> Certainty | None:
    if not context.nouns or (context.has_predicate_noun and context.analysis.markers):
        return None
    if _has_only_object(context):
        return None
    is_quantified_object = context.follows_listener and context.nouns[0] in lexicon.QUANTIFIERS
    return (
        None
        if (context.is_question or is_quantified_object) and len(context.nouns) == 1
        else Certainty.EXCLUDED
    )


def _has_only_object(context: _Context) -> bool:
    """The nouns may be the object of a conjunct verb, or its attributes: नई सुविधाएँ इस्तेमाल कर सकें."""
    clause = context.clause
    if not (_is_permission(clause) or _is_condition_of_request(clause)) or is_intransitive(clause):
        return False
    nouns = [noun for noun in context.nouns if noun not in lexicon.OBJECT_ATTRIBUTES]
    return len(nouns) <= (find_main_stem(clause) == "कर")


@define_decision(
    "hi.verb.speaker-or-generic",
    "a habitual statement with no subject, or one about meeting, has हम or people in general as its subject",
    Example("कल मिलेंगे।", "informal"),
    Example("इसे हिंदी में क्या कहते हैं?", "informal"),
)
def _exclude_speaker(context: _Context) -> Certainty | None:
    clause = context.clause
    stem, is_habitual = (
        find_main_stem(clause),
        clause.penultimate_key.endswith("ते") and not find_modal_stem(clause),
    )
    is_statement = not context.is_question and not clause.is_subordinate and clause.next_connective != "तो"
    previous_sentence = clause.sentence.previous
    if previous_sentence and _has_listener_as_topic(previous_sentence.clauses[-1]):
        is_statement = False
    is_speaker = stem == "मिल" or (is_habitual and (is_statement or stem in ("कह", "चल")))
    return Certainty.EXCLUDED if is_speaker else None


def _has_listener_as_topic(clause: HindiClause) -> bool:
    return "आप" in clause.keys and clause.ending not in (Ending.SUBJUNCTIVE, *POLITE_IMPERATIVE_ENDINGS)


_IS_LISTENER = DecisionChain(
    _match_indicative_ho,
    _match_role_question,
    _match_role_condition,
    _exclude_own_subject,
    _exclude_impersonal_ho,
    _match_plural_predicate,
    _match_wish,
    _exclude_deliberative,
    _classify_by_source,
    _exclude_third_person_topic,
    _match_question,
    _exclude_noun_subject,
    _exclude_speaker,
)
