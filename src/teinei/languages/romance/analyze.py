"""Parse a segment, resolve the referent of each verb and pronoun, and create the markers."""

from teinei.english.slot_lexicon import ADDRESS_PERSONS
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.rule import Rule
from teinei.grammar.tags import NO_TAGS
from teinei.languages.romance.rules.imperatives import FORMAL_IMPERATIVE, INFORMAL_IMPERATIVE
from teinei.languages.romance.rules.imperatives.by_context import resolve_imperative_by_context
from teinei.languages.romance.rules.imperatives.chains import resolve_chains
from teinei.languages.romance.rules.plural import report_plurals
from teinei.languages.romance.rules.pronouns import MARKER_RULE_BY_ROLE
from teinei.languages.romance.rules.pronouns.explicit import collect_pronouns, report_pronouns_without_verb
from teinei.languages.romance.rules.pronouns.resolution import resolve_pronouns
from teinei.languages.romance.rules.verbs import SECOND_PERSON_VERB, THIRD_PERSON_VERB
from teinei.languages.romance.rules.verbs.ambiguities import report_verb
from teinei.languages.romance.rules.verbs.by_context import resolve_by_context
from teinei.languages.romance.rules.verbs.by_grammar import resolve_by_grammar
from teinei.languages.romance.rules.verbs.by_source import resolve_by_source
from teinei.languages.romance.rules.verbs.by_tag import resolve_by_tag
from teinei.languages.romance.rules.verbs.questions import resolve_question
from teinei.languages.romance.syntax.alignment import list_aligned_spans
from teinei.languages.romance.syntax.interpretations import set_interpretations
from teinei.languages.romance.syntax.model import Profile, RomanceAnalysis, Verb
from teinei.languages.romance.syntax.parser import ClauseParser
from teinei.languages.romance.syntax.tagging import tag_tokens
from teinei.languages.romance.syntax.verb_alignment import align_verbs
from teinei.types import Formality


def resolve_address(analysis_input: AnalysisInput, profile: Profile) -> RomanceAnalysis:
    """Set the formality of every verb, clitic, pronoun and possessive that addresses the listener."""
    analysis = tag_tokens(analysis_input, profile)
    ClauseParser(analysis).parse_tokens()
    collect_pronouns(analysis)
    for verb in analysis.verbs:
        set_interpretations(analysis, verb)
    spans = list(list_aligned_spans(analysis))
    unpaired_slots = [slot for span in spans for slot in align_verbs(span)]
    _resolve_verbs(analysis)
    formalities, ambiguity_count = analysis.context_formalities, len(analysis.ambiguities)
    resolve_pronouns(analysis, spans)
    if not formalities and _resolve_verbs_by_pronouns(analysis):
        del analysis.ambiguities[ambiguity_count:]
        resolve_pronouns(analysis, spans)
    if analysis_input.needs_ambiguities:
        _report_unresolved_address(analysis, has_unpaired_you=bool(unpaired_slots) or not spans)
    return analysis


def _report_unresolved_address(analysis: RomanceAnalysis, has_unpaired_you: bool) -> None:
    """Add ambiguities and set `has_neutral_address`. No marker depends on either."""
    for verb in _list_unresolved_verbs(analysis):
        report_verb(analysis, verb, has_unpaired_you=has_unpaired_you)
    report_plurals(analysis)
    report_pronouns_without_verb(analysis)
    analysis.has_neutral_address |= any(
        verb.address_form and verb.formality is None for verb in analysis.verbs
    )


def _resolve_verbs(analysis: RomanceAnalysis) -> None:
    """Apply the evidence from strongest to weakest: grammar, the source, the surrounding text, the tags."""
    for verb in analysis.verbs:
        if verb.statement_form or verb.imperative_form:
            resolve_by_grammar(analysis, verb)
        elif verb.source_person in ADDRESS_PERSONS:
            analysis.has_neutral_address = True
    analysis.grammar_formalities = analysis.collect_formalities()
    analysis.context_formalities = analysis.grammar_formalities
    verbs = _list_unresolved_verbs(analysis)
    for verb in verbs:
        if verb.source_person:
            resolve_by_source(analysis, verb)
        resolve_question(analysis, verb)
    if any(verb.is_imperative for verb in analysis.verbs):
        resolve_chains(analysis)
    if not verbs:
        return
    _resolve_verbs_by_context(analysis)
    _resolve_verbs_by_tags(analysis)


def _resolve_verbs_by_tags(analysis: RomanceAnalysis) -> None:
    if analysis.input.tags is NO_TAGS:
        return
    verbs = _list_unresolved_verbs(analysis)
    for verb in verbs:
        resolve_by_tag(analysis, verb)
    if any(verb.address_form for verb in verbs):
        resolve_chains(analysis)
        _resolve_verbs_by_context(analysis)


def _resolve_verbs_by_context(analysis: RomanceAnalysis) -> None:
    analysis.context_formalities = analysis.collect_formalities()
    verbs = _list_unresolved_verbs(analysis)
    if not verbs:
        return
    # An imperative is evidence for the verbs before it, so it is resolved first.
    verdicts = [resolve_imperative_by_context(analysis, verb) for verb in verbs if verb.imperative_form]
    if any(verdicts):
        resolve_chains(analysis)
        analysis.context_formalities = analysis.collect_formalities()
        verbs = _list_unresolved_verbs(analysis)
    # An infinitive follows its main verb, which may come after it.
    for verb in sorted(verbs, key=lambda verb: not verb.is_finite):
        resolve_by_context(analysis, verb)


def _resolve_verbs_by_pronouns(analysis: RomanceAnalysis) -> bool:
    """Apply the context again, now with the pronouns. Return whether a verb was resolved."""
    if not any(pronoun.formality for pronoun in analysis.pronouns + analysis.clitics):
        return False
    verbs = _list_unresolved_verbs(analysis)
    _resolve_verbs_by_context(analysis)
    _resolve_verbs_by_tags(analysis)
    return any(verb.address_form for verb in verbs)


def _list_unresolved_verbs(analysis: RomanceAnalysis) -> list[Verb]:
    return [
        verb
        for verb in analysis.verbs
        if verb.address_form is None and (verb.statement_form or verb.imperative_form)
    ]


def add_markers(analysis: RomanceAnalysis) -> RomanceAnalysis:
    """Create one marker for each token and formality, and return `analysis`."""
    # Enclitics share a token, of which the last one gives the marker.
    pronouns = {
        pronoun.index: (pronoun.formality, pronoun.role)
        for pronoun in (*analysis.pronouns, *analysis.clitics)
        if pronoun.formality
    }
    rules = {(index, formality): MARKER_RULE_BY_ROLE[role] for index, (formality, role) in pronouns.items()}
    for verb in analysis.verbs:
        if verb.formality:
            rules.setdefault((verb.index, verb.formality), _get_marker_rule(verb))
    for index, formality in sorted(rules):
        token = analysis.tokens[index]
        analysis.add_marker(rules[index, formality], token.start, token.end, formality)
    return analysis


def _get_marker_rule(verb: Verb) -> Rule:
    if verb.formality is Formality.INFORMAL:
        return INFORMAL_IMPERATIVE if verb.is_imperative else SECOND_PERSON_VERB
    return FORMAL_IMPERATIVE if verb.is_imperative else THIRD_PERSON_VERB
