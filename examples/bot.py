"""A bot that joins a Backline table and answers whatever it is asked, in any game.

    python examples/bot.py http://192.168.1.20:8642 BCDF

It uses nothing of Backline but the JSON API. It needs the packages `websockets` and `jsonpatch`.
"""

import argparse
import json
import random
import secrets
import sys
from typing import Any

import jsonpatch
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

Json = dict[str, Any]


def play(server: str, code: str, name: str, token: str) -> None:
    """Until the game is over."""
    url = f"{server.rstrip('/').replace('http', 'ws', 1)}/api/v1/tables/{code}/live"
    with connect(url, additional_headers={"Authorization": f"Bearer {token}"}, proxy=None) as socket:
        sight: Json = {}
        waiting = False
        for message in map(json.loads, socket):
            match message["type"]:
                case "opened":
                    sight = message["sight"]
                case "changed":
                    sight = jsonpatch.apply_patch(sight, message["patch"], in_place=True)
                case "played":
                    waiting = False
                case "refused" if message["reason"] == "not-offered":
                    waiting = False  # The game moved on while the answer was on its way.
                case "refused":
                    sys.exit(message["error"])
            for line in message.get("story", ()):
                print(line["text"], flush=True)
            if sight["progress"]["phase"] == "over":
                return
            if not waiting and (command := next_command(sight, name)):
                socket.send(json.dumps({"id": secrets.token_hex(8), "seat": sight["seat"], **command}))
                waiting = True


def next_command(sight: Json, name: str) -> Json | None:
    if sight["seat"] == "crowd":
        offers = {offer["kind"]: offer for offer in sight["offers"]}
        if "withdraw-claim" in offers:
            return None  # Someone here has this name, so the host is asked whether we are them.
        if not (way_in := offers.get("join") or offers.get("take-over")):
            sys.exit("This table has no free seat.")
        return {"action": way_in["id"], "answer": {"name": name}}
    for prompt in sight["prompts"]:
        return {"action": prompt["id"], "answer": {each["name"]: value(each) for each in prompt["fields"]}}
    return None


def value(field: Json) -> Any:
    """The suggested value, if there is one that will do. A better bot would read `sight["view"]`."""
    options = [option["value"] for option in field.get("options", ())]
    match field:
        case {"type": "one-of", "default": None}:
            return random.choice(options)
        case {"type": "some-of"} if len(field["default"]) < field["least"]:
            return random.sample(options, field["least"])
        case {"type": "number", "default": None}:
            return field["least"]
        case {"type": "text", "default": "", "optional": False}:
            return "Beep."
        case {"type": "squares"}:
            return [random.choice(field["allowed"])]
    return field["default"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Join a Backline table, and play until the game is over.")
    parser.add_argument("server", help="the address that phones join at")
    parser.add_argument("code", help="the room code")
    parser.add_argument("--name", default="Robot")
    given = parser.parse_args()
    try:
        play(given.server, given.code, given.name, token=secrets.token_urlsafe(32))
    except (OSError, WebSocketException) as fault:
        sys.exit(f"No link to the table: {fault}")
