"""A host's certificate: the one that it makes once and keeps, or one that an authority has signed."""

import secrets
import ssl
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from asn1crypto import core, keys, pem, x509
from nacl.signing import SigningKey

from twentynine.remote.protocol.fingerprints import fingerprint_of
from twentynine.storage.disk.folder import Folder
from twentynine.storage.disk.locks import locked
from twentynine.storage.disk.notices import Problem
from twentynine.storage.disk.private import write_privately

OWN_FILE = "friends/certificate.pem"
HEADING = b"Twenty-Nine host certificate, format 1. Keep it private, and keep it: guests know you by it.\n"
# Guests go by the fingerprint alone, so a wrong clock must not matter. RFC 5280 gives this end for "never".
VALIDITY = {
    "not_before": {"utc_time": datetime(2000, 1, 1, tzinfo=UTC)},
    "not_after": {"general_time": datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC)},
}


@dataclass(frozen=True, slots=True)
class Certificate:
    context: ssl.SSLContext
    fields: x509.Certificate

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.fields.dump())

    def covers(self, name: str) -> bool:
        try:
            return bool(self.fields.is_valid_domain_ip(name))
        except (ValueError, OSError):  # It is neither a name nor an address.
            return False


def load_certificate(chain: Path, key: Path) -> Certificate:
    """Raises ssl.SSLError if the files are not a PEM chain and its key, and otherwise OSError."""
    written = chain.read_bytes()
    key.open("rb").close()  # The library's own error would not name the file.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(chain, key, password="")
    blocks = pem.unarmor(written, multiple=True)
    return Certificate(context, x509.Certificate.load(next(der for kind, _, der in blocks if "CERT" in kind)))


def own_certificate(folder: Folder) -> Certificate:
    """A damaged one is set aside, with a notice, and another is made. Raises OSError."""
    path = folder.home / OWN_FILE
    with locked(folder.lock_path("certificate")):
        try:
            return load_certificate(path, path)
        except FileNotFoundError:
            pass
        except ssl.SSLError:
            folder.set_aside(path, Problem.DAMAGED, "it is not a PEM certificate with its key")
        write_privately(path, _self_signed())
        return load_certificate(path, path)


def _self_signed() -> bytes:
    key, ed25519 = SigningKey.generate(), {"algorithm": "ed25519"}
    name = x509.Name.build({"common_name": "Twenty-Nine"})
    body = x509.TbsCertificate(
        {
            "version": "v3",
            "serial_number": 1 + secrets.randbits(63),
            "signature": ed25519,
            "issuer": name,
            "validity": VALIDITY,
            "subject": name,
            "subject_public_key_info": {"algorithm": ed25519, "public_key": bytes(key.verify_key)},
        }
    )
    signature = key.sign(body.dump()).signature
    certificate = x509.Certificate(
        {"tbs_certificate": body, "signature_algorithm": ed25519, "signature_value": signature}
    )
    private = keys.PrivateKeyInfo(
        {"version": 0, "private_key_algorithm": ed25519, "private_key": core.OctetString(bytes(key))}
    )
    blocks: bytes = pem.armor("CERTIFICATE", certificate.dump()) + pem.armor("PRIVATE KEY", private.dump())
    return HEADING + blocks
