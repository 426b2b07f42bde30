"""Finding आप, तुम and तू, and the verbs that agree with them."""

from dataclasses import replace

from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.clauses import Sentence
from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.verbs import POLITE_IMPERATIVE_ENDINGS, Ending
from teinei.languages.hi.rules.imperatives import (
    analyze_infinitive,
    create_imperative,
    is_invitation,
    report_bare_stem,
    report_coordinated_infinitives,
)
from teinei.languages.hi.rules.pronouns import analyze_pronouns
from teinei.languages.hi.rules.verbs.agreement import (
    create_agreeing_verb,
    has_familiar_verb,
    has_register_agreement,
    report_singular_nouns,
)
from teinei.languages.hi.rules.verbs.implicit_subject import analyze_implicit_subject
from teinei.languages.hi.rules.verbs.omitted_subject import (
    find_subjectless_form,
)
from teinei.languages.hi.rules.verbs.shared_subject import analyze_continuation
from teinei.languages.hi.syntax.clauses import HindiClause
from teinei.languages.hi.syntax.forms import FormKind, HindiAnalysis, HindiForm
from teinei.languages.hi.syntax.segmentation import split_sentences
from teinei.types import Formality


def analyze_input(analysis_input: AnalysisInput) -> HindiAnalysis:
    analysis = HindiAnalysis(analysis_input)
    sentences = split_sentences(analysis_input.text)
    subjects = [analyze_pronouns(analysis, sentence) for sentence in sentences]
    for sentence, sentence_subjects in zip(sentences, subjects, strict=True):
        _analyze_verbs(analysis, sentence, sentence_subjects)
    if any(form.token.key in lexicon.INTIMATE_PRONOUNS for form in analysis.forms):
        for sentence in sentences:
            report_bare_stem(analysis, sentence)
        for form in analysis.forms:
            report_singular_nouns(analysis, form)
    if not analysis.markers:
        analysis.has_neutral_address = lexicon.IMPERSONAL.search(analysis_input.text) is not None
    return analysis


def _analyze_verbs(
    analysis: HindiAnalysis, sentence: Sentence[HindiClause], subjects: dict[HindiClause, str]
) -> None:
    previous_form = None
    follows_invitation = False
    for clause in sentence.clauses:
        if not clause.has_verb:
            continue
        if subject := subjects.get(clause):
            previous_form = _analyze_verb_with_subject(analysis, clause, subject)
        else:
            form = _analyze_verb_without_subject(analysis, clause, previous_form, follows_invitation)
            if form or not clause.has_any(lexicon.RELATIVES):  # a subject continues past a relative clause
                previous_form = form
        if clause.ending is Ending.INFINITIVE and analysis.has_address_verb(clause):
            report_coordinated_infinitives(analysis, clause)
        follows_invitation = follows_invitation or is_invitation(clause)


def _analyze_verb_with_subject(
    analysis: HindiAnalysis, clause: HindiClause, subject: str
) -> HindiForm | None:
    """Returns the verb if `subject` is a pronoun of address, even if the verb shows no register."""
    if subject not in lexicon.PRONOUN_FORMALITY:
        return None
    # After a pronoun आओ counts as a subjunctive, which serves for wishes and requests alike: आप आएँ.
    is_imperative = clause.ending in POLITE_IMPERATIVE_ENDINGS or clause.ending is Ending.INFINITIVE
    form = (create_imperative if is_imperative else create_agreeing_verb)(
        clause, lexicon.PRONOUN_FORMALITY[subject], subject
    )
    if has_register_agreement(clause, subject):
        analysis.add_form(form)
    elif subject == "आप" and has_familiar_verb(clause):  # the colloquial आप आओ
        analysis.add_form(replace(form, formality=Formality.INFORMAL))
    return form


def _analyze_verb_without_subject(
    analysis: HindiAnalysis, clause: HindiClause, previous_form: HindiForm | None, follows_invitation: bool
) -> HindiForm | None:
    """Returns the verb if the next clause may share its subject."""
    source = analysis.input.get_source_at(clause.tokens[0].start)
    if form := find_subjectless_form(clause, source, follows_invitation):
        form = _inherit_subject(form, previous_form) if previous_form else form
        analysis.add_form(form)
        return form
    if previous_form and previous_form.subject:
        if clause.ending is not Ending.INFINITIVE or previous_form.clause.ending is Ending.INFINITIVE:
            return analyze_continuation(analysis, clause, previous_form, source)
        analyze_infinitive(analysis, clause, source)
    elif clause.ending is Ending.INFINITIVE:
        analyze_infinitive(analysis, clause, source)
    else:
        return analyze_implicit_subject(analysis, clause, previous_form)
    return None


def _inherit_subject(form: HindiForm, previous_form: HindiForm) -> HindiForm:
    """Give `form` the subject of `previous_form` if a connective joins them and they have one register."""
    clause = form.clause
    if (
        previous_form.kind is not FormKind.AGREEING_VERB
        or not clause.connective
        or previous_form.formality is not form.formality
    ):
        return form
    if clause.connective in lexicon.COORDINATORS and clause.ending is Ending.FAMILIAR:  # कि तुम आओ और बैठो
        return create_agreeing_verb(clause, form.formality, previous_form.subject)
    return replace(form, subject=previous_form.subject)
