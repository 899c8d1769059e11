"""The coach on the screen: hints, warnings, take-backs, reviews and practice."""

from twentynine.table.i18n import N_

PRACTICE = N_("Practice")
KEYS_HEADING = N_("With the coach")
KEYS = (
    ("I", N_("Hint, or the answer")),
    ("U", N_("Take back")),
    ("V", N_("Review")),
    ("N", N_("Next mistake")),
    ("T", N_("Try again")),
    ("F", N_("Show the hands")),
)
