"""The Japanese Diet's minutes in the JSON of the National Diet Library's API: the text of Kokai."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from teinei.errors import TeineiError
from teinei.storage import BOM, decode_utf8, wrap_os_errors
from teinei.text.sentences import find_sentence_spans

_SPEAKER = re.compile(r"\A\s*[○〇◯]\S+\s*")
_STAGE_DIRECTION = re.compile(r"〔[^〔〕]*〕|（拍手[^（）]*）")
_SENTENCE_ENDING = re.compile(r"[ぁ-ん][」）]?[。？！]\Z")


def read_diet(path: Path) -> Iterator[str]:
    """Yield the complete sentences in a saved response of the API's `speech` or `meeting` endpoint."""
    with wrap_os_errors(path):
        text = decode_utf8(path.read_bytes(), str(path)).removeprefix(BOM)
    try:
        response = json.loads(text)
        meetings = response.get("meetingRecord", [response])
        # Speech 0 is the front matter: the date, the agenda and the attendees.
        records = [
            record for meeting in meetings for record in meeting["speechRecord"] if int(record["speechOrder"])
        ]
        speeches = [unicodedata.normalize("NFC", record["speech"]) for record in records]
    except (ValueError, AttributeError, KeyError, TypeError, RecursionError) as error:
        raise TeineiError(
            f"{path}: not a Diet API response: request api/speech or api/meeting with recordPacking=json"
        ) from error
    for speech in speeches:
        for paragraph in _STAGE_DIRECTION.sub("", _SPEAKER.sub("", speech)).splitlines():
            sentences = (paragraph[start:end].strip() for start, end in find_sentence_spans(paragraph, "ja"))
            yield from filter(is_complete_sentence, sentences)


def is_complete_sentence(sentence: str) -> bool:
    """Names, dates, titles and interrupted speech do not end in an inflection and a full stop."""
    return _SENTENCE_ENDING.search(sentence) is not None
