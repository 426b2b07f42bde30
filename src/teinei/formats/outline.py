"""The member tree of a monolingual catalog, and copying members from one such catalog into another."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from teinei.formats.base import LINE_END, File, Key
from teinei.types import Edit

YAML_MERGE_KEY = "<<"
_COMMENT_START = re.compile(r"\s#|<!--")


class InsertionSite(NamedTuple):
    """The span that the first children of a childless container replace, and the text around them."""

    start: int
    end: int
    prefix: str = ""
    suffix: str = ""


@dataclass(slots=True, eq=False)
class Member:
    """A key with its value, a sequence item, or the root."""

    start: int
    value_start: int
    """The end of the key. Equal to `start` if there is no key."""
    end: int
    children: dict[str, "Member"] | None = None
    """None for a scalar. Sequence items are named by their index."""
    is_sequence: bool = False
    is_empty: bool = False
    """The value is null, a blank string or an empty container, so replacing it loses nothing."""
    is_optional: bool = False
    """Unless it contains a translation, the member is not copied on its own."""
    is_metadata: bool = False
    comments: str = ""
    """The comments in an empty value. They move in front of the member when it is filled."""
    is_comma_separated: bool = False
    is_block_style: bool = False
    """The value depends on indentation, and is invalid inside a comma-separated container."""
    child_prefix: str | None = None
    """The text between a line start and a child. By default, the indentation of a sibling."""
    insertion_site: InsertionSite | None = None

    def can_contain(self, other: "Member") -> bool:
        """Return whether the children of `other` can be copied into this member."""
        if self.children is None or other.children is None:
            return False
        inherits_keys = YAML_MERGE_KEY in self.children and YAML_MERGE_KEY not in other.children
        return self.is_sequence == other.is_sequence and not inherits_keys


class Reference(NamedTuple):
    """A YAML anchor, or an alias of one."""

    offset: int
    name: str
    is_alias: bool


class ExistingValue(NamedTuple):
    member: Member
    path: Key
    has_other_structure: bool


@dataclass
class Outline:
    file: File
    root: Member
    """The container of the entries: in a file with a top-level language key, that key's member."""
    skip_comment: Callable[[int], int] = int
    """Maps the end of a member to the end of the comment that follows it on the same line."""
    get_path: Callable[[Key], Key] = tuple
    """Maps an entry's key to the names of the members that lead to it."""
    get_key: Callable[[Key], Key] = tuple
    """The inverse of `get_path`."""
    references: Sequence[Reference] = field(default_factory=list)
    outer_root: Member | None = None
    """The container of the top-level language key, if there is one."""

    def iter_leaves(self) -> Iterator[tuple[Key, Member]]:
        """Yield the scalars with their keys, except those in metadata."""
        stack: list[tuple[Key, Member]] = [((), self.root)]
        while stack:
            path, member = stack.pop()
            if member.children is None:
                yield self.get_key(path), member
            else:
                children = member.children.items()
                stack += (((*path, name), child) for name, child in children if not child.is_metadata)

    def find_value(self, key: Key, source: "Outline") -> ExistingValue | None:
        """Return the non-empty member at `key`, or its ancestor whose structure differs from `source`."""
        member: Member | None = self.root
        source_member: Member | None = source.root
        path = self.get_path(key)
        for depth, name in enumerate(path):
            if member is None or member.is_empty:
                return None
            child = (member.children or {}).get(name)
            if child is None and source_member and not member.can_contain(source_member):
                return ExistingValue(member, path[:depth], True)
            member, source_member = child, source_member and (source_member.children or {}).get(name)
        if member is None or member.is_empty:
            return None
        return ExistingValue(member, path, member.children is not None)


