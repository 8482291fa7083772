"""An evening in words."""

from backline.engine.narrator import Narrator
from backline.engine.text import counted, listed, signed
from backline.engine.told import Told
from backline.games.skablin import events as e
from backline.games.skablin.arithmetic import PAR, Contest, total
from backline.games.skablin.instruments import TURNS_TO_SWITCH, Style
from backline.games.skablin.state import Gig

VERBS: dict[Style, str] = {
    "strike": "attacks",
    "swing": "swings the Bass at",
    "bolt": "fires a bolt at",
    "blast": "blasts",
}
NARRATOR = Narrator[Gig]()
_on = NARRATOR.on


def working(face: int, contest: Contest) -> str:
    """Such as "14 +2 Attack = 16, against 10 +? Defense"."""
    bonus = total(contest.bonus)
    rolled = " ".join(map(str, (face, *contest.bonus))) + (
        "" if bonus is None else f" = {signed(face + bonus).lstrip('+')}"
    )
    return f"{rolled}, against {' '.join(map(str, (PAR, *contest.against)))}"


def _name(gig: Gig, who: str) -> str:
    return gig.fighters[who].name


def _settings(_gig: Gig, it: e.SettingsChanged) -> Told:
    defense = "as printed, so a high roll hurts" if it.settings.defense_as_printed else "high to be safe"
    return Told(f"The map is {'on' if it.settings.map else 'off'}. Defense is rolled {defense}.", "aside")


def _catalogue(_gig: Gig, it: e.CatalogueChanged) -> Told:
    enemies, maps = counted(len(it.enemies), "enemy", "enemies"), counted(len(it.boards), "map")
    return Told(f"Read {it.file}. The table now has {enemies} and {maps}.")


def _joined(gig: Gig, it: e.CharacterJoined) -> Told:
    new = it.fighter
    arrives = "jumps out of the crowd and joins the band" if gig.title else "joins the band"
    return Told(f"{new.name} {arrives} on {new.instrument}, wearing {new.look.rstrip('.')}.", "good")


def _appeared(_gig: Gig, it: e.EnemyAppeared) -> Told:
    entrance = f"{it.name} bursts out of hiding!" if it.surprise else f"Enter {it.name}."
    return Told(f"{entrance} {it.look}".strip(), "loud" if it.surprise else "plain")


def _moved(gig: Gig, it: e.Moved) -> Told | None:
    if it.how == "fell":
        return Told(f"With no bassline to stand on, {_name(gig, it.fighter)} drops to {it.to.name}.", "bad")
    verb = "skanks" if gig.fighters[it.fighter].seat else "moves"
    return Told(f"{_name(gig, it.fighter)} {verb} to {it.to.name}.", "aside") if it.how == "walked" else None


def _shoved(gig: Gig, it: e.Shoved) -> Told:
    deed = f"{_name(gig, it.by)} {'pulls' if it.pulled else 'pushes'} {_name(gig, it.fighter)}"
    if not it.obstacle:
        return Told(f"{deed} {it.feet} feet with one chord.")
    distance = f"only {it.feet} feet" if it.feet else "nowhere"
    return Told(f"{deed} {distance}: {it.obstacle} is in the way.")


def _playing(gig: Gig, it: e.PlayingChanged) -> Told:
    fighter = gig.fighters[it.fighter]
    if it.playing:
        return Told(f"{fighter.name} starts playing the {fighter.instrument}.", "aside")
    packs = {"Drum Kit": " The kit folds into a snare.", "Organ": " The Organ shrinks."}
    return Told(f"{fighter.name} stops playing.{packs.get(fighter.instrument or '', '')}", "aside")


def _switching(gig: Gig, it: e.SwitchUnderway) -> Told | None:
    text = f"{_name(gig, it.fighter)} starts setting up the {it.switch.to}: {TURNS_TO_SWITCH} turns to go."
    return Told(text) if it.switch.turns_left == TURNS_TO_SWITCH else None


def _blasted(gig: Gig, it: e.Blasted) -> Told:
    caught = listed(_name(gig, who) for who in it.caught) or "nobody at all"
    return Told(f"PAAARP! {_name(gig, it.fighter)} lets rip on the Horn, and catches {caught}.", "loud")


def _sensed(gig: Gig, it: e.Sensed) -> Told | None:
    found = [_name(gig, who) for who in it.sense.metal]
    if it.sense.lurkers:
        places = listed(square.name for square in it.sense.lurking_at)
        found.append(counted(it.sense.lurkers, "unseen thing") + f" at {places}" * bool(places))
    return Told(f"{_name(gig, it.fighter)} senses metal: {listed(found)}.") if found else None


def _blow(_gig: Gig, it: e.BlowRolled) -> Told:
    opening, sums = f"{it.attacker} {VERBS[it.blow.style]} {it.target}", working(it.face, it.contest)
    if it.defended:
        return Told(f"{opening}, who defends: {sums}. {'Ouch!' if it.hit else 'Dodged!'}")
    return Told(f"{opening}: {sums}. {'A hit!' if it.hit else 'A miss.'}")


