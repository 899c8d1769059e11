"""The languages that the game speaks, by code."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str  # in the language itself
    digits: str


LANGUAGES = {"en": Language("English", "0123456789"), "bn": Language("বাংলা", "০১২৩৪৫৬৭৮৯")}
