"""The controls. Each can be worked by the pointer, and by the keyboard alone."""

from twentynine.table.widgets.base import Drawing, Label, Widget
from twentynine.table.widgets.button import Button
from twentynine.table.widgets.choice import Choice, Toggle
from twentynine.table.widgets.dialog import Confirm, Dialog, Message, Prompt
from twentynine.table.widgets.scroll import ScrollList, ScrollText
from twentynine.table.widgets.slider import Slider
from twentynine.table.widgets.text_field import TextField

__all__ = [
    "Button",
    "Choice",
    "Confirm",
    "Dialog",
    "Drawing",
    "Label",
    "Message",
    "Prompt",
    "ScrollList",
    "ScrollText",
    "Slider",
    "TextField",
    "Toggle",
    "Widget",
]
