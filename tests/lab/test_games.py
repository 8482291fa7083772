"""What each game's simulations and studies measure."""

from fractions import Fraction
from math import sqrt

import pytest

import backline
from backline.games.last_band import CATALOGUE
from backline.games.last_band.lab import study
from backline.games.last_band.lab.matches import Result
from backline.games.skablin.lab import bouts

OGRE = "attack=20,defense=20,health=200,die=20"
GNAT = "attack=-20,defense=-20,health=1,die=4"


@pytest.mark.parametrize(
    "duel",
    [
        {"instrument": "guitar", "enemy": "attack=4,defense=1,health=12,die=12", "first": "enemy"},
        {"instrument": "drums", "enemy": "attack=0,defense=0,health=8,die=20", "defense_as_printed": True},
        {"instrument": "bass", "enemy": "attack=5,defense=-8,health=9,die=20"},
        {"instrument": "mic", "enemy": "attack=9,defense=0,health=6,die=20"},
    ],
    ids=lambda duel: duel["instrument"],
)
def test_duels_on_the_engine_agree_with_the_exact_odds(duel):
    win, games = backline.odds("skablin", **duel)["win"], 600
    played = backline.simulate("skablin", games=games, seed=1, **duel)
    assert abs(played["wins"] - games * win) < 3 * sqrt(games * win * (1 - win))


@pytest.mark.parametrize("board", ["Car park", "off"])
@pytest.mark.parametrize(("enemy", "wins", "deaths"), [(GNAT, 3, 0), (OGRE, 0, 6)])
def test_a_fight_is_played_to_the_last_of_one_side(board, enemy, wins, deaths):
    report = backline.simulate(
        "skablin", band=["organ", "any"], enemy=[enemy] * 2, map=board, games=3, seed=1
    )
    assert (report["wins"], report["deaths"], report["fatal"]) == (wins, deaths, 3 - wins)


def test_a_fight_across_a_wall_of_your_own_is_undecided():
    grid = "\n".join(["...#..."] * 6)
    crate = f"[[map]]\nname='Wall'\ngrid='''{grid}'''\n[[enemy]]\nname='Imp'\nattack=0\ndefense=0\nhealth=1"
    report = backline.simulate("skablin", band=["guitar"], enemy="imp", map="wall", bring=crate, games=1)
    assert report["figures"]["chances"]["Undecided after 20 rounds"]["value"] == 1


def test_the_skablin_study_finds_an_instrument_that_decides_every_fight(monkeypatch):
    def fight(_game, gig, _first, _seed):
        return bouts.Bout(gig.standing("band")[0].instrument == "Horn", 0, 1, undecided=False)

    monkeypatch.setattr(bouts, "fight", fight)
    monkeypatch.setattr(bouts, "evening", lambda _game, band, *_: bouts.Evening(len(band) > 2, 0))
    figures = backline.study("skablin", games=300, seed=1)["figures"]
    horn = figures["instruments"]["Horn"]
    # One member in three is the first, and a Horn there lifts the chance from a sixth to a certainty.
    assert horn["low"] < Fraction(5, 6) / 3 < horn["high"]
    assert next(iter(figures["instruments"])) == "Horn"
    assert [each["value"] for each in figures["finishes"].values()] == [0, 0, 1, 1, 1, 1, 1, 1]


def test_a_short_skablin_study_reaches_every_figure():
    figures = backline.study("skablin", games=7, seed=1)["figures"]
    assert (len(figures["wins"]), len(figures["instruments"]), len(figures["finishes"])) == (6, 6, 1)


def test_the_last_band_study_recovers_known_edges(monkeypatch):
    """Here each Mean bike more than the rival's adds 10 points of win rate, and one song adds 10."""

    def play_show(_game, entrants, _bots, _rounds, seed):
        one, other = (
            sum(bike == "Mean" for _, bike in each.pairs) + ("Please Hold" in each.set_list)
            for each in entrants
        )
        won = seed // 2 % 10 < 5 + one - other
        return Result((int(won), int(not won)), (0, 0), 1)

    monkeypatch.setattr(study, "play_show", play_show)
    figures = backline.study("last-band", games=16_000, seed=1)["figures"]
    # A dealt bike is Mean one time in five already.
    for bar, truth in (
        (figures["bikes"]["Mean"], 0.08),
        (figures["bikes"]["Flashy"], -0.02),
        (figures["riders"]["Light"], 0),
        (figures["pairs"]["Loony + Mean"], 0.08),
        (figures["songs"]["Please Hold"], 0.6),
    ):
        assert abs(bar["value"] - truth) < 1.5 * (bar["high"] - bar["value"]) < 0.04
    assert figures["bands"].keys() == CATALOGUE.bands.keys()
    assert sum(each["games"] for each in figures["bands"].values()) == 16_000


def test_the_sweep_has_each_band_once():
    assert len({tuple(sorted(band)) for band in study.every_band()}) == len(study.every_band()) == 20_475


def test_a_shared_win_is_split():
    band = next(iter(CATALOGUE.bands))
    report = backline.simulate("last-band", bands=[band], equal=True, rounds=1, games=41, seed=1)
    assert sum(report["wins"]) == 41
    assert any(wins % 1 == 0.5 for wins in report["wins"])
