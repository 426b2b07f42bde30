"""Which verb forms show a register, and their forms in the other register."""

from collections.abc import Iterator

from teinei.grammar.analysis import Scope
from teinei.grammar.rule import Example, Rule
from teinei.grammar.tokens import Token
from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.verbs import (
    POLITE_IMPERATIVE_ENDINGS,
    Ending,
    inflect_verb,
    is_participle,
    parse_verb,
    pluralize_masculine,
)
from teinei.languages.hi.syntax.clauses import HindiClause
from teinei.languages.hi.syntax.forms import FormKind, HindiAnalysis, HindiForm, create_form
from teinei.types import Formality

_AGREEING_VERB = Rule(
    "hi.verb.agreement",
    "verb that agrees with the listener",
    Example("आप कहाँ रहते हैं?", "informal", "तुम कहाँ रहते हो?"),
    feature_name="verb that agrees with the listener",
)
_SINGULAR_COMPLEMENT = Rule(
    "hi.verb.singular-complement",
    "may need the plural with आप",
    Example("तू अच्छा लड़का है।", "formal", is_unresolved=True),
)
_FORMAL_ENDINGS = (*POLITE_IMPERATIVE_ENDINGS, Ending.SUBJUNCTIVE, Ending.FUTURE_PLURAL)
_FAMILIAR_ENDINGS = (Ending.FAMILIAR, Ending.FUTURE_FAMILIAR)
_INFORMAL_BY_FORMAL_ENDING = {
    Ending.POLITE: Ending.FAMILIAR,
    Ending.POLITE_DEFERRED: Ending.INFINITIVE,
    Ending.SUBJUNCTIVE: Ending.FAMILIAR,
    Ending.FUTURE_PLURAL: Ending.FUTURE_FAMILIAR,
}
_FORMAL_BY_INFORMAL_ENDING = {
    Ending.FAMILIAR: Ending.POLITE,
    Ending.INFINITIVE: Ending.POLITE_DEFERRED,
    Ending.FUTURE_FAMILIAR: Ending.FUTURE_PLURAL,
    Ending.FUTURE_SINGULAR: Ending.FUTURE_PLURAL,
}


def create_agreeing_verb(clause: HindiClause, formality: Formality, subject: str = "") -> HindiForm:
    return create_form(
        _AGREEING_VERB, FormKind.AGREEING_VERB, clause, len(clause.keys) - 1, formality, subject
    )


def has_register_agreement(clause: HindiClause, subject: str) -> bool:
    """Whether the verb differs between `subject` and the other register's pronoun. थे and गए serve both."""
    last_key, verb = clause.keys[-1], clause.verb
    if subject == "तू":
        return True
    if subject == "आप":
        return last_key in ("हैं", "है") or clause.ending in _FORMAL_ENDINGS
    if verb is None:
        return last_key in ("हो", "है", "थी")
    if verb.ending is Ending.PARTICIPLE:
        return verb.is_feminine and not last_key.endswith("ं")
    return last_key == "होगी" or verb.ending in (*_FAMILIAR_ENDINGS, Ending.INFINITIVE)


def has_familiar_verb(clause: HindiClause) -> bool:
    """Whether the verb has a form that only तुम takes."""
    if clause.verb is None:
        return clause.keys[-1] == "हो" and not clause.has_any(lexicon.OTHER_PRONOUNS)
    return clause.ending in _FAMILIAR_ENDINGS


def lower_verb(form: HindiForm) -> str:
    verb = form.clause.verb
    return inflect_verb(verb, _INFORMAL_BY_FORMAL_ENDING[verb.ending]) if verb else "हो"


def raise_verb(form: HindiForm) -> str:
    verb, token = form.clause.verb, form.token
    if verb is None:
        if token.key == "हो" and _is_subjunctive_copula(form):
            return "हों"
        return lexicon.FORMAL_COPULA.get(token.key, token.text)
    if verb.ending is Ending.PARTICIPLE:
        if form.subject == "तू" and token.key.endswith(("े", "ए")):  # the subjunctive: अगर तू चाहे
            return inflect_verb(verb, Ending.SUBJUNCTIVE)
        return token.text.removesuffix("ं") + "ं" if verb.is_feminine else pluralize_masculine(token.text)
    if verb.ending is Ending.FAMILIAR and (form.kind is FormKind.AGREEING_VERB or verb.stem in ("सक", "चाह")):
        return inflect_verb(verb, Ending.SUBJUNCTIVE)
    if verb.ending is Ending.INFINITIVE and form.clause.follows_familiar_imperative:
        return inflect_verb(verb, Ending.POLITE)  # Imperatives in a series keep one form.
    return inflect_verb(verb, _FORMAL_BY_INFORMAL_ENDING.get(verb.ending, verb.ending))


def _is_subjunctive_copula(form: HindiForm) -> bool:
    """हो is both हैं and हों: तुम परेशान न हो, ताकि तुम तैयार हो."""
    clause = form.clause
    return (
        form.kind is FormKind.IMPERATIVE
        or clause.penultimate_key in ("न", "मत")
        or clause.has_any(lexicon.SUBJUNCTIVE_TRIGGERS)
    )


def iter_singular_complements(form: HindiForm) -> Iterator[Token]:
    """The participles and adjectives before a verb of तू, which आप needs in the plural: जा रहा है → जा रहे हैं."""
    for token in reversed(form.clause.tokens[: form.index]):
        if not token.key.endswith("ा") or not (
            is_participle(token.text) or token.key in lexicon.AGREEING_ADJECTIVES
        ):
            return
        yield token
        verb = parse_verb(token.text)
        if verb is None or verb.stem in lexicon.VECTOR_STEMS or form.clause.verb:
            return


def report_singular_nouns(analysis: HindiAnalysis, form: HindiForm) -> None:
    """A noun that is predicated of तू cannot be put in the plural without a dictionary of nouns."""
    *tokens, copula = form.clause.tokens
    if form.subject != "तू" or copula.key not in ("है", "था") or not tokens or parse_verb(tokens[-1].text):
        return
    for token in tokens[: -1 if tokens[-1].key in lexicon.AGREEING_ADJECTIVES else None]:
        if token.key.endswith("ा") and token.key not in lexicon.ADVERBS and token.key != "क्या":
            analysis.add_ambiguity(_SINGULAR_COMPLEMENT, token, Formality.INFORMAL, Scope.SEGMENT)
