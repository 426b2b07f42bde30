"""Verbs that address the listener although their sentence has no subject pronoun."""

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.verbs import POLITE_IMPERATIVE_ENDINGS, Ending, is_participle
from teinei.languages.hi.rules.imperatives import create_imperative, is_subjunctive_request
from teinei.languages.hi.rules.verbs.agreement import create_agreeing_verb, has_register_agreement
from teinei.languages.hi.syntax.clauses import HindiClause
from teinei.languages.hi.syntax.forms import HindiForm
from teinei.languages.hi.syntax.subjects import (
    has_explicit_subject,
    has_other_subject,
    list_possible_subjects,
)
from teinei.types import Formality


def find_subjectless_form(
    clause: HindiClause, source: SourceAnalysis | None, follows_invitation: bool
) -> HindiForm | None:
    """The verb of `clause` if its form alone shows address. After an invitation, a subjunctive does not."""
    if clause.verb is None and clause.keys[-1] not in ("हो", "हैं"):
        return None  # No other copula can show address, and most clauses end in one.
    if (
        clause.ending is Ending.SUBJUNCTIVE
        and not follows_invitation
        and is_subjunctive_request(clause, source)
    ):
        return create_imperative(clause, Formality.FORMAL)
    return _SUBJECTLESS_FORM.find_value(clause, source)


@define_decision(
    "hi.verb.polite-imperative-form",
    "-इए and -इएगा are always polite imperatives",
    Example("अंदर आइए।", "informal", "अंदर आओ।"),
)
def _match_polite_imperative(clause: HindiClause, source: SourceAnalysis | None) -> HindiForm | None:
    return create_imperative(clause, Formality.FORMAL) if clause.ending in POLITE_IMPERATIVE_ENDINGS else None


@define_decision(
    "hi.verb.familiar-form",
    "-ओ is a familiar imperative, or a subjunctive in a subordinate clause",
    Example("अंदर आओ।", "formal", "अंदर आइए।"),
    Example("जब चाहो आ जाओ।", "formal", "जब चाहें आ जाइए।"),
)
def _match_familiar_form(clause: HindiClause, source: SourceAnalysis | None) -> HindiForm | None:
    if clause.ending is not Ending.FAMILIAR:
        return None
    return (create_agreeing_verb if clause.is_subordinate else create_imperative)(clause, Formality.INFORMAL)


@define_decision(
    "hi.verb.prohibitive-infinitive",
    "an infinitive beside मत is a familiar imperative",
    Example("देर मत करना।", "formal", "देर मत कीजिएगा।"),
)
def _match_prohibitive_infinitive(clause: HindiClause, source: SourceAnalysis | None) -> HindiForm | None:
    is_prohibition = clause.ending is Ending.INFINITIVE and (
        clause.penultimate_key == "मत"
        or any(following.keys[0] == "मत" for following in clause.get_following()[:1])
    )
    return create_imperative(clause, Formality.INFORMAL) if is_prohibition else None


@define_decision(
    "hi.verb.copula-imperative",
    "हो and हों are imperatives after a predicate that names an action, or a negated emotion",
    Example("मीटिंग में शामिल हों।", "informal", "मीटिंग में शामिल हो।"),
    Example("परेशान न हो।", "formal", "परेशान न हों।"),
)
def _match_copula_imperative(clause: HindiClause, source: SourceAnalysis | None) -> HindiForm | None:
    if clause.keys[-1] not in ("हो", "हों"):
        return None
    is_negated = clause.penultimate_key in ("न", "ना", "मत")
    predicate = clause.get_key(len(clause.keys) - 2 - is_negated)
    if (
        not (predicate in lexicon.VOLITIONAL_PREDICATES or (is_negated and predicate in lexicon.EMOTIONS))
        or clause.is_subordinate
        or clause.sentence.is_question
        or clause.next_connective == "तो"
        or list_possible_subjects(clause)
    ):
        return None
    return create_imperative(clause, Formality.FORMAL if clause.verb else Formality.INFORMAL)


@define_decision(
    "hi.verb.familiar-agreement",
    "-ओगे, and the indicative हो, agree only with तुम",
    Example("कहाँ रहते हो?", "formal", "कहाँ रहते हैं?"),
)
def _match_familiar_agreement(clause: HindiClause, source: SourceAnalysis | None) -> HindiForm | None:
    is_familiar = clause.ending is Ending.FUTURE_FAMILIAR or (
        clause.keys[-1] == "हो" and _is_indicative_ho(clause)
    )
    return create_agreeing_verb(clause, Formality.INFORMAL, "तुम") if is_familiar else None


def _is_indicative_ho(clause: HindiClause) -> bool:
    """हो is also "that it be", which takes a singular participle: जाते हो, but शायद वह जाता हो."""
    key = clause.penultimate_key
    if is_participle(key) and key.endswith(("ते", "रहे", "चुके")):
        return not has_other_subject(clause)
    if not clause.sentence.is_question or clause.is_subordinate or clause.has_any(lexicon.OTHER_PRONOUNS):
        return False
    return (is_participle(key) and not key.endswith("ा")) or (
        key in lexicon.STATES and sum(other not in lexicon.QUESTION_FILLERS for other in clause.keys) <= 2
    )


@define_decision(
    "hi.verb.polite-wish-question",
    "a plural question with चाहना and no subject is about the listener",
    Example("चाय लेना चाहेंगे?", "informal", "चाय लेना चाहोगे?"),
)
def _match_polite_wish_question(clause: HindiClause, source: SourceAnalysis | None) -> HindiForm | None:
    if not clause.sentence.is_question or not has_register_agreement(clause, "आप") or clause.keys[-1] == "है":
        return None
    verb = clause.verb_before_copula
    if verb is None or verb.stem != "चाह" or clause.is_subordinate or has_explicit_subject(clause):
        return None
    is_address = source.has_second_person if source else verb.ending is Ending.FUTURE_PLURAL
    return create_agreeing_verb(clause, Formality.FORMAL, "आप") if is_address else None


_SUBJECTLESS_FORM = DecisionChain(
    _match_polite_imperative,
    _match_familiar_form,
    _match_prohibitive_infinitive,
    _match_copula_imperative,
    _match_familiar_agreement,
    _match_polite_wish_question,
)
