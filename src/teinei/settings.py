"""TOML files that describe a job, validated before it starts."""

from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
)

from teinei.config import read_toml
from teinei.errors import TeineiError
from teinei.languages import get_language
from teinei.models.hub import is_hub_id


class Settings(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        strict=True,
        allow_inf_nan=False,
        alias_generator=lambda name: name.replace("_", "-"),
    )


S = TypeVar("S", bound=Settings)
# An unknown key's value is irrelevant, and teinei's validators name the value themselves.
_ERRORS_WITHOUT_VALUE = ("extra_forbidden", "value_error")


def resolve_existing_path(name: object, info: ValidationInfo) -> Path:
    assert info.context is not None
    if not isinstance(name, str):
        raise ValueError(f"must be a file name, got {name!r}")
    path: Path = info.context["directory"] / Path(name).expanduser()
    if not path.exists():
        raise ValueError(f"no such file {path} (paths are relative to this file's directory)")
    return path


def resolve_model_name(name: str, info: ValidationInfo) -> str:
    assert info.context is not None
    if (local_path := info.context["directory"] / Path(name).expanduser()).is_dir():
        return str(local_path.resolve())
    if local_path.parent.is_dir() or not is_hub_id(name):
        raise ValueError(
            f"no such model directory {local_path}: expected a directory, or a hub id such as OWNER/NAME"
        )
    return name


def _resolve_judge_name(name: str, info: ValidationInfo) -> str:
    return name.lower() if name.lower() in ("rules", "linear") else resolve_model_name(name, info)


def _resolve_language_code(code: str) -> str:
    try:
        return get_language(code).code
    except TeineiError as error:
        raise ValueError(str(error)) from error


ExistingPath = Annotated[Path, BeforeValidator(resolve_existing_path)]
ModelName = Annotated[str, AfterValidator(resolve_model_name)]
JudgeName = Annotated[str, AfterValidator(_resolve_judge_name)]
Lang = Annotated[str, AfterValidator(_resolve_language_code)]
Count = Annotated[int, Field(gt=0)]
Positive = Annotated[float, Field(gt=0)]
Share = Annotated[float, Field(ge=0, lt=1)]


def load_settings(settings_class: type[S], path: Path, manual: str, **context: object) -> S:
    """Validate the TOML file `path` as `settings_class`.

    `manual` is the page that errors cite for the list of settings. `context` is passed to the validators.
    """
    try:
        return settings_class.model_validate(read_toml(path), context={"directory": path.parent, **context})
    except ValidationError as error:
        first_error = error.errors()[0]
        location = "".join(
            f" {part + 1}" if isinstance(part, int) else f", {part}" for part in first_error["loc"]
        )
        message = (
            f"unknown setting: see {manual}"
            if first_error["type"] == "extra_forbidden"
            else first_error["msg"]
        )
        if (
            isinstance(first_error["input"], str | int | float)
            and first_error["type"] not in _ERRORS_WITHOUT_VALUE
        ):
            message += f", got {first_error['input']!r}"
        raise TeineiError(f"{path}{location}: {message.removeprefix('Value error, ')}") from error
