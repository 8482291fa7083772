"""The songbook's pages and the song editor."""

from starlette.routing import Route

from backline.web.screens.last_band.songbook import editor, recordings, shelves

_POST = ["POST"]
ROUTES = (
    Route("/songbook", shelves.contents),
    Route("/songbook/new", editor.new),
    Route("/songbook/read", editor.read, methods=_POST),
    Route("/songbook/edit", editor.edit, methods=_POST),
    Route("/songbook/proposals", editor.proposals, methods=_POST),
    Route("/songbook/songs", shelves.save, methods=_POST),
    Route("/songbook/songs/{id}", editor.existing),
    Route("/songbook/songs/{id}/export", shelves.export),
    Route("/songbook/songs/{id}/sing", shelves.sing, methods=_POST),
    Route("/songbook/styles", shelves.add_style, methods=_POST),
    Route("/songbook/{kind}s/{id}/remove", shelves.remove, methods=_POST),
    Route("/songbook/recordings", recordings.add, methods=_POST),
    Route("/songbook/recordings/{sha256}", recordings.play),
)
