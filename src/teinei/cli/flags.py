"""Showing the library's parameter names as the flags of the running command."""

import re
from collections.abc import Iterable
from typing import Any

_QUOTED_TEXT_OR_PARAMETER = re.compile(
    r"""
    “.*?”(?=:\ ) | “[^”]*”                            # a span of the user's text, which may contain ”
    | (?<!\w) (?: '(?:\\.|[^'\\])*' | "(?:\\.|[^"\\])*" ) (?!\w)  # the repr of a value
    | `(?P<name>\w+) (?: = (?P<quote>['"]?) (?P<value>[^`]*) (?P=quote) )? `
    """,
    re.VERBOSE,
)
_flag_by_parameter: dict[str, str] = {}


def register_flags(parameters: Iterable[Any]) -> None:
    """Record the long flag of each option among a typer command's `parameters`, for `substitute_flags`."""
    _flag_by_parameter.clear()
    for parameter in parameters:
        if flag := next((name for name in parameter.opts if name.startswith("--")), None):
            _flag_by_parameter[parameter.name] = flag


def substitute_flags(message: str) -> str:
    """Replace "`source_lang`" with "--from", and "`judge='rules'`" with "--judge rules".

    Quoted text, and backticked words that are not options of the running command, are unchanged.
    """
    return _QUOTED_TEXT_OR_PARAMETER.sub(_format_flag, message) if "`" in message else message


def format_reasons(reasons: Iterable[str]) -> str:
    return "; ".join(map(substitute_flags, reasons))


def _format_flag(match: re.Match[str]) -> str:
    flag = _flag_by_parameter.get(match["name"])
    if flag is None:
        return match[0]
    return flag if match["value"] in (None, "True") else f"{flag} {match['value']}"
