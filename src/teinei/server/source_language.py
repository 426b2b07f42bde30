"""Detecting the source language of a request that does not name it."""

from teinei.server.options import HttpError
from teinei.text.language_identifier import load_language_identifier
from teinei.text.normalized_text import NormalizedText

_MAX_SAMPLE_LENGTH = 1000


def detect_source_language(text: str, served_codes: tuple[str, ...]) -> str:
    """Return the most probable of `served_codes`. Raises HttpError if `text` is clearly in none of them."""
    ranked = load_language_identifier().rank(
        NormalizedText(text[:_MAX_SAMPLE_LENGTH], hide_quotes=False).text.lower()
    )
    top_code, top_probability = ranked[0]
    served_code, served_probability = next(
        (pair for pair in ranked if pair[0] in served_codes), (served_codes[0], 1.0)
    )
    if top_probability > 0.2 and top_probability > 100 * served_probability:
        raise HttpError(
            400, f"a text seems to be in {top_code}, not {' or '.join(served_codes)}: set source_lang"
        )
    return str(served_code)
