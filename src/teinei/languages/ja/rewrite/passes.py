"""The passes of a rewrite. Each moves a text by one level."""

from teinei.grammar.analysis import Ambiguity, EditPlan
from teinei.languages.ja.analyze import JapaneseAnalysis
from teinei.languages.ja.morphology.inflections import PredicateKind
from teinei.languages.ja.rules import pronouns
from teinei.languages.ja.rules.honorifics.markers import UNCERTAIN_VERB
from teinei.languages.ja.rules.honorifics.nouns import raise_nouns
from teinei.languages.ja.rules.honorifics.plain_style import lower_residual_keigo
from teinei.languages.ja.rules.honorifics.raising import raise_sentence
from teinei.languages.ja.rules.imperatives import TO_ORDINARY_REQUEST
from teinei.languages.ja.rules.verbs.to_plain import create_plain_edit
from teinei.languages.ja.rules.verbs.to_polite import create_polite_edit
from teinei.types import Edit


def plan_polite(analysis: JapaneseAnalysis) -> EditPlan:
    """From the plain style to です and ます."""
    plan = EditPlan()
    for parse in analysis.parses:
        for predicate in parse.predicates:
            if not predicate.is_polite and (edit := create_polite_edit(parse.sentence, predicate)):
                plan.edits.append(edit)
        plan.edits += pronouns.raise_casual_words(parse)
    return plan


def plan_plain(analysis: JapaneseAnalysis) -> EditPlan:
    """From です and ます to the plain style."""
    plan = EditPlan()
    for parse in analysis.parses:
        for predicate in parse.predicates:
            if predicate.is_polite and (edit := create_plain_edit(parse.sentence.tokens, predicate)):
                plan.edits.append(edit)
        plan.edits += pronouns.lower_polite_phrases(parse)
    return plan


def plan_ordinary(analysis: JapaneseAnalysis) -> EditPlan:
    """From keigo to ordinary words. The text stays polite."""
    plan = EditPlan()
    for parse in analysis.parses:
        for keigo in parse.keigo:
            if keigo.lowering_edit:
                plan.edits.append(keigo.lowering_edit)
            elif keigo.is_predicate:
                plan.ambiguities.append(
                    Ambiguity(*parse.sentence.get_span(keigo.first, keigo.last), UNCERTAIN_VERB)
                )
        for predicate in parse.predicates:
            if (
                predicate.is_polite
                and predicate.last > predicate.head
                and predicate.kind is PredicateKind.REQUEST
            ):
                mase = parse.sentence.tokens[predicate.last]
                plan.edits.append(TO_ORDINARY_REQUEST.create_edit(mase.start, mase.end, ""))
    return plan


def plan_residual_keigo(analysis: JapaneseAnalysis) -> EditPlan:
    """Remove the respect that would clash with a plain ending. The text stays polite."""
    plan = EditPlan()
    for parse in analysis.parses:
        for result in lower_residual_keigo(parse):
            if isinstance(result, Edit):
                plan.edits.append(result)
            else:
                plan.ambiguities.append(result)
    return plan


def plan_honorific(analysis: JapaneseAnalysis) -> EditPlan:
    """From the polite style to keigo. A sentence that has a keigo verb is skipped, to avoid double keigo."""
    plan = EditPlan()
    for parse in analysis.parses:
        if parse.is_honorific or not (parse.predicates or parse.phrases):
            continue
        results = list(raise_sentence(parse, analysis.input))
        edits = [result for result in results if isinstance(result, Edit)]
        if results and not edits:
            plan.ambiguities += [result for result in results[-1:] if isinstance(result, Ambiguity)]
            continue
        source = analysis.input.get_source_at(parse.sentence.start)
        plan.edits += edits
        plan.edits += [
            noun_edit
            for noun_edit in raise_nouns(parse, source)
            if not any(edit.start < noun_edit.end and noun_edit.start < edit.end for edit in edits)
        ]
    return plan
