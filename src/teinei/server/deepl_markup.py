"""How DeepL's parameters for tags, line breaks and formatting turn one text into segments and back."""

import re
from collections.abc import Callable, Iterator

from teinei.formats import xml
from teinei.formats.base import File
from teinei.jobs.documents import translate_document
from teinei.languages import get_language
from teinei.server.deepl_requests import Translate
from teinei.text.edits import apply_edits
from teinei.types import Edit, Label, Outcome, Result

TranslateFunction = Callable[[list[str]], list[Result]]
_SOFT_BREAK = re.compile(r"(?<=\S)[ \t]*+\r?\n[ \t]*+(?=\S)")
_IGNORED_ELEMENT_MASK = re.compile(r'<teinei-kept n="(\d+)"/>')
_NO_TRANSLATE_ATTRIBUTES = ' translate="no" data-teinei'
_UNESCAPED_CHARACTER = re.compile(r"&(?!#?\w+;)|<(?![A-Za-z_/!?])")
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>(?:\s*<!DOCTYPE[^>\[]*>)?|")


def list_segments(text: str, request: Translate, target: str) -> list[str]:
    """Return the segments that `translate_markup` will pass to its `translate`."""
    segments: list[str] = []

    def record_segments(texts: list[str]) -> list[Result]:
        segments.extend(texts)
        return [Result(text, Label.NEUTRAL, Outcome.NEUTRAL, (), text) for text in texts]

    translate_markup(text, request, target, record_segments)
    return segments


def translate_markup(text: str, request: Translate, target: str, translate: TranslateFunction) -> str:
    def translate_plain(source: str) -> str:
        joined = _SOFT_BREAK.sub(" ", source) if request.split_sentences != "1" else source
        translation = translate([joined])[0].text
        return (
            _preserve_formatting(source, translation, target) if request.preserve_formatting else translation
        )

    if request.tag_handling == "html":
        if request.ignore_tags:
            names = "|".join(map(re.escape, request.ignore_tags))
            text = re.sub(rf"(?i)<(?:{names})(?=[\s>])", lambda tag: tag[0] + _NO_TRANSLATE_ATTRIBUTES, text)
        return translate_document(text, "text.html", target, translate).text.replace(
            _NO_TRANSLATE_ATTRIBUTES, ""
        )
    return (
        _XmlTranslator(text, request).translate_runs(translate_plain)
        if request.tag_handling
        else translate_plain(text)
    )


def _preserve_formatting(source: str, translation: str, target: str) -> str:
    """Remove a final full stop and an initial capital that `source` lacks, unless it may be a noun's."""
    if source[-1:].isalnum() and not translation.endswith(".."):
        translation = translation.removesuffix(".").removesuffix("。")
    if source[:1].islower() and not get_language(target).capitalizes_nouns and not translation[1:2].isupper():
        return translation[:1].lower() + translation[1:]
    return translation


class _XmlTranslator:
    def __init__(self, text: str, request: Translate) -> None:
        prolog = _DECLARATION.match(text)
        assert prolog
        self._prolog, self._request = prolog[0], request
        self._raw = f"<_>{text[prolog.end() :]}</_>"

    def translate_runs(self, translate: Callable[[str], str]) -> str:
        root = xml.parse_root(File("text", self._raw))
        edits = [self._translate_run(run, translate) for run in self._iter_runs(root) if run]
        return self._prolog + apply_edits(self._raw, edits)[len("<_>") : -len("</_>")]

    def _iter_runs(self, element: xml.Element) -> Iterator[list[xml.Element | xml.Text]]:
        """Yield the runs of nodes that form one text. An element with no text nodes is only structure."""
        is_structure = self._request.outline_detection and not any(map(self._has_words, element.content))
        run: list[xml.Element | xml.Text] = []
        for node in element.content:
            if isinstance(node, xml.Text) and node.is_cdata:
                yield run
                yield [node]
                run = []
            elif isinstance(node, xml.Text) or node.qualified_name in self._request.ignore_tags:
                run.append(node)
            elif is_structure or self._is_splitting(node):
                yield run
                yield from self._iter_runs(node)
                run = []
            else:
                run.append(node)
        yield run

    def _has_words(self, node: xml.Element | xml.Text) -> bool:
        if isinstance(node, xml.Text):
            return bool(self._raw[node.start : node.end].strip())
        return node.qualified_name in self._request.non_splitting_tags

    def _is_splitting(self, node: xml.Element | xml.Text) -> bool:
        if isinstance(node, xml.Text):
            return node.is_cdata
        return node.qualified_name in self._request.splitting_tags or any(
            map(self._is_splitting, node.content)
        )

    def _iter_ignored(self, nodes: list[xml.Element | xml.Text]) -> Iterator[xml.Element]:
        for node in nodes:
            if isinstance(node, xml.Element):
                is_ignored = node.qualified_name in self._request.ignore_tags
                yield from [node] if is_ignored else self._iter_ignored(node.content)

    def _translate_run(self, run: list[xml.Element | xml.Text], translate: Callable[[str], str]) -> Edit:
        start, end = run[0].start, run[-1].end
        source = self._raw[start:end]
        if isinstance(run[0], xml.Text) and run[0].is_cdata:
            return Edit(start, end, translate(source).replace("]]>", "]] >"))
        ignored = list(self._iter_ignored(run))
        masks = (
            Edit(element.start - start, element.end - start, f'<teinei-kept n="{index}"/>')
            for index, element in enumerate(ignored)
        )
        translation = _UNESCAPED_CHARACTER.sub(
            lambda match: xml.escape_text(match[0]), translate(apply_edits(source, masks))
        )
        originals = {
            str(index): self._raw[element.start : element.end] for index, element in enumerate(ignored)
        }
        return Edit(
            start, end, _IGNORED_ELEMENT_MASK.sub(lambda mask: originals.get(mask[1], mask[0]), translation)
        )
