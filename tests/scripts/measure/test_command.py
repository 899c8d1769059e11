import json

import pytest

from scripts.measure.__main__ import SUBJECTS, main


@pytest.mark.parametrize("subject", SUBJECTS)
def test_each_subject_explains_itself(subject, capsys):
    with pytest.raises(SystemExit) as stopped:
        main([subject, "--help"])
    assert stopped.value.code == 0
    assert f"usage: python -m scripts.measure {subject}" in capsys.readouterr().out


def test_a_run_resumes_where_it_stopped(tmp_path, capsys):
    def measured(name, deals):
        main(["strength", "beginner", "network", str(tmp_path / name), "--deals", str(deals)])
        return json.loads(capsys.readouterr().out)

    measured("resumed", 2)
    resumed, whole = measured("resumed", 3), measured("whole", 3)
    assert (resumed["deals"], resumed["edge"]) == (3, whole["edge"])
