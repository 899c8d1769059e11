"""Measures the players, the characters, the coach or the lessons, on fresh, seeded deals."""

import argparse
import os
from collections.abc import Sequence
from importlib import import_module

from twentynine.cli import BLAS_THREAD_VARIABLES

# Each module has `add_to(parser)`, which sets the function to run.
SUBJECTS = {
    "strength": "strength",
    "calls": "calls",
    "sure-things": "sure_things",
    "partner": "partner",
    "characters": "characters.rows",
    "coach": "coach.trials",
    "quirks": "coach.quirks",
    "accuracy": "accuracy",
    "lessons": "lessons",
}


def main(arguments: Sequence[str] | None = None) -> None:
    for variable in BLAS_THREAD_VARIABLES:  # numpy reads these as it is imported.
        os.environ.setdefault(variable, "1")
    parser = argparse.ArgumentParser(prog="python -m scripts.measure", description=__doc__)
    subjects = parser.add_subparsers(required=True, metavar="SUBJECT")
    for name, module_name in SUBJECTS.items():
        module = import_module(f"scripts.measure.{module_name}")
        module.add_to(
            subjects.add_parser(
                name,
                help=(module.__doc__ or "").partition("\n")[0],
                description=module.__doc__,
                formatter_class=argparse.RawDescriptionHelpFormatter,
            )
        )
    args = parser.parse_args(arguments)
    args.run(args)


if __name__ == "__main__":
    main()
