"""Telling an instruction from the description of a program, which also has no subject."""

from itertools import pairwise
from typing import NamedTuple

from teinei.english.sentence_mood import is_subjectless_description
from teinei.grammar.decisions import UNDECIDED, DecisionChain, Ternary, define_decision
from teinei.grammar.rule import Example
from teinei.grammar.tags import Tag
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    IL,
    Tense,
    find_verb_form,
)
from teinei.languages.fr.rules.imperatives.context import LeftContext
from teinei.languages.fr.syntax import FORMAL, INFORMAL, Parse


class Candidate(NamedTuple):
    """A verb that has the form of an imperative."""

    parse: Parse
    token_index: int
    start: int
    """The index at which its clitics start."""
    infinitive: str
    context: LeftContext

    @property
    def word(self) -> str:
        return self.parse.keys[self.token_index]

    @property
    def is_third_person_form(self) -> bool:
        return find_verb_form(self.word, Tense.PRESENT, IL) is not None

    @property
    def is_detached(self) -> bool:
        """No conjunction joins it to the previous verb."""
        return self.parse.get_key(self.parse.find_link_index(self.start)) not in lexicon.COORDINATORS or (
            self.parse.get_key(self.start - 1) in ("alors", "donc", "sinon")
        )

    @property
    def has_human_agent(self) -> bool:
        return self.infinitive in lexicon.HUMAN_AGENT_VERBS

    @property
    def has_object(self) -> bool:
        return self.parse.get_key(self.parse.skip_adverbs(self.token_index + 1)) in lexicon.OBJECT_OPENERS


@define_decision(
    "fr.imperative.in-question",
    "a question does not start with an imperative, except one such as “devine”",
    Example("Affiche la liste ?", "formal"),
)
def _check_question(candidate: Candidate) -> Ternary | None:
    parse, index = candidate.parse, candidate.token_index
    # After a comma the question may be a tag or another clause: oublie ça, d'accord ?
    is_question = parse.get_terminator(index) == "?" and all(
        parse.keys[other] != "," for other in parse.get_following(index)
    )
    return False if is_question and candidate.infinitive not in lexicon.QUESTION_IMPERATIVE_VERBS else None


@define_decision(
    "fr.imperative.source-description",
    "the verb is a description if the source starts with a third-person verb",
    Example("Affiche la liste.", "formal", source="Shows the list."),
)
def _check_source_description(candidate: Candidate) -> Ternary | None:
    source = candidate.parse.get_source(candidate.token_index)
    return False if source and is_subjectless_description(source) else None


@define_decision(
    "fr.imperative.before-imperative",
    "a verb that is coordinated with a later imperative is an imperative",
    Example("Affiche la liste et choisis un nom.", "formal", "Affichez la liste et choisissez un nom."),
)
def _check_later_imperative(candidate: Candidate) -> Ternary | None:
    return candidate.parse.is_before_imperative(candidate.token_index) or None


@define_decision(
    "fr.imperative.command-description",
    "without a source, an opening verb of a program may be a description even beside “tu”",
    Example("Affiche la page que tu as choisie.", "formal", is_unresolved=True),
)
def _check_command_description(candidate: Candidate) -> Ternary | None:
    parse, index = candidate.parse, candidate.token_index
    if parse.get_key(index - 1) == "(" and not parse.has_source_imperative(index):
        return None if candidate.has_human_agent or index == 1 else UNDECIDED
    is_opening = index <= 2 and index == parse.find_sentence(index).start and not parse.get_key(0).isdigit()
    if not is_opening or parse.get_source(index):
        return None
    if FORMAL in parse.formalities or parse.get_terminator(index) == "!":
        return None
    keys = parse.keys[index + 1 : parse.get_following(index).stop]
    is_description = candidate.infinitive in lexicon.OUTPUT_VERBS or _is_reference_text(candidate, keys)
    return UNDECIDED if is_description and lexicon.PERSONAL_COMPLEMENTS.isdisjoint(keys[:3]) else None


def _is_reference_text(candidate: Candidate, keys: list[str]) -> bool:
    """Whether `keys`, the rest of the verb's sentence, read like the manual entry of a command."""
    if candidate.infinitive not in lexicon.PROGRAM_VERBS:
        has_marked_object = candidate.has_object and not lexicon.REFERENCE_TERMS.isdisjoint(keys[2:4])
        return has_marked_object and not candidate.has_human_agent
    if not lexicon.REFERENCE_TERMS.isdisjoint(keys):
        return True
    if not keys or keys[0] not in lexicon.OBJECT_OPENERS or not lexicon.INSTRUCTION_CUES.isdisjoint(keys):
        return False
    return not lexicon.REFERENCE_PHRASES.isdisjoint(pairwise(candidate.parse.keys))


@define_decision(
    "fr.imperative.sentence-register",
    "the verb is an imperative beside “tu”, and a description beside “vous”",
    Example("Affiche ta liste.", "formal", "Affichez votre liste."),
    Example("Affiche votre liste.", "formal"),
)
def _check_sentence_register(candidate: Candidate) -> Ternary | None:
    formalities = candidate.parse.find_nearby_formalities(candidate.token_index)
    if INFORMAL in formalities or candidate.infinitive in lexicon.PREPOSITIONAL_VERBS:
        return True
    return False if FORMAL in formalities else None


