"""Exact odds, against figures worked out elsewhere and against icepool."""

import json
from fractions import Fraction
from pathlib import Path

import icepool
import pytest
from icepool import Die, d6, d20

import backline
from backline.games.last_band import CATALOGUE

KNOWN = json.loads((Path(__file__).parent / "odds.json").read_text(encoding="utf-8"))
TIERS = ("miss", "weak", "strong", "advanced")


def typed(enemy):
    return ",".join(f"{name}={number}" for name, number in enemy.items())


@pytest.mark.parametrize("case", KNOWN["lonely_world"])
def test_a_move_has_the_known_odds(case):
    report = backline.odds("lonely-world", modifier=case["modifier"], advanced=case["move_advanced"])
    assert json.loads(report.to_json()) == {tier: case[tier] for tier in TIERS}


@pytest.mark.parametrize("modifier", [-40, -6, 7, 11, 40])
def test_a_move_agrees_with_icepool_at_the_extremes(modifier):
    tier = (2 @ d6 + modifier).map(lambda total: TIERS[(total >= 7) + (total >= 10) + (total >= 13)])
    assert backline.odds("lonely-world", modifier=modifier, advanced=True) == {
        each: tier.probability(each) for each in TIERS
    }


@pytest.mark.parametrize("case", KNOWN["duels"])
def test_a_duel_has_the_known_odds(case):
    report = backline.odds(
        "skablin",
        instrument=case["instrument"],
        enemy=typed(KNOWN["enemies"][case["enemy"]]),
        first="band" if case["first"] == "pc" else "enemy",
        defense_as_printed=case["defense_as_printed"],
    )
    found = json.loads(report.to_json())
    assert (found["win"], found["hits"], found["hurt"]) == (case["win"], case["pc_hits"], case["pc_is_hurt"])
    assert report["win"] + report["lose"] == 1


def icepool_duel(instrument, enemy, first, as_printed):
    """A chain of whole rounds, written from the rules and sharing nothing with the game's code."""
    hit = (d20 + 2 > 10 + enemy["defense"]).if_else(icepool.d(8 if instrument == "bass" else 6), 0)
    dealt = (2 if instrument == "guitar" else 1) @ hit

    def defend(face, damage):
        safe = (face + (3 if instrument == "drums" else 1) > 10 + enemy["attack"]) != as_printed
        return 0 if safe else damage, instrument == "mic" and face == 20

    blow = icepool.map(defend, d20, icepool.d(enemy["die"]))

    def one_round(us, them, disarmed):
        def outcome(damage, answer):
            if damage >= them:
                return 1, 0, False
            if disarmed:
                return us, them - damage, False
            return (0, 1, False) if answer[0] >= us else (us - answer[0], them - damage, answer[1])

        return icepool.map(outcome, dealt, blow, star=False) if us and them else (us, them, disarmed)

    opening = Die([(0, False)]) if first == "band" else blow
    alive = opening.reroll(lambda hurt, _: hurt >= 12, star=True, depth="inf")
    start = alive.map(lambda hurt, disarmed: (12 - hurt, enemy["health"], disarmed), star=True)
    ending = start.map(one_round, star=True, repeat="inf")
    return opening.marginals[0].probability("<", 12) * ending.probability((1, 0, False))


@pytest.mark.parametrize(
    ("instrument", "numbers", "first", "as_printed"),
    [
        ("mic", (2, 1, 3, 6), "band", False),
        ("mic", (3, 4, 2, 12), "enemy", True),
        ("mic", (15, 0, 3, 20), "enemy", False),
        ("horn", (0, 2, 3, 10), "enemy", False),
        ("guitar", (5, 8, 3, 8), "band", True),
        ("drums", (-1, -3, 4, 20), "enemy", True),
        ("bass", (20, -20, 5, 8), "enemy", False),
    ],
)
def test_a_duel_agrees_with_icepool(instrument, numbers, first, as_printed):
    enemy = dict(zip(("attack", "defense", "health", "die"), numbers, strict=True))
    report = backline.odds(
        "skablin", instrument=instrument, enemy=typed(enemy), first=first, defense_as_printed=as_printed
    )
    assert report["win"] == icepool_duel(instrument, enemy, first, as_printed)


@pytest.mark.parametrize(
    ("attack", "defense", "win", "lose"), [(-20, 0, 1, 0), (0, 20, 0, 1), (-20, 20, 0, 0)]
)
def test_a_duel_in_which_one_or_both_can_never_hit(attack, defense, win, lose):
    duel = {"instrument": "mic", "enemy": f"attack={attack},defense={defense},health=5"}
    report = backline.odds("skablin", **duel)
    assert (report["win"], report["lose"]) == (win, lose)
    assert backline.simulate("skablin", games=3, **duel)["wins"] == 3 * win


def test_the_longest_duel_can_be_written_out():
    report = backline.odds("skablin", instrument="guitar", enemy="attack=-2,defense=11,health=200,die=20")
    assert 0 < Fraction(json.loads(report.to_json())["win"]) < Fraction(1, 1000)


@pytest.mark.parametrize("title", list(CATALOGUE.songs)[::3])
def test_each_line_does_nothing_as_often_as_icepool_says(title):
    song = CATALOGUE.songs[title]
    report = backline.odds("last-band", song=title.upper())
    assert [each["text"] for each in report["lines"]] == [line.text for line in song.lines]
    for line, found in zip(song.lines, report["lines"], strict=True):
        targets = [each.face for each in line.phrases if each.meaning in ("self", "us", "other", "them")]
        effects = [song.theme_face, *(each.face for each in line.phrases if each.face not in targets)]
        for dice in (1, 2, 3):
            rolled = d6.pool(dice).expand()
            fires = rolled.map(
                lambda faces, t=set(targets), e=set(effects): bool(
                    e & set(faces) and (song.assumed or t & set(faces))
                ),
                star=False,
            )
            assert found["dice"][str(dice)]["nothing"] == fires.probability(False)
