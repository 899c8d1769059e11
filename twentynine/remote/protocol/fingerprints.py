"""The short name of a certificate, by which a guest knows a host."""

import hashlib

from twentynine.records.codes import typed_number, written

FINGERPRINT_LENGTH = 20  # 100 bits


def fingerprint_of(certificate: bytes) -> str:
    """The start of the SHA-256 of a DER certificate, in the alphabet of codes."""
    digest = int.from_bytes(hashlib.sha256(certificate).digest())
    return written(digest >> (256 - 5 * FINGERPRINT_LENGTH), FINGERPRINT_LENGTH, FINGERPRINT_LENGTH)


def read_fingerprint(typed: str) -> str:
    """It is read as leniently as a code. Raises RecordError."""
    number = typed_number(typed, FINGERPRINT_LENGTH, "host's fingerprint")
    return written(number, FINGERPRINT_LENGTH, FINGERPRINT_LENGTH)
