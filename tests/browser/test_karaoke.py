"""Karaoke and sound, measured: by rendering the band, and by metering what pages play."""

import io
import time
import wave
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from backline.engine.dice import SeededDice
from backline.games.last_band import CATALOGUE
from backline.web.screens.last_band.karaoke import script_for
from tests.browser.last_band import host, join, tap
from tests.browser.rig import PHONE

EARS = Path(__file__).with_name("listening.js").read_text(encoding="utf-8")
SMALL_TV = {"viewport": {"width": 1024, "height": 576}}
SKIP = "fetch(`/t/${document.body.dataset.code}/skip`, {method: 'POST'})"
LOUD, QUIET = "ears.level() > 0.05", "ears.level() < 0.001"
CLOCK = "document.querySelector('.sung').getAnimations()[0]?.startTime"


def listen(page):
    page.evaluate(EARS)
    page.add_init_script(EARS)
    return page


def until(page, condition):
    """Playwright's own wait would need `eval`, which the pages' security policy forbids."""
    deadline = time.monotonic() + 20
    while not (found := page.evaluate(condition)):
        assert time.monotonic() < deadline, condition
        page.wait_for_timeout(20)
    return found


@contextmanager
def offline(page):
    page.evaluate(
        "window.Real = WebSocket; WebSocket = class { close() {} }; dispatchEvent(new Event('online'))"
    )
    yield
    page.evaluate("""() => new Promise((patched) => {
        document.addEventListener("patched", () => patched());
        WebSocket = Real;
        dispatchEvent(new Event("online"));
    })""")


def small_stage(device, server):
    """Drawing a full-size one would be most of these tests' time."""
    return host(lambda _, url: device(SMALL_TV, url), server)


def bring(phone, settings, line):
    song = f'title = "Mine"\ntheme = "safe"\n{settings}\nlines = [{{{line}}}]'
    form = urlencode({"_id": "1", "_seat": "A", "_action": "bring", "song": ["a.toml", song]}, doseq=True)
    phone.evaluate("body => fetch(`${location.pathname}/do`, {method: 'POST', body})", form)


def sing_mine(phone):
    tap(phone, "Mine")
    tap(phone, "Take the mic")


def switch(page):
    return page.get_by_role("button", name="Sound", exact=True)


def test_the_band_is_in_tune_and_in_time_and_nothing_clips(serve, device):
    page = listen(device(PHONE, serve().url))
    for song in {song.groove: song for song in CATALOGUE.songs.values()}.values():
        script = script_for(song, 0, counted_in=False)
        heard = page.evaluate("each => ears.line(...each)", [to_builtins(script.sounds), script.seconds])
        tune = [sound for sound in script.sounds if sound.voice == "lead"]
        assert heard["pitches"] == [note.pitch for note in tune], song.title
        assert heard["onsets"] == pytest.approx([note.start for note in tune], abs=0.01), song.title
        assert 0.3 < heard["peak"] < 0.95, song.title
    for effect in ("dice", "boom", "fizzle"):
        heard = page.evaluate("name => ears.effect(name)", effect)
        assert heard["end"] < 0.001 < 0.1 < heard["peak"] < 1, effect


def test_the_stage_plays_and_lights_a_line_until_it_is_sung(serve, device):
    stage = listen(small_stage(device, serve(pace=1000, dice=SeededDice(1))))
    ada = listen(join(device, stage, "Ada", "The Bedtime Bandits"))
    ben = join(device, stage, "Ben", "The Spare Limbs")
    # Its first word is held for half a minute, so that a slow machine is still in the middle of it.
    bring(ada, "tempo = 240", f'text = "Hold on", melody = "{"C8~ | " * 30}C8 | D"')
    tap(stage, "Start the show")
    sing_mine(ada)
    until(stage, LOUD)
    began = until(stage, CLOCK)
    ben.locator("[name=song]").first.click()
    tap(ben, "Ready")
    expect(stage.locator("#lane-B .status")).to_have_text("Ready")
    assert stage.evaluate(f"[{CLOCK}, ears.started()]") == [began, 1]
    lit = "[...document.querySelectorAll('.sung')].map((word) => getComputedStyle(word).opacity === '1')"
    assert until(ada, f"{lit}[0] && {lit}")[-1] is False
    assert ada.evaluate("ears.started()") == 0

    ben.get_by_role("button", name="Menu").click()
    tap(ben, "Pause")
    until(stage, f"{QUIET} && !{CLOCK}")
    tap(ben, "Carry on")
    until(stage, LOUD)

    tap(ada, "I sang it")
    expect(stage.locator(".roll .die")).to_have_count(3)
    until(stage, "ears.started() === 3")  # The line, the line after the pause, and the dice.
    until(stage, QUIET)

    with offline(stage):
        stage.evaluate(SKIP)
        tap(ben, "I sang it")
        expect(ben.get_by_text("Sing it, out loud!")).to_be_hidden()
    expect(stage.locator(".roll-panel.seat-B .die").first).to_be_visible()
    assert stage.evaluate("ears.started()") == 3


