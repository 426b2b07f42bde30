"""Public corpora, downloaded from their upstream repositories."""

import logging
import os
import re
import shutil
import subprocess
from functools import partial
from pathlib import Path
from typing import NamedTuple

from teinei.errors import TeineiError
from teinei.models.downloads import NETWORK_HINT, Diagnosis, retry_download
from teinei.storage import build_once, get_cache_directory

_logger = logging.getLogger(__name__)
_GIT_TIMEOUT_SECONDS = 1800
# git reports every failure with status 128, so its message is all that distinguishes them.
_TRANSIENT_GIT_ERROR = re.compile(
    r"(?i)returned error: (?:408|429|5\d\d)|could not resolve|(?:failed to|couldn't|could not) connect"
    r"|timed out|connection reset|early EOF|RPC failed|hung up|empty reply|unexpected disconnect"
)


class PublicCorpus(NamedTuple):
    repository: str
    commit: str
    """Both the pin and the checksum: git verifies every file against it."""
    credit: str


PUBLIC_CORPORA = {
    "cocoa": PublicCorpus(
        "https://github.com/amazon-science/contrastive-controlled-mt",
        "441e23a7c41beeac6329ffdb27d47024eb71b829",
        "CoCoA-MT by Nădejde et al., CDLA-Sharing-1.0",
    ),
    "keico": PublicCorpus(
        "https://github.com/Liumx2020/KeiCO-corpus",
        "31ef9ced1aade9d944780b0c4aa9cca63e9b82ad",
        "KeiCO by Liu and Kobayashi, CC BY 4.0",
    ),
}


def download_public_corpus(name: str) -> Path:
    """Return the cached checkout of the corpus `name`, downloading it on first use."""
    if name not in PUBLIC_CORPORA:
        raise TeineiError(f"unknown data set {name!r}: use {' or '.join(PUBLIC_CORPORA)}")
    corpus = PUBLIC_CORPORA[name]
    return build_once(
        get_cache_directory() / "data" / f"{name}-{corpus.commit[:12]}", partial(_fetch_repository, corpus)
    )


def _fetch_repository(corpus: PublicCorpus, directory: Path) -> None:
    _logger.info("Downloading %s, once…", corpus.credit)
    fetch_arguments = [
        "-c",
        "fetch.fsckObjects=true",
        "fetch",
        "-q",
        "--depth=1",
        corpus.repository,
        corpus.commit,
    ]
    directory.mkdir()
    try:
        _run_git(directory, ["init", "-q"])
        retry_download(partial(_run_git, directory, fetch_arguments), _diagnose_git_error)
        _run_git(directory, ["-c", "core.autocrlf=false", "checkout", "-q", corpus.commit])
    except (OSError, subprocess.SubprocessError) as error:
        cause, hint, _ = _diagnose_git_error(error)
        raise TeineiError(
            f"cannot download {corpus.repository} ({cause}): {hint}, or clone it manually and set its path"
        ) from error
    shutil.rmtree(directory / ".git", ignore_errors=True)


def _run_git(directory: Path, arguments: list[str]) -> None:
    subprocess.run(
        ["git", "-C", str(directory), *arguments],
        check=True,
        capture_output=True,
        timeout=_GIT_TIMEOUT_SECONDS,
        env=os.environ | {"LC_ALL": "C", "GIT_TERMINAL_PROMPT": "0"},
    )


def _diagnose_git_error(error: BaseException) -> Diagnosis:
    if isinstance(error, FileNotFoundError):
        return Diagnosis("git is not installed", "install git")
    if isinstance(error, subprocess.TimeoutExpired):
        return Diagnosis(f"git did not finish in {_GIT_TIMEOUT_SECONDS} seconds", NETWORK_HINT)
    if not isinstance(error, subprocess.CalledProcessError):
        return Diagnosis(f"cannot run git: {error}", "check the git installation")
    message = " ".join(error.stderr.decode(errors="replace").split()) or str(error)
    if re.search("No space left|quota exceeded", message):
        return Diagnosis(message, "set TEINEI_CACHE to a directory with free space")
    if _TRANSIENT_GIT_ERROR.search(message):
        return Diagnosis(message, NETWORK_HINT, is_transient=True)
    return Diagnosis(message, "check that git can fetch the repository")
