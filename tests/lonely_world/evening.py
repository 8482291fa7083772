"""One evening that passes through every kind of screen, with names as awkward as the rules allow."""

from backline.engine.asks import CROWD
from backline.games.lonely_world.catalogue import EXAMPLE
from tests.lonely_world.script import MC, Script

STAGE = "stage"
LONG_WORD = "Wolfeschlegelsteinhausenbergerdorffsenio"


def evening():
    """Yields the table, and those whose screens have something new on them."""
    t = Script("Ada", "Ben", begin=False)
    t.ids["Cy"] = t.take_seat("Cy", "survivor")
    t.do("Ben", "describe", name=LONG_WORD, life=LONG_WORD * 2)
    t.npc("The people under the railway arches", group=True, notes=LONG_WORD)
    t.npc(LONG_WORD[::-1], revealed=False)
    yield t, (MC, "Ben", "Cy", CROWD, STAGE)

    t.do("Cy", "build", name="Cy")
    t.begin()
    t.bring(EXAMPLE)
    t.do(MC, "settings", highlighting=True, deadly_harm=10, marks_to_improve=8)
    t.give("Ada", "hunting rifle")
    t.set("Ben", "experience", 8)
    yield t, (MC, "Ben")

    t.do(MC, "scene", title=LONG_WORD, text="Rain on a tin roof.")
    t.do(MC, "modifier", "Ben", why=LONG_WORD)
    t.move("Ada", "confront-over-an-issue", 10, target="Ben")
    t.do(MC, "call", "Ben", move="interfere", text="Ada is about to open the door.")
    yield t, ("Ben",)

    t.roll("Ada", "seize-the-moment", 8, intent=LONG_WORD)
    t.do(MC, "settings", highlighting=False)
    t.do("Ada", "plead", whom="Cy")
    yield t, ("Ada", "Cy", STAGE)

    t.help("Ben", 7)
    t.do("Ada", "settle")
    t.move("Ben", "ask-a-huge-favor", 10, target="Cy", intent=LONG_WORD)
    t.pick("Cy", "agree")
    t.move("Ben", "scope-things-out", 10)
    t.move("Cy", "feed-them-some-bullshit", 4, targets=["Ben"])
    t.move("Ada", "commit-a-violence", 7, target="Ben")
    t.do(MC, "threat")
    t.do("Ada", "pick", t.prompts("Ada")[-1].about, picks=["full"])
    t.move("Cy", "put-your-back-into-it", 8)
    t.pick(MC, "worn-out")
    t.move("Cy", "look-for-bars", 4)
    t.move("Ada", "protect-your-neck", 4)
    t.set("Ben", "harm", 9)
    t.do(MC, "harm", "Ben")
    t.set("Cy", "stress", 6)
    t.set("Ada", "harm", 10)
    yield t, (MC, "Ben", "Cy", STAGE)

    t.do(MC, "death", fate="dies", text="She holds the door until the rest are through.")
    yield t, ("Ada", CROWD, STAGE)

    t.do(MC, "settings", highlighting=True)
    t.do(MC, "end-session")
    yield t, ("Cy",)

    t.do(MC, "close", epilogue="The rain stops.")
    yield t, ("Ben", STAGE)