def test_a_lone_phone_plays_its_own_line_and_the_bots_and_remembers_its_switch(serve, device):
    phone = device(PHONE, serve(pace=1000).url)
    phone.locator(".last_band").get_by_role("button", name="Play now").click()
    expect(switch(phone)).to_have_attribute("aria-pressed", "true")
    until(phone, "document.body.dataset.link")
    tap(listen(phone), "From the top")
    until(phone, LOUD)
    switch(phone).click()
    until(phone, QUIET)
    phone.reload()
    tap(phone, "From the top")
    until(phone, CLOCK)
    expect(switch(phone)).to_have_attribute("aria-pressed", "false")
    assert phone.evaluate("ears.started()") == 0

    tap(phone, "I sang it")
    expect(phone.locator(".roll")).to_be_visible()
    switch(phone).click()
    phone.evaluate(SKIP)
    until(phone, LOUD)


def test_a_stage_that_has_had_no_tap_asks_for_one(serve, device):
    laptop = small_stage(device, serve())
    url = laptop.url
    laptop.close()
    stage = device(SMALL_TV, "about:blank")
    # Playwright's queries count as taps, so the page is left alone until it has tried to make a sound.
    with stage.expect_console_message(lambda note: "AudioContext" in note.text):
        stage.goto(url)
    expect(stage.get_by_text("Tap anywhere to start the sound")).to_be_visible()
    stage.locator(".title").click()
    expect(stage.get_by_text("Tap anywhere to start the sound")).to_be_hidden()


def silence(seconds, rate=8000):
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, rate, 0, "NONE", ""))
        wav.writeframes(bytes(2 * rate * seconds))
    return file.getvalue()


def test_a_recording_plays_the_lines_stretch_once_and_is_not_missed_if_it_is_gone(serve, device):
    server = serve()
    stage = small_stage(device, server)
    ada = join(device, stage, "Ada", "The Spare Limbs")
    audio = server.venue.songbook.add_recording(silence(60), "audio/wav")
    bring(ada, f'recording = "{audio}"\ntempo = 300', 'text = "Far into the song", start = 40, end = 41.5')
    stage.route("**/songbook/recordings/*", lambda route: route.fulfill(status=410))
    tap(stage, "Start the show")
    sing_mine(ada)
    until(stage, f"recording.error && {CLOCK}")

    stage.unroute_all()
    stage.evaluate(
        "starts = []; recording.addEventListener('play', () => starts.push(recording.currentTime))"
    )
    tap(ada, "From the top")
    lit_for = f"(performance.now() - {CLOCK}) / 1000 - document.querySelector('.sung').dataset.from"
    position, lit = until(stage, f"recording.currentTime > 40.5 && [recording.currentTime, {lit_for}]")
    assert position == pytest.approx(40 + lit, abs=0.3)
    until(stage, f"!{CLOCK}")
    played = stage.evaluate("[recording.paused, ...starts, recording.currentTime]")
    assert played == [True, pytest.approx(40, abs=0.3), pytest.approx(41.5, abs=0.3)]

    stage.reload()
    until(stage, "document.body.dataset.link")
    assert not stage.evaluate(f"recording.src || {CLOCK}")
