"""Verb groups, and the understood agent of an infinitive or a gerund."""

from bisect import bisect_left
from typing import NamedTuple

from teinei.languages.romance.lexicon import (
    ADVERB,
    COORDINATOR,
    GERUND,
    NEGATION,
    NOUN,
    OPEN,
    PRONOUN,
    REFLEXIVE,
    SPEAKER_CLITICS,
    SUBJUNCTIVE,
    YOU,
)
from teinei.languages.romance.pronoun_lexicon import get_pronoun_tables
from teinei.languages.romance.syntax.model import Referent, RomanceAnalysis, Verb

_MAX_GOVERNOR_DISTANCE = 6
"""In verbs. It also bounds the recursion."""
_MAX_GROUP_GAP = 4
_MAX_THANKS_DISTANCE = 4


class Agent(NamedTuple):
    referent: Referent
    is_certain: bool
    """The syntax requires it. The agent of an adjunct (*para…*) is only the likeliest one."""


_NO_AGENT = Agent(Referent.UNKNOWN, is_certain=False)


def has_speaker_subject(verb: Verb) -> bool:
    """`verb` is finite, and its likeliest form is a first person."""
    return verb.is_finite and bool(verb.forms) and verb.forms[0].person in (1, 4) and not verb.address_form


class ControlStructure:
    """How the verbs of a segment depend on each other."""

    def __init__(self, analysis: RomanceAnalysis) -> None:
        self.analysis, self.tables = analysis, get_pronoun_tables(analysis.profile.morphology)
        self.verbs = [verb for verb in analysis.verbs if verb.is_certain or verb.address_form]
        self._positions = {verb: position for position, verb in enumerate(self.verbs)}

    def get_neighbour(self, verb: Verb, step: int) -> Verb | None:
        """The verb `step` positions after `verb` in its sentence."""
        position = self._positions.get(verb)
        if position is None or not 0 <= position + step < len(self.verbs):
            return None
        neighbour = self.verbs[position + step]
        return neighbour if neighbour.sentence_index == verb.sentence_index else None

    def list_group(self, verb: Verb) -> list[Verb]:
        """The auxiliaries and the lexical verb that form one predicate with `verb`, in sequence."""
        group = [verb]
        while (previous := self.get_neighbour(group[0], -1)) and self._is_grouped(previous, group):
            group.insert(0, previous)
        while (following := self.get_neighbour(group[-1], 1)) and self._is_grouped(group[-1], [following]):
            group.append(following)
            if len(group) > _MAX_GOVERNOR_DISTANCE:
                break
        return group

    def _is_grouped(self, auxiliary: Verb, group: list[Verb]) -> bool:
        verb = group[0]
        if verb.is_finite or len(group) > _MAX_GOVERNOR_DISTANCE or not self._is_complement(auxiliary, verb):
            return False
        if auxiliary.lemma in self.tables.unaccusative and self.analysis.get_key(verb.start - 1) == "di":
            return False  # ti va di uscire
        return auxiliary.main_lemma != auxiliary.lemma or auxiliary.lemma in self.tables.motion

    def _is_complement(self, governor: Verb, verb: Verb, start: int = 1) -> bool:
        """Only adverbs and a governed preposition precede `verb`, from `start` tokens after `governor`."""
        analysis = self.analysis
        return verb.start - governor.index <= _MAX_GROUP_GAP + start and all(
            analysis.kinds[index] in (ADVERB, NEGATION, YOU)
            or analysis.get_key(index) in self.tables.complement_prepositions
            for index in range(governor.index + start, verb.start)
        )

    def find_agent_before(self, index: int) -> Agent:
        """The agent of the last verb before the token at `index`."""
        position = bisect_left(self.verbs, index, key=lambda verb: verb.index)
        return self.find_agent(self.verbs[position - 1]) if position else _NO_AGENT

    def is_adjunct(self, verb: Verb) -> bool:
        governor = self.get_neighbour(verb, -1)
        return governor is None or not self._is_complement(governor, verb)

    def find_agent(self, verb: Verb, depth: int = 0) -> Agent:
        if verb.address_form:
            return Agent(Referent.LISTENER, is_certain=True)
        if verb.is_finite:
            return _NO_AGENT if self._lacks_person(verb) else Agent(Referent.OTHER, is_certain=True)
        if self._is_thanked_for(verb):
            return Agent(Referent.LISTENER, is_certain=True)
        if depth > _MAX_GOVERNOR_DISTANCE:
            return _NO_AGENT
        governor = self.get_neighbour(verb, -1)
        if governor is None:
            return self._find_following_agent(verb)
        if self._is_grouped(governor, [verb]) and not self._is_impersonal(governor):
            return self.find_agent(governor, depth + 1)
        if self.analysis.kinds[verb.start - 1] == COORDINATOR and not governor.is_finite:
            # Unless an auxiliary governs the first conjunct, the second may attach higher.
            agent = self.find_agent(governor, depth + 1)
            return agent._replace(is_certain=agent.is_certain and len(self.list_group(governor)) > 1)
        return self._find_object_agent(governor, verb) or self._find_subject_agent(governor, verb, depth)

    def _lacks_person(self, verb: Verb) -> bool:
        """An Italian subjunctive has one singular form, so only its reflexive shows who is meant."""
        if verb.subject in (NOUN, PRONOUN) or verb.has_other_source_subject or verb.imperative_form:
            return False
        is_pronominal = verb.main_lemma in self.tables.reflexive or verb.main_lemma in self.tables.reversible
        persons = {form.person for form in verb.forms if form.tense == SUBJUNCTIVE}
        return is_pronominal and persons >= {2, 3} and verb.is_subjunctive

    def _is_thanked_for(self, verb: Verb) -> bool:
        """*Gracias por registrarse*, *la ringraziamo di essersi iscritto*."""
        analysis = self.analysis
        if analysis.get_key(verb.start - 1) not in ("por", "per", "di"):
            return False
        indices = range(max(verb.start - _MAX_THANKS_DISTANCE, 0), verb.start - 1)
        return any(
            analysis.get_key(index) in self.tables.thanks
            or ((other := analysis.verb_by_index.get(index)) and self._is_speaker_thanking(other))
            for index in indices
        )

    def _is_speaker_thanking(self, verb: Verb) -> bool:
        return verb.lemma in self.tables.thanks and has_speaker_subject(verb)

    def _find_following_agent(self, verb: Verb) -> Agent:
        """A fronted adjunct has the subject of the main clause: *para registrarte, pulsa aquí*."""
        for step in range(1, _MAX_GOVERNOR_DISTANCE):
            following = self.get_neighbour(verb, step)
            if following and (following.is_finite or following.address_form):
                if following.address_form or has_speaker_subject(following):
                    return self.find_agent(following)._replace(is_certain=False)
                break
        return _NO_AGENT

    def _find_object_agent(self, governor: Verb, verb: Verb) -> Agent | None:
        """*Te invito a unirte*, *déjame decirte*, *nos complace informarte*."""
        if governor.lemma not in self.tables.object_control:
            return None
        clitics = [clitic for member in self.list_group(governor) for clitic in member.clitics]
        is_certain = self._is_complement(governor, verb)
        if any(clitic.formality and clitic.role != REFLEXIVE for clitic in clitics):
            return Agent(Referent.LISTENER, is_certain)
        if is_certain and any(clitic.text in SPEAKER_CLITICS for clitic in clitics):
            return Agent(Referent.OTHER, is_certain)
        return _NO_AGENT if is_certain and has_speaker_subject(governor) else None  # recomendamos registrarse

    def _find_subject_agent(self, governor: Verb, verb: Verb, depth: int) -> Agent:
        if self._is_impersonal(self.list_group(governor)[0]):
            return _NO_AGENT
        if governor.lemma in self.tables.causatives and verb.start == governor.index + 1:
            return Agent(Referent.OTHER, is_certain=True)  # déjela enfriarse
        agent = self.find_agent(governor, depth + 1)
        # A predicate or an idiom's noun may intervene: *siamo lieti di*, *tengo ganas de*.
        has_predicate = self.analysis.kinds[governor.index + 1] == OPEN
        is_bound = self._is_complement(governor, verb, 1 + has_predicate) or verb.entry.has_tense(GERUND)
        return Agent(agent.referent, agent.is_certain and is_bound)

    def _is_impersonal(self, verb: Verb) -> bool:
        """*È possibile*, *basta*, *hay que*: the finite `verb` has no agent to pass on."""
        classes = self.analysis.verb_classes
        if not verb.is_finite or verb.address_form or has_speaker_subject(verb):
            return False
        if verb.lemma == "haber":
            return self.analysis.get_key(verb.index + 1) == "que"
        return (verb.main_lemma in classes.copulas and verb.subject != PRONOUN) or (
            verb.subject not in (NOUN, PRONOUN)
            and (verb.lemma in classes.impersonal or verb.lemma in classes.experiential)
        )
