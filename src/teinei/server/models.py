"""The models that the operator allows, loaded on demand within a memory budget."""

import threading
from collections import OrderedDict
from contextlib import suppress

from teinei.errors import TeineiError
from teinei.jobs.translate import Translator
from teinei.languages import list_languages
from teinei.models.catalog import describe_alternative_models, get_default_model
from teinei.models.codec import Codec
from teinei.models.store import Model, open_model
from teinei.server.options import HttpError, ServerOptions

Direction = tuple[str, str]


class ModelPool:
    def __init__(self, options: ServerOptions) -> None:
        """The models in `options` are downloaded and validated now, so that an error stops start-up."""
        self._options = options
        self._configured_models = {name: open_model(name) for name in options.models.values()}
        self.names = {
            (source, language.code): name
            for source in options.sources
            for language in list_languages()
            if source != language.code[:2] and (name := self._find_model_name(source, language.code))
        }
        for target, name in options.models.items():
            if not any(
                served_name == name and target in ("", code) for (_, code), served_name in self.names.items()
            ):
                sources = ", ".join(options.sources)
                target_name = target or "any of teinei's languages"
                raise TeineiError(f"`model` {name!r} does not translate {sources} into {target_name}")
        self._loaded: OrderedDict[str, tuple[int, dict[Direction, Translator]]] = OrderedDict()
        self._lock, self._load_lock = threading.Lock(), threading.Lock()

    def _find_model_name(self, source: str, target: str) -> str | None:
        models = self._options.models
        if not models:
            return get_default_model(source, target).id
        if name := models.get(target) or models.get(""):
            with suppress(TeineiError):
                Codec(
                    self._configured_models[name].directory,
                    self._configured_models[name].manifest,
                    source,
                    target,
                )
                return name
        return None

    def get_model_name(self, direction: Direction) -> str:
        if direction not in self.names:
            served = ", ".join("→".join(pair) for pair in self.names)
            raise HttpError(400, f"this server does not translate {'→'.join(direction)}: it has {served}")
        return self.names[direction]

    @property
    def loaded_bytes(self) -> int:
        with self._lock:
            return sum(size for size, _ in self._loaded.values())

    def get_loaded(self, direction: Direction) -> Translator | None:
        name = self.get_model_name(direction)
        with self._lock:
            if name not in self._loaded:
                return None
            self._loaded.move_to_end(name)
            return self._loaded[name][1].get(direction)

    def load_translator(self, direction: Direction) -> Translator:
        """Blocks the calling thread. Evicts the least recently used models to stay within the budget."""
        with self._load_lock:
            if translator := self.get_loaded(direction):
                return translator
            name, (source, target) = self.names[direction], direction
            try:
                size = _get_weights_size(
                    self._configured_models.get(name)
                    or open_model(name, describe_alternative_models(source, target))
                )
                self._evict_models(name, size)
                translator = Translator(target, name, source_lang=source, device=self._options.device)
            except TeineiError as error:
                raise HttpError(503, f"cannot load the model for {source}→{target}: {error}") from error
            with self._lock:
                self._loaded.setdefault(name, (size, {}))[1][direction] = translator
            return translator

    def _evict_models(self, name: str, size: int) -> None:
        budget = self._options.memory_megabytes << 20
        if size > budget:
            raise TeineiError(f"{name} needs {size >> 20} MB, but the server's --memory is {budget >> 20} MB")
        while name not in self._loaded and self.loaded_bytes + size > budget:
            with self._lock:
                self._loaded.popitem(last=False)


def _get_weights_size(model: Model) -> int:
    return (model.directory / "model.bin").stat().st_size
