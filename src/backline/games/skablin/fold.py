"""How each fact changes the state. Nothing here judges a rule."""

from typing import Any

from msgspec.structs import replace

from backline.engine.asks import Seat
from backline.engine.folds import Folds, without
from backline.games.skablin import events as e
from backline.games.skablin.fighters import FighterId, Turn
from backline.games.skablin.state import Fight, Gig, Player

FOLDS = Folds[Gig]()
_on = FOLDS.on


def _fighter(gig: Gig, who: FighterId, **changes: Any) -> Gig:
    return replace(gig, fighters={**gig.fighters, who: replace(gig.fighters[who], **changes)})


def _player(gig: Gig, seat: Seat, **changes: Any) -> Gig:
    return replace(gig, players={**gig.players, seat: replace(gig.players[seat], **changes)})


def _fight(gig: Gig, **changes: Any) -> Gig:
    return replace(gig, fight=replace(gig.fight, **changes)) if gig.fight else gig


def _looking_round(gig: Gig) -> Gig:
    return _fight(gig, opposed=gig.enemy_in_sight)


def _blow(gig: Gig, blow: int, **changes: Any) -> Gig:
    return replace(gig, blows={**gig.blows, blow: replace(gig.blows[blow], **changes)})


def _removing(gig: Gig, who: FighterId | None) -> Gig:
    return replace(gig, fighters=without(gig.fighters, who), senses=without(gig.senses, who))


def _fresh_turns(gig: Gig) -> Gig:
    return replace(gig, fighters={who: replace(each, turn=Turn()) for who, each in gig.fighters.items()})


def _losing_character(gig: Gig, seat: Seat) -> Gig:
    return _player(gig, seat, characters_lost=gig.players[seat].characters_lost + 1)


def _excusing(gig: Gig, who: FighterId) -> Gig:
    if not gig.question:
        return gig
    awaited = tuple(each for each in gig.question.awaited if each != who)
    return replace(gig, question=replace(gig.question, awaited=awaited))


def _seat_emptied(gig: Gig, event: e.SeatEmptied) -> Gig:
    if event.seat == gig.smm:
        return replace(gig, smm=None)
    return replace(
        _removing(gig, gig.players[event.seat].character), players=without(gig.players, event.seat)
    )


def _character_joined(gig: Gig, event: e.CharacterJoined) -> Gig:
    fighter, seat = event.fighter, event.fighter.seat or ""
    gig = _player(_removing(gig, gig.players[seat].character), seat, character=fighter.id, audition=None)
    return replace(gig, serial=event.serial, fighters={**gig.fighters, fighter.id: fighter})


def _character_scrapped(gig: Gig, event: e.CharacterScrapped) -> Gig:
    return _losing_character(_removing(gig, gig.players[event.seat].character), event.seat)


def _enemy_staged(gig: Gig, event: e.EnemyStaged) -> Gig:
    return replace(gig, staged=gig.staged + 1, fighters={**gig.fighters, event.fighter.id: event.fighter})


def _enemy_renumbered(gig: Gig, event: e.EnemyRenumbered) -> Gig:
    enemy = replace(gig.fighters[event.staged], id=event.fighter)
    return replace(gig, fighters={**without(gig.fighters, event.staged), enemy.id: enemy})


def _enemy_appeared(gig: Gig, event: e.EnemyAppeared) -> Gig:
    gig = _fighter(gig, event.fighter, name=event.name, hidden=False, wounds=0)
    return replace(_looking_round(gig), serial=event.serial)


def _spent(gig: Gig, event: e.AllowanceSpent) -> Gig:
    turn = replace(gig.fighters[event.fighter].turn, **{event.allowance: True})
    return _fighter(gig, event.fighter, turn=turn)


def _instrument_given(gig: Gig, event: e.InstrumentGiven) -> Gig:
    return _fighter(gig, event.fighter, owned=(*gig.fighters[event.fighter].owned, event.instrument))


def _fight_started(gig: Gig, event: e.FightStarted) -> Gig:
    return _looking_round(replace(gig, fight=Fight(event.starter, event.starter), question=None))


