"""File input, file output and the on-disk cache."""

from teinei.storage.cache import build_once, get_cache_directory
from teinei.storage.input import (
    BOM,
    MAX_LINE_BYTES,
    decode_utf8,
    open_input,
    read_line_batches,
    read_lines,
    read_raw_lines,
    require_same_length,
    strip_line,
)
from teinei.storage.output import OutputFile
from teinei.storage.paths import STDIN, get_display_name, wrap_os_errors
from teinei.storage.replacement import open_atomic_writer

__all__ = [
    "BOM",
    "MAX_LINE_BYTES",
    "STDIN",
    "OutputFile",
    "build_once",
    "decode_utf8",
    "get_cache_directory",
    "get_display_name",
    "open_atomic_writer",
    "open_input",
    "read_line_batches",
    "read_lines",
    "read_raw_lines",
    "require_same_length",
    "strip_line",
    "wrap_os_errors",
]
