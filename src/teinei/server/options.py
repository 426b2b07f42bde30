"""The server's options and request limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address

from teinei.config import Config

API_KEY_VARIABLE = "TEINEI_API_KEY"
MAX_TEXT_BYTES = 128 * 1024
MAX_FILE_BYTES = 5 * 1024 * 1024
MAX_TEXTS = 1000


@dataclass(frozen=True)
class ServerOptions:
    host: str = "127.0.0.1"
    key: str | None = field(default=None, repr=False)
    allowed_hosts: tuple[str, ...] = ()
    """Host headers other than localhost that a loopback server accepts, such as a reverse proxy's."""
    models: Mapping[str, str] = field(default_factory=dict)
    """A model for each language code, or under "" for all that it has. If empty, the defaults."""
    sources: tuple[str, ...] = ("en",)
    honorific: frozenset[str] = frozenset()
    """The languages in which DeepL's `more` means honorific."""
    config: Config = field(default_factory=Config)
    device: str = "auto"
    memory_megabytes: int = 4096
    max_requests: int = 256
    max_queued_characters: int = 300_000
    max_documents: int = 16
    document_ttl_seconds: float = 600


class HttpError(Exception):
    """Ends a request with the HTTP `status` and `message`."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
