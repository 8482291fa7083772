"""The starter adventure, a cue at a time. A person or the bot gives the cues; any may be ignored."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.fields import OneOf, Option
from backline.engine.rules import Draft
from backline.engine.squares import Square
from backline.games.skablin import enemies, fights, scenes
from backline.games.skablin import events as e
from backline.games.skablin.catalogue import Catalogue, Scene
from backline.games.skablin.deeds import hurt, smm_offer
from backline.games.skablin.state import Check, Gig, Question, Way

ARRIVAL, TROUBLE, AFTERMATH = STEPS = range(3)


class Script:
    """It keeps the enemies and maps that it was written for, whatever a table replaces."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._adventure = catalogue.adventure
        self._enemies = {each.name: each for each in catalogue.enemies}
        self._boards = {each.name: each for each in catalogue.boards}

    def offers(self, gig: Gig) -> Iterator[Offer]:
        if not gig.fight:
            yield smm_offer(gig.smm, "cue", self._next_cue(gig), about=str(gig.cue))

    def cue(self, draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
        scene, step = self._at(draft.state.cue)
        draft.record(e.CueReached(draft.state.cue + 1))
        if scene is None:
            draft.record(e.GigEnded("triumph", self._adventure.endings["triumph"]))
        elif step == ARRIVAL:
            self._arrive(draft, scene)
        elif step == TROUBLE:
            draft.record(e.Narrated(scene.trouble, headline=True))
            self._bring_on(draft, scene, hidden=False)
            fights.begin(draft, "band" if draft.state.momentum > 0 else "enemies")
        else:
            enemies.clear(draft)
            draft.record(e.Narrated(scene.aftermath, headline=True))
            scenes.rest(draft, ask, answer)
            _share_loot(draft, scene)
            _ask_the_band(draft, "Ready to go on?", ())

    def tell_outcome(self, draft: Draft[Gig], result: e.CheckRolled) -> bool:
        """Say what comes of a way past the obstacle. False if the check was for something else."""
        scene, _ = self._at(max(0, draft.state.cue - 1))
        for way in scene.approach if scene and not result.check.stunt else ():
            if way.attempt == result.check.reason:
                outcome = (way.success if result.passed else way.failure).replace("{name}", result.name)
                draft.record(e.Narrated(outcome, check=result.check.id))
                if not result.passed:
                    hurt(draft, result.check.fighter, way.damage, cause=outcome)
                return True
        return False

    def _at(self, cue: int) -> tuple[Scene | None, int]:
        number, step = divmod(cue, len(STEPS))
        return (self._adventure.scene[number] if number < len(self._adventure.scene) else None), step

    def _next_cue(self, gig: Gig) -> str:
        scene, step = self._at(gig.cue)
        if scene is None:
            return "Play the finale"
        return (
            f"Scene {gig.cue // len(STEPS) + 1}: {scene.title}",
            "Bring on the trouble",
            "Wrap up the scene",
        )[step]

    def _arrive(self, draft: Draft[Gig], scene: Scene) -> None:
        enemies.clear(draft)
        draft.record(e.SceneSet(scene.title), e.Narrated(scene.text, headline=True))
        scenes.lay(draft, self._boards[scene.map])
        self._bring_on(draft, scene, hidden=True)
        _ask_the_band(draft, scene.obstacle, tuple(Way(each.stat, each.attempt) for each in scene.approach))

    def _bring_on(self, draft: Draft[Gig], scene: Scene, *, hidden: bool) -> None:
        for each in scene.cast:
            wanted = each.hidden == hidden and each.band_of <= len(draft.state.players)
            if wanted and enemies.has_room(draft.state):
                enemies.stage(draft, self._enemies[each.enemy], Square.named(each.at), hidden=hidden)


def prompts(gig: Gig, seat: Seat) -> Iterator[Prompt]:
    question, fighter = gig.question, gig.character(seat)
    if not (question and fighter and fighter.id in question.awaited):
        return
    ways = tuple(Option(way.stat, way.attempt) for way in question.ways)
    fields = (OneOf("way", "Which way?", ways, ways[0].value),) if ways else ()
    yield Prompt(
        f"question:{question.id}", seat, "approach" if ways else "ready", question.text, fields, fighter.id
    )


def answer_question(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    """Each way shows its chance, so choosing one rolls for it."""
    question = draft.state.question
    draft.record(e.QuestionAnswered(ask.about))
    for way in question.ways if question else ():
        if way.stat == answer["way"]:
            draft.record(
                e.CheckCalled(Check(draft.state.next_id, ask.about, way.stat, way.attempt, rolling=True))
            )


def _ask_the_band(draft: Draft[Gig], text: str, ways: tuple[Way, ...]) -> None:
    band = tuple(each.id for each in draft.state.standing("band"))
    draft.record(e.QuestionAsked(Question(draft.state.next_id, text, ways, band)))


def _share_loot(draft: Draft[Gig], scene: Scene) -> None:
    for instrument in scene.loot:
        if lacking := [each for each in draft.state.standing("band") if instrument not in each.owned]:
            draft.record(e.InstrumentGiven(min(lacking, key=lambda each: len(each.owned)).id, instrument))
