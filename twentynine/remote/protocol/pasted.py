"""Where an invitation, or a table's code, begins and ends in a pasted message."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from twentynine.records import RecordError
from twentynine.records.finder import DASHES, JOINERS, SIGN, Found, cleaned, last_of, looks_like_words
from twentynine.remote.protocol.fingerprints import FINGERPRINT_LENGTH, read_fingerprint
from twentynine.remote.protocol.invitations import BadAddress, Invitation, read_address, read_code

LONGEST_ADDRESS = 400

_GAP = rf"[\s{DASHES}]{{0,3}}"
_CODE = rf"(?:{SIGN}{{3}}{_GAP}{SIGN}{{3}}|{SIGN}{{2}}(?:{_GAP}{SIGN}{{2}}){{2}})(?!{SIGN})"
# After a hyphen, anything that is not a whole fingerprint is a damaged one.
_FINGERPRINT = (
    rf"[{DASHES}][\s>]{{0,5}}(?P<whole>{SIGN}{{{FINGERPRINT_LENGTH}}})(?!{SIGN})|-(?P<part>{SIGN}+)"
)
_ENDING = re.compile(rf"\\?#\s{{0,3}}(?P<code>{_CODE})(?:{_FINGERPRINT})?")
_PORT_AND_PATH = r"(?::\d+)?(?:/\S*)?$"
_URL = re.compile(r".*((?:https?|wss?)://\S+)$", re.IGNORECASE)
_NUMBERS = re.compile(rf"(?<!\d)(?<!\d\.)(?:\d+(?:\.\d+){{3}}|\[[\da-fA-F:.]+\]){_PORT_AND_PATH}")
_BARE_IPV6 = re.compile(r"(?<![A-Za-z\d])(?:[\da-fA-F]{1,4}(?::[\da-fA-F]{0,4}){2,7}|::[\da-fA-F:]+)$")
_NAME = re.compile(r"(?P<host>[^:/]+)(?P<rest>(?::\d+)?(?:/[^:]*)?)$")


def find_invitation(message: str) -> Invitation | None:
    """The last one in a message, whatever stands round it. Raises RecordError if the text is too long."""
    text = cleaned(message)
    found = last_of(text, _invitations_in(text))
    return found.value if found else None


def find_table_code(message: str) -> str:
    """A table's code has no check, so in a message it must not look like a word. Raises RecordError."""
    text = cleaned(message)
    with suppress(RecordError):
        return read_code("".join(re.findall(r"[^\W_]", text)))
    words = re.finditer(rf"(?<!{SIGN}){SIGN}{{6}}(?!{SIGN})", text)
    codes = [Found(word[0], *word.span()) for word in words if not looks_like_words(word[0])]
    return read_code(found.value if (found := last_of(text, codes)) else text)


def _invitations_in(text: str) -> Iterator[Found[Invitation]]:
    for ending in _ENDING.finditer(text):
        before = text[max(0, ending.start() - LONGEST_ADDRESS) : ending.start()]
        address, is_surely_one = _address_at_end(before.split()[-1] if before.strip() else "")
        code, is_apart = ending["code"], before[-1:].isspace()
        is_word = looks_like_words(code) and not (code.isdecimal() and "." in address)
        # A word and the hashtag after it, as in "night #friday", name no host.
        if is_apart and not is_surely_one and (is_word or "." not in address):
            continue
        with suppress(BadAddress, RecordError):
            fingerprint = ending["whole"] or ending["part"]
            invitation = Invitation(
                read_address(address), read_code(code), fingerprint and read_fingerprint(fingerprint)
            )
            is_wordlike = is_word and (is_apart or not is_surely_one)
            yield Found(invitation, ending.start(), ending.end(), is_wordlike)


def _address_at_end(word: str) -> tuple[str, bool]:
    """The address with which a word ends, and whether it is one that no ordinary word could be."""
    if url := _URL.match(word):
        scheme, _, rest = url[1].partition("://")
        # A chat program makes a link of a plain invitation by putting http:// before it.
        if scheme.lower() == "http" and (_NUMBERS.fullmatch(rest) or "/" not in rest):
            with suppress(BadAddress):
                return (url[1], True) if re.search(r":\d+(/|$)", rest) else (read_address(rest), True)
        return url[1], True
    if "://" in word:
        return "", False
    if numbers := _NUMBERS.search(word) or _BARE_IPV6.search(word):
        return numbers[0], True
    return _name_at_end(word), False


def _name_at_end(word: str) -> str:
    start = len(word)
    while start and _may_be_in_a_name(word[start - 1], word[start : start + 1]):
        start -= 1
    found = _NAME.search(word[start:].rpartition("..")[2])
    # The tail of a longer address is another host.
    if (
        found is None
        or re.search(r"[=?&%]$|\w@$", word[:start])
        or (found["rest"].startswith("/") and "." not in found["host"])
    ):
        return ""
    return re.sub(r"^[\W_]+", "", found[0])


def _may_be_in_a_name(char: str, following: str) -> bool:
    """A word in another script that runs into Latin letters is no part of the name."""
    if char.isascii():
        return char.isalnum() or char in "-_.:/~"
    if char.isdecimal() or unicodedata.name(char, "").startswith("LATIN"):
        return True
    is_letter = unicodedata.category(char)[0] in "LM" or char in JOINERS
    return is_letter and not (following.isascii() and following.isalpha())
