import pytest

from backline.engine.asks import CROWD, HOST
from backline.games.skablin import GAME
from backline.web.rendering import TEMPLATES, live_html
from tests.games.random_play import random_play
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
