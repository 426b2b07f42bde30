"""Translate into, detect, check and rewrite the register of text, offline."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from teinei.errors import TeineiError
from teinei.types import Detection, Edit, Formality, Gender, Label, Marker, Outcome, Result, Style

if TYPE_CHECKING:
    from teinei.engines.base import Endpoint
    from teinei.jobs.detect import detect
    from teinei.jobs.rewrite import rewrite
    from teinei.jobs.score import Score, score
    from teinei.jobs.translate import Reranking, Translator

__version__ = "0.1.0"
__all__ = [
    "Detection",
    "Edit",
    "Endpoint",
    "Formality",
    "Gender",
    "Label",
    "Marker",
    "Outcome",
    "Reranking",
    "Result",
    "Score",
    "Style",
    "TeineiError",
    "Translator",
    "detect",
    "rewrite",
    "score",
]

# Jobs load on first use, so that a command imports only what it needs.
_JOB_MODULES = {
    "detect": "detect",
    "rewrite": "rewrite",
    "score": "score",
    "Score": "score",
    "Endpoint": "translate",
    "Reranking": "translate",
    "Translator": "translate",
}


def __getattr__(name: str) -> Any:
    if name not in _JOB_MODULES:
        raise AttributeError(f"module 'teinei' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"teinei.jobs.{_JOB_MODULES[name]}"), name)
    return globals()[name]
