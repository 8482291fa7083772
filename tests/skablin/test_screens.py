import re

import pytest

from backline.engine.asks import CROWD, HOST
from backline.games.skablin import GAME
from backline.web.rendering import TEMPLATES, live_html
from tests.games.random_play import random_play
from tests.skablin.rehearsal import Rehearsal
from tests.skablin.test_secrets import sight_of


@pytest.mark.parametrize("seed", range(4))
def test_every_screen_draws_whatever_random_play_comes_to(seed):
    page = TEMPLATES.get_template("skablin/pages/fighter.html")
    for step, (table, ask) in enumerate(random_play(GAME, seed, 240, offer_rate=0.7)):
        if step % 8 == 0:
            for seat in {ask.seat, table.position.state.smm or CROWD, HOST}:
                screens, sight = sight_of(table, seat)
                html = live_html(screens, sight)
                if sight.prompts:
                    assert f'data-action="{sight.prompts[0].id}"' in html or sight.view.backstage
                for fighter in list(sight.view.fighters.values())[-1:]:
                    assert "Defense" in page.render(s=sight, subject=fighter)


def test_the_smm_is_told_when_the_whole_band_has_left_the_fight():
    r = Rehearsal("AB.1")
    r.do("A", "flee")
    assert "is left fighting" not in live_html(*sight_of(r.table, r.seats["smm"]))
    r.do("B", "surrender")
    dock = live_html(*sight_of(r.table, r.seats["smm"])).partition('class="dock"')[2].partition("<dialog")[0]
    assert all(each in dock for each in ("is left fighting", 'data-open="finish"', 'data-action="end-fight"'))
    assert "Waiting for" not in dock
    assert "the SMM to end the fight" in live_html(*sight_of(r.table, CROWD))


def test_only_a_fresh_wound_bursts():
    def bursting(replaying=False):
        screens, sight = sight_of(r.table, CROWD)
        sight.replaying = replaying
        return set(re.findall(r'id="pow-(.+?)-\d+"', live_html(screens, sight)))

    r = Rehearsal("AB.1")
    for name in "AB":
        r.do("smm", "damage", who=[r[name].id], damage=1)
    assert (bursting(), bursting(replaying=True)) == ({r["A"].id, r["B"].id}, {r["B"].id})
    for line in range(12):
        r.do("smm", "say", text=str(line))
    assert bursting() == set()
