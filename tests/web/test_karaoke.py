"""A line laid out in time, the table's clock for it, and which page sounds."""

import asyncio
import html
import re
from statistics import mean

import pytest
from msgspec.structs import replace

from backline.games.last_band import CATALOGUE
from backline.games.last_band.song_file import read_song
from backline.web.room import Viewer
from backline.web.screens.last_band import kit, pacing
from backline.web.screens.last_band.backing import GROOVES
from backline.web.screens.last_band.karaoke import script_for
from tests.web.conftest import eventually

pytestmark = pytest.mark.anyio

SONGS = list(CATALOGUE.songs.values())
RECORDED = f'recording = "{"a" * 64}"'


def song(*lines, head=""):
    entries = ", ".join(f"{{{each}}}" for each in lines)
    return read_song("a.toml", f'title = "A"\ntheme = "safe"\ntempo = 120\n{head}\nlines = [{entries}]')


def sung(song, number=0, **options):
    """Each lit span, timed from the end of the count-in."""
    script = script_for(song, number, **options)
    markup = "".join(text for _, text in kit.lit(kit.typeset(song.lines[number]), script.marks))
    zero = script.count_in[-1][1]
    spans = re.findall(r'data-from="(.*?)" data-to="(.*?)">(.*?)</span>', markup)
    return [(text, round(float(a) - zero, 2), round(float(b) - zero, 2)) for a, b, text in spans]


def test_words_light_as_their_notes_play_and_a_pickup_follows_the_count():
    tune = song('text = "Oh {<b>ad|hostile}ly now", melody = "G2 | C2-D2 z2 E2"')
    assert sung(tune) == [("Oh ", 0, 0.5), ("&lt;b&gt;ad", 0.5, 1.12), ("ly ", 1.12, 1.5), ("now", 2, 2.5)]


def test_syllables_light_at_their_own_times():
    timed = song('text = "Hello you", start = 10, end = 13, syllables = "Hel|lo |you", times = "10 10.5 12"')
    assert sung(timed) == [("Hel", 0, 0.5), ("lo ", 0.5, 2), ("you", 2, 3)]


def test_a_start_and_end_give_an_even_sweep_and_no_timing_gives_nothing():
    assert sung(song('text = "One two.", start = 5, end = 9')) == [("One ", 0, 2), ("two.", 2, 4)]
    assert script_for(song('text = "One two."', head=RECORDED), 0) is None


@pytest.mark.parametrize(("next_start", "length"), [(8, 3), (60, 2.7), (1, 2.7)])
def test_a_line_with_no_end_runs_to_the_next_but_not_through_a_solo(next_start, length):
    recorded = song('text = "One two.", start = 5', f'text = "Three", start = {next_start}', head=RECORDED)
    stretch = script_for(recorded, 0).recording
    assert (stretch.url, stretch.source, stretch.length) == (f"/songbook/recordings/{'a' * 64}", 5, length)


def test_a_recording_takes_the_bands_place():
    line = 'text = "La", start = 5, end = 6, melody = "C", chords = "C"'
    assert {each.voice for each in script_for(song(line, head=RECORDED), 0).sounds} == {"count"}
    assert "lead" in {each.voice for each in script_for(song(line), 0).sounds}


def test_an_improvised_line_has_the_backing_alone():
    script = script_for(CATALOGUE.songs["Please Hold"], 0, improvised=True)
    assert {each.voice for each in script.sounds} == {"count", "kick", "snare", "hat", "bass", "keys"}
    assert not script.marks


@pytest.mark.parametrize("groove", GROOVES)
@pytest.mark.parametrize("beats", [2, 3, 4, 7])
def test_every_groove_plays_every_chord_in_any_time(groove, beats):
    chords = song('text = "La", chords = "C Dm Em G"', head=f'groove = "{groove}"\nbeats = {beats}')
    bass = [each.pitch % 12 for each in script_for(chords, 0).sounds if each.voice == "bass"]
    played = iter(bass)
    assert all(root in played for root in (0, 2, 4, 7))


def test_every_starter_line_is_lit_from_end_to_end_in_order():
    for each in SONGS:
        for number, line in enumerate(each.lines):
            texts, starts, _ = zip(*sung(each, number), strict=True)
            assert html.unescape("".join(texts)) == line.text
            assert list(starts) == sorted(starts)


