import json
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from scripts.measure.__main__ import main
from scripts.measure.coach.report import report, tenths
from tests.coach.stand_in import known_search  # noqa: F401


def test_chances_fall_into_tenths():
    found = tenths([[(0.7, True), (1.0, True)], [(0.78, False)], [(0.0, False)]])
    assert sorted(found) == [0, 7, 9]
    assert found[7][:3] == pytest.approx((2, 0.74, 0.5))


def test_a_tenth_that_is_off_is_reported(tmp_path):
    said = [[(0.75, hand % 4 > 0), (0.25, hand % 2 > 0)] for hand in range(1000)]
    rows = [{"run": {"measure": "calibration"}, "said": each} for each in said]
    assert "2 tenths have 1000 positions; 1 of them are within 3%" in report(rows, tmp_path / "plot.svg")
    assert len(ElementTree.parse(tmp_path / "plot.svg").findall("{*}circle")) == 2


@pytest.mark.parametrize("measure", ["calibration", "agreement", "blunders"])
def test_a_run_resumes(search, tmp_path, capsys, measure):
    path = tmp_path / "results.jsonl"
    for hands in ("1", "2"):
        main(["coach", measure, str(path), "--hands", hands, "--players", "beginner"])
    assert [json.loads(line)["hand"] for line in path.read_text().splitlines()] == [0, 1]
    assert ": 2 hands" in capsys.readouterr().out


def test_only_a_true_reason_that_is_no_catch_all_counts():
    reasons = [
        ("leading", why, is_true)
        for why, is_true in [("TOP_TRUMP", True), ("TOP_TRUMP", False), ("SETTLED", True), (None, False)]
    ]
    text = report([{"run": {}, "reasons": reasons}], None)
    assert "all hints: 1 of 4" in text
    assert "a false reason: 1 of 4" in text


def test_figures_that_disagree_are_reported():
    pairs = [[(0.01, 0.02), (0.74, 0.05), (0.74, 0.05)], [(0.5, 0.05), (0.53, 0.05), (0.5, 0.05)]]
    assert "within the action's error: 1 of 2" in report([{"run": {}, "pairs": pairs}], None)


def test_calibration_under_one_marker_asks_only_the_seats_that_know_it(tmp_path, monkeypatch):
    seen = []

    def hint(view, *_):
        seen.append(view.marker)
        return SimpleNamespace(best=view.legal[0], options=(), reason=None)

    monkeypatch.setattr("scripts.measure.coach.trials.hint", hint)
    options = "--hands 3 --positions 32 --players beginner --on reverse --marker reverse"
    main(["coach", "calibration", str(tmp_path / "results.jsonl"), *options.split()])
    assert set(seen) == {"reverse"}
