"""Plays one round of a case's `play` list, by answering whatever the engine asks."""

from backline.engine.refusals import Refusal
from backline.games.last_band import events as e
from backline.games.last_band.aiming import KEEP
from tests.last_band.positions import pieces


class Rejected(Exception):
    """The engine would not do what the script says under one of these keys."""

    def __init__(self, keys, why):
        super().__init__(f"{' or '.join(keys)}: {why}")
        self.keys = keys


class Round:
    def __init__(self, table, script):
        self.table, self.script = table, script
        self.lantern = script.get("lantern", {})
        self.dice = {}
        self.asked = set()
        self.ignored = set()
        """Keys whose choice the engine never offered."""

    def play(self):
        self.table.dice = self
        start, entries = self.table.position.state, len(self.table.log)
        while (show := self.table.position.state).round == start.round and show.phase != "over":
            prompt = next(prompt for seat in show.bands for prompt in self.table.position.prompts(seat))
            self._answer(prompt, self.script.get(prompt.seat, {}))
        self._check_unasked(start, [event for entry in self.table.log[entries:] for event in entry.events])

    def throw(self, roll):
        if roll.roller == "lantern":
            total = self.lantern.get("roll", 7)
            return total // 2, total - total // 2
        faces = self.script.get(roll.roller, {}).get("dice", [5] * roll.count)
        if len(faces) != roll.count:
            raise Rejected(["dice"], f"{roll.roller} rolls {roll.count}, not {len(faces)}")
        self.dice[roll.roller] = roll.count
        return tuple(faces)

    def _answer(self, prompt, band):
        keys, command = self._command(prompt, band)
        self.asked |= {(prompt.seat, key) for key in keys}
        before = self.table.position
        try:
            self.table.play(command)
        except Refusal as refusal:
            assert self.table.position is before
            raise Rejected(keys, refusal) from refusal

    def _command(self, prompt, band):
        """The script's keys that this prompt uses, and the command that they make."""
        field = prompt.fields[0]
        match prompt.kind:
            case "song":
                return ["song"], prompt.answer(song=band.get("song", self._default_song(prompt)))
            case "cue":
                return self._cue(prompt, band)
            case "sing":
                return [], prompt.answer(sang=band.get("sang", False), gibberish=band.get("gibberish", False))
            case "aim":
                return ["target", "at"], prompt.answer(aim=_aim(field, band))
            case "raid":
                return ["raid"], prompt.answer(raid=band.get("raid", KEEP))
            case "cover":
                placed = {each.name: each.options[0].value for each in prompt.fields}
                return ["flashy", "lantern"], prompt.answer(**placed | self._covers(prompt, band))
            case "dose" | "blast":
                victim = self.lantern.get("victims", {}).get(prompt.seat)
                return ["victims", "lantern"], prompt.answer(victim=victim)
        key, _, effect = field.name.partition("-")
        return [key], prompt.answer(
            **{field.name: band.get(key, {}).get(effect) if effect else band.get(key)}
        )

    def _default_song(self, prompt):
        titles = [option.value for option in prompt.fields[0].options]
        free = [
            title
            for title in titles
            if title not in self.table.position.state.bands[prompt.seat].recent_songs
        ]
        return free[0] if free else "X" if "X" in titles else titles[0]

    def _cue(self, prompt, band):
        lead = band.get("lead", prompt.fields[0].options[0].value)
        if band.get("improvise") is None:
            return ["lead"], prompt.answer(lead=lead)
        offer = next(offer for offer in self.table.position.offers(prompt.seat) if offer.kind == "improvise")
        return ["lead", "improvise"], offer.answer(lead=lead, line=pieces(band["improvise"]))

    def _covers(self, prompt, band):
        if self.table.position.state.phase == "hits":
            return band.get("flashy", {})
        paid = self.lantern.get("flashy", {})
        return {f"lantern>{rider}": payer for rider, payer in paid.items() if rider[0] == prompt.seat}

    def _check_unasked(self, start, events):
        """A choice that was not asked for must be the one that the engine made, if it made one."""
        made = dict(_choices_made(start, events))
        for seat, key, wanted in self._choices_scripted():
            name = key.partition("-")[0]
            if (seat, key) in made and made[seat, key] != wanted:
                keys = ["target", "at"] if name in ("target", "at") else [name]
                raise Rejected(keys, f"{seat} had to take {made[seat, key]}, not {wanted}")
            if (seat, key) not in made and (name == "odd" or (seat, name) not in self.asked):
                self.ignored.add(name)

    def _choices_scripted(self):
        for seat, band in self.script.items():
            for key, value in band.items():
                if key == "odd":
                    yield from ((seat, f"odd-{effect}", sorted(riders)) for effect, riders in value.items())
                elif key == "victims":
                    yield from ((each, key, [rider]) for each, rider in value.items())
                elif key == "flashy":
                    yield from ((taker[0], key, [taker]) for taker in value.values())
                elif key not in ("sang", "gibberish", "dice", "roll"):
                    yield seat, key, [value]


def _aim(field, band):
    target, at = band.get("target"), band.get("at")
    fitting = [
        option.value
        for option in field.options
        if target in (None, option.value.partition(":")[0]) and at in (None, option.value.partition(":")[2])
    ]
    return fitting[0] if fitting else f"{target}:{at}"


def _choices_made(start, events):
    for seat, band in start.bands.items():
        if band.performance and not band.performance.sung:
            yield (seat, "song"), [band.performance.song.title]
    for event in events:
        match event:
            case e.RoundEnded():
                return
            case e.VictimChosen():
                yield (event.seat, "victims"), [event.rider]
            case e.AimChosen(choice="aim"):
                target, _, at = event.picks[0].partition(":")
                yield from (((event.seat, "target"), [target]), ((event.seat, "at"), [at]))
            case e.AimChosen():
                yield (event.seat, event.choice), sorted(event.picks)
