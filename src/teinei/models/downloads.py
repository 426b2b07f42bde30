"""Diagnosing a failed download, and retrying it if the cause is transient."""

import errno
import socket
import ssl
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from tenacity import Retrying, retry_if_exception, stop_after_attempt, wait_exponential

T = TypeVar("T")
MAX_ATTEMPTS = 4
NETWORK_HINT = "check the network and the proxy settings"
_HUB_NETWORK_HINT = f"{NETWORK_HINT} and HF_ENDPOINT"
_HUB_CACHE_HINT = "set HF_HOME to a writable directory with free space"
_DISK_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR)


class Diagnosis(NamedTuple):
    cause: str
    hint: str
    is_transient: bool = False


def retry_download(download: Callable[[], T], diagnose: Callable[[BaseException], Diagnosis]) -> T:
    """Call `download` up to MAX_ATTEMPTS times, while `diagnose` classifies its exception as transient."""
    retrying = Retrying(
        stop=stop_after_attempt(MAX_ATTEMPTS),
        wait=wait_exponential(0.5),
        retry=retry_if_exception(lambda error: isinstance(error, Exception) and diagnose(error).is_transient),
        reraise=True,
    )
    return retrying(download)


def diagnose_hub_error(error: BaseException) -> Diagnosis:
    """The hub's client wraps the real cause in its own exceptions, so the whole chain is examined."""
    from huggingface_hub import constants

    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    for diagnose in (_diagnose_http_status, _diagnose_system_error, _diagnose_transport_error):
        if diagnosis := next(filter(None, map(diagnose, chain)), None):
            return diagnosis
    if constants.HF_HUB_OFFLINE:
        return Diagnosis("it is not cached, and HF_HUB_OFFLINE is set", "unset HF_HUB_OFFLINE")
    return Diagnosis(f"{type(chain[-1]).__name__}: {chain[-1]}", "check the HF_* environment variables")


def _diagnose_http_status(error: BaseException) -> Diagnosis | None:
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status is None:
        return None
    cause = f"the hub answered {status}"
    if status in (408, 429) or status >= 500:
        return Diagnosis(cause, "try again later", is_transient=True)
    if status == 403 or _is_named(error, "GatedRepoError"):
        return Diagnosis(cause, "request access to the model and set HF_TOKEN")
    # The hub answers 401 for an id that does not exist too.
    return Diagnosis(cause, "check the id and HF_TOKEN" if status == 401 else "check the id")


def _diagnose_system_error(error: BaseException) -> Diagnosis | None:
    if isinstance(error, ssl.SSLCertVerificationError):
        return Diagnosis(f"TLS: {error}", "set SSL_CERT_FILE to the certificates of your network")
    if isinstance(error, socket.gaierror):
        is_transient = error.errno == socket.EAI_AGAIN
        return Diagnosis(f"DNS: {error.strerror}", _HUB_NETWORK_HINT, is_transient)
    if isinstance(error, OSError) and not isinstance(error, ssl.SSLError) and error.errno in _DISK_ERRNOS:
        return Diagnosis(f"{error.filename or 'the cache'}: {error.strerror}", _HUB_CACHE_HINT)
    return None


def _diagnose_transport_error(error: BaseException) -> Diagnosis | None:
    if _is_named(error, "TimeoutException", "TimeoutError"):
        hint = "check the network and HF_HUB_DOWNLOAD_TIMEOUT"
        return Diagnosis("the connection timed out", hint, is_transient=True)
    if _is_named(error, "NetworkError", "RemoteProtocolError", "ProxyError", "XetDownloadError"):
        return Diagnosis(f"{type(error).__name__}: {error}", _HUB_NETWORK_HINT, is_transient=True)
    return None


def _is_named(error: BaseException, *class_names: str) -> bool:
    """Match by class name, because huggingface_hub 1 uses httpx and huggingface_hub 2 uses httpx2."""
    return any(base.__name__ in class_names for base in type(error).__mro__)
