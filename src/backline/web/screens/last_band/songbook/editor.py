"""The song editor. The page holds the draft, as TOML; each tap sends it here and gets the next one back."""

import asyncio

import msgspec
from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from backline.engine.text import tidy
from backline.games.last_band.chances import song_odds
from backline.games.last_band.meanings import ASSUMED
from backline.games.last_band.odds import line_odds
from backline.games.last_band.song_file import LONGEST_FILE, write_song
from backline.games.last_band.songs import LONGEST_LINE, Song, line_field
from backline.games.last_band.songwriting import importing, notes
from backline.games.last_band.songwriting.editing import PLAIN, SongDraft
from backline.songs.audio import media_type
from backline.songs.reading import LARGEST_FILE
from backline.web.devices import device_of
from backline.web.forms import last, read_body, read_form
from backline.web.screens.last_band.songbook.context import (
    STYLE_FILE,
    may_change,
    song_named,
    songbook_of,
    songbook_page,
)
from backline.web.screens.last_band.songbook.taps import PROPOSERS, Editor, edited

LARGEST_EDIT = 8 * LONGEST_FILE


def new(request: Request) -> Response:
    PROPOSERS.current()  # Starts loading the model while the lyric is being found.
    return songbook_page(request, "new.html")


async def existing(request: Request) -> Response:
    editor = Editor(SongDraft(await song_named(request)), request.path_params["id"])
    return await asyncio.to_thread(_draw, request, "edit.html", editor)


async def read(request: Request) -> Response:
    data, query = await read_body(request, LARGEST_FILE), request.query_params
    name = tidy(query.get("name", "")).strip()[:120] or "The pasted text"

    def work() -> Response:
        proposer, note = PROPOSERS.current()
        found = importing.read_file(name, data, query.get("encoding") or None)
        draft = importing.draft_from(name, found, proposer)
        if kind := media_type(data):
            draft = draft.with_song(
                recording=songbook_of(request).add_recording(data, kind, device_of(request))
            )
        told = notes.found(found, draft)
        return _draw(
            request, "editor.html", Editor(draft, note=told if isinstance(found, Song) else f"{told} {note}")
        )

    return await asyncio.to_thread(work)


async def edit(request: Request) -> Response:
    form = await read_form(request, LARGEST_EDIT)
    return await asyncio.to_thread(lambda: _draw(request, "editor.html", edited(form, songbook_of(request))))


async def proposals(request: Request) -> Response:
    form = await read_form(request)
    try:
        cues = msgspec.json.decode(last(form, "cues") or "{}", type=dict[str, list[str]])
    except msgspec.DecodeError:
        raise HTTPException(422, "Cues are lists of words, by effect.") from None
    proposer, note = PROPOSERS.current()
    line = await asyncio.to_thread(proposer.line, last(form, "text")[:LONGEST_LINE], cues)
    return JSONResponse({"pieces": msgspec.to_builtins(line.pieces), "note": note})


def _draw(request: Request, template: str, editor: Editor) -> Response:
    song, book = editor.draft.song, songbook_of(request)
    has_audio = bool(song.recording and book.recording(song.recording))
    saved = book.page("song", editor.id)
    return songbook_page(
        request,
        template,
        editor=editor,
        is_copy=bool(editor.id) and not (saved and may_change(request, saved)),
        toml=write_song(song),
        guesses=msgspec.json.encode(editor.draft.guesses).decode(),
        odds=[line_odds(song, line) for line in song.lines],
        odds_if_assumed={each: song_odds(replace(song, assumed=each)) for each in (*ASSUMED, None)},
        field=line_field(song.style, "The words"),
        plain=PLAIN,
        styles=book.pages("style"),
        style_file=STYLE_FILE,
        has_audio=has_audio,
        karaoke_gap=notes.karaoke_gap(song, has_audio=has_audio),
    )
