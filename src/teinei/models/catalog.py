"""The default model of each translation direction."""

from teinei.grammar.language import HubModel
from teinei.languages import get_language

MULTILINGUAL_MODEL = HubModel("facebook/m2m100_418M", "MIT", 1940)
SMALL_MODEL = HubModel("google-t5/t5-small", "Apache-2.0", 240)


def get_default_model(source: str, target: str) -> HubModel:
    return get_language(target).default_model if source == "en" else MULTILINGUAL_MODEL


def describe_alternative_models(source: str, target: str) -> str:
    """The hint for an error that says that the default model is unavailable."""
    model = SMALL_MODEL if source == "en" and get_language(target).has_small_model else MULTILINGUAL_MODEL
    return f"pass `model='{model.id}'`, another hub id or a model directory"
