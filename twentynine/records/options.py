"""House rules as JSON."""

from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from twentynine.records.errors import QUOTE_LIMIT, Fault, RecordError, quote
from twentynine.records.fields import Fields, plain
from twentynine.rules import PRESETS, BadRules, Rules
from twentynine.rules.options import OPTION_VALUES, REDEALS


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """Every option spelled out, after the name of the preset that they equal, if any."""
    written: dict[str, Any] = {"preset": rules.preset} if rules.preset else {}
    written |= {name: getattr(rules, name) for name in OPTION_VALUES}
    return written | {"redeals": [reason for reason in REDEALS if reason in rules.redeals]}


def rules_from_json(value: object) -> Rules:
    """A preset, classic by default, and the options that differ from it. Raises RecordError."""
    fields = Fields({} if value is None else value, '"rules"', Fault.BAD_RULES)
    preset = "classic"
    options: dict[str, Any] = {}
    for name in fields.names:
        if name == "preset":
            preset = _one_of(tuple(PRESETS), name, fields.optional(name))
        elif name == "redeals":
            options[name] = frozenset(_one_of(REDEALS, name, reason) for reason in fields.items(name))
        elif name in OPTION_VALUES:
            options[name] = _one_of(OPTION_VALUES[name], name, fields.optional(name))
        else:
            near = get_close_matches(name[:QUOTE_LIMIT], ["preset", *OPTION_VALUES], n=1)
            hint = f"; did you mean {near[0]}?" if near else ""
            raise RecordError(Fault.BAD_RULES, f"the rules have an unknown option {quote(name)}{hint}")
    try:
        return replace(PRESETS[preset], **options)
    except BadRules as error:
        raise RecordError(Fault.BAD_RULES, str(error)) from None


def _one_of(allowed: tuple[Any, ...], name: str, value: object) -> Any:
    meant = plain(value)
    # Types must match too, since True == 1.
    if type(meant) is type(allowed[0]) and meant in allowed:
        return meant
    choices = ", ".join(str(choice).lower() for choice in allowed)
    raise RecordError(Fault.BAD_RULES, f"{name} cannot be {quote(value)}: choose from {choices}")
