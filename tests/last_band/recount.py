"""The score from what physically happened. It reads no points from the log and shares no rule code."""

import re
from collections import Counter

from msgspec.structs import replace


class Recount:
    def __init__(self):
        self.lineups, self.min_lines = {}, 4
        self.rematch_called(None)

    def read(self, event):
        name = re.sub(r"(?<!^)(?=[A-Z])", "_", type(event).__name__).lower()
        if hasattr(self, name):
            getattr(self, name)(event)

    def rematch_called(self, _event):
        self.score, self.lost, self.out, self.songs = Counter(), Counter(), set(), {}

    def band_formed(self, event):
        self.lineups[event.seat] = event.lineup

    def set_list_changed(self, event):
        self.lineups[event.seat] = replace(self.lineups[event.seat], set_list=event.set_list)

    def settings_changed(self, event):
        self.min_lines = event.settings.min_song_lines

    def round_started(self, event):
        self.round, self.leads, self.hurt, self.moved, self.improvising = event, {}, set(), Counter(), {}

    def song_started(self, event):
        song = next(song for song in self.lineups[event.seat].set_list if song.title == event.title)
        self.songs[event.seat] = {"song": song, "sung": 0, "clean": True}

    def cued(self, event):
        self.improvising[event.seat] = event.improvised is not None

    def sang(self, event):
        self.songs[event.seat]["sung"] += 1
        self.songs[event.seat]["clean"] &= not self.improvising[event.seat]

    def line_revealed(self, event):
        self.leads[event.seat] = event.lead
        self.score[event.lead] += 15 * (
            len({face for each in event.landings if each.at for face in each.faces}) > 1
        )

    def doses_removed(self, event):
        if event.rider[0] == event.by and event.rider != self.leads[event.by]:
            self.score[self.leads[event.by]] += 10 * event.doses

    def movement_gained(self, event):
        self.moved[event.rider] += 10 * event.steps

    def hit_landed(self, event):
        self._lose(event.rider, event.fuel)
        if event.fuel and event.by != "lantern":
            self.hurt.add((event.by, event.rider))
            self.score[self.leads[event.by]] += 10 * event.fuel * (event.rider[0] != event.by)

    def siphoned(self, event):
        self._lose(event.rider, 1)

    def exploded(self, event):
        self.out.add(event.rider)
        for seat, lead in self.leads.items():
            if (seat, event.rider) in self.hurt and lead != event.rider:
                self.score[lead] += -10 if event.rider[0] == seat else 10

    def survived(self, _event):
        self.hurt = set()
        for seat in self.round.order:
            playing = self.songs[seat]
            if playing["clean"] and playing["sung"] == len(playing["song"].lines) >= self.min_lines:
                self.score[self.leads[seat]] += 100
            for n, recruit in enumerate(self.lineups[seat].recruits, 1):
                if f"{seat}{n}" not in self.out:
                    self.score[f"{seat}{n}"] += self._survival(f"{seat}{n}", recruit)

    def doses_gained(self, event):
        self.score[event.rider] += 10 * event.doses

    def irradiated(self, event):
        self.out.add(event.rider)

    def corrected(self, event):
        self.score[event.rider] += (event.now - event.was) * (event.what == "score")

    def _lose(self, rider, fuel):
        self.lost[rider] += fuel
        self.score[rider] += 5 * fuel

    def _survival(self, rider, recruit):
        rough = -25 if recruit.bike == "Industrial" else -50
        terrain = {"rough": rough, "smooth": 50}.get(self.round.condition, 0)
        points = (100 + 10 * (recruit.adjective == "Light") + self.moved[rider] + terrain) // 2
        return points // 2 if recruit.bike == "Expanded" and self.lost[rider] < 4 else points
