"""Finding the strings whose register differs from the one that their language should have."""

import fnmatch
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from teinei.config import Config
from teinei.formats import decode_document, read_document
from teinei.formats.base import Document, Entry, Source
from teinei.formats.locales import find_path_locale, parse_locale
from teinei.formats.metadata import add_sources, group_by_locale
from teinei.formats.variants import MessageVariant, list_variants
from teinei.grammar.chunks import analyze_segment
from teinei.grammar.language import LanguageSpec
from teinei.jobs.entries import select_language_entries
from teinei.jobs.findings import EntryAnalysis, ExpectedFormality, FileReport, add_finding, merge_analyses
from teinei.jobs.language_evidence import remove_english_entries
from teinei.jobs.majority import find_majority, select_suggested_formality
from teinei.jobs.rewrite import Rewriter
from teinei.jobs.workers import WorkerPool
from teinei.languages import find_language, get_language, parse_formality
from teinei.types import Formality, Style

T = TypeVar("T")
EntriesByLanguage = list[tuple[LanguageSpec, list[Entry]]]


@dataclass(frozen=True)
class CheckOptions:
    lang: str | None = None
    """The language of a named file. Among the files found in a directory, it only selects."""
    formality: str | None = None
    """By default that of `config`, else that of the majority of the strings."""
    config: Config = field(default_factory=Config)
    style_overrides: Mapping[str, Any] = field(default_factory=dict)
    """Keyword arguments of `Config.get_style`."""


class CheckResult(NamedTuple):
    reports: list[FileReport]
    expected_formalities: list[ExpectedFormality]
    string_count: int


@dataclass
class _Group:
    """The files that share one expected formality."""

    language: LanguageSpec
    style: Style
    files: list[tuple[FileReport, list[EntryAnalysis]]] = field(default_factory=list)


