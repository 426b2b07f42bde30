"""Translating into a register: draft, edit by grammar, verify, and search only where that failed."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial

from teinei.engines.base import Endpoint, Engine, Hypothesis, Prompt
from teinei.engines.load import load_engine
from teinei.errors import TeineiError
from teinei.grammar.failures import handle_segment_error
from teinei.jobs.draft import Drafter, DraftPart, Rejection, quote_sentence
from teinei.jobs.rewrite import Rewriter
from teinei.judges.base import Judge
from teinei.judges.load import load_judge
from teinei.judges.rerank import find_first_acceptable
from teinei.languages import get_language, parse_formality
from teinei.text.blocks import BLOCK_LENGTH
from teinei.text.edits import apply_edits
from teinei.text.segmentation import Sentence
from teinei.types import (
    DEFAULT_STYLE,
    Candidate,
    Control,
    Edit,
    Formality,
    Outcome,
    Result,
    Style,
    to_string_tuple,
)

MAX_BEAM = 500
_SEARCH_BEAM_SIZES = (4, 12)
# The most by which a replacement's mean log-probability may be below that of the best hypothesis.
_SCORE_MARGIN = 0.35
# Bounds the memory of a call, whatever the number of its texts.
_MAX_BATCH_CHARACTERS = 500_000

NBestLists = dict[Sentence, tuple[Candidate, ...]]


@dataclass(frozen=True)
class Reranking:
    """The settings of Algorithm 1. The defaults are the paper's zero-shot case."""

    judge: str | Judge = "rules"
    phrases: Collection[str] = ()
    size: int = 100

    def __post_init__(self) -> None:
        object.__setattr__(self, "phrases", to_string_tuple(self.phrases))


class Translator:
    """Translates into one language. Load it once; threads may share it.

    Args:
        to: The target language's code.
        model: A hub id, a model directory, an `Engine`, or the name of the LLM at `endpoint`.
            By default, the language's default model.
        style: The default of `translate`.
        beam: The beam size of the draft.
        device: auto, cpu or cuda.
        endpoint: An OpenAI-compatible server that translates instead of a local model.
        prompt: default, zero-shot or one-shot for an LLM, or prefix for a local model.
    """

    def __init__(
        self,
        to: str,
        model: str | Engine | None = None,
        *,
        source_lang: str = "en",
        style: Style = DEFAULT_STYLE,
        beam: int | None = None,
        device: str = "auto",
        endpoint: str | Endpoint | None = None,
        prompt: str = Prompt.DEFAULT,
    ) -> None:
        self.language = get_language(to)
        self.source_lang = source_lang.strip().lower()
        self.style = style
        validate_beam_size("beam", beam or 1)
        endpoint = Endpoint(endpoint) if isinstance(endpoint, str) else endpoint
        self._is_llm = endpoint is not None
        self.engine = load_engine(
            model, self.source_lang, self.language.code, beam, device, endpoint, Prompt.parse(prompt)
        )

    def translate(
        self,
        texts: str | Sequence[str],
        formality: str,
        *,
        control: str = Control.AUTO,
        style: Style | None = None,
        reranking: Reranking | None = None,
        n_best: int = 0,
        split: bool = True,
    ) -> list[Result]:
        """Return one result for each text. A single string is one text.

        A text that fails is `unresolved`, and `missing` if a sentence has no translation. If the engine
        fails for every input, its exception is raised.

        Args:
            control: auto, edit, tag, rerank, prompt or none.
            reranking: The settings of the rerank control. Its judge also labels the `n_best` lists.
            n_best: The number of scored hypotheses to add for each sentence.
            split: False if each line is one sentence already.
        """
        style, reranking = style or self.style, reranking or Reranking()
        run = _TranslationRun(
            Drafter(self.engine, self.source_lang, self.language.is_spaced, style.keep, split),
            Rewriter(self.language, parse_formality(self.language, formality), style),
            self._validate_control(Control.parse(control)),
            reranking,
            n_best,
        )
        validate_beam_size("reranking.size", reranking.size)
        validate_beam_size("n_best", n_best or 1)
        return [result for batch in _split_batches(to_string_tuple(texts)) for result in run.translate(batch)]

    def _validate_control(self, control: Control) -> Control:
        if control is Control.TAG and self.engine.steering is not control:
            raise TeineiError(
                f"`control='tag'` is unavailable, as {self.engine.name} has no formality tags: "
                "use `control='auto'`, or an adapted `model`"
            )
        if control is Control.PROMPT and self.engine.steering is not control:
            raise TeineiError(
                f"`control='prompt'` is unavailable, as {self.engine.name} takes no prompt: "
                "use `prompt='prefix'` or an LLM `endpoint`"
            )
        if control is Control.RERANK and self._is_llm:
            raise TeineiError(
                "`control='rerank'` is unavailable, as an LLM gives no n-best list: use `control='auto'`"
            )
        return control


