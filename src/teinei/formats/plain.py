"""Plain text: one entry per line."""

from teinei.formats.base import Document, Entry, File, create_in_place_slots
from teinei.formats.segment import SegmentBuilder


def parse_file(file: File) -> Document:
    entries = []
    for line_number, (start, end) in enumerate(file.iter_line_spans(), 1):
        if start < end:
            builder = SegmentBuilder(file.raw)
            builder.add_text(start, end)
            entries.append(Entry.from_segment(builder.build_segment(), (str(line_number),)))
    return Document(file, entries, lambda _: create_in_place_slots(entries))
