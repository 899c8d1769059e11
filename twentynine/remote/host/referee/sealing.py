"""Keeps stored cards from being read by accident. It is no cipher: the key would lie on the same disk."""

import base64
import json
import zlib

from twentynine.records import Fault, RecordError
from twentynine.records.text import MAX_BYTES, parse_json


def seal(value: object) -> str:
    return base64.b64encode(zlib.compress(json.dumps(value).encode())).decode()


def unseal(sealed: str) -> object:
    """Raises RecordError."""
    try:
        return parse_json(zlib.decompressobj().decompress(base64.b64decode(sealed), MAX_BYTES).decode())
    except (ValueError, zlib.error) as error:
        raise RecordError(Fault.MALFORMED, f"its sealed cards are damaged: {error}") from None
