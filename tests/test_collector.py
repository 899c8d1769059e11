import gc

from twentynine import collector


def test_an_inner_pause_does_not_end_the_outer_one():
    with collector.paused():
        with collector.paused():
            assert not gc.isenabled()
        assert not gc.isenabled()
    assert gc.isenabled()
