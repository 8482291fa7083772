"""The eleven examples in the author's text, played through."""

from tests.lonely_world.script import MC, Script


def test_michelle_goes_for_the_shotgun_and_must_struggle_for_it():
    t = Script("Michelle")
    t.move("Michelle", "seize-the-moment", 9, intent="The shotgun")
    t.pick("Michelle", "persist")
    assert t.options(MC) == ["struggle", "chase", "leap"]
    t.pick(MC, "struggle")
    assert t.story()[-1] == "What stands in Michelle’s way? A struggle with a rival."
    assert not t.world.moves


def test_rick_holds_the_gas_station_against_the_droids():
    t = Script("Rick")
    t.give("Rick", "hunting rifle")
    t.npc("Droids", group=True)
    t.move("Rick", "defend-whats-important", 10, target="Droids")
    t.do(MC, "threat", harm=2)
    t.pick("Rick", "untouched", "less-harm", "gear")
    t.do(MC, "land")
    assert (t["Droids"].harm, t["Rick"].harm) == (3, 1)


def test_jake_gets_clear_of_the_ants_on_his_feet_and_takes_the_beam():
    t = Script("Jake")
    t.move("Jake", "protect-your-neck", 7)
    t.do(MC, "threat", harm=2)
    t.pick("Jake", "safety", "standing")
    t.do(MC, "land")
    assert t["Jake"].harm == 2


def test_tommy_forces_the_locker_calms_down_and_wears_himself_out():
    t = Script("Tommy")
    t.move("Tommy", "put-your-back-into-it", 7)
    t.pick(MC, "nerve", "worn-out")
    t.pick(MC, "calm")
    t.do(MC, "amount", amount=2)
    assert t["Tommy"].stress == 0
    t.move("Tommy", "put-your-back-into-it", 12)
    assert t.world.last_roll.total == 10
    t.do(MC, "sleep")
    assert not t["Tommy"].modifiers


def test_jason_asks_three_questions_about_the_stockroom():
    t = Script("Jason")
    t.move("Jason", "scope-things-out", 11)
    t.pick("Jason", "safe", "useful", "stable")
    for left, answer in ((3, "Fairly."), (2, "Bottled water."), (1, "While you are quiet.")):
        assert len(t.view("Jason").questions) == left
        t.do(MC, "tell", text=answer)
    assert "What here is worth taking? The MC: Bottled water." in t.story()
    assert not t.view("Jason").questions


def test_alex_gets_a_stuttering_video():
    t = Script("Alex")
    t.move("Alex", "look-for-bars", 9, intent="How to take out a bullet")
    assert t.view(MC).last_roll.intent == "How to take out a bullet"
    t.do(MC, "tell", text="A video that keeps buffering.")
    assert t.story()[-1] == "What scrap gets through to Alex? The MC: A video that keeps buffering."


def test_sean_shoots_the_mummies_impresses_sara_and_is_bitten():
    t = Script("Sean", "Sara")
    t.give("Sean", "hunting rifle")
    t.npc("Mummies", group=True)
    t.move("Sean", "commit-a-violence", 10, target="Mummies")
    t.do(MC, "threat", harm=2)
    t.pick("Sean", "dead-on", "more-harm", "watcher")
    t.do("Sean", "whom", whom="Sara")
    t.pick("Sean", "impress")
    t.do(MC, "land")
    assert (t["Mummies"].harm, t["Sean"].harm) == (4, 2)
    assert (t.hx("Sara", "Sean"), t.hx("Sean", "Sara")) == (1, 0)


def test_mr_salem_is_told_what_the_platform_will_take():
    t = Script("Salem")
    t.move("Salem", "take-this-shit-over", 10)
    t.pick(MC, "help", "supplies", "surprise")
    t.do(MC, "amount", amount=2)
    assert (t["Salem"].supply, t.awaited()) == (1, [])


def test_tim_lets_the_light_in_and_pays_for_it():
    t = Script("Tim")
    t.move("Tim", "take-this-shit-over", 8)
    t.pick(MC, "luck")
    t.pick(MC, "fire", "hurt")
    t.pick("Tim", "pay")
    t.do(MC, "amount", amount=3)
    t.do(MC, "land")
    assert t["Tim"].harm == 3


def test_becca_fetches_tommys_fuel_and_wants_something_back():
    t = Script("Tommy")
    t.npc("Becca")
    t.move("Tommy", "ask-a-huge-favor", 10, target="Becca", intent="Look for fuel")
    t.pick(MC, "strings")
    t.do(MC, "tell", text="Go out with Walden")
    owed = [(t.world.name(each.who), each.text, each.experience) for each in t.view("Tommy").promises]
    assert owed == [("Becca", "Look for fuel", False), ("Tommy", "Go out with Walden", False)]


def test_ralphie_does_not_believe_caitlin():
    t = Script("Caitlin", "Ralphie")
    t.move("Caitlin", "feed-them-some-bullshit", 8, targets=["Ralphie"])
    t.pick("Ralphie", "doubt")
    assert (t.hx("Caitlin", "Ralphie"), t.hx("Ralphie", "Caitlin")) == (-1, 0)
    assert "Caitlin’s Hx with Ralphie: 0 → −1 (Feed Them Some Bullshit)." in t.story()
