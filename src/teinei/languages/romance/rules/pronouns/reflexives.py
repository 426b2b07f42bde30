"""Which reflexive clitics and stressed reflexives refer to the listener."""

from teinei.english.referents import has_listener_reflexive, has_personal_you, has_third_person_pronoun
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import DATIVE, INTENSIFIER_STEMS, NOUN, PRONOUN, REFLEXIVE, YOU
from teinei.languages.romance.syntax.antecedents import find_doubled_kind
from teinei.languages.romance.syntax.control import Agent, ControlStructure, has_speaker_subject
from teinei.languages.romance.syntax.model import Pronoun, Referent, RomanceAnalysis, Verb
from teinei.text.markup import PLACEHOLDER
from teinei.types import Formality

_CONTROLLED_REFLEXIVE = Rule(
    "romance.pronoun.controlled-reflexive",
    "a reflexive clitic agrees with the listener as agent",
    Example("Usted debe registrarse.", "informal", "Tú debes registrarte.", lang="es"),
)
_UNCONTROLLED_REFLEXIVE = Rule(
    "romance.pronoun.uncontrolled-reflexive",
    "the reflexive of an infinitive without an agent is generic, unless the text is about the listener",
    Example(
        "Es hora de cuidarse.",
        "informal",
        "Es hora de cuidarte.",
        source="It is time you took care of yourself.",
        lang="es",
    ),
)


class ReflexiveResolver:
    def __init__(self, control: ControlStructure) -> None:
        self.control, self.analysis, self.tables = control, control.analysis, control.tables
        self.uncertain_clitics: set[Pronoun] = set()
        """Formal reflexives that may be generic."""

    def resolve_clitics(self, verb: Verb) -> None:
        for clitic in verb.clitics:
            if clitic.formality is Formality.INFORMAL:
                if _IS_REFLEXIVE.find_value(self.control, verb, self.control.find_agent(verb)):
                    clitic.role = REFLEXIVE
                    return
            elif clitic.text in self.analysis.word_classes.reflexives and clitic.formality is None:
                self.uncertain_clitics.discard(clitic)
                self._resolve_third_person(verb, clitic, self.control.find_agent(verb))
                if clitic.formality:
                    return

    def _resolve_third_person(self, verb: Verb, clitic: Pronoun, agent: Agent) -> None:
        analysis, lemma = self.analysis, self.control.list_group(verb)[-1].lemma
        is_pronominal = lemma in self.tables.reflexive or lemma in self.tables.reversible
        if clitic.role == DATIVE or analysis.profile.is_spurious_reflexive(
            clitic.text, verb.clitics[-1].text
        ):
            if agent != Agent(Referent.LISTENER, is_certain=True) or not self._is_reflexive_dative(
                verb, clitic
            ):
                return
        elif agent.referent is not Referent.LISTENER or not (agent.is_certain or is_pronominal):
            if not agent.is_certain:
                self._resolve_uncontrolled(verb, clitic, agent)
            return
        # In informal text, *si* and *se* are impersonal unless the verb requires them.
        governor = verb if verb.address_form else verb.previous
        formalities = analysis.context_formalities if governor is None else {governor.formality}
        if Formality.INFORMAL not in formalities or (is_pronominal and agent.is_certain):
            _CONTROLLED_REFLEXIVE.record_use()
            self._mark_as_address(verb, clitic)

    def _mark_as_address(self, verb: Verb, clitic: Pronoun) -> None:
        clitic.role, clitic.formality = REFLEXIVE, Formality.FORMAL
        # The personal infinitive of a Portuguese adjunct agrees too: *para te registares*.
        is_personal = not verb.is_finite and verb.statement_form and verb.address_form is None
        if is_personal and self.control.is_adjunct(verb):
            verb.mark_as_address(is_imperative=False)

    def _is_reflexive_dative(self, verb: Verb, clitic: Pronoun) -> bool:
        """*Se* is "yourself" in *póngaselo*, and "him" in *dígaselo*."""
        tables, lemma, source = self.tables, verb.main_lemma, self.analysis.get_source(verb.index)
        if lemma in tables.reflexive:
            return True
        if find_doubled_kind(self.analysis, verb) or (source and has_third_person_pronoun(source)):
            return False
        if lemma not in tables.dative and (source or lemma in tables.reversible):
            return True
        if lemma not in tables.dative or lemma in tables.reversible:
            self.uncertain_clitics.add(clitic)
        return False

    def _resolve_uncontrolled(self, verb: Verb, clitic: Pronoun, agent: Agent) -> None:
        analysis, governor = self.analysis, verb.previous
        source = analysis.get_source(verb.index)
        is_formal = analysis.context_formalities == {Formality.FORMAL}
        if not (is_formal or (source and source.has_second_person)):
            return
        _UNCONTROLLED_REFLEXIVE.record_use()
        lacks_other_agent = agent.referent is not Referent.OTHER
        is_usually_reflexive = verb.is_finite or verb.main_lemma in self.tables.reflexive
        if (source and lacks_other_agent and has_listener_reflexive(source)) or (
            is_formal and is_usually_reflexive and self._is_for_listener(verb)
        ):
            self._mark_as_address(verb, clitic)
        elif self._is_generic(verb, agent):
            return
        elif lacks_other_agent or governor is None or has_speaker_subject(governor):
            self.uncertain_clitics.add(clitic)

    def _is_generic(self, verb: Verb, agent: Agent) -> bool:
        """*Es importante cuidarse* suits both levels, unless it translates an English "you"."""
        governor, source = verb.previous, self.analysis.get_source(verb.index)
        if (
            verb.is_finite
            or agent.referent is not Referent.UNKNOWN
            or governor is None
            or has_speaker_subject(governor)
        ):
            return False
        return not (source and has_personal_you(source)) or bool(self.analysis.context_formalities)

    def _is_for_listener(self, verb: Verb) -> bool:
        """The speaker or an object of address is beside `verb`: *le enviamos el enlace para registrarse*."""
        neighbours = filter(None, (verb.previous, self.control.get_neighbour(verb, 1)))
        return (verb.is_finite and verb.follows_address) or any(
            has_speaker_subject(other) or any(clitic.formality for clitic in other.clitics)
            for other in neighbours
        )


