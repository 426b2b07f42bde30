"""Loading a judge by name."""

from functools import lru_cache
from pathlib import Path

from teinei.errors import TeineiError, require_extra
from teinei.grammar.language import LanguageSpec
from teinei.judges.base import Judge
from teinei.judges.rules import RulesJudge
from teinei.models.hub import is_hub_id, resolve_checkpoint_directory
from teinei.types import DEFAULT_STYLE, Style


def load_judge(judge: str | Judge, language: LanguageSpec, style: Style = DEFAULT_STYLE) -> Judge:
    """`judge` is "rules", "linear", a classifier's directory or hub id, or a Judge, which is returned."""
    if not isinstance(judge, str):
        return judge
    if judge.lower() == "rules":
        return RulesJudge(language, style)
    if judge.lower() == "linear":
        from teinei.judges.linear import LinearJudge

        return LinearJudge(language, style)
    if not (Path(judge).expanduser().is_dir() or is_hub_id(judge)):
        raise TeineiError(
            f"unknown judge {judge!r}: use rules, linear, or a classifier's directory or hub id"
        )
    return _load_transformer_judge(judge)


@lru_cache(maxsize=2)
def _load_transformer_judge(name: str) -> Judge:
    with require_extra("train", "A Transformer judge"):
        from teinei.judges.transformer import TransformerJudge

    return TransformerJudge(resolve_checkpoint_directory(name), name)