def validate_beam_size(name: str, size: int) -> None:
    """Raise TeineiError if `size`, the value of the parameter `name`, is out of range."""
    if not 1 <= size <= MAX_BEAM:
        raise TeineiError(f"`{name}` must be 1 to {MAX_BEAM}, got {size}")


def _split_batches(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    start = character_count = 0
    for end, text in enumerate(texts, 1):
        character_count += len(text)
        if character_count >= _MAX_BATCH_CHARACTERS or end == len(texts):
            yield texts[start:end]
            start, character_count = end, 0


@dataclass(frozen=True)
class _TranslationRun:
    """The settings and the steps of one call of `Translator.translate`."""

    drafter: Drafter
    rewriter: Rewriter
    control: Control
    reranking: Reranking
    n_best: int

    @property
    def _engine_formality(self) -> Formality | None:
        """The formality that steers the engine, if `control` uses steering."""
        return None if self.control in (Control.NONE, Control.EDIT) else self.rewriter.target

    @cached_property
    def _judge(self) -> Judge:
        return load_judge(self.reranking.judge, self.rewriter.language, self.rewriter.style)

    def translate(self, texts: Sequence[str]) -> list[Result]:
        results = iter(self._translate_short_texts([text for text in texts if len(text) <= BLOCK_LENGTH]))
        return [
            next(results) if len(text) <= BLOCK_LENGTH else self._translate_long_text(text) for text in texts
        ]

    def _translate_short_texts(self, texts: list[str]) -> list[Result]:
        drafts, n_best_lists = self._rerank_drafts(self.drafter.draft(texts, self._engine_formality))
        results = list(map(self._edit_draft, texts, drafts))
        if self.control is Control.AUTO:
            unresolved_indexes = [
                index for index, result in enumerate(results) if result.outcome is Outcome.UNRESOLVED
            ]
            replacements = self._search_hypotheses(
                [part for index in unresolved_indexes for part in drafts[index]]
            )
            for index in unresolved_indexes:
                if (draft := _replace_translations(drafts[index], replacements)) != drafts[index]:
                    results[index] = self._edit_draft(texts[index], draft)
        if self.n_best:
            results = [
                replace(result, n_best=_select_n_best(draft, n_best_lists))
                for result, draft in zip(results, drafts, strict=True)
            ]
        return results

    def _translate_long_text(self, text: str) -> Result:
        """Keeps only each block's text and problems, since its sentences take far more memory."""
        parts: list[DraftPart] = []
        candidates: list[tuple[Candidate, ...]] = []
        for block_draft in self.drafter.draft_blocks(text, self._engine_formality):
            (draft,), n_best_lists = self._rerank_drafts([block_draft])
            if self.control is Control.AUTO:
                draft = _replace_translations(draft, self._search_hypotheses(draft))
            parts.append(DraftPart("".join(part.text for part in draft)))
            problems = {part.problem: part.missing for part in draft if part.problem}
            parts += (
                DraftPart("", problem=problem, missing=missing) for problem, missing in problems.items()
            )
            if self.n_best:
                candidates += _select_n_best(draft, n_best_lists)
        return replace(self._edit_draft(text, parts), n_best=tuple(candidates))

    def _get_english_source(self, source: str) -> str | None:
        return source if self.drafter.source_lang.partition("-")[0] == "en" else None

    def _edit_draft(self, source: str, draft: list[DraftPart]) -> Result:
        result = self.rewriter.rewrite(
            "".join(part.text for part in draft),
            self._get_english_source(source),
            choose=partial(self._choose_edits, draft),
            edit=self.control in (Control.AUTO, Control.EDIT),
        )
        if problems := tuple(dict.fromkeys(part.problem for part in draft if part.problem)):
            missing = any(part.missing for part in draft)
            reasons = problems + (() if missing else result.reasons)
            return replace(result, outcome=Outcome.UNRESOLVED, reasons=reasons, missing=missing)
        return result

    def _choose_edits(self, draft: list[DraftPart], options: Sequence[tuple[Edit, ...]]) -> int:
        """The index of the edits that the model scores highest, over the sentences where they differ."""
        totals = [0.0] * len(options)
        start = 0
        for part in draft:
            end = start + len(part.text)
            texts = [
                apply_edits(
                    part.text,
                    (
                        Edit(edit.start - start, edit.end - start, edit.replacement)
                        for edit in edits
                        if start <= edit.start and edit.end <= end
                    ),
                )
                for edits in options
            ]
            if part.sentence and len(set(texts)) > 1:
                with suppress(Exception):  # a segment with options is unresolved whichever is chosen
                    scores = self.drafter.engine.score([part.sentence.restore_markup()] * len(texts), texts)
                    totals = [total + score for total, score in zip(totals, scores, strict=True)]
            start = end
        return totals.index(max(totals))

    def _is_acceptable(self, sentence: Sentence, text: str) -> bool:
        result = self.rewriter.rewrite(text, self._get_english_source(sentence.restore_markup()))
        # Alternatives mean that the listener's gender is unknown, which no other hypothesis can settle.
        return result.outcome is not Outcome.UNRESOLVED or bool(result.alternatives)

    def _search_hypotheses(self, parts: list[DraftPart]) -> dict[Sentence, str]:
        """Return a replacement for each sentence that fails verification, if a wider beam has one."""
        drafted = {part.sentence: part.text for part in parts if part.sentence}
        failing = [sentence for sentence, text in drafted.items() if not self._is_acceptable(sentence, text)]
        replacements: dict[Sentence, str] = {}
        for size in _SEARCH_BEAM_SIZES:
            for sentence, hypotheses in zip(
                failing, self.drafter.list_hypotheses(failing, self._engine_formality, size), strict=True
            ):
                if isinstance(hypotheses, Rejection):
                    continue
                close_texts = (
                    text for text, score in hypotheses if score >= hypotheses[0].score - _SCORE_MARGIN
                )
                if text := next((text for text in close_texts if self._is_acceptable(sentence, text)), None):
                    replacements[sentence] = text
            failing = [sentence for sentence in failing if sentence not in replacements]
        return replacements

    def _rerank_drafts(self, drafts: list[list[DraftPart]]) -> tuple[list[list[DraftPart]], NBestLists]:
        size = max(self.reranking.size * (self.control is Control.RERANK), self.n_best)
        if not size:
            return drafts, {}
        judge = self._judge
        parts = {part.sentence: part for draft in drafts for part in draft if part.sentence}
        n_best_lists: NBestLists = dict.fromkeys(parts, ())
        sentences = list(parts)
        for sentence, hypotheses in zip(
            sentences, self.drafter.list_hypotheses(sentences, self._engine_formality, size), strict=True
        ):
            if isinstance(hypotheses, Rejection):
                cause = hypotheses.cause
            else:
                try:
                    n_best_lists[sentence] = self._label_candidates(
                        sentence, hypotheses[: self.n_best], judge
                    )
                    parts[sentence] = self._select_hypothesis(sentence, hypotheses, judge) or parts[sentence]
                    continue
                except Exception as error:
                    cause = handle_segment_error(error)
            problem = f"{quote_sentence(sentence)} has no n-best list: {cause}"
            parts[sentence] = replace(parts[sentence], problem=problem)
        drafts = [[parts[part.sentence] if part.sentence else part for part in draft] for draft in drafts]
        return drafts, n_best_lists

    def _label_candidates(
        self, sentence: Sentence, hypotheses: list[Hypothesis], judge: Judge
    ) -> tuple[Candidate, ...]:
        sources = [self._get_english_source(sentence.restore_markup())] * len(hypotheses)
        detections = judge.judge([hypothesis.text for hypothesis in hypotheses], sources)
        return tuple(
            Candidate(*hypothesis, detection.label)
            for hypothesis, detection in zip(hypotheses, detections, strict=True)
        )

    def _select_hypothesis(
        self, sentence: Sentence, hypotheses: list[Hypothesis], judge: Judge
    ) -> DraftPart | None:
        if self.control is not Control.RERANK or not hypotheses:
            return None
        texts = [hypothesis.text for hypothesis in hypotheses[: self.reranking.size]]
        source, exact = self._get_english_source(sentence.restore_markup()), self.rewriter.style.exact
        rank = find_first_acceptable(
            texts, self.rewriter.target, judge, self.reranking.phrases, source, exact
        )
        return DraftPart(texts[rank or 0], sentence)


def _select_n_best(draft: list[DraftPart], n_best_lists: NBestLists) -> tuple[tuple[Candidate, ...], ...]:
    return tuple(n_best_lists[part.sentence] for part in draft if part.sentence)


def _replace_translations(draft: list[DraftPart], texts: dict[Sentence, str]) -> list[DraftPart]:
    return [
        DraftPart(texts[part.sentence], part.sentence) if part.sentence in texts else part for part in draft
    ]
