import pytest

from scripts.crash import Trial
from tests.store.helpers import sql


def test_every_acknowledged_command_survives_sigkill(place):
    trial = Trial(place)
    for while_starting in (True, False, False):
        trial.start_and_kill(while_starting=while_starting)
    assert trial.check() > 100
    assert trial.check_that_all_open().total() >= 3

    acknowledged = next(min(ids) for player in trial.players for ids in player.acknowledged.values() if ids)
    sql(place, "DELETE FROM entries WHERE command_id = ?", acknowledged)
    with pytest.raises(AssertionError, match=acknowledged):
        trial.check()
