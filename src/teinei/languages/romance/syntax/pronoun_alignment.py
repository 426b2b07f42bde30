"""Aligning possessives and object clitics with the English ones."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from teinei.english.clause_slots import Slot
from teinei.english.slot_lexicon import LISTENER
from teinei.languages.romance.lexicon import DATIVE, OBJECT, POSSESSIVE
from teinei.languages.romance.syntax.alignment import (
    AlignedSpan,
    add_cognate_prefixes,
    find_best_pairs,
    get_translations,
)
from teinei.languages.romance.syntax.antecedents import Antecedents
from teinei.languages.romance.syntax.control import ControlStructure
from teinei.languages.romance.syntax.model import Pronoun, RomanceAnalysis, Verb
from teinei.types import Formality


class PronounAlignment:
    """The pronouns that may be third persons, with their English. It needs the verbs' subjects resolved."""

    def __init__(self, analysis: RomanceAnalysis, spans: Iterable[AlignedSpan]) -> None:
        self.analysis = analysis
        self.control, self.antecedents = ControlStructure(analysis), Antecedents(analysis)
        self.tables = self.control.tables
        self.finite_verbs = [verb for verb in analysis.verbs if verb.is_finite or verb.address_form]
        self.objects = [
            (verb, clitic) for verb in analysis.verbs if verb.clitics for clitic in self._tag_objects(verb)
        ]
        self.possessives = [pronoun for pronoun in analysis.pronouns if pronoun.role == POSSESSIVE]
        self.source_persons: dict[Pronoun, str] = {}
        self.unpaired_possessives: list[Slot] = []
        self.unpaired_objects: list[Slot] = []
        """Each "your", and each "you" as an object, that has no counterpart."""
        for span in spans:
            self._align_possessives(span)
            self._align_objects(span)

    @property
    def has_unpaired_slot(self) -> bool:
        return bool(self.unpaired_possessives or self.unpaired_objects)

    def find_nearest_verb(self, index: int) -> Verb | None:
        """The finite verb before the token at `index`, or else the first one."""
        position = bisect_left(self.finite_verbs, index, key=lambda verb: verb.index)
        return self.finite_verbs[max(position - 1, 0)] if self.finite_verbs else None

    def _tag_objects(self, verb: Verb) -> Iterator[Pronoun]:
        """Yield the clitics of `verb` that may be the listener as object, and set their roles."""
        classes = self.analysis.word_classes
        if verb.address_form and verb.is_finite and verb.main_lemma == verb.lemma:
            return  # the listener as subject and as object would be a reflexive
        for position, clitic in enumerate(verb.clitics):
            next_clitic = verb.clitics[position + 1].text if position + 1 < len(verb.clitics) else ""
            if clitic.text in classes.datives or self.analysis.profile.is_spurious_reflexive(
                clitic.text, next_clitic
            ):
                clitic.role = DATIVE
            elif clitic.text in classes.objects and (position == 0 or clitic.formality):
                clitic.role = OBJECT
            elif clitic.formality is not Formality.INFORMAL:
                continue
            yield clitic

    def _align_possessives(self, span: AlignedSpan) -> None:
        slots = span.slots.possessives
        possessives = span.select_items(self.possessives, lambda pronoun: pronoun.index)
        scores = [
            [3.0 - distance for distance in span.compute_distances(pronoun.index, slots)]
            for pronoun in possessives
        ]
        self.unpaired_possessives += self._pair_slots(possessives, slots, scores)

    def _align_objects(self, span: AlignedSpan) -> None:
        slots = span.slots.objects
        objects = span.select_items(self.objects, lambda pair: pair[0].index)
        scores = [
            [
                self._score_object(verb, clitic, slot) - distance
                for slot, distance in zip(slots, span.compute_distances(verb.index, slots), strict=True)
            ]
            for verb, clitic in objects
        ]
        self.unpaired_objects += self._pair_slots([clitic for _, clitic in objects], slots, scores)

    def _pair_slots(
        self, pronouns: Sequence[Pronoun], slots: list[Slot], scores: list[list[float]]
    ) -> list[Slot]:
        """Fill `source_persons`, and return the listener's slots that remain unpaired."""
        pairs = find_best_pairs(scores)
        self.source_persons |= {pronouns[row]: slots[column].person for row, column in pairs.items()}
        unpaired_slots = (slots[column] for column in set(range(len(slots))) - set(pairs.values()))
        return [slot for slot in unpaired_slots if slot.person == LISTENER and slot.is_certain]

    def _score_object(self, verb: Verb, clitic: Pronoun, slot: Slot) -> float:
        translations = get_translations(self.analysis.profile, verb.main_lemma)
        score = 1.5 if translations.isdisjoint(add_cognate_prefixes(slot.verbs)) else 3.5
        if clitic.role == DATIVE and slot.is_neuter:
            return score - 1.5
        if clitic.role == OBJECT and slot.word == "them":
            return score - 2.0  # these clitics are singular
        is_in_cluster = len(verb.clitics) > 1 or clitic.text.startswith("glie")
        if clitic.role == DATIVE and is_in_cluster and slot.person == LISTENER:
            return score + 2.0  # *dárselo* is "give it to you": the other clitic translates "it"
        if clitic.role == OBJECT and slot.person == LISTENER:
            has_personal_object = verb.main_lemma in self.tables.accusative
            return score - (0.0 if has_personal_object else 0.9) - (0.0 if slot.is_certain else 1.0)
        return score
