"""Telling whoever brought a song what was found in it, and what the stage can do with it."""

from backline.engine.text import counted
from backline.games.last_band.meanings import TARGETS
from backline.games.last_band.songs import Song
from backline.games.last_band.songwriting.editing import SongDraft
from backline.songs.lyrics import Lyrics


def found(read: Song | Lyrics, draft: SongDraft) -> str:
    lines = draft.song.lines
    phrases = [phrase for line in lines for phrase in line.phrases]
    if isinstance(read, Song):
        return f"Read an exported song: {counted(len(lines), 'line')} and {counted(len(phrases), 'phrase')}."
    unsure = sum(map(draft.is_unsure, phrases))
    bare = sum(all(phrase.meaning in TARGETS for phrase in line.phrases) for line in lines)
    sentences = (
        f"Read {counted(len(read.lines), 'line')} as {read.format}, {_timing(read)}.",
        f"Splitting long ones made {len(lines)}." if len(lines) > len(read.lines) else "",
        f"Found {counted(len(phrases), 'phrase')}{f' ({unsure} unsure)' if unsure else ''}.",
        f"{counted(bare, 'line has', 'lines have')} no effect but the theme." if bare else "",
    )
    return " ".join(filter(None, sentences))


def karaoke_gap(song: Song, *, has_audio: bool) -> str:
    """What the stage will be unable to do, if anything."""
    untimed = [line for line in song.lines if line.start is None and not line.syllables]
    unlit = [line for line in untimed if not line.melody]

    def share(count: int) -> str:
        return "The lines have" if count == len(song.lines) else counted(count, "line has", "lines have")

    if song.recording and not has_audio:
        return "This song's audio is not in this songbook, so the stage won't play it. Add the audio again."
    if has_audio and untimed:
        return f"{share(len(untimed))} no timing, so the stage can't play that part of the audio."
    if unlit:
        return (
            f"{share(len(unlit))} no timing or tune, so there is no count-in or highlight: sing it your way."
        )
    return ""


def _timing(lyrics: Lyrics) -> str:
    if any(line.syllables for line in lyrics.lines):
        return "timed word by word"
    return "timed by the line" if any(line.start is not None for line in lyrics.lines) else "with no timing"
