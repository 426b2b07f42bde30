"""File formats, one per module. Each parses a file's entries and plans the edits that translate it."""

import codecs
import re
from importlib import import_module
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, cast

from teinei.errors import TeineiError
from teinei.languages import find_language
from teinei.storage import decode_utf8, open_input

if TYPE_CHECKING:  # At run time, functions import `base`: plain text needs only the extension table.
    from teinei.formats.base import Document

MAX_BYTES = 50_000_000
_MODULE_NAMES = {
    **dict.fromkeys([".po", ".pot"], "po"),
    **dict.fromkeys([".xlf", ".xliff", ".xlf2"], "xliff"),
    **dict.fromkeys([".json", ".arb"], "json"),
    **dict.fromkeys([".yml", ".yaml"], "yaml"),
    **dict.fromkeys([".srt", ".vtt"], "subtitles"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    ".xml": "android",
    ".strings": "apple",
}
EXTENSIONS = tuple(_MODULE_NAMES)
_FORMAT_ALIASES = {"text": ".txt", "plain": ".txt", "android": ".xml", "apple": ".strings", "gettext": ".po"}
FORMAT_NAMES = ("text", *(extension[1:] for extension in EXTENSIONS))

_XML_ENCODING = re.compile(rb"""\A<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)""")
_DECLARED_ENCODING = {
    "po": re.compile(rb'"Content-Type:[^"]*?charset=(?!CHARSET)([\w.-]+)', re.IGNORECASE),
    "html": re.compile(rb"""<meta\s[^<>]*?charset\s*=\s*["']?([\w.-]+)""", re.IGNORECASE),
    "xliff": _XML_ENCODING,
    "android": _XML_ENCODING,
}
_HEADER_BYTES = 20_000
_UTF16_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def resolve_extension(name: str | PurePath, file_format: str | None = None) -> str:
    """Return the extension that selects the parser: that of `file_format` if given, else that of `name`."""
    if file_format is None:
        return PurePath(name).suffix.lower()
    format_name = file_format.strip().lower().removeprefix(".")
    extension = _FORMAT_ALIASES.get(format_name, f".{format_name}")
    if extension not in (*EXTENSIONS, ".txt"):
        raise TeineiError(
            f"unknown format {file_format!r}: `file_format` must be one of {', '.join(FORMAT_NAMES)}"
        )
    return extension


def is_document(name: str | PurePath, file_format: str | None = None) -> bool:
    """Return whether `file_format`, or else the extension of `name`, is a format other than plain text."""
    return _get_module_name(name, file_format) is not None


def is_same_format(first_extension: str, second_extension: str) -> bool:
    module_names = {_MODULE_NAMES.get(first_extension), _MODULE_NAMES.get(second_extension)}
    # .xml is also an extension of XLIFF.
    return len(module_names) == 1 or module_names == {"android", "xliff"}


def is_plain_text(name: str | PurePath, file_format: str | None = None) -> bool:
    """Return whether the file is plain text. This includes corpora named by language, such as test.de."""
    extension = resolve_extension(name, file_format)
    return extension in ("", ".txt", ".text", ".en") or find_language(extension[1:]) is not None


def read_document(text: str, name: str, file_format: str | None = None) -> "Document":
    """Parse `text` in `file_format`, or else by the extension of `name`, which also appears in errors."""
    from teinei.formats.base import File, Format, UnsupportedFileError

    check_size(len(text), name)
    module_name = _get_module_name(name, file_format)
    if module_name is None and not is_plain_text(name, file_format):
        raise UnsupportedFileError(
            f"{name}: unsupported file extension {resolve_extension(name)!r}: "
            f"expected one of .txt, {', '.join(EXTENSIONS)}"
        )
    file = File(name, text, resolve_extension(name, file_format) if module_name else ".txt")
    return cast(Format, import_module(f"{__name__}.{module_name or 'plain'}")).parse_file(file)


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise TeineiError(f"{name}: size exceeds the limit of {MAX_BYTES // 1_000_000} MB: split the file")


def read_document_bytes(path: Path) -> bytes:
    """Read at most one byte more than `decode_document` accepts."""
    with open_input(path) as file:
        return file.read(MAX_BYTES + 1)


def decode_document(data: bytes, name: str, file_format: str | None = None) -> str:
    """Decode `data` as UTF-8, unless its BOM or header declares another encoding. The BOM is kept."""
    check_size(len(data), name)
    encoding = _detect_encoding(data, name, file_format)
    if encoding == "utf-8":
        return decode_utf8(data, name)
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise TeineiError(
            f"{name}: not valid in its declared encoding {encoding!r}: save it as UTF-8"
        ) from error


def encode_document(text: str, name: str, original: bytes = b"", file_format: str | None = None) -> bytes:
    """Encode `text` in the encoding that the BOM of `original`, or else the header of `text`, declares."""
    header = text[:_HEADER_BYTES].encode(errors="replace")
    encoding = _UTF16_ENCODINGS.get(original[:2]) or _detect_encoding(header, name, file_format)
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        from teinei.formats.base import File

        message = f"{text[error.start]!r} cannot be encoded in {encoding}: convert the file to UTF-8"
        raise File(name, text).create_error(error.start, message) from error


def _get_module_name(name: str | PurePath, file_format: str | None) -> str | None:
    return _MODULE_NAMES.get(resolve_extension(name, file_format))


def _detect_encoding(data: bytes, name: str, file_format: str | None) -> str:
    if data[:2] in _UTF16_ENCODINGS:
        return _UTF16_ENCODINGS[data[:2]]
    pattern = _DECLARED_ENCODING.get(_get_module_name(name, file_format) or "")
    match = pattern.search(data[:_HEADER_BYTES]) if pattern else None
    if match is None or data.startswith(codecs.BOM_UTF8) or match[1].lower().startswith(b"utf"):
        return "utf-8"
    try:
        b"?".decode(match[1].decode())
    except (LookupError, UnicodeError):
        raise TeineiError(f"{name}: unknown encoding {match[1].decode()!r}: declare UTF-8") from None
    return match[1].decode()
