"""Loading an engine."""

import os

from teinei.engines.base import Endpoint, Engine, Prompt
from teinei.engines.prefix import PrefixEngine
from teinei.errors import TeineiError
from teinei.models.catalog import describe_alternative_models, get_default_model
from teinei.models.store import open_model


def load_engine(
    model: str | os.PathLike[str] | Engine | None,
    source: str,
    target: str,
    beam: int | None = None,
    device: str = "auto",
    endpoint: Endpoint | None = None,
    prompt: Prompt = Prompt.DEFAULT,
) -> Engine:
    """Return the engine that translates `source` into `target`.

    `model` is an Engine, a model name of `endpoint`, a directory or hub id, or None for the default model.
    `beam` and `device` apply only to a local model.
    """
    if prompt not in (
        Prompt.DEFAULT,
        *([Prompt.ZERO_SHOT, Prompt.ONE_SHOT] if endpoint else [Prompt.PREFIX]),
    ):
        requirement = "a local model, not" if endpoint else "an LLM"
        raise TeineiError(f"`prompt='{prompt}'` requires {requirement} `endpoint`")
    name = os.fspath(model) if isinstance(model, str | os.PathLike) else None
    engine: Engine
    if model is not None and not isinstance(model, str | os.PathLike):
        engine = model
    elif endpoint:
        from teinei.engines.llm import LlmEngine

        engine = LlmEngine(endpoint, name, prompt, source, target)
    else:
        from teinei.engines.local import LocalEngine

        if name is None:
            local_model = open_model(
                get_default_model(source, target).id, describe_alternative_models(source, target)
            )
        else:
            local_model = open_model(name)
        engine = LocalEngine(local_model, source, target, beam, device)
    return PrefixEngine(engine) if prompt is Prompt.PREFIX else engine
