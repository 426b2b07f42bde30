"""Downloading a model from the Hugging Face hub."""

import logging
import re
from pathlib import Path

from teinei.errors import TeineiError

_HUB_ID = re.compile(r"[A-Za-z0-9][\w.-]*/[A-Za-z0-9][\w.-]*")
_SMALL_FILES = re.compile(r"[^/]*\.(json|model|spm)|(\w+_)?vocab(ulary)?\.txt")
_WEIGHTS = (r"model\.bin", r"model[^/]*\.safetensors", r"pytorch_model[^/]*\.bin")
# poll() takes its timeout as milliseconds in a C int, and raises OverflowError above 24 days.
_MAX_TIMEOUT_SECONDS = 86_400
DEFAULT_ALTERNATIVE = "pass a model directory"


def is_hub_id(name: str) -> bool:
    """Whether `name` is OWNER/NAME. If OWNER is a local directory, it is a mistyped path and never sent."""
    return _HUB_ID.fullmatch(name) is not None and not Path(name).parent.is_dir()


def resolve_checkpoint_directory(name: str, alternative: str = DEFAULT_ALTERNATIVE) -> Path:
    """Return the directory `name`, or download the hub model's config, tokenizer and one set of weights.

    If the download fails, the error ends with `alternative`: what to use instead of `name`.
    """
    if (local_path := Path(name).expanduser()).is_dir():
        return local_path
    if not is_hub_id(name):
        raise TeineiError(
            f"{name}: no such model directory: expected a directory, or a hub id such as OWNER/NAME"
        )
    from teinei.models.downloads import diagnose_hub_error, retry_download

    try:
        return retry_download(lambda: _download_snapshot(name), diagnose_hub_error)
    except Exception as error:  # the hub's client, its HTTP library and the disk share no base class
        cause, hint, _ = diagnose_hub_error(error)
        raise TeineiError(f"cannot download {name} ({cause}): {hint}, or {alternative}") from error


def _download_snapshot(name: str) -> Path:
    from huggingface_hub import HfApi, constants, snapshot_download

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # These settings take precedence over any argument.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _MAX_TIMEOUT_SECONDS)
    constants.HF_HUB_DOWNLOAD_TIMEOUT = min(constants.HF_HUB_DOWNLOAD_TIMEOUT, _MAX_TIMEOUT_SECONDS)
    if constants.HF_HUB_OFFLINE:
        # Without patterns, a snapshot that lacks any file of the repository counts as incomplete.
        return Path(snapshot_download(name, local_files_only=True, allow_patterns=["config.json"]))
    files = HfApi().list_repo_files(name)
    formats = ([file for file in files if re.fullmatch(pattern, file)] for pattern in _WEIGHTS)
    selected_files = [*filter(_SMALL_FILES.fullmatch, files), *next(filter(None, formats), [])]
    return Path(snapshot_download(name, allow_patterns=selected_files or ["config.json"]))
