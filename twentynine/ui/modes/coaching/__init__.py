"""The coach at the table: hints, warnings and take-backs."""
