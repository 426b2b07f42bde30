"""`teinei rewrite`."""

from teinei.cli import options as opt
from teinei.storage import STDIN


def run_rewrite(
    formality: opt.FormalityName,
    file: opt.InputPath = STDIN,
    lang: opt.FileLang = None,
    source: opt.Source = None,
    output: opt.OutputPath = None,
    as_json: opt.Json = False,
    file_format: opt.FileFormat = None,
    overwrite: opt.Overwrite = False,
    mark_reviewed: opt.MarkReviewed = False,
    exact: opt.Exact = None,
    listener_gender: opt.ListenerGender = None,
    capitalize: opt.Capitalize = None,
    formal_address: opt.FormalAddress = None,
    edit_quotations: opt.EditQuotations = None,
    keep: opt.Keep = None,
    config: opt.ConfigFile = None,
) -> None:
    """Change the register of a text, and nothing else.

    Example: echo "Haben Sie Ihr Ticket?" | teinei rewrite --lang de --formality informal
    """
    from teinei.cli.json_lines import iter_json_line
    from teinei.cli.summaries import print_outcomes
    from teinei.formats import is_document
    from teinei.jobs.lines import rewrite_lines
    from teinei.jobs.outputs import open_result_output

    style = opt.create_style_provider(
        config,
        keep,
        exact=exact,
        listener_gender=listener_gender,
        capitalize=capitalize,
        formal_address=formal_address,
        edit_quotations=edit_quotations,
    )
    destination = open_result_output(
        output,
        file,
        [source, config],
        file_format=file_format,
        is_report=as_json,
        overwrite=overwrite,
        allows_in_place=True,
    )
    if is_document(file, file_format):
        from teinei.cli.documents import print_document_result
        from teinei.jobs.files import rewrite_file

        result = rewrite_file(
            file,
            None if as_json else destination,
            formality,
            lang,
            source,
            style=style,
            file_format=file_format,
            overwrite=overwrite,
            mark_reviewed=mark_reviewed,
        )
        print_document_result(result, destination, as_json)
    else:
        formatter = iter_json_line if as_json else None
        print_outcomes(
            rewrite_lines(file, destination, formality, lang, source, style=style, format_result=formatter)
        )
