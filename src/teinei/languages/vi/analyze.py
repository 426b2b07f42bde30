"""The register of Vietnamese: address terms, self-reference and polite particles."""

from collections.abc import Callable
from dataclasses import dataclass, field

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.analysis import Ambiguity, Analysis, AnalysisInput
from teinei.grammar.decisions import UNDECIDED
from teinei.languages.vi import lexicon
from teinei.languages.vi.morphology import get_house_term
from teinei.languages.vi.rules import imperatives, pronouns, verbs
from teinei.languages.vi.rules.homographs import friend, listener, speaker
from teinei.languages.vi.rules.homographs.listener import Referent
from teinei.languages.vi.syntax import Candidate, Role, find_candidates
from teinei.types import Formality

_Resolver = Callable[[Candidate, str, SourceAnalysis | None], Referent]
_RESOLVERS_BY_PRONOUN: dict[str, _Resolver] = {
    "bạn": friend.resolve_ban,
    "cậu": listener.resolve_cau_or_may,
    "mày": listener.resolve_cau_or_may,
}
_MARKER_RULES = {
    Role.FAMILIAR_YOU: pronouns.FAMILIAR_YOU,
    Role.FAMILIAR_I: pronouns.FAMILIAR_I,
    Role.FAMILIAR_WE: pronouns.FAMILIAR_I,
    Role.FAMILIAR_YES: pronouns.FAMILIAR_YES,
    Role.FAMILIAR_TITLE: pronouns.FAMILIAR_TITLE,
    Role.RESPECTFUL_TITLE: pronouns.RESPECTFUL_TITLE,
    Role.RESPECTFUL_YOU: pronouns.RESPECTFUL_YOU,
    Role.KIN_YOU: pronouns.KIN_YOU,
    Role.CEREMONIAL_ADDRESS: pronouns.CEREMONIAL_ADDRESS,
    Role.POLITE_YES: pronouns.POLITE_YES,
    Role.PARTICLE: verbs.POLITE_PARTICLE,
    Role.VOCATIVE: pronouns.VOCATIVE,
    Role.COURTESY: imperatives.COURTESY_WORD,
    Role.REQUEST: imperatives.POLITE_REQUEST,
}


@dataclass
class VietnameseAnalysis(Analysis):
    roles: list[tuple[Candidate, Role]] = field(default_factory=list)


def analyze_input(analysis_input: AnalysisInput) -> VietnameseAnalysis:
    analysis = VietnameseAnalysis(analysis_input)
    house_term = get_house_term(analysis_input.style)
    kin_terms = []
    candidates = list(find_candidates(analysis_input.text, house_term))
    for word in candidates:
        if house_term and word.key == house_term.lower():
            if not (word.key in lexicon.KIN_TERMS and listener.is_third_person(word)):
                analysis.roles.append((word, Role.RESPECTFUL_YOU))
        elif word.key in lexicon.KIN_TERMS:
            kin_terms.append(word)
        elif word.key in _RESOLVERS_BY_PRONOUN:
            _add_address_term(analysis, word, _RESOLVERS_BY_PRONOUN[word.key], Role.FAMILIAR_YOU)
        elif word.key in ("tớ", "tao", "mình"):
            _add_speaker_term(analysis, word)
        elif pronouns.is_ceremonial_address(word):
            analysis.roles.append((word, Role.CEREMONIAL_ADDRESS))
        elif role := _classify_word(word, analysis_input):
            analysis.roles.append((word, role))
    if kin_terms:
        _add_kin_terms(analysis, kin_terms)
    _add_markers(analysis)
    if not analysis.markers and (candidates or analysis_input.source):
        analysis.has_neutral_address = _is_known_neutral(analysis_input, candidates)
    return analysis