def _turn_started(gig: Gig, event: e.TurnStarted) -> Gig:
    gig = _fight(_fresh_turns(gig), side=event.side, round=event.round, turn_id=event.serial, called=False)
    return replace(gig, serial=event.serial)


def _fought_on(gig: Gig, event: e.FoughtOn) -> Gig:
    return replace(_fight(_looking_round(gig), lull=False, turn_id=event.serial), serial=event.serial)


def _dice_taken_up(gig: Gig, event: e.DiceTakenUp) -> Gig:
    if event.id in gig.blows:
        return _blow(gig, event.id, stage="d20")
    return replace(gig, checks={**gig.checks, event.id: replace(gig.checks[event.id], rolling=True)})


def _hurt(gig: Gig, event: e.Hurt) -> Gig:
    was = gig.fighters[event.fighter]
    gig = _fighter(gig, was.id, health=max(0, was.health - event.damage), wounds=was.wounds + event.damage)
    return gig if event.blow is None else _blow(gig, event.blow, stage="landed")


def _status_changed(gig: Gig, event: e.StatusChanged) -> Gig:
    was = gig.fighters[event.fighter]
    gig = _excusing(_fighter(gig, was.id, status=event.status, playing=False), was.id)
    if not was.seat and gig.fighters[was.id].in_sight:
        return _looking_round(gig)
    if not was.seat or "dead" not in (was.status, event.status):
        return gig
    casualties = gig.fight.casualties if gig.fight else 0
    if event.status == "dead":
        gig = _fight(_losing_character(gig, was.seat), casualties=casualties + 1)
        return replace(gig, fallen=(*gig.fallen, was.name))
    gig = _fight(gig, casualties=max(0, casualties - 1))
    return replace(gig, fallen=tuple(name for name in gig.fallen if name != was.name))


def _rested(gig: Gig, event: e.Rested) -> Gig:
    for who in event.fighters:
        gig = _fighter(gig, who, health=gig.fighters[who].stats.max_health, wounds=0)
    return gig


def _corrected(gig: Gig, it: e.Corrected) -> Gig:
    gig = _fighter(gig, it.fighter, stats=it.stats, health=it.health, wounds=it.wounds)
    return _fighter(gig, it.fighter, metal=it.metal, switch=it.switch)


def _check_rolled(gig: Gig, event: e.CheckRolled) -> Gig:
    momentum = gig.momentum + (1 if event.passed else -1) * (not event.check.stunt)
    return replace(gig, checks=without(gig.checks, event.check.id), momentum=momentum)


def _closed(gig: Gig, event: e.Closed) -> Gig:
    return replace(
        gig,
        blows=without(gig.blows, event.id),
        checks=without(gig.checks, event.id),
        rulings=without(gig.rulings, event.id),
    )


def _gig_started(gig: Gig, event: e.GigStarted) -> Gig:
    gig = replace(gig, outcome=None, cue=0, fallen=(), title="", text="")
    return replace(gig, phase="playing", encores=gig.encores + event.encore)


def _gig_ended(gig: Gig, event: e.GigEnded) -> Gig:
    gig = replace(gig, blows={}, checks={}, rulings={}, question=None)
    return replace(gig, phase="over", outcome=event.outcome, text=event.text)


def _catalogue(gig: Gig, **changes: Any) -> Gig:
    return replace(gig, catalogue=replace(gig.catalogue, **changes))


def _arrival(gig: Gig, **changes: Any) -> Gig:
    return replace(gig, arrivals=gig.arrivals + 1, **changes)


# The table
_on(e.PlayerAdded, lambda gig, it: _arrival(gig, players={**gig.players, it.seat: Player()}))
_on(e.SmmAdded, lambda gig, it: _arrival(gig, smm=it.seat))
_on(e.SeatEmptied, _seat_emptied)
_on(e.SettingsChanged, lambda gig, it: replace(gig, settings=it.settings))
_on(e.CatalogueChanged, lambda gig, it: _catalogue(gig, enemies=it.enemies, boards=it.boards))
_on(e.StatTableChanged, lambda gig, it: _catalogue(gig, rows=it.rows))
_on(e.GigStarted, _gig_started)
_on(e.GigEnded, _gig_ended)