@define_decision(
    "fr.imperative.human-agent",
    "the verb is an imperative if its agent is a person, or after “pour” and an infinitive",
    Example("Pour continuer, sélectionne un fichier.", "formal", "Pour continuer, sélectionnez un fichier."),
)
def _check_human_agent(candidate: Candidate) -> Ternary | None:
    parse = candidate.parse
    has_purpose = parse.is_after_condition(candidate.start) and (
        parse.keys[parse.find_sentence(candidate.start).start] not in lexicon.SUBORDINATORS
    )
    return True if candidate.has_human_agent or has_purpose else None


@define_decision(
    "fr.imperative.source-address",
    "the verb is an imperative if the source addresses the listener",
    Example("Affiche la liste.", "formal", "Affichez la liste.", source="Show the list."),
)
def _check_source_address(candidate: Candidate) -> Ternary | None:
    source = candidate.parse.get_source(candidate.token_index)
    if source is None:
        return None
    return (
        source.addresses_listener or candidate.parse.get_terminator(candidate.token_index) == "!" or UNDECIDED
    )


@define_decision(
    "fr.imperative.instruction-syntax",
    "a verb is an imperative in a numbered step, and after a condition or “ne” unless a program does it",
    Example("2. Affiche la liste.", "formal", "2. Affichez la liste."),
    Example("En cas de vol, bloque la carte.", "formal", "En cas de vol, bloquez la carte."),
)
def _check_instruction_syntax(candidate: Candidate) -> Ternary | None:
    parse, start = candidate.parse, candidate.start
    if FORMAL in parse.formalities:
        return None
    if parse.get_key(start - 1) in (".", ")") and parse.get_key(start - 2).isdigit():
        return True if parse.get_key(start - 3) in ("", "\n") else None
    if parse.get_key(start) in lexicon.NEGATION:
        is_emphatic = parse.get_key(candidate.token_index + 1) in ("jamais", "surtout", "rien")
        return is_emphatic or candidate.infinitive not in lexicon.PROGRAM_VERBS or None
    is_conditional = (
        parse.get_key(start - 1) == ","
        and parse.get_key(parse.find_sentence(start).start) in lexicon.CONDITION_OPENERS
    )
    return (is_conditional and candidate.infinitive not in lexicon.PROGRAM_VERBS) or None


@define_decision(
    "fr.imperative.interface-step",
    "a verb that operates a control is an imperative after its location, or before “ce” or its label",
    Example("Dans le menu, sélectionne une langue.", "formal", "Dans le menu, sélectionnez une langue."),
    Example("Utilise ce bouton pour zoomer.", "formal", "Utilisez ce bouton pour zoomer."),
)
def _check_interface_step(candidate: Candidate) -> Ternary | None:
    parse, index = candidate.parse, candidate.token_index
    if candidate.infinitive not in lexicon.CONTROL_VERBS or FORMAL in parse.formalities:
        return None
    is_located = parse.get_key(index - 1) == "," and (
        parse.keys[parse.find_sentence(index).start] in ("dans", "sous", "sur", "pour")
    )
    has_label = parse.get_key(index + 1) in lexicon.OPENING_SIGNS or (
        parse.is_word(index + 1) and parse.is_name(index + 1)
    )
    return is_located or has_label or parse.get_key(index + 1) in ("ce", "cet", "cette", "ces") or None


@define_decision(
    "fr.imperative.segment-register",
    "the verb is an imperative in conversation, and in a text that has only “tu”",
    Example("Affiche la liste !", "formal", "Affichez la liste !"),
)
def _check_segment_register(candidate: Candidate) -> Ternary | None:
    parse, index = candidate.parse, candidate.token_index
    keys = parse.keys[candidate.start : parse.get_following(index).stop]
    if (
        parse.get_terminator(index) == "!"
        or not lexicon.CONVERSATIONAL_WORDS.isdisjoint(keys)
        or parse.formalities == {INFORMAL}
    ):
        return True
    return False if FORMAL in parse.formalities else None


@define_decision(
    "fr.imperative.tagged-verb",
    "the verb is an imperative if the tagger reads one, unless help text describes commands with it",
    Example("Accepte ce bon d'achat.", "formal", "Acceptez ce bon d'achat."),
)
def _check_tag(candidate: Candidate) -> Ternary | None:
    parse = candidate.parse
    tag = parse.input.tags.find_tag(parse.tokens[candidate.token_index].start)
    is_imperative = tag is Tag.INFORMAL_IMPERATIVE and candidate.infinitive not in lexicon.PROGRAM_VERBS
    return is_imperative or None


# *Affiche la liste* instructs a person or describes a program. A true verdict means an imperative,
# and without a verdict the verb is reported.
DESCRIPTION_CHAIN = DecisionChain(
    _check_question,
    _check_source_description,
    _check_later_imperative,
    _check_command_description,
    _check_sentence_register,
    _check_human_agent,
    _check_instruction_syntax,
    _check_interface_step,
    _check_source_address,
    _check_segment_register,
    _check_tag,
)
