"""Listing each language with its default model."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from teinei.languages import list_languages
from teinei.models.store import get_models_directory, list_cached_models
from teinei.types import Formality


# The field names are the JSON keys and the column headings of `teinei models`.
@dataclass(frozen=True)
class DefaultModel:
    lang: str
    name: str
    levels: tuple[Formality, ...]
    model: str
    licence: str
    megabytes: int
    cached: bool


class ModelListing(NamedTuple):
    default_models: list[DefaultModel]
    cache_directory: Path
    cached_ids: list[str]


def list_models() -> ModelListing:
    cached_ids = list(list_cached_models())
    default_models = []
    for language in list_languages():
        model_id, licence, megabytes = language.default_model
        is_cached = model_id in cached_ids
        default_models.append(
            DefaultModel(
                language.code, language.name, language.levels, model_id, licence, megabytes, is_cached
            )
        )
    return ModelListing(default_models, get_models_directory(), cached_ids)