class Checker:
    """Add every document, then call `compute_result`: a majority depends on all of them."""

    def __init__(self, options: CheckOptions, workers: WorkerPool | None = None) -> None:
        self.language = get_language(options.lang) if options.lang else None
        self._formality = Formality.parse(options.formality) if options.formality else None
        if self.language and options.formality:
            parse_formality(self.language, options.formality)
        self._options = options
        globs = options.config.settings.get("ignore", ())
        patterns = [f"{re.escape(glob)}\\Z|{fnmatch.translate(glob)}" for glob in globs]
        self._ignore_pattern = re.compile("|".join(patterns)) if patterns else None
        self._groups: dict[str, _Group] = {}
        self._reports: list[FileReport] = []
        self._string_count = 0
        self._workers = workers or WorkerPool(1)

    def add_document(
        self, document: Document, data: bytes = b"", english: Document | None = None, *, is_named: bool = True
    ) -> bool:
        """Analyse `document`. Returns False if it is in no language that can be checked.

        Args:
            data: The bytes that `document` was decoded from, for `FileReport.encode_fixed_file`.
            english: The source document, as evidence for ambiguous forms.
            is_named: The user named this file, so `lang` overrides the language that the file states.
        """
        if not is_named:
            selections = self.select_entries(document)
        elif self.language:
            selections = [select_language_entries(document, self.language.code)]
        else:
            selections = self._split_by_language(document)
        if not selections:
            return False
        if english:
            add_sources(document, english)
        self._string_count += sum(len(entries) for _, entries in selections)
        report = FileReport(document, data)
        # Every step that can raise comes before the report joins any group.
        groups = [self._get_group(language, document) for language, _ in selections]
        analyses_by_group = [
            list(self._analyze_entries(document, entries, group))
            for (_, entries), group in zip(selections, groups, strict=True)
        ]
        for group, analyses in zip(groups, analyses_by_group, strict=True):
            group.files.append((report, analyses))
        self._reports.append(report)
        return True

    def select_language(self, locale: str | None) -> LanguageSpec | None:
        """Return the language of `locale` if it is supported and the checker's `lang`, if any, matches."""
        language = find_language(locale) if locale else None
        return language if self.language in (None, language) else None

    def select_entries(self, document: Document) -> EntriesByLanguage:
        """Return the entries to check, by language, of a file that was found by searching a directory."""
        return [
            (language, selected_entries)
            for language, entries in self._split_by_language(document)
            if (selected_entries := remove_english_entries(document, entries, language)) or not entries
        ]

    def compute_result(self) -> CheckResult:
        expected_formalities = []
        for name, group in self._groups.items():
            if expected := self._resolve_expected_formality(name, group):
                expected_formalities.append(expected)
                self._add_findings(group, expected)
            else:
                self._add_failed_entries(name, group)
        return CheckResult(self._reports, expected_formalities, self._string_count)

    def _split_by_language(self, document: Document) -> EntriesByLanguage:
        return [
            (language, entries)
            for locale, entries in group_by_locale(document).items()
            if (language := self.select_language(locale))
        ]

    def _get_group(self, language: LanguageSpec, document: Document) -> _Group:
        """A locale variant such as de_informal is a separate group from de."""
        locales = (parse_locale(document.locale or ""), find_path_locale(document.file.name))
        suffixes = (locale.rpartition("-")[2] for locale in locales if locale and "-" in locale)
        name = " ".join([language.code, *[suffix for suffix in suffixes if suffix.islower()][:1]])
        if self._formality:
            parse_formality(language, self._formality)
        style = self._options.config.get_style(language.code, **self._options.style_overrides)
        return self._groups.setdefault(name, _Group(language, style))

    def _map_variants(
        self, function: Callable[[str, str | None], T], variants_by_entry: Sequence[list[MessageVariant]]
    ) -> Iterator[list[T]]:
        """Apply `function` to each variant's text and source, and group the results by entry."""
        variants = [variant for entry_variants in variants_by_entry for variant in entry_variants]
        texts, sources = [variant.text for variant in variants], [variant.source for variant in variants]
        results = self._workers.map(function, texts, sources)
        return ([next(results) for _ in entry_variants] for entry_variants in variants_by_entry)

    def _analyze_entries(
        self, document: Document, entries: Iterable[Entry], group: _Group
    ) -> Iterator[EntryAnalysis]:
        """Yield the analysis of each entry that has a marker or an ambiguity."""
        entries = [entry for entry in entries if not self._is_ignored(entry)]
        variants_by_entry = [list_variants(document, entry) for entry in entries]
        analyze = partial(analyze_segment, group.language, group.style)
        analyses_by_entry = self._map_variants(analyze, variants_by_entry)
        for analysis in map(merge_analyses, entries, variants_by_entry, analyses_by_entry):
            if analysis.markers or analysis.ambiguities:
                yield analysis

    def _is_ignored(self, entry: Entry) -> bool:
        pattern = self._ignore_pattern
        return bool(pattern and any(map(pattern.match, (entry.name, entry.segment.get_plain_text()))))

    def _resolve_expected_formality(self, name: str, group: _Group) -> ExpectedFormality | None:
        """Returns None if no formality is given and no string has a marker."""
        config, exact = self._options.config, group.style.exact
        markers_by_entry = [analysis.markers for _, analyses in group.files for analysis in analyses]
        is_tied = False
        if formality := self._formality or config.get_formality(group.language.code):
            origin = "as asked" if self._formality else f"as set in {config.path}"
        elif majority := find_majority(markers_by_entry, exact):
            formality, is_tied = majority.formality, majority.is_tied
            origin = (
                f"like {majority.string_count} of the {majority.total_count} strings that show a register"
            )
        else:
            return None
        suggested_formality = select_suggested_formality(formality, markers_by_entry, group.language, exact)
        return ExpectedFormality(name, formality, origin, suggested_formality, is_tied)

    def _add_findings(self, group: _Group, expected: ExpectedFormality) -> None:
        rewriter = Rewriter(group.language, expected.written_as, group.style)
        mismatches = [
            (report, analysis)
            for report, analyses in group.files
            for analysis in analyses
            if any(analysis.find_mismatches(expected.formality, group.style.exact))
        ]
        rewrites = self._map_variants(rewriter.rewrite, [analysis.variants for _, analysis in mismatches])
        for (report, analysis), results in zip(mismatches, rewrites, strict=True):
            add_finding(report, analysis, results, rewriter, expected)

    def _add_failed_entries(self, name: str, group: _Group) -> None:
        """Report the entries whose analysis failed, in a group where no string shows a register."""
        files = [
            (report, [analysis for analysis in analyses if analysis.errors])
            for report, analyses in group.files
        ]
        expected = ExpectedFormality(name, Formality.FORMAL, "", Formality.FORMAL)
        self._add_findings(replace(group, files=files), expected)


def parse_document(data: bytes, name: str) -> Document:
    return read_document(decode_document(data, name), name)


def check_documents(
    files: Iterable[Source], lang: str | None = None, formality: str | None = None, **style: Any
) -> list[FileReport]:
    """Check files that are in memory. `style` holds fields of `Style`, such as `exact=True`."""
    options = CheckOptions(lang, formality, style_overrides=style)
    return _check_named_documents(((read_document(*file), b"") for file in files), options).reports


def check_bytes(data: bytes, name: str, options: CheckOptions) -> CheckResult:
    """Check one file's content. `name` gives its format and possibly its language. There is one report."""
    return _check_named_documents([(parse_document(data, name), data)], options)


def _check_named_documents(files: Iterable[tuple[Document, bytes]], options: CheckOptions) -> CheckResult:
    checker = Checker(options)
    for document, data in files:
        if not checker.add_document(document, data):
            select_language_entries(document, None)  # raises an error that names the file's languages
    return checker.compute_result()
