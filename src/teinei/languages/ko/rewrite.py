"""Planning the edits that bring Korean text to another speech level."""

from collections.abc import Iterator
from itertools import chain

from teinei.grammar.analysis import AnalysisInput, EditPlan
from teinei.languages.ko.analyze import KoreanAnalysis
from teinei.languages.ko.rules.honorifics.lowering import lower_non_final_words
from teinei.languages.ko.rules.honorifics.omitted_subjects import MainClause
from teinei.languages.ko.rules.honorifics.questions import report_unknown_actor
from teinei.languages.ko.rules.honorifics.raising import raise_non_final_words, raise_to_deferential_words
from teinei.languages.ko.rules.honorifics.statements import report_unknown_giver
from teinei.languages.ko.rules.pronouns import (
    convert_predicate_pronoun,
    get_edit_rule,
    raise_exclusive_we,
    report_vocative_names,
    report_vocative_titles,
    use_formal_address,
)
from teinei.languages.ko.rules.verbs.conversion import (
    convert_ending,
    report_unconvertible_ending,
    report_unknown_mood,
)
from teinei.languages.ko.rules.verbs.endings import ENDING_RULES
from teinei.languages.ko.rules.verbs.phrases import merge_predicate
from teinei.languages.ko.syntax.sentences import Mood, Pronoun, Sentence
from teinei.languages.ko.syntax.words import Break, Word
from teinei.types import Edit, Formality


def plan_edits(analysis: KoreanAnalysis, target: Formality) -> EditPlan:
    plan = EditPlan()
    is_lowering = target is Formality.INFORMAL
    changes_politeness = any(
        (marker.formality is Formality.INFORMAL) != is_lowering for marker in analysis.markers
    )
    for sentence in analysis.sentences:
        if sentence.words:
            _plan_sentence(plan, sentence, target, analysis.input, changes_politeness)
    return plan


def _plan_sentence(
    plan: EditPlan,
    sentence: Sentence,
    target: Formality,
    analysis_input: AnalysisInput,
    changes_politeness: bool,
) -> None:
    """Add to `plan`. `changes_politeness` says that some marker of the segment goes to or from 반말."""
    is_lowering = target is Formality.INFORMAL
    pronouns = [pronoun for pronoun in sentence.pronouns if pronoun.is_plain != is_lowering]
    endings = [
        ending
        for ending in sentence.endings
        if not ending.formality.satisfies(target, analysis_input.style.exact)
    ]
    forms: dict[Word, str] = {}
    for ending in endings:
        if (form := convert_ending(ending, target, analysis_input)) is None:
            plan.ambiguities.append(report_unconvertible_ending(ending.word, target))
            return
        forms[ending.word] = convert_predicate_pronoun(form, is_lowering, analysis_input)
        if target is Formality.FORMAL:
            plan.ambiguities += report_unknown_mood(ending, form, analysis_input)
        elif target is Formality.HONORIFIC:
            plan.ambiguities += report_unknown_giver(ending.word, form, analysis_input)
            plan.ambiguities += report_unknown_actor(ending, form, analysis_input)
    marker_edits = list(_create_marker_edits(forms, pronouns, target))
    plan.edits += marker_edits
    edited_offsets = {edit.start for edit in marker_edits} | {
        ending.word.start for ending in sentence.endings
    }
    non_final_words = [word for word in sentence.words if word.start not in edited_offsets]
    mood = _classify_sentence_mood(sentence, next(reversed(forms.values()), ""))
    # A sentence without an ending has no level, and follows the edited sentences around it.
    follows_segment = not sentence.endings and changes_politeness
    if is_lowering and (endings or pronouns or follows_segment):
        plan.edits += lower_non_final_words(non_final_words, analysis_input)
        plan.ambiguities += report_vocative_titles(non_final_words)
    elif pronouns or follows_segment or any(ending.formality is Formality.INFORMAL for ending in endings):
        _plan_raising(plan, non_final_words, MainClause(mood, sentence.words), target, analysis_input)
    if not is_lowering:
        plan.edits += use_formal_address(sentence.pronouns, analysis_input)
    if target is Formality.HONORIFIC and endings:
        plan.edits += raise_to_deferential_words(non_final_words, mood is Mood.IMPERATIVE)


def _plan_raising(
    plan: EditPlan,
    words: list[Word],
    main_clause: MainClause,
    target: Formality,
    analysis_input: AnalysisInput,
) -> None:
    for finding in chain(
        raise_non_final_words(words, main_clause, target, analysis_input),
        raise_exclusive_we(main_clause.words, target, analysis_input),
    ):
        if isinstance(finding, Edit):
            plan.edits.append(finding)
        else:
            plan.ambiguities.append(finding)
    plan.ambiguities += report_vocative_names(words)


def _create_marker_edits(
    forms: dict[Word, str], pronouns: list[Pronoun], target: Formality
) -> Iterator[Edit]:
    """Write the converted endings `forms`, and the counterparts of `pronouns`."""
    pronouns_by_word = {pronoun.word: pronoun for pronoun in pronouns}
    for word, form in forms.items():
        if pronoun := pronouns_by_word.pop(word, None):  # 너는? → 당신은요?
            form = pronoun.counterpart + ("" if target is Formality.INFORMAL else "요")
        yield merge_predicate(word, form, target) or ENDING_RULES[target].create_edit(
            word.start, word.end, form
        )
    for word, pronoun in pronouns_by_word.items():
        yield get_edit_rule(pronoun.gloss, target).create_edit(word.start, word.end, pronoun.counterpart)


def _classify_sentence_mood(sentence: Sentence, last_form: str) -> Mood:
    if sentence.words[-1].next_break is Break.QUESTION:
        return Mood.QUESTION
    return Mood.IMPERATIVE if last_form.endswith(("세요", "십시오")) else Mood.STATEMENT
