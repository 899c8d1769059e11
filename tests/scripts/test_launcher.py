import subprocess
import sys
from contextlib import suppress

import pytest

from scripts.launcher.environments import ROOT, Failure, ensure, requirements, run


class Installer:
    def __init__(self, folder):
        self.folder, self.python, self.installs = folder, folder / "python", 0

    def ensure(self, recipe, interrupted=False):
        def make():
            self.installs += 1
            self.folder.mkdir()
            self.python.touch()
            if interrupted:
                raise KeyboardInterrupt

        with suppress(KeyboardInterrupt):
            ensure(self.folder, self.python, recipe, make)
        return self.installs


def test_an_environment_is_made_once_for_each_recipe(tmp_path):
    installer = Installer(tmp_path / "পরিবেশ")
    assert [installer.ensure(recipe) for recipe in (["a"], ["a"], ["b"], ["b"])] == [1, 1, 2, 2]


def test_an_interrupted_install_is_made_again(tmp_path):
    installer = Installer(tmp_path / "environment")
    installer.ensure(["a"])
    installer.ensure(["b"], interrupted=True)
    assert installer.ensure(["a"]) == 3


def test_a_moved_environment_is_made_again(tmp_path):
    Installer(tmp_path / "here").ensure(["a"])
    assert Installer((tmp_path / "here").rename(tmp_path / "there")).ensure(["a"]) == 1


def test_a_failed_step_is_named():
    with pytest.raises(Failure, match=r"status 3: .*SystemExit"):
        run([sys.executable, "-c", "raise SystemExit(3)"])


def test_no_task_installs_torch():
    assert not [name for name in requirements("test", "lint", "package") if name.startswith("torch")]


def test_the_launcher_needs_only_the_standard_library(tmp_path):
    command = [sys.executable, "-I", "-S", ROOT / "scripts" / "run.py", "build", "nothing"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 2 and "run.py build windows" in done.stderr
