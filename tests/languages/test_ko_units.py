"""Korean assertions that a row of the case file cannot express."""

import teinei


def rewrite_exactly(text, formality, source):
    return teinei.rewrite(text, "ko", formality, source, style=teinei.Style(exact=True)).text


def test_round_trip_restores_software_strings(data):
    from benchmarks.korean_round_trip import sample_deferential_strings

    restored_count = sum(
        rewrite_exactly(rewrite_exactly(text, "formal", source), "honorific", source) == text
        for source, text in sample_deferential_strings(100, seed=1)
    )
    assert restored_count >= 96