# Who is in the scene
_on(e.Auditioned, lambda gig, it: _player(gig, it.seat, audition=it.audition))
_on(e.CharacterJoined, _character_joined)
_on(e.CharacterScrapped, _character_scrapped)
_on(e.AutoDefendSet, lambda gig, it: _player(gig, it.seat, auto_defend=it.on))
_on(e.EnemyStaged, _enemy_staged)
_on(e.EnemyRenumbered, _enemy_renumbered)
_on(e.EnemyAppeared, _enemy_appeared)
_on(e.EnemyHid, lambda gig, it: _looking_round(_fighter(gig, it.fighter, hidden=True)))
_on(e.EnemyRemoved, lambda gig, it: _removing(gig, it.fighter))
_on(e.StatusChanged, _status_changed)
_on(e.Rested, _rested)
_on(e.Corrected, _corrected)
_on(e.CorrectionNoted, lambda gig, _: gig)

# Scenes and the map
_on(e.SceneSet, lambda gig, it: replace(gig, title=it.title, text="", momentum=0, question=None))
_on(e.Narrated, lambda gig, it: replace(gig, text=it.text) if it.headline else gig)
_on(e.BoardLaid, lambda gig, it: replace(gig, board=it.board))
_on(e.Painted, lambda gig, it: replace(gig, board=gig.board.painted(it.squares, it.terrain)))
_on(e.Moved, lambda gig, it: _fighter(gig, it.fighter, square=it.to))
_on(e.CueReached, lambda gig, it: replace(gig, cue=it.cue, question=None))
_on(e.QuestionAsked, lambda gig, it: replace(gig, question=it.question, serial=it.question.id))
_on(e.QuestionAnswered, lambda gig, it: _excusing(gig, it.fighter))

# Instruments
_on(e.PlayingChanged, lambda gig, it: _fighter(gig, it.fighter, playing=it.playing))
_on(e.InstrumentGiven, _instrument_given)
_on(e.SwitchUnderway, lambda gig, it: _fighter(gig, it.fighter, instrument=None, switch=it.switch))
_on(e.Switched, lambda gig, it: _fighter(gig, it.fighter, instrument=it.instrument, switch=None))
_on(e.Shoved, lambda gig, it: _fighter(gig, it.fighter, square=it.to))
_on(e.Sensed, lambda gig, it: replace(gig, senses={**gig.senses, it.fighter: it.sense}))
_on(e.Ignited, lambda gig, _: gig)
_on(e.Blasted, lambda gig, _: gig)
_on(e.Disarmed, lambda gig, it: _fighter(gig, it.fighter, disarmed=True, playing=False))
_on(e.Recovered, lambda gig, it: _fighter(gig, it.fighter, disarmed=False))

# Fights
_on(e.FightStarted, _fight_started)
_on(e.Lulled, lambda gig, _: _fight(gig, lull=True))
_on(e.FoughtOn, _fought_on)
_on(e.TurnStarted, _turn_started)
_on(e.TimeCalled, lambda gig, _: _fight(gig, called=True))
_on(e.AllowanceSpent, _spent)
_on(e.FightEnded, lambda gig, _: replace(_fresh_turns(gig), fight=None))
_on(e.DelegationChanged, lambda gig, it: replace(gig, delegation=it.delegation))
_on(e.BlowAimed, lambda gig, it: replace(gig, blows={**gig.blows, it.blow.id: it.blow}, serial=it.blow.id))
_on(
    e.BlowRolled, lambda gig, it: _blow(gig, it.blow.id, face=it.face, stage="damage" if it.hit else "landed")
)
_on(e.BlowExplained, lambda gig, _: gig)
_on(e.Hurt, _hurt)

# Checks and rulings
_on(
    e.CheckCalled,
    lambda gig, it: replace(gig, checks={**gig.checks, it.check.id: it.check}, serial=it.check.id),
)
_on(e.DiceTakenUp, _dice_taken_up)
_on(e.CheckRolled, _check_rolled)
_on(
    e.RulingAsked,
    lambda gig, it: replace(gig, rulings={**gig.rulings, it.ruling.id: it.ruling}, serial=it.ruling.id),
)
_on(e.Closed, _closed)