def _is_known_neutral(analysis_input: AnalysisInput, candidates: list[Candidate]) -> bool:
    """A text with no marker needs no verification. The n-gram classifier would take bạn bè for address."""
    if analysis_input.source is not None:
        return not analysis_input.source.has_second_person or imperatives.is_bare_imperative(
            analysis_input.text
        )
    bans = [word for word in candidates if word.key == "bạn"]
    return bool(bans) and all(map(friend.is_friend_compound, bans))


def _add_address_term(analysis: VietnameseAnalysis, word: Candidate, resolve: _Resolver, role: Role) -> None:
    referent = resolve(word, analysis.input.text, analysis.input.get_source_at(word.start))
    if referent is Referent.LISTENER:
        analysis.roles.append((word, role))
    elif referent is Referent.AMBIGUOUS:
        analysis.ambiguities.append(
            Ambiguity(word.start, word.end, listener.AMBIGUOUS_REFERENT, role.formality)
        )


def _add_speaker_term(analysis: VietnameseAnalysis, word: Candidate) -> None:
    source = analysis.input.get_source_at(word.start)
    is_speaker = speaker.is_familiar_i(word, analysis.input.text, source)
    if is_speaker is UNDECIDED:
        analysis.ambiguities.append(
            Ambiguity(word.start, word.end, speaker.AMBIGUOUS_MINH, Formality.INFORMAL)
        )
    elif is_speaker:
        is_inclusive = speaker.is_inclusive_we(word, source)
        analysis.roles.append((word, Role.FAMILIAR_WE if is_inclusive else Role.FAMILIAR_I))


def _add_kin_terms(analysis: VietnameseAnalysis, kin_terms: list[Candidate]) -> None:
    """A kin term is the listener as their title, or where the text has no other word for "you"."""
    if titles := pronouns.find_listener_titles(kin_terms, analysis.input.source):
        role = Role.FAMILIAR_TITLE if titles[0].key in lexicon.RESPECTFUL_TITLES else Role.RESPECTFUL_TITLE
        analysis.roles += [(word, role) for word in titles]
    elif not any(role in (Role.FAMILIAR_YOU, Role.RESPECTFUL_YOU) for _, role in analysis.roles):
        for word in kin_terms:
            if word.previous != "thưa":
                _add_address_term(analysis, word, listener.resolve_kin_term, Role.KIN_YOU)


def _add_markers(analysis: VietnameseAnalysis) -> None:
    # Shops and software say "please" to bạn too, so beside it these words do not make a text mixed.
    has_familiar_you = Role.FAMILIAR_YOU in [role for _, role in analysis.roles]
    if analysis.roles and all(imperatives.is_standard_courtesy(word) for word, _ in analysis.roles):
        imperatives.STANDARD_COURTESY.record_use()
        analysis.roles.clear()
    for word, role in analysis.roles:
        if not has_familiar_you or role not in (Role.REQUEST, Role.COURTESY):
            analysis.add_marker(_MARKER_RULES[role], word.start, word.end, role.formality)


def _classify_word(word: Candidate, analysis_input: AnalysisInput) -> Role | None:
    """The role of a candidate that is no kin term and no familiar pronoun."""
    match word.key:
        case "ạ":
            return Role.PARTICLE if verbs.is_polite_particle(word) else None
        case "ừ" | "ừm" | "ờ":
            source = analysis_input.get_source_at(word.start)
            return Role.FAMILIAR_YES if pronouns.is_familiar_yes(word, source) else None
        case "dạ" | "vâng":
            return Role.POLITE_YES if pronouns.is_polite_yes(word) else None
        case "thưa":
            return Role.VOCATIVE if pronouns.is_vocative(word) else None
        case "vui lòng":
            return Role.REQUEST if imperatives.is_polite_request(word) else None
        case key if key.startswith(("quý", "anh", "ông")):
            is_group = key.removeprefix("quý ") in lexicon.HONORED_GROUPS
            return None if is_group or listener.is_in_compound(word) else Role.RESPECTFUL_YOU
    return Role.COURTESY if imperatives.is_courtesy_word(word) else None
