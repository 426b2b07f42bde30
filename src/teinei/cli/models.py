"""`teinei models`."""

from teinei.cli import options as opt


def run_models(as_json: opt.Json = False) -> None:
    """List the languages, their levels and default models, and what is cached."""
    from teinei.cli.json_lines import format_json_line
    from teinei.jobs.models import list_models
    from teinei.jobs.text_output import open_text_output
    from teinei.text.json_blocks import get_fields

    default_models, cache_directory, cached_ids = list_models()
    with open_text_output() as write:
        if as_json:
            write("".join(map(format_json_line, default_models)))
            return
        from tabulate import tabulate

        rows = [
            get_fields(model)
            | {
                "levels": ", ".join(model.levels),
                "megabytes": f"~{model.megabytes}",
                "cached": "yes" if model.cached else "no",
            }
            for model in default_models
        ]
        write(tabulate(rows, headers="keys"))
        write(f"\n\nCached in {cache_directory}: {', '.join(cached_ids) or 'nothing'}\n")
