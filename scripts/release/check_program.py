"""Try an installed or packaged `twentynine` as its user would: from another folder, with no Python path."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from scripts.release.check_server import check_server

MAX_EXECUTABLE_BYTES = 45_000_000
COMMAND_SECONDS = 300
LEVELS = ("beginner", "casual", "strong", "expert")
SAMPLE = next((Path(__file__).resolve().parents[2] / "tests/samples/home-1/playing").glob("*.json"))
VIEW = {
    "format": 1,
    "seat": "S",
    "dealer": "S",
    "cards": ["JS", "9S", "7H", "8D"],
    "actions": [],
    "marker": None,
    "legal": ["pass", *(f"bid {number}" for number in range(16, 30))],
    "score": {"NS": 0, "EW": 0},
}


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"FAILED: {complaint}")


def check(program: list[str], folder: Path) -> None:
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    variables["TWENTYNINE_HOME"] = str(folder / "home")

    def run(*arguments: str, given: str = "", status: int = 0) -> str:
        print("twentynine", ascii(" ".join(arguments))[1:-1], flush=True)
        done = subprocess.run(
            [*program, *arguments],
            input=given.encode(),
            stdout=subprocess.PIPE,
            cwd=folder,
            env=variables,
            timeout=COMMAND_SECONDS,
            check=False,
        )
        require(done.returncode == status, f"exit status {done.returncode}, after {done.stdout!r}")
        return done.stdout.decode(errors="replace")

    record = "আমার খেলা.json"
    (folder / record).write_bytes(SAMPLE.read_bytes())
    require(run("--version").startswith("twentynine "), "no version")
    run("--self-test")
    require(json.loads(run("replay", record, "--json"))["hands"][0]["steps"], "no steps")
    require("error" in json.loads(run("replay", "-", "--json", given="{", status=1)), "no error")
    for level in LEVELS:
        answer = run("bot", "--level", level, "--seed", "1", given=json.dumps(VIEW) + "\n").strip()
        require(answer == "pass" or answer.startswith("bid "), f"the bot answered {answer!r}")
    report = json.loads(run("arena", "beginner", "random", "--deals", "4", "--jobs", "2", "--json"))
    require(report["deals"] == 4, "the arena skipped deals")
    require(json.loads(run("review", record, "--json"))["hands"][0]["decisions"], "nothing reviewed")
    print("twentynine serve", flush=True)
    errors = check_server(program, variables)
    require("Traceback" not in errors, errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--through", help="the program that runs it, such as wine")
    arguments = parser.parse_args()
    program = arguments.program.resolve()
    size = program.stat().st_size
    require(size <= MAX_EXECUTABLE_BYTES, f"the file is {size / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory(prefix="খেলার ঘর ") as folder:
        check([*filter(None, [arguments.through]), str(program)], Path(folder))
    print(f"{program.name} works ({size / 1e6:.1f} MB).")


if __name__ == "__main__":
    main()
