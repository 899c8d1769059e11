"""Records, views and deal codes as text. Every reader raises RecordError, and nothing else, on bad input."""

from twentynine.records.codes import deal_code, deal_from_code
from twentynine.records.errors import Fault, RecordError
from twentynine.records.files import read_match, read_matches
from twentynine.records.matches import match_from_record, record_from_match
from twentynine.records.notation import parse_action, parse_card
from twentynine.records.options import rules_from_json, rules_to_json
from twentynine.records.views import view_from_json, view_to_json

__all__ = [
    "Fault",
    "RecordError",
    "deal_code",
    "deal_from_code",
    "match_from_record",
    "parse_action",
    "parse_card",
    "read_match",
    "read_matches",
    "record_from_match",
    "rules_from_json",
    "rules_to_json",
    "view_from_json",
    "view_to_json",
]
