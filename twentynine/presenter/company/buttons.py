"""A button as data: its words, and the message that pressing it sends to the host."""

from typing import Any, NotRequired, TypedDict


class Question(TypedDict):
    title: str
    text: str
    yes: str


class Press(TypedDict):
    label: str
    action: str  # its name in notation, such as "sit W"
    send: dict[str, Any]
    primary: NotRequired[bool]
    chosen: NotRequired[bool]
    disabled: NotRequired[bool]
    confirm: NotRequired[Question]


def press(label: str, type: str, **fields: Any) -> Press:
    parts = (part for value in fields.values() for part in (value if isinstance(value, list) else [value]))
    return {"label": label, "action": " ".join([type, *map(str, parts)]), "send": {"type": type, **fields}}


def primary(button: Press) -> Press:
    button["primary"] = True
    return button


def asking_first(button: Press, title: str, text: str, yes: str | None = None) -> Press:
    button["confirm"] = {"title": title, "text": text, "yes": yes or button["label"]}
    return button
