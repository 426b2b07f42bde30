"""Translating by prompting an OpenAI-compatible endpoint that the user has named."""

import asyncio
from collections.abc import Sequence
from functools import partial

from teinei.engines.answers import NO_TRANSLATION, extract_translation
from teinei.engines.base import Draft, Endpoint, Hypothesis, Prompt
from teinei.engines.chat_client import ChatClient, RequestError, build_chat_url, read_api_key
from teinei.engines.event_loop import run_coroutine
from teinei.engines.prompts import Prompter
from teinei.process_local import ProcessLocal
from teinei.types import Control, Formality


class LlmEngine:
    steering: Control | None = Control.PROMPT
    max_characters = 1000

    def __init__(
        self, endpoint: Endpoint, model: str | None, prompt: Prompt, source: str, target: str
    ) -> None:
        url = build_chat_url(endpoint.url)
        self.name = model or url.host
        self.failure: str | None = None
        self._model_field = {"model": model} if model else {}
        self._endpoint, self._target = endpoint, target
        self._prompter = Prompter(prompt, source, target)
        self._client = ProcessLocal(partial(ChatClient, endpoint, url, read_api_key()))

    def knows(self, character: str) -> bool:
        return True

    def draft(self, sentences: Sequence[str], formality: Formality | None) -> list[str]:
        return run_coroutine(self._translate_all(self._client.get(), sentences, formality))

    def n_best(
        self, sentences: Sequence[str], formality: Formality | None, size: int
    ) -> list[list[Hypothesis]]:
        return [[] for _ in sentences]

    def score(self, sentences: Sequence[str], translations: Sequence[str]) -> list[float]:
        return [0.0] * len(translations)

    async def _translate_all(
        self, client: ChatClient, sentences: Sequence[str], formality: Formality | None
    ) -> list[str]:
        drafts = [""] * len(sentences)
        pending = enumerate(sentences)

        async def translate_pending() -> None:
            for index, sentence in pending:
                drafts[index] = draft = await self._translate_sentence(client, sentence, formality)
                if not draft:
                    self.failure = draft.problem

        async with asyncio.TaskGroup() as workers:
            for _ in range(self._endpoint.concurrency):
                workers.create_task(translate_pending())
        return drafts

    async def _translate_sentence(
        self, client: ChatClient, sentence: str, formality: Formality | None
    ) -> Draft:
        body = {
            **self._model_field,
            "messages": self._prompter.build_messages(sentence, formality),
            "temperature": 0,
            "max_tokens": self._endpoint.max_tokens or 2 * len(sentence) + 64,
        }
        try:
            completion = await client.request_completion(body)
        except RequestError as error:
            return Draft("", str(error))
        draft = extract_translation(completion.content, sentence, self._target, completion.is_truncated)
        # A weak model repeats the example that it was shown.
        if draft == self._prompter.get_example(formality) and "pen" not in sentence:
            return Draft("", NO_TRANSLATION)
        return draft
