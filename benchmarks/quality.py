"""Every quality table that needs no training: `python -m benchmarks.quality`."""

from benchmarks import judges, korean_round_trip, rewriting, translation
from benchmarks.data import LANGUAGES

if __name__ == "__main__":
    rewriting.print_tables(list(LANGUAGES))
    translation.print_tables(list(translation.MODELS))
    korean_round_trip.print_tables()
    judges.print_tables()
