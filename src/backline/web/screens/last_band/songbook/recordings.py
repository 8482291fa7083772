"""The audio that players add to their songs."""

import asyncio
import re

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from backline.songs.audio import media_type
from backline.songs.reading import LARGEST_FILE
from backline.web.devices import device_of
from backline.web.forms import read_body
from backline.web.screens.last_band.songbook.context import songbook_of

_RANGE = re.compile(r"bytes=(\d{0,12})-(\d{0,12})")
_MOST_AT_ONCE = 8 * 2**20


async def add(request: Request) -> Response:
    audio = await read_body(request, LARGEST_FILE)
    if (kind := media_type(audio)) is None:
        raise HTTPException(422, "That is not MP3, FLAC, Ogg, M4A or WAV audio.")
    digest = await asyncio.to_thread(songbook_of(request).add_recording, audio, kind, device_of(request))
    return JSONResponse({"recording": digest})


def play(request: Request) -> Response:
    book, digest = songbook_of(request), request.path_params["sha256"]
    if (found := book.recording(digest)) is None:
        raise HTTPException(404, "This songbook doesn't have that recording.")
    kind, size = found
    # Its address is its content, so it never changes; "identity" keeps it from being gzipped.
    headers = {"accept-ranges": "bytes", "cache-control": "max-age=31536000", "content-encoding": "identity"}
    asked = _RANGE.fullmatch(request.headers.get("range", ""))
    if asked is None or not any(asked.groups()):
        return Response(book.audio(digest, 0, size), media_type=kind, headers=headers)
    first, final = asked.groups()
    start = int(first) if first else max(0, size - int(final))
    stop = min(size, int(final) + 1 if first and final else start + _MOST_AT_ONCE)
    if start >= stop:
        return Response(status_code=416, headers={"content-range": f"bytes */{size}"})
    headers["content-range"] = f"bytes {start}-{stop - 1}/{size}"
    return Response(book.audio(digest, start, stop - start), 206, headers, kind)
