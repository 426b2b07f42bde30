"""Bringing Vietnamese to the other register."""

from collections.abc import Iterator
from dataclasses import replace

from teinei.grammar.analysis import Ambiguity, AnalysisInput, EditPlan, Scope
from teinei.grammar.casing import capitalize_word
from teinei.languages.vi import lexicon
from teinei.languages.vi.analyze import VietnameseAnalysis
from teinei.languages.vi.morphology import get_house_term
from teinei.languages.vi.rules import imperatives, plural, pronouns, verbs
from teinei.languages.vi.syntax import Candidate, Deletion, Role, find_next_word
from teinei.types import Edit, Formality


def plan_edits(analysis: VietnameseAnalysis, target: Formality) -> EditPlan:
    if not analysis.roles:
        return EditPlan()
    if target is Formality.FORMAL:
        return EditPlan(list(_raise_text(analysis)))
    # Beside an address that cannot be lowered, ừ or bạn would be a half-made switch.
    ambiguities = [
        Ambiguity(word.start, word.end, pronouns.CEREMONIAL_ADDRESS, scope=Scope.SEGMENT)
        for word, role in analysis.roles
        if role is Role.CEREMONIAL_ADDRESS
    ]
    return EditPlan([], ambiguities) if ambiguities else EditPlan(_lower_text(analysis))


def _raise_text(analysis: VietnameseAnalysis) -> Iterator[Edit]:
    text, style = analysis.input.text, analysis.input.style
    house_term = get_house_term(style)
    respectful_terms = [
        word
        for word, role in analysis.roles
        if role is Role.RESPECTFUL_YOU and not plural.is_coordinated_address(word)
    ]
    formal_term = house_term or (
        respectful_terms[0].key if respectful_terms else lexicon.DEFAULT_FORMAL_ADDRESS
    )
    if style.capitalize:
        formal_term = capitalize_word(formal_term)
    if house_term or style.capitalize is not None:
        yield from (word.create_edit(pronouns.HOUSE_TERM, formal_term) for word in respectful_terms)
    informal_roles = [(word, role) for word, role in analysis.roles if role.formality is Formality.INFORMAL]
    for word, role in informal_roles:
        yield from _raise_word(word, role, analysis.input, formal_term)
    if informal_roles:
        yield from verbs.raise_questions(text)
        yield from imperatives.raise_imperatives(text)


def _raise_word(
    word: Candidate, role: Role, analysis_input: AnalysisInput, formal_term: str
) -> Iterator[Edit]:
    text = analysis_input.text
    if role is Role.FAMILIAR_YOU:
        yield plural.raise_plural_you(word, text, formal_term) or word.create_edit(
            pronouns.RESPECTFUL_YOU, formal_term
        )
        yield from verbs.raise_particle_after_pronoun(word)
    elif role is Role.FAMILIAR_TITLE:
        yield word.create_edit(pronouns.RESPECTFUL_TITLE, lexicon.RESPECTFUL_TITLES[word.key])
        yield from verbs.raise_particle_after_name(word, text)
    elif role is Role.FAMILIAR_I:
        source = analysis_input.get_source_at(word.start)
        yield plural.raise_plural_i(word, text, source) or word.create_edit(pronouns.NEUTRAL_I, "tôi")
    elif role is Role.FAMILIAR_WE:
        yield plural.raise_inclusive_we(word)
    else:
        yield word.create_edit(pronouns.POLITE_YES, "vâng")


def _lower_text(analysis: VietnameseAnalysis) -> list[Edit]:
    """Most polite words are deleted, and the word that then starts the sentence takes their capital."""
    text = analysis.input.text
    edits: list[Edit] = []
    capital_offsets = []
    for word, role in sorted(analysis.roles, key=lambda pair: pair[0].start):
        previous_end = edits[-1].end if edits else 0
        change = _lower_word(word, role, text) if word.start >= previous_end else None
        if isinstance(change, Deletion):
            edits.append(_create_deletion_edit(change, text, previous_end))
            if change.is_leading and text[change.start].isupper():
                capital_offsets.append(edits[-1].end)
        elif change:
            edits.append(change)
    return _capitalize_offsets(edits, text, capital_offsets)


def _lower_word(word: Candidate, role: Role, text: str) -> Edit | Deletion | None:
    match role:
        case Role.RESPECTFUL_YOU | Role.KIN_YOU if word.previous != "thưa":
            return word.create_edit(
                pronouns.FAMILIAR_YOU, "các bạn" if plural.is_coordinated_address(word) else "bạn"
            )
        case Role.RESPECTFUL_TITLE:
            return word.create_edit(pronouns.FAMILIAR_TITLE, lexicon.FAMILIAR_TITLES.get(word.key, "anh"))
        case Role.POLITE_YES:
            return pronouns.lower_polite_yes(word, text)
        case Role.PARTICLE:
            return verbs.lower_particle(word, text)
        case Role.REQUEST:
            return imperatives.lower_request(word, text)
        case Role.VOCATIVE:
            return pronouns.lower_detached_vocative(word, text) or pronouns.lower_inner_vocative(word, text)
        case Role.COURTESY:
            return pronouns.lower_detached_vocative(word, text) or imperatives.lower_courtesy_word(word)
    return None


def _create_deletion_edit(deletion: Deletion, text: str, min_start: int) -> Edit:
    """Widen `deletion` over the adjacent spaces and comma, but not before `min_start`."""
    start, end = deletion.start, deletion.end
    if deletion.is_leading:
        end = find_next_word(text, end) or end
    else:
        while start > min_start and text[start - 1] in " \u00a0,":
            start -= 1
    return deletion.rule.create_edit(start, end, "")


def _capitalize_offsets(edits: list[Edit], text: str, offsets: list[int]) -> list[Edit]:
    """`edits`, with a capital on the first text that remains at each of `offsets`."""
    edits_by_start = {edit.start: edit for edit in edits}
    for offset in offsets:
        while (edit := edits_by_start.get(offset)) and not edit.replacement:
            offset = edit.end
        if offset < len(text):
            edit = edit or pronouns.SENTENCE_CAPITAL.create_edit(offset, offset + 1, text[offset])
            edits_by_start[offset] = replace(edit, replacement=capitalize_word(edit.replacement))
    return list(edits_by_start.values())
