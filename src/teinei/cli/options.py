"""The options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

if TYPE_CHECKING:
    from teinei.types import StyleProvider

InputPath = Annotated[
    Path, Argument(metavar="[FILE|-]", help="Plain text with one segment per line, or a supported format.")
]
OutputPath = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="Write or update this file.")
]
FileFormat = Annotated[
    str | None,
    Option("--format", metavar="NAME", help="text, json, po, md…: overrides the file's extension."),
]
Overwrite = Annotated[
    bool, Option("--overwrite", help="Also replace text that a person wrote or corrected in the output.")
]
MarkReviewed = Annotated[
    bool, Option("--mark-reviewed", help="Accept the output's stale text as it is, and stop reporting it.")
]
Lang = Annotated[
    str, Option("--lang", "-l", metavar="CODE", help="The text's language; see `teinei models`.")
]
FileLang = Annotated[
    str | None,
    Option(
        "--lang", "-l", metavar="CODE", help="The text's language, unless the file or its path states it."
    ),
]
FormalityName = Annotated[
    str, Option("--formality", "-f", metavar="LEVEL", help="informal, formal or (ja, ko) honorific.")
]
Source = Annotated[
    Path | None,
    Option("--source", metavar="FILE", help="The aligned English, as evidence for ambiguous forms."),
]
Json = Annotated[bool, Option("--json", help="Print JSON Lines.")]
JudgeName = Annotated[
    str, Option("--judge", metavar="JUDGE", help="rules, linear, or a classifier's directory or hub id.")
]
ModelName = Annotated[
    str | None,
    Option("--model", "-m", metavar="ID|DIR", help="A hub id or directory, instead of the default."),
]
Device = Annotated[str, Option("--device", metavar="DEVICE", help="auto, cpu or cuda.")]
Exact = Annotated[bool | None, Option("--exact", help="Lower honorific text if the target is formal.")]
ListenerGender = Annotated[
    str | None,
    Option("--listener-gender", metavar="GENDER", help="masculine or feminine, for forms that need it."),
]
Capitalize = Annotated[
    bool | None, Option("--capitalize/--no-capitalize", help="Du or du, Lei or lei, Вы or вы.")
]
FormalAddress = Annotated[
    str | None,
    Option(
        "--formal-address",
        metavar="TERM",
        help="The formal “you” in Vietnamese or Korean: quý khách, 고객님…",
    ),
]
EditQuotations = Annotated[
    bool | None,
    Option("--edit-quotations", help="Also edit quoted speech, which otherwise keeps its register."),
]
Keep = Annotated[
    list[str] | None,
    Option("--keep", metavar="TERM", help="A term that is never edited or translated. Repeatable."),
]
ConfigFile = Annotated[
    Path | None,
    Option("--config", metavar="FILE", help="Settings, instead of the nearest teinei.toml."),
]


def create_style_provider(
    config: Path | None, keep: list[str] | None, **overrides: object
) -> "StyleProvider":
    """Return a function from a language code to its style: the settings in `config`, then the options."""
    from teinei.config import load_config

    return lambda lang: load_config(config).get_style(lang, keep or (), **overrides)
