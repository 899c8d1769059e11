"""A table's code, a host's address, and the one line that holds both."""

import re
import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from twentynine.records import RecordError
from twentynine.records.codes import ALPHABET, typed_number, written
from twentynine.records.errors import quote
from twentynine.remote.protocol.fingerprints import read_fingerprint
from twentynine.remote.protocol.vocabulary import DEFAULT_PORT

CODE_LENGTH = 6
MAX_PASTED = 1000
_SCHEMES = {"ws": "ws", "http": "ws", "wss": "wss", "https": "wss"}
_HOST_NAME = re.compile(r"[\w-]+(\.[\w-]+)*\.?")
_PATH = re.compile(r"[\w/.~%-]*", re.ASCII)
# Chat programs put quotes, brackets and full stops round a line.
_INVITATION = re.compile(r"""([^\s"'“‘«(<*`]+)\s*#\s*((?:[^\W_][\s-]*){5}[^\W_])(?![^\W_])(?:-([^\W_]+))?""")
_WRAPPING = "\"'“”‘’«»()<>.,;!।"


class BadAddress(ValueError):
    pass


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A table's code, read as leniently as a deal's. Raises RecordError."""
    return written(typed_number(typed, CODE_LENGTH, "table's code"), CODE_LENGTH, CODE_LENGTH)


def read_address(typed: str) -> str:
    """The URL that an address such as `192.168.1.5` or `wss://example.org/29` means. Raises BadAddress."""
    address = _plain(typed).strip(_WRAPPING)
    with suppress(ValueError):
        address = f"[{address}]" if ip_address(address).version == 6 else address
    has_scheme = "://" in address
    try:
        parts = urlsplit(address if has_scheme else f"ws://{address}")
        host, port, scheme = parts.hostname or "", parts.port, _SCHEMES[parts.scheme]
        host = f"[{ip_address(host)}]" if ":" in host else _host_name(host)
    except (ValueError, KeyError):
        raise BadAddress(f"{quote(typed)} is not an address") from None
    if "@" in parts.netloc or parts.query or parts.fragment or port == 0 or not _PATH.fullmatch(parts.path):
        raise BadAddress(f"{quote(typed)} is not an address")
    port = port or (None if has_scheme else DEFAULT_PORT)
    return f"{scheme}://{host}{f':{port}' if port else ''}{parts.path.removesuffix('/') and parts.path}"


def short_address(url: str) -> str:
    """The least that a person has to type for that URL."""
    parts = urlsplit(url)
    if parts.scheme != "ws" or parts.port is None or parts.path:
        return url
    return parts.netloc.removesuffix(f":{DEFAULT_PORT}")


def is_this_computer(url: str) -> bool:
    name = (urlsplit(url).hostname or "").removesuffix(".")
    with suppress(ValueError):
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    return name == "localhost"


@dataclass(frozen=True, slots=True)
class Invitation:
    url: str
    code: str
    fingerprint: str | None = None  # of the host's own certificate

    def __str__(self) -> str:
        return self.link if self.url.startswith("wss:") else f"{short_address(self.url)}#{self._ending}"

    @property
    def link(self) -> str:
        """The form that a browser opens too."""
        return f"http{self.url.removeprefix('ws')}{'' if urlsplit(self.url).path else '/'}#{self._ending}"

    @property
    def _ending(self) -> str:
        return f"{self.code}-{self.fingerprint}" if self.fingerprint else self.code


def find_invitation(pasted: str) -> Invitation | None:
    """The invitation in a pasted message, whatever words stand round it."""
    for found in _INVITATION.finditer(_plain(pasted)):
        with suppress(BadAddress, RecordError):
            return Invitation(
                read_address(found[1]), read_code(found[2]), found[3] and read_fingerprint(found[3])
            )
    return None


def _plain(typed: str) -> str:
    """With ASCII digits, and without the invisible marks that copying brings along."""
    characters = unicodedata.normalize("NFKC", typed[:MAX_PASTED])
    visible = (char for char in characters if unicodedata.category(char) != "Cf")
    return "".join(str(int(char)) if char.isdecimal() else char for char in visible).strip()


def _host_name(host: str) -> str:
    name = host.encode("idna").decode()
    if not _HOST_NAME.fullmatch(name):
        raise ValueError(name)
    # The system would read 192.168.15 as 192.168.0.15, and call a computer that nobody named.
    return str(ip_address(name)) if re.fullmatch(r"[\d.]+", name) else name
