"""आप, तुम and तू, with their postpositions."""

from teinei.grammar.clauses import Sentence
from teinei.grammar.rule import Example, Rule
from teinei.languages.hi import lexicon
from teinei.languages.hi.rules.homographs import POSSIBLE_PARTY_NAME, can_be_party_name, is_pronoun_homograph
from teinei.languages.hi.rules.verbs.agreement import has_familiar_verb
from teinei.languages.hi.syntax.clauses import HindiClause
from teinei.languages.hi.syntax.forms import FormKind, HindiAnalysis, HindiForm, create_form
from teinei.languages.hi.syntax.subjects import (
    find_predicate_clause,
    is_coordinated_subject,
    is_subject_pronoun,
)
from teinei.types import Formality

_PRONOUN = Rule(
    "hi.pronoun.address",
    "pronoun of address",
    Example("यह आपका घर है।", "informal", "यह तुम्हारा घर है।"),
    feature_name="pronoun of address",
)
_MISSING_VERB = Rule(
    "hi.pronoun.missing-verb",
    "its verb was not found",
    Example("आप कल आया था।", "informal", is_unresolved=True),
)


def analyze_pronouns(analysis: HindiAnalysis, sentence: Sentence[HindiClause]) -> dict[HindiClause, str]:
    """Add the pronouns to `analysis`, and return the subject of each clause whose subject includes one."""
    subjects: dict[HindiClause, str] = {}
    for clause in sentence.clauses:
        if lexicon.PRONOUN_FORMALITY.keys().isdisjoint(clause.keys):
            continue
        for index, key in enumerate(clause.keys):
            if key in lexicon.PRONOUN_FORMALITY and not is_pronoun_homograph(clause, index):
                form = create_form(_PRONOUN, FormKind.PRONOUN, clause, index, lexicon.PRONOUN_FORMALITY[key])
                if can_be_party_name(clause, index):
                    _add_possible_party_name(analysis, form)
                elif is_subject_pronoun(clause, index):
                    _add_subject(analysis, form, subjects)
                else:
                    analysis.add_form(form)
    return subjects


def _add_possible_party_name(analysis: HindiAnalysis, form: HindiForm) -> None:
    source = analysis.input.get_source_at(form.start)
    if source is None:
        analysis.add_ambiguity(POSSIBLE_PARTY_NAME, form.token, form.formality)
    elif source.has_second_person:
        analysis.add_form(form)


def _add_subject(analysis: HindiAnalysis, form: HindiForm, subjects: dict[HindiClause, str]) -> None:
    clause, pronoun = form.clause, form.token.key
    if is_coordinated_subject(clause, form.index):
        subjects[clause] = pronoun if clause.has_verb and has_familiar_verb(clause) else "हम"
    elif predicate_clause := find_predicate_clause(clause, form.index):
        subjects[predicate_clause] = pronoun
    # Before a pause, a pronoun may have no verb at all: आप भी, उम्मीद है सब ठीक होगा.
    elif lexicon.PAUSES.isdisjoint(clause.keys[form.index + 1 :]):
        analysis.add_marker(form.rule, form.start, form.end, form.formality)
        analysis.add_ambiguity(_MISSING_VERB, form.token, form.formality)
        return
    analysis.add_form(form)


def find_fusing_postposition(form: HindiForm) -> int | None:
    """The index of a separate postposition that fuses with तुम, even across ही: आप ही का → तुम्हारा ही."""
    clause = form.clause
    index = form.index + 1 + (clause.get_key(form.index + 1) == "ही")
    return index if form.token.key == "आप" and clause.get_key(index) in lexicon.FUSING_POSTPOSITIONS else None


def convert_pronoun(form: HindiForm) -> str:
    """The pronoun of the other register."""
    if form.formality is Formality.INFORMAL:
        return lexicon.FORMAL_PRONOUN[form.token.key]
    index = find_fusing_postposition(form)
    return lexicon.INFORMAL_PRONOUN[form.token.key + ("" if index is None else form.clause.keys[index])]