class MemberCopier:
    """Computes the edits that add to `target` the members that only `candidate` has.

    `new_offsets` are the sorted offsets in `candidate` of the entries to write, and `entry_offsets` those
    of all its entries. The `disposable` members of `target` are replaced, or dropped from the end of a
    sequence.
    """

    def __init__(
        self,
        target: Outline,
        candidate: Outline,
        new_offsets: Sequence[int],
        entry_offsets: Sequence[int],
        disposable: Collection[Member] = (),
    ) -> None:
        self._target, self._candidate = target, candidate
        self._new_offsets, self._entry_offsets = new_offsets, entry_offsets
        self._disposable = disposable
        self._anchor_offsets = {
            reference.name: reference.offset for reference in target.references if not reference.is_alias
        }

    def compute_edits(self) -> list[Edit]:
        lacks_language_key = self._target.root.is_empty and self._target.outer_root is None
        candidate_root = (lacks_language_key and self._candidate.outer_root) or self._candidate.root
        edits = self._merge_children(self._target.root, candidate_root)
        # Insertions at one offset become one edit. A nested container's come before those of its parent.
        merged: dict[tuple[int, int], list[tuple[int, str]]] = {}
        for depth, edit in edits:
            merged.setdefault((edit.start, edit.end), []).append((-depth, edit.replacement))
        return [
            Edit(*span, "".join(text for _, text in sorted(texts, key=lambda item: item[0])))
            for span, texts in merged.items()
        ]

    def _merge_children(
        self, target: Member, candidate: Member, depth: int = 0
    ) -> Iterator[tuple[int, Edit]]:
        if target.children is None or candidate.children is None:
            return
        previous = next(reversed(target.children.values()), None)
        first_children: list[str] = []
        accepts_children = target.can_contain(candidate)
        for name, child in candidate.children.items():
            if counterpart := target.children.get(name):
                previous = counterpart
                yield from self._merge_member(target, counterpart, child, depth + 1)
            elif accepts_children and self._is_copied(target, child, previous):
                if previous:
                    yield depth, self._insert_after(target, previous, child)
                else:
                    first_children.append(self._format_child(target, None, child))
            elif target.is_sequence:  # A gap would shift the index of every later item.
                break
        if target.is_sequence and candidate.is_sequence and candidate.children:
            yield from ((depth, edit) for edit in self._drop_items(target.children, len(candidate.children)))
        if first_children and (site := target.insertion_site):
            text = ("," * target.is_comma_separated).join(first_children)
            yield depth, Edit(site.start, site.end, site.prefix + text + site.suffix)

    def _drop_items(self, items: dict[str, Member], kept_count: int) -> Iterator[Edit]:
        """Yield the edits that remove outdated items from the end of a sequence that became shorter."""
        for previous, item in reversed(list(pairwise(items.values()))[kept_count - 1 :]):
            if not self._is_disposable(item) or _COMMENT_START.search(
                self._target.file.raw, previous.end, item.end
            ):
                return
            yield Edit(previous.end, item.end, "")

    def _is_disposable(self, member: Member) -> bool:
        return (
            all(map(self._is_disposable, member.children.values()))
            if member.children
            else member in self._disposable
        )

    def _merge_member(
        self, parent: Member, target: Member, candidate: Member, depth: int
    ) -> Iterator[tuple[int, Edit]]:
        if not (target.is_empty or target in self._disposable):
            yield from self._merge_children(target, candidate, depth)
            return
        is_needed = _contains_offset(self._new_offsets, candidate) or not target.is_empty
        if is_needed and self._is_valid(parent, candidate, target.start):
            indentation = _get_indentation(self._target.file, target.start)
            text = self._reindent_member(candidate, candidate.value_start, indentation)
            key = self._target.file.raw[target.start : target.value_start]
            yield depth, Edit(target.start, target.end, target.comments + key + text)

    def _is_copied(self, parent: Member, child: Member, previous: Member | None) -> bool:
        has_entries = _contains_offset(self._entry_offsets, child)
        is_needed = _contains_offset(self._new_offsets, child) or not (has_entries or child.is_optional)
        return is_needed and self._is_valid(parent, child, previous.end if previous else parent.end)

    def _is_valid(self, parent: Member, child: Member, offset: int) -> bool:
        """Return whether a copy of `child` parses at the target's `offset`. If so, record its anchors."""
        if parent.is_comma_separated and child.is_block_style:
            return False
        references = self._candidate.references
        start_index, end_index = (bisect_left(references, (bound,)) for bound in (child.start, child.end))
        new_anchors = {
            reference.name for reference in references[start_index:end_index] if not reference.is_alias
        }
        aliases = {reference.name for reference in references[start_index:end_index]} - new_anchors
        if new_anchors & self._anchor_offsets.keys():
            return False
        if any(self._anchor_offsets.get(name, offset + 1) > offset for name in aliases):
            return False
        self._anchor_offsets.update(dict.fromkeys(new_anchors, offset))
        return True

    def _insert_after(self, parent: Member, previous: Member, child: Member) -> Edit:
        text = self._format_child(parent, previous, child)
        if parent.is_comma_separated:
            return Edit(previous.end, previous.end, "," + text)
        offset = self._target.skip_comment(previous.end)
        return Edit(offset, offset, text)

    def _format_child(self, parent: Member, sibling: Member | None, child: Member) -> str:
        """Return the text of `child`, preceded by its separator: a line break or a space."""
        file = self._target.file
        if parent.child_prefix is not None:
            separator = file.newline + parent.child_prefix
        elif sibling:
            separator = file.get_separator_before(sibling.start)
        else:
            separator = file.newline + _get_indentation(self._candidate.file, child.start)
        return separator + self._reindent_member(
            child, child.start, separator.lstrip("\r\n").replace("-", " ")
        )

    def _reindent_member(self, member: Member, start: int, indentation: str) -> str:
        file = self._candidate.file
        first_line, *lines = LINE_END.split(file.raw[start : member.end])
        old_indentation = _get_indentation(file, member.start) if lines else ""
        stripped = (
            line.removeprefix(old_indentation) if line.startswith(old_indentation) else line.lstrip()
            for line in lines
        )
        return self._target.file.newline.join(
            [first_line, *(line and indentation + line for line in stripped)]
        )


def _contains_offset(offsets: Sequence[int], member: Member) -> bool:
    return bisect_left(offsets, member.start) < bisect_left(offsets, member.end)


def _get_indentation(file: File, offset: int) -> str:
    """Return the indentation of the line at `offset`, with YAML's item dashes counted as spaces."""
    line_start = file.line_starts[file.get_line_number(offset) - 1]
    text = file.raw[line_start : min(offset, line_start + 1000)].replace("-", " ")
    return text[: len(text) - len(text.lstrip())]
