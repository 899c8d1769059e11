"""House rules as JSON."""

from dataclasses import fields as dataclass_fields
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from twentynine.records.errors import QUOTE_LIMIT, Fault, RecordError, quote
from twentynine.records.fields import Fields, one_of
from twentynine.rules import PRESETS, BadRules, Rules
from twentynine.rules.options import MATCH_POINTS, OPTION_VALUES, REDEALS

_ALLOWED = OPTION_VALUES | {"match_points": MATCH_POINTS}
_NAMES = [option.name for option in dataclass_fields(Rules)]
# A release refuses an option that it does not know, so these are written only where they are in use.
_LATER_OPTIONS = _NAMES[_NAMES.index("match_points") :]


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """The options spelled out, after the name of the preset that they equal, if any."""
    written: dict[str, Any] = {"preset": rules.preset} if rules.preset else {}
    for name in _NAMES:
        if name not in _LATER_OPTIONS or getattr(rules, name) != getattr(PRESETS["classic"], name):
            written[name] = getattr(rules, name)
    return written | {"redeals": [reason for reason in REDEALS if reason in rules.redeals]}


def rules_from_json(value: object) -> Rules:
    """A preset, classic by default, and the options that differ from it. Raises RecordError."""
    fields = Fields({} if value is None else value, '"rules"', Fault.BAD_RULES)
    preset = "classic"
    options: dict[str, Any] = {}
    for name in fields.values:
        if name == "preset":
            preset = one_of(PRESETS, name, fields.optional(name), Fault.BAD_RULES)
        elif name == "redeals":
            options[name] = frozenset(
                one_of(REDEALS, name, why, Fault.BAD_RULES) for why in fields.items(name)
            )
        elif name in _ALLOWED:
            options[name] = one_of(_ALLOWED[name], name, fields.optional(name), Fault.BAD_RULES)
        else:
            near = get_close_matches(name[:QUOTE_LIMIT], ["preset", *_ALLOWED], n=1)
            hint = f"; did you mean {near[0]}?" if near else ""
            raise RecordError(Fault.BAD_RULES, f"the rules have an unknown option {quote(name)}{hint}")
    try:
        return replace(PRESETS[preset], **options)
    except BadRules as error:
        raise RecordError(Fault.BAD_RULES, str(error)) from None
