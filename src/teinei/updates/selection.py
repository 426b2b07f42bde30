"""Selecting the update class, after validating the existing output."""

from dataclasses import replace

from teinei.errors import IncompatibleOutputError, TeineiError
from teinei.formats import is_document, is_same_format, read_document, resolve_extension
from teinei.formats.base import Document, Source
from teinei.formats.locales import find_path_locale, is_english, parse_declared_locale
from teinei.formats.translation import is_same_language
from teinei.languages import find_language
from teinei.storage import BOM
from teinei.updates.base import Update, UpdateRequest
from teinei.updates.catalogs import CatalogUpdate
from teinei.updates.documents import DocumentUpdate


def create_update(request: UpdateRequest, existing: Source | None) -> Update:
    """Return the update for `request`. With `request.overwrite`, an incompatible `existing` is ignored.

    Raises:
        IncompatibleOutputError: `existing` cannot be updated, and `request.overwrite` is false.
    """
    update_class = CatalogUpdate if request.source.is_catalog else DocumentUpdate
    if existing and existing.text.removeprefix(BOM).strip():
        try:
            document = _read_existing(request, existing.text, existing.name)
            target = replace(request.target, plural_rule=document.plural_rule)
            return update_class(replace(request, existing=document, target=target))
        except IncompatibleOutputError:
            if not request.overwrite:
                raise
    return update_class(request)


def _read_existing(request: UpdateRequest, text: str, name: str) -> Document:
    source = request.source
    format_error = IncompatibleOutputError(f"{name} is in another format than {source.file.name}")
    has_other_extension = is_document(name) and not is_same_format(
        resolve_extension(name), source.file.extension
    )
    if has_other_extension and request.tracking.record is None:
        raise format_error
    try:
        existing = read_document(text, name, source.file.file_format)
    except TeineiError as error:
        raise IncompatibleOutputError(str(error)) from error
    if existing.is_bilingual != source.is_bilingual:
        raise format_error
    if locale := _find_other_locale(request, existing):
        raise IncompatibleOutputError(f"{name} is in {locale}, not {request.target.locale}")
    return existing


def _find_other_locale(request: UpdateRequest, existing: Document) -> str | None:
    expected, record = request.target.locale, request.tracking.record
    if record and record.blocks:  # DocumentUpdate accepts another language if no block is manual.
        return None
    declared = _get_declared_locales(existing)
    if request.rewritten:
        declared -= _get_declared_locales(request.source)
    elif not existing.is_catalog and existing.file.raw == request.source.file.raw:
        return None
    if record:
        declared.add(record.language)
    elif not declared and (locale := find_path_locale(existing.file.name)):
        # A path is weak evidence: pt.json may be Brazilian, and a directory may be named id by chance.
        is_known = is_english(locale) or find_language(locale) is not None
        return locale if is_known and locale[:2] != expected[:2] and not request.rewritten else None
    return next((locale for locale in sorted(declared) if not is_same_language(locale, expected)), None)


def _get_declared_locales(document: Document) -> set[str]:
    if document.is_bilingual and not document.entries:  # A template has nothing in any language.
        return set()
    locales = {parse_declared_locale(document.locale), *(entry.locale for entry in document.entries)}
    return set(filter(None, locales))
