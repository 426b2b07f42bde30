"""Drafting segments: translating each sentence, and restoring its placeholders and tags."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from teinei.engines.base import Draft, Engine, Hypothesis
from teinei.engines.isolation import FaultIsolator
from teinei.grammar.failures import handle_segment_error
from teinei.text.added_markup import find_added_markup, find_reserved_characters, strip_added_quotes
from teinei.text.blocks import Block, split_blocks
from teinei.text.markup import PLACEHOLDER, find_markup
from teinei.text.placeholder_masking import MASKING_SCHEME_COUNT, MaskedSentence
from teinei.text.segmentation import Sentence, segment_block
from teinei.text.tag_projection import Span, find_tagged_spans, project_tags
from teinei.types import Control, Formality

_BRACKETED = re.compile(r"\[([^\[\]]+)\]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_MIN_SPLIT_LENGTH = 40
_MAX_QUOTED_CHARACTERS = 60
_FALLBACK_BEAM = 4

TagHints = dict[Sentence, dict[Span, list[str]]]


@dataclass(frozen=True, slots=True)
class DraftPart:
    """A part of a draft: a translated sentence, or text that was copied."""

    text: str
    sentence: Sentence | None = None
    problem: str | None = None
    missing: bool = False


class Rejection(NamedTuple):
    """Why a sentence has no translation."""

    cause: str
    has_added_markup: bool = False
    is_exception: bool = False


SegmentPlan = Sequence[Sentence | DraftPart | str]


@dataclass(frozen=True)
class Drafter:
    """Translates segments with `engine`, without editing their register."""

    engine: Engine
    source_lang: str
    is_spaced: bool
    """The target language puts a space between sentences."""
    keep: tuple[str, ...] = ()
    split: bool = True

    @cached_property
    def _isolator(self) -> FaultIsolator:
        return FaultIsolator(self.engine)

    def draft(self, segments: Sequence[str], formality: Formality | None) -> list[list[DraftPart]]:
        """Raises the engine's exception only if the engine works for no sentence at all."""
        plans = [
            self._plan_block(Block(text, list(find_markup(text, self.keep))), find_reserved_characters(text))
            for text in segments
        ]
        drafts = self._translate_plans(plans, formality)
        self._isolator.raise_if_broken()
        return [self._adjust_spacing(parts) for parts in drafts]

    def draft_blocks(self, segment: str, formality: Formality | None) -> Iterator[list[DraftPart]]:
        """Yield the draft of one long segment, a block at a time."""
        reserved_characters = find_reserved_characters(segment)
        context: list[DraftPart] = []
        for block in split_blocks(segment, self.keep):
            (parts,) = self._translate_plans([self._plan_block(block, reserved_characters)], formality)
            yield self._adjust_spacing([*context, *parts])[len(context) :]
            context = parts[-1:]
        self._isolator.raise_if_broken()

    def list_hypotheses(
        self, sentences: Sequence[Sentence], formality: Formality | None, size: int
    ) -> list[list[Hypothesis] | Rejection]:
        """Each sentence's hypotheses with its markup restored, except those that lost or added any."""
        masked_sentences = [MaskedSentence.from_sentence(sentence) for sentence in sentences]
        n_best_lists = self._isolator.n_best([masked.text for masked in masked_sentences], formality, size)
        hints = self._collect_tag_hints(sentences, formality)
        return [
            _reject_exception(hypotheses)
            if isinstance(hypotheses, Exception)
            else [
                Hypothesis(part.text, score)
                for text, score in hypotheses
                if isinstance(part := self._restore_draft(masked, text, hints), DraftPart)
                and not part.problem
            ]
            for masked, hypotheses in zip(masked_sentences, n_best_lists, strict=True)
        ]

    def _plan_block(self, block: Block, reserved_characters: str) -> SegmentPlan:
        if surrogate := _SURROGATE.search(block.text):
            cause = f"the text has the lone surrogate U+{ord(surrogate[0]):X}"
        else:
            can_encode, max_characters = self.engine.knows, self.engine.max_characters
            try:
                return segment_block(
                    block, self.source_lang, can_encode, max_characters, self.split, reserved_characters
                )
            except Exception as error:
                cause = handle_segment_error(error)
        return [DraftPart(block.text, problem=f"{cause}, so the source was kept", missing=True)]

    def _translate_plans(
        self, plans: Sequence[SegmentPlan], formality: Formality | None
    ) -> list[list[DraftPart]]:
        # A sentence that comes again is translated once.
        sentences = list(dict.fromkeys(item for plan in plans for item in plan if isinstance(item, Sentence)))
        translations = self._translate_sentences(sentences, formality) if sentences else {}

        def get_pieces(item: Sentence | DraftPart | str) -> list[DraftPart]:
            if isinstance(item, Sentence):
                return translations[item]
            return [item if isinstance(item, DraftPart) else DraftPart(item)]

        return [[part for item in plan for part in get_pieces(item)] for plan in plans]

    def _translate_sentences(
        self, sentences: list[Sentence], formality: Formality | None
    ) -> dict[Sentence, list[DraftPart]]:
        attempts = self._translate_unsplit(sentences, formality)
        translations = {
            sentence: [attempt] for sentence, attempt in attempts.items() if isinstance(attempt, DraftPart)
        }
        rejections = {
            sentence: attempt for sentence, attempt in attempts.items() if isinstance(attempt, Rejection)
        }
        translations |= self._translate_from_n_best(rejections, formality)
        rejections = {
            sentence: rejection for sentence, rejection in rejections.items() if sentence not in translations
        }
        translations |= self._translate_in_parts(rejections, formality)
        for sentence, rejection in rejections.items():
            problem = f"{quote_sentence(sentence)}: {rejection.cause}, so the source was kept"
            translations.setdefault(
                sentence, [DraftPart(sentence.restore_markup(), problem=problem, missing=True)]
            )
        return translations

    def _translate_unsplit(
        self, sentences: list[Sentence], formality: Formality | None
    ) -> dict[Sentence, DraftPart | Rejection]:
        """Try each masking scheme until the translation preserves a sentence's tokens."""
        attempts: dict[Sentence, DraftPart | Rejection] = {}
        hints = self._collect_tag_hints(sentences, formality)
        for scheme in range(MASKING_SCHEME_COUNT):
            masked_sentences = [MaskedSentence.from_sentence(sentence, scheme) for sentence in sentences]
            drafts = self._draft_texts([masked.text for masked in masked_sentences], formality)
            for masked, draft in zip(masked_sentences, drafts, strict=True):
                attempts[masked.sentence] = self._restore_draft(masked, draft, hints)
            sentences = [
                sentence for sentence in sentences if sentence.tokens and _is_retryable(attempts[sentence])
            ]
        return attempts

    def _translate_from_n_best(
        self, rejections: dict[Sentence, Rejection], formality: Formality | None
    ) -> dict[Sentence, list[DraftPart]]:
        """Replace a draft that added markup with the best hypothesis that adds none."""
        sentences = [sentence for sentence, rejection in rejections.items() if rejection.has_added_markup]
        n_best_lists = self.list_hypotheses(sentences, formality, _FALLBACK_BEAM)
        return {
            sentence: [DraftPart(hypotheses[0].text, sentence)]
            for sentence, hypotheses in zip(sentences, n_best_lists, strict=True)
            if isinstance(hypotheses, list) and hypotheses
        }

    def _translate_in_parts(
        self, rejections: dict[Sentence, Rejection], formality: Formality | None
    ) -> dict[Sentence, list[DraftPart]]:
        plans = {
            sentence: sentence.split_at_tokens() if sentence.tokens else sentence.split_in_half()
            for sentence, rejection in rejections.items()
            if self._can_split(sentence, rejection)
        }
        translations = {}
        for sentence, parts in zip(
            plans, self._translate_plans(list(plans.values()), formality), strict=True
        ):
            if any(part.sentence for part in parts):
                cause = rejections[sentence].cause
                problem = f"{cause}, so the words around the placeholders were translated in pieces"
                translations[sentence] = (
                    [*parts, DraftPart("", problem=problem)] if sentence.tokens else parts
                )
        return translations

    def _can_split(self, sentence: Sentence, rejection: Rejection) -> bool:
        """A shorter input helps a translation model. It does not help an LLM that refused or is down."""
        if rejection.is_exception or sentence.tokens:
            return not rejection.is_exception
        is_long = len(sentence.text) >= _MIN_SPLIT_LENGTH
        return is_long and self.engine.steering is not Control.PROMPT and not rejection.has_added_markup

    def _draft_texts(self, texts: list[str], formality: Formality | None) -> list[str | Exception]:
        distinct = list(dict.fromkeys(texts))
        drafts = dict(zip(distinct, self._isolator.draft(distinct, formality), strict=True))
        return [drafts[text] for text in texts]

    def _restore_draft(
        self, masked: MaskedSentence, draft: str | Exception, hints: TagHints
    ) -> DraftPart | Rejection:
        """Validate a draft and restore its markup. Every text from an engine goes through this method."""
        if isinstance(draft, Exception):
            return _reject_exception(draft)
        problem = draft.problem if isinstance(draft, Draft) else None
        try:
            if not draft or draft.isspace():
                return Rejection(problem or self.engine.failure or "the model gave no translation")
            text = _restore_markup(masked, str(draft), hints)
        except Exception as error:
            return Rejection(handle_segment_error(error), is_exception=True)
        if isinstance(text, Rejection):
            return text
        return DraftPart(text, masked.sentence, problem and f"{quote_sentence(masked.sentence)}: {problem}")

    def _collect_tag_hints(self, sentences: Iterable[Sentence], formality: Formality | None) -> TagHints:
        """Translate each tagged phrase twice: in isolation, and in brackets inside its sentence."""
        tagged_spans = [
            (sentence, span)
            for sentence in sentences
            if sentence.tags
            for span in find_tagged_spans(sentence)
        ]
        texts = []
        for sentence, (start, end) in tagged_spans:
            text, masked = sentence.text, MaskedSentence.from_sentence(sentence)
            phrase = masked.mask_placeholders(
                text[start:end], first_token_index=text.count(PLACEHOLDER, 0, start)
            )
            texts += [phrase, masked.mask_placeholders(f"{text[:start]}[{text[start:end]}]{text[end:]}")]
        drafts = (draft if isinstance(draft, str) else "" for draft in self._draft_texts(texts, formality))
        hints: TagHints = {}
        for sentence, (start, end) in tagged_spans:
            candidates = [next(drafts), *_BRACKETED.findall(next(drafts))[:1], sentence.text[start:end]]
            for mask in MaskedSentence.from_sentence(sentence).masks:
                candidates = [candidate.replace(mask, PLACEHOLDER) for candidate in candidates]
            hints.setdefault(sentence, {})[start, end] = [
                candidate.strip(" .。,:!?") for candidate in candidates
            ]
        return hints

    def _adjust_spacing(self, parts: list[DraftPart]) -> list[DraftPart]:
        """Japanese puts no space between sentences, and other languages need one that Japanese lacks."""
        joined = parts[:1]
        for part in parts[1:]:
            if part.sentence and not self.is_spaced and len(joined) > 1 and joined[-1] == DraftPart(" "):
                if joined[-2].text.endswith(tuple("。！？、")):
                    joined.pop()
            elif part.sentence and self.is_spaced and joined[-1].sentence:
                joined.append(DraftPart(" "))
            joined.append(part)
        return joined


