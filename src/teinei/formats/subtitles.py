"""SubRip and WebVTT. The lines and cues of one sentence are one entry."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from teinei.formats.base import (
    LINE_END,
    REST_OF_LINE,
    Document,
    Entry,
    File,
    Plan,
    Target,
    create_in_place_slots,
)
from teinei.formats.html import escape_text
from teinei.formats.segment import Role, Segment, SegmentBuilder
from teinei.formats.wrapping import find_break_spans
from teinei.types import Edit

_MAX_PAUSE_SECONDS = 3
_MAX_LINES = 16
_TIMESTAMP = r"((?:\d{1,4}:)?\d{1,2}:\d{1,2}(?:[.,:]\d{1,3})?)"
_TIMING = re.compile(rf"\s*{_TIMESTAMP}\s*-->\s*{_TIMESTAMP}(?!\S)")
_TAG = r"<(?P<closing>/)?(?P<name>[A-Za-z]+|(?=\d+:))[^<>]*>|\{\\[^{}]*\}"
_TAGS = re.compile(rf"<rt>[^<>]*</rt>|{_TAG}")
_SPEAKER = re.compile(r"[-–—](?!-)\s*|(?:>>|&gt;&gt;)\s*|[A-ZÀ-Þ][A-ZÀ-Þ .]{1,20}:\s+")
_SOUND = re.compile(r"[\[(（♪].*[\])）♪]")
_SENTENCE_END = re.compile(r"[.!?…。！？।♪][\s\"'”“’»」』)）]*$")
_ELLIPSES = ("...", "…")
_LANGUAGE = re.compile(r"lang(?:uage)?\s*:\s*(\S+)", re.IGNORECASE)


@dataclass(slots=True)
class _Line:
    start: int
    end: int
    """The span of the text, without the speaker and the surrounding tags."""
    text: str
    times: tuple[float, float]
    cue_offset: int
    has_new_speaker: bool


def parse_file(file: File) -> Document:
    is_vtt = file.extension == ".vtt"
    blocks = [
        list(block)
        for is_blank, block in groupby(file.iter_line_spans(), partial(_is_blank, file))
        if not is_blank
    ]
    if is_vtt and not (blocks and file.raw[slice(*blocks[0][0])].lstrip().upper().startswith("WEBVTT")):
        raise file.create_error(0, "not valid WebVTT: the first line must be WEBVTT")
    headers = (_LANGUAGE.match(file.raw, *span) for span in (blocks[0] if is_vtt else ()))
    language = next(filter(None, headers), None)
    text_lines = list(_parse_lines(file, blocks, is_vtt))
    entries = [_create_entry(file, lines, is_vtt) for lines in _group_sentences(text_lines)]

    def create_plan(target: Target) -> Plan:
        if language:
            yield Edit(*language.span(1), target.locale)
        yield from create_in_place_slots(entries)

    locale = language[1] if language else None
    return Document(file, entries, create_plan, locale, read_cues=partial(_get_cue_spans, file, text_lines))


def _get_cue_spans(file: File, text_lines: list[_Line]) -> list[tuple[int, int]]:
    """Return a span for each cue, from the start of its first text line to the end of its last."""
    cues = (list(lines) for _, lines in groupby(text_lines, lambda line: line.cue_offset))
    return [
        (
            file.line_starts[file.get_line_number(lines[0].start) - 1],
            file.skip_pattern(REST_OF_LINE, lines[-1].end),
        )
        for lines in cues
    ]


def _is_blank(file: File, span: tuple[int, int]) -> bool:
    return not file.raw[slice(*span)].strip(" \t\x1a")


def _parse_lines(file: File, blocks: list[list[tuple[int, int]]], is_vtt: bool) -> Iterator[_Line]:
    times, cue_offset = None, 0
    for block, next_block in zip(blocks, [*blocks[1:], None], strict=False):
        texts = [file.raw[start:end] for start, end in block]
        has_arrow = ["-->" in text for text in texts]
        is_number = len(texts) == 1 and texts[0].strip().isdigit()
        if is_number and next_block and _TIMING.match(file.raw, *next_block[0]):  # a double-spaced file
            continue
        if is_vtt:
            times = None
            if re.match(r"\s*(?:WEBVTT|NOTE|STYLE|REGION)\b", texts[0], re.IGNORECASE) and not any(has_arrow):
                continue
        # In SubRip, a block without timing continues the previous cue, unless it starts with a number.
        if not (
            any(has_arrow) if is_vtt else any(has_arrow[:2]) or (times and not texts[0].strip().isdigit())
        ):
            raise file.create_error(
                block[0][0], "expected a cue, with a line such as 00:00:01,000 --> 00:00:02,000"
            )
        for index, (start, end) in enumerate(block):
            timing = _TIMING.match(texts[index]) if has_arrow[index] else None
            precedes_timing = has_arrow[index + 1 : index + 2] == [True]
            if timing:
                times, cue_offset = (_parse_timestamp(timing[1]), _parse_timestamp(timing[2])), start
            elif has_arrow[index] and not any(has_arrow[:index]):
                raise file.create_error(
                    start, "not a valid timing: write it as 00:00:01,000 --> 00:00:02,000"
                )
            elif times and not (precedes_timing and (index == 0 or texts[index].strip().isdigit())):
                line = _parse_line(file, start, end, times, cue_offset)
                if line.text:
                    yield line


def _parse_timestamp(timestamp: str) -> float:
    clock, fraction = re.findall(r"^(\d+:\d+(?::\d+)?)(?:[.,:](\d+))?", timestamp)[0]
    seconds = sum(int(part) * 60**power for power, part in enumerate(reversed(clock.split(":"))))
    return seconds + float(f"0.{fraction}")


def _parse_line(file: File, start: int, end: int, times: tuple[float, float], cue_offset: int) -> _Line:
    """Parse a text line. Tags at its ends are excluded, unless their matching tags are inside the text."""
    raw = file.raw
    tags = list(_TAGS.finditer(raw, start, end))
    boundaries = [start, *(boundary for tag in tags for boundary in tag.span()), end]
    gaps = [
        (gap_start, gap_end) for gap_start, gap_end in zip(boundaries[::2], boundaries[1::2], strict=True)
    ]
    text_spans = [(gap_start, gap_end) for gap_start, gap_end in gaps if raw[gap_start:gap_end].strip()]
    if not text_spans:
        return _Line(start, start, "", times, cue_offset, False)
    text_start, text_end = text_spans[0][0], text_spans[-1][1]
    text_start += len(raw[text_start:text_end]) - len(raw[text_start:text_end].lstrip())
    text_end = text_start + len(raw[text_start:text_end].rstrip())
    inner_tag_names = {tag["name"] for tag in tags if text_start < tag.start() < text_end}
    paired_tags = [
        tag for tag in tags if tag["name"] and tag["name"] in inner_tag_names and tag["name"] != "v"
    ]
    speaker = _SPEAKER.match(raw, text_start, text_spans[0][1])
    text_start = speaker.end() if speaker else min([text_start, *(tag.start() for tag in paired_tags)])
    text_end = max([text_end, *(tag.end() for tag in paired_tags)])
    has_new_speaker = speaker is not None or any(tag["name"] == "v" and not tag["closing"] for tag in tags)
    return _Line(
        text_start,
        text_end,
        _TAGS.sub("", raw[text_start:text_end]).strip(),
        times,
        cue_offset,
        has_new_speaker,
    )


def _group_sentences(lines: list[_Line]) -> Iterator[list[_Line]]:
    # If the file rarely uses full stops, a missing one does not indicate a continuation.
    is_punctuated = len(lines) < 4 or sum(line.text[-1] in ".。।" for line in lines) * 10 >= len(lines)
    is_punctuated = is_punctuated and any(_SENTENCE_END.search(line.text[-10:]) for line in lines)
    group: list[_Line] = []
    for line in lines:
        if group and (len(group) >= _MAX_LINES or not _is_continuation(group[-1], line, is_punctuated)):
            yield group
            group = []
        group.append(line)
    if group:
        yield group


def _is_continuation(previous_line: _Line, line: _Line, is_punctuated: bool) -> bool:
    if line.has_new_speaker or _SOUND.fullmatch(previous_line.text) or _SOUND.fullmatch(line.text):
        return False
    if line.times[0] - previous_line.times[1] > _MAX_PAUSE_SECONDS:
        return False
    starts_mid_sentence = line.text[0].islower() or line.text.startswith(_ELLIPSES)
    if _SENTENCE_END.search(previous_line.text[-10:]):
        return starts_mid_sentence and previous_line.text.endswith(_ELLIPSES)
    return (
        is_punctuated
        or starts_mid_sentence
        or line.cue_offset == previous_line.cue_offset
        or previous_line.text[-1] in ",、"
    )


def _create_entry(file: File, lines: list[_Line], is_vtt: bool) -> Entry:
    builder = SegmentBuilder(file.raw, escape_text if is_vtt else str)
    for previous_line, line in zip([None, *lines], lines, strict=False):
        if previous_line:
            is_whitespace = (
                previous_line.cue_offset == line.cue_offset
                and file.raw[previous_line.end : line.start].isspace()
            )
            builder.add_wrap(previous_line.end, line.start, Role.WRAP if is_whitespace else Role.FIXED_WRAP)
        for tag in builder.iter_matches(_TAGS, line.start, line.end):
            (builder.close_tag if tag["closing"] else builder.open_tag)(tag["name"] or "", *tag.span())
    segment = builder.build_segment()
    entry = Entry.from_segment(segment, (str(lines[0].times[0]), str(lines[-1].times[1])))
    entry.formatter = partial(_distribute_translation, segment)
    return entry


def _distribute_translation(segment: Segment, text: str) -> str:
    """Distribute `text` among the lines and cues of `segment`, in proportion to their source lengths."""
    text = LINE_END.sub(" ", text)
    break_spans = find_break_spans(text)
    roles = (Role.WRAP, Role.FIXED_WRAP)
    wraps = [
        (piece, offset)
        for piece, offset in zip(segment.pieces, segment.offsets, strict=False)
        if piece.role in roles
    ]
    if len(break_spans) < len(wraps):
        wraps = [wrap for wrap in wraps if wrap[0].role is Role.FIXED_WRAP]
    output = []
    start = next_break_index = 0
    for wrap_index, (piece, offset) in enumerate(wraps):
        if next_break_index < len(break_spans):
            expected_offset = offset * len(text) / len(segment.text)
            candidate_indices = range(
                next_break_index, max(next_break_index + 1, len(break_spans) - (len(wraps) - wrap_index - 1))
            )
            next_break_index = (
                min(candidate_indices, key=lambda index: abs(break_spans[index][0] - expected_offset)) + 1
            )
            end, next_start = break_spans[next_break_index - 1]
        else:  # fewer words than cues: the last words stay on screen
            end, next_start = len(text), start
        output += [segment.render_text(text[start:end]), segment.raw[piece.start : piece.end]]
        start = next_start
    return "".join(output) + segment.render_text(text[start:])
