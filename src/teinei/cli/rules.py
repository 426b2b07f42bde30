"""`teinei rules`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from teinei.cli import options as opt
from teinei.diagnostics import escape_control_characters
from teinei.types import DEFAULT_STYLE

if TYPE_CHECKING:
    from teinei.jobs.rules import ExampleResult, RuleDescription


def run_rules(
    rule_id: Annotated[
        str | None, Argument(metavar="[RULE_ID]", help="The `rule` of a marker, an edit or a finding.")
    ] = None,
    lang: Annotated[
        str | None, Option("--lang", "-l", metavar="CODE", help="Only this language's rules.")
    ] = None,
    as_json: opt.Json = False,
) -> None:
    """List the grammar rules, or explain one with its examples.

    Example: teinei rules de.pronoun.formal-subject
    """
    from teinei.cli.json_lines import format_json_line
    from teinei.jobs.rules import describe_rules
    from teinei.jobs.text_output import open_text_output
    from teinei.text.json_blocks import get_fields

    rules = describe_rules(rule_id, lang)
    with open_text_output() as write:
        if as_json:
            rows = (
                {key: value for key, value in get_fields(rule).items() if value is not None} for rule in rules
            )
            write("".join(map(format_json_line, rows)))
        else:
            write("".join(f"{line}\n" for line in _iter_lines(rules)))


def _iter_lines(rules: "list[RuleDescription]") -> Iterator[str]:
    id_width = max((len(rule.id) for rule in rules), default=0)
    for rule in rules:
        yield f"{rule.id:{id_width}}  {rule.message}"
        for example in rule.examples or ():
            yield ""
            yield from map(escape_control_characters, _iter_example_lines(example))


def _iter_example_lines(example: "ExampleResult") -> Iterator[str]:
    from shlex import join

    result = example.result
    arguments = ["--lang", example.lang, "--formality", example.formality, *_iter_style_flags(example)]
    yield f"  rewrite {join(arguments)}: {result.outcome}"
    if example.source:
        yield f"  source: {example.source}"
    if result.text == example.text:
        yield f"  = {example.text}"
    else:
        yield from (f"  - {example.text}", f"  + {result.text}")
    yield from (f"  ? {reason}" for reason in result.reasons)
    yield from (f"  either: {alternative}" for alternative in result.alternatives)


def _iter_style_flags(example: "ExampleResult") -> Iterator[str]:
    from teinei.text.json_blocks import get_fields

    for name, value in get_fields(example.style).items():
        flag = name.replace("_", "-")
        if value == getattr(DEFAULT_STYLE, name):
            continue
        if isinstance(value, bool):
            yield f"--{flag}" if value else f"--no-{flag}"
        else:
            for item in value if isinstance(value, tuple) else [value]:
                yield from (f"--{flag}", item)