def quote_sentence(sentence: Sentence) -> str:
    return f"“{sentence.text[:_MAX_QUOTED_CHARACTERS]}”"


def _is_retryable(attempt: DraftPart | Rejection) -> bool:
    return isinstance(attempt, Rejection) and not attempt.is_exception


def _reject_exception(error: Exception) -> Rejection:
    message = " ".join(str(error).split())[: 3 * _MAX_QUOTED_CHARACTERS]
    return Rejection(f"the engine raised {type(error).__name__} ({message})", is_exception=True)


def _restore_markup(masked: MaskedSentence, translation: str, hints: TagHints) -> str | Rejection:
    sentence = masked.sentence
    source = sentence.restore_markup()
    # Models trained on news put speech in quotes of their own, where it would escape editing.
    unmasked = masked.unmask_placeholders(strip_added_quotes(sentence.text, translation))
    if unmasked is None:
        return Rejection("the model lost, repeated or moved a placeholder")
    text, tokens = unmasked
    tags = project_tags(sentence, text, hints.get(sentence, {})) if sentence.tags else ()
    text = sentence.insert_markup(text, tokens, tags)
    if added_markup := find_added_markup(source, text, sentence.reserved_characters):
        markup = added_markup[0][:_MAX_QUOTED_CHARACTERS]
        return Rejection(f"the model added {markup!r}, which the source lacks", has_added_markup=True)
    return text
