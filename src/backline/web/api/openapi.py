"""The OpenAPI file, made from the operations, the message types and each game's view."""

import re
from functools import cache
from typing import Any, Union

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from backline.engine.asks import CROWD
from backline.engine.fields import Field
from backline.games import find_game, slugs
from backline.web.api import live
from backline.web.api.messages import Changed, Command, Opened, Played, Refused
from backline.web.api.operations import OPERATIONS, Operation

ROOT = "/api/v1"

Schema = dict[str, Any]

_SCHEMAS = "#/components/schemas/"
_CODE = {"name": "code", "in": "path", "required": True, "schema": {"type": "string", "examples": ["BCDF"]}}
_ABOUT = f"""Play at a Backline table from a program.

`{live.PATH}` is a WebSocket that takes the same token and `seat` as a sight. The server sends `Opened`, \
then `Changed`. It answers each `Command` sent to it with `Played` or `Refused`.

Later releases may add members, kinds of field and reasons. Ignore those that you don't know. \
A view's members that are not described here are private, and may change."""


def serve(_request: Request) -> Response:
    return Response(document(), media_type="application/json")


@cache
def document() -> bytes:
    schemas: dict[str, Schema] = {}
    paths: dict[str, Schema] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _described(operation, schemas)
    for message in (Opened, Changed, Command, Played):
        _schema(message, schemas)
    # The types know a field only by its base class, and a view not at all.
    schemas["Field"] = _schema(Union[tuple(Field.__subclasses__())], schemas)  # noqa: UP007
    schemas["Sight"]["properties"]["view"] = {"anyOf": [_view(slug, schemas) for slug in slugs()]}
    whole = {
        "openapi": "3.1.0",
        "info": {"title": "Backline", "version": "1", "description": _ABOUT},
        "servers": [{"url": ROOT}],
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "schemas": dict(sorted(schemas.items())),
        },
    }
    return msgspec.json.format(msgspec.json.encode(whole), indent=1) + b"\n"


def _described(operation: Operation, schemas: dict[str, Schema]) -> Schema:
    def content(kind: Any) -> Schema:
        return (
            {}
            if kind is type(None)
            else {"content": {"application/json": {"schema": _schema(kind, schemas)}}}
        )

    types = operation.types
    parameters = [_CODE] if "{code}" in operation.path else []
    if "query" in types:
        (query,) = msgspec.json.schema_components([types["query"]])[1].values()
        parameters += [_parameter(name, schema) for name, schema in query["properties"].items()]
    return {
        "operationId": operation.function.__name__,
        "summary": operation.function.__doc__,
        "parameters": parameters,
        **({"requestBody": {"required": True, **content(types["body"])}} if "body" in types else {}),
        "responses": {
            str(operation.status): {"description": "Done.", **content(types["return"])},
            "4XX": {"description": "Refused.", **content(Refused)},
            "503": {"description": "The database failed. Send it again later.", **content(Refused)},
        },
    }


def _parameter(name: str, schema: Schema) -> Schema:
    """A query has no null: what is optional is left out."""
    plain = schema["anyOf"][0] if "anyOf" in schema else schema
    return {"name": name, "in": "query", "description": schema["description"], "schema": plain}


def _view(slug: str, schemas: dict[str, Schema]) -> Schema:
    """Each game's types go under its own name, since games use the same words for different things."""
    game, found = find_game(slug), dict[str, Schema]()
    try:
        view = _schema(type(game.opening().view(CROWD)), found, prefix=f"{slug}.")
    except TypeError:
        return {"title": slug}
    for kind, members in game.public_view.items():
        schema, public = found[f"{slug}.{kind.__name__}"], members.split()
        schema["properties"] = {name: schema["properties"][name] for name in public}
        schema["required"] = [name for name in schema["required"] if name in public]
        schema.pop("additionalProperties", None)
    _copy_what_is_named(view, found, schemas)
    return view


def _copy_what_is_named(schema: Schema, found: dict[str, Schema], schemas: dict[str, Schema]) -> None:
    for name in re.findall(f'"{_SCHEMAS}(.*?)"', msgspec.json.encode(schema).decode()):
        if name not in schemas:
            schemas[name] = found[name]
            _copy_what_is_named(found[name], found, schemas)


def _schema(kind: Any, schemas: dict[str, Schema], prefix: str = "") -> Schema:
    (schema,), found = msgspec.json.schema_components([kind], ref_template=f"{_SCHEMAS}{prefix}{{name}}")
    schemas.update({f"{prefix}{name}": each for name, each in found.items() if prefix + name not in schemas})
    return schema