def _hurt(gig: Gig, it: e.Hurt) -> Told:
    fighter, die = gig.fighters[it.fighter], f" on a d{it.die}" if it.die else ""
    if fighter.seat:
        return Told(f"{fighter.name} takes {it.damage} damage{die}, and has {fighter.health} left.", "bad")
    return Told(f"{fighter.name} takes {it.damage} damage{die}.", "good")


def _status(gig: Gig, it: e.StatusChanged) -> Told:
    fighter = gig.fighters[it.fighter]
    dies = "dies. The band has a vacancy" if fighter.seat else "is finished"
    news = {"dead": dies, "fled": "flees", "surrendered": "surrenders", "in": "is back"}[it.status]
    return Told(f"{fighter.name} {news}.", "loud")


def _check_called(gig: Gig, it: e.CheckCalled) -> Told:
    name, check = _name(gig, it.check.fighter), it.check
    reason = f": {check.reason}" if check.reason and not check.stunt else "."
    return Told(f"A {check.stat.capitalize()} check for {name}{reason}", "aside")


def _check_rolled(_gig: Gig, it: e.CheckRolled) -> Told:
    text = f"{it.name} rolls {working(it.face, it.contest)}. {'Success!' if it.passed else 'Uh-oh.'}"
    return Told(text, "good" if it.passed else "bad")


def _stunt(gig: Gig, it: e.RulingAsked) -> Told | None:
    text = f"{_name(gig, it.ruling.fighter)} tries something: {it.ruling.text}"
    return Told(text, "voice") if it.ruling.cause == "stunt" else None


def _disarmed(gig: Gig, it: e.Disarmed) -> Told:
    return Told(
        f"A natural 20! {_name(gig, it.by)} hits a note that disarms {_name(gig, it.fighter)}.", "loud"
    )


def _noted(gig: Gig, it: e.CorrectionNoted) -> Told:
    tally = "" if it.wounds is None else f", which has now taken {it.wounds or 'no'} damage"
    return Told(f"The SMM corrects the numbers of {_name(gig, it.fighter)}{tally}.")


def _staged(gig: Gig, it: e.EnemyStaged) -> Told:
    where = f" at {it.fighter.square.name}" * gig.settings.map
    return Told(f"{it.fighter.name} waits in the wings{where}.")


_on(e.SettingsChanged, _settings)
_on(e.CatalogueChanged, _catalogue)
_on(
    e.StatTableChanged, lambda _, it: Told(f"The stat table now has {counted(len(it.rows), 'row')}.", "aside")
)
_on(e.GigStarted, lambda _, it: Told("Encore!" if it.encore else "Pick it up!", "heading"))
_on(e.GigEnded, lambda _, it: Told(f"The night is a {it.outcome}. {it.text}".strip(), "loud"))
_on(e.CharacterJoined, _joined)
_on(e.SceneSet, lambda _, it: Told(it.title, "heading"))
_on(e.Narrated, lambda _, it: Told(it.text, "voice"))
_on(e.QuestionAsked, lambda _, it: Told(it.question.text, "voice") if it.question.ways else None)
_on(e.EnemyStaged, _staged)
_on(e.EnemyAppeared, _appeared)
_on(e.EnemyHid, lambda gig, it: Told(f"{_name(gig, it.fighter)} slips out of sight."))
_on(e.Moved, _moved)
_on(e.Shoved, _shoved)
_on(e.PlayingChanged, _playing)
_on(e.InstrumentGiven, lambda gig, it: Told(f"{_name(gig, it.fighter)} gets the {it.instrument}.", "good"))
_on(e.SwitchUnderway, _switching)
_on(e.Switched, lambda gig, it: Told(f"{_name(gig, it.fighter)} has set up the {it.instrument}."))
_on(e.Ignited, lambda gig, it: Told(f"{_name(gig, it.fighter)} sings, and sets fire to {it.what}!", "loud"))
_on(e.Blasted, _blasted)
_on(e.Sensed, _sensed)
_on(e.FightStarted, lambda _, it: Told(f"Fight! The {it.starter} started it.", "loud"))
_on(e.TurnStarted, lambda _, it: Told(f"Round {it.round}: the {it.side}", "heading"))
_on(e.Lulled, lambda _gig, _it: Told("No enemy is left in sight.", "aside"))
_on(e.FoughtOn, lambda _gig, _it: Told("It isn't over yet.", "loud"))
_on(e.FightEnded, lambda _gig, _it: Told("The fight is over.", "loud"))
_on(e.BlowRolled, _blow)
_on(e.BlowExplained, lambda _, it: Told(f"That was {working(it.face, it.contest)}."))
_on(e.Hurt, _hurt)
_on(e.Disarmed, _disarmed)
_on(e.Recovered, lambda gig, it: Told(f"{_name(gig, it.fighter)} recovers from being disarmed."))
_on(e.StatusChanged, _status)
_on(e.Rested, lambda _gig, _it: Told("The band rests, and is back to full Health.", "good"))
_on(e.Corrected, lambda gig, it: Told(f"The SMM corrects {_name(gig, it.fighter)}: {listed(it.changes)}."))
_on(e.CorrectionNoted, _noted)
_on(e.CheckCalled, _check_called)
_on(e.CheckRolled, _check_rolled)
_on(e.RulingAsked, _stunt)
_on(e.Closed, lambda _, it: Told(it.why, "aside") if it.why else None)
