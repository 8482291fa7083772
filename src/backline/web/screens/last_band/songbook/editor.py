"""The song editor. The page holds the draft, as TOML; each tap sends it here and gets the next one back."""

import asyncio
import secrets

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from backline.engine.content import BadContent
from backline.engine.text import tidy
from backline.games.last_band import importing
from backline.games.last_band.editing import Guess, SongDraft
from backline.games.last_band.odds import line_odds
from backline.games.last_band.phrases.proposers import Standby
from backline.games.last_band.song_file import LONGEST_FILE, read_song, write_song
from backline.games.last_band.songs import FACES, LONGEST_LINE, line_field
from backline.games.last_band.styles import read_style
from backline.songs.audio import media_type
from backline.songs.reading import LARGEST_FILE
from backline.store.songbook import Songbook
from backline.web.forms import Form, field_value, last, read_body, read_form
from backline.web.screens.last_band.songbook.context import song_named, songbook_of, songbook_page

LARGEST_EDIT = 8 * LONGEST_FILE
PROPOSERS = Standby()

_NAME = "This song"
_OUT_OF_STEP = "The editor is out of step with the song. Reload the page."


class Editor(Struct, frozen=True):
    draft: SongDraft
    id: str = ""
    open: int | None = None
    """The line being edited."""
    visit: str = ""
    """Changes whenever the open line's own editor must start afresh."""
    note: str = ""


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
            draft = draft.with_song(recording=songbook_of(request).add_recording(data, kind))
        return _draw(request, "editor.html", Editor(draft, note="" if draft.song is found else note))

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


def edited(form: Form, book: Songbook) -> Editor:
    """The draft with what was typed, and then what was tapped."""
    song = read_song(_NAME, last(form, "song"))
    try:
        draft = SongDraft(song, msgspec.json.decode(last(form, "guesses") or "{}", type=dict[str, Guess]))
        opened = range(len(song.lines))[int(last(form, "open"))] if last(form, "open") else None
        editor = Editor(draft, last(form, "id"), opened, last(form, "visit"), last(form, "note"))
        editor = _tapped(replace(editor, draft=_typed(editor, form)), last(form, "do"), book)
    except (ValueError, LookupError):
        raise BadContent(_OUT_OF_STEP) from None
    return replace(editor, draft=replace(editor.draft, song=read_song(_NAME, write_song(editor.draft.song))))


def _typed(editor: Editor, form: Form) -> SongDraft:
    draft = editor.draft
    if "title" in form:
        draft = draft.with_song(title=last(form, "title"), tune=last(form, "tune"), theme=last(form, "theme"))
        draft = draft.with_song(assumed=last(form, "assumed") or None)
    if editor.open is None or "start" not in form:
        return draft
    if last(form, "line"):
        field = line_field(draft.song.style, f"Line {editor.open + 1}")
        draft = draft.reworded(editor.open, field.check(field_value(field, form["line"])))
    line = draft.song.lines[editor.open]
    start, end = (float(last(form, name)) if last(form, name) else None for name in ("start", "end"))
    return draft.with_line(editor.open, replace(line, start=start, end=end))


def _tapped(editor: Editor, tap: str, book: Songbook) -> Editor:  # noqa: C901 - one case a button
    if not tap:
        return editor
    draft, opened, note = editor.draft, editor.open, editor.note
    match tap.split(":"):
        case ["open", number]:
            opened = range(len(draft.song.lines))[int(number)]
        case ["close"]:
            opened = None
        case ["drop" | "start_at" | "end_at" as cut] if opened is not None:
            draft, opened = getattr(draft, cut)(opened), None
        case ["couplets"]:
            draft, opened = draft.in_couplets(), None
        case ["second", number, face]:
            draft = draft.second_guess(range(len(draft.song.lines))[int(number)], int(face))
        case ["face", one, other] if opened is not None:
            draft = draft.swap_faces(opened, _face(one), _face(other))
        case ["theme", face]:
            draft = draft.with_theme_on(_face(face))
        case ["recording", digest]:
            draft = draft.with_song(recording=digest)
        case ["style", style_id]:
            saved = book.page("style", style_id)
            draft = draft.in_style(read_style(saved.title, saved.toml) if saved else None)
            draft = importing.propose_cued(draft, PROPOSERS.current()[0])
        case ["propose", "line"] if opened is not None:
            draft = importing.propose_line(draft, opened, PROPOSERS.current()[0])
        case ["propose", "all"]:
            proposer, note = PROPOSERS.current()
            draft = importing.propose_all(draft, proposer)
        case _:
            raise BadContent(_OUT_OF_STEP)
    return Editor(draft, editor.id, opened, secrets.token_hex(4), note)


def _face(number: str) -> int:
    return FACES[FACES.index(int(number))]


def _draw(request: Request, template: str, editor: Editor) -> Response:
    song, book = editor.draft.song, songbook_of(request)
    return songbook_page(
        request,
        template,
        editor=editor,
        toml=write_song(song),
        guesses=msgspec.json.encode(editor.draft.guesses).decode(),
        odds=[line_odds(song, line) for line in song.lines],
        field=line_field(song.style, "The words"),
        styles=book.pages("style"),
        has_audio=bool(song.recording and book.recording(song.recording)),
    )
