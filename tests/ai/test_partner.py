from scripts.measure.partner import HABITS, score
from twentynine.ai.levels import make_player


def test_the_expert_does_what_a_good_partner_would():
    marks = score(make_player("expert", seed=0))
    assert set(marks) == {habit.__name__ for habit in HABITS}
    every_mark = [mark for habit in marks.values() for mark in habit]
    assert sum(every_mark) >= 0.95 * len(every_mark), {habit: sum(each) for habit, each in marks.items()}
    assert all(marks["declares_a_marriage"] + marks["declares_no_hopeless_set"])