@define_decision(
    "romance.pronoun.reflexive-by-agent",
    "where the syntax fixes the agent, “te” is reflexive if that is the listener",
    Example("Ho provato a chiamarti.", "formal", "Ho provato a chiamarla.", lang="it"),
)
def _match_certain_agent(control: ControlStructure, verb: Verb, agent: Agent) -> bool | None:
    return agent.referent is Referent.LISTENER if agent.is_certain else None


@define_decision(
    "romance.pronoun.reflexive-by-verb",
    "without a fixed agent, “te” is reflexive with a verb that usually is, and not with one that never is",
    Example("Para ayudarte, necesito datos.", "formal", "Para ayudarle, necesito datos.", lang="es"),
)
def _match_verb_class(control: ControlStructure, verb: Verb, agent: Agent) -> bool | None:
    tables, lemma = control.tables, control.list_group(verb)[-1].lemma
    is_transitive = lemma in tables.dative or lemma in tables.accusative
    if verb.lemma == "avere" or (
        lemma in tables.personal and lemma not in tables.reflexive | tables.reversible
    ):
        return False  # an Italian reflexive takes *essere*
    if lemma in tables.reflexive:
        return not (lemma in tables.services and agent.referent is Referent.OTHER)
    return False if is_transitive and lemma not in tables.reversible else None


@define_decision(
    "romance.pronoun.reflexive-by-likely-agent",
    "an adjunct has the subject of its clause as agent, and else the listener",
    Example("Ti scrivo per ricordarti la data.", "formal", "Le scrivo per ricordarle la data.", lang="it"),
)
def _match_likely_agent(control: ControlStructure, verb: Verb, agent: Agent) -> bool | None:
    if agent.referent is Referent.UNKNOWN:
        return verb.main_lemma not in control.tables.services
    return agent.referent is Referent.LISTENER


_IS_REFLEXIVE = DecisionChain(_match_certain_agent, _match_verb_class, _match_likely_agent)


@define_decision(
    "romance.pronoun.stressed-reflexive-agreement",
    "a stressed reflexive agrees with a verb of formal address",
    Example("Usted confía en sí mismo.", "informal", "Tú confías en ti mismo.", lang="es"),
)
def _match_formal_verb(analysis: RomanceAnalysis, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    return Referent.LISTENER if verb and verb.formality is Formality.FORMAL else None


@define_decision(
    "romance.pronoun.stressed-reflexive-source",
    "a stressed reflexive is address if it translates “yourself”, or in Portuguese “you”",
    Example(
        "Gostei de falar consigo.",
        "informal",
        "Gostei de falar contigo.",
        source="I enjoyed talking with you.",
        lang="pt-PT",
    ),
)
def _match_source_reflexive(
    analysis: RomanceAnalysis, pronoun: Pronoun, verb: Verb | None
) -> Referent | None:
    source = analysis.get_source(pronoun.index)
    if source is None:
        return None
    is_reflexive = has_listener_reflexive(source) and (verb is None or verb.subject in (None, YOU))
    is_address = is_reflexive or (analysis.profile.is_reflexive_address and source.has_second_person)
    return Referent.LISTENER if is_address else Referent.OTHER


@define_decision(
    "romance.pronoun.stressed-reflexive-third-person",
    "except in Portuguese, a stressed reflexive refers to the subject",
    Example("Ana confía en sí misma.", "informal", lang="es"),
)
def _match_true_reflexive(analysis: RomanceAnalysis, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    return None if analysis.profile.is_reflexive_address else Referent.OTHER


@define_decision(
    "romance.pronoun.stressed-reflexive-beneficiary",
    "after a copula and “para”, “si” is no reflexive",
    Example("Isto é para si.", "informal", "Isto é para ti.", lang="pt-PT"),
)
def _match_beneficiary(analysis: RomanceAnalysis, pronoun: Pronoun, verb: Verb | None) -> Referent | None:
    """Unlike *é em si um risco*."""
    index = pronoun.index
    if not (verb and verb.main_lemma in analysis.verb_classes.copulas and verb.index == index - 2):
        return None
    if analysis.get_key(index - 1) != "para" or analysis.get_key(index + 1).startswith(INTENSIFIER_STEMS):
        return None
    return Referent.UNKNOWN if analysis.is_after_name(index) else Referent.LISTENER


@define_decision(
    "romance.pronoun.stressed-reflexive-without-antecedent",
    "a Portuguese stressed reflexive without an antecedent is address",
    Example("Gostei de falar consigo.", "informal", "Gostei de falar contigo.", lang="pt-PT"),
)
def _match_without_antecedent(
    analysis: RomanceAnalysis, pronoun: Pronoun, verb: Verb | None
) -> Referent | None:
    if verb and verb.start == 1 and analysis.get_key(0) == PLACEHOLDER:
        return Referent.LISTENER  # a notification: *{name} partilhou uma pasta consigo*
    has_antecedent = (verb and verb.subject in (NOUN, PRONOUN)) or analysis.has_antecedent(pronoun.index)
    return None if has_antecedent else Referent.LISTENER


STRESSED_REFLEXIVE_REFERENT = DecisionChain(
    _match_formal_verb,
    _match_source_reflexive,
    _match_true_reflexive,
    _match_beneficiary,
    _match_without_antecedent,
)
