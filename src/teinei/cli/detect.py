"""`teinei detect`."""

from teinei.cli import options as opt
from teinei.storage import STDIN, get_display_name
from teinei.types import Detection


def run_detect(
    file: opt.InputPath = STDIN,
    lang: opt.FileLang = None,
    judge: opt.JudgeName = "rules",
    source: opt.Source = None,
    output: opt.OutputPath = None,
    as_json: opt.Json = False,
    file_format: opt.FileFormat = None,
    keep: opt.Keep = None,
    config: opt.ConfigFile = None,
) -> None:
    """Label each segment informal, formal, honorific, neutral or mixed.

    Example: echo "Hast du dein Ticket?" | teinei detect --lang de --json
    """
    from teinei.cli.json_lines import format_json_line, iter_json_line
    from teinei.formats import is_document
    from teinei.jobs.lines import detect_lines
    from teinei.jobs.outputs import open_report_output

    style = opt.create_style_provider(config, keep)
    destination = open_report_output(output, [file, source, config])
    if is_document(file, file_format):
        from teinei.cli.documents import print_detections
        from teinei.jobs.files import detect_file

        detections = detect_file(file, lang, source, judge=judge, style=style, file_format=file_format)
        print_detections(detections, get_display_name(file), destination, as_json)
    else:
        detect_lines(
            file,
            destination,
            lang,
            source,
            judge=judge,
            style=style,
            format_detection=format_json_line if as_json else _format_label,
            stream_detection=iter_json_line if as_json else None,
        )


def _format_label(detection: Detection) -> str:
    return f"{detection.label}\n"
