"""Every speed table: `python -m benchmarks.speed [TABLE…]`. Run nothing else beside it."""

import sys
import tempfile
from pathlib import Path

from benchmarks import (
    speed_commands,
    speed_detection,
    speed_entries,
    speed_files,
    speed_server,
    speed_translation,
)
from benchmarks.data import print_table

TABLES = {
    "translation": ("Translating, as whole processes", speed_translation.measure_translation),
    "detection": ("Segments a second", speed_detection.measure_detection),
    "start": ("One segment, as a whole process", speed_commands.measure_start_up),
    "growth": ("Ten times the input", speed_commands.measure_growth),
    "entries": ("Ten times the entry", speed_entries.measure_growth),
    "files": ("`teinei check` on one PO file", speed_files.measure_check),
    "server": ("The server", speed_server.measure_server),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        for title, rows in (TABLES[name] for name in sys.argv[1:] or TABLES):
            print_table(title, rows(Path(directory)))