def test_the_estimate_of_a_shows_length_follows_the_songs():
    def seconds(**options):
        return [script_for(each, n, **options).seconds for each in SONGS for n in range(len(each.lines))]

    assert mean(seconds(counted_in=False)) == pytest.approx(pacing.SECONDS_A_LINE, abs=0.2)
    assert mean(seconds()) == pytest.approx(pacing.SECONDS_A_LINE + pacing.SECONDS_A_COUNT_IN, abs=0.2)
    assert max(seconds(counted_in=False)) < pacing.longest_bot_line(2)
    assert max(bots * pacing.longest_bot_line(bots) for bots in range(8)) <= 28


async def at_the_mic(party):
    room = await party.room()
    room.enter(Viewer("a watcher"))
    await party.play_until(lambda _: room.playback.act)
    return room


def run_out(room):
    room.playback.take = replace(room.playback.take, started=room.playback.take.started - 60)


async def test_a_take_outlasts_other_moves_but_not_its_line(party):
    room = await at_the_mic(party)
    take = room.playback.playing
    await party.ben.do("B", (await party.prompt("B")).id)
    assert room.playback.playing is take
    assert take.id in await party.host.sees("/stage")
    run_out(room)
    room.enter(Viewer("a latecomer"))
    assert "data-take" not in await party.host.sees("/stage")


async def test_only_the_singer_can_ask_for_it_again(party):
    room = await at_the_mic(party)
    run_out(room)
    await party.ben.post(f"/t/{party.code}/again")
    assert not room.playback.playing
    await party.ada.post(f"/t/{party.code}/again")
    assert room.playback.playing


async def test_a_pause_restarts_only_a_line_that_it_cut_short(party):
    room = await at_the_mic(party)
    room.pause(paused=True)
    assert not room.playback.playing
    room.pause(paused=False)
    assert room.playback.playing
    run_out(room)
    room.pause(paused=True)
    room.pause(paused=False)
    assert not room.playback.playing


async def test_a_restart_does_not_replay_the_line(party):
    await at_the_mic(party)
    await party.restart()
    room = await party.room()
    room.enter(Viewer("a watcher"))
    assert room.playback.act
    assert not room.playback.playing


async def test_the_next_line_waits_for_the_dice_to_be_shown(slow_party):
    room = await at_the_mic(slow_party)
    await slow_party.play_until(lambda _: room.playback.act and room.playback.act.seat == "B")
    assert not room.playback.playing
    room.reveal.next_beat()
    assert room.playback.playing


async def test_a_bot_sings_for_as_long_as_its_line_plays(slow_party, monkeypatch):
    waits, room = [], await slow_party.room()
    wait_for = asyncio.wait_for
    monkeypatch.setattr(asyncio, "wait_for", lambda what, time: waits.append(time) or wait_for(what, time))
    for action in ("start", "unseat:A"):
        await slow_party.host.do("host", action)
    room.enter(Viewer("a watcher"))
    await eventually(lambda: waits)
    assert waits == [room.playback.act.script.seconds * slow_party.pace]
    assert not room.playback.act.script.count_in


async def test_one_page_sounds_a_stage_or_else_the_singers(party):
    room = await at_the_mic(party)
    ada, ben = (Viewer(held.device) for held in room.table.position.roster.holders.values())
    (host,) = room.table.position.roster.hosts
    laptop, tv = Viewer(host, on_stage=True), Viewer("a television", on_stage=True)
    for viewer in (ada, ben, laptop, tv):
        room.enter(viewer)

    def roles(*viewers):
        return [room.playback.speaker(viewer) for viewer in viewers]

    assert roles(laptop, tv, ada, ben) == ["here", "elsewhere", "elsewhere", "elsewhere"]
    room.leave(laptop)
    assert roles(tv, ada) == ["here", "elsewhere"]
    room.leave(tv)
    assert roles(ada, ben) == ["here", "in-turn"]
    await party.play_until(lambda _: room.playback.act and room.playback.act.seat == "B")
    assert roles(ada, ben) == ["in-turn", "here"]


async def test_a_phone_says_sing_only_once_the_stage_has_shown_the_last_roll(slow_party):
    party = slow_party
    await party.play_until(lambda at: at.state.bands["A"].turn.faces)
    while (prompt := await party.prompt("B")).kind != "sing":
        await party.ben.do("B", prompt.id)
    assert "rolled" in await party.host.sees("/stage")
    page = await party.ben.sees()
    assert ("Get ready" in page, "Sing it, out loud" in page) == (True, False)
    (await party.room()).reveal.next_beat()
    assert "Sing it, out loud" in await party.ben.sees()
