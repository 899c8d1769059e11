"""A table's code, a host's address, and the one line that holds both."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import idna

from twentynine.records.codes import ALPHABET, typed_number, written
from twentynine.records.errors import quote
from twentynine.records.finder import cleaned
from twentynine.remote.protocol.vocabulary import DEFAULT_PORT

CODE_LENGTH = 6
MAX_ADDRESS = 1000
_SCHEMES = {"ws": "ws", "http": "ws", "wss": "wss", "https": "wss"}
_HOST_NAME = re.compile(r"(?=.{1,254}$)[\w-]{1,63}(\.[\w-]{1,63})*\.?", re.ASCII)
_ENDS_IN_A_NUMBER = re.compile(r"(^|\.)(\d+|0x[\da-f]*)\.?$")
_PORT = re.compile(r":\d+(?=/|$)")
_PATH = re.compile(r"[\w/.~%-]*", re.ASCII)
_WRAPPING = "\"'“”‘’«»()<>,;!।"


class BadAddress(ValueError):
    pass


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A table's code, read as leniently as a deal's. Raises RecordError."""
    return written(typed_number(typed, CODE_LENGTH, "table's code"), CODE_LENGTH, CODE_LENGTH)


def read_address(typed: str) -> str:
    """The URL that an address such as `192.168.1.5` or `wss://example.org/29` means. Raises BadAddress."""
    if len(typed) > MAX_ADDRESS:
        raise BadAddress(f"{quote(typed)} is not an address")
    address = _PORT.sub(
        lambda port: _western(port[0]), cleaned(typed).strip().strip(_WRAPPING).rstrip(_WRAPPING + ".")
    )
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
        parts = urlsplit(self.url)
        # A link without a port may be one that a chat program made of a plain invitation.
        port = ":80" if parts.scheme == "ws" and parts.port is None else ""
        return (
            f"http{parts.scheme.removeprefix('ws')}://{parts.netloc}{port}{parts.path or '/'}#{self._ending}"
        )

    @property
    def _ending(self) -> str:
        return f"{self.code}-{self.fingerprint}" if self.fingerprint else self.code


def _western(digits: str) -> str:
    return re.sub(r"\d", lambda digit: str(int(digit[0])), digits)


def _host_name(host: str) -> str:
    """By IDNA 2008, as in a browser. Python's own codec would make strasse.de of straße.de."""
    if re.fullmatch(r"[\d.]+", host):
        host = _western(host)
    name = host if host.isascii() else idna.encode(host, uts46=True).decode()
    if not _HOST_NAME.fullmatch(name):
        raise ValueError(name)
    # The system would read 192.168.15 as 192.168.0.15, and call a computer that nobody named.
    return str(ip_address(name)) if _ENDS_IN_A_NUMBER.search(name) else name
